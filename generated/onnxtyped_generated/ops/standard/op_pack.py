# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pack."""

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

SIGNATURES = standard_signatures("", "Pack")


class Pack(Operator, domain="", op_type="Pack"):
    """`Pack(X) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    bits: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    group_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    output_type: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(2)."""

    radix: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""


class Pack_29(Operator, domain="", op_type="Pack"):
    """`Pack(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    bits: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    group_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    output_type: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(2)."""

    radix: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        bits: int | None = None,
        group_size: int | None = None,
        output_type: DataType | None = None,
        radix: int | None = None,
    ) -> NodeProto:
        """A checked node `Pack(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "axis": axis,
                "bits": bits,
                "group_size": group_size,
                "output_type": output_type,
                "radix": radix,
            },
        )
