"""Takes what stands next to a Conv or a Gemm into it."""

import math
from typing import NamedTuple

import numpy as np

from onnxtyped._graph.core import Slot
from onnxtyped._passes.simplify.budget import bytes_of, orphans
from onnxtyped._passes.simplify.chains import permutation
from onnxtyped._passes.simplify.no_ops import uniform
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.rules import (
    FUSION,
    rule,
)
from onnxtyped._passes.simplify.sensitivity import sign_of_zero_shows
from onnxtyped._passes.simplify.streaming import STEP, Stream
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._semantics.kernels.evaluation import Array, require
from onnxtyped._semantics.op import Undecided
from onnxtyped._tensors.shadow import Shadow, boxes
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._tensors.to_numpy import to_array
from onnxtyped._types.size_math import equal
from onnxtyped._types.sizes import Size
from onnxtyped.proto import DataType, TensorProto

_PRECISE = (DataType.FLOAT, DataType.DOUBLE)
"""In a narrower type, rounding the new weights would show in the answers."""


class _Layer(NamedTuple):
    """A linear node with constant weights, whose output has its channels on axis 1."""

    op: GraphOp
    weight: TensorProto
    bias: TensorProto | None
    channels: int


def _layer(work: Workspace, slot: Slot) -> _Layer | None:
    op = work.sole_source(slot, "Conv", "ConvTranspose", "Gemm")
    weight = work.stored(op.inputs[1]) if op else None
    if op is None or weight is None or weight.data_type not in _PRECISE or work.opset < 7:
        return None
    bias = work.stored(op.inputs[2]) if len(op.inputs) > 2 else None
    if bias is None and len(op.inputs) > 2:
        return None
    if op.op_type == "Gemm":
        is_matrix = op.version < 29 or work.fact(op.data).rank == 2
        if len(weight.dims) != 2 or not is_matrix:
            return None
        channels = weight.dims[0 if op["transB"] else 1]
    elif len(weight.dims) < 3 or op["group"] < 1 or weight.dims[0] % op["group"]:
        return None
    else:
        channels = weight.dims[0] if op.op_type == "Conv" else weight.dims[1] * op["group"]
    fits = bias is None or list(bias.dims[-1:]) in ([], [1], [channels])
    return _Layer(op, weight, bias, channels) if fits and channels else None


def _scaled_weight(work: Workspace, layer: _Layer, scale: Array) -> TensorProto:
    """Raises `Undecided` unless every product is finite."""
    op, shadow = layer.op, Shadow(layer.weight)
    weight = shadow.array
    if op.op_type == "ConvTranspose":
        weight = weight.reshape(op["group"], len(weight) // op["group"], *weight.shape[1:])
        scale = scale.reshape(op["group"], 1, -1, *[1] * (weight.ndim - 3))
    elif op.op_type == "Conv" or op["transB"]:
        scale = scale.reshape(-1, *[1] * (weight.ndim - 1))
    factors = np.broadcast_to(scale.astype(weight.dtype), weight.shape)

    def scaled(box: tuple[slice, ...]) -> Array:
        product: Array = shadow.load(weight[box]) * factors[box]
        require(np.isfinite(product).all())
        return product

    whole = Stream(weight.dtype, shadow.array.shape, lambda: map(scaled, boxes(weight.shape, STEP)))
    return work.tensor(whole, [layer.weight])


def _absorb(work: Workspace, op: GraphOp, layer: _Layer, scale: Array | None, shift: Array) -> bool:
    """Replaces `op`, which is `scale * y + shift` by channel, and the layer that makes `y`."""
    inner, dtype = layer.op, np.float32 if layer.weight.data_type == DataType.FLOAT else np.float64
    weight_slot, scope = inner.inputs[1], op.entry.scope
    rows = math.prod(layer.bias.dims[:-1]) if layer.bias else 1
    added = rows * layer.channels * np.dtype(dtype).itemsize
    added += 0 if scale is None else Tensor(layer.weight).nbytes
    kept = [inner.data, weight_slot] if scale is None else [inner.data]
    if scale is not None and (scale <= 0).any() and sign_of_zero_shows(work, op.output):
        return False
    if not work.budget.spend(added - bytes_of(*orphans([op.entry], kept))):
        return False
    settings = inner.given()
    beta = settings.pop("beta", 1.0)
    with np.errstate(all="ignore"):
        bias = 0.0 if layer.bias is None else beta * to_array(layer.bias).astype(np.float64)
        new_bias = (bias * (1.0 if scale is None else scale) + shift).astype(dtype)
        try:
            require(np.isfinite(new_bias).all())
            new_weight = None if scale is None else _scaled_weight(work, layer, scale)
        except Undecided:
            return False
    operands, stem = [inner.data, weight_slot], weight_slot.name
    if new_weight is not None:
        operands[1] = work.new_constant(scope, new_weight, f"{stem}_scaled")
    if layer.bias is not None or new_bias.any():
        operands.append(work.new_constant(scope, new_bias, f"{stem}_bias"))
    return _take_place(work, op, inner, inner.op_type, *operands, **settings)


def _take_place(
    work: Workspace,
    op: GraphOp,
    inner: GraphOp,
    op_type: str,
    *operands: Slot,
    **settings: object,
) -> bool:
    """The fused node is the layer to its user, so it keeps the layer's name and notes."""
    node = inner.entry.message
    notes = {field: getattr(node, field) for field in ("name", "doc_string", "metadata_props")}
    work.update(op, output=[op.output.name], **notes)
    return work.become(op, op_type, *operands, **settings)


def _floats(work: Workspace, slot: Slot, most: int) -> Array | None:
    tensor = work.stored(slot)
    if tensor is None or Tensor(tensor).size > most:
        return None
    return to_array(tensor).astype(np.float64)


@rule(FUSION, "BatchNormalization")
def fuse_normalization(work: Workspace, op: GraphOp) -> bool:
    is_training = op["training_mode"] or any(op.entry.outputs[1:])
    if is_training or op["spatial"] == 0 or (layer := _layer(work, op.data)) is None:
        return False
    found = [_floats(work, slot, layer.channels) for slot in op.inputs[1:]]
    vectors = [each for each in found if each is not None and each.shape == (layer.channels,)]
    if len(vectors) != 4:
        return False
    gain, offset, mean, variance = vectors
    with np.errstate(all="ignore"):
        scale = gain / np.sqrt(variance + op["epsilon"])
        return _absorb(work, op, layer, scale, offset - mean * scale)


@rule(FUSION, "Add", "Mul")
def fuse_by_channel(work: Workspace, op: GraphOp) -> bool:
    """An Add or a Mul of one constant for each channel."""
    for made, other in (op.inputs, op.inputs[::-1]):
        layer = _layer(work, made)
        numbers = layer and _floats(work, other, layer.channels)
        if layer is None or numbers is None or numbers.ndim > (rank := len(layer.weight.dims)):
            continue
        padded = (1,) * (rank - numbers.ndim) + numbers.shape
        if numbers.size == padded[1] and numbers.size in (1, layer.channels):
            vector = np.broadcast_to(numbers.reshape(-1), [layer.channels])
            if op.op_type == "Add":
                return _absorb(work, op, layer, None, vector)
            return _absorb(work, op, layer, vector, np.zeros(layer.channels))
    return False


def _own_vector(work: Workspace, op: GraphOp, bias: Slot, columns: Size) -> Slot | None:
    """Quantisers need a constant bias to have one reader, and one number for each column."""
    tensor = work.stored(bias)
    if tensor is None or (len(bias.uses) == 1 and list(tensor.dims) == [columns]):
        return bias
    if not isinstance(columns, int) or math.prod(tensor.dims[:-1]) != 1:
        return None
    freed = Tensor(tensor).nbytes if len(bias.uses) == 1 else 0
    if not work.budget.spend(columns * (4 if tensor.data_type == DataType.FLOAT else 8) - freed):
        return None
    vector = np.broadcast_to(to_array(tensor).reshape(-1), [columns])
    return work.new_constant(op.entry.scope, vector, bias.name)


@rule(FUSION, "Add")
def fuse_bias(work: Workspace, op: GraphOp) -> bool:
    """MatMul of two matrices and Add, as Gemm."""
    for made, other in (op.inputs, op.inputs[::-1]):
        inner, added = work.sole_source(made, "MatMul"), work.shape(other)
        shape = work.shape(made)
        if not inner or not shape or added is None or len(added) > 2 or work.opset < 7:
            continue
        are_matrices = all(work.fact(slot).rank == 2 for slot in inner.inputs)
        pairs = zip(added[::-1], shape[::-1], strict=False)
        fits = all(size == 1 or equal(size, whole) for size, whole in pairs)
        if not (are_matrices and fits and work.fact(made).dtype in _PRECISE):
            continue
        if (bias := _own_vector(work, op, other, shape[1])) is None:
            continue
        return _take_place(work, op, inner, "Gemm", *inner.inputs, bias)
    return False


@rule(FUSION, "Gemm")
def fuse_transpose(work: Workspace, op: GraphOp) -> bool:
    """A Transpose before a Gemm, unless of a shared weight: a quantiser would turn it for all."""
    for position, flag in enumerate(("transA", "transB")):
        inner = work.sole_source(op.inputs[position], "Transpose")
        is_shared = inner and position and len(inner.data.uses) > 1 and work.stored(inner.data)
        if inner and not is_shared and permutation(work, inner) == [1, 0]:
            operands = [*op.inputs[:position], inner.data, *op.inputs[position + 1 :]]
            return work.become(op, "Gemm", *operands, **op.given() | {flag: int(not op[flag])})
    return False


@rule(FUSION, "Conv")
def fuse_padding(work: Workspace, op: GraphOp) -> bool:
    """A Pad with zeros before a Conv."""
    inner = work.sole_source(op.data, "Pad")
    if inner is None or inner["mode"] != "constant" or inner.port("axes"):
        return False
    pads, fill = work.ints(inner, "pads"), inner.port("constant_value")
    if not pads or min(pads) < 0 or inner["value"] or (fill and uniform(work, fill) != 0):
        return False
    before, after = pads[: len(pads) // 2], pads[len(pads) // 2 :]
    added = before[2:] + after[2:]
    own = op["pads"] or [0] * len(added)
    if any(before[:2] + after[:2]) or len(own) != len(added) or op["auto_pad"] != "NOTSET":
        return False
    total = [a + b for a, b in zip(own, added, strict=True)]
    return work.become(op, "Conv", inner.data, *op.inputs[1:], **op.given() | {"pads": total})
