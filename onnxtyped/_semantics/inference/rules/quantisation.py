"""Quantising, dequantising, and products of quantised matrices."""

from collections.abc import Sequence

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape, show_shape
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    check_precision,
    choice,
    divided,
    doubt,
    expect,
    fits,
    positive,
    refuse,
    single,
    stated_dtype,
    stated_shape,
)
from onnxtyped._semantics.inference.rules.products import matmul_shape
from onnxtyped._types.size_math import ceil_divide, differ
from onnxtyped._types.sizes import Size, product
from onnxtyped.proto import DataType


@rule("QuantizeLinear")
@rule("QuantizeLinear", RUNTIME)
def quantize_linear(call: NodeCall) -> None:
    check_precision(call, "precision")
    stated, zero = call.get_dtype("output_dtype"), call.dtype(2)
    if stated and zero and stated != zero:
        call.fail("type", f"'output_dtype' is {stated}, but the zero point is {zero}")
    call.set(0, call.fact(0).shape, dtype=stated or (zero if call.has(2) else DataType.UINT8))
    _check_granularity(call)


@rule("DequantizeLinear")
@rule("DequantizeLinear", RUNTIME)
def dequantize_linear(call: NodeCall) -> None:
    call.set(0, call.fact(0).shape, dtype=call.get_dtype("output_dtype", call.dtype(1)))
    _check_granularity(call)


def _check_granularity(call: NodeCall) -> None:
    """There is one scale for the tensor, for each index along an axis, or for each block."""
    block, scale = positive(call, "block_size", 0), call.need_shape(1)
    if len(scale) < 2 and not differ(product(scale), 1):
        if product(scale) == 1:
            single(call, 2)
            if block:
                say = doubt if scale and call.fact(0).rank in (1, None) else refuse
                say(call, "the attribute 'block_size' must be 0 with one scale for the tensor")
        return
    expect(call, 2, *scale)
    shape = call.need_shape(0)
    axis = call.axis(call.get_int("axis", 1), len(shape))
    if block:
        expect(call, 1, *shape[:axis], ceil_divide(shape[axis], block), *shape[axis + 1 :])
    elif len(scale) == len(shape) > 1:  # some runtimes take this for blocks of one element
        if any(map(differ, scale, shape)):
            call.fail("attribute", f"a scale of rank {len(scale)} needs the attribute 'block_size'")
    elif len(scale) > 1 or differ(scale[0], shape[axis]):
        wanted = f"one element, or shape {show_shape([shape[axis]])} to go along axis {axis}"
        call.fail("shape", f"{call.input_label(1)} must have {wanted}")


@rule("DynamicQuantizeLinear")
def dynamic_quantize_linear(call: NodeCall) -> None:
    call.set(0, call.fact(0).shape)
    call.set(1, ())
    call.set(2, ())


_BLOCKS = {
    32: "q4_0:18 q4_1:20 q5_0:22 q5_1:24 q8_0:34 q8_1:36 iq4_nl:18 mxfp4:17",
    64: "nvfp4:36 q2_0:18",
    128: "q1_0:18",
    256: "q2_k:84 q3_k:110 q4_k:144 q5_k:176 q6_k:210 q8_k:292 iq2_xxs:66 iq2_xs:74 iq3_xxs:98 "
    "iq1_s:50 iq3_s:110 iq2_s:82 iq4_xs:136 iq1_m:56 tq1_0:54 tq2_0:66",
}
"""By the number of elements in a block: the formats, each with its block's number of bytes."""
_FORMATS = {
    f"gguf:{name}": (count, int(size))
    for count, formats in _BLOCKS.items()
    for name, size in (each.split(":") for each in formats.split())
}


@rule("DequantizePacked")
def dequantize_packed(call: NodeCall) -> None:
    shape = stated_shape(call)
    call.set(0, shape, dtype=stated_dtype(call, "output_dtype"))
    count, size = _FORMATS[choice(call, "format", _FORMATS)]
    if not shape:
        refuse(call, "the attribute 'shape' is empty")
    blocks = divided(call, shape[-1], count, "the last size in 'shape'", "the format's block")
    expect(call, 0, product(shape[:-1]) * blocks * size)


def check_quantisers(call: NodeCall, matrix: Shape, *indices: int, by_row: bool = False) -> None:
    """An operand has one scale or zero point, or one for each column, or else for each row."""
    each: list[Sequence[Size]] = []
    if len(matrix) > 1:
        *stack, rows, columns = matrix
        each = [(rows,), (*stack, rows, 1)] if by_row else [(columns,), (*stack, 1, columns)]
    for index in indices:
        is_vector = call.fact(index).rank == 1 and len(matrix) == 2
        fits(call, index, (), (1,), *each, say=refuse if is_vector else doubt)


@rule("MatMulInteger")
def matmul_integer(call: NodeCall) -> None:
    left, right = call.need_shape(0), call.need_shape(1)
    call.set(0, matmul_shape(call, left, right))
    check_quantisers(call, left, 2, by_row=True)
    check_quantisers(call, right, 3)


@rule("QLinearMatMul")
def quantised_matmul(call: NodeCall) -> None:
    left, right = call.need_shape(0), call.need_shape(3)
    call.set(0, shape := matmul_shape(call, left, right))
    check_quantisers(call, left, 1, 2, by_row=True)
    check_quantisers(call, right, 4, 5)
    check_quantisers(call, shape, 6, 7, by_row=True)
