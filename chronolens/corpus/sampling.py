"""From records to sampled sentences, with every drop counted."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
from xxhash import xxh3_64_intdigest

from chronolens.corpus.reservoir import Candidate, CellKey, Origin, Reservoir
from chronolens.corpus.sentences import split_record
from chronolens.linguistics.concepts import find_concept
from chronolens.linguistics.pack import Pack
from chronolens.linguistics.trees import read_conllu

HOLD_OUT_ONE_IN = 5
LETTER = re.compile(r"[^\W\d_]")
RECORD_COLUMNS = "dropped, lang, period, id, text, conllu, date, sitting, key, " + ", ".join(
    Origin._fields[3:]
)

SENTENCES = pa.schema(
    {
        name: pa.int32() if name in ("year", "period", "span_start", "span_end") else pa.string()
        for name in (
            *("sentence_id", "record_key", "lang", "date", "year", "period", "sitting", "source", "country"),
            *(
                "doc_type",
                "house",
                "speaker",
                "party",
                "split",
                "concept",
                "span_start",
                "span_end",
                "text",
                "conllu",
            ),
        )
    }
)
DROPS = pa.schema(
    {**dict.fromkeys(("stage", "source", "lang", "unit", "reason"), pa.string()), "n": pa.int64()}
)
PARTIAL = pa.schema({"cell": pa.string(), "digest": pa.uint64(), "candidate": pa.string()})


@dataclass
class Sampler:
    packs: Callable[[str], Pack]
    seed: int
    per_cell: int
    per_concept: int | None
    min_words: int
    max_words: int
    cells: dict[CellKey, Reservoir] = field(default_factory=dict)
    # By source, language, unit and reason. Every usable sentence is `not_sampled` until it is drawn.
    counts: Counter[tuple[str, str, str, str]] = field(default_factory=Counter)

    def add(self, records: Iterable[tuple[Any, ...]]) -> None:
        """Each record holds RECORD_COLUMNS."""
        for dropped, lang, period, record_id, text, conllu, *place in records:
            origin = Origin(*(value or "" for value in place))
            if dropped or not (conllu or (text and text.strip())):
                self.counts[origin.source, lang or "", "record", dropped or "no_text"] += 1
                continue
            if conllu:
                trees = read_conllu(conllu, f"the conllu of record {record_id} ({origin.date})")
                sentences = [(tree.text, tree.conllu) for tree in trees]
            else:
                texts, notes = split_record(text, self.packs(lang))
                self.counts[origin.source, lang, "note", "stage_note"] += notes
                sentences = [(text, "") for text in texts]
            self._offer(sentences, lang, period, origin)

    def _offer(self, sentences: list[tuple[str, str]], lang: str, period: int, origin: Origin) -> None:
        general = self._cell(CellKey(lang, period, None))
        for text, conllu in sentences:
            words = text.count(" ") + 1
            if words < self.min_words or not LETTER.search(text):
                self.counts[origin.source, lang, "sentence", "too_short"] += 1
            elif words > self.max_words or len(text) > 40 * self.max_words:
                self.counts[origin.source, lang, "sentence", "too_long"] += 1
            elif (
                text[-1].isalpha()
                and text[0].isupper()
                and not any(word[0].islower() for word in text.split())
            ):
                self.counts[origin.source, lang, "sentence", "name_or_heading"] += 1  # as in a roll call
            else:
                self.counts[origin.source, lang, "sentence", "not_sampled"] += 1
                digest = xxh3_64_intdigest(text.encode(), self.seed)
                if digest <= general.limit:
                    general.add(digest, Candidate(origin, conllu, text, {origin.source: 1}))
                if self.per_concept and (match := find_concept(text, self.packs(lang))):
                    cell = self._cell(CellKey(lang, period, match.concept))
                    cell.add(digest, Candidate(origin, conllu, text, {origin.source: 1}))

    def _cell(self, key: CellKey) -> Reservoir:
        if key not in self.cells:
            self.cells[key] = Reservoir((key.concept and self.per_concept) or self.per_cell)
        return self.cells[key]

    def partial(self) -> pa.Table:
        """What `merge` needs to go on from here in another process."""
        rows = [
            {
                "cell": json.dumps(key),
                "digest": digest,
                "candidate": json.dumps([c.origin, c.conllu, c.text, c.copies]),
            }
            for key, cell in self.cells.items()
            for digest, c in cell.items()
        ]
        return pa.Table.from_pylist(
            rows, PARTIAL.with_metadata({"counts": json.dumps(list(self.counts.items()))})
        )

    def merge(self, partial: pa.Table) -> None:
        self.counts.update({tuple(key): n for key, n in json.loads(partial.schema.metadata[b"counts"])})
        cells = {key: self._cell(CellKey(*json.loads(key))) for key in partial["cell"].unique().to_pylist()}
        for key, digest, candidate in zip(*partial.to_pydict().values(), strict=True):
            if digest <= cells[key].limit:
                origin, *rest = json.loads(candidate)
                cells[key].add(digest, Candidate(Origin(*origin), *rest))

    def finish(self) -> tuple[pa.Table, pa.Table]:
        """The sentences, and the drops. Those of the general sample add up to the corpus."""
        counts = self.counts.copy()
        rows = sorted(self._draw(counts), key=lambda row: row["sentence_id"])
        held_out = self._held_out({(row["lang"], row["sitting"]) for row in rows if row["concept"] is None})
        for row in rows:
            row["split"] = "test" if (row["lang"], row["sitting"]) in held_out else "train"
        drops = [
            {
                "stage": "sample",
                "source": source or None,
                "lang": lang or None,
                "unit": unit,
                "reason": reason,
                "n": n,
            }
            for (source, lang, unit, reason), n in sorted((+counts).items())
        ]
        return pa.Table.from_pylist(rows, SENTENCES), pa.Table.from_pylist(drops, DROPS)

    def _draw(self, counts: Counter[tuple[str, str, str, str]]) -> Iterator[dict[str, Any]]:
        for key, cell in self.cells.items():
            for digest, candidate, fits in cell.draw():
                if key.concept is None:
                    for source, copies in candidate.copies.items():
                        kept = fits and source == candidate.origin.source
                        counts[source, key.lang, "sentence", "not_sampled"] -= copies
                        counts[source, key.lang, "sentence", "repeat" if fits else "sitting_cap"] += (
                            copies - kept
                        )
                if fits:
                    match = find_concept(candidate.text, self.packs(key.lang)) if key.concept else None
                    yield {
                        **key._asdict(),
                        **{name: value or None for name, value in candidate.origin._asdict().items()},
                        "sentence_id": f"{key.lang}-{xxh3_64_intdigest(json.dumps(key).encode(), digest):016x}",
                        "year": int(candidate.origin.date[:4]),
                        "span_start": match and match.start,
                        "span_end": match and match.end,
                        "text": candidate.text,
                        "conllu": candidate.conllu or None,
                    }

    def _held_out(self, sittings: set[tuple[str, str]]) -> set[tuple[str, str]]:
        """A fifth of each language's sittings, and never its only one."""
        held_out: set[tuple[str, str]] = set()
        for lang in {lang for lang, _ in sittings}:
            own = [sitting for sitting in sittings if sitting[0] == lang]
            own.sort(key=lambda sitting: xxh3_64_intdigest(sitting[1].encode(), self.seed))
            held_out.update(own[: min(math.ceil(len(own) / HOLD_OUT_ONE_IN), len(own) - 1)])
        return held_out
