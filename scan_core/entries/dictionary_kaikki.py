"""Wiktionary as wiktextract writes it and kaikki.org publishes it: a line of JSON for each word and part of speech."""

from collections.abc import Callable
from contextlib import closing
from functools import lru_cache
from typing import Any

import orjson

from scan_core.entries.drafts import Draft, Headword, Notes
from scan_core.entries.headwords import pos_of
from scan_core.entries.inventory import Example
from scan_core.errors import InputError
from scan_core.readers.source import SourceFile
from scan_core.text.languages import language_code

_POINTERS = {"form-of", "alt-of", "no-gloss"}  # the tags of a sense that only leads to another entry,
_DERIVED = {"abbreviation", "agent", "augmentative", "diminutive"}  # unless it is also a word of its own
_code = lru_cache(maxsize=1 << 14)(language_code)


def read_kaikki(source: SourceFile, notes: Notes, is_wanted: Callable[[str], bool]) -> list[Headword]:
    """The wanted words of the corpus's language. The others take no memory, since the file may be many gigabytes."""
    language = source.options.language
    words: dict[str, list[Draft]] = {}
    with closing(source.lines()) as lines:
        for number, line in enumerate(lines, 1):
            if line.isspace():
                continue
            try:
                entry = orjson.loads(line)
                if "redirect" in entry or "senses" not in entry:
                    notes.passed_over["lines without senses"] += 1
                elif _code(entry.get("lang_code") or entry.get("lang") or language) != language:
                    notes.passed_over["entries in other languages"] += 1
                elif entry["word"] in words or is_wanted(entry["word"]):
                    _add_senses(entry, words.setdefault(entry["word"].strip(), []), notes)
                else:
                    notes.passed_over["entries that the corpus has no use of"] += 1
            except (ValueError, TypeError, LookupError, AttributeError) as error:
                raise InputError(
                    f"Line {number} of {source.name or 'the file'} is no entry of Wiktionary. "
                    "It takes JSON Lines as kaikki.org has them: one object a line, with `word` and `senses`."
                ) from error
    if not any(words.values()):
        counts = "; ".join(f"{kind}: {count:,}" for kind, count in notes.passed_over.items())
        raise InputError(
            f"{source.title} has no senses for a word of the corpus, whose language is {language!r}. It has {counts}. "
            "Upload the documents first, and then kaikki.org's JSON Lines for that language."
        )
    return [Headword(word, drafts) for word, drafts in words.items() if drafts]


def _add_senses(entry: dict[str, Any], drafts: list[Draft], notes: Notes) -> None:
    """Add an entry's senses to those of its word. A sub-sense has the glosses of all that it stands under."""
    ids: dict[tuple[str, ...], str] = {}
    for sense in entry["senses"]:
        glosses = tuple(gloss.strip() for gloss in sense.get("glosses") or sense.get("raw_glosses") or ())
        examples = [example for example in map(_example, sense.get("examples") or ()) if example.text.strip()]
        tags = set(sense.get("tags") or ())
        is_pointer = sense.get("form_of") or sense.get("alt_of") or tags & _POINTERS
        if not (any(glosses) or examples) or (is_pointer and not tags & _DERIVED):
            notes.passed_over["senses that only name another form or spelling, or say nothing"] += 1
            continue
        above = next((glosses[:depth] for depth in range(len(glosses) - 1, 0, -1) if glosses[:depth] in ids), ())
        definition = " ".join(glosses[len(above) :]) or None
        parent = ids[above] if above else None
        ids[glosses] = str(len(drafts) + 1)
        drafts.append(Draft(ids[glosses], definition, None, parent, pos_of(entry.get("pos") or ""), examples=examples))


def _example(example: str | dict[str, Any]) -> Example:
    """An example, with the place of the word if that alone is in bold."""
    if isinstance(example, str):
        return Example(example)
    text = example.get("text") or ""
    match example.get("bold_text_offsets"):
        case [[int(start), int(end)]] if 0 <= start < end <= len(text):
            return Example(text, start, end)
    return Example(text)
