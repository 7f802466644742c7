from fractions import Fraction
from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from linguistics.notation import tree

from chronolens.linguistics.cues import RELATIONS, UPOS
from chronolens.linguistics.pack import load_pack
from chronolens.linguistics.tasks import LEVELS, MEASURES, TASKS, annotate, measures_for
from chronolens.linguistics.trees import read_conllu

LANGUAGES = ["en", "de", "it", "pl", "tr"]


def read_cases(lang):
    for block in (Path(__file__).parent / "cases" / f"{lang}.txt").read_text("utf-8").split("\n\n"):
        if lines := [line for line in block.splitlines() if not line.startswith("#")]:
            yield tree(lines[0]), dict(pair.split("=") for pair in " ".join(lines[1:]).split())


CASES = [(lang, *case) for lang in LANGUAGES for case in read_cases(lang)]


def expectation(task, text):
    if text == "null":
        return None
    return pytest.approx(float(Fraction(text))) if MEASURES[task].is_tercile else text


@pytest.mark.parametrize(("lang", "sentence", "labels"), CASES, ids=[f"{c[0]} {c[1].text}" for c in CASES])
def test_labels(lang, sentence, labels):
    found = annotate(sentence, load_pack(lang))
    assert {task: found[task] for task in labels} == {k: expectation(k, text) for k, text in labels.items()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_task_is_available_and_has_cases(lang):
    assert list(measures_for(load_pack(lang))) == list(MEASURES)
    assert {task for case in CASES if case[0] == lang for task in case[2]} == set(MEASURES)


def test_the_levels_have_the_papers_numbers_of_tasks():
    assert [sum(task.level == level for task in TASKS.values()) for level in LEVELS] == [5, 6, 6, 6]


def test_a_language_without_a_pack_gets_what_ud_gives():
    french = tree(
        "Nous/PRON/nsubj:pass/1 n'/ADV/advmod/Neg avons/AUX/aux/Ind,Pres,Fin "
        "été/AUX/aux:pass/Past,Part reçus/VERB/root/Past,Part ?"
    )
    pack = load_pack("fr")
    found = annotate(french, pack)
    assert list(found) == list(measures_for(pack))
    assert {task: label for task, label in found.items() if not TASKS[task].is_tercile} == {
        "tense": "past",
        "mood": "indicative",
        "voice": "passive",
        "embedding": "none",
        "negation": "yes",
        "deixis": "personal",
        "communicative_act": "question",
    }
    assert len(found) == 13


@pytest.mark.parametrize(
    ("text", "act"),
    [("Why?", "question"), ("“Why?!”", "question"), ("Why? he asked.", "statement"), ("…", "statement")],
)
def test_only_a_final_question_mark_makes_a_question(text, act):
    (sentence,) = read_conllu(f"# text = {text}\n1\tx\tx\tX\t_\t_\t0\troot\t_\t_")
    assert annotate(sentence, load_pack("en"))["communicative_act"] == act


def test_punctuation_alone_has_no_measures():
    found = annotate(tree("!/PUNCT/root"), load_pack("en"))
    assert all(found[name] is None for name, task in TASKS.items() if task.is_tercile)


@st.composite
def scrambled_trees(draw):
    """Words that the rules know, with any tags, in any tree."""
    lang = draw(st.sampled_from(LANGUAGES))
    known = [word for case in CASES if case[0] == lang for word in case[1].words]
    words = draw(st.lists(st.sampled_from(known), min_size=1, max_size=9))
    order = draw(st.permutations(range(1, len(words) + 1)))
    heads = {word: draw(st.sampled_from(order[:index] or [0])) for index, word in enumerate(order)}
    lines = []
    for index, word in enumerate(words, 1):
        upos = draw(st.just(word.upos) | st.sampled_from(sorted(UPOS)))
        deprel = draw(st.just(word.deprel) | st.sampled_from(sorted(RELATIONS)))
        feats = "|".join(sorted(word.feats)) or "_"
        lines.append(
            f"{index}\t{word.form}\t{word.lemma}\t{upos}\t_\t{feats}\t{heads[index]}\t{deprel}\t_\t_"
        )
    return lang, "\n".join(lines)


@given(st.lists(scrambled_trees(), min_size=5, max_size=5))
def test_any_tree_gets_known_classes(examples):
    for lang, text in examples:
        for name, label in annotate(next(read_conllu(text)), load_pack(lang)).items():
            task = MEASURES[name]
            assert label is None or (label >= 0 if task.is_tercile else label in task.classes)


def test_languages_agree_on_parallel_gold_trees(shared, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    from benchmarks.packs import coverage, kappas, labels_by_task, load

    loaded = [load(file) for file in sorted((shared / "data" / "ud").glob("*.conllu.gz"))]
    labels = {pack.lang: labels_by_task(trees, pack) for trees, pack in loaded}
    for task, bar in {"tense": 0.6, "negation": 0.6, "communicative_act": 0.6, "voice": 0.4}.items():
        assert mean(kappas(labels, task).values()) >= bar, task
    for lang, by_task in labels.items():
        assert [task for task, found in by_task.items() if len(set(found) - {None}) < 2] == [], lang
    assert all(coverage(*each)["Predicates"] >= 0.7 for each in loaded)
