"""Joins the loops and a measure's formulas into a module, compiled by Numba and cached on disk."""

import hashlib
import os
import sys
import tempfile
from functools import cache
from pathlib import Path
from types import ModuleType

from platformdirs import user_cache_path


def kernel_module(formulas: str, sums: int, compiled: bool) -> ModuleType:
    """The kernel for these formulas. The loops that need none are compiled once for all."""
    common = module_of(("arithmetic", "lists", "postings"), compiled)
    return module_of(("search", "shares"), compiled, f"SUMS = {sums}\n\n{formulas}", common)


@cache
def module_of(
    loops: tuple[str, ...], compiled: bool, more: str = "", base: ModuleType | None = None
) -> ModuleType:
    """These files of loops/, which may call those of `base`. Interpreted, they start at once."""
    files = (Path(__file__).with_name("loops") / f"{name}.py" for name in ("__init__", *loops))
    source = "\n\n".join([*(file.read_text(encoding="utf-8") for file in files), more])
    digest = hashlib.sha256((source + (base.__name__ if base else "")).encode()).hexdigest()
    name = f"distsim_kernel_{digest[:20]}"
    module = ModuleType(name)
    if base:
        vars(module).update({key: own for key, own in vars(base).items() if key[0] != "_"})
    path = _cached_file(name, source) if compiled else None
    if compiled:
        import numba

        from distsim_db.engines.prefetch import prefetch

        vars(module)["prefetch"] = prefetch
        # Numba finds a cached function's globals through its module's name.
        sys.modules[name] = module
        # The loops allocate nothing. Without its runtime Numba keeps no reference counts, for
        # which the threads would contend on every slice and call.
        vars(module)["jit"] = numba.njit(
            nogil=True, error_model="numpy", cache=path is not None, _nrt=False
        )
    else:
        vars(module).update(jit=lambda function: function, prefetch=lambda array, place: None)
    exec(compile(source, str(path or f"<{name}>"), "exec"), vars(module))
    return module


def _cached_file(name: str, source: str) -> Path | None:
    """The file beside which Numba keeps its machine code; None if there is nowhere to write."""
    folder = user_cache_path("distsim-db")
    path = folder / f"{name}.py"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # Renamed into place, so that a second process never sees half a file.
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
                draft.write(source.encode())
            Path(draft.name).replace(path)
    except OSError:
        return None
    return path if os.access(folder, os.W_OK) else None
