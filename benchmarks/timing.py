"""How the benchmarks time a command."""

import subprocess
import sys
import time

RUNS = 3
THREADS = 2


def timed(*arguments: object) -> float:
    """The seconds that a distsim command takes."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "distsim_db", *map(str, arguments), "--threads", str(THREADS)]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started
