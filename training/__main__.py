"""The one command that makes the graphs, adapters and heads in `scan_core/encoder/data`."""

import argparse
import logging
import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import torch

from scan_core.arrays import Floats
from scan_core.change import wordnet
from scan_core.encoder.adapter import Adapter
from scan_core.encoder.catalogue import DEFINITION_READER, DESCRIPTIONS, Description
from scan_core.encoder.checkpoint import Checkpoint
from scan_core.encoder.encoder import DefinitionReader, StateReader
from scan_core.encoder.fetching import fetch
from scan_core.encoder.space import Rule
from training.fitting import train_weights
from training.glossary import write_glossary
from training.grammar import train_grammar
from training.graphs import DEPTHS, Bert
from training.rule import encode_words, learn_rule
from training.sources import Sources, read_sources
from training.treebanks import english_sentences, multilingual_sentences

PIECES = 520_000  # that one training reads in all
FROZEN = {"small-en": 1, "small-multilingual": 3, "large-en": 3}  # the lowest layers, which get no update

log = logging.getLogger("training")


class Senses(NamedTuple):
    """What adapters are trained on."""

    sources: Sources
    sentence_vectors: Floats  # of each of `sources.definitions`


def read_senses(arguments: argparse.Namespace) -> Senses:
    """Write the glossary and the graph that reads it, and read SemCor and the definitions of its words."""
    reader = wordnet.reader(arguments.wordnet)
    write_glossary(reader)
    DEFINITION_READER.graph().write_bytes(_bert(DEFINITION_READER).graph())
    sources = read_sources(arguments.data / "semcor/sentences.jsonl.gz", reader)
    log.info("Reading %d definitions", len(sources.definitions))
    definition_reader = DefinitionReader(DEFINITION_READER, fetch(DEFINITION_READER))
    return Senses(sources, definition_reader.read(list(sources.definitions.values()), arguments.threads))


def write_adapter(description: Description, senses: Senses, arguments: argparse.Namespace) -> None:
    """Train an adapter, and write it with its graphs. Its rule is learned on the weights as stored, in 16 bits."""
    bert = _bert(description)
    weights = train_weights(bert, *senses, arguments.pieces, FROZEN[description.name], arguments.bfloat16)
    adapter = Adapter.from_bytes(Adapter(weights, Rule(distinctness=(), sharpness=0, fitting=0)).to_bytes())
    graph = bert.graph(adapter.weights)
    reader = StateReader(graph, bert.checkpoint, adapter.weights)
    words = encode_words(reader, adapter, senses.sources, arguments.threads)
    rule = learn_rule(words, senses.sources, adapter.project("definition", senses.sentence_vectors))
    description.graph().write_bytes(graph)
    description.graph("guesses").write_bytes(Bert(bert.checkpoint).guesses_graph())
    description.adapter.write_bytes(replace(adapter, rule=rule).to_bytes())
    log.info("Wrote the adapter of %s, with %s", description.name, rule)


def write_grammar(description: Description, arguments: argparse.Namespace) -> None:
    """Train and write the head for parts of speech, on the states that the encoder's adapter gives."""
    if list(description.languages) == ["en"]:
        sentences = english_sentences(arguments.data, description.size or "small")
    else:
        sentences = multilingual_sentences(arguments.data)
    adapter = Adapter.from_bytes(description.adapter.read_bytes())
    checkpoint = Checkpoint(fetch(description), description.embeddings)
    reader = StateReader(description.graph().read_bytes(), checkpoint, adapter.weights)
    states = reader.read_passages([sentence.passage for sentence in sentences], arguments.threads)
    description.grammar.write_bytes(train_grammar(sentences, states).to_bytes())
    log.info("Wrote the head for parts of speech of %s, from %d words", description.name, len(states))


def _bert(description: Description) -> Bert:
    return Bert(Checkpoint(fetch(description), description.embeddings), DEPTHS[description.name])


def parse_arguments() -> argparse.Namespace:
    """The command line's arguments. It exits if they are wrong."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of training data, as `training/__init__.py` lays it out")
    parser.add_argument("--wordnet", default=wordnet.FOLDER, help="the folder of WordNet 3.0")
    parser.add_argument("--only", choices=FROZEN, action="append", help="an encoder to train; by default, all")
    parser.add_argument("--keep-adapters", action="store_true", help="train only the heads for parts of speech")
    parser.add_argument("--pieces", type=int, default=PIECES, help="how many pieces each adapter's training reads")
    parser.add_argument("--bfloat16", action="store_true", help="train in 16 bits; fast where the processor has them")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    if not arguments.data.is_dir():
        parser.error(f"there is no folder {arguments.data}")
    return arguments


def main() -> None:
    """Train and write each encoder's adapter, and then its head for parts of speech."""
    arguments = parse_arguments()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    torch.set_num_threads(arguments.threads)
    senses = None if arguments.keep_adapters else read_senses(arguments)
    for name in arguments.only or FROZEN:
        log.info("Training %s", name)
        if senses:
            write_adapter(DESCRIPTIONS[name], senses, arguments)
        write_grammar(DESCRIPTIONS[name], arguments)


if __name__ == "__main__":
    main()
