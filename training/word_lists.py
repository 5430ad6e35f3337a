"""Make the English lists in `scan_core/text`: `python -m training.word_lists SEMCOR WORDNET_FOLDER`.

The verb forms and plurals are part of the rules, so raise `INDEX_VERSION` with others, and run this again for the
homographs, which rest on them.
"""

import gzip
import json
import re
import sys
from collections import Counter
from pathlib import Path

from scan_core.text import english
from scan_core.text.dictionary import dictionary
from training.homographs import homographs

LEAST_USES = 3  # of a form as a verb, in SemCor
# How many times as common the verb must be. Other forms need more, since *lay* and *bound* are verbs of their own too.
PARTICIPLE_LEAD = 5
OTHER_LEAD = 20
_SHORTEST_NOUN = 3  # letters


def verb_forms(semcor: Path) -> list[str]:
    """The dictionary's lemmas that, in SemCor, are nearly always a form of a verb.

    The dictionary alone cannot tell: *meeting* and *making* both have a plural.
    """
    entries = dictionary("en").entries
    lemmas = {lemma for form, lemma in entries.items() if form != lemma and lemma.islower() and form.islower()}
    as_verb = Counter[str]()
    as_itself = Counter[str]()
    with gzip.open(semcor, "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            for use in record["uses"]:
                form = record["text"][use["start"] : use["end"]].lower()
                lemma = use["lemma"]
                if use["pos"] == "v" and lemma != form and lemma == entries.get(form):
                    as_verb[form] += 1
                if use["pos"] == "n" or not lemma.endswith("ing"):
                    as_itself[lemma] += 1

    def is_verb_form(form: str) -> bool:
        lead = PARTICIPLE_LEAD if form.endswith("ing") else OTHER_LEAD
        return as_verb[form] >= max(LEAST_USES, lead * as_itself[form])

    return sorted(filter(is_verb_form, lemmas))


def plurals(wordnet: Path) -> list[str]:
    """`crosses:cross`, for the plurals of WordNet's nouns that the dictionary files under no word that WordNet has."""
    listed = {name: _lemmas(wordnet / f"index.{name}") for name in ("noun", "verb", "adj", "adv")}
    words = set().union(*listed.values())
    entries = dictionary("en").entries
    singulars = {}
    for noun in sorted(listed["noun"]):
        if len(noun) < _SHORTEST_NOUN or entries.get(noun) != noun:
            continue
        plural = _regular_plural(noun)
        filed_under = entries.get(plural, noun)
        if filed_under.islower() and plural not in words and filed_under not in words:
            singulars[plural] = noun
    return [f"{plural}:{noun}" for plural, noun in singulars.items()]


def _regular_plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    return noun + "s"


def _lemmas(index: Path) -> set[str]:
    return set(re.findall(r"(?m)^[a-z]+(?= )", index.read_text("utf-8")))


if __name__ == "__main__":
    semcor, wordnet = map(Path, sys.argv[1:])
    lists = {"verb_forms": verb_forms(semcor), "plurals": plurals(wordnet), "homographs": homographs(wordnet)}
    for name, lines in lists.items():
        Path(english.__file__).with_name(f"{name}.txt").write_text("\n".join(lines) + "\n")
