"""Vectors as an Arrow column. They stay fp32, which no activation overflows."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray


def vector_column(vectors: NDArray[np.float32]) -> pa.Array:
    """A list of any length, so that backbones of different widths share a table."""
    return pa.FixedSizeListArray.from_arrays(vectors.ravel(), vectors.shape[1]).cast(pa.list_(pa.float32()))


def vector_matrix(column: pa.ChunkedArray) -> NDArray[np.float32]:
    return np.asarray(pc.list_flatten(column), np.float32).reshape(len(column), -1)
