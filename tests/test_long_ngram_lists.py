"""Past a file's first chunk, plain rows are coded as they arrive. That must change nothing."""

import random
import re

import pytest
from samples import rows

import distsim_db
from distsim_db import InputError
from distsim_db.files import textfiles
from distsim_db.loading import ngrams, plain_ngrams

DRAW = random.Random(0)
WORDS = ["a", "A", "ΟΔΟΣ", "οδος", "l’eau", "l'eau", "12", "İ", "#", "x\x0by", "\xad", "so\xadft"]
ODD = [
    "a  b\t4",
    " a b \t 4",
    "a\xa0b\t3",
    "a\xa0b c\t3",
    "a b\t0",
    "a b\t2.0",
    "a b\t7\t",
    "",
    "a b\t007",
]
PLAIN = [
    f"{' '.join(DRAW.choices(WORDS, k=DRAW.randint(1, 5)))}\t{DRAW.randint(1, 9)}"
    for _ in range(600)
]


def loaded(monkeypatch, chunk, *files, **options):
    calls, keep = [], ngrams.keep_plain_rows
    with monkeypatch.context() as patch, distsim_db.open(":memory:") as db:
        patch.setattr(textfiles, "CHUNK_CHARACTERS", chunk)
        patch.setattr(plain_ngrams, "STRETCH_CHUNKS", 5)
        patch.setattr(ngrams, "STRETCH_ROWS", 300)
        patch.setattr(ngrams, "keep_plain_rows", lambda *given: calls.append(keep(*given)))
        summary = [*map(str, db.load(*files, format="ngrams", **options))]
        words = rows(db, "select word from _distsim.words order by all")
        stored = rows(db, "select count(*) from _distsim.ngram_counts")
        return bool(calls), (summary, words, stored, rows(db, "from ngrams order by all"))


def check(monkeypatch, *files, **options):
    whole, cut = (loaded(monkeypatch, chunk, *files, **options) for chunk in (1 << 22, 400))
    assert (whole[0], cut[0]) == (False, True)
    assert whole[1] == cut[1]
    return cut[1][0]


@pytest.mark.parametrize("keep_case", [False, True])
def test_odd_rows_among_plain_ones(monkeypatch, write, keep_case):
    lines = ["ngram\tcount", *PLAIN[:300], *ODD * 12, "ngram\tcount", *PLAIN[300:]]
    lines[100:550:50] = ODD
    check(monkeypatch, write("a.tsv", "\n".join(lines)), keep_case=keep_case)


def test_a_total_is_told_by_all_the_rows_above_it(monkeypatch, write):
    total = sum(int(line.split("\t")[1]) for line in PLAIN)
    for count, is_dropped in ((total, True), (total - 1, False)):
        (summary,) = check(monkeypatch, write("a.tsv", "\n".join([*PLAIN, f"Total\t{count}"])))
        assert ("total rows left out" in summary) == is_dropped


def test_a_copy_is_skipped_and_layouts_stay_apart(monkeypatch, write):
    texts = {
        "a": PLAIN[:200],
        "copy": PLAIN[:200],
        "b": PLAIN[200:400],
        "c": ["ngram\tcount", *PLAIN[400:]],
    }
    check(monkeypatch, *(write(f"{name}.tsv", "\n".join(own)) for name, own in texts.items()))


@pytest.mark.parametrize("line", ["a b\tmany", "a b c d e f\t1", "a\t" + "9" * 19])
def test_a_bad_row_is_named_by_its_line(monkeypatch, write, line):
    file = write("a.tsv", "\n".join([*PLAIN[:444], line, *PLAIN[444:]]))
    with pytest.raises(InputError, match=re.escape("a.tsv, line 445: ")):
        loaded(monkeypatch, 400, file)
    check(monkeypatch, file, skip_bad_lines=True)
