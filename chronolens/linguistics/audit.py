"""A sample of labels for people to check, and the accuracy that their verdicts give."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
from scipy import stats

from chronolens.errors import UserError
from chronolens.linguistics.audit_sheet import AGREED, Row, read_sheet, verdicts_of, write_sheet
from chronolens.linguistics.tasks import MEASURES

SCORES = pa.schema(
    dict.fromkeys(("lang", "level", "task"), pa.string())
    | dict.fromkeys(("n_checked", "n_correct"), pa.int64())
    | dict.fromkeys(("accuracy", "low", "high", "coverage"), pa.float64())
)


def write_audit(
    sentences: pa.Table,
    labels: pa.Table,
    path: Path,
    per_stratum: int = 2,
    seed: int = 0,
    tasks: Sequence[str] = (),
) -> int:
    """Writes `per_stratum` sentences of each language, period, task and class. Returns the number of rows."""
    if path.suffix.lower() != ".xlsx":
        raise UserError(f"{path}: the audit sheet is an Excel file. Give a name that ends in .xlsx.")
    if per_stratum < 1:
        raise UserError(f"per_stratum is {per_stratum}. Give 1 or more.")
    if unknown := [task for task in tasks if task not in MEASURES]:
        raise UserError(f"There is no task {unknown[0]!r}. Choose from: {', '.join(MEASURES)}.")
    rows = _query(
        """FROM labelled WHERE list_contains($tasks, task)
        QUALIFY row_number() OVER (
            PARTITION BY lang, period, task, label ORDER BY md5(concat($seed, task, sentence_id))
        ) <= $per_stratum
        ORDER BY lang, list_position($tasks, task), md5(concat(sentence_id, task, $seed))""",
        sentences,
        labels,
        {"tasks": list(tasks or MEASURES), "seed": seed, "per_stratum": per_stratum},
    )
    if not rows:
        raise UserError("There are no labels to audit. Parse the sentences first, or name other tasks.")

    write_sheet(path, rows)
    return len(rows)


def score_audit(path: Path, sentences: pa.Table, labels: pa.Table) -> pa.Table:
    """Accuracy for each language and task, and for each task over all languages (`lang` is `all`).

    Each checked row stands for its share of its stratum in the run. `coverage` is the part of the run's
    labels whose stratum has a checked row: the accuracy says nothing of the rest.
    """
    sheet = list(read_sheet(path))
    ids = {"ids": sorted({row["sentence_id"] for _, row in sheet})}
    ours = _query("FROM labelled WHERE lower(sentence_id) IN (SELECT unnest($ids))", sentences, labels, ids)
    verdicts = _judge(sheet, {(row["sentence_id"].lower(), row["task"]): row for row in ours})
    if not verdicts:
        raise UserError(f"{path} has no verdicts. Fill in the column 'verdict', and save the file.")

    strata = _query(
        "SELECT lang, task, period, label, count(*) AS size FROM labelled GROUP BY ALL", sentences, labels
    )
    sizes = {_stratum(row): row["size"] for row in strata}
    checked = Counter(_stratum(row) for row in verdicts)
    totals: Counter[tuple[str, str]] = Counter()
    groups: defaultdict[tuple[str, str], list[tuple[float, bool]]] = defaultdict(list)
    for row in strata:
        totals.update({(lang, row["task"]): row["size"] for lang in (row["lang"], "all")})
    for row in verdicts:
        for lang in (row["lang"], "all"):
            groups[lang, row["task"]].append((sizes[_stratum(row)] / checked[_stratum(row)], row["correct"]))
    scores = [
        {"lang": lang, "level": task.level, "task": name} | _accuracy(groups[lang, name], totals[lang, name])
        for name, task in MEASURES.items()
        for lang in (*sorted({row["lang"] for row in verdicts}), "all")
        if (lang, name) in groups
    ]
    return pa.Table.from_pylist(scores, SCORES)


def _query(sql: str, sentences: pa.Table, labels: pa.Table, parameters: Row | None = None) -> list[Row]:
    with duckdb.connect() as db:
        db.register("sentences", sentences)
        db.register("labels", labels)
        db.execute(
            """CREATE VIEW labelled AS SELECT sentence_id, lang, period, task, text, label
            FROM labels JOIN sentences USING (sentence_id) WHERE label IS NOT NULL"""
        )
        rows: list[Row] = db.sql(sql, params=parameters).to_arrow_table().to_pylist()
    return rows


def _stratum(row: Row) -> tuple[object, ...]:
    return row["lang"], row["period"], row["task"], row["label"]


def _accuracy(checked: list[tuple[float, bool]], total: int) -> Row:
    """Clopper and Pearson's interval at Kish's effective size: two rows a stratum give no variance."""
    weights, correct = np.array(sorted(checked)).T
    accuracy = np.average(correct, weights=weights)
    n = weights.sum() ** 2 / (weights @ weights)
    right, wrong = n * accuracy, n * (1 - accuracy)
    return {
        "n_checked": len(checked),
        "n_correct": int(correct.sum()),
        "accuracy": accuracy,
        "low": stats.beta.ppf(0.025, right, wrong + 1) if correct.any() else 0.0,
        "high": 1.0 if correct.all() else stats.beta.ppf(0.975, right + 1, wrong),
        "coverage": round(weights.sum() / total, 9),
    }


def _judge(sheet: list[tuple[str, Row]], ours: Mapping[tuple[str, str], Row]) -> list[Row]:
    """The run's row for each label with a verdict, and whether it is correct."""
    truths: dict[tuple[str, str], tuple[str, str]] = {}
    for place, row in sheet:
        key, verdict = (row["sentence_id"], row["task"]), row["verdict"]
        if key in ours and row.get("label") not in (None, "", ours[key]["label"]):
            raise UserError(
                f"{place}: the label is {row['label']!r}, but the run has {ours[key]['label']!r}.\n"
                "Put corrections under 'verdict', and score the sheet with the run that it came from."
            )
        if not verdict:
            continue
        if row["task"] not in MEASURES:
            raise UserError(
                f"{place}: there is no task {row['task']!r}. Restore the cell, or delete the row."
            )
        if key not in ours:
            raise UserError(
                f"{place}: the run has no sentence {key[0]!r} with a label for {key[1]}.\n"
                "Score the sheet with the run that it came from, or delete the row."
            )
        if verdict not in (choices := verdicts_of(row["task"])):
            raise UserError(
                f"{place}: {verdict!r} is no class of {key[1]}. Choose from: {', '.join(choices)}."
            )
        truth = ours[key]["label"] if verdict == AGREED else verdict
        earlier, where = truths.setdefault(key, (truth, place))
        if earlier != truth:
            raise UserError(f"{place}: this label has another verdict in {where}. Keep one of the two.")
    return [ours[key] | {"correct": truth == ours[key]["label"]} for key, (truth, _) in truths.items()]
