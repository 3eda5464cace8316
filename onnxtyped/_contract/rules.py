"""A condition as it is worked on, and as it is kept."""

from typing import NamedTuple, TypeAlias

from onnxtyped._contract.clauses import Clause, clause_text, names_in
from onnxtyped._contract.indices import Cut, Step
from onnxtyped._contract.terms import Term, term_of, term_of_any
from onnxtyped._graph.names import Body
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, terms_of

Place: TypeAlias = tuple[Body, int]
"""A graph or a function, and the position of a node in it."""
OPEN = 1 << 64
"""The end of a range that no element reaches."""


class Rule(NamedTuple):
    """All but the place is what `enforcing` takes."""

    text: str
    names: tuple[str, ...]
    term: Term
    bounded: tuple[str, Cut | None, tuple[Step, ...], Term, Term] | None
    place: Place


class ElementBounds(NamedTuple):
    """Bounds, both inclusive, on the elements of an input or of a slice of it, after the steps."""

    name: str
    cut: Cut | None
    steps: tuple[Step, ...]
    low: Size
    high: Size

    def __str__(self) -> str:
        subject = self.name
        if self.cut:
            axis, start, end, step = self.cut
            part = f"{start or ''}:{'' if end is None else end}" + f":{step}" * (step > 1)
            subject += f"[{':, ' * axis}{start if end == (start + 1 or None) else part}]"
        for kind, number, dtype in self.steps:
            if kind == "!=":
                subject = f"{subject} != {number}"
            elif kind == "cast":
                subject = f"{dtype}({subject})"
            else:
                is_plain = kind == "cumsum" or self.steps[0][0] == "!="
                subject = f"cumsum({subject}, {number})" + f" * {subject}" * (not is_plain)
        is_open = isinstance(self.high, int) or terms_of(self.high).get((), 0) < 0
        high = f"< {text(self.high + 1)}" if is_open else f"<= {text(self.high)}"
        if self.high == OPEN:
            return f"{subject} >= {text(self.low)}"
        return f"{text(self.low)} <= " * (self.low != -OPEN) + f"{subject} {high}"


class Need(NamedTuple):
    """One of the tests must hold, or else the range."""

    clause: Clause
    range: ElementBounds | None = None

    def rule(self, place: Place) -> Rule:
        clause, within = self
        parts = [str(within or ""), clause_text(clause)]
        names = names_in((*clause, (within.low, "<=", within.high)) if within else clause)
        bounded = within and (*within[:3], term_of(within.low), term_of(within.high))
        words = " or ".join(filter(None, parts)) or "an input that fits this node, and none does"
        return Rule(words, names, term_of_any(clause), bounded, place)
