"""What the steps may take as known: which nodes are plain operators, constants, and shapes."""

from collections import ChainMap
from collections.abc import Iterator, MutableMapping
from operator import attrgetter
from typing import Any, TypeVar

from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.functions import Functions, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, Shape
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.kernels.evaluate import NEWEST_OPSET
from onnxtyped._semantics.kernels.evaluation import Array
from onnxtyped._semantics.op import Op, signature_in
from onnxtyped._tensors.layout import element_count
from onnxtyped._tensors.to_numpy import to_array
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped._types.size_math import is_resolved
from onnxtyped._types.sizes import Expr, fresh
from onnxtyped._types.value_types import TensorType, ValueType
from onnxtyped.proto import DataType, FunctionProto, ModelProto, NodeProto, TensorProto

_K = TypeVar("_K")
_V = TypeVar("_V")
_ORDINARY = (Role.INPUT, Role.WEIGHT, Role.INFO)
SMALL = 1024
"""A constant of up to this many elements is read freely, and remembered."""


def is_pinned(slot: Slot) -> bool:
    """Whether training, sharding, an annotation or a nested graph's output names the value, so
    that no equal value can stand in for it."""
    for mention in slot.mentions:
        is_own_output = mention.role is Role.OUTPUT and mention.scope is slot.scope
        if not is_own_output and mention.role not in _ORDINARY:
            return True
    return False


def fixes_a_size(declared: ValueType | None, fact: Fact) -> bool:
    """Whether it has a number for a size that follows from the inputs' sizes."""
    if not (isinstance(declared, TensorType) and declared.shape and fact.shape):
        return False
    pairs = zip(declared.shape, fact.shape, strict=False)
    return any(isinstance(a, int) and isinstance(b, Expr) and is_resolved(b) for a, b in pairs)


def nested_table(outer: MutableMapping[_K, _V]) -> ChainMap[_K, _V]:
    """For a nested graph, which sees `outer`. The outermost is a dict, which is much faster."""
    return outer.new_child() if isinstance(outer, ChainMap) else ChainMap({}, outer)


class GraphOp(Op):
    """A node of the default domain that fits its signature and touches no pinned value."""

    __slots__ = ("entry", "output")

    def __init__(self, entry: Entry, signature: Signature, output: Slot) -> None:
        super().__init__(entry.message, signature)
        self.entry, self.output = entry, output

    def __getitem__(self, name: str) -> Any:
        """An attribute or its default. None if this version has no such attribute."""
        return self.attribute(name)

    def given(self) -> dict[str, Any]:
        """The attributes that the node states."""
        return {name: self[name] for name in self.attributes if name}

    @property
    def inputs(self) -> list[Slot]:
        """Those that are present. The required ones keep their positions."""
        return [slot for slot in self.entry.inputs if slot is not None]

    @property
    def data(self) -> Slot:
        """The first input."""
        return self.need(self.entry.inputs[0])

    def port(self, name: str) -> Slot | None:
        """The input that the specification calls `name`, if this version has it and it is given."""
        index = self.position(name)
        return None if index is None else self.entry.inputs[index]


class FactReader:
    """The main graph or one function, with the graphs in it. Since no step changes what a value
    holds, what is learnt of one stays true."""

    def __init__(self, model: ModelProto, root: Scope, functions: Functions) -> None:
        self.root, self.functions = root, functions
        self.is_function = isinstance(root.body, FunctionProto)
        self.opset = root.opsets(model).get("", 0)
        self.facts: dict[Slot, Fact] = {}
        self.frozen: set[Entry] = set()
        """Nodes that must stay as they are for now."""
        self.kept: set[Entry] = set()
        """Those that the user wants kept. They are frozen throughout, and stay even if unused."""
        self._operations: dict[Entry, GraphOp | None] = {}
        self._arrays: dict[Slot, Array] = {}

    def called(self, node: NodeProto) -> FunctionProto | None:
        return self.functions.get(key_of(node)) if self.functions else None

    def scopes(self) -> list[Scope]:
        """Each graph before those in it. Training's graphs and default attributes are left out."""
        found = [self.root]
        for scope in found if len(self.root.tree.scopes) > 1 else ():
            found += [child for entry in scope.nodes for child in entry.children]
        return found

    def entries(self, *, backwards: bool = False) -> Iterator[Entry]:
        """The nodes that are still there when their turn comes, each graph's in order."""
        every = [entry for scope in self.scopes() for entry in scope.nodes]
        return filter(attrgetter("chain"), reversed(every) if backwards else every)

    def operation(self, entry: Entry | None) -> GraphOp | None:
        if entry is None or entry in self.frozen:
            return None
        if entry not in self._operations:
            self._operations[entry] = self._read(entry)
        return self._operations[entry]

    def _read(self, entry: Entry) -> GraphOp | None:
        node, output = entry.message, next(iter(entry.outputs), None)
        if not output or standard_domain(node.domain) or self.opset > NEWEST_OPSET:
            return None
        for slot in (*entry.inputs, *entry.outputs):
            if slot and slot.mentions and is_pinned(slot):
                return None
        op = GraphOp(entry, signature_in(node, {"": self.opset}), output)
        return op if op.fits() and not self.called(node) else None

    def source(self, slot: Slot, *op_types: str) -> GraphOp | None:
        """The node whose first output is `slot`, if it is one of these operators."""
        if slot.producer is None or slot.producer.message.op_type not in op_types:
            return None
        found = self.operation(slot.producer)
        return found if found and found.output is slot else None

    def sole_source(self, slot: Slot, *op_types: str) -> GraphOp | None:
        """As `source`, if one input of one node in the same graph is all that needs `slot`."""
        if (
            len(slot.uses) != 1
            or slot.is_output
            or next(iter(slot.uses))[0].scope is not slot.scope
        ):
            return None
        return self.source(slot, *op_types)

    def stored(self, slot: Slot | None) -> TensorProto | None:
        """The dense tensor that the value always is. None if it may be fed or trained."""
        if slot is None or (slot.producer and slot.producer.message._op_type != "Constant"):
            return None
        if slot.producer in self.kept:
            return None
        held = None if is_pinned(slot) else fixed_tensor(slot)
        return held if isinstance(held, TensorProto) and held.data_type in ELEMENTS else None

    def small(self, slot: Slot | None) -> Array | None:
        """The value's elements, if it is a small constant."""
        if slot is not None and slot not in self._arrays:
            tensor = self.stored(slot)
            if tensor is not None and element_count(tensor._dims) <= SMALL:
                self._arrays[slot] = to_array(tensor)
        return self._arrays.get(slot) if slot else None

    def ints(self, op: GraphOp, name: str, default: list[int] | None = None) -> list[int] | None:
        """An attribute or a constant input, whichever this version has. None if it is computed."""
        if op[name] is not None:
            return list(op[name])
        if (slot := op.port(name)) is None:
            return default
        array = self.small(slot)
        return None if array is None or array.dtype.kind != "i" else array.reshape(-1).tolist()

    def fact(self, slot: Slot) -> Fact:
        if (known := self.facts.get(slot)) is None:
            if (tensor := self.stored(slot)) is None:
                return UNKNOWN
            known = self.facts[slot] = fact_of_tensor(tensor)
        return known

    def shape(self, slot: Slot) -> Shape | None:
        """A dense tensor's shape, if its rank is known. An unknown size equals no other."""
        fact = self.fact(slot)
        if fact.kind != "tensor" or fact.shape is None:
            return None
        return tuple([fresh() if size is None else size for size in fact.shape])

    def accepts(self, op_type: str, slot: Slot) -> bool:
        """Whether the operator may have the value as its first input. Each took up sequences in
        an opset of its own, and onnxruntime lacks most of them for the narrow types."""
        signature, fact = signature_of("", op_type, self.opset), self.fact(slot)
        element = ELEMENTS.get(fact.dtype)
        if element and not element.in_numpy and fact.dtype != DataType.BFLOAT16:
            return False
        return signature is not None and signature.inputs[0].allowed.takes(fact.to_type())

    def overclaims(self, slot: Slot) -> bool:
        """Whether a graph's output declares a number for a size that varies. onnxruntime believes
        that, so no node may be made to read it that did not before."""
        return slot.is_output and any(
            fixes_a_size(declared_type(each.message), self.fact(slot))
            for each in slot.declarations()
        )

    def sizes(self, slot: Slot) -> Shape | None:
        """The elements of a small tensor of integers or booleans, if each is known as a size."""
        fact = self.fact(slot)
        if fact.values is None or not (fact.dtype in INTEGER_TYPES or fact.dtype == DataType.BOOL):
            return None
        sizes = tuple([value for value in fact.values if isinstance(value, (int, Expr))])
        return sizes if len(sizes) == len(fact.values) and fact.fixed_shape is not None else None
