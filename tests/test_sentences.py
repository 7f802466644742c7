import gzip
import time
import unicodedata
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chronolens.corpus.sentences import split_record
from chronolens.linguistics.concepts import find_concept, policy_frame
from chronolens.linguistics.pack import load_pack

LANGUAGES = ["en", "de", "it", "pl", "tr", "fr"]  # French has no pack


def split(text, lang):
    return split_record(text, load_pack(lang))


def letters(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "My hon. Friend met Mr. J. A. Smith.|He moved No. 5.|I said no.|Members left."),
        ("en", "The U.S. Army came to the U.S.|It paid 7s. 6d. a day.|Ask me.|Nobody did."),
        ("en", 'He said: "We go.|You stay.|They wait."|"Why?" she asked.|Nobody knew.'),
        ("en", 'He said "we go.|You stay (if you can.|They wait.|It is "late".'),
        ("en", "It was plan B.|The rest…|Well, wait . . . and see...|Fine."),
        ("en", "1. The first item is www.Example.org today.|2. The second costs 2.5 million."),
        ("en", "all in lower case, says mr. smith.|it still splits."),
        ("de", "In der 19. Wahlperiode kam z. B. Dr. Kurz.|Er nannte Art. 5 Abs. 2.|Das ist seine Art."),
        ("de", "Es war 1990.|Kohl sprach am 3. Oktober.|– Nein!|„Ja.|Gut.“|So ist es."),
        ("de", "Sie sagen d. h. Sie wollen.|Wir kaufen Brot usw.|Die anderen nicht."),
        ("it", "Parla l’on. Bianchi sull'art. 3.|Ha detto di no.|«Mai.|Davvero. »|È così."),
        ("pl", "Zgodnie z art. 5 ust. 2 płaci m.in. Polska.|W 2015 r. Sejm obradował.|To 5 tys. zł.|Mało."),
        ("pl", "Ustawę tę przyjęto dopiero w maju 1997 r.|Służył w 5. Pułku Ułanów."),
        ("tr", "Kanunun 5. maddesi ve 6. Maddesi açık.|Oran yüzde 5.|Prof. Dr. Ak, II. Meşrutiyet dedi."),
        ("tr", "Kabul edenler…|Etmeyenler...|“Geldik.|Gördük.” dediler."),
        ("fr", "Il dit : « Nous partons.|Vous restez. »|M. Dupont (le maire.|Il attend."),
        ("hi", "यह घर है।|वह बड़ा है।"),
    ],
)
def test_sentences_end_at_the_marks_however_lines_are_broken(lang, marked):
    for gap in (" ", "\n", "\r\n", " \t\xa0"):
        assert split(marked.replace("|", gap), lang) == (marked.split("|"), 0)


@pytest.mark.parametrize(
    ("lang", "text", "expected", "notes"),
    [
        ("en", "We won. [Applause] We go -- (laughter) -- home.", "We won.|We go -- home.", 2),
        ("en", 'It is late [HON. MEMBERS: "No!"] and dark.', "It is late and dark.", 1),
        ("de", "Wir wollen,\n(Beifall bei der SPD)\ndass es geht.", "Wir wollen, dass es geht.", 1),
        (
            "de",
            "Das ist die\n\n(Zuruf des Abg. Alt [SPD]: Nein.\nNie (nie)!)\n\nLage.",
            "Das ist die Lage.",
            1,
        ),
        ("de", "Die Ent-\n(Eva Alt [SPD): Ach!)\nscheidung fällt.", "Die Entscheidung fällt.", 1),
        ("de", "Gut.\n(Beifall bei der SPD.\nEs gilt:\na) Ruhe.", "Gut.|Es gilt: a) Ruhe.", 1),
        (
            "it",
            "Votiamo.\n(La richiesta è accolta).\nGrazie (Applausi) a tutti.",
            "Votiamo.|Grazie a tutti.",
            2,
        ),
        ("pl", "To mleko\n(Dzwonek)\n, a to ser. (Oklaski) (Głos z sali: Tak!)", "To mleko, a to ser.", 3),
        ("pl", "Mówię (Poseł Jan Nowak: Nie. Wcale.) prawdę.", "Mówię prawdę.", 1),
        ("tr", "Biz (AK PARTİ SIRALARINDAN ALKIŞLAR) geldik.", "Biz geldik.", 1),
        ("fr", "Merci. (Applaudissements.) Je dis (M. Jean Roux : Non !) oui.", "Merci.|Je dis oui.", 2),
    ],
)
def test_notes_leave_no_trace(lang, text, expected, notes):
    assert split(text, lang) == (expected.split("|"), notes)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "The Member for Leeds (Mr. Hill) made a joke (which drew laughter) on clause 2(a)."),
        ("en", "He said that [the] plan had failed (twice)."),
        ("de", "Das gilt (Zustimmung des Bundesrates vorausgesetzt) ab Mai (Stichwort: Rente)."),
        ("pl", "Projekt (druk nr 5) zgłosił Nowak (poseł z Łodzi)."),
        ("tr", "Maddenin (a) bendi (2/15) değişti."),
    ],
)
def test_a_speakers_parenthesis_stays(lang, text):
    assert split(text, lang) == ([text], 0)


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (
            "de",
            "Wir regeln heute endlich die Ein-\r\nund Ausfuhr für die Land-\r\nwirte in Baden-\r\n"
            "Württemberg und danken der\r\nRegierung.",
            "Wir regeln heute endlich die Ein- und Ausfuhr für die Landwirte in Baden-Württemberg "
            "und danken der Regierung.",
        ),
        (
            "de",
            "Das sagt die Re-\n12 Deutscher Bundestag — 3. Wahlperiode — 8. Sitzung. "
            "Bonn, Montag, den 2. Mai 1958\nFrau Dr. Alt\ngierung auch.",
            "Das sagt die Regierung auch.",
        ),
        ("de", "Eva Alt\nUdo Neu (Köln)\nIch danke.", "Eva Alt|Udo Neu (Köln)|Ich danke."),
        ("en", "Trade\nWe sell more.\n* * *\nWe say:\nBuy less.", "Trade|We sell more.|We say: Buy less."),
        ("en", 'It ended.The next "began."I left.', 'It ended.|The next "began."|I left.'),
        ("de", "\ufeffSchö\xadne Gru\u0308\xad\nße.\u200e  Ja.", "Schöne Grüße.|Ja."),
        ("zh", "他说：「你好。再见。」我走了。", "他说：「你好。|再见。」|我走了。"),
    ],
)
def test_layout_is_undone(lang, text, expected):
    assert split(text, lang) == (expected.split("|"), 0)


@pytest.mark.parametrize("text", ["", " \n\t", "...", "(Applause)"])
def test_no_words_give_no_sentences(text):
    assert split(text, "en")[0] == []


PIECES = [
    "Ab",
    "word",
    "Łódź",
    "İ",
    "5",
    "Dr",
    "z",
    "😀",
    "好",
    "。",
    "e\u0301",
    "\xad",
    *".....!?…,:-—*\"'„“«»    \n\n\r",
]
SPEECH = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@settings(max_examples=400)
@given(st.lists(SPEECH, min_size=1, max_size=4), st.sampled_from(LANGUAGES))
def test_nothing_outside_notes_is_lost_or_reordered(stretches, lang):
    sentences, notes = split("\n(Eva Alt [SPD]: No.\nNever!)\n".join(stretches), lang)
    assert notes == len(stretches) - 1
    assert letters("".join(sentences)) == letters(unicodedata.normalize("NFC", " ".join(stretches)))
    for sentence in sentences:
        assert letters(sentence)
        assert sentence == " ".join(sentence.split())
        assert unicodedata.is_normalized("NFC", sentence)


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*PIECES, *"((()))[]_"]), max_size=60).map("".join), st.sampled_from(LANGUAGES)
)
def test_stray_brackets_never_add_or_reorder_text(text, lang):
    sentences, notes = split(text, lang)
    original = letters(unicodedata.normalize("NFC", text))
    remaining = iter(original)
    assert all(char in remaining for char in letters("".join(sentences)))
    assert notes or letters("".join(sentences)) == original


@pytest.mark.parametrize("lang", ["de", "it", "es"])
@pytest.mark.parametrize(
    "unit",
    ["(", "(a", "(a) ", "\n(Beifall ", ".", ". ", "A. ", "1. ", "a.Ä", "' ", "Ab cd. ", "a-\n", "tax ", " "],
)
def test_time_is_linear(unit, lang):
    pack = load_pack(lang)

    def seconds(length):
        text = "x" + unit * (length // len(unit)) + "x"
        began = time.process_time()
        split_record(text, pack), find_concept(text, pack), policy_frame(text, pack)
        return time.process_time() - began

    seconds(10)
    assert seconds(64_000) < 48 * seconds(4_000) + 0.02  # 16 times the text; quadratic time would be 256


@pytest.mark.parametrize("lang", LANGUAGES[:5])
def test_boundaries_match_the_treebank(shared, lang):
    with gzip.open(shared / f"data/ud/{lang}_pud-ud-test.conllu.gz", "rt", encoding="utf-8") as file:
        gold = [line.removeprefix("# text = ").strip() for line in file if line.startswith("# text = ")]

    def boundaries(paragraphs):
        return {
            (index, offset)
            for index, sentences in enumerate(paragraphs)
            for offset in accumulate(len(letters(sentence)) for sentence in sentences[:-1])
        }

    paragraphs = [gold[start : start + 10] for start in range(0, len(gold), 10)]
    true = boundaries(paragraphs)
    found = boundaries(split(" ".join(paragraph), lang)[0] for paragraph in paragraphs)
    precision, recall = len(true & found) / len(found), len(true & found) / len(true)
    print(f"{lang}: precision {precision:.3f}, recall {recall:.3f}")
    assert min(precision, recall) >= 0.98


def test_a_record_that_does_not_capitalise_is_still_split():
    text = "Cari italiani. abbiamo lavorato. dobbiamo continuare. il Paese lo chiede."
    assert len(split_record(text, load_pack("it"))[0]) == 4
    assert len(split_record("The change took. place in Europe. It was swift.", load_pack("en"))[0]) == 2
