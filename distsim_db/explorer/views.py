"""What all views share: the database, jobs, addresses, and how a page or a problem is shown."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Concatenate, NamedTuple
from urllib.parse import urlencode

from flask import current_app, request

from distsim_db.database import Database
from distsim_db.errors import BusyError, DistsimError, NotFoundError
from distsim_db.explorer.holding import Holder
from distsim_db.explorer.jobs import Jobs
from distsim_db.reporting import pages


class Site(NamedTuple):
    holder: Holder
    jobs: Jobs


def _site() -> Site:
    site: Site = current_app.extensions["site"]
    return site


def reading() -> AbstractContextManager[Database]:
    return _site().holder.reading()


def in_job[**Arguments, Result](
    job: Callable[Concatenate[Database, Arguments], Result],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    """Only a POST may write. The job ends if the browser stops waiting for it."""
    site, writes = _site(), request.method == "POST"
    site.holder.check_is_free()
    with site.holder.writing() if writes else nullcontext():
        is_cancelled = request.environ.get("waitress.client_disconnected", bool)
        return site.jobs.run(is_cancelled, writes, job, *args, **kwargs)


def address(view: str, **query: Any) -> str:
    """That of a view, with those of the values that are not None."""
    given = urlencode({key: value for key, value in query.items() if value is not None}, doseq=True)
    return f"{request.script_root}/{view}{'?' * bool(given)}{given}"


def render(template: str, /, **values: Any) -> str:
    name = _site().holder.path.name
    return pages.render(
        f"explorer/{template}.html.j2", **values, database=name, address=address, asked=request.args
    )


def problem(error: DistsimError) -> tuple[str, int]:
    """A part of a page gets only the message."""
    is_busy = isinstance(error, BusyError)
    line = re.search(r"(?:^LINE|, line) (\d+):", str(error), re.MULTILINE)
    page = render(
        "problem" if "/" in request.path[1:] else "problem_page",
        message=str(error),
        is_busy=is_busy,
        line=line and line[1],
    )
    return page, 503 if is_busy else 404 if isinstance(error, NotFoundError) else 400
