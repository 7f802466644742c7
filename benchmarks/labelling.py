"""Sentences labelled a second on one core: `python -m benchmarks.labelling [FILE.conllu[.gz]...]`."""

import argparse
import gc
import gzip
import re
import time
from pathlib import Path

from chronolens.linguistics.labels import label_table
from chronolens.linguistics.pack import load_pack
from chronolens.linguistics.trees import read_conllu

PARALLEL_TREES = Path(__file__).parents[2] / "shared" / "data" / "ud"


def read(file: Path) -> tuple[str, str]:
    """The language, with which the file's name must start, and the text."""
    data = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    return re.split(r"[._-]", file.name)[0], data.decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="each named after its language, as de.conllu")
    files = parser.parse_args().files or sorted(PARALLEL_TREES.glob("*.conllu.gz"))
    if not files:
        parser.error(f"name some CoNLL-U files, as there are none in {PARALLEL_TREES}")

    print("| File | Sentences | Words each | Read a second | Labelled a second | Labelled again |")
    print("|---|--:|--:|--:|--:|--:|")
    for file in files:
        lang, text = read(file)
        gc.collect()  # so that no timing pays for the garbage of another
        start = time.process_time()
        trees = list(read_conllu(text, str(file)))
        seconds = [time.process_time() - start]
        pack, ids = load_pack(lang), [str(index) for index in range(len(trees))]
        label_table(ids[:5], trees[:5], pack)  # compiles the pack
        for _ in range(2):  # the second time, every word has been seen, as late in a large run
            gc.collect()
            start = time.process_time()
            label_table(ids, trees, pack)
            seconds.append(time.process_time() - start)
        words = sum(len(tree.words) for tree in trees) / len(trees)
        rates = " | ".join(f"{len(trees) / each:,.0f}" for each in seconds)
        print(f"| {file.name} | {len(trees):,} | {words:.0f} | {rates} |")


if __name__ == "__main__":
    main()
