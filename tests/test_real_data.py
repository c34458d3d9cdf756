"""The smaller benchmark task and other real files. Skipped without DISTSIM_DATA."""

from collections import Counter
from unicodedata import normalize

import conllu
import pytest
from samples import assert_same_lists, lists, rows
from xopen import xopen

import distsim_db


@pytest.fixture(scope="module")
def machado(real_data):
    with distsim_db.open(":memory:", threads=2) as db:
        db.load(real_data / "parsed/machado.conllu.zst", real_data / "gold/th_pt_BR.dat.zst")
        yield db


def hits_at_1(db, gold, words, **options):
    metrics = db.evaluate(db.build("m", words=words, **options), gold=gold).iloc[0]
    return metrics.p_at_1 * metrics.words, metrics.words


def test_nouns_task(machado, real_data):
    words = real_data / "tasks/machado-nouns.txt"
    hits, total = hits_at_1(machado, "th_pt_BR", words, pos="NOUN")
    assert hits / total > 0.28
    # A word without neighbours is a miss.
    hits, _ = hits_at_1(machado, "th_pt_BR", words, preset="gasperin")
    assert hits / total == pytest.approx(0.081, abs=0.005)


@pytest.mark.parametrize("options", [{"preset": "gasperin"}, {"pos": "ADV"}])
def test_engines_agree(machado, options):
    for engine in ("kernel", "sql"):
        machado.build(engine, engine=engine, top=20, **options)
    assert_same_lists(lists(machado, "kernel"), lists(machado, "sql"))


@pytest.mark.parametrize(
    "name",
    ["english-ewt", "portuguese-bosque", "portuguese-gsd", "portuguese-porttinari", "russian-pud"],
)
def test_treebanks_agree_with_the_conllu_library(db, real_data, name):
    path = real_data / f"parsed/{name}.conllu.zst"
    expected = Counter()
    with xopen(path, threads=0) as file:
        for number, sentence in enumerate(conllu.parse_incr(file), start=1):
            expected.update(
                (number, word["id"], normalize("NFC", word["form"]), word["head"], word["deprel"])
                for word in sentence
                if isinstance(word["id"], int)
            )
    db.load(path)
    assert (
        Counter(rows(db, "select sentence, position, form, head, relation from tokens")) == expected
    )


def test_count_files_load_without_options(db, real_data):
    assert {source.name: source.format for source in db.load(real_data / "formats")} == {
        "formats/3-grams.sorted.gz": "ngrams",
        "formats/3grams_english.csv": "ngrams",
        "formats/bnc-gramrels-fruit.events": "counts",
        "formats/google-books-2012-1gram.tsv": "ngrams",
    }


@pytest.mark.parametrize(
    "options",
    [{"contexts": "syntax"}, {"contexts": "trigram", "pos": "VERB"}, {"contexts": "window"}],
)
def test_examples_account_for_every_occurrence_of_a_cell(db, real_data, options):
    db.load(real_data / "parsed/english-ewt.conllu.zst")
    model = db.build("m", min_features=20, **options)
    sampled = "select word, attribute, frequency from m.cells where frequency between 2 and 9 order by hash(word, attribute) limit 8"
    for word, attribute, frequency in rows(db, sampled):
        assert len(model.examples(word, attribute, top=None)) == frequency, (word, attribute)
