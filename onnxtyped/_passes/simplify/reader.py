"""What the steps may take as known: which nodes are plain operators, constants, and shapes."""

from collections.abc import Iterator

from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.weights import held_by
from onnxtyped._passes.simplify.operation import Operation, is_pinned, read_operation
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import function_key
from onnxtyped._semantics.inference.engine import functions_of
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, Shape
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.kernels.evaluation import Array
from onnxtyped._tensors.layout import element_count
from onnxtyped._tensors.to_numpy import to_array
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped._types.sizes import Expr, fresh
from onnxtyped.proto import DataType, FunctionProto, ModelProto, NodeProto, TensorProto

SMALL = 1024
"""A constant of up to this many elements is read freely, and remembered."""


class Reader:
    """The main graph or one function, with the graphs in it. Since no step changes what a value
    holds, what is learnt of one stays true."""

    def __init__(self, model: ModelProto, root: Scope) -> None:
        self.root, self.functions = root, functions_of(model)
        self.is_function = isinstance(root.body, FunctionProto)
        self.opset = root.opsets(model).get("", 0)
        self.lists_weights = 0 < (model.ir_version or 0) < 4
        """Before IR 4 each initializer had to be an input too, and none could be fed."""
        self.facts: dict[Slot, Fact] = {}
        self.frozen: set[Entry] = set()
        """Nodes that must stay as they are for now."""
        self._operations: dict[Entry, Operation | None] = {}
        self._arrays: dict[Slot, Array] = {}

    def called(self, node: NodeProto) -> FunctionProto | None:
        if not self.functions:
            return None
        return self.functions.get(function_key(node.domain, node.op_type, node.overload))

    def scopes(self) -> list[Scope]:
        """Each graph before those in it. Training's graphs and default attributes are left out."""
        found = [self.root]
        for scope in found:
            found += [child for entry in scope.nodes for child in entry.children]
        return found

    def entries(self, *, backwards: bool = False) -> Iterator[Entry]:
        """The nodes that are still there when their turn comes, each graph's in order."""
        every = [entry for scope in self.scopes() for entry in scope.nodes]
        return (entry for entry in (reversed(every) if backwards else every) if entry.is_placed)

    def operation(self, entry: Entry | None) -> Operation | None:
        if entry is None or entry in self.frozen:
            return None
        if entry not in self._operations:
            is_call = self.called(entry.message) is not None
            self._operations[entry] = None if is_call else read_operation(entry, self.opset)
        return self._operations[entry]

    def source(self, slot: Slot, *op_types: str) -> Operation | None:
        """The node whose first output is `slot`, if it is one of these operators."""
        if slot.producer is None or slot.producer.message.op_type not in op_types:
            return None
        found = self.operation(slot.producer)
        return found if found and found.output is slot else None

    def sole_source(self, slot: Slot, *op_types: str) -> Operation | None:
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
        held = held_by(slot) if slot else None
        if slot is None or held is None or is_pinned(slot) or self.may_be_fed(slot):
            return None
        return held if isinstance(held, TensorProto) and held.data_type in ELEMENTS else None

    def may_be_fed(self, slot: Slot) -> bool:
        return slot.is_input and not (self.lists_weights and slot.scope is self.root)

    def small(self, slot: Slot | None) -> Array | None:
        """The value's elements, if it is a small constant."""
        if slot is not None and slot not in self._arrays:
            tensor = self.stored(slot)
            if tensor is not None and element_count(tensor.dims) <= SMALL:
                self._arrays[slot] = to_array(tensor)
        return self._arrays.get(slot) if slot else None

    def ints(self, op: Operation, name: str, default: list[int] | None = None) -> list[int] | None:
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
        """Whether the operator may have the value as its first input. Each took up sequences and
        the narrow types in an opset of its own."""
        signature = signature_of("", op_type, self.opset)
        if signature is None:
            return False
        return signature.inputs[0].allowed.takes(self.fact(slot).to_type())

    def sizes(self, slot: Slot) -> Shape | None:
        """The elements of a small tensor of integers or booleans, if each is known as a size."""
        fact = self.fact(slot)
        if fact.values is None or not (fact.dtype in INTEGER_TYPES or fact.dtype == DataType.BOOL):
            return None
        sizes = tuple([value for value in fact.values if isinstance(value, int | Expr)])
        return sizes if len(sizes) == len(fact.values) and fact.fixed_shape is not None else None
