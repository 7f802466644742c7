"""Tests whether a feature means the same in two languages, on translations that training never saw."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import pyarrow as pa

from chronolens.change.validity import MIN_TRANSLATION_CORRELATION, VALIDITY, result, translation_correlation
from chronolens.errors import UserError
from chronolens.files import encode_texts, read_trees
from chronolens.pipeline.stage import Output, Stage
from chronolens.store.files import write_table
from chronolens.store.run import Run

MIN_TRANSLATIONS = 50


def read_translations(folder: Path, languages: Sequence[str]) -> dict[str, list[str]]:
    """Sentences in the same order for each language, matched by `sent_id`."""
    texts = {}
    for lang in languages:
        if files := sorted(folder.glob(f"{lang}[._-]*conllu*")):
            trees = [tree for file in files for tree in read_trees(file) if tree.sent_id]
            texts[lang] = {str(tree.sent_id): tree.text for tree in trees}
            if len(texts[lang]) < len(trees):
                raise UserError(
                    f"A sent_id occurs twice in {', '.join(map(str, files))}. Keep one file a language."
                )
    if len(texts) < 2:
        raise UserError(
            f"{folder} must hold translations in two of the run's languages ({', '.join(languages)}), "
            "as files named like de.conllu or de_pud.conllu.gz."
        )
    shared = sorted(set.intersection(*map(set, texts.values())))
    if len(shared) < MIN_TRANSLATIONS:
        raise UserError(
            f"The files in {folder} share {len(shared)} values of sent_id; the test needs {MIN_TRANSLATIONS}."
        )
    return {lang: [own[sent_id] for sent_id in shared] for lang, own in texts.items()}


def work(texts: Mapping[str, list[str]], run: Run, folder: Path, key: str) -> Output:
    rows, test = [], "translation_correlation"
    for name in (backbone.model for backbone in run.study.backbones):
        vectors = {
            lang: encode_texts(run.backbone(name), own, f"encode {lang}") for lang, own in texts.items()
        }
        crosscoder = run.crosscoder(name)
        sparse = translation_correlation([crosscoder[lang].encode(own) for lang, own in vectors.items()])
        rows += [
            {"backbone": name} | result("dense", test, translation_correlation(list(vectors.values()))),
            {"backbone": name}
            | result(run.study.crosscoder.recipe, test, sparse, at_least=MIN_TRANSLATION_CORRELATION),
        ]
    table = write_table(pa.Table.from_pylist(rows, VALIDITY), folder / "validity.parquet")
    return Output([table], f"{len(next(iter(texts.values()))):,} translations in {', '.join(texts)}")


def stage(folder: Path, languages: Sequence[str]) -> Stage:
    return Stage(
        "validate", ("train/*",), (), lambda study: None, partial(work, read_translations(folder, languages))
    )
