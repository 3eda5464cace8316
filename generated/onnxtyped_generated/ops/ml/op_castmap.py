# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CastMap."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {
            "cast_to": Setting(
                AttributeType.STRING,
                choices=("TO_FLOAT", "TO_STRING", "TO_INT64"),
                default="TO_FLOAT",
            ),
            "map_form": Setting(AttributeType.STRING, choices=("DENSE", "SPARSE"), default="DENSE"),
            "max_map": Setting(AttributeType.INT, default=1),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "map(int64, float)|map(int64, string)",
            "T2": "tensor(float)|tensor(int64)|tensor(string)",
        },
    ),
)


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
