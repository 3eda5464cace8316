"""Finds the type that a value needs to become an input or an output."""

import contextlib
import warnings
from collections.abc import Collection, Mapping

from onnxtyped._edit.targets import NameT
from onnxtyped._graph.core import Slot
from onnxtyped._infer.public import infer_shapes
from onnxtyped._support.text import quote
from onnxtyped._tensors.layout import MAX_RANK
from onnxtyped._types.value_types import TensorType, ValueType, write_shape, write_type
from onnxtyped._views.graph import Graph
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError, MissingExtraError, OnnxError
from onnxtyped.proto import ValueInfoProto

_MOST_ROUNDS = 50


def _rank_reshapes(graph: Graph) -> bool:
    """Gives a Reshape's result the rank that its target's length implies, and says if any got one.

    `onnx` does not in older opsets, which leaves most of an exported transformer without ranks.
    """
    found = False
    for node in graph.nodes:
        if (
            node.op_type != "Reshape"
            or node.domain
            or not (node.proto.input[1:] and node.proto.output)
        ):
            continue
        target, result = graph._value(node.proto.input[1]).type, graph._value(node.proto.output[0])
        length = target.shape[0] if isinstance(target, TensorType) and target.shape else None
        declared = result.proto and result.proto.type and result.proto.type.tensor_type
        if declared and declared.shape is None and isinstance(length, int) and length <= MAX_RANK:
            declared.shape, found = write_shape((None,) * length), True
    return found


def inferred_types(model: Model, wanted: Collection[str]) -> dict[str, ValueType | None]:
    """What inference says of `wanted`; nothing without the `onnx` extra, or if it fails."""
    found: dict[str, ValueType | None] = {}
    with contextlib.suppress(MissingExtraError, OnnxError):
        for _ in range(_MOST_ROUNDS):
            model = infer_shapes(model, data_prop=True)
            found = {name: model.graph._value(name).type for name in wanted}
            if all(map(_is_complete, found.values())) or not _rank_reshapes(model.graph):
                break
    return found


def _is_complete(declared: ValueType | None) -> bool:
    if isinstance(declared, TensorType):
        return bool(declared.dtype) and declared.shape is not None
    return declared is not None


def declarations(
    model: Model, slots: Collection[Slot], types: Mapping[NameT, ValueType]
) -> dict[Slot, ValueInfoProto]:
    """A new declaration for each value."""
    wanted = [slot.name for slot in slots]
    given = {getattr(key, "name", str(key)): item for key, item in types.items()}
    values = {name: model.graph._value(name) for name in wanted}
    ends = {slot.name for slot in slots if slot.is_input or slot.is_output}
    unknown = {
        name
        for name, value in values.items()
        if name not in given and name not in ends and not _is_complete(value.type)
    }
    inferred = inferred_types(model, unknown) if unknown else {}
    found = {}
    for name, value in values.items():
        best = given.get(name) or inferred.get(name) or value.type
        if name in unknown and not _is_complete(best):
            example = f"types={{{quote(name)}: TensorType(dtype, shape)}}"
            if not (isinstance(best, TensorType) and best.dtype):
                why = ", and inference found none" if inferred else ""
                other = "" if inferred else ", or install onnxtyped[onnx] for shape inference"
                raise EditError(f"{quote(name)} has no declared type{why}; pass {example}{other}")
            message = (
                f"the rank of {quote(name)} is unknown, which onnx.checker rejects; pass {example}"
            )
            warnings.warn(message, stacklevel=3)
        found[name] = deep_copy(value.proto) if value.proto else ValueInfoProto(name=name)
        if found[name].type is None or best != value.type:
            found[name].type = write_type(best)
    return {slot: found[slot.name] for slot in slots}
