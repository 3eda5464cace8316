"""The multiply-accumulates of each contraction. Biases and activations are left out."""

import re
from collections.abc import Callable
from typing import TypeAlias

from onnxtyped._cost.visits import Visit, scalar_of, shape_of
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.knowledge import age
from onnxtyped._semantics.op import Undecided
from onnxtyped._types.size_math import broadcast
from onnxtyped._types.sizes import Size, product

_Counter: TypeAlias = Callable[[Visit], Size]
_COUNTERS: dict[tuple[str, str], _Counter] = {}
_RUNTIME = "com.microsoft"
_CONTRACTS = re.compile(
    "Conv|MatMul|Gemm|Attention|LSTM|MoE|DeltaNet|Mamba|Proj|Mix|Search|Sampling|EPContext|Snpe"
)
"""An operator so named that has no formula here is unknown, and not free."""


def _counts(op_types: str, domain: str = "") -> Callable[[_Counter], _Counter]:
    def register(counter: _Counter) -> _Counter:
        _COUNTERS.update({(domain, op_type): counter for op_type in op_types.split()})
        return counter

    return register


def is_contraction(visit: Visit) -> bool:
    return (visit.domain, visit.op) in _COUNTERS


def macs_of(visit: Visit) -> Size | None:
    """For one run of the node, without its bodies. None if it is not known."""
    if visit.signature is None:
        return None
    counter = _COUNTERS.get((visit.domain, visit.op))
    if counter is None:
        return None if _CONTRACTS.search(visit.op) else 0
    try:
        return counter(visit)
    except (Undecided, LookupError, ValueError, ZeroDivisionError):  # or the node is malformed
        return None


def _second_operand(visit: Visit) -> int:
    if visit.op == "QOrderedMatMul":
        return 2
    return 3 if visit.op in ("QLinearConv", "QLinearMatMul", "QGemm") else 1


@_counts("Conv ConvInteger QLinearConv DeformConv CausalConvWithState")
@_counts("FusedConv NhwcConv NhwcFusedConv QLinearConv CausalConvWithState", _RUNTIME)
@_counts("Conv", "com.microsoft.nchwc")
def _convolution(visit: Visit) -> Size:
    return visit.result_size() * product(visit.shape(_second_operand(visit))[1:])


@_counts("ConvTranspose")
@_counts("ConvTransposeWithDynamicPads", _RUNTIME)
def _transposed_convolution(visit: Visit) -> Size:
    return visit.size(0) * product(visit.shape(1)[1:])


def _inner_size(visit: Visit, index: int, letter: str) -> Size:
    """The size that is summed over, as operand A or B has it."""
    shape = visit.shape(index)
    is_last = (letter == "A") != bool(visit.number(f"trans{letter}"))
    if is_last or len(shape) == 1:
        return shape[-1]
    return shape[0 if visit.number(f"transBatch{letter}") else -2]


@_counts("MatMul MatMulInteger QLinearMatMul Gemm")
@_counts("FusedMatMul FusedMatMulActivation TransposeMatMul SparseToDenseMatMul", _RUNTIME)
@_counts("DynamicQuantizeMatMul MatMulInteger16 MatMulIntegerToFloat QOrderedMatMul", _RUNTIME)
@_counts("FusedGemm GemmFastGelu GemmFloat8 QGemm", _RUNTIME)
def _matrix_product(visit: Visit) -> Size:
    operands = {0: "A", _second_operand(visit): "B"}.items()
    inner = [_inner_size(visit, i, letter) for i, letter in operands if visit.fact(i).rank]
    return visit.result_size() * min(inner, key=age)


@_counts("GroupedMatMul")
@_counts("MatMulNBits MatMulBnb4 MatMulFpQ4 MatMulPacked CDist", _RUNTIME)
@_counts("MatMulBlockQuantizedFp4Weight MatMulBlockQuantizedFp8Weight", _RUNTIME)
def _product_along_rows(visit: Visit) -> Size:
    return visit.result_size() * visit.shape(0)[-1]


@_counts("MatMulNBitsMlp MatMulNBitsQkv", _RUNTIME)
def _packed_projections(visit: Visit) -> Size:
    return visit.size(0) * (2 * visit.number("N") + visit.number("Nq") + 2 * visit.number("Nkv"))


def _labelled(term: str, shape: Shape) -> dict[str | int, Size]:
    """The size of each label. Those under an ellipsis are numbered from the right."""
    before, _, after = term.partition("...")
    labels: list[str | int] = [*before, *reversed(range(len(shape) - len(before + after))), *after]
    return dict(zip(labels, shape, strict=True))


@_counts("Einsum")
def _einsum(visit: Visit) -> Size:
    """Operands are contracted in pairs, from left to right."""
    left, arrow, result = str(visit.attribute("equation")).replace(" ", "").partition("->")
    terms = left.split(",")
    if not arrow:
        result = "".join(label for label in set(left) if left.count(label) == 1)
    last_use = {label: index for index, term in enumerate(terms) for label in term}
    macs: Size = 0
    held: dict[str | int, Size] = {}
    for index, term in enumerate(terms):
        for label, size in _labelled(term, visit.shape(index)).items():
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
def _recurrent(visit: Visit) -> Size:
    return product(visit.shape(0)[:2]) * (visit.size(1) + visit.size(2))


def _held_length(visit: Visit, index: int) -> Size:
    """A length that an input holds, as for a cache that is filled in place."""
    if (length := scalar_of(visit.fact(index))) is None:
        raise Undecided
    return length


@_counts("Attention")
@_counts("FlexAttention", "ai.onnx.preview")
def _attention(visit: Visit) -> Size:
    """Each element of the query and of the result meets each key once, masked or not."""
    keys = visit.shape(1)[-2] + (visit.shape(4)[2] if visit.has(4) else 0)
    return keys * (visit.size(0) + visit.result_size())


@_counts("Attention QAttention DecoderMaskedSelfAttention", _RUNTIME)
def _projecting_attention(visit: Visit) -> Size:
    batch, length, _ = visit.shape(0)
    values = shape_of(visit.result())[-1]
    queries = (visit.shape(1)[1] - values) // 2
    past, keys = 8 if visit.op == "QAttention" else 4, length
    if visit.has(past):
        is_shared = visit.number("past_present_share_buffer")
        keys += _held_length(visit, past + 2) if is_shared else visit.shape(past)[3]
    return batch * length * (visit.size(1) + keys * (queries + values))


@_counts("MultiHeadAttention DecoderMaskedMultiHeadAttention", _RUNTIME)
def _multi_head_attention(visit: Visit) -> Size:
    if visit.has(1):
        key, queries = visit.shape(1), visit.size(0)
    else:  # the query holds all three
        key, queries = visit.shape(0), visit.result_size()
    past, keys = 6 if visit.op == "MultiHeadAttention" else 5, key[2 if len(key) == 4 else 1]
    if visit.has(past) and len(key) != 4:
        keys += _held_length(visit, past + 2) if visit.has(past + 2) else visit.shape(past)[2]
    return keys * (queries + visit.result_size())


@_counts("GroupQueryAttention SparseAttention", _RUNTIME)
def _group_query_attention(visit: Visit) -> Size:
    return 2 * visit.result_size() * _held_length(visit, 7 if visit.op == "SparseAttention" else 6)


@_counts("LinearAttention")
@_counts("LinearAttention", _RUNTIME)
def _linear_attention(visit: Visit) -> Size:
    """Each step writes to the state and reads it, and the delta rule reads it once more."""
    key_size = visit.shape(0)[2] // visit.number("q_num_heads")
    passes = 2 if "delta" in str(visit.attribute("update_rule")) else 1
    return key_size * (passes * visit.size(2) + visit.result_size())


@_counts("LinearAttentionGate", _RUNTIME)
def _elementwise(visit: Visit) -> Size:
    return 0


@_counts("GatedRelativePositionBias", _RUNTIME)
def _gated_position_bias(visit: Visit) -> Size:
    return visit.size(0) * visit.shape(3)[1]


def unpacked_size(visit: Visit, index: int) -> Size | None:
    """The number of weights in an input that packs several into each of its elements."""
    port = visit.port(index) if visit.domain == _RUNTIME else ""
    if visit.number("K") and port in ("B", "W", "gate_B", "up_B", "q_B", "k_B", "v_B"):
        width = {"q_B": "Nq", "k_B": "Nkv", "v_B": "Nkv"}.get(port, "N")
        return visit.number("K") * visit.number(width)
    bits = 0
    if port == "data" and visit.fact(index).dtype.name == "UINT8":
        bits = visit.number("bits")
    elif port.endswith("_experts_weights"):
        bits = visit.number(f"{port[:3]}_expert_weight_bits") or visit.number("expert_weight_bits")
    return visit.size(index) * 8 // bits if bits > 0 and visit.fact(index).shape else None


@_counts("MoE QMoE", _RUNTIME)
def _mixture_of_experts(visit: Visit) -> Size:
    layers = [i for i in range(len(visit.inputs)) if visit.port(i).endswith("_experts_weights")]
    sizes = [unpacked_size(visit, i) or visit.size(i) for i in layers if visit.has(i)]
    each = sum(sizes) // visit.shape(layers[0])[0]
    return product(visit.shape(0)[:-1]) * visit.number("k") * each


@_counts("LinearClassifier LinearRegressor SVMClassifier SVMRegressor", "ai.onnx.ml")
def _linear_model(visit: Visit) -> Size:
    lists = (visit.attribute(name) or () for name in ("coefficients", "support_vectors"))
    return product(visit.shape(0)[:-1]) * sum(map(len, lists))
