"""A quick look at a corpus's short columns, to refuse mistakes before any long work."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.dataset as ds

from chronolens.corpus.parquet import opened
from chronolens.corpus.selection import PARLIAMENT, Selection, connect
from chronolens.errors import UserError
from chronolens.study import LANGUAGE_CODE


@dataclass(frozen=True)
class Survey:
    selection: Selection
    languages: list[str]
    periods: list[int]
    unparsed: list[str]  # languages with records that bring no trees


def survey(files: Sequence[Path], selection: Selection, prefer_parliament: bool) -> Survey:
    groups = count_records(files, selection)
    kept = [group for group in groups if group["dropped"] is None]
    languages = sorted({group["lang"] for group in kept})
    if absent := [lang for lang in selection.languages if lang not in {group["lang"] for group in groups}]:
        present = ", ".join(sorted({group["lang"] for group in groups if group["lang"]}))
        raise UserError(f"Setting languages: the corpus has no record in {absent[0]!r}. It has {present}.")
    for lang in [None, *selection.languages]:
        if lang not in languages if lang else not languages:
            reasons: Counter[str] = Counter()
            for group in groups:
                reasons[group["dropped"]] += group["n"] * (lang in (None, group["lang"]))
            why = (
                ", ".join(f"{reason} {n:,}" for reason, n in (+reasons).most_common())
                or "the corpus is empty"
            )
            raise UserError(f"No record{f' in {lang!r}' if lang else ''} is left to study. Dropped: {why}.")
    parliamentary = sorted({group["lang"] for group in kept if group["parliament"] and prefer_parliament})
    kept = [group for group in kept if group["parliament"] or group["lang"] not in parliamentary]
    return Survey(
        selection=replace(selection, parliament_only=parliamentary),
        languages=languages,
        periods=sorted({group["period"] for group in kept}),
        unparsed=sorted({group["lang"] for group in kept if group["unparsed"]}),
    )


def count_records(files: Sequence[Path], selection: Selection) -> list[dict[str, Any]]:
    alike: dict[pa.Schema, list[Path]] = {}
    for path in files:
        with opened(path) as file:
            alike.setdefault(file.schema_arrow.remove_metadata(), []).append(path)
    groups = []
    with connect() as connection:
        for paths in alike.values():
            try:
                found = (
                    selection.records(connection, ds.dataset(paths))
                    .aggregate(f"""lang, period, dropped, doc_type = '{PARLIAMENT}' as parliament,
                        conllu is null as unparsed, count(*) as n, min((id, date, year)::varchar) as example""")
                    .to_arrow_table()
                    .to_pylist()
                )
                refuse_malformed(found)
            except (duckdb.Error, ValueError) as error:
                for path in paths * (len(paths) > 1):  # only now is it worth finding the file
                    count_records([path], selection)
                raise UserError(f"{paths[0]}: {str(error).splitlines()[0]}") from error
            groups += found
    return groups


def refuse_malformed(groups: Sequence[dict[str, Any]]) -> None:
    for group in groups:
        if group["dropped"] == "bad_date":
            raise ValueError(
                f"the record with (id, date, year) {group['example']} has a bad date. Write it as 1961, 1961-04 or "
                "1961-04-03, in the record's year, or leave such records out with `where`."
            )
        if group["dropped"] is None and not re.fullmatch(LANGUAGE_CODE, group["lang"]):
            raise ValueError(f"lang is {group['lang']!r}, which is no language code such as de.")
