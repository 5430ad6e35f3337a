"""What a user must know before counting a language whose lemmas are missing or poor."""

from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from scan_core.extras import advice
from scan_core.text.pipeline import Pipeline

_UNINFLECTED = ("km", "lo", "lzh", "my", "th", "vi", "yo", "yue", "zh")
# simplemma gives at most 85% of these languages' words their lemma, by its own figures, or calls them experimental.
_POORLY_COVERED = ("ar", "he", "is", "ka", "lv", "ml", "nn", "sq", "sw", "tl")
_CURE = (
    "Upload files that bring their lemmas, such as CoNLL-U from UDPipe or Stanza, or make the corpus with the "
    "pipeline spacy. Or ask for all of a word's forms at once, with | between them or with * for an ending."
)


def shortfalls(pipeline: Pipeline) -> list[str]:
    """Why the counts of plain text would be far off, and the cure. There is at most one such warning."""
    language = pipeline.language
    if pipeline.name != "lemmas" or language in _UNINFLECTED:
        return []
    if language == "ko":
        return [
            "Korean particles and endings are not split off, so a word misses most of its uses. "
            f"The analyser is an extra. {advice('korean')} Then make the corpus again."
        ]
    if language not in SUPPORTED_LANGUAGES:
        return [f"There are no lemmas for the language {language!r}, so each inflected form is counted apart. {_CURE}"]
    if language in _POORLY_COVERED:
        return [f"The lemmas for the language {language!r} are patchy, so a word may miss many of its uses. {_CURE}"]
    return []
