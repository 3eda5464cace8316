# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DepthToSpace."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "DepthToSpace")


class DepthToSpace(Operator, domain="", op_type="DepthToSpace"):
    """`DepthToSpace(input) -> output`, in any opset. Its versions: 1, 11, 13, 28.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    blocksize: AttributeMember[int] = attribute_member()
    """Required attribute."""

    mode: AttributeMember[Literal["DCR", "CRD"] | None] = attribute_member()
    """From opset 1: absent (None). From opset 11: attribute, by default 'DCR'."""


class DepthToSpace_1(Operator, domain="", op_type="DepthToSpace"):
    """`DepthToSpace(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    blocksize: AttributeMember[int] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", blocksize: int
    ) -> NodeProto:
        """A checked node `DepthToSpace(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"blocksize": blocksize})


class DepthToSpace_11(Operator, domain="", op_type="DepthToSpace"):
    """`DepthToSpace(input) -> output`, version 11 or 13 or 28.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13, 28)
    _made_for = 28

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    blocksize: AttributeMember[int] = attribute_member()
    """Required attribute."""

    mode: AttributeMember[Literal["DCR", "CRD"]] = attribute_member()
    """Attribute, by default 'DCR'."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blocksize: int,
        mode: Literal["DCR", "CRD"] | None = None,
    ) -> NodeProto:
        """A checked node `DepthToSpace(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"blocksize": blocksize, "mode": mode})
