"""What happened to a word, in a sentence."""

from app.surveys.schemas import ListName, Survey
from scan_core.surveys.findings import Finding, Usage

_AS: dict[str | None, str] = {"NOUN": "a noun", "VERB": "a verb", "ADJ": "an adjective", "ADV": "an adverb"}


def summary(finding: Finding, listed_as: ListName, survey: Survey) -> str:
    """A sentence on a word in one of a survey's lists, with a caution for each of its marks."""
    reference = finding.reference.years or survey.reference.label
    focus = finding.focus.years or survey.focus.label
    if listed_as == "new":
        sentence = f"It has {_uses(finding.focus)} in {focus}, and {_uses(finding.reference)} in {reference}."
    elif listed_as == "vanished":
        sentence = f"It has {_uses(finding.reference)} in {reference}, and {_uses(finding.focus)} in {focus}."
    elif listed_as == "converted":
        sentence = _conversion(finding, reference, focus)
    elif finding.passes:
        sentence = _shift(finding, reference, focus)
    else:
        return f"Its uses in {reference} and in {focus} differ too little to tell from chance."
    cautions = {
        "name": "It is often a name.",
        "phrase": f"It is often in the phrase “{finding.phrase}”.",
        "one_source": "One source has most of one side's uses.",
    }
    return " ".join([sentence, *(cautions[mark] for mark in finding.marks)])


def _uses(usage: Usage) -> str:
    return {0: "no use", 1: "one use"}.get(usage.uses, f"{usage.uses:,} uses")


def _shift(finding: Finding, reference: str, focus: str) -> str:
    earlier = finding.reference
    later = finding.focus
    uses = f"As {_AS[later.pos]}, uses" if later.pos else "Uses"
    return (
        f"{uses} {_kind(later, 'second')} are {earlier.share:.0%} of the sample in {reference} and {later.share:.0%} "
        f"in {focus}; the others are {_kind(earlier, 'first')}."
    )


def _conversion(finding: Finding, reference: str, focus: str) -> str:
    earlier = finding.reference
    later = finding.focus
    return (
        f"It is {_AS[later.pos]} in {earlier.share:.0%} of the sample in {reference} and in {later.share:.0%} "
        f"in {focus}, and less often {_AS[earlier.pos]}."
    )


def _kind(usage: Usage, quotation: str) -> str:
    """A kind of use, by the words that stand near it."""
    if not usage.words:
        return f"like the {quotation} quotation"
    return "near " + ", ".join(f"“{word}”" for word in usage.words)
