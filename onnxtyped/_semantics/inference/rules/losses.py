"""Losses, gradients and optimisers."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import show_shape
from onnxtyped._semantics.inference.rules.demands import choice, doubt, fits, single, within
from onnxtyped._support.text import counted
from onnxtyped._types.size_math import differ, maximum, minimum

_TRAINING = "ai.onnx.preview.training"


@rule("NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss")
def loss(call: NodeCall) -> None:
    reduces = choice(call, "reduction", ("none", "sum", "mean"), doubt) != "none"
    call.set(0, () if reduces else call.fact(1).shape)
    call.shape(2, 1)
    scores = call.need_shape(0, 2)
    call.set(1, scores)
    wanted, labels = scores[:1] + scores[2:], call.ranked(1, len(scores) - 1)
    if any(map(differ, labels, wanted)):
        shapes = f"must have shape {show_shape(wanted)}, not {show_shape(labels)}"
        call.fail("shape", f"{call.input_label(1)} {shapes}")
    call.set(0, () if reduces else labels)
    fits(call, 2, scores[1:2], say=doubt)
    ignored = call.attribute("ignore_index")
    classes = [label for label in call.fact(1).values or () if label != ignored]
    within(call, call.input_label(1), classes, -scores[1], scores[1] - 1)
    spare = ignored or 0
    call.demand_within(1, minimum(-scores[1], spare), maximum(scores[1] - 1, spare))
    within(call, call.input_label(1), classes, 0, scores[1] - 1, doubt)


@rule("Gradient", _TRAINING)
def gradient(call: NodeCall) -> None:
    varied, held = call.attribute("xs"), call.attribute("zs", ())
    if len(call.inputs) != len(varied) + len(held):
        listed = f"'xs' and 'zs' list {counted(len(varied) + len(held), 'name')}"
        call.fail("arity", f"it has {counted(len(call.inputs), 'input')}, but {listed}")
    for index in range(len(varied)):
        call.set(index, call.fact(index).shape, dtype=call.dtype(index))


@rule("Adagrad Adam Momentum", _TRAINING)
def optimiser(call: NodeCall) -> None:
    """After the rate and the step come all the tensors, all their gradients, and their states."""
    single(call, 0, 1)
    roles = 4 if call.op == "Adam" else 3
    count, rest = divmod(len(call.inputs) - 2, roles)
    if rest or len(call.outputs) != count * (roles - 1):
        each = f"{roles} inputs and {roles - 1} outputs for each tensor"
        call.fail("arity", f"it needs the inputs R and T, and {each}")
    for index in range(len(call.outputs)):
        updated = call.fact(2 + index if index < count else 2 + index + count)
        call.set(index, updated.shape, dtype=updated.dtype)
