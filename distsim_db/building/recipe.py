"""A recipe says how a model is made. Each of its options is declared here, and nowhere else.

The command's options, an experiment's keys, the stages' keys, `differences` and a report's
account of a model all derive from these fields.
"""

import json
import shlex
from collections import Counter
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from distsim_db.errors import listing
from distsim_db.schemes import KINDS, Scheme
from distsim_db.schemes.parameters import Value, as_text
from distsim_db.storage.session import Record, Session


class Option(NamedTuple):
    # One of: text, scheme, names, word list, whole number, number, values.
    type: str
    # The first stage whose result it changes.
    stage: str | None
    metavar: str
    help: str
    # How a report names it.
    label: str = ""
    lowest: int = 0
    # Its column of `models`, if that is not its name.
    column: str = ""


def _declared(*facts: Any, **more: Any) -> dict[str, Option]:
    return {"option": Option(*facts, **more)}


def _scheme(stage: str, label: str, more_help: str = "") -> dict[str, Option]:
    help = f"A name from `distsim info`, or FILE.sql{more_help}."
    return _declared("scheme", stage, label[0], help, label)


@dataclass(frozen=True)
class Recipe:
    preset: str = field(default="default", metadata=_declared(
        "text", None, "P", "default, plain, gasperin or sarmento. Options override it.", "Preset",
    ))  # fmt: skip
    source: tuple[str, ...] = field(default=(), metadata=_declared(
        "names", "corpus", "NAME|KEY=VALUE", "Count only these sources. Repeatable.",
        column="sources",
    ))  # fmt: skip
    where: str | None = field(default=None, metadata=_declared(
        "text", "corpus", "SQL", "Count only the documents that meet this, as in \"year < 1980\".",
        "Documents", column="condition",
    ))  # fmt: skip
    contexts: Scheme | None = field(default=None, metadata=_scheme("count", "Contexts"))
    weighting: Scheme | None = field(default=None, metadata=_scheme("weigh", "Weighting"))
    measure: Scheme | None = field(default=None, metadata=_scheme("measure", "Measure"))
    reranking: Scheme | None = field(
        default=None, metadata=_scheme("rerank", "Re-ranking", ", or none")
    )
    vectors: str | None = field(default=None, metadata=_declared(
        "text", "vectors", "SOURCE", "Blend in loaded word2vec or fastText vectors.", "Vectors",
    ))  # fmt: skip
    antonyms: tuple[str, ...] = field(default=(), metadata=_declared(
        "names", "opposites", "SOURCE", "Flag this thesaurus's antonyms too. Repeatable.",
        "Antonyms from",
    ))  # fmt: skip
    pos: tuple[str, ...] = field(default=(), metadata=_declared(
        "names", "corpus", "POS", "Word classes, such as VERB or NOUN,PROPN; or all.",
        "Word classes",
    ))  # fmt: skip
    words: tuple[str, ...] | None = field(default=None, metadata=_declared(
        "word list", "choose", "FILE", "Compare only these, one a line.", "Word list",
        column="listed_words",
    ))  # fmt: skip
    headwords: tuple[str, ...] | None = field(default=None, metadata=_declared(
        "word list", "choose", "FILE", "Build lists only for these, one a line.", "Headword list",
        column="listed_headwords",
    ))  # fmt: skip
    # None: a cut-off that follows the size of the count table.
    min_features: int | None = field(default=1, metadata=_declared(
        "whole number", "choose", "N", "Leave out words with fewer attributes.",
        "Fewest attributes",
    ))  # fmt: skip
    attributes_per_word: int | None = field(default=None, metadata=_declared(
        "whole number", "weigh", "N", "Prune: keep a word's N strongest attributes.",
        "Most attributes a word", lowest=1,
    ))  # fmt: skip
    words_per_attribute: int | None = field(default=None, metadata=_declared(
        "whole number", "weigh", "N", "Prune: drop attributes of more than N words.",
        "Most words an attribute", lowest=2,
    ))  # fmt: skip
    min_score: float = field(default=0.0, metadata=_declared(
        "number", "compare", "X", "Leave out neighbours that score less.", "Lowest score",
    ))  # fmt: skip
    top: int = field(default=100, metadata=_declared(
        "whole number", "compare", "K", "Neighbours to store a word; 100.", "Neighbours stored",
        lowest=1,
    ))  # fmt: skip

    # 'counts', or 'vectors' for a model of another tool's vectors, which has no attributes.
    kind: str = "counts"
    # A preset's cut-off never drops a listed word. Its word class, where no lexicon is loaded,
    # lets the words of unknown class pass. Naming the option ends either.
    spares_listed: bool = True
    spares_unclassed: bool = True
    # What may embed the words that `vectors` lacks. It is never stored, so only asking loads one.
    encoder: str | None = None

    def scheme(self, kind: str) -> Scheme:
        found: Scheme = getattr(self, kind)
        return found

    @property
    def schemes(self) -> list[Scheme]:
        return [scheme for kind in KINDS if (scheme := getattr(self, kind))]

    @property
    def spares_words(self) -> bool:
        return self.spares_listed and bool(self.words or self.headwords)

    @property
    def prunes(self) -> bool:
        return bool(self.attributes_per_word or self.words_per_attribute)

    def parameters(self, *, only_changed: bool = False) -> dict[str, Value]:
        """By the names that --set takes: with its kind, where two schemes share one."""
        owners = Counter(name for scheme in self.schemes for name in scheme.parameters)
        return {
            name if owners[name] == 1 else f"{scheme.kind}.{name}": value
            for scheme in self.schemes
            for name, value in (scheme.changed if only_changed else scheme.values.items())
        }

    def columns(self) -> Record:
        """The options as `models` shows them, but for those that a build must count."""
        found = {name: getattr(self, name) for name in RECIPE_OPTIONS}
        for kind in KINDS:
            scheme = found[kind]
            found |= {kind: scheme and scheme.name, f"{kind}_sql": scheme and scheme.sql}
        values = {name: as_text(value) for name, value in self.parameters().items()}
        del found["words"], found["headwords"], found["source"]
        found["condition"] = found.pop("where")
        return found | {"kind": self.kind, "parameters": values}

    def as_options(self, *, in_full: bool = False) -> str:
        """The recipe as a command line would give it; `in_full` one that runs, given its files."""
        given = []
        for name, option in RECIPE_OPTIONS.items():
            value = getattr(self, name)
            if option.type == "scheme" and self.kind == "counts":
                given.append((name, shlex.quote(value.name if value else "none")))
            elif option.type == "word list" and value:
                given.append(
                    (name, f"{name.upper()}_FILE" if in_full else f"({len(value):,} words)")
                )
            elif name == "min_features" and self.spares_words and value not in (None, 0, 1):
                # It is the preset's, and naming it would apply it to the listed words too.
                given += [] if in_full else [(name, f"({value}, but for listed words)")]
            elif option.type == "names" and len(value) > 5 and not in_full:
                given.append((name, f"({listing(value, 2)})"))
            elif option.type == "names":
                given += [(name, shlex.quote(item)) for item in value]
            elif value is not None and (self.kind == "counts" or name in VECTOR_OPTIONS):
                text = f"{value:g}" if isinstance(value, float) else str(value)
                given.append((name, shlex.quote(text)))
        given += [("set", shlex.quote(f"{k}={as_text(v)}")) for k, v in self.parameters().items()]
        return " ".join(f"{flag(name)} {value}" for name, value in given)

    def to_json(self) -> str:
        found = {own.name: getattr(self, own.name) for own in fields(self)} | {"encoder": None}
        for scheme in self.schemes:
            found[scheme.kind] = {"name": scheme.name, "sql": scheme.sql, "set": scheme.changed}
        return json.dumps(found, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Recipe:
        found: Record = {
            k: tuple(v) if isinstance(v, list) else v for k, v in json.loads(text).items()
        }
        for kind in KINDS:
            if own := found[kind]:
                origin = f"{kind} '{own['name']}'"
                changed = tuple(map(tuple, own.get("set", ())))
                found[kind] = Scheme(
                    kind, own["name"], own["sql"], origin, changed, "is_frozen" in own
                )
        return cls(**found)

    @classmethod
    def of_model(cls, session: Session, model: Record) -> Recipe:
        """The recipe behind a row of `models`."""
        recipe = cls.from_json(session.record("catalog/recipe", name=model["name"])["recipe"])
        # In a file of format version 1 or 2, only the vocabulary tells what was listed.
        for name in ("words", "headwords"):
            if model[f"listed_{name}"] and getattr(recipe, name) is None:
                given = {"vocabulary": session.relation(model["name"], "vocabulary")}
                listed = session.record("catalog/listed_words", given=given)[name]
                recipe = replace(recipe, **{name: tuple(listed)})  # type: ignore[arg-type]
        return recipe


RECIPE_OPTIONS: dict[str, Option] = {
    own.name: own.metadata["option"] for own in fields(Recipe) if own.metadata
}
# All that a build takes. These four shape a recipe, or run it, and are no part of it.
OPTIONS = RECIPE_OPTIONS | {
    "like": Option("text", None, "MODEL", "Start from this model's recipe, not from a preset."),
    "encoder": Option(
        "text", None, "NAME_OR_FOLDER", "Blend in a sentence-transformers model's vectors."
    ),
    "set": Option("values", None, "NAME=VALUE", "A parameter of a scheme. Repeatable."),
    "engine": Option("text", None, "kernel|sql", "Same lists; by default the quicker."),
}
VECTOR_OPTIONS = {"source", "pos", "words", "headwords", "min_score", "top", "like", "engine"}


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"
