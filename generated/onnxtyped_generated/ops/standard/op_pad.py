# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pad."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Pad")


class Pad(Operator, domain="", op_type="Pad"):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?, axes?) -> output`, in any opset. Its versions: 1, 2,
    11, 13, 18, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to surround.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    pads: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    From opset 1: absent (None). From opset 2: required attribute. From opset 11: input 1.
    Type: int64.
    """

    constant_value: Member[Value | None] = port_member()
    """The scalar that fills a `constant` border.

    From opset 1: absent (None). From opset 11: optional input 2. Type `T` from opset 25
    (fewer before): bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    axes: Member[Value | None] = port_member()
    """Which axes `pads` speaks of; absent, all.

    From opset 1: absent (None). From opset 18: optional input 3. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The tensor with its border.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]] = attribute_member()
    """`constant` fills with one value, `edge` repeats the outermost element, `reflect` mirrors
    around it, and `wrap` continues from the far side.

    Attribute, by default 'constant'.
    """

    value: AttributeMember[float | None] = attribute_member()
    """The scalar that fills a `constant` border.

    From opset 1: attribute, by default 0.0. From opset 11: absent (None).
    """

    paddings: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, two for each axis.

    From opset 1: required attribute. From opset 2: absent (None).
    """


class Pad_1(Operator, domain="", op_type="Pad"):
    """Adds a border around a tensor.

    `Pad(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16.
    """

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """

    paddings: AttributeMember[tuple[int, ...]] = attribute_member()
    """Border widths, two for each axis.

    Required attribute.
    """

    value: AttributeMember[float] = attribute_member()
    """The scalar that fills a `constant` border.

    Attribute, by default 0.0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        paddings: Sequence[int],
        value: float | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
            paddings: Border widths, two for each axis.
            value: The scalar that fills a `constant` border.
        """
        return make_node(
            cls, [data], outputs, name, {"mode": mode, "paddings": paddings, "value": value}
        )


class Pad_2(Operator, domain="", op_type="Pad"):
    """Adds a border around a tensor.

    `Pad(data) -> output`, version 2.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _made_for = 2
    _versions = (2,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16.
    """

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """

    pads: AttributeMember[tuple[int, ...]] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Required attribute.
    """

    value: AttributeMember[float] = attribute_member()
    """The scalar that fills a `constant` border.

    Attribute, by default 0.0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        pads: Sequence[int],
        value: float | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            value: The scalar that fills a `constant` border.
        """
        return make_node(cls, [data], outputs, name, {"mode": mode, "pads": pads, "value": value})


class Pad_11(Operator, domain="", op_type="Pad"):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (11, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16, bool, complex64, complex128, string.
    """

    pads: Member[Value] = port_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Input 1. Type: int64.
    """

    constant_value: Member[Value | None] = port_member()
    """The scalar that fills a `constant` border.

    Optional input 2. Type `T`: double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 13 also bfloat16, bool, complex64, complex128,
    string.
    """

    output: Member[Value] = port_member()
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16, bool, complex64, complex128, string.
    """

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?) -> output`. Raises `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            constant_value: The scalar that fills a `constant` border.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
        """
        return make_node(cls, [data, pads, constant_value], outputs, name, {"mode": mode})


class Pad_18(Operator, domain="", op_type="Pad"):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?, axes?) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to surround.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    pads: Member[Value] = port_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Input 1. Type: int64.
    """

    constant_value: Member[Value | None] = port_member()
    """The scalar that fills a `constant` border.

    Optional input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axes: Member[Value | None] = port_member()
    """Which axes `pads` speaks of; absent, all.

    Optional input 3. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The tensor with its border.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            constant_value: The scalar that fills a `constant` border.
            axes: Which axes `pads` speaks of; absent, all.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
        """
        return make_node(cls, [data, pads, constant_value, axes], outputs, name, {"mode": mode})


class Pad_19(Operator, domain="", op_type="Pad"):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?, axes?) -> output`, versions 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to surround.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    pads: Member[Value] = port_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Input 1. Type: int64.
    """

    constant_value: Member[Value | None] = port_member()
    """The scalar that fills a `constant` border.

    Optional input 2. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64,
    complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
    uint2, uint4, uint8, uint16, uint32, uint64.
    """

    axes: Member[Value | None] = port_member()
    """Which axes `pads` speaks of; absent, all.

    Optional input 3. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The tensor with its border.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]] = attribute_member()
    """`constant` fills with one value, `edge` repeats the outermost element, `reflect` mirrors
    around it, and `wrap` continues from the far side.

    Attribute, by default 'constant'.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge", "wrap"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            constant_value: The scalar that fills a `constant` border.
            axes: Which axes `pads` speaks of; absent, all.
            mode: `constant` fills with one value, `edge` repeats the outermost element, `reflect` mirrors around it, and `wrap` continues from the far side.
        """
        return make_node(cls, [data, pads, constant_value, axes], outputs, name, {"mode": mode})
