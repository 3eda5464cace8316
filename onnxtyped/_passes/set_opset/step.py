"""One node on its way across one change of its operator: what a rule reads and writes."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np

from onnxtyped._passes.set_opset.site import Site
from onnxtyped._schema.attributes import attribute_kind, attribute_value
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._schema.meaning import difference
from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._support.text import quote
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.sizes import Size
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.proto import AttributeProto, AttributeType, DataType, GraphProto, NodeProto

OLDEST_OPSET = 7
HELPER_OPSET = 18
"""Rules write their further nodes in this opset. Those are then converted like any other."""

Rule: TypeAlias = Callable[["Step"], None]
Direction: TypeAlias = Literal["up", "down"]
Number: TypeAlias = int | float
Loose: TypeAlias = tuple[NodeProto, int]
"""A node, and the opset that it is written in."""

_T = TypeVar("_T")

_CONSTANT_ATTRIBUTES = {
    AttributeType.INT: ("value_int", DataType.INT64),
    AttributeType.INTS: ("value_ints", DataType.INT64),
    AttributeType.FLOAT: ("value_float", DataType.FLOAT),
    AttributeType.FLOATS: ("value_floats", DataType.FLOAT),
}


class Refusal(Exception):
    """The node's meaning cannot be kept. The text is the cause."""


class Unknown(Refusal):
    """Too little is known. In a function, more may be known for each call by itself."""


class Step:
    """A rule changes `node` in place, and may add nodes around it or replace it."""

    def __init__(
        self, site: Site, node: NodeProto, old: Signature | None, opset: int, next_opset: int
    ) -> None:
        self.site, self.node, self.old = site, node, old
        self.opset, self.next_opset = opset, next_opset
        """What the node is written in before this step, and after it."""
        self.before: list[Loose] = []
        self.after: list[Loose] = []
        self.nested: list[tuple[GraphProto, list[Loose]]] = []
        """The graphs that the rule made, with the nodes that they are to get."""
        self.is_replaced = False
        self._adding = self.before

    def require(self, holds: object, cause: str) -> None:
        if not holds:
            raise Refusal(cause)

    def require_proof(self, is_proven: bool, cause: str) -> None:
        if not is_proven:
            raise Unknown(cause)

    def need(self, found: _T | None, what: str) -> _T:
        if found is None:
            raise Unknown(f"{what} is not known")
        return found

    def attribute(self, name: str) -> AttributeProto | None:
        return next((each for each in self.node.attribute if each.name == name), None)

    def get(self, name: str, default: object = None) -> Any:
        """An attribute's value, or else its default."""
        attribute = self.attribute(name)
        setting = self.old.attributes.get(name) if self.old else None
        if attribute is None:
            self.require(not (setting and setting.required), f"it has no {quote(name)}")
            return default if setting is None or setting.default is None else setting.default
        if attribute.ref_attr_name:
            raise Unknown(f"{quote(name)} is the function's {quote(attribute.ref_attr_name)}")
        if setting:
            is_right = attribute_kind(attribute) == setting.kind
            self.require(is_right, f"attribute {quote(name)} must be {setting.kind}")
        return attribute_value(attribute)

    def set(self, name: str, value: object, kind: AttributeType | None = None) -> None:
        self.drop(name)
        self.node.attribute = [*self.node.attribute, make_attribute(name, value, kind)]

    def set_float(self, name: str, value: Number) -> None:
        """Sets an attribute that must hold `value` exactly."""
        self.set(name, float(value))
        self.require(
            self.get(name) == value, f"{quote(name)} is a FLOAT there, which {value} is not"
        )

    def drop(self, *names: str) -> None:
        self.node.attribute = [each for each in self.node.attribute if each.name not in names]

    def pop(self, name: str, default: object = None) -> Any:
        value = self.get(name, default)
        self.drop(name)
        return value

    def pop_as_value(self, name: str) -> str:
        """Turns a numeric attribute into a constant, and returns its name: "" if there is none."""
        assert self.old
        label, dtype = _CONSTANT_ATTRIBUTES[self.old.attributes[name].kind]
        attribute = self.attribute(name)
        reference = attribute and attribute.ref_attr_name
        if attribute and reference and self.site.is_always_passed(reference):
            self.drop(name)
            attribute = shallow_copy(attribute)
            attribute.name = label
            return self._constant(name, attribute)
        value = self.pop(name)
        return "" if value is None else self.constant(value, dtype, name)

    def input(self, position: int) -> str:
        """An input's name, or "" if it is omitted."""
        return self.node.input[position] if position < len(self.node.input) else ""

    def has(self, position: int) -> bool:
        if (name := self.input(position)) and not self.site.is_always_given(name):
            raise Unknown(f"only some calls give the input {quote(name)}")
        return bool(name)

    def difference(self, source: int, target: int) -> str | None:
        """Why the node, left as it is, would not mean the same in both opsets."""
        return difference(self.node, source, target, lambda name: self.site.fact(name).to_type())

    def set_input(self, position: int, name: str) -> None:
        inputs = [*self.node.input, *[""] * (position + 1 - len(self.node.input))]
        inputs[position] = name
        self.node.input = inputs

    def output(self, position: int) -> str:
        return self.node.output[position] if position < len(self.node.output) else ""

    def is_read(self, position: int) -> bool:
        """Whether anything needs that output."""
        name = self.output(position)
        slot = self.site.scope.find(name)
        return bool(name) and (slot is None or slot.is_needed)

    def fact(self, position: int) -> Fact:
        return self.site.fact(self.input(position)) if self.input(position) else Fact()

    def known_dtype(self, position: int) -> DataType:
        """After an unknown operator, only the output that shares the type may be declared."""
        dtype, port = self.fact(position).dtype, self.old and self.old.input_at(position)
        if not dtype and self.old and port and port.type == self.old.outputs[0].type:
            return self.site.fact(self.output(0)).dtype
        return dtype

    def dtype(self, position: int) -> DataType:
        what = f"the element type of {quote(self.input(position))}"
        return self.need(self.known_dtype(position) or None, what)

    def shape(self, position: int) -> tuple[Size | None, ...]:
        return self.need(self.fact(position).shape, f"the rank of {quote(self.input(position))}")

    def axis(self, axis: int, rank: int) -> int:
        self.require(-rank <= axis < rank, f"axis {axis} is out of range for rank {rank}")
        return axis % rank

    def numbers(self, position: int) -> tuple[Number, ...]:
        """The elements of an input that has to be constant."""
        values = self.fact(position).constant
        if values is None:
            raise Unknown(f"{quote(self.input(position))} is not a constant")
        return values

    def ints(self, position: int) -> list[int]:
        return [int(value) for value in self.numbers(position)]

    def number(self, position: int) -> Number:
        values = self.numbers(position)
        self.require(len(values) == 1, f"{quote(self.input(position))} must have one element")
        return values[0]

    def fresh(self, label: str) -> str:
        return self.site.scope.tree.fresh_name(f"{self.output(0) or self.node.op_type}_{label}")

    def _constant(self, label: str, attribute: AttributeProto) -> str:
        name = self.fresh(label)
        node = NodeProto(op_type="Constant", output=[name], attribute=[attribute])
        self.site.constants[name] = node
        self.site.helpers[name] = node, HELPER_OPSET
        return name

    def constant(
        self,
        value: Number | Sequence[Number],
        dtype: DataType = DataType.INT64,
        label: str = "constant",
    ) -> str:
        self.require(dtype in ELEMENTS, "we do not know its element type")
        with np.errstate(over="ignore"):
            tensor = Tensor.from_numpy(np.asarray(value).astype(numpy_dtype(ELEMENTS[dtype])))
        return self._constant(label, make_attribute("value", tensor))

    def constant_like(self, value: Number | Sequence[Number], position: int = 0) -> str:
        """A constant with the element type of that input."""
        if dtype := self.known_dtype(position):
            return self.constant(value, dtype)
        return self.cast_like(self.constant(value, DataType.DOUBLE), position)

    def cast_like(self, name: str, position: int = 0) -> str:
        if not (dtype := self.known_dtype(position)):
            return self.add("CastLike", name, self.input(position))
        return name if dtype == self.site.fact(name).dtype else self.add("Cast", name, to=dtype)

    def add(self, op_type: str, *inputs: str, output: str = "", **attributes: object) -> str:
        """Adds a node, and returns its output. An attribute that is None is left out."""
        name = output or self.fresh(op_type.lower())
        node = NodeProto(op_type=op_type, input=list(inputs), output=[name])
        node.attribute = [make_attribute(k, v) for k, v in attributes.items() if v is not None]
        self.add_node(node, HELPER_OPSET)
        if not output:
            self.site.helpers[name] = shallow_copy(node), HELPER_OPSET
        return name

    def add_node(self, node: NodeProto, opset: int) -> None:
        self._adding.append((node, opset))

    def divert(self, position: int = 0) -> tuple[str, str]:
        """Gives an output a new name, and returns that and the old one, which a node that is added
        must write. Such nodes come after this one from now on."""
        outputs = list(self.node.output)
        final, outputs[position] = outputs[position], self.fresh("raw")
        self.node.output, self._adding = outputs, self.after
        self.site.helpers[outputs[position]] = shallow_copy(self.node), self.next_opset
        return outputs[position], final

    def replace(self, op_type: str, *inputs: str, **attributes: object) -> None:
        """Replaces the node by those that were added, and this last one."""
        self.add(op_type, *inputs, output=self.output(0), **attributes)
        self._adding[-1][0].name = self.node.name
        self._adding[-1][0].metadata_props = list(self.node.metadata_props)
        self.is_replaced = True

    def become(self, op_type: str, opset: int) -> None:
        """Makes the node one of another operator, as `opset` defines that."""
        self.node.op_type = op_type
        self.add_node(self.node, opset)
        self.is_replaced = True
