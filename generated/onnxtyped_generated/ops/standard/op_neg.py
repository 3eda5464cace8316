# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Neg."""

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

SIGNATURES = standard_signatures("", "Neg")


class Neg(Operator, domain="", op_type="Neg"):
    """Changes every sign: `-x`.

    `Neg(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Neg.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 6 also int8, int16, int32, int64.
    From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 6 also int8, int16, int32, int64.
    From opset 13 also bfloat16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Neg_1(Operator, domain="", op_type="Neg"):
    """Changes every sign: `-x`.

    `Neg(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Neg.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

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
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Neg(X) -> Y`. Raises `OperatorError`.

        Changes every sign: `-x`.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(cls, [X], outputs, name, {"consumed_inputs": consumed_inputs})


class Neg_6(Operator, domain="", op_type="Neg"):
    """Changes every sign: `-x`.

    `Neg(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Neg.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (6, 13)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64. From opset 13 also
    bfloat16.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64. From opset 13
    also bfloat16.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Neg(X) -> Y`. Raises `OperatorError`.

        Changes every sign: `-x`.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
