"""A language pack: everything that differs by language, as data."""

# ruff: noqa: RUF012  (pydantic copies its defaults)

import functools
import unicodedata
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError, field_validator

from chronolens.errors import UserError
from chronolens.linguistics.grammar import Cues, Kind, Spelling
from chronolens.linguistics.sections import Section, Stems
from chronolens.linguistics.splitting import Splitting
from chronolens.plain_yaml import parse_yaml

BUILT_IN = Path(__file__).parent / "packs"
LEXICONS = ("predicates", "nouns", "pronouns")

type Frame = Literal[
    "economy", "migration", "security", "rights", "welfare", "employment",
    "environment", "law", "education", "religion", "foreign_policy", "health",
]  # fmt: skip
type PredicateType = Literal["state", "action", "communication", "cognition"]
type ArgumentType = Literal["human", "institution", "abstract", "concrete"]


class Pack(Section):
    lang: str
    lowercase: dict[str, str] = {}
    """Capitals that the language lowers in its own way."""
    spelling: Spelling = {}
    """Regular expressions and their replacements, which bring old and new spellings to one form."""
    splitting: Splitting = Splitting()
    predicates: dict[PredicateType, tuple[str, ...]] = {}
    nouns: dict[ArgumentType, tuple[str, ...]] = {}
    pronouns: dict[ArgumentType, tuple[str, ...]] = {}
    cues: dict[Kind, Cues] = {}
    frames: dict[Frame, Stems] = {}
    concepts: dict[str, Stems] = {}

    @field_validator("lowercase")
    @classmethod
    def _moves_no_offset(cls, letters: dict[str, str]) -> dict[str, str]:
        if any(
            len(capital) != 1 or len(small) != 1 or len(small.lower()) != 1
            for capital, small in letters.items()
        ):
            raise ValueError("each entry must turn one capital into one small letter")
        return letters

    def __hash__(self) -> int:
        return hash(self.lang)

    def fold(self, text: str) -> str:
        """Lower-cases by the language's rules, and moves no offset."""
        for capital, small in self.lowercase.items():
            text = text.replace(capital, small)
        return text.replace("İ", "i").lower()  # İ alone lowers to two characters


def load_pack(lang: str, *extensions: Path) -> Pack:
    """The built-in pack, if the language has one, merged with the user's files in order."""
    return _merged(lang, tuple((str(file), _read(Path(file))) for file in extensions))


@functools.lru_cache(maxsize=64)
def _merged(lang: str, extensions: tuple[tuple[str, str], ...]) -> Pack:
    """Cached by the files' contents, so that an edit is never missed."""
    built_in = [
        (str(file), _read(file)) for file in sorted(BUILT_IN.glob("*/*.yaml")) if file.parent.name == lang
    ]
    parts = [_parse(name, text, lang) for name, text in (*built_in, *extensions)]
    casing = Pack(lang=lang, lowercase={k: v for part in parts for k, v in part.get("lowercase", {}).items()})
    merged: dict[str, Any] = {"lang": lang}
    for part in parts[: len(built_in)]:
        _extend(merged, part)
    for (name, _), part in zip(extensions, parts[len(built_in) :], strict=True):
        _fold_entries(part, casing)
        for lexicon in LEXICONS:
            _release(merged.get(lexicon, {}), part.get(lexicon, {}), f"{name}: {lexicon}")
        _extend(merged, part)
    return Pack.model_validate(merged)


def _read(file: Path) -> str:
    try:
        return unicodedata.normalize("NFC", file.read_text("utf-8-sig"))
    except OSError as error:
        raise UserError(
            f"Cannot read the pack {file}: {error.strerror}. Check its path under `packs`."
        ) from None
    except UnicodeDecodeError:
        raise UserError(f"{file} is not UTF-8. Save it in that encoding.") from None


def _parse(name: str, text: str, lang: str) -> dict[str, Any]:
    """One file's contents, checked on their own so that an error can name the file."""
    part = parse_yaml(text, name) or {}
    sections = ", ".join(field for field in Pack.model_fields if field != "lang")
    if not isinstance(part, dict):
        raise UserError(f"{name} must map sections to their entries. The sections are {sections}.")
    if part.get("lang", lang) != lang:
        raise UserError(f"{name}: lang is {part['lang']!r}, but the file is listed under {lang!r}.")
    try:
        Pack.model_validate(part | {"lang": lang})
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(str(step) for step in first["loc"] if step != "[key]")
        fault = {
            "extra_forbidden": "unknown key" + (f". The sections are {sections}" if "." not in key else ""),
            "tuple_type": "must be a list, such as [one, two]",
            "frozen_set_type": "must be a list, such as [one, two]",
            "model_type": "must have named lists, such as {stems: [one]} or, under cues, {match: [one]}",
        }.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise UserError(f"{name}: {key}: {fault}. See docs/packs.md.") from None
    return part


def _fold_entries(part: dict[str, Any], casing: Pack) -> None:
    lists = [part.get(lexicon, {}) for lexicon in LEXICONS]
    lists += [*part.get("frames", {}).values(), *part.get("concepts", {}).values()]
    for named in lists:
        for name, entries in named.items():
            named[name] = [casing.fold(entry) for entry in entries]


def _release(old: dict[str, list[str]], new: dict[str, list[str]], where: str) -> None:
    """Takes out of their old classes the lemmas that a user classes anew."""
    classes: dict[str, str] = {}
    for name, lemmas in new.items():
        for lemma in lemmas:
            if classes.setdefault(lemma, name) != name:
                raise UserError(f"{where}: {lemma!r} is both {classes[lemma]} and {name}. Keep one.")
    for name, lemmas in old.items():
        old[name] = [lemma for lemma in lemmas if lemma not in classes]


def _extend(old: dict[str, Any], new: dict[str, Any]) -> None:
    for key, value in new.items():
        if isinstance(value, dict):
            _extend(old.setdefault(key, {}), value)
        elif isinstance(value, list):
            old[key] = list(dict.fromkeys([*old.get(key, ()), *value]))
        else:
            old[key] = value
