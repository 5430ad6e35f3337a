"""Documents whose text or date lies deeper in their object, as exports of social media and catalogues have them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import Any

from scan_core.readers.records import COLLECTION_RANK, Columns, ReadOptions, date_rank, plain_name

Object = dict[str, Any]
_DEEPEST = 4  # levels that are searched
# Where a document's own date may lie. Elsewhere, as under `user` or `references`, it is that of something else.
_ABOUT_ITSELF = re.compile(r"versions|revisions|history|meta(data)?|dates|attributes|properties|publication")
_WHOLE_TEXTS = "content", "body", "fulltext"  # that stand in for a `text` that is null
_OWN_OBJECTS = "meta", "target"
_SHAPES = 256  # sets of names whose columns are remembered


class Nesting:
    def __init__(self, options: ReadOptions) -> None:
        self._options = options
        self.columns = lru_cache(_SHAPES)(lambda *names: Columns(names, options))

    def documents(self, value: Any, depth: int = 0) -> Iterator[Any]:
        """A value itself; or, if it has no text of its own, the dated texts in its lists, such as a chat's messages."""
        if not isinstance(value, dict) or depth > _DEEPEST or self._has_text(value):
            yield value
            return
        inner = [found for items in _lists_in(value) for found in self._documents_among(items, depth + 1)]
        if not inner or self._is_document(value):
            yield value
        yield from inner

    def flat(self, value: Object) -> tuple[Object, dict[str, str]]:
        """An object with its text and date at the top, and for each field that was moved, where it lay."""
        value = dict(value)
        paths: dict[str, str] = {}
        for asked in self._options.columns.values():
            if "." in asked and asked not in value and (found := _at(value, asked)) is not None:
                value[asked] = found
        if not self._has_text(value):
            for key in self._way_to_text(value):
                value, paths = _lifted(value, key, paths)
        if value.get("text", "") is None and any(value[key] for key in value if plain_name(key) in _WHOLE_TEXTS):
            del value["text"]
        if "date" not in self._options.columns:
            self._lift_date(value, paths)
        mapping = self.columns(*value).mapping
        for name in filter(None, map(mapping.get, ("text", "date", "title"))):
            if isinstance(value[name], dict):
                value[name] = _unwrapped(value[name])
        if "author" not in mapping and (sender := _sender(value)):
            value["author"], paths["author"] = value[sender], paths.get(sender, sender)
        return value, paths

    def _has_text(self, value: Object) -> bool:
        name = self.columns(*value).mapping.get("text")
        return name is not None and not (isinstance(value[name], dict) and self._has_text(value[name]))

    def _is_document(self, value: Any) -> bool:
        return isinstance(value, dict) and {"text", "date"} <= self.columns(*self.flat(value)[0]).mapping.keys()

    def _documents_among(self, items: list[Any], depth: int) -> list[Any]:
        """All that a list holds, if some of it is documents. The rest is then rejected, and so is not lost unseen."""
        found = [document for item in items for document in self.documents(item, depth)]
        return found if any(map(self._is_document, found)) else []

    def _way_to_text(self, value: Object) -> list[str]:
        """The keys that lead to the nearest object that has a text."""
        level: list[tuple[list[str], Object]] = [([], value)]
        for _ in range(_DEEPEST):
            level = [
                ([*keys, key], inner)
                for keys, outer in level
                for key, inner in outer.items()
                if isinstance(inner, dict) and key not in _OWN_OBJECTS
            ]
            if way := next((keys for keys, inner in level if self._has_text(inner)), None):
                return way
        return []

    def _lift_date(self, value: Object, paths: dict[str, str]) -> None:
        """Give an object that has no date, or only that of a revision, the one of its metadata or its first version."""
        own = self.columns(*value).mapping.get("date")
        if own and date_rank(own) != COLLECTION_RANK:
            return
        for key in [key for key in value if _ABOUT_ITSELF.fullmatch(key)]:
            items = value[key] if isinstance(value[key], list) else [value[key]]
            if items and isinstance(items[0], dict):
                name = self.columns(*items[0]).mapping.get("date")
                if name and name not in value and date_rank(name) != COLLECTION_RANK:
                    value[name] = items[0][name]
                    paths[name] = f"{key}.0.{name}" if items is value[key] else f"{key}.{name}"
                    return


def _lists_in(value: Object, depth: int = 0) -> Iterator[list[Any]]:
    for key, inner in value.items():
        if isinstance(inner, list) and inner and isinstance(inner[0], dict):
            yield inner
        elif isinstance(inner, dict) and depth < _DEEPEST and key not in _OWN_OBJECTS:
            yield from _lists_in(inner, depth + 1)


def _lifted(outer: Object, key: str, paths: dict[str, str]) -> tuple[Object, dict[str, str]]:
    """An object with the fields of one that it holds. Where both have a name, the outer one's is `outer_name`."""
    inner = outer[key]
    kept = {f"outer_{name}" if name in inner else name: item for name, item in outer.items() if name != key}
    return inner | kept, paths | {name: f"{paths.get(key, key)}.{name}" for name in inner}


def _at(value: Any, path: str) -> Any:
    """What lies at a path such as `versions.0.created`, or None."""
    for key in path.split("."):
        if isinstance(value, list):
            value = {str(at): item for at, item in enumerate(value)}
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _unwrapped(value: Object) -> Any:
    """The date in CSL's `date-parts` or in `year`, `month` and `day`; or the only string, as in MongoDB's `$date`."""
    ends = value.get("date-parts") or [[value.get(part) for part in ("year", "month", "day")]]
    if isinstance(ends, list) and all(isinstance(parts, list) and parts and parts[0] for parts in ends):
        return "..".join("-".join(str(part).zfill(2) for part in takewhile(bool, parts)) for parts in ends)
    strings = [item for item in value.values() if isinstance(item, str)]
    return strings[0] if len(strings) == 1 else value


def _sender(value: Object) -> str | None:
    """The field that has a post's account, or a message's sender."""
    if isinstance(value.get("account"), dict) and "username" in value["account"]:
        return "account"
    return "from" if "from" in value and "from_id" in value else None
