# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""A type variable for each set of element types that an operator takes."""

from typing import TypeVar

from onnxtyped._expr.elements import (
    Floating,
    Integer,
    bfloat16,
    bool_,
    complex64,
    complex128,
    float4_e2m1,
    float6_e2m3,
    float6_e3m2,
    float8_e4m3fn,
    float8_e4m3fnuz,
    float8_e5m2,
    float8_e5m2fnuz,
    float8_e8m0,
    float16,
    float32,
    float64,
    int2,
    int4,
    int8,
    int16,
    int32,
    int64,
    string,
    uint2,
    uint4,
    uint8,
    uint16,
    uint32,
    uint64,
)

ElementT = TypeVar(
    "ElementT",
    bound=Integer | bool_ | complex128 | complex64 | float16 | float32 | float64 | string,
)
ElementT11 = TypeVar(
    "ElementT11",
    bound=Floating
    | Integer
    | bool_
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | string,
)
ElementT12 = TypeVar(
    "ElementT12",
    bound=Floating
    | Integer
    | bool_
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int4
    | string
    | uint4,
)
ElementT14 = TypeVar(
    "ElementT14",
    bound=Floating
    | Integer
    | bool_
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int4
    | string
    | uint4,
)
ElementT15 = TypeVar(
    "ElementT15",
    bound=Floating
    | Integer
    | bool_
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | float8_e8m0
    | int4
    | string
    | uint4,
)
ElementT2 = TypeVar("ElementT2", bound=Floating | Integer | bool_ | complex128 | complex64 | string)
ElementT3 = TypeVar(
    "ElementT3",
    bound=Floating
    | Integer
    | bool_
    | complex128
    | complex64
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | float8_e8m0
    | int2
    | int4
    | string
    | uint2
    | uint4,
)
ElementT4 = TypeVar("ElementT4", bound=Floating | Integer | bool_ | string)
ElementT5 = TypeVar(
    "ElementT5",
    bound=Floating
    | Integer
    | bool_
    | complex128
    | complex64
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int4
    | string
    | uint4,
)
ElementT6 = TypeVar(
    "ElementT6",
    bound=Floating
    | Integer
    | bool_
    | complex128
    | complex64
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | float8_e8m0
    | int4
    | string
    | uint4,
)
ElementT7 = TypeVar(
    "ElementT7",
    bound=Floating
    | Integer
    | bool_
    | complex128
    | complex64
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | string,
)
ElementT8 = TypeVar(
    "ElementT8",
    bound=Floating
    | Integer
    | bool_
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | float8_e8m0
    | int2
    | int4
    | string
    | uint2
    | uint4,
)
ElementT9 = TypeVar(
    "ElementT9",
    bound=Floating
    | Integer
    | bool_
    | complex128
    | complex64
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int4
    | string
    | uint4,
)
ElementU11 = TypeVar(
    "ElementU11",
    bound=Floating
    | Integer
    | bool_
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | string,
)
ElementU12 = TypeVar(
    "ElementU12",
    bound=Floating
    | Integer
    | bool_
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int4
    | string
    | uint4,
)
ElementU14 = TypeVar(
    "ElementU14",
    bound=Floating
    | Integer
    | bool_
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int4
    | string
    | uint4,
)
ElementU15 = TypeVar(
    "ElementU15",
    bound=Floating
    | Integer
    | bool_
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | float8_e8m0
    | int4
    | string
    | uint4,
)
ElementU4 = TypeVar("ElementU4", bound=Floating | Integer | bool_ | string)
ElementU8 = TypeVar(
    "ElementU8",
    bound=Floating
    | Integer
    | bool_
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | float8_e8m0
    | int2
    | int4
    | string
    | uint2
    | uint4,
)
FloatT = TypeVar("FloatT", bound=Floating)
FloatT2 = TypeVar("FloatT2", bound=float16 | float32 | float64)
FloatT3 = TypeVar("FloatT3", bound=bfloat16 | float16 | float32)
FloatT4 = TypeVar(
    "FloatT4", bound=Floating | float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz
)
FloatT6 = TypeVar("FloatT6", bound=float32 | float64)
FloatT7 = TypeVar("FloatT7", bound=bfloat16 | float16 | float32 | float8_e8m0)
FloatU = TypeVar("FloatU", bound=Floating)
FloatU2 = TypeVar("FloatU2", bound=float16 | float32 | float64)
FloatU3 = TypeVar("FloatU3", bound=bfloat16 | float16 | float32)
FloatU4 = TypeVar(
    "FloatU4", bound=Floating | float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz
)
FloatV = TypeVar("FloatV", bound=Floating)
IndexT = TypeVar("IndexT", bound=int32 | int64)
IntegerT = TypeVar("IntegerT", bound=int8 | uint8)
IntegerT2 = TypeVar("IntegerT2", bound=Integer)
IntegerT3 = TypeVar("IntegerT3", bound=uint16 | uint32 | uint64 | uint8)
IntegerT4 = TypeVar("IntegerT4", bound=int32 | int8 | uint8)
IntegerT5 = TypeVar("IntegerT5", bound=uint32 | uint8)
IntegerU = TypeVar("IntegerU", bound=int8 | uint8)
IntegerV = TypeVar("IntegerV", bound=int8 | uint8)
LabelT = TypeVar("LabelT", bound=int64 | string)
LabelT2 = TypeVar("LabelT2", bound=int32 | int64 | string)
LabelT3 = TypeVar("LabelT3", bound=float32 | float64 | int32 | int64 | string)
LabelT4 = TypeVar("LabelT4", bound=float32 | int64 | string)
LabelT6 = TypeVar("LabelT6", bound=float32 | float64 | int16 | int32 | int64 | string)
NumberOrBoolT = TypeVar("NumberOrBoolT", bound=Floating | Integer | bool_)
NumberOrBoolT2 = TypeVar("NumberOrBoolT2", bound=Integer | bool_ | float16 | float32 | float64)
NumberOrBoolT3 = TypeVar(
    "NumberOrBoolT3", bound=Floating | bool_ | int32 | int64 | int8 | uint32 | uint64 | uint8
)
NumberOrBoolT4 = TypeVar(
    "NumberOrBoolT4",
    bound=Floating
    | Integer
    | bool_
    | complex128
    | complex64
    | float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | float8_e8m0
    | int2
    | int4
    | uint2
    | uint4,
)
NumberT = TypeVar("NumberT", bound=Floating | Integer)
NumberT2 = TypeVar("NumberT2", bound=Integer | float16 | float32 | float64)
NumberU2 = TypeVar("NumberU2", bound=Integer | float16 | float32 | float64)
QuantizedT = TypeVar(
    "QuantizedT",
    bound=float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz | int8 | uint8,
)
QuantizedT10 = TypeVar(
    "QuantizedT10",
    bound=float4_e2m1
    | float6_e2m3
    | float6_e3m2
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int2
    | int4
    | int8
    | uint16
    | uint2
    | uint4
    | uint8,
)
QuantizedT2 = TypeVar(
    "QuantizedT2",
    bound=float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int2
    | int32
    | int4
    | int8
    | uint16
    | uint2
    | uint4
    | uint8,
)
QuantizedT3 = TypeVar(
    "QuantizedT3",
    bound=float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int2
    | int4
    | int8
    | uint16
    | uint2
    | uint4
    | uint8,
)
QuantizedT4 = TypeVar(
    "QuantizedT4",
    bound=float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz | int32 | int8 | uint8,
)
QuantizedT5 = TypeVar(
    "QuantizedT5",
    bound=float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int32
    | int4
    | int8
    | uint16
    | uint4
    | uint8,
)
QuantizedT6 = TypeVar(
    "QuantizedT6",
    bound=float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int4
    | int8
    | uint16
    | uint4
    | uint8,
)
QuantizedT7 = TypeVar(
    "QuantizedT7",
    bound=float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int32
    | int4
    | int8
    | uint16
    | uint4
    | uint8,
)
QuantizedT8 = TypeVar(
    "QuantizedT8",
    bound=float4_e2m1
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int4
    | int8
    | uint16
    | uint4
    | uint8,
)
QuantizedT9 = TypeVar(
    "QuantizedT9",
    bound=float4_e2m1
    | float6_e2m3
    | float6_e3m2
    | float8_e4m3fn
    | float8_e4m3fnuz
    | float8_e5m2
    | float8_e5m2fnuz
    | int16
    | int2
    | int32
    | int4
    | int8
    | uint16
    | uint2
    | uint4
    | uint8,
)
QuantizedU = TypeVar(
    "QuantizedU",
    bound=float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz | int8 | uint8,
)
QuantizedV = TypeVar(
    "QuantizedV",
    bound=float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz | int8 | uint8,
)
SignedT = TypeVar("SignedT", bound=float32 | float64 | int32 | int64)
SignedT10 = TypeVar("SignedT10", bound=float16 | float32 | float64 | int32 | int64)
SignedT2 = TypeVar("SignedT2", bound=Floating | int16 | int32 | int64 | int8)
SignedT3 = TypeVar("SignedT3", bound=Floating | int32 | int64)
SignedT4 = TypeVar("SignedT4", bound=float32 | float64 | int16 | int32 | int64)
SignedT5 = TypeVar("SignedT5", bound=bfloat16 | float16 | float32 | int32)
SignedT6 = TypeVar("SignedT6", bound=float32 | int32)
SignedT7 = TypeVar("SignedT7", bound=bfloat16 | float16 | float32 | float8_e8m0 | int32)
SignedT8 = TypeVar("SignedT8", bound=Floating | int16 | int32 | int64)
SignedT9 = TypeVar("SignedT9", bound=float16 | float32 | float64 | int16 | int32 | int64 | int8)
SignedU5 = TypeVar("SignedU5", bound=bfloat16 | float16 | float32 | int32)
WideNumberT = TypeVar("WideNumberT", bound=Floating | int32 | int64 | uint32 | uint64)
WideNumberT2 = TypeVar(
    "WideNumberT2", bound=float16 | float32 | float64 | int32 | int64 | uint32 | uint64
)
WideNumberT3 = TypeVar(
    "WideNumberT3", bound=Floating | int32 | int64 | int8 | uint32 | uint64 | uint8
)
WideNumberT4 = TypeVar("WideNumberT4", bound=float16 | float32 | float64 | int8 | uint8)
WideNumberT5 = TypeVar("WideNumberT5", bound=Floating | int8 | uint8)
WideNumberT6 = TypeVar("WideNumberT6", bound=float32 | float64 | int32 | int64 | uint32 | uint64)
WideNumberT7 = TypeVar(
    "WideNumberT7",
    bound=float16 | float32 | float64 | int32 | int64 | int8 | uint32 | uint64 | uint8,
)
