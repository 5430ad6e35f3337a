"""The uses of a target, each with its bag of context words: what a sense model learns from."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from scipy.sparse import csr_array

from scan_core.arrays import Bools, Floats, Ints, bounds_of, end_to_end, ranges
from scan_core.days import Dates
from scan_core.encoder.grammar import PARTS_OF_SPEECH
from scan_core.encoder.space import SenseSpace
from scan_core.errors import InputError
from scan_core.index.index import Index
from scan_core.index.names import strings_at
from scan_core.index.pack import Pack
from scan_core.index.rows import by_date
from scan_core.spans import Span, Years
from scan_core.targets.adjacent import Adjacent
from scan_core.targets.hashes import NEIGHBOUR_COLUMNS, neighbours_of, sampling_keys
from scan_core.targets.matching import Runs
from scan_core.targets.offsets import spot_of
from scan_core.targets.set_aside import SetAside
from scan_core.targets.targets import Target, UseSource, find
from scan_core.targets.windows import NO_WORD, windows_of
from scan_core.text.pipeline import Pipeline

WINDOW = 5  # content words on each side of a use, by default
ContextName = Literal["window", "substitutes", "meanings"]
Place = tuple[int, int, int]  # a document's number, and the start and end of a use in it
_OPTIONAL_COLUMNS = (
    "anchors",
    "authors",
    "pos",
    "grammar",
    "read",
    "weights",
    "picked",
    "neighbours",
    "sampling_keys",
    "adjacent",
)


@dataclass(frozen=True)
class Bags:
    """N bags of words. Bag n is `words[bounds[n]:bounds[n + 1]]`, as ids into `vocabulary`."""

    vocabulary: Sequence[str]
    words: Ints
    bounds: Ints

    @classmethod
    def of(cls, bags: Sequence[Sequence[str]]) -> Self:
        vocabulary = sorted({word for bag in bags for word in bag})
        ids = {word: at for at, word in enumerate(vocabulary)}
        words = np.array([ids[word] for bag in bags for word in bag], np.int32)
        return cls(vocabulary, words, bounds_of([len(bag) for bag in bags]))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, bag: int) -> list[str]:
        return [self.vocabulary[word] for word in self.words[self.bounds[bag] : self.bounds[bag + 1]]]

    @property
    def lengths(self) -> Ints:
        return np.diff(self.bounds)

    @property
    def owners(self) -> Ints:
        """The bag of each entry of `words`."""
        return np.repeat(np.arange(len(self)), self.lengths)

    @property
    def matrix(self) -> csr_array:
        """(N, V) the count of each word in each bag."""
        shape = len(self), len(self.vocabulary)
        return csr_array((np.ones(len(self.words), np.float32), self.words, self.bounds), shape, copy=True)

    def take(self, selection: Ints | Bools) -> "Bags":
        lengths = self.lengths[selection]
        starts = self.bounds[:-1][selection]
        return Bags(self.vocabulary, self.words[ranges(starts, lengths)], bounds_of(lengths))

    def pruned(self, min_count: int, max_size: int) -> "Bags":
        """The same bags with only the `max_size` most frequent words that occur at least `min_count` times."""
        present, inverse, counts = np.unique(self.words, return_inverse=True, return_counts=True)
        frequent = np.argsort(-counts, kind="stable")[:max_size]
        kept = np.sort(frequent[counts[frequent] >= min_count])
        codes = np.full(len(present), -1, np.int32)
        codes[kept] = np.arange(len(kept))
        return self._recoded(strings_at(self.vocabulary, present[kept]), codes[inverse])

    def translated(self, vocabulary: Sequence[str], ids: Mapping[str, int]) -> "Bags":
        """The same bags over another vocabulary, less the words that it lacks."""
        present, inverse = np.unique(self.words, return_inverse=True)
        codes = np.array([ids.get(word, -1) for word in strings_at(self.vocabulary, present)], np.int32)
        return self._recoded(vocabulary, codes[inverse])

    def _recoded(self, vocabulary: Sequence[str], codes: Ints) -> "Bags":
        """The same bags with a new code for each entry of `words`. An entry whose code is -1 is dropped."""
        is_kept = codes >= 0
        kept_before = bounds_of(is_kept)
        return Bags(vocabulary, codes[is_kept], kept_before[self.bounds])


@dataclass(frozen=True)
class Origin:
    """How some snippets were made: all that it takes to make the like from new text."""

    target: Target
    pipeline: Pipeline
    window: int
    context_pos: Sequence[str]
    context: ContextName = "window"
    reader: str | None = None  # the encoder or language model that read the uses

    def to_dict(self) -> dict[str, Any]:
        fields = asdict(self)
        fields["pipeline"]["stop_words"] = sorted(self.pipeline.stop_words)
        return fields

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        parts = {"target": Target.from_dict(fields["target"]), "pipeline": Pipeline.from_dict(fields["pipeline"])}
        return cls(**{**fields, **parts})


@dataclass(frozen=True)
class Snippets:
    """N uses. `documents` holds document numbers, and `text[start:end]` is the use as written."""

    bags: Bags
    dates: Dates
    documents: Ints
    starts: Ints
    ends: Ints
    genres: Ints  # into `genre_names`
    genre_names: Sequence[str] = ("",)
    anchors: Ints | None = None  # the sense, counted from 0, that a use is known to have; else -1
    windows: Bags | None = None  # the words around each use, when `bags` holds substitutes
    vectors: Floats | None = None  # (R, D) an encoder's or a language model's view of each use that it read
    origin: Origin | None = None  # None for ready-made bags
    space: SenseSpace | None = None  # given if `vectors` are to decide the senses
    authors: Ints | None = None  # a code that the uses of one author share, or -1 where none is named
    pos: Ints | None = None  # into `PARTS_OF_SPEECH`, or -1 where neither a file nor the encoder gave one
    grammar: Ints | None = None  # (N, G) as in `Readings.grammar`. An unread use's is inferred from its words
    read: Bools | None = None  # which uses the encoder read. None if it read all, or none was meant to
    weights: Floats | None = None  # with `read`: how many uses each stands for. 0 unless it was drawn at random
    picked: Bools | None = None  # with `read`: those that were read only because an editor had picked them out
    neighbours: Ints | None = None  # (N, 5) see `neighbours_of`
    sampling_keys: Ints | None = None  # see `sampling_keys`. They are not stored
    adjacent: Adjacent | None = None  # nor are these
    set_aside: SetAside | None = None  # the other candidates, if sentences decided which are uses
    substitutes: Bags | None = None  # the words that could replace a use, the best first. Most uses have none

    def __repr__(self) -> str:
        word = f" of {self.origin.target.key!r}" if self.origin else ""
        return f"<Snippets: {len(self):,} uses{word}>"

    @classmethod
    def of(cls, contexts: Sequence[Sequence[str]], years: Sequence[int] | Dates, genres: Sequence[str] = ()) -> Self:
        """Snippets from ready-made bags of words, each counted as a document of its own."""
        genre_names, genre_codes = np.unique(list(genres) or [""] * len(years), return_inverse=True)
        no_offsets = np.zeros(len(years), np.int64)
        return cls(
            bags=Bags.of(contexts),
            dates=years if isinstance(years, Dates) else Dates.of_years(years),
            documents=np.arange(len(years)),
            starts=no_offsets,
            ends=no_offsets,
            genres=genre_codes,
            genre_names=genre_names.tolist(),
        )

    def __len__(self) -> int:
        return len(self.dates)

    def require_origin(self) -> Origin:
        if self.origin is None:
            raise InputError("These snippets do not know their target. Make them with extract_snippets.")
        return self.origin

    @property
    def around(self) -> Bags:
        """The words around each use, whatever `bags` holds."""
        return self.bags if self.windows is None else self.windows

    @property
    def spots(self) -> Ints:
        """(N,) one number for each use's document and offset, the same in every model."""
        return spot_of(self.documents, self.starts)

    @property
    def is_read(self) -> Bools:
        """(N,) false for the uses whose sense can only be inferred from those that were read."""
        return np.ones(len(self), bool) if self.read is None else self.read

    @property
    def read_uses(self) -> Ints:
        """(R,) the use of each row of `vectors`."""
        return np.flatnonzero(self.is_read)

    def tags(self, chosen: Sequence[int] | Ints) -> list[str | None]:
        """The part of speech of some uses, where it is known."""
        if self.pos is None:
            return [None] * len(chosen)
        return [None if code < 0 else PARTS_OF_SPEECH[code] for code in self.pos[chosen].tolist()]

    def commonest_tag(self, among: Ints | Bools) -> str | None:
        """The part of speech that most of some uses have."""
        known = np.zeros(0, np.int8) if self.pos is None else self.pos[among]
        counts = np.bincount(known[known >= 0])
        return PARTS_OF_SPEECH[counts.argmax()] if len(counts) else None

    def places(self, chosen: Sequence[int] | Ints | slice = slice(None)) -> list[Place]:
        """The place of each use, or of some `chosen` ones."""
        columns = (column[chosen].tolist() for column in (self.documents, self.starts, self.ends))
        return list(zip(*columns, strict=True))

    def take(self, chosen: Ints | Bools) -> Self:
        """The snippets of some uses, given as places or as a mask."""
        columns = {name: column[chosen] for name in _OPTIONAL_COLUMNS if (column := getattr(self, name)) is not None}
        vector_rows = chosen if self.read is None else (self.read.cumsum() - 1)[chosen][self.read[chosen]]
        return replace(
            self,
            **columns,
            bags=self.bags.take(chosen),
            dates=self.dates[chosen],
            documents=self.documents[chosen],
            starts=self.starts[chosen],
            ends=self.ends[chosen],
            genres=self.genres[chosen],
            windows=None if self.windows is None else self.windows.take(chosen),
            substitutes=None if self.substitutes is None else self.substitutes.take(chosen),
            vectors=None if self.vectors is None else self.vectors[vector_rows],
        )


def extract_snippets(
    index: Index,
    target: Target | str,
    window: int = WINDOW,
    years: Years | None = None,
    source: UseSource = "auto",
    context_pos: Sequence[str] = (),
) -> Snippets:
    """The uses of a target with `window` content words on each side, sorted by date, document id and offset.

    A window stays inside its document, and leaves out further uses of a one-word target. With `context_pos`, only
    words of those parts of speech count. Without `years`, a few that lie far from the rest of the corpus are left out.
    """
    if isinstance(target, str):
        target = Target.of(target, index)
    span = index.usual_span if years is None else Span.of(years)
    tags = index.require_tags(context_pos) if context_pos else []

    rows_by_pack: list[Ints] = []
    starts_by_pack: list[Ints] = []
    ends_by_pack: list[Ints] = []
    lengths_by_pack: list[Ints] = []
    words_by_pack: list[Ints] = [np.zeros(0, np.int32)]
    neighbours_by_pack: list[Ints] = [np.zeros((0, NEIGHBOUR_COLUMNS), np.uint16)]
    pos_by_pack: list[Ints] = []
    adjacent_by_pack: list[Adjacent] = []
    for hits in find(index, target, index.during(span), source):
        starts, ends = hits.offsets
        pack = hits.pack
        terms, lengths = windows_of(pack, hits.runs, _context_terms(pack, target, tags), window)
        rows_by_pack.append(hits.rows)
        starts_by_pack.append(starts)
        ends_by_pack.append(ends)
        lengths_by_pack.append(lengths)
        words_by_pack.append(index.term_ids.of_names(hits.part.place)[terms])
        neighbours_by_pack.append(neighbours_of(pack, hits.runs))
        if len(pack.types):
            counts = index.counts[index.term_ids.of_names(hits.part.place)]
            adjacent_by_pack.append(Adjacent.of(pack, hits.runs, counts / max(index.counts.sum(), 1)))
        pos_by_pack.append(_supplied_pos(pack, hits.runs))

    rows = end_to_end(rows_by_pack)
    snippets = Snippets(
        bags=Bags(index.vocabulary, np.concatenate(words_by_pack), bounds_of(end_to_end(lengths_by_pack))),
        dates=index.dates[rows],
        documents=index.numbers[rows],
        starts=end_to_end(starts_by_pack),
        ends=end_to_end(ends_by_pack),
        genres=index.genres[rows],
        genre_names=index.genre_names,
        origin=Origin(target, index.pipeline, window, list(context_pos)),
        authors=np.where(index.authors[rows] == index.author_names.find(""), -1, index.authors[rows]),
        pos=end_to_end(pos_by_pack).astype(np.int8) if any(index.tags) else None,
        neighbours=np.concatenate(neighbours_by_pack),
        sampling_keys=sampling_keys(index, rows, end_to_end(starts_by_pack)),
        adjacent=Adjacent.joined(adjacent_by_pack),
    )
    distinct_rows, places = np.unique(rows, return_inverse=True)
    document_ranks = np.argsort(by_date(index, distinct_rows))
    return snippets.take(np.lexsort((snippets.starts, document_ranks[places])))


def _supplied_pos(pack: Pack, runs: Runs) -> Ints:
    """(N,) the part of speech that its file gives the last token of each use, or -1."""
    codes = np.array([PARTS_OF_SPEECH.index(tag) if tag in PARTS_OF_SPEECH else -1 for tag in pack.tags.names], np.int8)
    pos = np.full(len(runs), -1, np.int8)
    has_token = runs.stops > runs.firsts
    pos[has_token] = codes[pack.tags.codes[pack.types[runs.stops[has_token] - 1]]]
    return pos


def _context_terms(pack: Pack, target: Target, tags: Sequence[str]) -> Ints:
    """(types,) the pack's code for the term of each type that counts in a window, and `NO_WORD` for the others."""
    is_counted = pack.content.copy()
    for term in target.terms:
        is_counted[pack.terms.items_named(term)] = False
    if tags:
        is_counted &= np.isin(pack.tags.codes, pack.tags.names.find_all(tags))
    return np.where(is_counted, pack.terms.codes, NO_WORD)
