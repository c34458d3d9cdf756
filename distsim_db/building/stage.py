"""A stage of a build, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from distsim_db.building.corpus import Corpus
from distsim_db.building.recipe import Recipe
from distsim_db.engines import Job
from distsim_db.progress import Bar
from distsim_db.storage import relations
from distsim_db.storage.session import Record, Session


class Scan(NamedTuple):
    """A pass over the corpus that looks at one sentence or n-gram at a time."""

    run: Callable[[Session], None]
    # What it reads: relations of the corpus, and temporary tables.
    corpus: tuple[str, ...]
    tables: tuple[str, ...]
    # Temporary tables, whose rows may come from several shards.
    writes: tuple[str, ...]


class Workers(Protocol):
    """Other machines, which may take a step. A false answer leaves it to this one."""

    def count(self, build: Build) -> bool:
        """As `counting.count_cells`."""

    def weigh(self, build: Build) -> str | None:
        """The rows of sql/model/cell_weights.sql, as a query."""

    def compare(self, build: Build, job: Job) -> str | None:
        """As `engines.store_neighbours`."""

    def scan(self, build: Build, scan: Scan) -> bool:
        """As `scan.run`."""


@dataclass
class Build:
    """One recipe on its way through the stages, in the schema that the session uses."""

    session: Session
    schema: str
    recipe: Recipe
    corpus: Corpus
    bar: Bar
    # How and where the work is done, which changes no list.
    engine: str | None
    workers: Workers | None
    # Each stage's key, by its name.
    keys: dict[str, str] = field(default_factory=dict)
    # What the stages have found out, such as the cut-off that was applied.
    facts: Record = field(default_factory=dict)

    def create_table(self, file: str, /, **values: Any) -> None:
        relations.create_table(self.session, self.schema, file, **values)

    def create_views(self, *files: str) -> None:
        for file in files:
            relations.install(self.session, self.schema, file)


class Stage(NamedTuple):
    """Its key is the key before it, plus the options that name it, plus `depends_on`."""

    name: str
    # Relations of the model. It also reads whatever its scheme does.
    reads: tuple[str, ...]
    writes: tuple[str, ...]
    # Returns facts for the catalog, if it has any.
    run: Callable[[Build], Record | None]
    depends_on: Callable[[Build], object] = lambda _: None
