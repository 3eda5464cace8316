# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Imputer."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "Imputer")


class Imputer(Operator, domain="ai.onnx.ml", op_type="Imputer"):
    """Fills in missing features, which a marker value stands for.

    `Imputer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Imputer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """

    imputed_value_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """What fills gaps in float data: one value, or one per feature.

    Optional attribute.
    """

    imputed_value_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """What fills gaps in integer data: one value, or one per feature.

    Optional attribute.
    """

    replaced_value_float: AttributeMember[float] = attribute_member()
    """What marks a gap in float data, often NaN.

    Attribute, by default 0.0.
    """

    replaced_value_int64: AttributeMember[int] = attribute_member()
    """What marks a gap in integer data.

    Attribute, by default 0.
    """


class Imputer_1(Operator, domain="ai.onnx.ml", op_type="Imputer"):
    """Fills in missing features, which a marker value stands for.

    `Imputer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Imputer.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """

    imputed_value_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """What fills gaps in float data: one value, or one per feature.

    Optional attribute.
    """

    imputed_value_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """What fills gaps in integer data: one value, or one per feature.

    Optional attribute.
    """

    replaced_value_float: AttributeMember[float] = attribute_member()
    """What marks a gap in float data, often NaN.

    Attribute, by default 0.0.
    """

    replaced_value_int64: AttributeMember[int] = attribute_member()
    """What marks a gap in integer data.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        imputed_value_floats: Sequence[float] | None = None,
        imputed_value_int64s: Sequence[int] | None = None,
        replaced_value_float: float | None = None,
        replaced_value_int64: int | None = None,
    ) -> NodeProto:
        """A checked node `Imputer(X) -> Y`. Raises `OperatorError`.

        Fills in missing features, which a marker value stands for.

        Args:
            X: The features, usually [samples, features].
            imputed_value_floats: What fills gaps in float data: one value, or one per feature.
            imputed_value_int64s: What fills gaps in integer data: one value, or one per feature.
            replaced_value_float: What marks a gap in float data, often NaN.
            replaced_value_int64: What marks a gap in integer data.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "imputed_value_floats": imputed_value_floats,
                "imputed_value_int64s": imputed_value_int64s,
                "replaced_value_float": replaced_value_float,
                "replaced_value_int64": replaced_value_int64,
            },
        )
