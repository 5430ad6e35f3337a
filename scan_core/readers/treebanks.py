"""CoNLL-U. A document's text is as it was written: *du*, not its parts *de le*."""

import re
from collections.abc import Iterator
from typing import Any

import conllu
from conllu.exceptions import ParseException
from conllu.parser import parse_sentences, parse_token_and_metadata

from scan_core.errors import InputError
from scan_core.readers.records import Record, date_rank
from scan_core.readers.source import SourceFile
from scan_core.readers.tagged import TaggedDocument, Word
from scan_core.text.languages import PARTICLES
from scan_core.text.tags import CLOSED_CLASSES

MAX_SENTENCE_LINES = 500_000
_PARTICLE = ("compound:prt", "svp", "avz")  # its relation to its verb in UD, TIGER and ParZu
_FIELD_PREFIX = re.compile(r"^(meta::|newdoc[ _]|doc_)")  # what treebanks put before the name of a document's field
# The comments that are no such field. `text_en` is a sentence's translation.
_ABOUT_A_SENTENCE = re.compile(r"text(_(?!id)[a-z]{2}|\[.*)?|sent_id|new(doc|par)([ _].*)?|global\..*|s_.*|speaker")
# The parser ends a cell at two spaces, so those of a form and a lemma are hidden from it.
_FORM_AND_LEMMA = re.compile(r"[\d.-]+\t[^\t]*\t[^\t]*")
_HIDDEN_SPACE = "\ud800"  # no decoded text has it
_WITH_SPACES: Any = dict.fromkeys(("form", "lemma"), lambda cells, at: cells[at].replace(_HIDDEN_SPACE, " "))


def is_conllu(source: SourceFile) -> bool:
    lines = source.filled_lines
    return bool(re.match(r"#|1[\t-]", lines[0])) and any(re.match(r"1(-\d+)?(\t[^\t]+){9}$", line) for line in lines)


def read_conllu(source: SourceFile) -> Iterator[Record]:
    """The documents of a file. Each `newdoc` is one, and so is each run of sentences that have a date of their own."""
    document = TaggedDocument(1, {})
    is_spaced = False  # whether a space follows the last word
    for number, sentence in enumerate(_sentences(source), 1):
        comments = {_FIELD_PREFIX.sub("", key): value for key, value in sentence.metadata.items()}
        if _has_comment(sentence, "newdoc") or not document.words or _is_dated_otherwise(comments, document):
            if document.words:
                yield document.record(source)
            fields = {key: value for key, value in comments.items() if value and not _ABOUT_A_SENTENCE.fullmatch(key)}
            document = TaggedDocument(number, fields)
            is_spaced = False
        space = " " if is_spaced else ""
        if _has_comment(sentence, "newpar"):
            space = "\n\n"
        for word, is_spaced in _spaced_as_text(
            list(_words(_with_joined_verbs(sentence, source.options.language))), sentence.metadata.get("text")
        ):
            document.add(word._replace(space=space))
            space = " " if is_spaced else ""
    if document.words:
        yield document.record(source)


def _has_comment(sentence: conllu.TokenList, name: str) -> bool:
    return any(re.split("[ _]", key)[0] == name for key in sentence.metadata)


def _is_dated_otherwise(comments: dict[str, Any], document: TaggedDocument) -> bool:
    """Whether a sentence's comments give a date that its document does not have."""
    dates = {key: value for key, value in comments.items() if date_rank(key) is not None}
    return not dates.items() <= document.attributes.items()


def _sentences(source: SourceFile) -> Iterator[conllu.TokenList]:
    lines: Any = _lines(source)
    for written in parse_sentences(lines):
        try:
            sentence = parse_token_and_metadata(written, field_parsers=dict(_WITH_SPACES))
        except (ParseException, ValueError) as error:
            raise InputError(f"{source.title} is not valid CoNLL-U: {error}") from error
        yield sentence


def _lines(source: SourceFile) -> Iterator[str]:
    """The file's lines. A sentence is parsed whole, at about a kilobyte a line, so its length is limited."""
    length = 0
    for line in source.lines():
        length = 0 if line.isspace() else length + 1
        if length > MAX_SENTENCE_LINES:
            raise InputError(
                f"{source.title} has a sentence of over {MAX_SENTENCE_LINES:,} lines. Put a blank line after each one."
            )
        if "  " in line and (cells := _FORM_AND_LEMMA.match(line)):
            line = cells[0].replace(" ", _HIDDEN_SPACE) + line[cells.end() :]
        yield line.rstrip("\r\n") + "\n"


def _with_joined_verbs(sentence: conllu.TokenList, language: str) -> conllu.TokenList:
    """A German or Dutch sentence in which each verb's lemma begins with the particle that depends on it."""
    particles = [token for token in sentence if token.get("deprel") in _PARTICLE] if language in PARTICLES else []
    by_number = {token["id"]: token for token in sentence} if particles else {}
    for particle in particles:
        verb = by_number.get(particle.get("head"))
        prefix = particle["form"].lower()
        if verb and verb.get("lemma") not in (None, "_") and not verb["lemma"].startswith(prefix):
            verb["lemma"] = prefix + verb["lemma"]
    return sentence


def _words(sentence: conllu.TokenList) -> Iterator[tuple[Word, bool]]:
    """Each written word, and whether a space follows it."""
    last_covered = 0  # the number of the last word that a multiword token has stood for
    for place, token in enumerate(sentence):
        number = token["id"]
        is_spaced = (token.get("misc") or {}).get("SpaceAfter") != "No"
        if _is_range(number):
            _, _, last_covered = number
            parts = _written_parts(sentence, place)
            for at, part in enumerate(parts, 1):
                yield part, is_spaced and at == len(parts)
        elif isinstance(number, int) and number > last_covered:
            yield _word(token), is_spaced


def _is_range(number: Any) -> bool:
    """Whether a token's id is that of a multiword token, such as 1-2, which the parser gives as (1, "-", 2)."""
    return isinstance(number, tuple) and number[1] == "-"


def _written_parts(sentence: conllu.TokenList, place: int) -> list[Word]:
    """The parts of a multiword token if they spell it, or else one word, annotated as its first content word."""
    token = sentence[place]
    parts = list(_parts(sentence, place))
    if "".join(part.form for part in parts) == token.get("form"):
        return parts
    content_words = [part for part in parts if part.tag not in CLOSED_CLASSES]
    candidates = content_words or parts or [_word(token)]
    return [candidates[0]._replace(form=token.get("form") or "_")]


def _parts(sentence: conllu.TokenList, place: int) -> Iterator[Word]:
    """The words of the multiword token at a place. They follow it, before the next such token."""
    first, _, last = sentence[place]["id"]
    for at in range(place + 1, len(sentence)):
        number = sentence[at]["id"]
        if _is_range(number):
            return
        if isinstance(number, int) and first <= number <= last:
            yield _word(sentence[at])


def _word(token: conllu.Token) -> Word:
    tag = token.get("upos")
    if tag in (None, "_"):
        tag = token.get("xpos")
    return Word("", token.get("form") or "_", token.get("lemma") or "", tag or "")


def _spaced_as_text(words: list[tuple[Word, bool]], text: str | None) -> list[tuple[Word, bool]]:
    """The words with the spaces of the sentence's own text, if they spell it. Not every parser writes `SpaceAfter`."""
    text = (text or "").strip()
    spaced = []
    at = 0
    for word, is_spaced in words:
        if not text.startswith(word.form, at):
            return words
        at += len(word.form)
        if at < len(text):
            is_spaced = text[at].isspace()
        spaced.append((word, is_spaced))
        while text[at : at + 1].isspace():
            at += 1
    return spaced
