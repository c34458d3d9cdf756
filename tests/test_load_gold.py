"""Wordnets and scored pairs."""

import pytest
from samples import rows

from distsim_db import InputError

WORDNET = """# Test\tpor\tnowhere\tCC0
00001740-n\tlemma\tEnte
00001740-n\tlemma\tser_vivo
00001740-n\tpor:def\t0\taquilo que existe
00001740-v\tlemma\trespirar
00002098-a\tpor:lemma\tincapaz
00002098-s\tpor:lemma\tinapto
"""


def test_lemmas_that_share_a_synset_are_synonyms(db, write):
    (source,) = db.load(write("wn-data.tab", WORDNET))
    assert "1 definitions and other lines left out" in str(source)
    assert rows(db, "select word, pos, related, kind from gold order by all") == [
        ("ente", "NOUN", "ser vivo", "synonym"),
        ("inapto", "ADJ", "incapaz", "synonym"),
        ("incapaz", "ADJ", "inapto", "synonym"),
        ("ser vivo", "NOUN", "ente", "synonym"),
    ]


def test_a_bad_wordnet_line_is_named(db, write):
    with pytest.raises(InputError, match=r"line 8: a line of the form 00001740-n"):
        db.load(write("wn.tab", WORDNET + "capaz\n"), format="wordnet")


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("gato\ttigre\t7.35\n#\tcardinal\t-2\n", None),
        ("Gato;tigre;7,35\n#;cardinal;-2,0\n", None),
        ('gato,tigre,"7,35"\n#,cardinal,-2\n', None),
        ("# a comment\n#\tanother\tone\ngato\ttigre\t7.35\n#\tcardinal\t-2\n", None),
        ("Word 1,Word 2,Human (mean)\ngato,tigre,7.35\n#,cardinal,-2\n", None),
        ("Pairs\n\nSimLex999\tword2\tPOS\tword1\n7.35\ttigre\tN\tgato\n-2\tcardinal\tN\t#\n", None),
        ("word\tword\tscore\ngato\ttigre\t7.35\n#\tcardinal\t-2\n", None),
        ("# S = sibling\nS\tgato\ttigre\t7.35\nt\t#\tcardinal\t-2\n", "label,word,word,score"),
        ("nota;a;b\n7,35;gato;tigre\n-2;#;cardinal\n", "score,word1,word2"),
    ],
)
def test_layouts_give_the_same_pairs(db, write, text, columns):
    db.load(write("a.txt", text), format="word-pairs", columns=columns)
    assert rows(db, "select word, other, score from word_pairs order by all") == [
        ("#", "cardinal", -2),
        ("gato", "tigre", 7.35),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "#Word 1\tWord 2\tHuman (mean)\n" + "#\n" * 9 + "S\ta\tb\t1\n",
            "line 11: 4 columns.*--columns",
        ),
        ("a\tb\t1\n" * 4 + "a\tc\thigh\n", "line 5: the score 'high' is not a number"),
        ("a\tb\t1\n" * 4 + "a\tc\tnan\n", "line 5: the score 'nan' is not a number"),
        ("a\tb\t1\n" * 4 + "a\tc\n", "line 5: the score is missing"),
    ],
)
def test_bad_pairs_are_named(db, write, text, message):
    with pytest.raises(InputError, match=message):
        db.load(write("a.txt", text), format="word-pairs")
