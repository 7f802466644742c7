"""The 23 tasks: which rule gives each, its classes, and what it needs from a pack."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from chronolens.linguistics import morphology, pragmatics, semantics, syntax
from chronolens.linguistics.clause import Clause, main_clause
from chronolens.linguistics.pack import ArgumentType, Frame, Pack, PredicateType
from chronolens.linguistics.per_pack import once_per_pack
from chronolens.linguistics.trees import Tree

LEVELS = ("morphology", "syntax", "semantics", "pragmatics")
TERCILES = ("low", "mid", "high")

_ARGUMENTS = (*get_args(ArgumentType.__value__), "none")
_PREDICATES = get_args(PredicateType.__value__)
_FRAMES = (*get_args(Frame.__value__), "other")


@dataclass(frozen=True)
class Task:
    rule: Callable[[Clause], str | float | None]
    """Reads the main clause. Its name is the task's, and its module's is the level's."""
    classes: tuple[str, ...] = TERCILES
    needs: tuple[str, ...] = ()
    """The sections or kinds of cue that a pack must have."""
    length_adjusted: bool = False

    @property
    def level(self) -> str:
        return self.rule.__module__.rpartition(".")[2]

    @property
    def is_tercile(self) -> bool:
        return self.classes == TERCILES


TASKS: dict[str, Task] = {
    task.rule.__name__: task
    for task in (
        Task(morphology.tense, ("past", "present", "future", "none")),
        Task(morphology.mood, ("indicative", "conditional", "subjunctive", "imperative", "none")),
        Task(morphology.voice, ("active", "passive", "none")),
        Task(morphology.inflectional_load),
        Task(morphology.nominalization, needs=("nominalization",)),
        Task(syntax.embedding, ("none", "one", "many")),
        Task(syntax.tree_depth, length_adjusted=True),
        Task(syntax.dependency_distance, length_adjusted=True),
        Task(syntax.head_direction),
        Task(syntax.nominal_modification),
        Task(syntax.coordination),
        Task(semantics.predicate_type, _PREDICATES, needs=("predicates",)),
        Task(semantics.argument_type, _ARGUMENTS, needs=("nouns",)),
        Task(semantics.abstractness, needs=("nouns",)),
        Task(semantics.negation, ("yes", "no")),
        Task(semantics.quantification, ("yes", "no"), needs=("quantifier",)),
        Task(semantics.policy_frame, _FRAMES, needs=("frames",)),
        Task(pragmatics.deixis, ("personal", "other", "none")),
        Task(pragmatics.stance, ("marked", "none"), needs=("stance",)),
        Task(pragmatics.modality, ("deontic", "epistemic", "none"), needs=("deontic", "epistemic")),
        Task(pragmatics.communicative_act, ("statement", "question", "directive")),
        Task(pragmatics.evidentiality, ("reported", "inferred", "none"), needs=("reported", "inferred")),
        Task(pragmatics.politeness, ("marked", "none"), needs=("politeness",)),
    )
}
MEASURES: dict[str, Task] = TASKS | {"object_type": Task(semantics.object_type, _ARGUMENTS, needs=("nouns",))}
"""The tasks, and what is labelled for the trends but has no probe."""


@once_per_pack
def measures_for(pack: Pack) -> dict[str, Task]:
    """Those that UD alone gives, and those that the pack has the words for."""
    present: dict[str, bool] = {
        "predicates": any(pack.predicates.values()),
        "nouns": any(pack.nouns.values()),
        "frames": any(frame.stems for frame in pack.frames.values()),
        **{str(kind): bool(cues.match) for kind, cues in pack.cues.items()},
    }
    return {name: task for name, task in MEASURES.items() if all(map(present.get, task.needs))}


def annotate(tree: Tree, pack: Pack) -> dict[str, str | float | None]:
    """A class for each available measure, or the raw number where classes are terciles. None is unknown."""
    clause = main_clause(tree, pack)
    return {name: task.rule(clause) for name, task in measures_for(pack).items()}
