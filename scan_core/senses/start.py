"""What a model keeps for the word's next training to start from."""

from dataclasses import dataclass

from scan_core.arrays import Bools, Ints
from scan_core.senses.tree import Branch


@dataclass(frozen=True)
class Start:
    """The senses of N uses as the engine left them, before an inventory or an editor's examples had a say."""

    spots: Ints  # (N,) see `Snippets.spots`
    senses: Ints  # (N,) into `tree`
    tree: tuple[Branch, ...]
    is_read: Bools  # (N,)
    is_later: Bools  # (N,) the uses that came after their sense was found, and have had no say in it yet
