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
_EVENTS = "kinesic", "vocal", "incident"  # these are left out too, but part the words around them
_SPACES = "", " ", "\n", "\n\n"  # from the narrowest to the widest
_HYPHEN = re.compile(f"[{DASHES}\u00ad]")
_DAMAGE = "•"  # stands for letters that are lost inside a word


class TeiBody:
    """The text without notes, page furniture and front matter, in one version. `<w>` elements become its tokens."""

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
        """Whether its tokens cover most of the text."""
        return sum(token.end - token.start for token in self.tokens) > self._length / 2

    def add(self, element: Any) -> None:
        """Add the text of an element, as far as it belongs to the running text."""
        name = element.tag
        if not isinstance(name, str) or name in _LEFT_OUT:
            if name in _EVENTS:
                self._separate(" ")
        elif name == "gap":
            self._has_gap = True
        elif element.get("break") == "no" or (name == "g" and "EOL" in element.get("ref", "")):
            self._continue_word()
        elif name in ("choice", "app"):
            if alternatives := _alternatives(element):
                self.add(alternatives[0])
        else:
            self._add_content(element)

    def _add_content(self, element: Any) -> None:
        """Add an element's text and children, with the space that it asks for on each side."""
        name = element.tag
        self._mark_edge(element, "left")
        if name == "w" and self.tokens:
            self._separate(" ")
        parts_before = len(self._parts)
        tokens_before = len(self.tokens)
        self._write(element.text)
        for child in element:
            self.add(child)
            self._write(child.tail)
        if name == "w" and len(self.tokens) == tokens_before:  # of nested words, the inner ones are the tokens
            form = "".join(self._parts[parts_before:]).lstrip()
            if form:
                self.tokens.append(
                    Token(self._length - len(form), self._length, element.get("lemma", ""), _tag(element))
                )
        self._mark_edge(element, "right")

    def _mark_edge(self, element: Any, side: str) -> None:
        """Note what one side of an element puts between the words around it: a break, or a join."""
        if element.tag in _BLOCKS:
            self._is_joined = False
            self._separate("\n\n")
        elif element.tag in _BREAKS:
            self._separate("\n")
        if element.get("join") in (side, "both"):
            self._is_joined = True

    def _continue_word(self) -> None:
        """Go on with the word that a line broke, without its hyphen."""
        if self._parts and not self._is_broken and _HYPHEN.fullmatch(self._parts[-1][-1:]):
            self._parts[-1] = self._parts[-1][:-1]
            self._length -= 1
        self._is_joined = True
        self._is_broken = True

    def _separate(self, space: str) -> None:
        """Owe at least this much space before the next word."""
        self._space = max(self._space, space, key=_SPACES.index)

    def _write(self, text: str | None) -> None:
        """Add some text with its white space reduced, after the space that is owed."""
        if text and text[0].isspace():
            self._separate(" ")
        if not text or text.isspace():
            return
        space = "" if self._is_joined or not self._parts else self._space
        if self._has_gap and self._parts and not space:
            is_inside_word = self._parts[-1][-1:].isalnum() and text[0].isalnum()
            space = _DAMAGE if is_inside_word else " "
        self._parts.append(space + " ".join(text.split()))
        self._length += len(self._parts[-1])
        self._space = " " if text[-1].isspace() else ""
        self._is_joined = False
        self._is_broken = False
        self._has_gap = False


def _alternatives(element: Any) -> list[Any]:
    """Some alternatives of a `choice` or an `app`, with the editor's first."""
    if element.tag == "app":
        return element.xpath("lem[1] | (rdgGrp/lem)[1]") or element.xpath("rdg[1] | (rdgGrp/rdg)[1]")
    return element.xpath("reg[1] | corr[1] | expan[1]") or list(element)


def _tag(word: Any) -> str:
    if universal := re.search(r"UPosTag=(\w+)", word.get("msd", "")):
        return universal[1]
    return word.get("pos") or word.get("type") or ""
