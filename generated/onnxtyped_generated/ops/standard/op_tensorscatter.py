# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TensorScatter."""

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

SIGNATURES = standard_signatures("", "TensorScatter")


class TensorScatter(Operator, domain="", op_type="TensorScatter"):
    """`TensorScatter(past_cache, update, write_indices?) -> present_cache`, in any opset. Its
    versions: 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    past_cache: Member[Value] = port_member()
    """Input 0."""

    update: Member[Value] = port_member()
    """Input 1."""

    write_indices: Member[Value | None] = port_member()
    """Optional input 2."""

    present_cache: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -2."""

    mode: AttributeMember[Literal["linear", "circular"]] = attribute_member()
    """Attribute, by default 'linear'."""


class TensorScatter_24(Operator, domain="", op_type="TensorScatter"):
    """`TensorScatter(past_cache, update, write_indices?) -> present_cache`, version 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24,)
    _made_for = 24

    past_cache: Member[Value] = port_member()
    """Input 0."""

    update: Member[Value] = port_member()
    """Input 1."""

    write_indices: Member[Value | None] = port_member()
    """Optional input 2."""

    present_cache: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -2."""

    mode: AttributeMember[Literal["linear", "circular"]] = attribute_member()
    """Attribute, by default 'linear'."""

    @classmethod
    def make(
        cls,
        past_cache: str | Value,
        update: str | Value,
        write_indices: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        mode: Literal["linear", "circular"] | None = None,
    ) -> NodeProto:
        """A checked node `TensorScatter(past_cache, update, write_indices?) -> present_cache`.
        Raises `OperatorError`.
        """
        return make_node(
            cls, [past_cache, update, write_indices], outputs, name, {"axis": axis, "mode": mode}
        )
