# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MeanVarianceNormalization."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "MeanVarianceNormalization")


class MeanVarianceNormalization(Operator, domain="", op_type="MeanVarianceNormalization"):
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    `MeanVarianceNormalization(X) -> Y`, in any opset. Its versions: 9, 13, 29.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to standardize.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """The axes that statistics span; [0, 2, 3] treats each image channel apart.

    Attribute, by default (0, 2, 3).
    """

    epsilon: AttributeMember[float | None] = attribute_member()
    """A small amount added to `std` itself, outside the square root.

    From opset 9: absent (None). From opset 29: attribute, by default 1e-09.
    """


class MeanVarianceNormalization_9(Operator, domain="", op_type="MeanVarianceNormalization"):
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    `MeanVarianceNormalization(X) -> Y`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (9, 13)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to standardize.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """The axes that statistics span; [0, 2, 3] treats each image channel apart.

    Attribute, by default (0, 2, 3).
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `MeanVarianceNormalization(X) -> Y`. Raises `OperatorError`.

        Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

        Args:
            X: The values to standardize.
            axes: The axes that statistics span; [0, 2, 3] treats each image channel apart.
        """
        return make_node(cls, [X], outputs, name, {"axes": axes})


class MeanVarianceNormalization_29(Operator, domain="", op_type="MeanVarianceNormalization"):
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    `MeanVarianceNormalization(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to standardize.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """The axes that statistics span; [0, 2, 3] treats each image channel apart.

    Attribute, by default (0, 2, 3).
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added to `std` itself, outside the square root.

    Attribute, by default 1e-09.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `MeanVarianceNormalization(X) -> Y`. Raises `OperatorError`.

        Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

        Args:
            X: The values to standardize.
            axes: The axes that statistics span; [0, 2, 3] treats each image channel apart.
            epsilon: A small amount added to `std` itself, outside the square root.
        """
        return make_node(cls, [X], outputs, name, {"axes": axes, "epsilon": epsilon})
