"""The limits that keep the cost of reading a file in proportion to its size."""

import io
from dataclasses import dataclass
from typing import IO, Any, Self

from scan_core.documents import MAX_TEXT_LENGTH
from scan_core.errors import InputError

MAX_EXPANSION = 100  # what a file may unpack to, as a multiple of its size
MAX_CONTENT = 1000  # what may be read from it, likewise
FREE_BYTES = 200 << 20  # what every file has on top of both
# What these count for as content even when empty. Each costs time and memory, but compresses to almost nothing.
ITEM_BYTES = 100  # a line, a row or a JSON value
CELL_BYTES = 4
MAX_ROW = 2 * MAX_TEXT_LENGTH  # characters in a line, or in all the values of a row
ROW_TOO_LARGE = f"Its values come to over {MAX_ROW:,} characters. Split it, or take out the long ones."
MAX_COLUMNS = 20_000  # Excel has 16,384
# Reading stops when the invalid rows are over so many, and over so many for each valid one.
MAX_INVALID_ROWS = 100_000
INVALID_TO_ONE = 1000
_BLOCK = 1 << 20  # bytes that are read at once to find the end of a stream


@dataclass
class Allowance:
    """A number of bytes that may be used up."""

    left: int
    refusal: str

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise InputError(self.refusal)


@dataclass(frozen=True)
class Room:
    """What a file may grow to. An archive's members share it, so packing a file twice does not multiply it."""

    unpacked: Allowance  # the bytes that decompression gives
    content: Allowance  # what is read from those. A column's name or a shared value counts in each row that has it

    @classmethod
    def of(cls, file: IO[bytes]) -> Self:
        """The room that a file has for its size. The file is left at its start."""
        size = file.seek(0, io.SEEK_END)
        file.seek(0)
        too_large = f"The file expands to over {MAX_EXPANSION} times its size. Upload it uncompressed."
        too_much_content = (
            f"The file's rows and values come to over {MAX_CONTENT:,} times its size. "
            "Take out empty rows and long values that many rows repeat, or upload it as uncompressed JSON Lines."
        )
        return cls(
            Allowance(MAX_EXPANSION * size + FREE_BYTES, too_large),
            Allowance(MAX_CONTENT * size + FREE_BYTES, too_much_content),
        )


class Bounded(io.RawIOBase):
    """A decompressed stream that stays within its room."""

    def __init__(self, stream: Any, room: Room) -> None:
        self._stream = stream
        self._room = room
        self._furthest = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:  # finding the end takes reading
            while self.read(_BLOCK):
                pass
        place = offset if whence == io.SEEK_SET else self._stream.tell() + offset
        if 0 < place < self._stream.tell():  # going back takes decompressing from the start
            self._room.content.spend(place)
        self._reach(place)
        return self._stream.seek(place)

    def readinto(self, buffer: Any) -> int:
        count = self._stream.readinto(buffer)
        self._reach(self._stream.tell())
        return count

    def _reach(self, place: int) -> None:
        """Pay for the bytes up to a place, as far as they have not been unpacked before."""
        if place > self._furthest:
            self._room.unpacked.spend(place - self._furthest)
            self._furthest = place


def is_hopeless(invalid: int, valid: int) -> bool:
    """Whether so many of the rows so far are no documents that the rest is not worth reading."""
    return invalid > MAX_INVALID_ROWS and invalid > INVALID_TO_ONE * valid
