"""onnxruntime's fused and quantised products, and its lookups in quantised tables."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    doubt,
    expect,
    fits,
    flag,
    has_rank,
    positive,
    refuse,
    shape_of_rank,
    single,
)
from onnxtyped._semantics.inference.rules.elementwise import broadcasts_to
from onnxtyped._semantics.inference.rules.products import matmul_shape
from onnxtyped._types.size_math import ceil_divide
from onnxtyped.proto import DataType


def _operand(call: NodeCall, index: int, letter: str) -> Shape:
    shape = call.need_shape(index)
    if len(shape) > 2 and call.get_int(f"transBatch{letter}"):
        shape = (*shape[1:-1], shape[0], shape[-1])
    if len(shape) > 1 and call.get_int(f"trans{letter}"):
        shape = (*shape[:-2], shape[-1], shape[-2])
    return shape


@rule("FusedMatMul FusedMatMulActivation GemmFastGelu TransposeMatMul", RUNTIME)
def fused_matmul(call: NodeCall) -> None:
    call.set(0, matmul_shape(call, _operand(call, 0, "A"), _operand(call, 1, "B")))


@rule("DynamicQuantizeMatMul MatMulIntegerToFloat", RUNTIME)
def matmul_to_float(call: NodeCall) -> None:
    call.set(0, matmul_shape(call, call.need_shape(0), call.need_shape(1)))


def _gemm(call: NodeCall, weights: int, bias: int) -> None:
    call.set(0, (None, None))
    call.shape(weights, 2)
    if len(shape_of_rank(call, 0, 1, 2)) == 2:
        shape = matmul_shape(call, _operand(call, 0, "A"), _operand(call, weights, "B"))
        call.set(0, shape)
        if (given := call.shape(bias)) is not None:
            broadcasts_to(call, given, shape, "C")


@rule("FusedGemm", RUNTIME)
def fused_gemm(call: NodeCall) -> None:
    _gemm(call, 1, 2)


@rule("GemmFloat8", RUNTIME)
def float8_gemm(call: NodeCall) -> None:
    call.set(0, None, dtype=call.get_dtype("dtype"))
    _gemm(call, 1, 2)


@rule("QGemm", RUNTIME)
def quantised_gemm(call: NodeCall) -> None:
    call.set(0, None, dtype=call.dtype(8) if call.has(8) else DataType.FLOAT)
    single(call, 1, 2, 7, 8)
    _gemm(call, 3, 6)


def _rows(call: NodeCall, inner: str = "K") -> Shape:
    """The first input's shape but for its last size, which an attribute states."""
    *rows, last = call.need_shape(0, 1)
    call.unify(last, positive(call, inner), f"the input's last size and the attribute {inner!r}")
    return tuple(rows)


def _check_block_size(call: NodeCall) -> None:
    if (size := call.get_int("block_size")) < 16 or size.bit_count() > 1:
        call.fail("attribute", f"'block_size' must be a power of 2 from 16 on, but is {size}")


@rule("MatMulNBitsQLoRA MatMulPacked", RUNTIME)
def packed_matmul(call: NodeCall) -> None:
    call.set(0, (*_rows(call), call.get_int("N")))


@rule("MatMulNBits", RUNTIME)
def n_bits_matmul(call: NodeCall) -> None:
    _check_block_size(call)
    columns, bits, block = positive(call, "N"), positive(call, "bits"), call.get_int("block_size")
    expect(call, 5, columns)
    packed_matmul(call)
    blocks = ceil_divide(call.get_int("K"), block)
    if not call.get_int("weight_prepacked"):  # older releases took any shape of the right size
        fits(call, 1, (columns, blocks, block * bits // 8), say=doubt)
    fits(call, 2, (columns, blocks), (columns * blocks,), say=doubt)


@rule("MatMulBlockQuantizedFp4Weight MatMulBlockQuantizedFp8Weight", RUNTIME)
def small_float_matmul(call: NodeCall) -> None:
    call.set(0, (*call.need_shape(0, 1)[:-1], call.ranked(1, 2)[0]))


@rule("QOrderedMatMul", RUNTIME)
def ordered_matmul(call: NodeCall) -> None:
    call.set(0, (*call.need_shape(0, 1)[:-1], None))  # `order_B` may transpose the weights


@rule("MatMulBnb4", RUNTIME)
def bnb4_matmul(call: NodeCall) -> None:
    _check_block_size(call)
    inner, outer = ("K", "N") if call.get_int("transB") else ("N", "K")
    flag(call, "quant_type", refuse)
    call.set(0, (*_rows(call, inner), positive(call, outer)))


@rule("MatMulNBitsMlp MatMulNBitsQkv", RUNTIME)
def packed_projections(call: NodeCall) -> None:
    widths = ("N", "K") if call.op == "MatMulNBitsMlp" else ("Nq", "Nkv", "Nkv", "K")
    rows = _rows(call)
    for index, name in enumerate(widths):
        call.set(index, (*rows, call.get_int(name)))


@rule("GatherBlockQuantized", RUNTIME)
def gather_block_quantized(call: NodeCall) -> None:
    data = list(call.need_shape(0, 1))
    has_rank(call, 3, len(data))
    packed = call.axis(call.get_int("quantize_axis"), len(data))
    axis = call.axis(call.get_int("gather_axis"), len(data))
    if call.need(call.dtype(0) or None) == DataType.UINT8:
        data[packed] *= 8 // positive(call, "bits")
    call.set(0, (*data[:axis], *call.need_shape(1), *data[axis + 1 :]))


@rule("GatherPacked", RUNTIME)
def gather_packed(call: NodeCall) -> None:
    call.set(0, None, dtype=call.get_dtype("output_dtype"))
    call.set(0, (*call.need_shape(1), positive(call, "K")))


@rule("CDist", RUNTIME)
def distances(call: NodeCall) -> None:
    rows, features = call.ranked(0, 2)
    call.set(0, (rows, expect(call, 1, None, features)[0]))
