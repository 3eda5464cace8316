# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Range."""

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

SIGNATURES = standard_signatures("", "Range")


class Range(Operator, domain="", op_type="Range"):
    """`Range(start, limit, delta) -> output`, in any opset. Its versions: 11, 27.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    start: Member[Value] = port_member()
    """Input 0."""

    limit: Member[Value] = port_member()
    """Input 1."""

    delta: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    stash_type: AttributeMember[DataType | None] = attribute_member()
    """From opset 11: absent (None). From opset 27: attribute, by default DataType(1)."""


class Range_11(Operator, domain="", op_type="Range"):
    """`Range(start, limit, delta) -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    start: Member[Value] = port_member()
    """Input 0."""

    limit: Member[Value] = port_member()
    """Input 1."""

    delta: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta) -> output`. Raises `OperatorError`."""
        return make_node(cls, [start, limit, delta], outputs, name, {})


class Range_27(Operator, domain="", op_type="Range"):
    """`Range(start, limit, delta) -> output`, version 27.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (27,)
    _made_for = 27

    start: Member[Value] = port_member()
    """Input 0."""

    limit: Member[Value] = port_member()
    """Input 1."""

    delta: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    stash_type: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""

    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value,
        *,
        outputs: Names,
        name: str = "",
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta) -> output`. Raises `OperatorError`."""
        return make_node(cls, [start, limit, delta], outputs, name, {"stash_type": stash_type})
