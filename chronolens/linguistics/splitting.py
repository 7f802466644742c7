"""What the sentence splitter needs to know about a language."""

import re

from chronolens.linguistics.sections import Section


class Splitting(Section):
    """Abbreviations are written without their last dot. A lower-case one also matches when capitalised."""

    abbreviations: tuple[str, ...] = ()
    """Never end a sentence: `Mr`, `z. B`."""
    before_numbers: tuple[str, ...] = ()
    """Abbreviations only before a number, and words elsewhere: `no`, `Art`."""
    final_abbreviations: tuple[str, ...] = ()
    """End a sentence only before one of the `starters`, as initials do: `etc`."""
    date_abbreviations: tuple[str, ...] = ()
    """Like those, but also end any clause that is longer than a date: the Polish `r` of `w 1990 r.`"""
    starters: tuple[str, ...] = ()
    """Words that have a capital only at the start of a sentence."""
    ordinal_dot: bool = False
    """Whether a short number with a dot is an ordinal, unless one of the `starters` follows."""
    after_ordinals: tuple[str, ...] = ()
    """For languages where it seldom is: the beginnings of capitalised words that make it one."""
    after_hyphens: tuple[str, ...] = ()
    """Words before which a hyphen at a line's end stays: the `und` of `Ein- und Ausfuhr`."""
    notes: tuple[str, ...] = ()
    """Stems that mark a bracket as a stage note even inside a sentence."""
    page_headers: tuple[re.Pattern[str], ...] = ()
    """Regular expressions for the running heads of printed records."""
