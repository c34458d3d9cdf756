import pytest
from samples import conllu, contents, rows

import distsim_db

DOG = "Dogs/dog/NOUN/2/nsubj bark/bark/VERB/0/root"
CAT = "Cats/cat/NOUN/2/nsubj purr/purr/VERB/0/root"


def test_tokens_keep_their_sentences(db, write):
    db.load(write("a.conllu", conllu(DOG, CAT)))
    columns = "source, sentence, position, form, lemma, pos, head, relation"
    assert rows(db, f"select {columns} from tokens order by all") == [
        ("a.conllu", 1, 1, "Dogs", "dog", "NOUN", 2, "nsubj"),
        ("a.conllu", 1, 2, "bark", "bark", "VERB", 0, "root"),
        ("a.conllu", 2, 1, "Cats", "cat", "NOUN", 2, "nsubj"),
        ("a.conllu", 2, 2, "purr", "purr", "VERB", 0, "root"),
    ]
    assert rows(db, "select w1, w2 from ngrams where n = 2 order by all") == [
        ("cats", "purr"),
        ("dogs", "bark"),
    ]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "# text = Dogs\tbark\n" + text,
        lambda text: "1-2\tDogsbark" + "\t_" * 8 + "\n" + text,
        lambda text: text.replace("\n2\t", "\n1.1\tx" + "\t_" * 8 + "\n2\t"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n", "\n \n"),
        lambda text: text.replace("_\n", "_\t\n"),
    ],
    ids=["comment", "range", "empty node", "no blank line", "blank lines", "trailing tab"],
)
def test_what_is_not_a_word_changes_nothing(db, write, change):
    db.load(write("clean.conllu", conllu(DOG, CAT)))
    with distsim_db.open(":memory:") as other:
        other.load(write("other.conllu", change(conllu(DOG, CAT))))
        assert contents(other) == contents(db)


@pytest.mark.parametrize(
    ("sentence", "triple"),
    [
        ("Dogs/_/NOUN/2/nsubj bark/_/VERB/0/root", ("subj", None, "bark", "dogs")),
        (
            "ice~creams/ice~cream/NOUN/2/nsubj melt/melt/VERB/0/root",
            ("subj", None, "melt", "ice cream"),
        ),
        (
            "comprou-o/comprar~ele/VERB/0/ROOT do/de~o/ADP/3/case pai/pai/NOUN/1/obl",
            ("iobj", "de", "comprar", "pai"),
        ),
        (
            "saiu/sair/VERB/0/root depois/depois/ADV/4/case de/de/ADP/2/fixed "
            "jantar/jantar/NOUN/1/obl",
            ("iobj", "depois de", "sair", "jantar"),
        ),
        (
            "viu/ver/VERB/0/root São/São/PROPN/1/obj Paulo/Paulo/PROPN/2/flat:name",
            ("dobj", None, "ver", "são paulo"),
        ),
        (
            "gave/give/VERB/0/root up/up/ADP/1/compound:prt hope/hope/NOUN/1/obj",
            ("dobj", None, "give up", "hope"),
        ),
        (
            "seen/see/VERB/0/root by/by/ADP/3/case men/man/NOUN/1/obl:agent",
            ("iobj", "by", "see", "man"),
        ),
        ("gave/give/VERB/0/root men/man/NOUN/1/iobj", ("iobj", None, "give", "man")),
        ("men/man/NNS/2/nsubjpass seen/see/VBN/0/ROOT", ("dobj", None, "see", "man")),
        (
            "cup/cup/NOUN/0/ROOT of/of/ADP/1/prep tea/tea/NOUN/2/pobj",
            ("nnprep", "of", "cup", "tea"),
        ),
        ("sat/sit/VERB/0/ROOT on/on/ADP/1/prep mats/mat/NOUN/2/pobj", ("iobj", "on", "sit", "mat")),
        ("king/king/NOUN/0/root Lear/Lear/PROPN/1/appos", ("nn", None, "king", "lear")),
        ("tea/tea/NOUN/2/nsubj hot/hot/ADJ/0/root", ("nsubj", None, "hot", "tea")),
        (
            "he/he/PRON/2/nsubj ran/run/VERB/0/root fast/fast/ADV/2/advmod",
            ("advmod", None, "run", "fast"),
        ),
    ],
)
def test_dependency_mapping(db, write, sentence, triple):
    db.load(write("a.conllu", conllu(sentence)))
    assert rows(db, "select relation, preposition, head, dependent from triples") == [triple]


def test_missing_lemmas_and_heads_are_reported(db, write):
    (source,) = db.load(write("a.conllu", conllu("Dogs/_/NOUN/_/_ bark/bark/VERB/_/_")))
    assert "1 words have no lemma" in str(source)
    assert "no dependencies" in str(source)
    assert rows(db, "select w1, w2 from ngrams where n = 2") == [("dogs", "bark")]


BAD_LINES = [
    ("1\tCats\tcat\tNOUN\t_\t_\t31\tnsubj\t_\t_", "head 31 is outside its 2-word sentence"),
    ("1\tCats\tcat\tNOUN", "4 columns"),
    ("1 Cats cat NOUN _ _ 2 nsubj _ _", "tabs"),
    ("1\tCats\tcat\tNOUN\t_\t_\t1.6\tnsubj\t_\t_", "the head '1.6'"),
    ("x\tCats\tcat\tNOUN\t_\t_\t2\tnsubj\t_\t_", "the id 'x'"),
    ("7\tCats\tcat\tNOUN\t_\t_\t2\tnsubj\t_\t_", "out of sequence"),
]


def with_bad_line(line):
    lines = conllu(DOG, CAT, DOG).split("\n")
    lines[3] = line
    return "\n".join(lines)


@pytest.mark.parametrize(("line", "cause"), BAD_LINES)
def test_a_bad_line_is_named_or_takes_its_sentence_with_it(db, write, line, cause):
    path = write("a.conllu", with_bad_line(line))
    with pytest.raises(distsim_db.InputError, match=rf"a\.conllu, line 4: .*{cause}"):
        db.load(path)
    (source,) = db.load(path, skip_bad_lines=True)
    assert "bad lines skipped" in str(source)
    assert (
        rows(db, "select form from tokens order by sentence, position")
        == [("Dogs",), ("bark",)] * 2
    )


def triples(db):
    return set(rows(db, "select relation, preposition, head, dependent from triples"))


def with_columns(names, text):
    """The same treebank in CoNLL-U Plus."""
    standard = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"]
    lines = [f"# global.columns = {names}", "# sent_id = 1"]
    for line in text.splitlines():
        fields = dict(zip(standard, line.split("\t"), strict=False))
        lines.append(line and "\t".join(fields.get(name, "*") for name in names.upper().split()))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    "names",
    [
        "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC",
        "ID LEMMA FORM XPOS UPOS FEATS DEPREL HEAD DEPS MISC",
        "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE",
        "form id upos lemma head deprel",
        "FORM LEMMA UPOS HEAD DEPREL",
    ],
)
def test_declared_columns_give_what_the_standard_ones_do(db, write, names):
    text = conllu(DOG, "#cats/#cat/NOUN/2/nsubj purr/purr/VERB/0/root #/#/SYM/2/dep")
    db.load(write("clean.conllu", text))
    with distsim_db.open(":memory:") as other:
        other.load(write("other.conllu", with_columns(names, text)))
        assert contents(other) == contents(db)


def test_a_declaration_holds_until_the_next_or_the_end_of_its_file(db, write):
    joined = with_columns("ID UPOS FORM", conllu(DOG)) + with_columns("LEMMA", conllu(CAT))
    db.load(write("a.conllu", joined), write("b.conllu", conllu(DOG)))
    query = "select form, lemma, pos from tokens where position = 1 order by source, sentence"
    assert rows(db, query) == [
        ("Dogs", "dogs", "NOUN"),
        ("cat", "cat", None),
        ("Dogs", "dog", "NOUN"),
    ]


def test_lines_that_break_their_declaration_are_named(db, write):
    path = write("a.conllu", with_columns("ID FORM UPOS", conllu(DOG)) + conllu(CAT))
    with pytest.raises(distsim_db.InputError, match=r"line 6: 10 columns .*columns names 3"):
        db.load(path)
    db.load(path, skip_bad_lines=True)
    assert rows(db, "select form from tokens order by position") == [("Dogs",), ("bark",)]
    with pytest.raises(distsim_db.InputError, match=r"b\.conllu, line 1: .*neither FORM nor LEMMA"):
        db.load(write("b.conllu", with_columns("ID WORD", conllu(CAT))))


def separated(verb, particle, label="compound:prt"):
    return f"X/x/NOUN/2/nsubj {verb}/VERB/0/root {particle}/{particle}/ADP/2/{label}"


def joined(verb):
    return f"X/x/NOUN/2/nsubj {verb}/{verb}/VERB/0/root"


@pytest.mark.parametrize(
    ("sentences", "verbs"),
    [
        ([separated("hört/hören", "auf")], {"aufhören"}),
        ([separated("belt/bellen", "op"), joined("opbellen")], {"opbellen"}),
        ([separated("belt/op_bellen", "op")], {"op_bellen"}),
        ([separated("vult/vullen", "in"), "het/het/PRON/0/root"], {"invullen"}),
        (
            [separated("hält/halten", "fest"), separated("holt/holen", "ab")],
            {"festhalten", "abholen"},
        ),
        ([separated("megy/megy", "el", "compound:preverb")], {"elmegy"}),
        ([separated("sets/set", "up"), joined("upset")], {"set up", "upset"}),
        ([separated("took/take", "over"), joined("overtake")], {"take over", "overtake"}),
        ([separated("invited/invite", "in")], {"invite in"}),
        ([separated("ger/ge", "upp"), joined("uppge")], {"ge upp", "uppge"}),
        ([separated("står/stå", "op"), joined("opstå"), "og/og/CCONJ/0/root"], {"stå op", "opstå"}),
        ([separated("hört/hören", "auf"), separated("ran/run", "out")], {"aufhören", "run out"}),
    ],
)
def test_a_particle_is_a_prefix_only_where_the_language_writes_it_so(db, write, sentences, verbs):
    db.load(write("a.conllu", conllu(*sentences)))
    assert triples(db) == {("subj", None, verb, "x") for verb in verbs}


def test_a_file_that_does_not_tell_its_language_follows_the_others(db, write):
    db.load(
        write("a.conllu", conllu(separated("vult/vullen", "in"))),
        write("b.conllu", conllu(separated("legt/leggen", "uit"), "niet/niet/ADV/0/root")),
        write("c.conllu", conllu(separated("gave/give", "in"), "the/the/DET/0/root")),
    )
    assert {verb for _, _, verb, _ in triples(db)} == {"invullen", "uitleggen", "give in"}


def test_a_separable_verb_is_one_word_with_all_its_examples(db, write):
    db.load(
        write(
            "a.conllu", conllu(separated("hört/hören", "auf"), joined("aufhören"), joined("ruhen"))
        )
    )
    model = db.build("m", pos="VERB", contexts="mixed", preset="plain", weighting="raw")
    assert model.words == ["aufhören", "ruhen"]
    whole, apart = sorted(model.examples("aufhören", "↑subj x")["text"])
    assert whole == "[[X]] [[aufhören]]"
    assert apart == "[[X]] [[hört]] [[auf]]"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "Müde/müde/ADJ/2/nk Kühe/Kuh/NOUN/3/sb liegen/liegen/VERB/0/ROOT im/in/ADP/3/mo "
            "Stall/Stall/NOUN/4/nk am/an/ADP/5/mnr See/See/NOUN/6/nk",
            {"adj kuh müde", "subj liegen kuh", "iobj in liegen stall", "nnprep an stall see"},
        ),
        (
            "Bauern/Bauer/NOUN/2/sb haben/haben/AUX/0/ROOT Kühen/Kuh/NOUN/5/da Heu/Heu/NOUN/5/oa "
            "geben/geben/VERB/6/oc wollen/wollen/AUX/2/oc",
            {"subj geben bauer", "iobj geben kuh", "dobj geben heu"},
        ),
        (
            "Heu/Heu/NOUN/2/sb ist/sein/AUX/0/ROOT von/von/ADP/5/sbp Eseln/Esel/NOUN/3/nk "
            "geholt/holen/VERB/6/oc worden/werden/AUX/2/oc",
            {"dobj holen heu", "iobj von holen esel"},
        ),
        (
            "Esel/Esel/NOUN/2/sb werden/werden/AUX/0/ROOT ruhen/ruhen/VERB/2/oc",
            {"subj ruhen esel"},
        ),
        (
            "Clara/Clara/PROPN/2/pnc Wieck/Wieck/PROPN/3/sb liest/lesen/VERB/0/ROOT "
            "Noten/Note/NOUN/3/oa und/und/CCONJ/4/cd Briefe/Brief/NOUN/5/cj vor/vor/ADP/3/svp",
            {"subj vorlesen clara wieck", "dobj vorlesen note", "conj note brief"},
        ),
        (
            "Ottos/Otto/PROPN/2/ag Heu/Heu/NOUN/3/sb ist/sein/AUX/0/ROOT nass/nass/ADJ/3/pd",
            {"nn heu otto", "nsubj nass heu"},
        ),
        ("in/in/ADP/2/nk an/an/ADP/1/nk", set()),
        ("ran/run/VERB/0/ROOT out/out/ADP/1/prep of/of/ADP/2/prep barns/barn/NOUN/3/pobj",
         {"iobj out of run barn"}),
        ("ran/run/VERB/0/ROOT because/because/SCONJ/1/prep of/of/ADP/2/pcomp bees/bee/NOUN/2/pobj",
         {"iobj because of run bee"}),
        ("sat/sit/VERB/0/ROOT next/next/ADV/1/advmod to/to/ADP/2/prep owls/owl/NOUN/3/pobj",
         {"iobj next to sit owl"}),
        ("nuts/nut/NOUN/0/ROOT such/such/ADJ/3/amod as/as/ADP/1/prep pecans/pecan/NOUN/3/pobj",
         {"nnprep such as nut pecan"}),
        ("ran/run/VERB/0/ROOT from/from/ADP/1/prep out/out/ADP/2/prep of/of/ADP/3/prep "
         "barns/barn/NOUN/4/pobj",
         {"iobj from out of run barn"}),
        ("ran/run/VERB/0/ROOT right/right/ADV/3/advmod into/into/ADP/1/prep barns/barn/NOUN/3/pobj",
         {"iobj into run barn"}),
        ("ran/run/VERB/0/ROOT by/by/ADP/1/prep at/at/ADP/1/prep noon/noon/NOUN/3/pobj",
         {"iobj at run noon"}),
    ],
)  # fmt: skip
def test_spacys_german_and_english_trees(db, write, sentence, expected):
    db.load(write("a.conllu", conllu(sentence)))
    assert {" ".join(filter(None, triple)) for triple in triples(db)} == expected


def test_an_unknown_label_scheme_is_refused_by_name(db, write):
    prague = "Staré/starý/ADJ/2/Atr kozy/koza/NOUN/3/Sb spí/spát/VERB/0/Pred doma/doma/ADV/3/Adv"
    files = write("a.conllu", conllu(*[DOG] * 20)), write("b.conllu", conllu(prague))
    with pytest.raises(distsim_db.InputError, match=r"b\.conllu, line 1: .*Adv, Atr .*unknown"):
        db.load(*files)
    assert rows(db, "from sources") == []


def test_a_few_odd_labels_and_ready_made_triples_keep_their_names(db, write):
    odd = "Owls/owl/NOUN/2/mo hoot/hoot/VERB/0/root nights/night/NOUN/2/when"
    db.load(write("a.conllu", conllu(DOG, CAT, DOG, CAT, odd)))
    db.load(write("triples.tsv", "sb\tsing\tlark\t2\nAtr\tlark\tsmall\t1\n"))
    found = rows(db, "select distinct lower(relation) from triples where is_context order by all")
    assert found == [("atr",), ("mo",), ("sb",), ("subj",), ("when",)]


def test_declared_columns_tell_the_format_under_any_name(db, write):
    db.load(write("a.tsv", "# global.columns = ID FORM UPOS\n1\tOwls\tNOUN\n2\thoot\tVERB\n"))
    assert rows(db, "select word, pos from tokens order by position") == [
        ("owls", "NOUN"),
        ("hoot", "VERB"),
    ]
