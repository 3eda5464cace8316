# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ZipMap."""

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
        (Port("X", "X", "single", "tensor(float)"),),
        (Port("Z", "Z", "single", "T"),),
        {
            "classlabels_int64s": Setting(AttributeType.INTS),
            "classlabels_strings": Setting(AttributeType.STRINGS),
        },
        (1, 1),
        (1, 1),
        {"T": "seq(map(int64, float))|seq(map(string, float))"},
    ),
)


class ZipMap(Operator, domain="ai.onnx.ml", op_type="ZipMap"):
    """`ZipMap(X) -> Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Z: Member[Value] = member()
    """Output 0."""

    classlabels_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    classlabels_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""


class ZipMap_1(Operator, domain="ai.onnx.ml", op_type="ZipMap"):
    """`ZipMap(X) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Z: Member[Value] = member()
    """Output 0."""

    classlabels_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    classlabels_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `ZipMap(X) -> Z`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"classlabels_int64s": classlabels_int64s, "classlabels_strings": classlabels_strings},
        )
