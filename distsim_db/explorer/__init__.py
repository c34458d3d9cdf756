"""Opens a database in the browser. The pages call only the public API."""

from pathlib import Path

from distsim_db.errors import UsageError
from distsim_db.files.textfiles import StrPath

TIME_LIMIT = 60
MEMORY_LIMIT = "4GB"


def serve(
    path: StrPath,
    *,
    port: int = 0,
    browser: bool = True,
    time_limit: float = TIME_LIMIT,
    memory_limit: str = MEMORY_LIMIT,
) -> None:
    """Prints the explorer's address, and answers there until Ctrl-C. Port 0 is any that is free.

    The limits are those of a query or a preview. These run in processes of their own, so a script
    must call this under `if __name__ == "__main__":`.
    """
    try:
        from distsim_db.explorer import server
    except ModuleNotFoundError as error:
        raise UsageError(
            f"the explorer needs {error.name}. Install it: pip install 'distsim-db[serve]'"
        ) from error
    server.run(Path(path).expanduser(), port, browser, time_limit, memory_limit)
