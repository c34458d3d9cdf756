"""Feeds damaged files to the readers, and made-up measures to the translator.

    python scripts/fuzz.py readers|translator SECONDS [SEED]

Every input must give a result or one of our errors, promptly. The exit code is the number of
kinds of failure, each of which is printed once with its input.
"""

import faulthandler
import gzip
import logging
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import distsim_db

HANG_SECONDS = 60

TREE = "# text = x\n1-2\tdo\t_\t_\t_\t_\t_\t_\t_\t_\n" + "".join(
    f"{place}\t{form}\t{form}\t{pos}\t_\t_\t{head}\t{label}\t_\t_\n"
    for place, form, pos, head, label in [
        (1, "de", "ADP", 3, "case"),
        (2, "o", "DET", 3, "det"),
        (3, "pai", "NOUN", 4, "obl"),
        (4, "fala", "VERB", 0, "root"),
    ]
)
SAMPLES = {
    "text": "O cão não-ladra de o pai, 2x!\nЁж спит\n",
    "conllu": f"{TREE}\n{TREE}",
    "ngrams": "a b c\t3\nb c d e\t1999,4,1\t2000,2,1\na_NOUN\t1999\t3\t1\n",
    "triples": "relation,head,dependent,frequency\nobj,eat,pie,3\namod,pie,red,1\n",
    "counts": 'word;attribute;frequency\n"cat";purr;4\ndog;purr;12,0\n"a;\n";b;1\nTotal;;17\n',
    "lexicon": "come\tcomer\tVERB\t3\ncães\tcão+N+M+PL\n",
    "mythes": "UTF-8\ncat|2\n(noun)|dog|rat (antonym)\n-|lion\ndog|1\n(v.)|hound\n",
    "synonyms": "cat\tdog\tlion, tiger\nbus\tcar\n",
    "wordnet": "# x\n00001740-n\tlemma\tente\n00001740-n\tpor:lemma\tser\n00001740-n\tlemma\tx\n",
    "word-pairs": "# c\nword1\tword2\tscore\ncat\tdog\t7,5\na\tb\t-1e2\n",
    "judgements": "word,neighbour,verdict,judge\ncat,dog,synonym,x\n'-se,si,w,y\n",
    "patterns": "pattern\tweight\nX rather than Y\t0,5\nun+\n",
    "word2vec": "3 2\ncat 1 0.5\ndog -1e-3 2\nbus 1 1\n",
}
PIECES = [
    *"\t\n\r ,;|\"'#_-.+()[]\\%{}$\0\x1f\xa0\ufeff\u2028\u0301²٣İß😀",
    *("0", "1", "-1", "1e999", "1e38", "nan", "9" * 9, "9" * 18, "9" * 19, "9" * 40, "\n\n", '""'),
    *("word", "score", "frequency", "w1", "year", "synonym", "UTF-16", "idna", "x" * 200_000),
]
ATOMS = ["x", "y", "0", "1", "-1", "0.5", "1e308", "1e-320", "9" * 25, "null", "true", "'a'", "'1'"]
ATOMS += ["'nan'::double", "pi()", "[1]", "z", "t.x", "$1", "*", '"X"', "(select 1)", "random()"]
OPERATORS = "+ - * / // % ^ ** < = <> >= and or || &"
UNARY = "abs sqrt ln log exp sign floor round sum gamma - not"
BINARY = "least greatest pow log coalesce nullif score"
FORMS = [f"({{}} {sign} {{}})" for sign in OPERATORS.split()]
FORMS += [f"{name}({{}})" for name in UNARY.split()]
FORMS += [f"{name}({{}}, {{}})" for name in BINARY.split()]
FORMS += ["if({}, {}, {})", "({} between {} and {})", "case {} when {} then {} else {} end"]
FORMS += ["case when {} then {} end", "({} in ({}))", "({} is null)", "({}).abs()", "abs(a := {})"]
FORMS += [f"({{}})::{kind}" for kind in ("double", "int", "float", "bool", "text", "decimal(4,1)")]
FORMS += ["try_cast({} as double)", "{} /* \n */", "least({} order by x)", "max({}) over ()"]


def damaged(text: str, chance: random.Random) -> str:
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 0, 1, 1, 2, 10])
        other = chance.choice(list(SAMPLES.values()))
        piece = chance.choice(["", other[chance.randrange(20) :][:30], *chance.sample(PIECES, 5)])
        text = text[:start] + piece + text[end:]
    return text


def try_reader(db: distsim_db.Database, folder: Path, chance: random.Random, case: list) -> None:
    format = chance.choice(list(SAMPLES))
    data = damaged(SAMPLES[format], chance).encode()
    if chance.random() < 0.05:
        data = bytearray(gzip.compress(data) if chance.random() < 0.7 else data + b"?")
        data[chance.randrange(len(data))] = chance.randrange(256)
    options = {
        "format": chance.choice([format] * 6 + [None, chance.choice(list(SAMPLES))]),
        "skip_bad_lines": chance.random() < 0.5,
        "terms": ["de o", "o pai"]
        if format in ("text", "conllu") and chance.random() < 0.5
        else None,
    }
    case += [options, bytes(data[:600])]
    (folder / "input").write_bytes(data)
    sources = db.load(folder / "input", **options)
    for model in db.info()["models"]:
        db.drop(model["name"], kind="model")
    for source in sources:
        db.drop(source.name)


def expression(chance: random.Random, depth: int) -> str:
    if not depth or chance.random() < 0.15:
        return chance.choice(ATOMS[:6] if chance.random() < 0.85 else ATOMS)
    form = chance.choice(FORMS)
    return form.format(*(expression(chance, depth - 1) for _ in range(form.count("{}"))))


def try_measure(db: distsim_db.Database, folder: Path, chance: random.Random, case: list) -> None:
    if not db.info()["sources"]:
        (folder / "counts").write_text("a,p,1\na,q,5\nb,p,2\nb,q,1\nc,p,7\nc,r,1\n")
        db.load(folder / "counts", format="counts")
    text = (
        "create macro norm_term(x) as x * x;\n"
        f"create macro shared_term(x, y) as {expression(chance, chance.randint(1, 4))};\n"
        f"create macro score(x, y, n) as {expression(chance, chance.randint(0, 2))};\n"
    )
    case.append(damaged(text, chance)[:2000] if chance.random() < 0.2 else text)
    (folder / "fuzzed.sql").write_text(case[0], encoding="utf-8")
    db.build("m", preset="plain", weighting="mi", measure=folder / "fuzzed.sql")


def fuzz(attempt: Callable[..., None], seconds: float, seed: int) -> int:
    chance, outcomes, failures = random.Random(seed), Counter(), set()
    end = time.monotonic() + seconds
    with tempfile.TemporaryDirectory() as folder, distsim_db.open(":memory:") as db:
        while time.monotonic() < end:
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            case: list = []
            try:
                attempt(db, Path(folder), chance, case)
                outcomes["result"] += 1
            except Exception as error:
                outcomes[type(error).__name__] += 1
                # A DatabaseError here is DuckDB's message passed on, not one of our own.
                is_ours = isinstance(error, distsim_db.DistsimError)
                kind = (type(error), str(error)[:30])
                if (
                    not is_ours or type(error) is distsim_db.DatabaseError
                ) and kind not in failures:
                    failures.add(kind)
                    print(case, traceback.format_exc(-2)[-700:], sep="\n", flush=True)
    faulthandler.cancel_dump_traceback_later()
    print(dict(outcomes))
    return len(failures)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    target = {"readers": try_reader, "translator": try_measure}[sys.argv[1]]
    sys.exit(fuzz(target, float(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 0))
