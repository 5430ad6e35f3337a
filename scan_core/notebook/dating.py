"""A dater from some documents, and years for undated texts."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from scan_core.dating import training
from scan_core.dating.accuracy import Method
from scan_core.dating.answers import DatingQuery, answer
from scan_core.dating.holdout import Holdout, folds_of
from scan_core.documents import Document, documents_of
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.index import Index
from scan_core.notebook.values import Frame, frame_of, require_choice, require_positive
from scan_core.periods import Periods
from scan_core.senses.fitting import fit
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.spans import Span, Years
from scan_core.targets.snippets import WINDOW, extract_snippets
from scan_core.targets.targets import Target
from scan_core.text.pipeline import Pipeline


class Dater:
    """A trained dater.

    It learns from some documents, mappings or a DataFrame, with a model for each of their `top` commonest content
    words. `holdout` says whether whole authors or documents are held out to calibrate it.
    """

    def __init__(
        self,
        documents: Iterable[Document | Mapping[str, Any]],
        pipeline: Pipeline | None = None,
        top: int = training.WORDS,
        holdout: Holdout = "auto",
        seed: int = 0,
    ) -> None:
        require_choice("holdout", holdout, Holdout)
        require_positive(top=top)
        options = replace(training.SENSE_OPTIONS, seed=seed)
        dated = list(documents_of(documents))
        index = Index.build(dated, pipeline)
        folds_of(index, holdout, seed)  # refuses too few documents before any word is fitted
        periods = training.dater_periods(index, None)
        self._dater, self._held_out = training.train_dater(
            index,
            lambda numbers: ((number, dated[number].text) for number in numbers),
            _word_models(index, top, periods, options),
            periods,
            options,
            holdout,
        )

    def __repr__(self) -> str:
        best = self._held_out.accuracy(self._held_out.best)
        return f"<Dater for {self._held_out.span}: {best.method} is {best.mean_error:.1f} years off on held-out text>"

    def accuracy(self) -> Frame:
        """A row for each method, and for a `constant` guess, with its error in years on held-out passages."""
        rows = (vars(self._held_out.accuracy(method)) for method in self._held_out.answers)
        return frame_of(rows, "method mean_error median_error coverage mean_width")

    def date(self, texts: str | Iterable[str], method: Method | None = None, prior: Years | None = None) -> Frame:
        """A row for each text, with its `year` and an 80% interval, or else the `reason` why it has none.

        The default method is the one with the least held-out error. `prior` is a span that is known to hold the dates.
        """
        if method is not None:
            require_choice("method", method, Method)
        if hasattr(texts, "columns"):
            raise InputError('Give the column of texts, such as frame["text"], and not the whole frame.')
        span = None if prior is None else Span.of(prior)
        snippets = [texts] if isinstance(texts, str) else texts
        queries = [DatingQuery(text if isinstance(text, str) else "", prior=span) for text in snippets]
        answers = answer(self._dater, method or self._held_out.best, queries)
        rows = (
            vars(dated) | {"evidence": [query.text[clue.start : clue.end] for clue in dated.clues]}
            for query, dated in zip(queries, answers, strict=True)
        )
        return frame_of(rows, "year lower upper evidence reason").astype({"lower": "Int64", "upper": "Int64"})


def _word_models(
    index: Index, top: int, periods: Periods, options: FitOptions
) -> Iterator[tuple[str, int, SenseModel]]:
    """Each of the commonest words that has enough uses, with its window and its model."""
    for word in index.most_frequent(top):
        with suppress(TooLittleDataError):
            yield word, WINDOW, fit(extract_snippets(index, Target.of_term(word)), periods, options)
