# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CastMap."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "CastMap")


class CastMap(Operator, domain="ai.onnx.ml", op_type="CastMap"):
    """`CastMap(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    cast_to: Member[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]] = member()
    """Attribute, by default 'TO_FLOAT'."""

    map_form: Member[Literal["DENSE", "SPARSE"]] = member()
    """Attribute, by default 'DENSE'."""

    max_map: Member[int] = member()
    """Attribute, by default 1."""


class CastMap_1(Operator, domain="ai.onnx.ml", op_type="CastMap"):
    """`CastMap(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    cast_to: Member[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]] = member()
    """Attribute, by default 'TO_FLOAT'."""

    map_form: Member[Literal["DENSE", "SPARSE"]] = member()
    """Attribute, by default 'DENSE'."""

    max_map: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cast_to: Literal["TO_FLOAT", "TO_STRING", "TO_INT64"] | None = None,
        map_form: Literal["DENSE", "SPARSE"] | None = None,
        max_map: int | None = None,
    ) -> NodeProto:
        """A checked node `CastMap(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls, [X], outputs, name, {"cast_to": cast_to, "map_form": map_form, "max_map": max_map}
        )
