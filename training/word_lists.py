"""Make the two English lists in `scan_core/text`: `python -m training.word_lists SEMCOR WORDNET_FOLDER`.

They are part of the rules, so other lists would be a new version of those.
"""

import gzip
import json
import re
import sys
from collections import Counter
from pathlib import Path

from scan_core.text import english
from scan_core.text.dictionary import dictionary

LEAST_USES = 3
# How many times as common the verb must be. Other forms need more, since *lay* and *bound* are verbs of their own too.
PARTICIPLE_LEAD, OTHER_LEAD = 5, 20


def verb_forms(semcor: Path) -> list[str]:
    """*Meeting* and *making* both have a plural. SemCor tells which are nearly always a form of their verb."""
    entries = dictionary("en").entries
    lemmas = {lemma for form, lemma in entries.items() if form != lemma and lemma.islower() and form.islower()}
    as_verb, as_itself = Counter[str](), Counter[str]()
    with gzip.open(semcor, "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            for use in record["uses"]:
                form = record["text"][use["start"] : use["end"]].lower()
                as_verb[form] += use["pos"] == "v" and use["lemma"] == entries.get(form) != form
                as_itself[use["lemma"]] += use["pos"] == "n" or not use["lemma"].endswith("ing")

    def is_verb_form(form: str) -> bool:
        lead = PARTICIPLE_LEAD if form.endswith("ing") else OTHER_LEAD
        return as_verb[form] >= max(LEAST_USES, lead * as_itself[form])

    return sorted(filter(is_verb_form, lemmas))


def plurals(wordnet: Path) -> list[str]:
    """`crosses:cross`, for the plurals of WordNet's nouns that the dictionary files under no word that WordNet has."""
    listed = {name: _lemmas(wordnet / f"index.{name}") for name in ("noun", "verb", "adj", "adv")}
    words, entries = set().union(*listed.values()), dictionary("en").entries
    found = {}
    for noun in sorted(listed["noun"]):
        plural = re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if re.search("([sxz]|[cs]h)$", noun) else "s")
        lemma = entries.get(plural, noun)
        if len(noun) > 2 and entries.get(noun) == noun and lemma.islower() and {plural, lemma}.isdisjoint(words):
            found[plural] = noun
    return [f"{plural}:{noun}" for plural, noun in found.items()]


def _lemmas(index: Path) -> set[str]:
    return set(re.findall(r"(?m)^[a-z]+(?= )", index.read_text("utf-8")))


if __name__ == "__main__":
    semcor, wordnet = map(Path, sys.argv[1:])
    for name, lines in ("verb_forms", verb_forms(semcor)), ("plurals", plurals(wordnet)):
        Path(english.__file__).with_name(f"{name}.txt").write_text("\n".join(lines) + "\n")
