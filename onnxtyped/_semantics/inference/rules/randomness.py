"""Operators that draw random numbers."""

from onnxtyped._semantics.inference.call import Call, rule
from onnxtyped._semantics.inference.rules.demands import positive, stated_shape


@rule("RandomNormal RandomUniform")
def random(call: Call) -> None:
    call.set(0, stated_shape(call), dtype=call.get_dtype("dtype"))


@rule("Bernoulli RandomNormalLike RandomUniformLike")
def random_like(call: Call) -> None:
    call.set(0, call.fact(0).shape, dtype=call.get_dtype("dtype", call.dtype(0)))


@rule("Multinomial")
def multinomial(call: Call) -> None:
    batch, _ = call.ranked(0, 2)
    call.set(0, (batch, positive(call, "sample_size")), dtype=call.get_dtype("dtype"))
