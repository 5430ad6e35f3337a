"""Make `scan_core/text/likeliest`: `python -m training.likeliest [LANGUAGE ...]`. It needs the package wordfreq.

simplemma gives a spelling one lemma, however rare that word is: Dutch *banken* is a verb, and Swedish *slutet* is
"closed". So each word that may have a spelling predicts its frequency from those of its other forms, by

    frequency(form) = size(word) * weight(inflection)

where an inflection is a change of ending. A verb whose other forms are seldom seen thus explains little of *banken*,
and the noun *bank* gets it. The lists are part of the rules, so raise `INDEX_VERSION` with new ones.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix
from scipy import sparse

from scan_core import text
from scan_core.arrays import Floats
from scan_core.text.casefolding import casefold
from scan_core.text.dictionary import Dictionary, dictionary
from scan_core.text.languages import function_words
from scan_core.text.paradigms import paradigms

LANGUAGES = "bg ca cs da el es fi fr hbs hu is it lt lv mk nb nl pl pt ro ru sk sl sv tr uk"
_IN_WORDFREQ = {"hbs": "sh"}
# Model-labelled: plurals that no change of ending leads to, and that the dictionary gives to another word.
_IRREGULAR = {
    "nl": {"leden": "lid", "schepen": "schip"},
    "pl": {"lat": "rok", "lata": "rok", "latach": "rok"},
    "ru": {"лет": "год"},
}
_INFLECTIONS = 1500  # the commonest, by which a lemma may have forms that are not listed under it
_SHORTEST_STEM = 2
_LEAST_CHANCE = 0.3  # that a lemma has such a form
_ROUNDS = 10
_PRIOR_WORDS = 5  # an inflection's weight is drawn to the mean as if by so many words
_PRIOR_FORMS = 0.3  # a word's size is drawn towards none as if by so many forms
_USUAL = 1e-5  # the frequency of a word that has one vote on the weights
_UNSEEN = 1e-7  # that of a word whose forms are all too rare for the list
# A spelling stays with a word that explains this part of its frequency. A verb has other forms to be counted by.
_KEPT_BY_VERB, _KEPT_BY_OTHER = 0.4, 0.1
# Else it goes to a word that explains this part, and so many times more. A guessed form needs stronger evidence.
_LEAST_LISTED, _LEAD_LISTED = 0.02, 1
_LEAST_GUESSED, _LEAD_GUESSED = 0.1, 10
_COMMON = 0.3  # a lemma is, beside one of its forms, if it has this part of the form's frequency

_Inflection = tuple[str, str]  # the ending of a lemma, and that of its form


class _Reading(NamedTuple):
    form: str
    lemma: str
    is_listed: bool = True
    chance: float = 1.0  # that the lemma has this form at all


def likeliest_lemmas(language: str, frequencies: Mapping[str, float]) -> dict[str, str]:
    """The spellings that mostly belong to another word than the dictionary files them under, with that word."""
    words = dictionary(language)
    forms = _listed_forms(words, frequencies)
    readings = [_Reading(form, lemma) for lemma in forms for form in forms[lemma]]
    readings += _unlisted_readings(forms, [form for form in frequencies if form in words.entries])
    explained: dict[str, dict[_Reading, float]] = defaultdict(dict)
    for reading, part in zip(readings, _parts_explained(readings, frequencies).tolist(), strict=True):
        if reading.form in frequencies:
            explained[reading.form][reading] = part
    shared = {form: parts for form, parts in explained.items() if len(parts) > 1}
    moved = {form: lemma for form in shared if (lemma := _better_lemma(form, shared[form], words, frequencies))}
    # A lemma that has turned out to be a form takes its own forms along. A verb keeps them, for it is a word still.
    is_verb = paradigms(language).is_verb
    merged = {form: lemma for form, lemma in moved.items() if words.filed_under(form) == form and not is_verb(form)}
    followers = {
        form: lemma for each, lemma in merged.items() for form in forms[each] if words.filed_under(form) == each
    }
    moved = {form: merged.get(lemma, lemma) for form, lemma in (followers | moved).items()}
    return {form: lemma for form, lemma in moved.items() if form != lemma} | _IRREGULAR.get(language, {})


def _better_lemma(
    form: str, parts: Mapping[_Reading, float], words: Dictionary, frequencies: Mapping[str, float]
) -> str | None:
    """The word that explains a spelling's frequency, if the one that it is filed under does not."""
    filed = words.filed_under(form)
    closed = function_words(words.language)
    if len(form) <= _SHORTEST_STEM or form in closed or filed in closed or (filed == form not in words.headwords):
        return None
    is_verb = paradigms(words.language).is_verb
    # A guess is too little to take a word's own spelling, or the form of a noun that is itself common.
    may_guess = frequencies.get(filed, 0) < _COMMON * frequencies[form] or (filed != form and is_verb(filed))
    rivals = [
        reading
        for reading in parts
        if reading.lemma != filed and reading.lemma not in closed and words.filed_under(reading.lemma) == reading.lemma
        if reading.is_listed or (may_guess and len(reading.lemma) > _SHORTEST_STEM)
    ]
    if not rivals:
        return None
    best = max(rivals, key=parts.__getitem__)
    own = max((part for reading, part in parts.items() if words.filed_under(reading.lemma) == filed), default=0)
    if is_verb(best.lemma) and not is_verb(filed) and filed in words.headwords:
        return None  # a noun that loses one of its few forms is counted far off
    leaves_verb = is_verb(filed) and not is_verb(best.lemma)
    if own >= (_KEPT_BY_VERB if leaves_verb else _KEPT_BY_OTHER):
        return None
    least, lead = (_LEAST_LISTED, _LEAD_LISTED) if best.is_listed else (_LEAST_GUESSED, _LEAD_GUESSED)
    return best.lemma if parts[best] > max(least, lead * (own / 2 if leaves_verb else own)) else None


def _listed_forms(words: Dictionary, frequencies: Mapping[str, float]) -> dict[str, set[str]]:
    """The forms of each lemma that has a common one. A lemma is among its own forms."""
    listed = defaultdict(list)
    for form, lemma in words.entries.items():
        listed[lemma].append(form)
    common = {words.entries[form] for form in frequencies if form in words.entries}
    forms: dict[str, set[str]] = defaultdict(set)
    for lemma in sorted(common | (frequencies.keys() & words.headwords.keys())):
        if lemma.isalpha() and lemma.islower():
            own = {lemma, *(form for form in listed[lemma] if form.isalpha() and form.islower())}
            folded = casefold(lemma, words.language)
            forms[folded] |= own if folded == lemma else {casefold(form, words.language) for form in own}
    return forms


def _inflection(lemma: str, form: str) -> _Inflection:
    """The change of ending. The lemma itself is known by its last letters, which hint at its class."""
    stem = len(lemma) - 2 if form == lemma else Prefix.similarity(lemma, form)
    return lemma[stem:], form[stem:]


def _unlisted_readings(forms: Mapping[str, set[str]], spellings: list[str]) -> Iterator[_Reading]:
    """Spellings as forms of lemmas that lack them, by how often an inflection goes with those that a lemma has."""
    inflections = [{_inflection(lemma, form) for form in own} for lemma, own in forms.items()]
    counts = Counter(inflection for own in inflections for inflection in sorted(own))
    columns = {inflection: at for at, (inflection, _) in enumerate(counts.most_common(_INFLECTIONS))}
    cells = [(row, columns[each]) for row, own in enumerate(inflections) for each in own if each in columns]
    has = sparse.csr_array(
        (np.ones(len(cells), np.float32), tuple(zip(*cells, strict=True))), (len(forms), len(columns))
    )
    together = (has.T @ has).toarray()
    chances = has @ (together / together.diagonal()[:, None]) / np.maximum(has.sum(axis=1), 1)[:, None]

    rows = {lemma: row for row, lemma in enumerate(forms)}
    by_ending = defaultdict(list)
    for (lemma_ending, form_ending), column in columns.items():
        by_ending[form_ending].append((lemma_ending, column))
    for form in spellings:
        for cut in range(_SHORTEST_STEM, len(form) + 1):
            for ending, column in by_ending.get(form[cut:], ()):
                lemma = form[:cut] + ending
                if lemma in rows and form not in forms[lemma] and chances[rows[lemma], column] >= _LEAST_CHANCE:
                    yield _Reading(form, lemma, False, float(chances[rows[lemma], column]))


def _parts_explained(readings: list[_Reading], frequencies: Mapping[str, float]) -> Floats:
    """(readings,) the part of its spelling's frequency that each predicts. Only forms that are listed once tell."""

    def codes(values: Iterator[object]) -> np.ndarray:
        numbers: dict[object, int] = {}
        return np.array([numbers.setdefault(value, len(numbers)) for value in values])

    forms = codes(reading.form for reading in readings)
    lemmas = codes(reading.lemma for reading in readings)
    inflections = codes(_inflection(reading.lemma, reading.form) for reading in readings)
    chances = np.array([reading.chance for reading in readings])
    observed = np.array([frequencies.get(reading.form, 0.0) for reading in readings])
    is_listed = np.array([reading.is_listed for reading in readings])
    tells = is_listed & (np.bincount(forms, is_listed)[forms] == 1)
    totals = np.bincount(lemmas, observed * tells)[lemmas]
    votes = tells * np.sqrt(totals / _USUAL) * (np.bincount(lemmas, tells)[lemmas] > 1)
    weights = np.ones(len(readings))
    for _ in range(_ROUNDS):
        ratios = votes * observed * np.bincount(lemmas, weights * tells)[lemmas] / np.maximum(totals, _UNSEEN)
        prior = _PRIOR_WORDS * ratios.sum() / votes.sum()
        weights = ((np.bincount(inflections, ratios) + prior) / (np.bincount(inflections, votes) + _PRIOR_WORDS))[
            inflections
        ]
    other_weights = np.bincount(lemmas, weights * tells)[lemmas] - weights * tells
    prior_weight = _PRIOR_FORMS * np.average(weights, weights=votes)
    sizes = (totals - observed * tells + _UNSEEN) / (other_weights + prior_weight)
    return chances * sizes * weights / np.maximum(observed, _UNSEEN)


def main(languages: list[str]) -> None:
    import wordfreq

    for language in languages:
        frequencies: dict[str, float] = defaultdict(float)
        for word, frequency in wordfreq.get_frequency_dict(_IN_WORDFREQ.get(language, language), "small").items():
            if word.isalpha():
                final = word[:-1] + "ς" if word.endswith("σ") else word  # wordfreq has no final sigma
                frequencies[casefold(final, language)] += frequency
        by_lemma = defaultdict(list)
        for form, lemma in sorted(likeliest_lemmas(language, frequencies).items()):
            by_lemma[lemma].append(form)
        lines = [" ".join([lemma, *forms]) + "\n" for lemma, forms in sorted(by_lemma.items())]
        (Path(text.__file__).parent / "likeliest" / f"{language}.txt").write_text("".join(lines), "utf-8")
        print(language, sum(map(len, by_lemma.values())), flush=True)
        paradigms.cache_clear()
        dictionary.cache_clear()


if __name__ == "__main__":
    main(sys.argv[1:] or LANGUAGES.split())
