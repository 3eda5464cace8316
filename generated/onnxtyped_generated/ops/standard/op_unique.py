# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unique."""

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

SIGNATURES = standard_signatures("", "Unique")


class Unique(Operator, domain="", op_type="Unique"):
    """Drops repeats among a tensor's elements, or among its slices along an axis.

    `Unique(X) -> Y, indices?, inverse_indices?, counts?`, in any opset. Its versions: 11,
    28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values, with repeats.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """Each distinct element or slice, once.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    indices: Member[Value | None] = port_member()
    """For each entry of `Y`, where `X` first has it.

    Optional output 1. Type: int64.
    """

    inverse_indices: Member[Value | None] = port_member()
    """For each entry of `X`, where `Y` has it; gathering with these rebuilds `X`.

    Optional output 2. Type: int64.
    """

    counts: Member[Value | None] = port_member()
    """How often each entry of `Y` occurred.

    Optional output 3. Type: int64.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """Compares whole slices along this axis; unset, single elements of the flattened tensor.

    Optional attribute.
    """

    sorted: AttributeMember[int] = attribute_member()
    """1 orders `Y` from low to high; 0 by first appearance.

    Attribute, by default 1.
    """


class Unique_11(Operator, domain="", op_type="Unique"):
    """Drops repeats among a tensor's elements, or among its slices along an axis.

    `Unique(X) -> Y, indices?, inverse_indices?, counts?`, versions 11, 28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (11, 28)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values, with repeats.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """Each distinct element or slice, once.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    indices: Member[Value | None] = port_member()
    """For each entry of `Y`, where `X` first has it.

    Optional output 1. Type: int64.
    """

    inverse_indices: Member[Value | None] = port_member()
    """For each entry of `X`, where `Y` has it; gathering with these rebuilds `X`.

    Optional output 2. Type: int64.
    """

    counts: Member[Value | None] = port_member()
    """How often each entry of `Y` occurred.

    Optional output 3. Type: int64.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """Compares whole slices along this axis; unset, single elements of the flattened tensor.

    Optional attribute.
    """

    sorted: AttributeMember[int] = attribute_member()
    """1 orders `Y` from low to high; 0 by first appearance.

    Attribute, by default 1.
    """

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

        Drops repeats among a tensor's elements, or among its slices along an axis.

        Args:
            X: The values, with repeats.
            axis: Compares whole slices along this axis; unset, single elements of the flattened tensor.
            sorted: 1 orders `Y` from low to high; 0 by first appearance.
        """
        return make_node(cls, [X], outputs, name, {"axis": axis, "sorted": sorted})
