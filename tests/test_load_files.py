"""What holds for every format: bytes, names, duplicates and transactions."""

import bz2
import gzip
import lzma
import unicodedata

import pytest
from samples import conllu, contents, rows
from xopen import xopen

import distsim_db
from distsim_db.files import textfiles
from distsim_db.files.wordlists import read_words
from distsim_db.loading.formats import GOLD_FORMATS

TEXT = "O cão não-ladra, 2x!\nЁж спит\n"


def forms(db):
    query = "select list(form order by position) from tokens group by source, sentence order by source, sentence"
    return [" ".join(sentence) for (sentence,) in rows(db, query)]


def test_text_is_cut_into_words_and_marks(db, write):
    db.load(write("a.txt", TEXT + "हिन्दी\xa0भाषा...\n"))
    assert forms(db) == ["O cão não - ladra , 2x !", "Ёж спит", "हिन्दी भाषा . . ."]
    assert rows(db, "select w1, w2, w3 from ngrams where w1 = 'ёж' order by n") == [
        ("ёж", None, None),
        ("ёж", "спит", None),
    ]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.txt.gz", gzip.compress(TEXT.encode())),
        ("a.txt.bz2", bz2.compress(TEXT.encode())),
        ("a.txt.xz", lzma.compress(TEXT.encode())),
        ("compressed.txt", gzip.compress(TEXT.encode())),
        ("a b[1]'.TXT", TEXT),
        ("bom.txt", "\ufeff" + TEXT),
        ("ends.txt", TEXT.replace("!\n", "!\r\n\r \n").rstrip("\n")),
        ("decomposed.txt", unicodedata.normalize("NFD", TEXT)),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value[-4:] else "",
)
def test_bytes_do_not_matter(db, write, name, data):
    db.load(write(name, data))
    with distsim_db.open(":memory:") as clean:
        clean.load(write("clean.txt", TEXT))
        assert contents(db) == contents(clean)


@pytest.mark.parametrize("suffix", ["gz", "zst", "bz2", "xz"])
def test_a_file_cut_short_is_refused(db, tmp_path, suffix):
    path = tmp_path / f"a.txt.{suffix}"
    with xopen(path, "wt", threads=0) as file:
        file.write("".join(f"word{number}\n" for number in range(5000)))
    whole = path.read_bytes()
    path.write_bytes(whole[:-20])
    with pytest.raises(distsim_db.InputError, match="cannot read"):
        db.load(path)
    path.write_bytes(whole)
    assert db.load(path)[0].words == 5000


def test_undecodable_bytes_name_the_line_and_the_option(db, write, monkeypatch):
    monkeypatch.setattr(textfiles, "CHUNK_CHARACTERS", 5)
    path = write("a.txt", "one\ntwo\nthree\no cão\n".encode("cp1252"))
    with pytest.raises(distsim_db.InputError, match=r"a\.txt, line 4: .*--encoding"):
        db.load(path)
    db.load(path, encoding="cp1252")
    db.load(write("b.txt", "é".encode("utf-16")), encoding="utf-16")
    assert forms(db) == ["one", "two", "three", "o cão", "é"]


def test_a_whole_corpus_on_one_line(db, write):
    db.load(write("text8.txt", "one two three " * 500_000))
    assert rows(db, "select max(position) from tokens") == [(1_500_000,)]
    assert rows(
        db, "select frequency from ngrams where (w1, w2, w3) = ('two', 'three', 'one')"
    ) == [(499_999,)]


def test_a_line_past_the_limit_is_refused(db, write, monkeypatch):
    monkeypatch.setattr(textfiles, "CHUNK_CHARACTERS", 5)
    monkeypatch.setattr(textfiles, "LONGEST_LINE", 50)
    with pytest.raises(distsim_db.InputError, match="line 2: longer than the limit"):
        db.load(write("a.txt", "a\n" + "b " * 50))


def test_the_same_content_never_counts_twice(db, write, caplog):
    db.load(write("a.txt", TEXT), write("b.txt", TEXT))
    (again,) = db.load(write("c.txt.gz", gzip.compress(TEXT.encode())))
    assert (again.name, again.is_new) == ("a.txt", False)
    assert caplog.text.count("already loaded") == 2
    assert len(forms(db)) == 2


def test_an_edited_file_is_not_added_to_its_old_self(db, write):
    db.load(write("a.txt", TEXT))
    with pytest.raises(distsim_db.InputError, match="has changed"):
        db.load(write("a.txt", TEXT + "more"))


def test_names_folders_and_tags(db, write):
    db.load(write("news/a.txt", "a b").parent, write("x/b.txt", "c d"), write("y/b.txt", "e f"))
    db.load(write("c.txt", "g h"), write("d.txt", "i j"), name="both", tags={"genre": "law"})
    db.load(write("e.txt", "k l"), name="both", tags={"year": "1990"})
    assert rows(db, "select name, words, tags from sources") == [
        ("news/a.txt", 2, {}),
        ("b.txt", 2, {}),
        ("b.txt (2)", 2, {}),
        ("both", 6, {"genre": "law", "year": "1990"}),
    ]
    assert rows(
        db, "select sentence, form from tokens where source = 'both' and position = 1 order by all"
    ) == [(1, "g"), (2, "i"), (3, "k")]


def test_a_load_is_all_or_nothing(db, write):
    db.load(write("a.txt", TEXT))
    before = contents(db), db.info()
    with pytest.raises(distsim_db.InputError):
        db.load(write("b.txt", "fine"), write("counts.tsv", "a\tp\t1\nb\tp\tx\n"))
    assert (contents(db), db.info()) == before


@pytest.mark.parametrize(
    ("name", "text", "format"),
    [
        ("a.txt", "a b c\t3\nd e f\t4\n", "ngrams"),
        ("a.csv", "word,attribute,frequency\na,p,1\n", "counts"),
        ("a.tsv", "come\tcomer\tVERB\n", "lexicon"),
        ("a.txt", "The word and its attribute have a frequency\n", "text"),
        ("a", "1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n", "conllu"),
    ],
)
def test_the_format_is_told_where_the_file_settles_it(db, write, name, text, format):
    assert db.load(write(name, text))[0].format == format


@pytest.mark.parametrize("name", ["a.tsv", "a.txt"])
def test_an_ambiguous_table_asks_for_its_format(db, write, name):
    with pytest.raises(distsim_db.InputError, match="--format"):
        db.load(write(name, "a\tb\t1\nc\td\t2\n"))


def test_keep_case_is_set_by_the_first_load(db, write):
    db.load(write("a.txt", "WHO who"), keep_case=True)
    db.load(write("b.txt", "Who"))
    assert rows(db, "select w1 from ngrams where n = 1 order by all") == [
        ("WHO",),
        ("Who",),
        ("who",),
    ]
    with distsim_db.open(":memory:") as folded:
        folded.load(write("a.txt", "WHO who"))
        with pytest.raises(distsim_db.UsageError, match="--keep-case"):
            folded.load(write("b.txt", "Who"), keep_case=True)


def test_counts_only_leaves_no_running_text_in_the_file(write, tmp_path):
    files = write("a.txt", TEXT + "Secretive"), write("a.conllu", conllu("Secretive/x/ADJ/0/root"))
    for counts_only in (False, True):
        path = tmp_path / f"{counts_only}.duckdb"
        with distsim_db.open(path) as db:
            db.load(files, counts_only=counts_only)
            assert rows(db, "select count(*) from ngrams where n = 3") == [(6,)]
            stored = rows(db, "from _distsim.sentences")
        # Only running text keeps a word's capital.
        assert bool(stored) == (b"Secretive" in path.read_bytes()) == (not counts_only)


def test_standard_input_and_a_summary_of_what_was_left_out(distsim):
    printed = distsim(
        "load",
        "db.duckdb",
        "-",
        "--format=counts",
        "--skip-bad-lines",
        stdin="a,p,3\nb,p,0\nc,p,x\n",
    )
    assert printed.stderr == (
        "loaded stdin (counts): 3 occurrences in 1 rows; 1 bad lines skipped; "
        "1 rows with count 0 left out\n"
    )


def test_one_function_folds_corpus_gold_standard_and_look_up(db, write):
    db.load(
        write("a.txt", "İSTANBUL ΟΔΟΣ x\nSTRAẞE ΟΔΟΣ x\n"),
        write("synonyms.tsv", "İstanbul\tStraẞe\n"),
    )
    model = db.build("m", preset="plain", weighting="raw")
    assert model.most_similar("İSTANBUL") == [("straße", 1)]
    assert db.evaluate(model, gold="synonyms")["p_at_1"].tolist() == [1]


def test_dropping_a_source_leaves_the_others_whole(db, write):
    db.load(write("a.txt", TEXT))
    before = contents(db)
    db.load(write("b.txt", "o segredo"))
    db.drop("b.txt")
    assert contents(db) == before
    assert rows(db, "from _distsim.words where word = 'segredo'") == []
    db.load(write("b.txt", "o segredo"))
    assert forms(db)[-1] == "o segredo"


@pytest.mark.parametrize(
    "text",
    [
        "Notes\nWord count\n300\nIt rained all day.\nWe stayed in.\n",
        "Word synonyms\nThey are words of one meaning.\nFew are exact.\n",
        "word, frequency\nThese two, he said, go together.\nNobody agreed.\n",
    ],
)
def test_a_heading_in_prose_is_no_header(db, write, text):
    assert db.load(write("a.txt", text))[0].format == "text"


@pytest.mark.parametrize("text", ["bees,bee,N\ncows,cow,N\n", "a hot tea 4\na wet day 12\n"])
def test_a_table_called_txt_is_no_prose(db, write, text):
    with pytest.raises(distsim_db.InputError, match="--format"):
        db.load(write("a.txt", text))


def test_scored_pairs_are_no_synonyms_where_only_gold_is_allowed(db, write):
    path = write("a.tsv", "cold\ticy\t7\nwet\tdry\t1\n")
    assert db.load(path, format=GOLD_FORMATS)[0].format == "word-pairs"


def test_a_byte_order_mark_names_utf_16(db, write):
    db.load(write("a.txt", TEXT.encode("utf-16")))
    assert forms(db)[1] == "Ёж спит"


def test_a_workbook_is_named_as_one(db, write):
    with pytest.raises(distsim_db.InputError, match=r"workbook.*Save it as CSV"):
        db.load(write("counts.xlsx", b"PK\x03\x04\x14\x00"))


@pytest.mark.parametrize(
    "text",
    [
        "bee\n\n sea cow \nowl",
        '"bee",,\n"sea cow",,\nowl,,\n',
        "bee\t40\nsea cow\t9\nowl\t5\nTotal\t54\n",
        "bee;40\nsea cow;9\nowl;5\n;\n",
        "bee,noun\nsea cow,noun\nowl,noun\n",
        "0,bee\n1,sea cow\n2,owl\n",
        'My list\n\n"pos","word"\n"N","bee"\n"N","sea cow"\n"N","owl"\n',
        "sana, määrä\nbee, 40\nsea cow, 9\nowl, 5\n",
        "bee, sea cow, owl\n",
    ],
)
def test_a_word_list_may_be_a_table(write, text):
    assert read_words(write("a.csv", text), "words") == ("bee", "sea cow", "owl")


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("terms", ("route 66", "apollo 11", "catch 22")),
        ("terms", ("paris, texas", "rome, georgia")),
        ("words", ("1,000", "2,500")),
        ("words", ("word", '"', ",", "#", '"')),
    ],
)
def test_a_word_list_keeps_its_commas_and_numbers(write, option, words):
    assert read_words(write("a.txt", "\n".join(words)), option) == words
