"""Run by the process that forks the jobs, to spare each its first second."""

import signal
from importlib import import_module

# Ctrl-C stops the server, and with it this process and the jobs.
signal.signal(signal.SIGINT, signal.SIG_IGN)

for name in ("engines.kernel", "explorer.previews", "explorer.queries"):
    import_module(f"distsim_db.{name}")
for name in ("pandas", "scipy.special"):
    import_module(name)
# Numba sets itself up at its first call.
import_module("numba").njit(lambda: 0)()
