"""One load: settles which source each input belongs to, and enters those in the catalog."""

import json
import logging
from collections.abc import Iterable
from itertools import count
from typing import Any

from distsim_db.errors import InputError, UsageError, listing
from distsim_db.loading import parsing, verdicts
from distsim_db.loading.formats import CORPUS_FORMATS, FORMATS
from distsim_db.loading.importer import Importer
from distsim_db.loading.inputs import Input, expand, is_excluded
from distsim_db.loading.refusals import Refusals
from distsim_db.loading.replacing import drop_outdated
from distsim_db.loading.summary import LoadedSource
from distsim_db.progress import log, log_some
from distsim_db.storage import derived
from distsim_db.storage.session import Record


def load(given: Iterable[Any], importer: Importer) -> list[LoadedSource]:
    with importer:
        return _load(given, importer)


def _load(given: Iterable[Any], importer: Importer) -> list[LoadedSource]:
    inputs = list(expand(given, [file.resolve() for file in importer.session.own_files()]))
    if not inputs:
        raise UsageError("there is nothing to load: name at least one file.")
    kept = [item for item in inputs if not is_excluded(item, importer.options.exclude)]
    if not kept:
        raise UsageError("there is nothing to load: --exclude leaves out every file.")
    if len(kept) < len(inputs):
        log.info(
            "--exclude left out %s of %s files", f"{len(inputs) - len(kept):,}", f"{len(inputs):,}"
        )
    inputs = kept
    if importer.options.replace:
        drop_outdated(importer.session, inputs, importer.options)
    loader = _Loader(importer)
    importer.start(inputs)
    refusals = Refusals()
    for file_id, item in enumerate(inputs):
        with refusals.noted():
            loader.stage(file_id, item)
    if refusals.messages and not importer.options.parser:
        # The other files may have bad lines.
        with refusals.noted():
            importer.read({part_id: part.name for part_id, part in loader.parts.items()})
    refusals.check()
    if len(loader.empty) == len(inputs):
        raise InputError(f"{listing(loader.empty)}: there is nothing to load, as it is empty.")
    skipped = loader.repeats + [f"skipped {label}: it is empty" for label in loader.empty]
    log_some(logging.WARNING, skipped, "files were skipped")
    loader.read()
    return loader.outcome()


def _key(format: str, digest: str | None) -> tuple[str, str | None]:
    """A text and its parse give the same n-grams, so only one of them may be loaded."""
    return "text" if FORMATS[format].is_running_text else format, digest


class _Loader:
    def __init__(self, importer: Importer) -> None:
        self.importer = importer
        self.session, self.options = session, options = importer.session, importer.options
        metadata = session.record("catalog/metadata")
        if options.keep_case and metadata["keep_case"] is False:
            raise UsageError(
                "--keep-case cannot apply: this database's first load folded its words to lower "
                "case. Load into a new database."
            )
        self.parser = options.parser and parsing.describe(options.parser)
        self.last_part_id: int = metadata["last_part_id"]
        known = session.records("load/known_files")
        self.source_formats = {file["source"]: file["format"] for file in known}
        self.contents = {_key(file["format"], file["digest"]): file["source"] for file in known}
        self.locations = {_key(file["format"], file["location_digest"]): file for file in known}
        # When each text of verdicts was last saved, by digest; and each such file here, by its id.
        self.last_saves = {file["digest"]: file["saved_at"] or 0 for file in known}
        self.saving_times: dict[int, int] = {}
        self.parts: dict[int, LoadedSource] = {}
        # Those of the files that are kept, before any parsing.
        self.formats: set[str] = set()
        self.files: list[Record] = []
        self.empty: list[str] = []
        self.repeats: list[str] = []
        # In the order of the inputs: new parts by id, and skipped files' sources by name.
        self.sources: dict[int | str, LoadedSource] = {}

    def stage(self, file_id: int, item: Input) -> None:
        options = self.options
        # Under --name all files make one part.
        part_id = self.last_part_id + (0 if options.name and self.parts else 1)
        staged = self.importer.stage(item, file_id, part_id)
        if staged is None:
            self.empty.append(item.label)
            return
        is_parsed = bool(self.parser) and FORMATS[staged.format].is_plain
        format, digest = "conllu" if is_parsed else staged.format, staged.digest
        earlier = self.contents.get(_key(format, digest))
        # Verdicts that are saved again may undo those given in between.
        is_later_save = format == "judgements" and self._note_save(file_id, item, digest)
        if earlier and not is_later_save:
            remedy = "; pass --replace to load it anew" if is_parsed or options.rereads else ""
            self.repeats.append(
                f"skipped {item.label}: its content is already loaded, as '{earlier}'{remedy}"
            )
            self.importer.discard(file_id)
            self.sources.setdefault(
                earlier, LoadedSource(earlier, self.source_formats[earlier], is_new=False)
            )
            return
        name = self._source_name(item, format, earlier)
        self.formats.add(staged.format)
        self.last_part_id = part_id
        self.source_formats[name] = format
        self.contents[_key(format, digest)] = name
        part = self.parts.setdefault(part_id, LoadedSource(name, format))
        self.sources[part_id] = part
        part.parser = self.parser if is_parsed else part.parser
        self.files.append(
            {
                "part_id": part_id,
                "name": item.name,
                "location_digest": item.location_digest,
                "digest": digest,
            }
        )

    def outcome(self) -> list[LoadedSource]:
        added = {part.name for part in self.parts.values()}
        return [part for part in self.sources.values() if part.is_new or part.name not in added]

    def _loaded_from(self, item: Input, format: str) -> Record | None:
        """The file that was last loaded from this one's path."""
        return self.locations.get(_key(format, item.location_digest)) if item.file else None

    def _note_save(self, file_id: int, item: Input, digest: str) -> bool:
        """Dates a file of verdicts. False if the same text was loaded from a save as late."""
        saved_at = verdicts.saving_time(item)
        if (earlier := self._loaded_from(item, "judgements")) and earlier["digest"] != digest:
            # A backup that is put back brings its old time with it.
            saved_at = max(saved_at, (earlier["saved_at"] or 0) + 1)
        if digest in self.last_saves and saved_at <= self.last_saves[digest]:
            return False
        self.saving_times[file_id] = self.last_saves[digest] = saved_at
        return True

    def _source_name(self, item: Input, format: str, same_content: str | None) -> str:
        name = self.options.name
        earlier = self._loaded_from(item, format)
        if earlier and name is None and format == "judgements":
            # A judge saves the same file again and again, and later verdicts replace earlier ones.
            return str(earlier["source"])
        if same_content and name is None:
            # Under a name of its own, a copy of an unnamed judge's file would be a second judge.
            return same_content
        if earlier and name is None:
            raise InputError(
                f"{item.label} has changed since it was loaded as '{earlier['source']}'. To "
                "replace it, pass --replace or drop that source; to count both, pass a --name."
            )
        if name is None:
            numbered = (
                f"{item.name} ({number})" if number > 1 else item.name for number in count(1)
            )
            return next(free for free in numbered if free not in self.source_formats)
        if self.source_formats.get(name, format) != format:
            raise InputError(
                f"{item.label} is {format}, but the source '{name}' is "
                f"{self.source_formats[name]}. Give it another --name; --tag groups sources."
            )
        if format == "word2vec" and name in self.source_formats:
            raise InputError(f"the source '{name}' has vectors already. Give each file a --name.")
        return name

    def read(self) -> None:
        if not self.parts:
            return
        formats = self.formats
        if self.parser and not any(FORMATS[format].is_plain for format in formats):
            raise UsageError(f"--parse is for plain text, and this is {listing(sorted(formats))}.")
        if self.saving_times:
            verdicts.prepare(self.session, self.saving_times)
        tallies = self.importer.read({part_id: part.name for part_id, part in self.parts.items()})
        for part_id, tally in tallies.items():
            part = self.parts[part_id]
            part.words, part.entries = max(tally.words.values(), default=0), tally.entries
            part.remarks, part.ngram_orders = tally.remarks, tally.ngram_orders
            part.documents, part.lacks_lemmas = tally.documents, tally.lacks_lemmas
            part.language = self.importer.language.code if tally.lacks_lemmas else None
        self._record()
        if formats & {*CORPUS_FORMATS, "metadata"} or self.options.replace:
            derived.refresh(self.session)
        if "metadata" in formats:
            self._account_for_metadata()
        # A file without a single verdict may still clear some.
        has_verdicts = bool(self.saving_times) and self._account_for_verdicts()
        if not has_verdicts and not any(part.entries for part in self.parts.values()):
            raise InputError(f"there is nothing to load. {listing(map(str, self.parts.values()))}.")

    def _account_for_verdicts(self) -> bool:
        """Whether the load has a say on any pair."""
        part_ids = list(self.parts)
        changes = self.session.records("load/judgements/changes", part_ids=part_ids)
        for change in changes:
            self.parts[change["part_id"]].remarks[change["remark"]] = change["times"]
        verdicts.warn_of_unknown_words(self.session, part_ids)
        return bool(changes or self.session.column("load/judgements/clearings", part_ids=part_ids))

    def _account_for_metadata(self) -> None:
        part_ids = [part_id for part_id, part in self.parts.items() if part.format == "metadata"]
        for found in self.session.records("load/metadata/matches", part_ids=part_ids):
            part = self.parts[found["part_id"]]
            if found["doubt"]:
                raise InputError(f"{part.name}: {found['doubt']}. Correct that row.")
            if not found["matched"] and found["document_name"]:
                raise InputError(
                    f"{part.name}: no row names a document. It has '{found['unmatched_name']}', "
                    f"and the documents have names such as '{found['document_name']}'."
                )
            if found["unmatched"]:
                remark = f"rows name no document so far, such as '{found['unmatched_name']}'"
                part.remarks[remark] = found["unmatched"]

    def _record(self) -> None:
        parts = [
            {
                "part_id": part_id,
                "source": part.name,
                "format": part.format,
                "words": part.words,
                "entries": part.entries,
                "ngram_orders": sorted(part.ngram_orders),
                "parser": part.parser,
                "language": part.language or self.options.language,
            }
            for part_id, part in self.parts.items()
        ]
        tags = self.options.tags
        self.session.run(
            "load/store_parts",
            parts=json.dumps(parts),
            tag_keys=list(tags),
            tag_values=list(tags.values()),
        )
        self.session.run("load/documents/store_whole")
        self.session.run("load/store_files", files=json.dumps(self.files))
        locations = [file["location_digest"] for file in self.files if file["location_digest"]]
        self.session.run("catalog/protect", digests=locations)
        self.session.run("load/store_metadata", last_part_id=self.last_part_id)
