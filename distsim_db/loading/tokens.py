"""Cuts a batch's lines into numbered tokens.

No token holds a space. So the lines are cut at spaces first, which leaves the slow regular
expression of sql/macros/tokens_of.sql one pass over the distinct pieces.
"""

from concurrent.futures import ThreadPoolExecutor

lazy import pyarrow as pa
lazy from pyarrow import compute

from distsim_db.loading.batch import Batch
from distsim_db.storage.session import Session

# A stretch of text takes about six times its size in memory.
STRETCH_BYTES = 1 << 26


def stage(batch: Batch) -> None:
    """Fills `new_sentences` and `new_types`. Forms are numbered as they first appear."""
    session, forms = batch.session, pa.nulls(0, pa.string())
    session.discard("new_sentences")
    size = min(STRETCH_BYTES, session.memory_limit() // 24 or STRETCH_BYTES)
    stretches = session.records("load/text/stretches", batch=batch.number, size=size)
    batch.bar.step("Cutting text into words", len(stretches))
    for stretch in stretches or [{"first": 0, "last": 0}]:
        lines = session.arrow("load/text/stretch", batch=batch.number, **stretch)
        tokens, forms = _tokens(session, lines["text"], forms)
        places = {name: lines[name] for name in ("part_id", "sentence")}
        with session.streamed("cut_lines", **places, tokens=tokens):
            session.collect("load/text/new_sentences")
        batch.bar.advance(1)
    with session.streamed("forms", form=forms, number=pa.arange(0, len(forms))):
        session.stage("load/text/new_types")
    pa.default_memory_pool().release_unused()


def _tokens(
    session: Session, texts: pa.ChunkedArray, known: pa.Array
) -> tuple[pa.ChunkedArray, pa.Array]:
    """Each text's tokens, and the forms that they number: the known ones, and then the new."""
    size = len(texts) // session.threads() + 1
    shares = [texts.slice(start, size) for start in range(0, len(texts) + 1, size)]
    with ThreadPoolExecutor(len(shares)) as pool:
        offsets, own_pieces = zip(*pool.map(_pieces, shares), strict=True)
        pieces = pa.chunked_array(own_pieces).unify_dictionaries().chunks
        with session.streamed("pieces", piece=pieces[0].dictionary):
            cut = session.arrow("load/text/piece_forms")["forms"].combine_chunks()
        forms = pa.concat_arrays([known, cut.values]).dictionary_encode()
        by_piece = pa.ListArray.from_arrays(cut.offsets, forms.indices[len(known) :])

        def joined(starts: pa.Array, pieces: pa.DictionaryArray) -> pa.ListArray:
            tokens = by_piece.take(pieces.indices)
            return pa.ListArray.from_arrays(tokens.offsets.take(starts), tokens.values)

        return pa.chunked_array(pool.map(joined, offsets, pieces)), forms.dictionary


def _pieces(texts: pa.ChunkedArray) -> tuple[pa.Array, pa.DictionaryArray]:
    """Where each text starts among the pieces, and the pieces."""
    split = compute.ascii_split_whitespace(texts.combine_chunks())
    return split.offsets, split.values.dictionary_encode()
