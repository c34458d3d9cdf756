"""Embeds a model's words with a pretrained encoder, and keeps the vectors as a source."""

import hashlib
import logging
from pathlib import Path
from typing import Any

lazy import numpy as np

from distsim_db.errors import InputError, UsageError
from distsim_db.progress import Bar, log
from distsim_db.storage import dropping
from distsim_db.storage.session import Record, Session

_WORDS_AT_ONCE = 512


def sources(session: Session) -> dict[str, Record]:
    """The sources of vectors, by name."""
    return {own["source"]: own for own in session.records("blending/sources")}


def enter(session: Session, encoder: str) -> str:
    """The name of the source that has the encoder's vectors, which is made if need be.

    A folder goes by its own name, so that its path stays out of the database.
    """
    folder, known = Path(encoder).expanduser(), sources(session)
    digest = _digest(folder) if folder.is_dir() else None
    name = folder.resolve().name if digest else encoder
    if not digest and name not in known and known.get(folder.name, {}).get("folder_digest"):
        # Another machine had the folder.
        name = folder.name
    if not digest and name not in known and _is_path(encoder):
        raise InputError(f"--encoder {encoder}: there is no such folder.")
    if any(
        own["name"] == name and own["format"] != "encoder"
        for own in session.records("catalog/sources")
    ):
        raise UsageError(
            f"--encoder {encoder}: a source that was loaded has the name '{name}'. If it holds "
            f"vectors, pass --vectors {name}."
        )
    if name in known and digest not in (None, known[name]["folder_digest"]):
        log.warning("'%s' is not the encoder that it was, so its words are embedded anew", name)
        dropping.remove_sources(session, [name])
        del known[name]
    if name not in known:
        session.run_script("blending/new_source", source=name, folder_digest=digest)
    return name


def embed_missing(session: Session, encoder: str, source: Record, bar: Bar) -> None:
    """The encoder is loaded only if a word of the `vocabulary` has no vector yet."""
    if not (words := session.column("blending/missing_words", **source)):
        return

    remedy = f" --vectors {source['source']} uses what is stored." if source["words"] else ""
    if source["folder_digest"] and not Path(encoder).expanduser().is_dir():
        raise InputError(
            f"--encoder {encoder}: {len(words):,} words have no vector yet, and there is no such "
            f"folder.{remedy}"
        )
    bar.step(f"Loading {source['source']}")
    model = _load(encoder, session.threads(), remedy)
    log.info("embedding %s words with %s", f"{len(words):,}", source["source"])
    bar.step("Embedding words", len(words))
    for first in range(0, len(words), _WORDS_AT_ONCE):
        some = words[first : first + _WORDS_AT_ONCE]
        matrix = np.asarray(model.encode(some, batch_size=128, show_progress_bar=False), np.float32)
        if not np.isfinite(matrix).all():
            raise InputError(f"--encoder {encoder}: it gives vectors that are not finite.")
        cells = {"place": np.arange(matrix.size), "value": matrix.ravel()}
        values = {"part_id": source["part_id"], "words": some, "dimensions": matrix.shape[1]}
        with session.lent(encoded_cells=cells):
            session.run_script("blending/store_vectors", **values)
        bar.advance(len(some))


def _is_path(encoder: str) -> bool:
    """A hub's names are NAME or OWNER/NAME."""
    return encoder.startswith((".", "~", "/")) or encoder.count("/") > 1 or "\\" in encoder


def _digest(folder: Path) -> str:
    if not any((folder / name).is_file() for name in ("modules.json", "config.json")):
        raise InputError(
            f"--encoder {folder}: the folder holds no model, as it has neither modules.json nor "
            "config.json."
        )
    whole = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts):
            with path.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
    return f"sha256:{whole.hexdigest()[:16]}"


def _load(encoder: str, threads: int, remedy: str) -> Any:
    try:
        import torch
        import transformers
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise UsageError(
            f"--encoder needs sentence-transformers ({error}). Install distsim-db with the extra "
            f"`encode`.{remedy}"
        ) from error
    torch.set_num_threads(threads)
    transformers.logging.disable_progress_bar()
    logging.getLogger("sentence_transformers").setLevel(logging.ERROR)
    folder = Path(encoder).expanduser()
    try:
        return SentenceTransformer(
            str(folder) if folder.is_dir() else encoder,
            trust_remote_code=False,
            local_files_only=folder.is_dir(),
        )
    except Exception as error:
        # The hub's client, the readers of weights and PyTorch each raise their own.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise InputError(
            f"--encoder {encoder}: cannot load it: {cause.rstrip('.')}. Give a model's name on "
            f"Hugging Face, or its folder. A model that needs code of its own is not run.{remedy}"
        ) from error
