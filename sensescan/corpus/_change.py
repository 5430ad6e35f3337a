from pathlib import Path
from typing import Any, Literal

from sensescan import _fields
from sensescan._connection import escaped
from sensescan._values import Where, Years
from sensescan.corpus._calls import Calls, FilePath, of_word, warn
from sensescan.results import Record, Table

SurveyList = Literal["words", "converted", "new", "vanished"]


class ChangeCalls(Calls):
    def novelty(self, word: str, reference: Years, focus: Years, **options: Any) -> _fields.Novelty:
        """How a trained word changed from one span to another, and what happened to each of its senses."""
        return self._record(_fields.Novelty, of_word(word, "/novelty"), reference=reference, focus=focus, **options)

    def changes(self, reference: Years, focus: Years, **options: Any) -> Table[_fields.Novelty]:
        """The same for every trained word, the most changed first."""
        return self._table(_fields.Novelty, "/novelty", reference=reference, focus=focus, **options)

    def contrast(self, word: str, by: str, **options: Any) -> _fields.Contrast:
        """How a word's senses differ between the `["values"]` of a field, and who began each of its `["senses"]`."""
        return self._record(_fields.Contrast, of_word(word, "/contrast"), by=by, **options)

    def keywords(self, reference: Years, focus: Years, **options: Any) -> Table[_fields.Keyword]:
        """The words that are most typical of the focus span, by their frequency."""
        return self._table(_fields.Keyword, "/keywords", reference=reference, focus=focus, **options)

    def wordnet(self, word: str, **options: Any) -> _fields.WordNetCheck:
        """The nearest synset of each of a word's senses."""
        return self._record(_fields.WordNetCheck, of_word(word, "/wordnet"), **options)

    def survey(
        self,
        reference: Years | Where | None = None,
        focus: Years | Where | None = None,
        *,
        limit: int | None = None,
        **options: Any,
    ) -> Table[_fields.ScreenedWord]:
        """All common words, by how far their meaning changed, each with its turning point as `since`.

        Given two spans or two subcorpora, it compares those instead.
        The table's `about` describes the survey, and has its `id`.
        """
        job = self._job("Surveying", "/surveys", reference=reference, focus=focus, **options)
        words = self.survey_words(job["id"], limit=limit)
        warn(words.about.warnings)
        return words

    def surveys(self) -> Table[_fields.Survey]:
        """The surveys that were made."""
        return self._table(_fields.Survey, "/surveys")

    def survey_words(self, survey: str, table: SurveyList = "words", **options: Any) -> Table[Any]:
        """A survey's screened words, or those that are `converted` to another part of speech, `new` or `vanished`."""
        kind = {"words": _fields.ScreenedWord, "converted": _fields.SampledWord}.get(table, _fields.ListedWord)
        words = self._table(kind, f"/surveys/{escaped(survey)}/{table}", **options)
        words.about.update(self._record(Record, f"/surveys/{escaped(survey)}"))
        return words

    def export_survey(self, survey: str, file: FilePath, table: SurveyList = "words", **options: Any) -> Path:
        """The file to which such a list is written: as xlsx if its name ends so, and otherwise as CSV."""
        format = "xlsx" if Path(file).suffix.lower() == ".xlsx" else "csv"
        return self._save(file, f"/surveys/{escaped(survey)}/export", table=table, format=format, **options)

    def delete_survey(self, survey: str) -> None:
        """Delete a survey. The words that it trained stay trained."""
        self._call("DELETE", f"/surveys/{escaped(survey)}")
