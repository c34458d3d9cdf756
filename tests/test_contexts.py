"""The context definitions, with Tables 1-3 of Gasperin et al."""

from string import ascii_lowercase

import pandas as pd
import pytest
from samples import attributes, cells, conllu, rows

from distsim_db.storage.resources import sql_text

TABLE_1 = conllu(
    "possible/possible/ADJ/2/amod causes/cause/NOUN/0/root",
    "the/the/DET/2/det cause/cause/NOUN/0/root of/of/ADP/5/case neonatal/neonatal/ADJ/5/amod "
    "jaundice/jaundice/NOUN/2/nmod",
    "no/no/DET/2/det cause/cause/NOUN/5/nsubj:pass could/could/AUX/5/aux be/be/AUX/5/aux:pass "
    "determined/determine/VERB/0/root",
    "death/death/NOUN/2/compound cause/cause/NOUN/0/root",
)
TABLE_3 = conllu(
    "autorização/autorização/NOUN/0/root a/a/ADP/4/case a/o/DET/4/det empresa/empresa/NOUN/1/nmod",
    "nomeação/nomeação/NOUN/0/root de/de/ADP/4/case o/o/DET/4/det presidente/presidente/NOUN/1/nmod",
    "nomeou/nomear/VERB/0/root o/o/DET/3/det presidente/presidente/NOUN/1/obj",
    "discutiu/discutir/VERB/0/root sobre/sobre/ADP/4/case a/o/DET/4/det "
    "nomeação/nomeação/NOUN/1/obl",
)
# Two words with a context in common, without which there would be no model to look at.
PAIR = conllu(
    "red/red/ADJ/2/amod hat/hat/NOUN/0/root",
    "red/red/ADJ/2/amod cap/cap/NOUN/0/root",
)
LEXICON = "come\tcomer\tV\ncomeu\tcomer\tV\nbebe\tbeber\tV\ncasa\tcasar\tV\ncasa\tcasa\tN\n"
TEXT = (
    "ele não come o pão\nele não comeu o pão\nele não bebe o chá\nele não casa o pão\nbebe\no chá\n"
)


def build(db, contexts, **options):
    db.build("m", contexts=contexts, preset="plain", weighting="raw", **options)


def test_table_1_dependencies(db, write):
    db.load(write("a.conllu", TABLE_1))
    assert set(rows(db, "select relation, head, dependent from triples")) == {
        ("adj", "cause", "possible"),
        ("nnprep", "cause", "jaundice"),
        ("dobj", "determine", "cause"),
        ("nn", "cause", "death"),
        ("adj", "jaundice", "neonatal"),
    }


def test_table_2_attributes_of_cause(db, write):
    db.load(write("a.conllu", TABLE_1 + PAIR))
    build(db, "grefenstette")
    assert attributes(db, "m", "cause") == {"possible", "jaundice", "dobj determine", "death"}
    assert attributes(db, "m", "jaundice") == {"neonatal"}


@pytest.mark.parametrize(
    ("contexts", "expected"),
    [
        (
            "syntax",
            "autorização ↑a empresa, empresa ↓a autorização, nomeação ↑de presidente, "
            "presidente ↓de nomeação, nomear ↑dobj presidente, presidente ↓dobj nomear, "
            "discutir ↑sobre nomeação, nomeação ↓sobre discutir",
        ),
        (
            "syntax_no_prep",
            "autorização ↑nnprep empresa, empresa ↓nnprep autorização, "
            "nomeação ↑nnprep presidente, presidente ↓nnprep nomeação, nomear ↑dobj presidente, "
            "presidente ↓dobj nomear, discutir ↑iobj nomeação, nomeação ↓iobj discutir",
        ),
        (
            "syntax_up",
            "autorização ↑a empresa, nomeação ↑de presidente, nomear ↑dobj presidente, "
            "presidente ↓dobj nomear, discutir ↑sobre nomeação, nomeação ↓sobre discutir",
        ),
        (
            "syntax_no_prep_up",
            "autorização ↑nnprep empresa, nomeação ↑nnprep presidente, nomear ↑dobj presidente, "
            "presidente ↓dobj nomear, discutir ↑iobj nomeação, nomeação ↓iobj discutir",
        ),
    ],
)
def test_table_3_and_its_variants(db, write, contexts, expected):
    db.load(write("a.conllu", TABLE_3 + PAIR))
    build(db, contexts)
    found = {" ".join(pair) for pair in cells(db, "m") if pair[0] not in ("red", "hat", "cap")}
    assert found == set(expected.split(", "))


def test_other_relations_are_kept_but_are_no_contexts(db, write):
    db.load(write("a.conllu", PAIR + conllu("hat/hat/NOUN/0/root cap/cap/NOUN/1/conj")))
    assert rows(db, "select head, dependent from triples where relation = 'conj'") == [
        ("hat", "cap")
    ]
    build(db, "syntax")
    assert attributes(db, "m", "hat") == {"↑adj red"}


def test_noun_means_common_nouns(db, write):
    db.load(write("a.conllu", PAIR + conllu("red/red/ADJ/2/amod Rome/Rome/PROPN/0/root")))
    assert db.build("m", preset="plain", weighting="raw", pos="noun").words == ["cap", "hat"]
    assert db.build("m", preset="plain", weighting="raw", pos="NOUN,PROPN").words == [
        "cap",
        "hat",
        "rome",
    ]


@pytest.mark.parametrize("side", ["", "_left", "_right"])
def test_trigrams_merge_unambiguous_forms_and_stay_inside_a_line(db, write, side):
    db.load(write("a.txt", TEXT + "bebe o pão\n"), write("lexicon.tsv", LEXICON))
    build(db, f"trigram{side}", pos="VERB")
    left = {("comer", "ele não X"): 2, ("beber", "ele não X"): 1}
    right = {("comer", "X o pão"): 2, ("beber", "X o chá"): 1, ("beber", "X o pão"): 1}
    assert cells(db, "m") == {"": left | right, "_left": left, "_right": right}[side]


def test_a_loaded_lexicon_adds_to_a_treebanks(db, write):
    db.load(write("a.conllu", PAIR))
    assert rows(db, "select lemma, pos, frequency from lexicon where form = 'red'") == [
        ("red", "ADJ", 2)
    ]
    db.load(write("lexicon.tsv", "red\tread\tV\n"))
    readings = rows(db, "select lemma, pos from lexicon where form = 'red' order by all")
    assert readings == [("read", "VERB"), ("red", "ADJ")]


def test_window(db, write):
    db.load(write("a.txt", "a b c d\ne b\n"))
    build(db, "window")
    assert attributes(db, "m", "b") == {"L1 a", "L1 e", "R1 c", "R2 d"}
    assert attributes(db, "m", "d") == {"L1 c", "L2 b"}
    assert attributes(db, "m", "e") == {"R1 b"}


def test_window_with_a_word_class_uses_lemmas(db, write):
    db.load(write("a.txt", TEXT), write("lexicon.tsv", LEXICON))
    build(db, "window", pos="VERB")
    assert db.model("m").words == ["beber", "comer"]
    assert cells(db, "m")["comer", "L1 não"] == 2


def test_window_from_trigrams_alone(db, write):
    db.load(write("3grams.tsv", "a b c\t5\nb c d\t5\ne b f\t1\n"))
    build(db, "window")
    found = {a: n for (word, a), n in cells(db, "m").items() if word == "c"}
    assert found == {"L1 b": 5, "L2 a": 5, "R1 d": 5}


def test_trigrams_are_not_counted_again_from_longer_ngrams(db, write):
    db.load(write("lexicon.tsv", LEXICON), write("4gm.tsv", "come o pão já\t2\nbebe o pão já\t1\n"))
    build(db, "trigram", pos="VERB")
    assert cells(db, "m") == {("comer", "X o pão"): 2, ("beber", "X o pão"): 1}
    db.load(write("3gm.tsv", "come o pão\t3\nbebe o pão\t1\n"))
    build(db, "trigram", pos="VERB")
    assert cells(db, "m") == {("comer", "X o pão"): 3, ("beber", "X o pão"): 1}


def test_default_contexts_follow_the_data(db, write):
    files = [
        ("counts", write("counts.tsv", "a\tp\t1\nb\tp\t1\n")),
        ("window", write("a.txt", TEXT)),
        ("syntax", write("a.conllu", PAIR)),
    ]
    for contexts, file in files:
        db.load(file)
        assert (
            db.build("m", preset="plain", weighting="raw", source=file.name).settings["contexts"]
            == contexts
        )
    assert db.build("m", preset="plain", weighting="raw").settings["contexts"] == "mixed"
    db.load(write("lexicon.tsv", LEXICON))
    model = db.build("m", preset="plain", weighting="raw", source="a.txt", pos="VERB")
    assert model.settings["contexts"] == "trigram"


def test_windows_summed_as_numbers_are_those_that_the_view_spells(db, write):
    db.load(write("a.txt", "a b c a b d\nb a a\n"), write("b.txt", "c a b\nd d c b a\n"))
    db.build("m", preset="plain", weighting="raw")
    db.extend("contexts", sql_text("contexts/window"), name="own")
    db.build("own", preset="plain", weighting="raw", contexts="own")
    for relation in ("cells", "contributions"):
        ours, own = (rows(db, f"from {name}.{relation} order by all") for name in ("m", "own"))
        assert ours == own != []


def test_lemmas_that_duckdb_hashes_alike_are_two_readings(db):
    # Some of these share a hash(). In its order, each is put with the next.
    lemmas = [f"aaaaaaa{a}bbbbbbb{b}cc" for a in ascii_lowercase for b in ascii_lowercase]
    ordered = rows(db, "select unnest(?) as lemma order by hash(lemma)", [lemmas])
    readings = [
        (f"f{n + step}", lemma, "NOUN") for n, (lemma,) in enumerate(ordered) for step in (0, 1)
    ]
    db.load(pd.DataFrame(readings, columns=["form", "lemma", "pos"]))
    assert rows(db, "select form from unambiguous_forms order by form") == [("f0",), ("f676",)]
