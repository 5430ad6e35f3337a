"""A model's uses as quotations."""

import hashlib
from collections.abc import Sequence
from typing import Literal

import numpy as np

from app.api.errors import InvalidError
from app.api.schemas import Page, PageRequest
from app.corpora.corpus import Corpus
from app.corpora.documents import QUOTATION_WIDTH, quote
from app.corpora.lines import Near, stream_of
from app.dating.misdated import suspect_dates
from app.entries import teaching
from app.entries.edited import EditedModel
from app.entries.schemas.edits import ProposedMove, Resorting
from app.entries.schemas.timelines import SimilarUse, Use
from app.entries.timelines import rounded
from scan_core.arrays import Bools, Ints
from scan_core.days import Dates
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.entries.citations import UseOrder, ordered
from scan_core.entries.quotations import spread
from scan_core.entries.searching import best_case_for, by_similarity
from scan_core.entries.teaching import most_instructive
from scan_core.index.ordering import sources_of
from scan_core.senses.exemplars import resemblance
from scan_core.spans import Span
from scan_core.targets.snippets import Place, Snippets
from scan_core.targets.surroundings import Lines
from scan_core.text.passages import Sentence
from scan_core.text.tags import universal_tag

Order = Literal[UseOrder, "spread", "instructive", "left", "right"]
_SHORTEST_YEAR = 365  # days


def select(
    stored: EditedModel,
    sense_id: str | None,
    years: Span | None = None,
    order: Order = "earliest",
    seed: int = 0,
    among: Bools | None = None,
    sub_senses: bool = False,
) -> Ints:
    """The rows in the model of a sense's uses in some span, in order. `among` (N,) allows only some."""
    model = stored.model
    wanted = np.ones(len(model.snippets), bool) if years is None else years.holds(_dates_for(stored, years))
    if sense_id is not None:
        wanted &= stored.uses_under(sense_id) if sub_senses else stored.uses_of(sense_id)
    if among is not None:
        wanted &= among
    rows = np.flatnonzero(wanted)
    if order == "left" or order == "right":
        return rows[lines_of(stored, rows).order_by(order)]
    if order == "instructive":
        is_confirmed = stored.confirmed[rows]
        proposed = teaching.proposal(stored).timed
        unconfirmed = most_instructive(stored.points, proposed, rows[~is_confirmed], model.snippets.is_read)
        return np.concatenate([unconfirmed, rows[is_confirmed]])
    return _spread(stored, rows) if order == "spread" else ordered(model, rows, order, seed)


def _spread(stored: EditedModel, rows: Ints) -> Ints:
    """Some rows, those that are best to quote first."""
    uses = stored.model.snippets

    def sentences(judged: Ints) -> list[Sentence]:
        quotations = quote(stored.corpus, uses.places(judged), sentences=True)
        return [Sentence(q.left + q.match + q.right, len(q.left), len(q.left + q.match)) for q in quotations]

    def load() -> Ints:
        return spread(stored.model, rows, sources_of(stored.corpus.index, uses.documents), stored.secure, sentences)

    return stored.cached(("spread", hashlib.sha256(rows.tobytes()).digest()), load, rows.nbytes)


def _dates_for(stored: EditedModel, span: Span) -> Dates:
    """(N,) the uses' dates. A model of an earlier release has only years, so a finer span asks their documents."""
    uses = stored.model.snippets
    if span == Span(span.start, span.end) or uses.dates.lengths.max() < _SHORTEST_YEAR:
        return uses.dates
    own = stored.corpus.index.dates[stored.rows]
    is_same = (uses.dates.lengths >= _SHORTEST_YEAR) & (own.years == uses.dates.years)  # or it was redated
    return Dates(np.where(is_same, own.days, uses.dates.days), np.where(is_same, own.lengths, uses.dates.lengths))


def inside(stored: EditedModel, subcorpus: Corpus, near: Near | None = None, pos: str | None = None) -> Bools:
    """(N,) the uses that lie in a subcorpus, have a word nearby, and have a part of speech."""
    wanted = subcorpus.members[stored.rows] if subcorpus.where else np.ones(len(stored.model.snippets), bool)
    if pos:
        wanted &= _with_pos(stored, pos)
    if near:
        rows = np.flatnonzero(wanted)
        wanted[rows] = near.holds_for(stored.corpus, lines_of(stored, rows))
    return wanted


def _with_pos(stored: EditedModel, pos: str) -> Bools:
    tag = universal_tag(pos)
    codes = stored.model.snippets.pos
    if tag not in PARTS_OF_SPEECH:
        raise InvalidError(f"There is no part of speech {pos!r}. Choose among {', '.join(PARTS_OF_SPEECH)}.")
    if codes is None:
        raise InvalidError('This model has no parts of speech. Train the word again, with the context "meanings".')
    return codes == PARTS_OF_SPEECH.index(tag)


def lines_of(stored: EditedModel, rows: Ints) -> Lines:
    """Some of a model's uses as lines in the corpus's stream, so that the words around them can be read."""
    uses = stored.model.snippets
    return Lines.of_places(stream_of(stored.corpus), uses.documents[rows], uses.starts[rows], uses.ends[rows])


def rows_at(stored: EditedModel, snippets: Snippets, references: Sequence[tuple[str, int]]) -> list[int]:
    """Which of some snippets each reference means. A reference is a document's id and an offset."""
    index = stored.corpus.index
    possible_starts = [start for _, start in references if 0 <= start < 2**32]
    candidates = np.flatnonzero(np.isin(snippets.starts, possible_starts))
    keys = [index.keys[row] for row in index.rows_of(snippets.documents[candidates]).tolist()]
    starts = snippets.starts[candidates].tolist()
    row_of = {(key, start): row for key, start, row in zip(keys, starts, candidates.tolist(), strict=True)}
    for document, start in references:
        if (document, start) not in row_of:
            raise InvalidError(
                f"{stored.row.word!r} has no use at {start} in {document!r}. "
                "Give `document` and `start` as the list of uses shows them."
            )
    return [row_of[reference] for reference in references]


def similar(stored: EditedModel, document: str, start: int, among: Ints, paging: PageRequest) -> Page[SimilarUse]:
    """The uses among some that are most like the one at an offset in a document."""
    [row] = rows_at(stored, stored.model.snippets, [(document, start)])
    others, cosines = by_similarity(stored.points, row, among)
    uses = quotations_of(stored, others[paging.slice])
    similarities = rounded(cosines[paging.slice])
    items = [SimilarUse(**dict(use), similarity=cosine) for use, cosine in zip(uses, similarities, strict=True)]
    return paging.page(items, len(others))


def span_of(stored: EditedModel, text: str | None) -> Span | None:
    """The years that a user wrote. They may lie outside the corpus's, if redating has put uses there."""
    if text:
        span = Span.parse(text)
        if span.overlaps(stored.model.periods.span):
            return span
    return stored.corpus.span(text)


def proposed_moves(stored: EditedModel, paging: PageRequest) -> Resorting:
    """The uses that the edit `resort` would move, the most doubtful first."""
    proposed = teaching.proposal(stored)
    moving = teaching.moving_uses(stored, proposed)
    rows = moving[paging.slice]
    items = [
        ProposedMove(**dict(use), target=proposed.ids[target], target_probability=round(proposed.timed[row, target], 3))
        for use, row, target in zip(quotations_of(stored, rows), rows, proposed.senses[rows], strict=True)
    ]
    return Resorting(
        **dict(paging.page(items, len(moving))),
        word=stored.row.word,
        model=stored.row.id,
        version=stored.version,
        flows=teaching.flows(stored, proposed),
        advice=None if len(moving) else teaching.ADVICE,
    )


def antedatings(stored: EditedModel, sense_id: str, before: Span, least: float) -> Ints:
    """The uses before a date that may have a sense with a probability of at `least` so much, oldest first.

    For a sense that was split off, a use also counts by how like the confirmed ones it is.
    """
    model = stored.model
    likelihood = best_case_for(model, stored.family(sense_id), teaching.proposal(stored))
    examples = np.flatnonzero(stored.confirmed & stored.uses_under(sense_id))
    if stored.outline.resolved(sense_id) in stored.decisions.created_senses and len(examples):
        likelihood = np.maximum(likelihood, resemblance(stored.points, examples))
    return np.flatnonzero((likelihood >= least) & (_dates_for(stored, before).last_days < before.first_day))


def quotations_of(stored: EditedModel, rows: Ints, width: int = QUOTATION_WIDTH, sentences: bool = True) -> list[Use]:
    """The quotations of the uses at some rows of a model, with their senses and what an editor did to them."""
    model = stored.model
    ids = stored.sense_ids
    decisions = stored.decisions
    isolated = stored.isolated
    suspects = suspect_dates(stored.corpus)
    is_read = model.snippets.is_read
    places = model.snippets.places(rows)
    quotations = quote(stored.corpus, places, width, sentences)
    dates = model.snippets.dates[rows]

    def redated_to(place: Place, use: int) -> str | None:
        """An editor's date, unless the time axis cannot hold it."""
        date = decisions.dates.get(place)
        return date.label if date and date.overlaps(model.date_of(use)) else None

    tags = dict(zip(rows, model.snippets.tags(rows), strict=True))
    new_dates = map(redated_to, places, rows)
    return [
        Use(
            **dict(quotation) | {"year": year},
            sense=ids[model.likeliest[use]],
            pos=tags[use],
            probabilities=dict(zip(ids, rounded(model.probabilities[use]), strict=True)),
            confirmed=place in decisions.moves,
            redated=new_date is not None,
            redated_to=new_date,
            isolated=isolated[use],
            suspect_date=None if new_date else suspects.get(place[0]),
            read=is_read[use],
        )
        for use, place, quotation, year, new_date in zip(rows, places, quotations, dates.years, new_dates, strict=True)
    ]
