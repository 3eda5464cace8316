# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MelWeightMatrix."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        17,
        (
            Port("num_mel_bins", "num_mel_bins", "single", "T1"),
            Port("dft_length", "dft_length", "single", "T1"),
            Port("sample_rate", "sample_rate", "single", "T1"),
            Port("lower_edge_hertz", "lower_edge_hertz", "single", "T2"),
            Port("upper_edge_hertz", "upper_edge_hertz", "single", "T2"),
        ),
        (Port("output", "output", "single", "T3"),),
        {"output_datatype": Setting(AttributeType.INT, holds_data_type=True, default=1)},
        (5, 5),
        (1, 1),
        {
            "T1": "tensor(int32)|tensor(int64)",
            "T2": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "T3": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class MelWeightMatrix(Operator, domain="", op_type="MelWeightMatrix"):
    """`MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    num_mel_bins: Member[Value] = member()
    """Input 0."""

    dft_length: Member[Value] = member()
    """Input 1."""

    sample_rate: Member[Value] = member()
    """Input 2."""

    lower_edge_hertz: Member[Value] = member()
    """Input 3."""

    upper_edge_hertz: Member[Value] = member()
    """Input 4."""

    output: Member[Value] = member()
    """Output 0."""

    output_datatype: Member[DataType] = member()
    """Attribute, by default DataType(1)."""


class MelWeightMatrix_17(Operator, domain="", op_type="MelWeightMatrix"):
    """`MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)

    num_mel_bins: Member[Value] = member()
    """Input 0."""

    dft_length: Member[Value] = member()
    """Input 1."""

    sample_rate: Member[Value] = member()
    """Input 2."""

    lower_edge_hertz: Member[Value] = member()
    """Input 3."""

    upper_edge_hertz: Member[Value] = member()
    """Input 4."""

    output: Member[Value] = member()
    """Output 0."""

    output_datatype: Member[DataType] = member()
    """Attribute, by default DataType(1)."""

    @classmethod
    def make(
        cls,
        num_mel_bins: str | Value,
        dft_length: str | Value,
        sample_rate: str | Value,
        lower_edge_hertz: str | Value,
        upper_edge_hertz: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
    ) -> NodeProto:
        """A checked node `MelWeightMatrix(num_mel_bins, dft_length, sample_rate,
        lower_edge_hertz, upper_edge_hertz) -> output`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz],
            outputs,
            name,
            {"output_datatype": output_datatype},
        )
