"""SQL over whichever folder a user names, and its result as text."""

import csv
import json
import math
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, TextIO

import pyarrow as pa
import pyarrow.dataset as ds
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from chronolens.corpus.parquet import SCHEMA, corpus_files, opened
from chronolens.store import manifest
from chronolens.store.run import Run
from chronolens.store.sql import select

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def query(folder: str | Path, sql: str) -> pa.Table:
    """A run has a view for each table; a corpus has `records`."""
    if (Path(folder) / manifest.NAME).exists():
        return Run(folder).sql(sql)
    files = corpus_files([Path(folder)])
    names: dict[str, None] = {}
    for path in files:
        with opened(path) as file:
            names |= dict.fromkeys(file.schema_arrow.names)
    # Files differ in how they type a column, most of all an empty one.
    schema = pa.schema(SCHEMA.field(name) if name in SCHEMA.names else (name, pa.string()) for name in names)
    return select(sql, {"records": ds.dataset(files, schema)})


def write_json(table: pa.Table, out: TextIO) -> None:
    print(json.dumps(plain(table.to_pylist()), ensure_ascii=False, default=str), file=out)


def plain(value: Any) -> Any:
    """DuckDB sums integers into decimals, and JSON has neither those nor NaN."""
    match value:
        case list():
            return [plain(item) for item in value]
        case dict():
            return {key: plain(item) for key, item in value.items()}
        case Decimal():
            return int(value) if value == int(value) else float(value)
        case float() if not math.isfinite(value):
            return None
    return value


def write_csv(table: pa.Table, out: TextIO) -> None:
    def cell(value: Any) -> Any:  # a spreadsheet would run such text as a formula
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@")) else value

    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(table.column_names)
    writer.writerows(map(cell, row) for row in rows(table))


def write_grid(table: pa.Table, out: TextIO) -> None:
    def cell(value: Any) -> Text:
        return Text(
            ""
            if value is None
            else f"{value:.4g}"
            if isinstance(value, float) and abs(value) < 1000
            else CONTROL.sub("\ufffd", str(value))
        )

    columns = [
        Column(
            Text(field.name), justify="left" if pa.types.is_string(field.type) else "right", overflow="fold"
        )
        for field in table.schema
    ]
    grid = Table(*columns, box=None, pad_edge=False)
    for row in rows(table):
        grid.add_row(*map(cell, row))
    Console(file=out, width=None if out.isatty() else 10_000).print(grid)


def rows(table: pa.Table) -> Iterator[tuple[Any, ...]]:
    return zip(*(column.to_pylist() for column in table.columns), strict=True)


WRITERS = {"table": write_grid, "csv": write_csv, "json": write_json}
