"""The service's answers, for a terminal."""

import datetime
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from rich import box
from rich.table import Table

from app.commands.client import notes, out
from sensescan.results import warnings_with_caveat

_ROWS_NAMED = 10
_WORDS_NAMED = 20
# The characters that a timeline's table takes if it shows intervals: for its first two columns, and for each sense.
_PERIOD_WIDTH = 22
_SENSE_WIDTH = 14


def report(upload: Any, verb: str = "Added") -> None:
    """Print what an upload added, how its file was read, and its first rejected rows."""
    years = ""
    if upload["first_year"] is not None:
        years = f", from {upload['first_date']} to {upload['last_date']}"
    out.print(
        f"{verb} {upload['added']:,} documents{years}; "
        + (f"{upload['replaced']:,} replaced, " if upload.get("replaced") else "")
        + f"{upload['duplicates']:,} repeated, {upload['rejected_count']:,} rejected."
    )
    formats = ", ".join(upload["formats"])
    date_fields = ", ".join(upload["date_fields"]) or "nowhere"
    out.print(f"Read as {formats}, with dates from: {date_fields}.")
    token_columns = [
        f"{field} from {column}" for field, column in upload["columns"].items() if field in ("word", "lemma", "pos")
    ]
    if token_columns:
        out.print(f"Tokens: {', '.join(token_columns)}.")
    _print_notes(upload.get("warnings", ()))
    _print_notes(f"Row {item['row']}: {item['reason']}" for item in upload["rejected"][:_ROWS_NAMED])


def trained(training: Any) -> None:
    """Print the first words that a training made models of, and the first that it skipped."""
    words = [model["word"] for model in training["models"]]
    out.print(f"Trained {len(words):,}: {', '.join(words[:_WORDS_NAMED])}")
    if unchanged := training["unchanged"]:
        out.print(f"Of those, {len(unchanged):,} came out as before: {', '.join(unchanged[:_WORDS_NAMED])}")
    _print_notes(f"Skipped {item['word']}: {item['reason']}" for item in training["skipped"][:_WORDS_NAMED])


def refreshed(training: Any) -> None:
    if training["models"] or training["skipped"]:
        trained(training)
    else:
        out.print("No word's uses had changed.")
    out.print(f"New alerts: {training['alerts']:,}.")


def alerts(page: Any) -> None:
    """Print each alert with its id and its quotations."""
    out.print(f"Alerts: {page['total']:,}.")
    for alert in page["items"]:
        out.print(f"\n{alert['summary']} ({alert['id']})", soft_wrap=True)
        for quotation in alert["quotations"]:
            _print_quotation(quotation)


def _print_quotation(quotation: Any) -> None:
    line = "{date}  {left}[{match}]{right}".format(**quotation)
    out.print(f"    {' '.join(line.split())}", soft_wrap=True)


def estimate(training: Any) -> None:
    """Print what a training would take."""
    out.print(f"Words: {training['words']:,}. Uses: {training['uses']:,}. Still to read: {training['uses_to_read']:,}.")
    out.print(f"It would take about {datetime.timedelta(seconds=training['seconds'])}.")


def timeline(word_timeline: Any) -> None:
    """Print the tree of senses with their words, and then a table of their shares."""
    senses = {sense["id"]: sense for sense in (*word_timeline["parents"], *word_timeline["senses"])}
    for section in word_timeline["sections"]:
        for sense in map(senses.__getitem__, section["senses"]):
            _print_sense(sense)
    out.print(_shares_table(word_timeline))
    warnings = warnings_with_caveat(word_timeline)
    if any(period["partial"] for period in word_timeline["periods"]):
        warnings.append("* The corpus covers only a part of this period.")
    if word_timeline["uses_changed"]:
        warnings.append("The rules for words changed after training, and now give this word other uses.")
    elif word_timeline["out_of_date"]:
        warnings.append("The word has gained or lost uses since its training. `sensescan refresh` mends that.")
    _print_notes(warnings)


def _print_sense(sense: Any) -> None:
    indent = "  " * sense["number"].count(".")
    kind = sense["kind"] != "meaning" and sense["kind"]
    marks = ", ".join(filter(None, [sense["id"], sense["pos"], kind, sense["usage_label"]]))
    out.print(f"{indent}{sense['number']} {sense['label']} ({marks})")
    if sense["definition"]:
        out.print(f"{indent}    {sense['definition']}")
    elif suggestion := sense.get("suggestion"):
        out.print(f"{indent}    perhaps: {suggestion['definition']} ({suggestion['source']})")
    if words := sense.get("words"):
        out.print(f"{indent}    words: {', '.join(item['word'] for item in words)}")


def _shares_table(word_timeline: Any) -> Table:
    """A row a period and a column a sense. The shares have their intervals if the terminal is wide enough."""
    senses = word_timeline["senses"]
    table = _table(word_timeline["word"], "uses", *(sense["id"] for sense in senses))
    with_intervals = _PERIOD_WIDTH + len(senses) * _SENSE_WIDTH <= out.width
    for place, period in enumerate(word_timeline["periods"]):
        cells = [period["label"] + ("*" if period["partial"] else ""), str(period["uses"])]
        if period["uses"]:
            cells += [_share_cell(sense, place, with_intervals) for sense in senses]
        table.add_row(*cells)
    return table


def _share_cell(sense: Any, period: int, with_interval: bool) -> str:
    """A sense's share in a period, or a dash where that rests on no use."""
    if sense["estimated"][period]:
        return "-"
    cell = f"{sense['share'][period]:.0%}"
    if with_interval:
        cell += f" ({100 * sense['lower'][period]:.0f}-{100 * sense['upper'][period]:.0f})"
    return cell


def novelty(items: list[Any]) -> None:
    """Print a table of words for each context and reader, since scores compare only within one."""
    for (context, _), section in groupby(items, lambda item: (item["context"], item["reader"])):
        table = _table(f"word ({context})", "change", "p", "relevance")
        table.add_column("reason")
        for item in section:
            numbers = ("" if item[name] is None else f"{item[name]:.3f}" for name in ("change", "p_value", "relevance"))
            table.add_row(item["word"], *numbers, item["reason"]["summary"])
        out.print(table)
    distinct_warnings = dict.fromkeys(warning for item in items for warning in item["warnings"])
    _print_notes(distinct_warnings)


def survey(page: Any) -> None:
    """Print the words above the cut-off, each with its two quotations."""
    out.print(f"Survey {page['id']}: {page['passing']:,} of {page['screened']:,} words are above the cut-off.")
    for item in page["items"]:
        if not item["passes"]:
            continue
        since = " since {since_date} ({since_lower_date} to {since_upper_date})".format(**item) * bool(
            item["since_date"]
        )
        out.print(f"\n{item['word']} ({item['score']:.3f}){since}: {item['summary']}")
        for side in ("reference", "focus"):
            if quotation := item[side]["quotation"]:  # its document may have been deleted
                _print_quotation(quotation)
    _print_notes(page["warnings"])


def dated(item: Any) -> None:
    """Print a snippet's date, and the words that pulled it most."""
    if item["abstained"]:
        out.print(f"No date. {item['reason']}")
    else:
        out.print(f"{_with_interval(item)}, by {item['method']}")
        _print_notes(item["warnings"])
        table = _table("word", "pulls by", "favours")
        if any(clue["label"] for clue in item["evidence"]):
            table.add_column("sense")
        for clue in item["evidence"]:
            table.add_row(*[clue["word"], f"{clue['shift']:+.0f}", clue["date"], clue["label"]][: len(table.columns)])
        out.print(table)
    for section in item["sections"]:
        out.print(f"characters {section['start']:,} to {section['end']:,}: {_with_interval(section)}")


def _with_interval(item: Any) -> str:
    return f"{item['date']} (80%: {item['lower_date']}..{item['upper_date']})" if item["date"] else "no date"


def _print_notes(lines: Iterable[str]) -> None:
    for line in lines:
        notes.print(line, soft_wrap=True)


def _table(first_heading: str, *number_headings: str) -> Table:
    """An empty table whose first column has text, and whose others have numbers."""
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(first_heading, no_wrap=True)
    for heading in number_headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table
