"""onnxruntime's fused and quantised forms of operators that keep, join or rearrange shapes."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    concat_shape,
    divided,
    doubt,
    expect,
    flag,
    positive,
    refuse,
    shape_of_rank,
    single,
)
from onnxtyped._semantics.inference.rules.elementwise import same_shape
from onnxtyped._semantics.inference.rules.indexing import gather_nd, trilu
from onnxtyped._types.size_math import differ
from onnxtyped._types.sizes import Size
from onnxtyped.proto import DataType

rule(
    "BiasAdd BiasSoftmax BranchwiseRMSNorm GatedAdd GatedRMSNorm Gelu "
    "MoE MoEPacked MRotaryEmbedding QMoE "
    "QOrderedGelu QOrderedLayerNormalization QuickGelu ScaledSiLU",
    RUNTIME,
)(same_shape)
rule("Affine ParametricSoftplus Scale ScaledTanh")(same_shape)
rule("GatherND", RUNTIME)(gather_nd)
rule("Trilu", RUNTIME)(trilu)


@rule("BiasGelu FastGelu", RUNTIME)
def bias_gelu(call: NodeCall) -> None:
    shape = call.need_shape(0, int(call.has(1)))
    call.set(0, (*shape[:-1], *expect(call, 1, shape[-1])) if call.has(1) else shape)


def _halved(call: NodeCall) -> None:
    *rows, both = call.need_shape(0, 1)
    call.set(0, (*rows, divided(call, both, 2, "the last size", "the number of halves")))


rule("BiasSplitGelu", RUNTIME)(_halved)


@rule("SwiGLU", RUNTIME)
def swiglu(call: NodeCall) -> None:
    if not call.has(1):
        return _halved(call)
    call.set(0, expect(call, 1, *call.need_shape(0)))


@rule("QLinearLeakyRelu QLinearSigmoid QLinearSoftmax", RUNTIME)
def quantised_unary(call: NodeCall) -> None:
    single(call, 1, 2, 3, 4, say=doubt if call.op == "QLinearSoftmax" else refuse)
    same_shape(call)


@rule("Inverse", RUNTIME)
def inverse(call: NodeCall) -> None:
    call.set(0, shape := call.need_shape(0, 2))
    call.unify(shape[-2], shape[-1], "the last two dimensions")


@rule("QLinearAdd QLinearMul", RUNTIME)
def quantised_binary(call: NodeCall) -> None:
    single(call, 1, 2, 4, 5, 6, 7)
    call.set(0, call.broadcast(call.need_shape(0), call.need_shape(3)))


@rule("QLinearWhere", RUNTIME)
def quantised_where(call: NodeCall) -> None:
    call.set(0, call.broadcast(*[call.need_shape(index) for index in (0, 1, 4)]))


@rule("QLinearConcat", RUNTIME)
def quantised_concat(call: NodeCall) -> None:
    if (len(call.inputs) - 2) % 3:
        call.fail("arity", "each tensor must come with a scale and a zero point")
    shapes = [call.need_shape(index) for index in range(2, len(call.inputs), 3)]
    call.set(0, concat_shape(call, shapes, call.axis(call.get_int("axis"), len(shapes[0]))))


@rule("ExpandDims", RUNTIME)
def expand_dims(call: NodeCall) -> None:
    single(call, 1)
    shape = call.need_shape(0)
    call.set(0, (None,) * (len(shape) + 1))
    for given in call.need(call.ints(1))[:1]:
        axis = call.axis(given, len(shape) + 1)
        call.set(0, (*shape[:axis], 1, *shape[axis:]))


@rule("UnfoldTensor", RUNTIME)
def unfold_tensor(call: NodeCall) -> None:
    shape: list[Size] = list(call.need_shape(0, 1))
    axis = call.axis(call.get_int("dim"), len(shape))
    size = call.at_least(call.get_int("size"), 0, "the attribute 'size'")
    slack = call.at_least(shape[axis] - size, 0, f"the size of axis {axis} less 'size'")
    shape[axis] = slack // positive(call, "step") + 1
    call.set(0, (*shape, size))


@rule("Unique", RUNTIME)
def unique(call: NodeCall) -> None:
    distinct = (call.varying(),)
    for index, shape in enumerate((distinct, call.ranked(0, 1), distinct)):
        call.set(index, shape)


@rule("MurmurHash3", RUNTIME)
def murmur_hash(call: NodeCall) -> None:
    dtype = DataType.UINT32 if flag(call, "positive") else DataType.INT32
    call.set(0, call.fact(0).shape, dtype=dtype)


@rule("Tokenizer", RUNTIME)
def tokenizer(call: NodeCall) -> None:
    positive(call, "mincharnum")
    shape = shape_of_rank(call, 0, 1, 2)
    if 0 in shape:  # no axis is added for the tokens of no strings
        call.set(0, (*shape[:-1], 0))
    elif all(differ(size, 0) for size in shape):
        call.set(0, (*shape, call.varying()))


@rule("DynamicTimeWarping", RUNTIME)
def dynamic_time_warping(call: NodeCall) -> None:
    call.set(0, (2, call.varying()))
