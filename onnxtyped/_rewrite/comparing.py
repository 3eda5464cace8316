"""Whether a node's constants and attributes are those that a pattern states."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._expr.literals import holds_fractions
from onnxtyped._expr.steps import Constant
from onnxtyped._schema.attributes import attribute_value
from onnxtyped._schema.signature import Signature
from onnxtyped._support.text import shape_text, shorten
from onnxtyped._tensors.tensor import Tensor
from onnxtyped.proto import DataType, NodeProto, TensorProto

_ROUNDING = 5e-7
"""A few steps of float32, which is how far two spellings of one constant lie apart."""

# The value that each item has when one of these lists is left out.
_UNIFORM_DEFAULTS = {"dilations": 1, "output_padding": 0, "pads": 0, "strides": 1}
# Operators whose axes are not counted in the rank of their first input.
_OTHER_RANK = {"ConcatFromSequence", "OneHot", "Unsqueeze"}


def _same_numbers(wanted: NDArray[Any], found: NDArray[Any], dtype: DataType) -> bool:
    if "O" in (wanted.dtype.kind, found.dtype.kind) or not holds_fractions(dtype):
        return bool(wanted.tolist() == found.tolist())
    with np.errstate(all="ignore"):
        exact, actual = wanted.astype(np.complex128), found.astype(np.complex128)
        # A double may hold what an exporter had rounded to float32.
        narrow = np.float32 if dtype == DataType.DOUBLE else found.dtype
        rounded = wanted.astype(narrow).astype(np.complex128)
        tolerance = 1e-15 if dtype == DataType.DOUBLE else _ROUNDING
        is_near = np.isclose(actual, exact, tolerance, 0, equal_nan=True)
    is_lost = (rounded == 0) | np.isinf(rounded)
    return bool((is_near | ((actual == rounded) & ~is_lost)).all())


def wanted_numbers(constant: Constant) -> NDArray[Any]:
    literal = constant.literal
    return literal if isinstance(literal, np.ndarray) else Tensor(constant.tensor).numpy()


def same_constant(constant: Constant, found: TensorProto, spare_rank: int) -> bool:
    """A lone number also matches one in up to `spare_rank` axes, which broadcasting hides."""
    wanted, tensor = wanted_numbers(constant), Tensor(found)
    is_padded = wanted.ndim == 0 and tensor.size == 1 and len(tensor.shape) <= spare_rank
    if not (is_padded or wanted.shape == tensor.shape):
        return False
    if constant.literal is None and tensor.dtype != constant.tensor.data_type:
        return False
    return _same_numbers(wanted, tensor.numpy().reshape(wanted.shape), tensor.dtype)


def numbers_text(numbers: NDArray[Any] | Tensor) -> str:
    if numbers.size > 8:
        return f"a tensor of shape {shape_text(numbers.shape)}"
    return shorten(np.array2string(np.asarray(numbers), separator=", ", precision=8), 80)


def attributes_of(node: NodeProto, signature: Signature | None) -> dict[str, Any]:
    """Every attribute's value, with the defaults of those that are left out."""
    settings = signature.attributes.items() if signature else ()
    given = {attribute.name or "": attribute_value(attribute) for attribute in node.attribute}
    return {name: setting.default for name, setting in settings} | given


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
    wanted, found = (_normal(op_type, name, value, rank) for value in (wanted, found))
    if isinstance(wanted, TensorProto) and isinstance(found, TensorProto):
        return same_constant(Constant(wanted), found, 0)
    if isinstance(wanted, tuple) and isinstance(found, tuple) and len(wanted) == len(found):
        return all(map(_same_item, wanted, found))
    return _same_item(wanted, found)


def _same_item(wanted: object, found: object) -> bool:
    if isinstance(wanted, float) and isinstance(found, float):
        return math.isclose(wanted, found, rel_tol=_ROUNDING)
    return wanted == found
