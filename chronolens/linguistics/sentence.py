"""A tree read through a language pack: each word's lemma and class, and where the cues fall."""

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chronolens.linguistics.cues import CAPITAL, DEPENDENT, HEAD, Step, parse_cue
from chronolens.linguistics.grammar import UNIVERSAL, Kind
from chronolens.linguistics.pack import Pack
from chronolens.linguistics.per_pack import once_per_pack
from chronolens.linguistics.trees import Tree, Word

_CACHED_WORDS = 1 << 17


@dataclass(slots=True, eq=False)
class _Cue:
    kind: Kind
    excludes: bool
    steps: tuple[Step, ...]


class _Tagged(NamedTuple):
    """The cues that can start at any word with these tags."""

    tags: frozenset[str]
    by_tags: list[_Cue]
    by_affix: list[_Cue]
    starts: tuple[str, ...]
    ends: tuple[str, ...]


type _Reading = tuple[str, str, frozenset[str], frozenset[Kind], tuple[_Cue, ...]]
"""What is known of a word without its neighbours: form, lemma, tags, kinds, and the cues yet to walk."""


class Lexicon:
    """A pack, indexed for look-up."""

    def __init__(self, pack: Pack) -> None:
        # A copy, so that the cache of lexicons does not keep the pack alive.
        self._fold = pack.model_copy().fold
        self._spelling = [(re.compile(old), new) for old, new in pack.spelling.items()]
        self._normalised = functools.lru_cache(_CACHED_WORDS)(self._normalise)
        self.predicates = self._classes(pack.predicates.items())
        self.nouns = self._classes(pack.nouns.items())
        self.pronouns = self._classes(pack.pronouns.items())

        self.readings: dict[tuple[object, ...], _Reading] = {}
        self._by_word: defaultdict[str, list[_Cue]] = defaultdict(list)
        self._by_affix: list[_Cue] = []
        self._by_tags: list[_Cue] = []
        self._tagged = functools.lru_cache(_CACHED_WORDS)(self._read_tags)
        for kind, cues in UNIVERSAL.items():
            self._index(kind, False, cues)
        for kind, section in pack.cues.items():
            self._index(kind, False, section.match)
            self._index(kind, True, section.exclude)

    def look_up(self, classes: Mapping[str, str], candidates: Iterable[str]) -> str | None:
        """The class of the first candidate that is listed, as it is spelled or else in another spelling."""
        for text in candidates:
            if found := classes.get(self._fold(text)) or classes.get(self._normalised(text)):
                return found
        return None

    def read(self, word: Word) -> _Reading:
        form, lemma = self._normalised(word.form), self._normalised(word.lemma)
        capital = word.id > 1 and word.form[:1].isupper()
        tags, by_tags, by_affix, starts, ends = self._tagged(word.upos, word.feats, word.deprel, capital)
        cues = [*by_tags]
        for text in (form, lemma) if form != lemma else (form,):
            if text in self._by_word:
                cues += [cue for cue in self._by_word[text] if cue.steps[0].fits_tags(tags)]
            if text.endswith(ends) or text.startswith(starts):
                cues += [cue for cue in by_affix if cue.steps[0].fits_text(text)]
        return form, lemma, tags, *_settle(tuple(cues))

    def _normalise(self, text: str) -> str:
        text = self._fold(unicodedata.normalize("NFC", text)).replace("’", "'")
        for old, new in self._spelling:
            if old.search(text):  # faster than a substitution that finds nothing
                text = old.sub(new, text)
        return text

    def _classes(self, lists: Iterable[tuple[str, Sequence[str]]]) -> dict[str, str]:
        exact = {lemma: name for name, lemmas in lists for lemma in lemmas}
        return {self._normalise(lemma): name for lemma, name in exact.items()} | exact

    def _index(self, kind: Kind, excludes: bool, cues: Iterable[str]) -> None:
        for text in cues:
            cue = _Cue(kind, excludes, parse_cue(text, self._normalise))
            first = cue.steps[0]
            if first.any_word:
                self._by_tags.append(cue)
            if first.starts or first.ends:
                self._by_affix.append(cue)
            for word in first.words:
                self._by_word[word].append(cue)

    def _read_tags(self, upos: str, feats: frozenset[str], deprel: str, capital: bool) -> _Tagged:
        tags = feats.union((upos, deprel, deprel.partition(":")[0]), (CAPITAL,) if capital else ())
        by_affix = [cue for cue in self._by_affix if cue.steps[0].fits_tags(tags)]
        return _Tagged(
            tags,
            [cue for cue in self._by_tags if cue.steps[0].fits_tags(tags)],
            by_affix,
            tuple(start for cue in by_affix for start in cue.steps[0].starts),
            tuple(end for cue in by_affix for end in cue.steps[0].ends),
        )


@functools.lru_cache(maxsize=1 << 14)
def _settle(cues: tuple[_Cue, ...]) -> tuple[frozenset[Kind], tuple[_Cue, ...]]:
    """From the cues that start at a word: its kinds so far, and the cues yet to walk, exclusions last."""
    banned = {cue.kind for cue in cues if cue.excludes and len(cue.steps) == 1}
    possible = {cue.kind for cue in cues if not cue.excludes} - banned
    kinds = frozenset(cue.kind for cue in cues if cue.kind in possible and len(cue.steps) == 1)
    pending = [cue for cue in dict.fromkeys(cues) if cue.kind in possible and len(cue.steps) > 1]
    return kinds, tuple(sorted(pending, key=lambda cue: cue.excludes))


lexicon_of = once_per_pack(Lexicon)


class Sentence:
    def __init__(self, tree: Tree, pack: Pack) -> None:
        self.tree = tree
        self.pack = pack
        self.lexicon = lexicon = lexicon_of(pack)
        self.words = tree.spoken
        """Without punctuation."""
        self.cues: defaultdict[Kind, list[Word]] = defaultdict(list)
        """The words of each kind, left to right."""

        known = lexicon.readings
        if len(known) > _CACHED_WORDS:
            known.clear()
        self._readings: list[_Reading] = []
        for word in tree.words:
            key = word.form, word.lemma, word.upos, word.feats, word.deprel, word.id > 1
            self._readings.append(known.get(key) or known.setdefault(key, lexicon.read(word)))
        for word, (_, _, _, kinds, pending) in zip(tree.words, self._readings, strict=True):
            for kind in self._kinds(word, set(kinds), pending) if pending else kinds:
                self.cues[kind].append(word)

    def any_of(self, kind: Kind, words: Sequence[Word]) -> bool:
        return kind in self.cues and any(word in words for word in self.cues[kind])

    def _kinds(self, word: Word, kinds: set[Kind], pending: tuple[_Cue, ...]) -> set[Kind]:
        for cue in pending:
            if (cue.kind in kinds) == cue.excludes and self._walk(word, cue.steps, 1):
                kinds ^= {cue.kind}
        return kinds

    def _walk(self, word: Word, steps: tuple[Step, ...], index: int) -> bool:
        """Whether the steps from `index` on can be taken from `word`."""
        step = steps[index]
        if step.move == DEPENDENT:
            reached = word.children
        elif step.move == HEAD:
            reached = [self.tree.words[word.head - 1]] if word.head else []
        else:
            reached = self.tree.words[word.id : word.id + 1]
        for other in reached:
            form, lemma, tags, _, _ = self._readings[other.id - 1]
            if (
                (step.fits_text(form) or step.fits_text(lemma))
                and step.fits_tags(tags)
                and (index + 1 == len(steps) or self._walk(other, steps, index + 1))
            ):
                return True
        return False
