# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MulInteger."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "MulInteger")


class MulInteger(Operator, domain="com.microsoft", op_type="MulInteger"):
    """Multiplies codes, less their zero points, element by element, leaving the products
    unscaled.

    `MulInteger(A, A_zero_point?, B, B_zero_point?) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MulInteger
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand's codes.

    Input 0. Type `T`: int8, uint8.
    """

    A_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `A`.

    Optional input 1. Type `T`: int8, uint8.
    """

    B: Member[Value] = port_member()
    """The right operand's codes, which broadcast with the left's.

    Input 2. Type `T`: int8, uint8.
    """

    B_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `B`.

    Optional input 3. Type `T`: int8, uint8.
    """

    C: Member[Value] = port_member()
    """The raw products; times both scales they are real values.

    Output 0. Type `T1`: int32.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        A_zero_point: str | Value | None,
        B: str | Value,
        B_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `MulInteger(A, A_zero_point?, B, B_zero_point?) -> C`. Raises
        `OperatorError`.

        Multiplies codes, less their zero points, element by element, leaving the products
        unscaled.

        Args:
            A: The left operand's codes.
            A_zero_point: The code that means 0.0 in `A`.
            B: The right operand's codes, which broadcast with the left's.
            B_zero_point: The code that means 0.0 in `B`.
        """
        return make_node(cls, [A, A_zero_point, B, B_zero_point], outputs, name, {})
