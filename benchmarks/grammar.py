"""Parts of speech against treebanks that no head was trained on.

Only the training split of EWT was seen by a head, and no head saw any Swedish.
"""

from collections.abc import Iterator

import numpy as np

from benchmarks import data, encoding
from benchmarks.measure import Table
from scan_core.encoder.catalogue import description_for
from scan_core.encoder.grammar import CERTAIN, INFLECTED, PARTS_OF_SPEECH
from training.treebanks import Tagged, aligned, as_headline, in_capitals, treebank

_CONTENT = ("NOUN", "VERB", "ADJ")


def _gum() -> list[Tagged]:
    """GUM's three speeches."""
    sentences = []
    for file in sorted(data.path("formats/conllu").glob("GUM_*.conllu")):
        for block in file.read_text(encoding="utf-8").strip().split("\n\n"):
            rows = [row for line in block.splitlines() if (row := line.split("\t"))[0].isdigit()]
            _, forms, lemmas, tags, *_ = zip(*rows, strict=True)
            text = block.partition("# text = ")[2].partition("\n")[0]
            sentences.append(aligned({"text": text, "forms": forms, "lemmas": lemmas, "upos": tags}, "en"))
    return sentences


def _treebanks() -> Iterator[tuple[str, list[Tagged]]]:
    gum = _gum()
    yield "English GUM", gum
    yield "the same in Title Case", [as_headline(sentence) for sentence in gum]
    yield "the same in capitals", [in_capitals(sentence) for sentence in gum]
    yield "English EWT, test split", treebank(data.path("ud/en_ewt.jsonl.gz"), "test")
    yield "French Sequoia", treebank(data.path("ud/fr_sequoia.jsonl.gz"), "test")
    yield "Russian GSD", treebank(data.path("ud/ru_gsd.jsonl.gz"), "test")
    yield "Swedish Talbanken", treebank(data.path("ud/sv_talbanken.jsonl.gz"), "test")


def parts_of_speech() -> Table:
    """The share of words with the right tag. Inflection is whether a noun, verb or adjective differs from its lemma."""
    yield "treebank", "encoder", "nouns, verbs and adjectives", "right", "names", "all but punctuation", "inflection"
    for name, sentences in _treebanks():
        language = sentences[0].language
        passages = [sentence.passage for sentence in sentences]
        gold = np.array([word.tag for sentence in sentences for word in sentence.words])
        inflected = np.array([sentence.is_inflected(word) for sentence in sentences for word in sentence.words])
        is_content = np.isin(gold, _CONTENT)
        for size in encoding.SIZES if language == "en" else ["small"]:
            grammar = (
                encoding.encoder(description_for(size, language)).encode_passages(passages, encoding.THREADS).grammar
            )
            is_right = np.array(PARTS_OF_SPEECH)[grammar[:, :INFLECTED].argmax(axis=1)] == gold
            shares = (is_right[among].mean() for among in (is_content, gold == "PROPN", gold != "PUNCT"))
            inflection = ((grammar[:, INFLECTED] > CERTAIN / 2) == inflected)[is_content].mean()
            yield name, size, is_content.sum(), *shares, inflection


TABLES = [parts_of_speech]
