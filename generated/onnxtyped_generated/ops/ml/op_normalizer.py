# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Normalizer."""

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
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "tensor(float)"),),
        {"norm": Setting(AttributeType.STRING, choices=("MAX", "L1", "L2"), default="MAX")},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)"},
    ),
)


class Normalizer(Operator, domain="ai.onnx.ml", op_type="Normalizer"):
    """`Normalizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    norm: Member[Literal["MAX", "L1", "L2"]] = member()
    """Attribute, by default 'MAX'."""


class Normalizer_1(Operator, domain="ai.onnx.ml", op_type="Normalizer"):
    """`Normalizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Normalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    norm: Member[Literal["MAX", "L1", "L2"]] = member()
    """Attribute, by default 'MAX'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        norm: Literal["MAX", "L1", "L2"] | None = None,
    ) -> NodeProto:
        """A checked node `Normalizer(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"norm": norm})
