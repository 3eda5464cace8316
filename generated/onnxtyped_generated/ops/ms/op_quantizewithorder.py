# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QuantizeWithOrder."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "QuantizeWithOrder")


class QuantizeWithOrder(Operator, domain="com.microsoft", op_type="QuantizeWithOrder"):
    """Turns real values into 8-bit codes in a GPU's memory layout.

    `QuantizeWithOrder(input, scale_input) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuantizeWithOrder
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The real values, a matrix or a batch of them.

    Input 0. Type `F`: float, float16.
    """

    scale_input: Member[Value] = port_member()
    """The real size of one step of the codes.

    Input 1. Type `S`: float.
    """

    output: Member[Value] = port_member()
    """The codes.

    Output 0. Type `Q`: int8.
    """

    order_input: AttributeMember[int] = attribute_member()
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """

    order_output: AttributeMember[int] = attribute_member()
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        scale_input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        order_input: int,
        order_output: int,
    ) -> NodeProto:
        """A checked node `QuantizeWithOrder(input, scale_input) -> output`. Raises
        `OperatorError`.

        Turns real values into 8-bit codes in a GPU's memory layout.

        Args:
            input: The real values, a matrix or a batch of them.
            scale_input: The real size of one step of the codes.
            order_input: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_output: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """
        return make_node(
            cls,
            [input, scale_input],
            outputs,
            name,
            {"order_input": order_input, "order_output": order_output},
        )
