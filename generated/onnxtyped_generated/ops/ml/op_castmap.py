# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CastMap."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("ai.onnx.ml", "CastMap")


class CastMap(Operator, domain="ai.onnx.ml", op_type="CastMap"):
    """Lays out the values of an integer-keyed map as a tensor, lowest key first.

    `CastMap(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The map to lay out.

    Input 0. Type `T1`: map(int64, float); map(int64, string).
    """

    Y: Member[Value] = port_member()
    """Its values in a row.

    Output 0. Type `T2`: float, int64, string.
    """

    cast_to: AttributeMember[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]] = attribute_member()
    """What the values are converted into.

    Attribute, by default 'TO_FLOAT'.
    """

    map_form: AttributeMember[Literal["DENSE", "SPARSE"]] = attribute_member()
    """`DENSE` packs the values together; `SPARSE` puts each at its key's position.

    Attribute, by default 'DENSE'.
    """

    max_map: AttributeMember[int] = attribute_member()
    """How long the `SPARSE` row is.

    Attribute, by default 1.
    """


class CastMap_1(Operator, domain="ai.onnx.ml", op_type="CastMap"):
    """Lays out the values of an integer-keyed map as a tensor, lowest key first.

    `CastMap(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CastMap.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The map to lay out.

    Input 0. Type `T1`: map(int64, float); map(int64, string).
    """

    Y: Member[Value] = port_member()
    """Its values in a row.

    Output 0. Type `T2`: float, int64, string.
    """

    cast_to: AttributeMember[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]] = attribute_member()
    """What the values are converted into.

    Attribute, by default 'TO_FLOAT'.
    """

    map_form: AttributeMember[Literal["DENSE", "SPARSE"]] = attribute_member()
    """`DENSE` packs the values together; `SPARSE` puts each at its key's position.

    Attribute, by default 'DENSE'.
    """

    max_map: AttributeMember[int] = attribute_member()
    """How long the `SPARSE` row is.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cast_to: Literal["TO_FLOAT", "TO_STRING", "TO_INT64"] | None = None,
        map_form: Literal["DENSE", "SPARSE"] | None = None,
        max_map: int | None = None,
    ) -> NodeProto:
        """A checked node `CastMap(X) -> Y`. Raises `OperatorError`.

        Lays out the values of an integer-keyed map as a tensor, lowest key first.

        Args:
            X: The map to lay out.
            cast_to: What the values are converted into.
            map_form: `DENSE` packs the values together; `SPARSE` puts each at its key's position.
            max_map: How long the `SPARSE` row is.
        """
        return make_node(
            cls, [X], outputs, name, {"cast_to": cast_to, "map_form": map_form, "max_map": max_map}
        )
