"""The multiply-accumulates of each contraction. Biases and activations are left out."""

from collections.abc import Callable
from typing import TypeAlias

from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.inferred import Inferred
from onnxtyped._semantics.inference.knowledge import age
from onnxtyped._semantics.op import Rules, Undecided
from onnxtyped._types.size_math import broadcast
from onnxtyped._types.sizes import Expr, Size, product

_Counter: TypeAlias = Callable[[Inferred], Size]
_COUNTERS = Rules[_Counter]()
_counts = _COUNTERS.register
_RUNTIME = "com.microsoft"


def is_contraction(op: Inferred) -> bool:
    return (op.domain, op.op_type) in _COUNTERS


def macs_of(op: Inferred) -> Size | None:
    """For one run of the node, without its bodies. None if it is not known."""
    if not op.is_known:
        return None
    counter = _COUNTERS.get((op.domain, op.op_type))
    if counter is None:
        return None if op.has_trait("contraction", "may_contract") else 0
    try:
        return counter(op)
    except (Undecided, LookupError, ValueError, ZeroDivisionError):  # or the node is malformed
        return None


def _second_operand(op: Inferred) -> int:
    """Quantised operators put the first one's scale and zero point before it."""
    return next(
        (index for index in (2, 3) if "scale" in op.port(1) and op.port(index) in ("B", "b", "w")),
        1,
    )


@_counts("Conv ConvInteger QLinearConv DeformConv CausalConvWithState")
@_counts("FusedConv NhwcConv NhwcFusedConv QLinearConv CausalConvWithState", _RUNTIME)
@_counts("Conv", "com.microsoft.nchwc")
def _convolution(op: Inferred) -> Size:
    return product(op.result()) * product(op.shape(_second_operand(op))[1:])


@_counts("ConvTranspose")
@_counts("ConvTransposeWithDynamicPads", _RUNTIME)
def _transposed_convolution(op: Inferred) -> Size:
    return op.size(0) * product(op.shape(1)[1:])


def _inner_size(op: Inferred, index: int, letter: str) -> Size:
    """The size that is summed over, as operand A or B has it."""
    shape = op.shape(index)
    is_last = (letter == "A") != bool(op.get_int(f"trans{letter}"))
    if is_last or len(shape) == 1:
        return shape[-1]
    return shape[0 if op.get_int(f"transBatch{letter}") else -2]


@_counts("MatMul MatMulInteger QLinearMatMul Gemm")
@_counts("FusedMatMul FusedMatMulActivation TransposeMatMul SparseToDenseMatMul", _RUNTIME)
@_counts("DynamicQuantizeMatMul MatMulInteger16 MatMulIntegerToFloat QOrderedMatMul", _RUNTIME)
@_counts("FusedGemm GemmFastGelu GemmFloat8 QGemm", _RUNTIME)
def _matrix_product(op: Inferred) -> Size:
    operands = {0: "A", _second_operand(op): "B"}.items()
    inner = [_inner_size(op, i, letter) for i, letter in operands if op.fact(i).rank]
    return product(op.result()) * min(inner, key=age)


@_counts("GroupedMatMul")
@_counts("MatMulNBits MatMulBnb4 MatMulFpQ4 MatMulPacked CDist", _RUNTIME)
@_counts("MatMulBlockQuantizedFp4Weight MatMulBlockQuantizedFp8Weight", _RUNTIME)
def _product_along_rows(op: Inferred) -> Size:
    return product(op.result()) * op.shape(0)[-1]


@_counts("MatMulNBitsMlp MatMulNBitsQkv", _RUNTIME)
def _packed_projections(op: Inferred) -> Size:
    return op.size(0) * (2 * op.get_int("N") + op.get_int("Nq") + 2 * op.get_int("Nkv"))


def _labelled(term: str, shape: Shape) -> dict[str | int, Size]:
    """The size of each label. Those under an ellipsis are numbered from the right."""
    before, _, after = term.partition("...")
    labels: list[str | int] = [*before, *reversed(range(len(shape) - len(before + after))), *after]
    return dict(zip(labels, shape, strict=True))


@_counts("Einsum")
def _einsum(op: Inferred) -> Size:
    """Operands are contracted in pairs, from left to right."""
    left, arrow, result = op.get_text("equation").replace(" ", "").partition("->")
    terms = left.split(",")
    if not arrow:
        result = "".join(label for label in set(left) if left.count(label) == 1)
    last_use = {label: index for index, term in enumerate(terms) for label in term}
    macs: Size = 0
    held: dict[str | int, Size] = {}
    for index, term in enumerate(terms):
        for label, size in _labelled(term, op.shape(index)).items():
            held[label] = broadcast(held.get(label, 1), size)
        if index:
            macs += product(held.values())
            held = {
                label: size
                for label, size in held.items()
                if isinstance(label, int) or label in result or last_use[label] > index
            }
    return macs


@_counts("RNN GRU LSTM")
@_counts("DynamicQuantizeLSTM", _RUNTIME)
def _recurrent(op: Inferred) -> Size:
    return product(op.shape(0)[:2]) * (op.size(1) + op.size(2))


def _held_length(op: Inferred, index: int) -> Size:
    """A length that an input holds, as for a cache that is filled in place."""
    values = op.fact(index).values or ()
    return op.need(values[0] if len(values) == 1 and isinstance(values[0], (int, Expr)) else None)


@_counts("Attention")
@_counts("FlexAttention", "ai.onnx.preview")
def _attention(op: Inferred) -> Size:
    """Each element of the query and of the result meets each key once, masked or not."""
    keys = op.shape(1)[-2] + (op.shape(4)[2] if op.has(4) else 0)
    return keys * (op.size(0) + product(op.result()))


@_counts("Attention QAttention DecoderMaskedSelfAttention", _RUNTIME)
def _projecting_attention(op: Inferred) -> Size:
    batch, length, _ = op.shape(0)
    values = op.result()[-1]
    queries = (op.shape(1)[1] - values) // 2
    past, keys = 8 if op.op_type == "QAttention" else 4, length
    if op.has(past):
        is_shared = op.get_int("past_present_share_buffer")
        keys += _held_length(op, past + 2) if is_shared else op.shape(past)[3]
    return batch * length * (op.size(1) + keys * (queries + values))


@_counts("MultiHeadAttention DecoderMaskedMultiHeadAttention", _RUNTIME)
def _multi_head_attention(op: Inferred) -> Size:
    if op.has(1):
        key, queries = op.shape(1), op.size(0)
    else:  # the query holds all three
        key, queries = op.shape(0), product(op.result())
    past, keys = 6 if op.op_type == "MultiHeadAttention" else 5, key[2 if len(key) == 4 else 1]
    if op.has(past) and len(key) != 4:
        keys += _held_length(op, past + 2) if op.has(past + 2) else op.shape(past)[2]
    return keys * (queries + product(op.result()))


@_counts("GroupQueryAttention SparseAttention", _RUNTIME)
def _group_query_attention(op: Inferred) -> Size:
    return 2 * product(op.result()) * _held_length(op, 7 if op.op_type == "SparseAttention" else 6)


@_counts("LinearAttention")
@_counts("LinearAttention", _RUNTIME)
def _linear_attention(op: Inferred) -> Size:
    """Each step writes to the state and reads it, and the delta rule reads it once more."""
    key_size = op.shape(0)[2] // op.get_int("q_num_heads")
    passes = 2 if "delta" in op.get_text("update_rule") else 1
    return key_size * (passes * op.size(2) + product(op.result()))


@_counts("LinearAttentionGate", _RUNTIME)
def _elementwise(op: Inferred) -> Size:
    return 0


@_counts("GatedRelativePositionBias", _RUNTIME)
def _gated_position_bias(op: Inferred) -> Size:
    return op.size(0) * op.shape(3)[1]


def unpacked_size(op: Inferred, index: int) -> Size | None:
    """The number of weights in an input that packs several into each of its elements."""
    port = op.port(index) if op.domain == _RUNTIME else ""
    if op.get_int("K") and port in ("B", "W", "gate_B", "up_B", "q_B", "k_B", "v_B"):
        width = {"q_B": "Nq", "k_B": "Nkv", "v_B": "Nkv"}.get(port, "N")
        return op.get_int("K") * op.get_int(width)
    bits = 0
    if port == "data" and op.fact(index).dtype.name == "UINT8":
        bits = op.get_int("bits")
    elif port.endswith("_experts_weights"):
        bits = op.get_int(f"{port[:3]}_expert_weight_bits") or op.get_int("expert_weight_bits")
    return op.size(index) * 8 // bits if bits > 0 and op.fact(index).shape else None


@_counts("MoE QMoE", _RUNTIME)
def _mixture_of_experts(op: Inferred) -> Size:
    layers = [i for i in range(len(op.node._input)) if op.port(i).endswith("_experts_weights")]
    sizes = [unpacked_size(op, i) or op.size(i) for i in layers if op.has(i)]
    each = sum(sizes) // op.shape(layers[0])[0]
    return product(op.shape(0)[:-1]) * op.get_int("k") * each


@_counts("LinearClassifier LinearRegressor SVMClassifier SVMRegressor", "ai.onnx.ml")
def _linear_model(op: Inferred) -> Size:
    lists = (op.attribute(name) or () for name in ("coefficients", "support_vectors"))
    return product(op.shape(0)[:-1]) * sum(map(len, lists))
