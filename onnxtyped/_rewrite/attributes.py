"""Whether a node's attributes are those that a pattern states."""

import math
from typing import Any

from onnxtyped._rewrite.constants import ROUNDING, WantedConstant
from onnxtyped._schema.attributes import attribute_value
from onnxtyped._schema.signature import Signature
from onnxtyped.proto import NodeProto, TensorProto

# The value that each item has when one of these lists is left out.
_UNIFORM_DEFAULTS = {"dilations": 1, "output_padding": 0, "pads": 0, "strides": 1}
# Operators whose axes are not counted in the rank of their first input.
_OTHER_RANK = {"ConcatFromSequence", "OneHot", "Unsqueeze"}


def attributes_of(node: NodeProto) -> dict[str, Any]:
    return {attribute.name or "": attribute_value(attribute) for attribute in node.attribute}


def defaults_of(signature: Signature | None) -> dict[str, Any]:
    return {name: s.default for name, s in signature.attributes.items()} if signature else {}


def moved_member(op_type: str) -> str | None:
    """What is an attribute in the operator's early versions, and its second input later."""
    has_axes = op_type.startswith("Reduce") or op_type in ("Squeeze", "Unsqueeze")
    return "axes" if has_axes else "split" if op_type == "Split" else None


def _normal(op_type: str, name: str, value: Any, rank: int | None) -> Any:
    if name in _UNIFORM_DEFAULTS and isinstance(value, tuple):
        return None if set(value) <= {_UNIFORM_DEFAULTS[name]} else value
    if rank is None or op_type in _OTHER_RANK:
        return value
    if name == "perm" and value is None:
        return tuple(reversed(range(rank)))
    if name == "axis" and isinstance(value, int):
        return value + rank * (value < 0)
    if name == "axes" and isinstance(value, tuple):
        axes = [axis + rank * (axis < 0) for axis in value]
        return sorted(axes) if op_type.startswith("Reduce") or op_type == "Squeeze" else axes
    return value


def same_attribute(op_type: str, name: str, wanted: Any, found: Any, rank: int | None) -> bool:
    """`rank` is that of the node's first input."""
    if name == "kernel_shape" and wanted is None and "Conv" in op_type:
        return True  # it can only repeat the weight's shape
    if isinstance(wanted, TensorProto) and isinstance(found, TensorProto):
        return WantedConstant(wanted).matches(found)
    if wanted == found:
        return True
    wanted, found = (_normal(op_type, name, value, rank) for value in (wanted, found))
    if isinstance(wanted, tuple) and isinstance(found, tuple) and len(wanted) == len(found):
        return all(map(_same_item, wanted, found))
    return _same_item(wanted, found)


def _same_item(wanted: object, found: object) -> bool:
    if isinstance(wanted, float) and isinstance(found, float):
        return math.isclose(wanted, found, rel_tol=ROUNDING)
    return wanted == found
