"""The marks that taggers write into their lemmas, which nobody would type: `yli#opisto`, `Speise|Speisen`."""

import regex
from rapidfuzz.distance import Prefix

# What may follow the word: Prague's comments, as in stát-1_^(země), and the senses of Korp, as in bank..nn.1.
_COMMENT = regex.compile(r"(?<=[\p{L}\p{M}\d])(?:_[\^:;,]|`\d|\.\.\p{L}).*")
_HOMOGRAPH_NUMBER = regex.compile(r"(?<=[\p{L}\p{M}])[-#_:]?\d{1,2}$")
_WORD_CLASS = regex.compile(r"(?<=[\p{L}\p{M}])-[a-z]$")  # Sketch Engine's bank-n
_JOINT = regex.compile(r"(?<=[\p{L}\p{M}\d])-?[#_=+~]+(?=[\p{L}\d])")


def without_marks(lemma: str, form: str, usual: str, language: str) -> str:
    """A supplied lemma as a plain word. A sign that the form has too is no mark. It is "" if there is no word.

    Of several lemmas, the `usual` one of an inflected form wins, or else the first.
    """
    if lemma.isalpha() or lemma == form:
        return lemma
    if "|" in lemma and "|" not in form:
        choices = [without_marks(part, form, usual, language) for part in lemma.split("|") if part]
        if len(choices) > 1 and _is_compound(choices, form):
            return "".join(choices)
        agreed = [choice for choice in choices if choice.lower() == usual.lower() != form.lower()]
        return (*agreed, *choices, "")[0]
    lemma = _COMMENT.sub("", lemma)
    if not any(map(str.isdigit, form)):
        lemma = _HOMOGRAPH_NUMBER.sub("", lemma)
    if "-" not in form:
        lemma = _WORD_CLASS.sub("", lemma)
    if language == "ko":  # a word is given as its stem, with its particles and endings after it
        lemma = _JOINT.split(lemma)[0]
    return _JOINT.sub(lambda joint: _as_written(joint[0], lemma[: joint.start()], form), lemma)


def _is_compound(parts: list[str], form: str) -> bool:
    """Whether a form goes on from a lemma's first part into its second, as *yliopistossa* does in `yli|opisto`."""
    first, second, form = parts[0].lower(), parts[1].lower(), form.lower()
    return Prefix.similarity(first + second, form) >= len(first) + 2 and Prefix.similarity(first, second) < 2


def _as_written(joint: str, before: str, form: str) -> str:
    """What a form has where its lemma has a joint: the same sign, a hyphen, a space or nothing."""
    if joint in form:
        return joint
    if f"{_JOINT.split(before)[-1]}-".lower() in form.lower():
        return "-"
    return " " if " " in form else ""
