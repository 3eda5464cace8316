"""Defaults that depend on a rank, which the specification gives in prose only."""

from onnxtyped._types.value_types import Dim, TensorType
from onnxtyped._views.node import Node

_KERNEL_INPUTS = {
    "Conv": 1,
    "ConvInteger": 1,
    "ConvTranspose": 1,
    "DeformConv": 1,
    "FusedConv": 1,
    "QLinearConv": 3,
}
_WINDOWED = {
    *_KERNEL_INPUTS,
    "AveragePool",
    "Col2Im",
    "LpPool",
    "MaxPool",
    "MaxUnpool",
    "NhwcConv",
    "NhwcFusedConv",
    "NhwcMaxPool",
    "QLinearAveragePool",
}
# The value, and how many of it each spatial axis has.
_PER_AXIS = {"dilations": (1, 1), "output_padding": (0, 1), "pads": (0, 2), "strides": (1, 1)}
_MOST_AXES = 64


def _shape(node: Node, position: int) -> tuple[Dim, ...] | None:
    value = next(iter(node.inputs[position:]), None)
    declared = value.type if value else None
    return declared.shape if isinstance(declared, TensorType) else None


def _spatial_rank(node: Node) -> int | None:
    for name, each in (("kernel_shape", 1), ("strides", 1), ("dilations", 1), ("pads", 2)):
        value = node.attributes[name].value if name in node.attributes else None
        if value and isinstance(value, tuple):
            return len(value) // each
    if node.op_type == "Col2Im":  # its second input lists the image's dimensions
        length = next(iter(_shape(node, 1) or ()), None)
        return length if isinstance(length, int) and 0 < length <= _MOST_AXES else None
    shape = _shape(node, 0) or _shape(node, _KERNEL_INPUTS.get(node.op_type, 0))
    return len(shape) - 2 if shape and len(shape) > 2 else None


def implied_default(node: Node, name: str) -> tuple[int, ...] | None:
    """The value of an attribute that `node` leaves out, if the model says enough."""
    if (node.op_type, name) == ("Transpose", "perm"):
        shape = _shape(node, 0)
        return None if shape is None else tuple(reversed(range(len(shape))))
    if name == "kernel_shape" and node.op_type in _KERNEL_INPUTS:
        kernel = (_shape(node, _KERNEL_INPUTS[node.op_type]) or ())[2:]
        sizes = tuple(size for size in kernel if isinstance(size, int) and size > 0)
        return sizes if sizes and sizes == kernel else None
    if node.op_type not in _WINDOWED or name not in _PER_AXIS:
        return None
    if name == "pads":  # computed at run time in these cases, so not zero
        auto_pad = node.attributes.get("auto_pad")
        is_explicit = auto_pad is None or auto_pad.value in ("", "NOTSET", "VALID")
        if not is_explicit or "output_shape" in node.attributes:
            return None
    rank = _spatial_rank(node)
    value, each = _PER_AXIS[name]
    return None if rank is None else (value,) * (each * rank)
