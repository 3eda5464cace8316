"""A pattern's steps, with all that can be worked out before any node is looked at."""

from __future__ import annotations

import cmath
import copy
import math
from collections.abc import Container, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.literals import holds_fractions
from onnxtyped._expr.steps import Apply, Constant, Parameter, Step, Term
from onnxtyped._graph.core import Entry
from onnxtyped._graph.weights import tensor_view
from onnxtyped._operators.settings import PER_AXIS
from onnxtyped._rewrite.grouping import (
    MOST_OPERANDS,
    PRODUCT,
    Arithmetic,
    SignedOperand,
    arithmetic_of,
    inverse_position,
)
from onnxtyped._rewrite.sight import computed_number
from onnxtyped._schema.catalog import signatures
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.op import NO_SIGNATURE, Op
from onnxtyped._support.text import shape_text, shorten
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.proto import DataType, NodeProto, SparseTensorProto, TensorProto
from onnxtyped_generated.traits import MIRROR

MOST_PERMUTED = 4
ROUNDING = 5e-7
"""A few steps of float32, which is how far two spellings of one constant lie apart."""


def numbers_text(numbers: NDArray[Any] | Tensor | SparseTensor) -> str:
    if math.prod(numbers.shape) > 8:
        return f"a tensor of shape {shape_text(numbers.shape)}"
    array = numbers if isinstance(numbers, np.ndarray) else numbers.numpy()
    return shorten(np.array2string(array, separator=", ", precision=8), 80)


class WantedConstant:
    """`literal` has the numbers as they were written, which suit any type. Without it, only the
    tensor's own type does."""

    def __init__(self, tensor: TensorProto, literal: NDArray[Any] | None = None) -> None:
        self.numbers = Tensor(tensor).numpy() if literal is None else literal
        self._dtype = tensor.data_type if literal is None else None
        is_whole = self.numbers.dtype.kind == "i" and holds_fractions(
            DataType(tensor.data_type or 0)
        )
        self.operand = self.numbers.astype(np.float64) if is_whole else self.numbers
        """The numbers to compute with. Those of `Sqrt(2)` are floats."""
        self._exact = self.numbers.reshape(-1).tolist()
        self._rounded: dict[DataType, list[Any] | None] = {}

    def inverse(self, arithmetic: Arithmetic) -> WantedConstant | None:
        """The constant by which to divide in the place of multiplying, or to subtract."""
        if self.numbers.dtype.kind in "OSUbc" or (arithmetic is PRODUCT and not all(self._exact)):
            return None
        other = copy.copy(self)
        other._exact = [1 / each if arithmetic is PRODUCT else -each for each in self._exact]
        other.numbers, other._rounded = np.reshape(other._exact, self.numbers.shape), {}
        return other

    def _rounded_to(self, dtype: DataType) -> list[Any] | None:
        """None if nothing is rounded. A number that the type would lose stays as it is."""
        if dtype not in ELEMENTS or not holds_fractions(dtype) or self.numbers.dtype.kind in "OSU":
            return None
        # A double may hold what an exporter had rounded to float32.
        narrow = numpy_dtype(ELEMENTS[DataType.FLOAT if dtype == DataType.DOUBLE else dtype])
        with np.errstate(all="ignore"):
            rounded = self.numbers.astype(narrow).reshape(-1).tolist()
        return [
            r if r and cmath.isfinite(r) else e for r, e in zip(rounded, self._exact, strict=True)
        ]

    def matches(self, found: TensorProto | SparseTensorProto, spare_rank: int = 0) -> bool:
        """A lone number also matches one in up to `spare_rank` axes, which broadcasting hides."""
        _, dtype, shape, values, *_ = fact_of_tensor(found)
        is_padded = not self.numbers.ndim and shape == (1,) * min(len(shape or ()), spare_rank)
        if not (is_padded or shape == self.numbers.shape) or self._dtype not in (None, dtype):
            return False
        actual: list[Any] = list(values or tensor_view(found).numpy().reshape(-1).tolist())
        if dtype not in self._rounded:
            self._rounded[dtype] = self._rounded_to(dtype)
        if (rounded := self._rounded[dtype]) is None or actual == rounded:
            return bool(actual == (rounded or self._exact))
        tolerance = 1e-15 if dtype == DataType.DOUBLE else ROUNDING
        return all(
            a == r or cmath.isclose(a, e, rel_tol=tolerance) or (cmath.isnan(a) and cmath.isnan(e))
            for a, r, e in zip(actual, rounded, self._exact, strict=True)
        )


def settings_of(node: NodeProto) -> dict[str, Any]:
    """The attributes that it sets. Raises `Undecided` if only a call gives one a value."""
    op = Op(node, NO_SIGNATURE)
    return {name: op.attribute(name) for name in op.attributes if name}


def defaults_of(signature: Signature | None) -> dict[str, Any]:
    return {name: s.default for name, s in signature.attributes.items()} if signature else {}


def moved_member(op_type: str) -> str | None:
    """What is an attribute in the operator's early versions, and its second input later."""
    every = signatures("", op_type)
    second = {port.name for each in every for port in each.inputs[1:2]} & {"axes", "split"}
    return next((name for name in second if name in every[0].attributes), None)


def _normal(node: NodeProto, name: str, value: Any, rank: int | None) -> Any:
    if name in PER_AXIS and isinstance(value, tuple):
        return None if set(value) <= {PER_AXIS[name][0]} else value
    if rank is None or has_trait(node, "adds_axes"):
        return value
    if name == "perm" and value is None:
        return tuple(reversed(range(rank)))
    if name == "axis" and isinstance(value, int):
        return value + rank * (value < 0)
    if name == "axes" and isinstance(value, tuple):
        axes = [axis + rank * (axis < 0) for axis in value]
        return sorted(axes) if has_trait(node, "reduction", "reshaping") else axes
    return value


def same_attribute(node: NodeProto, name: str, wanted: Any, found: Any, rank: int | None) -> bool:
    """`rank` is that of the node's first input."""
    if name == "kernel_shape" and wanted is None and has_trait(node, "contraction"):
        return True  # it can only repeat the weight's shape
    if isinstance(wanted, TensorProto) and isinstance(found, TensorProto):
        return WantedConstant(wanted).matches(found)
    if wanted == found:
        return True
    wanted, found = (_normal(node, name, value, rank) for value in (wanted, found))
    if isinstance(wanted, tuple) and isinstance(found, tuple) and len(wanted) == len(found):
        return all(map(_same_item, wanted, found))
    return _same_item(wanted, found)


def _same_item(wanted: object, found: object) -> bool:
    if isinstance(wanted, float) and isinstance(found, float):
        return math.isclose(wanted, found, rel_tol=ROUNDING)
    return wanted == found


def constant_in(step: Step) -> Constant | None:
    """The constant behind a step. A number beside a value of unknown type is cast to that."""
    if isinstance(step, Apply) and step.opset is None and step.node.op_type == "CastLike":
        step = step.inputs[0].step if step.inputs[0] else step
    return step if isinstance(step, Constant) else None


class WantedValue:
    """A constant, a node's output, or else a parameter or one value of the model. `lone` has the
    steps that the pattern uses once."""

    def __init__(self, term: Term, nodes: Mapping[Step, WantedNode], lone: Container[Step]) -> None:
        self.term, self.node = term, nodes.get(term.step)
        found = constant_in(term.step)
        self.constant = WantedConstant(found.tensor, found.literal) if found else None
        self.number = self.constant or (self.node.number if self.node else None)
        """The constant, or what its node computes from constants."""
        is_parameter = isinstance(term.step, Parameter)
        self.is_typed = bool(term.is_declared or (is_parameter and term.fact.kind))
        self.is_lone = term.step in lone and not self.is_typed
        self.takes_any = self.is_lone and is_parameter

    def inverse(self, arithmetic: Arithmetic) -> WantedValue | None:
        if not (number := self.number and self.number.inverse(arithmetic)):
            return None
        other = copy.copy(self)
        other.node, other.constant, other.number = None, number, number
        return other

    @property
    def is_one(self) -> bool:
        return self.constant is not None and self.constant.numbers.tolist() == 1


class WantedNode:
    def __init__(
        self, step: Apply, earlier: Mapping[Step, WantedNode], lone: Container[Step]
    ) -> None:
        self.step = step
        self.op_type = op_type = step.node.op_type or ""
        self.domain = step.node.domain or ""
        self.op_types = op_type, op_type if self.domain else MIRROR.get(op_type, op_type)
        self.opset = step.opset or USUAL_OPSET
        self.inputs = [WantedValue(term, earlier, lone) if term else None for term in step.inputs]
        self.attributes = settings_of(step.node)
        self.moved = None if self.domain else moved_member(op_type)
        self.is_commutative = (
            has_trait(step.node, "commutative") and len(step.inputs) <= MOST_PERMUTED
        )
        self.may_vary = bool(self.domain) or has_trait(step.node, "random")
        """Whether two such nodes with equal inputs can give different results."""
        numbers = [each.number.operand if each and each.number else None for each in self.inputs]
        number = computed_number(step.node, self.opset, numbers) if numbers else None
        self.number: WantedConstant | None = None
        if number:
            self.number = WantedConstant(number, Tensor(number).numpy())
        self.arithmetic = arithmetic_of(step.node)
        self.parts: list[SignedOperand[WantedValue]] = []
        """The operands of a sum or a product. None are listed for one that is too long."""
        self.inner: list[WantedNode] = []
        """The further nodes that those are spread over."""
        self.divides: bool = False
        if self.arithmetic:
            self._spread(self.arithmetic)
        self._candidates = {*self.op_types, *(self.arithmetic or ())}

    def _spread(self, arithmetic: Arithmetic) -> None:
        inverse = inverse_position(self.op_type, len(self.inputs))
        self.divides = arithmetic is PRODUCT and inverse is not None
        for position, value in enumerate(filter(None, self.inputs)):
            node, is_inverse = value.node, position == inverse
            if node and value.is_lone and node.arithmetic is arithmetic and node.parts:
                self.parts += [SignedOperand(each, flag ^ is_inverse) for each, flag in node.parts]
                self.inner += [node, *node.inner]
                self.divides |= node.divides
            elif not (arithmetic is PRODUCT and (position, inverse) == (0, 1) and value.is_one):
                self.parts.append(SignedOperand(value, is_inverse))
        if len(self.parts) + len(self.inner) > 2 * MOST_OPERANDS:
            self.parts, self.inner = [], []

    def has_operator_of(self, entry: Entry) -> bool:
        node = entry.message
        if node._op_type not in self.op_types or node._overload:
            return False
        return standard_domain(node._domain) == self.domain if node._domain else not self.domain

    def may_regroup(self, entry: Entry) -> bool:
        return bool(self.parts) and arithmetic_of(entry.message) is self.arithmetic

    def may_be(self, entry: Entry) -> bool:
        if entry.message._op_type not in self._candidates:
            return False
        return self.has_operator_of(entry) or self.may_regroup(entry)
