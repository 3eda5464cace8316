"""Matrix products, recurrent layers and attention."""

from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped._types.size_math import at_most, equal

extended("GRU LSTM RNN", 14)
extended("Attention", 25)
extended("CausalConvWithState LinearAttention", 29)


@widened("Gemm", 11)
def give_zero_bias(step: Step) -> None:
    if not step.has(2):
        step.set_input(2, step.constant_like([0]))


@widened("Gemm", 29)
def require_matrix(step: Step) -> None:
    step.require(len(step.shape(0)) == 2, "A must have rank 2 there")


def _mask_covers_keys(step: Step) -> bool:
    mask, keys = step.fact(3).shape, step.fact(1).shape
    past = step.fact(4).shape if step.has(4) else (0, 0)
    if not (mask and keys and past) or min(len(keys), len(past)) < 2:
        return False
    return keys[-2] is not None and past[-2] is not None and equal(mask[-1], keys[-2] + past[-2])


@up("Attention", 24)
def broadcast_mask(step: Step) -> None:
    """A mask of width 1 was broadcast along the keys, and would now be padded."""
    if not step.has(3) or _mask_covers_keys(step):
        return
    width = (step.fact(3).shape or (None,))[-1]
    if width is None or not at_most(2, width):
        length = step.add("Shape", step.input(1), start=-2, end=-1)
        if step.has(4):
            length = step.add("Add", length, step.add("Shape", step.input(4), start=-2, end=-1))
        step.set_input(3, step.add("Expand", step.input(3), length))


@down("Attention", 24)
def require_whole_mask(step: Step) -> None:
    if step.has(3) and not step.has(6):
        step.require_proof(_mask_covers_keys(step), "its mask may be shorter than the keys")
