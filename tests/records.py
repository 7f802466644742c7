"""Small corpora for tests."""

import pyarrow as pa
import pyarrow.parquet as pq

from chronolens.corpus.parquet import FIELDS


def record(text, date="1990-01-01", **fields):
    usual = {
        "id": "doc",
        "source": "hansard",
        "lang": "en",
        "doc_type": "parliamentary_speech",
        "house": "Commons",
    }
    year = int(date[:4]) if date and date[:4].isdigit() else None
    return dict.fromkeys(FIELDS) | usual | {"text": text, "date": date, "year": year} | fields


def write_corpus(path, records, **options):
    names = dict.fromkeys([*FIELDS, *(name for row in records for name in row)])
    schema = pa.schema((name, pa.int64() if name == "year" else pa.string()) for name in names)
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.Table.from_pylist(records, schema), path, **options)
    return path
