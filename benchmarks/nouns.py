"""Whether the concordance of a noun holds its uses and no others, by treebanks read as plain text."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks import data, words
from benchmarks.measure import Table
from scan_core import Document, Index
from scan_core.targets.targets import Target, locate
from scan_core.text.pipeline import Pipeline

_NOUNS = 150
_ERRORS = 4


class _Word(NamedTuple):
    form: str
    lemma: str
    tag: str


_PIECE = _Word("part of a token", "", "")
_Gold = dict[tuple[int, int], _Word]  # under its sentence and its start there
_HEADINGS = "part", "uses", "recall", "precision", "most missed", "most often wrong"


def treebanks() -> Table:
    """Recall is of the uses tagged as the noun. A line is right if the treebank gives it that lemma, with any tag."""
    yield "treebank", *_HEADINGS
    for file in sorted(data.path("ud").glob("*.jsonl.gz")):
        name = file.name.partition(".")[0]
        sentences = list(data.records(f"ud/{file.name}"))
        for half in words.HALVES:
            part = [each for each in sentences if (each["split"] == "test") == (half == "held out")]
            gold = {(row, start): word for row, sentence in enumerate(part) for start, word in _words(sentence)}
            yield name, half, *_scores(part, gold, name.partition("_")[0], is_whole=True)


def other_languages() -> Table:
    """The same on every other sentence of ELEXIS. Only its content words have lemmas, so only those can be wrong."""
    yield "language", *_HEADINGS
    sentences = list(data.records("elexis/sentences.jsonl.gz"))
    for language in sorted({each["language"] for each in sentences} - {"en", "es"}):
        for half in words.HALVES:
            part = [each for each in sentences[half == "held out" :: 2] if each["language"] == language]
            gold = {
                (row, use["start"]): _Word(each["text"][use["start"] : use["end"]], use["lemma"], use["pos"])
                for row, each in enumerate(part)
                for use in each["uses"]
            }
            yield language, half, *_scores(part, gold, language, is_whole=False)


def _scores(sentences: list[dict], gold: _Gold, language: str, is_whole: bool) -> tuple:
    """How the concordances of some sentences' commonest nouns agree with their annotation."""
    pipeline = Pipeline(language=language)
    index = Index.build([Document(sentence["text"], 2000) for sentence in sentences], pipeline)
    nouns = defaultdict(set)
    for place, word in gold.items():
        if word.tag == "NOUN" and word.lemma.isalpha():
            nouns[word.lemma].add(place)
    missed, wrong = Counter[str](), Counter[str]()
    uses = found = 0
    for lemma in sorted(nouns, key=lambda lemma: -len(nouns[lemma]))[:_NOUNS]:
        lines = locate(index, Target.of(lemma, index))
        places = set(zip(lines.rows.tolist(), lines.starts.tolist(), strict=True))
        missed.update(f"{gold[place].form.lower()} ({lemma})" for place in sorted(nouns[lemma] - places))
        judged = [gold.get(place, _PIECE) for place in sorted(places) if is_whole or place in gold]
        others = [word for word in judged if pipeline.casefold(word.lemma) != pipeline.casefold(lemma)]
        wrong.update(f"{word.form.lower()} ({lemma})" for word in others)
        uses += len(nouns[lemma])
        found += len(judged)
    commonest = (", ".join(f"{form} {n}" for form, n in errors.most_common(_ERRORS)) for errors in (missed, wrong))
    return uses, 1 - missed.total() / uses, 1 - wrong.total() / found, *commonest


def _words(sentence: dict) -> Iterator[tuple[int, _Word]]:
    """Each written word with its start. A multiword token has the annotation of its first part."""
    surfaces = {first: surface for first, _, surface in sentence.get("multiword") or ()}
    later_parts = {at for first, last, _ in sentence.get("multiword") or () for at in range(first + 1, last)}
    end = 0
    for at, (form, lemma, tag) in enumerate(zip(sentence["forms"], sentence["lemmas"], sentence["upos"], strict=True)):
        form = surfaces.get(at, form)
        if at not in later_parts and (start := sentence["text"].find(form, end)) >= 0:
            end = start + len(form)
            yield start, _Word(form, lemma, tag)


TABLES = [treebanks, other_languages]
