# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Upsample."""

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

SIGNATURES = standard_signatures("", "Upsample")


class Upsample(Operator, domain="", op_type="Upsample"):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X, scales) -> Y`, in any opset. Its versions: 1, 7, 9, 10. Deprecated from
    opset 10.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to enlarge.

    Input 0. Type `T`: bool, double, float, float16, int32, int64. From opset 7 also
    complex64, complex128, int8, int16, string, uint8, uint16, uint32, uint64.
    """

    scales: MovedMember[Value | tuple[float, ...] | None, tuple[float, ...] | None] = moved_member()
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    From opset 1: absent (None). From opset 7: required attribute. From opset 9: input 1.
    Type: float.
    """

    Y: Member[Value] = port_member()
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, double, float, float16, int32, int64. From opset 7 also
    complex64, complex128, int8, int16, string, uint8, uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["nearest", "linear", "bilinear"]] = attribute_member()
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """

    height_scale: AttributeMember[float | None] = attribute_member()
    """How many times taller the images become.

    From opset 1: required attribute. From opset 7: absent (None).
    """

    width_scale: AttributeMember[float | None] = attribute_member()
    """How many times wider the images become.

    From opset 1: required attribute. From opset 7: absent (None).
    """


class Upsample_1(Operator, domain="", op_type="Upsample"):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to enlarge.

    Input 0. Type `T`: bool, double, float, float16, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, double, float, float16, int32, int64.
    """

    height_scale: AttributeMember[float] = attribute_member()
    """How many times taller the images become.

    Required attribute.
    """

    mode: AttributeMember[Literal["nearest", "bilinear"]] = attribute_member()
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """

    width_scale: AttributeMember[float] = attribute_member()
    """How many times wider the images become.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        height_scale: float,
        mode: Literal["nearest", "bilinear"] | None = None,
        width_scale: float,
    ) -> NodeProto:
        """A checked node `Upsample(X) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            height_scale: How many times taller the images become.
            mode: Whether to copy the closest element, or blend neighbors.
            width_scale: How many times wider the images become.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"height_scale": height_scale, "mode": mode, "width_scale": width_scale},
        )


class Upsample_7(Operator, domain="", op_type="Upsample"):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X) -> Y`, version 7.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _made_for = 7
    _versions = (7,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to enlarge.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """

    scales: AttributeMember[tuple[float, ...]] = attribute_member()
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
        scales: Sequence[float],
    ) -> NodeProto:
        """A checked node `Upsample(X) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            mode: Whether to copy the closest element, or blend neighbors.
            scales: A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.
        """
        return make_node(cls, [X], outputs, name, {"mode": mode, "scales": scales})


class Upsample_9(Operator, domain="", op_type="Upsample"):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X, scales) -> Y`, version 9.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _made_for = 9
    _versions = (9,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to enlarge.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    scales: Member[Value] = port_member()
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    Input 1. Type: float.
    """

    Y: Member[Value] = port_member()
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Upsample(X, scales) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            scales: A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.
            mode: Whether to copy the closest element, or blend neighbors.
        """
        return make_node(cls, [X, scales], outputs, name, {"mode": mode})


class Upsample_10(Operator, domain="", op_type="Upsample"):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X, scales) -> Y`, version 10. Deprecated from opset 10.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to enlarge.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    scales: Member[Value] = port_member()
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    Input 1. Type: float.
    """

    Y: Member[Value] = port_member()
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Upsample(X, scales) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            scales: A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.
            mode: Whether to copy the closest element, or blend neighbors.
        """
        return make_node(cls, [X, scales], outputs, name, {"mode": mode})
