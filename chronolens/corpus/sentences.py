"""Turns a record's text into sentences."""

import re
import unicodedata

import sentencex

from chronolens.linguistics.pack import Pack

_NOTE = re.compile(r"(?m)^[(\[][^\n]{0,400}[)\]]$")


def split_record(text: str, pack: Pack) -> tuple[list[str], int]:
    """The record's sentences, and how many stage notes were stripped from it."""
    text, notes = _NOTE.subn("", unicodedata.normalize("NFC", text).replace("\xad", ""))
    return [each.strip() for each in sentencex.segment(pack.lang, " ".join(text.split()))], notes
