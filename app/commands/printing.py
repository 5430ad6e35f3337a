"""The service's answers, for a terminal."""

from itertools import groupby
from typing import Any

from rich import box
from rich.table import Table

from app.commands.client import notes, out
from sensescan.results import warnings_with_caveat


def report(found: Any, verb: str = "Added") -> None:
    years = "" if found["first_year"] is None else f", from {found['first_year']} to {found['last_year']}"
    out.print(
        f"{verb} {found['added']:,} documents{years}; "
        f"{found['duplicates']:,} repeated, {found['rejected_count']:,} rejected."
    )
    out.print(
        f"Read as {', '.join(found['formats'])}, with dates from: {', '.join(found['date_fields']) or 'nowhere'}."
    )
    if chosen := [f"{name} from {own}" for name, own in found["columns"].items() if name in ("word", "lemma", "pos")]:
        out.print(f"Tokens: {', '.join(chosen)}.")
    for warning in found.get("warnings", ()):
        notes.print(warning, soft_wrap=True)
    for item in found["rejected"][:10]:
        notes.print(f"Row {item['row']}: {item['reason']}", soft_wrap=True)


def trained(result: Any) -> None:
    out.print(f"Trained {len(result['models']):,}: {', '.join(model['word'] for model in result['models'][:20])}")
    for item in result["skipped"][:20]:
        notes.print(f"Skipped {item['word']}: {item['reason']}", soft_wrap=True)


def timeline(found: Any) -> None:
    senses = found["senses"]
    for sense in senses:
        out.print(f"{sense['id']}: {', '.join(item['word'] for item in sense['words'])}")
        if suggestion := sense["suggestion"]:
            out.print(f"    perhaps: {suggestion['definition']}")
    table = _table(found["word"], "uses", *(sense["id"] for sense in senses))
    wide = len(senses) * 14 + 22 <= out.width
    for at, period in enumerate(found["periods"]):
        cells = (
            f"{s['share'][at]:.0%}" + f" ({100 * s['lower'][at]:.0f}-{100 * s['upper'][at]:.0f})" * wide for s in senses
        )
        table.add_row(f"{period['start']}..{period['end']}", str(period["uses"]), *(cells if period["uses"] else ()))
    out.print(table)
    warnings = warnings_with_caveat(found)
    if found["out_of_date"]:
        warnings.append("The corpus changed after training.")
    for warning in warnings:
        notes.print(warning, soft_wrap=True)


def novelty(items: list[Any]) -> None:
    """A table for each context and reader, since scores compare only within one."""
    for (context, _), section in groupby(items, lambda item: (item["context"], item["reader"])):
        table = _table(f"word ({context})", "change", "p", "relevance")
        table.add_column("reason")
        for item in section:
            numbers = ("" if item[name] is None else f"{item[name]:.3f}" for name in ("change", "p_value", "relevance"))
            table.add_row(item["word"], *numbers, item["reason"]["summary"])
        out.print(table)
    for warning in dict.fromkeys(warning for item in items for warning in item["warnings"]):
        notes.print(warning, soft_wrap=True)


def survey(found: Any) -> None:
    """The words above the cut-off, each with its two quotations."""
    out.print(f"Survey {found['id']}: {found['passing']:,} of {found['screened']:,} words are above the cut-off.")
    for item in (item for item in found["items"] if item["passes"]):
        out.print(f"\n{item['word']} ({item['change']:.3f}): {item['summary']}")
        for side in ("reference", "focus"):
            line = "{year}  {left}[{match}]{right}".format(**item[side]["quotation"])
            out.print(f"    {' '.join(line.split())}", soft_wrap=True)
    for warning in found["warnings"]:
        notes.print(warning, soft_wrap=True)


def dated(item: Any) -> None:
    if item["abstained"]:
        out.print(f"No date. {item['reason']}")
        return
    out.print(
        f"{item['year']} (80%: {item['lower']}..{item['upper']}), by {item['method']}"
        + ", uncalibrated" * (not item["calibrated"])
    )
    table = _table("word", "pulls by", "favours")
    table.add_column("sense")
    for clue in item["evidence"]:
        table.add_row(clue["word"], f"{clue['shift']:+.0f}", str(clue["year"]), clue["label"])
    out.print(table)


def _table(first: str, *numbers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(first, no_wrap=True)
    for name in numbers:
        table.add_column(name, justify="right", no_wrap=True)
    return table
