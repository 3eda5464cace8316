"""The inputs and outputs that a binding is written for."""

from typing import NamedTuple

from onnxtyped._tensors.conversion import inner_type
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import OptionalType, TensorType, ValueType
from onnxtyped._views.model import Model

UNKNOWN_NAMES = ("", "?", "-1", "None")
"""What exporters call a dimension that they know nothing about. Two of these need not be equal."""


class Port(NamedTuple):
    name: str
    type: ValueType | None
    has_default: bool = False

    @property
    def is_optional(self) -> bool:
        return self.has_default or isinstance(self.type, OptionalType)

    @property
    def narrow_dtype(self) -> str:
        """The name of its elements' type, if numpy lacks that."""
        declared = self.type
        while inner := inner_type(declared):
            declared = inner
        element = ELEMENTS.get(declared.dtype) if isinstance(declared, TensorType) else None
        return element.numpy_name if element and not element.in_numpy else ""

    def described(self, identifier: str) -> str:
        alias = f", {self.name!r} in the model" * (identifier != self.name)
        return f"{self.type or 'untyped'}{', with a default' * self.has_default}{alias}"

    def __str__(self) -> str:
        return f"{self.name!r}: {self.described(self.name)}"


def ports(model: Model) -> tuple[list[Port], list[Port]]:
    """The inputs and the outputs."""
    required = set(model.inputs.keys())
    # Before IR 4 every initializer is listed as an input, but cannot be overridden.
    inputs = model.graph.inputs if model.ir_version >= 4 else model.inputs
    return (
        list({v.name: Port(v.name, v.type, v.name not in required) for v in inputs}.values()),
        list({v.name: Port(v.name, v.type) for v in model.outputs}.values()),
    )


def signature(model: Model) -> list[str]:
    """A line for each port. Bindings store these, so their form must stay readable to `drift`."""
    inputs, outputs = ports(model)
    return [*(f"input {port}" for port in inputs), *(f"output {port}" for port in outputs)]
