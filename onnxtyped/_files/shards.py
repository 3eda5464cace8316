"""Divides a side file into shards, and names them."""

import os
import posixpath
import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate

# Not `-00001-of-00003`, as a checkpoint's are: a model may read those, and they are not ours.
_SHARD = re.compile(r".*\.shard-[0-9]{5,}-of-[0-9]{5,}(\.[^./]*)?", re.DOTALL)
_SEARCHED = 1 << 24


def is_shard(location: str) -> bool:
    return bool(_SHARD.fullmatch(location))


def may_have_shards(path: str) -> bool:
    """A quick look, which spares most saves from decoding the model that they replace."""
    with suppress(OSError):
        if os.path.getsize(path) <= _SEARCHED:
            with open(path, "rb") as file:
                return b".shard-" in file.read()
        with os.scandir(os.path.dirname(path)) as entries:
            return any(is_shard(each.name) or each.is_dir() for each in entries)
    return False


def shard_names(location: str, count: int) -> list[str]:
    stem, suffix = posixpath.splitext(location)
    numbered = [f"{stem}.shard-{n:05}-of-{count:05}{suffix}" for n in range(1, count + 1)]
    return [location] if count == 1 else numbered


def divide(lengths: Sequence[int], most: int, size_of: Callable[[slice], int]) -> list[slice]:
    """The fewest runs of pieces whose files, with header and padding, have at most `most` bytes.
    A piece that is too large stands alone."""
    ends, runs, start = [0, *accumulate(lengths)], [], 0

    def size_to(stop: int) -> int:
        return size_of(slice(start, stop))

    while start < len(lengths):
        stops = range(start + 2, bisect_right(ends, ends[start] + most))
        runs.append(slice(start, start + 1 + bisect_right(stops, most, key=size_to)))
        start = runs[-1].stop
    return runs
