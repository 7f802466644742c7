import gc
import weakref

import pytest

from chronolens.linguistics.concepts import GROUPS, Match, find_concept, mask, policy_frame
from chronolens.linguistics.pack import Pack, load_pack

WORDS = {
    "migration": "immigrants Flüchtlinge profughi uchodźcom mültecilere",
    "gender": "women's Frauen donne kobietom KADINLARIN",
    "defence": "Army Vertheidigung esercito armji askerlik",
    "democracy": "elections Demokratie democrazia demokracji seçimlerde",
    "economy": "economic Wirthschaft economia gospodarce İKTİSADÎ",
    "environment": "pollution Umweltschutz inquinamento ekologii ekolojik",
    "europe": "Europe’s Europas europei UE Avrupa'nın",
    "religion": "churches Kirchen cattolici Kościoła İslâm",
    "security": "police Sicherheit sicurezza policji güvenliği",
    "taxation": "taxpayers Steuern tasse podatków KDV’nin",
    "technology": "computers Digitalisierung tecnologia komputerów bilişim",
    "road": "highways Strassen autostrade dróg otoyollar",
    "water": "waterways Trinkwasser acque wody suyu",
}
LANGUAGES = ["en", "de", "it", "pl", "tr"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_concept_is_found_with_its_ending(lang):
    pack = load_pack(lang)
    assert list(pack.concepts) == list(GROUPS)
    for concept, words in WORDS.items():
        word = words.split()[LANGUAGES.index(lang)]
        assert find_concept(f"İ 😀 „{word}“, x", pack) == Match(concept, 5, 5 + len(word))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_stem_finds_its_own_concept(lang):
    pack = load_pack(lang)
    for concept, stems in pack.concepts.items():
        for stem in stems.stems:
            match = find_concept(stem.removesuffix("$"), pack)
            assert match, stem
            assert match.concept == concept, stem


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Churchill took a taxi from Waterloo to Downing Street with a migraine."),
        ("en", "The Democratic Party spoke in defence of social security."),
        ("de", "Die Steuerung kostet den Referendar mit Sicherheit zehn Euro für Wasserstoff."),
        ("it", "È nato un obbligo tassativo, strada facendo."),
        ("pl", "Drogi rzeczniku, to rzekomo wodór."),
        ("tr", "Dinleyin, bu suç sosyal güvenlik yoluyla çözülmez; abla sundu."),
    ],
)
def test_look_alikes_are_no_concepts(lang, text):
    assert find_concept(text, load_pack(lang)) is None


def test_the_first_concept_wins_and_is_masked():
    text = "Taxis bring asylum seekers to Europe."
    match = find_concept(text, load_pack("en"))
    assert match.concept == "migration"
    assert mask(text, match) == "Taxis bring <concept> to Europe."


FRAMED = Pack(
    lang="xx",
    frames={
        "law": {"stems": ["court", "con"]},
        "health": {"stems": ["nurs", "ward"], "exclude": ["nursery"]},
    },
    concepts={"idea": {"stems": ["concept"]}},
)


@pytest.mark.parametrize(
    ("text", "frame"),
    [
        ("The court heard nurses from the ward.", "health"),
        ("Nurses went to court.", "health"),
        ("The court heard nurses.", "law"),
        ("A nursery.", "other"),
        ("The <concept>, l'<concept>.", "other"),
        ("", "other"),
    ],
)
def test_the_frame_has_most_matches(text, frame):
    assert policy_frame(text, FRAMED) == frame


def test_the_mask_is_no_concept():
    assert find_concept("A <concept> or a concept", FRAMED) == Match("idea", 17, 24)


def test_an_empty_pack_matches_nothing():
    assert find_concept("Taxes on water.", Pack(lang="xx")) is None
    assert policy_frame("Taxes on water.", Pack(lang="xx")) == "other"


def test_a_dropped_pack_takes_its_matcher_with_it():
    for name in "abcdef":
        pack = Pack(lang="xx", concepts={name: {"stems": ["word"]}})
        assert find_concept("word", pack).concept == name
        reference = weakref.ref(pack)
        del pack
        gc.collect(0)
        assert reference() is None
