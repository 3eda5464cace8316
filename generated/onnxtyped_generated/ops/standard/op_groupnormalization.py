# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GroupNormalization."""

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

SIGNATURES = standard_signatures("", "GroupNormalization")


class GroupNormalization(Operator, domain="", op_type="GroupNormalization"):
    """Standardizes each sample over sets of neighboring channels, then applies a gain and a
    shift.

    `GroupNormalization(X, scale, bias) -> Y`, in any opset. Its versions: 18, 21.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel, [C].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    bias: Member[Value] = port_member()
    """The learned shift of each channel, [C].

    Input 2. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    num_groups: AttributeMember[int] = attribute_member()
    """How many equal sets the channels form: 1 pools them all, and C none.

    Required attribute.
    """

    stash_type: AttributeMember[DataType | None] = attribute_member()
    """The element type in which the statistics are worked out.

    From opset 18: absent (None). From opset 21: attribute, by default DataType(1).
    """


class GroupNormalization_18(Operator, domain="", op_type="GroupNormalization"):
    """Standardizes each sample over sets of neighboring channels, then applies a gain and a
    shift.

    `GroupNormalization(X, scale, bias) -> Y`, version 18. Deprecated from opset 18.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each group, [num_groups].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    bias: Member[Value] = port_member()
    """The learned shift of each group, [num_groups].

    Input 2. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    num_groups: AttributeMember[int] = attribute_member()
    """How many equal sets the channels form: 1 pools them all, and C none.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_groups: int,
    ) -> NodeProto:
        """A checked node `GroupNormalization(X, scale, bias) -> Y`. Raises `OperatorError`.

        Standardizes each sample over sets of neighboring channels, then applies a gain and
        a shift.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each group, [num_groups].
            bias: The learned shift of each group, [num_groups].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            num_groups: How many equal sets the channels form: 1 pools them all, and C none.
        """
        return make_node(
            cls, [X, scale, bias], outputs, name, {"epsilon": epsilon, "num_groups": num_groups}
        )


class GroupNormalization_21(Operator, domain="", op_type="GroupNormalization"):
    """Standardizes each sample over sets of neighboring channels, then applies a gain and a
    shift.

    `GroupNormalization(X, scale, bias) -> Y`, version 21.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    __slots__ = ()
    _made_for = 21
    _versions = (21,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel, [C].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    bias: Member[Value] = port_member()
    """The learned shift of each channel, [C].

    Input 2. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    num_groups: AttributeMember[int] = attribute_member()
    """How many equal sets the channels form: 1 pools them all, and C none.

    Required attribute.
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
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_groups: int,
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `GroupNormalization(X, scale, bias) -> Y`. Raises `OperatorError`.

        Standardizes each sample over sets of neighboring channels, then applies a gain and
        a shift.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel, [C].
            bias: The learned shift of each channel, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            num_groups: How many equal sets the channels form: 1 pools them all, and C none.
            stash_type: The element type in which the statistics are worked out.
        """
        return make_node(
            cls,
            [X, scale, bias],
            outputs,
            name,
            {"epsilon": epsilon, "num_groups": num_groups, "stash_type": stash_type},
        )
