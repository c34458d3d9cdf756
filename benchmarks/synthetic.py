"""Seeded data: n-grams at the size of Sarmento et al.'s web corpus, and awkward count tables."""

from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

PAPER_TRIGRAMS, PAPER_ATTRIBUTES = 173_607_555, 4_070_000
# Their Table 2: how many verbs have at least so many attributes. The last band's end is ours.
PAPER_BANDS = {
    1: 541, 10: 220, 20: 145, 30: 136, 40: 112, 50: 353, 100: 471, 200: 777, 500: 580,
    1000: 456, 2000: 497, 5000: 306, 10_000: 382, 50_000: 49, 300_000: 0,
}  # fmt: skip

# A million words of 5 to 16 letters, the frequent ones shorter.
_SPELLING = """
    create macro spelled(number) as translate(
        lpad(hex(number), 5, '0')[(1 + (number < 65536)::integer):]
        || 'g' || left(hex(hash(number)), if(number < 1000, 0, number % 11)),
        '0123456789ABCDEF', 'aeioubcdlmnprstá'
    );
    create table words as select range as id, spelled(range) as word from range(1048576);
"""
# A frequent first word has many second ones, and each pair ten third ones, by Zipf's law.
_TRIGRAMS = """
    with pairs as (
        select
            range as number, range // 10 as pair, range % 10 as band,
            floor(1048575 * (pair / ($others / 10)) ** 4)::bigint as w1
        from range($others)
    ),
    others as (
        select
            w1, pair - floor($others / 10 * (w1 / 1048575) ** 0.25)::bigint + 1 as w2,
            (1 << 2 * band) + hash(number) % (3 << 2 * band) as w3,
            1000 // (1 + hash(number, 1) % 1000) as frequency
        from pairs
    )
    select concat_ws(' ', one.word, two.word, three.word), frequency
    from others
    join words as one on w1 = one.id join words as two on w2 = two.id
    join words as three on w3 = three.id
    union all
    select if(
        attribute % 2 = 0, concat_ws(' ', form, one.word, two.word),
        concat_ws(' ', one.word, two.word, form)
    ), frequency
    from (from cells select *, 'v' || word || ['a', 'ou', 'am', 'ar'][1 + attribute % 4] as form)
    join words as one on attribute // 2 % 500 = one.id
    join words as two on attribute // 1000 = two.id
"""
_LEXICON = """
    select distinct 'v' || word || ending, 'v' || word || 'ar', 'VERB'
    from cells, unnest(['a', 'ou', 'am', 'ar']) as endings (ending)
"""


def _cells(sizes: np.ndarray, attributes: int, skew: float, seed: int = 0) -> pd.DataFrame:
    """Each word gets so many distinct attributes; the higher the skew, the more it shares."""
    chance = np.random.default_rng(seed)
    rows = [
        pd.unique((attributes * chance.random(3 * size + 9) ** skew).astype(np.int64))[:size]
        for size in sizes
    ]
    cells = pd.DataFrame({"word": np.repeat(np.arange(len(rows)), list(map(len, rows)))})
    frequencies = chance.zipf(2, len(cells)).clip(max=10**6)
    return cells.assign(attribute=np.concatenate(rows), frequency=frequencies)


def paper_counts(share: float = 1) -> pd.DataFrame:
    chance, edges = np.random.default_rng(0), np.log(list(PAPER_BANDS))
    bands = np.repeat(np.arange(len(edges)), list(PAPER_BANDS.values()))
    sizes = np.exp(chance.uniform(edges[bands], edges[bands + 1])) * share
    # Not every attribute is drawn, and this many give about the paper's number.
    attributes = int(PAPER_ATTRIBUTES * share * 1.08)
    return _cells(chance.permutation(sizes).astype(int).clip(1), attributes, 3)


def paper_files(folder: Path, share: float = 1) -> list[Path]:
    """A file of distinct trigrams and a lexicon, for this share of the paper's corpus."""
    files = [folder / f"trigrams-{share}.tsv.zst", folder / f"lexicon-{share}.tsv"]
    if files[1].exists():
        return files
    cells = paper_counts(share)
    with duckdb.connect(config={"preserve_insertion_order": False}) as sql:
        sql.register("cells", cells)
        sql.execute(f"set enable_progress_bar = false; {_SPELLING}")
        others = {"others": round(PAPER_TRIGRAMS * share) - len(cells)}
        options = "(delimiter '\t', header false)"
        sql.execute(f"copy ({_TRIGRAMS}) to $path {options}", {**others, "path": str(files[0])})
        sql.execute(f"copy ({_LEXICON}) to $path {options}", {"path": str(files[1])})
    return files


def sparse_counts(words: int = 500_000) -> pd.DataFrame:
    """Ten attributes a word, most of which few other words have."""
    return _cells(np.full(words, 10), 2 * words, 1.5)


def shared_counts(words: int = 30_000) -> pd.DataFrame:
    """One attribute that every word has, so that all pairs score and most of them tie."""
    own = _cells(np.full(words, 5), 10 * words, 1).assign(frequency=1)
    return pd.concat([own, pd.DataFrame({"word": range(words), "attribute": -1, "frequency": 1})])


def tiny_counts() -> pd.DataFrame:
    return _cells(np.full(30, 8), 60, 2)
