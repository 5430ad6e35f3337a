"""The local folder of packs: the searchable form of the segments that the database holds.

A pack's name tells exactly which segments it has, so no file is ever out of date, and any file may be deleted at any
time. What is missing is made again. After a change to a corpus, only the new segments are.
"""

import hashlib
import shutil
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from app.api.errors import log
from scan_core.corpus.pack import FULL_WEIGHT, Pack, packs_of
from scan_core.corpus.pack_files import FileAnnex, open_pack, save
from scan_core.corpus.segment import SegmentBody, SegmentHead
from scan_core.version import source_digest

# Four or more small packs in a row are merged once the first is at most four times the others. A corpus then has about
# ten of them, and over its life each token is packed again about thirty times.
_MERGE_FACTOR = 4
_STRAY_SECONDS = 3600  # a younger file that the latest version does not use may be that of an upload under way


class Segment(NamedTuple):
    first_number: int
    identity: str  # differs between any two segments with other arrays, in any database
    load: Callable[[], tuple[SegmentHead, SegmentBody]]


@dataclass(frozen=True)
class _Run:
    """Consecutive segments, with their pack if they have one."""

    segments: Sequence[Segment]
    pack: Pack | None = None

    @cached_property
    def name(self) -> str:
        identities = "\n".join([source_digest(), *(segment.identity for segment in self.segments)])
        digest = hashlib.sha256(identities.encode()).hexdigest()[:24]
        return f"{self.segments[0].first_number}-{len(self.segments)}-{digest}"

    @property
    def weight(self) -> int:
        return 0 if self.pack is None else int(self.pack.weights.sum())


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: WeakValueDictionary[str, Pack] = WeakValueDictionary()

    def packs(self, corpus_id: int, segments: Sequence[Segment], is_latest: bool = True) -> list[Pack]:
        """The packs of one version of a corpus. For its latest, small packs are merged and unused files removed."""
        folder = self.folder / str(corpus_id)
        runs = [packed for run in self._cover(folder, segments) for packed in self._packed(folder, run)]
        if is_latest:
            runs = [merged for group in _merge_groups(runs) for merged in self._merged(folder, group)]
            _remove_strays(folder, {run.name for run in runs})
        return [run.pack for run in runs if run.pack]

    def keep_only(self, corpus_ids: Callable[[], Collection[int]]) -> None:
        """Remove the files of all other corpora. The ids are asked for last, so that a new corpus is among them."""
        folders = [folder for folder in self.folder.glob("[0-9]*") if folder.name.isdecimal()]
        kept = corpus_ids() if folders else ()
        for folder in folders:
            if int(folder.name) not in kept:
                shutil.rmtree(folder, ignore_errors=True)

    def release_pages(self) -> None:
        for reference in self._open.valuerefs():
            if (pack := reference()) and isinstance(pack.annex, FileAnnex):
                pack.annex.release_pages()

    def _cover(self, folder: Path, segments: Sequence[Segment]) -> Iterator[_Run]:
        """Runs that cover some segments: the longest that have a pack, and those between them."""
        lengths = defaultdict(set)
        open_names = [reference.key for reference in self._open.valuerefs()]  # other threads may be adding some
        for name in [*open_names, *(path.stem for path in folder.glob("[0-9]*-[0-9]*-*.pack"))]:
            first_number, length, _ = name.split("-", 2)
            lengths[first_number].add(int(length))
        start = unpacked_from = 0
        while start < len(segments):
            longest_first = sorted(lengths[str(segments[start].first_number)], reverse=True)
            candidates = (self._opened(folder, segments[start : start + length]) for length in longest_first)
            if (run := next(filter(None, candidates), None)) is None:
                start += 1
                continue
            yield _Run(segments[unpacked_from:start])
            yield run
            start = unpacked_from = start + len(run.segments)
        yield _Run(segments[unpacked_from:])

    def _opened(self, folder: Path, segments: Sequence[Segment]) -> _Run | None:
        name = _Run(segments).name
        pack = self._open.get(name) or open_pack(folder / f"{name}.pack")
        return None if pack is None else _Run(segments, self._open.setdefault(name, pack))

    def _packed(self, folder: Path, run: _Run) -> Iterator[_Run]:
        """The run if it has a pack, and else new runs that do."""
        if run.pack:
            yield run
            return
        waiting = run.segments
        for pack in packs_of((segment.first_number, *segment.load()) for segment in run.segments):
            made = _Run(waiting[: len(pack.weights)], pack)
            waiting = waiting[len(pack.weights) :]
            try:
                save(folder / f"{made.name}.pack", pack)
            except OSError as error:
                log.warning("Part of an index stays in memory: %s. Check SENSESCAN_INDEX_FOLDER.", error)
            yield self._opened(folder, made.segments) or _Run(made.segments, self._open.setdefault(made.name, pack))

    def _merged(self, folder: Path, group: Sequence[_Run]) -> Sequence[_Run]:
        if len(group) == 1:
            return group
        merged = list(self._packed(folder, _Run([segment for run in group for segment in run.segments])))
        for name in {run.name for run in group} - {run.name for run in merged}:
            for path in folder.glob(f"{name}.*"):
                with suppress(OSError):
                    path.unlink()
        return merged


def _merge_groups(runs: Sequence[_Run]) -> Iterator[Sequence[_Run]]:
    """The runs, in groups that should each be packed together."""
    stretches = [list(stretch) for _, stretch in groupby(runs, lambda run: run.weight >= FULL_WEIGHT)]
    for stretch in stretches:
        if stretch[0].weight < FULL_WEIGHT and stretch is not stretches[-1]:
            yield stretch  # nothing will join it any more
            continue
        while stretch and not _is_due(stretch):
            yield [stretch.pop(0)]
        if stretch:
            yield stretch


def _is_due(runs: Sequence[_Run]) -> bool:
    """Whether some runs in a row should be merged."""
    first, *others = (run.weight for run in runs)
    return len(runs) >= _MERGE_FACTOR and first < FULL_WEIGHT and first <= _MERGE_FACTOR * sum(others)


def _remove_strays(folder: Path, names: Collection[str]) -> None:
    """Remove the old files of other packs: those of earlier versions or releases, and drafts that a crash left."""
    for path in folder.glob("*"):
        with suppress(OSError):
            if path.stem not in names and time.time() - path.stat().st_mtime > _STRAY_SECONDS:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
