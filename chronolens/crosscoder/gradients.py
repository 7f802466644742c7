"""The gradient of the BatchTopK loss, written out so that it can use sparse products."""

from typing import NamedTuple

import torch
from torch import Tensor

from chronolens.crosscoder.codes import DenseCodes, SparseCodes, batch_top_k

AUX_WEIGHT = 1 / 32


class Weights(NamedTuple):
    w_enc: Tensor  # [features, width]
    b_enc: Tensor  # [features]
    w_dec: Tensor  # [features, width]
    b_dec: Tensor  # [width]


def backward(codes: DenseCodes | SparseCodes, inputs: Tensor, errors: Tensor, w_dec: Tensor) -> list[Tensor]:
    """Gradients of ½‖errors‖² for w_enc, b_enc and w_dec."""
    to_codes = codes.project(errors, w_dec)
    return [
        codes.by_feature(to_codes, inputs),
        codes.totals(to_codes),
        codes.by_feature(codes.values, errors),
    ]


def gradients(
    weights: Weights, inputs: Tensor, k: int, dead: Tensor, dtype: torch.dtype
) -> tuple[Weights, Tensor]:
    """The gradient of half the squared error per sentence, plus aux-k; and which features fired.

    Aux-k has the features numbered in `dead` reconstruct what the others missed. That target is a constant,
    so it moves neither the living features nor the decoder's bias.
    """
    preactivations = (inputs.to(dtype) @ weights.w_enc.to(dtype).T).float().add_(weights.b_enc)
    codes = batch_top_k(preactivations, k, dtype)
    errors = codes.decode(weights.w_dec).add_(weights.b_dec).sub_(inputs)
    mean_errors = errors / len(inputs)
    grads = backward(codes, inputs, mean_errors, weights.w_dec)
    if len(dead):
        revived = batch_top_k(preactivations[:, dead], k, dtype)
        aux_errors = revived.decode(weights.w_dec[dead]).add_(errors).mul_(AUX_WEIGHT / len(inputs))
        for grad, aux in zip(grads, backward(revived, inputs, aux_errors, weights.w_dec[dead]), strict=True):
            grad[dead] += aux
    return Weights._make([*grads, mean_errors.sum(0)]), codes.totals(codes.values) > 0
