# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Constant."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (),
        (Port("output", "output", "single", "T"),),
        {"value": Setting(AttributeType.TENSOR, required=True)},
        (0, 0),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        9,
        (),
        (Port("output", "output", "single", "T"),),
        {"value": Setting(AttributeType.TENSOR, required=True)},
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        11,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        12,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
            "value_float": Setting(AttributeType.FLOAT),
            "value_floats": Setting(AttributeType.FLOATS),
            "value_int": Setting(AttributeType.INT),
            "value_ints": Setting(AttributeType.INTS),
            "value_string": Setting(AttributeType.STRING),
            "value_strings": Setting(AttributeType.STRINGS),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
            "value_float": Setting(AttributeType.FLOAT),
            "value_floats": Setting(AttributeType.FLOATS),
            "value_int": Setting(AttributeType.INT),
            "value_ints": Setting(AttributeType.INTS),
            "value_string": Setting(AttributeType.STRING),
            "value_strings": Setting(AttributeType.STRINGS),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        19,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
            "value_float": Setting(AttributeType.FLOAT),
            "value_floats": Setting(AttributeType.FLOATS),
            "value_int": Setting(AttributeType.INT),
            "value_ints": Setting(AttributeType.INTS),
            "value_string": Setting(AttributeType.STRING),
            "value_strings": Setting(AttributeType.STRINGS),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        21,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
            "value_float": Setting(AttributeType.FLOAT),
            "value_floats": Setting(AttributeType.FLOATS),
            "value_int": Setting(AttributeType.INT),
            "value_ints": Setting(AttributeType.INTS),
            "value_string": Setting(AttributeType.STRING),
            "value_strings": Setting(AttributeType.STRINGS),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        23,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
            "value_float": Setting(AttributeType.FLOAT),
            "value_floats": Setting(AttributeType.FLOATS),
            "value_int": Setting(AttributeType.INT),
            "value_ints": Setting(AttributeType.INTS),
            "value_string": Setting(AttributeType.STRING),
            "value_strings": Setting(AttributeType.STRINGS),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        24,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
            "value_float": Setting(AttributeType.FLOAT),
            "value_floats": Setting(AttributeType.FLOATS),
            "value_int": Setting(AttributeType.INT),
            "value_ints": Setting(AttributeType.INTS),
            "value_string": Setting(AttributeType.STRING),
            "value_strings": Setting(AttributeType.STRINGS),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        25,
        (),
        (Port("output", "output", "single", "T"),),
        {
            "sparse_value": Setting(AttributeType.SPARSE_TENSOR),
            "value": Setting(AttributeType.TENSOR),
            "value_float": Setting(AttributeType.FLOAT),
            "value_floats": Setting(AttributeType.FLOATS),
            "value_int": Setting(AttributeType.INT),
            "value_ints": Setting(AttributeType.INTS),
            "value_string": Setting(AttributeType.STRING),
            "value_strings": Setting(AttributeType.STRINGS),
        },
        (0, 0),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Constant(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, in any opset. Its versions: 1, 9, 11, 12, 13, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    output: Member[Value] = member()
    """Output 0."""

    sparse_value: Member[SparseTensor | None] = member()
    """From opset 1: absent (None). From opset 11: optional attribute."""

    value: Member[Tensor | None] = member()
    """From opset 1: required attribute. From opset 11: optional attribute."""

    value_float: Member[float | None] = member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_floats: Member[tuple[float, ...] | None] = member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_int: Member[int | None] = member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_ints: Member[tuple[int, ...] | None] = member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_string: Member[str | None] = member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_strings: Member[tuple[str, ...] | None] = member()
    """From opset 1: absent (None). From opset 12: optional attribute."""


class Constant_1(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, version 1 or 9.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 9)

    output: Member[Value] = member()
    """Output 0."""

    value: Member[Tensor] = member()
    """Required attribute."""

    @classmethod
    def make(cls, *, outputs: Names, name: str = "", value: Tensor) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`."""
        return make_node(cls, [], outputs, name, {"value": value})


class Constant_11(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)

    output: Member[Value] = member()
    """Output 0."""

    sparse_value: Member[SparseTensor | None] = member()
    """Optional attribute."""

    value: Member[Tensor | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`."""
        return make_node(cls, [], outputs, name, {"sparse_value": sparse_value, "value": value})


class Constant_12(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, version 12 or 13 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13, 19, 21, 23, 24, 25)

    output: Member[Value] = member()
    """Output 0."""

    sparse_value: Member[SparseTensor | None] = member()
    """Optional attribute."""

    value: Member[Tensor | None] = member()
    """Optional attribute."""

    value_float: Member[float | None] = member()
    """Optional attribute."""

    value_floats: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    value_int: Member[int | None] = member()
    """Optional attribute."""

    value_ints: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    value_string: Member[str | None] = member()
    """Optional attribute."""

    value_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
        value_float: float | None = None,
        value_floats: Sequence[float] | None = None,
        value_int: int | None = None,
        value_ints: Sequence[int] | None = None,
        value_string: str | None = None,
        value_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [],
            outputs,
            name,
            {
                "sparse_value": sparse_value,
                "value": value,
                "value_float": value_float,
                "value_floats": value_floats,
                "value_int": value_int,
                "value_ints": value_ints,
                "value_string": value_string,
                "value_strings": value_strings,
            },
        )
