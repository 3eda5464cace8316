"""Everything that mentions a value's name, other than a node's inputs and outputs."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from onnxtyped._wire.message import Message
from onnxtyped.proto import (
    AttributeProto,
    FunctionProto,
    NodeProto,
    SparseTensorProto,
    TensorAnnotation,
    TrainingInfoProto,
)


class Role(Enum):
    INPUT = auto()
    WEIGHT = auto()
    OUTPUT = auto()
    INFO = auto()
    """An entry of `value_info`."""
    ANNOTATED = auto()
    """What a quantization annotation is about."""
    PARAMETER = auto()
    """A scale or a zero point in such an annotation."""
    SHARDED = auto()
    DIFFERENTIATED = auto()
    """Named by an attribute of Gradient, which thereby reads it."""
    BOUND = auto()
    """Either side of a training binding."""


LISTS = {
    "input": Role.INPUT,
    "initializer": Role.WEIGHT,
    "sparse_initializer": Role.WEIGHT,
    "output": Role.OUTPUT,
    "value_info": Role.INFO,
    "quantization_annotation": Role.ANNOTATED,
}
"""A graph's lists in which each message is about one value. Those that define come first."""


class Place(NamedTuple):
    """Where a name is written: in a field of `holder`, or at `index` of a list there."""

    holder: Any
    field: str
    index_: int | None = None

    def read(self) -> str:
        stored = getattr(self.holder, self.field)
        name = stored if self.index_ is None else stored[self.index_]
        return name.decode("utf-8", "surrogateescape") if type(name) is bytes else name or ""

    def write(self, name: str) -> None:
        """Without telling the holder's watcher."""
        is_bytes = isinstance(self.holder, AttributeProto)
        stored: object = name.encode("utf-8", "surrogateescape") if is_bytes else name
        if (at := self.index_) is not None:
            items = getattr(self.holder, self.field)
            stored = [*items[:at], stored, *items[at + 1 :]]
        setattr(self.holder, f"_{self.field}", stored)


def subject_of(message: Message) -> Place:
    """Where a message in one of `LISTS` names its value."""
    if isinstance(message, SparseTensorProto) and message.values:
        return Place(message.values, "name")
    if isinstance(message, SparseTensorProto):
        return Place(TensorAnnotation(), "tensor_name")  # it has no name
    return Place(message, "tensor_name" if isinstance(message, TensorAnnotation) else "name")


def in_signature(function: FunctionProto) -> Iterator[tuple[Role, Place]]:
    for role, field in ((Role.INPUT, "input"), (Role.OUTPUT, "output")):
        for index in range(len(getattr(function, field))):
            yield role, Place(function, field, index)


def in_annotation(note: TensorAnnotation) -> Iterator[tuple[Role, Place]]:
    return ((Role.PARAMETER, Place(pair, "value")) for pair in note.quant_parameter_tensor_names)


def is_gradient(node: NodeProto) -> bool:
    """Gradient is the one operator whose attributes name values."""
    return node._op_type == "Gradient" and node._domain == "ai.onnx.preview.training"


def in_node(node: NodeProto) -> Iterator[tuple[Role, Place]]:
    for configuration in node._device_configurations or ():
        for spec in configuration.sharding_spec:
            yield Role.SHARDED, Place(spec, "tensor_name")
    for attribute in node._attribute if is_gradient(node) else ():
        if attribute.s:
            yield Role.DIFFERENTIATED, Place(attribute, "s")
        for index in range(len(attribute.strings)):
            yield Role.DIFFERENTIATED, Place(attribute, "strings", index)


def in_training(stage: TrainingInfoProto) -> Iterator[tuple[bool, Place]]:
    """Each side of each binding, and whether the initialization graph is what defines it."""
    for pair in stage.initialization_binding:
        yield False, Place(pair, "key")
        yield True, Place(pair, "value")
    for pair in stage.update_binding:
        yield False, Place(pair, "key")
        yield False, Place(pair, "value")
