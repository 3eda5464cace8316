# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TopK."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "TopK")


class TopK(Operator, domain="", op_type="TopK"):
    """Picks the k highest or lowest elements along an axis, and tells where they stood.

    `TopK(X, K) -> Values, Indices`, in any opset. Its versions: 1, 10, 11, 24.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to rank.

    Input 0. Type `T`: double, float, float16. From opset 11 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """

    K: Member[Value | None] = port_member()
    """How many to pick, as a vector of one element.

    From opset 1: absent (None). From opset 10: input 1. Type: int64.
    """

    Values: Member[Value] = port_member()
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16. From opset 11 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """

    Indices: Member[Value] = port_member()
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default -1.
    """

    largest: AttributeMember[int | None] = attribute_member()
    """1 picks from the top, and 0 from the bottom.

    From opset 1: absent (None). From opset 11: attribute, by default 1.
    """

    sorted: AttributeMember[int | None] = attribute_member()
    """1 puts the best pick first; 0 promises no order.

    From opset 1: absent (None). From opset 11: attribute, by default 1.
    """

    k: AttributeMember[int | None] = attribute_member()
    """How many to pick.

    From opset 1: required attribute. From opset 10: absent (None).
    """


class TopK_1(Operator, domain="", op_type="TopK"):
    """Picks the k highest elements along an axis, and tells where they stood.

    `TopK(X) -> Values, Indices`, version 1.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to rank.

    Input 0. Type `T`: double, float, float16.
    """

    Values: Member[Value] = port_member()
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16.
    """

    Indices: Member[Value] = port_member()
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default -1.
    """

    k: AttributeMember[int] = attribute_member()
    """How many to pick.

    Required attribute.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axis: int | None = None, k: int
    ) -> NodeProto:
        """A checked node `TopK(X) -> Values, Indices`. Raises `OperatorError`.

        Picks the k highest elements along an axis, and tells where they stood.

        Args:
            X: The values to rank.
            axis: The axis to work along.
            k: How many to pick.
        """
        return make_node(cls, [X], outputs, name, {"axis": axis, "k": k})


class TopK_10(Operator, domain="", op_type="TopK"):
    """Picks the k highest elements along an axis, and tells where they stood.

    `TopK(X, K) -> Values, Indices`, version 10.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to rank.

    Input 0. Type `T`: double, float, float16.
    """

    K: Member[Value] = port_member()
    """How many to pick, as a vector of one element.

    Input 1. Type: int64.
    """

    Values: Member[Value] = port_member()
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16.
    """

    Indices: Member[Value] = port_member()
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default -1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        K: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `TopK(X, K) -> Values, Indices`. Raises `OperatorError`.

        Picks the k highest elements along an axis, and tells where they stood.

        Args:
            X: The values to rank.
            K: How many to pick, as a vector of one element.
            axis: The axis to work along.
        """
        return make_node(cls, [X, K], outputs, name, {"axis": axis})


class TopK_11(Operator, domain="", op_type="TopK"):
    """Picks the k highest or lowest elements along an axis, and tells where they stood.

    `TopK(X, K) -> Values, Indices`, versions 11, 24.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    __slots__ = ()
    _made_for = 24
    _versions = (11, 24)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to rank.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 24 also bfloat16.
    """

    K: Member[Value] = port_member()
    """How many to pick, as a vector of one element.

    Input 1. Type: int64.
    """

    Values: Member[Value] = port_member()
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 24 also bfloat16.
    """

    Indices: Member[Value] = port_member()
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default -1.
    """

    largest: AttributeMember[int] = attribute_member()
    """1 picks from the top, and 0 from the bottom.

    Attribute, by default 1.
    """

    sorted: AttributeMember[int] = attribute_member()
    """1 puts the best pick first; 0 promises no order.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        K: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        largest: int | None = None,
        sorted: int | None = None,
    ) -> NodeProto:
        """A checked node `TopK(X, K) -> Values, Indices`. Raises `OperatorError`.

        Picks the k highest or lowest elements along an axis, and tells where they stood.

        Args:
            X: The values to rank.
            K: How many to pick, as a vector of one element.
            axis: The axis to work along.
            largest: 1 picks from the top, and 0 from the bottom.
            sorted: 1 puts the best pick first; 0 promises no order.
        """
        return make_node(
            cls, [X, K], outputs, name, {"axis": axis, "largest": largest, "sorted": sorted}
        )
