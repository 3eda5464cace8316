# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator EyeLike."""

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

SIGNATURES = standard_signatures("", "EyeLike")


class EyeLike(Operator, domain="", op_type="EyeLike"):
    """`EyeLike(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

    k: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class EyeLike_9(Operator, domain="", op_type="EyeLike"):
    """`EyeLike(input) -> output`, version 9 or 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

    k: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        k: int | None = None,
    ) -> NodeProto:
        """A checked node `EyeLike(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"dtype": dtype, "k": k})
