"""Makes way for files that have changed since they were loaded."""

from collections import defaultdict
from collections.abc import Sequence

from distsim_db.errors import listing
from distsim_db.files.textfiles import TextDigest, read_chunks
from distsim_db.loading.formats import FORMATS
from distsim_db.loading.inputs import Input
from distsim_db.loading.options import LoadOptions
from distsim_db.progress import log
from distsim_db.storage import dropping
from distsim_db.storage.session import Record, Session


def drop_outdated(session: Session, inputs: Sequence[Input], options: LoadOptions) -> None:
    """Drops the sources that these inputs load anew.

    A source stays if it has any other file, which would be lost.
    """
    given = {item.location_digest: item for item in inputs if item.file}
    sources: dict[str, list[Record]] = defaultdict(list)
    for file in session.records("load/known_files"):
        sources[file["source"]].append(file)
    outdated = [
        name
        for name, files in sources.items()
        if all(file["location_digest"] in given for file in files)
        and any(_is_outdated(file, given[file["location_digest"]], options) for file in files)
    ]
    if outdated:
        dropping.remove_sources(session, outdated)
        log.info("replacing %s", listing(outdated, 5))


def _is_outdated(known: Record, item: Input, options: LoadOptions) -> bool:
    if known["format"] == "judgements":
        # A later save adds to the earlier ones.
        return False
    is_text = FORMATS[known["format"]].is_plain or known["parser"] is not None
    if item.is_parquet or (is_text and bool(options.parser) != bool(known["parser"])):
        return True
    if options.rereads and FORMATS[known["format"]].is_running_text:
        return True
    digest = TextDigest()
    for chunk in read_chunks(str(item.path), options.encoding):
        digest.add(chunk)
    return digest.value() != str(known["digest"])
