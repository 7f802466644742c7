"""A training step, against autograd in fp32 with a top-k. Both train the same `aligned` model."""

import numpy as np
import torch

from benchmarks.timing import fastest
from chronolens.backbones.hardware import best_device, compute_dtype
from chronolens.crosscoder.training import Plan, Trainer

CONDITIONS, WIDTH, BATCH = 5, 768, 512
PLAN = Plan("aligned", 10_000, BATCH, learning_rate=1e-3, expansion=2, active_fraction=0.1, seed=0)


def main() -> None:
    device, rng = best_device(), np.random.default_rng(0)
    vectors = {str(index): rng.standard_normal((4000, WIDTH), np.float32) for index in range(CONDITIONS)}
    ours = Trainer(
        vectors, rng.integers(4000, size=(20_000, CONDITIONS)), PLAN, device, compute_dtype("auto", device)
    )
    inputs = torch.stack(ours.inputs)
    shared = [tensor.clone().requires_grad_() for tensor in ours.shared]
    corrections = [tensor.new_zeros(CONDITIONS, *tensor.shape).requires_grad_() for tensor in ours.shared]
    optimiser = torch.optim.AdamW([*shared, *corrections])

    def plain() -> None:
        batch = inputs[:, torch.randint(4000, (BATCH,))]
        w_enc, b_enc, w_dec, b_dec = map(torch.add, shared, corrections, strict=True)
        activations = torch.relu(batch @ w_enc.mT + b_enc[:, None]).flatten(1)
        top = activations.topk(ours.k * BATCH, sorted=False)
        codes = torch.zeros_like(activations).scatter(1, top.indices, top.values).view(CONDITIONS, BATCH, -1)
        optimiser.zero_grad()
        (codes @ w_dec + b_dec[:, None] - batch).square().mean().backward()
        optimiser.step()
        shared[0][0, 0].item()  # waits for a GPU

    def step() -> None:
        ours.step()
        ours.shared.w_enc[0, 0].item()

    slow, fast = fastest(plain, step, rounds=15)
    print(
        f"crosscoder step ({ours.dtype}): {1000 * fast:.0f} ms; plain fp32 {1000 * slow:.0f} ms; {slow / fast:.1f}×"
    )
