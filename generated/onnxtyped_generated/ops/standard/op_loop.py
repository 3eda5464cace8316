# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Loop."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.graph import Graph
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, GraphProto, NodeProto

SIGNATURES = (
    Signature(
        1,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (3, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        11,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        13,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        16,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "optional(seq(tensor(bfloat16)))|optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bfloat16))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bfloat16))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        19,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "optional(seq(tensor(bfloat16)))|optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bfloat16))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(float8e4m3fn))|optional(tensor(float8e4m3fnuz))|optional(tensor(float8e5m2))|optional(tensor(float8e5m2fnuz))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bfloat16))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(float8e4m3fn))|seq(tensor(float8e4m3fnuz))|seq(tensor(float8e5m2))|seq(tensor(float8e5m2fnuz))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        21,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "optional(seq(tensor(bfloat16)))|optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bfloat16))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(float8e4m3fn))|optional(tensor(float8e4m3fnuz))|optional(tensor(float8e5m2))|optional(tensor(float8e5m2fnuz))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int4))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint4))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bfloat16))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(float8e4m3fn))|seq(tensor(float8e4m3fnuz))|seq(tensor(float8e5m2))|seq(tensor(float8e5m2fnuz))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int4))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint4))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        23,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "optional(seq(tensor(bfloat16)))|optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bfloat16))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(float4e2m1))|optional(tensor(float8e4m3fn))|optional(tensor(float8e4m3fnuz))|optional(tensor(float8e5m2))|optional(tensor(float8e5m2fnuz))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int4))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint4))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bfloat16))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(float4e2m1))|seq(tensor(float8e4m3fn))|seq(tensor(float8e4m3fnuz))|seq(tensor(float8e5m2))|seq(tensor(float8e5m2fnuz))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int4))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint4))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        24,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "optional(seq(tensor(bfloat16)))|optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bfloat16))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(float4e2m1))|optional(tensor(float8e4m3fn))|optional(tensor(float8e4m3fnuz))|optional(tensor(float8e5m2))|optional(tensor(float8e5m2fnuz))|optional(tensor(float8e8m0))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int4))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint4))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bfloat16))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(float4e2m1))|seq(tensor(float8e4m3fn))|seq(tensor(float8e4m3fnuz))|seq(tensor(float8e5m2))|seq(tensor(float8e5m2fnuz))|seq(tensor(float8e8m0))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int4))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint4))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        25,
        (
            Port("M", "M", "optional", "I"),
            Port("cond", "cond", "optional", "B"),
            Port("v_initial", "v_initial", "variadic", "V", False),
        ),
        (Port("v_final_and_scan_outputs", "v_final_and_scan_outputs", "variadic", "V", False),),
        {"body": Setting(AttributeType.GRAPH, required=True)},
        (2, None),
        (1, None),
        {
            "B": "tensor(bool)",
            "I": "tensor(int64)",
            "V": "optional(seq(tensor(bfloat16)))|optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bfloat16))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(float4e2m1))|optional(tensor(float8e4m3fn))|optional(tensor(float8e4m3fnuz))|optional(tensor(float8e5m2))|optional(tensor(float8e5m2fnuz))|optional(tensor(float8e8m0))|optional(tensor(int16))|optional(tensor(int2))|optional(tensor(int32))|optional(tensor(int4))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint2))|optional(tensor(uint32))|optional(tensor(uint4))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bfloat16))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(float4e2m1))|seq(tensor(float8e4m3fn))|seq(tensor(float8e4m3fnuz))|seq(tensor(float8e5m2))|seq(tensor(float8e5m2fnuz))|seq(tensor(float8e8m0))|seq(tensor(int16))|seq(tensor(int2))|seq(tensor(int32))|seq(tensor(int4))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint2))|seq(tensor(uint32))|seq(tensor(uint4))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class Loop(Operator, domain="", op_type="Loop"):
    """`Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, in any opset. Its
    versions: 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    M: Member[Value | None] = member()
    """Optional input 0."""

    cond: Member[Value | None] = member()
    """Optional input 1."""

    v_initial: Member[tuple[Value, ...]] = member()
    """Inputs from position 2 on."""

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
    """Required attribute."""


class Loop_1(Operator, domain="", op_type="Loop"):
    """`Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    M: Member[Value | None] = member()
    """Optional input 0."""

    cond: Member[Value | None] = member()
    """Optional input 1."""

    v_initial: Member[tuple[Value, ...]] = member()
    """Inputs from position 2 on."""

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        M: str | Value | None = None,
        cond: str | Value | None = None,
        *v_initial: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`.
        Raises `OperatorError`.
        """
        return make_node(cls, [M, cond, *v_initial], outputs, name, {"body": body})


class Loop_11(Operator, domain="", op_type="Loop"):
    """`Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, version 11 or 13 or 16
    or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13, 16, 19, 21, 23, 24, 25)

    M: Member[Value | None] = member()
    """Optional input 0."""

    cond: Member[Value | None] = member()
    """Optional input 1."""

    v_initial: Member[tuple[Value, ...]] = member()
    """Inputs from position 2 on."""

    v_final_and_scan_outputs: Member[tuple[Value, ...]] = member()
    """Outputs from position 0 on."""

    body: Member[Graph] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        M: str | Value | None = None,
        cond: str | Value | None = None,
        *v_initial: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`.
        Raises `OperatorError`.
        """
        return make_node(cls, [M, cond, *v_initial], outputs, name, {"body": body})
