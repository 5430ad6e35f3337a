"""What was asked of a word's model, and what a training with `keep_settings` takes over from it."""

from collections.abc import Iterable
from typing import Any

from app.senses.schemas import ModelSettings
from app.senses.time_axis import NAMES
from scan_core.index.totals import DateTotals
from scan_core.periods import Periods
from scan_core.senses.contexts.window import TOPIC_CAVEAT

Asked = dict[str, Any]  # the fields of `ModelSettings` that a request set
_OF_THE_CONTEXT = "context", "encoder", "grain", "language_model", "engine", "iterations", "priors"


def asked_of(request: ModelSettings) -> Asked:
    return request.model_dump(include=set(ModelSettings.model_fields), exclude_unset=True)


def inferred(settings: dict[str, Any], warnings: list[str], text: DateTotals) -> Asked:
    """What was asked of a model from before that was stored. `text` is that of its corpus at the time.

    Whatever would have come out the same by itself is taken to have been automatic.
    """
    automatic: dict[str, Any] = {}
    if len(text.dates):
        width = settings["interval_years"]
        automatic = {
            "start_year": text.span.start // width * width,
            "end_year": text.span.end,
            "interval_years": Periods.covering(text.span).interval.years,
        }
    if any(warning.startswith(TOPIC_CAVEAT) for warning in warnings):  # only what `auto` chose has this warning
        automatic["context"] = "window"
    left_open = _with_synonyms(name for name, value in automatic.items() if settings[name] == value)
    return {"where": {}} | {name: value for name, value in settings.items() if name not in left_open}


def over(earlier: Asked, context: str, changes: Asked) -> Asked:
    """Some changes over what was asked of a model that has this `context`.

    The options of its context go with it, if another is named or an inventory is to be followed that it cannot follow.
    """
    is_another = changes.get("context", context) != context
    if is_another or (changes.get("inventory") and context != "meanings" and "context" not in changes):
        earlier = {name: value for name, value in earlier.items() if name not in _OF_THE_CONTEXT}
    replaced = _with_synonyms(changes)
    return {name: value for name, value in earlier.items() if name not in replaced} | changes


def _with_synonyms(settings: Iterable[str]) -> set[str]:
    """The names of some settings, with the second name of each that has one."""
    names = set(settings)
    return names.union(*(pair for pair in NAMES if names.intersection(pair)))
