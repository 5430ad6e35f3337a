"""Subcorpora: reading `where`, and listing the fields that it may name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Annotated

import numpy as np
from fastapi import Depends, Query

from app.api.errors import InvalidError
from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus, CurrentCorpus
from app.corpora.ends import end_fields
from app.corpora.schemas import FieldInfo, FieldValue
from scan_core.index.composition import value_sizes
from scan_core.index.counting import commonest
from scan_core.index.fields import Field, Where

_LISTED_VALUES = 20
_LONGEST_FIELD = 200  # characters within which the colon of FIELD:VALUE is looked for
WhereText = Annotated[
    list[str],
    Query(
        default_factory=list,
        max_length=1000,
        description="A subcorpus, as `FIELD:VALUE`. Values of one field are alternatives; all fields must hold.",
    ),
]


def checked_where(corpus: Corpus, typed_conditions: Iterable[tuple[str, Sequence[str]]]) -> Where:
    """Conditions in the corpus's own spelling. A field or a value that no document has is refused."""
    conditions: dict[str, set[str]] = defaultdict(set)
    for typed, values in typed_conditions:
        field = corpus.typed_field(typed)
        conditions[field.name].update(chain.from_iterable(map(field.spellings_of, values)))
    return where_of({name: list(values) for name, values in conditions.items()})


def where_of(conditions: Mapping[str, Sequence[str]]) -> Where:
    """A `Where` from conditions that were checked already, as those of a stored request were."""
    return tuple(sorted((name, tuple(sorted(values))) for name, values in conditions.items()))


def conditions_of(where: Where) -> dict[str, list[str]]:
    """Conditions as a request's body has them."""
    return {name: list(values) for name, values in where}


def open_subcorpus(corpus: CurrentCorpus, where: WhereText) -> Corpus:
    conditions = (_condition(corpus, text) for text in where)
    return corpus.within(checked_where(corpus, conditions))


CurrentSubcorpus = Annotated[Corpus, Depends(open_subcorpus)]


def list_fields(corpus: Corpus, paging: PageRequest) -> Page[FieldInfo]:
    names = corpus.fields.names
    return paging.page([_field_info(corpus, corpus.field(name)) for name in names[paging.slice]], len(names))


def list_values(corpus: Corpus, field: Field, paging: PageRequest) -> Page[FieldValue]:
    """A field's values, those of the most documents first."""
    sizes = value_sizes(corpus.index, field)
    codes = commonest(sizes.documents, paging.slice.stop)[paging.slice]
    items = [
        FieldValue(
            value=field.values[code],
            documents=sizes.documents[code],
            tokens=sizes.tokens[code],
            first_year=sizes.first_years[code],
            last_year=sizes.last_years[code],
            **end_fields(*sizes.ends[code]),
        )
        for code in codes.tolist()
    ]
    return paging.page(items, int(np.count_nonzero(sizes.documents)))


def _field_info(corpus: Corpus, field: Field) -> FieldInfo:
    values = list_values(corpus, field, PageRequest(0, _LISTED_VALUES))
    documents = np.count_nonzero(corpus.index.alive[np.unique(field.rows)])
    return FieldInfo(field=field.name, documents=documents, value_count=values.total, values=values.items)


def _condition(corpus: Corpus, text: str) -> tuple[str, list[str]]:
    """The field and the value of `FIELD:VALUE`. Either may hold colons, so the first that ends a field is taken."""
    colons = [place for place, letter in enumerate(text[:_LONGEST_FIELD]) if letter == ":"]
    if not colons:
        raise InvalidError(f"{text[:50]!r} names no field. Write `where` as FIELD:VALUE, such as genre:news.")
    colon = next((place for place in colons if corpus.fields.find(text[:place])), colons[0])
    return text[:colon], [text[colon + 1 :]]
