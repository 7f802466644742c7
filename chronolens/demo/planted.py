"""A small parsed corpus whose changes are known, to see whether a study finds them and nothing else."""

import itertools
import json
import random
from collections.abc import Iterator

import pyarrow as pa

from chronolens.corpus.parquet import SCHEMA
from chronolens.demo.grammar import Grammar, Shape, Word, conllu_of, grammars, text_of

PLANTED: dict[str, int] = {"en": 1, "de": 1, "it": -1, "pl": 0, "tr": 0}
"""Whether the past tense, embedding and questions rise (1), fall (-1) or stay level (0)."""
DESCRIPTION = (
    "The past tense, embedding and questions rise from 15% to 75% of sentences in English and German, "
    "fall from 75% to 15% in Italian, and stay at 45% in Polish and Turkish."
)

DECADES = (1980, 2000, 2020)
SITTINGS, TURNS, SENTENCES_PER_TURN, SPEAKERS = 20, 4, 4, 12
MIDDLE, STEP, NEGATED = 0.45, 0.30, 0.15
ON_TOPIC = 0.5
"""How often a sentence takes its sitting's topic rather than any."""
WORDS = range(5, 13)


def planted_corpus(seed: int = 0) -> pa.Table:
    """One record for each speaker's turn, with its sentences' trees in `conllu`."""
    records = [record for lang in PLANTED for record in _records(lang, seed)]
    return pa.Table.from_pylist(records, SCHEMA.append(pa.field("conllu", pa.string())))


def _records(lang: str, seed: int) -> Iterator[dict[str, object]]:
    grammar, rng = grammars()[lang], random.Random(f"{seed} {lang}")
    said: set[str] = set()
    for step, decade in enumerate(DECADES, start=-1):
        shapes = _shapes(MIDDLE + STEP * step * PLANTED[lang], rng)
        for sitting, topic in zip(range(SITTINGS), itertools.cycle(grammar.objects)):
            year = decade + sitting // 3
            date = f"{year}-{2 + sitting % 3 * 4:02}-{rng.randint(1, 28):02}"
            document = f"planted_{lang}_{date}"
            for turn in range(TURNS):
                speaker = (sitting * 5 + turn) % SPEAKERS
                sentences = [
                    _new_sentence(grammar, shape, topic, said, rng)
                    for shape in itertools.islice(shapes, SENTENCES_PER_TURN)
                ]
                yield {
                    "id": document,
                    "source": "planted",
                    "country": grammar.country,
                    "lang": lang,
                    "doc_type": "parliamentary_speech",
                    "date": date,
                    "year": year,
                    "title": f"Debate on {topic}",
                    "speaker": f"Member {speaker + 1} of the {decade}s",
                    "speaker_role": "member",
                    "party": ("Blue", "Green")[speaker % 2],
                    "house": "Assembly",
                    "granularity": "speech",
                    "meta": json.dumps({"topic": topic, "turn": turn}),
                    "text": " ".join(map(text_of, sentences)),
                    "conllu": "".join(
                        conllu_of(words, f"{document}_{turn}_{i}") for i, words in enumerate(sentences)
                    ),
                }


def _shapes(share: float, rng: random.Random) -> Iterator[Shape]:
    """A decade's sentences. The shares are exact, so a level language does not move even by chance."""
    n = SITTINGS * TURNS * SENTENCES_PER_TURN

    def dealt(share: float) -> list[bool]:
        return rng.sample([i < round(share * n) for i in range(n)], n)

    return map(Shape, dealt(share), dealt(share), dealt(share), dealt(NEGATED), strict=True)


def _new_sentence(
    grammar: Grammar, shape: Shape, topic: str, said: set[str], rng: random.Random
) -> list[Word]:
    if rng.random() > ON_TOPIC:
        topic = rng.choice(list(grammar.objects))
    while True:
        words = grammar.sentence(shape, topic, rng)
        if sum(word.upos != "PUNCT" for word in words) in WORDS and (text := text_of(words)) not in said:
            said.add(text)
            return words
