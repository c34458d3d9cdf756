"""Tells the language of a load's text, and looks up the lemmas of its forms."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, cached_property
from itertools import takewhile
from operator import eq
from typing import Any

lazy import simplemma
lazy from py3langid.langid import MODEL_FILE, LanguageIdentifier

from distsim_db.errors import UsageError, listing
from distsim_db.storage.session import Session, database_error

NONE = "none"
# The languages that simplemma has a dictionary for.
NAMES = dict(
    pair.replace("_", " ").split(":")
    for pair in """
    ar:Arabic ast:Asturian bg:Bulgarian ca:Catalan cs:Czech cy:Welsh da:Danish de:German el:Greek
    en:English enm:Middle_English eo:Esperanto es:Spanish et:Estonian fa:Persian fi:Finnish
    fr:French ga:Irish gd:Scottish_Gaelic gl:Galician grc:Ancient_Greek gv:Manx hbs:Serbo-Croatian
    he:Hebrew hi:Hindi hu:Hungarian hy:Armenian id:Indonesian is:Icelandic it:Italian ka:Georgian
    la:Latin lb:Luxembourgish lt:Lithuanian lv:Latvian mk:Macedonian ml:Malayalam ms:Malay
    nb:Norwegian nl:Dutch nn:Nynorsk pl:Polish pt:Portuguese ro:Romanian ru:Russian
    se:Northern_Sami sk:Slovak sl:Slovene sq:Albanian sv:Swedish sw:Swahili tl:Tagalog tr:Turkish
    uk:Ukrainian
    """.split()  # noqa: SIM905
)
# Other codes for them, which the detector gives.
_ALIASES = {"no": "nb", "bs": "hbs", "hr": "hbs", "sr": "hbs"}
_MOST_SAMPLES = 200
_SURE = 0.5
# A shorter text is too weak a sign that a database has a second language.
_CHARACTERS_TO_DIFFER = 2000


def code_of(given: str) -> str:
    """The code for what --language was given: pt, PT, pt-BR, Portuguese, or none."""
    text = given.strip().lower()
    start = text.replace("_", "-").partition("-")[0]
    codes = {name.lower(): code for code, name in NAMES.items()} | _ALIASES
    if (code := codes.get(text) or codes.get(start, start)) not in (*NAMES, NONE):
        raise UsageError(
            f"there are no lemmas for --language '{given}'. Pass none to keep the forms, or one "
            f"of: {listing(NAMES, 100)}."
        )
    return code


def lemma_of(word: str, language: str) -> str:
    lemma = simplemma.lemmatize(word, language)
    # A database that keeps case tells Houses from houses, and so House from house.
    kept = sum(takewhile(bool, map(eq, word.lower(), lemma.lower(), strict=False)))
    return word[:kept] + lemma[kept:]


def spread_sample(text: str) -> str:
    """Stretches from all over a text, whose start may be a licence in another language."""
    step = max(200, len(text) // 20)
    return "".join(text[start : start + 200] for start in range(0, len(text), step))


@cache
def _detector() -> Any:
    try:
        # It unpacks its model into a temporary file.
        return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    except OSError as error:
        raise database_error(error, "cannot tell the language, so pass --language: ") from error


class Language:
    """That of one load. It is told only if some text turns out to lack lemmas."""

    def __init__(self, session: Session, given: str | None) -> None:
        self._session, self._given = session, given
        self._earlier: str | None = session.record("catalog/language")["language"]
        self._samples: list[str] = []

    def hear(self, prose: Callable[[], str]) -> None:
        if self._given is None and len(self._samples) < _MOST_SAMPLES:
            self._samples.append(spread_sample(prose()))

    @cached_property
    def code(self) -> str | None:
        """None if it is unknown."""
        sample = " ".join(self._samples)
        if self._given or self._earlier == NONE:
            return self._given or NONE
        if self._earlier and len(sample) < _CHARACTERS_TO_DIFFER:
            return self._earlier
        found, certainty = _detector().classify(sample)
        if certainty < _SURE:
            return self._earlier
        return code if (code := _ALIASES.get(found, found)) in NAMES else None

    def apply(self) -> None:
        """Lets fold() follow it."""
        self._session.run("catalog/set_language", language=self.code)

    @contextmanager
    def opening_dictionary(self) -> Iterator[None]:
        """Has another thread unpack it meanwhile, which takes seconds."""
        with ThreadPoolExecutor(1) as pool:
            if self.code not in (None, NONE):
                pool.submit(lemma_of, "a", str(self.code))
            yield

    def lemmatise(self) -> None:
        """Fills in the lemmas that `new_types` lack."""
        if self.code in (None, NONE):
            return
        words = self._session.column("load/running_text/unlemmatised")
        lemmas = (lemma_of(word, str(self.code)) for word in words)
        self._session.run(
            "load/running_text/add_lemmas", words="\0".join(words), lemmas="\0".join(lemmas)
        )
