"""How good the labels are: `python -m benchmarks.packs [FILE.conllu[.gz]...]`.

With no files, agreement between languages on parallel gold trees. With files, coverage and class shares.
"""

import argparse
import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean

from sklearn.metrics import cohen_kappa_score

from benchmarks.labelling import PARALLEL_TREES, read
from chronolens.linguistics.clause import main_clause
from chronolens.linguistics.labels import label_table
from chronolens.linguistics.pack import Pack, load_pack
from chronolens.linguistics.semantics import argument_type, is_copular, predicate_type
from chronolens.linguistics.tasks import TASKS
from chronolens.linguistics.trees import Tree, read_conllu

type Labels = dict[str, list[str | None]]


def load(file: Path) -> tuple[list[Tree], Pack]:
    lang, text = read(file)
    return list(read_conllu(text, str(file))), load_pack(lang)


def labels_by_task(trees: Sequence[Tree], pack: Pack) -> Labels:
    table = label_table([str(index) for index in range(len(trees))], trees, pack)
    labels: Labels = {}
    for task, label in zip(table["task"].to_pylist(), table["label"].to_pylist(), strict=True):
        labels.setdefault(task, []).append(label)
    return labels


def kappas(labels: Mapping[str, Labels], task: str) -> dict[str, float]:
    """Cohen's kappa for each pair of languages, over the sentences that both label."""
    found = {}
    for one, other in itertools.combinations(labels, 2):
        pairs = [pair for pair in zip(labels[one][task], labels[other][task], strict=True) if all(pair)]
        found[f"{one}–{other}"] = float(cohen_kappa_score(*zip(*pairs, strict=True)))
    return found


def coverage(trees: Sequence[Tree], pack: Pack) -> dict[str, float]:
    """The shares that have an entry. Fragments have no predicate, and dropped or clausal subjects no word."""
    clauses = [main_clause(tree, pack) for tree in trees]
    predicates = [clause for clause in clauses if not clause.is_fragment]
    subjects = [
        clause
        for clause in clauses
        if (word := clause.subject) and word.rel == "nsubj" and word.upos != "VERB"
    ]
    groups = {
        "Predicates": (predicate_type, predicates),
        "Without copulas": (predicate_type, [each for each in predicates if not is_copular(each.lexical())]),
        "Subjects": (argument_type, subjects),
        "Without pronouns": (
            argument_type,
            [each for each in subjects if each.subject and each.subject.upos not in ("PRON", "DET")],
        ),
    }
    return {
        name: sum(rule(clause) is not None for clause in group) / max(len(group), 1)
        for name, (rule, group) in groups.items()
    }


def print_agreement() -> None:
    loaded = [load(file) for file in sorted(PARALLEL_TREES.glob("*.conllu.gz"))]
    labels = {pack.lang: labels_by_task(trees, pack) for trees, pack in loaded}
    print("| Task | Mean kappa | Lowest pair | Highest pair |\n|---|--:|---|---|")
    for task in TASKS:
        pairs = kappas(labels, task)
        low, *_, high = (f"{pairs[pair]:.2f} {pair}" for pair in sorted(pairs, key=pairs.__getitem__))
        print(f"| `{task}` | {mean(pairs.values()):.2f} | {low} | {high} |")


def print_shares(file: Path) -> None:
    trees, pack = load(file)
    print(f"\n{file.name}: {len(trees):,} sentences")
    print(
        "coverage:", ", ".join(f"{name.lower()} {share:.0%}" for name, share in coverage(trees, pack).items())
    )
    for task, labels in labels_by_task(trees, pack).items():
        shares = (
            f"{label or 'null'} {count / len(labels):.1%}" for label, count in Counter(labels).most_common()
        )
        print(f"{task}:", ", ".join(shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="each named after its language, as de.conllu")
    files = parser.parse_args().files
    for file in files:
        print_shares(file)
    if not files:
        if not PARALLEL_TREES.is_dir():
            parser.error(f"agreement needs the Parallel UD treebanks in {PARALLEL_TREES}")
        print_agreement()


if __name__ == "__main__":
    main()
