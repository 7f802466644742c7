"""A shortcut past Stanza's search for the best tree, which is a third of its parsing time."""

import numpy as np
from numpy.typing import NDArray
from stanza.models.common.chuliu_edmonds import chuliu_edmonds, chuliu_edmonds_one_root


def best_tree(scores: NDArray[np.float32]) -> NDArray[np.int64]:
    """Stanza penalises the root first, which forces a cycle to resolve for almost every word.

    The best of all trees is far cheaper to find, and when it has one root it is the same tree.
    """
    heads: NDArray[np.int64] = chuliu_edmonds(scores.astype(np.float64))
    if np.count_nonzero(heads[1:] == 0) != 1:
        heads = chuliu_edmonds_one_root(scores)
    return heads
