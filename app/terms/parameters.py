"""The query parameters that several routes share."""

from typing import Annotated

from fastapi import Query

from scan_core.targets.targets import UseSource

Pos = Annotated[str | None, Query(max_length=20, description="A universal part of speech, such as NOUN.")]
Exact = Annotated[
    bool,
    Query(description='Match this word form and its plural, not the whole lemma. For one form alone, write `"arms"`.'),
]
Sources = Annotated[
    UseSource, Query(description="As in training: `marked` uses, `all`, or the marked ones if there are any.")
]
Without = Annotated[
    list[str],
    Query(default_factory=list, max_length=1000, description="A written form to leave out. Repeat it for more."),
]
