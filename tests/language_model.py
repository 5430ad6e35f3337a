"""A language model that is small enough to train in a test."""

import random

import pytest

from tests import corpora

STAND_INS = {"animal": [f"beast{c}" for c in "abcdefghijkl"], "device": [f"gadget{c}" for c in "abcdefghijkl"]}


def write_tiny_model(folder):
    """*mouse* is two pieces here. Any word in its place gives the stand-ins that suit the context."""
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    rng = random.Random(0)
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "and", "a", "with", ".", "mo", "##use"]
    pieces += corpora.ANIMAL + corpora.DEVICE + STAND_INS["animal"] + STAND_INS["device"]
    (folder / "vocab.txt").write_text("\n".join(pieces))
    tokeniser = transformers.BertTokenizerFast(str(folder / "vocab.txt"))
    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = transformers.BertForMaskedLM(transformers.BertConfig(len(pieces), 32, 1, 2, 64))
    optimiser = torch.optim.Adam(model.parameters(), 0.005)
    for step in range(120):
        kinds = rng.choices(list(STAND_INS), k=32)
        word = ("mouse", "[MASK]")[step % 2]
        texts = [corpora.sentence(rng, word, getattr(corpora, kind.upper())) for kind in kinds]
        ids = tokeniser(texts, return_tensors="pt")["input_ids"]
        wanted = torch.tensor([[(piece in STAND_INS[kind]) / 12 for piece in pieces] for kind in kinds])
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(model(ids).logits[:, 7 : 9 - step % 2].mean(dim=1), wanted).backward()
        optimiser.step()
    model.save_pretrained(folder)
    tokeniser.save_pretrained(folder)
