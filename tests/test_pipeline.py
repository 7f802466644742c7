"""Whole studies on a real Ray, with a tiny backbone and the planted corpus."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from html.parser import HTMLParser

import numpy as np
import openpyxl
import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from records import record, write_corpus
from tiny_models import save_tiny_model

import chronolens
from chronolens.demo.planted import planted_corpus
from chronolens.pipeline import cluster, stage
from chronolens.pipeline.pool import GIB, complete, pool_shape
from chronolens.report.findings import Findings
from chronolens.store.folder import locked

MARKUP = "<script>alert(1)</script> & <b>"


@pytest.fixture(scope="module", autouse=True)
def one_ray():
    with cluster.session():
        yield


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    records = [row | {"speaker": row["speaker"] + MARKUP} for row in planted_corpus().to_pylist()]
    model = save_tiny_model(folder / "model", "llama", texts=[row["text"] for row in records])
    return {
        "corpus": [str(write_corpus(folder / "corpus.parquet", records))],
        "languages": ["de", "en", "pl"],
        "backbones": [{"model": model, "layer": 1}],
        "crosscoder": {"steps": 600, "batch_size": 256},
    }


@pytest.fixture(scope="module")
def finished(study, tmp_path_factory):
    return chronolens.run(study, tmp_path_factory.mktemp("runs") / "a [first] run")


@pytest.fixture
def copy(finished, tmp_path):
    return shutil.copytree(finished.path, tmp_path / "run")


def redone(capsys):
    return [line.split()[0] for line in capsys.readouterr().err.splitlines() if line.endswith(" s)")]


def test_tables_have_the_documented_columns(finished):
    documented = {
        "drops": "stage source lang reason n",
        "sentences": "sentence_id record_key lang date year period sitting source house speaker party "
        "split concept text",
        "labels": "sentence_id level task label",
        "probes": "backbone lang task majority accuracy selectivity",
        "features": "backbone crosscoder feature level sharing peak_period description",
        "trajectories": "backbone lang level window reference period n n_sittings magnitude low high "
        "raw_magnitude p_value status",
        "directions": "backbone lang_a lang_b level first_period last_period cosine low high raw_cosine status",
        "trends": "lang measure window change low high q_value",
        "validity": "backbone representation test value passed",
    }
    for name, columns in documented.items():
        assert set(columns.split()) <= set(finished.sql(f"from {name}").column_names)


def test_an_absent_period_is_missing_not_zero(finished):
    gaps = finished.sql("select distinct magnitude, status from trajectories where period in (1990, 2010)")
    assert gaps.to_pylist() == [{"magnitude": None, "status": "no_data"}]


def test_new_text_gets_the_codes_of_the_run(finished):
    name = finished.study.backbones[0].model
    stored = finished.crosscoder()["de"].encode(finished.vectors(name, "de"))[:5]
    again = finished.activations(finished.sentences("de")["text"].to_pylist()[:5], "de")
    assert (
        (stored * again).sum(1) / np.linalg.norm(stored, axis=1) / np.linalg.norm(again, axis=1)
    ).min() > 0.99
    with pytest.raises(chronolens.UserError, match="no language 'fr'"):
        finished.activations(["Non."], "fr")


def test_the_report_is_self_contained_and_keeps_text_as_text(finished):
    tags, text = [], []
    page = HTMLParser()
    page.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    page.handle_data = text.append
    page.feed(finished.report.read_text())
    assert [tag for tag, attributes in tags if tag == "script" or {"src", "href"} & set(attributes)] == []
    assert sum(tag == "svg" for tag, _ in tags) == 6
    assert MARKUP in "".join(text)
    assert "moved most, 1980s to 2020s" in "".join(text)


@pytest.mark.parametrize(
    ("change", "stages"),
    [
        ({}, []),
        ({"reference": 2000}, ["measure", "report"]),
        ({"crosscoder": {"steps": 20, "recipe": "paper"}}, ["train", "attribute", "measure", "report"]),
    ],
)
def test_a_changed_setting_redoes_only_what_depends_on_it(study, copy, capsys, change, stages):
    run = chronolens.run(study | change, copy)
    assert redone(capsys) == stages
    assert run.sql("select distinct reference from trajectories")["reference"].to_pylist() == [
        change.get("reference", 1980)
    ]
    if "crosscoder" in change:
        assert run.sql("select distinct status, cosine from directions where level = 'all'").to_pylist() == [
            {"status": "unsupported", "cosine": None}
        ]


def test_changed_code_redoes_its_stage(study, copy, capsys, monkeypatch):
    real = stage.file_digest
    monkeypatch.setattr(
        stage, "file_digest", lambda path: "new" if path.name == "displacement.py" else real(path)
    )
    chronolens.run(study, copy)
    assert redone(capsys) == ["measure"]


def test_a_quiet_window_does_not_hide_the_change_outside_it(finished):
    findings = Findings(finished, finished.study.backbones[0].model)
    findings.trajectories = [
        row for row in findings.trajectories if row["window"] == "full" or row["lang"] == "pl"
    ]
    assert findings.headline == "No net change can be told from sampling noise, 1980s to 2020s."
    assert "moved most" in dict(findings.summary())["Over the whole record?"]


def test_concepts_leave_the_general_results_alone(study, finished, copy, capsys):
    run = chronolens.run(study | {"analyses": ["concepts"]}, copy)
    assert redone(capsys) == ["sample", "parse", "encode", "report"]
    assert run.table("trajectories") == finished.table("trajectories")
    (row,) = run.sql("""
        select text, span_start, span_end, masked_text, vector from sentences join strata using (sentence_id)
        join vectors using (sentence_id) where concept is not null order by sentence_id limit 1""").to_pylist()
    assert "<concept>" in row["masked_text"]
    skipped, whole = run.backbone().encode([row["text"]] * 2, [(row["span_start"], row["span_end"]), None])
    assert np.linalg.norm(row["vector"] - skipped) < 0.2 * np.linalg.norm(row["vector"] - whole)


def test_stale_tables_are_not_shown_and_come_back_with_their_settings(study, finished, copy, capsys):
    (copy / "measure" / "notes.txt").write_text("mine")
    stopped = chronolens.run(study | {"reference": 2000}, copy, until="encode")
    assert "trajectories" not in stopped.tables
    assert "measure   stale" in stopped.manifest.status()
    assert chronolens.run(study, copy).table("trajectories") == finished.table("trajectories")
    assert redone(capsys) == []
    (copy / "measure" / "steps.parquet").unlink()
    chronolens.run(study, copy)
    assert redone(capsys) == ["measure"]
    assert (copy / "measure" / "notes.txt").read_text() == "mine"


def test_a_killed_run_resumes_to_the_same_tables_and_stays_on_loopback(study, finished, tmp_path):
    (tmp_path / "study.yaml").write_text(json.dumps(study))
    out, addresses = tmp_path / "run", set()
    for sign in ("encode/vectors.*", "train/checkpoint.*"):
        command = [sys.executable, "-m", "chronolens", "run", tmp_path / "study.yaml", "--out", out]
        driver = psutil.Popen(command, stdout=subprocess.PIPE)
        while not any(out.glob(sign)):
            assert driver.poll() is None
            time.sleep(0.01)
        family = [driver, *driver.children(recursive=True)]
        for process in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.suspend()
                addresses |= {
                    end.ip for link in process.net_connections() for end in (link.laddr, link.raddr) if end
                }
        for process in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        assert driver.communicate()[0] == b""
        assert not chronolens.open(out).manifest.is_current(sign.split("/")[0])
    assert addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    resumed = chronolens.run(study, out)
    assert resumed.tables == finished.tables
    assert [name for name in finished.tables if resumed.table(name) != finished.table(name)] == []
    assert list(out.rglob("*.partial")) == []


def test_thin_unparsed_data_gives_statuses(study, tmp_path):
    texts = [f"The house has seen motion number {number} today." for number in range(40)]
    corpus = write_corpus(
        tmp_path / "thin.parquet", [record(" ".join(texts)), record("Es ist spät.", "2001", lang="de")]
    )
    thin = {"corpus": corpus, "languages": [], "parser": {"enabled": False}, "crosscoder": {"steps": 3}}
    run = chronolens.run(study | thin, tmp_path / "run")
    assert run.sql("select lang, level, magnitude, status from trajectories order by lang").to_pylist() == [
        {"lang": "de", "level": "all", "magnitude": None, "status": "too_few_sentences"},
        {"lang": "en", "level": "all", "magnitude": None, "status": "too_few_sittings"},
    ]
    assert "No change could be measured" in run.report.read_text()


def test_a_users_packs_reach_the_workers(study, tmp_path):
    """A sixth language, with one concept of the user's and none of the lexicons."""
    (tmp_path / "nl.yaml").write_text("concepts: {schools: {stems: [schul]}}")
    records = [row | {"lang": "nl"} for row in planted_corpus().to_pylist() if row["lang"] == "de"]
    own = {"corpus": write_corpus(tmp_path / "nl.parquet", records), "languages": [], "analyses": "concepts"}
    run = chronolens.run(
        study | own | {"packs": {"nl": tmp_path / "nl.yaml"}, "crosscoder": {"steps": 20}}, tmp_path / "run"
    )
    assert set(run.table("sentences")["concept"].to_pylist()) == {None, "schools"}
    assert "tense" in run.labels("nl")
    assert "stance" not in run.labels("nl")
    assert re.search(r"nl lacks \d+ of the tasks.*stance", run.report.read_text())


def test_stanza_parses_what_brings_no_trees(study, shared, tmp_path):
    corpus = write_corpus(
        tmp_path / "c.parquet", [record("Will the minister resign? She said that taxes fell.")]
    )
    settings = {"corpus": corpus, "languages": [], "parser": {"dir": shared / "stanza"}}
    run = chronolens.run(study | settings, tmp_path / "run", until="parse")
    labels = run.sql("""
        select list(label order by task) as labels from labels join sentences using (sentence_id)
        where task in ('communicative_act', 'embedding', 'tense') group by text order by text""")
    assert labels["labels"].to_pylist() == [["statement", "one", "past"], ["question", "none", "future"]]


def test_an_audit_sheet_goes_out_and_comes_back(finished, tmp_path):
    rows = finished.write_audit(tmp_path / "audit.xlsx", tasks=["tense"])
    book = openpyxl.load_workbook(tmp_path / "audit.xlsx")
    verdicts = next(column for column in book.active.columns if column[0].value == "verdict")
    for cell in verdicts[1:]:
        cell.value = "ok"
    book.save(tmp_path / "audit.xlsx")
    (overall,) = (
        row for row in finished.score_audit(tmp_path / "audit.xlsx").to_pylist() if row["lang"] == "all"
    )
    assert (rows, overall["n_checked"], overall["accuracy"]) == (3 * 3 * 2 * 2, rows, 1)


def test_translations_are_matched_by_id(finished, copy, tmp_path):
    for lang in ("de", "en"):
        texts = finished.sentences("en")["text"].to_pylist()[:60]
        blocks = [
            f"# sent_id = {i}\n# text = {text}\n1\tx\tx\tX\t_\t_\t0\troot\t_\t_\n\n"
            for i, text in enumerate(texts)
        ]
        (tmp_path / f"{lang}_news.conllu").write_text("".join(blocks if lang == "de" else blocks[::-1]))
    rows = {
        (row["representation"], row["test"]): row for row in chronolens.validate(copy, tmp_path).to_pylist()
    }
    assert rows["dense", "translation_correlation"]["value"] == pytest.approx(1, abs=1e-3)
    assert ("aligned", "null_magnitude") in rows
    assert "translated sentences" in chronolens.open(copy).report.read_text()
    with pytest.raises(chronolens.UserError, match="must hold translations"):
        chronolens.validate(copy, tmp_path / "none")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"reference": 1990}, "no period with text starts in 1990"),
        ({"window": [2010, 2030]}, "fewer than two periods"),
        ({"corpus": "nowhere"}, "nowhere does not exist"),
        ({"packs": {"de": "nowhere.yaml"}}, "nowhere.yaml"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(study, tmp_path, change, message):
    with pytest.raises(chronolens.UserError, match=message):
        chronolens.run(study | change, tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_missing_parser_models_stop_a_run_early(study, tmp_path):
    corpus = write_corpus(tmp_path / "c.parquet", [record("We sat all night.")])
    with pytest.raises(chronolens.UserError, match=r"parser\.enabled=false"):
        chronolens.run(
            study | {"corpus": corpus, "languages": [], "parser": {"dir": tmp_path}}, tmp_path / "run"
        )
    assert not (tmp_path / "run").exists()


def test_what_is_not_ours_is_left_alone(study, copy, tmp_path):
    (tmp_path / "manifest.json").write_text("{}")
    for work in (partial(chronolens.run, study), chronolens.run_demo):
        with pytest.raises(chronolens.UserError, match="not a ChronoLens run"):
            work(tmp_path)
    assert (tmp_path / "manifest.json").read_text() == "{}"
    with pytest.raises(chronolens.UserError, match="holds another study"):
        chronolens.run_demo(copy)
    with locked(copy), pytest.raises(chronolens.UserError, match="Another ChronoLens"):
        chronolens.run(study, copy)


def test_a_manifest_cannot_point_outside_its_run(copy):
    manifest = copy / "manifest.json"
    manifest.write_text(manifest.read_text().replace("sample/drops.parquet", "../drops.parquet"))
    with pytest.raises(chronolens.UserError, match="damaged"):
        chronolens.open(copy)


def test_a_dead_actor_is_replaced_but_not_for_ever(tmp_path):
    def work(survives):
        if not (survives and (tmp_path / "died").exists()):
            (tmp_path / "died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return pa.table({"done": [True]})

    (path,) = complete("test", {tmp_path / "a.parquet": True}, lambda: work)
    assert pq.read_table(path)["done"].to_pylist() == [True]
    with pytest.raises(chronolens.UserError, match="died 3 times"):
        complete("test", {tmp_path / "b.parquet": False}, lambda: work)


def test_pools_fit_the_machine():
    machine = {"CPU": 16, "memory": 40 * GIB}
    assert pool_shape(machine, GIB, gpu=True) == (16, 1, 0)
    assert pool_shape(machine, 10 * GIB, gpu=False) == (4, 4, 0)
    assert pool_shape(machine | {"GPU": 2}, 10 * GIB, gpu=True) == (2, 1, 1)
    assert pool_shape(machine, 50 * GIB, gpu=False) == (1, 16, 0)
