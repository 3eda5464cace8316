"""The nodes that provably do not notice a step at which their operator's meaning changed."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from onnxtyped._schema.attributes import attribute_kind, attribute_value
from onnxtyped._schema.signature import Signature
from onnxtyped._types.value_types import Dim, TensorType, ValueType
from onnxtyped.proto import DataType, NodeProto

TypeOf: TypeAlias = Callable[[str], ValueType | None]
"""What is known of the type of a value, by its name."""

_FNUZ = (DataType.FLOAT8E4M3FNUZ, DataType.FLOAT8E5M2FNUZ)


class Crossing(NamedTuple):
    """A node that crosses from one version of its operator to the next, or back."""

    node: NodeProto
    before: Signature
    after: Signature
    is_rising: bool
    type_of: TypeOf

    def value(self, name: str, signature: Signature, default: object = None) -> Any:
        """An attribute as `signature` reads it. None if it is a reference, or of another kind."""
        setting = signature.attributes.get(name)
        for attribute in self.node.attribute:
            if setting and attribute.name == name:
                is_right = attribute_kind(attribute) == setting.kind
                return attribute_value(attribute) if is_right else None
        return default if setting is None or setting.default is None else setting.default

    def tensor(self, position: int) -> TensorType:
        """What is known of an input."""
        name = self.node.input[position] if position < len(self.node.input) else ""
        found = self.type_of(name) if name else None
        return found if isinstance(found, TensorType) else TensorType(DataType.UNDEFINED)


def _one_output(step: Crossing) -> bool:
    return not any(step.node.output[1:])


def _same_axes(step: Crossing) -> bool:
    old, new = step.value("axis", step.before), step.value("axis", step.after)
    if old == new == -1:
        return True
    shape = step.tensor(0).shape
    if not shape or old is None or new is None:
        return False
    if not all(-len(shape) <= axis < len(shape) for axis in (old, new)):
        return False
    spanned = {axis for axis, size in enumerate(shape) if size != 1}
    return spanned & {*range(old % len(shape), len(shape))} == spanned & {new % len(shape)}


def _starts_inside(size: Dim, reach: int, stride: int, before: int, after: int) -> bool:
    """Whether the last window of an axis starts ahead of the end padding, rounding up."""
    if isinstance(size, int) and size > 0 and stride > 0:
        return -((reach - size - before - after) // stride) * stride < size + before
    return after + stride <= reach


def _same_windows(step: Crossing) -> bool:
    if step.value("ceil_mode", step.after) == 0:
        return True
    if step.value("auto_pad", step.after) in ("SAME_UPPER", "SAME_LOWER"):
        return True
    kernel = step.value("kernel_shape", step.after) or ()
    rank = len(kernel)
    strides = step.value("strides", step.after, (1,) * rank) or ()
    dilations = step.value("dilations", step.after, (1,) * rank) or ()
    pads = step.value("pads", step.after, (0, 0) * rank) or ()
    if not 0 < 2 * rank == 2 * len(strides) == 2 * len(dilations) == len(pads):
        return False

    def holds(sizes: tuple[Dim, ...]) -> bool:
        return len(sizes) == rank and all(
            _starts_inside(size, (kernel[i] - 1) * dilations[i] + 1, strides[i], *pads[i::rank])
            for i, size in enumerate(sizes)
        )

    return holds((None,) * rank) or holds((step.tensor(0).shape or ())[2:])


def _same_slopes(step: Crossing) -> bool:
    data, slope = step.tensor(0).shape, step.tensor(1).shape
    if slope is None:
        return False
    return all(size == 1 for size in slope) or (data is not None and len(data) in (2, len(slope)))


def _saturates_alike(step: Crossing) -> bool:
    if step.value("saturate", step.after) == 0:
        return True
    is_cast = step.node.op_type == "Cast"
    return (step.value("to", step.after) if is_cast else step.tensor(1).dtype) not in _FNUZ


RULES: dict[tuple[str, int], Callable[[Crossing], bool]] = {
    ("AveragePool", 22): _same_windows,
    ("BatchNormalization", 14): _one_output,
    ("Cast", 24): _saturates_alike,
    ("CastLike", 24): _saturates_alike,
    ("DFT", 20): lambda step: len(step.tensor(0).shape or ()) == 3,
    ("Dropout", 10): _one_output,
    ("Hardmax", 13): _same_axes,
    ("LogSoftmax", 13): _same_axes,
    ("LpPool", 22): _same_windows,
    ("MaxPool", 22): _same_windows,
    ("PRelu", 7): _same_slopes,
    ("Softmax", 13): _same_axes,
    ("Split", 18): lambda step: not step.is_rising or any(step.node.input[1:]),
}
"""By operator and the version that the step leads to. Without a rule, every node notices."""
