"""A folder of texts as it was downloaded, loaded with no options."""

import pytest
from samples import ANIMALS, counts_frame, rows

from distsim_db import InputError, SchemeError, UsageError

FIGURES = "CORN STOCKS, IN BUSHELS, AT 8,246, WHEAT AT 1,384\n"


def columns_of(db):
    return [name for name, *_ in rows(db, "describe documents")][4:]


def test_files_without_an_extension_are_text_and_a_readme_is_not(db, write, caplog):
    write("news/README", "This corpus was collected by hand.\n")
    write("news/17", "Prices rose today.\n")
    folder = write("news/18", FIGURES * 2).parent
    caplog.set_level("INFO")
    db.load(folder, language="none")
    found = rows(db, "select name, format from sources order by name")
    assert found == [("news/17", "text"), ("news/18", "text")]
    assert "skipped README" in caplog.text
    assert [source.format for source in db.load(folder / "README")] == ["text"]


def test_a_table_without_an_extension_is_not_taken_for_text(db, write):
    for n in range(25):
        folder = write(f"tables/part-{n}", f'"tea, green",hot,{n}\n"tea, black",cold,3\n').parent
    with pytest.raises(InputError, match=r"25 files were refused(.|\n)*; and 5 more: neither"):
        db.load(folder)


@pytest.mark.parametrize(
    ("names", "years"),
    [
        (["1789-Washington.txt", "1961-Kennedy-2.txt"], [1789, 1961]),
        (["1990/a.txt", "news_20010911.txt"], [1990, 2001]),
        (["1961-a.txt", "1961-b.txt"], None),
        (["1961.txt", "1962.txt", "notes.txt"], None),
        (["1914-1918.txt", "1939-1945.txt"], None),
        (["11961.txt", "11962.txt"], None),
    ],
)
def test_the_year_comes_from_the_files_names(db, write, tmp_path, names, years):
    for name in names:
        write(f"corpus2020/{name}", f"The text of {name}\n")
    db.load(tmp_path / "corpus2020", language="none")
    assert columns_of(db) == ["year"] * bool(years)
    assert not years or rows(db, "select list(year order by year) from documents") == [(years,)]


def test_a_year_that_was_given_stands_alone(db, write):
    db.load([write(f"{year}.txt", f"In {year}\n") for year in (1961, 1962)], language="none")
    db.load(write("a.txt", "Later\n"), tags={"year": "2000"})
    assert rows(db, "select name, year from documents where year > 0") == [("a.txt", 2000)]
    with pytest.raises(UsageError, match="names no column: 1789-1900"):
        db.compare("1789-1900", "1901-2021")


def test_a_slip_in_a_weighting_gets_a_hint(db):
    db.load(counts_frame(ANIMALS))
    query = "select word_id, attribute_id, {} as weight from mutual_information"
    for weight, hint in (("max(0, mi)", r"greatest\(a, b\)"), ("pmi", "lists the columns")):
        with pytest.raises(SchemeError, match=hint):
            db.extend("weighting", query.format(weight), name="mine")
