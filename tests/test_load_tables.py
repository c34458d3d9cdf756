import csv
import re
from decimal import Decimal

import pandas as pd
import pytest
from samples import rows

import distsim_db
from distsim_db.files import textfiles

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
    monkeypatch.setattr("distsim_db.loading.ngrams.STRETCH_ROWS", 2)
    db.load(write("3grams.tsv", "a b c\t1\nb c d\t2\nx y\t0\nA b c\t4\nd e\t8\n"), format="ngrams")
    assert rows(db, "select w1, w2, w3, frequency from ngrams order by all") == [
        ("a", "b", "c", 5),
        ("b", "c", "d", 2),
        ("d", "e", None, 8),
    ]
    with pytest.raises(distsim_db.InputError, match="line 4: the count 'x'"):
        db.load(write("bad.tsv", "a b\t1\nb c\t2\nc d\t3\nd e\tx\n"), format="ngrams")


def loaded(db, source):
    query = {
        "ngrams": "select concat_ws(' ', w1, w2, w3, w4, w5), frequency from ngrams",
        "counts": "select word, attribute, frequency from counts",
        "triples": "select relation, head, dependent, frequency from triples",
        "lexicon": "select form, lemma, pos from lexicon",
        "synonyms": "select word, related from gold",
        "word-pairs": "select word, other, score from word_pairs",
    }[source.format]
    return rows(db, f"{query} order by all")


BIGRAMS = [("cold rain", 40), ("hot tea", 9), ("wet sand", 5)]
ROWS = [("bee", "hum", 40), ("cow", "moo", 9), ("owl", "hoot", 5)]
LINKS = [("adj", "tea", "hot", 9), ("dobj", "pour", "tea", 40), ("subj", "fall", "rain", 5)]
READINGS = [("bees", "bee", "NOUN"), ("hummed", "hum", "VERB"), ("wetter", "wet", "ADJ")]
SYNONYMS = [("cold", "chilly"), ("cold", "icy"), ("wet", "damp")]


@pytest.mark.parametrize(
    ("format", "text", "expected"),
    [
        ("ngrams", "0,cold rain,40\n1,hot tea,9\n2,wet sand,5\n", BIGRAMS),
        ("ngrams", "     40 cold rain\n      9 hot tea\n      5 wet sand\n", BIGRAMS),
        ("ngrams", "40\tcold rain\n9\thot tea\n5\twet sand\n", BIGRAMS),
        ("ngrams", "cold rain\t1950\t30\t20\t3\ncold rain\t1951\t10\t8\t1\n", BIGRAMS[:1]),
        ("ngrams", "Wort;Häufigkeit\ncold rain;40\nhot tea;9\nwet sand;5\n", BIGRAMS),
        ("ngrams", "cold rain\t40\nhot tea\t9\nwet sand\t5\nTotal\t54\n", BIGRAMS),
        ("ngrams", "ngram,freq\nGrand Total,54\ncold rain,40\nhot tea,9\nwet sand,5\n", BIGRAMS),
        ("ngrams", "a\t40\nb\t9\ntotal\t50\n", [("a", 40), ("b", 9), ("total", 50)]),
        ("ngrams", "a\t40\nb\t9\nc\t49\n", [("a", 40), ("b", 9), ("c", 49)]),
        ("ngrams", "1 may\t4\n2 may\t9\n", [("1 may", 4), ("2 may", 9)]),
        ("ngrams", "in\t1950\t4\nin\tmay\t9\n", [("in 1950", 4), ("in may", 9)]),
        ("ngrams", "a\tb\t4\nword\tcount\t9\n", [("a b", 4), ("word count", 9)]),
        ("counts", "0,bee,hum,40\n1,cow,moo,9\n2,owl,hoot,5\n", ROWS),
        ("counts", "7,bee,hum,40\n2,cow,moo,9\n4,owl,hoot,5\n", ROWS),
        ("counts", "bee,1,4\nbee,2,3\n", [("bee", "1", 4), ("bee", "2", 3)]),
        ("counts", ",0,1,2\n0,bee,hum,40\n1,cow,moo,9\n", ROWS[:2]),
        ("counts", "0,1,2\n0,2,5\n", [("0", "1", 2), ("0", "2", 5)]),
        ("ngrams", "0\t1\nbee\t4\n", [("0", 1), ("bee", 4)]),
        ("lexicon", "V1,V2,V3\nbees,bee,N\n", READINGS[:1]),
        ("lexicon", "a\ta\tart\nas\ta\tart\n", [("a", "a", "ART"), ("as", "a", "ART")]),
        ("counts", "40 bee hum\n9 cow moo\n5 owl hoot\n", ROWS),
        ("counts", "sep=;\nbee;hum;40\ncow;moo;9\nowl;hoot;5\nSumme;;54\n", ROWS),
        ("counts", "contexto,palavra,frequência\nhum,bee,40\nmoo,cow,9\nhoot,owl,5\n", ROWS),
        ("counts", '"word" "attribute" "freq"\n"1" "bee" "hum" 40\n"2" "cow" "moo" 9\n', ROWS[:2]),
        ("counts", 'bee, "hum" , 40\n"cow" ,moo,9\n', ROWS[:2]),
        ("counts", "a,b,1\nc,d,2\ntotal,e,3\n", [("a", "b", 1), ("c", "d", 2), ("total", "e", 3)]),
        ("triples", "40\tobj\tpour\ttea\n9\tamod\ttea\thot\n5\tnsubj\tfall\train\n", LINKS),
        ("triples", "obj,pour,tea,40\namod,tea,hot,9\nnsubj,fall,rain,5\nTotal,,,54\n", LINKS),
        ("lexicon", "bees\tNNS\tbee\nhummed\tVBD\thum\nwetter\tJJR\twet\n", READINGS),
        ("lexicon", "bees,noun,bee\nhummed,verb,hum\nwetter,adj,wet\n", READINGS),
        ("lexicon", "bee\tbees\tN;PL\nhum\thummed\tV.PTCP;PST\nwet\twetter\tADJ;CMPR\n", READINGS),
        ("lexicon", "lema;forma;classe\nbee;bees;N\nhum;hummed;V\nwet;wetter;A\n", READINGS),
        ("lexicon", "form,lemma,pos\nbees,bee,N\nform,lemma,pos\nhummed,hum,V\n", READINGS[:2]),
        ("synonyms", 'word,synonyms\ncold,"chilly,icy"\nwet,damp\nTotal,2\n', SYNONYMS),
        ("synonyms", 'cold\t"chilly\nicy"\nwet\tdamp\n', SYNONYMS),
        ("synonyms", "mot;synonymes\ncold;chilly,icy\nwet;damp\n", SYNONYMS),
        ("synonyms", "0,cold,chilly,icy\n1,wet,damp\n", SYNONYMS),
        ("synonyms", "k\t1,000,grand\n", [("k", "1,000"), ("k", "grand")]),
        ("synonyms", "a\tb\nc\td\nterm\tsynonym\n", [("a", "b"), ("c", "d"), ("term", "synonym")]),
        ("word-pairs", "40\tbee\thum\n9\tcow\tmoo\n5\towl\thoot\n", ROWS),
    ],
)
def test_a_table_is_read_by_what_its_columns_hold(db, write, format, text, expected):
    (source,) = db.load(write("a.dat", text), format=format)
    assert loaded(db, source) == expected


@pytest.mark.parametrize(
    ("format", "text", "cause", "expected"),
    [
        ("ngrams", "cold rain\t40\t7\nhot tea\t9\t2\nwet sand\t5\t5\n", "2 holds numbers", BIGRAMS),
        ("ngrams", "1\tbee\t40\n2\tcow\t9\n", "1 holds numbers", [("bee", 40), ("cow", 9)]),
        ("ngrams", "bee\tNN\t40\nhum\tVB\t9\n", "2 holds word classes", [("bee", 40), ("hum", 9)]),
        ("ngrams", "cold rain,A N,40\nhot tea,A N,9\n", "2 holds text", BIGRAMS[:2]),
        ("triples", "pour,obj,tea,40\ntea,amod,hot,9\nfall,nsubj,rain,5\n", "2 holds rel", LINKS),
        ("triples", "pour,tea,obj,40\ntea,hot,amod,9\nfall,rain,nsubj,5\n", "3 holds rel", LINKS),
        ("ngrams", "hot tea,1950,4\nhot tea,1951,5\n", "2 holds numbers", BIGRAMS[1:2]),
        ("counts", "bee,4,2\ncow,9,3\n", "2 holds numbers", [("bee", "4", 2), ("cow", "9", 3)]),
        ("triples", "pour,object,tea\n", "2 holds relations", [("object", "pour", "tea", 1)]),
        (
            "lexicon",
            "go,go,V\ngo,gone,V\ngo,went,V\n",
            "1 holds words that repeat",
            [(form, "go", "VERB") for form in ("go", "gone", "went")],
        ),
        ("lexicon", "N,bees,bee\nV,hummed,hum\nA,wetter,wet\n", "1 holds word classes", READINGS),
        ("synonyms", "cold,chilly,0.7\ncold,icy,0.6\nwet,damp,1\n", "3 holds numbers", SYNONYMS),
        ("synonyms", "cold,ADJ,chilly,icy\nwet,ADJ,damp\n", "2 holds word classes", SYNONYMS),
        (
            "lexicon",
            "".join(f"hum\thum{end}\tV\n" for end in "abcdefgh"),
            "1 holds words that repeat",
            [(f"hum{end}", "hum", "VERB") for end in "abcdefgh"],
        ),
        (
            "triples",
            "".join(f"v{number},takes,tea\n" for number in range(10, 40)),
            "1 holds too many words",
            [("takes", f"v{number}", "tea", 1) for number in range(10, 40)],
        ),
    ],
)
def test_a_doubtful_table_is_refused_with_the_option_that_reads_it(
    db, write, format, text, cause, expected
):
    path = write(f"{format}.txt", text)
    for options in ({}, {"format": format}, {"format": format, "skip_bad_lines": True}):
        with pytest.raises(distsim_db.InputError, match=f"column {cause}|--format") as refusal:
            db.load(path, **options)
    columns = re.search(rf"column {cause}.*?--columns=([\w,-]+)", str(refusal.value))[1]
    (source,) = db.load(path, format=format, columns=columns)
    assert loaded(db, source) == expected


@pytest.mark.parametrize(
    ("format", "text", "columns", "expected"),
    [
        ("counts", "sana,yhteys,määrä\nbee,hum,40\n", "word,attribute,frequency", ROWS[:1]),
        ("lexicon", "muoto,sana,luokka\nbees,bee,NOUN\n", "form,lemma,pos", READINGS[:1]),
        ("lexicon", "A,B,LUOKKA\nbees,bee,N\nhummed,hum,V\n", "form,lemma,pos", READINGS[:2]),
        ("synonyms", "Sana,Muut\ncold,chilly,icy\nwet,damp\n", "word,synonym", SYNONYMS),
        ("synonyms", "word,others\nwet,damp\n", "word,synonym", SYNONYMS[2:]),
        ("synonyms", "szó,synonyms\nwet,damp\n", "word,synonym", SYNONYMS[2:]),
        (
            "triples",
            "suhde,pää,määrite\namod,tea,hot\nobj,pour,tea\n",
            "relation,head,dependent",
            [("adj", "tea", "hot", 1), ("dobj", "pour", "tea", 1)],
        ),
    ],
)
def test_a_header_in_unknown_names_is_never_data(db, write, format, text, columns, expected):
    path = write("a.csv", text)
    with pytest.raises(distsim_db.InputError, match=r"line 1.*header.*--columns"):
        db.load(path, format=format)
    (source,) = db.load(path, format=format, columns=columns)
    assert loaded(db, source) == expected


@pytest.mark.parametrize(
    ("format", "text", "cause"),
    [
        ("ngrams", "a b\t4\nb c\t5\nc d\t6\t2\n", "line 3: more than one number"),
        ("synonyms", "word,synonym\nhalf,0.5\nwet,damp,0.8\n", "line 3: a score"),
        ("synonyms", "cold: chilly, icy\n", "line 1: a colon"),
    ],
)
def test_a_row_with_more_than_words_is_a_bad_line(db, write, format, text, cause):
    with pytest.raises(distsim_db.InputError, match=cause):
        db.load(write("a.dat", text), format=format)


def test_each_file_has_its_own_total(db, write):
    first = write("a.tsv", "a\t1\nb\t2\nTotal\t3\n")
    (source,) = db.load(first, write("b.tsv", "c\t10\nd\t20\ntotal\t3\n"), name="both")
    assert ngrams(db) == {"a": 1, "b": 2, "c": 10, "d": 20, "total": 3}
    assert source.remarks == {"total rows left out": 1}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("chunk", [60, 1 << 22])
def test_what_a_csv_writer_quotes_is_read_back(db, tmp_path, monkeypatch, separator, chunk):
    monkeypatch.setattr(textfiles, "CHUNK_CHARACTERS", chunk)
    words = ['say "no"', '"', "a,b", "a;b", '5"', '"a"', "plain"]
    note = "two\nlines, or\n\nfour " + "long " * 20
    path = tmp_path / "a.csv"
    with path.open("w", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(["word", "attribute", "frequency", "note"])
        writer.writerows([word, "p", 2, note] for word in words)
        writer.writerow(["last", "p", "x", ""])
    with pytest.raises(distsim_db.InputError, match="line 30: the count 'x'"):
        db.load(path)
    db.load(path, skip_bad_lines=True)
    assert counts(db) == sorted((word, "p", 2) for word in words)


def test_stray_quotes_swallow_no_rows(db, write):
    path = write("counts.csv", 'a,p,1\n",p,2\nb,p,3\n",p,4\n"c\nd",p,5\n')
    with pytest.raises(distsim_db.InputError, match="line 2: a quoted field is not closed"):
        db.load(path)
    db.load(path, skip_bad_lines=True)
    db.load(write("ngrams.tsv", '"no\t1\n" , "\t2\nyes"\t3\n'))
    assert counts(db) == [("a", "p", 1), ("b", "p", 3)]
    assert ngrams(db) == {'"no': 1, '" , "': 2, 'yes"': 3}


def test_a_frames_cells_stay_whole(db):
    frame = pd.DataFrame({"word": ["a\x1fb"], "attribute": ['"p"'], "count": [Decimal("1.000")]})
    db.load(frame)
    db.load(pd.DataFrame({"word": ["cold", "wet"], "synonyms": [["chilly", "icy"], ["damp"]]}))
    db.load(pd.DataFrame({"ngram": [("hot", "tea")], "count": [9]}))
    assert counts(db) == [("a\x1fb", '"p"', 1)]
    assert rows(db, "select word, related from gold order by all") == SYNONYMS
    assert ngrams(db) == {"hot tea": 9}
    with pytest.raises(distsim_db.InputError, match="column 2 holds relations"):
        db.load(pd.DataFrame([("pour", "obj", "tea")]), format="triples")


@pytest.mark.parametrize(("name", "encoding"), [("CP-1251", "cp1251"), ("KOI8-R", "koi8-r")])
def test_mythes_names_its_encoding(db, write, name, encoding):
    db.load(write("th.dat", f"{name}\nлес|1\n-|бор\n".encode(encoding)))
    assert rows(db, "select word, related from gold") == [("лес", "бор")]
