"""The values of a JSON file, one at a time.

`ijson.items` spells out the path of every value, which takes quadratic time and memory under deep nesting or long keys.
"""

from collections.abc import Iterator
from typing import Any

import ijson

from scan_core.corpus.documents import MAX_DEPTH, MAX_TEXT_LENGTH, too_deep
from scan_core.corpus.readers.limits import ITEM_BYTES
from scan_core.corpus.readers.source import Source
from scan_core.errors import InputError

Path = list[str | None]  # from the outside in: the key in each object, and None for each array
Event = tuple[str, Any]

_LEAST_READ, _MOST_READ = 1 << 16, 1 << 23
_LONGEST_VALUE = 6 * MAX_TEXT_LENGTH + _MOST_READ  # in bytes; a character takes six as \u00e9
_STEPS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


def values_at(source: Source, path: Path) -> Iterator[Any]:
    """Each value that lies at a path, from the file's present position on. Raises `ijson.JSONError` on bad syntax."""
    events = _events(source)
    place: Path = []
    for event, value in events:
        step = _STEPS.get(event, 0)
        if event == "map_key":
            place[-1] = value
        elif step < 0:
            place.pop()
        elif place == path:
            yield _container(event, events) if step else value
        elif step:
            place.append(None)
            if len(place) > MAX_DEPTH:
                raise too_deep()


def _container(opening: str, events: Iterator[Event]) -> Any:
    """The object or array that has just been opened."""
    builder, depth = ijson.ObjectBuilder(), 1
    builder.event(opening, None)
    for event, value in events:
        builder.event(event, value)
        depth += _STEPS.get(event, 0)
        if depth > MAX_DEPTH:
            raise too_deep()
        if not depth:
            break
    return builder.value


def _events(source: Source) -> Iterator[Event]:
    """The parser's events. It scans an unfinished value anew with each block, so blocks grow while one lasts."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, multiple_values=True, use_float=True)
    unfinished = 0
    try:
        while block := source.file.read(min(max(unfinished, _LEAST_READ), _MOST_READ)):
            parser.send(block)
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
