"""A corpus for surveys: many steady words, and a few whose contexts change."""

import random

SPANS = {"reference": "1900..1949", "focus": "1950..1999"}
TOPIC_COUNT = 12
STEADY = [f"{first}{vowel}{last}ix" for first in "bdgklm" for vowel in "aeiou" for last in "nr"]  # five to a topic


def topic_words(topic):
    return STEADY[topic % TOPIC_COUNT :: TOPIC_COUNT]


def sentence(rng, topic, *words):
    around = rng.sample(topic_words(topic), 4)
    return " of ".join(["The " + around[0], around[1], *words, around[2], around[3]]) + "."


def chronicle(seed=0):
    """400 documents by 40 authors, each with a sentence on every topic.

    From 1950 *mouse* moves from topic 0 to topic 1, *radio* is new, and *buggy* is gone. The Left uses *union* in topic
    2 and the Right in topic 3. Letters use *post* in topic 4 and speeches in topic 5, and speeches take over.
    """
    rng = random.Random(seed)
    documents = []
    for number in range(400):
        year = 1900 + number // 4
        is_late = year >= 1950
        party = "Left" if number % 2 else "Right"
        genre = "speech" if rng.random() < (0.85 if is_late else 0.15) else "letter"
        guests = {
            int(is_late): ["mouse"],
            2 if party == "Left" else 3: ["union"],
            4 if genre == "letter" else 5: ["post"],
            6: ["radio" if is_late else "buggy"] * (rng.random() < 0.3),
        }
        documents.append(
            {
                "id": f"d{number}",
                "text": " ".join(sentence(rng, topic, *guests.get(topic, ())) for topic in range(TOPIC_COUNT)),
                "date": year,
                "author": f"author-{rng.randrange(40)}",
                "genre": genre,
                "meta": {"party": party, "era": "late" if is_late else "early"},
            }
        )
    return documents
