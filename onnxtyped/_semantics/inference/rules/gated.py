"""Gated activations and products by groups, as in a mixture of experts."""

from onnxtyped._semantics.inference.call import Call, rule
from onnxtyped._semantics.inference.rules.demands import expect


@rule("GeGLU SwiGLU")
def gated_unit(call: Call) -> None:
    known = 0 if call.fact(0).shape is not None else 1
    call.set(0, expect(call, 1 - known, *call.need_shape(known)))


@rule("GroupedMatMul")
def grouped_matmul(call: Call) -> None:
    tokens, inner = call.ranked(0, 2)
    if call.get_int("transB"):
        groups, columns, _ = expect(call, 1, None, None, inner)
    else:
        groups, _, columns = expect(call, 1, None, inner, None)
    expect(call, 3, groups, columns)
    call.set(0, (*expect(call, 2, tokens, None), columns))
