"""Which columns of a vertical file hold the word, its lemma and its tag."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from scan_core.errors import InputError
from scan_core.readers.source import SourceFile
from scan_core.readers.tagged import Word
from scan_core.text.casefolding import casefold
from scan_core.text.dictionary import dictionary
from scan_core.text.tags import UNIVERSAL

_DECLARED = re.compile(r"#vrt positional-attributes: ([^\n>]*?)(?<!\s)\s*+-->|# ?global\.columns ?= ?([^\n]*)")
# The names of each column, best first.
_WORD = "word", "form", "token"
_LEMMA = "lemma", "baseform", "hw", "lem", "lempos", "lemmacomp"
_TAG = "upos", "pos", "tag", "xpos", "msd", "c5", "ana"
_WITH_CLASS = re.compile(r"(?<=.)-[a-z]$")  # as in bank-n
_SAMPLE = 2000  # rows from which a layout is inferred
_MOST_COLUMNS = 12  # that are looked at for that
_SHARED_LETTERS = 2  # a cell looks like a word if it begins with so many of the letters of that word or its lemma
_INFLECTED_PER_LEMMA = 10  # a column of lemmas has the dictionary's for at least one in so many inflected words
_LEAST_INFLECTED = 5  # words that show a column to hold spellings, if it has none of them as a lemma

Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Layout:
    """The columns of the word, its lemma and its tag, counted from 0."""

    form: int
    lemma: int | None
    tag: int | None
    lemma_has_class: bool = False  # as in bank-n

    @property
    def column_names(self) -> dict[str, str]:
        """Where each part of a token was found, as it is reported to the user."""
        columns = {"word": self.form, "lemma": self.lemma, "pos": self.tag}
        return {name: f"column {at + 1}" for name, at in columns.items() if at is not None}

    def word(self, cells: Sequence[str]) -> Word:
        lemma = _cell(cells, self.lemma)
        if self.lemma_has_class:
            lemma = _WITH_CLASS.sub("", lemma)
        return Word("", _cell(cells, self.form), lemma, _cell(cells, self.tag))


def layout_of(source: SourceFile, rows: Rows) -> Layout:
    """The layout that the options give, or that the file declares, or else the one that its first rows suggest."""
    names = source.options.token_columns
    if not names and (declared := _DECLARED.search(source.opening)):
        names = declared[1] or declared[2]
    rows = rows[:_SAMPLE]
    layout = _named(names, source) if names else _inferred(rows, source.options.language)
    lemmas = [_cell(cells, layout.lemma) for cells in rows if _cell(cells, layout.form).isalpha()]
    with_class = [lemma for lemma in lemmas if _WITH_CLASS.search(lemma)]
    return replace(layout, lemma_has_class=len(with_class) > len(lemmas) / 2)


def _cell(cells: Sequence[str], at: int | None) -> str:
    """The value in a column, or "" if there is none. Of a set of values, which Korp writes as |one|two|, the first."""
    if at is None or at >= len(cells):
        return ""
    cell = cells[at]
    if cell.startswith("|") and cell.endswith("|"):
        return cell.split("|")[1]
    return cell


def _named(written: str, source: SourceFile) -> Layout:
    """The layout that a list of the columns' names gives."""
    names = [name.rstrip("/") for name in re.split(r"[,\s]+", written.strip().lower())]

    def column_of(known: Sequence[str]) -> int | None:
        return next((names.index(name) for name in known if name in names), None)

    form = column_of(_WORD)
    if form is None and source.options.token_columns:
        raise InputError("token_columns names no `word`. List the columns in their order, such as word,pos,lemma.")
    return Layout(form or 0, column_of(_LEMMA), column_of(_TAG))


def _inferred(rows: Rows, language: str) -> Layout:
    """The layout that some rows suggest.

    The word is in the first column that is no counter, and the lemma in one that looks like it. The tag is in a column
    of universal tags, or else in the first that is left.
    """
    width = min(max(map(len, rows), default=1), _MOST_COLUMNS)
    columns = [at for at in range(width) if not all(_cell(cells, at).isdigit() for cells in rows)]
    form = columns.pop(0) if columns else 0
    if not columns:
        return Layout(form, None, None)
    rows = [cells for cells in rows if _cell(cells, form).isalpha()]
    words = [casefold(cells[form], language) for cells in rows]
    lemmas = [dictionary(language).listed_lemma(word).lower() for word in words]

    alike = {}
    others = []
    for at in columns:
        values = [casefold(_WITH_CLASS.sub("", _cell(cells, at)), language) for cells in rows]
        if _look_like_words(values, words, lemmas):
            alike[at] = values
        else:
            others.append(at)
    universal = [at for at in others if rows and all(_cell(cells, at) in UNIVERSAL for cells in rows)]
    tag = next(iter(universal + others), None)
    return Layout(form, _lemma_column(words, lemmas, alike), tag)


def _look_like_words(values: list[str], words: list[str], lemmas: list[str]) -> bool:
    """Whether most values of a column begin as their row's word or its lemma does."""
    alike = 0
    for value, word, lemma in zip(values, words, lemmas, strict=True):
        if value[:_SHARED_LETTERS] in (word[:_SHARED_LETTERS], lemma[:_SHARED_LETTERS]):
            alike += 1
    return alike > len(values) / 2


def _lemma_column(words: list[str], lemmas: list[str], alike: dict[int, list[str]]) -> int | None:
    """Of the columns that look like the words, the one that most often has an inflected word's lemma.

    The others hold normalised spellings, or the words in lower case. With no dictionary, the shortest wins.
    """
    if not alike:
        return None
    inflected = [at for at, lemma in enumerate(lemmas) if lemma != words[at]]

    def agreement(column: int) -> int:
        return sum(alike[column][at] == lemmas[at] for at in inflected)

    def length(column: int) -> int:
        return sum(map(len, alike[column]))

    best = max(alike, key=lambda column: (agreement(column), -length(column)))
    holds_spellings = len(inflected) >= _LEAST_INFLECTED and _INFLECTED_PER_LEMMA * agreement(best) < len(inflected)
    return None if holds_spellings else best
