"""Small corpora with planted truth."""

import datetime
import random

ANIMAL = ["cheese", "trap", "cat", "tail", "barn", "grain", "hole", "whisker", "squeak", "nest"]
DEVICE = ["click", "cursor", "screen", "keyboard", "button", "computer", "pointer", "menu", "cable", "icon"]


def sentence(rng, word, context):
    left = " ".join(rng.sample(context, 3))
    right = " ".join(rng.sample(context, 3))
    return f"The {left} and a {word} with the {right}."


def mouse(seed=0):
    """*mouse* is an animal from 1900 to 1999, and a device only from 1980."""
    rng = random.Random(seed)
    return [
        {
            "id": f"{kind}-{year}-{copy}",
            "text": sentence(rng, "mouse", context),
            "date": year,
            "title": f"On the {kind}",
            "author": f"author-{rng.randrange(30)}",
            "genre": rng.choice(["news", "fiction"]),
            "meta": {"page": copy + 1, "url": f"https://example.org/{kind}/{year}"},
        }
        for kind, context, first, copies in (("animal", ANIMAL, 1900, 3), ("device", DEVICE, 1980, 5))
        for year in range(first, 2000)
        for copy in range(copies)
    ]


def two_desks():
    """*mouse* is an animal for both desks from 1960, and a device for Science from 1975 and for Home from 1985."""
    rng = random.Random(0)
    return [
        {"id": f"{desk}-{kind}-{year}-{copy}", "text": sentence(rng, "mouse", context), "date": year, "genre": desk}
        for desk, onset in (("Science", 1975), ("Home", 1985))
        for kind, context, first in (("animal", ANIMAL, 1960), ("device", DEVICE, onset))
        for year in range(first, 2000)
        for copy in range(2)
    ]


def dated(word, dates, context=ANIMAL, seed=0):
    rng = random.Random(seed)
    return [{"id": f"{word}-{at}", "text": sentence(rng, word, context), "date": date} for at, date in enumerate(dates)]


def news(word, context, first_week, weeks, a_week=3):
    """Documents from some weeks, which are counted from the first of 2020."""
    days = [datetime.date(2020, 1, 6) + datetime.timedelta(7 * week) for week in range(first_week, first_week + weeks)]
    rng = random.Random(f"{word} {context} {first_week}")
    return [
        {"id": f"{word}-{context[0]}-{day}-{copy}", "text": sentence(rng, word, context), "date": str(day)}
        for day in days
        for copy in range(a_week)
    ]


TOPICS = {
    "storage": "query index table record schema transaction join key",
    "learning": "backpropagation gradient neuron weight epoch activation dropout perceptron",
    "reasoning": "logic proof planner agent rule belief goal axiom",
    "graphics": "pixel shader texture polygon light mesh render camera",
}
FILLER = "method result study approach problem test design model survey theory case tool"


def papers(seed=0, shuffled=False):
    """Abstracts from 1970 to 2009. From about 1990, *data base* is *database*, *AI* has overtaken its expansion, and
    *neural network* goes unsaid."""
    rng = random.Random(seed)
    documents = []
    for year in range(1970, 2010):
        for copy, (topic, words) in enumerate(2 * list(TOPICS.items())):
            late = rng.random() < (year - 1987) / 6
            subject = {
                "storage": "database" if late else "data base",
                "learning": rng.choice(FILLER.split()) if late else "neural network",
                "reasoning": "AI" if late else "artificial intelligence" + " (AI)" * (rng.random() < 0.2),
                "graphics": "display",
            }[topic]
            topical = rng.sample(words.split(), 5)
            other = rng.sample(FILLER.split(), 3)
            text = "A {} of {} and {}. We give the {} to the {} for each {} in a {}. It is a {} with {}.".format(
                other[0], *topical[:3], subject, topical[3], other[1], other[2], topical[4]
            )
            documents.append({"id": f"{year}-{copy}", "text": text, "date": year, "category": topic})
    if shuffled:
        for document, year in zip(
            documents, rng.sample([paper["date"] for paper in documents], len(documents)), strict=True
        ):
            document["date"] = year
    return documents


def wordnet(folder):
    """Write a WordNet that knows only *mouse*, so that the tests need no system package."""
    data = ""
    offsets = []
    for gloss in ("a rodent with a long tail that eats cheese and grain", "a device that moves a cursor on a screen"):
        offsets.append(f"{len(data):08}")
        data += f"{offsets[-1]} 05 n 01 mouse 0 000 | {gloss}\n"
    for kind in ("noun", "verb", "adj", "adv"):
        (folder / f"data.{kind}").write_text(data if kind == "noun" else "")
        (folder / f"index.{kind}").write_text(f"mouse n 2 0 2 0 {' '.join(offsets)}\n" if kind == "noun" else "")
        (folder / f"{kind}.exc").write_text("")
    return folder


def drifting_text(rng, year, words=60, vocabulary="w"):
    """A text whose words each have their own years."""
    return " ".join(f"{vocabulary}{int(rng.gauss(year, 20)) // 2}" for _ in range(words))


def chronicles(seed=0, words=1500):
    """A long text for each year from 1800 to 1899, by authors of two years each, who write as if years off."""
    rng = random.Random(seed)
    habits = [rng.gauss(0, 3) for _ in range(50)]
    return [
        {
            "id": str(year),
            "text": "A mouse. " + drifting_text(rng, year + habits[(year - 1800) // 2], words),
            "date": year,
            "author": f"author-{year // 2}",
        }
        for year in range(1800, 1900)
    ]
