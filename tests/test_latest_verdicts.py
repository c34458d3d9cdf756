"""One judge has one verdict a pair, their latest; and a load tells what it changed."""

import os
import random
from datetime import UTC, datetime
from itertools import permutations

import duckdb
import pandas as pd
import pytest
from samples import LADDER, counts_frame, rows
from test_format import unpack

import distsim_db
from distsim_db import InputError

HEADER = "word,neighbour,verdict,judge,pos,judged_at\n"
REPLACED, CLEARED = "earlier verdicts replaced", "earlier verdicts cleared"


def at(minute, second="00.000"):
    return f"2026-03-04T10:{minute:02}:{second}Z"


def standing(db):
    return rows(db, "select neighbour, verdict from judgements order by all")


@pytest.fixture
def save(write):
    """Writes a file as if it had been saved on some day."""

    def save_file(name, text, day="2026-06-01"):
        path = write(name, text)
        os.utime(path, (datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp(),) * 2)
        return path

    return save_file


@pytest.mark.parametrize("seed", range(4))
def test_the_latest_verdict_stands_however_the_files_are_loaded(db, save, seed):
    draw = random.Random(seed)
    files, expected = [HEADER] * 4, {}
    for minute in range(60):
        neighbour, judge = draw.choice("bcde"), draw.choice("AaB")
        pos, verdict = draw.choice(["", "NOUN", "VERB"]), draw.choice(["", "synonym", "wrong"])
        files[draw.randrange(4)] += f"a,{neighbour},{verdict},{judge},{pos},{at(minute)}\n"
        for replaced in ("", pos) if pos else ("", "NOUN", "VERB"):
            expected.pop((neighbour, judge.upper(), replaced), None)
        if verdict:
            expected[neighbour, judge.upper(), pos] = verdict
    paths = [save(f"{number}.csv", text) for number, text in enumerate(files)]
    for load in [paths] if seed % 2 else paths:
        db.load(load, name="all" if seed > 1 else None)
    found = rows(db, "select neighbour, judge, coalesce(pos, ''), verdict from judgements")
    assert sorted(found) == sorted((*key, verdict) for key, verdict in expected.items())


@pytest.mark.parametrize("days", [("01", "02"), ("01", "01")], ids=["downloaded", "copied"])
def test_a_later_download_without_times_wins_in_any_order(db, save, days):
    paths = [
        save("judgements-A.csv", "a,b,s,A\na,c,s,A\na,d,s,A\n", f"2026-06-{days[0]}"),
        save("judgements-A (1).csv", "a,b,w,A\na,c,,A\na,d,s,A\n", f"2026-06-{days[1]}"),
    ]
    for first, second in permutations(paths):
        for loads in ([first, second], [[first, second]]):
            for load in loads:
                db.load(load)
            assert standing(db) == [("b", "wrong"), ("d", "synonym")]
            for path in paths:
                db.drop(path.name)


@pytest.mark.parametrize(
    "saves",
    [
        [("judgements.csv", 1), ("judgements.csv", 2), ("judgements.csv", 3)],
        [("judgements.csv", 1), ("judgements.csv", 2), ("judgements.csv", 1)],
        [("judgements-x.csv", 1), ("judgements-y.csv", 2), ("judgements-z.csv", 3)],
    ],
    ids=["edited", "put back", "downloaded"],
)
def test_a_verdict_can_be_changed_back(db, save, saves):
    for (name, day), verdict, times in zip(saves, "sws", (0, 1, 1), strict=True):
        path = save(name, f"a,b,{verdict},A\n", f"2026-06-0{day}")
        assert db.load(path)[0].remarks[REPLACED] == times
    assert standing(db) == [("b", "synonym")]
    assert not db.load(path)[0].is_new


def test_a_dataframe_can_change_a_verdict_back(db):
    for verdict in ("synonym", "wrong", "synonym"):
        db.load(pd.DataFrame([{"word": "a", "neighbour": "b", "verdict": verdict, "judge": "A"}]))
        assert standing(db) == [("b", verdict)]


def test_a_load_counts_what_it_changed(db, save):
    def lines(verdicts, minute):
        pairs = zip("bcde", verdicts, strict=True)
        return HEADER + "".join(f"a,{n},{v.strip()},A,,{at(minute)}\n" for n, v in pairs)

    db.load(save("first.csv", lines("ssss", 1)))
    (second,) = db.load(save("second.csv", lines("sww ", 3)))
    assert (second.remarks[REPLACED], second.remarks[CLEARED]) == (2, 1)
    (stale,) = db.load(save("stale.csv", lines("sswr", 2)))
    assert stale.remarks == {"verdicts passed over for later ones": 2}
    last, third = db.load(save("last.csv", lines("aww ", 5)), save("third.csv", lines("rww ", 4)))
    assert (last.remarks[REPLACED], third.remarks[REPLACED]) == (1, 0)
    db.drop("last.csv")
    assert standing(db) == [("b", "related"), ("c", "wrong"), ("d", "wrong")]


def test_a_file_may_do_nothing_but_clear(db, save):
    with pytest.raises(InputError, match="nothing to load"):
        db.load(save("blank.csv", f"{HEADER}a,b,,A,,\n"))
    db.load(save("cleared.csv", f"{HEADER}a,b,,A,,{at(2)}\n"))
    db.load(save("given.csv", f"{HEADER}a,b,s,A,,{at(1)}\n"))
    db.load(save("typed.csv", f"{HEADER}a,c,s,A,,\n"))
    assert standing(db) == [("c", "synonym")]
    assert db.load(save("typed.csv", f"{HEADER}a,c,,A,,\n"))[0].remarks[CLEARED] == 1
    assert standing(db) == []


@pytest.mark.parametrize("times", [("", ""), (at(1), at(2)), ("", at(2)), (at(1), "")])
def test_halves_judged_on_two_computers_add_up(db, save, times):
    db.load(save("judgements-A.csv", f"{HEADER}a,b,s,A,,{times[0]}\na,c,,A,,\n"))
    db.load(save("judgements-A (1).csv", f"{HEADER}a,b,,A,,\na,c,w,A,,{times[1]}\n"))
    assert standing(db) == [("b", "synonym"), ("c", "wrong")]


def test_a_typed_verdict_dates_from_its_file(db, save):
    db.load(save("page.csv", f"{HEADER}a,b,s,A,NOUN,{at(1)}\na,c,s,A,NOUN,{at(1)}\n"))
    db.load(save("before.tsv", "a\tb\twrong\ta\n", "2026-03-03"))
    db.load(save("after.tsv", "a\tc\twrong\ta\n", "2026-03-05"))
    assert standing(db) == [("b", "synonym"), ("c", "wrong")]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2026-03-04T17:05:09.250Z", "2026-03-04 17:05:09"),
        ("2026-03-04T19:05:09+02:00", "2026-03-04 17:05:09"),
        ("2026-03-04 17:05:09", "2026-03-04 17:05:09"),
        ("2026/3/4 17:05", "2026-03-04 17:05:59"),
        ("04.03.2026 17:05", "2026-03-04 17:05:59"),
        ("24/03/2026 17:05:09", "2026-03-24 17:05:09"),
        ("3/24/26, 5:05\u202fPM", "2026-03-24 17:05:59"),
        ("3/3/2026 5:05:09 pm", "2026-03-03 17:05:09"),
        ("3/9/2026", "2026-03-09 23:59:59"),  # September had not come
        ("46085,75", "2026-03-04 18:00:00"),
    ],
)
def test_a_time_is_read_as_spreadsheets_write_it(db, save, written, meant):
    db.load(save("a.csv", f"word;neighbour;verdict;judged_at\na;b;s;{written}\n"))
    assert rows(db, "select left(judged_at::varchar, 19) from judgements") == [(meant,)]


def test_an_unclear_time_is_refused_unless_the_file_settles_it(db, save):
    for time, cause in (("4/3/2026 9:00", "may have its day or its month"), ("05:09.2", "cannot")):
        with pytest.raises(InputError, match=f"line 2: the time '{time}' {cause}.*delete their"):
            db.load(save("a.csv", f"{HEADER}a,b,s,A,,{time}\n"))
    db.load(save("a.csv", f"{HEADER}a,b,s,A,,4/3/2026 9:00\na,c,s,A,,14/3/2026 9:00\n"))
    assert rows(db, "select distinct month(judged_at) from judgements") == [(3,)]


@pytest.mark.parametrize("time", [at(1, "30.500"), "04.03.2026 10:01"])
def test_a_correction_in_a_spreadsheet_follows_its_original(db, save, time):
    db.load(save("edited.csv", f"{HEADER}a,b,w,A,,{time}\n", "2026-06-02"))
    db.load(save("page.csv", f"{HEADER}a,b,s,A,,{at(1, '30.500')}\n"))
    assert standing(db) == [("b", "wrong")]


def test_judges_without_a_name(db, save):
    db.load(save("one.tsv", "a\tb\tsynonym\n"), save("two.tsv", "a\tb\twrong\n"))
    db.load(save("copy.tsv", "a\tb\tsynonym\n", "2026-06-02"))
    db.load(save("added.csv", f"{HEADER}a,b,s,A,,\na,c,s,,,\n"))
    assert rows(db, "select judge, count(*) from judgements group by all order by all") == [
        ("A", 2),
        ("one.tsv", 1),
        ("two.tsv", 1),
    ]


def test_a_judge_has_one_vote_across_word_classes(db, save):
    db.load(counts_frame(LADDER))
    lines = f"a,b,s,A,NOUN,{at(1)}\na,b,s,A,VERB,{at(2)}\na,b,w,B,,{at(3)}\n"
    db.load(save("a.csv", HEADER + lines))
    model = db.build("m", preset="plain", weighting="raw")
    assert db.evaluate(model, by="group")["p_at_1"].tolist() == [0]
    assert db.evaluate(model, by="judge")["pairs"].tolist() == [1]


def test_judged_words_that_the_corpus_lacks_are_named(distsim, write):
    verdicts = write("judgements.csv", "7,spy,s,A\nspy,agent,s,A\nspy,ghost,,A\n")
    assert "lacks" not in distsim("load", "alone.duckdb", verdicts).stderr
    distsim("load", "a.duckdb", write("a.txt", "the spy and the agent 007\n"))
    assert "lacks 1 of the judged words: '7'." in distsim("load", "a.duckdb", verdicts).stderr


def test_an_older_databases_verdicts_date_from_their_loads(tmp_path, save):
    path = unpack(2, tmp_path)
    with duckdb.connect(path) as plain:
        for part, judge, verdict in ((91, "A", "wrong"), (92, "a", "synonym")):
            plain.execute(f"""
                insert into _distsim.parts values
                    ({part}, '{part}', 'judgements', map(), 1, 1, [], null, '2026-05-{part - 90}');
                insert into _distsim.judgement_entries (part_id, word, neighbour, verdict, judge)
                    values ({part}, 'a', 'b', '{verdict}', '{judge}')""")
    with distsim_db.open(path) as db:
        assert standing(db) == [("b", "synonym")]
        db.load(save("judgements.csv", "a,b,related,A\n"))
        assert standing(db) == [("b", "related")]
