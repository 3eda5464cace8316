# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Erf."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Erf")


class Erf(Operator, domain="", op_type="Erf"):
    """Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out Gelu.

    `Erf(input) -> output`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__Erf.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """


class Erf_9(Operator, domain="", op_type="Erf"):
    """Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out Gelu.

    `Erf(input) -> output`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__Erf.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (9, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Erf(input) -> output`. Raises `OperatorError`.

        Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out
        Gelu.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
