"""Sums the coded parts of the contexts, and spells their words and attributes."""

from collections.abc import Mapping, Sequence

from distsim_db.building import window_parts, windows
from distsim_db.building.coded_contexts import CodedPart
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

# Pieces of the corpus to count apart, each as the queries that stand for its corpus relations.
type Portions = Sequence[Mapping[str, str]]


def tables_of(number: int) -> dict[str, str]:
    """A set of sums' tables, by the names under which sql/build/count/coded reads them."""
    return {name: f"{name} {number}" for name in ("sums", "totals", "words", "attributes")}


def sum_parts(
    session: Session, parts: Sequence[CodedPart], portions: Portions, values: Record
) -> list[dict[str, str]]:
    """Returns each set of sums' tables, as queries to pass in `given`. A part may have several."""
    found: list[dict[str, str]] = []
    rules = _window_rules(session, parts, values)
    for text in windows.batches(session, portions, rules.values()) if rules else ():
        for part, own in rules.items():
            tables = _new_tables(session, len(found))
            with windows.summed(session, text, own, tables, values) as keys:
                found.append(_spell(session, part, tables, keys, values))
    rest = windows.without_sentences(session, portions) if rules else []
    for part in parts:
        if own_portions := rest if part in rules else portions:
            tables = _new_tables(session, len(found))
            _sum(session, part, own_portions, tables, values)
            keys = {"attribute_keys": sql_text("build/count/coded/attribute_keys")}
            found.append(_spell(session, part, tables, keys, values))
    return found


def _new_tables(session: Session, number: int) -> dict[str, str]:
    """An earlier count in the session may have left some."""
    session.discard(*tables_of(number).values())
    return tables_of(number)


def _window_rules(
    session: Session, parts: Sequence[CodedPart], values: Record
) -> dict[CodedPart, windows.Rules]:
    fit = {part: own for part in parts if (own := window_parts.of(part, session.stable_functions))}
    if not (fit and windows.is_worthwhile(session, values["engine"])):
        return {}
    return {
        part: rules
        for part, own in fit.items()
        if (rules := windows.rules_of(session, own, f"rules {part.number}", values))
    }


def _sum(
    session: Session, part: CodedPart, portions: Portions, tables: dict[str, str], values: Record
) -> None:
    keys = ", ".join(f"key_{place + 1}" for place in range(part.keys))
    rows = {
        "coded_rows": part.rows,
        "coded_occurrences": sql_text("build/count/coded/occurrences"),
        "wanted": windows.wanted(session, values),
        "summed": sql_text("build/count/coded/summed").replace("all_keys", keys),
    }
    each = [{**corpus, **rows} for corpus in portions]
    session.stage_each("build/count/coded/sums", tables["sums"], each, **values)
    given = {"sums": session.relation(tables["sums"])}
    session.stage("build/count/coded/totals", tables["totals"], given=given)


def _spell(
    session: Session, part: CodedPart, tables: dict[str, str], keys: dict[str, str], values: Record
) -> dict[str, str]:
    given = {name: session.relation(table) for name, table in tables.items()}
    spelling = {"sums": given["sums"], **keys, "spelling": part.spelling}
    for name in ("words", "attributes"):
        session.stage(f"build/count/coded/{name}", tables[name], given=spelling, **values)
    return given
