"""Turns sentences into runs of token ids, and groups the runs into batches."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

type Span = tuple[int, int]

LONGEST_WINDOW = 4096
MAX_PADDING = 0.04


class Window(NamedTuple):
    """As much of one sentence as fits the model's context."""

    sentence: int
    ids: list[int]
    pooled: list[bool]


class Tokens:
    def __init__(self, tokenizer: Any, config: Any) -> None:
        self.tokenizer = tokenizer
        probe = tokenizer("a", return_special_tokens_mask=True)
        content = [i for i, special in enumerate(probe["special_tokens_mask"]) if not special]
        self.prefix: list[int] = probe["input_ids"][: content[0]]
        self.suffix: list[int] = probe["input_ids"][content[-1] + 1 :]
        if not self.prefix and not config.is_encoder_decoder:
            # A decoder's first position is an attention sink, whichever token stands there.
            openers = (tokenizer.bos_token_id, tokenizer.eos_token_id, tokenizer.encode("\n")[0])
            self.prefix = [next(token for token in openers if token is not None)]
        positions = getattr(config.get_text_config(), "max_position_embeddings", LONGEST_WINDOW)
        context = min(tokenizer.model_max_length, positions - 2, LONGEST_WINDOW)  # RoBERTa reserves two
        self.room: int = context - len(self.prefix) - len(self.suffix)

    def windows(self, texts: Sequence[str], skip: Sequence[Span | None] | None = None) -> list[Window]:
        """Tokens that overlap a sentence's `skip` span are read by the model, but not pooled."""
        encoded = self.tokenizer(
            list(texts),
            add_special_tokens=False,
            split_special_tokens=True,  # "</s>" in a speech is text
            return_offsets_mapping=True,
            verbose=False,
        )
        before, after = [False] * len(self.prefix), [False] * len(self.suffix)
        windows = []
        for row, (ids, offsets) in enumerate(
            zip(encoded["input_ids"], encoded["offset_mapping"], strict=True)
        ):
            first, last = (skip and skip[row]) or (0, 0)
            pooled = [not (start < last and end > first) for start, end in offsets]
            if not any(pooled):  # nothing but the span
                pooled = [True] * len(ids)
            for at in range(0, len(ids), self.room):
                part = slice(at, at + self.room)
                windows.append(
                    Window(row, self.prefix + ids[part] + self.suffix, before + pooled[part] + after)
                )
        return windows


def batches(windows: Sequence[Window], budget: int) -> Iterator[list[Window]]:
    """Longest first. A batch ends at `budget` tokens, or sooner if it would be padded too much."""
    batch: list[Window] = []
    tokens = 0
    for window in sorted(windows, key=lambda window: -len(window.ids)):
        padded = (len(batch) + 1) * len(batch[0].ids) if batch else 0
        if padded > budget or padded - tokens - len(window.ids) > MAX_PADDING * max(padded, budget / 4):
            yield batch
            batch, tokens = [], 0
        batch.append(window)
        tokens += len(window.ids)
    if batch:
        yield batch
