"""A file being read: its encoding, its first lines, and the room that it has left."""

import io
import re
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from typing import IO

import charset_normalizer

from scan_core.corpus.documents import MAX_TEXT_LENGTH
from scan_core.corpus.readers.limits import ITEM_BYTES, Room
from scan_core.corpus.readers.records import ReadOptions
from scan_core.errors import InputError

MAX_LINE = 2 * MAX_TEXT_LENGTH
_HEAD = 1 << 18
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
        return self.opening[:1000].count("\0") > 2

    def not_text(self) -> InputError:
        tried = " or ".join(map(encoding_name, self._encodings))
        return InputError(
            f"{self.title} is not {tried} text. Save it as UTF-8, or give the option `encoding`, such as windows-1251."
        )

    def start(self, size: int) -> bytes:
        self.file.seek(0)
        found = self.file.read(size)
        self.file.seek(0)
        return found

    @cached_property
    def opening_encoding(self) -> str:
        """The encoding, as far as the file's first lines show it."""
        return self._encoding_of(self.start(_HEAD))

    @cached_property
    def encoding(self) -> str:
        """The encoding of the first stretch of the file that is more than ASCII."""
        if not self.start(_HEAD).isascii() or len(self._encodings) == 1:
            return self.opening_encoding
        while (block := self.file.read(_HEAD)) and block.isascii():
            pass
        return self._encoding_of(block)

    @property
    def encoding_so_far(self) -> str:
        """The name of the encoding in which the file is being read."""
        return encoding_name(vars(self).get("encoding") or self.opening_encoding)

    @property
    def _encodings(self) -> list[str]:
        if self.options.encoding != ReadOptions.encoding:
            return [self.options.encoding]
        pages = [page for page, languages in _CODE_PAGES.items() if self.options.language in languages.split()]
        return ["utf_8", "utf_16", *(pages or ["cp1252"])]

    def _encoding_of(self, block: bytes) -> str:
        if len(self._encodings) == 1 or block.isascii():
            return self.options.encoding
        if len(block) == _HEAD:  # its last character may be cut, and UTF-16 needs an even length
            block = block.rstrip(bytes(range(0x80, 0x100))) or block
            block = block[: -1 if b"\0" in block and len(block) % 2 else None]
        found = charset_normalizer.from_bytes(block, cp_isolation=self._encodings, preemptive_behaviour=False).best()
        return found.encoding if found and found.encoding != "utf_8" else self.options.encoding

    @cached_property
    def head(self) -> list[str]:
        """The first lines, for telling the format. The last may be cut short."""
        return io.StringIO(self.start(_HEAD).decode(self.opening_encoding, "replace"), newline="").readlines()

    @cached_property
    def opening(self) -> str:
        return "".join(self.head)[:20_000]

    @cached_property
    def filled_lines(self) -> list[str]:
        return [line for line in self.head if line.strip()][:200]

    def is_mostly(self, pattern: re.Pattern[str]) -> bool:
        """Whether most of the first lines have some form."""
        return 2 * sum(bool(pattern.fullmatch(line[:20_000])) for line in self.filled_lines) > len(self.filled_lines)

    def lines(self, encoding: str | None = None) -> Generator[str, None, None]:
        encoding = encoding or self.encoding
        self.file.seek(0)
        text = io.TextIOWrapper(self.file, encoding, newline="")
        try:
            while line := text.readline(MAX_LINE):
                if len(line) == MAX_LINE:
                    raise InputError(f"{self.title} has a line of over {MAX_LINE:,} characters. Split it.")
                self.room.content.spend(ITEM_BYTES)
                yield line
        finally:
            if not self.file.closed:
                text.detach()

    def text(self) -> str:
        """The whole file, as one document's text."""
        found = self.start(4 * MAX_TEXT_LENGTH + 1)
        if len(found) > 4 * MAX_TEXT_LENGTH:
            raise InputError(f"{self.title} has over {MAX_TEXT_LENGTH:,} characters. Split it into parts.")
        return found.decode(self.encoding)


def encoding_name(codec: str) -> str:
    """`utf-8` for `utf-8-sig`, and `windows-1252` for `cp1252`."""
    return re.sub(r"^cp(?=125)", "windows-", codec.lower().replace("_", "-").removesuffix("-sig"))
