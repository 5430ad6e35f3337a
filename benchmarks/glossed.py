"""Nouns of MASC with their senses in a desk dictionary, each with WordNet's gloss, laid out as `homonyms` is."""

from collections import defaultdict
from functools import cached_property

from benchmarks import data
from benchmarks.judgments import Judged

LEAST_USES, MOST_USES = 8, 24  # of a sense


class GlossedNouns(Judged):
    @cached_property
    def records(self) -> list[dict]:
        """The uses of each noun that has two senses with enough uses and that WordNet does not divide."""
        of_key = {key: synset["gloss"] for synset in data.records("oewn/synsets.jsonl.gz") for key in synset["keys"]}
        keys = {row["sense"]: row["wordnet"] for row in data.records("noad/wordnet_map.jsonl.gz")}
        glosses = {sense: of_key[its[0]] for sense, its in keys.items() if len(its) == 1 and its[0] in of_key}
        uses: dict[str, dict[str, list[dict]]] = defaultdict(lambda: defaultdict(list))
        for sentence in data.records(f"{self.folder}/{self.file}"):
            for use in sentence["uses"]:
                if use["pos"] == "NOUN" and (gloss := glosses.get(use["sense"])):
                    uses[use["lemma"]][use["sense"]].append(use | {"text": sentence["text"], "gloss": gloss})
        records = []
        for by_sense in uses.values():
            senses = [of_sense for of_sense in by_sense.values() if len(of_sense) >= LEAST_USES]
            for of_sense in senses if len(senses) > 1 else ():
                records += of_sense[:: max(len(of_sense) // MOST_USES, 1)][:MOST_USES]
        return records


NOAD_NOUNS = GlossedNouns("noad", "masc.jsonl.gz", "sense")
