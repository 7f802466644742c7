import os
import pickle
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from linguistics.notation import tree

from chronolens.errors import UserError
from chronolens.linguistics.pack import LEXICONS, Pack, load_pack
from chronolens.linguistics.sentence import Sentence
from chronolens.linguistics.tasks import TASKS, annotate, measures_for


@pytest.fixture
def extend(tmp_path):
    def load(lang, *texts):
        files = [tmp_path / f"mine{index}.yaml" for index in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text, "utf-8")
        return load_pack(lang, *files)

    return load


@pytest.mark.parametrize("lang", ["en", "de", "it", "pl", "tr"])
def test_built_in_lemmas_are_folded_and_in_one_class(lang):
    pack = load_pack(lang)
    for lexicon in LEXICONS:
        counts = Counter(lemma for lemmas in getattr(pack, lexicon).values() for lemma in lemmas)
        assert [lemma for lemma, count in counts.items() if count > 1 or pack.fold(lemma) != lemma] == []


def test_folding_follows_the_language_and_moves_no_offset():
    assert load_pack("tr").fold("IŞIK İzmir") == "ışık izmir"
    assert load_pack("en").fold("IŞIK İzmir") == "işik izmir"


def test_a_users_entry_overrides_and_the_rest_stays(extend):
    sentence = tree("Parliament/NOUN/nsubj zibbles=zibble/VERB/root/Ind,Pres doctors=doctor/NOUN/obj")
    pack = extend("en", "nouns: {concrete: [PARLIAMENT]}\npredicates: {action: [zibble]}")
    found = annotate(sentence, pack)
    assert (found["argument_type"], found["predicate_type"], found["object_type"]) == (
        "concrete",
        "action",
        "human",
    )
    assert annotate(sentence, load_pack("en"))["argument_type"] == "institution"


def test_the_last_file_wins_and_an_edit_is_seen(extend):
    assert extend("xx", "nouns: {human: [a, b]}", "nouns: {abstract: [a]}").nouns == {
        "human": ("b",),
        "abstract": ("a",),
    }
    assert extend("xx", "nouns: {human: [c]}", "# nothing").nouns == {"human": ("c",)}


def test_concepts_extend_and_fold_by_the_language(extend):
    pack = extend("tr", "concepts: {light: {stems: [IŞIK]}, water: {stems: [İÇME]}}")
    assert pack.concepts["light"].stems == ("ışık",)
    assert {"içme", *load_pack("tr").concepts["water"].stems} == set(pack.concepts["water"].stems)


def test_yaml_keywords_stay_words(extend):
    assert extend("xx", "nouns: {human: [no, on, null, 1.0]}").nouns["human"] == ("no", "on", "null", "1.0")


def test_a_partial_pack_adds_the_tasks_that_it_has_words_for(extend):
    pack = extend(
        "fr", "nouns: {human: [député]}\ncues: {politeness: {match: [Merci]}, deontic: {match: [devoir]}}"
    )
    assert (TASKS.keys() & measures_for(pack)) - set(measures_for(load_pack("fr"))) == {
        "argument_type",
        "abstractness",
        "politeness",
    }
    assert annotate(tree("merci/INTJ/root"), pack)["politeness"] == "marked"


@pytest.mark.parametrize("lang", ["../packs/en", "en/", "*", "", "/", "e\0"])
def test_a_language_is_not_a_path(lang):
    assert load_pack(lang) == Pack(lang=lang)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("noun: {human: [a]}", "noun: unknown key. The sections are"),
        ("nouns: {animal: [a]}", "nouns.animal: .*'human'"),
        ("nouns: {human: a}", "nouns.human: must be a list"),
        ("nouns: {human: [a], abstract: [A]}", "'a' is both human and abstract"),
        ("nouns: {human: [a]}\nnouns: {human: [b]}", "line 2: .*`nouns` is given twice"),
        ("concepts: {cats: [cat]}", "concepts.cats: must have named lists"),
        ("cues: {stance: {match: [a/NOUM]}}", "cues.stance.match.0: 'NOUM' is no UD"),
        ("cues: {stance: {match: ['a >']}}", "must start and end with a word"),
        ("cues: {stance: {match: [/NOUN]}}", "lacks a word"),
        ("spelling: {'(': x}", "spelling: .*no regular expression"),
        ("lowercase: {ẞ: ss}", "lowercase: .*one small letter"),
        ("lang: de", "listed under 'en'"),
        ("- a", "must map sections"),
        ("nouns: [", "not valid YAML"),
        ("nouns: \0", "not valid YAML"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(extend, text, fault):
    with pytest.raises(UserError, match=rf"mine0\.yaml.*{fault}"):
        extend("en", text)


def test_an_unreadable_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"absent\.yaml"):
        load_pack("en", tmp_path / "absent.yaml")
    (tmp_path / "old.yaml").write_bytes("nouns: {human: [député]}".encode("latin-1"))
    with pytest.raises(UserError, match=r"old\.yaml is not UTF-8"):
        load_pack("fr", tmp_path / "old.yaml")


def test_a_pack_is_a_key_and_dumps_alike_in_every_process():
    pack = load_pack("tr")
    assert {pack: 1}[pickle.loads(pickle.dumps(pack))] == 1
    code = (
        "from chronolens.linguistics.pack import load_pack; print(ascii(load_pack('tr').model_dump_json()))"
    )
    other = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "1"})
    assert other.decode().strip() == ascii(pack.model_dump_json())


@pytest.mark.parametrize(
    ("match", "exclude", "expected"),
    [
        ("cat", "", "Cats"),
        ("cats|old", "", "old Cats"),
        ("-ing", "", "sleeping"),
        ("sle-|the", "", "The sleeping"),
        ("_/NOUN|ADJ/!Number=Plur", "", "old"),
        ("_/nsubj/Capital", "", "Cats"),
        ("_/Capital", "", "Cats"),
        ("old cat", "", "old"),
        ("the cat", "", ""),
        ("sleep > cat > old", "", "sleeping"),
        ("sleep > old", "", ""),
        ("old < _ < sleep", "", "old"),
        ("sleep < _", "", ""),
        ("sleep _", "", ""),
        ("_", "cat", "The old sleeping"),
        ("_ < cat", "_ cat", "The"),
    ],
)
def test_cues(match, exclude, expected):
    pack = Pack(lang="xx", cues={"stance": {"match": [match], "exclude": [exclude] if exclude else []}})
    words = tree("The/DET/det>Cats old/ADJ/amod>Cats Cats=cat/NOUN/nsubj:pass/Plur sleeping=sleep/VERB/root")
    assert [word.form for word in Sentence(words, pack).cues["stance"]] == expected.split()


def test_an_exact_spelling_beats_an_old_one(extend):
    pack = extend("xx", "spelling: {â: a}\nnouns: {abstract: [kâr], concrete: [kar], human: [kâtip]}")
    types = [annotate(tree(f"{noun}/NOUN/nsubj x/VERB/root"), pack) for noun in ("kâr", "kar", "katip")]
    assert [found["argument_type"] for found in types] == ["abstract", "concrete", "human"]


def test_the_documented_examples_load(extend):
    page = (Path(__file__).parents[2] / "docs" / "packs.md").read_text("utf-8")
    _, words, concept, french = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    german = extend("de", words, concept)
    assert "housing" in german.concepts
    assert annotate(tree("wichtig/ADJ/root"), german)["stance"] == "none"
    found = annotate(
        tree("On/PRON/nsubj va=aller/VERB/root/Ind,Pres dire/VERB/xcomp/Inf"), extend("fr", french)
    )
    assert [found[task] for task in ("tense", "predicate_type", "argument_type")] == [
        "future",
        "communication",
        "human",
    ]
