# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LpNormalization."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "LpNormalization")


class LpNormalization(Operator, domain="", op_type="LpNormalization"):
    """Scales vectors to length 1: `x / norm(x)`.

    `LpNormalization(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The vectors, such as embeddings.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that each vector lies along.

    Attribute, by default -1.
    """

    p: AttributeMember[int] = attribute_member()
    """1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`.

    Attribute, by default 2.
    """


class LpNormalization_1(Operator, domain="", op_type="LpNormalization"):
    """Scales vectors to length 1: `x / norm(x)`.

    `LpNormalization(input) -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The vectors, such as embeddings.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that each vector lies along.

    Attribute, by default -1.
    """

    p: AttributeMember[int] = attribute_member()
    """1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`.

    Attribute, by default 2.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        p: int | None = None,
    ) -> NodeProto:
        """A checked node `LpNormalization(input) -> output`. Raises `OperatorError`.

        Scales vectors to length 1: `x / norm(x)`.

        Args:
            input: The vectors, such as embeddings.
            axis: The axis that each vector lies along.
            p: 1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis, "p": p})
