"""Whether a feature belongs to all conditions or to one."""

import numpy as np
from numpy.typing import NDArray

from chronolens.crosscoder.model import Crosscoder, Floats

RATIO = 4


def sharing(crosscoder: Crosscoder, mass: Floats, recipe: str) -> NDArray[np.str_]:
    """`shared`, `specific`, `mixed` or `inactive`, given each condition's mean activations [conditions, features].

    Aligned decoders are alike by construction, so there a norm counts only as far as the feature is used.
    """
    norms = np.stack([np.linalg.norm(condition.w_dec, axis=1) for condition in crosscoder.values()])
    ranked = np.sort(norms if recipe == "paper" else norms * mass, axis=0)
    strongest, second, weakest = ranked[-1], ranked[max(len(ranked) - 2, 0)], ranked[0]
    rules = [~mass.any(axis=0), strongest <= RATIO * weakest, strongest >= RATIO * second]
    return np.select(rules, ["inactive", "shared", "specific"], "mixed")
