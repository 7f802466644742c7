import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import save_tiny_model

from chronolens.backbones.backbone import Backbone
from chronolens.backbones.loading import blocks_of
from chronolens.backbones.tokens import Window, batches
from chronolens.errors import UserError

SENTENCES = [
    "Order, order.",
    "Die Sitzung ist eröffnet.",
    "The minister promised a railway, and then she promised it again.",
    "Wysoka Izbo, w Łodzi zamknięto dziś ostatnią fabrykę.",
    "İstanbul'da yeni bir köprü yapılacak mı?",
    "Non abbiamo ancora ricevuto alcuna risposta dal governo, sebbene siano passati tre anni.",
    "Taxes rose.",
    "Who will pay for all this, if not our children?",
]
PUBLISHED = {
    "FacebookAI/xlm-roberta-base": 6,
    "openai-community/gpt2": 6,
    "HuggingFaceTB/SmolLM2-135M-Instruct": 15,
}
ENCODER = "<s> $A </s>"


def plain_states(name, layer, texts):
    """One sentence at a time through the whole model: each content token's state."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModel.from_pretrained(name, dtype=torch.float32).eval()
    model = model.encoder if model.config.is_encoder_decoder else model
    for text in texts:
        encoded = tokenizer(text, return_special_tokens_mask=True)
        ids, special = encoded["input_ids"], encoded["special_tokens_mask"]
        if not any(special):
            ids, special = [tokenizer.bos_token_id, *ids], [1, *special]
        with torch.no_grad():
            states = model(torch.tensor([ids]), output_hidden_states=True).hidden_states[layer][0]
        yield states[torch.tensor(special) == 0].numpy()


def plain(name, layer, texts=SENTENCES):
    return np.stack([states.mean(axis=0) for states in plain_states(name, layer, texts)])


def cosines(a, b):
    return (a * b).sum(axis=1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)


@pytest.fixture(scope="module")
def decoder(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("decoder"), "llama")


@pytest.mark.parametrize("name", [*PUBLISHED, "qwen3", "mistral"])
def test_vectors_match_a_plain_forward_pass(name, tmp_path):
    layer = PUBLISHED.get(name, 2)
    name = name if name in PUBLISHED else save_tiny_model(tmp_path, name)
    expected = plain(name, layer)
    centre = expected.mean(axis=0)
    exact = Backbone(name, layer, precision="fp32").encode(SENTENCES)
    assert cosines(exact, expected).min() >= 0.9999
    assert cosines(exact - centre, expected - centre).min() >= 0.9999
    rounded = Backbone(name, layer, precision="bf16").encode(SENTENCES)
    assert not np.array_equal(rounded, exact)
    assert cosines(rounded - centre, expected - centre).min() >= 0.995


@pytest.mark.parametrize("layer", [0, 1, 2])
@pytest.mark.parametrize(
    ("kind", "wrap"),
    [
        *[(kind, ENCODER) for kind in ("bert", "distilbert", "albert", "modernbert", "electra", "mpnet")],
        *[(kind, "") for kind in ("gemma2", "gpt_neox", "bloom", "opt")],
        ("llama", "<s> $A"),
        ("t5", "$A </s>"),
    ],
)
def test_other_architectures(kind, wrap, layer, tmp_path):
    name = save_tiny_model(tmp_path, kind, wrap, word_embed_proj_dim=32)
    vectors = Backbone(name, layer, precision="fp32").encode(SENTENCES)
    np.testing.assert_allclose(vectors, plain(name, layer), atol=1e-4)


def test_only_the_blocks_up_to_the_layer_are_loaded(decoder):
    assert len(blocks_of(Backbone(decoder, 2).model)) == 2


def test_the_last_layer_is_taken_before_the_final_norm(decoder):
    model = transformers.AutoModel.from_pretrained(decoder)
    model.norm = torch.nn.Identity()
    ids = [0, *transformers.AutoTokenizer.from_pretrained(decoder).encode(SENTENCES[2])]
    expected = model(torch.tensor([ids])).last_hidden_state[0, 1:].mean(0).detach()
    np.testing.assert_allclose(
        Backbone(decoder, 3, precision="fp32").encode(SENTENCES[2:3])[0], expected, atol=1e-6
    )


@pytest.mark.parametrize(("kind", "wrap"), [("bert", ENCODER), ("llama", "")])
def test_a_vector_does_not_depend_on_its_batch(kind, wrap, tmp_path):
    backbone = Backbone(save_tiny_model(tmp_path, kind, wrap), 2, precision="fp32")
    texts = ["Taxes rose.", "Taxes rose again.", SENTENCES[5]]
    assert any(
        len({len(w.ids) for w in batch}) > 1 for batch in batches(backbone.tokens.windows(texts), 1024)
    )
    np.testing.assert_allclose(backbone.encode(texts)[0], backbone.encode(texts[:1])[0], atol=1e-6)


def test_the_attention_sink_does_not_dominate_a_two_word_sentence():
    vectors = Backbone("openai-community/gpt2", 6, precision="fp32").encode(["Taxes rose", SENTENCES[2]])
    short, long = np.linalg.norm(vectors, axis=1)
    assert short < 2 * long


def scaled_embeddings(folder, factor, tokens=slice(None)):
    model = transformers.AutoModel.from_pretrained(folder)
    model.embed_tokens.weight.data[tokens] *= factor
    model.save_pretrained(folder)


def test_a_token_of_a_hundred_times_the_norm_is_left_out(tmp_path):
    name = save_tiny_model(tmp_path, "llama")
    scaled_embeddings(name, 100, transformers.AutoTokenizer.from_pretrained(name).encode("#"))
    backbone = Backbone(name, 1, precision="fp32")
    with_outlier, without, alone = backbone.encode(["Taxes rose#", "Taxes rose", "#"])
    np.testing.assert_allclose(with_outlier, without, atol=1e-6)
    assert np.isfinite(alone).all()


@pytest.mark.parametrize("precision", ["fp32", "bf16"])
def test_huge_activations_stay_finite(precision, tmp_path):
    name = save_tiny_model(tmp_path, "llama")
    scaled_embeddings(name, 1e7)
    vectors = Backbone(name, 2, precision=precision).encode(SENTENCES)
    assert np.isfinite(vectors).all()
    assert np.abs(vectors).max() > 70_000


@pytest.mark.parametrize("before", ["Łódź ", "İstanbul ", "🙂 ", "word " * 200])
def test_a_skipped_span_takes_the_right_tokens(before, decoder):
    """At layer 0 a token's state ignores its context, so skipping a word equals deleting it."""
    backbone = Backbone(decoder, 0)
    skipped = backbone.encode([f"{before}QQ."], [(len(before), len(before) + 2)])
    np.testing.assert_allclose(skipped, backbone.encode([f"{before}."]), atol=1e-6)
    assert not np.allclose(skipped, backbone.encode([f"{before}QQ."]), atol=1e-6)


def test_text_past_the_context_counts():
    backbone = Backbone("FacebookAI/xlm-roberta-base", 1)
    a, b = backbone.encode(["word " * 600 + "peace", "word " * 600 + "war"])
    assert not np.allclose(a, b)


def test_special_tokens_in_a_text_are_text(decoder):
    (window,) = Backbone(decoder, 0).tokens.windows(["a </s> b"])
    assert 2 not in window.ids


def test_mistakes_are_named(decoder, tmp_path):
    with pytest.raises(UserError, match=r"no layer 4.* to 3"):
        Backbone(decoder, 4)
    with pytest.raises(UserError, match="Cannot load the model"):
        Backbone(str(tmp_path), 1)
    transformers.AutoConfig.for_model("bert").save_pretrained(tmp_path)
    with pytest.raises(UserError, match="tokenizer"):
        Backbone(str(tmp_path), 1)


def test_missing_weights_are_not_made_up(tmp_path):
    name = save_tiny_model(tmp_path, "llama")
    transformers.AutoConfig.from_pretrained(name, num_hidden_layers=5).save_pretrained(name)
    with pytest.raises(UserError, match="lack the weight"):
        Backbone(name, 5)


@given(st.lists(st.integers(1, 300), max_size=200))
def test_batches_keep_every_window_within_the_budget(lengths):
    made = list(batches([Window(row, [0] * length, []) for row, length in enumerate(lengths)], 256))
    assert sorted(window.sentence for batch in made for window in batch) == list(range(len(lengths)))
    for batch in made:
        padded = len(batch) * max(len(window.ids) for window in batch)
        assert len(batch) == 1 or padded <= 256
        assert padded - sum(len(window.ids) for window in batch) <= 0.04 * 256
