# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GlobalLpPool."""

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

SIGNATURES = standard_signatures("", "GlobalLpPool")


class GlobalLpPool(Operator, domain="", op_type="GlobalLpPool"):
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    `GlobalLpPool(X) -> Y`, in any opset. Its versions: 1, 2, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One norm per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    p: AttributeMember[int | float] = attribute_member()
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    From opset 1: attribute, by default 2.0. From opset 2: attribute, by default 2.
    """


class GlobalLpPool_1(Operator, domain="", op_type="GlobalLpPool"):
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    `GlobalLpPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """One norm per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16.
    """

    p: AttributeMember[float] = attribute_member()
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.0.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: float | None = None
    ) -> NodeProto:
        """A checked node `GlobalLpPool(X) -> Y`. Raises `OperatorError`.

        Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
        """
        return make_node(cls, [X], outputs, name, {"p": p})


class GlobalLpPool_2(Operator, domain="", op_type="GlobalLpPool"):
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    `GlobalLpPool(X) -> Y`, versions 2, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (2, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One norm per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    p: AttributeMember[int] = attribute_member()
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: int | None = None
    ) -> NodeProto:
        """A checked node `GlobalLpPool(X) -> Y`. Raises `OperatorError`.

        Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
        """
        return make_node(cls, [X], outputs, name, {"p": p})
