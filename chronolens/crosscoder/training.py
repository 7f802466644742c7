"""Trains a crosscoder in either recipe.

`aligned` gives each condition the shared weights plus a correction that decays towards zero, and encodes each
sentence alone. `paper` sums the encodings of a tuple, which is one autoencoder over the tuple laid end to end.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import Tensor

from chronolens.crosscoder.gradients import Weights, gradients
from chronolens.crosscoder.model import Condition, Crosscoder, Floats, standardisation

DEAD_AFTER = 200
CORRECTION_DECAY = 0.1  # a step; with less, languages drift apart and reconstruct no better
PRINCIPAL_AXES = 2  # more align no better, and leave the other features too weak for a level
ENCODER_START = 0.05  # small, so that what the encoder learns soon outweighs its random start


@dataclass(frozen=True)
class Plan:
    recipe: str
    steps: int
    batch_size: int
    learning_rate: float
    expansion: int
    active_fraction: float
    seed: int


class Trainer:
    def __init__(
        self,
        vectors: Mapping[str, Floats],
        tuples: NDArray[np.int64],
        plan: Plan,
        device: torch.device,
        dtype: torch.dtype,
    ) -> None:
        """`vectors` are each condition's training sentences, and `tuples` their row numbers."""
        self.vectors, self.tuples, self.plan, self.device, self.dtype = vectors, tuples, plan, device, dtype
        self.moments = [standardisation(own) for own in vectors.values()]
        self.inputs = [
            torch.from_numpy((own - mean) / scale).to(device)
            for own, (mean, scale) in zip(vectors.values(), self.moments, strict=True)
        ]
        width = self.inputs[0].shape[1]
        features = plan.expansion * width
        self.k = max(1, round(plan.active_fraction * features))
        self.shared = initial_weights(
            features, width * (len(vectors) if plan.recipe == "paper" else 1), plan, device
        )
        if plan.recipe == "aligned":
            start_on_principal_axes(self.shared, self.inputs, min(PRINCIPAL_AXES, self.k // 4))
        corrected = len(vectors) if plan.recipe == "aligned" and len(vectors) > 1 else 0
        self.corrections = [Weights._make(map(torch.zeros_like, self.shared)) for _ in range(corrected)]
        corrections = [tensor for correction in self.corrections for tensor in correction]
        self.parameters = [*self.shared, *corrections]
        self.optimiser = torch.optim.AdamW(
            [
                {"params": self.shared, "weight_decay": 0},
                {"params": corrections, "weight_decay": CORRECTION_DECAY / plan.learning_rate},
            ],
            fused=True,
        )
        self.idle = torch.zeros(features, dtype=torch.int64, device=device)
        self.done = 0

    def step(self) -> None:
        # Seeded by its number, a step draws the same batch after a resume.
        picks = np.random.default_rng([self.plan.seed, self.done]).integers(
            len(self.tuples), size=self.plan.batch_size
        )
        batch = [
            own[torch.from_numpy(rows)] for own, rows in zip(self.inputs, self.tuples[picks].T, strict=True)
        ]
        dead = (self.idle >= min(DEAD_AFTER, max(1, self.plan.steps // 4))).nonzero().flatten()
        self.idle += 1
        for index, inputs in enumerate(batch if self.corrections else [torch.cat(batch, dim=1)]):
            grads, fired = gradients(self._weights(index), inputs, self.k, dead, self.dtype)
            self.idle.masked_fill_(fired, 0)
            for part, (shared, grad) in enumerate(zip(self.shared, grads, strict=True)):
                shared.grad = grad.clone() if shared.grad is None else shared.grad.add_(grad)
                if self.corrections:
                    self.corrections[index][part].grad = grad
        for group in self.optimiser.param_groups:
            group["lr"] = self.plan.learning_rate * min(1, 5 * (1 - self.done / self.plan.steps))
        self.optimiser.step()
        self.optimiser.zero_grad()
        # Unit rows make activations comparable between features, which every distance relies on.
        self.shared.w_dec.div_(self.shared.w_dec.norm(dim=1, keepdim=True))
        self.done += 1

    def crosscoder(self) -> Crosscoder:
        """The weights so far, each condition with the threshold that gives it the planned sparsity."""
        result = Crosscoder()
        for index, (name, own) in enumerate(self.vectors.items()):
            w_enc, b_enc, w_dec, b_dec = (tensor.cpu().numpy().copy() for tensor in self._weights(index))
            if self.plan.recipe == "paper":
                w_enc, w_dec, b_dec = (
                    np.split(whole, len(self.inputs), -1)[index] for whole in (w_enc, w_dec, b_dec)
                )
            mean, scale = self.moments[index]
            condition = Condition(
                mean, np.asarray(scale), w_enc, b_enc, w_dec, b_dec, np.zeros((), np.float32)
            )
            cutoff = np.quantile(condition.preactivations(own), 1 - self.k / len(b_enc))
            result[name] = replace(condition, threshold=np.asarray(max(cutoff, 0), np.float32))
        return result

    def save(self, path: Path) -> None:
        state = {"idle": self.idle, "done": torch.tensor(self.done)}
        for index, parameter in enumerate(self.parameters):
            state[str(index)] = parameter
            state |= {f"{index}/{name}": value for name, value in self.optimiser.state[parameter].items()}
        save_file(state, path)

    def resume(self, path: Path) -> None:
        state = {name: tensor.clone() for name, tensor in load_file(path, str(self.device)).items()}
        self.idle, self.done = state["idle"], int(state["done"])
        for index, parameter in enumerate(self.parameters):
            parameter.copy_(state[str(index)])
            self.optimiser.state[parameter] = {
                name: state[f"{index}/{name}"] for name in ("step", "exp_avg", "exp_avg_sq")
            }

    def _weights(self, index: int) -> Weights:
        return (
            Weights._make(map(torch.add, self.shared, self.corrections[index]))
            if self.corrections
            else self.shared
        )


def initial_weights(features: int, width: int, plan: Plan, device: torch.device) -> Weights:
    rows: Tensor = torch.randn(features, width, generator=torch.Generator().manual_seed(plan.seed)).to(device)
    rows /= rows.norm(dim=1, keepdim=True)
    return Weights(ENCODER_START * rows, rows.new_zeros(features), rows, rows.new_zeros(width))


def start_on_principal_axes(weights: Weights, inputs: Sequence[Tensor], count: int) -> None:
    """Gives each end of the conditions' largest common axes of variation a feature.

    From a random start, every condition cuts those axes into features of its own, and their directions part.
    """
    covariance = torch.stack([own.T @ own / len(own) for own in inputs]).sum(0)
    axes = torch.linalg.eigh(covariance).eigenvectors.flip(1)[:, :count].T
    weights.w_enc[: 2 * count] = weights.w_dec[: 2 * count] = torch.cat([axes, -axes])
