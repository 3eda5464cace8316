# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Bernoulli."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "Bernoulli")


class Bernoulli(Operator, domain="", op_type="Bernoulli"):
    """Flips a weighted coin for every element.

    `Bernoulli(input) -> output`, in any opset. Its versions: 15, 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Each coin's chance of giving 1.

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Ones and zeros, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The result's element type; unset, the input's.

    Optional attribute.
    """

    seed: AttributeMember[float | None] = attribute_member()
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """


class Bernoulli_15(Operator, domain="", op_type="Bernoulli"):
    """Flips a weighted coin for every element.

    `Bernoulli(input) -> output`, versions 15, 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (15, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Each coin's chance of giving 1.

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Ones and zeros, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The result's element type; unset, the input's.

    Optional attribute.
    """

    seed: AttributeMember[float | None] = attribute_member()
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `Bernoulli(input) -> output`. Raises `OperatorError`.

        Flips a weighted coin for every element.

        Args:
            input: Each coin's chance of giving 1.
            dtype: The result's element type; unset, the input's.
            seed: Makes the draws repeatable; unset, the runtime picks one.
        """
        return make_node(cls, [input], outputs, name, {"dtype": dtype, "seed": seed})
