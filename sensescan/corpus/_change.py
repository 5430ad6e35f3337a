from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._help import explained
from sensescan._values import (
    FilePath,
    Where,
    Years,
    given,
)
from sensescan.corpus._calls import Calls, of_word, warn
from sensescan.results import Record, Table

SurveyList = Literal["words", "converted", "new", "vanished"]
Mark = Literal["name", "phrase", "one_source"]
_SHARED = {
    "survey": "The survey's id, as `surveys` lists it.",
    "table": 'Which list: the changed "words", the default; those "converted" to another part of speech; or the "new" '
    'or "vanished" ones.',
    "without": 'Leaves out the words with any of these marks: mostly a "name", mostly in one "phrase", or mostly from '
    '"one_source".',
    "passes": 'In the list "words", True keeps to those that changed beyond chance, and False to the others.',
}


@explained(_SHARED)
class ChangeCalls(Calls):
    def novelty(
        self,
        word: str,
        reference: Years,
        focus: Years,
        *,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> _fields.Novelty:
        """How a trained word changed from one span to another, and what happened to each of its senses.

        Example:
            >>> corpus.novelty("plant", reference=(1790, 1879), focus=(1950, 2020)).reason.summary
        """
        return self._record(_fields.Novelty, of_word(word, "/novelty"), given(locals(), "word"))

    def changes(
        self,
        reference: Years,
        focus: Years,
        *,
        order: Literal["change", "relevance"] | None = None,
        context: Literal["meanings", "window", "substitutes"] | None = None,
        where: Where | None = None,
        edits: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Novelty]:
        """How every trained word changed from one span to another, the most changed first.

        Args:
            order: By "change", the default, or by "relevance": how typical of the focus its newest sense's words are.
            context: Keeps to the words that were trained with this one: "meanings", "window" or "substitutes".
        """
        return self._table(_fields.Novelty, "/novelty", given(locals()))

    def contrast(
        self,
        word: str,
        by: str,
        *,
        years: Years | None = None,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> _fields.Contrast:
        """How a word's senses differ between the `["values"]` of a field, and who began each of its `["senses"]`.

        Args:
            by: The field whose values are compared, such as "genre" or "party".
        """
        return self._record(_fields.Contrast, of_word(word, "/contrast"), given(locals(), "word"))

    def keywords(
        self,
        reference: Years,
        focus: Years,
        *,
        only: Literal["appeared", "vanished"] | None = None,
        where: Where | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[_fields.Keyword]:
        """The words that are most typical of the focus span, by their frequency.

        Args:
            only: Keeps to the words that "appeared" between the spans, or lists those that "vanished".
        """
        return self._table(_fields.Keyword, "/keywords", given(locals()))

    def wordnet(
        self,
        word: str,
        *,
        reference: Years | None = None,
        focus: Years | None = None,
        where: Where | None = None,
        model: str | None = None,
        version: int | None = None,
        edits: bool | None = None,
    ) -> _fields.WordNetCheck:
        """The nearest synset of each of a word's senses.

        Args:
            reference: An earlier span, such as (1900, 1939), if the senses are to be compared between two.
        """
        return self._record(_fields.WordNetCheck, of_word(word, "/wordnet"), given(locals(), "word"))

    def survey(
        self,
        reference: Years | Where | None = None,
        focus: Years | Where | None = None,
        *,
        years: Years | None = None,
        where: Where | None = None,
        hold: str | None = None,
        min_uses: int | None = None,
        uses_per_word: int | None = None,
        train: int | None = None,
        context: Literal["auto", "meanings", "window"] | None = None,
        encoder: Literal["small", "large"] | None = None,
        seed: int | None = None,
        limit: int | None = None,
    ) -> Table[_fields.ScreenedWord]:
        """Screen all common words, and list them by how far their meaning changed.

        Each has its turning point as `since`. The table's `about` describes the survey, and has its `id`.

        Args:
            reference: An earlier span, such as (1900, 1939), or a subcorpus, such as {"party": "Whig"}. By default each
                word is compared before and after a turning point of its own.
            focus: The later span or the other subcorpus, which is compared with `reference`.
            years: Keeps the search for turning points, or two subcorpora, to a span such as (1900, 1999).
            hold: A field, such as "genre", whose mix is made the same on both sides, so that it cannot pass for change.
            min_uses: The fewest uses that a word needs on each side. By default 4 in a million words, and at least 12.
            uses_per_word: How many uses of each word are first read on each side, from 3 to 24. By default 10.
            train: How many of the most changed words are trained afterwards. By default up to 20, as time allows.
            context: What is compared: "meanings", as the encoder reads them, or the "window" of nearby words. With
                "auto", the default, meanings if the encoder knows the language.
            encoder: For meanings: "small", the default, or "large", which reads only English and takes twice as long.

        Example:
            >>> corpus.survey(limit=20)
            >>> corpus.survey((1900, 1939), (1980, 2019), hold="genre")
        """
        job = self._job("Surveying", "/surveys", given(locals(), "limit"))
        words = self.survey_words(job["id"], limit=limit)
        warn(words.about.warnings)
        return words

    def surveys(self, *, limit: int | None = None, cursor: str | None = None) -> Table[_fields.Survey]:
        """The surveys that were made, the newest first."""
        return self._table(_fields.Survey, "/surveys", given(locals()))

    def survey_words(
        self,
        survey: str,
        table: SurveyList = "words",
        *,
        without: Sequence[Mark] | None = None,
        passes: bool | None = None,
        width: int | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Table[Any]:
        """One of a survey's lists of words. The table's `about` describes the survey."""
        query = given(locals(), "survey", "table")
        kind = {"words": _fields.ScreenedWord, "converted": _fields.SampledWord}.get(table, _fields.ListedWord)
        words = self._table(kind, f"/surveys/{escaped(survey)}/{table}", query)
        words.about.update(self._record(Record, f"/surveys/{escaped(survey)}"))
        return words

    def export_survey(
        self,
        survey: str,
        file: FilePath,
        table: SurveyList = "words",
        *,
        format: Literal["csv", "xlsx"] | None = None,
        without: Sequence[Mark] | None = None,
        passes: bool | None = None,
        width: int | None = None,
    ) -> Path:
        """Write one of a survey's lists to a file, and give its path.

        Args:
            file: The path to write to.
            format: "csv" or "xlsx". By default it is xlsx only if the file's name ends so.
        """
        format = format or ("xlsx" if Path(file).suffix.lower() == ".xlsx" else "csv")
        return self._save(file, f"/surveys/{escaped(survey)}/export", given(locals(), "survey", "file"))

    def delete_survey(self, survey: str) -> None:
        """Delete a survey. The words that it trained stay trained."""
        self._call("DELETE", f"/surveys/{escaped(survey)}")
