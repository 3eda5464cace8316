# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GlobalAveragePool."""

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

SIGNATURES = standard_signatures("", "GlobalAveragePool")


class GlobalAveragePool(Operator, domain="", op_type="GlobalAveragePool"):
    """Shrinks each channel's whole map to its mean.

    `GlobalAveragePool(X) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalAveragePool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One mean per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """


class GlobalAveragePool_1(Operator, domain="", op_type="GlobalAveragePool"):
    """Shrinks each channel's whole map to its mean.

    `GlobalAveragePool(X) -> Y`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalAveragePool.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One mean per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `GlobalAveragePool(X) -> Y`. Raises `OperatorError`.

        Shrinks each channel's whole map to its mean.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
        """
        return make_node(cls, [X], outputs, name, {})
