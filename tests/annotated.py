"""A corpus whose files brought tokens, lemmas and tags, and whose words the rules have counted in different ways.

The releases of the formats 0001 and 0006 each ran `fill` and `readings`, for `annotated-*` in `tests/promises`.
"""

from tests import corpora
from tests.client import ok, result

ANNOTATED = {
    "tagged": {"text": "We saw saws.", "tokens": "We saw saws .", "lemmas": "we see saw .", "pos": "PRP VBD NNS ."},
    "named": {"text": "AIDS aids none", "tokens": "AIDS aids none", "lemmas": "AIDS aid none", "pos": "NNP VBZ PRON"},
    "lemmatised": {"text": "Olde shoppes", "tokens": "Olde shoppes", "lemmas": "old shop"},
    "tokenised": {"text": "Some ice-cream melts", "tokens": "Some ice-cream melts"},
}
PLAIN = {
    "typeset": "We met at two meetings¹ of the well-\nknown govern-\n  ment, and don’t spin the ſpan.",
    "capitals": "THE US AND AIDS POLICY\n\nIT is the US span: R&amp;D, 9/11, encyclopædia, cafe\u0301, so\u00adft.",
    "scripts": "银行の利子 Ёжик straße isn'ta N'T",
}
TREEBANK = """# newdoc id = treebank
# date = 1950
1\tGeese\tgoose\tNOUN\t_\t_\t_\t_\t_\t_
2\tleft\tleave\tVERB\t_\t_\t_\t_\t_\t_
3\tleaves\tleaf\tNOUN\t_\t_\t_\t_\t_\t_
"""
TRAINED = "mouse", "embedding", "LLMs"


def records():
    yield from ({"id": key, "date": "1950-03-02", **fields} for key, fields in ANNOTATED.items())
    yield from ({"id": key, "date": "1950-07", "text": text} for key, text in PLAIN.items())
    yield {"id": "marked", "text": "A span.", "date": 1950, "target": {"word": "span_nn", "start": 2, "end": 6}}
    for start, word in enumerate(TRAINED):
        for each in corpora.mouse()[start::8]:
            yield each | {"text": each["text"].replace("mouse", word), "category": each["id"][:6]}
    yield {"id": "verb", "text": "They embed a cable.", "date": 1990}


def upload(corpus):
    corpus.upload(list(records()))
    result(corpus.client, corpus.send("a.conllu", TREEBANK))


def fill(corpus):
    upload(corpus)
    corpus.upload([ANNOTATED["tagged"] | {"id": "gone", "date": 1951, "lemmas": "we see zyzzyva ."}])
    ok(corpus.request("DELETE", "/documents/gone"))
    for word in TRAINED:
        corpus.train(word, senses=2, seed=1)
        uses = corpus.get(f"/words/{word}/uses", limit=2)["items"]
        ok(corpus.post(f"/words/{word}/edits", version=0, action="name", sense="s1", name=f"first {word}"))
        ok(corpus.post(f"/words/{word}/edits", version=1, action="split", uses=uses))
    result(corpus.client, corpus.post("/dater", top=3, interval_years=25))
    result(corpus.client, corpus.post("/classifiers", algorithm="naive_bayes", folds=2))


def readings(corpus):
    """What no change of the rules may alter."""
    text = {"text": "Click the mouse on the screen.", "date": 1990}
    [classifier] = corpus.every("/classifiers")
    [prediction] = ok(corpus.post(f"/classifiers/{classifier['id']}/predictions", documents=[text]))["items"]
    supplied = [("see", "VERB"), ("saw", "NOUN"), ("goose", "NOUN"), ("leaf", "NOUN"), ("leave", "VERB")]
    return {
        "documents": sorted([each["id"], each["date"]] for each in corpus.every("/documents")),
        "tagged": [corpus.get("/frequency", term=term, pos=pos)["count"] for term, pos in supplied],
        "supplied": [corpus.get("/frequency", term=term)["count"] for term in ("shop", "ice-cream", "span_nn")],
        "words": {word: _word_readings(corpus, word) for word in TRAINED},
        "year": ok(corpus.post("/dates", snippets=[text], force=True))["items"][0]["year"],
        "category": prediction["category"],
    }


def _word_readings(corpus, word):
    timeline = corpus.get(f"/words/{word}/timeline")
    return {
        "key": timeline["word"],
        "senses": [[sense["id"], sense["label"], sense["uses"]] for sense in timeline["senses"]],
        "uses": sorted([use["document"], use["start"], use["sense"]] for use in corpus.every(f"/words/{word}/uses")),
        "edits": [edit["action"] for edit in corpus.every(f"/words/{word}/edits")],
    }
