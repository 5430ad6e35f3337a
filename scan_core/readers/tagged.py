"""A document that is given a token a line."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scan_core.documents import MAX_TEXT_LENGTH
from scan_core.errors import InputError
from scan_core.readers.records import Columns, Record
from scan_core.readers.source import SourceFile
from scan_core.text.annotation import joined

_MAX_TOKENS = MAX_TEXT_LENGTH // 5  # about those of the longest text, at five characters each


class Word(NamedTuple):
    space: str  # before it
    form: str
    lemma: str
    tag: str


@dataclass
class TaggedDocument:
    number: int  # of its first line or sentence
    attributes: dict[str, Any]
    words: list[Word] = field(default_factory=list)

    def add(self, word: Word) -> None:
        if len(self.words) >= _MAX_TOKENS:
            raise InputError(f"A document has over {_MAX_TOKENS:,} tokens. Mark where each text begins.")
        self.words.append(word)

    def record(self, source: SourceFile) -> Record:
        text, tokens = joined(self.words)
        values = self.attributes | {"text": text}
        return Columns(values, source.options).record(self.number, values, tokens)
