"""A file being read, with the limits that keep a hostile or mistaken one from filling memory."""

import io
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any

from scan_core.corpus.documents import MAX_TEXT_LENGTH
from scan_core.corpus.readers.records import ReadOptions
from scan_core.errors import InputError

MAX_LINE = 2 * MAX_TEXT_LENGTH
MAX_EXPANSION, FREE_BYTES = 100, 200 << 20  # a compressed file may grow to this multiple of its size, plus this
_HEAD = 1 << 18


@dataclass(frozen=True)
class Source:
    file: IO[bytes]  # seekable
    name: str
    options: ReadOptions
    dated: bool = True  # whether its records need dates

    @property
    def title(self) -> str:
        return self.name or "The file"

    @property
    def suffix(self) -> str:
        return self.name.lower().rpartition(".")[2] if "." in self.name else ""

    def not_text(self) -> InputError:
        return InputError(
            f"{self.title} is not {self.options.encoding.upper().removesuffix('-SIG')} text. "
            "Save it as UTF-8, or give the option `encoding`, such as windows-1252 or utf-16."
        )

    def start(self, size: int) -> bytes:
        self.file.seek(0)
        found = self.file.read(size)
        self.file.seek(0)
        return found

    @cached_property
    def head(self) -> list[str]:
        """The first lines, for telling the format. The last may be cut short."""
        return io.StringIO(self.start(_HEAD).decode(self.options.encoding, "replace"), newline="").readlines()

    def lines(self) -> Generator[str, None, None]:
        self.file.seek(0)
        text = io.TextIOWrapper(self.file, self.options.encoding, newline="")
        try:
            while line := text.readline(MAX_LINE):
                if len(line) == MAX_LINE:
                    raise InputError(f"{self.title} has a line of over {MAX_LINE:,} characters. Split it.")
                yield line
        finally:
            if not self.file.closed:
                text.detach()

    def text(self) -> str:
        """The whole file, as one document's text."""
        found = self.start(4 * MAX_TEXT_LENGTH + 1)
        if len(found) > 4 * MAX_TEXT_LENGTH:
            raise InputError(f"{self.title} has over {MAX_TEXT_LENGTH:,} characters. Split it into parts.")
        return found.decode(self.options.encoding)


def room_for(file: IO[bytes]) -> int:
    """How many bytes a compressed file may hold."""
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    return MAX_EXPANSION * size + FREE_BYTES


def too_large() -> InputError:
    return InputError(f"The file expands to over {MAX_EXPANSION} times its size. Upload it uncompressed.")


class Bounded(io.RawIOBase):
    """A decompressed stream that refuses to go past a size."""

    def __init__(self, stream: Any, room: int) -> None:
        self._stream, self._room = stream, room

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:  # finding the end takes reading
            while self.read(1 << 20):
                pass
        elif offset > self._room:
            raise too_large()
        return self._stream.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        count = self._stream.readinto(buffer)
        if self._stream.tell() > self._room:
            raise too_large()
        return count
