# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unique."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        11,
        (Port("X", "X", "single", "T"),),
        (
            Port("Y", "Y", "single", "T"),
            Port("indices", "indices", "optional", "tensor(int64)"),
            Port("inverse_indices", "inverse_indices", "optional", "tensor(int64)"),
            Port("counts", "counts", "optional", "tensor(int64)"),
        ),
        {"axis": Setting(AttributeType.INT), "sorted": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 4),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        28,
        (Port("X", "X", "single", "T"),),
        (
            Port("Y", "Y", "single", "T"),
            Port("indices", "indices", "optional", "tensor(int64)"),
            Port("inverse_indices", "inverse_indices", "optional", "tensor(int64)"),
            Port("counts", "counts", "optional", "tensor(int64)"),
        ),
        {"axis": Setting(AttributeType.INT), "sorted": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 4),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Unique(Operator, domain="", op_type="Unique"):
    """`Unique(X) -> Y, indices?, inverse_indices?, counts?`, in any opset. Its versions: 11,
    28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    indices: Member[Value | None] = member()
    """Optional output 1."""

    inverse_indices: Member[Value | None] = member()
    """Optional output 2."""

    counts: Member[Value | None] = member()
    """Optional output 3."""

    axis: Member[int | None] = member()
    """Optional attribute."""

    sorted: Member[int] = member()
    """Attribute, by default 1."""


class Unique_11(Operator, domain="", op_type="Unique"):
    """`Unique(X) -> Y, indices?, inverse_indices?, counts?`, version 11 or 28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 28)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    indices: Member[Value | None] = member()
    """Optional output 1."""

    inverse_indices: Member[Value | None] = member()
    """Optional output 2."""

    counts: Member[Value | None] = member()
    """Optional output 3."""

    axis: Member[int | None] = member()
    """Optional attribute."""

    sorted: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        sorted: int | None = None,
    ) -> NodeProto:
        """A checked node `Unique(X) -> Y, indices?, inverse_indices?, counts?`. Raises
        `OperatorError`.
        """
        return make_node(cls, [X], outputs, name, {"axis": axis, "sorted": sorted})
