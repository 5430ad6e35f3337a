"""From a survey's settings to the two bodies of text that it compares."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from app.api.errors import InvalidError
from app.corpora.service import Corpus
from app.corpora.subcorpora import checked_where, conditions_of, where_of
from app.surveys.schemas import Side, SpanOrSubcorpus, SurveySettings
from scan_core.arrays import Bools, Ints
from scan_core.corpus.fields import SEVERAL_VALUES, describe_where
from scan_core.periods import Periods, Span
from scan_core.surveys.pool import LEAST_DOCUMENTS, Counts, Pool, usual_least_uses, words_to_screen
from scan_core.surveys.sides import Sides

TIME = "time"
_LEAST_OVERLAP = 0.05  # of the sides' make-up, for holding it constant
_THIN_OVERLAP = 0.3
_NOTABLE_OVERLAP = 0.6  # below which a field that is not held gets a warning
_MOST_KINDS = 30  # a field with more values, such as titles, says nothing of a corpus's make-up
_FIELDS_CHECKED = 50
_DOCUMENTS_A_PERIOD = 10  # of the smaller side, where time is held constant
_FEWEST_PERIODS, _MOST_PERIODS = 4, 100


def checked(corpus: Corpus, asked: SurveySettings) -> SurveySettings:
    """The settings in the corpus's own spelling. Those that it cannot serve are refused."""
    if isinstance(asked.reference, str) != isinstance(asked.focus, str):
        raise InvalidError("`reference` and `focus` must be two spans or two subcorpora. `where` narrows both.")
    if isinstance(asked.reference, str) and asked.years:
        raise InvalidError("`years` goes with two subcorpora. Two spans have their own years.")

    def conditions(where: dict[str, list[str]]) -> dict[str, list[str]]:
        return conditions_of(checked_where(corpus, where.items()))

    def side(given: SpanOrSubcorpus) -> SpanOrSubcorpus:
        return str(corpus.span(given)) if isinstance(given, str) else conditions(given)

    reference, focus = side(asked.reference), side(asked.focus)
    if isinstance(reference, str) and isinstance(focus, str) and Span.parse(reference).overlaps(Span.parse(focus)):
        raise InvalidError(f"The spans {reference} and {focus} overlap. Choose two that do not.")
    spelled = {
        "reference": reference,
        "focus": focus,
        "where": conditions(asked.where),
        "years": asked.years and str(corpus.span(asked.years)),
        "hold": asked.hold and corpus.fields.require(asked.hold),
    }
    return asked.model_copy(update=spelled)


@dataclass(frozen=True)
class Comparison:
    """The sides of a survey, and the words that they share."""

    labels: tuple[str, str]
    held: list[str]
    warnings: list[str]
    whole: Counts  # before any thinning, so that a concordance gives the same numbers
    counts: Counts
    least_uses: Ints  # (2,)
    pool: Pool

    @classmethod
    def of(cls, corpus: Corpus, settings: SurveySettings) -> "Comparison":
        """That of some checked settings. It is kept, since each part of a job needs it."""
        key = "comparison", settings.model_dump_json(exclude={"train", "context", "encoder", "uses_per_word"})
        return corpus.cached(key, lambda: cls._made(corpus, settings), lambda made: made.nbytes)

    @classmethod
    def _made(cls, corpus: Corpus, settings: SurveySettings) -> Self:
        labels = _label(settings.reference), _label(settings.focus)
        inside = corpus.within(where_of(settings.where)).index.during(corpus.span(settings.years))
        sides = Sides.of(
            corpus.index, inside & _rows(corpus, settings.reference), inside & _rows(corpus, settings.focus)
        )
        for label, documents in zip(labels, sides.documents, strict=True):
            if documents < LEAST_DOCUMENTS:
                raise InvalidError(
                    f"A survey needs {LEAST_DOCUMENTS} documents a side, and {label} has {documents} of its own."
                )
        whole = Counts.of(sides, settings.seed)
        sides, held, warnings = _held_constant(corpus, settings, sides)
        warnings += _shifted_fields(corpus, settings, sides)
        counts = Counts.of(sides, settings.seed) if held else whole
        least_uses = np.full(2, settings.min_uses) if settings.min_uses else usual_least_uses(sides)
        pool = Pool.of(counts, words_to_screen(counts, least_uses), settings.seed)
        return cls(labels, held, warnings, whole, counts, least_uses, pool)

    @property
    def nbytes(self) -> int:
        return self.pool.nbytes + 4 * self.counts.uses.nbytes

    def side(self, side: int) -> Side:
        sides = self.whole.sides
        return Side(
            label=self.labels[side],
            documents=sides.documents[side],
            tokens=round(sides.tokens[side]),
            compared_tokens=round(self.counts.sides.tokens[side]),
            min_uses=self.least_uses[side],
        )


def _label(side: SpanOrSubcorpus) -> str:
    return side if isinstance(side, str) else f"the text whose {describe_where(where_of(side))}"


def _rows(corpus: Corpus, side: SpanOrSubcorpus) -> Bools:
    return corpus.index.during(Span.parse(side)) if isinstance(side, str) else corpus.within(where_of(side)).members


def _values(corpus: Corpus, field: str) -> Ints:
    """(rows,) a code for each document's value. Having none, or several, counts as a value of its own."""
    return corpus.field(field).of_rows() - SEVERAL_VALUES


def _times(sides: Sides) -> Ints:
    """(rows,) each document's period. Periods are as short as the number of documents allows."""
    years = sides.index.years
    compared = years[sides.chances > 0]
    count = np.clip(sides.documents.min() // _DOCUMENTS_A_PERIOD, _FEWEST_PERIODS, _MOST_PERIODS)
    return Periods.covering(Span(int(compared.min()), int(compared.max())), about=count).of(years)


def _held_constant(corpus: Corpus, settings: SurveySettings, sides: Sides) -> tuple[Sides, list[str], list[str]]:
    """The sides with the same mix of all that can be held, the names of that, and warnings of the rest."""
    wanted = [(settings.hold, _values(corpus, settings.hold))] if settings.hold else []
    if not isinstance(settings.reference, str):
        wanted.append((TIME, _times(sides)))
    thinned, strata = sides, np.zeros(len(sides.of_rows), np.int64)
    held, warnings = [], []
    for name, values in wanted:
        joint = np.unique(strata * (values.max() + 1) + values, return_inverse=True)[1]
        overlap = sides.overlap(joint)
        if overlap < _LEAST_OVERLAP or sides.holding(joint).documents.min() < LEAST_DOCUMENTS:
            warnings.append(
                f"It could not hold {name} constant, since the sides have too little of it in common. "
                f"What is listed may be a difference of {name}."
            )
            continue
        if overlap < _THIN_OVERLAP:
            warnings.append(f"The sides share only {overlap:.0%} of their mix of {name}, and only that is compared.")
        thinned, strata = sides.holding(joint), joint
        held.append(name)
    return thinned, held, warnings


def _shifted_fields(corpus: Corpus, settings: SurveySettings, sides: Sides) -> Iterator[str]:
    """A warning for each field, such as genre, whose mix differs much between the sides though nobody asked it to."""
    chosen = [field for side in (settings.reference, settings.focus) if not isinstance(side, str) for field in side]
    for field in corpus.fields.names[:_FIELDS_CHECKED]:
        if field in (*chosen, settings.hold, "author", "title") or len(corpus.field(field).values) > _MOST_KINDS:
            continue
        overlap = sides.overlap(_values(corpus, field))
        if overlap < _NOTABLE_OVERLAP:
            advice = f'Set hold to "{field}" to allow for it.' if overlap >= _LEAST_OVERLAP else "It cannot be held."
            yield (
                f"The sides share {overlap:.0%} of their mix of {field}, so some of what is listed may be a "
                f"difference of {field}. {advice}"
            )
