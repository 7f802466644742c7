"""Loads a Hugging Face model as far as one layer, and no further."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

import torch
import transformers
from huggingface_hub import hf_hub_download
from torch import nn
from transformers.modeling_layers import GradientCheckpointingLayer
from transformers.pytorch_utils import Conv1D

from chronolens.errors import UserError


@contextmanager
def reading(model: str) -> Iterator[None]:
    """Keeps transformers quiet about the weights left out on purpose, and explains its failures."""
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError, KeyError) as error:
        raise UserError(
            f"Cannot load the model {model}: {str(error).strip().splitlines()[0]}\n"
            "Give a model's name on huggingface.co, or a folder that holds its files."
        ) from error
    finally:
        transformers.logging.set_verbosity(verbosity)


def load_config(model: str, layer: int, revision: str | None = None) -> Any:
    with reading(model):
        config = transformers.AutoConfig.from_pretrained(model, revision=revision, trust_remote_code=False)
        depth = config.get_text_config().num_hidden_layers
    if not 0 <= layer <= depth:
        raise UserError(f"{model} has no layer {layer}. Choose one from 0 (the embeddings) to {depth}.")
    return config


def resolved_revision(model: str, revision: str | None) -> str | None:
    """The commit that a name stands for today; None for a folder."""
    if Path(model).is_dir():
        return None
    with reading(model):
        return Path(hf_hub_download(model, "config.json", revision=revision)).parent.name


def weight_bytes(config: Any, layer: int) -> int:
    """Roughly, in fp32."""
    text = config.get_text_config()
    return int(4 * text.hidden_size * (text.vocab_size + 12 * layer * text.hidden_size))


def load_tokenizer(model: str, revision: str | None = None) -> Any:
    with reading(model):
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            model, revision=revision, trust_remote_code=False
        )
    # From a folder without tokenizer files, transformers builds one that knows only its special tokens.
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
        raise UserError(f"The model {model} has no tokenizer. Save one into its folder.")
    return tokenizer


def blocks_of(model: nn.Module) -> nn.ModuleList:
    """The stack of transformer blocks. Of an encoder and a decoder, the encoder's comes first."""
    for module in model.modules():
        if isinstance(module, nn.ModuleList) and len(module):
            kind = type(module[0])
            if issubclass(kind, GradientCheckpointingLayer) or kind.__name__.endswith(
                ("Layer", "Block", "Group")
            ):
                return module
    raise ValueError("it has no stack of transformer blocks")


def load_blocks(model: str, config: Any, layer: int, revision: str | None, dtype: torch.dtype) -> nn.Module:
    """Matrices take `dtype`; embeddings and norms, and so the residual stream, stay in fp32."""
    with reading(model):
        encoders = transformers.MODEL_FOR_TEXT_ENCODING_MAPPING
        whole: Any = (encoders if type(config) in encoders else transformers.MODEL_MAPPING)[type(config)]

        def cut(self: nn.Module, *args: Any, **kwargs: Any) -> None:
            whole.__init__(self, *args, **kwargs)
            del blocks_of(self)[max(layer, 1) :]

        # Cutting the stack before any weight is read, and not the config, keeps what depends on the true depth.
        partial: Any = type(whole.__name__, (whole,), {"__init__": cut, "__module__": whole.__module__})
        loaded, report = partial.from_pretrained(
            model, config=config, revision=revision, output_loading_info=True
        )
        if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
            raise ValueError(f"its files lack the weight {missing[0]}")
    for module in loaded.modules():
        wanted = dtype if isinstance(module, nn.Linear | Conv1D) else torch.float32
        for parameter in module.parameters(recurse=False):
            parameter.data = parameter.data.to(wanted)
    return cast(nn.Module, loaded)
