"""Sentence splitting."""

from chronolens.linguistics.sections import Section


class Splitting(Section):
    """What the sentence splitter needs to know."""
