"""Read-only SQL over a run or a corpus."""

from collections.abc import Mapping

import duckdb
import pyarrow as pa
import pyarrow.dataset as ds

from chronolens.corpus.selection import connect
from chronolens.errors import UserError


def select(query: str, tables: Mapping[str, ds.Dataset | pa.Table]) -> pa.Table:
    with connect() as connection:
        for name, table in tables.items():
            connection.register(name, table)
        try:
            result = connection.sql(query)
            if result is None:
                raise UserError("The tables are read-only. Start the query with select, show or describe.")
            return result.to_arrow_table()
        except duckdb.Error as error:
            keyword = isinstance(error, duckdb.ParserException) and "window" in query.lower()
            hint = (
                'Quote the column "window": it is a word of SQL.'
                if keyword
                else f"The tables are {', '.join(tables)}."
            )
            raise UserError(f"{str(error).splitlines()[0]}\n{hint}") from error
