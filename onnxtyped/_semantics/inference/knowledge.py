"""What the nodes seen so far force to be true of the sizes."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

from onnxtyped._semantics.inference.facts import Fact, map_sizes, sizes_in
from onnxtyped._semantics.inference.magnitudes import SizeBounds
from onnxtyped._types.size_math import is_resolved, replace
from onnxtyped._types.size_tidy import tidy
from onnxtyped._types.sizes import Atom, Expr, Size, fresh, lower, symbols_of, terms_of

_HEAVIEST = 60
"""An expression of more atoms gives way to a fresh size."""
_LARGEST = 1 << 64


class Assumptions(Enum):
    """What inference may assume of the inputs."""

    SOUND = auto()
    """Only that the model runs. Whatever changes what a model computes rests on this: a batch may
    be empty, and no runtime holds two dimensions to their one name."""
    USUAL = auto()
    """What `infer_shapes` documents, which gives the shapes that people expect to read. Dimensions
    that share a name are equal, and are neither 0 (but for a cache's length) nor huge."""


SOUND, USUAL = Assumptions.SOUND, Assumptions.USUAL


def age(size: Size) -> tuple[int, int]:
    """Of two equal sizes, the one to keep is the lesser by this: older, and then simpler."""
    if isinstance(size, int):
        return -1, 0
    return max(atom.serial for atom in size.symbols), size.weight


class Knowledge:
    """Replacements for atoms: what each was found to equal, or itself with a higher bound."""

    def __init__(self, forced: bool, assume: Assumptions = USUAL) -> None:
        self._forced = forced
        self.is_usual = assume is USUAL
        self.has_learnt = False
        self.revision = 0
        """Rises whenever something is learnt or forgotten."""
        self._known: dict[Atom, Size] = {}
        self._trail: list[tuple[Atom, Size | None]] = []
        self._loose: dict[Atom, Atom] = {}
        """For a symbol whose bound was raised, the symbol as it first was."""
        self._affected: set[Atom] = set()
        self._resolved: dict[Expr, Size] = {}
        self._shortcuts: dict[Atom, Size] = {}
        """Where an atom's chain of replacements ends."""
        self._settled: dict[Expr, Size] = {}
        self._stand_ins: dict[Expr, Expr] = {}
        self._varying: set[int] = set()
        self._unbounded: set[Atom] = set()
        self.magnitudes = SizeBounds(self._unbounded)

    def varying(self, low: float = 0, high: float = math.inf) -> Expr:
        """A fresh size that changes from run to run, so that no declared number is believed."""
        size = fresh(low, high)
        self._varying.update(atom.serial for atom in size.symbols)
        return size

    def varies(self, size: Size | None) -> bool:
        return any(atom.serial in self._varying for atom in symbols_of(size))

    def believes(self, ours: Size | None, theirs: Size) -> bool:
        """Whether a declared size replaces an inferred one."""
        return not is_resolved(ours) and not self.varies(ours)

    def capped(self, size: Expr, least: float) -> Size:
        """`size` in its shortest form, or one fresh size for it if it has grown too large."""
        if size.weight <= _HEAVIEST and all(abs(f) < _LARGEST for f in size.terms.values()):
            return size if size.weight < 3 else tidy(size)
        if size not in self._stand_ins:
            self._stand_ins[size] = self.varying(max(lower(size), least))
            self._unbounded |= self._stand_ins[size].symbols
        return self._stand_ins[size]

    def equate(self, kept: Size, other: Size) -> None:
        """Notes that the two are equal, where that can be solved for one atom."""
        if not self._forced:
            return
        gap = self.resolve(other) - self.resolve(kept)
        terms = terms_of(gap)
        alone = [m[0] for m in terms if len(m) == 1 and m[0].op not in ("//", "group")]
        preferred = terms_of(other)
        alone.sort(key=lambda a: (age(a.size()), (a,) in preferred), reverse=True)
        for atom in alone:
            factor = terms[atom,]
            rest = gap - factor * atom.size()
            if rest % factor != 0 or age(rest)[0] > age(atom.size())[0]:
                continue
            value = -rest // factor
            if atom.args:
                if value in atom.args:
                    return self._learn(atom, value)
            elif atom not in symbols_of(value) and lower(value) >= min(atom.low, 0):
                return self._learn(atom, value)

    def at_least(self, size: Size, least: int) -> None:
        """Notes that `size >= least`, where that gives its one symbol a higher bound."""
        if not self._forced or lower(size) >= least:
            return
        size = self.resolve(size)
        if len(symbols_of(size)) != 1:
            return
        (symbol,) = symbols_of(size)
        if (low := _first_that_reaches(size, symbol, least)) > symbol.low:
            tight = Atom(symbol.op, (), low, symbol.high, symbol.name, symbol.serial)
            self._loose[tight] = self._loose.get(symbol, symbol)
            self._affected.add(tight)
            if math.isinf(symbol.low) or symbol in self._unbounded:
                self._unbounded.add(tight)
            self._learn(symbol, tight.size())

    def _learn(self, atom: Atom, value: Size) -> None:
        atom = self._loose.get(atom, atom)
        self._trail.append((atom, self._known.get(atom)))
        self._known[atom] = value
        self._affected |= atom.symbols
        self._revise()

    def _revise(self) -> None:
        self.revision += 1
        self.has_learnt = bool(self._known)
        self._resolved, self._shortcuts, self._settled = {}, {}, {}

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Forgets afterwards what is learnt within, as befits a body that may not run."""
        count, shapes = len(self._trail), len(self.magnitudes.shapes)
        yield
        if self.magnitudes.forget(shapes):
            self._revise()
        while len(self._trail) > count:
            atom, former = self._trail.pop()
            if former is None:
                del self._known[atom]
            else:
                self._known[atom] = former
            self._revise()

    def _replacement(self, atom: Atom) -> Size | None:
        return self._shortcuts.get(atom, self._known.get(self._loose.get(atom, atom)))

    def _loosened(self, atom: Atom) -> Size | None:
        return self._loose[atom].size() if atom in self._loose else None

    def resolve(self, size: Size) -> Size:
        """`size` in the light of all that is known."""
        if isinstance(size, int) or self._affected.isdisjoint(size.symbols):
            return size
        if (found := self._resolved.get(size)) is None:
            found = size
            for _ in range(len(self._known)):
                found, before = _replaced(found, self._replacement), found
                if found == before:
                    break
            self._resolved[size] = found
            if size.atom:
                self._shortcuts[size.atom] = found
        return found

    def current(self, fact: Fact) -> Fact:
        """`fact` in the light of all that is known."""
        return map_sizes(fact, self.resolve) if self._affects(fact) else fact

    def _affects(self, fact: Fact) -> bool:
        if self.has_learnt:
            for size in sizes_in(fact):
                if not self._affected.isdisjoint(size.symbols):
                    return True
        return False

    def settled(self, fact: Fact) -> Fact:
        """`fact` as it is handed out: each symbol in its first form, and fresh ones resolved.

        A named size is not replaced in hindsight, since the value may outlive the later node.
        """
        return map_sizes(fact, self._settle) if self._affects(fact) else fact

    def _settle(self, size: Expr) -> Size:
        if (found := self._settled.get(size)) is None:
            found = self.resolve(size) if age(size)[0] else size
            found = self._settled[size] = _replaced(found, self._loosened)
        return found


def _replaced(size: Size, replacement: Callable[[Atom], Size | None]) -> Size:
    try:
        return replace(size, replacement)
    except ZeroDivisionError:
        return size


def _first_that_reaches(size: Size, symbol: Atom, least: int) -> float:
    """A value of `symbol` below which `size` is proven to stay under `least`."""

    def stays_under(high: int) -> bool:
        bounded = Atom(symbol.op, (), symbol.low, high, symbol.name, symbol.serial)
        return lower(-_replaced(size, {symbol: bounded.size()}.get)) > -least

    start = -1 if math.isinf(symbol.low) else int(symbol.low)
    if not stays_under(start):
        return symbol.low
    good, bad = start, start + (1 << 20)
    step = 1
    while good + step < bad and stays_under(good + step):
        good, step = good + step, step * 2
    bad = min(bad, good + step)
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if stays_under(middle) else (good, middle)
    return min(good + 1, symbol.high)
