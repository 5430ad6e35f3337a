"""The arguments that several calls share. Each is explained once here, and `explained` puts it into their `help()`."""

import inspect
import re
import textwrap
from collections import ChainMap
from collections.abc import Callable, Mapping
from typing import TypeVar

_Class = TypeVar("_Class", bound=type)
_ENTRY = textwrap.TextWrapper(100, initial_indent=" " * 4, subsequent_indent=" " * 8, break_on_hyphens=False)
_SECTION = re.compile(r"\n\nArgs:\n((?: .*\n?)+)")

COMMON = {
    "word": 'The word in any of its forms, a phrase, or the name under which one was trained, such as "bank_noun".',
    "where": 'Keeps to a subcorpus, such as {"genre": "news"} or {"party": ["Whig", "Tory"]}. By default, all text.',
    "years": 'Keeps to a span with both its ends: (1900, 1919), "2020-03..2020-06" or one year. By default, all time.',
    "reference": 'The earlier span, such as (1900, 1939) or "2020-01..2020-02".',
    "focus": "The later span, which is compared with `reference`.",
    "interval": 'The length of a period, such as "20y", "3m", "1w" or "1d". By default it follows the corpus.',
    "interval_years": "The same as `interval`, as a number of years.",
    "sense": 'Keeps to the sense with this id, such as "s2". By default, all senses.',
    "sub_senses": "True takes in the uses of that sense's sub-senses too. By default only its own, if it has any.",
    "pos": 'Keeps to the uses of one part of speech, such as "NOUN" or "VERB".',
    "model": "The id of one of the word's models, as `models` lists them. By default, the newest.",
    "version": "Shows only the first so many edits; by default, all. With `model`, it names one state for good.",
    "edits": "False shows the senses as training found them, without an editor's changes. By default True.",
    "near": "Keeps to the uses that have this other word nearby.",
    "side": 'The side on which the other word stands: "left", "right" or "both", the default.',
    "within": "How many words away the other word may stand in the sentence, from 1 to 10. By default 5.",
    "width": "How many characters are quoted on each side of a use, up to 2,000. By default 100.",
    "seed": "Fixes what is left to chance, so that the result can be repeated. By default 0.",
    "limit": "The most rows to give. By default, all.",
    "cursor": "Goes on where a table that had a `limit` ended. Give that table's `about.next`.",
    "editor": "Who makes the change, for the history. If you have a key, its name is recorded instead.",
}

READING = {
    "data": "A data frame, a list of dictionaries, or the path of a file or folder. Each row needs a text and a date.",
    "skip_invalid": "True adds the good rows even if others are rejected. By default nothing is stored then.",
    "whole": "False reads only the start of a large file, which is quicker. By default True.",
    "format": 'The kind of file: "csv", "tsv", "xlsx", "parquet", "arrow", "stata", "json", "jsonl", "tei", "conllu", '
    '"vertical", "antconc", "scan" or "text". By default it is told from the content.',
    "encoding": 'The encoding of its characters, such as "utf-8" or "cp1252". By default it is told from the content.',
    "date": 'One date for the whole file, such as 1891 or "2020-03-16".',
    "word": "For a concordance: the word of which each row is a use.",
    **{
        f"{field}_column": f"The column that has each document's {field}. By default it is told from the headings."
        for field in ("text", "date", "id", "title", "author", "genre", "category")
    },
    "token_columns": 'The columns of a vertical file in their order, such as "word,pos,lemma".',
    "insist": "True accepts a year that lies far from the rest or in the future, or has two digits. By default it is "
    "taken for a typo, and rejected.",
    "changed_rows": "What becomes of a row without an id that has a stored document's text, but another date or "
    'description: "replace" that document, or "add" the row. With "ask", the default, it is rejected if it looks like '
    "a correction.",
    "accept_edition_date": "True dates a TEI document by its digital edition, if it has no other date.",
}

TRAINING = {
    "words": 'A word or phrase, or a list of them. "colour|color" joins two spellings. For more control give a '
    'dictionary of `word` or `forms`, with any of `pos`, `without` (forms to leave out) and `name`, such as {"word": '
    '"bank", "pos": "NOUN"}.',
    "top": "Instead of `words`: that many of the commonest content words.",
    "senses": 'How many senses to find, up to 50. With "auto", the default, the uses decide.',
    "grain": '"coarse", the default, finds meanings. "fine" also divides them into sub-senses.',
    "start": 'The first year, month, week or day of the timeline, such as 1850 or "2020-03". By default, all time.',
    "end": "Likewise the last, which is included.",
    "start_year": "The same as `start`, as a year.",
    "end_year": "The same as `end`, as a year.",
    "source": 'Which uses count: those that an uploaded concordance "marked", or "all". With "auto", the default, the '
    "marked ones if the word has any.",
    "by_genre": "True gives shares for each genre too, and holds the mix of genres still in the overall ones.",
    "keep_settings": "True keeps what was last asked for a trained word, except for the settings that are given here.",
    "fresh": "True finds the senses afresh. By default a word that is trained again with the same settings starts from "
    "its last senses, and changes them only on evidence.",
    "anchors": "Whether the uses that an editor confirmed re-sort the others. By default True.",
    "inventory": "Whether to follow the dictionary senses that are recorded for the word. By default True.",
    "context": 'What tells senses apart: "meanings", as the encoder reads them; the "window" of nearby words, which '
    'may find topics; or the "substitutes" that a language model offers. With "auto", the default, meanings if the '
    "encoder knows the language.",
    "encoder": 'For meanings: "small", the default, or "large", which reads only English and takes twice as long.',
    "read_all": "True has the encoder read every use. By default it reads about a thousand, and infers the rest.",
    "language_model": "For substitutes: one of the language models that the service allows. By default, its first for "
    "English and its second for other languages.",
    "window": "How many content words on each side of a use are its context. By default 5.",
    "context_pos": 'Only words of these parts of speech are context, such as ["NOUN", "VERB"]. By default, all.',
    "min_count": "A context word that occurs less often than this is dropped. By default 2.",
    "max_vocabulary": "The most context words that a model knows. By default 5,000.",
    "max_uses_per_period": "Not for meanings: a period with more uses is fitted on a sample. By default 2,000.",
    "engine": 'Not for meanings: "fast", the default; "gibbs", the exact and slow sampler of the SCAN paper; or '
    '"independent", which fits each period alone.',
    "iterations": 'How many sweeps the engine "gibbs" makes. By default 1,000.',
    "priors": 'Changes what the model assumes, such as how fast a sense\'s words may drift: {"word_precision": 10}. '
    "The others are `share_precision`, `share_precision_shape`, `share_precision_rate`, `first_variance`, "
    "`word_concentration` and `share_concentration`.",
}

COUNTING = {
    "term": 'A word or phrase. "colour|color" joins two spellings, and * stands for any letters.',
    "word": 'A word or phrase, trained or not. "colour|color" joins two spellings, and * stands for any letters.',
    "exact": "True counts only this form and its plural. By default all forms of the lemma count. For one form alone, "
    """put the word in quotation marks, as in '"arms"'.""",
    "without": 'Written forms to leave out, such as ["arms"].',
    "source": TRAINING["source"],
    "genre": 'Keeps to the documents of one genre, as where={"genre": ...} does.',
    "model": "The id of the model to which `sense` belongs. By default, the word's newest.",
    "function_words": "True lists prepositions, pronouns and the like too.",
    "min_count": "The fewest uses near which a collocate must stand. By default 3.",
    "ngram": "1 keeps to single words, and 2 to pairs of words. By default, both.",
    "min_documents": "The fewest documents in which a term must stand. By default 5, or fewer in a small corpus.",
}


def explanations(docstring: str) -> dict[str, str]:
    """What the section `Args` of an unindented docstring says of each argument."""
    section = _SECTION.search(docstring)
    entries = re.findall(r"^    (\w+): (.*(?:\n {8}.*)*)", section[1] if section else "", re.MULTILINE)
    return {name: " ".join(text.split()) for name, text in entries}


def explained(*shared: dict[str, str]) -> Callable[[_Class], _Class]:
    """Have each public method of a class list all its arguments, after its description and before any example.

    An argument has the explanation in its method's own docstring, or else the first in `shared`, or else in `COMMON`.
    """

    def decorate(owner: _Class) -> _Class:
        for name, method in vars(owner).items():
            if inspect.isfunction(method) and not name.startswith("_"):
                method.__doc__ = _with_arguments(method, ChainMap(*shared, COMMON))
        return owner

    return decorate


def _with_arguments(method: Callable[..., object], shared: Mapping[str, str]) -> str:
    docstring = inspect.getdoc(method) or ""
    known = {**shared, **explanations(docstring)}
    entries = [_ENTRY.fill(f"{name}: {known[name]}") for name in inspect.signature(method).parameters if name in known]
    description, heading, example = _SECTION.sub("\n", docstring).partition("\nExample:")
    arguments = "\n".join(["Args:", *entries]) if entries else ""
    return "\n\n".join(filter(None, [description.strip(), arguments, (heading + example).strip()]))
