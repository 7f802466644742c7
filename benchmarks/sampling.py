"""The scan of a corpus, and whether its memory grows with the corpus."""

import multiprocessing
import tempfile
import time
from pathlib import Path

import psutil
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from chronolens.corpus.parquet import shards
from chronolens.demo.sotu import sotu_corpus
from chronolens.pipeline.sample import scan, survey_corpus
from chronolens.study_file import load_study

COPIES = (4, 40)


def write_copies(path: Path, copies: int) -> int:
    """Each copy has sentences of its own. Returns the bytes of text."""
    corpus = sotu_corpus()
    column = corpus.column_names.index("text")
    texts = (pc.replace_substring(corpus["text"], " the ", f" the{copy} ") for copy in range(copies))
    whole = pa.concat_tables(corpus.set_column(column, "text", text) for text in texts)
    pq.write_table(whole, path, write_batch_size=16)  # one row group, in pages of a usual size
    return int(whole["text"].nbytes)


def scan_file(path: Path) -> tuple[float, int]:
    """Seconds, and the memory held afterwards."""
    study = load_study(corpus=[path])
    selection, started = survey_corpus(study).selection, time.perf_counter()
    scan(study, selection, [piece for shard in shards([path]) for piece in shard])
    return time.perf_counter() - started, psutil.Process().memory_info().rss


def main() -> None:
    held = []
    for copies in COPIES:
        with tempfile.TemporaryDirectory() as folder, multiprocessing.get_context("spawn").Pool(1) as pool:
            size = write_copies(path := Path(folder, "corpus.parquet"), copies)
            seconds, memory = pool.apply(scan_file, [path])
        held.append(memory)
        print(
            f"scan of {size / 1e6:.0f} MB: {size / 1e6 / seconds:.0f} MB/s, {memory / held[0]:.2f}× the memory"
        )
