"""Plants changes of use in a text: in half of its documents, pairs of words trade places."""

import random
from collections import Counter
from typing import NamedTuple

import pandas as pd
from twins import LEMMAS

import distsim_db

LINES_PER_DOCUMENT = 100
PAIRS = 30
SHARES = (0.3, 0.5, 0.8)
RARER_WORDS = 30


class Planted(NamedTuple):
    # With the columns text, period (0 or 1), and sixth (0 to 5), which is a split of its own.
    documents: pd.DataFrame
    changed: set[str]
    rarer: set[str]


def lemmatised(*files) -> list[list[str]]:
    with distsim_db.open(":memory:") as db:
        db.load(*files, format="text")
        with db.cursor(LEMMAS) as result:
            return [lemmas for (lemmas,) in result.fetchall()]


def plant(lines: list[list[str]], seed: int, pairs: int = PAIRS) -> Planted:
    """Besides the pairs, some words lose 60% of their occurrences to a word that is new."""
    generator = random.Random(seed)
    counts = Counter(word for line in lines for word in line if word.isalpha())
    fitting = [word for word, count in counts.most_common()[100:] if count >= 90]
    starts = generator.sample(range(0, len(fitting) - 1, 2), pairs)
    swaps = {
        fitting[start + one]: (fitting[start + 1 - one], SHARES[number % len(SHARES)])
        for number, start in enumerate(starts)
        for one in (0, 1)
    }
    changed = set(swaps)
    frequent = [word for word in fitting if counts[word] >= 300 and word not in changed]
    rarer = set(generator.sample(frequent, RARER_WORDS if pairs else 0))
    swaps |= {word: (f"{word}xq", 0.6) for word in rarer}

    def spelled(word: str) -> str:
        other, share = swaps.get(word, (word, 0))
        return other if share and generator.random() < share else word

    starts = list(range(0, len(lines), LINES_PER_DOCUMENT))
    generator.shuffle(starts)
    documents = [
        {
            "text": "\n".join(
                " ".join(map(spelled, line) if number % 2 else line)
                for line in lines[start : start + LINES_PER_DOCUMENT]
            ),
            "period": number % 2,
            "sixth": number // 2 % 6,
        }
        for number, start in enumerate(starts)
    ]
    return Planted(pd.DataFrame(documents), changed, rarer)
