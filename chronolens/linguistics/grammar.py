"""The grammatical sections of a pack, and the cues that hold for every UD treebank."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator

from chronolens.linguistics.cues import parse_cue
from chronolens.linguistics.sections import Section

type Kind = Literal[
    "future", "prospective", "conditional", "subjunctive", "imperative", "inverted_imperative",
    "passive", "impersonal_passive", "perfect", "unaccusative", "modal_verb", "light_verb", "nominalization",
    "negation", "quantifier", "personal", "demonstrative", "stance", "stance_verb", "deontic", "epistemic",
    "question", "directive", "request_verb", "reported", "speech_verb", "inferred", "politeness",
]  # fmt: skip


def _checked_cue(cue: str) -> str:
    parse_cue(cue)
    return cue


def _checked_spelling(rules: dict[str, str]) -> dict[str, str]:
    for old, new in rules.items():
        try:
            re.sub(old, new, "")
        except (re.PatternError, IndexError) as error:
            raise ValueError(f"{old!r}: {new!r} is no regular expression and replacement: {error}") from None
    return rules


type Cue = Annotated[str, AfterValidator(_checked_cue)]
type Spelling = Annotated[dict[str, str], AfterValidator(_checked_spelling)]


class Cues(Section):
    match: tuple[Cue, ...] = ()
    """A word is of this kind if one of these cues starts at it."""
    exclude: tuple[Cue, ...] = ()
    """It is not if one of these does too."""


UNIVERSAL: dict[Kind, tuple[str, ...]] = {
    "conditional": ("_/Mood=Cnd|Mood=CndGen|Mood=CndPot|Mood=CndGenPot|Mood=Des|Mood=DesPot|aux:cnd",),
    "subjunctive": ("_/Mood=Sub|Mood=Opt",),
    "imperative": ("_/Mood=Imp|Mood=Jus|aux:imp",),
    "negation": ("_/Polarity=Neg|PronType=Neg|advmod:neg/!ADJ|NOUN|INTJ|discourse",),
    "quantifier": ("_/PronType=Tot/!ADV", "_/det:nummod|det:numgov"),
    "personal": ("_/Person=1|Person=2|Person[psor]=1|Person[psor]=2",),
    "demonstrative": ("_/PronType=Dem/!PronType=Rel",),
    "deontic": ("_/Mood=Nec|Mood=GenNec|Mood=NecPot|Mood=GenNecPot",),
    "question": ("_/aux:q|PartType=Int",),
    "politeness": ("_/PRON|DET/Polite=Form",),
}
