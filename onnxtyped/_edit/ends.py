"""Finds the type that a value needs to become an input or an output."""

import warnings
from collections.abc import Collection, Mapping

from onnxtyped._edit.targets import NameT
from onnxtyped._graph.core import Slot
from onnxtyped._graph.declarations import declared_type, retyped
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.refining import refine_declared
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.text import listing, quote
from onnxtyped._types.value_types import SparseTensorType, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import ValueInfoProto


def by_name(types: Mapping[NameT, ValueType]) -> dict[str, ValueType]:
    return {key.name if isinstance(key, Value) else str(key): item for key, item in types.items()}


def _example(name: str) -> str:
    return f"types={{{quote(name)}: TensorType(dtype, shape)}}"


def declarations(
    model: Model,
    inputs: Collection[Slot],
    outputs: Collection[Slot],
    types: Mapping[NameT, ValueType],
) -> dict[Slot, ValueInfoProto]:
    """A new declaration for each value. Warns once if ranks stay unknown. Raises `EditError`."""
    given, found, rankless = by_name(types), {}, []
    tracker = None
    for slot in dict.fromkeys([*inputs, *outputs]):
        own = [m.message for m in slot.declarations() if m.scope is slot.scope]
        info = next((info for info in own if declared_type(info)), next(iter(own), None))
        best = declared = declared_type(info)
        if slot.name in given or not (declared and (slot.is_input or slot.is_output)):
            tracker = tracker or tracker_of(model.proto)
            fact = tracker.fact(slot)
            best = given.get(slot.name) or refine_declared(declared, fact)
            # A new input may be given other sizes, and then its outputs have them too.
            if (kind := contradiction(Fact.of_type(best), fact)) == "type" or (kind and not inputs):
                raise EditError(f"{quote(slot.name)} is {fact}, but `types` says {best}")
        is_tensor = isinstance(best, (TensorType, SparseTensorType))
        if best is None or (is_tensor and not getattr(best, "dtype", None)):
            raise EditError(
                f"{quote(slot.name)} has no declared type, and inference found none; "
                f"pass {_example(slot.name)}"
            )
        if is_tensor and getattr(best, "shape", None) is None and slot.name not in given:
            rankless += [slot.name] * (not slot.is_input and not slot.is_output)
        found[slot] = deep_copy(info) if info else ValueInfoProto(name=slot.name)
        if best != declared:
            found[slot].type = retyped(found[slot], best)
    if rankless:
        warnings.warn(
            f"the rank of {listing(map(quote, rankless), 4)} is unknown, which onnx.checker "
            f"rejects; pass {_example(rankless[0])}",
            stacklevel=3,
        )
    return found
