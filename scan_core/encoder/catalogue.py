"""The encoders that there are, and the languages that each one reads."""

from dataclasses import dataclass
from typing import Literal

from scan_core.errors import InputError

Size = Literal["small", "large"]

# The languages in which the multilingual checkpoint was trained, as its model card lists them.
# `hbs` is our code for Bosnian, Croatian and Serbian.
_MULTILINGUAL = """
ar bg ca cs da de el es et fa fi fr gl gu hbs he hi hu hy id it ja ka ko ku lt lv mk mn mr ms my nb nl pl pt ro ru sk
sl sq sv th tr uk ur vi zh
"""


@dataclass(frozen=True)
class Base:
    """A pretrained checkpoint on Hugging Face. Our adapter for it is the file `data/{name}.safetensors`."""

    name: str
    repository: str
    revision: str
    checksum: str  # the SHA-256 of its weights
    cost: int  # of encoding one use, in uses of a fit on window words
    depth: int  # how many of its layers are used. The last of a BERT serve its own task of guessing words


SMALL_ENGLISH = Base(
    "small-en",
    "distilbert/distilbert-base-uncased",
    "12040accade4e8a0f71eabdb258fecc2e7e948be",
    "5e3f1108e3cb34ee048634875d8482665b65ac713291a7e32396fb18f6ff0063",
    cost=130,
    depth=5,
)
SMALL_MULTILINGUAL = Base(
    "small-multilingual",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    cost=160,
    depth=12,
)
LARGE_ENGLISH = Base(
    "large-en",
    "google-bert/bert-base-uncased",
    "86b5e0934494bd15c9632b12f734a8a67f723594",
    "68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3",
    cost=300,
    depth=10,
)
# It reads WordNet's definitions for the English encoders, and has no adapter.
DEFINITION_READER = Base(
    "definitions",
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    cost=0,
    depth=6,
)
BASES = {base.name: base for base in (SMALL_ENGLISH, SMALL_MULTILINGUAL, LARGE_ENGLISH)}


def base_for(size: Size, language: str) -> Base:
    """The checkpoint of this size that reads a language. Raises `InputError` if there is none."""
    if language == "en":
        return LARGE_ENGLISH if size == "large" else SMALL_ENGLISH
    if language not in _MULTILINGUAL.split():
        raise InputError(
            f"The sense encoder does not cover the language {language!r}. "
            'The context "substitutes" may, with a language model for it.'
        )
    if size == "large":
        raise InputError('The encoder "large" reads English only. Choose "small".')
    return SMALL_MULTILINGUAL
