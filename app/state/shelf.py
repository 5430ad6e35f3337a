"""The local folder of packs: the searchable form of the segments that the database holds.

A pack's name tells exactly which segments it has, so no file is ever out of date, and any file may be deleted at any
time. What is missing is made again. After a change to a corpus, only the new segments are.
"""

import hashlib
import math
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
from app.state.memory import resident
from scan_core.index.pack import FULL_WEIGHT, Pack, packs_of
from scan_core.index.pack_files import FileAnnex, open_pack, save
from scan_core.index.segment import SegmentBody, SegmentHead
from scan_core.version import source_digest

# Four or more small packs in a row are merged once the first is at most four times the others. A corpus then has about
# ten of them, and over its life each token is packed again about thirty times.
_MERGE_FACTOR = 4
_STRAY_SECONDS = 3600  # a younger file that the latest version does not use may be that of an upload under way


class Segment(NamedTuple):
    """A segment in the database, whose arrays are loaded only if they must be packed."""

    first_number: int  # that of its first document
    identity: str  # differs between any two segments with other arrays, in any database
    load: Callable[[], tuple[SegmentHead, SegmentBody]]


@dataclass(frozen=True)
class _Run:
    """Consecutive segments, with their pack if they have one."""

    segments: Sequence[Segment]
    pack: Pack | None = None

    @cached_property
    def name(self) -> str:
        """The stem of its pack's files: the first document's number, the count of segments, and a digest."""
        identities = "\n".join([source_digest(), *(segment.identity for segment in self.segments)])
        digest = hashlib.sha256(identities.encode()).hexdigest()[:24]
        return f"{self.segments[0].first_number}-{len(self.segments)}-{digest}"

    @property
    def weight(self) -> int:
        return 0 if self.pack is None else int(self.pack.weights.sum())


class Shelf:
    """The packs of all corpora, in a subfolder for each. A pack that is in use is opened only once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: WeakValueDictionary[str, Pack] = WeakValueDictionary()
        self._mapped_libraries = resident().mapped

    def packs(self, corpus_id: int, segments: Sequence[Segment], is_latest: bool = True) -> list[Pack]:
        """The packs of one version of a corpus. For its latest, small packs are merged and unused files removed."""
        folder = self.folder / str(corpus_id)
        runs: list[_Run] = []
        for run in self._cover(folder, segments):
            if run.pack:
                runs.append(run)
            else:
                runs.extend(self._make_packs(folder, run.segments))
        if is_latest:
            runs = [merged for group in _merge_groups(runs) for merged in self._merged(folder, group)]
            _remove_strays(folder, {run.name for run in runs})
        return [run.pack for run in runs if run.pack]

    def keep_only(self, corpus_ids: Callable[[], Collection[int]]) -> None:
        """Remove the files of all other corpora. The ids are asked for last, so that a new corpus is among them."""
        folders = [folder for folder in self.folder.glob("[0-9]*") if folder.name.isdecimal()]
        if not folders:
            return
        kept_ids = corpus_ids()
        for folder in folders:
            if int(folder.name) not in kept_ids:
                shutil.rmtree(folder, ignore_errors=True)

    def keep_only_packs_of(self, corpus_id: int, segments: Sequence[Segment]) -> None:
        """Remove all of a corpus's files at once but those made of these segments, as they are now."""
        folder = self.folder / str(corpus_id)
        _remove_strays(folder, {run.name for run in self._cover(folder, segments) if run.pack}, least_age=-math.inf)

    def limit_pages(self, most_bytes: int) -> None:
        """Give back the pages of the open packs, if they take more than this. They are read again when needed."""
        if resident().mapped - self._mapped_libraries <= most_bytes:
            return
        for reference in self._open.valuerefs():
            if (pack := reference()) and isinstance(pack.annex, FileAnnex):
                pack.annex.release_pages()
        self._mapped_libraries = resident().mapped

    def _cover(self, folder: Path, segments: Sequence[Segment]) -> Iterator[_Run]:
        """Runs that cover some segments: the longest that have a pack, and those between them."""
        lengths = self._pack_lengths(folder)
        start = 0
        unpacked_from = 0
        while start < len(segments):
            run = None
            for length in sorted(lengths[str(segments[start].first_number)], reverse=True):
                run = self._opened(folder, segments[start : start + length])
                if run:
                    break
            if run is None:
                start += 1
                continue
            yield _Run(segments[unpacked_from:start])
            yield run
            start += len(run.segments)
            unpacked_from = start
        yield _Run(segments[unpacked_from:])

    def _pack_lengths(self, folder: Path) -> dict[str, set[int]]:
        """How many segments the packs that are open or on file have, by the number of their first document."""
        names = [reference.key for reference in self._open.valuerefs()]  # other threads may be adding some
        names += [path.stem for path in folder.glob("[0-9]*-[0-9]*-*.pack")]
        lengths = defaultdict(set)
        for name in names:
            first_number, length, _ = name.split("-", 2)
            lengths[first_number].add(int(length))
        return lengths

    def _opened(self, folder: Path, segments: Sequence[Segment]) -> _Run | None:
        """The run of exactly these segments, if its pack is open or on file."""
        name = _Run(segments).name
        pack = self._open.get(name) or open_pack(folder / f"{name}.pack")
        return None if pack is None else _Run(segments, self._open.setdefault(name, pack))

    def _make_packs(self, folder: Path, segments: Sequence[Segment]) -> Iterator[_Run]:
        """New runs for some segments, each with a pack that is saved to its file if that is possible."""
        waiting = segments
        for pack in packs_of((segment.first_number, *segment.load()) for segment in segments):
            segment_count = len(pack.weights)
            run = _Run(waiting[:segment_count], pack)
            waiting = waiting[segment_count:]
            try:
                save(folder / f"{run.name}.pack", pack)
            except OSError as error:
                log.warning("Part of an index stays in memory: %s. Check SENSESCAN_INDEX_FOLDER.", error)
            yield self._opened(folder, run.segments) or _Run(run.segments, self._open.setdefault(run.name, pack))

    def _merged(self, folder: Path, group: Sequence[_Run]) -> Sequence[_Run]:
        """The runs that take the place of a group once it is packed together. The group's own files are removed."""
        if len(group) == 1:
            return group
        segments = [segment for run in group for segment in run.segments]
        merged = list(self._make_packs(folder, segments))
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
        while stretch and not _should_merge(stretch):
            yield [stretch.pop(0)]
        if stretch:
            yield stretch


def _should_merge(runs: Sequence[_Run]) -> bool:
    """Whether some runs in a row should be merged."""
    if len(runs) < _MERGE_FACTOR:
        return False
    first_weight, *other_weights = (run.weight for run in runs)
    return first_weight < FULL_WEIGHT and first_weight <= _MERGE_FACTOR * sum(other_weights)


def _remove_strays(folder: Path, names: Collection[str], least_age: float = _STRAY_SECONDS) -> None:
    """Remove the old files of other packs: those of earlier versions or releases, and drafts that a crash left."""
    for path in folder.glob("*"):
        with suppress(OSError):
            if path.stem in names or time.time() - path.stat().st_mtime <= least_age:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
