"""The 18 observable measures: each is the share of sentences that have certain classes of one task."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from chronolens.change.cells import Array


class Measure(NamedTuple):
    title: str
    level: str
    task: str
    classes: tuple[str, ...] = ("high",)
    ignored: tuple[str, ...] = ()
    """Classes that count neither for nor against, like a missing label."""


# A word that the lexicon lacks has no label, but "no subject" always has one. Counting `none` would therefore
# turn a change in the lexicon's coverage into a trend.
MEASURES = {
    "past_reference": Measure("Past reference", "morphology", "tense", ("past",)),
    "passive_voice": Measure("Passive voice", "morphology", "voice", ("passive",)),
    "high_inflectional_load": Measure("Heavily inflected words", "morphology", "inflectional_load"),
    "high_nominal_density": Measure("Many nominalisations", "morphology", "nominalization"),
    "any_subordination": Measure("Subordinate clauses", "syntax", "embedding", ("one", "many")),
    "deep_parse_tree": Measure("Deeply nested sentences", "syntax", "tree_depth"),
    "long_dependencies": Measure("Long dependencies", "syntax", "dependency_distance"),
    "left_branching": Measure("Dependents before their heads", "syntax", "head_direction"),
    "heavy_np_modification": Measure("Heavily modified nouns", "syntax", "nominal_modification"),
    "much_coordination": Measure("Much coordination", "syntax", "coordination"),
    "stative_predicate": Measure("Predicates of state", "semantics", "predicate_type", ("state",)),
    "human_subject": Measure("Human subjects", "semantics", "argument_type", ("human",), ("none",)),
    "abstract_reference": Measure("Many abstract nouns", "semantics", "abstractness"),
    "abstract_object": Measure("Abstract objects", "semantics", "object_type", ("abstract",), ("none",)),
    "quantified_reference": Measure("Numbers and quantifiers", "semantics", "quantification", ("yes",)),
    "personal_deixis": Measure("First and second person", "pragmatics", "deixis", ("personal",)),
    "stance_marked": Measure("Marked stance", "pragmatics", "stance", ("marked",)),
    "reported_voice": Measure("Reported speech", "pragmatics", "evidentiality", ("reported",)),
}
FAMILIES = {
    level: [name for name, measure in MEASURES.items() if measure.level == level]
    for level in ("morphology", "syntax", "semantics", "pragmatics")
}
TITLES = {name: measure.title for name, measure in MEASURES.items()} | {
    f"{level}_mean": f"Mean of the {level} measures" for level in FAMILIES
}


def outcomes(sentence_ids: pa.ChunkedArray, labels: pa.Table) -> Array:
    """[sentences, measures]: 1 where a sentence shows the measure, 0 where not, NaN where unknown."""
    result = np.full((len(sentence_ids), len(MEASURES)), np.nan)
    labels = pa.table(
        {
            "row": pc.index_in(labels["sentence_id"].cast(pa.string()), sentence_ids.cast(pa.string())),
            "task": labels["task"].cast(pa.string()),
            "label": labels["label"].cast(pa.string()),
        }
    ).drop_null()
    for column, measure in enumerate(MEASURES.values()):
        own = labels.filter(pc.equal(labels["task"], measure.task))
        own = own.filter(pc.invert(pc.is_in(own["label"], pa.array(measure.ignored, pa.string()))))
        result[own["row"].to_numpy(), column] = pc.is_in(own["label"], pa.array(measure.classes)).to_numpy()
    return result
