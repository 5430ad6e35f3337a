"""Spans and periods, as requests name them and answers show them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any

from fastapi import Depends, Query
from pydantic import BaseModel, ConfigDict, Field

from app.api.errors import InvalidError
from scan_core.days import iso
from scan_core.periods import Interval, Periods
from scan_core.spans import Span

_SPAN = "Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..2021. Both ends are included."
INTERVAL = "The length of a period, such as 20y, 3m, 1w or 1d. By default it follows the corpus."
INTERVAL_YEARS = "The same as `interval`, in years."
SpanText = Annotated[str, Query(description=_SPAN, examples=["1900..1919"])]
OptionalSpanText = Annotated[str | None, Query(description=_SPAN)]


class TimeSpan(BaseModel):
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    start: int = Field(description="The first year.")
    end: int = Field(description="The last year, included.")
    first_day: str = Field(alias="from", description="The first day, in ISO form.")
    last_day: str = Field(alias="to", description="The last day, included.")
    label: str = Field(description="Such as 1900..1909, 2020-Q2, 2020-03 or 2020-W14. It can be given as a span.")


class Period(TimeSpan):
    partial: bool = Field(description="Whether more than a tenth of it lies outside the corpus, or the span asked for.")


@lru_cache(maxsize=4096)
def span_fields(span: Span) -> Mapping[str, Any]:
    """The fields of a `TimeSpan`."""
    days = {"first_day": iso(span.first_day), "last_day": iso(span.last_day)}
    return {"start": span.start, "end": span.end, **days, "label": span.label}


def period_fields(periods: Periods, covered: Span) -> list[dict[str, Any]]:
    """The fields of each `Period`, given the span of the text."""
    are_partial = periods.partial(covered).tolist()
    return [{**span_fields(span), "partial": partial} for span, partial in zip(periods, are_partial, strict=True)]


def interval_of(interval: str | None, interval_years: int | None) -> Interval | None:
    """The length of a period that a request asks for, by either name."""
    asked = {Interval.of(value) for value in (interval, interval_years) if value is not None}
    if len(asked) > 1:
        raise InvalidError("`interval` and `interval_years` differ. Give only one of them.")
    return asked.pop() if asked else None


async def _asked_interval(
    interval: Annotated[str | None, Query(max_length=20, description=INTERVAL, examples=["20y"])] = None,
    interval_years: Annotated[int | None, Query(ge=1, le=10_000, description=INTERVAL_YEARS)] = None,
) -> Interval | None:
    return interval_of(interval, interval_years)


AskedInterval = Annotated[Interval | None, Depends(_asked_interval)]
