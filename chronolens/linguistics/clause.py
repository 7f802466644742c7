"""A predicate with its auxiliaries, copula and arguments."""

from chronolens.linguistics.pack import Pack
from chronolens.linguistics.sentence import Sentence
from chronolens.linguistics.trees import Tree, Word

_MOODS = frozenset(
    f"Mood={mood}"
    for mood in (
        "Ind", "Imp", "Cnd", "Sub", "Opt", "Jus", "Pot", "Nec", "Des", "Qot", "Adm", "Prp", "Irr",
        "Gen", "GenPot", "GenNec", "GenNecPot", "NecPot", "CndGen", "CndPot", "CndGenPot", "DesPot",
    )
)  # fmt: skip


def is_verb(word: Word) -> bool:
    return word.upos in ("VERB", "AUX")


def is_finite(word: Word) -> bool:
    """Some treebanks give a finite verb only a mood, and some give verbal nouns one too."""
    feats = word.feats
    return "VerbForm=Fin" in feats or not (feats.isdisjoint(_MOODS) or "VerbForm=Vnoun" in feats)


def is_past_participle(word: Word) -> bool:
    """Treebanks mark it by its form, by a past tense without a mood, or by both."""
    feats = word.feats
    if "VerbForm=Part" in feats:
        return not (is_finite(word) or "Tense=Pres" in feats or "Tense=Fut" in feats)
    return "Tense=Past" in feats and not is_finite(word) and "VerbForm=Vnoun" not in feats


def is_infinitive(word: Word) -> bool:
    return is_verb(word) and not (is_finite(word) or is_past_participle(word))


def dependent(word: Word, *relations: str) -> Word | None:
    return next((child for child in word.children if child.rel in relations), None)


class Clause:
    def __init__(self, sentence: Sentence, predicate: Word) -> None:
        self.sentence = sentence
        self.predicate = predicate
        self.light_verb: Word | None = None
        """The verb that inflects a noun, as in Turkish *kabul etti*."""
        self.auxiliaries: list[Word] = []
        """With the copula."""
        self.subject: Word | None = None
        for child in predicate.children:
            if child.rel in ("aux", "cop"):
                self.auxiliaries.append(child)
            elif child.rel in ("nsubj", "csubj"):
                self.subject = self.subject or child
            elif child.rel == "compound" and self._is_light(child):
                self.light_verb = child
                self.auxiliaries += [each for each in child.children if each.rel in ("aux", "cop")]
        self.verb = self.light_verb or predicate
        self.group = [self.verb, *self.auxiliaries]
        """The words that carry the clause's tense, mood and voice."""
        self.finite = [word for word in self.group if is_finite(word)]

    @property
    def is_fragment(self) -> bool:
        """No verb and no subject. A subject alone makes a clause, as some languages need no copula."""
        return not (self.subject or self.auxiliaries or self.finite or is_verb(self.verb))

    def has_person(self, *persons: str) -> bool:
        """Whether the subject, or the verb's ending where there is none, is of one of the persons."""
        if self.subject is None:
            marked = self.group
        else:
            marked = [self.subject, *(child for child in self.subject.children if child.rel == "conj")]
        return any(not word.feats.isdisjoint(persons) and "Poss=Yes" not in word.feats for word in marked)

    def lexical(self) -> Clause:
        """The clause below any modal verbs, so that *has to go* and *musi iść* are read like *must go*."""
        clause = self
        while clause.verb in self.sentence.cues["modal_verb"]:
            below = [child for child in clause.predicate.children if child.rel == "xcomp"]
            verbal = [each for child in below if not (each := Clause(self.sentence, child)).is_fragment]
            if not verbal:
                break
            clause = verbal[0]
        return clause

    def _is_light(self, word: Word) -> bool:
        if word.deprel == "compound:lvc":  # some treebanks put the noun under the verb instead
            return is_verb(word) or not is_verb(self.predicate)
        return word in self.sentence.cues["light_verb"]


def main_clause(tree: Tree, pack: Pack) -> Clause:
    return Clause(Sentence(tree, pack), tree.root)


def clause_of(sentence: Sentence, word: Word) -> Clause:
    """The clause of which `word` is the predicate or the light verb."""
    if word.rel == "compound" and word.head:
        word = sentence.tree.words[word.head - 1]
    return Clause(sentence, word)
