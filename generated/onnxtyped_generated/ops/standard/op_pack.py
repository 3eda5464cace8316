# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pack."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        29,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "TStorage"),),
        {
            "axis": Setting(AttributeType.INT, default=-1),
            "bits": Setting(AttributeType.INT),
            "group_size": Setting(AttributeType.INT),
            "output_type": Setting(AttributeType.INT, holds_data_type=True, default=2),
            "radix": Setting(AttributeType.INT),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(uint8)", "TStorage": "tensor(uint32)|tensor(uint8)"},
    ),
)


class Pack(Operator, domain="", op_type="Pack"):
    """`Pack(X) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    bits: Member[int | None] = member()
    """Optional attribute."""

    group_size: Member[int | None] = member()
    """Optional attribute."""

    output_type: Member[DataType] = member()
    """Attribute, by default DataType(2)."""

    radix: Member[int | None] = member()
    """Optional attribute."""


class Pack_29(Operator, domain="", op_type="Pack"):
    """`Pack(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    bits: Member[int | None] = member()
    """Optional attribute."""

    group_size: Member[int | None] = member()
    """Optional attribute."""

    output_type: Member[DataType] = member()
    """Attribute, by default DataType(2)."""

    radix: Member[int | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        bits: int | None = None,
        group_size: int | None = None,
        output_type: DataType | None = None,
        radix: int | None = None,
    ) -> NodeProto:
        """A checked node `Pack(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "axis": axis,
                "bits": bits,
                "group_size": group_size,
                "output_type": output_type,
                "radix": radix,
            },
        )
