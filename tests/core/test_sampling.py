"""Reading a sample, with a stand-in for the encoder that knows each use's meaning."""

from dataclasses import dataclass, replace
from functools import cache
from zlib import crc32

import numpy as np
import pytest

from scan_core import FitOptions, Index, Periods, Span, extract_snippets, fit, model_from_bytes, model_to_bytes
from scan_core.change.distance import vector_change
from scan_core.change.shuffles import shuffled_shares
from scan_core.change.status import sense_statuses
from scan_core.encoder.grammar import CERTAIN, COLUMNS
from scan_core.encoder.space import Rule, SenseSpace
from scan_core.entries.citations import ordered
from scan_core.entries.dividing import division
from scan_core.entries.quotations import spread
from scan_core.entries.teaching import Lesson
from scan_core.entries.view import View
from scan_core.progress import no_progress
from scan_core.senses.attestation import attestations, secure_uses
from scan_core.senses.contexts.contract import Readings
from scan_core.senses.deletion import without_documents
from scan_core.senses.exemplars import use_points
from scan_core.senses.quick import sense_centres
from scan_core.senses.reading import earlier_uses, read_sample
from scan_core.senses.sampling import FIRST_READS, MOST_READS, first_sample
from scan_core.text.passages import Sentence

WHOLE = Sentence("A crane stood there.", 2, 7)
PERIODS = Periods(1900, 10, 10)
RULE = Rule([2.4, 1.2, 1.5, 1.9, -5.3], sharpness=14, fitting=0.65)
LETTERS = "abcdefghijklmnopqrst"
CENTRES = {"bird": [1, 0, 0, 0, 0], "hoist": [0, 1, 0, 0, 0], "verb": [0, 0, 1, 0, 0], "rare": [0, 0, 0, 1, 0]}
NOUN, VERB = COLUMNS.index("NOUN"), COLUMNS.index("VERB")


@cache
def documents(count=12_000, rare=0.0, verbs=0.0):
    """*crane* turns from a bird into a hoist. One word in three around it tells its meaning, and so does its id.

    A `rare` share of the uses, all in the 1960s, have a third meaning. Birds are of two sorts, by their first word.
    """
    rng = np.random.default_rng(0)
    made = []
    for number in range(count):
        year = 1900 + number * 100 // count
        meaning = "hoist" if rng.random() < (year - 1890) / 150 else "bird"
        if rng.random() < verbs:
            meaning = "verb"
        if 1960 <= year < 1970 and rng.random() < 10 * rare:
            meaning = "rare"
        words = [(meaning if rng.random() < 1 / 3 else "plain") + rng.choice(list(LETTERS)) + "x" for _ in range(6)]
        sort = "wild" if rng.random() < 0.5 else "tame"
        text = " ".join([sort, *words[:3], "to" if meaning == "verb" else "the", "crane", *words[3:]])
        made.append({"id": f"{meaning}-{sort}-{number}", "text": text, "date": year})
    return made


@dataclass
class Training:
    documents: list
    name = "meanings"
    reader = "stand-in"

    def __post_init__(self):
        self.uses = extract_snippets(Index.build(self.documents), "crane")
        self.places_read = []

    def read(self, places, progress):
        self.places_read += places
        vectors, grammar = [], np.zeros((len(places), len(COLUMNS)), np.uint8)
        for row, (document, start, _) in enumerate(places):
            key = self.documents[document]["id"].split()[self.documents[document]["text"][:start].count("crane")]
            vector = np.random.default_rng(crc32(key.encode())).normal(0, 0.06, 32)
            vector[:5] += CENTRES[key.partition("-")[0]]
            vector[4] += 0.15 if "wild" in key else -0.15
            vectors.append(vector)
            grammar[row, VERB if key.startswith("verb") else NOUN] = CERTAIN
        return Readings(np.array(vectors, np.float32), grammar=grammar)

    def evidence(self, snippets, readings):
        return replace(snippets, vectors=readings.vectors, grammar=readings.grammar, space=SenseSpace(RULE))

    def sampled(self, read_all=False, **further):
        return read_sample(self.uses, self, self.read, PERIODS, FitOptions(read_all=read_all), **further)

    def model(self, **options):
        return fit(self.sampled(**options), PERIODS)

    def have(self, part, uses=None):
        """Which uses have a meaning or a sort."""
        uses = self.uses if uses is None else uses
        return np.array([part in self.documents[document]["id"] for document in uses.documents])

    def ids(self, chosen):
        return {self.documents[document]["id"] for document in self.uses.documents[chosen]}


@pytest.fixture(scope="module")
def cranes():
    return Training(documents())


@pytest.fixture(scope="module")
def model(cranes):
    return cranes.model()


@pytest.fixture(scope="module")
def whole():
    return Training(documents()).model(read_all=True)


def test_a_bounded_number_of_uses_is_read_and_each_only_once():
    training = Training(documents())
    uses = training.sampled()
    assert FIRST_READS < len(training.places_read) <= MOST_READS
    assert sorted(training.places_read) == sorted(uses.places(uses.read_uses))
    assert len(uses.vectors) == len(training.places_read)
    assert uses.weights.sum() == pytest.approx(len(uses), rel=1e-3)


def test_a_small_word_is_read_whole_and_so_is_any_if_asked(whole):
    assert Training(documents(MOST_READS)).sampled().is_read.all()
    assert whole.snippets.is_read.all()
    assert not [warning for warning in whole.warnings if "random" in warning]


def test_the_sample_gives_the_senses_and_shares_of_reading_all(model, whole):
    unread = ~model.snippets.is_read
    assert model.senses == whole.senses == 2
    assert np.mean(model.likeliest[unread] == whole.likeliest[unread]) > 0.92
    assert np.abs(model.phi - whole.phi).max() < 0.02


@pytest.mark.parametrize("every", [1, 40])
def test_the_sample_gives_the_change_of_reading_all_even_in_a_small_subcorpus(model, whole, every):
    years = model.snippets.dates.years
    is_inside = model.snippets.documents % every == 0
    spans = is_inside & (years < 1930), is_inside & (years >= 1970)
    assert vector_change(model.snippets, *spans) == pytest.approx(vector_change(whole.snippets, *spans), rel=0.15)


def test_the_probabilities_of_unread_uses_are_calibrated(model, whole):
    sureness = model.probabilities.max(axis=1)
    for least, most in ((0.5, 0.9), (0.9, 1.1)):
        uses = ~model.snippets.is_read & (sureness >= least) & (sureness < most)
        assert np.mean(model.likeliest[uses] == whole.likeliest[uses]) == pytest.approx(sureness[uses].mean(), abs=0.05)


def test_intervals_allow_for_the_unread_uses(model, whole):
    assert (model.upper - model.lower).mean() > 1.1 * (whole.upper - whole.lower).mean()
    assert np.mean((model.lower <= whole.phi) & (whole.phi <= model.upper)) >= 0.9


def test_a_sense_in_a_hundredth_of_the_uses_and_one_period_is_found_with_its_first_use():
    training = Training(documents(30_000, rare=0.01))
    model = training.model()
    is_rare = training.have("rare")
    assert model.senses == 3
    assert np.mean(model.likeliest[is_rare] == 2) > 0.8
    assert np.mean(is_rare[model.likeliest == 2]) > 0.9
    first = attestations(model)[2].first
    assert is_rare[first]
    assert model.snippets.dates.years[first] == 1960
    spans = Span(1900, 1949), Span(1960, 1969)
    history = sense_statuses(model, shuffled_shares(model, *spans), spans, (15_000, 3_000))[2]
    assert (history.status, history.since) == ("born", 1960)


def test_the_earliest_uses_of_an_editors_sense_can_be_read_afterwards(cranes, model):
    is_late_wild = cranes.have("bird-wild") & (cranes.uses.dates.years >= 1935)
    taught = np.eye(2)[is_late_wild.astype(int)]
    edited = replace(model, probabilities=taught, undated=taught)
    assert attestations(edited)[1].first > is_late_wild.argmax()
    assert Training(documents()).sampled(further=earlier_uses(edited)).is_read[is_late_wild.argmax()]


def test_first_attestations_and_the_best_quotations_are_read(model):
    is_read = model.snippets.is_read
    for sense, attested in enumerate(attestations(model)):
        uses = np.flatnonzero(model.likeliest == sense)
        assert is_read[attested.first]
        assert model.snippets.dates.years[attested.first] == 1900
        assert is_read[ordered(model, uses, "typical")[:50]].all()
        quoted = spread(model, uses, model.snippets.documents, secure_uses(model), lambda rows: [WHOLE] * len(rows))
        assert is_read[quoted[:50]].all()


def test_a_thin_period_is_read_whole():
    use_periods = np.repeat([0, 1, 2], [30, 5000, 5000])
    chosen = first_sample(np.random.default_rng(0).permutation(len(use_periods)), use_periods)
    assert np.bincount(use_periods[chosen]).tolist() == [30, 385, 385]


def test_the_order_of_upload_changes_nothing(cranes, model):
    backwards = Training(documents()[::-1])
    other = backwards.model()
    assert backwards.ids(other.snippets.is_read) == cranes.ids(model.snippets.is_read)
    assert np.array_equal(other.probabilities, model.probabilities)


def test_new_documents_leave_nearly_all_of_the_sample(cranes, model):
    fewer = Training([document for number, document in enumerate(documents()) if number % 100])
    assert len(fewer.ids(fewer.sampled().is_read) - cranes.ids(model.snippets.is_read)) < 60


def test_two_words_of_one_passage_are_drawn_together():
    index = Index.build(documents())
    cranes, wild = (extract_snippets(index, word) for word in ("crane", "wild"))
    drawn = [uses.documents[first_sample(uses.sampling_keys, PERIODS.of(uses.dates))] for uses in (cranes, wild)]
    assert len(np.intersect1d(*drawn)) > 0.45 * FIRST_READS  # half of all passages have *wild*


def test_confirmed_uses_are_read(model):
    unread = np.flatnonzero(~model.snippets.is_read)[:5]
    assert Training(documents()).sampled(confirmed=model.snippets.spots[unread]).is_read[unread].all()


def test_a_word_that_is_few_of_its_candidates_gets_a_sample_of_its_own():
    training = Training(documents(verbs=0.15))
    uses = training.sampled(belongs=lambda some: some.grammar.argmax(axis=1) == VERB)
    is_verb = training.have("verb")
    assert np.mean((uses.grammar.argmax(axis=1) == VERB) == is_verb) > 0.99
    assert uses.is_read[is_verb].sum() >= FIRST_READS
    assert uses.weights[is_verb].sum() == pytest.approx(is_verb.sum(), rel=0.02)


def test_a_stored_model_keeps_what_was_read(model):
    stored = model_from_bytes(model_to_bytes(model))
    assert np.array_equal(stored.snippets.read, model.snippets.read)
    assert np.array_equal(use_points(stored), use_points(model))


def test_dividing_reaches_the_unread_uses(cranes, model):
    sorting = division(View(["s1", "s2"], model), "s1", ["a", "b"], FitOptions())
    is_wild = cranes.have("wild")[model.likeliest == 0]
    assert abs(np.mean(sorting.probabilities.argmax(axis=1) == is_wild) - 0.5) > 0.45


@pytest.mark.parametrize("are_read", [True, False])
def test_examples_teach_the_unread_uses(cranes, model, are_read):
    is_open = (model.likeliest == 0) & (model.snippets.is_read == are_read) & cranes.have("bird")
    is_wild = cranes.have("wild")
    examples = dict.fromkeys(np.flatnonzero(is_open & is_wild)[:8].tolist(), "wild")
    examples |= dict.fromkeys(np.flatnonzero(is_open & ~is_wild)[:8].tolist(), "s1")
    senses = np.array(["s1", "s2"], object)[model.likeliest]
    [sorting] = Lesson(use_points(model), model.snippets, senses, examples).sortings()
    rows = np.flatnonzero(np.isin(model.snippets.spots, sorting.spots))
    assert np.mean((sorting.probabilities.argmax(axis=1) == 0) == is_wild[rows]) > 0.85


def test_a_sense_of_unread_uses_has_a_centre(cranes, model):
    members = (~model.snippets.is_read & cranes.have("hoist"))[:, None].astype(float)
    assert sense_centres(model.snippets, members)[0, 1] > 0.9


def test_deleting_every_read_use_leaves_the_others_their_senses(model):
    is_read = model.snippets.is_read
    rest = without_documents(model, model.snippets.documents[is_read], FitOptions())
    assert np.array_equal(rest.likeliest, model.likeliest[~is_read])
    assert [rest.likeliest[attested.first] for attested in attestations(rest)] == [0, 1]
    assert np.isfinite(use_points(rest)).all()


def test_progress_only_rises():
    done = []
    training = Training(documents())

    def read(places, progress):
        progress(0)
        progress(1)
        return training.read(places, no_progress)

    read_sample(training.uses, training, read, PERIODS, FitOptions(), progress=done.append)
    assert done == sorted(done)
    assert 0.8 < done[-1] <= 1


def test_a_kind_that_is_slight_even_in_its_period_is_no_sense_however_much_of_it_was_read():
    training = Training(documents(30_000, rare=0.001))
    uses = training.sampled(confirmed=training.uses.spots[training.have("rare")])
    assert training.have("rare")[uses.is_read].sum() > 20
    assert fit(uses, PERIODS).senses == 2


def test_kinds_that_alternate_are_joined_though_the_sample_has_few_of_their_passages():
    single = documents(4000)
    pairs = [
        {**first, "id": f"{first['id']} {second['id']}", "text": f"{first['text']} {second['text']}"}
        for first, second in zip(single[::40], single[1::40], strict=True)
    ]
    training = Training(pairs + [document for at, document in enumerate(single) if at % 40 > 1])
    assert training.model().senses == training.model(read_all=True).senses == 1
