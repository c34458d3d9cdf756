"""Listens on the loopback address, and lets in only requests from its own pages."""

import hmac
import logging
import secrets
import threading
import webbrowser
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import flask
from waitress.server import create_server

from distsim_db.errors import BusyError, DistsimError, UsageError
from distsim_db.explorer import previews, queries, words
from distsim_db.explorer.holding import Holder
from distsim_db.explorer.jobs import Jobs
from distsim_db.explorer.views import Site, problem
from distsim_db.progress import log

_HOST = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def run(path: Path, port: int, browser: bool, time_limit: float, memory_limit: str) -> None:
    if not 0 <= port < 2**16 or not 0 < time_limit < 2**31:
        raise UsageError("--port must be from 0 to 65535, and --time-limit more than 0 seconds.")
    holder, token = Holder(path), secrets.token_urlsafe(18)
    jobs = Jobs(path, time_limit, memory_limit)
    try:
        with holder.reading():
            pass
    except BusyError:
        log.warning("%s is being written; its pages will open when that is done", path)
    try:
        # The lookahead tells of a browser that has stopped waiting.
        server = create_server(
            _guarded(application(Site(holder, jobs)), token),
            host=_HOST,
            port=port,
            threads=16,
            channel_request_lookahead=1,
            max_request_body_size=2**20,
        )
    except OSError as error:
        raise UsageError(
            f"cannot listen on port {port}: {error.strerror}. Pass another --port."
        ) from error
    address = f"http://{_HOST}:{vars(server)['effective_port']}/{token}/"
    print(address, flush=True)
    log.info("Whoever has this address can read the database. Ctrl-C stops the explorer.")
    # The pages say all that the library would.
    log.setLevel(max(log.level, logging.ERROR))
    logging.getLogger("waitress.queue").disabled = True
    jobs.warm_up()
    if browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()


def application(site: Site) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.extensions["site"] = site
    for module in (words, queries, previews):
        app.register_blueprint(module.views)
    app.register_error_handler(DistsimError, problem)

    @app.after_request
    def with_headers(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    return app


def _guarded(app: WSGIApplication, token: str) -> WSGIApplication:
    """The token is the first step of every path, since a cookie would go to other ports too."""

    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        port = environ["SERVER_PORT"]
        host = environ.get("HTTP_HOST", "").lower()
        given, _, rest = environ["PATH_INFO"].lstrip("/").partition("/")
        if (
            host in (f"{_HOST}:{port}", f"localhost:{port}")
            and environ.get("HTTP_ORIGIN", f"http://{host}") == f"http://{host}"
            and hmac.compare_digest(given.encode(), token.encode())
        ):
            return app(environ | {"SCRIPT_NAME": f"/{token}", "PATH_INFO": f"/{rest}"}, start)
        start("403 Forbidden", [("Content-Type", "text/plain"), *_HEADERS.items()])
        return [b"Open the address that `distsim serve` printed.\n"]

    return answer
