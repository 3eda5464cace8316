# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RMSNormalization."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "RMSNormalization")


class RMSNormalization(Operator, domain="", op_type="RMSNormalization"):
    """Rescales over the trailing axes without centering: `X / sqrt(mean(X**2) + epsilon) *
    scale`.

    `RMSNormalization(X, scale) -> Y`, in any opset. Its versions: 23.

    https://onnx.ai/onnx/operators/onnx__RMSNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain, usually shaped like the axes from `axis` on.

    Input 1. Type `V`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `V`: bfloat16, double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """Statistics span this axis and all later ones; -1 is just the features.

    Attribute, by default -1.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    stash_type: AttributeMember[DataType] = attribute_member()
    """The element type in which the statistics are worked out.

    Attribute, by default DataType(1).
    """


class RMSNormalization_23(Operator, domain="", op_type="RMSNormalization"):
    """Rescales over the trailing axes without centering: `X / sqrt(mean(X**2) + epsilon) *
    scale`.

    `RMSNormalization(X, scale) -> Y`, version 23.

    https://onnx.ai/onnx/operators/onnx__RMSNormalization.html
    """

    __slots__ = ()
    _made_for = 23
    _versions = (23,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain, usually shaped like the axes from `axis` on.

    Input 1. Type `V`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `V`: bfloat16, double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """Statistics span this axis and all later ones; -1 is just the features.

    Attribute, by default -1.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    stash_type: AttributeMember[DataType] = attribute_member()
    """The element type in which the statistics are worked out.

    Attribute, by default DataType(1).
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `RMSNormalization(X, scale) -> Y`. Raises `OperatorError`.

        Rescales over the trailing axes without centering: `X / sqrt(mean(X**2) + epsilon) *
        scale`.

        Args:
            X: The activations, often [batch, sequence, hidden].
            scale: The learned gain, usually shaped like the axes from `axis` on.
            axis: Statistics span this axis and all later ones; -1 is just the features.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            stash_type: The element type in which the statistics are worked out.
        """
        return make_node(
            cls,
            [X, scale],
            outputs,
            name,
            {"axis": axis, "epsilon": epsilon, "stash_type": stash_type},
        )
