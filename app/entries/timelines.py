"""What a stored model says, in the API's shapes."""

from typing import Any

import numpy as np

from app.entries.edited import EditedModel
from app.entries.schemas.timelines import (
    GenreSense,
    GenreTimeline,
    GroupTimeline,
    ParentSense,
    PeriodWords,
    SenseWord,
    SenseWords,
    Suggestion,
    Timeline,
    TimelinePeriod,
    TimelineSense,
)
from app.senses.contexts import TOPIC_CAVEAT
from app.senses.training import fit_options
from scan_core.arrays import Bools, Floats
from scan_core.corpus.index import commonest
from scan_core.senses import words
from scan_core.senses.engines.timing import shares_among
from scan_core.senses.words import WordOrder

_GROUPS = 20


def rounded(values: Floats) -> list[float]:
    return np.round(values.astype(float), 6).tolist()


def shown(top: list[words.SenseWord]) -> list[SenseWord]:
    return [SenseWord(word=item.word, probability=float(f"{item.probability:.4g}"), count=item.count) for item in top]


def heading(stored: EditedModel, sense_id: str) -> dict[str, Any]:
    """The fields that say which sense this is."""
    return {
        "id": sense_id,
        "label": stored.label(sense_id),
        "name": stored.name(sense_id),
        "definition": stored.definition(sense_id),
        "parent": stored.outline.parents.get(sense_id),
        "inventory_id": stored.inventory_id(sense_id),
    }


def timeline(stored: EditedModel, count: int, order: WordOrder, by: str | None = None) -> Timeline:
    model, row, ids = stored.model, stored.row, stored.sense_ids
    around = words.context_words(model, count)
    years, attested, suggested = model.snippets.years, stored.attestations, stored.suggestions
    senses = [
        TimelineSense(
            **heading(stored, ids[sense]),
            suggestion=(suggestion := suggested[sense]) and Suggestion(**vars(suggestion)),
            first_year=None if (first := attested[sense].first) is None else years[first],
            earliest_year=min(years[model.likeliest == sense].tolist(), default=None),
            first_is_isolated=first is not None and stored.isolated[first],
            words=shown(top),
            context_words=shown(around[sense] if around else top),
            flags=stored.flags[sense],
            share=rounded(model.phi[:, sense]),
            lower=rounded(model.lower[:, sense]),
            upper=rounded(model.upper[:, sense]),
            uses=model.counts[:, sense].tolist(),
            stability=round(float(model.stability[sense]), 3),
        )
        for sense, top in enumerate(words.sense_words(model, count, order))
    ]
    totals = model.counts.sum(axis=1), model.periods.tally(stored.text.years, stored.text.tokens)
    periods = [
        TimelinePeriod(**vars(span), uses=n, tokens=size) for span, n, size in zip(model.periods, *totals, strict=True)
    ]
    return Timeline(
        word=row.word,
        model=row.id,
        version=stored.version,
        context=row.context,
        caveat=TOPIC_CAVEAT if row.context == "window" else None,
        forms=stored.forms,
        left_out=stored.target.without,
        periods=periods,
        senses=senses,
        parents=[_parent(stored, sense) for sense in stored.parent_ids],
        follows_inventory=bool(stored.recorded),
        genres=_genres(stored),
        groups=[] if by is None else _groups(stored, by),
        warnings=row.warnings,
        out_of_date=stored.out_of_date,
    )


def _parent(stored: EditedModel, sense_id: str) -> ParentSense:
    model, family = stored.model, stored.family(sense_id)
    share, uses = model.phi[:, family].sum(axis=1), model.counts[:, family].sum(axis=1)
    return ParentSense(**heading(stored, sense_id), share=rounded(share), uses=uses.tolist())


def _genres(stored: EditedModel) -> list[GenreTimeline]:
    snippets, shares = stored.model.snippets, stored.model.by_genre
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
    corpus, whole = stored.corpus, stored.whole
    field = corpus.typed_field(by)
    sizes = field.tally(np.bincount(stored.rows, minlength=field.row_count))
    groups = []
    for value in field.values.take(commonest(sizes, _GROUPS)):
        uses = (field.having([value]) & corpus.members)[whole.rows]
        shares = shares_among(whole.model, np.flatnonzero(uses), fit_options(stored.settings))
        senses = _curves(whole, uses, shares.phi, shares.lower, shares.upper)
        groups.append(GroupTimeline(value=value, uses=uses.sum(), senses=senses))
    return groups


def _curves(stored: EditedModel, uses: Bools, phi: Floats, lower: Floats, upper: Floats) -> list[GenreSense]:
    """Each sense among some uses, given their shares (T, K) and the ends of the intervals."""
    model = stored.model
    return [
        GenreSense(
            id=sense_id,
            share=rounded(phi[:, sense]),
            lower=rounded(lower[:, sense]),
            upper=rounded(upper[:, sense]),
            uses=model.periods.tally(model.snippets.years[uses & (model.likeliest == sense)]).tolist(),
        )
        for sense, sense_id in enumerate(stored.sense_ids)
    ]


def sense_words(stored: EditedModel, sense_id: str, count: int, order: WordOrder) -> SenseWords:
    model, sense = stored.model, stored.sense(sense_id)
    tops = words.words_by_period(model, sense, count, order)
    periods = [
        PeriodWords(**vars(span), uses=uses, words=shown(top))
        for span, uses, top in zip(model.periods, model.counts[:, sense].tolist(), tops, strict=True)
    ]
    return SenseWords(word=stored.row.word, model=stored.row.id, sense=sense_id, periods=periods)
