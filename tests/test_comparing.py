"""compare: changes of use, keywords, the sketch difference, and a word through groups."""

import math
import random
import re
import shutil
from xml.etree import ElementTree

import pandas as pd
import pytest
from samples import (
    ANIMALS,
    CLASSES,
    SIDES,
    conllu,
    counts_frame,
    dated_documents,
    dated_phrases,
    rows,
)
from scipy.stats import chi2_contingency, false_discovery_control

import distsim_db
from distsim_db import EmptyModelError, NotFoundError, UnknownWordError, UsageError
from distsim_db.comparing import changes, profiles
from distsim_db.storage.resources import sql_text

pytest_plugins = ["browsing"]


@pytest.fixture(scope="module")
def compared_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("compared") / "texts.duckdb"
    with distsim_db.open(path) as db:
        db.load(dated_documents(), name="texts", language="none", lines="apart")
        db.compare(*SIDES)
    return path


@pytest.fixture
def path(compared_file, tmp_path):
    return shutil.copy(compared_file, tmp_path)


@pytest.fixture
def texts(path):
    with distsim_db.open(path) as db:
        yield db


def occurrences(word, is_late):
    frame = dated_documents()
    text = "\n".join(frame["text"][(frame["year"] >= 1980) == is_late])
    return len(re.findall(rf"\b{word}\b", text))


def log_likelihood(one, one_total, other, other_total):
    table = [[one, one_total - one], [other, other_total - other]]
    return chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic


def test_a_changed_word_comes_first_and_a_rarer_one_is_a_keyword(texts):
    comparison = texts.comparison()
    found, settings = comparison.changes().set_index("word"), comparison.settings
    mouse = found.iloc[0]
    assert (mouse.name, mouse["is_significant"]) == ("mouse", True)
    assert set(mouse["gained"][:5]) <= set(CLASSES["tools"][0].split())
    assert set(mouse["lost"][:4]) <= set(CLASSES["pets"][0].split())
    assert mouse["second_frequency"] == occurrences("mouse", is_late=True)
    assert mouse["first_per_million"] == pytest.approx(
        1e6 * occurrences("mouse", is_late=False) / settings["first_words"]
    )
    assert not found.loc[["goat", "cat", "bread", "town", "screen"], "is_significant"].any()

    goat = comparison.keywords().set_index("word").loc["goat"]
    counts = [occurrences("goat", False), settings["first_words"]]
    counts += [occurrences("goat", True), settings["second_words"]]
    assert goat["side"] == "first"
    assert goat["log_likelihood"] == pytest.approx(log_likelihood(*counts))
    assert goat["log_ratio"] == pytest.approx(
        math.log2(counts[2] / counts[3] * counts[1] / counts[0])
    )
    assert not set(comparison.keywords()["word"]) & set(found.index[found["is_significant"]])
    assert rows(texts, "select word from changes limit 1") == [("mouse",)]


def test_the_false_discovery_rates_are_benjamini_and_hochbergs(db):
    generator, deals = random.Random(1), 50
    scores = pd.DataFrame(
        (word, deal, generator.gauss(2 * (deal == 0 and word < 8), 1))
        for word in range(30)
        for deal in range(deals + 1)
    ).set_axis(["word_id", "deal", "score"], axis=1)
    words = pd.DataFrame(dict.fromkeys(("word", "word_id", "first_id", "second_id"), range(30)))
    words["is_headword"] = True
    query = sql_text("comparing/test/discoveries") + " order by word"
    lent = dict.fromkeys(("word_ids", "first_vocabulary", "second_vocabulary"), words)
    null, real = scores["score"][scores["deal"] > 0], scores["score"][scores["deal"] == 0]
    chances = [(1 + (null >= score).sum()) / (1 + len(null)) for score in real]
    found = db.sql(query, scores=scores, **lent)["q_value"]
    assert found.tolist() == pytest.approx(false_discovery_control(chances))


@pytest.mark.parametrize("condition", ["party = 'D'", "year % 6 = 0"])
def test_a_split_that_has_nothing_to_do_with_use_changes_nothing(texts, condition):
    found = texts.compare(condition, f"not ({condition})", name="other", min_frequency=20)
    assert found.settings["tested"] > 40
    assert found.settings["changed"] == 0


def test_a_seed_gives_one_result_which_is_used_again(texts, monkeypatch):
    before = texts.comparison().changes()
    # Neither commits along the way nor smaller batches may change it.
    monkeypatch.setattr(changes, "MOST_WORDS_AT_ONCE", 0)
    monkeypatch.setattr(profiles, "_BATCH_TOKENS", 8000)
    pd.testing.assert_frame_equal(texts.compare(*SIDES, name="again").changes(), before, atol=1e-4)
    counted = texts.compare(*SIDES, name="by_counter", engine="kernel")
    pd.testing.assert_frame_equal(counted.changes(), before, atol=1e-4)
    assert not texts.compare(*SIDES, name="again", seed=1).changes().equals(before)
    monkeypatch.setattr(changes, "store_model", None)
    assert texts.compare(*SIDES).changes().equals(before)


def test_an_interrupted_comparison_is_no_result_and_can_be_run_again(texts, monkeypatch):
    monkeypatch.setattr(changes, "MOST_WORDS_AT_ONCE", 0)
    with monkeypatch.context() as patch:
        patch.setattr(profiles, "_deviations", None)
        with pytest.raises(TypeError):
            texts.compare(*SIDES, seed=2)
    assert rows(texts, "from comparisons") == rows(texts, "from changes") == []
    with pytest.raises(NotFoundError, match="cut short"):
        texts.comparison()
    assert texts.compare(*SIDES, seed=2).changes()["word"][0] == "mouse"


def test_few_documents_are_dealt_in_blocks_with_their_dependencies(db, write, caplog):
    generator = random.Random(2)
    for year in (1970, 1990):
        sentences = (
            f"{verb}/{verb}/VERB/0/root {adjective}/{adjective}/ADJ/3/amod {noun}/{noun}/NOUN/1/obj"
            for verb, adjective, noun in dated_phrases(generator, year, 3000)
        )
        db.load(write(f"{year}.conllu", conllu(*sentences)), tags={"year": year})
    found = db.compare(*SIDES, contexts="syntax", pos="NOUN")
    assert "long blocks of its text" in caplog.text
    changed = found.changes()
    assert changed["word"][changed["is_significant"]].tolist() == ["mouse"]
    difference = found.difference("mouse")
    assert set(difference["heading"]) == {'verbs with "mouse" as object', 'modifiers of "mouse"'}


@pytest.mark.parametrize(
    ("sides", "options", "error", "message"),
    [
        (("year < 1981", "year > 1978"), {}, UsageError, "overlap: 2 of the documents"),
        (("year < 1900", "true"), {}, EmptyModelError, "first side is empty"),
        (SIDES, {"where": "year < 1980"}, EmptyModelError, "second side is empty"),
        (("year = 1960", "year > 1960"), {"min_frequency": 100}, EmptyModelError, "too small"),
        (SIDES, {"min_frequency": 1000}, EmptyModelError, "only 0 words are frequent enough"),
        (("year < 1980", "yaer > 1"), {}, UsageError, "second side, yaer > 1: .* year bigint"),
        (("true; select 1", "false"), {}, UsageError, "first side"),
        (("exists (from read_text('x'))", "true"), {}, UsageError, "may not use"),
        (SIDES, {"wieghting": "raw"}, UsageError, "unknown option wieghting"),
    ],
)
def test_sides_that_cannot_be_compared_cost_nothing(texts, sides, options, error, message):
    before = rows(texts, "from models"), rows(texts, "from changes")
    with pytest.raises(error, match=message):
        texts.compare(*sides, **options)
    assert (rows(texts, "from models"), rows(texts, "from changes")) == before


def test_a_comparison_spares_the_users_models_and_goes_with_its_own(texts):
    texts.load(counts_frame(ANIMALS), name="animals", tags={"year": 1970})
    with pytest.raises(UsageError, match="'animals' has only counts"):
        texts.compare(*SIDES)
    assert texts.comparison().settings["out_of_date"]
    texts.build("mine_second", preset="plain", source="animals")
    with pytest.raises(UsageError, match="would replace the model 'mine_second'"):
        texts.compare(*SIDES, name="mine")
    texts.drop("comparison")
    assert rows(texts, "select name from models") == [("mine_second",)]
    assert rows(texts, "from _distsim.change_entries") == []
    assert rows(texts, "from _distsim.frequency_entries") == []


def test_the_sketch_difference_has_true_counts_and_sentences(texts):
    comparison = texts.comparison()
    found = comparison.difference("Mouse").set_index("attribute")
    totals = [
        rows(texts, f"select word_total from {model.name}.word_frequencies where word = 'mouse'")[
            0
        ][0]
        for model in (comparison.first, comparison.second)
    ]
    grey, count = found.loc["L1 grey"], occurrences("grey mouse", is_late=True)
    assert grey[["side", "first_frequency", "second_frequency"]].tolist() == ["second", 0, count]
    assert grey["log_likelihood"] == pytest.approx(log_likelihood(0, totals[0], count, totals[1]))
    assert grey["sentence"].endswith("[[grey]] [[mouse]]")
    assert found.loc["L2 feed", "side"] == "first"
    for side, condition in zip(("first", "second"), SIDES, strict=True):
        names = {name for (name,) in rows(texts, f"select name from documents where {condition}")}
        assert set() < set(found.loc[found["side"] == side, "document"]) <= names
    assert re.fullmatch(r"\[\[feed]] \w+ \[\[mouse]]", found.loc["L2 feed", "sentence"])
    with pytest.raises(UnknownWordError, match="Did you mean 'mouse'"):
        comparison.difference("mousse")


def test_a_word_is_followed_through_decades_or_groups(texts):
    course = texts.follow("mouse", by="Year", top=10)
    groups = course.drop_duplicates("group")
    assert groups["group"].tolist() == ["1960–1969", "1970–1979", "1980–1989", "1990–1999"]
    assert groups["frequency"][:2].sum() == occurrences("mouse", is_late=False)
    scores = course.pivot_table(index="neighbour", columns="group", values="similarity")
    pets, tools = (
        scores[scores.index.isin(CLASSES[n][0].split())].mean() for n in ("pets", "tools")
    )
    assert (pets > tools).tolist() == [True, True, False, False]
    model = texts.build("sixties", where="year < 1970", reranking="none")
    first = course.iloc[0]
    assert first["similarity"] == pytest.approx(model.similarity("mouse", first["neighbour"]))
    assert texts.follow("cat", by="party", top=1)["group"].tolist() == ["D", "R"]
    with pytest.raises(UsageError, match="gives 1 groups"):
        texts.follow("cat", by="source")
    with pytest.raises(UsageError, match=r"which has: .*party"):
        texts.follow("cat", by="colour")
    with pytest.raises(UnknownWordError):
        texts.follow("unicorn", by="party")


def test_the_command_and_its_pages(path, distsim, tmp_path, visit):
    command = ("compare", path, *SIDES)
    printed = distsim(*command, "--out", "all.html").stdout
    assert re.search(r"\nmouse +[\d.]+ +yes", printed)
    assert "\ngoat" in printed.partition("Only more frequent where year < 1980")[2]
    table = distsim(*command, "--output", "csv", "--top", 2).stdout.splitlines()
    assert (len(table), table[0].split(",")[:3]) == (3, ["word", "change", "is_significant"])
    assert "goat,first" in distsim(*command, "--keywords", "--output", "csv").stdout
    assert "[[grey]] [[mouse]]" in distsim(*command, "--word", "mouse", "--out", "one.html").stdout
    assert "two conditions" in distsim("compare", path, "year < 1980", code=2).stderr
    by_party = distsim("compare", path, "--by", "party", "--word", "cat", "--out", "by.html")
    assert by_party.stdout.startswith("party  frequency  per million")

    page = visit(tmp_path / "all.html")
    assert "most of all mouse" in page.inner_text(".finding")
    assert page.locator(".sentences").count() == 0
    with page.expect_download() as saving:
        page.locator("#changes figure").get_by_role("button", name="SVG").click()
    chart = ElementTree.parse(saving.value.path()).getroot()
    assert (chart.tag, chart.get("width")[-2:]) == ("{http://www.w3.org/2000/svg}svg", "pt")
    assert "mouse" in chart.itertext()
    assert "currentcolor" not in ElementTree.tostring(chart, "unicode").lower()
    assert "mouse" in visit(tmp_path / "one.html").locator(".sentences td b").all_inner_texts()
    assert visit(tmp_path / "by.html").get_by_role("button", name="SVG").count() == 2


def test_a_concordance_has_its_documents_and_can_keep_to_some(texts, path, distsim):
    model = texts.comparison().first
    lines = model.examples("cat", "L1 wild", top=None, where="year = 1965 -- only")
    assert len(lines) == dated_documents().set_index("year")["text"][1965].count("wild cat")
    assert set(zip(lines["year"], lines["party"], lines["node"], strict=True)) == {
        (1965, "R", "cat")
    }
    assert lines["left"].str.endswith("[[wild]]").all()
    with pytest.raises(UsageError, match="--where, yaer"):
        model.examples("cat", where="yaer = 1")
    texts.close()
    printed = distsim("examples", path, model.name, "cat").stdout.splitlines()
    assert printed[0].split() == ["name", "party", "year", "text"]
    assert len({line.index("[[cat]]") for line in printed[2:]}) == 1
