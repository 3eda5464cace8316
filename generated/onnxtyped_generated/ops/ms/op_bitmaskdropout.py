# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitmaskDropout."""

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

SIGNATURES = signatures("com.microsoft", "BitmaskDropout")


class BitmaskDropout(Operator, domain="com.microsoft", op_type="BitmaskDropout"):
    """Dropout with its mask packed into bits, to save memory in training.

    `BitmaskDropout(data, ratio?, training_mode?) -> output, mask?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BitmaskDropout
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to thin out.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    ratio: Member[Value | None] = port_member()
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Optional input 1. Type `T1`: bfloat16, double, float, float16.
    """

    training_mode: Member[Value | None] = port_member()
    """A scalar: only when true is anything dropped.

    Optional input 2. Type `T2`: bool.
    """

    output: Member[Value] = port_member()
    """The result, laid out like `data`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    mask: Member[Value | None] = port_member()
    """Which elements were kept, at one bit each.

    Optional output 1. Type `T3`: uint32.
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
        """A checked node `BitmaskDropout(data, ratio?, training_mode?) -> output, mask?`.
        Raises `OperatorError`.

        Dropout with its mask packed into bits, to save memory in training.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """
        return make_node(cls, [data, ratio, training_mode], outputs, name, {"seed": seed})
