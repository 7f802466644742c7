import csv
from collections import Counter

import numpy as np
import openpyxl
import pyarrow as pa
import pytest
from scipy import stats

from chronolens.errors import UserError
from chronolens.linguistics.audit import score_audit, write_audit
from chronolens.linguistics.tasks import MEASURES

TEXT, LABEL, VERDICT = 4, 5, 6


def make_run(text='Er sagte: "Ja; für Größe, nein".'):
    """In each language and period, 90 active and 10 passive sentences. German has twice as many."""
    sentences, labels = [], []
    for lang, size in (("de", 200), ("en", 100)):
        for period in (1990, 2000):
            for i in range(size):
                key = {"sentence_id": f"{lang}-{period:08x}{i:08x}"}
                sentences.append(key | {"lang": lang, "period": period, "text": text})
                labels.append(key | {"task": "voice", "label": "active" if i % 10 else "passive"})
                labels.append(key | {"task": "policy_frame", "label": "law" if i % 2 else None})
    return pa.Table.from_pylist(sentences), pa.Table.from_pylist(labels)


RUN = make_run()


def rows_of(path):
    return [
        ["" if cell is None else cell for cell in row] for row in openpyxl.load_workbook(path)["Audit"].values
    ]


@pytest.fixture(scope="module")
def checked_once(tmp_path_factory):
    path = tmp_path_factory.mktemp("audit") / "audit.xlsx"
    write_audit(*RUN, path)
    return rows_of(path)


@pytest.fixture
def checked(checked_once):
    """The sheet's rows, with every German passive found wrong, and every frame."""
    header, *rows = map(list, checked_once)
    for row in rows:
        corrections = {"law": "foreign_policy", "passive": "active" if row[1] == "de" else "passive"}
        row[VERDICT] = corrections.get(row[LABEL], "ok")
    return [header, *rows]


def save(path, rows, encoding="utf-8", **dialect):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        with path.open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows(rows)
    return path


def scores(path):
    return {(row["lang"], row["task"]): row for row in score_audit(path, *RUN).to_pylist()}


def test_each_stratum_gets_its_rows_whatever_the_order(tmp_path):
    assert write_audit(*RUN, tmp_path / "a.xlsx", per_stratum=15) == 2 * (15 + 15 + 15) + 2 * (15 + 10 + 15)
    rows = rows_of(tmp_path / "a.xlsx")
    counts = Counter((row[1], row[2], row[LABEL]) for row in rows[1:])
    assert (counts["en", 1990, "passive"], counts["de", 1990, "passive"]) == (10, 15)
    assert {row[VERDICT] for row in rows} == {"verdict", ""}

    write_audit(*(table[::-1] for table in RUN), tmp_path / "b.xlsx", per_stratum=15)
    write_audit(*RUN, tmp_path / "c.xlsx", per_stratum=15, seed=1)
    assert rows_of(tmp_path / "b.xlsx") == rows != rows_of(tmp_path / "c.xlsx")
    assert write_audit(*RUN, tmp_path / "d.xlsx", tasks=["voice"]) == 16


def test_the_drop_down_reads_each_tasks_classes(tmp_path):
    write_audit(*RUN, tmp_path / "a.xlsx")
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    (drop_down,) = book["Audit"].data_validations.dataValidation
    assert str(drop_down.sqref) == "G2:G25"
    assert len(drop_down.formula1) <= 255  # Excel's limit
    names = drop_down.formula1.split("MATCH($D2,Instructions!")[1].split(",")[0]
    listed = {
        cell.value: [each.value for each in book["Instructions"][cell.row][1:] if each.value]
        for (cell,) in book["Instructions"][names.replace("$", "")]
    }
    assert listed == {name: ["ok", *task.classes] for name, task in MEASURES.items()}


@pytest.mark.parametrize(
    ("text", "shown"), [("=1+1", "=1+1"), ("#N/A", "#N/A"), ("007", "007"), ("a\x00b\x0c\uffff", "a�b��")]
)
def test_text_stays_text(tmp_path, text, shown):
    write_audit(*make_run(text), tmp_path / "a.xlsx")
    cell = openpyxl.load_workbook(tmp_path / "a.xlsx")["Audit"]["E2"]
    assert (cell.value, cell.data_type) == (shown, "s")


def test_an_existing_file_is_left_alone(tmp_path):
    (tmp_path / "a.xlsx").write_text("a week of work")
    with pytest.raises(UserError, match="exists"):
        write_audit(*RUN, tmp_path / "a.xlsx")
    assert (tmp_path / "a.xlsx").read_text() == "a week of work"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.csv", {}, "ends in .xlsx"),
        ("missing/a.xlsx", {}, "folder"),
        ("a.xlsx", {"per_stratum": 0}, "1 or more"),
        ("a.xlsx", {"tasks": ["tens"]}, "no task 'tens'"),
        ("a.xlsx", {"tasks": ["tense"]}, "no labels"),
    ],
)
def test_mistakes_in_writing(tmp_path, name, options, message):
    with pytest.raises(UserError, match=message):
        write_audit(*RUN, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_accuracy_is_weighted_back_to_the_run(tmp_path, checked):
    result = scores(save(tmp_path / "a.xlsx", checked))
    german = result["de", "voice"]
    assert (german["n_checked"], german["n_correct"], german["coverage"]) == (8, 4, 1)
    assert german["accuracy"] == pytest.approx(0.9)
    assert result["en", "voice"]["accuracy"] == result["en", "voice"]["high"] == 1
    assert result["all", "voice"]["accuracy"] == pytest.approx((0.9 * 400 + 200) / 600)
    frame = result["en", "policy_frame"]  # equal weights, so the textbook interval
    assert (frame["low"], frame["high"]) == pytest.approx(tuple(stats.binomtest(0, 4).proportion_ci()))


def test_unchecked_rows_do_not_count(tmp_path, checked):
    for row in checked[1:]:
        row[VERDICT] = row[VERDICT] if (row[1], row[LABEL]) == ("de", "active") else " "
    result = scores(save(tmp_path / "a.csv", checked))
    assert result.keys() == {("de", "voice"), ("all", "voice")}
    assert [result["de", "voice"][name] for name in ("n_checked", "accuracy", "coverage")] == [4, 1, 0.9]
    assert result["all", "voice"]["coverage"] == pytest.approx(0.6)


def test_intervals_cover_the_true_accuracy(tmp_path):
    rng = np.random.default_rng(0)
    write_audit(*RUN, tmp_path / "a.xlsx", per_stratum=10, tasks=["voice"])
    header, *rows = rows_of(tmp_path / "a.xlsx")
    chance, covered = {"active": 0.85, "passive": 0.4}, []
    for _ in range(40):
        for row in rows:
            row[VERDICT] = "ok" if rng.random() < chance[row[LABEL]] else "none"
        result = scores(save(tmp_path / "a.csv", [header, *rows])).values()
        covered += [row["low"] <= 0.9 * 0.85 + 0.1 * 0.4 <= row["high"] for row in result]
    assert np.mean(covered) >= 0.95


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.xlsx", {}),
        ("a.csv", {"delimiter": ";", "encoding": "utf-8-sig"}),
        ("a.CSV", {"encoding": "cp1252", "quoting": csv.QUOTE_ALL}),
        ("a.tsv", {"delimiter": "\t", "lineterminator": "\r"}),
    ],
)
@pytest.mark.parametrize("title", [[], [["Audit; by Ada, in May"], []]])
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, checked, name, options, title):
    expected = scores(save(tmp_path / "clean.csv", checked))
    header, *rows = ([f" {cell}\xa0".upper() for cell in row[::-1]] for row in checked)
    rows = [[cell.replace("N_P", "N P") for cell in row] for row in rows]
    untidy = [*title, header, *rows[:9:-1], [], [""] * 8, header, *rows[:11], ["Done!"]]
    assert scores(save(tmp_path / name, untidy, **options)) == expected


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv"])
@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        (VERDICT, "pasive", "'pasive' is no class of voice. Choose from: ok, active"),
        (VERDICT, "past", "'past' is no class of voice"),
        (0, "de-ffffffffffffffff", "the run has no sentence 'de-ffffffffffffffff'"),
        (0, "", "the run has no sentence ''"),
        (3, "vois", "there is no task 'vois'"),
        (LABEL, "none", "the label is 'none', but the run has"),
    ],
)
def test_a_wrong_cell_is_named_by_its_row(tmp_path, checked, name, column, value, message):
    checked[3][column] = value
    with pytest.raises(UserError, match=f"row 6: {message}"):
        scores(save(tmp_path / name, [["Title"], [], *checked]))


def test_two_verdicts_on_one_label_must_agree(tmp_path, checked):
    with pytest.raises(UserError, match=r"row 26: .* another verdict in .* row 2\."):
        scores(save(tmp_path / "a.csv", [*checked, [*checked[1][:VERDICT], "none"]]))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", None, "No such file"),
        ("a.ods", b"", "Save it as .xlsx"),
        ("a.xlsx", b"sentence_id,task,verdict", "damaged"),
        ("a.csv", b"", "no row has the headings"),
        ("a.csv", "sentence_id,task,verdict".encode("utf-16"), "UTF-8"),
        ("a.csv", b"sentence_id,task,verdict\n", "no verdicts"),
        ("a.csv", b"sentence_id,task,verdict,Verdict\n", "two columns called 'verdict'"),
        ("a.csv", b'sentence_id,task,verdict\n"de-1,voice,ok\nde-2,voice,ok\n', "quotes"),
    ],
)
def test_a_file_that_cannot_be_scored(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=message):
        scores(tmp_path / name)


def test_rows_may_be_split_between_worksheets(tmp_path, checked):
    book = openpyxl.Workbook()
    for lang in ("de", "en"):
        sheet = book.create_sheet(lang)
        for row in checked:
            if row[1] in ("lang", lang):
                sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert scores(tmp_path / "a.xlsx") == scores(save(tmp_path / "a.csv", checked))
