"""A short way to write a tree: `form[=lemma]/UPOS/relation[>head's form][/features]`, a word at a time.

The head is the root unless it is named. Features go by their values alone. A `~` glues a word to the one
before, and punctuation needs no tags.
"""

from chronolens.linguistics.trees import read_conllu

_VALUES = {
    "Tense": "Pres Past Fut Pqp",
    "Mood": "Ind Imp Sub Cnd Opt Nec Gen",
    "VerbForm": "Fin Inf Part Ger Vnoun Conv",
    "Voice": "Act Pass",
    "Aspect": "Perf Prog Hab",
    "Person": "0 1 2 3",
    "Number": "Sing Plur",
    "Case": "Nom Acc Dat Loc Voc",
    "Polarity": "Neg Pos",
    "Evident": "Nfh",
}
_NAMES = {value: name for name, values in _VALUES.items() for value in values.split()}


def conllu(notation):
    tokens = [(token if "/" in token else f"~{token}/PUNCT/punct").split("/") for token in notation.split()]
    forms = [token[0].lstrip("~").partition("=")[0] for token in tokens]
    (root,) = (index for index, token in enumerate(tokens, 1) if token[2] == "root")
    lines = []
    for index, (text, upos, relation, *features) in enumerate(tokens, 1):
        form = forms[index - 1]
        deprel, _, head_form = relation.partition(">")
        head = 0 if index == root else forms.index(head_form) + 1 if head_form else root
        values = features[0].split(",") if features else []
        feats = "|".join(value if "=" in value else f"{_NAMES[value]}={value}" for value in values) or "_"
        glued = index < len(tokens) and tokens[index][0].startswith("~")
        lemma = text.partition("=")[2] or form
        columns = index, form, lemma, upos, "_", feats, head, deprel, "_", "SpaceAfter=No" if glued else "_"
        lines.append("\t".join(map(str, columns)))
    return "\n".join(lines) + "\n\n"


def tree(notation):
    (only,) = read_conllu(conllu(notation))
    return only
