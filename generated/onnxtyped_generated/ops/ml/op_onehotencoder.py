# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OneHotEncoder."""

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
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "tensor(float)"),),
        {
            "cats_int64s": Setting(AttributeType.INTS),
            "cats_strings": Setting(AttributeType.STRINGS),
            "zeros": Setting(AttributeType.INT, default=1),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)|tensor(string)"},
    ),
)


class OneHotEncoder(Operator, domain="ai.onnx.ml", op_type="OneHotEncoder"):
    """`OneHotEncoder(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    cats_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    cats_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    zeros: Member[int] = member()
    """Attribute, by default 1."""


class OneHotEncoder_1(Operator, domain="ai.onnx.ml", op_type="OneHotEncoder"):
    """`OneHotEncoder(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_OneHotEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    cats_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    cats_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    zeros: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        zeros: int | None = None,
    ) -> NodeProto:
        """A checked node `OneHotEncoder(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"cats_int64s": cats_int64s, "cats_strings": cats_strings, "zeros": zeros},
        )
