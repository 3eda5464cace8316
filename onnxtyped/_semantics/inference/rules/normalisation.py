"""Normalisations and dropout: the result has the input's shape, and statistics go with it."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    check_precision,
    choice,
    divided,
    doubt,
    expect,
    fits,
    has_rank,
    positive,
    reject,
    shape_of_rank,
    single,
    stated_dtype,
)
from onnxtyped._semantics.inference.rules.elementwise import broadcasts_to
from onnxtyped._semantics.inference.rules.windows import image_parts
from onnxtyped._support.text import counted
from onnxtyped._types.size_math import differ
from onnxtyped._types.sizes import Size, product
from onnxtyped.proto import DataType


@rule("BatchNormalization")
def batch_normalization(call: NodeCall) -> None:
    if call.version >= 14 and not call.get_int("training_mode") and any(call.node.output[1:]):
        call.fail("arity", "it has more outputs than Y, which needs 'training_mode' to be 1")
    trains, most = call.get_int("training_mode"), len(call.signature.outputs)
    if len(call.outputs) not in ((most,) if trains else (1, most)):
        wanted = f"{most} in training" if trains else f"1 or {most}"
        call.fail("arity", f"it has {counted(len(call.outputs), 'output')}, but needs {wanted}")
    shape = call.need_shape(0, 1)
    call.set(0, shape)
    each: Shape = shape[1:2] or (1,)
    if call.get_int("spatial", 1) != 1:
        if call.version < 7:  # the parameters' shape was not defined for this yet
            return
        each = shape[1:]
    for index in range(1, 5):
        each = expect(call, index, *each)
    for index in range(1, 5):
        call.set(index, each)
    call.set(0, (shape[0], *each, *shape[1 + len(each) :])[: len(shape)])


@rule("InstanceNormalization")
def instance_normalization(call: NodeCall) -> None:
    batch, channels, *spatial = call.need_shape(0, 3)
    (channels,) = expect(call, 2, *expect(call, 1, channels))
    call.set(0, (batch, channels, *spatial))


@rule("GroupNormalization")
def group_normalization(call: NodeCall) -> None:
    groups = positive(call, "num_groups")
    check_precision(call, "stash_type")
    shape = call.need_shape(0, 2)
    call.set(0, shape)
    divided(call, shape[1], groups, "the number of channels", "'num_groups'")
    wanted, each = (shape[1], "channels") if call.version >= 21 else (groups, "groups")
    for index in (1, 2):
        if (given := call.shape(index)) is not None and differ(product(given), 1):
            call.unify(
                product(given), wanted, f"the size of {call.input_label(index)} and the {each}"
            )
        fits(call, index, (wanted,), say=reject if call.version >= 21 else doubt)


@rule("LayerNormalization RMSNormalization SimplifiedLayerNormalization")
def layer_normalization(call: NodeCall) -> None:
    check_precision(call, "stash_type")
    for index in range(1, len(call.outputs)):
        call.set(index, None, dtype=stated_dtype(call, "stash_type", DataType.FLOAT))
    shape = call.need_shape(0, 1)
    call.set(0, shape)
    axis = call.axis(call.get_int("axis"), len(shape))
    for index in (1, 2):
        if (given := call.shape(index)) is not None:
            broadcasts_to(call, given, shape, call.input_label(index))
        call.set(index, _reduced_from(shape, axis))


def _reduced_from(shape: Shape, axis: int) -> tuple[Size, ...]:
    return shape[:axis] + (1,) * (len(shape) - axis)


@rule("SkipLayerNormalization SkipSimplifiedLayerNormalization", RUNTIME)
def skip_layer_normalization(call: NodeCall) -> None:
    shape = shape_of_rank(call, 0, 2, 3)
    hidden = shape[-1]
    for index in (2, 3, 4):
        (hidden,) = expect(call, index, hidden)
    shape = (*shape[:-1], hidden)
    if (skip := call.shape(1)) is not None:
        has_rank(call, 1, 2, len(shape))
        call.unify_shapes(shape[-2:], skip[-2:], "the last two sizes of input and skip")
    for index in (0, 3):
        call.set(index, shape)
    for index in (1, 2):
        call.set(index, _reduced_from(shape, len(shape) - 1))


@rule("GroupNorm SkipGroupNorm", RUNTIME)
def fused_group_normalization(call: NodeCall) -> None:
    shape = call.ranked(0, 4)
    _, channels, _ = image_parts(call, shape)
    divided(call, channels, positive(call, "groups"), "the number of channels", "'groups'")
    for index in (1, 2, 4):
        expect(call, index, channels)
    for index in (0, 1):
        call.set(index, shape)


@rule("LpNormalization")
def lp_normalization(call: NodeCall) -> None:
    choice(call, "p", (1, 2))
    shape = call.need_shape(0)
    call.set(0, shape)
    call.axis(call.get_int("axis"), len(shape))


@rule("MeanVarianceNormalization")
def mean_variance_normalization(call: NodeCall) -> None:
    shape = call.need_shape(0)
    call.set(0, shape)
    if (
        "axes" in call.attributes or call.version >= 29
    ):  # onnxruntime skips those of the default that do not exist
        for axis in call.get_ints("axes") or ():
            call.axis(axis, len(shape))


@rule("LRN")
def local_response_normalization(call: NodeCall) -> None:
    positive(call, "size")
    call.set(0, call.need_shape(0, 2))


@rule("Dropout")
def dropout(call: NodeCall) -> None:
    single(call, 1, 2)
    for index in (0, 1):
        has_rank(call, index + 1, 0, say=reject)
        call.set(index, call.fact(0).shape)
    (ratio,) = call.fact(1).constant or (0,)
    if call.scalar(2) == 1 and not 0 <= ratio < 1:
        call.fail("attribute", f"the ratio must be at least 0 and less than 1, but is {ratio}")


@rule("BiasDropout", RUNTIME)
def bias_dropout(call: NodeCall) -> None:
    for index in (0, 1):
        call.set(index, call.fact(0).shape)
