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
            raise UserError(f"{str(error).splitlines()[0]}\nThe tables are {', '.join(tables)}.") from error
