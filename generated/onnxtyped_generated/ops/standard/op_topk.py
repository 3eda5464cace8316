# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TopK."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "TopK")


class TopK(Operator, domain="", op_type="TopK"):
    """`TopK(X, K) -> Values, Indices`, in any opset. Its versions: 1, 10, 11, 24.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 10: input 1."""

    Values: Member[Value] = port_member()
    """Output 0."""

    Indices: Member[Value] = port_member()
    """Output 1."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    largest: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 11: attribute, by default 1."""

    sorted: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 11: attribute, by default 1."""

    k: AttributeMember[int | None] = attribute_member()
    """From opset 1: required attribute. From opset 10: absent (None)."""


class TopK_1(Operator, domain="", op_type="TopK"):
    """`TopK(X) -> Values, Indices`, version 1.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Values: Member[Value] = port_member()
    """Output 0."""

    Indices: Member[Value] = port_member()
    """Output 1."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    k: AttributeMember[int] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axis: int | None = None, k: int
    ) -> NodeProto:
        """A checked node `TopK(X) -> Values, Indices`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"axis": axis, "k": k})


class TopK_10(Operator, domain="", op_type="TopK"):
    """`TopK(X, K) -> Values, Indices`, version 10.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    X: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    Values: Member[Value] = port_member()
    """Output 0."""

    Indices: Member[Value] = port_member()
    """Output 1."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        K: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `TopK(X, K) -> Values, Indices`. Raises `OperatorError`."""
        return make_node(cls, [X, K], outputs, name, {"axis": axis})


class TopK_11(Operator, domain="", op_type="TopK"):
    """`TopK(X, K) -> Values, Indices`, version 11 or 24.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 24)
    _made_for = 24

    X: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    Values: Member[Value] = port_member()
    """Output 0."""

    Indices: Member[Value] = port_member()
    """Output 1."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    largest: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    sorted: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        K: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        largest: int | None = None,
        sorted: int | None = None,
    ) -> NodeProto:
        """A checked node `TopK(X, K) -> Values, Indices`. Raises `OperatorError`."""
        return make_node(
            cls, [X, K], outputs, name, {"axis": axis, "largest": largest, "sorted": sorted}
        )
