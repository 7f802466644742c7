from dataclasses import replace

import numpy as np
import pytest
import torch

from chronolens.change.validity import translation_correlation
from chronolens.crosscoder.codes import DenseCodes, SparseCodes, strongest
from chronolens.crosscoder.gradients import AUX_WEIGHT, Weights, backward, gradients
from chronolens.crosscoder.model import Crosscoder
from chronolens.crosscoder.sharing import sharing
from chronolens.crosscoder.training import Plan, Trainer
from chronolens.crosscoder.tuples import draw_tuples

PLAN = Plan(
    "aligned", steps=300, batch_size=128, learning_rate=5e-3, expansion=2, active_fraction=0.1, seed=0
)
ATOMS = np.random.default_rng(0).standard_normal((24, 32))


def meanings(n, seed):
    rng = np.random.default_rng(seed)
    return rng.exponential(size=(n, 24)) * (rng.random((n, 24)) < 0.15)


def spoken(meaning, language):
    """Languages share their directions, and differ in centre and scale."""
    return ((meaning @ ATOMS) * (1 + language) + 5 * language).astype(np.float32)


def trainer(plan=PLAN, languages=3, dtype=torch.float32):
    vectors = {f"l{i}": spoken(meanings(1000, seed=i), i) for i in range(languages)}
    tuples = np.random.default_rng(0).integers(1000, size=(5000, languages))
    return Trainer(vectors, tuples, plan, torch.device("cpu"), dtype)


def trained(own):
    while own.done < own.plan.steps:
        own.step()
    return own.crosscoder()


def random_problem():
    torch.manual_seed(0)
    return Weights(torch.randn(40, 16), torch.randn(40), torch.randn(40, 16), torch.randn(16)), torch.randn(
        30, 16
    )


def autograd(weights, inputs, k, dead):
    """The loss as the papers state it, with a plain top-k."""
    weights = Weights._make(tensor.clone().requires_grad_() for tensor in weights)

    def top(values):
        best = values.flatten().topk(min(k * len(values), values.numel()))
        return torch.zeros(values.numel()).scatter(0, best.indices, best.values).view_as(values)

    activations = torch.relu(inputs @ weights.w_enc.T + weights.b_enc)
    missed = inputs - top(activations) @ weights.w_dec - weights.b_dec
    loss = missed.square().sum()
    if len(dead):
        loss = (
            loss
            + AUX_WEIGHT * (top(activations[:, dead]) @ weights.w_dec[dead] - missed.detach()).square().sum()
        )
    (loss / 2 / len(inputs)).backward()
    return [tensor.grad for tensor in weights]


@pytest.mark.parametrize("dead", [[], [3, 7], list(range(20))])
def test_gradients_equal_autograd(dead):
    weights, inputs = random_problem()
    dead = torch.tensor(dead, dtype=torch.int64)
    ours, _ = gradients(weights, inputs, 4, dead, torch.float32)
    torch.testing.assert_close(list(ours), autograd(weights, inputs, 4, dead), rtol=1e-4, atol=1e-4)


def test_dense_and_sparse_products_agree():
    weights, inputs = random_problem()
    values = inputs @ weights.w_enc.T
    active = strongest(values, 120)
    assert active.sum() == 120
    dense, sparse = DenseCodes(values, active, torch.float32), SparseCodes(values, active)
    results = [
        [c.decode(weights.w_dec), *backward(c, inputs, inputs + 1, weights.w_dec)] for c in (dense, sparse)
    ]
    torch.testing.assert_close(*results, rtol=1e-4, atol=1e-3)


def test_aux_k_moves_dead_features_and_not_the_bias():
    weights, inputs = random_problem()
    weights.w_enc[5] *= 0.01
    weights.b_enc[5] = 0
    without, fired = gradients(weights, inputs, 4, torch.tensor([], dtype=torch.int64), torch.float32)
    revived, _ = gradients(weights, inputs, 4, torch.tensor([5]), torch.float32)
    assert not fired[5]
    assert not without.w_enc[5].any()
    assert revived.w_enc[5].any()
    assert revived.w_dec[5].any()
    assert torch.equal(revived.b_dec, without.b_dec)


def test_a_short_run_is_calibrated_and_revives_features():
    short = trainer(replace(PLAN, steps=8), languages=1)
    short.shared.w_enc[-1] *= 1e-3
    before = short.shared.w_enc[-1].clone()
    condition = trained(short)["l0"]
    assert not torch.equal(short.shared.w_enc[-1], before)
    assert condition.threshold > 0
    assert np.count_nonzero(condition.encode(short.vectors["l0"]), axis=1).mean() == pytest.approx(
        short.k, rel=0.01
    )


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_aligned_features_mean_the_same_in_every_language(dtype):
    crosscoder, unseen = trained(trainer(dtype=dtype)), meanings(500, seed=99)
    assert (
        translation_correlation([own.encode(spoken(unseen, i)) for i, own in enumerate(crosscoder.values())])
        > 0.7
    )
    assert max(own.fvu(spoken(unseen, i)) for i, own in enumerate(crosscoder.values())) < 0.15


def test_the_papers_recipe_reconstructs_but_does_not_align():
    crosscoder, unseen = trained(trainer(replace(PLAN, recipe="paper", expansion=4))), meanings(500, seed=99)
    assert (
        translation_correlation([own.encode(spoken(unseen, i)) for i, own in enumerate(crosscoder.values())])
        < 0.2
    )
    assert max(own.fvu(spoken(unseen, i)) for i, own in enumerate(crosscoder.values())) < 0.5


@pytest.mark.parametrize("recipe", ["aligned", "paper"])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_a_resumed_and_saved_crosscoder_equals_an_unbroken_one(recipe, dtype, tmp_path):
    plan = replace(PLAN, recipe=recipe, steps=20)
    broken, resumed = trainer(plan, dtype=dtype), trainer(plan, dtype=dtype)
    for _ in range(7):
        broken.step()
    broken.save(tmp_path / "checkpoint")
    resumed.resume(tmp_path / "checkpoint")
    trained(resumed).save(tmp_path / "model")
    loaded, unbroken = Crosscoder.load(tmp_path / "model"), trained(trainer(plan, dtype=dtype))
    assert list(loaded) == list(unbroken)
    for name in loaded:
        for field, value in vars(loaded[name]).items():
            assert value.dtype == np.float32
            np.testing.assert_array_equal(value, getattr(unbroken[name], field))


def test_a_code_does_not_depend_on_its_batch():
    condition = trained(trainer(replace(PLAN, steps=5)))["l1"]
    vectors = spoken(meanings(20, seed=5), 1)
    beside_giants = condition.encode(np.concatenate([vectors[:1], 100 * vectors]))[:1]
    np.testing.assert_allclose(beside_giants, condition.encode(vectors[:1]), atol=1e-5)


def test_tuples_are_matched_as_closely_as_each_condition_allows():
    rng = np.random.default_rng(0)
    bands = [rng.integers(4, size=300), rng.integers(4, size=200), rng.integers(4, size=50)]
    frames = [rng.choice(["law", "other"], 300), rng.choice(["law", "other"], 200), np.full(50, "other")]
    a, b, c = draw_tuples(bands, frames, 3000, seed=0).T
    assert (bands[0][a] == bands[1][b]).all()
    assert (bands[0][a] == bands[2][c]).all()
    assert (frames[0][a] == frames[1][b]).all()
    assert (len(set(a)), len(set(b)), len(set(c))) == (300, 200, 50)


def test_sharing_follows_use_when_decoders_are_alike():
    crosscoder = trainer(replace(PLAN, steps=1)).crosscoder()
    mass = np.ones((3, 64), np.float32)
    mass[:, 1], mass[:, 2], mass[:, 3] = [1, 0.1, 0.1], [1, 1, 0.1], 0
    assert sharing(crosscoder, mass, "aligned")[:4].tolist() == ["shared", "specific", "mixed", "inactive"]
