"""Tells without inference that a weight's elements decide no shape, as with a bias or a scale."""

from onnxtyped._graph.core import Slot

ENDING = {
    *("AveragePool", "BatchNormalization", "Conv", "ConvTranspose", "DequantizeLinear", "Elu"),
    *("Erf", "Gelu", "Gemm", "GroupNormalization", "HardSigmoid", "HardSwish", "MatMul"),
    *("InstanceNormalization", "LayerNormalization", "LeakyRelu", "MaxPool", "PRelu"),
    *("QLinearConv", "QLinearMatMul", "QuantizeLinear", "Sigmoid", "Softmax", "Tanh"),
}
"""Operators whose inference rules neither heed their inputs' elements nor give any."""
PASSING = {"Add", "Clip", "Div", "Identity", "Mul", "Pow", "Relu", "Sub"}
"""Those whose outputs' elements follow from their inputs', but not their shapes."""
_FARTHEST = 16


def decides_no_shape(weight: Slot) -> bool:
    """Whether every way from the value ends, within a few values, at an operator of `ENDING`."""
    reached = [weight]
    for slot in reached:
        if len(reached) > _FARTHEST or slot.is_inner_result:
            return False
        for entry, _ in slot.uses:
            node = entry.message
            if node.domain or not (node.op_type in ENDING or node.op_type in PASSING):
                return False
            if node.op_type in PASSING:
                reached += filter(None, entry.outputs)
    return True
