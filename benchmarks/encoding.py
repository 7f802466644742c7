"""Encoding, against transformers as it is usually called."""

import itertools
import random

import torch
import transformers

from benchmarks.timing import fastest
from chronolens.backbones.backbone import Backbone
from chronolens.corpus.sentences import split_record
from chronolens.demo.sotu import sotu_corpus
from chronolens.linguistics.pack import load_pack

MODEL, LAYER, SENTENCES = "FacebookAI/xlm-roberta-base", 6, 384


def real_sentences(count: int) -> list[str]:
    pack = load_pack("en")
    sentences = [each for text in sotu_corpus()["text"].to_pylist() for each in split_record(text, pack)[0]]
    return random.Random(0).sample(sentences, count)


def main() -> None:
    texts, ours = real_sentences(SENTENCES), Backbone(MODEL, LAYER)
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    model = transformers.AutoModel.from_pretrained(MODEL).to(ours.device).eval()

    @torch.inference_mode()
    def plain() -> None:
        for batch in itertools.batched(texts, 32, strict=False):
            inputs = tokenizer(list(batch), padding=True, truncation=True, return_tensors="pt").to(
                ours.device
            )
            states, mask = (
                model(**inputs, output_hidden_states=True).hidden_states[LAYER],
                inputs["attention_mask"],
            )
            ((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)).cpu()

    tokens = sum(len(window.ids) for window in ours.tokens.windows(texts))
    slow, fast = fastest(plain, lambda: ours.encode(texts), rounds=2)
    print(
        f"encode ({ours.dtype}): {tokens / fast:,.0f} tokens/s; plain transformers {tokens / slow:,.0f}; "
        f"{slow / fast:.1f}×"
    )
