"""`distsim serve`, as a process of its own: over HTTP, and driven in Chromium."""

import hashlib
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import duckdb
import pandas as pd
import psutil
import pytest
from playwright.sync_api import expect
from samples import SIDES, dated_documents, rows

import distsim_db

pytest_plugins = ["browsing"]

NASTY = "</script><img src=x onerror=alert(1)>"
ENDLESS = "select max(md5(range::text)) from range(1000000000000)"
WEIGHTING = (
    "set variable k = 1;\nselect word_id, attribute_id, frequency ** $k as weight\nfrom cells"
)

expect.set_options(timeout=30_000)


class Server(NamedTuple):
    address: str
    path: object
    process: subprocess.Popen

    def get(self, view, headers=None, method="GET", **fields):
        """The status and the text."""
        place, query = urlsplit(self.address), urlencode(fields, doseq=True)
        connection = HTTPConnection(place.netloc)
        form = {"Content-Type": "application/x-www-form-urlencoded"} | (headers or {})
        target = view if view.startswith("/") else place.path + view
        connection.request(method, f"{target}?{query}", query if method == "POST" else None, form)
        response = connection.getresponse()
        return response.status, response.read().decode()

    def jobs(self):
        children = psutil.Process(self.process.pid).children()
        return [job for child in children for job in child.children()]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    path = tmp_path_factory.mktemp("served") / "texts.duckdb"
    with distsim_db.open(path) as db:
        db.load(dated_documents().assign(name=NASTY), name="texts", language="none", lines="apart")
        db.build("words")
        db.build("plain", preset="plain")
        db.compare(*SIDES)
        pets = ["cat", "dog", "rabbit", "horse", "goat"]
        gold = [(word, other) for word in pets for other in pets if word != other]
        db.load(pd.DataFrame(gold, columns=["word", "synonym"]), name="gold")
    command = ["serve", path, "--no-browser", "--time-limit", "10", "--memory-limit", "300MB"]
    with subprocess.Popen(
        [sys.executable, "-m", "distsim_db", *command], stdout=subprocess.PIPE, text=True
    ) as process:
        yield Server(process.stdout.readline().strip(), path, process)
        process.terminate()


@pytest.fixture
def page(browser, server):
    """A script's error, a dialog, or a request to any other address fails the test."""
    context, trouble = browser.new_context(), []
    page = context.new_page()
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda own: own.url.startswith(server.address) or trouble.append(own.url))
    yield page
    context.close()
    assert trouble == []


def until(condition):
    for _ in range(300):
        if condition():
            return True
        time.sleep(0.1)
    return False


def test_only_its_own_pages_are_let_in(server):
    place = urlsplit(server.address)
    listening = psutil.Process(server.process.pid).net_connections("inet")
    assert {own.laddr.ip for own in listening} == {"127.0.0.1"}
    assert server.get("")[0] == 200
    assert server.get("", {"Origin": f"http://{place.netloc}"})[0] == 200
    for view in ("/", "/word", f"/{place.path[2:]}", "/%C3%A9/"):
        assert server.get(view) == (403, "Open the address that `distsim serve` printed.\n")
    for headers in (
        {"Host": f"example.org:{place.port}"},
        {"Origin": "http://example.org"},
        {"Origin": f"http://127.0.0.1:{place.port + 1}"},
        {"Origin": "null"},
    ):
        assert server.get("", headers)[0] == 403


def test_sql_from_the_page_reads_no_file_and_changes_nothing(server, write, tmp_path):
    secret, before = write("secret.csv", "a\nhunter2\n"), hashlib.md5(server.path.read_bytes())
    for query in (
        f"from read_csv('{secret}')",
        f"from '{secret}'",
        f"from query('from read_' || 'text(''{secret}'')')",
        f"copy (select 1) to '{tmp_path}/out.csv'",
        f"attach '{tmp_path}/out.duckdb'",
        f"explain analyze copy (select 1 as a, 2) to '{server.path}.tmp' (partition_by a)",
        "create table mine as select 1",
        "delete from _distsim.builds",
        "set memory_limit = '100GB'; select 1",
        "set enable_external_access = true; select 1",
    ):
        status, text = server.get("sql/rows", q=query)
        assert (status, "hunter2" in text) == (400, False), query
    scheme = {"kind": "weighting", "m": "words", "name": "thief", "action": "save"}
    for sql in (
        f"select 0 as word_id, 0 as attribute_id, a::int as weight from '{secret}'",
        str(write("own.sql", WEIGHTING)),
    ):
        for view, method in (("try/result", "GET"), ("try/keep", "POST")):
            status, text = server.get(view, method=method, sql=sql, **scheme)
            assert (status, "hunter2" in text) == (400, False)
    assert not list(tmp_path.glob("out.*"))
    assert hashlib.md5(server.path.read_bytes()).digest() == before.digest()


def test_time_and_memory_are_capped(server):
    with ThreadPoolExecutor() as pool:
        endless = pool.submit(server.get, "sql/rows", q=ENDLESS)
        for query in (
            "select list(range) from range(1000000000)",
            "select repeat(repeat('x', 1000), 3000000)",
        ):
            status, text = server.get("sql/rows", q=query)
            assert (status, "--memory-limit" in text) == (400, True)
        assert server.get("word", w="cat")[0] == 200
        assert "stopped after 10 s" in endless.result()[1]


def test_ten_requests_at_once_give_the_same_answers(server):
    asked = [
        *(
            (f"word/{part}", {"w": word, "in": "words"})
            for part in ("senses", "sketch")
            for word in ("cat", "soup")
        ),
        *(("word", {"w": word}) for word in ("cat", "road")),
        ("word/detail", {"w": "cat", "in": "plain", "other": "dog", "a": "L1 wild"}),
        ("word/difference", {"w": "mouse", "c": "comparison"}),
        ("sql/rows", {"q": "from words.neighbours"}),
        ("try/result", {"m": "words", "kind": "weighting", "sql": WEIGHTING, "words": "cat"}),
    ]

    def answer(request):
        return server.get(request[0], **request[1])

    alone = list(map(answer, asked))
    assert {status for status, _ in alone} == {200}
    with ThreadPoolExecutor(10) as pool:
        assert list(pool.map(answer, asked)) == alone


def test_it_holds_the_file_only_while_it_answers(server, page):
    server.get("word", w="cat")
    with duckdb.connect(server.path):
        assert server.get("sql/rows", q="select 1")[0] == 503
        page.goto(f"{server.address}word?w=cat")
        expect(page.get_by_role("alert")).to_contain_text("Another process is writing")
    expect(page.locator("h1")).to_have_text("cat")


def test_from_a_word_to_its_reasons_and_sentences(server, page):
    with distsim_db.open(server.path, read_only=True) as db:
        neighbours = [word for word, _ in db.model("words").most_similar("cat", 20)]
    page.goto(server.address)
    page.keyboard.press("/")
    page.keyboard.type("CA")
    expect(page.locator("datalist option[value=cat]")).to_be_attached()
    page.keyboard.type("T\n")
    expect(page.locator(".ranked h3")).to_have_text(["plain", "words"])
    own = page.locator(".ranked section").last
    expect(own.locator(".neighbour bdi")).to_have_text(neighbours)
    expect(page.locator(".map").last).to_contain_text("dog")
    expect(page.locator(".sketch caption").first).to_contain_text('before "cat"')

    own.locator(".neighbour", has_text="dog").press("Enter")
    expect(page.locator("aside h3")).to_have_text("cat ~ dog in words")
    expect(page.locator("aside")).to_be_focused()
    page.locator(".reasons a", has_text="L1").first.click()
    expect(page.locator(".example")).to_have_count(10)
    page.reload()
    expect(page.locator(".example small").first).to_have_text(NASTY)
    assert page.locator("img").count() == 0
    page.go_back()
    expect(page.locator(".example")).to_have_count(0)
    expect(page.locator("aside h3")).to_have_text("cat ~ dog in words")

    page.set_viewport_size({"width": 390, "height": 700})
    expect(page.locator("aside h3")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.keyboard.press("Escape")
    expect(page.locator("aside")).to_be_hidden()
    status, text = server.get("word", w="rabit")
    assert (status, "word?w=rabbit" in text) == (404, True)
    assert NASTY not in server.get("word", w=NASTY)[1]


def test_the_sides_of_a_comparison_stand_side_by_side(server, page):
    page.goto(server.address)
    page.get_by_text("Which words changed?").click()
    page.locator("#changes").get_by_role("link", name="mouse").click()
    expect(page.locator(".ranked h3")).to_have_text(list(SIDES))
    expect(page.locator(".sentences")).to_contain_text("grey mouse")


def test_a_query_pages_sorts_downloads_and_points_at_its_error(server, page):
    page.goto(f"{server.address}sql")
    page.locator("summary", has_text="documents").first.click()
    expect(page.get_by_text("Its own name, or else its file's.")).to_be_visible()
    editor = page.get_by_role("textbox", name="SQL")
    editor.fill(
        "set variable most = 250;\nselect range as n, '=1+' || n as text\nfrom range(getvariable('most'));"
    )
    editor.press("Control+Enter")
    expect(page.locator("#result")).to_contain_text("Rows 1 to 100")
    page.get_by_role("link", name="n", exact=True).click()
    expect(page.locator("#result td").first).to_have_text("249")
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#result td").first).to_have_text("149")
    with page.expect_download() as saving:
        page.get_by_text("Download as CSV").click()
    lines = saving.value.path().read_text().splitlines()
    assert (len(lines), lines[1]) == (251, "249,'=1+249")
    page.go_back()
    expect(page.locator("#result td").first).to_have_text("249")

    editor.fill("select 1;\n\nselect word,\n  nothing\nfrom words.neighbours")
    editor.press("Control+Enter")
    expect(page.locator(".lines .bad")).to_have_text("4")
    editor.fill(ENDLESS)
    editor.press("Control+Enter")
    assert until(server.jobs)
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#status")).to_have_text("Cancelled.")
    assert until(lambda: not server.jobs())

    page.get_by_text("Queries to start from").click()
    page.get_by_text("Which pairs are each other's best neighbour?").click()
    expect(page.locator("#result")).to_contain_text("Rows 1 to")


def test_a_scheme_is_tried_and_only_then_kept(server, page):
    page.goto(f"{server.address}try?m=words&words=cat")
    expect(page.locator(".scores")).to_contain_text("100.0%")
    editor = page.get_by_role("textbox", name="The scheme’s SQL")
    editor.fill(WEIGHTING.replace("cells", "cellz"))
    editor.press("Control+Enter")
    expect(page.locator(".lines .bad")).to_have_text("3")
    editor.fill(WEIGHTING)
    editor.press("Control+Enter")
    page.get_by_role("slider", name="k").fill("0.5")
    expect(page.locator("#tries li").last).to_contain_text("k = 0.5: MAP")
    page.reload()
    expect(page.get_by_role("spinbutton")).to_have_value("0.5")
    expect(page.locator(".versions ol").last).to_contain_text("dog")
    shown = page.locator(".versions ol").last.locator("bdi").all_inner_texts()
    assert "No rows" in server.get("sql/rows", q="from schemes")[1]

    page.get_by_role("textbox", name="Its name").fill("plain")
    page.get_by_role("button", name="Build a model").click()
    expect(page.locator("#kept")).to_contain_text("already a model 'plain'")
    page.get_by_role("textbox", name="Its name").fill("roots")
    page.get_by_role("button", name="Build a model").click()
    page.get_by_role("link", name="see it beside words").click()
    expect(page.locator(".ranked h3")).to_have_text(["words", "roots"])
    page.goto("about:blank")
    with distsim_db.open(server.path) as db:
        assert db.model("roots").settings["parameters"]["k"] == "0.5"
        built = (
            "select neighbour from roots.candidates where word = 'cat' and rank <= 10 order by rank"
        )
        assert [word for (word,) in rows(db, built)] == shown
        db.drop("roots", kind="model")
        db.drop("roots")
