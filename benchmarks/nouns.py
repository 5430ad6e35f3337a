"""Whether the concordance of a noun holds its uses and no others, by treebanks read as plain text."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks import data, words
from benchmarks.measure import Table
from scan_core import Document, Index
from scan_core.targets.targets import Target, locate
from scan_core.text.pipeline import Pipeline

_NOUNS = 150


class _Word(NamedTuple):
    form: str
    lemma: str
    tag: str


class Score(NamedTuple):
    uses: int
    found: int
    missed: Counter[str]
    wrong: Counter[str]


def concordances() -> Table:
    """Recall is of the uses tagged as the noun. A line is right if the treebank gives it that lemma, with any tag."""
    yield "treebank", "part", "uses", "recall", "precision", "most missed", "most often wrong"
    for file in sorted(data.path("ud").glob("*.jsonl.gz")):
        name = file.name.partition(".")[0]
        sentences = list(data.records(f"ud/{file.name}"))
        for half in words.HALVES:
            part = [each for each in sentences if (each["split"] == "test") == (half == "held out")]
            uses, found, missed, wrong = score(part, Pipeline(language=name.partition("_")[0]))
            commonest = (", ".join(f"{form} {n}" for form, n in errors.most_common(3)) for errors in (missed, wrong))
            yield name, half, uses, 1 - missed.total() / uses, 1 - wrong.total() / found, *commonest


def score(sentences: list[dict], pipeline: Pipeline) -> Score:
    """How the concordances of some sentences' commonest nouns agree with their annotation."""
    documents = [Document.from_record({"text": sentence["text"], "date": 2000}) for sentence in sentences]
    index = Index.build(documents, pipeline)
    gold = {(row, start): word for row, sentence in enumerate(sentences) for start, word in _words(sentence)}
    nouns = {place: word for place, word in gold.items() if word.tag == "NOUN" and word.lemma.isalpha()}
    commonest = Counter(word.lemma for word in nouns.values()).most_common(_NOUNS)
    missed, wrong = Counter[str](), Counter[str]()
    found = 0
    for lemma, _ in commonest:
        lines = locate(index, Target.of(lemma, index))
        places = set(zip(lines.rows.tolist(), lines.starts.tolist(), strict=True))
        found += len(places)
        for place, word in nouns.items():
            if word.lemma == lemma and place not in places:
                missed[f"{word.form.lower()} ({lemma})"] += 1
        for place in places:
            word = gold.get(place, _Word("part of a token", "", ""))
            if pipeline.casefold(word.lemma) != pipeline.casefold(lemma):
                wrong[f"{word.form.lower()} ({lemma})"] += 1
    return Score(sum(count for _, count in commonest), found, missed, wrong)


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


TABLES = [concordances]
