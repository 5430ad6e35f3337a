"""A file being read: its encoding, its first lines, and the room that it has left."""

import io
import re
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import IO

import chardet

from scan_core.documents import MAX_TEXT_LENGTH
from scan_core.errors import InputError
from scan_core.readers.limits import ITEM_BYTES, MAX_ROW, Room
from scan_core.readers.records import ReadOptions

_MOST_BYTES_A_CHARACTER = 4
# How much of a file's start is looked at to tell its format and encoding.
_HEAD = 1 << 18  # bytes
OPENING_LENGTH = 20_000  # characters, of the start or of one line
_SAMPLE_LINES = 200
# A file is no text if it has more NULs than so many among so many first characters.
_MOST_NULS = 2
_NULS_WITHIN = 1000
_ASCII_LINES = re.compile(rb"\A[\0-\x7f]*\n")
_detect = partial(
    chardet.detect,
    encoding_era=chardet.EncodingEra.MODERN_WEB,
    prefer_superset=True,
    exclude_encodings=["utf-16-le", "utf-16-be"],  # without a mark, a sample does not show the order of bytes
)


@dataclass(frozen=True)
class SourceFile:
    file: IO[bytes]  # seekable
    name: str
    options: ReadOptions
    room: Room
    dated: bool = True  # whether its records need dates
    notes: list[str] = field(default_factory=list)  # warnings about the whole file, which the next record carries

    @property
    def title(self) -> str:
        """What a message calls the file."""
        return self.name or "The file"

    @property
    def suffix(self) -> str:
        return self.name.lower().rpartition(".")[2] if "." in self.name else ""

    @property
    def is_zip(self) -> bool:
        return self.start(4) in (b"PK\x03\x04", b"PK\x05\x06")

    @property
    def is_binary(self) -> bool:
        """Whether its start is no text in its encoding. A stray NUL does not make it so."""
        return self.opening[:_NULS_WITHIN].count("\0") > _MOST_NULS

    def not_text(self) -> InputError:
        return InputError(
            f"{self.title} is not {self.options.encoding or 'readable'} text. "
            "Save it as UTF-8, or give the option `encoding`, such as windows-1251."
        )

    def start(self, size: int) -> bytes:
        """The first bytes of the file, which is left at its start."""
        self.file.seek(0)
        first_bytes = self.file.read(size)
        self.file.seek(0)
        return first_bytes

    @cached_property
    def encoding(self) -> str:
        """The codec that the options name, or else the one that chardet finds."""
        found = self.options.encoding or _detect(self._beyond_ascii())["encoding"]
        if not found:
            raise self.not_text()
        return found

    def _beyond_ascii(self) -> bytes:
        """A sample from the first line on that is not ASCII, however late that comes."""
        self.file.seek(0)
        block = next((block for block in iter(partial(self.file.read, _HEAD), b"") if not block.isascii()), b"")
        return _ASCII_LINES.sub(b"", block) + self.file.read(_HEAD)

    @cached_property
    def head(self) -> list[str]:
        """The first lines, for telling the format. The last may be cut short."""
        return io.StringIO(self.start(_HEAD).decode(self.encoding, "replace"), newline="").readlines()

    @cached_property
    def opening(self) -> str:
        """The first characters, for telling the format."""
        return "".join(self.head)[:OPENING_LENGTH]

    @cached_property
    def filled_lines(self) -> list[str]:
        """The first lines that are not blank."""
        return [line for line in self.head if line.strip()][:_SAMPLE_LINES]

    def is_mostly(self, pattern: re.Pattern[str]) -> bool:
        """Whether most of the first lines have some form."""
        fitting = [line for line in self.filled_lines if pattern.fullmatch(line[:OPENING_LENGTH])]
        return len(fitting) > len(self.filled_lines) / 2

    def lines(self) -> Generator[str, None, None]:
        """All lines from the start, with their line ends as written."""
        encoding = self.encoding  # finding it moves the file's position
        self.file.seek(0)
        text = io.TextIOWrapper(self.file, encoding, newline="")
        try:
            while line := text.readline(MAX_ROW):
                if len(line) == MAX_ROW:
                    raise InputError(f"{self.title} has a line of over {MAX_ROW:,} characters. Split it.")
                self.room.content.spend(ITEM_BYTES)
                yield line
        finally:
            if not self.file.closed:
                text.detach()

    def text(self) -> str:
        """The whole file, as one document's text."""
        most_bytes = _MOST_BYTES_A_CHARACTER * MAX_TEXT_LENGTH
        content = self.start(most_bytes + 1)
        if len(content) > most_bytes:
            raise InputError(f"{self.title} has over {MAX_TEXT_LENGTH:,} characters. Split it into parts.")
        return content.decode(self.encoding)
