"""Quantization and packing, as arithmetic."""

import numpy as np

from onnxtyped._expr.leaves import const
from onnxtyped._passes.written_out.basics import (
    FLOAT,
    INT64,
    V,
    arange,
    cast,
    cast_like,
    dtype_of,
    from_front,
    join_last,
    rank_of,
    require,
    share,
    size_of,
    stands_for,
    swapped,
)
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op


def _spread(setting: V, x: V, axis: int, block_size: int) -> V:
    """A scale or a zero point in float32, so that it broadcasts to `x`."""
    floats = cast(setting, FLOAT)
    if setting.shape == (1,) * rank_of(setting):
        return op.Reshape(floats, const([], INT64)) if setting.shape else floats
    axis = from_front(axis, rank_of(x))
    if block_size:
        return op.Gather(floats, arange(size_of(x, axis)) / block_size, axis=axis)
    later = list(range(1, rank_of(x) - axis))
    return op.Unsqueeze(floats, later) if later else floats


@stands_for("DequantizeLinear")
def dequantize(
    x: V,
    scale: V,
    zero: V | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> V:
    y = cast(x, FLOAT) if zero is None else cast(x, FLOAT) - _spread(zero, x, axis, block_size)
    y = y * _spread(scale, x, axis, block_size)
    return cast(y, DataType(output_dtype)) if output_dtype else cast_like(y, scale)


@stands_for("QuantizeLinear")
def quantize(
    x: V,
    scale: V,
    zero: V | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    saturate: int = 1,
) -> V:
    dtype = DataType(output_dtype or DataType.UINT8) if zero is None else dtype_of(zero)
    require(dtype in INTEGER_TYPES, f"no other operator rounds to {dtype} in the same way")
    y = op.Round(cast(x, FLOAT) / _spread(scale, x, axis, block_size))
    y = y if zero is None else y + _spread(zero, x, axis, block_size)
    ends = np.iinfo(ELEMENTS[dtype].numpy_name)
    return cast(op.Clip(y, ends.min, ends.max), dtype)


@stands_for("DynamicQuantizeLinear")
def quantize_by_range(x: V) -> tuple[V, V, V]:
    numbers = op.Concat(op.Reshape(x, [-1]), [0.0], axis=0)
    low, high = op.ReduceMin(numbers, keepdims=0), op.ReduceMax(numbers, keepdims=0)
    scale = op.Where(high > low, (high - low) / 255, 1)
    zero = cast(op.Round(op.Clip(-low / scale, 0, 255)), DataType.UINT8)
    return op.QuantizeLinear(x, scale, zero), scale, zero


def _digits(numbers: V, base: int, count: int) -> V:
    """`count` digits of each number along the last axis, the lowest first."""
    return join_last(numbers[..., None] / const([base**place for place in range(count)]) % base)


def _numbers(digits: V, base: int, count: int) -> V:
    """The reverse of `_digits`. The last number's missing digits are 0."""
    total = share(size_of(digits, -1) + (count - 1), count)
    whole = op.Pad(digits, [0, total * count - size_of(digits, -1)], axes=[-1])
    rows = op.Reshape(whole, [*[0] * (rank_of(digits) - 1), total, count])
    parts: list[V] = [rows[..., place] * base**place for place in range(count)]
    return sum(parts[1:], parts[0])


def _code(bits: int, radix: int, group_size: int) -> tuple[int, int, int]:
    """The radix, the digits of a group, and its bits."""
    radix, size = (2**bits, 1) if 0 < bits <= 8 else (radix, group_size)
    require(radix > 1 and 0 < size < 63 and radix**size < 2**63, "its radix or group is malformed")
    return radix, size, (radix**size - 1).bit_length()


@stands_for("Pack")
def pack(
    x: V,
    *,
    axis: int = -1,
    bits: int = 0,
    radix: int = 0,
    group_size: int = 0,
    output_type: int = DataType.UINT8,
) -> V:
    (radix, size, width), dtype = _code(bits, radix, group_size), DataType(output_type)
    groups = _numbers(cast(swapped(x, axis, -1), INT64), radix, size)
    words = _numbers(_digits(groups, 2, width), 2, ELEMENTS[dtype].bits)
    return cast(swapped(words, axis, -1), dtype)


@stands_for("Unpack")
def unpack(
    x: V, count: V, *, axis: int = -1, bits: int = 0, radix: int = 0, group_size: int = 0
) -> V:
    radix, size, width = _code(bits, radix, group_size)
    stream = _digits(cast(swapped(x, axis, -1), INT64), 2, ELEMENTS[dtype_of(x)].bits)
    codes = _digits(_numbers(stream, 2, width), radix, size)[..., :count]
    return cast(swapped(codes, axis, -1), DataType.UINT8)
