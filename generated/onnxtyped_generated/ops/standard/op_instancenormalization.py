# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator InstanceNormalization."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "InstanceNormalization")


class InstanceNormalization(Operator, domain="", op_type="InstanceNormalization"):
    """Standardizes each channel of each sample by its own mean and variance, then applies a
    gain and a shift.

    `InstanceNormalization(input, scale, B) -> output`, in any opset. Its versions: 1, 6,
    22.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class InstanceNormalization_1(Operator, domain="", op_type="InstanceNormalization"):
    """Standardizes each channel of each sample by its own mean and variance, then applies a
    gain and a shift.

    `InstanceNormalization(input, scale, B) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        scale: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `InstanceNormalization(input, scale, B) -> output`. Raises
        `OperatorError`.

        Standardizes each channel of each sample by its own mean and variance, then applies
        a gain and a shift.

        Args:
            input: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """
        return make_node(
            cls,
            [input, scale, B],
            outputs,
            name,
            {"consumed_inputs": consumed_inputs, "epsilon": epsilon},
        )


class InstanceNormalization_6(Operator, domain="", op_type="InstanceNormalization"):
    """Standardizes each channel of each sample by its own mean and variance, then applies a
    gain and a shift.

    `InstanceNormalization(input, scale, B) -> output`, versions 6, 22.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (6, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        scale: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `InstanceNormalization(input, scale, B) -> output`. Raises
        `OperatorError`.

        Standardizes each channel of each sample by its own mean and variance, then applies
        a gain and a shift.

        Args:
            input: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """
        return make_node(cls, [input, scale, B], outputs, name, {"epsilon": epsilon})
