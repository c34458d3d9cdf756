"""The pages, driven in headless Chromium. Each test also fails on a console error or a request."""

import csv
import io
import re
import shlex

import pandas as pd
import pytest
from playwright.sync_api import expect
from samples import ANIMALS, SECOND, counts_frame

import distsim_db
from distsim_db.reporting import charts, comparison, pages, thesaurus

pytest_plugins = ["browsing"]

NASTY = "</script><img src=x onerror=alert(1)>"
FORMULA = '=1+cmd,"x"'


@pytest.fixture
def zoo(db):
    odd = {(word, attribute): 2 for word in (NASTY, FORMULA) for attribute in ("eat", "<b>$x$")}
    db.load(counts_frame(ANIMALS | odd), name="<b>source")
    gold = [("cat", "leão"), ("leão", "cat"), ("bus", "car"), (FORMULA, NASTY)]
    db.load(pd.DataFrame(gold, columns=["word", "synonym"]), name="gold")
    db.build("raw", preset="plain", weighting="raw")
    db.build("<i>$a_b$&", preset="plain", weighting="ppmi", min_features=2)
    return db


def test_search_and_explanation(zoo, visit, tmp_path):
    page = visit(zoo.report("raw", gold="gold", out=tmp_path / "new" / "report.html"))
    page.get_by_role("searchbox").fill("LEAO")
    model = zoo.model("raw")
    expect(page.locator(".neighbour bdi")).to_have_text(
        [word for word, _ in model.most_similar("leão")]
    )
    expect(page.locator(".neighbour .synonym")).to_have_text(["cat"])
    page.locator(".neighbour", has_text="cat").click()
    shared = model.explain("leão", "cat").query("section == 'shared'")
    expect(page.locator(".reasons bdi")).to_have_text(shared["attribute"].tolist())
    expect(page.locator(".reasons span")).to_have_text(
        [f"{share:.0%}" for share in shared["share"]]
    )
    page.get_by_text("See the list of cat").click()
    expect(page.locator(".ranked h3")).to_have_text("cat in raw")
    page.get_by_role("searchbox").fill("unicorn")
    expect(page.get_by_role("status")).to_contain_text("No word on this page")


def test_the_finding_comes_first_and_follows_the_figures(zoo, visit, tmp_path):
    for order in (["raw", "<i>$a_b$&"], ["<i>$a_b$&", "raw"]):
        figures = zoo.evaluate(order, gold="gold").set_index("model")["common_p_at_1"]
        assert figures["raw"] > figures["<i>$a_b$&"]
        page = visit(zoo.report(order, gold="gold", out=tmp_path / "report.html"))
        expect(page.locator("header .finding")).to_contain_text(
            f"raw puts a gold synonym first for {figures['raw']:.1%} of 4 headwords, not clearly ahead of <i>"
        )
    assert page.locator("#comparison-1 svg").count() >= 3
    expect(page.locator("#method")).to_contain_text("create macro shared_term(x, y) as x * y")
    expect(page.locator("#method")).to_contain_text(f"distsim-db {distsim_db.__version__}, DuckDB")


def test_corpus_text_stays_text(zoo, visit, tmp_path, write):
    report = zoo.report(gold="gold", out=tmp_path / "report.html")
    assert not re.search(r"https?:", report.read_text())
    page = visit(report)
    page.get_by_role("searchbox").fill("</script>")
    expect(page.locator(".why h3")).to_have_text(f"{NASTY} ~ {FORMULA}")
    expect(page.locator("svg text", has_text="<i>$a_b$&").first).to_be_attached()
    assert page.locator("img, i").count() == 0
    spec = write(
        "grid.toml", f'title = "{NASTY}"\nweighting = ["raw", "mi"]\nmeasure = ["cosine", "lin"]'
    )
    zoo.experiment(spec, gold="gold", out=report)
    expect(visit(report).locator("h1")).to_have_text(NASTY)
    expect(page.get_by_role("img", name="by weighting and measure")).to_contain_text("lin")
    assert page.locator("img").count() == 0


def test_tables_sort_and_copy(zoo, visit, tmp_path):
    page = visit(zoo.report("<i>$a_b$&", "raw", gold="gold", out=tmp_path / "report.html"))

    def copied(box, name):
        box.get_by_role("button", name=name).click()
        expect(box.get_by_role("button", name="Copied").first).to_be_visible()
        return page.evaluate("navigator.clipboard.readText()")

    box = page.locator("#comparison-1 .table").first
    box.get_by_role("button", name="P@1", exact=True).click()
    expect(box.locator("tbody th")).to_have_text(["raw", "<i>$a_b$&"])
    box.get_by_role("button", name="P@1", exact=True).click()
    expect(box.locator("tbody th")).to_have_text(["<i>$a_b$&", "raw"])
    figures = zoo.evaluate("<i>$a_b$&", "raw", gold="gold")
    table = pd.read_csv(io.StringIO(copied(box, "CSV")))
    for column, key in (("P@1", "common_p_at_1"), ("P@1 low", "common_p_at_1_low")):
        assert table[column].tolist() == pytest.approx(figures[key].tolist(), abs=0.001)
    latex = copied(page.locator("#metrics .table").first, "LaTeX")
    assert re.search(r"\\begin{tabular}{lr+}\n\\hline\nModel & P@1", latex)
    assert not [name for name in table.columns if name.endswith(".1")]
    # Twelve columns do not fit a page, and go on below.
    assert copied(box, "LaTeX").count("\\begin{tabular}") > 1
    assert r"\textless{}i\textgreater{}\$a\_b\$\& & " in latex
    words = csv.reader(io.StringIO(copied(page.locator("#comparison-1 .lists"), "CSV")))
    by_word = {row[0]: row for row in words}
    assert f"'{FORMULA}" in by_word
    assert "leão [synonym]" in by_word["cat"][-1]
    assert r"\textbf{leão}" in copied(page.locator("#comparison-1 .lists"), "LaTeX")


def test_a_word_has_an_address_and_back_returns_to_it(db, visit, tmp_path):
    db.load(counts_frame(ANIMALS | {(word, "eat"): n for word, n in (("avô", 1), ("avó", 9))}))
    for name in ("one", "two"):
        db.build(name, preset="plain", weighting="raw")
    db.load(counts_frame(SECOND), name="later")
    page = visit(db.report(out=tmp_path / "report.html"))
    expect(page.locator("header .warning").first).to_contain_text("one is out of date")
    page.get_by_role("searchbox").fill("Avô")
    expect(page.locator(".ranked h3").first).to_have_text("avô in one")
    page.locator(".ranked > div").last.locator(".neighbour", has_text="cat").click()
    page.get_by_text("See the list of cat").click()
    expect(page.locator(".why")).to_contain_text("Rank 1 in two")
    expect(page.locator(".ranked > div").last.locator(".neighbour").first).to_be_focused()
    page.reload()
    expect(page.locator(".ranked h3").first).to_have_text("cat in one")
    page.go_back()
    expect(page.locator(".why h3")).to_have_text("avô ~ cat")
    expect(page.locator(".why")).to_contain_text("in two")


def test_a_phone_cuts_no_figure_and_shows_the_reasons(zoo, visit, tmp_path):
    page = visit(zoo.report(gold="gold", out=tmp_path / "a.html"))
    page.set_viewport_size({"width": 390, "height": 500})
    expect(page.locator("#metrics .scroll").first).to_contain_class("stacked")
    assert page.evaluate(
        "[...document.querySelectorAll('.scroll')].every((box) => !box.checkVisibility() || box.scrollWidth <= box.clientWidth)"
    )
    page.locator(".neighbour").first.click()
    expect(page.locator(".why h3")).to_be_in_viewport()


def test_charts_tell_long_names_apart_and_no_figure_is_minus_zero():
    names = [f"{'a_very_long_name_' * 3}{middle}{'_that_goes_on' * 3}" for middle in "ab"]
    chart = charts.intervals(dict.fromkeys(names, (0.5, 0.4, 0.6)))
    labels = [label for label in re.findall(r">([^<]+)</text>", chart) if "…" in label]
    assert len(set(labels)) == 2
    assert pages.environment().from_string("{{ -0.0001 | metric }}").render() == "0.000"
    band = {"low": 1, "high": 9, "model": "m", "words": 50, "p_at_1": 0.5}
    assert comparison.size_chart([band], {"m": "m"}, "Frequency") is None


def test_what_was_not_judged_is_not_zero(visit, write, tmp_path, distsim):
    with distsim_db.open(tmp_path / "my zoo.duckdb") as zoo:
        zoo.load(counts_frame(ANIMALS))
        zoo.load(
            write("j.csv", "word,neighbour,verdict,group\ncat,unicorn,synonym,pets\n"),
            format="judgements",
        )
        spec = write("t.toml", '[[table]]\ntitle = "Judged"\nkind = "judged"\nweighting = "raw"\n')
        zoo.experiment(spec, out=tmp_path / "t.html")
    page = visit(tmp_path / "t.html")
    expect(page.locator(".finding")).to_contain_text("n/a, as no best neighbour has a verdict")
    assert "0.000" not in page.inner_text("#table-1")
    for command in page.locator("#table-1 pre").text_content().splitlines()[:2]:
        distsim(*shlex.split(command)[1:])


def test_pages_fit_a_phone_and_paper(zoo, visit, tmp_path):
    for path in (
        zoo.report(gold="gold", out=tmp_path / "a.html"),
        zoo.judge(out=tmp_path / "b.html"),
    ):
        page = visit(path)
        for medium, width in (("screen", 360), ("print", 720)):
            page.emulate_media(media=medium)
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (path, medium)


def test_sentences_are_embedded_only_on_request(db, visit, write, tmp_path):
    db.load(write("a.txt", "the cat sleeps here tonight says Secret\nthe dog sleeps here\n"))
    db.build("m", preset="plain", weighting="raw", words=["cat", "dog"])
    assert "Secret" not in db.report(out=tmp_path / "report.html").read_text()
    page = visit(db.report(out=tmp_path / "report.html", examples=True))
    expect(page.locator(".example")).to_have_text(
        ["the cat sleeps here tonight says Secret", "the dog sleeps here"]
    )


def test_a_page_says_which_part_it_holds(zoo, visit, tmp_path, monkeypatch):
    monkeypatch.setattr(thesaurus, "MOST_LISTS", 3)
    monkeypatch.setattr(thesaurus, "MOST_EXPLAINED_LISTS", 1)
    page = visit(zoo.report("raw", out=tmp_path / "report.html"))
    expect(page.locator("#thesaurus")).to_contain_text(
        "the 3 most frequent of the 7 words in raw (with reasons for the 1 most frequent)"
    )
    page.get_by_role("searchbox").fill("cat")
    expect(page.locator(".why")).to_contain_text("leaves out the reasons")


def test_vectors_stand_beside_a_model(zoo, visit, write, tmp_path):
    zoo.load(write("w2v.vec", "cat 1 0\ndog 1 1\nbus 0 1\n"))
    page = visit(zoo.report("raw", "w2v", gold="gold", out=tmp_path / "report.html", examples=True))
    page.get_by_role("searchbox").fill("cat")
    expect(page.locator(".ranked h3")).to_have_text(["cat in raw", "cat in w2v"])
    page.locator(".neighbour").last.click()
    expect(page.locator(".why")).to_contain_text("Vectors have no attributes")


def test_senses_opposites_and_reranking_are_shown(db, visit, tmp_path):
    db.load(counts_frame(SECOND | {("unsecond", "floor"): 4, ("unsecond", "finish"): 2}))
    page = visit(
        db.report(db.build("m", preset="default", weighting="raw"), out=tmp_path / "a.html")
    )
    page.get_by_role("searchbox").fill("second")
    expect(page.locator(".groups li")).to_have_count(2)
    expect(page.locator(".groups li", has_text="minute")).to_contain_text("wait")
    expect(page.locator(".opposites li")).to_have_text(["unsecondun+"])
    page.locator(".neighbour", has_text="opposite?").click()
    expect(page.locator(".why")).to_contain_text(
        "opposite 0.5, relative 1.They are likely opposites: un+"
    )


def test_a_report_replaces_only_a_page(animals_file, write):
    corpus = write("corpus.txt", "precious")
    with distsim_db.open(animals_file, read_only=True) as db:
        for path in (corpus, animals_file):
            for make in (db.report, db.judge):
                with pytest.raises(distsim_db.UsageError, match=r"did not write it|is a database"):
                    make("pets", out=path)
        page = db.report("pets", out=corpus.with_name("report.html"))
        assert db.report("pets", out=page) == page
    assert corpus.read_text() == "precious"
