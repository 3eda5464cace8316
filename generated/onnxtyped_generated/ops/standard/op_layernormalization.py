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
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Scale: Member[Value] = port_member()
    """The learned gain (gamma), usually shaped like the axes from `axis` on.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The learned shift (beta), usually shaped like `Scale`.

    Optional input 2. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    Mean: Member[Value | None] = port_member()
    """The averages that were subtracted, with size 1 from `axis` on.

    Optional output 1. Type `U`: bfloat16, float.
    """

    InvStdDev: Member[Value | None] = port_member()
    """`1 / sqrt(var + epsilon)`, with size 1 from `axis` on.

    Optional output 2. Type `U`: bfloat16, float.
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
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Scale: Member[Value] = port_member()
    """The learned gain (gamma), usually shaped like the axes from `axis` on.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The learned shift (beta), usually shaped like `Scale`.

    Optional input 2. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    Mean: Member[Value | None] = port_member()
    """The averages that were subtracted, with size 1 from `axis` on.

    Optional output 1. Type `U`: bfloat16, float.
    """

    InvStdDev: Member[Value | None] = port_member()
    """`1 / sqrt(var + epsilon)`, with size 1 from `axis` on.

    Optional output 2. Type `U`: bfloat16, float.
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
