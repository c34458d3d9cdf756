"""Verdicts: loading them, the precision and agreement that they give, and the accepted pairs."""

import pytest
from samples import LADDER, counts_frame, rows

from distsim_db import EmptyModelError, InputError, NotFoundError


def verdicts(db):
    return rows(db, "select word, neighbour, verdict, judge from judgements order by all")


@pytest.fixture
def ladder(db):
    db.load(counts_frame(LADDER))
    return db.build("m", preset="plain", weighting="raw")


@pytest.mark.parametrize(
    "text",
    [
        "cat\tdog\trelated\tAna\n-se\tsi\tsynonym\tAna\n",
        "Cat,dog,RELATED,Ana\n'-se,si,s,Ana\ncat,dog,related,Ana\n",
        "Sheet 1;;;\nVerdict;Judge;Neighbor;Word\nrelated;Ana;dog;cat\nsynonym;Ana;si;-se\n;Ana;rat;cat\n",
        "word,rank,neighbour,score,verdict,judge\ncat,1,dog,0.5,related,Ana\n'-se,1,si,0.4,synonym,Ana\n",
    ],
)
def test_layouts_give_the_same_verdicts(db, write, text):
    db.load(write("judgements.csv", text))
    assert verdicts(db) == [("-se", "si", "synonym", "Ana"), ("cat", "dog", "related", "Ana")]


@pytest.mark.parametrize(
    ("line", "message"),
    [("a,c,maybe", "the verdict 'maybe' is none of"), ("a,b,wrong", "an earlier line has another")],
)
def test_bad_verdicts_are_named(db, write, line, message):
    with pytest.raises(InputError, match=f"line 2: {message}"):
        db.load(write("a.csv", f"a,b,synonym\n{line}\n"), format="judgements")


def test_a_file_saved_again_replaces_that_judges_verdicts(db, write):
    db.load(write("mine.tsv", "a\tb\twrong\na\tc\twrong\n"))
    db.load(write("mine.tsv", "a\tb\tsynonym\n"))
    assert verdicts(db) == [("a", "b", "synonym", "mine.tsv"), ("a", "c", "wrong", "mine.tsv")]


def test_judged_precision_by_hand(db, ladder, write):
    with pytest.raises(NotFoundError, match="has been judged"):
        db.evaluate(ladder, by="group")
    text = """word,neighbour,verdict,judge,group
a,b,synonym,x,first
a,c,synonym,x,first
a,c,wrong,y,first
a,d,synonym,y,first
e,c,synonym,x,first
b,a,antonym,x,
"""
    db.load(write("a.csv", text))
    first, other = db.evaluate(ladder, by="group").to_dict("records")
    # a's list is b, c, d, e: two synonyms, a tie and one unjudged. e's is d, c, b, a.
    assert first == pytest.approx(
        {"model": "m", "word_group": "first", "words": 2, "p_at_1": 1 / 2, "unjudged_at_1": 1 / 2}
        | {"without_list": 0}
        | {f"p_at_{k}": (2 + 1) / 2 / k for k in (5, 10, 20)}
        | {f"unjudged_at_{k}": (1 + 3) / 2 / k for k in (5, 10, 20)}
    )
    assert (other["word_group"], other["words"], other["p_at_5"]) == ("other", 1, 0)


def test_the_papers_verbs_fall_into_its_groups(db, write):
    db.load(counts_frame({(verb, "p"): 1 for verb in ("dizer", "amar", "falar")}))
    db.load(write("a.tsv", "dizer\tfalar\tsynonym\namar\tdizer\twrong\n"))
    found = db.evaluate(db.build("m", preset="plain", weighting="raw"), by="group")
    assert found[["word_group", "p_at_5"]].to_numpy().tolist() == [
        ["declarative", 0.2],
        ["psychological", 0],
    ]


def test_agreement_by_hand(db, ladder, write):
    for judge, given in (("x", "ssssswwwrr"), ("y", "ssswwwwrrs")):
        db.load(
            write(
                f"judgements-{judge}.csv",
                "".join(f"a,n{n},{v},{judge}\n" for n, v in enumerate(given)),
            )
        )
    by_chance, on_synonymy = (5 * 4 + 3 * 4 + 2 * 2) / 100, (5 * 4 + 5 * 6) / 100
    assert db.evaluate(ladder, by="judge").iloc[0].to_dict() == pytest.approx(
        {
            "judge": "x",
            "other_judge": "y",
            "pairs": 10,
            "agreement": 0.6,
            "kappa": (0.6 - by_chance) / (1 - by_chance),
            "synonym_agreement": 0.7,
            "synonym_kappa": (0.7 - on_synonymy) / (1 - on_synonymy),
        }
    )


def test_only_accepted_pairs_are_exported_at_any_rank(db, write, tmp_path):
    db.load(counts_frame({(f"w{n:02}", "p"): 1 for n in range(30)}))
    model = db.build("m", preset="plain", weighting="raw")
    with pytest.raises(EmptyModelError, match="judged a synonym"):
        model.export(tmp_path / "out.txt", accepted=True)
    db.load(
        write("judgements.csv", "w00,w25,s,x\nw00,w01,a,x\nw00,w02,s,x\nw00,w02,w,y\nw03,w04,s,y\n")
    )
    model.export(tmp_path / "out.txt", accepted=True)
    assert (tmp_path / "out.txt").read_text().splitlines() == [
        "w00 => w00, w25",
        "w03 => w03, w04",
        "w04 => w04, w03",
        "w25 => w25, w00",
    ]


def test_verdicts_on_another_word_class_do_not_apply(db, write):
    db.load(write("triples.tsv", "adj\tcap\tred\nadj\ttop\tred\n"))
    db.load(
        write(
            "a.csv",
            "word,neighbour,verdict,pos\ncap,top,synonym,verb\ncap,top,wrong,noun\ntop,cap,s,\n",
        )
    )
    found = db.evaluate(db.build("m", preset="plain", weighting="raw", pos="NOUN"), by="group")
    assert found[["words", "p_at_1"]].to_numpy().tolist() == [[2, 0.5]]


def test_accepted_pairs_outside_the_lists_are_exported(db, write, tmp_path):
    db.load(counts_frame(LADDER))
    model = db.build("m", preset="plain", weighting="raw", top=2)
    db.load(write("judgements.csv", "a,z,s\na,e,s\na,d,s\na,c,s\na,b,s\nnew,a,s\n"))

    def exported(name, **options):
        paths = model.export(tmp_path / name, accepted=True, filtered=False, **options)
        return paths[0].read_text()

    back = [*"bcde", "new", "z"]
    rules = "".join(f"{word} => {word}, a\n" for word in back)
    assert exported("all.txt") == f"a => a, b, c, d, e, new, z\n{rules}"
    entries = "".join(f"{word}|1\n-|a\n" for word in back)
    assert exported("all.dat") == f"UTF-8\na|1\n-|b|c|d|e|new|z\n{entries}"
    assert exported("all.csv").endswith("a,,z,\nnew,,a,\n")
    assert exported("first.txt", top=1) == "a => a, b\n"
    assert exported("scored.txt", min_score=0.001) == "a => a, b, c\nb => b, a\n"
