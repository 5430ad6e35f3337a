"""The weights and the tokeniser of a pretrained transformer."""

from functools import partial
from pathlib import Path

import numpy as np
import regex
from safetensors import safe_open
from tokenizers import Tokenizer

from scan_core.arrays import Floats, Ints

Weights = dict[str, Floats]
_LETTERS = regex.compile(r"\p{L}[\p{L}\p{M}]*")


class Checkpoint:
    """A pretrained transformer, in the folder that `fetch` gives. `embeddings` names its table of pieces.

    Weights are read from the file when asked for, and are not kept.
    """

    def __init__(self, folder: Path, embeddings: str) -> None:
        self.folder = folder
        self._path = folder / "model.safetensors"
        self._file = safe_open(self._path, "numpy")
        self._embeddings = embeddings
        self.tokeniser = _tokeniser(folder / "tokenizer.json")
        self.opening, self.closing = self.tokeniser.encode("").ids  # the pieces around every passage

    @property
    def tensor_names(self) -> list[str]:
        return self._file.keys()

    def embed(self, pieces: Ints) -> Floats:
        """(B, L, D) the rows of the table for the piece ids (B, L). The table is too large to be part of a graph."""
        table = self._file.get_slice(self._embeddings)
        distinct, places = np.unique(pieces, return_inverse=True)
        rows = np.concatenate([table[piece : piece + 1] for piece in distinct.tolist()], dtype=np.float32)
        return rows[places.reshape(pieces.shape)]

    def whole_words(self) -> tuple[Ints, list[str]]:
        """The pieces that are words on their own, and their spellings."""
        pieces = range(self.tokeniser.get_vocab_size())
        spellings = [self.tokeniser.decode([piece]).strip() for piece in pieces]
        words = {piece: spelling for piece, spelling in enumerate(spellings) if _LETTERS.fullmatch(spelling)}
        encode = partial(self.tokeniser.encode, add_special_tokens=False)
        whole = [piece for piece, word in words.items() if encode(f" {word}").ids == [piece]]
        return np.array(whole, np.int64), [words[piece] for piece in whole]

    def tensor(self, name: str) -> Floats:
        with safe_open(self._path, "numpy") as file:  # pages that were read stay in memory while a file is open
            return file.get_tensor(name).astype(np.float32, copy=False)


def _tokeniser(file: Path) -> Tokenizer:
    """The checkpoint's tokeniser, set up to cut any text whole and as it is."""
    tokeniser = Tokenizer.from_file(str(file))
    tokeniser.no_padding()
    tokeniser.no_truncation()
    tokeniser.encode_special_tokens = True  # "[SEP]" in a user's text stays text
    return tokeniser
