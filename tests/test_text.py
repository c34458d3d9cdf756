"""From raw text to tokens: wrapped lines, markup and tags, and letter case."""

import random
import textwrap

import pandas as pd
import pytest
from samples import rows

from distsim_db import InputError
from distsim_db.files import textfiles
from distsim_db.loading.wrapping import unwrapped

SENTENCES = "select string_agg(form, ' ' order by position) from tokens group by source, sentence order by source, sentence"


def sentences(db):
    return [text for (text,) in rows(db, SENTENCES)]


def prose(seed, paragraphs=12):
    draw = random.Random(seed)
    words = [
        "a",
        "the",
        "old",
        "river",
        "Lisbon",
        "ran",
        "slowly",
        "past,",
        "understanding",
        "of",
        "it",
    ]

    def sentence():
        return " ".join(["Then", *draw.choices(words, k=draw.randint(2, 25)), "ended."])

    return [" ".join(sentence() for _ in range(draw.randint(1, 6))) for _ in range(paragraphs)]


def lines_of(text):
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


@pytest.mark.parametrize("width", [40, 72, 120])
@pytest.mark.parametrize(("between", "indent"), [("\n\n", ""), ("\n", "   ")])
def test_wrapped_text_is_unwrapped(width, between, indent):
    for seed in range(10):
        wrapped = between.join(
            textwrap.fill(own, width, initial_indent=indent) for own in prose(seed)
        )
        assert lines_of(unwrapped(wrapped, None)) == prose(seed)
        assert lines_of(unwrapped(wrapped.lower(), None)) == [own.lower() for own in prose(seed)]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(prose(1)),
        " ".join(prose(2)).replace(". ", ".\n"),
        " ".join(prose(3)).replace(". ", " .\n").lower(),
        "the cat eats fish\nthe dog eats meat\nthe cow eats grass",
        "Prices rise again in May\nWill the river flood us?\nMayor opens a new bridge\nRain is due at the weekend",
    ],
    ids=["paragraphs", "sentences", "tokenised", "bare", "headlines"],
)
def test_other_lines_stay_apart(text):
    assert unwrapped(text, None) == text


def test_a_load_unwraps_across_chunks_and_in_cells(db, write, monkeypatch):
    monkeypatch.setattr(textfiles, "CHUNK_CHARACTERS", 700)
    wrapped = "\n\n".join(textwrap.fill(own, 50) for own in prose(0))
    db.load(
        write("a.txt", wrapped), write("b.txt", "\n".join(prose(0))), [wrapped], language="none"
    )
    found = sentences(db)
    assert found == found[:12] * 3


@pytest.mark.parametrize(
    ("text", "lines", "expected"),
    [
        ("A grey horse\npulled carts.\n", None, ["A grey horse pulled carts ."]),
        ("A grey horse\npulled carts.\n", "apart", ["A grey horse", "pulled carts ."]),
        ("a b\nc un\xad\ndo\n\ne", "wrapped", ["a b c undo", "e"]),
        ("7\tIt rains.\n8\t9 men left.\n", None, ["It rains .", "9 men left ."]),
    ],
)
def test_lines(db, write, text, lines, expected):
    db.load(write("a.txt", text), lines=lines, language="none")
    assert sentences(db) == expected


def test_tokens(db):
    expected = {
        "The U.K. can't, e.g. today.": "The U.K. ca n't , e.g. today .",
        "Dr. O'Neill’s 2,500.75 at 9:30pm.": "Dr. O'Neill ’s 2,500.75 at 9:30pm .",
        "we'd've 'tis dogs' John 's": "we 'd 've ' tis dogs ' John 's",
        "L'eau qu’il n'a, aujourd'hui 'sécurité'": "L' eau qu’ il n' a , aujourd'hui ' sécurité '",
        "trata-se do n.º 3, Sr.ª": "trata - se do n.º 3 , Sr.ª",
        "see https://a.org/b?c=1. or me@a.org!": "see https://a.org/b?c=1 . or me@a.org !",
        "Re\xadgie\xadrung می\u200cخواهم a\u200bb": "Regierung می\u200cخواهم a b",
        "end.Next A.Smith": "end . Next A . Smith",
    }
    db.load(pd.Series(list(expected)), language="none")
    assert sentences(db) == list(expected.values())


@pytest.mark.parametrize(
    ("language", "words"), [("tr", {"ırmak", "iz"}), ("none", {"irmak", "ırmak", "iz"})]
)
def test_case_follows_unicode_and_the_language(db, language, words):
    db.load(["IRMAK ırmak İz iz ΛΟΓΟΣ λογος l’ l'"], language=language)
    assert {word for (word,) in rows(db, "select word from tokens")} == {*words, "λογος", "l'"}


PAGE = """<!DOCTYPE html><html><head><title>A &amp; B</title><style>p {}</style></head>
<body><nav>Home</nav><h1>News</h1><p>The <b>c</b>at
ran&nbsp;off<!-- no --><br>Again</p><script>var x</script><ul><li>one<li>two</ul></body></html>"""
VERTICAL = """<corpus>\n<doc id="d1" year="1990" by='A &amp; B'>\n<s>\nCats\tNNS\tcat\n<hi>\nran\tVVD\trun\n</hi>
<g/>\n.\tSENT\t.\n</s>\n<s>\nRex\tNP\t<unknown>\n</s>\n</doc>\n<doc id="d2">\n&lt;\tSYM\t&lt;\n</doc>\n</corpus>\n"""


def test_html_gives_its_text(db, write):
    db.load(write("a.html", PAGE), ["good <i>film</i><br />bad end"], language="none")
    assert sentences(db) == [
        "News",
        "The cat ran off",
        "Again",
        "one",
        "two",
        "good film",
        "bad end",
    ]
    assert rows(db, "select title from documents") == [("A & B",), (None,)]


def test_a_vertical_file_has_documents_and_sentences(db, write):
    db.load(write("a.txt", VERTICAL), language="en")
    assert sentences(db) == ["Cats ran .", "Rex", "<"]
    assert rows(db, 'select name, words, year, "by" from documents') == [
        ("d1", 4, 1990, "A & B"),
        ("d2", 1, None, None),
    ]


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("vertical", "Cats\tNNS\tcat\nran\tVVD\trun\n.\tSENT\t.\nCats\tNNS\tcat\n"),
        (
            "vertical",
            "<s>\nCats\tcat\tNOUN\nran\trun\tVERB\n.\t.\tPUNCT\n</s>\n<s>\nCats\tcat\tNOUN\n</s>\n",
        ),
        (
            "vertical",
            "<s>\nCats\tNN2\tcat-n\nran\tVVD\trun-v\n.\tPUN\t.-x\n\nCats\tNN2\tcat-n\n</s>\n",
        ),
        ("tagged", "Cats_NNS ran_VBD ._.\nCats_N\n"),
        ("tagged", "\tCats/nns ran/vbd ./.\n\nCats/nns-tl\n"),
        ("tagged", "<s> Cats/NOUN/cat ran/VERB/run ./PUNCT/. </s>\nCats/NOUN/cat\n"),
    ],
)
def test_tags_are_never_words(db, write, format, text):
    path = write("a.txt", text)
    with pytest.raises(InputError, match=f"a.txt: .* --format {format}"):
        db.load(path, format="text")
    assert db.load(path, language="en")[0].format == format
    assert rows(
        db, "select sentence, form, lemma, pos from tokens order by sentence, position"
    ) == [
        (1, "Cats", "cat", "NOUN"),
        (1, "ran", "run", "VERB"),
        (1, ".", ".", "PUNCT"),
        (2, "Cats", "cat", "NOUN"),
    ]


def test_markup_and_missing_tags_are_refused(db, write):
    with pytest.raises(InputError, match="--format html"):
        db.load(write("a.txt", PAGE), format="text")
    with pytest.raises(InputError, match="it is XML"):
        db.load(write("a.xml", '<?xml version="1.0"?>\n<a>b</a>'))
    with pytest.raises(InputError, match="line 2: 'bare' has no tag"):
        db.load(write("a.txt", "a_D b_N c_V d_D e_N\nbare f_N\n"))
