"""The inputs and outputs that a binding is written for, and their names in Python."""

import keyword
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from onnxtyped._graph.constants import lists_weights
from onnxtyped._support.text import printable
from onnxtyped._tensors.conversion import inner_type
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import OptionalType, TensorType, ValueType
from onnxtyped._views.model import Model

# The generated module's own names. They start with an underscore to leave the rest to the model.
_RESERVED = {"_self", "_np", "_builtins", "_AnyShape", "_feed", "_enforce", "_results", "_Outputs"}


class BoundValue(NamedTuple):
    name: str
    type: ValueType | None
    has_default: bool = False

    @property
    def is_optional(self) -> bool:
        return self.has_default or isinstance(self.type, OptionalType)

    @property
    def layers(self) -> list[ValueType | None]:
        """Its type, then each one within that."""
        found = [self.type]
        while inner := inner_type(found[-1]):
            found.append(inner)
        return found

    @property
    def narrow_dtype(self) -> str:
        """The name of its elements' type, if numpy lacks that."""
        declared = self.layers[-1]
        element = ELEMENTS.get(declared.dtype) if isinstance(declared, TensorType) else None
        return element.numpy_name if element and not element.in_numpy else ""

    def described(self, identifier: str) -> str:
        alias = f", {self.name!r} in the model" * (identifier != self.name)
        return f"{self.type or 'untyped'}{', with a default' * self.has_default}{alias}"

    def __str__(self) -> str:
        return f"{self.name!r}: {self.described(self.name)}"


def ports(model: Model) -> tuple[list[BoundValue], list[BoundValue]]:
    """The inputs and the outputs."""
    required = set(model.inputs.keys())
    inputs = model.inputs if lists_weights(model.proto) else model.graph.inputs
    return (
        list(
            {
                v.name: BoundValue(v.name, v.declared, v.name not in required) for v in inputs
            }.values()
        ),
        list({v.name: BoundValue(v.name, v.declared) for v in model.outputs}.values()),
    )


def signature(model: Model) -> list[str]:
    """A line for each port. Bindings store these, so their form must stay readable to `drift`."""
    inputs, outputs = ports(model)
    return [*(f"input {port}" for port in inputs), *(f"output {port}" for port in outputs)]


def conditions(model: Model) -> tuple[dict[str, object], tuple[tuple[object, ...], ...]]:
    """The model's contract as plain data, which `enforcing` takes and bindings store."""
    from onnxtyped._contract.analysis import Analysis

    analysis = Analysis(model.proto)
    rules = tuple((printable(rule.text), *rule[1:4]) for rule in analysis.rules)
    return dict(analysis.axes) if rules else {}, rules


def is_usable(name: str) -> bool:
    """Whether `name` can be an argument and an attribute just as it is."""
    return (
        name.isidentifier()
        and unicodedata.normalize("NFKC", name) == name  # Python would read it as another name
        and not keyword.iskeyword(name)
        and not name.startswith("__")  # mangled inside a class
        and name not in _RESERVED
    )


def _nearest(name: str) -> str:
    stem = re.sub(r"[^A-Za-z0-9_]", "_", name).lstrip("_")
    if not stem[:1].isalpha():
        stem = f"v_{stem}"
    return f"{stem}_" if keyword.iskeyword(stem) else stem


def identifiers(names: Iterable[str]) -> dict[str, str]:
    """An identifier for each name. Those that are usable keep themselves; the rest give way."""
    every = list(dict.fromkeys(names))
    taken = set(filter(is_usable, every))
    found = {}
    for name in every:
        stem = candidate = name if is_usable(name) else _nearest(name)
        number = 1
        while candidate != name and candidate in taken:
            number += 1
            candidate = f"{stem}_{number}"
        found[name] = candidate
        taken.add(candidate)
    return found
