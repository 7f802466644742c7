"""Which records a study keeps, and the period and sitting of each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import duckdb
import pyarrow as pa

from chronolens.corpus.parquet import FIELDS, OPTIONAL_FIELDS
from chronolens.errors import UserError

PARLIAMENT = "parliamentary_speech"


def connect() -> duckdb.DuckDBPyConnection:
    """SQL from a study or a query sees the tables that we register, and no file or host."""
    return duckdb.connect(config={"enable_external_access": False, "python_enable_replacements": False})


def literal(value: object) -> str:
    return "'" + str(value).replace("'", "''") + "'"


def among(column: str, values: Collection[str]) -> str:
    return f"{column} in ({', '.join(map(literal, values))})" if values else "false"


@dataclass(frozen=True)
class Selection:
    languages: Sequence[str] = ()
    where: Mapping[str, Sequence[str]] | str | None = None
    period_years: int = 10
    periods: Mapping[str, tuple[date, date]] = field(default_factory=dict)
    drop_chair: bool = True
    parliament_only: Sequence[str] = ()  # languages

    def records(self, connection: duckdb.DuckDBPyConnection, source: Any) -> duckdb.DuckDBPyRelation:
        """The Arrow `source` with `period`, `sitting`, and `dropped`: the reason, or null for a record to keep."""
        columns = (tidied(source.schema, name) for name in FIELDS + OPTIONAL_FIELDS)
        typed = connection.from_arrow(source).select(", ".join(columns))
        dated = typed.select("""* replace (
            coalesce(regexp_replace(date, '^(\\d{4}-\\d\\d-\\d\\d)[T ].*', '\\1'), year::varchar) as date,
            coalesce(year, try_cast(left(date, 4) as integer)) as year)""")
        try:
            wanted = dated.select(duckdb.StarExpression(), self._condition().alias("wanted"))
            if wanted.types[-1] != "boolean":
                raise UserError(
                    f"Setting where: {self.where!r} is no condition. Write one such as source = 'x'."
                )
        except duckdb.Error as error:
            raise UserError(
                f"Setting where: {str(error).splitlines()[0]}\n"
                f"Text goes in single quotes, and the fields are {', '.join(FIELDS)}."
            ) from error
        return wanted.select(f"""*,
            try_cast(left(date || '-01-01', 10) as date) as first_day,
            case length(date) when 4 then try_cast(date || '-12-31' as date)
                when 7 then last_day(first_day) else first_day end as last_day,
            ({self._period()})::integer as period,
            coalesce(record_key, left(md5(to_json([source, id, date, speaker, text])), 16)) as key,
            case when length(date) = 10 then concat_ws('/', source, house, date)
                else concat_ws('/', source, date, coalesce(id, key)) end as sitting,
            case
                when lang is null then 'no_language'
                when {f"not {among('lang', self.languages)}" if self.languages else "false"} then 'other_language'
                when wanted is not true then 'where'
                when date is null then 'no_date'
                when not regexp_full_match(date, '\\d{{4}}(-\\d\\d){{0,2}}') or first_day is null
                    or year(first_day) != year then 'bad_date'
                when period is null then 'outside_periods'
                when {self.drop_chair} and lower(speaker_role) = 'presidency' then 'chair'
                when {among("lang", self.parliament_only)} and doc_type is distinct from '{PARLIAMENT}'
                    then 'not_parliamentary'
            end as dropped""")

    def _condition(self) -> duckdb.Expression:
        if isinstance(self.where, str):
            return duckdb.SQLExpression(self.where)
        for name in self.where or {}:
            if name not in FIELDS:
                raise UserError(
                    f"Setting where: records have no field {name!r}. They have {', '.join(FIELDS)}."
                )
        tests = [among(f"{name}::varchar", values) for name, values in (self.where or {}).items()]
        return duckdb.SQLExpression(" and ".join(tests) or "true")

    def _period(self) -> str:
        """A partial date belongs to a named period only if all its days do."""
        if not self.periods:
            return f"year // {self.period_years} * {self.period_years}"
        cases = (
            f"when first_day >= date '{start}' and last_day <= date '{end}' then {start.year}"
            for start, end in self.periods.values()
        )
        return f"case {' '.join(cases)} end"


def tidied(schema: pa.Schema, name: str) -> str:
    """A column as other tools write it: dates as dates, years as floats, text as bytes, empty text for null."""
    kind = schema.field(name).type if name in schema.names else None
    if kind is None:
        text = "null::varchar"
    elif pa.types.is_binary(kind) or pa.types.is_large_binary(kind) or pa.types.is_binary_view(kind):
        text = f"decode({name})"
    elif pa.types.is_timestamp(kind) and kind.tz:
        text = f"timezone({literal(kind.tz)}, {name})::varchar"  # its own day, not this machine's
    else:
        text = f"{name}::varchar"
    special = {
        "year": f"try_cast({text} as integer)",
        "lang": f"nullif(lower(trim({text})), '')",
        "text": text,
        "conllu": f"nullif({text}, '')",
    }
    return special.get(name, f"nullif(trim({text}), '')") + f" as {name}"
