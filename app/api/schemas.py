"""The shapes that all domains share: request bodies, spans and lists."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Depends, Query
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from app.api.errors import printable
from scan_core.index.fields import value_text
from scan_core.targets.set_aside import Reason, ReasonName

_MOST_FORMS = 1000

Item = TypeVar("Item")
Year = Annotated[int, Field(ge=-9999, le=9999)]
Word = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
PartOfSpeech = Annotated[
    str | None, Field(description="Universal, such as NOUN. Null unless a file or the sense encoder gave one.")
]
Width = Annotated[int, Query(ge=0, le=2000, description="Characters a side.")]


def _listed_values(values: Any) -> Any:
    """A field's values as texts. One alone needs no list."""
    listed = values if isinstance(values, list) else [values]
    return [value_text(value) if isinstance(value, int | float) else value for value in listed]


_Values = Annotated[list[Annotated[str, Field(max_length=1000)]], Field(min_length=1, max_length=1000)]
WhereFields = Annotated[dict[Word, Annotated[_Values, BeforeValidator(_listed_values)]], Field(max_length=50)]


class Body(BaseModel):
    """A request body. An unknown field is refused, so that a misspelt option cannot pass unnoticed."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class FormCount(BaseModel):
    form: str = Field(description="As written. Give it as `without` to leave it out.")
    count: int


def form_counts(counts: Mapping[str, int]) -> list[FormCount]:
    """The commonest 1,000 written forms."""
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return [FormCount(form=form, count=count) for form, count in ranked[:_MOST_FORMS]]


class SetAsideForm(BaseModel):
    """Tokens that are written as the word may be, but that their sentences show to be something else."""

    form: str
    count: int
    reason: ReasonName
    word: str | None = Field(description="The word that they belong to, or are a part of.")
    pos: str | None = Field(description="The other part of speech that they have.")


def set_aside_forms(counts: Mapping[tuple[str, Reason], int]) -> list[SetAsideForm]:
    """The commonest 1,000."""
    forms = [
        SetAsideForm(form=form, count=count, reason=reason.name, word=reason.word, pos=reason.pos)
        for (form, reason), count in counts.items()
    ]
    return sorted(forms, key=lambda item: (-item.count, item.form, item.word or item.pos or ""))[:_MOST_FORMS]


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    total: int
    next: str | None = Field(description="The `cursor` of the next page, or null on the last.")


def unpaged(items: list[Item]) -> Page[Item]:
    """The answer to a posted batch, which is never paged."""
    return Page(items=items, total=len(items), next=None)


def echoed_id(item: Any) -> str | int | None:
    """The caller's `id` of one unchecked item of a batch, in a form that JSON can carry back."""
    item_id = item.get("id") if isinstance(item, dict) else None
    if item_id is None:
        return None
    if type(item_id) is int and abs(item_id) < 2**63:
        return item_id
    return printable(str(item_id))


@dataclass(frozen=True)
class PageRequest:
    """The part of a list that a request asks for."""

    offset: int
    limit: int

    @property
    def slice(self) -> slice:
        return slice(self.offset, self.offset + self.limit)

    def page(self, items: Sequence[Item], total: int) -> Page[Item]:
        """The page that has these items, out of a list of `total`."""
        stop = self.offset + self.limit
        return Page(items=list(items), total=total, next=str(stop) if stop < total else None)

    def cut(self, everything: Sequence[Item]) -> Page[Item]:
        """The page that is cut out of a whole list."""
        return self.page(everything[self.slice], len(everything))


Limit = Annotated[int, Query(ge=1, le=1000)]


async def _page_request(
    limit: Limit = 100,
    cursor: Annotated[str | None, Query(pattern=r"^[0-9]{1,9}$", description="A page's `next`.")] = None,
) -> PageRequest:
    return PageRequest(int(cursor or 0), limit)


Paging = Annotated[PageRequest, Depends(_page_request)]
