"""Parses the sampled sentences, and labels their trees."""

from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.dataset as ds

from chronolens.corpus.survey import Survey
from chronolens.linguistics.labels import label_table
from chronolens.linguistics.parser import Parser, ensure_models, models_folder
from chronolens.linguistics.strata import strata_table
from chronolens.linguistics.trees import read_conllu
from chronolens.pipeline.pool import GIB, complete
from chronolens.pipeline.stage import (
    Output,
    Stage,
    pack_for,
    pack_sections,
    samples,
    source_digest,
    text_shards,
)
from chronolens.store.files import digest, fingerprints, write_table
from chronolens.store.run import Run
from chronolens.study import Study

BROUGHT = pc.field("conllu").is_valid()


def models(study: Study, lang: str = "*") -> object:
    """Stanza's version decides the models in its own cache; those in a named folder can change."""
    folder = study.parser.dir
    return study.parser.enabled and (
        version("stanza"),
        folder and fingerprints(sorted(folder.glob(f"{lang}/*/*.pt"))),
    )


def check(study: Study, survey: Survey) -> None:
    for lang in survey.unparsed if study.parser.enabled else ():
        ensure_models(lang, study.parser.dir)


def parse_shard(parser: Parser, job: tuple[str, list[dict[str, Any]]]) -> pa.Table:
    lang, rows = job
    trees = parser.parse([row["text"] for row in rows], lang)
    return pa.table({"sentence_id": [row["sentence_id"] for row in rows], "conllu": trees})


def with_frames(labels: pa.Table, strata: pa.Table) -> pa.Table:
    """The frame of a concept's sentence is that of its masked text, which its tree does not have."""
    frames = strata["frame"].take(pc.index_in(labels["sentence_id"], strata["sentence_id"].combine_chunks()))
    label = pc.if_else(pc.equal(labels["task"], "policy_frame"), frames, labels["label"])
    return labels.set_column(labels.column_names.index("label"), "label", label)


def work(run: Run, folder: Path, key: str) -> Output:
    study = run.study
    parts = dict(samples(run.table("sentences")))
    packs = {name: pack_for(study, part["lang"][0].as_py()) for name, part in parts.items()}
    strata = {name: strata_table(part, packs[name]) for name, part in parts.items()}
    # Without the parser, labelling only those sentences that bring trees would skew a language's sample.
    wanted = {
        name: part for name, part in parts.items() if study.parser.enabled or not part["conllu"].null_count
    }
    code = source_digest("linguistics/parser.py")
    parsers = {name: digest(models(study, pack.lang), code) for name, pack in packs.items()}
    jobs = {
        name: {
            folder / f"trees.{name}.{digest(parsers[name], rows)}.parquet": (packs[name].lang, rows)
            for rows in text_shards(part.filter(~BROUGHT))
        }
        for name, part in wanted.items()
    }
    everything = {path: job for own in jobs.values() for path, job in own.items()}
    source = models_folder(study.parser.dir) if everything else folder
    files = complete("parse", everything, lambda: partial(parse_shard, Parser(source)), memory=2.5 * GIB)
    files += [write_table(table, folder / f"strata.{name}.parquet") for name, table in strata.items()]
    for name, part in wanted.items():
        paths = list(jobs[name])
        if len(brought := part.filter(BROUGHT).select(["sentence_id", "conllu"])):
            paths.append(write_table(brought, folder / f"trees.{name}.brought.parquet"))
            files.append(paths[-1])
        ids, blocks = ds.dataset(paths).to_table().sort_by("sentence_id").to_pydict().values()
        trees = (next(read_conllu(block, sentence)) for sentence, block in zip(ids, blocks, strict=True))
        labels = with_frames(label_table(ids, trees, packs[name]), strata[name])
        files.append(write_table(labels, folder / f"labels.{name}.parquet"))
    labelled = sum(map(len, wanted.values()))
    summary = (
        f"{labelled:,} sentences labelled"
        if labelled
        else "the parser is off, so only level `all` is measured"
    )
    return Output(files, summary, {"labelled": labelled})


STAGE = Stage(
    "parse",
    ("sample/sentences.*",),
    ("linguistics/*.py",),
    lambda study: (models(study), pack_sections(study)),
    work,
    check,
)
