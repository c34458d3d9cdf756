"""How the benchmarks time a process."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

RUNS = 3
THREADS = 2


class Timing(NamedTuple):
    seconds: float
    # The peak of the process's resident memory.
    gigabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.{2 if self.seconds < 10 else 1}f} s, {self.gigabytes:.1f} GB"


def python(*arguments: object, interpreter: str = sys.executable) -> Timing:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        # Linux counts a parent's memory as its child's, so a small process comes between.
        command = [sys.executable, "-S", __file__, interpreter, *map(str, arguments)]
        code = subprocess.run(command, stdout=output, stderr=errors, check=False).returncode
        output.seek(0), errors.seek(0)
        assert code == 0, errors.read()
        *lines, last = output.read().splitlines()
    return Timing(*map(float, last.split()), "\n".join(lines))


def distsim(*arguments: object, limited: bool = True) -> Timing:
    return python("-m", "distsim_db", *arguments, *(["--threads", THREADS] if limited else []))


def peer(*arguments: object) -> Timing:
    return python(Path(__file__).with_name("peers.py"), *arguments)


def gensim(*arguments: object) -> Timing:
    script = Path(__file__).with_name("gensim_peers.py")
    return python(script, *arguments, interpreter=os.environ["GENSIM_PYTHON"])


def medians(*jobs: Callable[[], Timing]) -> list[Timing]:
    """The jobs take turns, so that a busy spell of the machine hits them alike."""
    rounds = [[job() for job in jobs] for _ in range(RUNS)]
    return [
        Timing(
            statistics.median(run.seconds for run in runs),
            max(run.gigabytes for run in runs),
            runs[-1].output,
        )
        for runs in zip(*rounds, strict=True)
    ]


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
    print(f"\n{time.perf_counter() - started} {usage.ru_maxrss * 1024 / 1e9}")
    sys.exit(os.waitstatus_to_exitcode(status))
