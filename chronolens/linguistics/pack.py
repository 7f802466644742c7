"""A language pack: everything that differs by language, as data."""

import functools
from pathlib import Path
from typing import Any, Literal

import yaml

from chronolens.linguistics.sections import Section, Stems
from chronolens.linguistics.splitting import Splitting

BUILT_IN = Path(__file__).parent / "packs"

type Frame = Literal[
    "economy", "migration", "security", "rights", "welfare", "employment",
    "environment", "law", "education", "religion", "foreign_policy", "health",
]  # fmt: skip


class Pack(Section):
    lang: str
    lowercase: dict[str, str] = {}
    """Capitals that the language lowers in its own way."""
    splitting: Splitting = Splitting()
    predicates: dict[Literal["state", "action", "communication", "cognition"], tuple[str, ...]] = {}
    nouns: dict[Literal["human", "institution", "abstract", "concrete"], tuple[str, ...]] = {}
    frames: dict[Frame, Stems] = {}
    concepts: dict[str, Stems] = {}

    def fold(self, text: str) -> str:
        """Lower-cases by the language's rules, and moves no offset."""
        for capital, small in self.lowercase.items():
            text = text.replace(capital, small)
        return text.replace("İ", "i").lower()  # İ alone lowers to two characters


@functools.cache
def load_pack(lang: str, *extensions: Path) -> Pack:
    """The built-in pack, if the language has one, merged with the user's files."""
    merged: dict[str, Any] = {"lang": lang}
    for file in [*sorted((BUILT_IN / lang).glob("*.yaml")), *extensions]:
        merged |= yaml.load(file.read_bytes(), yaml.CBaseLoader)
    return Pack.model_validate(merged)
