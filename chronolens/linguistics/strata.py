"""The length band and policy frame by which sentences are matched."""

import pyarrow as pa

from chronolens.linguistics.concepts import Match, mask, policy_frame
from chronolens.linguistics.pack import Pack

LENGTH_BANDS = (12, 25, 45)

STRATA = pa.schema(
    {"sentence_id": pa.string(), "length_band": pa.int8(), "frame": pa.string(), "masked_text": pa.string()}
)


def strata_table(sentences: pa.Table, pack: Pack) -> pa.Table:
    """A concept is masked first, or it would decide the frame of every sentence about it."""
    rows = []
    for row in sentences.select(["sentence_id", "text", "concept", "span_start", "span_end"]).to_pylist():
        masked = row["concept"] and mask(
            row["text"], Match(row["concept"], row["span_start"], row["span_end"])
        )
        text = masked or row["text"]
        band = sum(len(text.split()) >= edge for edge in LENGTH_BANDS)
        rows.append(row | {"length_band": band, "frame": policy_frame(text, pack), "masked_text": masked})
    return pa.Table.from_pylist(rows, STRATA)
