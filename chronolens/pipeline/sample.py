"""Streams the corpus, and keeps a sample of each language and period."""

from collections import Counter
from functools import cache, partial
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from chronolens.corpus.parquet import Piece, corpus_files, read_batches, shards
from chronolens.corpus.sampling import RECORD_COLUMNS, Sampler
from chronolens.corpus.selection import Selection, connect
from chronolens.corpus.survey import Survey, survey
from chronolens.errors import UserError
from chronolens.pipeline.pool import complete
from chronolens.pipeline.stage import Output, Stage, pack_for, pack_sections, samples
from chronolens.store.files import fingerprints, write_table
from chronolens.store.query import rows
from chronolens.store.run import GENERAL, Run
from chronolens.study import Study


def survey_corpus(study: Study) -> Survey:
    selection = Selection(
        study.languages, study.where, study.period_years, study.periods, study.sample.drop_chair
    )
    return survey(corpus_files(study.corpus), selection, study.sample.prefer_parliament)


def settings(study: Study) -> object:
    concepts = "concepts" in study.analyses
    return (
        fingerprints(corpus_files(study.corpus)),
        study.model_dump(
            include={"languages", "where", "period_years", "periods", "seed", "sample", "analyses"}
        ),
        pack_sections(study, "splitting", *["concepts"] * concepts),
    )


def new_sampler(study: Study) -> Sampler:
    sample = study.sample
    per_concept = sample.per_concept if "concepts" in study.analyses else None
    packs = cache(partial(pack_for, study))
    return Sampler(packs, study.seed, sample.per_cell, per_concept, sample.min_words, sample.max_words)


def scan(study: Study, selection: Selection, pieces: list[Piece]) -> pa.Table:
    sampler = new_sampler(study)
    with connect() as connection:
        connection.execute("set threads = 1")
        for piece in pieces:
            for batch in read_batches(piece):
                try:
                    sampler.add(
                        rows(selection.records(connection, batch).select(RECORD_COLUMNS).to_arrow_table())
                    )
                except (UserError, duckdb.Error) as error:
                    raise UserError(f"{piece.path}: {str(error).splitlines()[0]}") from error
    return sampler.partial()


def work(run: Run, folder: Path, key: str) -> Output:
    study, files = run.study, corpus_files(run.study.corpus)
    selection = survey_corpus(study).selection
    jobs = {folder / f"scan.{key}.{index}.parquet": pieces for index, pieces in enumerate(shards(files))}
    sampler = new_sampler(study)
    for path in complete("sample", jobs, lambda: partial(scan, study, selection)):
        sampler.merge(pq.ParquetFile(path).read())
    sentences, drops = sampler.finish()
    general = sentences.filter(GENERAL)
    if not len(general):
        reasons = ", ".join(sorted(set(drops["reason"].to_pylist())))
        raise UserError(f"The corpus leaves no sentence to study. All were dropped as: {reasons}.")
    counts = dict(sorted(Counter(general["lang"].to_pylist()).items()))
    parts = {f"sentences.{name}": part for name, part in samples(sentences)} | {"drops": drops}
    return Output(
        [write_table(table, folder / f"{name}.parquet") for name, table in parts.items()],
        f"{len(general):,} sentences ({', '.join(f'{lang} {n:,}' for lang, n in counts.items())})"
        + (f", and {len(sentences) - len(general):,} on concepts" if len(sentences) > len(general) else ""),
        {"sentences": counts, "corpus": fingerprints(files)},
    )


STAGE = Stage(
    "sample", (), ("corpus/*.py", "linguistics/concepts.py", "linguistics/stems.py"), settings, work
)
