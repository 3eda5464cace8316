# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator IsInf."""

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

SIGNATURES = standard_signatures("", "IsInf")


class IsInf(Operator, domain="", op_type="IsInf"):
    """Marks where `x` is infinite.

    `IsInf(X) -> Y`, in any opset. Its versions: 10, 20.

    https://onnx.ai/onnx/operators/onnx__IsInf.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float. From opset 20 also bfloat16, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16.
    """

    Y: Member[Value] = port_member()
    """True at each infinity of a chosen sign.

    Output 0. Type `T2`: bool.
    """

    detect_negative: AttributeMember[int] = attribute_member()
    """0 overlooks `-inf`.

    Attribute, by default 1.
    """

    detect_positive: AttributeMember[int] = attribute_member()
    """0 overlooks `+inf`.

    Attribute, by default 1.
    """


class IsInf_10(Operator, domain="", op_type="IsInf"):
    """Marks where `x` is infinite.

    `IsInf(X) -> Y`, versions 10, 20.

    https://onnx.ai/onnx/operators/onnx__IsInf.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (10, 20)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float. From opset 20 also bfloat16, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16.
    """

    Y: Member[Value] = port_member()
    """True at each infinity of a chosen sign.

    Output 0. Type `T2`: bool.
    """

    detect_negative: AttributeMember[int] = attribute_member()
    """0 overlooks `-inf`.

    Attribute, by default 1.
    """

    detect_positive: AttributeMember[int] = attribute_member()
    """0 overlooks `+inf`.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        detect_negative: int | None = None,
        detect_positive: int | None = None,
    ) -> NodeProto:
        """A checked node `IsInf(X) -> Y`. Raises `OperatorError`.

        Marks where `x` is infinite.

        Args:
            X: The `x` of the formula; any shape.
            detect_negative: 0 overlooks `-inf`.
            detect_positive: 0 overlooks `+inf`.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"detect_negative": detect_negative, "detect_positive": detect_positive},
        )
