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
    """Builds the triangular filters that, by a MatMul, turn a spectrogram's bins into mel
    bands.

    `MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    num_mel_bins: Member[Value] = port_member()
    dft_length: Member[Value] = port_member()
    sample_rate: Member[Value] = port_member()
    lower_edge_hertz: Member[Value] = port_member()
    upper_edge_hertz: Member[Value] = port_member()
    output: Member[Value] = port_member()
    output_datatype: AttributeMember[DataType] = attribute_member()


class MelWeightMatrix_17(Operator, domain="", op_type="MelWeightMatrix"):
    """Builds the triangular filters that, by a MatMul, turn a spectrogram's bins into mel
    bands.

    `MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    __slots__ = ()
    _made_for = 17
    _versions = (17,)
    _signatures = SIGNATURES

    num_mel_bins: Member[Value] = port_member()
    dft_length: Member[Value] = port_member()
    sample_rate: Member[Value] = port_member()
    lower_edge_hertz: Member[Value] = port_member()
    upper_edge_hertz: Member[Value] = port_member()
    output: Member[Value] = port_member()
    output_datatype: AttributeMember[DataType] = attribute_member()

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

        Builds the triangular filters that, by a MatMul, turn a spectrogram's bins into mel
        bands.

        Args:
            num_mel_bins: A scalar: how many bands to make.
            dft_length: A scalar: the frame length that the spectrogram was made with.
            sample_rate: A scalar: the audio's rate in Hz.
            lower_edge_hertz: A scalar: where the first band begins.
            upper_edge_hertz: A scalar: where the last band ends.
            output_datatype: The result's element type.
        """
        return make_node(
            cls,
            [num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz],
            outputs,
            name,
            {"output_datatype": output_datatype},
        )
