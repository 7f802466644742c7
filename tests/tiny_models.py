"""Tiny random models with a byte-level tokenizer, saved as a user's model folder would be."""

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

SIZES = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "max_position_embeddings": 128,
    "pad_token_id": 1,
    "bos_token_id": 0,
    "eos_token_id": 2,
}


def save_tiny_model(folder, kind, wrap="", texts=("the house sat",), **sizes):
    """`wrap` is the tokenizer's template, such as "<s> $A </s>"; without one it adds no BOS."""
    core = Tokenizer(models.BPE())
    core.pre_tokenizer, core.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    specials = ["<s>", "<pad>", "</s>"]
    core.train_from_iterator(
        texts,
        trainers.BpeTrainer(
            vocab_size=2000, special_tokens=specials, initial_alphabet=alphabet, show_progress=False
        ),
    )
    if wrap:
        core.post_processor = processors.TemplateProcessing(wrap, special_tokens=[("<s>", 0), ("</s>", 2)])
    tokenizer = transformers.TokenizersBackend(
        tokenizer_object=core, bos_token="<s>", eos_token="</s>", pad_token="<pad>"
    )
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    defaults = transformers.AutoConfig.for_model(kind)
    known = {name: size for name, size in (SIZES | sizes).items() if hasattr(defaults, name)}
    config = transformers.AutoConfig.for_model(kind, vocab_size=len(tokenizer), **known)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)
