"""The public face of a database. Each command of the CLI calls one method here."""

import dataclasses
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

import duckdb
lazy import pandas as pd

from distsim_db import evaluation, schemes
from distsim_db.building import corpus
from distsim_db.building import options as build_options
from distsim_db.building.build import build_model
from distsim_db.building.options import as_tuple
from distsim_db.building.recipe import OPTIONS
from distsim_db.building.trial import try_scheme
from distsim_db.building.vectors import model_name
from distsim_db.comparing import changes, groups
from distsim_db.comparison import Comparison
from distsim_db.engines import forecast
from distsim_db.errors import UsageError, listing
from distsim_db.files import outputs
from distsim_db.files.textfiles import StrPath
from distsim_db.files.wordlists import WordList
from distsim_db.loading import Importer, LoadedSource, LoadOptions, load, log_summary
from distsim_db.loading.language import code_of
from distsim_db.model import Model, limit
from distsim_db.progress import Bar, log, log_some, progress_bar
from distsim_db.storage import catalog, dropping
from distsim_db.storage.analyst import AnalystConnection, Parameters
from distsim_db.storage.session import Record, Session
from distsim_db.storage.store import Store
from distsim_db.terms import choosing, finding
lazy from distsim_db import cluster as clusters
lazy from distsim_db import experiments, reporting
lazy from distsim_db.cluster import Cluster
lazy from distsim_db.reporting import changes as changes_page

if TYPE_CHECKING:
    from distributed import Client


# An alias is evaluated only on demand, and Dask may not be installed.
type Scheduler = str | Client
Names = str | Iterable[str]
Models = str | Model | Iterable[str | Model]


def open(
    path: StrPath,
    *,
    read_only: bool = False,
    create: bool = True,
    threads: int | None = None,
    memory_limit: str | None = None,
    sealed: bool = False,
) -> Database:
    """Opens a database, creating it unless `read_only` or not `create`. ':memory:' is no file.

    While it is open `sealed`, no SQL of this process can reach another file through it.
    """
    store = Store(Path(path).expanduser(), read_only=read_only, create=create)
    try:
        store.limit(threads, memory_limit)
        if sealed:
            store.seal()
    except UsageError:
        store.close(failed=True)
        raise
    return Database(store)


class Database:
    """A corpus and the models built from it, in one DuckDB file. Get one from `open`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._analyst = AnalystConnection(store)
        self.path = store.path

    def load(
        self,
        *inputs: StrPath | pd.DataFrame | Iterable[Any],
        format: str | Sequence[str] | None = None,
        name: str | None = None,
        tags: Mapping[str, str] | None = None,
        encoding: str | None = None,
        columns: Names | None = None,
        skip_bad_lines: bool = False,
        keep_case: bool = False,
        counts_only: bool = False,
        replace: bool = False,
        terms: WordList | None = None,
        parse: StrPath | None = None,
        text_column: str | None = None,
        language: str | None = None,
        lines: str | None = None,
        exclude: Names = (),
        cluster: Scheduler | None = None,
        scratch: StrPath | None = None,
    ) -> list[LoadedSource]:
        """Adds files, folders, DataFrames, lists of texts or spaCy Docs, all or none.

        `format` is a format's name, or several among which each file's is told. `parse` is the
        name or the folder of a spaCy pipeline, to run on plain text. `cluster` is a Dask
        scheduler's address or a client, and `scratch` a folder that its workers share.
        `replace` loads anew the files that have changed since they were loaded. `terms` are joined
        as by the method of that name.
        """

        options = LoadOptions(
            formats=as_tuple(format or ()),
            name=name,
            tags={str(key): str(value) for key, value in (tags or {}).items()},
            encoding=encoding,
            columns=",".join(as_tuple(columns)).split(",") if columns else None,
            skip_bad_lines=skip_bad_lines,
            keep_case=keep_case,
            counts_only=counts_only,
            replace=replace,
            parser=None if parse is None else str(parse),
            text_column=text_column,
            language=None if language is None else code_of(language),
            lines=lines,
            exclude=as_tuple(exclude),
        )
        with self._working(cluster, scratch) as (session, bar, workers):
            options.govern(session)
            joined = choosing.TermsOfLoad(session, bar, terms, counts_only)
            options = dataclasses.replace(options, terms=joined.terms)
            if workers:
                sources = load(inputs, clusters.ClusterImporter(session, options, bar, workers))
            else:
                sources = load(inputs, Importer(session, options, bar))
            joined.join(sources)
            outputs.protect(session, [terms])
            dense = [
                build_model(
                    session,
                    model_name(session, source.name, is_chosen=name is not None),
                    {"source": (source.name,)},
                    bar,
                )
                for source in sources
                if source.is_new and source.format == "word2vec"
            ]
        with self._store.reading() as session:
            log_summary(session, sources)
        for model in dense:
            log.info("built %s", self.model(model))
        return sources

    def terms(
        self,
        top: int | None = None,
        *,
        join: WordList | None = None,
        unjoin: WordList | None = None,
    ) -> pd.DataFrame:
        """The `top` multi-word terms of the running text, best first; 100 by default.

        `join` makes terms single words in all that is loaded, now or later: a list, or 'auto' for
        the `top` or else the surest that are found. `unjoin` undoes that, for a list or for 'all'.
        Either returns the terms that are then joined.
        """
        if top is not None and not 1 <= top < 2**31:
            raise UsageError(f"--top must be from 1 to 2^31, not {top}.")
        if join is None and unjoin is None:
            with progress_bar() as bar, self._store.reading() as session:
                finding.find(session, bar, top or 100)
                return session.frame("terms/find/found")
        if top is not None and not choosing.is_keyword(join, choosing.AUTO):
            raise UsageError("--top is for the terms that are found, with or without --join auto.")
        with self._working(None, None) as (session, bar, _):
            choosing.change(session, bar, join, unjoin, top)
            outputs.protect(session, [join, unjoin])
            return session.frame("terms/join/listed")

    def build(
        self,
        name: str,
        *,
        preset: str | None = None,
        like: str | Model | None = None,
        contexts: StrPath | None = None,
        weighting: StrPath | None = None,
        measure: StrPath | None = None,
        reranking: StrPath | None = None,
        encoder: StrPath | None = None,
        vectors: str | None = None,
        antonyms: Names | None = None,
        set: Mapping[str, Any] | None = None,
        pos: Names | None = None,
        words: WordList | None = None,
        headwords: WordList | None = None,
        source: Names | None = None,
        where: str | None = None,
        min_features: int | None = None,
        attributes_per_word: int | None = None,
        words_per_attribute: int | None = None,
        min_score: float | None = None,
        top: int | None = None,
        engine: str | None = None,
        cluster: Scheduler | None = None,
        scratch: StrPath | None = None,
    ) -> Model:
        """Builds a model. One of the same name is replaced, once the new one is complete.

        `contexts`, `weighting`, `measure` and `reranking` each take a name, or a .sql file to store
        and use. `set` gives values to their parameters. `encoder` is a sentence-transformers
        model's name or folder, whose vectors are stored and blended in; `vectors` names a source of
        vectors instead. `cluster` and `scratch` are as in `load`.
        """
        given = {option: value for option, value in locals().items() if option in OPTIONS}
        checked = _recipe_options(given)
        with self._working(cluster, scratch) as (session, bar, workers):
            model = Model(self._store, build_model(session, name, checked, bar, _builders(workers)))
            outputs.protect(session, build_options.files_named(given))
        log.info("built %s", model)
        if model.settings["kind"] == "counts":
            with self._store.reading(model.name) as session:
                _log_contributions(session.records("lookup/contributions"))
        return model

    def compare(
        self,
        first: str,
        second: str,
        *,
        name: str = "comparison",
        min_frequency: int = 30,
        seed: int = 0,
        **options: Any,
    ) -> Comparison:
        """Tests how differently each word is used in the documents that meet two conditions.

        The result is stored under `name`, with the models NAME_first and NAME_second, and is used
        again if nothing has changed. A word is tested if it stands `min_frequency` times on each
        side. The `options` are those of `build`, and their `where` holds for both sides.
        """
        if not 1 <= min_frequency < 2**31 or not 0 <= seed < 2**63:
            raise UsageError("--min-frequency must be from 1 to 2^31, and --seed 0 or more.")
        given, settings = _recipe_options(options), {"min_frequency": min_frequency, "seed": seed}
        with self._working(None, None) as (session, bar, _):
            name = changes.compare(session, name, (first, second), given, settings, bar)
            outputs.protect(session, build_options.files_named(options))
        comparison = Comparison(self._store, name)
        changes.log_summary(comparison.settings)
        return comparison

    def comparisons(self) -> list[Record]:
        """The rows of the relation of that name."""
        with self._store.reading() as session:
            return [
                own for own in session.records("catalog/comparisons", name=None) if own["digest"]
            ]

    def comparison(self, name: str = "comparison") -> Comparison:
        comparison = Comparison(self._store, name)
        if comparison.settings["out_of_date"]:
            log.warning("comparison '%s' is out of date: its sources have changed.", name)
        return comparison

    def follow(
        self,
        word: str,
        *,
        by: str,
        top: int = 6,
        out: StrPath | None = None,
        force: bool = False,
        **options: Any,
    ) -> pd.DataFrame:
        """A word's frequency, and its similarity to its `top` neighbours, in each group.

        `by` is a column of `documents`, and the `options` are those of `build`. `out` gets a page
        with the charts.
        """
        given = _recipe_options(options)
        path = None if out is None else self._page_path(out, force)
        with self._working(None, None) as (session, bar, _):
            course = groups.follow(session, word, by, given, limit(top), bar)
            outputs.protect(session, build_options.files_named(options))
        if path:
            page = changes_page.course_report(course, word, by, self.path.name)
            outputs.write_page(path, page, force)
        return course

    def extend(self, kind: str, sql: StrPath, *, name: str | None = None) -> None:
        """Checks and stores a scheme of one of the four kinds: a .sql file, or text and a name."""
        scheme = schemes.read(kind, sql, name)
        with progress_bar() as bar, self._store.writing(commit=False) as session:
            schemes.store(session, scheme)
            try_scheme(session, scheme, bar)
        with self._store.writing() as session:
            schemes.store(session, scheme)
            outputs.protect(session, [sql])
            log.info("stored; build with --%s %s", kind, scheme.name)
            schemes.warn_of_older_builds(session, scheme)

    def models(self) -> list[Model]:
        with self._store.reading() as session:
            return [Model(self._store, own) for own in session.column("catalog/models", name=None)]

    def model(self, name: str) -> Model:
        with self._store.reading() as session:
            (record,) = self._find_models(session, name)
        return Model(self._store, record["name"])

    def drop(self, name: str, *, kind: str | None = None) -> None:
        """Removes a model, a source, a folder's sources, a scheme, an experiment or a comparison.

        `kind` says which, if that is unclear. A source also goes from the file's bytes.
        """
        dropping.drop(self._store, name, kind)

    def evaluate(
        self,
        *models: Models,
        gold: Names = (),
        by: str = "model",
        words: WordList | None = None,
        split: str | None = None,
        seed: int = 0,
    ) -> pd.DataFrame:
        """The metrics of the models, or of all, against the merged gold standards.

        A row stands for what `by` names: a model, a metric with its intervals, a word, a band of
        frequency or of attributes, a group of judged words, or two judges. `words` keeps only these
        headwords, and `split` only one half of them, 'tune' or 'test'.
        """
        with self._evaluating(models, gold, words, split) as (scored, _):
            return evaluation.table(scored, by, seed)

    def report(
        self,
        *models: Models,
        out: StrPath,
        gold: Names = (),
        examples: bool = False,
        words: WordList | None = None,
        split: str | None = None,
        seed: int = 0,
        force: bool = False,
    ) -> Path:
        """Writes one self-contained HTML page about the models, or about all.

        `examples` embeds sentences of the corpus. Here and wherever a file is written, `force`
        replaces one that distsim did not write.
        """

        path = self._page_path(out, force)
        with self._evaluating(models, gold, words, split) as (scored, bar):
            page = reporting.model_report(scored, self.path.name, examples, seed, bar)
        return outputs.write_page(path, page, force)

    def judge(
        self,
        *models: Models,
        out: StrPath,
        words: WordList | Mapping[str, WordList] | None = None,
        sample: int | None = None,
        top: int = 20,
        seed: int = 0,
        force: bool = False,
    ) -> Path:
        """Writes a page on which to judge the models' pooled neighbours.

        `words` is a list, a built-in group's name, or several of either by the name of their
        group. Without it, the page has a seeded `sample` of 50 words.
        """

        path = self._page_path(out, force)
        with self._store.reading() as session:
            chosen = self._evaluated(session, *models)
            page = reporting.judging_page(session, chosen, words, sample, top, seed)
        return outputs.write_page(path, page, force)

    def experiment(
        self,
        spec: StrPath,
        *,
        out: StrPath,
        gold: Names = (),
        source: Names | None = None,
        words: WordList | None = None,
        split: str | None = None,
        seed: int = 0,
        force: bool = False,
        cluster: Scheduler | None = None,
        scratch: StrPath | None = None,
    ) -> pd.DataFrame:
        """Runs 'gasperin', 'sarmento' or a TOML file, writes its report, and returns its rows.

        Each result is kept as it is finished, so a second run computes only what is missing.
        A table's winner is picked on one half of the words; its row has figures for the other.
        """

        path = self._page_path(out, force)
        asked = evaluation.AskedWords.of(words, split)
        plan = experiments.read(spec, source=source, words=asked.words)
        with self._working(cluster, scratch) as (session, bar, workers):
            outputs.protect(session, [words, *plan.files])
            points = experiments.run(session, plan, as_tuple(gold), bar, _builders(workers))
        with progress_bar() as bar, self._store.reading() as session:
            page, rows = reporting.experiment_report(
                session, plan, points, as_tuple(gold), asked, self.path.name, seed, bar
            )
        outputs.write_page(path, page, force)
        return pd.DataFrame(rows)

    def sql(
        self, query: str, parameters: Parameters = None, **frames: pd.DataFrame
    ) -> pd.DataFrame:
        """The result of a query, or of a script's last statement. Keywords lend it DataFrames."""
        with self._analyst.result(query, parameters, frames) as result:
            return result.df()

    @contextmanager
    def cursor(
        self, query: str, parameters: Parameters = None
    ) -> Iterator[duckdb.DuckDBPyConnection]:
        """As `sql`, for a result too large to hold: call `fetchmany` on what this yields."""
        with self._analyst.result(query, parameters, {}) as result:
            yield result

    def forecast(self, query: str) -> str | None:
        """A warning with a remedy, if the query reads all of a large model's `similarities`."""
        if "similarities" not in query.lower():
            return None
        with self._store.reading() as session:
            return forecast.of_query(session, query)

    def info(self) -> dict[str, list[Record]]:
        """The sources, models, comparisons and schemes, as lists of records."""
        with self._store.reading() as session:
            return {
                "sources": session.records("catalog/sources"),
                "models": session.records("catalog/models", name=None),
                "comparisons": self.comparisons(),
                "schemes": [
                    {
                        "kind": kind,
                        "name": scheme.name,
                        "description": scheme.description,
                        "parameters": scheme.values,
                        "sql": scheme.sql,
                    }
                    for kind in schemes.KINDS
                    for scheme in schemes.available(session, kind).values()
                ],
            }

    def relations(self) -> list[Record]:
        """The tables and views that queries can read: schema, name, comment and columns."""
        with self._store.reading() as session:
            return session.records("catalog/relations")

    def word_classes(self) -> list[str]:
        """The values that `pos` can take in a build."""
        with self._store.reading() as session:
            return session.column("build/corpus/word_classes")

    def unclassed_share(self, source: Names = ()) -> float:
        """The share of the words without a class, each weighted by the root of its frequency."""
        with self._store.reading() as session:
            return corpus.unclassed_share(session, as_tuple(source))

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._store.close(failed=error is not None)

    def __repr__(self) -> str:
        if self._store.is_closed:
            return f"<Database {self.path}: closed>"
        info = self.info()
        models = ", ".join(model["name"] for model in info["models"]) or "none"
        return f"<Database {self.path}: {len(info['sources'])} sources; models: {models}>"

    @contextmanager
    def _working(
        self, cluster: Scheduler | None, scratch: StrPath | None
    ) -> Iterator[tuple[Session, Bar, Cluster | None]]:

        with (
            progress_bar() as bar,
            dropping.erasing_leftovers(self._store),
            self._store.writing() as session,
            clusters.connect(cluster, scratch, self.path) as workers,
        ):
            yield session, bar, workers

    def _page_path(self, out: StrPath, force: bool) -> Path:
        with self._store.reading() as session:
            return outputs.page_path(session, out, force)

    @contextmanager
    def _evaluating(
        self, models: Sequence[Models], gold: Names, words: WordList | None, split: str | None
    ) -> Iterator[tuple[evaluation.Evaluation, Bar]]:
        asked = evaluation.AskedWords.of(words, split)
        with progress_bar() as bar, self._store.reading() as session:
            chosen = self._evaluated(session, *models)
            yield evaluation.Evaluation(session, chosen, as_tuple(gold), asked, bar), bar

    def _evaluated(self, session: Session, *models: Models) -> list[evaluation.EvaluatedModel]:
        return [
            evaluation.EvaluatedModel.of_model(session, own)
            for own in self._find_models(session, *models)
        ]

    def _find_models(self, session: Session, *models: Models) -> list[Record]:
        given = [
            model.name if isinstance(model, Model) else model
            for group in models
            for model in ([group] if isinstance(group, str | Model) else group)
        ]
        records = catalog.find_models(session, given)
        for record in records:
            if record["out_of_date"]:
                log.warning(
                    "model '%s' is out of date: its sources have changed. Build it again.",
                    record["name"],
                )
        return records


def _recipe_options(options: Mapping[str, Any]) -> Record:
    if unknown := options.keys() - OPTIONS.keys():
        raise UsageError(
            f"unknown option {listing(sorted(unknown))}. There are: {listing(OPTIONS, 40)}."
        )
    like = options.get("like")
    return build_options.checked(
        {**options, "like": like.name if isinstance(like, Model) else like}
    )


def _builders(cluster: Cluster | None) -> clusters.ClusterWorkers | None:
    return clusters.ClusterWorkers(cluster) if cluster else None


def _log_contributions(shares: Sequence[Record]) -> None:
    gave = "  {source} gave {frequency:,.0f} context counts ({share:.0%})"
    unused = "  {source} gave nothing: these contexts cannot use it"
    # Of a thousand files that each give a little, there is nothing to tell.
    if any(own["share"] >= 0.1 for own in shares if own["frequency"]):
        lines = [gave.format(**own) for own in shares if own["frequency"]]
        log_some(logging.INFO, lines, "gave the rest")
    log_some(
        logging.WARNING, [unused.format(**s) for s in shares if not s["frequency"]], "gave nothing"
    )
