# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TensorScatter."""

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

SIGNATURES = standard_signatures("", "TensorScatter")


class TensorScatter(Operator, domain="", op_type="TensorScatter"):
    """Writes new tokens into a key or value cache whose size is fixed.

    `TensorScatter(past_cache, update, write_indices?) -> present_cache`, in any opset. Its
    versions: 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    past_cache: Member[Value] = port_member()
    """The whole buffer, with the batch first and its capacity on `axis`.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """

    update: Member[Value] = port_member()
    """The new entries: like the buffer, but only as long on `axis` as there are new tokens.

    Input 1. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """

    write_indices: Member[Value | None] = port_member()
    """Where writing begins for each sample, [batch]; absent, at 0.

    Optional input 2. Type: int64.
    """

    present_cache: Member[Value] = port_member()
    """The buffer after writing.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that runs over tokens; never the batch's.

    Attribute, by default -2.
    """

    mode: AttributeMember[Literal["linear", "circular"]] = attribute_member()
    """`linear` must fit before the buffer's end; `circular` carries on from its start.

    Attribute, by default 'linear'.
    """


class TensorScatter_24(Operator, domain="", op_type="TensorScatter"):
    """Writes new tokens into a key or value cache whose size is fixed.

    `TensorScatter(past_cache, update, write_indices?) -> present_cache`, version 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    __slots__ = ()
    _made_for = 24
    _versions = (24,)
    _signatures = SIGNATURES

    past_cache: Member[Value] = port_member()
    """The whole buffer, with the batch first and its capacity on `axis`.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """

    update: Member[Value] = port_member()
    """The new entries: like the buffer, but only as long on `axis` as there are new tokens.

    Input 1. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """

    write_indices: Member[Value | None] = port_member()
    """Where writing begins for each sample, [batch]; absent, at 0.

    Optional input 2. Type: int64.
    """

    present_cache: Member[Value] = port_member()
    """The buffer after writing.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that runs over tokens; never the batch's.

    Attribute, by default -2.
    """

    mode: AttributeMember[Literal["linear", "circular"]] = attribute_member()
    """`linear` must fit before the buffer's end; `circular` carries on from its start.

    Attribute, by default 'linear'.
    """

    @classmethod
    def make(
        cls,
        past_cache: str | Value,
        update: str | Value,
        write_indices: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        mode: Literal["linear", "circular"] | None = None,
    ) -> NodeProto:
        """A checked node `TensorScatter(past_cache, update, write_indices?) -> present_cache`.
        Raises `OperatorError`.

        Writes new tokens into a key or value cache whose size is fixed.

        Args:
            past_cache: The whole buffer, with the batch first and its capacity on `axis`.
            update: The new entries: like the buffer, but only as long on `axis` as there are new tokens.
            write_indices: Where writing begins for each sample, [batch]; absent, at 0.
            axis: The axis that runs over tokens; never the batch's.
            mode: `linear` must fit before the buffer's end; `circular` carries on from its start.
        """
        return make_node(
            cls, [past_cache, update, write_indices], outputs, name, {"axis": axis, "mode": mode}
        )
