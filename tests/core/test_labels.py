"""Labels and definitions from planted vectors and substitutes. No encoder is needed."""

from dataclasses import replace

import numpy as np
import pytest

from app.upkeep.erasing import _without
from scan_core import FitOptions, Pipeline, Target, fit
from scan_core.encoder import glossary
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.encoder.lexicon import Lexicon
from scan_core.encoder.space import Definitions, SenseSpace
from scan_core.senses.definitions import suggestions
from scan_core.senses.deletion import without_documents
from scan_core.senses.labels import labels, sense_labels
from scan_core.senses.storage import model_from_bytes, model_to_bytes
from scan_core.senses.synonyms import pooled, with_substitutes
from scan_core.senses.tree import Branch
from scan_core.targets.snippets import Origin
from tests.core.test_meanings import AXIS, CENTRES, RULE, planted, spread, stored

TRUTH = [0] * 50 + [1] * 40 + [2] * 30
SUBSTITUTES = [["works", "mill", "facility"], ["flora", "herb", "weed"], ["doodad", "gadget", "gizmo"]]
SYNSETS = {"plant.n.01": 0, "plant.n.02": 1, "plant.n.03": 7, "plant.v.01": 2}  # each with its centre


@pytest.fixture(scope="module")
def bare():
    """The noun *plant* as a factory, an organism, and something that WordNet lacks. It has no substitutes."""
    texts = [glossary.definition_named(synset).text for synset in SYNSETS]
    uses = replace(
        planted(TRUTH, spread(120)),
        space=SenseSpace(RULE, Definitions(list(SYNSETS), texts, stored(CENTRES[list(SYNSETS.values())]))),
        origin=Origin(Target.of_term("plant"), Pipeline(), 5, [], "meanings"),
        pos=np.full(120, PARTS_OF_SPEECH.index("NOUN"), np.int8),
    )
    return fit(uses, AXIS, FitOptions(3))


@pytest.fixture(scope="module")
def model(bare):
    return with_substitutes(bare, lambda places, tags: [SUBSTITUTES[TRUTH[number]] for number, *_ in places])


def test_a_label_is_the_part_of_speech_and_the_synonyms_and_is_stored(model):
    expected = ["noun: works, mill, facility", "noun: flora, herb, weed", "noun: doodad, gadget, gizmo (word2, common)"]
    assert labels(model) == labels(model_from_bytes(model_to_bytes(model))) == expected
    assert np.count_nonzero(model.snippets.substitutes.lengths) <= 24


def test_substitutes_are_pooled_by_rank_and_weight():
    scores = pooled([["a", "b"], ["a"], ["b"]], np.array([2.0, 1, 1]))
    assert scores == pytest.approx({"a": 0.75, "b": 0.5 * (1 - np.log(2) / np.log(40)) + 0.25})


def test_senses_with_the_same_synonyms_are_told_apart_by_collocates(bare):
    alike = with_substitutes(bare, lambda places, tags: [SUBSTITUTES[0]] * len(places))
    assert labels(alike) == [f"noun: works, mill, facility (word{sense}, common)" for sense in range(3)]


def test_a_wording_is_a_label_and_a_usage_has_its_collocates(model):
    tree = Branch("name", wording="Robert Plant"), Branch("usage", 2), Branch()
    assert labels(replace(model, tree=tree))[:2] == ["Robert Plant", "noun: flora, herb, weed (word1, common)"]
    assert suggestions(replace(model, tree=tree))[0] is None


def test_without_substitutes_a_sense_takes_the_words_of_its_definition_or_its_collocates(bare):
    factory, organism, unknown = sense_labels(bare)
    assert factory.synonyms[0] == "works" and organism.synonyms[0] == "flora"
    assert str(unknown) == "noun (word2, common)"


def test_a_definition_is_of_the_senses_part_of_speech_and_only_where_wordnet_has_the_meaning(bare, model):
    for each in (bare, model, model_from_bytes(model_to_bytes(model))):
        assert [found and found.synset for found in suggestions(each)] == ["plant.n.01", "plant.n.02", None]


def test_a_definition_goes_to_a_parent_and_not_to_its_usage_too(model):
    assigned = np.where(np.arange(120) < 30, 2, np.minimum(TRUTH, 1))
    divided = replace(model, assigned=assigned, tree=(Branch(), Branch(), Branch("usage", 0)))
    assert [found and found.synset for found in suggestions(divided)] == ["plant.n.01", "plant.n.02", None]


def test_deleted_documents_leave_no_substitutes_and_no_words_in_stored_labels(model):
    rest = without_documents(model, np.arange(90, 120), FitOptions(3))
    assert "gizmo" not in rest.snippets.substitutes.vocabulary
    assert _without("noun: mill, gizmo (noun, Zelda)", {"gizmo", "noun", "zelda"}) == "noun: mill, … (…, …)"


@pytest.mark.parametrize(
    ("language", "written", "tag", "offered", "kept"),
    [
        ("en", "plants", "NOUN", "plant planting the factories factory quickly arise", "factory"),
        ("en", "sprang", "VERB", "spring arose summer came", "arise come"),
        ("en", "mask", "NOUN", "sunglasses helmets helmet", "sunglasses helmet"),
        ("en", "joint", "ADJ", "united separate common", "united common"),
        ("de", "Bank", "NOUN", "Banken Stühle sitzen der", "Stuhl"),
    ],
)
def test_a_substitute_is_a_lemma_of_the_same_part_of_speech_and_no_form_of_the_word(
    language, written, tag, offered, kept
):
    words = offered.split()
    assert Lexicon(words, language).substitutes(range(len(words)), written, tag) == kept.split()


def test_no_definition_has_the_debris_of_examples():
    texts = [definition.text for definition in glossary.definitions_of(["gaiety", "mirth", "glee", "with", "spring"])]
    assert texts and not [text for text in texts if "; ;" in text or "Wordsworth" in text or text.endswith(";")]
