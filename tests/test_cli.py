"""The commands as a user types them."""

import csv
import io
import json
import subprocess
import sys

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from records import record, write_corpus
from tiny_models import save_tiny_model

import chronolens
from chronolens import cli
from chronolens.backbones.backbone import Backbone
from chronolens.demo import run as demo
from chronolens.demo.planted import PLANTED
from chronolens.linguistics import parser

TREE = "# text = Taxes rose.\n1\tTaxes\ttax\tNOUN\t_\t_\t2\tnsubj\t_\t_\n"
TREE += "2\trose\trise\tVERB\t_\tMood=Ind|Tense=Past|VerbForm=Fin\t0\troot\t_\t_\n"


@pytest.fixture
def command(capsys, monkeypatch):
    def call(*arguments):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["chronolens", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, *capsys.readouterr()

    return call


def test_the_planted_demo_finds_what_was_planted(tmp_path, command):
    done = subprocess.run(
        [sys.executable, "-m", "chronolens", "demo", "--planted"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    run = chronolens.open(tmp_path / "runs" / "planted")
    assert done.stdout.endswith(f"Report: {run.report}\n")
    assert {line.split()[0].rstrip(":") for line in done.stderr.splitlines()} == set(run.manifest.stages)

    for row in run.sql(
        "from trajectories where level = 'all' and \"window\" = 'full' and period = 2020"
    ).to_pylist():
        if PLANTED[row["lang"]]:
            assert row["p_value"] < 0.01
            assert row["low"] > 0.2
        else:
            assert row["p_value"] > 0.05
            assert row["low"] == 0
    for row in run.sql("from directions where level = 'all'").to_pylist():
        if way := PLANTED[row["lang_a"]] * PLANTED[row["lang_b"]]:
            assert way * row["cosine"] > 0.4
        else:
            assert (row["cosine"], row["status"]) == (None, "no_change")
    past = run.sql("from trends where measure = 'past_reference' and \"window\" = 'full'").to_pylist()
    assert {row["lang"]: np.sign(row["change"]) * (row["q_value"] < 0.05) for row in past} == PLANTED

    assert command("status", run.path)[1].count(" done in ") == 7
    tests = {
        row["test"]: row["passed"] for row in json.loads(command("validate", run.path, "--format", "json")[1])
    }
    assert tests["alignment_gate"]
    assert tests["null_magnitude"]
    assert command("run", "--out", run.path)[2].count("up to date") == 7


def test_without_stanzas_models_the_demo_says_so_and_goes_on(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(demo, "run", lambda study, folder: study)
    study = demo.run_demo(tmp_path / "demo", changes=[f"parser.dir={tmp_path}"])
    assert not study.parser.enabled
    assert "reports level `all` only" in capsys.readouterr().err
    (years,) = chronolens.query(
        study.corpus[0], "select min(year) a, max(year) b, count(text) n from records"
    ).to_pylist()
    assert (years["a"], years["b"] >= 2026, years["n"] > 230) == (1790, True, True)


def test_query_formats_keep_text_as_text(tmp_path, command):
    texts = ["=1+1", "[red]x[/red] \x1b[2J", 'Łódź, "so"']
    table = pq.read_table(write_corpus(tmp_path / "c.parquet", [record(text) for text in texts]))
    as_pandas_writes = table[:0].drop_columns("party").append_column("party", pa.array([], pa.float64()))
    pq.write_table(as_pandas_writes, tmp_path / "d.parquet")
    sql = (
        "select text, sum(year) as year, null as gap from records group by all order by text collate noaccent"
    )
    rows = json.loads(command("query", tmp_path, sql, "--format", "json")[1])
    assert rows == [{"text": text, "year": 1990, "gap": None} for text in texts]
    cells = list(csv.reader(io.StringIO(command("query", tmp_path, sql, "--format", "csv")[1])))
    assert [row[0] for row in cells] == ["text", "'=1+1", *texts[1:]]
    assert "[red]x[/red] \ufffd[2J" in command("query", tmp_path, sql)[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--out", "run"], "no corpus"),
        (["run", "absent.yaml", "--out", "run"], "absent.yaml"),
        (["run", "--corpus", "c.parquet", "--out", "run", "--set", "sed=1"], "Did you mean seed"),
        (["run", "--corpus", "c.parquet", "--out", "run", "--until", "end"], "The stages are sample"),
        (["run", "--corpus", ".", "--out", "run"], "part of the corpus"),
        (["run", "--corpus", "c.parquet", "--out", "c.parquet"], "not a ChronoLens run"),
        (["run", "--corpus", "c.parquet", "--out", "s3://bucket/run"], "local or mounted"),
        (["label", "lines.txt", "--lang", "de,en"], "one language"),
        (["status", "."], "not a ChronoLens run"),
        (["query", ".", "select * from sentences"], "The tables are records"),
        (["query", ".", "copy records to 'c.parquet'"], "disabled"),
        (["encode", "absent.txt", "--model", "m", "--layer", "1", "--out", "v.parquet"], "absent.txt"),
        (["encode", "old.txt", "--model", "m", "--layer", "1", "--out", "v.parquet"], "not UTF-8"),
        (
            ["encode", "lines.txt", "--model", "m", "--layer", "1", "--out", "c.parquet"],
            "holds something other",
        ),
        (["label", "lines.txt", "--lang", "German"], "such as de"),
        (["label", "lines.txt", "--lang", "de", "--set", "parser.dir=."], "Stanza's models"),
    ],
)
def test_a_mistake_exits_2_with_its_cause(tmp_path, monkeypatch, command, arguments, message):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "c.parquet", [record("We sat all night.")])
    (tmp_path / "lines.txt").write_text("Taxes rose.")
    (tmp_path / "old.txt").write_text("Grüße", "cp1252")
    code, out, err = command(*arguments)
    assert (code, out) == (2, "")
    assert message in err
    assert len(err.splitlines()) <= 2


def test_encode_keeps_the_order_of_a_windows_file(tmp_path, command):
    model, lines = (
        save_tiny_model(tmp_path / "model", "llama"),
        ["A long sentence comes first here.", "Short.", "Łódź"],
    )
    (tmp_path / "in.txt").write_text("\r\n".join([*lines[:2], "", lines[2]]), "utf-8-sig", newline="")
    arguments = ["--model", model, "--layer", 2, "--precision", "fp32", "--out", tmp_path / "out.parquet"]
    assert command("encode", tmp_path / "in.txt", *arguments)[0] == 0
    table = pq.read_table(tmp_path / "out.parquet")
    assert table["text"].to_pylist() == lines
    np.testing.assert_allclose(
        table["vector"].to_pylist(), Backbone(model, 2, precision="fp32").encode(lines), atol=1e-6
    )


def test_label_reads_trees_without_a_parser(tmp_path, command):
    (tmp_path / "trees.txt").write_text(TREE)
    row = json.loads(command("label", tmp_path / "trees.txt", "--lang", "en")[1])
    assert (row["text"], row["tense"], row["policy_frame"]) == ("Taxes rose.", "past", "economy")


def test_label_parses_text(tmp_path, command, shared):
    (tmp_path / "in.txt").write_text("Wer hat das bezahlt?\nWir wissen es nicht. Wirklich.\n")
    out = command("label", tmp_path / "in.txt", "--lang", "de", "--set", f"parser.dir={shared / 'stanza'}")[1]
    rows = [json.loads(line) for line in out.splitlines()]
    assert [(row["communicative_act"], row["negation"]) for row in rows] == [
        ("question", "no"),
        ("statement", "yes"),
    ]


def test_a_very_long_sentence_does_not_pad_short_ones(shared):
    own = parser.Parser(shared / "stanza")
    own.parse(["Order."], "en")
    model, pairs = own.pipeline.processors["depparse"].trainer.model, []
    model.unlabeled.register_forward_hook(lambda _, inputs, scores: pairs.append(scores.shape[:3].numel()))
    trees = own.parse(["We agree."] * 100 + ["the house " * 600], "en")
    assert trees[-1].count("\n") > 1200
    assert max(pairs) <= 1202**2


def test_the_shortcut_finds_stanzas_tree():
    from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root

    from chronolens.linguistics.spanning import best_tree

    rng = np.random.default_rng(0)
    for words in rng.integers(2, 20, 200):
        scores = np.log(rng.dirichlet(np.ones(words), words)).astype(np.float32)
        assert best_tree(scores).tolist() == chuliu_edmonds_one_root(scores).tolist()


def test_the_numerical_core_imports_nothing_that_a_gpu_machine_lacks():
    code = "import sys, chronolens.crosscoder.model; print(*{'pydantic', 'duckdb', 'torch', 'ray'} & set(sys.modules))"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "\n"
    )
