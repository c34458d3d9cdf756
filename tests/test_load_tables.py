import pandas as pd
import pytest
from samples import rows

import distsim_db
from distsim_db.loading import readers

COUNTS = [("cão", "come", 3), ("gato", "mia", 12)]


def counts(db):
    return rows(db, "select word, attribute, frequency from counts order by all")


def ngrams(db):
    query = "select concat_ws(' ', w1, w2, w3, w4, w5), frequency from ngrams"
    return dict(rows(db, query))


@pytest.mark.parametrize(
    "text",
    [
        "cão\tcome\t3\ngato\tmia\t12\n",
        "cão,come,3\ngato,mia,12\n",
        "cão;come;3;;\n;;;;\ngato;mia;12,0;;\n",
        "cão come 3\n gato  mia 12.0\n",
        "cão, come, 3\ngato, mia, 1.2e+01\n",
        "cão\tcome\t1\ngato\tmia\t12\nCÃO\tcome\t2\nrato\trói\t0\n",
        "Frequency;Word;Attribute\n3;cão;come\n12;gato;mia\n",
        "My counts, 2020\n\nword,notes,attribute,count\ncão,x,come,3\ngato,,mia,12\n",
        '"","word","attribute","freq"\n"1","cão","come",3\n"2","gato","mia",12\n',
        '"word"\t"attribute"\t"freq"\n"cão"\t"come"\t3\n"gato"\t"mia"\t12\n',
    ],
)
def test_layouts_give_the_same_counts(db, write, text):
    db.load(write("a.dat", text), format="counts")
    assert counts(db) == COUNTS


def test_columns_names_any_other_layout(db, write):
    db.load(
        write("a.csv", "n;x;palavra;contexto\n3;;cão;come\n12;;gato;mia\n"),
        format="counts",
        columns="frequency,-,word,attribute",
    )
    assert counts(db) == COUNTS


def test_dataframes_and_parquet(db, tmp_path):
    frame = pd.DataFrame(
        {"Count": [3.0, 12.0], "word": ["cão", "gato"], "attribute": ["come", "mia"]}
    )
    path = tmp_path / "a[1].parquet"
    db.sql(
        "copy (select unnest($1) as word, unnest($2) as attribute, unnest($3) as frequency) to $4",
        [*map(list, zip(*COUNTS, strict=True)), str(path)],
    )
    for table in (frame, frame.groupby(["word", "attribute"]).sum(), pd.DataFrame(COUNTS), path):
        (source,) = db.load(table, format="counts")
        assert counts(db) == COUNTS
        db.drop(source.name)


def test_any_text_is_a_word(db, write):
    words = ['"', "#", "_", "null", "na", "yes", "1e3", "007", "<s>", '"a"', "it's"]
    db.load(write("counts.tsv", "".join(f"{word}\tp\t{2**40}\n" for word in words)))
    assert counts(db) == sorted((word, "p", 2**40) for word in words)


def test_csv_quotes(db, write):
    db.load(write("counts.csv", '"a, b",p,1\n"""",p,2\n5",p,3\n'))
    assert counts(db) == [('"', "p", 2), ('5"', "p", 3), ("a, b", "p", 1)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("b,p,1.6", "'1.6' is not a whole number"),
        ("b,p,-3", "'-3' is not a whole number"),
        ("b,p,abc", "'abc' is not a whole number"),
        ("b,p,1.000", "ambiguous"),
        ("b,p," + "9" * 20, "above the limit"),
        ("b,p", "count is missing"),
        (",p,1", "word is missing"),
        ("b,p,1,2", "4 columns"),
        ('"b', "quoted field is not closed"),
    ],
)
def test_a_bad_row_is_named_or_skipped(db, write, row, cause):
    path = write("counts.csv", f"a,p,1\n\n{row}\nc,p,2\n")
    with pytest.raises(distsim_db.InputError, match=rf"counts\.csv, line 3: .*{cause}"):
        db.load(path)
    db.load(path, skip_bad_lines=True)
    assert counts(db) == [("a", "p", 1), ("c", "p", 2)]


def test_a_header_that_lacks_a_column_is_not_data(db, write):
    with pytest.raises(distsim_db.InputError, match="no column relation"):
        db.load(write("triples.tsv", "head\tdependent\tfrequency\neat\tpie\t3\n"))


def test_triples(db, write):
    db.load(
        write("triples.tsv", "DOBJ\teat\tpie\nobj\teat\tpie\namod\tpie\thot\nsobre\tfalar\tpão\n")
    )
    columns = "relation, head, head_pos, dependent, dependent_pos, frequency, is_context"
    assert rows(db, f"select {columns} from triples order by all") == [
        ("adj", "pie", "NOUN", "hot", "ADJ", 1, True),
        ("dobj", "eat", "VERB", "pie", "NOUN", 2, True),
        ("sobre", "falar", None, "pão", None, 1, True),
    ]


@pytest.mark.parametrize(
    "text",
    [
        'in 1990 ,\t7\n" the "\t2\n',
        '2\nin 1990 ,\t7\n" the "\t2\n',
        'in\t1990\t,\t7\n"\tthe\t"\t2\n',
        'in 1990 , 7\n" the " 2\n',
        'ngram,freq\n"in 1990 ,",7\n""" the """,2\n',
        'freq;w1;w2;w3\n7;in;1990;,\n2;"""";the;""""\n',
        'in\xa01990\xa0,\t7\n" the "\t2\n',
        'in 1990 ,\t1999\t3\t1\nin 1990 ,\t2000\t4\t2\nin_ADP 1990 ,\t2000\t4\t2\n" the "\t2000\t2\t1\n',
        'in 1990 ,\t1999,3,1\t2000,4,2\nin _NUM_ ,\t2000,4,2\n" the "\t2000,2,1\n',
    ],
)
def test_ngram_layouts(db, write, text):
    db.load(write("a.dat", text), format="ngrams")
    assert ngrams(db) == {"in 1990 ,": 7, '" the "': 2}


def test_ngram_orders_mix_up_to_five(db, write):
    db.load(write("ngrams.tsv", "a\t1\na b c d e\t5\n"))
    assert ngrams(db) == {"a": 1, "a b c d e": 5}
    with pytest.raises(distsim_db.InputError, match="line 1: 6 words"):
        db.load(write("6grams.tsv", "a b c d e f\t1\n"))


@pytest.mark.parametrize(
    "text",
    [
        "Come\tcomer\tV\npães\tpão\tnoun\n",
        "come\tcomer+V+PRS+3+SG\ncome\tcomer+V+IMP+2+SG\npães\tpão+N+M+PL\n",
        "lemma,POS,word\ncomer,verb,come\npão,NOUN,pães\n",
        "word.form,lemma,part.of.speech\ncome,comer,V\npães,pão,N\n",
    ],
)
def test_lexicon_layouts(db, write, text):
    db.load(write("lexicon.dat", text))
    assert rows(db, "select form, lemma, pos from lexicon order by all") == [
        ("come", "comer", "VERB"),
        ("pães", "pão", "NOUN"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "big\tlarge\tvery large\n",
        "word;synonyms\nbig;large, very large\n",
        "big,large\nbig,very large\n",
    ],
)
def test_synonym_layouts(db, write, text):
    db.load(write("synonyms.csv", text))
    assert rows(db, "select word, related from gold order by all") == [
        ("big", "large"),
        ("big", "very large"),
    ]


def test_mythes_marks_what_is_no_synonym(db, write):
    text = (
        "ISO8859-1\nquente|3\n  (adj.) |cálido|Quente|frio (antonym)|térmico (generic term)\n"
        "(Sinônimo)ardente|ardente (fig.)\n(Antônimo)|gelado\n|1\n-|nada\num|1\n(noun)|1\n"
    )
    db.load(write("th.dat", text.encode("latin-1")))
    assert rows(db, "select word, pos, related, kind from gold order by word, related") == [
        ("quente", None, "ardente", "synonym"),
        ("quente", "ADJ", "cálido", "synonym"),
        ("quente", "ADJ", "frio", "antonym"),
        ("quente", None, "gelado", "antonym"),
        ("quente", "ADJ", "térmico", "broader"),
        ("um", "NOUN", "1", "synonym"),
    ]


def test_the_quirks_of_the_german_and_russian_thesauri(db, write):
    german = "UTF-8\n|1\n-|leer\nauto|1\n-|Karre (ugs. (alt))|Fahrzeug (Oberbegriff)\nauto|1\n(-)|Wagen\n"
    russian = "\ufeffUTF-8\nдом|2\n(синоним)|изба\n(антоним)|улица\n"
    de, _ = db.load(write("de.dat", german), write("ru.dat", russian))
    assert rows(db, "select word, related, kind from gold order by all") == [
        ("auto", "fahrzeug", "broader"),
        ("auto", "karre", "synonym"),
        ("auto", "wagen", "synonym"),
        ("дом", "изба", "synonym"),
        ("дом", "улица", "antonym"),
    ]
    assert "1 items kept as broader, not as synonyms; 1 items with an empty word" in str(de)


def test_mythes_cut_short(db, write):
    with pytest.raises(distsim_db.InputError, match=r"line 2: .*announces 2 lines but has 1"):
        db.load(write("th.dat", "UTF-8\nbig|2\n-|large\n"))


def test_ngrams_add_up_across_the_stretches_in_which_they_are_read(db, write, monkeypatch):
    monkeypatch.setattr(readers, "STRETCH_ROWS", 2)
    db.load(write("3grams.tsv", "a b c\t1\nb c d\t2\nx y\t0\nA b c\t4\nd e\t8\n"), format="ngrams")
    assert rows(db, "select w1, w2, w3, frequency from ngrams order by all") == [
        ("a", "b", "c", 5),
        ("b", "c", "d", 2),
        ("d", "e", None, 8),
    ]
    with pytest.raises(distsim_db.InputError, match="line 4: the count 'x'"):
        db.load(write("bad.tsv", "a b\t1\nb c\t2\nc d\t3\nd e\tx\n"), format="ngrams")
