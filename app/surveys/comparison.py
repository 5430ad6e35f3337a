"""From a survey's settings to the two bodies of text that it compares."""

from collections.abc import Iterator

from app.api.errors import InvalidError
from app.corpora.corpus import Corpus
from app.corpora.subcorpora import checked_where, conditions_of, where_of
from app.surveys.schemas import Side, SpanOrSubcorpus, SurveySettings
from scan_core.arrays import Bools
from scan_core.index.fields import Field
from scan_core.spans import Span
from scan_core.surveys.axis import Axis
from scan_core.surveys.comparison import Comparison
from scan_core.surveys.sides import Sides

_FIELDS_CHECKED = 50  # for a mix that differs between the sides


def checked(corpus: Corpus, asked: SurveySettings) -> SurveySettings:
    """The settings in the corpus's own spelling. Those that it cannot serve are refused."""
    if (asked.reference is None) != (asked.focus is None):
        raise InvalidError("Give both `reference` and `focus`, or neither, to search the whole time axis.")
    if isinstance(asked.reference, str) != isinstance(asked.focus, str):
        raise InvalidError("`reference` and `focus` must be two spans or two subcorpora. `where` narrows both.")
    if isinstance(asked.reference, str) and asked.years:
        raise InvalidError("`years` goes with two subcorpora, or with no sides. Two spans have their own years.")

    def conditions(where: dict[str, list[str]]) -> dict[str, list[str]]:
        return conditions_of(checked_where(corpus, where.items()))

    def side(given: SpanOrSubcorpus | None) -> SpanOrSubcorpus | None:
        return _spelled(corpus, given) if isinstance(given, str) else given and conditions(given)

    reference = side(asked.reference)
    focus = side(asked.focus)
    if isinstance(reference, str) and isinstance(focus, str) and Span.parse(reference).overlaps(Span.parse(focus)):
        raise InvalidError(f"The spans {reference} and {focus} overlap. Choose two that do not.")
    spelled = {
        "reference": reference,
        "focus": focus,
        "where": conditions(asked.where),
        "years": asked.years and _spelled(corpus, asked.years),
        "hold": asked.hold and corpus.fields.require(asked.hold),
    }
    return asked.model_copy(update=spelled)


def comparison_of(corpus: Corpus, settings: SurveySettings) -> Comparison:
    """What some checked settings compare. It is kept, since each part of a job needs it."""

    def load() -> Comparison:
        return Comparison.of(
            *_sides(corpus, settings),
            hold_field=corpus.field(settings.hold) if settings.hold else None,
            hold_time=isinstance(settings.reference, dict),
            other_fields=_unmentioned_fields(corpus, settings),
            min_uses=settings.min_uses,
            seed=settings.seed,
        )

    key = "comparison", settings.model_dump_json(exclude={"train", "context", "encoder", "uses_per_word"})
    return corpus.cached(key, load, lambda comparison: comparison.nbytes)


def _sides(corpus: Corpus, settings: SurveySettings) -> tuple[Sides, tuple[str, str]]:
    """The sides, and their labels."""
    if settings.reference is None or settings.focus is None:
        axis = Axis.of(corpus.index, _inside(corpus, settings), corpus.span(settings.years))
        earlier, later = axis.spans(axis.middle)
        return Sides.along(axis), (str(earlier), str(later))
    reference = rows_of_side(corpus, settings, settings.reference)
    focus = rows_of_side(corpus, settings, settings.focus)
    return Sides.of(corpus.index, reference, focus), (_label(settings.reference), _label(settings.focus))


def rows_of_side(corpus: Corpus, settings: SurveySettings, side: SpanOrSubcorpus) -> Bools:
    """(rows,) the documents of one side of a survey, or of one word's own side."""
    rows = corpus.index.during(Span.parse(side)) if isinstance(side, str) else corpus.within(where_of(side)).members
    return rows & _inside(corpus, settings)


def _inside(corpus: Corpus, settings: SurveySettings) -> Bools:
    return corpus.within(where_of(settings.where)).index.during(corpus.span(settings.years))


def describe_side(comparison: Comparison, side: int) -> Side:
    sides = comparison.whole.sides
    return Side(
        label=comparison.labels[side],
        documents=sides.documents[side],
        tokens=round(sides.tokens[side]),
        compared_tokens=round(comparison.counts.sides.tokens[side]),
        min_uses=comparison.least_uses[side],
    )


def coarse_warnings(corpus: Corpus, settings: SurveySettings, comparison: Comparison) -> Iterator[str]:
    """A warning for each span or axis that leaves documents out because their dates are too long for it."""
    index = corpus.within(where_of(settings.where)).index
    if axis := comparison.whole.sides.axis:
        yield from index.coarse_notice(axis.periods)
        return
    for text in (settings.reference, settings.focus, settings.years):
        if isinstance(text, str):
            span = Span.parse(text)
            totals = index.date_totals()
            dates = totals.dates
            overlaps = (dates.first_days <= span.last_day) & (dates.last_days >= span.first_day)
            if count := int(totals.documents[overlaps & (dates.lengths > span.length)].sum()):
                documents = "1 document is" if count == 1 else f"{count:,} documents are"
                yield f"{documents} left out of {text}, for want of a date as fine as that."


def _spelled(corpus: Corpus, text: str) -> str:
    """A span as reports name it: years by both their ends, and any other by its shortest name."""
    span = corpus.index.require(Span.parse(text))
    return str(span) if span == Span(span.start, span.end) else span.label


def _label(side: SpanOrSubcorpus) -> str:
    if isinstance(side, str):
        return side
    return f"the {', '.join(' or '.join(f'“{value}”' for value in values) for values in side.values())} texts"


def _unmentioned_fields(corpus: Corpus, settings: SurveySettings) -> Iterator[Field]:
    """The fields whose mix may differ between the sides though nobody asked it to."""
    expected_to_differ = {"author", "title"}
    for side in (settings.reference, settings.focus):
        if isinstance(side, dict):
            expected_to_differ.update(side)
    for name in corpus.fields.names[:_FIELDS_CHECKED]:
        if name not in expected_to_differ and name != settings.hold:
            yield corpus.field(name)
