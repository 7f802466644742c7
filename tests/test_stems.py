import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chronolens.linguistics.pack import Pack
from chronolens.linguistics.sections import Stems
from chronolens.linguistics.stems import StemMatcher


def found(text, stems, exclude=(), lowercase=None):
    fold = Pack(lang="xx", lowercase=lowercase or {}).fold
    matcher = StemMatcher({"a": Stems(stems=stems, exclude=exclude)}, fold)
    return [text[hit.start : hit.end] for hit in matcher.find(text)]


@pytest.mark.parametrize(
    ("text", "stems", "expected"),
    [
        ("Taxes, syntax and (tax).", ["tax"], ["Tax", "tax"]),
        ("taxpayers", ["tax", "taxpayer"], ["taxpayer"]),
        ("EU, Europe, EU-wide, EU", ["eu$"], ["EU", "EU", "EU"]),
        ("asylum seekers, asylum-seekers", ["asylum seeker"], ["asylum seeker", "asylum-seeker"]),
        ("diritto d’asilo", ["diritto d'asilo"], ["diritto d’asilo"]),
        ("diritto d'asilo", ["diritto d’asilo"], ["diritto d'asilo"]),
        ("dell’acqua", ["acqua$"], ["acqua"]),
        ("İİ 😀 w Łodzi i ŁÓDŹ", ["łódź"], ["ŁÓDŹ"]),
        ("żródło", ["ródło"], []),
        ("xcivil war", ["civil war", "war"], ["war"]),
        ("civil wars", ["civil war$", "war"], ["war"]),
        ("civil war", ["civil war", "war"], ["civil war"]),
        ("किताब", ["ताब", "क$"], []),  # a vowel sign is part of its word
        ("any text", ["", "$"], []),
        ("any text", [], []),
    ],
)
def test_stems_match_at_the_start_of_a_word(text, stems, expected):
    assert found(text, stems) == expected


def test_turkish_capitals_keep_their_offsets():
    text = "İSTANBUL'DA KİMLİK ve IRMAK, KIMLIK değil"
    assert found(text, ["kimlik", "ırmak"], lowercase={"I": "ı"}) == ["KİMLİK", "IRMAK"]


def test_an_exclusion_cancels_only_the_stems_within_it():
    assert found("taxi taxing taxes", ["tax", "taxing"], ["taxi"]) == ["taxing", "tax"]
    assert found("taxi taxing", ["tax"], ["taxi$"]) == ["tax"]
    assert found("social security, Security", ["security"], ["social security"]) == ["Security"]


def test_an_exclusion_leaves_other_lists_alone():
    lists = {
        "security": Stems(stems=["security", "social"], exclude=["social security"]),
        "welfare": Stems(stems=["social sec"]),
    }
    assert [hit.name for hit in StemMatcher(lists, str.lower).find("social security")] == ["welfare"]


@given(st.text("abŁł .😀", max_size=30), st.lists(st.from_regex(r"[abł]{1,2}( [ab])?\$?", fullmatch=True)))
def test_agrees_with_a_regular_expression(text, stems):
    longest_first = sorted(stems, key=lambda stem: -len(stem.rstrip("$")))
    pattern = "|".join(stem.replace("$", r"\b") for stem in longest_first) or "(?!)"
    assert found(text, stems) == re.findall(rf"(?i)\b(?:{pattern})", text)
