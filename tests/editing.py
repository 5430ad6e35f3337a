"""An editor at work on one word, through the API."""

from collections import Counter
from dataclasses import dataclass

from tests import corpora
from tests.client import Corpus, ok

SHY = ["timid", "quiet", "person", "corner", "blush", "whisper", "party", "guest"]


def three_kinds():
    """*mouse* as 300 uses of `animal`, 100 of `device` and 60 of `shy`. A document's id begins with its kind."""
    shy = corpora.dated("mouse", range(1930, 1990), SHY)
    return corpora.mouse() + [document | {"id": f"shy-{at}"} for at, document in enumerate(shy)]


def kind_of(use):
    return use["document"].partition("-")[0]


@dataclass
class Editor:
    corpus: Corpus
    word: str = "mouse"

    def get(self, path, **query):
        return self.corpus.get(f"/words/{self.word}{path}", **query)

    def attempt(self, action, **fields):
        version = self.get("/edits", limit=1)["total"]
        return self.corpus.post(f"/words/{self.word}/edits", **{"action": action, "version": version, **fields})

    def edit(self, action, **fields):
        return ok(self.attempt(action, **fields))

    def add(self, kind, count):
        """Upload more uses of a kind, all from 1999."""
        context = {"animal": corpora.ANIMAL, "device": corpora.DEVICE, "shy": SHY}[kind]
        documents = corpora.dated(self.word, [1999] * count, context)
        self.corpus.upload([document | {"id": f"{kind}-late-{at}"} for at, document in enumerate(documents)])

    def correct(self, document, changes):
        """Put a document again, with the fields that `changes` makes of its text."""
        stored = self.corpus.get(f"/documents/{document}")
        ok(self.corpus.request("PUT", f"/documents/{document}", json=stored | changes(stored["text"])))

    def train(self, **options):
        """The new model's id."""
        return self.corpus.train(self.word, **options)["models"][0]["id"]

    def senses(self, **query):
        return {sense["id"]: sense for sense in self.get("/timeline", **query)["senses"]}

    def sizes(self, **query):
        return {name: sum(sense["uses"]) for name, sense in self.senses(**query).items()}

    def uses(self, sense=None, count=1000, kind=None, **query):
        query |= {"sense": sense} if sense else {}
        listed = self.get("/uses", limit=1000 if kind else count, **query)["items"]
        return [use for use in listed if kind in (None, kind_of(use))][:count]

    def kinds(self, **query):
        """How many uses of each kind each sense has."""
        kinds = {}
        for use in self.uses(**query):
            kinds.setdefault(use["sense"], Counter())[kind_of(use)] += 1
        return kinds

    def review(self):
        return [(item["kind"], item["sense"]) for item in self.get("/entry", quotations=0)["review"]]

    def export(self, **query):
        return self.get("/export", **query).content
