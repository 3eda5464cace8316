# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LayerNormalization."""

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

SIGNATURES = standard_signatures("", "LayerNormalization")


class LayerNormalization(Operator, domain="", op_type="LayerNormalization"):
    """Standardizes over the trailing axes, as transformers do: `(X - mean) / sqrt(var +
    epsilon) * Scale + B`.

    `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, in any opset. Its versions:
    17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Scale: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    Mean: Member[Value | None] = port_member()
    InvStdDev: Member[Value | None] = port_member()
    axis: AttributeMember[int] = attribute_member()
    epsilon: AttributeMember[float] = attribute_member()
    stash_type: AttributeMember[DataType] = attribute_member()


class LayerNormalization_17(Operator, domain="", op_type="LayerNormalization"):
    """Standardizes over the trailing axes, as transformers do: `(X - mean) / sqrt(var +
    epsilon) * Scale + B`.

    `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, version 17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    __slots__ = ()
    _made_for = 17
    _versions = (17,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Scale: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    Mean: Member[Value | None] = port_member()
    InvStdDev: Member[Value | None] = port_member()
    axis: AttributeMember[int] = attribute_member()
    epsilon: AttributeMember[float] = attribute_member()
    stash_type: AttributeMember[DataType] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        Scale: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`. Raises
        `OperatorError`.

        Standardizes over the trailing axes, as transformers do: `(X - mean) / sqrt(var +
        epsilon) * Scale + B`.

        Args:
            X: The activations, often [batch, sequence, hidden].
            Scale: The learned gain (gamma), usually shaped like the axes from `axis` on.
            B: The learned shift (beta), usually shaped like `Scale`.
            axis: Statistics span this axis and all later ones; -1 is just the features.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            stash_type: The element type in which the statistics are worked out.
        """
        return make_node(
            cls,
            [X, Scale, B],
            outputs,
            name,
            {"axis": axis, "epsilon": epsilon, "stash_type": stash_type},
        )
