"""What a stored model says, in the API's shapes."""

import io
from typing import Literal

import numpy as np
import orjson

from app.corpora.documents import quote
from app.schemas import Page, Window
from app.senses.schemas import (
    GenreSense,
    GenreTimeline,
    PeriodWords,
    SenseWord,
    SenseWords,
    Timeline,
    TimelinePeriod,
    TimelineSense,
    Use,
)
from app.senses.store import StoredModel
from scan_core.arrays import Floats
from scan_core.periods import Span
from scan_core.senses import words
from scan_core.senses.words import WordOrder

UseOrder = Literal["earliest", "latest", "typical", "doubtful"]


def rounded(values: Floats) -> list[float]:
    return np.round(values.astype(float), 6).tolist()


def shown(top: list[words.SenseWord]) -> list[SenseWord]:
    return [SenseWord(word=item.word, probability=float(f"{item.probability:.4g}"), count=item.count) for item in top]


def timeline(stored: StoredModel, count: int, order: WordOrder) -> Timeline:
    model, row = stored.model, stored.row
    around = words.context_words(model, count)
    senses = [
        TimelineSense(
            id=row.sense_ids[sense],
            label=stored.labels[sense],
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
    totals = model.counts.sum(axis=1).tolist()
    periods = [TimelinePeriod(**vars(span), uses=uses) for span, uses in zip(model.periods, totals, strict=True)]
    return Timeline(
        word=row.word,
        model=row.id,
        context=row.context,
        periods=periods,
        senses=senses,
        genres=_genres(stored),
        warnings=row.warnings,
        out_of_date=stored.out_of_date,
    )


def _genres(stored: StoredModel) -> list[GenreTimeline]:
    model, timelines = stored.model, []
    if shares := model.by_genre:
        for at, genre in enumerate(shares.genres):
            own = model.snippets.genres == genre
            senses = [
                GenreSense(
                    id=sense_id,
                    share=rounded(shares.phi[at, :, sense]),
                    lower=rounded(shares.lower[at, :, sense]),
                    upper=rounded(shares.upper[at, :, sense]),
                    uses=model.periods.tally(model.snippets.years[own & (model.likeliest == sense)]).tolist(),
                )
                for sense, sense_id in enumerate(stored.sense_ids)
            ]
            timelines.append(GenreTimeline(genre=model.snippets.genre_names[genre] or None, senses=senses))
    return timelines


def sense_words(stored: StoredModel, sense_id: str, count: int, order: WordOrder) -> SenseWords:
    model, sense = stored.model, stored.sense(sense_id)
    tops = words.words_by_period(model, sense, count, order)
    periods = [
        PeriodWords(**vars(span), uses=uses, words=shown(top))
        for span, uses, top in zip(model.periods, model.counts[:, sense].tolist(), tops, strict=True)
    ]
    return SenseWords(word=stored.row.word, model=stored.row.id, sense=sense_id, periods=periods)


def uses(
    stored: StoredModel, window: Window, sense_id: str | None, years: Span | None, order: UseOrder, width: int
) -> Page[Use]:
    model, ids = stored.model, stored.row.sense_ids
    snippets, wanted = model.snippets, np.ones(len(model.snippets), bool)
    if sense_id is not None:
        wanted &= model.likeliest == stored.sense(sense_id)
    if years is not None:
        wanted &= years.holds(snippets.years)
    chosen = np.flatnonzero(wanted)
    certainty = model.probabilities[chosen].max(axis=1)
    key = {"earliest": chosen, "latest": -chosen, "typical": -certainty, "doubtful": certainty}[order]
    page = chosen[np.argsort(key, kind="stable")][window.slice]
    items = [
        Use(
            **dict(quotation),
            sense=ids[model.likeliest[use]],
            probabilities=dict(zip(ids, rounded(model.probabilities[use]), strict=True)),
        )
        for use, quotation in zip(page, quote(stored.corpus, snippets.places(page), width), strict=True)
    ]
    return window.page(items, len(chosen))


def parameters(stored: StoredModel, as_json: bool) -> bytes:
    model = stored.model
    numbers = {"phi": model.phi, "lower": model.lower, "upper": model.upper, "psi": model.psi}
    numbers["periods"] = np.array([[span.start, span.end] for span in model.periods])
    names = {"senses": stored.row.sense_ids, "vocabulary": list(model.vocabulary)}
    if as_json:
        arrays = {name: np.ascontiguousarray(array) for name, array in numbers.items()}
        return orjson.dumps(names | arrays, option=orjson.OPT_SERIALIZE_NUMPY)
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, **numbers, **{name: np.array(text) for name, text in names.items()})
    return file.getvalue()
