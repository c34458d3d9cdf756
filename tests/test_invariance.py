"""How input is split into files, ordered or compressed never changes a result."""

from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from samples import conllu, rows
from xopen import xopen

import distsim_db

words = st.sampled_from(["a", "B", "b", "cão", "007", "NULL", "#"])
counts = st.integers(0, 9)


def joined(separator, *parts):
    return st.tuples(*parts).map(lambda row: separator.join(map(str, row)) + "\n")


def phrases(shortest, longest):
    return st.lists(words, min_size=shortest, max_size=longest).map(" ".join)


sentences = st.tuples(words, words, words).map(
    lambda w: conllu(f"{w[0]}/_/NOUN/2/nsubj {w[1]}/_/VERB/0/root {w[2]}/_/NOUN/2/obj")
)
# One record of each format. 5-grams stand in for the bigrams and trigrams that contexts read.
RECORDS = {
    "text": joined("", phrases(1, 6)),
    "conllu": sentences,
    "ngrams": joined("\t", phrases(5, 5), counts),
    "counts": joined("\t", words, words, counts),
    "triples": joined("\t", st.sampled_from(["obj", "amod"]), words, words, counts),
}


def result(loads, format):
    with distsim_db.open(":memory:") as db:
        try:
            for files in loads:
                db.load(files, format=format, language="none")
            db.build("m", preset="plain", weighting="raw")
        except distsim_db.EmptyModelError, distsim_db.InputError:
            return None
        return [
            rows(db, "select word, attribute, frequency from m.cells order by all"),
            rows(db, "select word, rank, neighbour, round(score, 9) from m.neighbours"),
            rows(
                db,
                "select list(form order by position) from tokens group by source, sentence order by 1",
            ),
        ]


@pytest.mark.parametrize("format", RECORDS)
@settings(max_examples=5)
@given(data=st.data())
def test_files_order_and_compression(tmp_path_factory, format, data):
    records = data.draw(st.lists(RECORDS[format], min_size=8, max_size=16, unique=True))
    shuffled = data.draw(st.permutations(records))
    cuts = [
        0,
        *sorted(data.draw(st.sets(st.integers(1, len(records) - 1), min_size=1, max_size=3))),
        None,
    ]
    folder, files = tmp_path_factory.mktemp(format), []
    for number, (start, end) in enumerate(pairwise(cuts)):
        files.append(
            folder / f"{number}{data.draw(st.sampled_from(['', '.gz', '.zst', '.bz2', '.xz']))}"
        )
        with xopen(files[-1], "wt", threads=0) as file:
            file.writelines(shuffled[start:end])
    (folder / "whole").write_text("".join(records), encoding="utf-8")
    expected = result([folder / "whole"], format)
    assume(expected)
    # The last file is loaded with the others, or in a step of its own if it has anything to load.
    is_apart = data.draw(st.booleans()) and not any(record.endswith("\t0\n") for record in records)
    assert result([files[:-1], files[-1]] if is_apart else [files], format) == expected
