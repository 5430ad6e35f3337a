"""The running text of a TEI document."""

import re
from typing import Any

from scan_core.text.annotation import Token
from scan_core.text.characters import DASHES

_LEFT_OUT = {
    *("teiHeader", "front", "back", "note", "fw", "del", "figDesc", "witDetail", "surplus", "index"),
    *("desc", "kinesic", "vocal", "incident", "shift", "interp", "spanGrp", "linkGrp"),
}
_BLOCKS = {
    *("p", "div", "head", "lg", "sp", "speaker", "item", "row", "ab", "trailer", "stage", "opener", "closer", "u"),
    *("dateline", "salute", "signed", "byline", "postscript", "epigraph", "argument", "list", "table", "figure"),
    *("text", "body", "castItem", "titlePart", "docAuthor", "address", *(f"div{level}" for level in range(8))),
}
_BREAKS = {"l", "lb", "pb", "cb", "cell", "s", "label", "addrLine"}
_SPACES = "", " ", "\n", "\n\n"
_HYPHEN = re.compile(f"[{DASHES}\u00ad]")
_DAMAGE = "•"  # stands for letters that are lost inside a word


class TeiBody:
    """The text without notes, page furniture and front matter, in one reading. `<w>` elements become its tokens."""

    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self._parts: list[str] = []
        self._length = 0
        self._space = ""  # what is owed before the next word
        self._is_joined = False  # whether the next word goes on from the last, whatever space stands between
        self._is_broken = False  # whether a line has broken the last word, which has thus lost its hyphen
        self._has_gap = False  # whether letters were lost right after the last word

    @property
    def text(self) -> str:
        return "".join(self._parts)

    @property
    def is_tokenised(self) -> bool:
        return 2 * sum(token.end - token.start for token in self.tokens) > self._length

    def add(self, element: Any) -> None:
        name = element.tag
        if not isinstance(name, str) or name in _LEFT_OUT:
            self._separate(" " * (name in ("kinesic", "vocal", "incident")))
        elif name == "gap":
            self._has_gap = True
        elif element.get("break") == "no" or (name == "g" and "EOL" in element.get("ref", "")):
            self._continue_word()
        elif name in ("choice", "app"):
            for reading in _readings(element)[:1]:
                self.add(reading)
        else:
            self._add_content(element)

    def _add_content(self, element: Any) -> None:
        name, join = element.tag, element.get("join")
        space = "\n\n" if name in _BLOCKS else "\n" if name in _BREAKS else ""
        self._is_joined = (self._is_joined and name not in _BLOCKS) or join in ("left", "both")
        self._separate(space or " " * (name == "w" and bool(self.tokens)))
        first, tokens_before = len(self._parts), len(self.tokens)
        self._write(element.text)
        for child in element:
            self.add(child)
            self._write(child.tail)
        if name == "w" and len(self.tokens) == tokens_before and (form := "".join(self._parts[first:]).lstrip()):
            self.tokens.append(Token(self._length - len(form), self._length, element.get("lemma", ""), _tag(element)))
        self._is_joined = join in ("right", "both") or (self._is_joined and name not in _BLOCKS)
        self._separate(space)

    def _continue_word(self) -> None:
        """Go on with the word that a line broke, without its hyphen."""
        if self._parts and not self._is_broken and _HYPHEN.fullmatch(self._parts[-1][-1:]):
            self._parts[-1] = self._parts[-1][:-1]
            self._length -= 1
        self._is_joined = self._is_broken = True

    def _separate(self, space: str) -> None:
        self._space = max(self._space, space, key=_SPACES.index)

    def _write(self, text: str | None) -> None:
        if text and text[0].isspace():
            self._separate(" ")
        if not text or text.isspace():
            return
        space = "" if self._is_joined or not self._parts else self._space
        if self._has_gap and self._parts and not space:
            space = _DAMAGE if self._parts[-1][-1:].isalnum() and text[0].isalnum() else " "
        self._parts.append(space + " ".join(text.split()))
        self._length += len(self._parts[-1])
        self._space = " " * text[-1].isspace()
        self._is_joined = self._is_broken = self._has_gap = False


def _readings(element: Any) -> list[Any]:
    """Some alternatives of a `choice` or an `app`, with the editor's first."""
    if element.tag == "app":
        return element.xpath("lem[1] | (rdgGrp/lem)[1]") or element.xpath("rdg[1] | (rdgGrp/rdg)[1]")
    return element.xpath("reg[1] | corr[1] | expan[1]") or list(element)


def _tag(word: Any) -> str:
    universal = re.search(r"UPosTag=(\w+)", word.get("msd", ""))
    return universal[1] if universal else word.get("pos") or word.get("type") or ""
