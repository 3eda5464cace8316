"""The shape of tensors that are joined along an axis."""

from collections.abc import Sequence

from onnxtyped._semantics.inference.call import Call
from onnxtyped._semantics.inference.facts import Shape, show_shape
from onnxtyped._types.size_math import differ
from onnxtyped._types.sizes import lower, total


def concat_shape(call: Call, shapes: Sequence[Shape], axis: int) -> Shape:
    """The shape of the concatenation. `axis` is counted from the front."""
    # onnxruntime does not look at the other sizes of an empty input, so they count for least.
    result, *others = sorted(shapes, key=lambda shape: any(lower(size) < 1 for size in shape))
    for shape in others:
        pairs = list(enumerate(zip(result, shape, strict=False)))
        if len(shape) != len(result) or any(i != axis and differ(*pair) for i, pair in pairs):
            both = f"{show_shape(result)} and {show_shape(shape)}"
            call.fail("shape", f"{both} must be equal on every axis but {axis}")
        result = tuple([a if i == axis else call.unify(a, b) for i, (a, b) in pairs])
    return (*result[:axis], total(shape[axis] for shape in shapes), *result[axis + 1 :])
