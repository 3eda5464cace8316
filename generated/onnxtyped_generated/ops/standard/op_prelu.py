# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator PRelu."""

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

SIGNATURES = standard_signatures("", "PRelu")


class PRelu(Operator, domain="", op_type="PRelu"):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, in any opset. Its versions: 1, 6, 7, 9, 16.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """

    slope: Member[Value] = port_member()
    """The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class PRelu_1(Operator, domain="", op_type="PRelu"):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """

    slope: Member[Value] = port_member()
    """The slopes below 0; a single one serves every channel.

    Input 1. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        slope: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `PRelu(X, slope) -> Y`. Raises `OperatorError`.

        `x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

        Args:
            X: The `x` of the formula; any shape.
            slope: The slopes below 0; a single one serves every channel.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(cls, [X, slope], outputs, name, {"consumed_inputs": consumed_inputs})


class PRelu_6(Operator, domain="", op_type="PRelu"):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, version 6.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _made_for = 6
    _versions = (6, 7, 9, 16)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """

    slope: Member[Value] = port_member()
    """The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """

    @classmethod
    def make(
        cls, X: str | Value, slope: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `PRelu(X, slope) -> Y`. Raises `OperatorError`.

        `x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

        Args:
            X: The `x` of the formula; any shape.
            slope: The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.
        """
        return make_node(cls, [X, slope], outputs, name, {})


class PRelu_7(PRelu_6):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, versions 7, 9, 16.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _made_for = 16
    X = PRelu_6.X
    slope = PRelu_6.slope
    Y = PRelu_6.Y
