"""Small corpora with planted truth."""

import random

ANIMAL = ["cheese", "trap", "cat", "tail", "barn", "grain", "hole", "whisker", "squeak", "nest"]
DEVICE = ["click", "cursor", "screen", "keyboard", "button", "computer", "pointer", "menu", "cable", "icon"]


def sentence(rng, word, context):
    left, right = " ".join(rng.sample(context, 3)), " ".join(rng.sample(context, 3))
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


def dated(word, dates, context=ANIMAL, seed=0):
    rng = random.Random(seed)
    return [{"id": f"{word}-{at}", "text": sentence(rng, word, context), "date": date} for at, date in enumerate(dates)]
