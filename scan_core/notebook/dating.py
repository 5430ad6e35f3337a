"""A dater from some documents, and dates for undated texts."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from scan_core.dating import training
from scan_core.dating.accuracy import HeldOut, Method
from scan_core.dating.answers import DatingQuery, answer
from scan_core.dating.dater import Dater as TrainedDater
from scan_core.dating.holdout import Holdout, folds_of
from scan_core.days import MEAN_YEAR
from scan_core.documents import Document, documents_of
from scan_core.errors import InputError, TooLittleDataError
from scan_core.index.index import Index
from scan_core.notebook.values import Frame, frame_of, require_choice, require_positive
from scan_core.periods import Interval, Periods
from scan_core.senses.fitting import fit
from scan_core.senses.model import SenseModel
from scan_core.senses.options import FitOptions
from scan_core.spans import Span, Years
from scan_core.targets.snippets import WINDOW, extract_snippets
from scan_core.targets.targets import Target
from scan_core.text.pipeline import Pipeline


class Dater:
    """A dater of texts, trained as it is made.

    Args:
        documents: What it learns from: a data frame, dictionaries or `Document`s, each with a text and a date.
        pipeline: How texts become words, such as Pipeline(language="de"). By default they are read as English.
        top: How many of the commonest content words get senses, which the SCAN paper's methods "scan" and "svm"
            need. By default 500 get them when one of those is first asked for.
        holdout: What is held out whole to calibrate it: each "author" or each "document". With "auto", the default,
            authors if there are enough.
        seed: Fixes what is left to chance, so that the result can be repeated. By default 0.
        interval: The length of a period, such as "20y", "3m" or "1w". By default there are about 50 periods.
    """

    def __init__(
        self,
        documents: Iterable[Document | Mapping[str, Any]],
        pipeline: Pipeline | None = None,
        top: int | None = None,
        holdout: Holdout = "auto",
        seed: int = 0,
        interval: Interval | str | int | None = None,
    ) -> None:
        require_choice("holdout", holdout, Holdout)
        require_positive(top=training.WORDS if top is None else top)
        options = replace(training.SENSE_OPTIONS, seed=seed)
        dated = list(documents_of(documents))
        index = Index.build(dated, pipeline)
        periods = training.dater_periods(index, interval)
        folds_of(index, training.dater_axis(index, periods), holdout, seed)  # refuses too few before any word is fitted
        for notice in index.coarse_notice(periods):
            warnings.warn(notice, stacklevel=2)

        def train(words: int | None) -> tuple[TrainedDater, HeldOut]:
            models = _word_models(index, words, periods, options) if words else None
            return training.train_dater(
                index, lambda numbers: ((at, dated[at].text) for at in numbers), periods, models, options, holdout
            )

        self._train = train
        self._index = index
        self._dater, self._held_out = train(top)

    def __repr__(self) -> str:
        years = self._held_out.accuracy("ensemble").mean_error
        error = f"{years:.1f} years" if self._dater.axis.step.years else f"{years * MEAN_YEAR:.0f} days"
        return f"<Dater for {self._held_out.span}: ensemble is {error} off on held-out text>"

    def misdated(self) -> Frame:
        """The documents whose text disagrees with their stated date, the worst first, each with its text's date."""
        rows = (
            {"id": self._index.keys[found.document], "disagreement": found.size} | self._held_out.dates_by_text(found)
            for found in self._held_out.misdated
        )
        return frame_of(rows, "id disagreement year lower upper date lower_date upper_date")

    def accuracy(self) -> Frame:
        """A row for each method, and for a `constant` guess, with its error in years on held-out passages."""
        rows = (vars(self._held_out.accuracy(method)) for method in self._held_out.answers)
        return frame_of(rows, "method mean_error median_error coverage mean_width")

    def date(
        self, texts: str | Iterable[str], method: Method | None = None, prior: Years | None = None, force: bool = False
    ) -> Frame:
        """A row for each text, with its `year`, its `date` and an 80% interval, or else the `reason` why it has none.

        Args:
            texts: One text, or a list or column of them.
            method: How to date: by the "ensemble", the default, or by the SCAN paper's "scan" or "svm".
            prior: A span that is known to hold the dates, such as (1800, 1899).
            force: True dates even a text that is unlike the corpus.
        """
        if method is not None:
            require_choice("method", method, Method)
        if hasattr(texts, "columns"):
            raise InputError('Give the column of texts, such as frame["text"], and not the whole frame.')
        span = None if prior is None else Span.of(prior)
        snippets = [texts] if isinstance(texts, str) else texts
        queries = [DatingQuery(text if isinstance(text, str) else "", prior=span) for text in snippets]
        if method and method not in self._dater.blends:
            self._dater, self._held_out = self._train(training.WORDS)
        answers = answer(self._dater, method or "ensemble", queries, force)
        rows = (
            vars(dated) | dated.fields | {"evidence": [query.text[clue.start : clue.end] for clue in dated.clues]}
            for query, dated in zip(queries, answers, strict=True)
        )
        frame = frame_of(rows, "year lower upper evidence reason date lower_date upper_date familiarity warnings")
        return frame.astype({"lower": "Int64", "upper": "Int64"})


def _word_models(
    index: Index, top: int, periods: Periods, options: FitOptions
) -> Iterator[tuple[str, int, SenseModel]]:
    """Each of the commonest words that has enough uses, with its window and its model."""
    for word in index.most_frequent(top):
        with suppress(TooLittleDataError):
            yield word, WINDOW, fit(extract_snippets(index, Target.of_term(word)), periods, options)
