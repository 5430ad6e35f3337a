"""An entry as one numbered tree: parts of speech, their meanings, and what stands under each meaning."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from scan_core.entries.outline import Outline
from scan_core.senses.tree import SenseKind

_KINDS: tuple[SenseKind, ...] = "meaning", "usage", "phrase", "name"  # their order among the senses of one parent


@dataclass(frozen=True)
class Section:
    """The senses of one part of speech."""

    pos: str | None
    numbers: dict[str, str]  # each sense's, such as "2" or "2.1". A parent comes straight before its sub-senses


def sections(
    senses: Sequence[str], outline: Outline, pos_of: Callable[[str], str | None], order: Sequence[str] = ()
) -> list[Section]:
    """The tree of some senses and of all that they stand under. Its numbers run on from one section to the next.

    A sense ranks as high as the first of its family in `order`, by default that of `senses`. A dictionary's senses keep
    that order. Any others are set out by their part of speech, and then by their kind.
    """
    listed = {kin for sense in senses for kin in outline.family_line(sense)}
    ranked = dict.fromkeys(kin for sense in (*order, *senses) for kin in outline.family_line(sense) if kin in listed)
    is_dictionary = bool(outline.naming.recorded)

    def children(parent: str | None) -> list[str]:
        under = [sense for sense in ranked if outline.parents.get(sense) == parent]
        return under if is_dictionary else sorted(under, key=lambda sense: _KINDS.index(outline.kind(sense)))

    def numbered(siblings: list[str], prefix: str = "", first: int = 1) -> Iterator[tuple[str, str]]:
        for position, sense in enumerate(siblings, first):
            yield sense, f"{prefix}{position}"
            yield from numbered(children(sense), f"{prefix}{position}.")

    by_pos: dict[str | None, list[str]] = {}
    for sense in children(None):
        by_pos.setdefault(None if is_dictionary else pos_of(sense), []).append(sense)
    tree = []
    first = 1
    for pos in sorted(by_pos, key=lambda pos: pos is None):
        tree.append(Section(pos, dict(numbered(by_pos[pos], first=first))))
        first += len(by_pos[pos])
    return tree
