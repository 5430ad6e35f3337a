"""Corpora in real language, for the sense encoder. Bags of words, as in `corpora`, mean nothing to it."""

import itertools
import random
import re
from functools import cache

from app.processes import demo
from scan_core.text.passages import sentence_around

ANIMAL = (
    ["The cat caught", "An owl swooped on", "The farmer trapped", "Our dog sniffed at", "A snake swallowed"],
    ["a small grey mouse", "a frightened mouse", "a hungry mouse", "a fat brown mouse"],
    ["in the barn.", "that was nibbling the cheese.", "as it ran to its hole.", "with a long tail.", "in the hay."],
)
DEVICE = (
    ["The programmer plugged in", "The user clicks with", "The laptop comes with", "Move the cursor with", "Install"],
    ["a wireless mouse", "the optical mouse", "a USB mouse", "the computer mouse"],
    ["to select an icon.", "beside the keyboard.", "to open the menu.", "with two buttons.", "to drag the file."],
)
IMPACT_NOUN = (
    ["The new law had", "The long drought had", "This tax will have", "The strike could have"],
    ["a great impact on", "little impact on", "a lasting impact on", "its impact on"],
    ["the farmers.", "our trade.", "the poor.", "every family.", "the schools."],
)
IMPACT_VERB = (["The new law will", "The long drought did", "This tax may"], ["impact", "badly impact"], IMPACT_NOUN[2])
GERMAN_SEAT = (
    ["Die alte Frau saß auf", "Ein Wanderer schlief auf", "Wir setzten uns müde auf", "Die Kinder kletterten auf"],
    ["einer hölzernen Bank", "der grünen Bank", "einer steinernen Bank"],
    ["im Park.", "unter der Linde.", "vor dem Haus.", "am Ufer des Sees."],
)
GERMAN_LENDER = (
    ["Er bekam einen Kredit von", "Sie hat ein Konto bei", "Der Direktor kündigte bei", "Die Firma leiht Geld von"],
    ["einer großen Bank", "der staatlichen Bank", "einer Schweizer Bank"],
    ["mit hohen Zinsen.", "für die Hypothek.", "trotz der Finanzkrise.", "an der Börse."],
)


def composed(name, parts, years):
    """A document for each year, each a different sentence put together from the parts."""
    texts = random.Random(0).sample([" ".join(chosen) for chosen in itertools.product(*parts)], len(years))
    return [{"id": f"{name}-{year}", "text": text, "date": year} for year, text in zip(years, texts, strict=True)]


def mouse():
    """*mouse* is an animal from 1900 to 1999, and a device only from 1970."""
    return composed("animal", ANIMAL, range(1900, 2000, 2)) + composed("device", DEVICE, range(1970, 2000))


def impact():
    """*impact* is a noun from 1900 to 1999, and mostly a verb from 1970."""
    nouns = composed("noun", IMPACT_NOUN, [*range(1900, 1950), *range(1950, 2000, 3)])
    return nouns + composed("verb", IMPACT_VERB, range(1970, 2000))


def german_bank():
    return composed("seat", GERMAN_SEAT, range(1900, 1930)) + composed("lender", GERMAN_LENDER, range(1915, 1945))


@cache
def addresses(pattern):
    """The sentences of the State of the Union addresses in which a regular expression matches."""
    documents = {}
    for address in demo.documents():
        for found in re.finditer(pattern, address["text"]):
            start, end = sentence_around(address["text"], *found.span())
            key = f"{address['id']}-{start}"
            documents[key] = {"id": key, "text": address["text"][start:end], "date": address["date"]}
    return list(documents.values())
