"""A pattern's steps, with all that can be worked out before any node is looked at."""

from __future__ import annotations

from collections.abc import Mapping

from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.steps import Apply, Constant, Step, Term
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._rewrite.attributes import attributes_of, moved_member
from onnxtyped._rewrite.constants import WantedConstant
from onnxtyped._schema.domains import standard_domain

_COMMUTATIVE = frozenset(
    {"Add", "And", "Equal", "Max", "Mean", "Min", "Mul", "Or", "Sum", "Xor"}
    | {"BitwiseAnd", "BitwiseOr", "BitwiseXor"}
)
_MIRRORS = {"Greater": "Less", "GreaterOrEqual": "LessOrEqual"}
_MIRRORS |= {mirror: name for name, mirror in _MIRRORS.items()}
BROADCASTING = frozenset((*_COMMUTATIVE, *_MIRRORS, "Div", "Mod", "Pow", "Sub", "Where"))
_RANDOM = ("Bernoulli", "Dropout", "Multinomial", "Random")
_MOST_PERMUTED = 4


def constant_in(step: Step) -> Constant | None:
    """The constant behind a step. A number beside a value of unknown type is cast to that."""
    if isinstance(step, Apply) and step.opset is None and step.node.op_type == "CastLike":
        step = step.inputs[0].step if step.inputs[0] else step
    return step if isinstance(step, Constant) else None


class WantedValue:
    """A constant, a node's output, or else a parameter or one value of the model."""

    def __init__(self, term: Term, nodes: Mapping[Step, WantedNode]) -> None:
        self.term = term
        found = constant_in(term.step)
        self.constant = WantedConstant(found.tensor, found.literal) if found else None
        self.node = nodes.get(term.step)

    def may_be(self, slot: Slot | None) -> bool:
        """A quick look, which spares most attempts at the wrong order of operands."""
        entry = slot.producer if slot else None
        if self.node:
            return entry is not None and entry.message.op_type in self.node.op_types
        is_computed = entry and entry.message.op_type not in ("Constant", "Identity", "CastLike")
        return not (self.constant and is_computed)


class WantedNode:
    def __init__(self, step: Apply, earlier: Mapping[Step, WantedNode]) -> None:
        self.step = step
        self.op_type = op_type = step.node.op_type or ""
        self.domain = step.node.domain or ""
        self.op_types = op_type, _MIRRORS.get(op_type, op_type)
        self.opset = step.opset or USUAL_OPSET
        self.inputs = [WantedValue(term, earlier) if term else None for term in step.inputs]
        self.attributes = attributes_of(step.node)
        self.moved = None if self.domain else moved_member(op_type)
        self.is_commutative = (
            op_type in _COMMUTATIVE and not self.domain and len(step.inputs) <= _MOST_PERMUTED
        )
        self.may_vary = bool(self.domain) or op_type.startswith(_RANDOM)
        """Whether two such nodes with equal inputs can give different results."""

    def has_operator_of(self, entry: Entry) -> bool:
        node = entry.message
        return (
            node.op_type in self.op_types
            and standard_domain(node.domain) == self.domain
            and not node.overload
        )
