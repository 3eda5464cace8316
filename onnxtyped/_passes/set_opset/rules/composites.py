"""Element-wise operators, written out for the opsets that came before them."""

import math

from onnxtyped._passes.set_opset.registry import substitute
from onnxtyped._passes.set_opset.step import Step


@substitute("CastLike")
def cast_to_known_type(step: Step) -> None:
    step.replace("Cast", step.input(0), to=step.dtype(1))


@substitute("GreaterOrEqual LessOrEqual")
def strictly_or_equal(step: Step) -> None:
    strictly = step.add((step.node.op_type or "").removesuffix("OrEqual"), *step.node.input)
    step.replace("Or", strictly, step.add("Equal", *step.node.input))


@substitute("HardSwish")
def hard_swish(step: Step) -> None:
    x = step.input(0)
    step.replace("Mul", x, step.add("HardSigmoid", x, alpha=1 / 6, beta=0.5))


@substitute("Mish")
def mish(step: Step) -> None:
    x = step.input(0)
    step.replace("Mul", x, step.add("Tanh", step.add("Softplus", x)))


@substitute("Swish")
def swish(step: Step) -> None:
    x, alpha = step.input(0), step.get("alpha", 1.0)
    scaled = x if alpha == 1 else step.add("Mul", x, step.constant_like(alpha))
    step.replace("Mul", x, step.add("Sigmoid", scaled))


@substitute("Gelu")
def gelu(step: Step) -> None:
    x, like = step.input(0), step.constant_like
    if step.get("approximate") == "tanh":
        cube = step.add("Mul", step.add("Mul", x, x), step.add("Mul", x, like(0.044715)))
        inner = step.add("Mul", step.add("Add", x, cube), like(math.sqrt(2 / math.pi)))
        curve = step.add("Tanh", inner)
    else:
        curve = step.add("Erf", step.add("Div", x, like(math.sqrt(2))))
    step.replace("Mul", step.add("Mul", x, step.add("Add", curve, like(1.0))), like(0.5))
