"""Make `scan_core/text/verb_forms.txt`: `python -m training.verb_forms SEMCOR`.

*Meeting* and *making* both have a plural, so each could be a word of its own. SemCor tells which are nearly always a
form of their verb.
"""

import gzip
import json
import sys
from collections import Counter
from pathlib import Path

from scan_core.text import english
from scan_core.text.dictionary import dictionary

LEAST_USES = 3
# How many times as common the verb must be. Other forms need more, since *lay* and *bound* are verbs of their own too.
PARTICIPLE_LEAD, OTHER_LEAD = 5, 20


def verb_forms(semcor: Path) -> list[str]:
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


if __name__ == "__main__":
    Path(english.__file__).with_name("verb_forms.txt").write_text("\n".join(verb_forms(Path(sys.argv[1]))) + "\n")
