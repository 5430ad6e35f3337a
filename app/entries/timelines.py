"""What a stored model says, in the API's shapes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from app.api.periods import period_fields
from app.entries.edited import EditedModel
from app.entries.schemas.timelines import (
    GenreSense,
    GenreTimeline,
    GroupTimeline,
    ParentSense,
    PeriodWords,
    Section,
    SenseWord,
    SenseWords,
    Suggestion,
    Timeline,
    TimelinePeriod,
    TimelineSense,
)
from app.entries.undoing import needs_training
from app.senses.forms import set_aside_in
from app.senses.schemas import fit_options
from scan_core.arrays import Bools, Floats, Ints
from scan_core.entries.reshaping import summed_shares
from scan_core.index.counting import commonest
from scan_core.senses import words
from scan_core.senses.attestation import estimated
from scan_core.senses.contexts.window import TOPIC_CAVEAT
from scan_core.senses.engines.timing import shares_among
from scan_core.senses.words import WordOrder

DECIMALS = 6  # of the shares and probabilities that are shown
_MOST_GROUPS = 20


def rounded(values: Floats) -> list[float]:
    return np.round(values.astype(float), DECIMALS).tolist()


def _shown_words(top: list[words.SenseWord]) -> list[SenseWord]:
    return [SenseWord(word=item.word, probability=float(f"{item.probability:.4g}"), count=item.count) for item in top]


def sense_title(stored: EditedModel, sense_id: str) -> dict[str, Any]:
    """The fields of a `SenseTitle`."""
    return {
        "id": sense_id,
        "number": stored.numbers.get(sense_id),
        "label": stored.label(sense_id),
        "kind": stored.outline.kind(sense_id),
        "parent": stored.outline.parents.get(sense_id),
    }


def heading(stored: EditedModel, sense_id: str) -> dict[str, Any]:
    """The fields of a `SenseHeading`."""
    return {
        **sense_title(stored, sense_id),
        "pos": stored.pos(sense_id),
        "synonyms": stored.synonyms(sense_id),
        "name": stored.name(sense_id),
        "usage_label": stored.decisions.usage_labels.get(sense_id),
        "definition": stored.definition(sense_id),
        "inventory_id": stored.inventory_id(sense_id),
    }


def _sections(stored: EditedModel) -> list[Section]:
    """The entry's tree, less the senses that this model lacks."""
    shown = [Section(pos=part.pos, senses=list(filter(stored.shows, part.numbers))) for part in stored.sections]
    return [section for section in shown if section.senses]


def timeline(stored: EditedModel, count: int, order: WordOrder, by: str | None = None) -> Timeline:
    """A word's senses over time, each with `count` words. `by` is a field whose values get timelines of their own."""
    row = stored.row
    return Timeline(
        word=row.word,
        model=row.id,
        version=stored.version,
        context=row.context,
        caveat=TOPIC_CAVEAT if row.context == "window" else None,
        senses=_senses(stored, count, order),
        interval=str(stored.model.periods.interval),
        periods=_periods(stored),
        forms=stored.forms,
        left_out=stored.target.without,
        set_aside=set_aside_in(stored),
        parents=[_parent(stored, sense) for sense in stored.parent_ids],
        sections=_sections(stored),
        follows_inventory=bool(stored.recorded),
        genres=_genres(stored),
        groups=[] if by is None else _groups(stored, by),
        warnings=row.warnings,
        out_of_date=stored.out_of_date,
        uses_changed=row.uses_changed,
        needs_training=needs_training(stored),
    )


def _senses(stored: EditedModel, count: int, order: WordOrder) -> list[TimelineSense]:
    """Each sense with its words, its first dates and its shares."""
    model = stored.model
    years = model.snippets.dates.years
    top_words = words.sense_words(model, count, order)
    context_words = words.context_words(model, count) or top_words
    attestations = stored.attestations
    senses = []
    for place, sense_id in enumerate(stored.sense_ids):
        suggestion = stored.suggestion(sense_id)
        first_use = attestations[place].first
        earliest_use = next(iter(attestations[place].candidates), first_use)
        shares = model.phi[:, place], model.lower[:, place], model.upper[:, place]
        sense = TimelineSense(
            **heading(stored, sense_id),
            suggestion=suggestion and Suggestion(**vars(suggestion)),
            first_year=None if first_use is None else years[first_use],
            first_date=None if first_use is None else model.date_of(first_use).label,
            earliest_year=None if earliest_use is None else years[earliest_use],
            earliest_date=None if earliest_use is None else model.date_of(earliest_use).label,
            first_is_isolated=first_use is not None and stored.isolated[first_use],
            words=_shown_words(top_words[place]),
            context_words=_shown_words(context_words[place]),
            flags=stored.flags[place],
            **_curve(stored, [place], shares, model.counts),
            stability=round(float(model.stability[place]), 3),
        )
        senses.append(sense)
    return senses


def _curve(stored: EditedModel, places: list[int], shares: Sequence[Floats], counts: Ints) -> dict[str, Any]:
    """The fields that have a value for each period, of some senses together.

    `shares` (T,) each are their share and the ends of its interval, and `counts` (T, K) are the uses of all senses.
    """
    share, lower, upper = map(rounded, shares)
    uses = counts[:, places].sum(axis=1)
    attested = [stored.attestations[place] for place in places]
    is_estimated = estimated(stored.model, attested, uses, counts.sum(axis=1))
    return {"share": share, "lower": lower, "upper": upper, "estimated": is_estimated.tolist(), "uses": uses.tolist()}


def periods_of(stored: EditedModel) -> list[dict[str, Any]]:
    """The fields of each `Period`. One is partial if the text that the model was trained on only partly covers it."""
    periods = stored.model.periods
    trained = stored.settings.span_in(stored.date_totals.span_in(periods))
    return period_fields(periods, trained)


def _periods(stored: EditedModel) -> list[TimelinePeriod]:
    """Each period with the word's uses, and the tokens that the corpus had there at training."""
    model = stored.model
    use_counts = model.counts.sum(axis=1)
    token_counts = model.periods.tally(stored.date_totals.dates, stored.date_totals.tokens)
    return [
        TimelinePeriod(**period, uses=uses, tokens=tokens)
        for period, uses, tokens in zip(periods_of(stored), use_counts, token_counts, strict=True)
    ]


def _parent(stored: EditedModel, sense_id: str) -> ParentSense:
    family = stored.family(sense_id)
    curve = _curve(stored, family, summed_shares(stored.model, family), stored.model.counts)
    return ParentSense(**heading(stored, sense_id), **curve)


def _genres(stored: EditedModel) -> list[GenreTimeline]:
    """The timeline of each genre, if the model was trained by genre."""
    snippets = stored.model.snippets
    shares = stored.model.by_genre
    if not shares:
        return []
    return [
        GenreTimeline(
            genre=snippets.genre_names[genre] or None,
            senses=_curves(stored, snippets.genres == genre, shares.phi[at], shares.lower[at], shares.upper[at]),
        )
        for at, genre in enumerate(shares.genres)
    ]


def _groups(stored: EditedModel, by: str) -> list[GroupTimeline]:
    """The timeline of each of a field's commonest values."""
    corpus = stored.corpus
    whole = stored.whole
    field = corpus.typed_field(by)
    uses_by_document = np.bincount(stored.rows, minlength=field.row_count)
    uses_by_value = field.tally(uses_by_document)
    groups = []
    for value in field.values.take(commonest(uses_by_value, _MOST_GROUPS)):
        documents = field.having([value]) & corpus.members
        uses = documents[whole.rows]
        shares = shares_among(whole.model, np.flatnonzero(uses), fit_options(stored.settings))
        senses = _curves(whole, uses, shares.phi, shares.lower, shares.upper)
        groups.append(GroupTimeline(value=value, uses=uses.sum(), senses=senses))
    return groups


def _curves(stored: EditedModel, uses: Bools, phi: Floats, lower: Floats, upper: Floats) -> list[GenreSense]:
    """Each sense among some uses, given their shares (T, K) and the ends of the intervals."""
    model = stored.model
    counts = np.zeros_like(model.counts)
    np.add.at(counts, (model.use_periods[uses], model.likeliest[uses]), 1)
    return [
        GenreSense(id=sense_id, **_curve(stored, [at], (phi[:, at], lower[:, at], upper[:, at]), counts))
        for at, sense_id in enumerate(stored.sense_ids)
    ]


def sense_words(stored: EditedModel, sense_id: str, count: int, order: WordOrder) -> SenseWords:
    """The `count` words that mark a sense in each period."""
    model = stored.model
    sense = stored.sense(sense_id)
    top_words = words.words_by_period(model, sense, count, order)
    periods = [
        PeriodWords(**period, uses=uses, words=_shown_words(top))
        for period, uses, top in zip(periods_of(stored), model.counts[:, sense].tolist(), top_words, strict=True)
    ]
    return SenseWords(word=stored.row.word, model=stored.row.id, sense=sense_id, periods=periods)
