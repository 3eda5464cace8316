# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LRN."""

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

SIGNATURES = standard_signatures("", "LRN")


class LRN(Operator, domain="", op_type="LRN"):
    """Damps each value by its neighbors across channels: `x / (bias + alpha *
    sum(neighbors**2) / size) ** beta`.

    `LRN(X) -> Y`, in any opset. Its versions: 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How strongly the neighbors count.

    Attribute, by default 0.0001.
    """

    beta: AttributeMember[float] = attribute_member()
    """The power that the divisor is raised to.

    Attribute, by default 0.75.
    """

    bias: AttributeMember[float] = attribute_member()
    """The divisor's base when all neighbors are zero.

    Attribute, by default 1.0.
    """

    size: AttributeMember[int] = attribute_member()
    """How many adjacent channels form a neighborhood, the value's own included.

    Required attribute.
    """


class LRN_1(Operator, domain="", op_type="LRN"):
    """Damps each value by its neighbors across channels: `x / (bias + alpha *
    sum(neighbors**2) / size) ** beta`.

    `LRN(X) -> Y`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 13)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How strongly the neighbors count.

    Attribute, by default 0.0001.
    """

    beta: AttributeMember[float] = attribute_member()
    """The power that the divisor is raised to.

    Attribute, by default 0.75.
    """

    bias: AttributeMember[float] = attribute_member()
    """The divisor's base when all neighbors are zero.

    Attribute, by default 1.0.
    """

    size: AttributeMember[int] = attribute_member()
    """How many adjacent channels form a neighborhood, the value's own included.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        bias: float | None = None,
        size: int,
    ) -> NodeProto:
        """A checked node `LRN(X) -> Y`. Raises `OperatorError`.

        Damps each value by its neighbors across channels: `x / (bias + alpha *
        sum(neighbors**2) / size) ** beta`.

        Args:
            X: Channels first, [N, C, ...].
            alpha: How strongly the neighbors count.
            beta: The power that the divisor is raised to.
            bias: The divisor's base when all neighbors are zero.
            size: How many adjacent channels form a neighborhood, the value's own included.
        """
        return make_node(
            cls, [X], outputs, name, {"alpha": alpha, "beta": beta, "bias": bias, "size": size}
        )
