"""The encoders that there are. Each is a folder in `data`, and the service needs no code for a new one.

- `encoder.toml` has its size and languages, its checkpoint, and constants in units of its cosines. `Description` and
  `Rule` explain the fields.
- `states.onnx` is its graph without weights, as `transformer` describes it. `training/graphs.py` writes those of BERT,
  DistilBERT, RoBERTa and XLM-R.
- `guesses.onnx` is the same through the head for masked words. A row times a piece's embedding is that piece's logit.
- `adapter.safetensors` has the tensors that we trained, the head for senses, and the learned rule.
- `grammar.safetensors` is the head for grammar.

The checkpoint brings `model.safetensors` and `tokenizer.json`.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

from scan_core.errors import InputError

Size = Literal["small", "large"]
DATA = Path(__file__).with_name("data")


@dataclass(frozen=True)
class Description:
    """An encoder's `encoder.toml`: its pretrained checkpoint on Hugging Face, what it is for, and its constants."""

    folder: Path
    repository: str
    revision: str
    checksums: Mapping[str, str] = field(hash=False)  # the SHA-256 of each of the checkpoint's files
    embeddings: str  # the checkpoint's tensor that has a row for each piece
    piece_biases: str | None = None  # the tensor of its head for masked words that has a number for each piece
    mask: str = "[MASK]"  # the piece that stands for a masked word
    size: Size | None = None
    languages: Sequence[str] = field(default=(), hash=False)
    cost: int = 0  # of encoding one use, in uses of a fit on window words
    definitions: str | None = None  # the encoder that reads WordNet's definitions for this one
    example_lead: float = 0  # by which any use of a word lies nearer to an example of it than to a definition
    rule: Mapping[str, float] = field(default_factory=dict, hash=False)  # the fields of `Rule` that are not learned

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls(folder, **tomllib.loads((folder / "encoder.toml").read_text(encoding="utf-8")))

    @property
    def name(self) -> str:
        return self.folder.name

    def graph(self, name: str = "states") -> Path:
        """The file of one of its graphs: `states`, or `guesses` for masked words."""
        return self.folder / f"{name}.onnx"

    @property
    def adapter(self) -> Path:
        return self.folder / "adapter.safetensors"

    @property
    def grammar(self) -> Path:
        return self.folder / "grammar.safetensors"


DESCRIPTIONS = {file.parent.name: Description.read(file.parent) for file in sorted(DATA.glob("*/encoder.toml"))}
SMALL_ENGLISH = DESCRIPTIONS["small-en"]
SMALL_MULTILINGUAL = DESCRIPTIONS["small-multilingual"]
LARGE_ENGLISH = DESCRIPTIONS["large-en"]
DEFINITION_READER = DESCRIPTIONS["definitions"]


def description_for(size: Size, language: str) -> Description:
    """The encoder of this size that reads a language. Raises `InputError` if there is none."""
    by_size = {found.size: found for found in DESCRIPTIONS.values() if language in found.languages}
    if not by_size:
        raise InputError(
            f"The sense encoder does not cover the language {language!r}. "
            'The context "substitutes" may, with a language model for it.'
        )
    if size not in by_size:
        raise InputError(
            f'The encoder "{size}" does not read the language {language!r}. Choose "{next(iter(by_size))}".'
        )
    return by_size[size]
