"""A file being read: its encoding, its first lines, and the room that it has left."""

import io
import re
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from typing import IO

import charset_normalizer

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
# The code page in which Excel saves each language, if it is not Windows-1252.
_CODE_PAGES = {
    "cp1250": "cs hbs hu pl ro sk sl sq",
    "cp1251": "be bg mk ru uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
}


@dataclass(frozen=True)
class SourceFile:
    file: IO[bytes]  # seekable
    name: str
    options: ReadOptions
    room: Room
    dated: bool = True  # whether its records need dates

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
        tried = " or ".join(map(encoding_name, self._encodings))
        return InputError(
            f"{self.title} is not {tried} text. Save it as UTF-8, or give the option `encoding`, such as windows-1251."
        )

    def start(self, size: int) -> bytes:
        """The first bytes of the file, which is left at its start."""
        self.file.seek(0)
        first_bytes = self.file.read(size)
        self.file.seek(0)
        return first_bytes

    @cached_property
    def opening_encoding(self) -> str:
        """The encoding, as far as the file's first lines show it."""
        return self._encoding_of(self.start(_HEAD))

    @cached_property
    def encoding(self) -> str:
        """The encoding of the first stretch of the file that is more than ASCII."""
        if not self.start(_HEAD).isascii() or len(self._encodings) == 1:
            return self.opening_encoding
        block = self.file.read(_HEAD)
        while block and block.isascii():
            block = self.file.read(_HEAD)
        return self._encoding_of(block)

    @property
    def encoding_so_far(self) -> str:
        """The name of the encoding in which the file is being read."""
        is_settled = "encoding" in vars(self)  # to settle it now might take reading the whole file
        return encoding_name(self.encoding if is_settled else self.opening_encoding)

    @property
    def _encodings(self) -> list[str]:
        """The encodings to try: the one that the options name, or else those in which Excel saves the language."""
        if self.options.encoding != ReadOptions.encoding:
            return [self.options.encoding]
        pages = [page for page, languages in _CODE_PAGES.items() if self.options.language in languages.split()]
        return ["utf_8", "utf_16", *(pages or ["cp1252"])]

    def _encoding_of(self, block: bytes) -> str:
        if len(self._encodings) == 1 or block.isascii():
            return self.options.encoding
        if len(block) == _HEAD:  # its last character may be cut, and UTF-16 needs an even length
            block = block.rstrip(bytes(range(0x80, 0x100))) or block
            if b"\0" in block and len(block) % 2:
                block = block[:-1]
        best = charset_normalizer.from_bytes(block, cp_isolation=self._encodings, preemptive_behaviour=False).best()
        return best.encoding if best and best.encoding != "utf_8" else self.options.encoding

    @cached_property
    def head(self) -> list[str]:
        """The first lines, for telling the format. The last may be cut short."""
        return io.StringIO(self.start(_HEAD).decode(self.opening_encoding, "replace"), newline="").readlines()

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

    def lines(self, encoding: str | None = None) -> Generator[str, None, None]:
        """All lines from the start, with their line ends as written."""
        encoding = encoding or self.encoding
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


def encoding_name(codec: str) -> str:
    """`utf-8` for `utf-8-sig`, and `windows-1252` for `cp1252`."""
    return re.sub(r"^cp(?=125)", "windows-", codec.lower().replace("_", "-").removesuffix("-sig"))
