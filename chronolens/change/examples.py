"""An early and a late sentence that show each observable measure."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from chronolens.change.cells import Array
from chronolens.change.measures import MEASURES
from chronolens.change.series import Record, Row

SHORTEST, LONGEST = 40, 160  # characters
# A capital, then letters and ordinary punctuation, then a full stop: no fragment or scanning debris.
WHOLE_SENTENCE = r"""^[\p{Lu}\p{Lo}¿¡][\p{L}\p{M}\p{N} ,;:%'’-]+[.?!。]$"""

EXAMPLES = pa.schema(
    [
        *((name, pa.string()) for name in ("lang", "measure", "side", "sentence_id")),
        ("period", pa.int32()),
        ("date", pa.string()),
        ("text", pa.string()),
    ]
)


def examples(sentences: pa.Table, record: Record, seed: int) -> Iterator[Row]:
    """From the first and the last usable period in which the measure occurs. `record` is of `sentences`."""
    awkwardness = _awkwardness(sentences["text"])
    for column, name in enumerate(MEASURES):
        showing = np.flatnonzero(record.series[name].counted & (record.outcomes[:, column] == 1))
        period = record.design.period[showing]
        if len(showing) == 0 or period.min() == period.max():
            continue
        rng = np.random.default_rng([seed, column])
        for side, end in (("early", period.min()), ("late", period.max())):
            candidates = rng.permutation(showing[period == end])
            (row,) = sentences.slice(candidates[awkwardness[candidates].argmin()], 1).to_pylist()
            yield row | {"measure": name, "side": side}


def _awkwardness(texts: pa.ChunkedArray) -> Array:
    """0 for a whole sentence of a comfortable length."""
    length = pc.utf8_length(texts).to_numpy()
    broken = pc.invert(pc.match_substring_regex(texts, WHOLE_SENTENCE)).to_numpy()
    awkwardness: Array = np.abs(length - length.clip(SHORTEST, LONGEST)) + LONGEST * broken
    return awkwardness
