"""Follows a changed shape through a graph, without shape inference.

Any dimension downstream may be stale. The exception is a change to the first axis alone, which the
operators below are known to confine to the first axis of their result.
"""

from collections import ChainMap
from dataclasses import dataclass, field

from onnxtyped._graph import names
from onnxtyped._graph.order import node_dependencies, topological
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.text import printable, shape_text
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import TensorType
from onnxtyped._views.graph import Function, Graph
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value
from onnxtyped.errors import OnnxError
from onnxtyped.proto import DataType, GraphProto, ValueInfoProto

_PER_SAMPLE = {
    *(
        "Abs",
        "Cast",
        "Ceil",
        "Celu",
        "Clip",
        "Cos",
        "Dropout",
        "Elu",
        "Erf",
        "Exp",
        "Floor",
        "Gelu",
    ),
    *(
        "HardSigmoid",
        "HardSwish",
        "Identity",
        "LeakyRelu",
        "Log",
        "LogSoftmax",
        "Mish",
        "Neg",
        "Not",
    ),
    *("PRelu", "Reciprocal", "Relu", "Round", "Selu", "Sigmoid", "Sign", "Sin", "Softmax"),
    *("Softplus", "Softsign", "Sqrt", "Tanh", "DequantizeLinear", "QuantizeLinear", "LRN"),
    *("AveragePool", "Conv", "ConvInteger", "ConvTranspose", "GlobalAveragePool", "GlobalMaxPool"),
    *(
        "MaxPool",
        "QLinearConv",
        "BatchNormalization",
        "InstanceNormalization",
        "LayerNormalization",
    ),
}
_BROADCASTING = {"Add", "Div", "Max", "Mean", "Min", "Mul", "Pow", "Sub", "Sum", "Where"}
_STATE_INPUTS = {"GRU": (5,), "LSTM": (5, 6), "RNN": (5,)}


@dataclass(frozen=True)
class Pin:
    """A node that still holds the old size, so that the model will fail or go wrong there."""

    node: Node
    """The node."""
    reason: str
    """What it holds."""

    def __str__(self) -> str:
        return f"{self.node._subject()}: {self.reason}"


def _constant(node: Node, position: int) -> Tensor | None:
    value = next(iter(node.inputs[position:]), None)
    try:
        return value.constant() if value else None
    except OnnxError:
        return None


def _ints(node: Node, position: int, attribute: str) -> list[int] | None:
    """A short list of integers that the node has as an attribute or as a constant input."""
    if attribute in node.attributes:
        return list(node.attributes[attribute].proto.ints)
    tensor = _constant(node, position)
    if tensor is None or tensor.dtype != DataType.INT64 or not 0 < tensor.size <= 4096:
        return None
    try:
        return [int(number) for number in tensor.numpy().flat]
    except OnnxError:
        return None


def _int(node: Node, name: str, default: int) -> int:
    return (node.attributes[name].proto.i or 0) if name in node.attributes else default


def _rank(value: Value | None) -> int | None:
    declared = value.type if value else None
    return (
        len(declared.shape)
        if isinstance(declared, TensorType) and declared.shape is not None
        else None
    )


def _weight_rank(node: Node, position: int) -> int | None:
    return _rank(next(iter(node.inputs[position:]), None))


@dataclass
class Staleness:
    """`stale` maps a name to its rank if only its first axis may have changed, else to None."""

    old_sizes: set[int]
    infos: list[tuple[Graph | Function, ValueInfoProto, bool]] = field(default_factory=list)
    """Each stale declaration, with whether only its first axis is."""
    pins: list[Pin] = field(default_factory=list)

    def _rank_after(self, node: Node, ranks: dict[int, int | None]) -> int | None:
        rank, op_type = next(iter(ranks.values())), node.op_type
        if node.domain not in ("", "ai.onnx") or not rank or set(ranks.values()) != {rank}:
            return None
        if op_type in _BROADCASTING:
            others = (_rank(v) for i, v in enumerate(node.inputs) if i not in ranks)
            return rank if all(other is not None and other <= rank for other in others) else None
        if op_type == "Concat":
            return rank if _int(node, "axis", 1) % rank else None
        if list(ranks) != [0]:
            return None
        if op_type == "Reshape":
            target = _ints(node, 1, "shape")
            return len(target) if target and -1 not in target[1:] else None
        if op_type == "Flatten":
            return 2 if _int(node, "axis", 1) not in (0, -rank) else None
        if op_type == "MatMul":
            return rank if rank > 1 and _weight_rank(node, 1) == 2 else None
        if op_type == "Gemm":
            return None if _int(node, "transA", 0) else 2
        return rank if op_type in _PER_SAMPLE else None

    def _pin(self, node: Node, ranks: dict[int, int | None]) -> str | None:
        op_type, is_first_axis = node.op_type, ranks.get(0) is not None
        telling = self.old_sizes - {1}  # a 1 in a constant says little, except on the first axis
        if op_type == "Reshape" and 0 in ranks and (target := _ints(node, 1, "shape")):
            is_fixed = min(target) > 0 or target[0] in self.old_sizes
            if is_fixed or telling & {*target} or (is_first_axis and target[0] > 0):
                return f"its target shape is the constant {shape_text(target)}"
        if op_type == "Resize" and 0 in ranks and (sizes := _ints(node, 3, "sizes")):
            return (
                f"its sizes are the constant {shape_text(sizes)}"
                if self.old_sizes & {*sizes}
                else None
            )
        if op_type == "Squeeze" and is_first_axis and 0 in (_ints(node, 1, "axes") or ()):
            return "it removes the first axis, which must have size 1"
        if op_type == "Split" and sum(parts := _ints(node, 1, "split") or ()) in self.old_sizes:
            return f"its parts are the constant {shape_text(parts)}"
        held = {
            i: t.shape
            for i in range(len(node.input_names))
            if i not in ranks and (t := _constant(node, i))
        }
        for position, shape in (
            held.items() if op_type in {"Concat", *_BROADCASTING, *_STATE_INPUTS} else ()
        ):
            rank = next(iter(ranks.values()))
            if op_type in _STATE_INPUTS:
                is_pinned = position in _STATE_INPUTS[op_type] and bool(
                    self.old_sizes & {*shape[1:2]}
                )
            elif rank is None:
                is_pinned = bool(telling & {*shape})
            elif op_type == "Concat":
                is_pinned = _int(node, "axis", 1) % max(rank, 1) != 0
            else:
                is_pinned = len(shape) == rank and bool(telling & {*shape[:1]})
            if is_pinned:
                return f"it reads a constant of shape {printable(shape_text(shape))}"
        return None

    def follow(self, scope: Graph | Function, stale: ChainMap[str, int | None]) -> None:
        """Spreads `stale`, in which -1 marks a name that hides a stale one, through `scope`."""
        body = scope.proto
        for position in topological(node_dependencies(body.node))[0]:
            node = Node(body.node[position], scope)
            ranks = {i: stale[n] for i, n in enumerate(node.proto.input) if stale.get(n, -1) != -1}
            if not ranks and all(stale.get(name, -1) == -1 for name in names.reads(node.proto)):
                continue
            if ranks and not standard_domain(node.domain) and (reason := self._pin(node, ranks)):
                self.pins.append(Pin(node, reason))
            for graph in node.subgraphs:
                inner: dict[str, int | None] = dict.fromkeys(names.defined(graph.proto), -1)
                # A loop carries its results back into its inputs.
                inner |= dict.fromkeys(
                    names.input_names(graph.proto)[2 * (node.op_type == "Loop") :]
                )
                self.follow(graph, stale.new_child(inner))
            rank = self._rank_after(node, ranks) if ranks else None
            for index, name in enumerate(node.proto.output):
                stale[name] = rank if index == 0 else None
            stale.pop("", None)
        declared = [
            *body.value_info,
            *(body.input + body.output if isinstance(body, GraphProto) else ()),
        ]
        for info in declared:
            if (rank := stale.get(info.name or "", -1)) != -1:
                self.infos.append((scope, info, rank is not None))
