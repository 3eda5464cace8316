# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator IsAllFinite."""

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

SIGNATURES = signatures("com.microsoft", "IsAllFinite")


class IsAllFinite(Operator, domain="com.microsoft", op_type="IsAllFinite"):
    """Tells whether some tensors are free of NaN and infinity, as loss scaling needs to know.

    `IsAllFinite(input...) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.IsAllFinite
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[tuple[Value, ...]] = port_member()
    """The tensors to test.

    Inputs from position 0 on. Type `V`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """A single flag, false once anything bad is found.

    Output 0. Type `T`: bool.
    """

    isinf_only: AttributeMember[int] = attribute_member()
    """1 overlooks NaN.

    Attribute, by default 0.
    """

    isnan_only: AttributeMember[int] = attribute_member()
    """1 overlooks infinities.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        *input: str | Value,
        outputs: Names,
        name: str = "",
        isinf_only: int | None = None,
        isnan_only: int | None = None,
    ) -> NodeProto:
        """A checked node `IsAllFinite(input...) -> output`. Raises `OperatorError`.

        Tells whether some tensors are free of NaN and infinity, as loss scaling needs to
        know.

        Args:
            input: The tensors to test.
            isinf_only: 1 overlooks NaN.
            isnan_only: 1 overlooks infinities.
        """
        return make_node(
            cls, [*input], outputs, name, {"isinf_only": isinf_only, "isnan_only": isnan_only}
        )
