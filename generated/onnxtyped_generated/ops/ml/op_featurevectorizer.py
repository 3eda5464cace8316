# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FeatureVectorizer."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("X", "X", "variadic", "T1"),),
        (Port("Y", "Y", "single", "tensor(float)"),),
        {"inputdimensions": Setting(AttributeType.INTS)},
        (1, None),
        (1, 1),
        {"T1": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)"},
    ),
)


class FeatureVectorizer(Operator, domain="ai.onnx.ml", op_type="FeatureVectorizer"):
    """`FeatureVectorizer(X...) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    Y: Member[Value] = member()
    """Output 0."""

    inputdimensions: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""


class FeatureVectorizer_1(Operator, domain="ai.onnx.ml", op_type="FeatureVectorizer"):
    """`FeatureVectorizer(X...) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_FeatureVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    Y: Member[Value] = member()
    """Output 0."""

    inputdimensions: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *X: str | Value,
        outputs: Names,
        name: str = "",
        inputdimensions: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `FeatureVectorizer(X...) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [*X], outputs, name, {"inputdimensions": inputdimensions})
