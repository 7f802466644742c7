"""Sentence vectors: the mean of the residual stream over content tokens."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from chronolens.backbones.hardware import best_device, compute_dtype
from chronolens.backbones.loading import blocks_of, load_blocks, load_config, load_tokenizer
from chronolens.backbones.tokens import Span, Tokens, Window, batches
from chronolens.errors import UserError

OUTLIER_RATIO = 10
YARDSTICK = (
    "The committee met on Tuesday, and after a long debate its members agreed that the new bridge "
    "should be built before the winter, although nobody could say who would pay for it."
)


class LayerReached(Exception):
    """Ends the forward pass, so that neither a final norm nor a decoder runs."""


class Backbone:
    """Layer N is the residual stream after N blocks, before any final norm; layer 0 is the embeddings."""

    def __init__(self, model: str, layer: int, revision: str | None = None, precision: str = "auto") -> None:
        self.name, self.layer = model, layer
        self.device = best_device()
        self.dtype = compute_dtype(precision, self.device)
        self.budget = 32768 if self.device.type == "cuda" else 1024
        config = load_config(model, layer, revision)
        self.tokens = Tokens(load_tokenizer(model, revision), config)
        self.model = load_blocks(model, config, layer, revision, self.dtype).to(self.device)
        self.stream: list[Tensor] = []
        blocks = blocks_of(self.model)
        if layer == 0:
            blocks[0].register_forward_pre_hook(lambda _, inputs: self._record(inputs))
        for block in blocks:
            block.register_forward_hook(lambda _, inputs, output: self._record(output))
        states, pooled = self._states(self.tokens.windows([YARDSTICK]))
        self.width = states.shape[-1]
        self.norm_limit = OUTLIER_RATIO * states[pooled].norm(dim=-1).median()

    def encode(self, texts: Sequence[str], skip: Sequence[Span | None] | None = None) -> NDArray[np.float32]:
        """[sentences, width], in the order given. `skip` holds character spans to leave out of the mean."""
        # Outliers are summed apart, for a sentence that has nothing else.
        sums = torch.zeros(len(texts), 2, self.width)
        counts = torch.zeros(len(texts), 2)
        for batch in batches(self.tokens.windows(texts, skip) if texts else [], self.budget):
            states, pooled = self._states(batch)
            outlier = states.norm(dim=-1) > self.norm_limit
            weights = torch.stack([pooled & ~outlier, pooled & outlier], dim=1).float()
            rows = torch.tensor([window.sentence for window in batch])
            sums.index_add_(0, rows, (weights @ states).cpu())
            counts.index_add_(0, rows, weights.sum(-1).cpu())
        chosen = torch.arange(len(texts)), (counts[:, 0] == 0).long()
        vectors = (sums[chosen] / counts[chosen][:, None]).numpy()
        for row in np.flatnonzero(~np.isfinite(vectors).all(axis=1)).tolist():
            raise UserError(f"{self.name} gives no vector for {texts[row][:60]!r}: it finds no token in it.")
        return vectors

    def _record(self, states: Any) -> None:
        # Counting calls, not blocks, serves models that run one block many times.
        self.stream.append(states[0] if isinstance(states, tuple | list) else states)
        if len(self.stream) >= self.layer:
            raise LayerReached

    @torch.inference_mode()
    def _states(self, batch: Sequence[Window]) -> tuple[Tensor, Tensor]:
        """The stream [windows, tokens, width], and which of its positions are pooled."""
        length = max(len(window.ids) for window in batch)

        def padded(rows: Sequence[Sequence[int]]) -> Tensor:
            return torch.tensor([[*row, *[0] * (length - len(row))] for row in rows], device=self.device)

        self.stream.clear()
        with (
            suppress(LayerReached),
            torch.autocast(self.device.type, torch.bfloat16, self.dtype == torch.bfloat16),
        ):
            self.model(
                input_ids=padded([window.ids for window in batch]),
                attention_mask=padded([[1] * len(window.ids) for window in batch]),
                use_cache=False,
            )
        return self.stream[-1].float(), padded([window.pooled for window in batch]).bool()
