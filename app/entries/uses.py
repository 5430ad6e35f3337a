"""A model's uses as quotations."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import Page, PageRequest
from app.corpora.documents import QUOTATION_WIDTH, quote
from app.corpora.lines import Near, stream_of
from app.corpora.service import Corpus
from app.entries.edited import EditedModel
from app.entries.schemas.timelines import SimilarUse, Use
from app.entries.teaching import proposal
from app.entries.timelines import rounded
from scan_core.arrays import Bools, Ints
from scan_core.corpus.ordering import sources_of
from scan_core.corpus.snippets import Snippets
from scan_core.corpus.surroundings import Lines
from scan_core.entries.citations import UseOrder, ordered
from scan_core.entries.teaching import most_instructive
from scan_core.periods import Span
from scan_core.senses.exemplars import resemblance

Order = Literal[UseOrder, "instructive", "left", "right"]


def select(
    stored: EditedModel,
    sense_id: str | None,
    years: Span | None = None,
    order: Order = "earliest",
    seed: int = 0,
    among: Bools | None = None,
) -> Ints:
    """The uses of a sense in some years, in order. `among` (N,) allows only some."""
    model, index = stored.model, stored.corpus.index
    wanted = np.ones(len(model.snippets), bool) if years is None else years.holds(model.snippets.years)
    if sense_id is not None:
        wanted &= stored.uses_of(sense_id)
    if among is not None:
        wanted &= among
    if order == "left" or order == "right":
        return np.flatnonzero(wanted)[lines_of(stored, np.flatnonzero(wanted)).order_by(order)]
    if order == "instructive":
        open_uses, settled = (np.flatnonzero(wanted & side) for side in (~stored.confirmed, stored.confirmed))
        return np.concatenate([most_instructive(stored.points, proposal(stored).timed, open_uses), settled])
    return ordered(model, np.flatnonzero(wanted), order, sources_of(index, model.snippets.documents), seed)


def inside(stored: EditedModel, subcorpus: Corpus, near: Near | None = None) -> Bools:
    """(N,) the uses that lie in a subcorpus, and have a word nearby."""
    wanted = subcorpus.members[stored.rows] if subcorpus.where else np.ones(len(stored.model.snippets), bool)
    if near:
        wanted[wanted] = near.holds_for(stored.corpus, lines_of(stored, np.flatnonzero(wanted)))
    return wanted


def lines_of(stored: EditedModel, chosen: Ints) -> Lines:
    uses = stored.model.snippets
    return Lines.of_places(stream_of(stored.corpus), uses.documents[chosen], uses.starts[chosen], uses.ends[chosen])


def rows_at(stored: EditedModel, snippets: Snippets, references: Sequence[tuple[str, int]]) -> list[int]:
    """Which of some snippets each reference means. A reference is a document's id and an offset."""
    index = stored.corpus.index
    candidates = np.flatnonzero(np.isin(snippets.starts, [start for _, start in references if 0 <= start < 2**32]))
    keys = (index.keys[row] for row in index.rows_of(snippets.documents[candidates]).tolist())
    known = dict(zip(zip(keys, snippets.starts[candidates].tolist(), strict=True), candidates.tolist(), strict=True))
    for document, start in references:
        if (document, start) not in known:
            raise InvalidError(
                f"{stored.row.word!r} has no use at {start} in {document!r}. "
                "Give `document` and `start` as the list of uses shows them."
            )
    return [known[reference] for reference in references]


def similar(stored: EditedModel, document: str, start: int, among: Ints, paging: PageRequest) -> Page[SimilarUse]:
    [given] = rows_at(stored, stored.model.snippets, [(document, start)])
    others = among[among != given]
    cosines = (stored.points @ stored.points[given])[others]
    page = np.argsort(-cosines, kind="stable")[paging.slice]
    uses = zip(quoted(stored, others[page]), rounded(cosines[page]), strict=True)
    return paging.page([SimilarUse(**dict(use), similarity=cosine) for use, cosine in uses], len(others))


def span_of(stored: EditedModel, text: str | None) -> Span | None:
    """Redating can put uses outside the corpus's own years."""
    return (
        Span.parse(text) if text and Span.parse(text).overlaps(stored.model.periods.span) else stored.corpus.span(text)
    )


def antedatings(stored: EditedModel, sense_id: str, before: int, least: float) -> Ints:
    """The likely uses of a sense before a year, oldest first.

    An early date makes the model doubt a late sense, so a use is judged without its date too. It also counts if the
    confirmed uses would move it here, or if it is like those of a sense that was split off.
    """
    model, family, proposed = stored.model, stored.family(sense_id), proposal(stored)
    tables = model.probabilities, model.undated, proposed.undated
    likelihood = np.max([table[:, family].sum(axis=1) for table in tables], axis=0)
    examples = np.flatnonzero(stored.confirmed & np.isin(model.likeliest, family))
    if stored.outline.resolved(sense_id) in stored.decisions.made and len(examples):
        likelihood = np.maximum(likelihood, resemblance(stored.points, examples))
    return np.flatnonzero((likelihood >= least) & (model.snippets.years < before))


def quoted(stored: EditedModel, chosen: Ints, width: int = QUOTATION_WIDTH, sentences: bool = True) -> list[Use]:
    model, ids, decisions, isolated = stored.model, stored.sense_ids, stored.decisions, stored.isolated
    places = model.snippets.places(chosen)
    return [
        Use(
            **dict(quotation) | {"year": model.snippets.years[use]},
            sense=ids[model.likeliest[use]],
            probabilities=dict(zip(ids, rounded(model.probabilities[use]), strict=True)),
            confirmed=place in decisions.moves,
            redated=place in decisions.years,
            isolated=isolated[use],
        )
        for use, place, quotation in zip(chosen, places, quote(stored.corpus, places, width, sentences), strict=True)
    ]
