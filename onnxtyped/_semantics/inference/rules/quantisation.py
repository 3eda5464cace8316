"""Quantising, dequantising, and products of quantised matrices."""

from onnxtyped._semantics.inference.call import Call, rule
from onnxtyped._semantics.inference.facts import Shape, show_shape
from onnxtyped._semantics.inference.rules.demands import RUNTIME, expect, single, stated_shape
from onnxtyped._semantics.inference.rules.products import matmul_shape
from onnxtyped._types.size_math import ceil_divide, differ
from onnxtyped._types.sizes import lower, product
from onnxtyped.proto import DataType


@rule("QuantizeLinear")
@rule("QuantizeLinear", RUNTIME)
def quantize_linear(call: Call) -> None:
    stated, zero = call.get_dtype("output_dtype"), call.dtype(2)
    if stated and zero and stated != zero:
        call.fail("type", f"'output_dtype' is {stated}, but the zero point is {zero}")
    call.set(0, call.fact(0).shape, dtype=stated or (zero if call.has(2) else DataType.UINT8))
    _check_granularity(call)


@rule("DequantizeLinear")
@rule("DequantizeLinear", RUNTIME)
def dequantize_linear(call: Call) -> None:
    call.set(0, call.fact(0).shape, dtype=call.get_dtype("output_dtype", call.dtype(1)))
    _check_granularity(call)


def _check_granularity(call: Call) -> None:
    """There is one scale for the tensor, for each index along an axis, or for each block."""
    if (block := call.get_int("block_size")) < 0:
        call.fail("attribute", f"the attribute 'block_size' must be at least 0, but is {block}")
    scale = call.need_shape(1)
    if len(scale) < 2 and not differ(product(scale), 1):
        if product(scale) == 1:
            single(call, 2)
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
def dynamic_quantize_linear(call: Call) -> None:
    call.set(0, call.fact(0).shape)
    call.set(1, ())
    call.set(2, ())


@rule("DequantizePacked")
def dequantize_packed(call: Call) -> None:
    call.shape(0, 1)
    call.set(0, stated_shape(call), dtype=call.get_dtype("output_dtype"))


def _per_column(call: Call, index: int, matrix: Shape) -> None:
    """A vector of scales or zero points for the right operand has one, or one for each column."""
    given = call.shape(index)
    if given and len(given) == 1 and len(matrix) > 1 and lower(given[0]) > 1:
        expect(call, index, matrix[-1])


@rule("MatMulInteger")
def matmul_integer(call: Call) -> None:
    right = call.need_shape(1)
    call.set(0, matmul_shape(call, call.need_shape(0), right))
    _per_column(call, 3, right)


@rule("QLinearMatMul")
def quantised_matmul(call: Call) -> None:
    right = call.need_shape(3)
    call.set(0, matmul_shape(call, call.need_shape(0), right))
    _per_column(call, 4, right)
    _per_column(call, 5, right)
