"""A survey's lists, with their quotations: as pages and as tables."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any, Self

import sqlalchemy as sa

from app.api.errors import ConflictError, InvalidError
from app.corpora.corpus import Corpus
from app.corpora.documents import quotable, quote
from app.corpora.schemas import Quotation
from app.senses.forms import counts_in
from app.senses.tables import models
from app.state.cache import kept_property
from app.surveys import store
from app.surveys.comparison import rows_of_side
from app.surveys.schemas import ListedWord, ListName, SampledUsage, SampledWord, ScreenedWord, Survey, Usage
from app.surveys.summaries import summary
from scan_core.periods import Interval
from scan_core.spans import Span
from scan_core.surveys.findings import Finding, Mark
from scan_core.targets.snippets import Place

WINDOW_CAVEAT = "The uses were compared by the words around them, so a shift of topic counts as a change."
_SIDES = "reference", "focus"
_SCORE_COLUMNS = "score", "passes", "distance", "phrase"  # of an export of the screened words
_SINCE_COLUMNS = "since", "since_date", "since_lower_date", "since_upper_date"  # of a survey along the time axis
_SIDE_COLUMNS = "uses", "per_million", "document", "year", "date", "left", "match", "right"
_QUOTED_AT_ONCE = 500


@dataclass(frozen=True)
class WordList:
    corpus: Corpus
    survey: Survey
    name: ListName
    findings: Sequence[Finding]

    @classmethod
    def of(
        cls, corpus: Corpus, survey_id: str, name: ListName, without: Collection[Mark], passes: bool | None = None
    ) -> Self:
        survey = store.get_survey(corpus, survey_id)
        if name != "words" and passes is not None:
            raise InvalidError("Only the table `words` has a cut-off. Leave `passes` out.")
        if name != "words" and survey.provisional:
            advice = "Wait for its job." if survey.status == "running" else "It was stopped, so start another."
            raise ConflictError(f"A survey lists its {name} words when its screening has ended. {advice}")
        findings = store.findings_of(corpus, survey).get(name, ())
        kept = [finding for finding in findings if set(without).isdisjoint(finding.marks)]
        if passes is not None:
            kept = [finding for finding in kept if finding.passes == passes]
        return cls(corpus, survey, name, kept)

    def listed(self, part: slice, width: int) -> list[ListedWord]:
        quotations = self._quotations(part, width)
        return [
            ListedWord(
                **self._head(finding),
                reference=Usage(**self._usage(finding, "reference", quotations)),
                focus=Usage(**self._usage(finding, "focus", quotations)),
            )
            for finding in map(self._recounted, self.findings[part])
        ]

    def sampled(self, part: slice, width: int) -> list[SampledWord]:
        quotations = self._quotations(part, width)
        return [
            SampledWord(
                **self._head(finding),
                reference=SampledUsage(**self._usage(finding, "reference", quotations)),
                focus=SampledUsage(**self._usage(finding, "focus", quotations)),
            )
            for finding in map(self._recounted, self.findings[part])
        ]

    def screened(self, part: slice, width: int) -> list[ScreenedWord]:
        return [
            ScreenedWord(
                **dict(word),
                score=finding.score,
                passes=finding.passes,
                distance=finding.distance,
                phrase=finding.phrase,
                model=self._trained.get(finding.word),
            )
            for finding, word in zip(self.findings[part], self.sampled(part, width), strict=True)
        ]

    def table(self, width: int) -> tuple[list[str], Iterator[list[Any]]]:
        """The header and the rows of the whole list."""
        score_columns = _SCORE_COLUMNS if self.name == "words" else ()
        side_columns = [f"{side}_{name}" for side in _SIDES for name in _SIDE_COLUMNS]
        header = ["word", *score_columns, "marks", "summary", *self._since_columns, *side_columns]
        rows = self._rows(score_columns, width)
        if self.name == "words" and self.survey.settings.context == "window":  # the other lists only count
            return [*header, "caveat"], ([*row, WINDOW_CAVEAT] for row in rows)
        return header, rows

    def _rows(self, score_columns: Sequence[str], width: int) -> Iterator[list[Any]]:
        for first in range(0, len(self.findings), _QUOTED_AT_ONCE):
            part = slice(first, first + _QUOTED_AT_ONCE)
            for finding, word in zip(self.findings[part], self.listed(part, width), strict=True):
                scores = [getattr(finding, name) for name in score_columns]
                cells = [word.word, *scores, " ".join(word.marks), word.summary]
                cells += [getattr(word, name) for name in self._since_columns]
                for usage in (word.reference, word.focus):
                    fields = dict(usage) | dict(usage.quotation or {})
                    cells += [fields.get(name) for name in _SIDE_COLUMNS]
                yield cells

    @property
    def _since_columns(self) -> Sequence[str]:
        return _SINCE_COLUMNS if self.survey.years else ()

    def _recounted(self, finding: Finding) -> Finding:
        """A word with the counts that its concordance has.

        The survey's own can differ: they go by spelling, and its time axis leaves out coarse dates.
        """
        may_differ = self._has_coarse_dates or finding.word in self._trained or finding.word in self.corpus.index.marks
        if self.survey.out_of_date or not may_differ:
            return finding
        settings = self.survey.settings
        sides = finding.reference.years or settings.reference, finding.focus.years or settings.focus
        rows = [rows_of_side(self.corpus, settings, side) for side in sides if side]
        before, after = counts_in(self.corpus, finding.word, rows)
        return replace(
            finding, reference=replace(finding.reference, uses=before), focus=replace(finding.focus, uses=after)
        )

    @kept_property
    def _has_coarse_dates(self) -> bool:
        interval = self.survey.interval
        return interval is not None and not Interval.of(interval).fits(self.corpus.index.date_totals().dates).all()

    def _head(self, finding: Finding) -> dict[str, Any]:
        """The fields that a word has in every list."""
        head: dict[str, Any] = {"word": finding.word, "marks": finding.marks}
        dates = astuple(finding.since) if finding.since else (None, None, None)
        for name, date in zip(("since", "since_lower", "since_upper"), dates, strict=True):
            head |= {name: date and Span.parse(date).start, f"{name}_date": date}
        return head | {"summary": summary(finding, self.name, self.survey)}

    def _usage(self, finding: Finding, side: str, quotations: dict[Place, Quotation]) -> dict[str, Any]:
        """The fields of a word on one side."""
        usage = getattr(finding, side)
        per_million = round(1e6 * usage.uses / max(usage.tokens or getattr(self.survey, side).tokens, 1), 2)
        return {**vars(usage), "per_million": per_million, "quotation": quotations.get(usage.place)}

    def _quotations(self, part: slice, width: int) -> dict[Place, Quotation]:
        usages = (usage for finding in self.findings[part] for usage in (finding.reference, finding.focus))
        places = quotable(self.corpus, [usage.place for usage in usages if usage.place])
        return dict(zip(places, quote(self.corpus, places, width), strict=True))

    @kept_property
    def _trained(self) -> dict[str, str]:
        """The id of each trained word's newest model."""
        query = sa.select(models.c.word, models.c.id).filter_by(corpus_id=self.corpus.id, role="word")
        return {row.word: row.id for row in self.corpus.db.all(query.order_by(models.c.number))}
