"""The judging page, driven in Chromium from a file, and the loading of what it downloads."""

import csv
import json

import pytest
from playwright.sync_api import expect
from samples import counts_frame, rows

pytest_plugins = ["browsing"]

FORMULA = '=1+cmd,"x"'


@pytest.fixture
def hats(db, write):
    """A model of nouns and one without a word class, in which `cap` has three neighbours."""
    words = ("cap", "hat", "hood", FORMULA)
    db.load(write("triples.tsv", "".join(f"adj\t{word}\tred\n" for word in words)))
    db.build("nouns", preset="plain", weighting="raw", pos="NOUN")
    db.build("any", preset="plain", weighting="raw")
    return db


@pytest.fixture
def open_page(hats, visit, tmp_path):
    def judging(judge=None, model="nouns"):
        page = visit(hats.judge(model, out=tmp_path / f"{model}.html", words={"hats": ["cap"]}))
        return start(page, judge) if judge else page

    return judging


@pytest.fixture
def download(tmp_path):
    def save(page, name="judgements.csv"):
        with page.expect_download() as started:
            page.keyboard.press("d")
        started.value.save_as(tmp_path / name)
        return tmp_path / name

    return save


def start(page, judge):
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type(f"{judge}\n")
    return page


def shown(page):
    """The verdict beside each candidate."""
    return page.locator(".candidates button > span").all_text_contents()


def loaded(db, page, column="verdict"):
    found = dict(rows(db, f"select neighbour, {column} from judgements"))
    return [found.get(word) for word in page.locator(".candidates bdi").all_text_contents()]


def test_verdicts_survive_a_reload_and_load(hats, open_page, download, visit, tmp_path):
    page = open_page("É A")
    expect(page.locator(".word-class")).to_have_text("Word class: noun")
    page.keyboard.type("1w")
    page.reload()
    page.get_by_role("button", name="É A").click()
    expect(page.get_by_role("status")).to_have_text("2 of 3 judged")
    page.keyboard.type("n=not sure, 5\n3")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("2")
    saved = download(page)
    with saved.open(encoding="utf-8") as file:
        assert not any(cell.startswith("=") for row in csv.reader(file) for cell in row)
    hats.load(saved)
    assert loaded(hats, page) == ["synonym", "wrong", "antonym"]
    assert loaded(hats, page, "note") == [None, None, "=not sure, 5"]
    assert rows(hats, "select distinct judge, pos, word_group from judgements") == [
        ("É A", "NOUN", "hats")
    ]
    report = visit(hats.report("nouns", out=tmp_path / "report.html"))
    expect(report.locator("#judged")).to_contain_text("É A (3 verdicts)")


def test_a_second_judge_leaves_the_first_ones_verdicts(open_page):
    page = open_page("A")
    page.keyboard.press("1")
    page.reload()
    expect(page.locator("#known button")).to_have_text(["A"])
    page.get_by_role("heading", name="Who is judging?").click()
    page.keyboard.type("5w0")
    page.get_by_label("Your name").click()
    assert shown(start(page, "B was 2")) == ["", "", ""]
    page.keyboard.press("5")
    page.get_by_role("button", name="Change judge").click()
    expect(page.locator("#known button")).to_have_text(["A", "B was 2"])
    start(page, " a").keyboard.press("z")
    expect(page.locator("#who bdi")).to_have_text("A")
    assert shown(page) == ["synonym", "", ""]


def test_a_slip_judges_no_other_pair(open_page):
    page = open_page("A")
    page.locator("[data-verdict=related]").dblclick()
    page.keyboard.type(" \n")
    assert shown(page) == ["related", "", ""]
    page.keyboard.press("ArrowDown")
    page.keyboard.type("150")
    assert shown(page) == ["related", "", "synonym"]
    expect(page.locator(".question")).to_contain_text("the 1 that you skipped")
    page.keyboard.type("u25")
    assert shown(page) == ["related", "antonym", "synonym"]
    page.reload()
    start(page, "A").keyboard.press("5")
    assert shown(page) == ["related", "antonym", "synonym"]


@pytest.mark.parametrize("key", ["5", "Enter"])
def test_a_held_key_judges_one_pair(open_page, key):
    page = open_page("A")
    page.locator("[data-verdict=wrong]").focus()
    for _ in range(3):
        page.keyboard.down(key)
    assert shown(page) == ["wrong", "", ""]


def test_a_note_goes_to_the_pair_that_its_field_names(hats, open_page, download):
    page = open_page("A")
    first, second, _ = page.locator(".candidates bdi").all_text_contents()
    page.keyboard.type("1nafter\n")
    expect(page.locator("#last-note .pair")).to_have_text(f"cap → {first}")
    expect(page.locator("#note .pair")).to_have_text(f"cap → {second}")
    page.keyboard.press("Shift+N")
    page.keyboard.type("before")
    page.locator("[data-verdict=wrong]").click()
    page.keyboard.type("4nat the end\n")
    hats.load(download(page))
    assert loaded(hats, page, "note") == ["after", "before", "at the end"]


def test_actions_are_undone_in_turn(open_page):
    page = open_page("A")
    page.keyboard.type("1nhm\n5")
    page.locator(".candidates button").first.click()
    page.keyboard.press("0")
    assert shown(page) == ["✎ ", "wrong", ""]
    for key, left in (
        ("z", ["✎ synonym", "wrong", ""]),
        ("Control+z", ["✎ synonym", "", ""]),
        ("z", ["synonym", "", ""]),
        ("z", ["", "", ""]),
    ):
        page.keyboard.press(key)
        assert shown(page) == left
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_pages_times_order_its_downloads(hats, open_page, download):
    page = open_page("A")
    page.keyboard.type("111")
    first = download(page, "first.csv")
    page.keyboard.type("zz5")
    hats.load(download(page, "second.csv"))
    first.touch()
    hats.load(first)
    assert loaded(hats, page) == ["synonym", "wrong", None]
    page.keyboard.type("z11")
    hats.load(download(page, "third.csv"))
    assert loaded(hats, page) == ["synonym"] * 3


def test_pages_with_and_without_a_word_class_share_verdicts(hats, open_page, download):
    page = open_page("A")
    page.keyboard.type("11")
    with_class = download(page, "nouns.csv")
    assert shown(open_page("A", "any")) == ["synonym", "synonym", ""]
    expect(page.locator(".word-class")).to_have_text("Word class: any")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("5")
    hats.load(download(page), with_class)
    assert rows(hats, "select verdict, pos from judgements order by all") == [
        ("synonym", "NOUN"),
        ("wrong", None),
    ]
    assert shown(open_page("A")) == ["synonym", "wrong", ""]


def test_verdicts_that_were_kept_without_a_time_are_found(hats, open_page, download, write):
    page = open_page()
    kept = [("A", "hat", ["synonym", "old"]), ("a", "hood", ["", ""]), ("B", "hat", ["wrong", ""])]
    for judge, neighbour, value in kept:
        key = json.dumps(["distsim judge", judge, "NOUN", "cap", neighbour], separators=(",", ":"))
        page.evaluate("item => localStorage.setItem(...item)", [key, json.dumps(value)])
    page.evaluate("localStorage.setItem('distsim judge', 'B')")
    hats.load(write("earlier.csv", "cap,hood,synonym,A\n"))
    page.reload()
    expect(page.locator("#known button")).to_have_text(["A", "B"])
    hats.load(download(start(page, "A")))
    assert rows(hats, "select neighbour, verdict, note from judgements") == [
        ("hat", "synonym", "old")
    ]


def test_judges_stay_apart_in_a_browser_that_keeps_nothing(open_page):
    page = open_page("A")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    page.keyboard.press("1")
    expect(page.locator("#unstored")).to_be_visible()
    for judge, verdicts in (("B", ["", "", ""]), ("A", ["synonym", "", ""])):
        page.get_by_role("button", name="Change judge").click()
        assert shown(start(page, judge)) == verdicts


def test_two_tabs_show_each_others_verdicts(open_page):
    page = open_page("A")
    other = page.context.new_page()
    other.goto(page.url)
    start(other, "A").keyboard.press("1")
    expect(page.get_by_role("status")).to_have_text("1 of 3 judged")


def test_judging_fits_a_phone(open_page):
    page = open_page("A")
    page.set_viewport_size({"width": 340, "height": 700})
    page.keyboard.press("1")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_candidates_are_pooled_shuffled_and_seeded(db, visit, tmp_path):
    db.load(counts_frame({(f"w{n:02}", f"a{n % m}"): n + m for n in range(40) for m in (3, 4, 5)}))
    models = [db.build(f"model_{name}", preset="plain", weighting=name) for name in ("raw", "ppmi")]

    def pool(seed):
        path = db.judge(models, out=tmp_path / "judge.html", sample=4, top=6, seed=seed)
        assert "model_" not in path.read_text()
        return {item["word"]: item["neighbours"] for item in visit(path).evaluate("task.items")}

    first = pool(0)
    assert len(first) == 4
    assert first == pool(0) != pool(1)
    for word, neighbours in first.items():
        ranked = list(dict.fromkeys(n for model in models for n, _ in model.most_similar(word, 6)))
        assert sorted(neighbours) == sorted(ranked)
        assert neighbours not in (ranked, sorted(ranked))
