import gzip

import pytest

from chronolens.errors import UserError
from chronolens.linguistics.trees import read_conllu

ITALIAN = """# sent_id = s1
1	Parlo	parlare	VERB	_	Mood=Ind|PronType=Int,Rel	0	root	_	_
2-3	del	_	_	_	_	_	_	_	_
2	di	di	ADP	_	_	4	case	_	_
3	il	il	DET	_	_	4	det	_	_
3.1	vuoto	_	_	_	_	_	_	4:amod	_
4	ponte	_	NOUN	_	_	1	obl:arg	_	SpaceAfter=No
5	.	.	PUNCT	_	_	1	punct	_	_

"""


def word(number, head):
    return f"{number}\tx\tx\tX\t_\t_\t{head}\tdep\t_\t_\n"


def test_a_tree_has_its_syntactic_words():
    (tree,) = read_conllu(ITALIAN)
    assert (tree.sent_id, tree.text, tree.conllu) == ("s1", "Parlo del ponte.", ITALIAN)
    assert [word.lemma for word in tree.words] == ["parlare", "di", "il", "ponte", "."]
    assert [word.depth for word in tree.spoken] == [0, 2, 2, 1]
    assert [(child.rel, child.deprel) for child in tree.root.children] == [("obl", "obl:arg"), ("punct",) * 2]
    assert tree.root.feats == {"Mood=Ind", "PronType=Int", "PronType=Rel"}


def test_line_ends_marks_and_stray_blocks_do_not_matter():
    messy = "\ufeff# newdoc\n\n\n" + ITALIAN + " \n" + ITALIAN.strip()
    assert [tree.conllu for tree in read_conllu(messy.replace("\n", "\r\n"))] == [ITALIAN] * 2
    assert list(read_conllu("")) == []


def test_the_given_text_is_kept():
    (tree,) = read_conllu("# text_en = other\n# text = a = b\u2028c\n" + word(1, 0))
    assert (tree.text, tree.sent_id) == ("a = b\u2028c", None)


@pytest.mark.parametrize(
    ("block", "line", "fault"),
    [
        ("1 x x X _ _ 0 root _ _\n", 1, "10 tab-separated columns, not 1"),
        (word(1, 0) + word(1, 0), 2, "expected word 2"),
        (word(1, "_"), 1, "Parse the text first"),
        (word(1, 0) + word(2, 3), 2, "HEAD 3 is no word"),
        (word(1, 0) + word(2, -1), 2, "HEAD -1 is no word"),
        (word(1, 0) + word(2, 0), 2, "second root"),
        ("# text = x\n" + word(1, 2) + word(2, 1), 2, "no root"),
        (word("1-2", "_"), 1, "no root"),
        (word(1, 0) + word(2, 3) + word(3, 2), 2, "cycle"),
        (word(1, 0) + word(2, 2), 2, "cycle"),
    ],
)
def test_a_fault_names_its_line(block, line, fault):
    with pytest.raises(UserError, match=rf"^f\.conllu, line {9 + line}: .*{fault}"):
        list(read_conllu(ITALIAN + block, "f.conllu"))


def test_a_long_chain_is_read():
    (tree,) = read_conllu("".join(word(index + 1, index) for index in range(5000)))
    assert tree.words[-1].depth == 4999


@pytest.mark.parametrize("lang", ["de", "it", "tr"])
def test_rebuilt_text_is_the_treebanks_own(shared, lang):
    text = gzip.decompress((shared / "data" / "ud" / f"{lang}_pud-ud-test.conllu.gz").read_bytes()).decode()
    trees = list(read_conllu(text))
    assert "".join(tree.conllu for tree in trees) == text
    assert [tree.text for tree in read_conllu(text.replace("# text =", "# was ="))] == [t.text for t in trees]
