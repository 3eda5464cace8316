# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Dropout."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "Dropout")


class Dropout(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data, ratio?, training_mode?) -> output, mask?`, in any opset. Its versions: 1,
    6, 7, 10, 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to thin out.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    ratio: MovedMember[Value | float | None, float | None] = moved_member()
    """Each element's chance of being zeroed, from 0 up to but not 1.

    From opset 1: attribute, by default 0.5. From opset 12: optional input 1. Type `T1`:
    double, float, float16. From opset 22 also bfloat16, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    training_mode: Member[Value | None] = port_member()
    """A scalar: only when true is anything dropped.

    From opset 1: absent (None). From opset 12: optional input 2. Type `T2`: bool.
    """

    output: Member[Value] = port_member()
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    mask: Member[Value | None] = port_member()
    """Marks the elements that were kept.

    Optional output 1. Type `T2`: bool.
    """

    seed: AttributeMember[int | None] = attribute_member()
    """Makes the random choice repeatable.

    From opset 1: absent (None). From opset 12: optional attribute.
    """

    is_test: AttributeMember[int | None] = attribute_member()
    """1 for inference, 0 for training.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Dropout_1(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 1.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to thin out.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """

    mask: Member[Value | None] = port_member()
    """Marks the elements that were kept.

    Optional output 1. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """

    is_test: AttributeMember[int] = attribute_member()
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """

    ratio: AttributeMember[float] = attribute_member()
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Attribute, by default 0.5.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        is_test: int | None = None,
        ratio: float | None = None,
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            is_test: 1 for inference, 0 for training.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """
        return make_node(
            cls,
            [data],
            outputs,
            name,
            {"consumed_inputs": consumed_inputs, "is_test": is_test, "ratio": ratio},
        )


class Dropout_6(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 6.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 6
    _versions = (6,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to thin out.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """

    mask: Member[Value | None] = port_member()
    """Marks the elements that were kept.

    Optional output 1. Type `T`: double, float, float16.
    """

    is_test: AttributeMember[int] = attribute_member()
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """

    ratio: AttributeMember[float] = attribute_member()
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Attribute, by default 0.5.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        is_test: int | None = None,
        ratio: float | None = None,
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            is_test: 1 for inference, 0 for training.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """
        return make_node(cls, [data], outputs, name, {"is_test": is_test, "ratio": ratio})


class Dropout_7(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 7.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 7
    _versions = (7, 10)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to thin out.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """

    mask: Member[Value | None] = port_member()
    """Marks the elements that were kept.

    Optional output 1. Type `T1`: bool.
    """

    ratio: AttributeMember[float] = attribute_member()
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Attribute, by default 0.5.
    """

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", ratio: float | None = None
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """
        return make_node(cls, [data], outputs, name, {"ratio": ratio})


class Dropout_10(Dropout_7):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 10.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 10
    data = Dropout_7.data
    output = Dropout_7.output
    mask = Dropout_7.mask
    ratio = Dropout_7.ratio


class Dropout_12(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data, ratio?, training_mode?) -> output, mask?`, versions 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (12, 13, 22)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to thin out.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    ratio: Member[Value | None] = port_member()
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Optional input 1. Type `T1`: double, float, float16. From opset 22 also bfloat16,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    training_mode: Member[Value | None] = port_member()
    """A scalar: only when true is anything dropped.

    Optional input 2. Type `T2`: bool.
    """

    output: Member[Value] = port_member()
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    mask: Member[Value | None] = port_member()
    """Marks the elements that were kept.

    Optional output 1. Type `T2`: bool.
    """

    seed: AttributeMember[int | None] = attribute_member()
    """Makes the random choice repeatable.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        ratio: str | Value | None = None,
        training_mode: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        seed: int | None = None,
    ) -> NodeProto:
        """A checked node `Dropout(data, ratio?, training_mode?) -> output, mask?`. Raises
        `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """
        return make_node(cls, [data, ratio, training_mode], outputs, name, {"seed": seed})
