"""The values of a JSON file, one at a time.

`ijson.items` spells out the path of every value, which takes quadratic time and memory under deep nesting or long keys.
"""

import codecs
from collections.abc import Iterator
from typing import Any

import ijson

from scan_core.documents import MAX_DEPTH, MAX_TEXT_LENGTH, too_deep
from scan_core.errors import InputError
from scan_core.readers.limits import ITEM_BYTES
from scan_core.readers.source import SourceFile

Path = list[str | None]  # from the outside in: the key in each object, and None for each array
Event = tuple[str, Any]

# The bytes that are read at once.
_LEAST_READ = 1 << 16
_MOST_READ = 1 << 23
_LONGEST_VALUE = 6 * MAX_TEXT_LENGTH + _MOST_READ  # in bytes; a character takes six as \u00e9
_OPENINGS = {"start_map", "start_array"}
_CLOSINGS = {"end_map", "end_array"}


def values_at(source: SourceFile, path: Path) -> Iterator[Any]:
    """Each value that lies at a path. Raises `ijson.JSONError` on bad syntax."""
    events = _events(source)
    place: Path = []
    for event, value in events:
        if event == "map_key":
            place[-1] = value
        elif event in _CLOSINGS:
            place.pop()
        elif place == path:
            yield _container(event, events) if event in _OPENINGS else value
        elif event in _OPENINGS:
            place.append(None)
            if len(place) > MAX_DEPTH:
                raise too_deep()


def _container(opening: str, events: Iterator[Event], depth: int = 1) -> Any:
    """The object or array that has just been opened. `ijson.ObjectBuilder` is slower, and has no limit on depth."""
    if depth > MAX_DEPTH:
        raise too_deep()
    items = []  # of an object, its keys and values in turn
    for event, value in events:
        if event in _CLOSINGS:
            break
        items.append(_container(event, events, depth + 1) if event in _OPENINGS else value)
    if opening == "start_array":
        return items
    return dict(zip(items[::2], items[1::2], strict=True))


def _events(source: SourceFile) -> Iterator[Event]:
    """The parser's events. It scans an unfinished value anew with each block, so blocks grow while one lasts."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, multiple_values=True, use_float=True)
    unfinished = 0  # bytes since the last block that gave an event
    decoder = codecs.getincrementaldecoder(source.encoding)()
    source.file.seek(0)
    try:
        while block := source.file.read(min(max(unfinished, _LEAST_READ), _MOST_READ)):
            if text := decoder.decode(block):  # the parser takes an empty block for the end
                parser.send(text.encode())
            unfinished = 0 if events else unfinished + len(block)
            if unfinished > _LONGEST_VALUE:
                raise InputError(f"{source.title} has a value of over {MAX_TEXT_LENGTH:,} characters. Split it.")
            source.room.content.spend(ITEM_BYTES * len(events))
            yield from events
            events.clear()
        parser.close()
    except ijson.JSONError:
        yield from events  # those before the fault
        raise
    yield from events
