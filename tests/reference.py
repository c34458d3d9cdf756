"""Every formula in plain Python, written to be obviously right. It shares nothing with sql/."""

from math import log, log2, sqrt
from statistics import mean, pstdev


class Cell:
    """One observed pair, with the margins of its table."""

    def __init__(self, counts, word, attribute):
        self.row = {a: n for (w, a), n in counts.items() if w == word}
        self.column = {w: n for (w, a), n in counts.items() if a == attribute}
        self.counts = counts
        self.word, self.attribute = word, attribute
        self.o = counts[word, attribute]
        self.r = sum(self.row.values())
        self.c = sum(self.column.values())
        self.n = sum(counts.values())
        self.e = self.r * self.c / self.n
        self.words = len({w for w, _ in counts})

    def word_total(self, word):
        return sum(n for (w, _), n in self.counts.items() if w == word)


def mi(cell):
    return log2(cell.o / cell.e)


def ppmi(cell):
    return max(0, mi(cell))


def discounted_ppmi(cell):
    m = min(cell.r, cell.c)
    return ppmi(cell) * cell.o / (cell.o + 1) * m / (m + 1)


def grefenstette(cell):
    shares = [n / cell.word_total(word) for word, n in cell.column.items()]
    return log(cell.o) * (1 - sum(abs(p * log(p)) for p in shares) / cell.n)


def log_entropy(cell):
    shares = [n / cell.c for n in cell.column.values()]
    return log(1 + cell.o) * (1 + sum(p * log(p) for p in shares) / log(cell.words))


def table(cell):
    """O11, O12, O21, O22."""
    return cell.o, cell.r - cell.o, cell.c - cell.o, cell.n - cell.r - cell.c + cell.o


def chi_squared(cell):
    a, b, c, d = table(cell)
    difference = max(0, abs(a * d - b * c) - cell.n / 2)
    return cell.n * difference**2 / ((a + b) * (a + c) * (b + d) * (c + d))


def phi_squared(cell):
    a, b, c, d = table(cell)
    return (a * d - b * c) ** 2 / ((a + b) * (a + c) * (b + d) * (c + d))


def log_likelihood(cell):
    expected = [
        r * c / cell.n for r in (cell.r, cell.n - cell.r) for c in (cell.c, cell.n - cell.c)
    ]
    return 2 * sum(o * log(o / e) for o, e in zip(table(cell), expected, strict=True) if o)


def z_score(cell):
    return (cell.o - cell.e) / sqrt(cell.e)


def relation(attribute):
    """The tests' attributes start with their relation, where they have one."""
    return attribute.rpartition(" ")[0]


def lin_mi(cell):
    within = {
        key: n for key, n in cell.counts.items() if relation(key[1]) == relation(cell.attribute)
    }
    return ppmi(Cell(within, cell.word, cell.attribute))


def smoothed_ppmi(cell):
    attributes = {a for _, a in cell.counts}
    totals = [sum(n for (_, a), n in cell.counts.items() if a == one) for one in attributes]
    return max(0, log2(cell.o * sum(c**0.75 for c in totals) / (cell.r * cell.c**0.75)))


WEIGHTINGS = {
    "tf_idf": lambda cell: cell.o * log(cell.words / len(cell.column)),
    "mutual_dependency": lambda cell: log2(cell.o**2 / (cell.r * cell.c)),
    "z_score": z_score,
    "smadja_z": lambda cell: (cell.o - mean(cell.row.values())) / pstdev(cell.row.values()),
    "t_score": lambda cell: (cell.o - cell.e) / sqrt(cell.o),
    "chi_squared": chi_squared,
    "phi_squared": phi_squared,
    "log_likelihood": log_likelihood,
    "signed_log_likelihood": lambda cell: log_likelihood(cell) * (-1 if cell.o < cell.e else 1),
    "local_mi": lambda cell: cell.o * mi(cell),
    "log_dice": lambda cell: 14 + log2(2 * cell.o / (cell.r + cell.c)),
    "lin_mi": lin_mi,
    "curran_t": lambda cell: max(0, z_score(cell)) / sqrt(cell.n),
    "smoothed_ppmi": smoothed_ppmi,
    "raw": lambda cell: cell.o,
    "mi": mi,
    "ppmi": ppmi,
    "discounted_ppmi": discounted_ppmi,
    "grefenstette": grefenstette,
    "log_entropy": log_entropy,
}


def cosine(xs, ys):
    dot = sum(x * y for x, y in zip(xs, ys, strict=True))
    return dot / sqrt(sum(x * x for x in xs) * sum(y * y for y in ys))


def positive(values):
    return [max(value, 0) for value in values]


def weighted_jaccard(xs, ys):
    xs, ys = positive(xs), positive(ys)
    return sum(map(min, xs, ys, strict=True)) / sum(map(max, xs, ys, strict=True))


def binary_jaccard(xs, ys):
    both = sum(1 for x, y in zip(xs, ys, strict=True) if x and y)
    return both / sum(1 for x, y in zip(xs, ys, strict=True) if x or y)


def dice(xs, ys):
    xs, ys = positive(xs), positive(ys)
    return 2 * sum(map(min, xs, ys, strict=True)) / (sum(xs) + sum(ys))


def lin(xs, ys):
    shared = sum(x + y for x, y in zip(xs, ys, strict=True) if x > 0 and y > 0)
    return shared / (sum(positive(xs)) + sum(positive(ys)))


def weeds_precision(xs, ys):
    """Not built in: the tests add it as an analyst would."""
    return sum(x for x, y in zip(xs, ys, strict=True) if x > 0 and y > 0) / sum(positive(xs))


MEASURES = {m.__name__: m for m in (cosine, weighted_jaccard, binary_jaccard, dice, lin)}


def weights(counts, weighting):
    """A zero denominator gives 0, and 0 is no cell."""
    found = {}
    for word, attribute in counts:
        try:
            weight = WEIGHTINGS[weighting](Cell(counts, word, attribute))
        except ZeroDivisionError:
            weight = 0
        if abs(weight) > 1e-12:
            found[word, attribute] = weight
    return found


def neighbours(weighted, measure, top=100):
    words = sorted({word for word, _ in weighted})
    features = sorted({attribute for _, attribute in weighted})
    vectors = {word: [weighted.get((word, a), 0) for a in features] for word in words}
    found = {}
    for word in words:
        scored = []
        for other in words:
            try:
                score = MEASURES.get(measure, measure)(vectors[word], vectors[other])
            except ZeroDivisionError:
                continue
            if other != word and round(score, 9) > 0:
                scored.append((other, score))
        if scored:
            found[word] = sorted(scored, key=lambda pair: (-round(pair[1], 9), pair[0]))[:top]
    return found
