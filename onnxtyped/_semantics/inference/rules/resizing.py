"""Resize and Upsample."""

import math
from collections.abc import Sequence
from fractions import Fraction

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.contents import elements
from onnxtyped._semantics.inference.elements import fitted, rounded, scaled
from onnxtyped._semantics.inference.facts import Element
from onnxtyped._semantics.inference.rules.demands import doubt, fits, reject
from onnxtyped._semantics.inference.rules.reshaping import distinct
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, lower
from onnxtyped.proto import DataType


def _scaled(call: NodeCall, size: Size, scale: Element) -> Size | None:
    """None where a product in single precision, as onnxruntime's is, may round to another size."""
    if isinstance(scale, (int, float)):
        if not scale > 0:
            call.fail("shape", f"a scale must be above 0, but is {scale:g}")
        if scale < 1 and call.op == "Upsample":
            call.fail("shape", f"a scale must be at least 1, but is {scale:g}")
        if isinstance(size, int):
            exact = math.floor(size * Fraction(scale))
            single = rounded(fitted(size * scale, DataType.FLOAT), "Floor")
            return exact if exact == single and fitted(size, DataType.FLOAT) == size else None
    return scaled(size, scale, call.knowledge)


def _keeping_aspect(
    source: Sequence[Size], target: Sequence[Size | None], policy: str
) -> list[Size | None]:
    have = [size for size in source if isinstance(size, int) and size]
    want = [size for size in target if isinstance(size, int)]
    if not len(have) == len(want) == len(source):
        return [None] * len(source)
    scale = (min if policy == "not_larger" else max)(map(Fraction, want, have))
    exact = [scale * size for size in have]
    return [None if abs(size % 1 - 0.5) <= size * 1e-6 else round(size) for size in exact]


def _is_given(call: NodeCall, index: int) -> bool:
    """An empty tensor stands for an input that is left out."""
    return call.has(index) and call.fact(index).shape != (0,)


def _scales(call: NodeCall) -> Sequence[Element] | None:
    if call.op == "Upsample" and call.version < 7:
        return 1, 1, call.attribute("height_scale"), call.attribute("width_scale")
    if call.op == "Upsample" and call.version < 9:
        return tuple(call.attribute("scales"))
    return elements(call.fact(2 if call.version >= 11 else 1))


@rule("Resize Upsample")
def resize(call: NodeCall) -> None:
    by_sizes = _is_given(call, 3)
    if call.version >= 11 and not by_sizes and not _is_given(call, 2):
        call.fail("shape", "it needs either scales or sizes")
    if by_sizes and call.fact(2).values and call.fact(3).values:
        call.fail("shape", "it takes scales or sizes, but not both")
    sizes = call.sizes(3) if by_sizes else None
    given = sizes if by_sizes else _scales(call)
    listed = call.get_ints("axes")
    source = call.shape(0)
    if source is None:
        source = call.ranked(0, len(call.need(None if listed else given)))
    axes = [call.axis(a, len(source)) for a in listed] if listed else range(len(source))
    distinct(call, axes)
    if given is not None and len(given) != len(axes):
        what = "sizes" if by_sizes else "scales"
        call.fail("shape", f"{len(axes)} axes need {len(axes)} {what}, not {len(given)}")

    crops = call.get_text("coordinate_transformation_mode") == "tf_crop_and_resize"
    if crops:
        fits(call, 1, (2 * len(axes),), (2 * len(source),), say=doubt)
    policy = call.get_text("keep_aspect_ratio_policy", "stretch")
    if policy != "stretch" and not by_sizes:
        reject(
            call, f"the attribute 'keep_aspect_ratio_policy' is {quote(policy)}, but needs sizes"
        )

    old = [source[axis] for axis in axes]
    new: Sequence[Size | None] = [None] * len(axes)
    if sizes is not None:
        for before, after in zip(old, sizes, strict=True):
            if after is not None:
                if policy != "not_smaller":  # there, the largest scale is the only one that counts
                    call.at_least(after, 0, "a size")
                if policy == "stretch" and before is not None and lower(before) < 1:
                    call.demand((1, "<=", before), (after, "==", 0))
                if 0 in (before, after) and differ(before, after):
                    doubt(call, f"an axis of size {text(before)} cannot get size {text(after)}")
        new = sizes if policy == "stretch" else _keeping_aspect(old, sizes, policy)
        if policy != "stretch" and min(listed or (0,)) < 0:  # onnxruntime skips such an axis
            new = [None] * len(axes)
    elif given is not None:
        new = [_scaled(call, size, scale) for size, scale in zip(old, given, strict=True)]
        if crops:
            # The specification scales the region of interest, and onnxruntime the whole.
            region = call.fact(1).values or ()
            whole = [region[i :: len(axes)] == (0, 1) for i in range(len(axes))]
            new = [size if agreed else None for size, agreed in zip(new, whole, strict=True)]
    changed = dict(zip(axes, new, strict=True))
    call.set(0, [changed.get(axis, size) for axis, size in enumerate(source)])
