# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of ai.onnx, as mypy sees them."""

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    DataType,
    Graph,
    GraphProto,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    SparseTensor,
    Tensor,
    Value,
    ValueType,
)

class Abs(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Abs_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Abs_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Acos(Operator):
    input: Member[Value]
    output: Member[Value]

class Acos_7(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Acosh(Operator):
    input: Member[Value]
    output: Member[Value]

class Acosh_9(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Add(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Add_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Add_6(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Add_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class AffineGrid(Operator):
    theta: Member[Value]
    size: Member[Value]
    grid: Member[Value]
    align_corners: AttributeMember[int]

class AffineGrid_20(Operator):
    theta: Member[Value]
    size: Member[Value]
    grid: Member[Value]
    align_corners: AttributeMember[int]
    @classmethod
    def make(
        cls,
        theta: str | Value,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
    ) -> NodeProto: ...

class And(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]

class And_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class And_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class ArgMax(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]
    select_last_index: AttributeMember[int | None]

class ArgMax_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ArgMax_12(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]
    select_last_index: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
        select_last_index: int | None = None,
    ) -> NodeProto: ...

class ArgMin(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]
    select_last_index: AttributeMember[int | None]

class ArgMin_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ArgMin_12(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]
    select_last_index: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
        select_last_index: int | None = None,
    ) -> NodeProto: ...

class Asin(Operator):
    input: Member[Value]
    output: Member[Value]

class Asin_7(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Asinh(Operator):
    input: Member[Value]
    output: Member[Value]

class Asinh_9(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Atan(Operator):
    input: Member[Value]
    output: Member[Value]

class Atan_7(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Atanh(Operator):
    input: Member[Value]
    output: Member[Value]

class Atanh_9(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Attention(Operator):
    Q: Member[Value]
    K: Member[Value]
    V: Member[Value]
    attn_mask: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    nonpad_kv_seqlen: Member[Value | None]
    Y: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    qk_matmul_output: Member[Value | None]
    is_causal: AttributeMember[int]
    kv_num_heads: AttributeMember[int | None]
    left_window_size: AttributeMember[int | None]
    q_num_heads: AttributeMember[int | None]
    qk_matmul_output_mode: AttributeMember[int]
    right_window_size: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    softcap: AttributeMember[float]
    softmax_precision: AttributeMember[DataType | None]

class Attention_23(Operator):
    Q: Member[Value]
    K: Member[Value]
    V: Member[Value]
    attn_mask: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    Y: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    qk_matmul_output: Member[Value | None]
    is_causal: AttributeMember[int]
    kv_num_heads: AttributeMember[int | None]
    q_num_heads: AttributeMember[int | None]
    qk_matmul_output_mode: AttributeMember[int]
    scale: AttributeMember[float | None]
    softcap: AttributeMember[float]
    softmax_precision: AttributeMember[DataType | None]
    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        attn_mask: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        is_causal: int | None = None,
        kv_num_heads: int | None = None,
        q_num_heads: int | None = None,
        qk_matmul_output_mode: int | None = None,
        scale: float | None = None,
        softcap: float | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto: ...

class Attention_24(Operator):
    Q: Member[Value]
    K: Member[Value]
    V: Member[Value]
    attn_mask: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    nonpad_kv_seqlen: Member[Value | None]
    Y: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    qk_matmul_output: Member[Value | None]
    is_causal: AttributeMember[int]
    kv_num_heads: AttributeMember[int | None]
    q_num_heads: AttributeMember[int | None]
    qk_matmul_output_mode: AttributeMember[int]
    scale: AttributeMember[float | None]
    softcap: AttributeMember[float]
    softmax_precision: AttributeMember[DataType | None]
    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        attn_mask: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        nonpad_kv_seqlen: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        is_causal: int | None = None,
        kv_num_heads: int | None = None,
        q_num_heads: int | None = None,
        qk_matmul_output_mode: int | None = None,
        scale: float | None = None,
        softcap: float | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto: ...

class Attention_25(Operator):
    Q: Member[Value]
    K: Member[Value]
    V: Member[Value]
    attn_mask: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    nonpad_kv_seqlen: Member[Value | None]
    Y: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    qk_matmul_output: Member[Value | None]
    is_causal: AttributeMember[int]
    kv_num_heads: AttributeMember[int | None]
    left_window_size: AttributeMember[int]
    q_num_heads: AttributeMember[int | None]
    qk_matmul_output_mode: AttributeMember[int]
    right_window_size: AttributeMember[int]
    scale: AttributeMember[float | None]
    softcap: AttributeMember[float]
    softmax_precision: AttributeMember[DataType | None]
    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        attn_mask: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        nonpad_kv_seqlen: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        is_causal: int | None = None,
        kv_num_heads: int | None = None,
        left_window_size: int | None = None,
        q_num_heads: int | None = None,
        qk_matmul_output_mode: int | None = None,
        right_window_size: int | None = None,
        scale: float | None = None,
        softcap: float | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto: ...

class AveragePool(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int | None]
    count_include_pad: AttributeMember[int | None]
    dilations: AttributeMember[tuple[int, ...] | None]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class AveragePool_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class AveragePool_7(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    count_include_pad: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        count_include_pad: int | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class AveragePool_10(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int]
    count_include_pad: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        count_include_pad: int | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class AveragePool_19(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int]
    count_include_pad: AttributeMember[int]
    dilations: AttributeMember[tuple[int, ...] | None]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        count_include_pad: int | None = None,
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class AveragePool_22(AveragePool_19): ...

class BatchNormalization(Operator):
    X: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    input_mean: Member[Value | None]
    input_var: Member[Value | None]
    mean: Member[Value | None]
    var: Member[Value | None]
    Y: Member[Value]
    running_mean: Member[Value | None]
    running_var: Member[Value | None]
    saved_mean: Member[Value | None]
    saved_var: Member[Value | None]
    epsilon: AttributeMember[float]
    momentum: AttributeMember[float]
    training_mode: AttributeMember[int | None]
    spatial: AttributeMember[int | None]
    is_test: AttributeMember[int | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class BatchNormalization_1(Operator):
    X: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    mean: Member[Value]
    var: Member[Value]
    Y: Member[Value]
    running_mean: Member[Value | None]
    running_var: Member[Value | None]
    saved_mean: Member[Value | None]
    saved_var: Member[Value | None]
    consumed_inputs: AttributeMember[tuple[int, ...]]
    epsilon: AttributeMember[float]
    is_test: AttributeMember[int]
    momentum: AttributeMember[float]
    spatial: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int],
        epsilon: float | None = None,
        is_test: int | None = None,
        momentum: float | None = None,
        spatial: int | None = None,
    ) -> NodeProto: ...

class BatchNormalization_6(Operator):
    X: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    mean: Member[Value]
    var: Member[Value]
    Y: Member[Value]
    running_mean: Member[Value | None]
    running_var: Member[Value | None]
    saved_mean: Member[Value | None]
    saved_var: Member[Value | None]
    epsilon: AttributeMember[float]
    is_test: AttributeMember[int]
    momentum: AttributeMember[float]
    spatial: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        is_test: int | None = None,
        momentum: float | None = None,
        spatial: int | None = None,
    ) -> NodeProto: ...

class BatchNormalization_7(Operator):
    X: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    mean: Member[Value]
    var: Member[Value]
    Y: Member[Value]
    running_mean: Member[Value | None]
    running_var: Member[Value | None]
    saved_mean: Member[Value | None]
    saved_var: Member[Value | None]
    epsilon: AttributeMember[float]
    momentum: AttributeMember[float]
    spatial: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        momentum: float | None = None,
        spatial: int | None = None,
    ) -> NodeProto: ...

class BatchNormalization_9(Operator):
    X: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    mean: Member[Value]
    var: Member[Value]
    Y: Member[Value]
    running_mean: Member[Value | None]
    running_var: Member[Value | None]
    saved_mean: Member[Value | None]
    saved_var: Member[Value | None]
    epsilon: AttributeMember[float]
    momentum: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        momentum: float | None = None,
    ) -> NodeProto: ...

class BatchNormalization_14(Operator):
    X: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    input_mean: Member[Value]
    input_var: Member[Value]
    Y: Member[Value]
    running_mean: Member[Value | None]
    running_var: Member[Value | None]
    epsilon: AttributeMember[float]
    momentum: AttributeMember[float]
    training_mode: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        input_mean: str | Value,
        input_var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        momentum: float | None = None,
        training_mode: int | None = None,
    ) -> NodeProto: ...

class Bernoulli(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    seed: AttributeMember[float | None]

class Bernoulli_15(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    seed: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        seed: float | None = None,
    ) -> NodeProto: ...

class BitCast(Operator):
    input: Member[Value]
    output: Member[Value]
    to: AttributeMember[DataType]

class BitCast_26(Operator):
    input: Member[Value]
    output: Member[Value]
    to: AttributeMember[DataType]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType
    ) -> NodeProto: ...

class BitShift(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    direction: AttributeMember[Literal["LEFT", "RIGHT"]]

class BitShift_11(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    direction: AttributeMember[Literal["LEFT", "RIGHT"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        direction: Literal["LEFT", "RIGHT"],
    ) -> NodeProto: ...

class BitwiseAnd(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]

class BitwiseAnd_18(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class BitwiseNot(Operator):
    X: Member[Value]
    Y: Member[Value]

class BitwiseNot_18(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class BitwiseOr(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]

class BitwiseOr_18(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class BitwiseXor(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]

class BitwiseXor_18(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class BlackmanWindow(Operator):
    size: Member[Value]
    output: Member[Value]
    output_datatype: AttributeMember[DataType]
    periodic: AttributeMember[int]

class BlackmanWindow_17(Operator):
    size: Member[Value]
    output: Member[Value]
    output_datatype: AttributeMember[DataType]
    periodic: AttributeMember[int]
    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto: ...

class Cast(Operator):
    input: Member[Value]
    output: Member[Value]
    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None]
    saturate: AttributeMember[int | None]
    to: AttributeMember[DataType]

class Cast_1(Operator):
    input: Member[Value]
    output: Member[Value]
    to: AttributeMember[DataType]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType
    ) -> NodeProto: ...

class Cast_6(Operator):
    input: Member[Value]
    output: Member[Value]
    to: AttributeMember[DataType]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType
    ) -> NodeProto: ...

class Cast_19(Operator):
    input: Member[Value]
    output: Member[Value]
    saturate: AttributeMember[int]
    to: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto: ...

class Cast_24(Operator):
    input: Member[Value]
    output: Member[Value]
    round_mode: AttributeMember[Literal["up", "down", "nearest"]]
    saturate: AttributeMember[int]
    to: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto: ...

class CastLike(Operator):
    input: Member[Value]
    target_type: Member[Value]
    output: Member[Value]
    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None]
    saturate: AttributeMember[int | None]

class CastLike_15(Operator):
    input: Member[Value]
    target_type: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls, input: str | Value, target_type: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class CastLike_19(Operator):
    input: Member[Value]
    target_type: Member[Value]
    output: Member[Value]
    saturate: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
    ) -> NodeProto: ...

class CastLike_24(Operator):
    input: Member[Value]
    target_type: Member[Value]
    output: Member[Value]
    round_mode: AttributeMember[Literal["up", "down", "nearest"]]
    saturate: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
    ) -> NodeProto: ...

class CausalConvWithState(Operator):
    input: Member[Value]
    weight: Member[Value]
    bias: Member[Value | None]
    past_state: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    dilation: AttributeMember[int | None]

class CausalConvWithState_27(Operator):
    input: Member[Value]
    weight: Member[Value]
    bias: Member[Value | None]
    past_state: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value | None = None,
        past_state: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: Literal["none", "silu", "swish"] | None = None,
    ) -> NodeProto: ...

class CausalConvWithState_29(Operator):
    input: Member[Value]
    weight: Member[Value]
    bias: Member[Value | None]
    past_state: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    dilation: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value | None = None,
        past_state: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: Literal["none", "silu", "swish"] | None = None,
        dilation: int | None = None,
    ) -> NodeProto: ...

class Ceil(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Ceil_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Ceil_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Celu(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]

class Celu_12(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto: ...

class CenterCropPad(Operator):
    input_data: Member[Value]
    shape: Member[Value]
    output_data: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]

class CenterCropPad_18(Operator):
    input_data: Member[Value]
    shape: Member[Value]
    output_data: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        input_data: str | Value,
        shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Clip(Operator):
    input: Member[Value]
    min: MovedMember[Value | float | None, float | None]
    max: MovedMember[Value | float | None, float | None]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Clip_1(Operator):
    input: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    max: AttributeMember[float | None]
    min: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        max: float | None = None,
        min: float | None = None,
    ) -> NodeProto: ...

class Clip_6(Operator):
    input: Member[Value]
    output: Member[Value]
    max: AttributeMember[float]
    min: AttributeMember[float]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        max: float | None = None,
        min: float | None = None,
    ) -> NodeProto: ...

class Clip_11(Operator):
    input: Member[Value]
    min: Member[Value | None]
    max: Member[Value | None]
    output: Member[Value]
    @classmethod
    def make(
        cls,
        input: str | Value,
        min: str | Value | None = None,
        max: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class Col2Im(Operator):
    input: Member[Value]
    image_shape: Member[Value]
    block_shape: Member[Value]
    output: Member[Value]
    dilations: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class Col2Im_18(Operator):
    input: Member[Value]
    image_shape: Member[Value]
    block_shape: Member[Value]
    output: Member[Value]
    dilations: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        image_shape: str | Value,
        block_shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dilations: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Compress(Operator):
    input: Member[Value]
    condition: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int | None]

class Compress_9(Operator):
    input: Member[Value]
    condition: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        condition: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class Concat(Operator):
    inputs: Member[tuple[Value, ...]]
    concat_result: Member[Value]
    axis: AttributeMember[int]

class Concat_1(Operator):
    inputs: Member[tuple[Value, ...]]
    concat_result: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class Concat_4(Operator):
    inputs: Member[tuple[Value, ...]]
    concat_result: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int) -> NodeProto: ...

class ConcatFromSequence(Operator):
    input_sequence: Member[Value]
    concat_result: Member[Value]
    axis: AttributeMember[int]
    new_axis: AttributeMember[int]

class ConcatFromSequence_11(Operator):
    input_sequence: Member[Value]
    concat_result: Member[Value]
    axis: AttributeMember[int]
    new_axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int,
        new_axis: int | None = None,
    ) -> NodeProto: ...

class Constant(Operator):
    output: Member[Value]
    sparse_value: AttributeMember[SparseTensor | None]
    value: AttributeMember[Tensor | None]
    value_float: AttributeMember[float | None]
    value_floats: AttributeMember[tuple[float, ...] | None]
    value_int: AttributeMember[int | None]
    value_ints: AttributeMember[tuple[int, ...] | None]
    value_string: AttributeMember[str | None]
    value_strings: AttributeMember[tuple[str, ...] | None]

class Constant_1(Operator):
    output: Member[Value]
    value: AttributeMember[Tensor]
    @classmethod
    def make(cls, *, outputs: Names, name: str = "", value: Tensor) -> NodeProto: ...

class Constant_11(Operator):
    output: Member[Value]
    sparse_value: AttributeMember[SparseTensor | None]
    value: AttributeMember[Tensor | None]
    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
    ) -> NodeProto: ...

class Constant_12(Operator):
    output: Member[Value]
    sparse_value: AttributeMember[SparseTensor | None]
    value: AttributeMember[Tensor | None]
    value_float: AttributeMember[float | None]
    value_floats: AttributeMember[tuple[float, ...] | None]
    value_int: AttributeMember[int | None]
    value_ints: AttributeMember[tuple[int, ...] | None]
    value_string: AttributeMember[str | None]
    value_strings: AttributeMember[tuple[str, ...] | None]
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
    ) -> NodeProto: ...

class ConstantOfShape(Operator):
    input: Member[Value]
    output: Member[Value]
    value: AttributeMember[Tensor | None]

class ConstantOfShape_9(Operator):
    input: Member[Value]
    output: Member[Value]
    value: AttributeMember[Tensor | None]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", value: Tensor | None = None
    ) -> NodeProto: ...

class Conv(Operator):
    X: Member[Value]
    W: Member[Value]
    B: Member[Value | None]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class Conv_1(Operator):
    X: Member[Value]
    W: Member[Value]
    B: Member[Value | None]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class ConvInteger(Operator):
    x: Member[Value]
    w: Member[Value]
    x_zero_point: Member[Value | None]
    w_zero_point: Member[Value | None]
    y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class ConvInteger_10(Operator):
    x: Member[Value]
    w: Member[Value]
    x_zero_point: Member[Value | None]
    w_zero_point: Member[Value | None]
    y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        x: str | Value,
        w: str | Value,
        x_zero_point: str | Value | None = None,
        w_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class ConvTranspose(Operator):
    X: Member[Value]
    W: Member[Value]
    B: Member[Value | None]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    output_padding: AttributeMember[tuple[int, ...] | None]
    output_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class ConvTranspose_1(Operator):
    X: Member[Value]
    W: Member[Value]
    B: Member[Value | None]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    output_padding: AttributeMember[tuple[int, ...] | None]
    output_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        output_padding: Sequence[int] | None = None,
        output_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Cos(Operator):
    input: Member[Value]
    output: Member[Value]

class Cos_7(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Cosh(Operator):
    input: Member[Value]
    output: Member[Value]

class Cosh_9(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class CumProd(Operator):
    x: Member[Value]
    axis: Member[Value]
    y: Member[Value]
    exclusive: AttributeMember[int]
    reverse: AttributeMember[int]

class CumProd_26(Operator):
    x: Member[Value]
    axis: Member[Value]
    y: Member[Value]
    exclusive: AttributeMember[int]
    reverse: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
        exclusive: int | None = None,
        reverse: int | None = None,
    ) -> NodeProto: ...

class CumSum(Operator):
    x: Member[Value]
    axis: Member[Value]
    y: Member[Value]
    exclusive: AttributeMember[int]
    reverse: AttributeMember[int]

class CumSum_11(Operator):
    x: Member[Value]
    axis: Member[Value]
    y: Member[Value]
    exclusive: AttributeMember[int]
    reverse: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
        exclusive: int | None = None,
        reverse: int | None = None,
    ) -> NodeProto: ...

class DFT(Operator):
    input: Member[Value]
    dft_length: Member[Value | None]
    axis: MovedMember[Value | int | None, int | None]
    output: Member[Value]
    inverse: AttributeMember[int]
    onesided: AttributeMember[int]

class DFT_17(Operator):
    input: Member[Value]
    dft_length: Member[Value | None]
    output: Member[Value]
    axis: AttributeMember[int]
    inverse: AttributeMember[int]
    onesided: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        dft_length: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        inverse: int | None = None,
        onesided: int | None = None,
    ) -> NodeProto: ...

class DFT_20(Operator):
    input: Member[Value]
    dft_length: Member[Value | None]
    axis: Member[Value | None]
    output: Member[Value]
    inverse: AttributeMember[int]
    onesided: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        dft_length: str | Value | None = None,
        axis: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        inverse: int | None = None,
        onesided: int | None = None,
    ) -> NodeProto: ...

class DeformConv(Operator):
    X: Member[Value]
    W: Member[Value]
    offset: Member[Value]
    B: Member[Value | None]
    mask: Member[Value | None]
    Y: Member[Value]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    offset_group: AttributeMember[int]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class DeformConv_19(Operator):
    X: Member[Value]
    W: Member[Value]
    offset: Member[Value]
    B: Member[Value | None]
    mask: Member[Value | None]
    Y: Member[Value]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    offset_group: AttributeMember[int]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        offset: str | Value,
        B: str | Value | None = None,
        mask: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        offset_group: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class DepthToSpace(Operator):
    input: Member[Value]
    output: Member[Value]
    blocksize: AttributeMember[int]
    mode: AttributeMember[Literal["DCR", "CRD"] | None]

class DepthToSpace_1(Operator):
    input: Member[Value]
    output: Member[Value]
    blocksize: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", blocksize: int
    ) -> NodeProto: ...

class DepthToSpace_11(Operator):
    input: Member[Value]
    output: Member[Value]
    blocksize: AttributeMember[int]
    mode: AttributeMember[Literal["DCR", "CRD"]]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blocksize: int,
        mode: Literal["DCR", "CRD"] | None = None,
    ) -> NodeProto: ...

class DequantizeLinear(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int | None]
    block_size: AttributeMember[int | None]
    output_dtype: AttributeMember[DataType | None]

class DequantizeLinear_10(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y: Member[Value]
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class DequantizeLinear_13(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class DequantizeLinear_21(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int]
    block_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        block_size: int | None = None,
    ) -> NodeProto: ...

class DequantizeLinear_23(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int]
    block_size: AttributeMember[int]
    output_dtype: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        block_size: int | None = None,
        output_dtype: DataType | None = None,
    ) -> NodeProto: ...

class DequantizePacked(Operator):
    x: Member[Value]
    y: Member[Value]
    format: AttributeMember[str]
    output_dtype: AttributeMember[DataType]
    shape: AttributeMember[tuple[int, ...]]

class DequantizePacked_29(Operator):
    x: Member[Value]
    y: Member[Value]
    format: AttributeMember[str]
    output_dtype: AttributeMember[DataType]
    shape: AttributeMember[tuple[int, ...]]
    @classmethod
    def make(
        cls,
        x: str | Value,
        *,
        outputs: Names,
        name: str = "",
        format: str,
        output_dtype: DataType | None = None,
        shape: Sequence[int],
    ) -> NodeProto: ...

class Det(Operator):
    X: Member[Value]
    Y: Member[Value]

class Det_11(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Div(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Div_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Div_6(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Div_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Dropout(Operator):
    data: Member[Value]
    ratio: MovedMember[Value | float | None, float | None]
    training_mode: Member[Value | None]
    output: Member[Value]
    mask: Member[Value | None]
    seed: AttributeMember[int | None]
    is_test: AttributeMember[int | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Dropout_1(Operator):
    data: Member[Value]
    output: Member[Value]
    mask: Member[Value | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    is_test: AttributeMember[int]
    ratio: AttributeMember[float]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        is_test: int | None = None,
        ratio: float | None = None,
    ) -> NodeProto: ...

class Dropout_6(Operator):
    data: Member[Value]
    output: Member[Value]
    mask: Member[Value | None]
    is_test: AttributeMember[int]
    ratio: AttributeMember[float]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        is_test: int | None = None,
        ratio: float | None = None,
    ) -> NodeProto: ...

class Dropout_7(Operator):
    data: Member[Value]
    output: Member[Value]
    mask: Member[Value | None]
    ratio: AttributeMember[float]
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", ratio: float | None = None
    ) -> NodeProto: ...

class Dropout_10(Dropout_7): ...

class Dropout_12(Operator):
    data: Member[Value]
    ratio: Member[Value | None]
    training_mode: Member[Value | None]
    output: Member[Value]
    mask: Member[Value | None]
    seed: AttributeMember[int | None]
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
    ) -> NodeProto: ...

class DynamicQuantizeLinear(Operator):
    x: Member[Value]
    y: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]

class DynamicQuantizeLinear_11(Operator):
    x: Member[Value]
    y: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Einsum(Operator):
    Inputs: Member[tuple[Value, ...]]
    Output: Member[Value]
    equation: AttributeMember[str]

class Einsum_12(Operator):
    Inputs: Member[tuple[Value, ...]]
    Output: Member[Value]
    equation: AttributeMember[str]
    @classmethod
    def make(
        cls, *Inputs: str | Value, outputs: Names, name: str = "", equation: str
    ) -> NodeProto: ...

class Elu(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Elu_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Elu_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto: ...

class Equal(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]

class Equal_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Equal_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Erf(Operator):
    input: Member[Value]
    output: Member[Value]

class Erf_9(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Exp(Operator):
    input: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Exp_1(Operator):
    input: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Exp_6(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Expand(Operator):
    input: Member[Value]
    shape: Member[Value]
    output: Member[Value]

class Expand_8(Operator):
    input: Member[Value]
    shape: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls, input: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Expm1(Operator):
    input: Member[Value]
    output: Member[Value]

class Expm1_29(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class EyeLike(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    k: AttributeMember[int]

class EyeLike_9(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    k: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        k: int | None = None,
    ) -> NodeProto: ...

class Flatten(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class Flatten_1(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class Floor(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Floor_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Floor_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class GRU(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    layout: AttributeMember[int | None]
    linear_before_reset: AttributeMember[int | None]
    output_sequence: AttributeMember[int | None]

class GRU_1(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    output_sequence: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        output_sequence: int | None = None,
    ) -> NodeProto: ...

class GRU_3(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    linear_before_reset: AttributeMember[int]
    output_sequence: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        linear_before_reset: int | None = None,
        output_sequence: int | None = None,
    ) -> NodeProto: ...

class GRU_7(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    linear_before_reset: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        linear_before_reset: int | None = None,
    ) -> NodeProto: ...

class GRU_14(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    layout: AttributeMember[int]
    linear_before_reset: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        layout: int | None = None,
        linear_before_reset: int | None = None,
    ) -> NodeProto: ...

class Gather(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class Gather_1(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class GatherElements(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class GatherElements_11(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class GatherND(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    batch_dims: AttributeMember[int | None]

class GatherND_11(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls, data: str | Value, indices: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class GatherND_12(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    batch_dims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        batch_dims: int | None = None,
    ) -> NodeProto: ...

class GeGLU(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    approximate: AttributeMember[Literal["none", "tanh"]]

class GeGLU_29(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    approximate: AttributeMember[Literal["none", "tanh"]]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        approximate: Literal["none", "tanh"] | None = None,
    ) -> NodeProto: ...

class Gelu(Operator):
    X: Member[Value]
    Y: Member[Value]
    approximate: AttributeMember[Literal["none", "tanh"]]

class Gelu_20(Operator):
    X: Member[Value]
    Y: Member[Value]
    approximate: AttributeMember[Literal["none", "tanh"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        approximate: Literal["none", "tanh"] | None = None,
    ) -> NodeProto: ...

class Gemm(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value | None]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    broadcast: AttributeMember[int | None]

class Gemm_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    broadcast: AttributeMember[int]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        broadcast: int | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class Gemm_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class Gemm_11(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value | None]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class GlobalAveragePool(Operator):
    X: Member[Value]
    Y: Member[Value]

class GlobalAveragePool_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class GlobalLpPool(Operator):
    X: Member[Value]
    Y: Member[Value]
    p: AttributeMember[int | float]

class GlobalLpPool_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    p: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: float | None = None
    ) -> NodeProto: ...

class GlobalLpPool_2(Operator):
    X: Member[Value]
    Y: Member[Value]
    p: AttributeMember[int]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: int | None = None
    ) -> NodeProto: ...

class GlobalMaxPool(Operator):
    X: Member[Value]
    Y: Member[Value]

class GlobalMaxPool_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Greater(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]

class Greater_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Greater_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class GreaterOrEqual(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]

class GreaterOrEqual_12(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class GridSample(Operator):
    X: Member[Value]
    grid: Member[Value]
    Y: Member[Value]
    align_corners: AttributeMember[int]
    mode: AttributeMember[Literal["linear", "nearest", "cubic", "bilinear", "bicubic"]]
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]

class GridSample_16(Operator):
    X: Member[Value]
    grid: Member[Value]
    Y: Member[Value]
    align_corners: AttributeMember[int]
    mode: AttributeMember[Literal["bilinear", "nearest", "bicubic"]]
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        grid: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
        mode: Literal["bilinear", "nearest", "bicubic"] | None = None,
        padding_mode: Literal["zeros", "border", "reflection"] | None = None,
    ) -> NodeProto: ...

class GridSample_20(Operator):
    X: Member[Value]
    grid: Member[Value]
    Y: Member[Value]
    align_corners: AttributeMember[int]
    mode: AttributeMember[Literal["linear", "nearest", "cubic"]]
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        grid: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
        mode: Literal["linear", "nearest", "cubic"] | None = None,
        padding_mode: Literal["zeros", "border", "reflection"] | None = None,
    ) -> NodeProto: ...

class GroupNormalization(Operator):
    X: Member[Value]
    scale: Member[Value]
    bias: Member[Value]
    Y: Member[Value]
    epsilon: AttributeMember[float]
    num_groups: AttributeMember[int]
    stash_type: AttributeMember[DataType | None]

class GroupNormalization_18(Operator):
    X: Member[Value]
    scale: Member[Value]
    bias: Member[Value]
    Y: Member[Value]
    epsilon: AttributeMember[float]
    num_groups: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_groups: int,
    ) -> NodeProto: ...

class GroupNormalization_21(Operator):
    X: Member[Value]
    scale: Member[Value]
    bias: Member[Value]
    Y: Member[Value]
    epsilon: AttributeMember[float]
    num_groups: AttributeMember[int]
    stash_type: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_groups: int,
        stash_type: DataType | None = None,
    ) -> NodeProto: ...

class GroupedMatMul(Operator):
    input: Member[Value]
    weights: Member[Value]
    group_indices: Member[Value]
    bias: Member[Value | None]
    output: Member[Value]
    transB: AttributeMember[int]

class GroupedMatMul_29(Operator):
    input: Member[Value]
    weights: Member[Value]
    group_indices: Member[Value]
    bias: Member[Value | None]
    output: Member[Value]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        group_indices: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        transB: int | None = None,
    ) -> NodeProto: ...

class HammingWindow(Operator):
    size: Member[Value]
    output: Member[Value]
    alpha: AttributeMember[float | None]
    beta: AttributeMember[float | None]
    output_datatype: AttributeMember[DataType]
    periodic: AttributeMember[int]

class HammingWindow_17(Operator):
    size: Member[Value]
    output: Member[Value]
    output_datatype: AttributeMember[DataType]
    periodic: AttributeMember[int]
    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto: ...

class HammingWindow_29(Operator):
    size: Member[Value]
    output: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    output_datatype: AttributeMember[DataType]
    periodic: AttributeMember[int]
    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto: ...

class HannWindow(Operator):
    size: Member[Value]
    output: Member[Value]
    output_datatype: AttributeMember[DataType]
    periodic: AttributeMember[int]

class HannWindow_17(Operator):
    size: Member[Value]
    output: Member[Value]
    output_datatype: AttributeMember[DataType]
    periodic: AttributeMember[int]
    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto: ...

class HardSigmoid(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class HardSigmoid_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class HardSigmoid_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
    ) -> NodeProto: ...

class HardSwish(Operator):
    X: Member[Value]
    Y: Member[Value]

class HardSwish_14(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Hardmax(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class Hardmax_1(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class Hardmax_13(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class Identity(Operator):
    input: Member[Value]
    output: Member[Value]

class Identity_1(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class If(Operator):
    cond: Member[Value]
    outputs: Member[tuple[Value, ...]]
    else_branch: AttributeMember[Graph]
    then_branch: AttributeMember[Graph]

class If_1(Operator):
    cond: Member[Value]
    outputs: Member[tuple[Value, ...]]
    else_branch: AttributeMember[Graph]
    then_branch: AttributeMember[Graph]
    @classmethod
    def make(
        cls,
        cond: str | Value,
        *,
        outputs: Names,
        name: str = "",
        else_branch: Graph | GraphProto,
        then_branch: Graph | GraphProto,
    ) -> NodeProto: ...

class ImageDecoder(Operator):
    encoded_stream: Member[Value]
    image: Member[Value]
    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]]

class ImageDecoder_20(Operator):
    encoded_stream: Member[Value]
    image: Member[Value]
    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]]
    @classmethod
    def make(
        cls,
        encoded_stream: str | Value,
        *,
        outputs: Names,
        name: str = "",
        pixel_format: Literal["RGB", "BGR", "Grayscale"] | None = None,
    ) -> NodeProto: ...

class InstanceNormalization(Operator):
    input: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    output: Member[Value]
    epsilon: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class InstanceNormalization_1(Operator):
    input: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        input: str | Value,
        scale: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        epsilon: float | None = None,
    ) -> NodeProto: ...

class InstanceNormalization_6(Operator):
    input: Member[Value]
    scale: Member[Value]
    B: Member[Value]
    output: Member[Value]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        input: str | Value,
        scale: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto: ...

class IsInf(Operator):
    X: Member[Value]
    Y: Member[Value]
    detect_negative: AttributeMember[int]
    detect_positive: AttributeMember[int]

class IsInf_10(Operator):
    X: Member[Value]
    Y: Member[Value]
    detect_negative: AttributeMember[int]
    detect_positive: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        detect_negative: int | None = None,
        detect_positive: int | None = None,
    ) -> NodeProto: ...

class IsNaN(Operator):
    X: Member[Value]
    Y: Member[Value]

class IsNaN_9(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class LRN(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    bias: AttributeMember[float]
    size: AttributeMember[int]

class LRN_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    bias: AttributeMember[float]
    size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        bias: float | None = None,
        size: int,
    ) -> NodeProto: ...

class LSTM(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    initial_c: Member[Value | None]
    P: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    Y_c: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    input_forget: AttributeMember[int]
    layout: AttributeMember[int | None]
    output_sequence: AttributeMember[int | None]

class LSTM_1(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    initial_c: Member[Value | None]
    P: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    Y_c: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    input_forget: AttributeMember[int]
    output_sequence: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        initial_c: str | Value | None = None,
        P: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        input_forget: int | None = None,
        output_sequence: int | None = None,
    ) -> NodeProto: ...

class LSTM_7(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    initial_c: Member[Value | None]
    P: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    Y_c: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    input_forget: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        initial_c: str | Value | None = None,
        P: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        input_forget: int | None = None,
    ) -> NodeProto: ...

class LSTM_14(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    initial_c: Member[Value | None]
    P: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    Y_c: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    input_forget: AttributeMember[int]
    layout: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        initial_c: str | Value | None = None,
        P: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        input_forget: int | None = None,
        layout: int | None = None,
    ) -> NodeProto: ...

class LayerNormalization(Operator):
    X: Member[Value]
    Scale: Member[Value]
    B: Member[Value | None]
    Y: Member[Value]
    Mean: Member[Value | None]
    InvStdDev: Member[Value | None]
    axis: AttributeMember[int]
    epsilon: AttributeMember[float]
    stash_type: AttributeMember[DataType]

class LayerNormalization_17(Operator):
    X: Member[Value]
    Scale: Member[Value]
    B: Member[Value | None]
    Y: Member[Value]
    Mean: Member[Value | None]
    InvStdDev: Member[Value | None]
    axis: AttributeMember[int]
    epsilon: AttributeMember[float]
    stash_type: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        X: str | Value,
        Scale: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        stash_type: DataType | None = None,
    ) -> NodeProto: ...

class LeakyRelu(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class LeakyRelu_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class LeakyRelu_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto: ...

class Less(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]

class Less_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Less_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class LessOrEqual(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]

class LessOrEqual_12(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class LinearAttention(Operator):
    query: Member[Value]
    key: Member[Value]
    value: Member[Value]
    past_state: Member[Value | None]
    decay: Member[Value | None]
    beta: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    states: Member[Value | None]
    chunk_size: AttributeMember[int]
    kv_num_heads: AttributeMember[int]
    q_num_heads: AttributeMember[int]
    scale: AttributeMember[float]
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    v_num_heads: AttributeMember[int | None]

class LinearAttention_27(Operator):
    query: Member[Value]
    key: Member[Value]
    value: Member[Value]
    past_state: Member[Value | None]
    decay: Member[Value | None]
    beta: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    chunk_size: AttributeMember[int]
    kv_num_heads: AttributeMember[int]
    q_num_heads: AttributeMember[int]
    scale: AttributeMember[float]
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value,
        value: str | Value,
        past_state: str | Value | None = None,
        decay: str | Value | None = None,
        beta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        chunk_size: int | None = None,
        kv_num_heads: int,
        q_num_heads: int,
        scale: float | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
    ) -> NodeProto: ...

class LinearAttention_29(Operator):
    query: Member[Value]
    key: Member[Value]
    value: Member[Value]
    past_state: Member[Value | None]
    decay: Member[Value | None]
    beta: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    states: Member[Value | None]
    chunk_size: AttributeMember[int]
    kv_num_heads: AttributeMember[int]
    q_num_heads: AttributeMember[int]
    scale: AttributeMember[float]
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    v_num_heads: AttributeMember[int]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value,
        value: str | Value,
        past_state: str | Value | None = None,
        decay: str | Value | None = None,
        beta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        chunk_size: int | None = None,
        kv_num_heads: int,
        q_num_heads: int,
        scale: float | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
        v_num_heads: int | None = None,
    ) -> NodeProto: ...

class Log(Operator):
    input: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Log_1(Operator):
    input: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Log_6(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Log1p(Operator):
    input: Member[Value]
    output: Member[Value]

class Log1p_29(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class LogCumSumExp(Operator):
    X: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]

class LogCumSumExp_29(Operator):
    X: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class LogSoftmax(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class LogSoftmax_1(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class LogSoftmax_13(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class Loop(Operator):
    M: Member[Value | None]
    cond: Member[Value | None]
    v_initial: Member[tuple[Value, ...]]
    v_final_and_scan_outputs: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]

class Loop_1(Operator):
    M: Member[Value | None]
    cond: Member[Value | None]
    v_initial: Member[tuple[Value, ...]]
    v_final_and_scan_outputs: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]
    @classmethod
    def make(
        cls,
        M: str | Value | None = None,
        cond: str | Value | None = None,
        *v_initial: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto: ...

class Loop_11(Operator):
    M: Member[Value | None]
    cond: Member[Value | None]
    v_initial: Member[tuple[Value, ...]]
    v_final_and_scan_outputs: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]
    @classmethod
    def make(
        cls,
        M: str | Value | None = None,
        cond: str | Value | None = None,
        *v_initial: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto: ...

class LpNormalization(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    p: AttributeMember[int]

class LpNormalization_1(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    p: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        p: int | None = None,
    ) -> NodeProto: ...

class LpPool(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int | None]
    dilations: AttributeMember[tuple[int, ...] | None]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    p: AttributeMember[int | float]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class LpPool_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    p: AttributeMember[float]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int] | None = None,
        p: float | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class LpPool_2(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    kernel_shape: AttributeMember[tuple[int, ...]]
    p: AttributeMember[int]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int],
        p: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class LpPool_18(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int]
    dilations: AttributeMember[tuple[int, ...] | None]
    kernel_shape: AttributeMember[tuple[int, ...]]
    p: AttributeMember[int]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        p: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class LpPool_22(LpPool_18): ...

class MatMul(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]

class MatMul_1(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class MatMulInteger(Operator):
    A: Member[Value]
    B: Member[Value]
    a_zero_point: Member[Value | None]
    b_zero_point: Member[Value | None]
    Y: Member[Value]

class MatMulInteger_10(Operator):
    A: Member[Value]
    B: Member[Value]
    a_zero_point: Member[Value | None]
    b_zero_point: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        a_zero_point: str | Value | None = None,
        b_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class Max(Operator):
    data_0: Member[tuple[Value, ...]]
    max: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Max_1(Operator):
    data_0: Member[tuple[Value, ...]]
    max: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Max_6(Operator):
    data_0: Member[tuple[Value, ...]]
    max: Member[Value]
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto: ...

class MaxPool(Operator):
    X: Member[Value]
    Y: Member[Value]
    Indices: Member[Value | None]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int | None]
    dilations: AttributeMember[tuple[int, ...] | None]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    storage_order: AttributeMember[int | None]
    strides: AttributeMember[tuple[int, ...] | None]

class MaxPool_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class MaxPool_8(Operator):
    X: Member[Value]
    Y: Member[Value]
    Indices: Member[Value | None]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    storage_order: AttributeMember[int]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class MaxPool_10(Operator):
    X: Member[Value]
    Y: Member[Value]
    Indices: Member[Value | None]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int]
    dilations: AttributeMember[tuple[int, ...] | None]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    storage_order: AttributeMember[int]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class MaxPool_22(MaxPool_10): ...

class MaxRoiPool(Operator):
    X: Member[Value]
    rois: Member[Value]
    Y: Member[Value]
    pooled_shape: AttributeMember[tuple[int, ...]]
    spatial_scale: AttributeMember[float]

class MaxRoiPool_1(Operator):
    X: Member[Value]
    rois: Member[Value]
    Y: Member[Value]
    pooled_shape: AttributeMember[tuple[int, ...]]
    spatial_scale: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        *,
        outputs: Names,
        name: str = "",
        pooled_shape: Sequence[int],
        spatial_scale: float | None = None,
    ) -> NodeProto: ...

class MaxUnpool(Operator):
    X: Member[Value]
    I: Member[Value]
    output_shape: Member[Value | None]
    output: Member[Value]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class MaxUnpool_9(Operator):
    X: Member[Value]
    I: Member[Value]
    output_shape: Member[Value | None]
    output: Member[Value]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        I: str | Value,
        output_shape: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Mean(Operator):
    data_0: Member[tuple[Value, ...]]
    mean: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Mean_1(Operator):
    data_0: Member[tuple[Value, ...]]
    mean: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Mean_6(Operator):
    data_0: Member[tuple[Value, ...]]
    mean: Member[Value]
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto: ...

class MeanVarianceNormalization(Operator):
    X: Member[Value]
    Y: Member[Value]
    axes: AttributeMember[tuple[int, ...]]
    epsilon: AttributeMember[float | None]

class MeanVarianceNormalization_9(Operator):
    X: Member[Value]
    Y: Member[Value]
    axes: AttributeMember[tuple[int, ...]]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto: ...

class MeanVarianceNormalization_29(Operator):
    X: Member[Value]
    Y: Member[Value]
    axes: AttributeMember[tuple[int, ...]]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        epsilon: float | None = None,
    ) -> NodeProto: ...

class MelWeightMatrix(Operator):
    num_mel_bins: Member[Value]
    dft_length: Member[Value]
    sample_rate: Member[Value]
    lower_edge_hertz: Member[Value]
    upper_edge_hertz: Member[Value]
    output: Member[Value]
    output_datatype: AttributeMember[DataType]

class MelWeightMatrix_17(Operator):
    num_mel_bins: Member[Value]
    dft_length: Member[Value]
    sample_rate: Member[Value]
    lower_edge_hertz: Member[Value]
    upper_edge_hertz: Member[Value]
    output: Member[Value]
    output_datatype: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        num_mel_bins: str | Value,
        dft_length: str | Value,
        sample_rate: str | Value,
        lower_edge_hertz: str | Value,
        upper_edge_hertz: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
    ) -> NodeProto: ...

class Min(Operator):
    data_0: Member[tuple[Value, ...]]
    min: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Min_1(Operator):
    data_0: Member[tuple[Value, ...]]
    min: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Min_6(Operator):
    data_0: Member[tuple[Value, ...]]
    min: Member[Value]
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto: ...

class Mish(Operator):
    X: Member[Value]
    Y: Member[Value]

class Mish_18(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Mod(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    fmod: AttributeMember[int]

class Mod_10(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    fmod: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        fmod: int | None = None,
    ) -> NodeProto: ...

class Mul(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Mul_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Mul_6(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Mul_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Multinomial(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType]
    sample_size: AttributeMember[int]
    seed: AttributeMember[float | None]

class Multinomial_7(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType]
    sample_size: AttributeMember[int]
    seed: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        sample_size: int | None = None,
        seed: float | None = None,
    ) -> NodeProto: ...

class Neg(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Neg_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Neg_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class NegativeLogLikelihoodLoss(Operator):
    input: Member[Value]
    target: Member[Value]
    weight: Member[Value | None]
    loss: Member[Value]
    ignore_index: AttributeMember[int | None]
    reduction: AttributeMember[Literal["none", "sum", "mean"]]

class NegativeLogLikelihoodLoss_12(Operator):
    input: Member[Value]
    target: Member[Value]
    weight: Member[Value | None]
    loss: Member[Value]
    ignore_index: AttributeMember[int | None]
    reduction: AttributeMember[Literal["none", "sum", "mean"]]
    @classmethod
    def make(
        cls,
        input: str | Value,
        target: str | Value,
        weight: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        ignore_index: int | None = None,
        reduction: Literal["none", "sum", "mean"] | None = None,
    ) -> NodeProto: ...

class NonMaxSuppression(Operator):
    boxes: Member[Value]
    scores: Member[Value]
    max_output_boxes_per_class: Member[Value | None]
    iou_threshold: Member[Value | None]
    score_threshold: Member[Value | None]
    selected_indices: Member[Value]
    center_point_box: AttributeMember[int]

class NonMaxSuppression_10(Operator):
    boxes: Member[Value]
    scores: Member[Value]
    max_output_boxes_per_class: Member[Value | None]
    iou_threshold: Member[Value | None]
    score_threshold: Member[Value | None]
    selected_indices: Member[Value]
    center_point_box: AttributeMember[int]
    @classmethod
    def make(
        cls,
        boxes: str | Value,
        scores: str | Value,
        max_output_boxes_per_class: str | Value | None = None,
        iou_threshold: str | Value | None = None,
        score_threshold: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        center_point_box: int | None = None,
    ) -> NodeProto: ...

class NonZero(Operator):
    X: Member[Value]
    Y: Member[Value]

class NonZero_9(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Not(Operator):
    X: Member[Value]
    Y: Member[Value]

class Not_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class OneHot(Operator):
    indices: Member[Value]
    depth: Member[Value]
    values: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class OneHot_9(Operator):
    indices: Member[Value]
    depth: Member[Value]
    values: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        indices: str | Value,
        depth: str | Value,
        values: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class Optional(Operator):
    input: Member[Value | None]
    output: Member[Value]
    type: AttributeMember[ValueType | None]

class Optional_15(Operator):
    input: Member[Value | None]
    output: Member[Value]
    type: AttributeMember[ValueType | None]
    @classmethod
    def make(
        cls,
        input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        type: ValueType | None = None,
    ) -> NodeProto: ...

class OptionalGetElement(Operator):
    input: Member[Value]
    output: Member[Value]

class OptionalGetElement_15(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class OptionalHasElement(Operator):
    input: Member[Value | None]
    output: Member[Value]

class OptionalHasElement_15(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class OptionalHasElement_18(Operator):
    input: Member[Value | None]
    output: Member[Value]
    @classmethod
    def make(
        cls, input: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Or(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]

class Or_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Or_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class PRelu(Operator):
    X: Member[Value]
    slope: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class PRelu_1(Operator):
    X: Member[Value]
    slope: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        slope: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class PRelu_6(Operator):
    X: Member[Value]
    slope: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, slope: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class PRelu_7(PRelu_6): ...

class Pack(Operator):
    X: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    bits: AttributeMember[int | None]
    group_size: AttributeMember[int | None]
    output_type: AttributeMember[DataType]
    radix: AttributeMember[int | None]

class Pack_29(Operator):
    X: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    bits: AttributeMember[int | None]
    group_size: AttributeMember[int | None]
    output_type: AttributeMember[DataType]
    radix: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        bits: int | None = None,
        group_size: int | None = None,
        output_type: DataType | None = None,
        radix: int | None = None,
    ) -> NodeProto: ...

class Pad(Operator):
    data: Member[Value]
    pads: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    constant_value: Member[Value | None]
    axes: Member[Value | None]
    output: Member[Value]
    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]]
    value: AttributeMember[float | None]
    paddings: AttributeMember[tuple[int, ...] | None]

class Pad_1(Operator):
    data: Member[Value]
    output: Member[Value]
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    paddings: AttributeMember[tuple[int, ...]]
    value: AttributeMember[float]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        paddings: Sequence[int],
        value: float | None = None,
    ) -> NodeProto: ...

class Pad_2(Operator):
    data: Member[Value]
    output: Member[Value]
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    pads: AttributeMember[tuple[int, ...]]
    value: AttributeMember[float]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        pads: Sequence[int],
        value: float | None = None,
    ) -> NodeProto: ...

class Pad_11(Operator):
    data: Member[Value]
    pads: Member[Value]
    constant_value: Member[Value | None]
    output: Member[Value]
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto: ...

class Pad_18(Operator):
    data: Member[Value]
    pads: Member[Value]
    constant_value: Member[Value | None]
    axes: Member[Value | None]
    output: Member[Value]
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto: ...

class Pad_19(Operator):
    data: Member[Value]
    pads: Member[Value]
    constant_value: Member[Value | None]
    axes: Member[Value | None]
    output: Member[Value]
    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge", "wrap"] | None = None,
    ) -> NodeProto: ...

class Pow(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]

class Pow_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Pow_7(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class QLinearConv(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value]
    w: Member[Value]
    w_scale: Member[Value]
    w_zero_point: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    B: Member[Value | None]
    y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]

class QLinearConv_10(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value]
    w: Member[Value]
    w_scale: Member[Value]
    w_zero_point: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    B: Member[Value | None]
    y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value,
        w: str | Value,
        w_scale: str | Value,
        w_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class QLinearMatMul(Operator):
    a: Member[Value]
    a_scale: Member[Value]
    a_zero_point: Member[Value]
    b: Member[Value]
    b_scale: Member[Value]
    b_zero_point: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    y: Member[Value]

class QLinearMatMul_10(Operator):
    a: Member[Value]
    a_scale: Member[Value]
    a_zero_point: Member[Value]
    b: Member[Value]
    b_scale: Member[Value]
    b_zero_point: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    y: Member[Value]
    @classmethod
    def make(
        cls,
        a: str | Value,
        a_scale: str | Value,
        a_zero_point: str | Value,
        b: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class QuantizeLinear(Operator):
    x: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int | None]
    block_size: AttributeMember[int | None]
    output_dtype: AttributeMember[DataType | None]
    precision: AttributeMember[DataType | None]
    saturate: AttributeMember[int | None]

class QuantizeLinear_10(Operator):
    x: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    y: Member[Value]
    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class QuantizeLinear_13(Operator):
    x: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class QuantizeLinear_19(Operator):
    x: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int]
    saturate: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        saturate: int | None = None,
    ) -> NodeProto: ...

class QuantizeLinear_21(Operator):
    x: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int]
    block_size: AttributeMember[int]
    output_dtype: AttributeMember[DataType]
    saturate: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        block_size: int | None = None,
        output_dtype: DataType | None = None,
        saturate: int | None = None,
    ) -> NodeProto: ...

class QuantizeLinear_23(Operator):
    x: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int]
    block_size: AttributeMember[int]
    output_dtype: AttributeMember[DataType]
    precision: AttributeMember[DataType]
    saturate: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        block_size: int | None = None,
        output_dtype: DataType | None = None,
        precision: DataType | None = None,
        saturate: int | None = None,
    ) -> NodeProto: ...

class RMSNormalization(Operator):
    X: Member[Value]
    scale: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    epsilon: AttributeMember[float]
    stash_type: AttributeMember[DataType]

class RMSNormalization_23(Operator):
    X: Member[Value]
    scale: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    epsilon: AttributeMember[float]
    stash_type: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        stash_type: DataType | None = None,
    ) -> NodeProto: ...

class RNN(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...]]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    layout: AttributeMember[int | None]
    output_sequence: AttributeMember[int | None]

class RNN_1(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...]]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    output_sequence: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        output_sequence: int | None = None,
    ) -> NodeProto: ...

class RNN_7(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...]]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
    ) -> NodeProto: ...

class RNN_14(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...]]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    layout: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        layout: int | None = None,
    ) -> NodeProto: ...

class RandomNormal(Operator):
    output: Member[Value]
    dtype: AttributeMember[DataType]
    mean: AttributeMember[float]
    scale: AttributeMember[float]
    seed: AttributeMember[float | None]
    shape: AttributeMember[tuple[int, ...]]

class RandomNormal_1(Operator):
    output: Member[Value]
    dtype: AttributeMember[DataType]
    mean: AttributeMember[float]
    scale: AttributeMember[float]
    seed: AttributeMember[float | None]
    shape: AttributeMember[tuple[int, ...]]
    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        mean: float | None = None,
        scale: float | None = None,
        seed: float | None = None,
        shape: Sequence[int],
    ) -> NodeProto: ...

class RandomNormalLike(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    mean: AttributeMember[float]
    scale: AttributeMember[float]
    seed: AttributeMember[float | None]

class RandomNormalLike_1(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    mean: AttributeMember[float]
    scale: AttributeMember[float]
    seed: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        mean: float | None = None,
        scale: float | None = None,
        seed: float | None = None,
    ) -> NodeProto: ...

class RandomUniform(Operator):
    output: Member[Value]
    dtype: AttributeMember[DataType]
    high: AttributeMember[float]
    low: AttributeMember[float]
    seed: AttributeMember[float | None]
    shape: AttributeMember[tuple[int, ...]]

class RandomUniform_1(Operator):
    output: Member[Value]
    dtype: AttributeMember[DataType]
    high: AttributeMember[float]
    low: AttributeMember[float]
    seed: AttributeMember[float | None]
    shape: AttributeMember[tuple[int, ...]]
    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        high: float | None = None,
        low: float | None = None,
        seed: float | None = None,
        shape: Sequence[int],
    ) -> NodeProto: ...

class RandomUniformLike(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    high: AttributeMember[float]
    low: AttributeMember[float]
    seed: AttributeMember[float | None]

class RandomUniformLike_1(Operator):
    input: Member[Value]
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    high: AttributeMember[float]
    low: AttributeMember[float]
    seed: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        high: float | None = None,
        low: float | None = None,
        seed: float | None = None,
    ) -> NodeProto: ...

class Range(Operator):
    start: Member[Value]
    limit: Member[Value]
    delta: Member[Value]
    output: Member[Value]
    stash_type: AttributeMember[DataType | None]

class Range_11(Operator):
    start: Member[Value]
    limit: Member[Value]
    delta: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class Range_27(Operator):
    start: Member[Value]
    limit: Member[Value]
    delta: Member[Value]
    output: Member[Value]
    stash_type: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value,
        *,
        outputs: Names,
        name: str = "",
        stash_type: DataType | None = None,
    ) -> NodeProto: ...

class Reciprocal(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Reciprocal_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Reciprocal_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class ReduceL1(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceL1_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceL1_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceL2(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceL2_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceL2_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceLogSum(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceLogSum_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceLogSum_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceLogSumExp(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceLogSumExp_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceLogSumExp_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceMax(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceMax_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceMax_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceMean(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceMean_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceMean_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceMin(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceMin_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceMin_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceProd(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceProd_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceProd_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceSum(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceSum_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceSum_13(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class ReduceSumSquare(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int | None]

class ReduceSumSquare_1(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class ReduceSumSquare_18(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    reduced: Member[Value]
    keepdims: AttributeMember[int]
    noop_with_empty_axes: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto: ...

class RegexFullMatch(Operator):
    X: Member[Value]
    Y: Member[Value]
    pattern: AttributeMember[str | None]

class RegexFullMatch_20(Operator):
    X: Member[Value]
    Y: Member[Value]
    pattern: AttributeMember[str | None]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", pattern: str | None = None
    ) -> NodeProto: ...

class Relu(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Relu_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Relu_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Reshape(Operator):
    data: Member[Value]
    shape: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    reshaped: Member[Value]
    allowzero: AttributeMember[int | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Reshape_1(Operator):
    data: Member[Value]
    reshaped: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    shape: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        shape: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Reshape_5(Operator):
    data: Member[Value]
    shape: Member[Value]
    reshaped: Member[Value]
    @classmethod
    def make(
        cls, data: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Reshape_14(Operator):
    data: Member[Value]
    shape: Member[Value]
    reshaped: Member[Value]
    allowzero: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        allowzero: int | None = None,
    ) -> NodeProto: ...

class Resize(Operator):
    X: Member[Value]
    roi: Member[Value | None]
    scales: Member[Value | None]
    sizes: Member[Value | None]
    Y: Member[Value]
    antialias: AttributeMember[int | None]
    axes: AttributeMember[tuple[int, ...] | None]
    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
            "tf_half_pixel_for_nn",
        ]
        | None
    ]
    cubic_coeff_a: AttributeMember[float | None]
    exclude_outside: AttributeMember[int | None]
    extrapolation_value: AttributeMember[float | None]
    keep_aspect_ratio_policy: AttributeMember[
        Literal["stretch", "not_larger", "not_smaller"] | None
    ]
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None
    ]

class Resize_10(Operator):
    X: Member[Value]
    scales: Member[Value]
    Y: Member[Value]
    mode: AttributeMember[Literal["nearest", "linear"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto: ...

class Resize_11(Operator):
    X: Member[Value]
    roi: Member[Value]
    scales: Member[Value]
    sizes: Member[Value | None]
    Y: Member[Value]
    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_half_pixel_for_nn",
            "tf_crop_and_resize",
        ]
    ]
    cubic_coeff_a: AttributeMember[float]
    exclude_outside: AttributeMember[int]
    extrapolation_value: AttributeMember[float]
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value,
        scales: str | Value,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        coordinate_transformation_mode: Literal[
            "half_pixel",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_half_pixel_for_nn",
            "tf_crop_and_resize",
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto: ...

class Resize_13(Operator):
    X: Member[Value]
    roi: Member[Value | None]
    scales: Member[Value | None]
    sizes: Member[Value | None]
    Y: Member[Value]
    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ]
    cubic_coeff_a: AttributeMember[float]
    exclude_outside: AttributeMember[int]
    extrapolation_value: AttributeMember[float]
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value | None = None,
        scales: str | Value | None = None,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        coordinate_transformation_mode: Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto: ...

class Resize_18(Operator):
    X: Member[Value]
    roi: Member[Value | None]
    scales: Member[Value | None]
    sizes: Member[Value | None]
    Y: Member[Value]
    antialias: AttributeMember[int]
    axes: AttributeMember[tuple[int, ...] | None]
    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ]
    cubic_coeff_a: AttributeMember[float]
    exclude_outside: AttributeMember[int]
    extrapolation_value: AttributeMember[float]
    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]]
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value | None = None,
        scales: str | Value | None = None,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        antialias: int | None = None,
        axes: Sequence[int] | None = None,
        coordinate_transformation_mode: Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"] | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto: ...

class Resize_19(Operator):
    X: Member[Value]
    roi: Member[Value | None]
    scales: Member[Value | None]
    sizes: Member[Value | None]
    Y: Member[Value]
    antialias: AttributeMember[int]
    axes: AttributeMember[tuple[int, ...] | None]
    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
        ]
    ]
    cubic_coeff_a: AttributeMember[float]
    exclude_outside: AttributeMember[int]
    extrapolation_value: AttributeMember[float]
    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]]
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value | None = None,
        scales: str | Value | None = None,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        antialias: int | None = None,
        axes: Sequence[int] | None = None,
        coordinate_transformation_mode: Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"] | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto: ...

class ReverseSequence(Operator):
    input: Member[Value]
    sequence_lens: Member[Value]
    Y: Member[Value]
    batch_axis: AttributeMember[int]
    time_axis: AttributeMember[int]

class ReverseSequence_10(Operator):
    input: Member[Value]
    sequence_lens: Member[Value]
    Y: Member[Value]
    batch_axis: AttributeMember[int]
    time_axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        sequence_lens: str | Value,
        *,
        outputs: Names,
        name: str = "",
        batch_axis: int | None = None,
        time_axis: int | None = None,
    ) -> NodeProto: ...

class RoiAlign(Operator):
    X: Member[Value]
    rois: Member[Value]
    batch_indices: Member[Value]
    Y: Member[Value]
    coordinate_transformation_mode: AttributeMember[
        Literal["half_pixel", "output_half_pixel"] | None
    ]
    mode: AttributeMember[Literal["avg", "max"]]
    output_height: AttributeMember[int]
    output_width: AttributeMember[int]
    sampling_ratio: AttributeMember[int]
    spatial_scale: AttributeMember[float]

class RoiAlign_10(Operator):
    X: Member[Value]
    rois: Member[Value]
    batch_indices: Member[Value]
    Y: Member[Value]
    mode: AttributeMember[Literal["avg", "max"]]
    output_height: AttributeMember[int]
    output_width: AttributeMember[int]
    sampling_ratio: AttributeMember[int]
    spatial_scale: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        batch_indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["avg", "max"] | None = None,
        output_height: int | None = None,
        output_width: int | None = None,
        sampling_ratio: int | None = None,
        spatial_scale: float | None = None,
    ) -> NodeProto: ...

class RoiAlign_16(Operator):
    X: Member[Value]
    rois: Member[Value]
    batch_indices: Member[Value]
    Y: Member[Value]
    coordinate_transformation_mode: AttributeMember[Literal["half_pixel", "output_half_pixel"]]
    mode: AttributeMember[Literal["avg", "max"]]
    output_height: AttributeMember[int]
    output_width: AttributeMember[int]
    sampling_ratio: AttributeMember[int]
    spatial_scale: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        batch_indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        coordinate_transformation_mode: Literal["half_pixel", "output_half_pixel"] | None = None,
        mode: Literal["avg", "max"] | None = None,
        output_height: int | None = None,
        output_width: int | None = None,
        sampling_ratio: int | None = None,
        spatial_scale: float | None = None,
    ) -> NodeProto: ...

class RotaryEmbedding(Operator):
    X: Member[Value]
    cos_cache: Member[Value]
    sin_cache: Member[Value]
    position_ids: Member[Value | None]
    Y: Member[Value]
    interleaved: AttributeMember[int]
    num_heads: AttributeMember[int | None]
    rotary_embedding_dim: AttributeMember[int]

class RotaryEmbedding_23(Operator):
    X: Member[Value]
    cos_cache: Member[Value]
    sin_cache: Member[Value]
    position_ids: Member[Value | None]
    Y: Member[Value]
    interleaved: AttributeMember[int]
    num_heads: AttributeMember[int | None]
    rotary_embedding_dim: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        position_ids: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        interleaved: int | None = None,
        num_heads: int | None = None,
        rotary_embedding_dim: int | None = None,
    ) -> NodeProto: ...

class Round(Operator):
    X: Member[Value]
    Y: Member[Value]

class Round_11(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class STFT(Operator):
    signal: Member[Value]
    frame_step: Member[Value]
    window: Member[Value | None]
    frame_length: Member[Value | None]
    output: Member[Value]
    onesided: AttributeMember[int]

class STFT_17(Operator):
    signal: Member[Value]
    frame_step: Member[Value]
    window: Member[Value | None]
    frame_length: Member[Value | None]
    output: Member[Value]
    onesided: AttributeMember[int]
    @classmethod
    def make(
        cls,
        signal: str | Value,
        frame_step: str | Value,
        window: str | Value | None = None,
        frame_length: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        onesided: int | None = None,
    ) -> NodeProto: ...

class Scan(Operator):
    initial_state_and_scan_inputs: Member[tuple[Value, ...]]
    sequence_lens: Member[Value | None]
    final_state_and_scan_outputs: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]
    num_scan_inputs: AttributeMember[int]
    scan_input_axes: AttributeMember[tuple[int, ...] | None]
    scan_input_directions: AttributeMember[tuple[int, ...] | None]
    scan_output_axes: AttributeMember[tuple[int, ...] | None]
    scan_output_directions: AttributeMember[tuple[int, ...] | None]
    directions: AttributeMember[tuple[int, ...] | None]

class Scan_8(Operator):
    sequence_lens: Member[Value | None]
    initial_state_and_scan_inputs: Member[tuple[Value, ...]]
    final_state_and_scan_outputs: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]
    directions: AttributeMember[tuple[int, ...] | None]
    num_scan_inputs: AttributeMember[int]
    @classmethod
    def make(
        cls,
        sequence_lens: str | Value | None = None,
        *initial_state_and_scan_inputs: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
        directions: Sequence[int] | None = None,
        num_scan_inputs: int,
    ) -> NodeProto: ...

class Scan_9(Operator):
    initial_state_and_scan_inputs: Member[tuple[Value, ...]]
    final_state_and_scan_outputs: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]
    num_scan_inputs: AttributeMember[int]
    scan_input_axes: AttributeMember[tuple[int, ...] | None]
    scan_input_directions: AttributeMember[tuple[int, ...] | None]
    scan_output_axes: AttributeMember[tuple[int, ...] | None]
    scan_output_directions: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        *initial_state_and_scan_inputs: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
        num_scan_inputs: int,
        scan_input_axes: Sequence[int] | None = None,
        scan_input_directions: Sequence[int] | None = None,
        scan_output_axes: Sequence[int] | None = None,
        scan_output_directions: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Scatter(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class Scatter_9(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class Scatter_11(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class ScatterElements(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None]

class ScatterElements_11(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class ScatterElements_16(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    reduction: AttributeMember[Literal["none", "add", "mul"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        reduction: Literal["none", "add", "mul"] | None = None,
    ) -> NodeProto: ...

class ScatterElements_18(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        reduction: Literal["none", "add", "mul", "max", "min"] | None = None,
    ) -> NodeProto: ...

class ScatterElements_29(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = None,
    ) -> NodeProto: ...

class ScatterND(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None]

class ScatterND_11(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class ScatterND_16(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    reduction: AttributeMember[Literal["none", "add", "mul"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        reduction: Literal["none", "add", "mul"] | None = None,
    ) -> NodeProto: ...

class ScatterND_18(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        reduction: Literal["none", "add", "mul", "max", "min"] | None = None,
    ) -> NodeProto: ...

class ScatterND_29(Operator):
    data: Member[Value]
    indices: Member[Value]
    updates: Member[Value]
    output: Member[Value]
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = None,
    ) -> NodeProto: ...

class Selu(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    gamma: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Selu_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    gamma: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
        gamma: float | None = None,
    ) -> NodeProto: ...

class Selu_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    gamma: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        gamma: float | None = None,
    ) -> NodeProto: ...

class SequenceAt(Operator):
    input_sequence: Member[Value]
    position: Member[Value]
    tensor: Member[Value]

class SequenceAt_11(Operator):
    input_sequence: Member[Value]
    position: Member[Value]
    tensor: Member[Value]
    @classmethod
    def make(
        cls, input_sequence: str | Value, position: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class SequenceConstruct(Operator):
    inputs: Member[tuple[Value, ...]]
    output_sequence: Member[Value]

class SequenceConstruct_11(Operator):
    inputs: Member[tuple[Value, ...]]
    output_sequence: Member[Value]
    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "") -> NodeProto: ...

class SequenceEmpty(Operator):
    output: Member[Value]
    dtype: AttributeMember[DataType | None]

class SequenceEmpty_11(Operator):
    output: Member[Value]
    dtype: AttributeMember[DataType | None]
    @classmethod
    def make(
        cls, *, outputs: Names, name: str = "", dtype: DataType | None = None
    ) -> NodeProto: ...

class SequenceErase(Operator):
    input_sequence: Member[Value]
    position: Member[Value | None]
    output_sequence: Member[Value]

class SequenceErase_11(Operator):
    input_sequence: Member[Value]
    position: Member[Value | None]
    output_sequence: Member[Value]
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class SequenceInsert(Operator):
    input_sequence: Member[Value]
    tensor: Member[Value]
    position: Member[Value | None]
    output_sequence: Member[Value]

class SequenceInsert_11(Operator):
    input_sequence: Member[Value]
    tensor: Member[Value]
    position: Member[Value | None]
    output_sequence: Member[Value]
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        tensor: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class SequenceLength(Operator):
    input_sequence: Member[Value]
    length: Member[Value]

class SequenceLength_11(Operator):
    input_sequence: Member[Value]
    length: Member[Value]
    @classmethod
    def make(cls, input_sequence: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class SequenceMap(Operator):
    input_sequence: Member[Value]
    additional_inputs: Member[tuple[Value, ...]]
    out_sequence: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]

class SequenceMap_17(Operator):
    input_sequence: Member[Value]
    additional_inputs: Member[tuple[Value, ...]]
    out_sequence: Member[tuple[Value, ...]]
    body: AttributeMember[Graph]
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        *additional_inputs: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto: ...

class Shape(Operator):
    data: Member[Value]
    shape: Member[Value]
    end: AttributeMember[int | None]
    start: AttributeMember[int | None]

class Shape_1(Operator):
    data: Member[Value]
    shape: Member[Value]
    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Shape_15(Operator):
    data: Member[Value]
    shape: Member[Value]
    end: AttributeMember[int | None]
    start: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        end: int | None = None,
        start: int | None = None,
    ) -> NodeProto: ...

class Shrink(Operator):
    input: Member[Value]
    output: Member[Value]
    bias: AttributeMember[float]
    lambd: AttributeMember[float]

class Shrink_9(Operator):
    input: Member[Value]
    output: Member[Value]
    bias: AttributeMember[float]
    lambd: AttributeMember[float]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bias: float | None = None,
        lambd: float | None = None,
    ) -> NodeProto: ...

class Sigmoid(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Sigmoid_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Sigmoid_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Sign(Operator):
    input: Member[Value]
    output: Member[Value]

class Sign_9(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Sin(Operator):
    input: Member[Value]
    output: Member[Value]

class Sin_7(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Sinh(Operator):
    input: Member[Value]
    output: Member[Value]

class Sinh_9(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Size(Operator):
    data: Member[Value]
    size: Member[Value]

class Size_1(Operator):
    data: Member[Value]
    size: Member[Value]
    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Slice(Operator):
    data: Member[Value]
    starts: MovedMember[Value | tuple[int, ...], tuple[int, ...]]
    ends: MovedMember[Value | tuple[int, ...], tuple[int, ...]]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    steps: Member[Value | None]
    output: Member[Value]

class Slice_1(Operator):
    data: Member[Value]
    output: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    ends: AttributeMember[tuple[int, ...]]
    starts: AttributeMember[tuple[int, ...]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        ends: Sequence[int],
        starts: Sequence[int],
    ) -> NodeProto: ...

class Slice_10(Operator):
    data: Member[Value]
    starts: Member[Value]
    ends: Member[Value]
    axes: Member[Value | None]
    steps: Member[Value | None]
    output: Member[Value]
    @classmethod
    def make(
        cls,
        data: str | Value,
        starts: str | Value,
        ends: str | Value,
        axes: str | Value | None = None,
        steps: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class Softmax(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]

class Softmax_1(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class Softmax_13(Operator):
    input: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto: ...

class SoftmaxCrossEntropyLoss(Operator):
    scores: Member[Value]
    labels: Member[Value]
    weights: Member[Value | None]
    output: Member[Value]
    log_prob: Member[Value | None]
    ignore_index: AttributeMember[int | None]
    reduction: AttributeMember[Literal["none", "sum", "mean"]]

class SoftmaxCrossEntropyLoss_12(Operator):
    scores: Member[Value]
    labels: Member[Value]
    weights: Member[Value | None]
    output: Member[Value]
    log_prob: Member[Value | None]
    ignore_index: AttributeMember[int | None]
    reduction: AttributeMember[Literal["none", "sum", "mean"]]
    @classmethod
    def make(
        cls,
        scores: str | Value,
        labels: str | Value,
        weights: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        ignore_index: int | None = None,
        reduction: Literal["none", "sum", "mean"] | None = None,
    ) -> NodeProto: ...

class Softplus(Operator):
    X: Member[Value]
    Y: Member[Value]

class Softplus_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Softsign(Operator):
    input: Member[Value]
    output: Member[Value]

class Softsign_1(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class SpaceToDepth(Operator):
    input: Member[Value]
    output: Member[Value]
    blocksize: AttributeMember[int]
    mode: AttributeMember[Literal["DCR", "CRD"] | None]

class SpaceToDepth_1(Operator):
    input: Member[Value]
    output: Member[Value]
    blocksize: AttributeMember[int]
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", blocksize: int
    ) -> NodeProto: ...

class SpaceToDepth_28(Operator):
    input: Member[Value]
    output: Member[Value]
    blocksize: AttributeMember[int]
    mode: AttributeMember[Literal["DCR", "CRD"]]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blocksize: int,
        mode: Literal["DCR", "CRD"] | None = None,
    ) -> NodeProto: ...

class Split(Operator):
    input: Member[Value]
    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    outputs: Member[tuple[Value, ...]]
    axis: AttributeMember[int]
    num_outputs: AttributeMember[int | None]

class Split_1(Operator):
    input: Member[Value]
    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    outputs: Member[tuple[Value, ...]]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        split_input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        split: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Split_2(Operator):
    input: Member[Value]
    outputs: Member[tuple[Value, ...]]
    axis: AttributeMember[int]
    split: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        split: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Split_13(Operator):
    input: Member[Value]
    split: Member[Value | None]
    outputs: Member[tuple[Value, ...]]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class Split_18(Operator):
    input: Member[Value]
    split: Member[Value | None]
    outputs: Member[tuple[Value, ...]]
    axis: AttributeMember[int]
    num_outputs: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        num_outputs: int | None = None,
    ) -> NodeProto: ...

class SplitToSequence(Operator):
    input: Member[Value]
    split: Member[Value | None]
    output_sequence: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]

class SplitToSequence_11(Operator):
    input: Member[Value]
    split: Member[Value | None]
    output_sequence: Member[Value]
    axis: AttributeMember[int]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto: ...

class Sqrt(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Sqrt_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Sqrt_6(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Squeeze(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    squeezed: Member[Value]

class Squeeze_1(Operator):
    data: Member[Value]
    squeezed: Member[Value]
    axes: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto: ...

class Squeeze_13(Operator):
    data: Member[Value]
    axes: Member[Value | None]
    squeezed: Member[Value]
    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class StringConcat(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]

class StringConcat_20(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class StringNormalizer(Operator):
    X: Member[Value]
    Y: Member[Value]
    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]]
    is_case_sensitive: AttributeMember[int]
    locale: AttributeMember[str | None]
    stopwords: AttributeMember[tuple[str, ...] | None]

class StringNormalizer_10(Operator):
    X: Member[Value]
    Y: Member[Value]
    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]]
    is_case_sensitive: AttributeMember[int]
    locale: AttributeMember[str | None]
    stopwords: AttributeMember[tuple[str, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        case_change_action: Literal["LOWER", "UPPER", "NONE"] | None = None,
        is_case_sensitive: int | None = None,
        locale: str | None = None,
        stopwords: Names | None = None,
    ) -> NodeProto: ...

class StringSplit(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    delimiter: AttributeMember[str | None]
    maxsplit: AttributeMember[int | None]

class StringSplit_20(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    delimiter: AttributeMember[str | None]
    maxsplit: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        delimiter: str | None = None,
        maxsplit: int | None = None,
    ) -> NodeProto: ...

class Sub(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Sub_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Sub_6(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Sub_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Sum(Operator):
    data_0: Member[tuple[Value, ...]]
    sum: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Sum_1(Operator):
    data_0: Member[tuple[Value, ...]]
    sum: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Sum_6(Operator):
    data_0: Member[tuple[Value, ...]]
    sum: Member[Value]
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto: ...

class SwiGLU(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]

class SwiGLU_28(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto: ...

class Swish(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]

class Swish_24(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto: ...

class Tan(Operator):
    input: Member[Value]
    output: Member[Value]

class Tan_7(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Tanh(Operator):
    input: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]

class Tanh_1(Operator):
    input: Member[Value]
    output: Member[Value]
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Tanh_6(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class TensorScatter(Operator):
    past_cache: Member[Value]
    update: Member[Value]
    write_indices: Member[Value | None]
    present_cache: Member[Value]
    axis: AttributeMember[int]
    mode: AttributeMember[Literal["linear", "circular"]]

class TensorScatter_24(Operator):
    past_cache: Member[Value]
    update: Member[Value]
    write_indices: Member[Value | None]
    present_cache: Member[Value]
    axis: AttributeMember[int]
    mode: AttributeMember[Literal["linear", "circular"]]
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
    ) -> NodeProto: ...

class TfIdfVectorizer(Operator):
    X: Member[Value]
    Y: Member[Value]
    max_gram_length: AttributeMember[int]
    max_skip_count: AttributeMember[int]
    min_gram_length: AttributeMember[int]
    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]]
    ngram_counts: AttributeMember[tuple[int, ...]]
    ngram_indexes: AttributeMember[tuple[int, ...]]
    pool_int64s: AttributeMember[tuple[int, ...] | None]
    pool_strings: AttributeMember[tuple[str, ...] | None]
    weights: AttributeMember[tuple[float, ...] | None]

class TfIdfVectorizer_9(Operator):
    X: Member[Value]
    Y: Member[Value]
    max_gram_length: AttributeMember[int]
    max_skip_count: AttributeMember[int]
    min_gram_length: AttributeMember[int]
    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]]
    ngram_counts: AttributeMember[tuple[int, ...]]
    ngram_indexes: AttributeMember[tuple[int, ...]]
    pool_int64s: AttributeMember[tuple[int, ...] | None]
    pool_strings: AttributeMember[tuple[str, ...] | None]
    weights: AttributeMember[tuple[float, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        max_gram_length: int,
        max_skip_count: int,
        min_gram_length: int,
        mode: Literal["TF", "IDF", "TFIDF"],
        ngram_counts: Sequence[int],
        ngram_indexes: Sequence[int],
        pool_int64s: Sequence[int] | None = None,
        pool_strings: Names | None = None,
        weights: Sequence[float] | None = None,
    ) -> NodeProto: ...

class ThresholdedRelu(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]

class ThresholdedRelu_10(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto: ...

class Tile(Operator):
    input: Member[Value]
    repeats: Member[Value | None]
    tiles: Member[Value | None]
    axis: Member[Value | None]
    output: Member[Value]

class Tile_1(Operator):
    input: Member[Value]
    tiles: Member[Value]
    axis: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls,
        input: str | Value,
        tiles: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class Tile_6(Operator):
    input: Member[Value]
    repeats: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls, input: str | Value, repeats: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class TopK(Operator):
    X: Member[Value]
    K: Member[Value | None]
    Values: Member[Value]
    Indices: Member[Value]
    axis: AttributeMember[int]
    largest: AttributeMember[int | None]
    sorted: AttributeMember[int | None]
    k: AttributeMember[int | None]

class TopK_1(Operator):
    X: Member[Value]
    Values: Member[Value]
    Indices: Member[Value]
    axis: AttributeMember[int]
    k: AttributeMember[int]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axis: int | None = None, k: int
    ) -> NodeProto: ...

class TopK_10(Operator):
    X: Member[Value]
    K: Member[Value]
    Values: Member[Value]
    Indices: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        K: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class TopK_11(Operator):
    X: Member[Value]
    K: Member[Value]
    Values: Member[Value]
    Indices: Member[Value]
    axis: AttributeMember[int]
    largest: AttributeMember[int]
    sorted: AttributeMember[int]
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
    ) -> NodeProto: ...

class Transpose(Operator):
    data: Member[Value]
    transposed: Member[Value]
    perm: AttributeMember[tuple[int, ...] | None]

class Transpose_1(Operator):
    data: Member[Value]
    transposed: Member[Value]
    perm: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", perm: Sequence[int] | None = None
    ) -> NodeProto: ...

class Trilu(Operator):
    input: Member[Value]
    k: Member[Value | None]
    output: Member[Value]
    upper: AttributeMember[int]

class Trilu_14(Operator):
    input: Member[Value]
    k: Member[Value | None]
    output: Member[Value]
    upper: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto: ...

class Unique(Operator):
    X: Member[Value]
    Y: Member[Value]
    indices: Member[Value | None]
    inverse_indices: Member[Value | None]
    counts: Member[Value | None]
    axis: AttributeMember[int | None]
    sorted: AttributeMember[int]

class Unique_11(Operator):
    X: Member[Value]
    Y: Member[Value]
    indices: Member[Value | None]
    inverse_indices: Member[Value | None]
    counts: Member[Value | None]
    axis: AttributeMember[int | None]
    sorted: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        sorted: int | None = None,
    ) -> NodeProto: ...

class Unpack(Operator):
    X: Member[Value]
    count: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    bits: AttributeMember[int | None]
    group_size: AttributeMember[int | None]
    radix: AttributeMember[int | None]

class Unpack_29(Operator):
    X: Member[Value]
    count: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    bits: AttributeMember[int | None]
    group_size: AttributeMember[int | None]
    radix: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        count: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        bits: int | None = None,
        group_size: int | None = None,
        radix: int | None = None,
    ) -> NodeProto: ...

class Unsqueeze(Operator):
    data: Member[Value]
    axes: MovedMember[Value | tuple[int, ...], tuple[int, ...]]
    expanded: Member[Value]

class Unsqueeze_1(Operator):
    data: Member[Value]
    expanded: Member[Value]
    axes: AttributeMember[tuple[int, ...]]
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int]
    ) -> NodeProto: ...

class Unsqueeze_13(Operator):
    data: Member[Value]
    axes: Member[Value]
    expanded: Member[Value]
    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Upsample(Operator):
    X: Member[Value]
    scales: MovedMember[Value | tuple[float, ...] | None, tuple[float, ...] | None]
    Y: Member[Value]
    mode: AttributeMember[Literal["nearest", "linear", "bilinear"]]
    height_scale: AttributeMember[float | None]
    width_scale: AttributeMember[float | None]

class Upsample_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    height_scale: AttributeMember[float]
    mode: AttributeMember[Literal["nearest", "bilinear"]]
    width_scale: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        height_scale: float,
        mode: Literal["nearest", "bilinear"] | None = None,
        width_scale: float,
    ) -> NodeProto: ...

class Upsample_7(Operator):
    X: Member[Value]
    Y: Member[Value]
    mode: AttributeMember[Literal["nearest", "linear"]]
    scales: AttributeMember[tuple[float, ...]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
        scales: Sequence[float],
    ) -> NodeProto: ...

class Upsample_9(Operator):
    X: Member[Value]
    scales: Member[Value]
    Y: Member[Value]
    mode: AttributeMember[Literal["nearest", "linear"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto: ...

class Upsample_10(Operator):
    X: Member[Value]
    scales: Member[Value]
    Y: Member[Value]
    mode: AttributeMember[Literal["nearest", "linear"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto: ...

class Where(Operator):
    condition: Member[Value]
    X: Member[Value]
    Y: Member[Value]
    output: Member[Value]

class Where_9(Operator):
    condition: Member[Value]
    X: Member[Value]
    Y: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls,
        condition: str | Value,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class Xor(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int | None]

class Xor_1(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    axis: AttributeMember[int | None]
    broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto: ...

class Xor_7(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...
