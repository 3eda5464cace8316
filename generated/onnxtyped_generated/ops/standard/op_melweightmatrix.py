# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MelWeightMatrix."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "MelWeightMatrix")


class MelWeightMatrix(Operator, domain="", op_type="MelWeightMatrix"):
    """`MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    num_mel_bins: Member[Value] = port_member()
    """Input 0."""

    dft_length: Member[Value] = port_member()
    """Input 1."""

    sample_rate: Member[Value] = port_member()
    """Input 2."""

    lower_edge_hertz: Member[Value] = port_member()
    """Input 3."""

    upper_edge_hertz: Member[Value] = port_member()
    """Input 4."""

    output: Member[Value] = port_member()
    """Output 0."""

    output_datatype: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""


class MelWeightMatrix_17(Operator, domain="", op_type="MelWeightMatrix"):
    """`MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    num_mel_bins: Member[Value] = port_member()
    """Input 0."""

    dft_length: Member[Value] = port_member()
    """Input 1."""

    sample_rate: Member[Value] = port_member()
    """Input 2."""

    lower_edge_hertz: Member[Value] = port_member()
    """Input 3."""

    upper_edge_hertz: Member[Value] = port_member()
    """Input 4."""

    output: Member[Value] = port_member()
    """Output 0."""

    output_datatype: AttributeMember[DataType] = attribute_member()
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
