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
    """A scalar: how many bands to make.

    Input 0. Type `T1`: int32, int64.
    """

    dft_length: Member[Value] = port_member()
    """A scalar: the frame length that the spectrogram was made with.

    Input 1. Type `T1`: int32, int64.
    """

    sample_rate: Member[Value] = port_member()
    """A scalar: the audio's rate in Hz.

    Input 2. Type `T1`: int32, int64.
    """

    lower_edge_hertz: Member[Value] = port_member()
    """A scalar: where the first band begins.

    Input 3. Type `T2`: bfloat16, double, float, float16.
    """

    upper_edge_hertz: Member[Value] = port_member()
    """A scalar: where the last band ends.

    Input 4. Type `T2`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """A column for each band, [dft_length // 2 + 1, num_mel_bins].

    Output 0. Type `T3`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    output_datatype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """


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
    """A scalar: how many bands to make.

    Input 0. Type `T1`: int32, int64.
    """

    dft_length: Member[Value] = port_member()
    """A scalar: the frame length that the spectrogram was made with.

    Input 1. Type `T1`: int32, int64.
    """

    sample_rate: Member[Value] = port_member()
    """A scalar: the audio's rate in Hz.

    Input 2. Type `T1`: int32, int64.
    """

    lower_edge_hertz: Member[Value] = port_member()
    """A scalar: where the first band begins.

    Input 3. Type `T2`: bfloat16, double, float, float16.
    """

    upper_edge_hertz: Member[Value] = port_member()
    """A scalar: where the last band ends.

    Input 4. Type `T2`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """A column for each band, [dft_length // 2 + 1, num_mel_bins].

    Output 0. Type `T3`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    output_datatype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """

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
