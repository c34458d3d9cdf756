"""Keeps text that is written for a spreadsheet from being run by it."""

# Text that a spreadsheet would run, unlike a lone mark or a signed number. A leading apostrophe
# keeps it text. Python, DuckDB and the pages' script all apply this pattern.
FORMULA_PATTERN = r"^\s*([=@][\s\S]|[-+][\s\S]*[^0-9.,])"
