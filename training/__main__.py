"""The one command that makes everything in `scan_core/encoder/data`."""

import argparse
import logging
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
import zstandard

from scan_core.arrays import Floats
from scan_core.change import wordnet
from scan_core.encoder import glossary
from scan_core.encoder.adapter import DATA, Adapter
from scan_core.encoder.catalogue import BASES, DEFINITION_READER, Base
from scan_core.encoder.checkpoint import Checkpoint, Weights
from scan_core.encoder.encoder import DefinitionReader, SenseEncoder
from scan_core.encoder.fetching import fetch
from scan_core.encoder.space import Rule
from training.fitting import train_weights
from training.rule import encode_words, learn_rule
from training.sources import Sources, definition_of, read_sources

PIECES = 520_000  # that one training reads in all
FROZEN = {"small-en": 1, "small-multilingual": 3, "large-en": 3}  # the lowest layers, which get no update
_GLOSSARY_COMPRESSION = 19  # zstd's level

log = logging.getLogger("training")


def write_glossary(reader: Any, path: Path) -> None:
    lines = sorted(definition_of(synset).line for synset in reader.all_synsets())
    path.write_bytes(zstandard.compress("".join(lines).encode(), _GLOSSARY_COMPRESSION))


def with_rule(base: Base, weights: Weights, sources: Sources, sentence_vectors: Floats, threads: int) -> Adapter:
    """The adapter of some trained weights. Its rule is learned on the weights as they are stored, in 16 bits."""
    empty_rule = Rule(distinctness=(), sharpness=0, fitting=0)
    adapter = Adapter.from_bytes(Adapter(weights, empty_rule).to_bytes())
    words = encode_words(SenseEncoder(base, adapter=adapter), sources, threads)
    return replace(adapter, rule=learn_rule(words, sources, adapter.project("definition", sentence_vectors)))


def parse_arguments() -> argparse.Namespace:
    """The command line's arguments. It exits if they are wrong."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("semcor", type=Path, help="SemCor as sentences.jsonl.gz; docs/encoder.md gives the format")
    parser.add_argument("--wordnet", default=wordnet.FOLDER, help="the folder of WordNet 3.0")
    parser.add_argument("--only", choices=BASES, action="append", help="an adapter to make; by default, all")
    parser.add_argument("--pieces", type=int, default=PIECES, help="how many pieces each training reads")
    parser.add_argument("--bfloat16", action="store_true", help="train in 16 bits; fast where the processor has them")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--into", type=Path, default=DATA, help="the folder to write to; by default, the package's")
    arguments = parser.parse_args()
    if not arguments.semcor.is_file():
        parser.error(f"there is no file {arguments.semcor}")
    return arguments


def main() -> None:
    """Write the glossary, then train and write each adapter."""
    arguments = parse_arguments()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    torch.set_num_threads(arguments.threads)
    arguments.into.mkdir(parents=True, exist_ok=True)

    reader = wordnet.reader(arguments.wordnet)
    write_glossary(reader, arguments.into / glossary.FILE.name)
    sources = read_sources(arguments.semcor, reader)
    log.info("Reading %d definitions", len(sources.definitions))
    definition_reader = DefinitionReader(fetch(DEFINITION_READER))
    sentence_vectors = definition_reader.read(list(sources.definitions.values()), arguments.threads)
    for name in arguments.only or BASES:
        log.info("Training %s", name)
        base = BASES[name]
        checkpoint = Checkpoint(fetch(base), base.depth)
        weights = train_weights(
            checkpoint, sources, sentence_vectors, arguments.pieces, FROZEN[name], arguments.bfloat16
        )
        adapter = with_rule(base, weights, sources, sentence_vectors, arguments.threads)
        (arguments.into / f"{name}.safetensors").write_bytes(adapter.to_bytes())
        log.info("Wrote %s, with %s", name, adapter.rule)


if __name__ == "__main__":
    main()
