"""Runs the command in this process, which spares it the imports."""

import io
import subprocess
import sys

import pytest

from distsim_db import cli
from distsim_db.progress import log


def run_command(folder, *arguments, code=0, stdin=""):
    """Checks the exit code, and returns what was printed."""
    streams = {name: io.TextIOWrapper(io.BytesIO(), "utf-8") for name in ("stdout", "stderr")}
    given = io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())), "utf-8")
    level = log.level
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(log, "handlers", log.handlers)
        patch.setattr(sys, "argv", ["distsim", *map(str, arguments)])
        for name, stream in {**streams, "stdin": given}.items():
            patch.setattr(sys, name, stream)
        with pytest.raises(SystemExit) as ending:
            cli.main()
    log.setLevel(level)
    texts = {name: stream.detach().getvalue().decode() for name, stream in streams.items()}
    assert (ending.value.code or 0) == code, texts["stderr"]
    return subprocess.CompletedProcess(arguments, code, **texts)
