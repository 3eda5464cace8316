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
    condition: Member[Value] = port_member()
    output: Member[Value] = port_member()
    axis: AttributeMember[int | None] = attribute_member()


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
    condition: Member[Value] = port_member()
    output: Member[Value] = port_member()
    axis: AttributeMember[int | None] = attribute_member()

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
