"""BatchTopK codes, and the three products that training takes with them.

Dense products are fastest where the hardware multiplies in bf16. In fp32 on a CPU, skipping the zeros is.
"""

import warnings

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


def strongest(preactivations: Tensor, keep: int) -> Tensor:
    """Marks the `keep` largest positive values of the whole batch."""
    flat = preactivations.flatten()
    if keep >= len(flat):
        return preactivations > 0
    if flat.is_cpu:  # finding one value is several times faster than gathering all that are larger
        return preactivations > max(float(np.partition(flat.numpy(), -keep - 1)[-keep - 1]), 0)
    return preactivations > flat.topk(keep + 1, sorted=False).values.min().clamp(min=0)


class DenseCodes:
    def __init__(self, preactivations: Tensor, active: Tensor, dtype: torch.dtype) -> None:
        self.active, self.dtype = active, dtype
        self.values = (preactivations * active).to(dtype)

    def decode(self, decoder: Tensor) -> Tensor:
        return (self.values @ decoder.to(self.dtype)).float()

    def project(self, errors: Tensor, decoder: Tensor) -> Tensor:
        """errors · decoderᵀ where a feature is active, laid out as `values` is."""
        return errors.to(self.dtype) @ decoder.to(self.dtype).T * self.active

    def by_feature(self, values: Tensor, rows: Tensor) -> Tensor:
        """valuesᵀ · rows"""
        return (values.T @ rows.to(self.dtype)).float()

    def totals(self, values: Tensor) -> Tensor:
        return values.sum(0, dtype=torch.float32)


class SparseCodes:
    """The same products, over lists of the active entries."""

    def __init__(self, preactivations: Tensor, active: Tensor) -> None:
        self.shape = sentences, features = active.shape
        positions = np.flatnonzero(active.numpy())
        rows, columns = np.divmod(positions, features)
        order = np.argsort(columns.astype(np.min_scalar_type(features)), kind="stable")  # a radix sort
        self.values = preactivations.flatten()[torch.from_numpy(positions)]
        self.columns, self.order = torch.from_numpy(columns), torch.from_numpy(order)
        self.rows_by_feature = torch.from_numpy(rows[order])
        self.row_starts = torch.from_numpy(np.searchsorted(rows, np.arange(sentences + 1)))
        self.feature_starts = torch.from_numpy(np.searchsorted(columns[order], np.arange(features + 1)))

    def decode(self, decoder: Tensor) -> Tensor:
        return weighted_sums(decoder, self.columns, self.row_starts, self.values)

    def project(self, errors: Tensor, decoder: Tensor) -> Tensor:
        with warnings.catch_warnings(action="ignore"):  # torch calls its CSR layout beta
            pattern = torch.sparse_csr_tensor(self.row_starts, self.columns, self.values, self.shape)
            sampled: Tensor = torch.sparse.sampled_addmm(pattern, errors, decoder.T, beta=0)
        return sampled.values()

    def by_feature(self, values: Tensor, rows: Tensor) -> Tensor:
        return weighted_sums(rows, self.rows_by_feature, self.feature_starts, values[self.order])

    def totals(self, values: Tensor) -> Tensor:
        return torch.bincount(self.columns, values, self.shape[1]).float()


def weighted_sums(table: Tensor, picks: Tensor, starts: Tensor, weights: Tensor) -> Tensor:
    return embedding_bag(
        picks, table, starts, mode="sum", per_sample_weights=weights, include_last_offset=True
    )


def batch_top_k(preactivations: Tensor, k: int, dtype: torch.dtype) -> DenseCodes | SparseCodes:
    """Codes with `k` active features a sentence on average."""
    active = strongest(preactivations, k * len(preactivations))
    if preactivations.is_cpu and dtype == torch.float32:
        return SparseCodes(preactivations, active)
    return DenseCodes(preactivations, active, dtype)
