"""The encoders that there are, and the languages that each one reads."""

from dataclasses import dataclass
from typing import Literal

from scan_core.errors import InputError

Size = Literal["small", "large"]
FILES = ("config.json", "tokenizer.json", "model.safetensors")  # of a checkpoint

# The national and larger languages of the Wikipedias on which the multilingual checkpoint was trained. Latin is left
# out, since its Wikipedia says little about the texts that people study. `hbs` is Bosnian, Croatian and Serbian.
_MULTILINGUAL = """
af ar az be bg bn ca cs cy da de el es et eu fa fi fr fy ga gl gu hbs he hi hu hy id is it ja ka kk kn ko ky lb lt lv mk
ml mn mr ms my nb ne nl nn pa pl pt ro ru sk sl sq sv sw ta te tg th tl tr tt uk ur uz vi zh
"""


@dataclass(frozen=True)
class Base:
    """A pretrained checkpoint on Hugging Face. Our adapter for it is the file `data/{name}.safetensors`."""

    name: str
    repository: str
    revision: str
    checksums: tuple[str, str, str]  # the SHA-256 of each of `FILES`
    cost: int  # of encoding one use, in uses of a fit on window words
    depth: int  # how many of its layers are used. The last of a BERT serve its own task of guessing words


SMALL_ENGLISH = Base(
    "small-en",
    "distilbert/distilbert-base-uncased",
    "12040accade4e8a0f71eabdb258fecc2e7e948be",
    (
        "69c94b0222d5d1f4b0ad027ca7416cdafb98378cbbb8305d0bf47c9365c60c83",
        "ce64fce797c24f68df90b40a3f74f579b336a493db14bd583fd520ea0d8c9a98",
        "5e3f1108e3cb34ee048634875d8482665b65ac713291a7e32396fb18f6ff0063",
    ),
    cost=130,
    depth=5,
)
SMALL_MULTILINGUAL = Base(
    "small-multilingual",
    "google-bert/bert-base-multilingual-cased",
    "3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
    (
        "4d10c2021c6b5fbe8b70698abc6ccc6691dc28d1bae9732f7fa1087782feba7e",
        "f4a4d5bf7301717e261fafbe26e1eb967f6ba4cb3ae0ab7a29f4642ec229f386",
        "876f584f15ebf14887dec17539c114bb99a032e96b9e72507a51c41e205337fc",
    ),
    cost=240,
    depth=8,
)
LARGE_ENGLISH = Base(
    "large-en",
    "google-bert/bert-base-uncased",
    "86b5e0934494bd15c9632b12f734a8a67f723594",
    (
        "7160e1553ad2ca51d8c1cb066be533db31826e12d173824c1bb0cb1a4f187d20",
        "ce64fce797c24f68df90b40a3f74f579b336a493db14bd583fd520ea0d8c9a98",
        "68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3",
    ),
    cost=300,
    depth=10,
)
# It reads WordNet's definitions for the English encoders, and has no adapter.
DEFINITION_READER = Base(
    "definitions",
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
        "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
        "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    ),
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
