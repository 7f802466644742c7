"""Why a number is weak or missing."""

from collections.abc import Iterable

MIN_SENTENCES = 25
MIN_SITTINGS = 3
FEW_SITTINGS = 8
FEW_SPEAKERS = 5
MIN_FEATURES = 8

# Gravest first: a row's `status` is the first that applies, and its `flags` has them all.
REASONS = {
    "no_data": "the language has no text in this period",
    "too_few_sentences": f"the period has under {MIN_SENTENCES} sentences",
    "too_few_sittings": f"the period has under {MIN_SITTINGS} sittings",
    "no_reference": "the period to measure from has too little text",
    "no_common_periods": "the two languages share fewer than two usable periods",
    "no_features": "no feature of this level is active in the reference period beyond noise",
    "unsupported": "the features failed the alignment gate, so languages cannot be compared in them",
    "no_change": "at least one of the two changes is not significant, so it has no direction",
    "unusable": "the crosscoder had too little of this language, or reconstructs it too poorly",
    "null_failed": "shuffled periods, which hold no change, showed some",
    "low_coverage": f"the level has under {MIN_FEATURES} features more than chance gives it",
    "alignment_untested": "the sample is too small to test whether features are aligned",
    "makeup_shift": "the sources, genres, houses or countries differ between the periods compared",
    "few_sittings": f"a period compared has under {FEW_SITTINGS} sittings",
    "few_speakers": f"a period compared has under {FEW_SPEAKERS} known speakers, whose style may be the change",
    "short_window": "the language does not reach the start of the window",
}


def verdict(flags: Iterable[str], reasons: Iterable[str] = REASONS) -> dict[str, object]:
    """The `status` and `flags` columns of a row."""
    ordered = sorted(set(flags), key=list(reasons).index)
    return {"status": ordered[0] if ordered else "ok", "flags": ordered}
