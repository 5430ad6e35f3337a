"""Which columns of a vertical file hold the word, its lemma and its tag."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scan_core.corpus.readers.source import SourceFile
from scan_core.corpus.readers.tagged import Word
from scan_core.errors import InputError
from scan_core.text.casefolding import casefold
from scan_core.text.dictionary import dictionary
from scan_core.text.tags import UNIVERSAL

_DECLARED = re.compile(r"#vrt positional-attributes: ([^\n>]*?)(?<!\s)\s*+-->|# ?global\.columns ?= ?([^\n]*)")
# The names of each column, best first.
_WORD = "word", "form", "token"
_LEMMA = "lemma", "baseform", "hw", "lem", "lempos", "lemmacomp"
_TAG = "upos", "pos", "tag", "xpos", "msd", "c5", "ana"
_WITH_CLASS = re.compile(r"(?<=.)-[a-z]$")  # as in bank-n
_SAMPLE, _MOST_COLUMNS = 2000, 12
_LEAST_INFLECTED = 5  # words that show a column to hold spellings, if it has none of them as a lemma

Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Layout:
    """Columns count from 0."""

    form: int
    lemma: int | None
    tag: int | None
    lemma_has_class: bool = False

    @property
    def described(self) -> dict[str, str]:
        columns = {"word": self.form, "lemma": self.lemma, "pos": self.tag}
        return {name: f"column {at + 1}" for name, at in columns.items() if at is not None}

    def word(self, cells: Sequence[str]) -> Word:
        lemma = _cell(cells, self.lemma)
        lemma = _WITH_CLASS.sub("", lemma) if self.lemma_has_class else lemma
        return Word("", _cell(cells, self.form), lemma, _cell(cells, self.tag))


def layout_of(source: SourceFile, rows: Rows) -> Layout:
    """The layout that the options give, or that the file declares, or else the one that its first rows suggest."""
    declared = _DECLARED.search(source.opening)
    names = source.options.token_columns or (declared and (declared[1] or declared[2]))
    rows = rows[:_SAMPLE]
    form, lemma, tag = _named(names, source) if names else _inferred(rows, source.options.language)
    lemmas = [_cell(cells, lemma) for cells in rows if _cell(cells, form).isalpha()]
    return Layout(form, lemma, tag, 2 * sum(bool(_WITH_CLASS.search(own)) for own in lemmas) > len(lemmas))


def _cell(cells: Sequence[str], at: int | None) -> str:
    """Korp writes a set of values as |one|two|. The first counts."""
    cell = cells[at] if at is not None and at < len(cells) else ""
    return cell.split("|")[1] if cell.startswith("|") and cell.endswith("|") else cell


def _named(written: str, source: SourceFile) -> tuple[int, int | None, int | None]:
    names = [name.rstrip("/") for name in re.split(r"[,\s]+", written.strip().lower())]
    form, lemma, tag = (
        next((names.index(own) for own in known if own in names), None) for known in (_WORD, _LEMMA, _TAG)
    )
    if form is None and source.options.token_columns:
        raise InputError("token_columns names no `word`. List the columns in their order, such as word,pos,lemma.")
    return form or 0, lemma, tag


def _inferred(rows: Rows, language: str) -> tuple[int, int | None, int | None]:
    """The word is in the first column that is no counter. The tag is a universal one, or else the first left."""
    width = min(max(map(len, rows), default=1), _MOST_COLUMNS)
    columns = [at for at in range(width) if not all(_cell(cells, at).isdigit() for cells in rows)] or [0]
    form = columns.pop(0)
    rows = [cells for cells in rows if _cell(cells, form).isalpha()]

    words = [casefold(cells[form], language) for cells in rows]
    lemmas = [dictionary(language).listed_lemma(word).lower() for word in words] if columns else []

    def is_like_words(values: list[str]) -> bool:
        pairs = zip(values, words, lemmas, strict=True)
        return 2 * sum(value[:2] in (word[:2], lemma[:2]) for value, word, lemma in pairs) > len(rows)

    folded = {at: [casefold(_WITH_CLASS.sub("", _cell(cells, at)), language) for cells in rows] for at in columns}
    alike = {at: values for at, values in folded.items() if is_like_words(values)}
    others = [at for at in columns if at not in alike]
    universal = [at for at in others if rows and all(_cell(cells, at) in UNIVERSAL for cells in rows)]
    return form, _lemma_column(words, lemmas, alike), next(iter(universal + others), None)


def _lemma_column(words: list[str], lemmas: list[str], alike: dict[int, list[str]]) -> int | None:
    """Of the columns that look like the words, the one that most often has an inflected word's lemma.

    The others hold normalised spellings, or the words in lower case. With no dictionary, the shortest wins.
    """
    inflected = [at for at, lemma in enumerate(lemmas) if lemma != words[at]]

    def agreement(column: int) -> int:
        return sum(alike[column][at] == lemmas[at] for at in inflected)

    best = max(alike, key=lambda column: (agreement(column), -sum(map(len, alike[column]))), default=None)
    is_spelling = best is not None and len(inflected) >= _LEAST_INFLECTED and 10 * agreement(best) < len(inflected)
    return None if is_spelling else best
