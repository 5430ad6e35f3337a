"""Which word a use belongs to, given its grammar."""

from dataclasses import replace

import numpy as np
import pytest

from scan_core import Index
from scan_core.encoder.grammar import CERTAIN, COLUMNS, INFLECTED
from scan_core.entries.decisions import Decisions
from scan_core.entries.identity import Ledger, Partition, Succession
from scan_core.progress import checking
from scan_core.targets.attribution import Attribution
from scan_core.targets.set_aside import Reason
from scan_core.targets.snippets import extract_snippets
from scan_core.targets.targets import Target, estimate_uses, find
from scan_core.text.homographs import headword_of
from scan_core.text.lemmas import analyse
from scan_core.text.pipeline import Pipeline

CASES = """
en left VERB inflected leave; en left ADJ plain left; en leaves NOUN inflected leaf; en leaves VERB inflected leave
en saw NOUN plain saw; en saw VERB inflected see; en Rose PROPN plain rose; en rose VERB inflected rise
en found VERB plain found; en found VERB inflected find; en bases NOUN inflected base; en arms NOUN plain arm
en data NOUN inflected data; en seed VERB inflected seed; en making NOUN plain making; en LED NOUN plain LED
fr porte VERB inflected porter; fr porte NOUN plain porte; fr portes NOUN inflected porte; fr été NOUN plain été
de Fragen VERB plain fragen; de Fragen NOUN inflected Frage; de fragen NOUN inflected fragen
xx left VERB inflected left
"""


@pytest.mark.parametrize("case", CASES.strip().replace("\n", "; ").split("; "))
def test_the_grammar_chooses_among_the_dictionarys_words(case):
    language, form, tag, inflection, expected = case.split()
    term, _ = analyse(form, language)
    assert headword_of(form, term, tag, inflection == "inflected", language).lower() == expected.lower()


def judged(word, texts, tag, is_inflected=False, **pipeline):
    """For each text that has a candidate, None if it is a use, or else why not."""
    index = Index.build([{"text": text, "date": 1900} for text in texts], Pipeline(**pipeline))
    target = Target.of(word, index, by_sentence=True)
    candidates = extract_snippets(index, target)
    assert len(candidates) <= estimate_uses(index, target)
    grammar = np.zeros((len(candidates), len(COLUMNS)), np.uint8)
    grammar[:, [COLUMNS.index(tag), INFLECTED]] = CERTAIN, CERTAIN * is_inflected
    uses = Attribution.of(index, candidates).uses(replace(candidates, grammar=grammar))
    others = uses.set_aside
    reasons = {spot >> 32: others.reasons[code] for spot, code in zip(others.spots, others.codes, strict=True)}
    return [reasons.get(number) for number in sorted(candidates.documents)]


def test_pieces_of_words_and_foreign_words_are_no_uses():
    texts = [
        "He car'd not for it.",
        "The car riage stood ready.",
        "Il ne vient pas, car il est dans une auberge.",
        "The car port is new.",
        "The car's door was open.",
        "A car de luxe was on the road.",
    ]
    strays = [Reason("part of a word", "care"), Reason("part of a word", "carriage"), Reason("another language")]
    assert judged("car", texts, "NOUN") == [*strays, None, None, None]


def test_hits_that_were_found_earlier_pass_a_checkpoint_when_their_pack_is_read():
    index = Index.build([{"text": "The car stood ready.", "date": 1900}])
    [hits] = find(index, Target.of("car", index))
    checks = []
    with checking(lambda: checks.append(True)):
        assert hits.pack is index.packs[0]
    assert checks


def test_a_word_is_kept_if_the_whole_corpus_is_in_another_language():
    assert judged("bank", ["Er ist mit dem Geld zur Bank gegangen und nicht gekommen."], "NOUN") == [None]


def test_a_verb_that_no_dictionary_has_stays_with_its_noun():
    assert judged("car", ["They car it to town."], "VERB") == [None]


def test_old_spellings_of_a_form_are_gathered_too():
    assert (
        judged("rise", ["The sun roſe.", "IT ROSE", "It rofe."], "VERB", True, variants={"rofe": "rose"}) == [None] * 3
    )


def test_what_is_asked_for_as_it_is_written_is_not_given_away():
    assert judged("leav*", ["The leaves fell."], "NOUN", True) == [None]
    assert judged("dry leaves", ["The dry leaves fell."], "NOUN", True) == [None]
    assert judged("better", ["A better plan."], "ADJ", True) == [None]
    assert judged("leaves", ["leaves"], "NOUN", True, name="verbatim") == [None]


def test_the_id_of_a_sense_that_was_another_word_does_not_pass_to_its_few_remains():
    ledger = Ledger(2).register_senses(Partition(np.arange(40), np.repeat([0, 1], 20), ["s1", "s2"]))
    spots = np.r_[0:22, 100:150]
    new = Partition(spots, (spots >= 20).astype(int), [None, None], set_aside=np.arange(22, 40))
    assert Succession(ledger, Decisions()).recognised(new) == ["s1", None]
