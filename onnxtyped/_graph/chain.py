"""One of a graph's lists as a linked list, in which any two places compare in constant time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Generic, Self, TypeVar

_GAP = 1 << 16


class Link:
    """A message's place in a chain."""

    __slots__ = ("chain", "label", "message", "next", "previous")

    message: Any
    chain: Chain[Self] | None
    """None once the message has been taken out."""
    label: int
    """Grows along the chain. Inserting may change it, but never the order."""
    previous: Self | None
    next: Self | None

    @property
    def is_listening(self) -> bool:
        return self.chain is not None


_L = TypeVar("_L", bound=Link)


class Chain(Generic[_L]):
    """Even after an interrupt, `first` and `next` lead through the old list or the new one, and
    through every link that has a `chain`."""

    __slots__ = ("first", "last", "length")

    def __init__(self) -> None:
        self.first: _L | None = None
        self.last: _L | None = None
        self.length = 0

    def __iter__(self) -> Iterator[_L]:
        """Take a `list` of it before editing."""
        link = self.first
        while link is not None:
            yield link
            link = link.next

    def find(self, message: Any) -> _L | None:
        watcher = message._watcher
        if getattr(watcher, "chain", None) is self:
            link: _L = watcher
            return link
        if watcher is None or not watcher.is_listening:
            return None
        # Only a message that stands in two places is not watched by its link here.
        return next((each for each in self if each.message is message), None)

    def insert(self, link: _L, previous: _L | None) -> None:
        """Puts `link` after `previous`, or first."""
        following = self.first if previous is None else previous.next
        link.previous, link.next = previous, following
        self.length += 1
        if previous is None:
            self.first = link
        else:
            previous.next = link
        link.chain = self
        if following is None:
            self.last = link
            link.label = 0 if previous is None else previous.label + _GAP
        elif previous is None:
            following.previous, link.label = link, following.label - _GAP
        else:
            following.previous, link.label = link, (previous.label + following.label) // 2
            if link.label == previous.label:
                _spread(previous)

    def extend(self, links: Iterable[_L]) -> None:
        previous, count = self.last, 0
        label = -_GAP if previous is None else previous.label
        for link in links:
            link.previous, link.next = previous, None
            link.label = label = label + _GAP
            if previous is None:
                self.first = link
            else:
                previous.next = link
            link.chain, previous, count = self, link, count + 1
        self.last = previous
        self.length += count

    def remove(self, link: _L) -> None:
        previous, following, link.chain = link.previous, link.next, None
        if previous is None:
            self.first = following
        else:
            previous.next = following
        if following is None:
            self.last = previous
        else:
            following.previous = previous
        link.previous = link.next = None
        self.length -= 1

    def clear(self) -> None:
        while (link := self.first) is not None:
            link.chain = link.previous = None
            self.first = link.next
            link.next = None
        self.last = None
        self.length = 0


def _spread(start: Link) -> None:
    """Relabels the shortest run after `start` whose span is more than the square of its length,
    which takes logarithmic time over many insertions."""
    run: list[Link] = []
    end = start.next
    while end is not None and end.label - start.label <= (len(run) + 1) ** 2:
        run.append(end)
        end = end.next
    step = _GAP if end is None else (end.label - start.label) // (len(run) + 1)
    for count, link in enumerate(run, 1):
        link.label = start.label + count * step
