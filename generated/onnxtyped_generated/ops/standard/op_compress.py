# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Compress."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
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

SIGNATURES = standard_signatures("", "Compress")


class Compress(Operator, domain="", op_type="Compress"):
    """Keeps the slices along an axis that a mask selects.

    `Compress(input, condition) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to filter.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    condition: Member[Value] = port_member()
    """A vector with a flag for each slice; slices beyond its end are dropped.

    Input 1. Type `T1`: bool.
    """

    output: Member[Value] = port_member()
    """The chosen slices; how many is known only at run time.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """The axis to filter; unset, single elements of the flattened tensor.

    Optional attribute.
    """


class Compress_9(Operator, domain="", op_type="Compress"):
    """Keeps the slices along an axis that a mask selects.

    `Compress(input, condition) -> output`, versions 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (9, 11, 28)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to filter.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    condition: Member[Value] = port_member()
    """A vector with a flag for each slice; slices beyond its end are dropped.

    Input 1. Type `T1`: bool.
    """

    output: Member[Value] = port_member()
    """The chosen slices; how many is known only at run time.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """The axis to filter; unset, single elements of the flattened tensor.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        condition: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Compress(input, condition) -> output`. Raises `OperatorError`.

        Keeps the slices along an axis that a mask selects.

        Args:
            input: The tensor to filter.
            condition: A vector with a flag for each slice; slices beyond its end are dropped.
            axis: The axis to filter; unset, single elements of the flattened tensor.
        """
        return make_node(cls, [input, condition], outputs, name, {"axis": axis})
