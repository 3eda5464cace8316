# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of ai.onnx, as type checkers see them."""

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
    """The magnitude `|x|` of every element.

    `Abs(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Abs.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 6 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 6 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Abs_1(Operator):
    """The magnitude `|x|` of every element.

    `Abs(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Abs.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Abs(X) -> Y`. Raises `OperatorError`.

        The magnitude `|x|` of every element.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Abs_6(Operator):
    """The magnitude `|x|` of every element.

    `Abs(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Abs.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Abs(X) -> Y`. Raises `OperatorError`.

        The magnitude `|x|` of every element.

        Args:
            X: The `x` of the formula; any shape.
        """

class Acos(Operator):
    """The angle in radians, from 0 to pi, whose cosine is `x`; NaN outside [-1, 1].

    `Acos(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Acos.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Acos_7(Operator):
    """The angle in radians, from 0 to pi, whose cosine is `x`; NaN outside [-1, 1].

    `Acos(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Acos.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Acos(input) -> output`. Raises `OperatorError`.

        The angle in radians, from 0 to pi, whose cosine is `x`; NaN outside [-1, 1].

        Args:
            input: The `x` of the formula; any shape.
        """

class Acosh(Operator):
    """Undoes `cosh`: `log(x + sqrt(x**2 - 1))`, which is NaN below 1.

    `Acosh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Acosh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Acosh_9(Operator):
    """Undoes `cosh`: `log(x + sqrt(x**2 - 1))`, which is NaN below 1.

    `Acosh(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__Acosh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Acosh(input) -> output`. Raises `OperatorError`.

        Undoes `cosh`: `log(x + sqrt(x**2 - 1))`, which is NaN below 1.

        Args:
            input: The `x` of the formula; any shape.
        """

class Add(Operator):
    """`A + B`, element by element.

    `Add(A, B) -> C`, in any opset. Its versions: 1, 6, 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Add.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Add_1(Operator):
    """`A + B`, element by element.

    `Add(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Add.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Add(A, B) -> C`. Raises `OperatorError`.

        `A + B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Add_6(Operator):
    """`A + B`, element by element.

    `Add(A, B) -> C`, version 6.

    https://onnx.ai/onnx/operators/onnx__Add.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Add(A, B) -> C`. Raises `OperatorError`.

        `A + B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Add_7(Operator):
    """`A + B`, element by element.

    `Add(A, B) -> C`, versions 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Add.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Add(A, B) -> C`. Raises `OperatorError`.

        `A + B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class AffineGrid(Operator):
    """Works out where each output pixel comes from under an affine map, for GridSample to
    read.

    `AffineGrid(theta, size) -> grid`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    theta: Member[Value]
    """A matrix for each sample: [N, 2, 3], or [N, 3, 4] for volumes.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    size: Member[Value]
    """The shape to be produced: [N, C, H, W], or [N, C, D, H, W].

    Input 1. Type `T2`: int64.
    """
    grid: Member[Value]
    """Source coordinates: [N, H, W, 2], or [N, D, H, W, 3].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    align_corners: AttributeMember[int]
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """

class AffineGrid_20(Operator):
    """Works out where each output pixel comes from under an affine map, for GridSample to
    read.

    `AffineGrid(theta, size) -> grid`, version 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    theta: Member[Value]
    """A matrix for each sample: [N, 2, 3], or [N, 3, 4] for volumes.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    size: Member[Value]
    """The shape to be produced: [N, C, H, W], or [N, C, D, H, W].

    Input 1. Type `T2`: int64.
    """
    grid: Member[Value]
    """Source coordinates: [N, H, W, 2], or [N, D, H, W, 3].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    align_corners: AttributeMember[int]
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        theta: str | Value,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
    ) -> NodeProto:
        """A checked node `AffineGrid(theta, size) -> grid`. Raises `OperatorError`.

        Works out where each output pixel comes from under an affine map, for GridSample to
        read.

        Args:
            theta: A matrix for each sample: [N, 2, 3], or [N, 3, 4] for volumes.
            size: The shape to be produced: [N, C, H, W], or [N, C, D, H, W].
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
        """

class And(Operator):
    """True where both `A` and `B` are.

    `And(A, B) -> C`, in any opset. Its versions: 1, 7.

    https://onnx.ai/onnx/operators/onnx__And.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class And_1(Operator):
    """True where both `A` and `B` are.

    `And(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__And.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `And(A, B) -> C`. Raises `OperatorError`.

        True where both `A` and `B` are.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class And_7(Operator):
    """True where both `A` and `B` are.

    `And(A, B) -> C`, version 7.

    https://onnx.ai/onnx/operators/onnx__And.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `And(A, B) -> C`. Raises `OperatorError`.

        True where both `A` and `B` are.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class ArgMax(Operator):
    """Finds where along an axis the largest element stands.

    `ArgMax(data) -> reduced`, in any opset. Its versions: 1, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMax.html
    """

    data: Member[Value]
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    reduced: Member[Value]
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    select_last_index: AttributeMember[int | None]
    """Breaks ties: 0 for the earliest position, 1 for the latest.

    From opset 1: absent (None). From opset 12: attribute, by default 0.
    """

class ArgMax_1(Operator):
    """Finds where along an axis the largest element stands.

    `ArgMax(data) -> reduced`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__ArgMax.html
    """

    data: Member[Value]
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    reduced: Member[Value]
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMax(data) -> reduced`. Raises `OperatorError`.

        Finds where along an axis the largest element stands.

        Args:
            data: The values to search.
            axis: The axis to work along.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ArgMax_12(Operator):
    """Finds where along an axis the largest element stands.

    `ArgMax(data) -> reduced`, versions 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMax.html
    """

    data: Member[Value]
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    reduced: Member[Value]
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    select_last_index: AttributeMember[int]
    """Breaks ties: 0 for the earliest position, 1 for the latest.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ArgMax(data) -> reduced`. Raises `OperatorError`.

        Finds where along an axis the largest element stands.

        Args:
            data: The values to search.
            axis: The axis to work along.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            select_last_index: Breaks ties: 0 for the earliest position, 1 for the latest.
        """

class ArgMin(Operator):
    """Finds where along an axis the smallest element stands.

    `ArgMin(data) -> reduced`, in any opset. Its versions: 1, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    data: Member[Value]
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    reduced: Member[Value]
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    select_last_index: AttributeMember[int | None]
    """Breaks ties: 0 for the earliest position, 1 for the latest.

    From opset 1: absent (None). From opset 12: attribute, by default 0.
    """

class ArgMin_1(Operator):
    """Finds where along an axis the smallest element stands.

    `ArgMin(data) -> reduced`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    data: Member[Value]
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    reduced: Member[Value]
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`.

        Finds where along an axis the smallest element stands.

        Args:
            data: The values to search.
            axis: The axis to work along.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ArgMin_12(Operator):
    """Finds where along an axis the smallest element stands.

    `ArgMin(data) -> reduced`, versions 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    data: Member[Value]
    """The values to search.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    reduced: Member[Value]
    """Positions along `axis`, counted from 0.

    Output 0. Type: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    select_last_index: AttributeMember[int]
    """Breaks ties: 0 for the earliest position, 1 for the latest.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`.

        Finds where along an axis the smallest element stands.

        Args:
            data: The values to search.
            axis: The axis to work along.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            select_last_index: Breaks ties: 0 for the earliest position, 1 for the latest.
        """

class Asin(Operator):
    """The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

    `Asin(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Asin.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Asin_7(Operator):
    """The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

    `Asin(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Asin.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Asin(input) -> output`. Raises `OperatorError`.

        The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

        Args:
            input: The `x` of the formula; any shape.
        """

class Asinh(Operator):
    """Undoes `sinh`: `log(x + sqrt(x**2 + 1))`.

    `Asinh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Asinh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Asinh_9(Operator):
    """Undoes `sinh`: `log(x + sqrt(x**2 + 1))`.

    `Asinh(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__Asinh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Asinh(input) -> output`. Raises `OperatorError`.

        Undoes `sinh`: `log(x + sqrt(x**2 + 1))`.

        Args:
            input: The `x` of the formula; any shape.
        """

class Atan(Operator):
    """The angle in radians, from -pi/2 to pi/2, whose tangent is `x`.

    `Atan(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Atan.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Atan_7(Operator):
    """The angle in radians, from -pi/2 to pi/2, whose tangent is `x`.

    `Atan(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Atan.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Atan(input) -> output`. Raises `OperatorError`.

        The angle in radians, from -pi/2 to pi/2, whose tangent is `x`.

        Args:
            input: The `x` of the formula; any shape.
        """

class Atanh(Operator):
    """Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

    `Atanh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Atanh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Atanh_9(Operator):
    """Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

    `Atanh(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__Atanh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Atanh(input) -> output`. Raises `OperatorError`.

        Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

        Args:
            input: The `x` of the formula; any shape.
        """

class Attention(Operator):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, in any opset. Its versions: 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    Q: Member[Value]
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    K: Member[Value]
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """
    V: Member[Value]
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """
    attn_mask: Member[Value | None]
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """
    nonpad_kv_seqlen: Member[Value | None]
    """How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.

    From opset 23: absent (None). From opset 24: optional input 6. Type: int64.
    """
    Y: Member[Value]
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """
    qk_matmul_output: Member[Value | None]
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """
    is_causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
    kv_num_heads: AttributeMember[int | None]
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """
    left_window_size: AttributeMember[int | None]
    """How many earlier tokens a query can see; -1 for all.

    From opset 23: absent (None). From opset 25: attribute, by default -1.
    """
    q_num_heads: AttributeMember[int | None]
    """How many heads the queries are cut into.

    Optional attribute.
    """
    qk_matmul_output_mode: AttributeMember[int]
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """
    right_window_size: AttributeMember[int | None]
    """How many later tokens a query can see; -1 for all.

    From opset 23: absent (None). From opset 25: attribute, by default -1.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    softcap: AttributeMember[float]
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """
    softmax_precision: AttributeMember[DataType | None]
    """The element type in which Softmax is worked out.

    Optional attribute.
    """

class Attention_23(Operator):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?) -> Y, present_key?,
    present_value?, qk_matmul_output?`, version 23.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    Q: Member[Value]
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    K: Member[Value]
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """
    V: Member[Value]
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """
    attn_mask: Member[Value | None]
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """
    qk_matmul_output: Member[Value | None]
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """
    is_causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
    kv_num_heads: AttributeMember[int | None]
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """
    q_num_heads: AttributeMember[int | None]
    """How many heads the queries are cut into.

    Optional attribute.
    """
    qk_matmul_output_mode: AttributeMember[int]
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    softcap: AttributeMember[float]
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """
    softmax_precision: AttributeMember[DataType | None]
    """The element type in which Softmax is worked out.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Attention(Q, K, V, attn_mask?, past_key?, past_value?) -> Y,
        present_key?, present_value?, qk_matmul_output?`. Raises `OperatorError`.

        Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T +
        mask) @ V`, head by head.

        Args:
            Q: The queries: [batch, heads, queries, width], or [batch, queries, heads * width].
            K: The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].
            V: The new values, laid out like `K`, though their width may differ.
            attn_mask: Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number is added to its score.
            past_key: Keys of earlier calls, [batch, kv heads, past, width].
            past_value: Values of earlier calls, [batch, kv heads, past, value width].
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after Softmax.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            softmax_precision: The element type in which Softmax is worked out.
        """

class Attention_24(Operator):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, version 24.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    Q: Member[Value]
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    K: Member[Value]
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """
    V: Member[Value]
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """
    attn_mask: Member[Value | None]
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """
    nonpad_kv_seqlen: Member[Value | None]
    """How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.

    Optional input 6. Type: int64.
    """
    Y: Member[Value]
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """
    qk_matmul_output: Member[Value | None]
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """
    is_causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
    kv_num_heads: AttributeMember[int | None]
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """
    q_num_heads: AttributeMember[int | None]
    """How many heads the queries are cut into.

    Optional attribute.
    """
    qk_matmul_output_mode: AttributeMember[int]
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    softcap: AttributeMember[float]
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """
    softmax_precision: AttributeMember[DataType | None]
    """The element type in which Softmax is worked out.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Attention(Q, K, V, attn_mask?, past_key?, past_value?,
        nonpad_kv_seqlen?) -> Y, present_key?, present_value?, qk_matmul_output?`. Raises
        `OperatorError`.

        Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T +
        mask) @ V`, head by head.

        Args:
            Q: The queries: [batch, heads, queries, width], or [batch, queries, heads * width].
            K: The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].
            V: The new values, laid out like `K`, though their width may differ.
            attn_mask: Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number is added to its score.
            past_key: Keys of earlier calls, [batch, kv heads, past, width].
            past_value: Values of earlier calls, [batch, kv heads, past, value width].
            nonpad_kv_seqlen: How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after Softmax.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            softmax_precision: The element type in which Softmax is worked out.
        """

class Attention_25(Operator):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, version 25.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    Q: Member[Value]
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    K: Member[Value]
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """
    V: Member[Value]
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """
    attn_mask: Member[Value | None]
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """
    nonpad_kv_seqlen: Member[Value | None]
    """How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.

    Optional input 6. Type: int64.
    """
    Y: Member[Value]
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """
    qk_matmul_output: Member[Value | None]
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """
    is_causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
    kv_num_heads: AttributeMember[int | None]
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """
    left_window_size: AttributeMember[int]
    """How many earlier tokens a query can see; -1 for all.

    Attribute, by default -1.
    """
    q_num_heads: AttributeMember[int | None]
    """How many heads the queries are cut into.

    Optional attribute.
    """
    qk_matmul_output_mode: AttributeMember[int]
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """
    right_window_size: AttributeMember[int]
    """How many later tokens a query can see; -1 for all.

    Attribute, by default -1.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    softcap: AttributeMember[float]
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """
    softmax_precision: AttributeMember[DataType | None]
    """The element type in which Softmax is worked out.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Attention(Q, K, V, attn_mask?, past_key?, past_value?,
        nonpad_kv_seqlen?) -> Y, present_key?, present_value?, qk_matmul_output?`. Raises
        `OperatorError`.

        Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T +
        mask) @ V`, head by head.

        Args:
            Q: The queries: [batch, heads, queries, width], or [batch, queries, heads * width].
            K: The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].
            V: The new values, laid out like `K`, though their width may differ.
            attn_mask: Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number is added to its score.
            past_key: Keys of earlier calls, [batch, kv heads, past, width].
            past_value: Values of earlier calls, [batch, kv heads, past, value width].
            nonpad_kv_seqlen: How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            left_window_size: How many earlier tokens a query can see; -1 for all.
            q_num_heads: How many heads the queries are cut into.
            qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after Softmax.
            right_window_size: How many later tokens a query can see; -1 for all.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            softmax_precision: The element type in which Softmax is worked out.
        """

class AveragePool(Operator):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, in any opset. Its versions: 1, 7, 10, 11, 19, 22.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int | None]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    From opset 1: absent (None). From opset 10: attribute, by default 0.
    """
    count_include_pad: AttributeMember[int | None]
    """1 averages padding in as zeros; 0 divides by the real cells only.

    From opset 1: absent (None). From opset 7: attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    From opset 1: absent (None). From opset 19: optional attribute.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

class AveragePool_1(Operator):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class AveragePool_7(Operator):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 7.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    count_include_pad: AttributeMember[int]
    """1 averages padding in as zeros; 0 divides by the real cells only.

    Attribute, by default 0.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class AveragePool_10(Operator):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, versions 10, 11.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """
    count_include_pad: AttributeMember[int]
    """1 averages padding in as zeros; 0 divides by the real cells only.

    Attribute, by default 0.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class AveragePool_19(Operator):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 19.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """
    count_include_pad: AttributeMember[int]
    """1 averages padding in as zeros; 0 divides by the real cells only.

    Attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class AveragePool_22(AveragePool_19):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 22.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

class BatchNormalization(Operator):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, input_mean, input_var) -> Y, running_mean?,
    running_var?`, in any opset. Its versions: 1, 6, 7, 9, 14, 15.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 14 also bfloat16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T1`: double, float, float16. From opset 14 also bfloat16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T1`: double, float, float16. From opset 14 also bfloat16.
    """
    input_mean: Member[Value | None]
    """Each channel's stored average, [C].

    From opset 1: absent (None). From opset 14: input 3. Type `T2`: bfloat16, double, float,
    float16.
    """
    input_var: Member[Value | None]
    """Each channel's stored variance, [C].

    From opset 1: absent (None). From opset 14: input 4. Type `T2`: bfloat16, double, float,
    float16.
    """
    mean: Member[Value | None]
    """Each channel's stored average, [C].

    From opset 1: input 3. From opset 14: absent (None). Type `T`: double, float, float16.
    """
    var: Member[Value | None]
    """Each channel's stored variance, [C].

    From opset 1: input 4. From opset 14: absent (None). Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 14 also bfloat16.
    """
    running_mean: Member[Value | None]
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T2`: double, float, float16. From opset 14 also bfloat16.
    """
    running_var: Member[Value | None]
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T2`: double, float, float16. From opset 14 also bfloat16.
    """
    saved_mean: Member[Value | None]
    """In training, this batch's own average, kept for the backward pass.

    From opset 1: optional output 3. From opset 14: absent (None). Type `T`: double, float,
    float16.
    """
    saved_var: Member[Value | None]
    """In training, this batch's own variance, kept for the backward pass.

    From opset 1: optional output 4. From opset 14: absent (None). Type `T`: double, float,
    float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    momentum: AttributeMember[float]
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """
    training_mode: AttributeMember[int | None]
    """1 standardizes with this batch's own statistics, and updates the stored ones.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """
    spatial: AttributeMember[int | None]
    """1 keeps statistics per channel; 0 per channel and position.

    From opset 1: attribute, by default 1. From opset 9: absent (None).
    """
    is_test: AttributeMember[int | None]
    """1 for inference, 0 for training.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: required attribute. From opset 6: absent (None).
    """

class BatchNormalization_1(Operator):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 1.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """
    mean: Member[Value]
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """
    var: Member[Value]
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """
    running_mean: Member[Value | None]
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """
    running_var: Member[Value | None]
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """
    saved_mean: Member[Value | None]
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """
    saved_var: Member[Value | None]
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...]]
    """An obsolete hint on reusing memory, with no effect on results.

    Required attribute.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    is_test: AttributeMember[int]
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """
    momentum: AttributeMember[float]
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """
    spatial: AttributeMember[int]
    """1 keeps statistics per channel; 0 per channel and position.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            is_test: 1 for inference, 0 for training.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            spatial: 1 keeps statistics per channel; 0 per channel and position.
        """

class BatchNormalization_6(Operator):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 6.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """
    mean: Member[Value]
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """
    var: Member[Value]
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """
    running_mean: Member[Value | None]
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """
    running_var: Member[Value | None]
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """
    saved_mean: Member[Value | None]
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """
    saved_var: Member[Value | None]
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    is_test: AttributeMember[int]
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """
    momentum: AttributeMember[float]
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """
    spatial: AttributeMember[int]
    """1 keeps statistics per channel; 0 per channel and position.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            is_test: 1 for inference, 0 for training.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            spatial: 1 keeps statistics per channel; 0 per channel and position.
        """

class BatchNormalization_7(Operator):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 7.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """
    mean: Member[Value]
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """
    var: Member[Value]
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """
    running_mean: Member[Value | None]
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """
    running_var: Member[Value | None]
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """
    saved_mean: Member[Value | None]
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """
    saved_var: Member[Value | None]
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    momentum: AttributeMember[float]
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """
    spatial: AttributeMember[int]
    """1 keeps statistics per channel; 0 per channel and position.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            spatial: 1 keeps statistics per channel; 0 per channel and position.
        """

class BatchNormalization_9(Operator):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 9.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """
    mean: Member[Value]
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """
    var: Member[Value]
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """
    running_mean: Member[Value | None]
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """
    running_var: Member[Value | None]
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """
    saved_mean: Member[Value | None]
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """
    saved_var: Member[Value | None]
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    momentum: AttributeMember[float]
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """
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
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
        """

class BatchNormalization_14(Operator):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, input_mean, input_var) -> Y, running_mean?,
    running_var?`, versions 14, 15.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T1`: bfloat16, double, float, float16.
    """
    input_mean: Member[Value]
    """Each channel's stored average, [C].

    Input 3. Type `T2`: bfloat16, double, float, float16.
    """
    input_var: Member[Value]
    """Each channel's stored variance, [C].

    Input 4. Type `T2`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    running_mean: Member[Value | None]
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T2`: bfloat16, double, float, float16.
    """
    running_var: Member[Value | None]
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    momentum: AttributeMember[float]
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """
    training_mode: AttributeMember[int]
    """1 standardizes with this batch's own statistics, and updates the stored ones.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, input_mean, input_var) -> Y,
        running_mean?, running_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            input_mean: Each channel's stored average, [C].
            input_var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            training_mode: 1 standardizes with this batch's own statistics, and updates the stored ones.
        """

class Bernoulli(Operator):
    """Flips a weighted coin for every element.

    `Bernoulli(input) -> output`, in any opset. Its versions: 15, 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    input: Member[Value]
    """Each coin's chance of giving 1.

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """Ones and zeros, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type; unset, the input's.

    Optional attribute.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

class Bernoulli_15(Operator):
    """Flips a weighted coin for every element.

    `Bernoulli(input) -> output`, versions 15, 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    input: Member[Value]
    """Each coin's chance of giving 1.

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """Ones and zeros, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type; unset, the input's.

    Optional attribute.
    """
    seed: AttributeMember[float | None]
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

class BitCast(Operator):
    """Reads the same bits as another element type, like numpy's `view`.

    `BitCast(input) -> output`, in any opset. Its versions: 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    input: Member[Value]
    """The tensor whose bits are kept.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """Those bits under the new type.

    Output 0. Type `T2`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    to: AttributeMember[DataType]
    """The new element type, exactly as wide as the old.

    Required attribute.
    """

class BitCast_26(Operator):
    """Reads the same bits as another element type, like numpy's `view`.

    `BitCast(input) -> output`, version 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    input: Member[Value]
    """The tensor whose bits are kept.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """Those bits under the new type.

    Output 0. Type `T2`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    to: AttributeMember[DataType]
    """The new element type, exactly as wide as the old.

    Required attribute.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `BitCast(input) -> output`. Raises `OperatorError`.

        Reads the same bits as another element type, like numpy's `view`.

        Args:
            input: The tensor whose bits are kept.
            to: The new element type, exactly as wide as the old.
        """

class BitShift(Operator):
    """`X << Y` or `X >> Y`, element by element.

    `BitShift(X, Y) -> Z`, in any opset. Its versions: 11, 28.

    https://onnx.ai/onnx/operators/onnx__BitShift.html
    """

    X: Member[Value]
    """The integers whose bits move.

    Input 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """
    Y: Member[Value]
    """How many places they move; broadcasts with `X`.

    Input 1. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """
    Z: Member[Value]
    """The shifted integers; bits pushed off the end are lost.

    Output 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16,
    int32, int64.
    """
    direction: AttributeMember[Literal["LEFT", "RIGHT"]]
    """`LEFT` doubles with each place, and `RIGHT` halves.

    Required attribute.
    """

class BitShift_11(Operator):
    """`X << Y` or `X >> Y`, element by element.

    `BitShift(X, Y) -> Z`, versions 11, 28.

    https://onnx.ai/onnx/operators/onnx__BitShift.html
    """

    X: Member[Value]
    """The integers whose bits move.

    Input 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """
    Y: Member[Value]
    """How many places they move; broadcasts with `X`.

    Input 1. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """
    Z: Member[Value]
    """The shifted integers; bits pushed off the end are lost.

    Output 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16,
    int32, int64.
    """
    direction: AttributeMember[Literal["LEFT", "RIGHT"]]
    """`LEFT` doubles with each place, and `RIGHT` halves.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        direction: Literal["LEFT", "RIGHT"],
    ) -> NodeProto:
        """A checked node `BitShift(X, Y) -> Z`. Raises `OperatorError`.

        `X << Y` or `X >> Y`, element by element.

        Args:
            X: The integers whose bits move.
            Y: How many places they move; broadcasts with `X`.
            direction: `LEFT` doubles with each place, and `RIGHT` halves.
        """

class BitwiseAnd(Operator):
    """`A & B`: keeps the bits that both integers have.

    `BitwiseAnd(A, B) -> C`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseAnd.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

class BitwiseAnd_18(Operator):
    """`A & B`: keeps the bits that both integers have.

    `BitwiseAnd(A, B) -> C`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseAnd.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseAnd(A, B) -> C`. Raises `OperatorError`.

        `A & B`: keeps the bits that both integers have.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class BitwiseNot(Operator):
    """Flips every bit of every integer: `~x`.

    `BitwiseNot(X) -> Y`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

class BitwiseNot_18(Operator):
    """Flips every bit of every integer: `~x`.

    `BitwiseNot(X) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseNot(X) -> Y`. Raises `OperatorError`.

        Flips every bit of every integer: `~x`.

        Args:
            X: The `x` of the formula; any shape.
        """

class BitwiseOr(Operator):
    """`A | B`: keeps the bits that either integer has.

    `BitwiseOr(A, B) -> C`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseOr.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

class BitwiseOr_18(Operator):
    """`A | B`: keeps the bits that either integer has.

    `BitwiseOr(A, B) -> C`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseOr.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseOr(A, B) -> C`. Raises `OperatorError`.

        `A | B`: keeps the bits that either integer has.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class BitwiseXor(Operator):
    """`A ^ B`: keeps the bits in which two integers differ.

    `BitwiseXor(A, B) -> C`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseXor.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

class BitwiseXor_18(Operator):
    """`A ^ B`: keeps the bits in which two integers differ.

    `BitwiseXor(A, B) -> C`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseXor.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseXor(A, B) -> C`. Raises `OperatorError`.

        `A ^ B`: keeps the bits in which two integers differ.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class BlackmanWindow(Operator):
    """A taper with very low side lobes: `0.42 - 0.5 * cos(t) + 0.08 * cos(2 * t)`, where `t =
    2 * pi * n / N`.

    `BlackmanWindow(size) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
    """

    size: Member[Value]
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """
    output: Member[Value]
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    periodic: AttributeMember[int]
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """

class BlackmanWindow_17(Operator):
    """A taper with very low side lobes: `0.42 - 0.5 * cos(t) + 0.08 * cos(2 * t)`, where `t =
    2 * pi * n / N`.

    `BlackmanWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
    """

    size: Member[Value]
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """
    output: Member[Value]
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    periodic: AttributeMember[int]
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto:
        """A checked node `BlackmanWindow(size) -> output`. Raises `OperatorError`.

        A taper with very low side lobes: `0.42 - 0.5 * cos(t) + 0.08 * cos(2 * t)`, where
        `t = 2 * pi * n / N`.

        Args:
            size: A scalar: how many samples the window has.
            output_datatype: The result's element type.
            periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both ends match.
        """

class Cast(Operator):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, in any opset. Its versions: 1, 6, 9, 13, 19, 21, 23, 24, 25,
    28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1` from opset 28 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
    uint2, uint4, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2` from opset 28 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
    uint2, uint4, uint8, uint16, uint32, uint64.
    """
    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None]
    """For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the
    closer.

    From opset 1: absent (None). From opset 24: attribute, by default 'up'.
    """
    saturate: AttributeMember[int | None]
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    From opset 1: absent (None). From opset 19: attribute, by default 1.
    """
    to: AttributeMember[DataType]
    """The element type wanted.

    Required attribute.
    """

class Cast_1(Operator):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output: Member[Value]
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    to: AttributeMember[DataType]
    """The element type wanted.

    Required attribute.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            to: The element type wanted.
        """

class Cast_6(Operator):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 6, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 9 also string. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 9 also string. From opset 13 also bfloat16.
    """
    to: AttributeMember[DataType]
    """The element type wanted.

    Required attribute.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            to: The element type wanted.
        """

class Cast_19(Operator):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 19, 21, 23.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """
    output: Member[Value]
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """
    saturate: AttributeMember[int]
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    Attribute, by default 1.
    """
    to: AttributeMember[DataType]
    """The element type wanted.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
            to: The element type wanted.
        """

class Cast_24(Operator):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
    """
    output: Member[Value]
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
    """
    round_mode: AttributeMember[Literal["up", "down", "nearest"]]
    """For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the
    closer.

    Attribute, by default 'up'.
    """
    saturate: AttributeMember[int]
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    Attribute, by default 1.
    """
    to: AttributeMember[DataType]
    """The element type wanted.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            round_mode: For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the closer.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
            to: The element type wanted.
        """

class CastLike(Operator):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, in any opset. Its versions: 15, 19, 21, 23,
    24, 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """
    target_type: Member[Value]
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """
    output: Member[Value]
    """The converted values, laid out like `input`.

    Output 0. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """
    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None]
    """For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the
    closer.

    From opset 15: absent (None). From opset 24: attribute, by default 'up'.
    """
    saturate: AttributeMember[int | None]
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    From opset 15: absent (None). From opset 19: attribute, by default 1.
    """

class CastLike_15(Operator):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    string, uint8, uint16, uint32, uint64.
    """
    target_type: Member[Value]
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The converted values, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls, input: str | Value, target_type: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`.

        Converts values to whichever element type a second tensor has.

        Args:
            input: The values to convert.
            target_type: Lends its element type; its shape and elements do not matter.
        """

class CastLike_19(Operator):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, versions 19, 21, 23.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """
    target_type: Member[Value]
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """
    output: Member[Value]
    """The converted values, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """
    saturate: AttributeMember[int]
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`.

        Converts values to whichever element type a second tensor has.

        Args:
            input: The values to convert.
            target_type: Lends its element type; its shape and elements do not matter.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """

class CastLike_24(Operator):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, versions 24, 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    input: Member[Value]
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2.
    """
    target_type: Member[Value]
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2.
    """
    output: Member[Value]
    """The converted values, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2.
    """
    round_mode: AttributeMember[Literal["up", "down", "nearest"]]
    """For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the
    closer.

    Attribute, by default 'up'.
    """
    saturate: AttributeMember[int]
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`.

        Converts values to whichever element type a second tensor has.

        Args:
            input: The values to convert.
            target_type: Lends its element type; its shape and elements do not matter.
            round_mode: For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the closer.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """

class CausalConvWithState(Operator):
    """Filters each channel over time, looking only backward, and carries recent samples over
    to the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`, in
    any opset. Its versions: 27, 29.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    input: Member[Value]
    """The new samples, [batch, channels, time].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    weight: Member[Value]
    """One filter of K taps for each channel, [channels, 1, K].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; silence if absent.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """The newest raw samples, as many as the filter reaches back, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """
    dilation: AttributeMember[int | None]
    """The gap in time from one tap to the next.

    From opset 27: absent (None). From opset 29: attribute, by default 1.
    """

class CausalConvWithState_27(Operator):
    """Filters each channel over time, looking only backward, and carries recent samples over
    to the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`,
    version 27.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    input: Member[Value]
    """The new samples, [batch, channels, time].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    weight: Member[Value]
    """One filter of K taps for each channel, [channels, 1, K].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; silence if absent.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """The newest raw samples, as many as the filter reaches back, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """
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
    ) -> NodeProto:
        """A checked node `CausalConvWithState(input, weight, bias?, past_state?) -> output,
        present_state`. Raises `OperatorError`.

        Filters each channel over time, looking only backward, and carries recent samples
        over to the next call.

        Args:
            input: The new samples, [batch, channels, time].
            weight: One filter of K taps for each channel, [channels, 1, K].
            bias: One offset for each channel.
            past_state: The previous call's `present_state`; silence if absent.
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
        """

class CausalConvWithState_29(Operator):
    """Filters each channel over time, looking only backward, and carries recent samples over
    to the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`,
    version 29.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    input: Member[Value]
    """The new samples, [batch, channels, time].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    weight: Member[Value]
    """One filter of K taps for each channel, [channels, 1, K].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; silence if absent.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """The newest raw samples, as many as the filter reaches back, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """
    dilation: AttributeMember[int]
    """The gap in time from one tap to the next.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `CausalConvWithState(input, weight, bias?, past_state?) -> output,
        present_state`. Raises `OperatorError`.

        Filters each channel over time, looking only backward, and carries recent samples
        over to the next call.

        Args:
            input: The new samples, [batch, channels, time].
            weight: One filter of K taps for each channel, [channels, 1, K].
            bias: One offset for each channel.
            past_state: The previous call's `present_state`; silence if absent.
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
            dilation: The gap in time from one tap to the next.
        """

class Ceil(Operator):
    """Rounds every `x` up to a whole number, so -1.5 becomes -1.0.

    `Ceil(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Ceil.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Ceil_1(Operator):
    """Rounds every `x` up to a whole number, so -1.5 becomes -1.0.

    `Ceil(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Ceil.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Ceil(X) -> Y`. Raises `OperatorError`.

        Rounds every `x` up to a whole number, so -1.5 becomes -1.0.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Ceil_6(Operator):
    """Rounds every `x` up to a whole number, so -1.5 becomes -1.0.

    `Ceil(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Ceil.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Ceil(X) -> Y`. Raises `OperatorError`.

        Rounds every `x` up to a whole number, so -1.5 becomes -1.0.

        Args:
            X: The `x` of the formula; any shape.
        """

class Celu(Operator):
    """`x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no jump
    at 0.

    `Celu(X) -> Y`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """

class Celu_12(Operator):
    """`x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no jump
    at 0.

    `Celu(X) -> Y`, versions 12, 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Celu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no
        jump at 0.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-alpha`.
        """

class CenterCropPad(Operator):
    """Brings axes to a wanted size by trimming or zero-filling both ends evenly.

    `CenterCropPad(input_data, shape) -> output_data`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__CenterCropPad.html
    """

    input_data: Member[Value]
    """The tensor to fit.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    shape: Member[Value]
    """The size wanted for each of `axes`.

    Input 1. Type `Tind`: int32, int64.
    """
    output_data: Member[Value]
    """The fitted tensor, with the original centered.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes `shape` speaks of; unset, all.

    Optional attribute.
    """

class CenterCropPad_18(Operator):
    """Brings axes to a wanted size by trimming or zero-filling both ends evenly.

    `CenterCropPad(input_data, shape) -> output_data`, version 18.

    https://onnx.ai/onnx/operators/onnx__CenterCropPad.html
    """

    input_data: Member[Value]
    """The tensor to fit.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    shape: Member[Value]
    """The size wanted for each of `axes`.

    Input 1. Type `Tind`: int32, int64.
    """
    output_data: Member[Value]
    """The fitted tensor, with the original centered.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes `shape` speaks of; unset, all.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        input_data: str | Value,
        shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `CenterCropPad(input_data, shape) -> output_data`. Raises
        `OperatorError`.

        Brings axes to a wanted size by trimming or zero-filling both ends evenly.

        Args:
            input_data: The tensor to fit.
            shape: The size wanted for each of `axes`.
            axes: Which axes `shape` speaks of; unset, all.
        """

class Clip(Operator):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input, min?, max?) -> output`, in any opset. Its versions: 1, 6, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    min: MovedMember[Value | float | None, float | None]
    """A scalar floor, to which smaller elements rise.

    From opset 1: optional attribute. From opset 6: attribute, by default
    -3.4028234663852886e+38. From opset 11: optional input 1. Type `T`: double, float,
    float16. From opset 12 also int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """
    max: MovedMember[Value | float | None, float | None]
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    From opset 1: optional attribute. From opset 6: attribute, by default
    3.4028234663852886e+38. From opset 11: optional input 2. Type `T`: double, float,
    float16. From opset 12 also int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Clip_1(Operator):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    max: AttributeMember[float | None]
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    Optional attribute.
    """
    min: AttributeMember[float | None]
    """A scalar floor, to which smaller elements rise.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Clip(input) -> output`. Raises `OperatorError`.

        Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

        Args:
            input: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross.
            min: A scalar floor, to which smaller elements rise.
        """

class Clip_6(Operator):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input) -> output`, version 6.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    max: AttributeMember[float]
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    Attribute, by default 3.4028234663852886e+38.
    """
    min: AttributeMember[float]
    """A scalar floor, to which smaller elements rise.

    Attribute, by default -3.4028234663852886e+38.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        max: float | None = None,
        min: float | None = None,
    ) -> NodeProto:
        """A checked node `Clip(input) -> output`. Raises `OperatorError`.

        Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

        Args:
            input: The `x` of the formula; any shape.
            max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross.
            min: A scalar floor, to which smaller elements rise.
        """

class Clip_11(Operator):
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    `Clip(input, min?, max?) -> output`, versions 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    min: Member[Value | None]
    """A scalar floor, to which smaller elements rise.

    Optional input 1. Type `T`: double, float, float16. From opset 12 also int8, int16,
    int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    max: Member[Value | None]
    """A scalar ceiling, to which larger elements fall; it wins if the bounds cross.

    Optional input 2. Type `T`: double, float, float16. From opset 12 also int8, int16,
    int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        min: str | Value | None = None,
        max: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Clip(input, min?, max?) -> output`. Raises `OperatorError`.

        Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

        Args:
            input: The `x` of the formula; any shape.
            min: A scalar floor, to which smaller elements rise.
            max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross.
        """

class Col2Im(Operator):
    """Lays patches back onto an image and adds them where they overlap, like PyTorch's `fold`.

    `Col2Im(input, image_shape, block_shape) -> output`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__Col2Im.html
    """

    input: Member[Value]
    """A column for each patch, [N, C * cells in a patch, patches].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    image_shape: Member[Value]
    """The spatial size to build, such as [H, W].

    Input 1. Type: int64.
    """
    block_shape: Member[Value]
    """The spatial size of a patch.

    Input 2. Type: int64.
    """
    output: Member[Value]
    """The assembled images, [N, C, *image_shape].

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far apart neighboring patches lie, per spatial axis.

    Optional attribute.
    """

class Col2Im_18(Operator):
    """Lays patches back onto an image and adds them where they overlap, like PyTorch's `fold`.

    `Col2Im(input, image_shape, block_shape) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__Col2Im.html
    """

    input: Member[Value]
    """A column for each patch, [N, C * cells in a patch, patches].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    image_shape: Member[Value]
    """The spatial size to build, such as [H, W].

    Input 1. Type: int64.
    """
    block_shape: Member[Value]
    """The spatial size of a patch.

    Input 2. Type: int64.
    """
    output: Member[Value]
    """The assembled images, [N, C, *image_shape].

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far apart neighboring patches lie, per spatial axis.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Col2Im(input, image_shape, block_shape) -> output`. Raises
        `OperatorError`.

        Lays patches back onto an image and adds them where they overlap, like PyTorch's
        `fold`.

        Args:
            input: A column for each patch, [N, C * cells in a patch, patches].
            image_shape: The spatial size to build, such as [H, W].
            block_shape: The spatial size of a patch.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far apart neighboring patches lie, per spatial axis.
        """

class Compress(Operator):
    """Keeps the slices along an axis that a mask selects.

    `Compress(input, condition) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    input: Member[Value]
    """The tensor to filter.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    condition: Member[Value]
    """A vector with a flag for each slice; slices beyond its end are dropped.

    Input 1. Type `T1`: bool.
    """
    output: Member[Value]
    """The chosen slices; how many is known only at run time.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    axis: AttributeMember[int | None]
    """The axis to filter; unset, single elements of the flattened tensor.

    Optional attribute.
    """

class Compress_9(Operator):
    """Keeps the slices along an axis that a mask selects.

    `Compress(input, condition) -> output`, versions 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    input: Member[Value]
    """The tensor to filter.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    condition: Member[Value]
    """A vector with a flag for each slice; slices beyond its end are dropped.

    Input 1. Type `T1`: bool.
    """
    output: Member[Value]
    """The chosen slices; how many is known only at run time.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    axis: AttributeMember[int | None]
    """The axis to filter; unset, single elements of the flattened tensor.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        condition: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Compress(input, condition) -> output`. Raises `OperatorError`.

        Keeps the slices along an axis that a mask selects.

        Args:
            input: The tensor to filter.
            condition: A vector with a flag for each slice; slices beyond its end are dropped.
            axis: The axis to filter; unset, single elements of the flattened tensor.
        """

class Concat(Operator):
    """Joins tensors end to end along an axis that they already have.

    `Concat(inputs...) -> concat_result`, in any opset. Its versions: 1, 4, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    inputs: Member[tuple[Value, ...]]
    """The parts, equal in size on every other axis.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 4 also bool,
    complex64, complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """
    concat_result: Member[Value]
    """The parts end to end, in the order given.

    Output 0. Type `T`: double, float, float16. From opset 4 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that grows.

    From opset 1: attribute, by default 1. From opset 4: required attribute.
    """

class Concat_1(Operator):
    """Joins tensors end to end along an axis that they already have.

    `Concat(inputs...) -> concat_result`, version 1.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    inputs: Member[tuple[Value, ...]]
    """The parts, equal in size on every other axis.

    Inputs from position 0 on. Type `T`: double, float, float16.
    """
    concat_result: Member[Value]
    """The parts end to end, in the order given.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int]
    """The axis that grows.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`.

        Joins tensors end to end along an axis that they already have.

        Args:
            inputs: The parts, equal in size on every other axis.
            axis: The axis that grows.
        """

class Concat_4(Operator):
    """Joins tensors end to end along an axis that they already have.

    `Concat(inputs...) -> concat_result`, versions 4, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    inputs: Member[tuple[Value, ...]]
    """The parts, equal in size on every other axis.

    Inputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset 13
    also bfloat16.
    """
    concat_result: Member[Value]
    """The parts end to end, in the order given.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that grows.

    Required attribute.
    """
    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`.

        Joins tensors end to end along an axis that they already have.

        Args:
            inputs: The parts, equal in size on every other axis.
            axis: The axis that grows.
        """

class ConcatFromSequence(Operator):
    """Joins a list's items into one tensor, end to end or stacked.

    `ConcatFromSequence(input_sequence) -> concat_result`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    concat_result: Member[Value]
    """The list's tensors as one, in order.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that grows, or that is added.

    Required attribute.
    """
    new_axis: AttributeMember[int]
    """1 stacks on a fresh axis; 0 extends one that is there.

    Attribute, by default 0.
    """

class ConcatFromSequence_11(Operator):
    """Joins a list's items into one tensor, end to end or stacked.

    `ConcatFromSequence(input_sequence) -> concat_result`, version 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    concat_result: Member[Value]
    """The list's tensors as one, in order.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that grows, or that is added.

    Required attribute.
    """
    new_axis: AttributeMember[int]
    """1 stacks on a fresh axis; 0 extends one that is there.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int,
        new_axis: int | None = None,
    ) -> NodeProto:
        """A checked node `ConcatFromSequence(input_sequence) -> concat_result`. Raises
        `OperatorError`.

        Joins a list's items into one tensor, end to end or stacked.

        Args:
            input_sequence: The list of tensors to work on.
            axis: The axis that grows, or that is added.
            new_axis: 1 stacks on a fresh axis; 0 extends one that is there.
        """

class Constant(Operator):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, in any opset. Its versions: 1, 9, 11, 12, 13, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    output: Member[Value]
    """The stored tensor.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    sparse_value: AttributeMember[SparseTensor | None]
    """The constant as its non-zero elements and their places.

    From opset 1: absent (None). From opset 11: optional attribute.
    """
    value: AttributeMember[Tensor | None]
    """The constant as a whole tensor.

    From opset 1: required attribute. From opset 11: optional attribute.
    """
    value_float: AttributeMember[float | None]
    """The constant as a float32 scalar.

    From opset 1: absent (None). From opset 12: optional attribute.
    """
    value_floats: AttributeMember[tuple[float, ...] | None]
    """The constant as a float32 vector.

    From opset 1: absent (None). From opset 12: optional attribute.
    """
    value_int: AttributeMember[int | None]
    """The constant as an int64 scalar.

    From opset 1: absent (None). From opset 12: optional attribute.
    """
    value_ints: AttributeMember[tuple[int, ...] | None]
    """The constant as an int64 vector.

    From opset 1: absent (None). From opset 12: optional attribute.
    """
    value_string: AttributeMember[str | None]
    """The constant as a string scalar.

    From opset 1: absent (None). From opset 12: optional attribute.
    """
    value_strings: AttributeMember[tuple[str, ...] | None]
    """The constant as a vector of strings.

    From opset 1: absent (None). From opset 12: optional attribute.
    """

class Constant_1(Operator):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, versions 1, 9.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    output: Member[Value]
    """The stored tensor.

    Output 0. Type `T`: double, float, float16. From opset 9 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    value: AttributeMember[Tensor]
    """The constant as a whole tensor.

    Required attribute.
    """
    @classmethod
    def make(cls, *, outputs: Names, name: str = "", value: Tensor) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`.

        A fixed tensor that is stored in the node itself, in exactly one attribute.

        Args:
            value: The constant as a whole tensor.
        """

class Constant_11(Operator):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    output: Member[Value]
    """The stored tensor.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    sparse_value: AttributeMember[SparseTensor | None]
    """The constant as its non-zero elements and their places.

    Optional attribute.
    """
    value: AttributeMember[Tensor | None]
    """The constant as a whole tensor.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`.

        A fixed tensor that is stored in the node itself, in exactly one attribute.

        Args:
            sparse_value: The constant as its non-zero elements and their places.
            value: The constant as a whole tensor.
        """

class Constant_12(Operator):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, versions 12, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    output: Member[Value]
    """The stored tensor.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    sparse_value: AttributeMember[SparseTensor | None]
    """The constant as its non-zero elements and their places.

    Optional attribute.
    """
    value: AttributeMember[Tensor | None]
    """The constant as a whole tensor.

    Optional attribute.
    """
    value_float: AttributeMember[float | None]
    """The constant as a float32 scalar.

    Optional attribute.
    """
    value_floats: AttributeMember[tuple[float, ...] | None]
    """The constant as a float32 vector.

    Optional attribute.
    """
    value_int: AttributeMember[int | None]
    """The constant as an int64 scalar.

    Optional attribute.
    """
    value_ints: AttributeMember[tuple[int, ...] | None]
    """The constant as an int64 vector.

    Optional attribute.
    """
    value_string: AttributeMember[str | None]
    """The constant as a string scalar.

    Optional attribute.
    """
    value_strings: AttributeMember[tuple[str, ...] | None]
    """The constant as a vector of strings.

    Optional attribute.
    """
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
        """A checked node `Constant() -> output`. Raises `OperatorError`.

        A fixed tensor that is stored in the node itself, in exactly one attribute.

        Args:
            sparse_value: The constant as its non-zero elements and their places.
            value: The constant as a whole tensor.
            value_float: The constant as a float32 scalar.
            value_floats: The constant as a float32 vector.
            value_int: The constant as an int64 scalar.
            value_ints: The constant as an int64 vector.
            value_string: The constant as a string scalar.
            value_strings: The constant as a vector of strings.
        """

class ConstantOfShape(Operator):
    """Fills a shape known only at run time with one value, like `numpy.full`.

    `ConstantOfShape(input) -> output`, in any opset. Its versions: 9, 20, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    input: Member[Value]
    """The sizes wanted, as a vector; an empty one makes a scalar.

    Input 0. Type `T1`: int64.
    """
    output: Member[Value]
    """The filled tensor.

    Output 0. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32,
    uint64.
    """
    value: AttributeMember[Tensor | None]
    """A tensor of one element, which gives both filler and type; unset, a float32 zero.

    Optional attribute.
    """

class ConstantOfShape_9(Operator):
    """Fills a shape known only at run time with one value, like `numpy.full`.

    `ConstantOfShape(input) -> output`, versions 9, 20, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    input: Member[Value]
    """The sizes wanted, as a vector; an empty one makes a scalar.

    Input 0. Type `T1`: int64.
    """
    output: Member[Value]
    """The filled tensor.

    Output 0. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32,
    uint64.
    """
    value: AttributeMember[Tensor | None]
    """A tensor of one element, which gives both filler and type; unset, a float32 zero.

    Optional attribute.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", value: Tensor | None = None
    ) -> NodeProto:
        """A checked node `ConstantOfShape(input) -> output`. Raises `OperatorError`.

        Fills a shape known only at run time with one value, like `numpy.full`.

        Args:
            input: The sizes wanted, as a vector; an empty one makes a scalar.
            value: A tensor of one element, which gives both filler and type; unset, a float32 zero.
        """

class Conv(Operator):
    """Slides learned filters over the input, and at each place sums the products (without
    flipping the kernel).

    `Conv(X, W, B?) -> Y`, in any opset. Its versions: 1, 11, 22.

    https://onnx.ai/onnx/operators/onnx__Conv.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

class Conv_1(Operator):
    """Slides learned filters over the input, and at each place sums the products (without
    flipping the kernel).

    `Conv(X, W, B?) -> Y`, versions 1, 11, 22.

    https://onnx.ai/onnx/operators/onnx__Conv.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Conv(X, W, B?) -> Y`. Raises `OperatorError`.

        Slides learned filters over the input, and at each place sums the products (without
        flipping the kernel).

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [M, C / group, kH, kW], for M output channels.
            B: One bias for each output channel, [M].
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class ConvInteger(Operator):
    """Conv on quantized integers, less their zero points, leaving the sums unscaled.

    `ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__ConvInteger.html
    """

    x: Member[Value]
    """The quantized images, [N, C, ...].

    Input 0. Type `T1`: int8, uint8.
    """
    w: Member[Value]
    """The quantized filters, [M, C / group, ...].

    Input 1. Type `T2`: int8, uint8.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0 in the input; a scalar.

    Optional input 2. Type `T1`: int8, uint8.
    """
    w_zero_point: Member[Value | None]
    """The code that means 0.0 in `w`: a scalar, or [M].

    Optional input 3. Type `T2`: int8, uint8.
    """
    y: Member[Value]
    """The raw sums, [N, M, ...]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

class ConvInteger_10(Operator):
    """Conv on quantized integers, less their zero points, leaving the sums unscaled.

    `ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__ConvInteger.html
    """

    x: Member[Value]
    """The quantized images, [N, C, ...].

    Input 0. Type `T1`: int8, uint8.
    """
    w: Member[Value]
    """The quantized filters, [M, C / group, ...].

    Input 1. Type `T2`: int8, uint8.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0 in the input; a scalar.

    Optional input 2. Type `T1`: int8, uint8.
    """
    w_zero_point: Member[Value | None]
    """The code that means 0.0 in `w`: a scalar, or [M].

    Optional input 3. Type `T2`: int8, uint8.
    """
    y: Member[Value]
    """The raw sums, [N, M, ...]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`. Raises
        `OperatorError`.

        Conv on quantized integers, less their zero points, leaving the sums unscaled.

        Args:
            x: The quantized images, [N, C, ...].
            w: The quantized filters, [M, C / group, ...].
            x_zero_point: The code that means 0.0 in the input; a scalar.
            w_zero_point: The code that means 0.0 in `w`: a scalar, or [M].
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class ConvTranspose(Operator):
    """Conv run backward: every input cell stamps a filter onto the output, which usually
    enlarges it.

    `ConvTranspose(X, W, B?) -> Y`, in any opset. Its versions: 1, 11, 22.

    https://onnx.ai/onnx/operators/onnx__ConvTranspose.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim to size
    * stride outputs, and differ in which end loses an odd cell.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    output_padding: AttributeMember[tuple[int, ...] | None]
    """Extra cells on the far side, per spatial axis, to settle a size that the stride leaves
    open.

    Optional attribute.
    """
    output_shape: AttributeMember[tuple[int, ...] | None]
    """The spatial size wanted; `pads` is then worked out from it.

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Cells trimmed off the result, all starts and then all ends.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far apart the stamps land, per spatial axis; 2 roughly doubles the size.

    Optional attribute.
    """

class ConvTranspose_1(Operator):
    """Conv run backward: every input cell stamps a filter onto the output, which usually
    enlarges it.

    `ConvTranspose(X, W, B?) -> Y`, versions 1, 11, 22.

    https://onnx.ai/onnx/operators/onnx__ConvTranspose.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim to size
    * stride outputs, and differ in which end loses an odd cell.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    output_padding: AttributeMember[tuple[int, ...] | None]
    """Extra cells on the far side, per spatial axis, to settle a size that the stride leaves
    open.

    Optional attribute.
    """
    output_shape: AttributeMember[tuple[int, ...] | None]
    """The spatial size wanted; `pads` is then worked out from it.

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Cells trimmed off the result, all starts and then all ends.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far apart the stamps land, per spatial axis; 2 roughly doubles the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `ConvTranspose(X, W, B?) -> Y`. Raises `OperatorError`.

        Conv run backward: every input cell stamps a filter onto the output, which usually
        enlarges it.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.
            B: One bias for each output channel, [M].
            auto_pad: `NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim to size * stride outputs, and differ in which end loses an odd cell.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            output_padding: Extra cells on the far side, per spatial axis, to settle a size that the stride leaves open.
            output_shape: The spatial size wanted; `pads` is then worked out from it.
            pads: Cells trimmed off the result, all starts and then all ends.
            strides: How far apart the stamps land, per spatial axis; 2 roughly doubles the size.
        """

class Cos(Operator):
    """`cos(x)` for angles in radians.

    `Cos(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Cos.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Cos_7(Operator):
    """`cos(x)` for angles in radians.

    `Cos(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Cos.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Cos(input) -> output`. Raises `OperatorError`.

        `cos(x)` for angles in radians.

        Args:
            input: The `x` of the formula; any shape.
        """

class Cosh(Operator):
    """`cosh(x)`, which is `(exp(x) + exp(-x)) / 2`.

    `Cosh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Cosh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Cosh_9(Operator):
    """`cosh(x)`, which is `(exp(x) + exp(-x)) / 2`.

    `Cosh(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__Cosh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Cosh(input) -> output`. Raises `OperatorError`.

        `cosh(x)`, which is `(exp(x) + exp(-x)) / 2`.

        Args:
            input: The `x` of the formula; any shape.
        """

class CumProd(Operator):
    """Running products along an axis: [2, 3, 4] becomes [2, 6, 24].

    `CumProd(x, axis) -> y`, in any opset. Its versions: 26.

    https://onnx.ai/onnx/operators/onnx__CumProd.html
    """

    x: Member[Value]
    """The values to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axis: Member[Value]
    """A scalar naming the axis to run along; -1 is the last.

    Input 1. Type `T2`: int32, int64.
    """
    y: Member[Value]
    """The running results, laid out like `x`.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    exclusive: AttributeMember[int]
    """1 leaves each element out of its own result, which shifts the results by one place.

    Attribute, by default 0.
    """
    reverse: AttributeMember[int]
    """1 runs from the far end back to the start.

    Attribute, by default 0.
    """

class CumProd_26(Operator):
    """Running products along an axis: [2, 3, 4] becomes [2, 6, 24].

    `CumProd(x, axis) -> y`, version 26.

    https://onnx.ai/onnx/operators/onnx__CumProd.html
    """

    x: Member[Value]
    """The values to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axis: Member[Value]
    """A scalar naming the axis to run along; -1 is the last.

    Input 1. Type `T2`: int32, int64.
    """
    y: Member[Value]
    """The running results, laid out like `x`.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    exclusive: AttributeMember[int]
    """1 leaves each element out of its own result, which shifts the results by one place.

    Attribute, by default 0.
    """
    reverse: AttributeMember[int]
    """1 runs from the far end back to the start.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `CumProd(x, axis) -> y`. Raises `OperatorError`.

        Running products along an axis: [2, 3, 4] becomes [2, 6, 24].

        Args:
            x: The values to accumulate.
            axis: A scalar naming the axis to run along; -1 is the last.
            exclusive: 1 leaves each element out of its own result, which shifts the results by one place.
            reverse: 1 runs from the far end back to the start.
        """

class CumSum(Operator):
    """Running totals along an axis: [2, 3, 4] becomes [2, 5, 9].

    `CumSum(x, axis) -> y`, in any opset. Its versions: 11, 14.

    https://onnx.ai/onnx/operators/onnx__CumSum.html
    """

    x: Member[Value]
    """The values to accumulate.

    Input 0. Type `T`: double, float, int32, int64, uint32, uint64. From opset 14 also
    bfloat16, float16.
    """
    axis: Member[Value]
    """A scalar naming the axis to run along; -1 is the last.

    Input 1. Type `T2`: int32, int64.
    """
    y: Member[Value]
    """The running results, laid out like `x`.

    Output 0. Type `T`: double, float, int32, int64, uint32, uint64. From opset 14 also
    bfloat16, float16.
    """
    exclusive: AttributeMember[int]
    """1 leaves each element out of its own result, which shifts the results by one place.

    Attribute, by default 0.
    """
    reverse: AttributeMember[int]
    """1 runs from the far end back to the start.

    Attribute, by default 0.
    """

class CumSum_11(Operator):
    """Running totals along an axis: [2, 3, 4] becomes [2, 5, 9].

    `CumSum(x, axis) -> y`, versions 11, 14.

    https://onnx.ai/onnx/operators/onnx__CumSum.html
    """

    x: Member[Value]
    """The values to accumulate.

    Input 0. Type `T`: double, float, int32, int64, uint32, uint64. From opset 14 also
    bfloat16, float16.
    """
    axis: Member[Value]
    """A scalar naming the axis to run along; -1 is the last.

    Input 1. Type `T2`: int32, int64.
    """
    y: Member[Value]
    """The running results, laid out like `x`.

    Output 0. Type `T`: double, float, int32, int64, uint32, uint64. From opset 14 also
    bfloat16, float16.
    """
    exclusive: AttributeMember[int]
    """1 leaves each element out of its own result, which shifts the results by one place.

    Attribute, by default 0.
    """
    reverse: AttributeMember[int]
    """1 runs from the far end back to the start.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `CumSum(x, axis) -> y`. Raises `OperatorError`.

        Running totals along an axis: [2, 3, 4] becomes [2, 5, 9].

        Args:
            x: The values to accumulate.
            axis: A scalar naming the axis to run along; -1 is the last.
            exclusive: 1 leaves each element out of its own result, which shifts the results by one place.
            reverse: 1 runs from the far end back to the start.
        """

class DFT(Operator):
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    `DFT(input, dft_length?, axis?) -> output`, in any opset. Its versions: 17, 20.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    input: Member[Value]
    """The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    dft_length: Member[Value | None]
    """A scalar length to which the signal is first cut or zero-filled.

    Optional input 1. Type `T2`: int32, int64.
    """
    axis: MovedMember[Value | int | None, int | None]
    """A scalar naming the axis to transform; never the last, and -2 if absent.

    From opset 17: attribute, by default 1. From opset 20: optional input 2. Type: int64.
    """
    output: Member[Value]
    """The transform, with real and imaginary parts on its last axis; a one-sided inverse has
    only the real.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    inverse: AttributeMember[int]
    """1 goes from frequencies back to the signal, dividing by the length.

    Attribute, by default 0.
    """
    onesided: AttributeMember[int]
    """1 works with just the `n // 2 + 1` bins that a real signal needs.

    Attribute, by default 0.
    """

class DFT_17(Operator):
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    `DFT(input, dft_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    input: Member[Value]
    """The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    dft_length: Member[Value | None]
    """A scalar length to which the signal is first cut or zero-filled.

    Optional input 1. Type `T2`: int32, int64.
    """
    output: Member[Value]
    """The transform, with real and imaginary parts on its last axis; a one-sided inverse has
    only the real.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """The axis to transform; never the last, which holds the parts.

    Attribute, by default 1.
    """
    inverse: AttributeMember[int]
    """1 goes from frequencies back to the signal, dividing by the length.

    Attribute, by default 0.
    """
    onesided: AttributeMember[int]
    """1 works with just the `n // 2 + 1` bins that a real signal needs.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `DFT(input, dft_length?) -> output`. Raises `OperatorError`.

        Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

        Args:
            input: The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.
            dft_length: A scalar length to which the signal is first cut or zero-filled.
            axis: The axis to transform; never the last, which holds the parts.
            inverse: 1 goes from frequencies back to the signal, dividing by the length.
            onesided: 1 works with just the `n // 2 + 1` bins that a real signal needs.
        """

class DFT_20(Operator):
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    `DFT(input, dft_length?, axis?) -> output`, version 20.

    https://onnx.ai/onnx/operators/onnx__DFT.html
    """

    input: Member[Value]
    """The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    dft_length: Member[Value | None]
    """A scalar length to which the signal is first cut or zero-filled.

    Optional input 1. Type `T2`: int32, int64.
    """
    axis: Member[Value | None]
    """A scalar naming the axis to transform; never the last, and -2 if absent.

    Optional input 2. Type: int64.
    """
    output: Member[Value]
    """The transform, with real and imaginary parts on its last axis; a one-sided inverse has
    only the real.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    inverse: AttributeMember[int]
    """1 goes from frequencies back to the signal, dividing by the length.

    Attribute, by default 0.
    """
    onesided: AttributeMember[int]
    """1 works with just the `n // 2 + 1` bins that a real signal needs.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `DFT(input, dft_length?, axis?) -> output`. Raises `OperatorError`.

        Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

        Args:
            input: The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.
            dft_length: A scalar length to which the signal is first cut or zero-filled.
            axis: A scalar naming the axis to transform; never the last, and -2 if absent.
            inverse: 1 goes from frequencies back to the signal, dividing by the length.
            onesided: 1 works with just the `n // 2 + 1` bins that a real signal needs.
        """

class DeformConv(Operator):
    """A Conv whose taps each read from a shifted, interpolated position.

    `DeformConv(X, W, offset, B?, mask?) -> Y`, in any opset. Its versions: 19, 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    offset: Member[Value]
    """How far each tap strays, in cells: [N, offset_group * kH * kW * 2, outH, outW] for
    images.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    mask: Member[Value | None]
    """A weight for each tap at each place: [N, offset_group * kH * kW, outH, outW] for images.

    Optional input 4. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    offset_group: AttributeMember[int]
    """How many sets of channels have shifts of their own.

    Attribute, by default 1.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

class DeformConv_19(Operator):
    """A Conv whose taps each read from a shifted, interpolated position.

    `DeformConv(X, W, offset, B?, mask?) -> Y`, versions 19, 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    offset: Member[Value]
    """How far each tap strays, in cells: [N, offset_group * kH * kW * 2, outH, outW] for
    images.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    mask: Member[Value | None]
    """A weight for each tap at each place: [N, offset_group * kH * kW, outH, outW] for images.

    Optional input 4. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    offset_group: AttributeMember[int]
    """How many sets of channels have shifts of their own.

    Attribute, by default 1.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `DeformConv(X, W, offset, B?, mask?) -> Y`. Raises `OperatorError`.

        A Conv whose taps each read from a shifted, interpolated position.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [M, C / group, kH, kW], for M output channels.
            offset: How far each tap strays, in cells: [N, offset_group * kH * kW * 2, outH, outW] for images.
            B: One bias for each output channel, [M].
            mask: A weight for each tap at each place: [N, offset_group * kH * kW, outH, outW] for images.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            offset_group: How many sets of channels have shifts of their own.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class DepthToSpace(Operator):
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    `DepthToSpace(input) -> output`, in any opset. Its versions: 1, 11, 13, 28.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    input: Member[Value]
    """Images, [N, C, H, W].

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """Larger images, [N, C / b**2, H * b, W * b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    blocksize: AttributeMember[int]
    """The side `b` of each square of pixels.

    Required attribute.
    """
    mode: AttributeMember[Literal["DCR", "CRD"] | None]
    """`DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b], like
    PyTorch.

    From opset 1: absent (None). From opset 11: attribute, by default 'DCR'.
    """

class DepthToSpace_1(Operator):
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    `DepthToSpace(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    input: Member[Value]
    """Images, [N, C, H, W].

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """Larger images, [N, C / b**2, H * b, W * b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    blocksize: AttributeMember[int]
    """The side `b` of each square of pixels.

    Required attribute.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", blocksize: int
    ) -> NodeProto:
        """A checked node `DepthToSpace(input) -> output`. Raises `OperatorError`.

        Trades channels for resolution, spreading them over squares of pixels (pixel
        shuffle).

        Args:
            input: Images, [N, C, H, W].
            blocksize: The side `b` of each square of pixels.
        """

class DepthToSpace_11(Operator):
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    `DepthToSpace(input) -> output`, versions 11, 13, 28.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    input: Member[Value]
    """Images, [N, C, H, W].

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """Larger images, [N, C / b**2, H * b, W * b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    blocksize: AttributeMember[int]
    """The side `b` of each square of pixels.

    Required attribute.
    """
    mode: AttributeMember[Literal["DCR", "CRD"]]
    """`DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b], like
    PyTorch.

    Attribute, by default 'DCR'.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blocksize: int,
        mode: Literal["DCR", "CRD"] | None = None,
    ) -> NodeProto:
        """A checked node `DepthToSpace(input) -> output`. Raises `OperatorError`.

        Trades channels for resolution, spreading them over squares of pixels (pixel
        shuffle).

        Args:
            input: Images, [N, C, H, W].
            blocksize: The side `b` of each square of pixels.
            mode: `DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b], like PyTorch.
        """

class DequantizeLinear(Operator):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, in any opset. Its versions: 10, 13,
    19, 21, 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    x: Member[Value]
    """The codes.

    Input 0. Type `T1` from opset 28 (fewer before): float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8, int16,
    int32, uint2, uint4, uint8, uint16.
    """
    x_scale: Member[Value]
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: float. From opset 19 also bfloat16, float16. From opset 24 also
    float8e8m0.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1` from opset 28 (fewer before): float4e2m1, float6e2m3,
    float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8,
    int16, int32, uint2, uint4, uint8, uint16.
    """
    y: Member[Value]
    """The real values, laid out like `x`.

    Output 0. Type `T3`: float. From opset 19 also bfloat16, float16.
    """
    axis: AttributeMember[int | None]
    """The axis along which scales vary, when there are several.

    From opset 10: absent (None). From opset 13: attribute, by default 1.
    """
    block_size: AttributeMember[int | None]
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    From opset 10: absent (None). From opset 21: attribute, by default 0.
    """
    output_dtype: AttributeMember[DataType | None]
    """The result's element type; 0 takes the scale's.

    From opset 10: absent (None). From opset 23: attribute, by default DataType(0).
    """

class DequantizeLinear_10(Operator):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    x: Member[Value]
    """The codes.

    Input 0. Type `T`: int8, int32, uint8.
    """
    x_scale: Member[Value]
    """The real size of one step; a scalar.

    Input 1. Type: float.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T`: int8, int32, uint8.
    """
    y: Member[Value]
    """The real values, laid out like `x`.

    Output 0. Type: float.
    """
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step; a scalar.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
        """

class DequantizeLinear_13(Operator):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, versions 13, 19.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    x: Member[Value]
    """The codes.

    Input 0. Type `T1`: int8, int32, uint8. From opset 19 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    x_scale: Member[Value]
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T2`: float. From opset 19 also bfloat16, float16.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1`: int8, int32, uint8. From opset 19 also float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    y: Member[Value]
    """The real values, laid out like `x`.

    Output 0. Type `T2`: float. From opset 19 also bfloat16, float16.
    """
    axis: AttributeMember[int]
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step: a scalar, or a vector along `axis`.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
            axis: The axis along which scales vary, when there are several.
        """

class DequantizeLinear_21(Operator):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 21.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    x: Member[Value]
    """The codes.

    Input 0. Type `T1`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4,
    int8, int16, int32, uint4, uint8, uint16.
    """
    x_scale: Member[Value]
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: bfloat16, float, float16.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    int4, int8, int16, int32, uint4, uint8, uint16.
    """
    y: Member[Value]
    """The real values, laid out like `x`.

    Output 0. Type `T2`: bfloat16, float, float16.
    """
    axis: AttributeMember[int]
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """
    block_size: AttributeMember[int]
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
        """

class DequantizeLinear_23(Operator):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, versions 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    x: Member[Value]
    """The codes.

    Input 0. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, int32, uint4, uint8, uint16. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
    """
    x_scale: Member[Value]
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: bfloat16, float, float16. From opset 24 also float8e8m0.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, int32, uint4, uint8, uint16. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
    """
    y: Member[Value]
    """The real values, laid out like `x`.

    Output 0. Type `T3`: bfloat16, float, float16.
    """
    axis: AttributeMember[int]
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """
    block_size: AttributeMember[int]
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    Attribute, by default 0.
    """
    output_dtype: AttributeMember[DataType]
    """The result's element type; 0 takes the scale's.

    Attribute, by default DataType(0).
    """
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
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
            output_dtype: The result's element type; 0 takes the scale's.
        """

class DequantizePacked(Operator):
    """Decodes a weight from the raw bytes of a block format, such as GGUF's.

    `DequantizePacked(x) -> y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__DequantizePacked.html
    """

    x: Member[Value]
    """The encoded blocks, as one vector of bytes.

    Input 0. Type: uint8.
    """
    y: Member[Value]
    """The real values, in `shape`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    format: AttributeMember[str]
    """Names the encoding, such as `gguf:q4_0`.

    Required attribute.
    """
    output_dtype: AttributeMember[DataType]
    """The float type to decode into.

    Attribute, by default DataType(1).
    """
    shape: AttributeMember[tuple[int, ...]]
    """The decoded weight's sizes.

    Required attribute.
    """

class DequantizePacked_29(Operator):
    """Decodes a weight from the raw bytes of a block format, such as GGUF's.

    `DequantizePacked(x) -> y`, version 29.

    https://onnx.ai/onnx/operators/onnx__DequantizePacked.html
    """

    x: Member[Value]
    """The encoded blocks, as one vector of bytes.

    Input 0. Type: uint8.
    """
    y: Member[Value]
    """The real values, in `shape`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    format: AttributeMember[str]
    """Names the encoding, such as `gguf:q4_0`.

    Required attribute.
    """
    output_dtype: AttributeMember[DataType]
    """The float type to decode into.

    Attribute, by default DataType(1).
    """
    shape: AttributeMember[tuple[int, ...]]
    """The decoded weight's sizes.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `DequantizePacked(x) -> y`. Raises `OperatorError`.

        Decodes a weight from the raw bytes of a block format, such as GGUF's.

        Args:
            x: The encoded blocks, as one vector of bytes.
            format: Names the encoding, such as `gguf:q4_0`.
            output_dtype: The float type to decode into.
            shape: The decoded weight's sizes.
        """

class Det(Operator):
    """Reduces each square matrix to its determinant.

    `Det(X) -> Y`, in any opset. Its versions: 11, 22.

    https://onnx.ai/onnx/operators/onnx__Det.html
    """

    X: Member[Value]
    """A stack of matrices, [..., M, M].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One number for each matrix, [...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Det_11(Operator):
    """Reduces each square matrix to its determinant.

    `Det(X) -> Y`, versions 11, 22.

    https://onnx.ai/onnx/operators/onnx__Det.html
    """

    X: Member[Value]
    """A stack of matrices, [..., M, M].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One number for each matrix, [...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Det(X) -> Y`. Raises `OperatorError`.

        Reduces each square matrix to its determinant.

        Args:
            X: A stack of matrices, [..., M, M].
        """

class Div(Operator):
    """`A / B`, element by element; integers round toward zero, unlike Python's `//`.

    `Div(A, B) -> C`, in any opset. Its versions: 1, 6, 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Div_1(Operator):
    """`A / B`, element by element; integers round toward zero, unlike Python's `//`.

    `Div(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Div(A, B) -> C`. Raises `OperatorError`.

        `A / B`, element by element; integers round toward zero, unlike Python's `//`.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Div_6(Operator):
    """`A / B`, element by element; integers round toward zero, unlike Python's `//`.

    `Div(A, B) -> C`, version 6.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Div(A, B) -> C`. Raises `OperatorError`.

        `A / B`, element by element; integers round toward zero, unlike Python's `//`.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Div_7(Operator):
    """`A / B`, element by element; integers round toward zero, unlike Python's `//`.

    `Div(A, B) -> C`, versions 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Div(A, B) -> C`. Raises `OperatorError`.

        `A / B`, element by element; integers round toward zero, unlike Python's `//`.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class Dropout(Operator):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data, ratio?, training_mode?) -> output, mask?`, in any opset. Its versions: 1,
    6, 7, 10, 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    ratio: MovedMember[Value | float | None, float | None]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    From opset 1: attribute, by default 0.5. From opset 12: optional input 1. Type `T1`:
    double, float, float16. From opset 22 also bfloat16, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    training_mode: Member[Value | None]
    """A scalar: only when true is anything dropped.

    From opset 1: absent (None). From opset 12: optional input 2. Type `T2`: bool.
    """
    output: Member[Value]
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    mask: Member[Value | None]
    """Marks the elements that were kept.

    Optional output 1. Type `T2`: bool.
    """
    seed: AttributeMember[int | None]
    """Makes the random choice repeatable.

    From opset 1: absent (None). From opset 12: optional attribute.
    """
    is_test: AttributeMember[int | None]
    """1 for inference, 0 for training.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Dropout_1(Operator):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 1.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """
    mask: Member[Value | None]
    """Marks the elements that were kept.

    Optional output 1. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    is_test: AttributeMember[int]
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """
    ratio: AttributeMember[float]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Attribute, by default 0.5.
    """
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
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            is_test: 1 for inference, 0 for training.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """

class Dropout_6(Operator):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 6.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """
    mask: Member[Value | None]
    """Marks the elements that were kept.

    Optional output 1. Type `T`: double, float, float16.
    """
    is_test: AttributeMember[int]
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """
    ratio: AttributeMember[float]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Attribute, by default 0.5.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        is_test: int | None = None,
        ratio: float | None = None,
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            is_test: 1 for inference, 0 for training.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """

class Dropout_7(Operator):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 7.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """
    mask: Member[Value | None]
    """Marks the elements that were kept.

    Optional output 1. Type `T1`: bool.
    """
    ratio: AttributeMember[float]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Attribute, by default 0.5.
    """
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", ratio: float | None = None
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """

class Dropout_10(Dropout_7):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 10.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

class Dropout_12(Operator):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data, ratio?, training_mode?) -> output, mask?`, versions 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    ratio: Member[Value | None]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Optional input 1. Type `T1`: double, float, float16. From opset 22 also bfloat16,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    training_mode: Member[Value | None]
    """A scalar: only when true is anything dropped.

    Optional input 2. Type `T2`: bool.
    """
    output: Member[Value]
    """What survives, laid out like `data`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 22
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    mask: Member[Value | None]
    """Marks the elements that were kept.

    Optional output 1. Type `T2`: bool.
    """
    seed: AttributeMember[int | None]
    """Makes the random choice repeatable.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Dropout(data, ratio?, training_mode?) -> output, mask?`. Raises
        `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """

class DynamicQuantizeLinear(Operator):
    """Quantizes to bytes, choosing scale and zero point from the data's own range.

    `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: float.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T2`: uint8.
    """
    y_scale: Member[Value]
    """The scalar step chosen: the range, widened to hold 0, over 255.

    Output 1. Type: float.
    """
    y_zero_point: Member[Value]
    """The scalar code that came to mean 0.0.

    Output 2. Type `T2`: uint8.
    """

class DynamicQuantizeLinear_11(Operator):
    """Quantizes to bytes, choosing scale and zero point from the data's own range.

    `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, version 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: float.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T2`: uint8.
    """
    y_scale: Member[Value]
    """The scalar step chosen: the range, widened to hold 0, over 255.

    Output 1. Type: float.
    """
    y_zero_point: Member[Value]
    """The scalar code that came to mean 0.0.

    Output 2. Type `T2`: uint8.
    """
    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`. Raises
        `OperatorError`.

        Quantizes to bytes, choosing scale and zero point from the data's own range.

        Args:
            x: The real values.
        """

class Einsum(Operator):
    """Multiplies, sums and transposes tensors as an index formula says, like `numpy.einsum`.

    `Einsum(Inputs...) -> Output`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    Inputs: Member[tuple[Value, ...]]
    """One operand for each comma-separated term.

    Inputs from position 0 on. Type `T`: double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    Output: Member[Value]
    """Has the axes that the formula's right side names.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 28 also bfloat16.
    """
    equation: AttributeMember[str]
    """Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is summed
    over.

    Required attribute.
    """

class Einsum_12(Operator):
    """Multiplies, sums and transposes tensors as an index formula says, like `numpy.einsum`.

    `Einsum(Inputs...) -> Output`, versions 12, 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    Inputs: Member[tuple[Value, ...]]
    """One operand for each comma-separated term.

    Inputs from position 0 on. Type `T`: double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    Output: Member[Value]
    """Has the axes that the formula's right side names.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 28 also bfloat16.
    """
    equation: AttributeMember[str]
    """Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is summed
    over.

    Required attribute.
    """
    @classmethod
    def make(cls, *Inputs: str | Value, outputs: Names, name: str = "", equation: str) -> NodeProto:
        """A checked node `Einsum(Inputs...) -> Output`. Raises `OperatorError`.

        Multiplies, sums and transposes tensors as an index formula says, like
        `numpy.einsum`.

        Args:
            Inputs: One operand for each comma-separated term.
            equation: Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is summed over.
        """

class Elu(Operator):
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    `Elu(X) -> Y`, in any opset. Its versions: 1, 6, 22.

    https://onnx.ai/onnx/operators/onnx__Elu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Elu_1(Operator):
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    `Elu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Elu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Elu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * (exp(x) - 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-alpha`.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Elu_6(Operator):
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    `Elu(X) -> Y`, versions 6, 22.

    https://onnx.ai/onnx/operators/onnx__Elu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Elu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * (exp(x) - 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-alpha`.
        """

class Equal(Operator):
    """True where `A == B`; NaN equals nothing.

    `Equal(A, B) -> C`, in any opset. Its versions: 1, 7, 11, 13, 19.

    https://onnx.ai/onnx/operators/onnx__Equal.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T` from opset 19 (fewer before): bfloat16, bool, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T` from opset 19 (fewer before): bfloat16, bool, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class Equal_1(Operator):
    """True where `A == B`; NaN equals nothing.

    `Equal(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Equal.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool, int32, int64.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: bool, int32, int64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Equal(A, B) -> C`. Raises `OperatorError`.

        True where `A == B`; NaN equals nothing.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Equal_7(Operator):
    """True where `A == B`; NaN equals nothing.

    `Equal(A, B) -> C`, versions 7, 11, 13, 19.

    https://onnx.ai/onnx/operators/onnx__Equal.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T` from opset 19 (fewer before): bfloat16, bool, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T` from opset 19 (fewer before): bfloat16, bool, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Equal(A, B) -> C`. Raises `OperatorError`.

        True where `A == B`; NaN equals nothing.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class Erf(Operator):
    """Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out Gelu.

    `Erf(input) -> output`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__Erf.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

class Erf_9(Operator):
    """Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out Gelu.

    `Erf(input) -> output`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__Erf.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Erf(input) -> output`. Raises `OperatorError`.

        Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out
        Gelu.

        Args:
            input: The `x` of the formula; any shape.
        """

class Exp(Operator):
    """Raises e to every element: `exp(x)`.

    `Exp(input) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Exp.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Exp_1(Operator):
    """Raises e to every element: `exp(x)`.

    `Exp(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Exp.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Exp(input) -> output`. Raises `OperatorError`.

        Raises e to every element: `exp(x)`.

        Args:
            input: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Exp_6(Operator):
    """Raises e to every element: `exp(x)`.

    `Exp(input) -> output`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Exp.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Exp(input) -> output`. Raises `OperatorError`.

        Raises e to every element: `exp(x)`.

        Args:
            input: The `x` of the formula; any shape.
        """

class Expand(Operator):
    """Broadcasts a tensor against a shape, repeating it along axes of size 1.

    `Expand(input, shape) -> output`, in any opset. Its versions: 8, 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    input: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    shape: Member[Value]
    """The sizes to broadcast with; a 1 here leaves the input's size alone.

    Input 1. Type: int64.
    """
    output: Member[Value]
    """The repeated tensor, which can be larger than `shape`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

class Expand_8(Operator):
    """Broadcasts a tensor against a shape, repeating it along axes of size 1.

    `Expand(input, shape) -> output`, versions 8, 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    input: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    shape: Member[Value]
    """The sizes to broadcast with; a 1 here leaves the input's size alone.

    Input 1. Type: int64.
    """
    output: Member[Value]
    """The repeated tensor, which can be larger than `shape`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(
        cls, input: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Expand(input, shape) -> output`. Raises `OperatorError`.

        Broadcasts a tensor against a shape, repeating it along axes of size 1.

        Args:
            input: The tensor to rearrange.
            shape: The sizes to broadcast with; a 1 here leaves the input's size alone.
        """

class Expm1(Operator):
    """`exp(x) - 1`, without the loss of digits that subtracting causes near 0.

    `Expm1(input) -> output`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Expm1.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

class Expm1_29(Operator):
    """`exp(x) - 1`, without the loss of digits that subtracting causes near 0.

    `Expm1(input) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__Expm1.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Expm1(input) -> output`. Raises `OperatorError`.

        `exp(x) - 1`, without the loss of digits that subtracting causes near 0.

        Args:
            input: The `x` of the formula; any shape.
        """

class EyeLike(Operator):
    """A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

    `EyeLike(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    input: Member[Value]
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The diagonal matrix.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type.

    Optional attribute.
    """
    k: AttributeMember[int]
    """Which diagonal: 0 is the main one, and positive is up and right.

    Attribute, by default 0.
    """

class EyeLike_9(Operator):
    """A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

    `EyeLike(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    input: Member[Value]
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The diagonal matrix.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type.

    Optional attribute.
    """
    k: AttributeMember[int]
    """Which diagonal: 0 is the main one, and positive is up and right.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        k: int | None = None,
    ) -> NodeProto:
        """A checked node `EyeLike(input) -> output`. Raises `OperatorError`.

        A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

        Args:
            input: Lends its shape, and its element type unless `dtype` is set; its elements are not read.
            dtype: The result's element type.
            k: Which diagonal: 0 is the main one, and positive is up and right.
        """

class Flatten(Operator):
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into
    columns.

    `Flatten(input) -> output`, in any opset. Its versions: 1, 9, 11, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    input: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    output: Member[Value]
    """Always two axes, with the elements in their old order.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The first axis that goes into the columns; 0 makes a single row.

    Attribute, by default 1.
    """

class Flatten_1(Operator):
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into
    columns.

    `Flatten(input) -> output`, versions 1, 9, 11, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    input: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    output: Member[Value]
    """Always two axes, with the elements in their old order.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The first axis that goes into the columns; 0 makes a single row.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Flatten(input) -> output`. Raises `OperatorError`.

        Reshapes to a matrix, merging the axes before `axis` into rows and the rest into
        columns.

        Args:
            input: The tensor to rearrange.
            axis: The first axis that goes into the columns; 0 makes a single row.
        """

class Floor(Operator):
    """Rounds every `x` down to a whole number, so -1.5 becomes -2.0.

    `Floor(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Floor.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Floor_1(Operator):
    """Rounds every `x` down to a whole number, so -1.5 becomes -2.0.

    `Floor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Floor.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Floor(X) -> Y`. Raises `OperatorError`.

        Rounds every `x` down to a whole number, so -1.5 becomes -2.0.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Floor_6(Operator):
    """Rounds every `x` down to a whole number, so -1.5 becomes -2.0.

    `Floor(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Floor.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Floor(X) -> Y`. Raises `OperatorError`.

        Rounds every `x` down to a whole number, so -1.5 becomes -2.0.

        Args:
            X: The `x` of the formula; any shape.
        """

class GRU(Operator):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, in any opset. Its versions:
    1, 3, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    X: Member[Value]
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value | None]
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_h: Member[Value | None]
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    From opset 1: output 1. From opset 3: optional output 1. Type `T`: double, float,
    float16. From opset 22 also bfloat16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    layout: AttributeMember[int | None]
    """0 has time before batch in inputs and outputs; 1 has batch first.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """
    linear_before_reset: AttributeMember[int | None]
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

    From opset 1: absent (None). From opset 3: attribute, by default 0.
    """
    output_sequence: AttributeMember[int | None]
    """1 demands `Y`; with 0 it may be left out.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class GRU_1(Operator):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h`, version 1.

    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """
    Y_h: Member[Value]
    """The final hidden state, [directions, batch, hidden].

    Output 1. Type `T`: double, float, float16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    output_sequence: AttributeMember[int]
    """1 demands `Y`; with 0 it may be left out.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            output_sequence: 1 demands `Y`; with 0 it may be left out.
        """

class GRU_3(Operator):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 3.

    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    linear_before_reset: AttributeMember[int]
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

    Attribute, by default 0.
    """
    output_sequence: AttributeMember[int]
    """1 demands `Y`; with 0 it may be left out.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0 before.
            output_sequence: 1 demands `Y`; with 0 it may be left out.
        """

class GRU_7(Operator):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 7.

    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    linear_before_reset: AttributeMember[int]
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0 before.
        """

class GRU_14(Operator):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    X: Member[Value]
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value | None]
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_h: Member[Value | None]
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    layout: AttributeMember[int]
    """0 has time before batch in inputs and outputs; 1 has batch first.

    Attribute, by default 0.
    """
    linear_before_reset: AttributeMember[int]
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps: [time, batch, features], or batch first with `layout`.
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            layout: 0 has time before batch in inputs and outputs; 1 has batch first.
            linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0 before.
        """

class Gather(Operator):
    """Looks up whole slices by position, like `numpy.take`; this is how embeddings are read.

    `Gather(data, indices) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Gather.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """Positions on `axis`, in any shape, with -1 the last; a scalar removes that axis.

    Input 1. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """Shaped like `data`, with the shape of `indices` in place of `axis`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """

class Gather_1(Operator):
    """Looks up whole slices by position, like `numpy.take`; this is how embeddings are read.

    `Gather(data, indices) -> output`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Gather.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """Positions on `axis`, in any shape, with -1 the last; a scalar removes that axis.

    Input 1. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """Shaped like `data`, with the shape of `indices` in place of `axis`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Gather(data, indices) -> output`. Raises `OperatorError`.

        Looks up whole slices by position, like `numpy.take`; this is how embeddings are
        read.

        Args:
            data: The tensor to read from.
            indices: Positions on `axis`, in any shape, with -1 the last; a scalar removes that axis.
            axis: The axis that the indices count along.
        """

class GatherElements(Operator):
    """Looks up one element for each index, like `torch.gather`: on axis 1, `data[i, indices[i,
    j]]`.

    `GatherElements(data, indices) -> output`, in any opset. Its versions: 11, 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """Positions on `axis`, with as many axes as `data`; -1 is the last.

    Input 1. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The elements found, shaped like `indices`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """

class GatherElements_11(Operator):
    """Looks up one element for each index, like `torch.gather`: on axis 1, `data[i, indices[i,
    j]]`.

    `GatherElements(data, indices) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """Positions on `axis`, with as many axes as `data`; -1 is the last.

    Input 1. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The elements found, shaped like `indices`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherElements(data, indices) -> output`. Raises `OperatorError`.

        Looks up one element for each index, like `torch.gather`: on axis 1, `data[i,
        indices[i, j]]`.

        Args:
            data: The tensor to read from.
            indices: Positions on `axis`, with as many axes as `data`; -1 is the last.
            axis: The axis that the indices count along.
        """

class GatherND(Operator):
    """Looks up elements or slices by coordinates that span several axes.

    `GatherND(data, indices) -> output`, in any opset. Its versions: 11, 12, 13, 29.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses k axes of `data`.

    Input 1. Type `Tind`: int64. From opset 29 also int32.
    """
    output: Member[Value]
    """Shaped like `indices` without its last axis, followed by the axes left unaddressed.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    batch_dims: AttributeMember[int | None]
    """How many first axes pair up between both inputs, and are skipped by the coordinates.

    From opset 11: absent (None). From opset 12: attribute, by default 0.
    """

class GatherND_11(Operator):
    """Looks up elements or slices by coordinates that span several axes.

    `GatherND(data, indices) -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses k axes of `data`.

    Input 1. Type: int64.
    """
    output: Member[Value]
    """Shaped like `indices` without its last axis, followed by the axes left unaddressed.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls, data: str | Value, indices: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `GatherND(data, indices) -> output`. Raises `OperatorError`.

        Looks up elements or slices by coordinates that span several axes.

        Args:
            data: The tensor to read from.
            indices: [..., k]: each innermost vector addresses k axes of `data`.
        """

class GatherND_12(Operator):
    """Looks up elements or slices by coordinates that span several axes.

    `GatherND(data, indices) -> output`, versions 12, 13, 29.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses k axes of `data`.

    Input 1. Type `Tind`: int64. From opset 29 also int32.
    """
    output: Member[Value]
    """Shaped like `indices` without its last axis, followed by the axes left unaddressed.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    batch_dims: AttributeMember[int]
    """How many first axes pair up between both inputs, and are skipped by the coordinates.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        batch_dims: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherND(data, indices) -> output`. Raises `OperatorError`.

        Looks up elements or slices by coordinates that span several axes.

        Args:
            data: The tensor to read from.
            indices: [..., k]: each innermost vector addresses k axes of `data`.
            batch_dims: How many first axes pair up between both inputs, and are skipped by the coordinates.
        """

class GeGLU(Operator):
    """Gates one tensor with another: `Gelu(A) * B`.

    `GeGLU(A, B) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__GeGLU.html
    """

    A: Member[Value]
    """The gate, which passes through the activation.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """What the gate multiplies; shaped exactly like `A`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The gated values, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    approximate: AttributeMember[Literal["none", "tanh"]]
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """

class GeGLU_29(Operator):
    """Gates one tensor with another: `Gelu(A) * B`.

    `GeGLU(A, B) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__GeGLU.html
    """

    A: Member[Value]
    """The gate, which passes through the activation.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """What the gate multiplies; shaped exactly like `A`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The gated values, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    approximate: AttributeMember[Literal["none", "tanh"]]
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        approximate: Literal["none", "tanh"] | None = None,
    ) -> NodeProto:
        """A checked node `GeGLU(A, B) -> Y`. Raises `OperatorError`.

        Gates one tensor with another: `Gelu(A) * B`.

        Args:
            A: The gate, which passes through the activation.
            B: What the gate multiplies; shaped exactly like `A`.
            approximate: `none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.
        """

class Gelu(Operator):
    """A smooth Relu that weights `x` by the normal distribution: `x * (1 + erf(x / sqrt(2))) /
    2`.

    `Gelu(X) -> Y`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__Gelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    approximate: AttributeMember[Literal["none", "tanh"]]
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """

class Gelu_20(Operator):
    """A smooth Relu that weights `x` by the normal distribution: `x * (1 + erf(x / sqrt(2))) /
    2`.

    `Gelu(X) -> Y`, version 20.

    https://onnx.ai/onnx/operators/onnx__Gelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    approximate: AttributeMember[Literal["none", "tanh"]]
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        approximate: Literal["none", "tanh"] | None = None,
    ) -> NodeProto:
        """A checked node `Gelu(X) -> Y`. Raises `OperatorError`.

        A smooth Relu that weights `x` by the normal distribution: `x * (1 + erf(x /
        sqrt(2))) / 2`.

        Args:
            X: The `x` of the formula; any shape.
            approximate: `none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.
        """

class Gemm(Operator):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C?) -> Y`, in any opset. Its versions: 1, 6, 7, 9, 11, 13, 29.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    A: Member[Value]
    """The left factor: [..., K] once `transA` is applied.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    C: Member[Value | None]
    """The bias, broadcast onto the product; often [N].

    From opset 1: input 2. From opset 11: optional input 2. Type `T`: double, float,
    float16. From opset 9 also int32, int64, uint32, uint64. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The result, [..., N].

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    beta: AttributeMember[float]
    """Scales the bias.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 transposes `B` first, so that it is stored [N, K].

    Attribute, by default 0.
    """
    broadcast: AttributeMember[int | None]
    """1 lets `C` be smaller than [M, N].

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class Gemm_1(Operator):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C) -> Y`, versions 1, 6.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    A: Member[Value]
    """The left matrix: [M, K], or [K, M] with `transA`.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """The bias, broadcast onto the product; often [N].

    Input 2. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The result, [M, N].

    Output 0. Type `T`: double, float, float16.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    beta: AttributeMember[float]
    """Scales the bias.

    Attribute, by default 1.0.
    """
    broadcast: AttributeMember[int]
    """1 lets `C` be smaller than [M, N].

    Attribute, by default 0.
    """
    transA: AttributeMember[int]
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 transposes `B` first, so that it is stored [N, K].

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C) -> Y`. Raises `OperatorError`.

        A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if
        asked.

        Args:
            A: The left matrix: [M, K], or [K, M] with `transA`.
            B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`.
            C: The bias, broadcast onto the product; often [N].
            alpha: Scales the product.
            beta: Scales the bias.
            broadcast: 1 lets `C` be smaller than [M, N].
            transA: 1 transposes `A` before multiplying.
            transB: 1 transposes `B` first, so that it is stored [N, K].
        """

class Gemm_7(Operator):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C) -> Y`, versions 7, 9.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    A: Member[Value]
    """The left matrix: [M, K], or [K, M] with `transA`.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
    """
    B: Member[Value]
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
    """
    C: Member[Value]
    """The bias, broadcast onto the product; often [N].

    Input 2. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
    """
    Y: Member[Value]
    """The result, [M, N].

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    beta: AttributeMember[float]
    """Scales the bias.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 transposes `B` first, so that it is stored [N, K].

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C) -> Y`. Raises `OperatorError`.

        A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if
        asked.

        Args:
            A: The left matrix: [M, K], or [K, M] with `transA`.
            B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`.
            C: The bias, broadcast onto the product; often [N].
            alpha: Scales the product.
            beta: Scales the bias.
            transA: 1 transposes `A` before multiplying.
            transB: 1 transposes `B` first, so that it is stored [N, K].
        """

class Gemm_11(Operator):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C?) -> Y`, versions 11, 13, 29.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    A: Member[Value]
    """The left factor: [..., K] once `transA` is applied.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    B: Member[Value]
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    C: Member[Value | None]
    """The bias, broadcast onto the product; often [N].

    Optional input 2. Type `T`: double, float, float16, int32, int64, uint32, uint64. From
    opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The result, [..., N].

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    beta: AttributeMember[float]
    """Scales the bias.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 transposes `B` first, so that it is stored [N, K].

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C?) -> Y`. Raises `OperatorError`.

        A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if
        asked.

        Args:
            A: The left factor: [..., K] once `transA` is applied.
            B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`.
            C: The bias, broadcast onto the product; often [N].
            alpha: Scales the product.
            beta: Scales the bias.
            transA: 1 transposes `A` before multiplying.
            transB: 1 transposes `B` first, so that it is stored [N, K].
        """

class GlobalAveragePool(Operator):
    """Shrinks each channel's whole map to its mean.

    `GlobalAveragePool(X) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalAveragePool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One mean per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class GlobalAveragePool_1(Operator):
    """Shrinks each channel's whole map to its mean.

    `GlobalAveragePool(X) -> Y`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalAveragePool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One mean per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `GlobalAveragePool(X) -> Y`. Raises `OperatorError`.

        Shrinks each channel's whole map to its mean.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
        """

class GlobalLpPool(Operator):
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    `GlobalLpPool(X) -> Y`, in any opset. Its versions: 1, 2, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One norm per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    p: AttributeMember[int | float]
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    From opset 1: attribute, by default 2.0. From opset 2: attribute, by default 2.
    """

class GlobalLpPool_1(Operator):
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    `GlobalLpPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """One norm per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16.
    """
    p: AttributeMember[float]
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.0.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: float | None = None
    ) -> NodeProto:
        """A checked node `GlobalLpPool(X) -> Y`. Raises `OperatorError`.

        Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
        """

class GlobalLpPool_2(Operator):
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    `GlobalLpPool(X) -> Y`, versions 2, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalLpPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One norm per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    p: AttributeMember[int]
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", p: int | None = None
    ) -> NodeProto:
        """A checked node `GlobalLpPool(X) -> Y`. Raises `OperatorError`.

        Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
        """

class GlobalMaxPool(Operator):
    """Shrinks each channel's whole map to its largest value.

    `GlobalMaxPool(X) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalMaxPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One peak per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class GlobalMaxPool_1(Operator):
    """Shrinks each channel's whole map to its largest value.

    `GlobalMaxPool(X) -> Y`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalMaxPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One peak per channel, [N, C, 1, 1] for images.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `GlobalMaxPool(X) -> Y`. Raises `OperatorError`.

        Shrinks each channel's whole map to its largest value.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
        """

class Greater(Operator):
    """True where `A > B`.

    `Greater(A, B) -> C`, in any opset. Its versions: 1, 7, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Greater.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class Greater_1(Operator):
    """True where `A > B`.

    `Greater(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Greater.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Greater(A, B) -> C`. Raises `OperatorError`.

        True where `A > B`.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Greater_7(Operator):
    """True where `A > B`.

    `Greater(A, B) -> C`, versions 7, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Greater.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Greater(A, B) -> C`. Raises `OperatorError`.

        True where `A > B`.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class GreaterOrEqual(Operator):
    """True where `A >= B`.

    `GreaterOrEqual(A, B) -> C`, in any opset. Its versions: 12, 16.

    https://onnx.ai/onnx/operators/onnx__GreaterOrEqual.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """

class GreaterOrEqual_12(Operator):
    """True where `A >= B`.

    `GreaterOrEqual(A, B) -> C`, versions 12, 16.

    https://onnx.ai/onnx/operators/onnx__GreaterOrEqual.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `GreaterOrEqual(A, B) -> C`. Raises `OperatorError`.

        True where `A >= B`.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class GridSample(Operator):
    """Warps images by reading them at given fractional coordinates.

    `GridSample(X, grid) -> Y`, in any opset. Its versions: 16, 20, 22.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...], with any number of spatial axes.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    grid: Member[Value]
    """Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y), with
    the input spanning -1 to 1.

    Input 1. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """What was read: N and C from `X`, and the spatial sizes from the grid.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    align_corners: AttributeMember[int]
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """
    mode: AttributeMember[Literal["linear", "nearest", "cubic", "bilinear", "bicubic"]]
    """How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.

    From opset 16: attribute, by default 'bilinear'. From opset 20: attribute, by default
    'linear'.
    """
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]
    """What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.

    Attribute, by default 'zeros'.
    """

class GridSample_16(Operator):
    """Warps images by reading them at given fractional coordinates.

    `GridSample(X, grid) -> Y`, version 16.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    grid: Member[Value]
    """Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning
    -1 to 1.

    Input 1. Type `T2`: double, float, float16.
    """
    Y: Member[Value]
    """What was read: N and C from `X`, and the spatial sizes from the grid.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    align_corners: AttributeMember[int]
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """
    mode: AttributeMember[Literal["bilinear", "nearest", "bicubic"]]
    """How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.

    Attribute, by default 'bilinear'.
    """
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]
    """What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.

    Attribute, by default 'zeros'.
    """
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
    ) -> NodeProto:
        """A checked node `GridSample(X, grid) -> Y`. Raises `OperatorError`.

        Warps images by reading them at given fractional coordinates.

        Args:
            X: The images or feature maps, [N, C, H, W].
            grid: Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning -1 to 1.
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
            mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.
            padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.
        """

class GridSample_20(Operator):
    """Warps images by reading them at given fractional coordinates.

    `GridSample(X, grid) -> Y`, versions 20, 22.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...], with any number of spatial axes.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    grid: Member[Value]
    """Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y), with
    the input spanning -1 to 1.

    Input 1. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """What was read: N and C from `X`, and the spatial sizes from the grid.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    align_corners: AttributeMember[int]
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """
    mode: AttributeMember[Literal["linear", "nearest", "cubic"]]
    """How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.

    Attribute, by default 'linear'.
    """
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]
    """What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.

    Attribute, by default 'zeros'.
    """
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
    ) -> NodeProto:
        """A checked node `GridSample(X, grid) -> Y`. Raises `OperatorError`.

        Warps images by reading them at given fractional coordinates.

        Args:
            X: Channels first, [N, C, ...], with any number of spatial axes.
            grid: Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y), with the input spanning -1 to 1.
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
            mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.
            padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.
        """

class GroupNormalization(Operator):
    """Standardizes each sample over sets of neighboring channels, then applies a gain and a
    shift.

    `GroupNormalization(X, scale, bias) -> Y`, in any opset. Its versions: 18, 21.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel, [C].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    bias: Member[Value]
    """The learned shift of each channel, [C].

    Input 2. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    num_groups: AttributeMember[int]
    """How many equal sets the channels form: 1 pools them all, and C none.

    Required attribute.
    """
    stash_type: AttributeMember[DataType | None]
    """The element type in which the statistics are worked out.

    From opset 18: absent (None). From opset 21: attribute, by default DataType(1).
    """

class GroupNormalization_18(Operator):
    """Standardizes each sample over sets of neighboring channels, then applies a gain and a
    shift.

    `GroupNormalization(X, scale, bias) -> Y`, version 18. Deprecated from opset 18.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each group, [num_groups].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    bias: Member[Value]
    """The learned shift of each group, [num_groups].

    Input 2. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    num_groups: AttributeMember[int]
    """How many equal sets the channels form: 1 pools them all, and C none.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `GroupNormalization(X, scale, bias) -> Y`. Raises `OperatorError`.

        Standardizes each sample over sets of neighboring channels, then applies a gain and
        a shift.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each group, [num_groups].
            bias: The learned shift of each group, [num_groups].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            num_groups: How many equal sets the channels form: 1 pools them all, and C none.
        """

class GroupNormalization_21(Operator):
    """Standardizes each sample over sets of neighboring channels, then applies a gain and a
    shift.

    `GroupNormalization(X, scale, bias) -> Y`, version 21.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel, [C].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    bias: Member[Value]
    """The learned shift of each channel, [C].

    Input 2. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    num_groups: AttributeMember[int]
    """How many equal sets the channels form: 1 pools them all, and C none.

    Required attribute.
    """
    stash_type: AttributeMember[DataType]
    """The element type in which the statistics are worked out.

    Attribute, by default DataType(1).
    """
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
    ) -> NodeProto:
        """A checked node `GroupNormalization(X, scale, bias) -> Y`. Raises `OperatorError`.

        Standardizes each sample over sets of neighboring channels, then applies a gain and
        a shift.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel, [C].
            bias: The learned shift of each channel, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            num_groups: How many equal sets the channels form: 1 pools them all, and C none.
            stash_type: The element type in which the statistics are worked out.
        """

class GroupedMatMul(Operator):
    """Sends each row through the weight matrices chosen for it, as a mixture of experts does.

    `GroupedMatMul(input, weights, group_indices, bias?) -> output`, in any opset. Its
    versions: 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    input: Member[Value]
    """A row for each token, [M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    weights: Member[Value]
    """A matrix for each expert: [G, K, N], or [G, N, K] with `transB`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    group_indices: Member[Value]
    """The S experts that each row goes to, [M, S]; never negative.

    Input 2. Type `Tind`: int32, int64.
    """
    bias: Member[Value | None]
    """Added after an expert's product, [G, N].

    Optional input 3. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """Each row's result from each of its experts, [M, S, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    transB: AttributeMember[int]
    """1 when each expert's matrix is stored [N, K].

    Attribute, by default 0.
    """

class GroupedMatMul_29(Operator):
    """Sends each row through the weight matrices chosen for it, as a mixture of experts does.

    `GroupedMatMul(input, weights, group_indices, bias?) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    input: Member[Value]
    """A row for each token, [M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    weights: Member[Value]
    """A matrix for each expert: [G, K, N], or [G, N, K] with `transB`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    group_indices: Member[Value]
    """The S experts that each row goes to, [M, S]; never negative.

    Input 2. Type `Tind`: int32, int64.
    """
    bias: Member[Value | None]
    """Added after an expert's product, [G, N].

    Optional input 3. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """Each row's result from each of its experts, [M, S, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    transB: AttributeMember[int]
    """1 when each expert's matrix is stored [N, K].

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `GroupedMatMul(input, weights, group_indices, bias?) -> output`.
        Raises `OperatorError`.

        Sends each row through the weight matrices chosen for it, as a mixture of experts
        does.

        Args:
            input: A row for each token, [M, K].
            weights: A matrix for each expert: [G, K, N], or [G, N, K] with `transB`.
            group_indices: The S experts that each row goes to, [M, S]; never negative.
            bias: Added after an expert's product, [G, N].
            transB: 1 when each expert's matrix is stored [N, K].
        """

class HammingWindow(Operator):
    """A taper that usually stops short of zero at its ends: `alpha - beta * cos(2 * pi * n /
    N)`.

    `HammingWindow(size) -> output`, in any opset. Its versions: 17, 29.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
    """

    size: Member[Value]
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """
    output: Member[Value]
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    alpha: AttributeMember[float | None]
    """The level that the curve swings around.

    From opset 17: absent (None). From opset 29: attribute, by default 0.54.
    """
    beta: AttributeMember[float | None]
    """How far it swings.

    From opset 17: absent (None). From opset 29: attribute, by default 0.46.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    periodic: AttributeMember[int]
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """

class HammingWindow_17(Operator):
    """A taper that stops short of zero at its ends: `25/46 - 21/46 * cos(2 * pi * n / N)`.

    `HammingWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
    """

    size: Member[Value]
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """
    output: Member[Value]
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    periodic: AttributeMember[int]
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto:
        """A checked node `HammingWindow(size) -> output`. Raises `OperatorError`.

        A taper that stops short of zero at its ends: `25/46 - 21/46 * cos(2 * pi * n / N)`.

        Args:
            size: A scalar: how many samples the window has.
            output_datatype: The result's element type.
            periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both ends match.
        """

class HammingWindow_29(Operator):
    """A taper that usually stops short of zero at its ends: `alpha - beta * cos(2 * pi * n /
    N)`.

    `HammingWindow(size) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
    """

    size: Member[Value]
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """
    output: Member[Value]
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    alpha: AttributeMember[float]
    """The level that the curve swings around.

    Attribute, by default 0.54.
    """
    beta: AttributeMember[float]
    """How far it swings.

    Attribute, by default 0.46.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    periodic: AttributeMember[int]
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `HammingWindow(size) -> output`. Raises `OperatorError`.

        A taper that usually stops short of zero at its ends: `alpha - beta * cos(2 * pi * n
        / N)`.

        Args:
            size: A scalar: how many samples the window has.
            alpha: The level that the curve swings around.
            beta: How far it swings.
            output_datatype: The result's element type.
            periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both ends match.
        """

class HannWindow(Operator):
    """A taper that falls to zero at its ends: `0.5 - 0.5 * cos(2 * pi * n / N)`.

    `HannWindow(size) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__HannWindow.html
    """

    size: Member[Value]
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """
    output: Member[Value]
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    periodic: AttributeMember[int]
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """

class HannWindow_17(Operator):
    """A taper that falls to zero at its ends: `0.5 - 0.5 * cos(2 * pi * n / N)`.

    `HannWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__HannWindow.html
    """

    size: Member[Value]
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """
    output: Member[Value]
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    periodic: AttributeMember[int]
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto:
        """A checked node `HannWindow(size) -> output`. Raises `OperatorError`.

        A taper that falls to zero at its ends: `0.5 - 0.5 * cos(2 * pi * n / N)`.

        Args:
            size: A scalar: how many samples the window has.
            output_datatype: The result's element type.
            periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both ends match.
        """

class HardSigmoid(Operator):
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    `HardSigmoid(X) -> Y`, in any opset. Its versions: 1, 6, 22.

    https://onnx.ai/onnx/operators/onnx__HardSigmoid.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """The ramp's slope.

    Attribute, by default 0.2.
    """
    beta: AttributeMember[float]
    """The ramp's height at 0.

    Attribute, by default 0.5.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class HardSigmoid_1(Operator):
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    `HardSigmoid(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__HardSigmoid.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    alpha: AttributeMember[float]
    """The ramp's slope.

    Attribute, by default 0.2.
    """
    beta: AttributeMember[float]
    """The ramp's height at 0.

    Attribute, by default 0.5.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `HardSigmoid(X) -> Y`. Raises `OperatorError`.

        A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The ramp's slope.
            beta: The ramp's height at 0.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class HardSigmoid_6(Operator):
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    `HardSigmoid(X) -> Y`, versions 6, 22.

    https://onnx.ai/onnx/operators/onnx__HardSigmoid.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """The ramp's slope.

    Attribute, by default 0.2.
    """
    beta: AttributeMember[float]
    """The ramp's height at 0.

    Attribute, by default 0.5.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
    ) -> NodeProto:
        """A checked node `HardSigmoid(X) -> Y`. Raises `OperatorError`.

        A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The ramp's slope.
            beta: The ramp's height at 0.
        """

class HardSwish(Operator):
    """A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

    `HardSwish(X) -> Y`, in any opset. Its versions: 14, 22.

    https://onnx.ai/onnx/operators/onnx__HardSwish.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class HardSwish_14(Operator):
    """A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

    `HardSwish(X) -> Y`, versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__HardSwish.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `HardSwish(X) -> Y`. Raises `OperatorError`.

        A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

        Args:
            X: The `x` of the formula; any shape.
        """

class Hardmax(Operator):
    """Marks the first largest element along one axis with 1, and the rest with 0.

    `Hardmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    input: Member[Value]
    """Scores to pick winners from.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """Ones and zeros, laid out like the scores.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The one axis across which elements compete; -1 is the last.

    From opset 1: attribute, by default 1. From opset 13: attribute, by default -1.
    """

class Hardmax_1(Operator):
    """Views the input as a matrix, and marks each row's first largest element with 1 and the
    rest with 0.

    `Hardmax(input) -> output`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    input: Member[Value]
    """Scores to pick winners from.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """Ones and zeros, laid out like the scores.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int]
    """Where the input is cut into a matrix: this axis and all later ones together form a row.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Hardmax(input) -> output`. Raises `OperatorError`.

        Views the input as a matrix, and marks each row's first largest element with 1 and
        the rest with 0.

        Args:
            input: Scores to pick winners from.
            axis: Where the input is cut into a matrix: this axis and all later ones together form a row.
        """

class Hardmax_13(Operator):
    """Marks the first largest element along one axis with 1, and the rest with 0.

    `Hardmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    input: Member[Value]
    """Scores to pick winners from.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """Ones and zeros, laid out like the scores.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """The one axis across which elements compete; -1 is the last.

    Attribute, by default -1.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Hardmax(input) -> output`. Raises `OperatorError`.

        Marks the first largest element along one axis with 1, and the rest with 0.

        Args:
            input: Scores to pick winners from.
            axis: The one axis across which elements compete; -1 is the last.
        """

class Identity(Operator):
    """Passes a value on unchanged, under another name.

    `Identity(input) -> output`, in any opset. Its versions: 1, 13, 14, 16, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    input: Member[Value]
    """The value to pass on.

    Input 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """
    output: Member[Value]
    """That same value.

    Output 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """

class Identity_1(Operator):
    """Passes a value on unchanged, under another name.

    `Identity(input) -> output`, versions 1, 13, 14, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    input: Member[Value]
    """The value to pass on.

    Input 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """
    output: Member[Value]
    """That same value.

    Output 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Identity(input) -> output`. Raises `OperatorError`.

        Passes a value on unchanged, under another name.

        Args:
            input: The value to pass on.
        """

class If(Operator):
    """Runs one of two graphs, chosen at run time; both can read the values around the node.

    `If(cond) -> outputs...`, in any opset. Its versions: 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__If.html
    """

    cond: Member[Value]
    """A single flag that picks the branch.

    Input 0. Type `B`: bool.
    """
    outputs: Member[tuple[Value, ...]]
    """Whatever the chosen branch gave; shapes may differ between branches.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    else_branch: AttributeMember[Graph]
    """Runs otherwise, and gives as many outputs as `then_branch`.

    Required attribute.
    """
    then_branch: AttributeMember[Graph]
    """Runs when `cond` holds; it has no inputs.

    Required attribute.
    """

class If_1(Operator):
    """Runs one of two graphs, chosen at run time; both can read the values around the node.

    `If(cond) -> outputs...`, versions 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__If.html
    """

    cond: Member[Value]
    """A single flag that picks the branch.

    Input 0. Type `B`: bool.
    """
    outputs: Member[tuple[Value, ...]]
    """Whatever the chosen branch gave; shapes may differ between branches.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    else_branch: AttributeMember[Graph]
    """Runs otherwise, and gives as many outputs as `then_branch`.

    Required attribute.
    """
    then_branch: AttributeMember[Graph]
    """Runs when `cond` holds; it has no inputs.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        cond: str | Value,
        *,
        outputs: Names,
        name: str = "",
        else_branch: Graph | GraphProto,
        then_branch: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `If(cond) -> outputs...`. Raises `OperatorError`.

        Runs one of two graphs, chosen at run time; both can read the values around the
        node.

        Args:
            cond: A single flag that picks the branch.
            else_branch: Runs otherwise, and gives as many outputs as `then_branch`.
            then_branch: Runs when `cond` holds; it has no inputs.
        """

class ImageDecoder(Operator):
    """Turns the bytes of a picture file, such as a JPEG or a PNG, into pixels.

    `ImageDecoder(encoded_stream) -> image`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    encoded_stream: Member[Value]
    """The file's contents, as a vector of bytes.

    Input 0. Type `T1`: uint8.
    """
    image: Member[Value]
    """The pixels, channels last: [H, W, C].

    Output 0. Type `T2`: uint8.
    """
    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]]
    """Three channels in the order named, or one for `Grayscale`.

    Attribute, by default 'RGB'.
    """

class ImageDecoder_20(Operator):
    """Turns the bytes of a picture file, such as a JPEG or a PNG, into pixels.

    `ImageDecoder(encoded_stream) -> image`, version 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    encoded_stream: Member[Value]
    """The file's contents, as a vector of bytes.

    Input 0. Type `T1`: uint8.
    """
    image: Member[Value]
    """The pixels, channels last: [H, W, C].

    Output 0. Type `T2`: uint8.
    """
    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]]
    """Three channels in the order named, or one for `Grayscale`.

    Attribute, by default 'RGB'.
    """
    @classmethod
    def make(
        cls,
        encoded_stream: str | Value,
        *,
        outputs: Names,
        name: str = "",
        pixel_format: Literal["RGB", "BGR", "Grayscale"] | None = None,
    ) -> NodeProto:
        """A checked node `ImageDecoder(encoded_stream) -> image`. Raises `OperatorError`.

        Turns the bytes of a picture file, such as a JPEG or a PNG, into pixels.

        Args:
            encoded_stream: The file's contents, as a vector of bytes.
            pixel_format: Three channels in the order named, or one for `Grayscale`.
        """

class InstanceNormalization(Operator):
    """Standardizes each channel of each sample by its own mean and variance, then applies a
    gain and a shift.

    `InstanceNormalization(input, scale, B) -> output`, in any opset. Its versions: 1, 6,
    22.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    input: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class InstanceNormalization_1(Operator):
    """Standardizes each channel of each sample by its own mean and variance, then applies a
    gain and a shift.

    `InstanceNormalization(input, scale, B) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    input: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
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
    ) -> NodeProto:
        """A checked node `InstanceNormalization(input, scale, B) -> output`. Raises
        `OperatorError`.

        Standardizes each channel of each sample by its own mean and variance, then applies
        a gain and a shift.

        Args:
            input: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """

class InstanceNormalization_6(Operator):
    """Standardizes each channel of each sample by its own mean and variance, then applies a
    gain and a shift.

    `InstanceNormalization(input, scale, B) -> output`, versions 6, 22.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    input: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    scale: Member[Value]
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value]
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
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
    ) -> NodeProto:
        """A checked node `InstanceNormalization(input, scale, B) -> output`. Raises
        `OperatorError`.

        Standardizes each channel of each sample by its own mean and variance, then applies
        a gain and a shift.

        Args:
            input: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """

class IsInf(Operator):
    """Marks where `x` is infinite.

    `IsInf(X) -> Y`, in any opset. Its versions: 10, 20.

    https://onnx.ai/onnx/operators/onnx__IsInf.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float. From opset 20 also bfloat16, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16.
    """
    Y: Member[Value]
    """True at each infinity of a chosen sign.

    Output 0. Type `T2`: bool.
    """
    detect_negative: AttributeMember[int]
    """0 overlooks `-inf`.

    Attribute, by default 1.
    """
    detect_positive: AttributeMember[int]
    """0 overlooks `+inf`.

    Attribute, by default 1.
    """

class IsInf_10(Operator):
    """Marks where `x` is infinite.

    `IsInf(X) -> Y`, versions 10, 20.

    https://onnx.ai/onnx/operators/onnx__IsInf.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float. From opset 20 also bfloat16, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16.
    """
    Y: Member[Value]
    """True at each infinity of a chosen sign.

    Output 0. Type `T2`: bool.
    """
    detect_negative: AttributeMember[int]
    """0 overlooks `-inf`.

    Attribute, by default 1.
    """
    detect_positive: AttributeMember[int]
    """0 overlooks `+inf`.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        detect_negative: int | None = None,
        detect_positive: int | None = None,
    ) -> NodeProto:
        """A checked node `IsInf(X) -> Y`. Raises `OperatorError`.

        Marks where `x` is infinite.

        Args:
            X: The `x` of the formula; any shape.
            detect_negative: 0 overlooks `-inf`.
            detect_positive: 0 overlooks `+inf`.
        """

class IsNaN(Operator):
    """Marks where `x` is not a number.

    `IsNaN(X) -> Y`, in any opset. Its versions: 9, 13, 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float, float16. From opset 13 also bfloat16. From opset 20
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    Y: Member[Value]
    """True at each NaN.

    Output 0. Type `T2`: bool.
    """

class IsNaN_9(Operator):
    """Marks where `x` is not a number.

    `IsNaN(X) -> Y`, versions 9, 13, 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float, float16. From opset 13 also bfloat16. From opset 20
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """
    Y: Member[Value]
    """True at each NaN.

    Output 0. Type `T2`: bool.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `IsNaN(X) -> Y`. Raises `OperatorError`.

        Marks where `x` is not a number.

        Args:
            X: The `x` of the formula; any shape.
        """

class LRN(Operator):
    """Damps each value by its neighbors across channels: `x / (bias + alpha *
    sum(neighbors**2) / size) ** beta`.

    `LRN(X) -> Y`, in any opset. Its versions: 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    alpha: AttributeMember[float]
    """How strongly the neighbors count.

    Attribute, by default 0.0001.
    """
    beta: AttributeMember[float]
    """The power that the divisor is raised to.

    Attribute, by default 0.75.
    """
    bias: AttributeMember[float]
    """The divisor's base when all neighbors are zero.

    Attribute, by default 1.0.
    """
    size: AttributeMember[int]
    """How many adjacent channels form a neighborhood, the value's own included.

    Required attribute.
    """

class LRN_1(Operator):
    """Damps each value by its neighbors across channels: `x / (bias + alpha *
    sum(neighbors**2) / size) ** beta`.

    `LRN(X) -> Y`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    X: Member[Value]
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    alpha: AttributeMember[float]
    """How strongly the neighbors count.

    Attribute, by default 0.0001.
    """
    beta: AttributeMember[float]
    """The power that the divisor is raised to.

    Attribute, by default 0.75.
    """
    bias: AttributeMember[float]
    """The divisor's base when all neighbors are zero.

    Attribute, by default 1.0.
    """
    size: AttributeMember[int]
    """How many adjacent channels form a neighborhood, the value's own included.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `LRN(X) -> Y`. Raises `OperatorError`.

        Damps each value by its neighbors across channels: `x / (bias + alpha *
        sum(neighbors**2) / size) ** beta`.

        Args:
            X: Channels first, [N, C, ...].
            alpha: How strongly the neighbors count.
            beta: The power that the divisor is raised to.
            bias: The divisor's base when all neighbors are zero.
            size: How many adjacent channels form a neighborhood, the value's own included.
        """

class LSTM(Operator):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`, in
    any opset. Its versions: 1, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    X: Member[Value]
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    initial_c: Member[Value | None]
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    P: Member[Value | None]
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value | None]
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_h: Member[Value | None]
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_c: Member[Value | None]
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Three names per direction: for the gates, the candidate and the cell's output; unset,
    Sigmoid, Tanh, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    input_forget: AttributeMember[int]
    """1 ties the forget gate to 1 minus the input gate.

    Attribute, by default 0.
    """
    layout: AttributeMember[int | None]
    """0 has time before batch in inputs and outputs; 1 has batch first.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """
    output_sequence: AttributeMember[int | None]
    """1 demands `Y`; with 0 it may be left out.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class LSTM_1(Operator):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    version 1.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """
    initial_c: Member[Value | None]
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16.
    """
    P: Member[Value | None]
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """
    Y_c: Member[Value | None]
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Three names per direction: for the gates, the candidate and the cell's output; unset,
    Sigmoid, Tanh, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    input_forget: AttributeMember[int]
    """1 ties the forget gate to 1 minus the input gate.

    Attribute, by default 0.
    """
    output_sequence: AttributeMember[int]
    """1 demands `Y`; with 0 it may be left out.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?,
        Y_h?, Y_c?`. Raises `OperatorError`.

        Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
        then `h = output * tanh(c)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
            output_sequence: 1 demands `Y`; with 0 it may be left out.
        """

class LSTM_7(Operator):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    version 7.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """
    initial_c: Member[Value | None]
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16.
    """
    P: Member[Value | None]
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """
    Y_c: Member[Value | None]
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Three names per direction: for the gates, the candidate and the cell's output; unset,
    Sigmoid, Tanh, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    input_forget: AttributeMember[int]
    """1 ties the forget gate to 1 minus the input gate.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?,
        Y_h?, Y_c?`. Raises `OperatorError`.

        Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
        then `h = output * tanh(c)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
        """

class LSTM_14(Operator):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    X: Member[Value]
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    initial_c: Member[Value | None]
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    P: Member[Value | None]
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value | None]
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_h: Member[Value | None]
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_c: Member[Value | None]
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Three names per direction: for the gates, the candidate and the cell's output; unset,
    Sigmoid, Tanh, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    input_forget: AttributeMember[int]
    """1 ties the forget gate to 1 minus the input gate.

    Attribute, by default 0.
    """
    layout: AttributeMember[int]
    """0 has time before batch in inputs and outputs; 1 has batch first.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?,
        Y_h?, Y_c?`. Raises `OperatorError`.

        Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
        then `h = output * tanh(c)`.

        Args:
            X: The steps: [time, batch, features], or batch first with `layout`.
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
            layout: 0 has time before batch in inputs and outputs; 1 has batch first.
        """

class LayerNormalization(Operator):
    """Standardizes over the trailing axes, as transformers do: `(X - mean) / sqrt(var +
    epsilon) * Scale + B`.

    `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, in any opset. Its versions:
    17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    X: Member[Value]
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Scale: Member[Value]
    """The learned gain (gamma), usually shaped like the axes from `axis` on.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value | None]
    """The learned shift (beta), usually shaped like `Scale`.

    Optional input 2. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    Mean: Member[Value | None]
    """The averages that were subtracted, with size 1 from `axis` on.

    Optional output 1. Type `U`: bfloat16, float.
    """
    InvStdDev: Member[Value | None]
    """`1 / sqrt(var + epsilon)`, with size 1 from `axis` on.

    Optional output 2. Type `U`: bfloat16, float.
    """
    axis: AttributeMember[int]
    """Statistics span this axis and all later ones; -1 is just the features.

    Attribute, by default -1.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    stash_type: AttributeMember[DataType]
    """The element type in which the statistics are worked out.

    Attribute, by default DataType(1).
    """

class LayerNormalization_17(Operator):
    """Standardizes over the trailing axes, as transformers do: `(X - mean) / sqrt(var +
    epsilon) * Scale + B`.

    `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, version 17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    X: Member[Value]
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Scale: Member[Value]
    """The learned gain (gamma), usually shaped like the axes from `axis` on.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value | None]
    """The learned shift (beta), usually shaped like `Scale`.

    Optional input 2. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    Mean: Member[Value | None]
    """The averages that were subtracted, with size 1 from `axis` on.

    Optional output 1. Type `U`: bfloat16, float.
    """
    InvStdDev: Member[Value | None]
    """`1 / sqrt(var + epsilon)`, with size 1 from `axis` on.

    Optional output 2. Type `U`: bfloat16, float.
    """
    axis: AttributeMember[int]
    """Statistics span this axis and all later ones; -1 is just the features.

    Attribute, by default -1.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    stash_type: AttributeMember[DataType]
    """The element type in which the statistics are worked out.

    Attribute, by default DataType(1).
    """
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
    ) -> NodeProto:
        """A checked node `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`. Raises
        `OperatorError`.

        Standardizes over the trailing axes, as transformers do: `(X - mean) / sqrt(var +
        epsilon) * Scale + B`.

        Args:
            X: The activations, often [batch, sequence, hidden].
            Scale: The learned gain (gamma), usually shaped like the axes from `axis` on.
            B: The learned shift (beta), usually shaped like `Scale`.
            axis: Statistics span this axis and all later ones; -1 is just the features.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            stash_type: The element type in which the statistics are worked out.
        """

class LeakyRelu(Operator):
    """`x` when positive, else `alpha * x`.

    `LeakyRelu(X) -> Y`, in any opset. Its versions: 1, 6, 16.

    https://onnx.ai/onnx/operators/onnx__LeakyRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """
    alpha: AttributeMember[float]
    """The slope below 0.

    Attribute, by default 0.01.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class LeakyRelu_1(Operator):
    """`x` when positive, else `alpha * x`.

    `LeakyRelu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__LeakyRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    alpha: AttributeMember[float]
    """The slope below 0.

    Attribute, by default 0.01.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LeakyRelu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * x`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The slope below 0.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class LeakyRelu_6(Operator):
    """`x` when positive, else `alpha * x`.

    `LeakyRelu(X) -> Y`, versions 6, 16.

    https://onnx.ai/onnx/operators/onnx__LeakyRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """
    alpha: AttributeMember[float]
    """The slope below 0.

    Attribute, by default 0.01.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `LeakyRelu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * x`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The slope below 0.
        """

class Less(Operator):
    """True where `A < B`.

    `Less(A, B) -> C`, in any opset. Its versions: 1, 7, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class Less_1(Operator):
    """True where `A < B`.

    `Less(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Less(A, B) -> C`. Raises `OperatorError`.

        True where `A < B`.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Less_7(Operator):
    """True where `A < B`.

    `Less(A, B) -> C`, versions 7, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Less(A, B) -> C`. Raises `OperatorError`.

        True where `A < B`.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class LessOrEqual(Operator):
    """True where `A <= B`.

    `LessOrEqual(A, B) -> C`, in any opset. Its versions: 12, 16.

    https://onnx.ai/onnx/operators/onnx__LessOrEqual.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """

class LessOrEqual_12(Operator):
    """True where `A <= B`.

    `LessOrEqual(A, B) -> C`, versions 12, 16.

    https://onnx.ai/onnx/operators/onnx__LessOrEqual.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `LessOrEqual(A, B) -> C`. Raises `OperatorError`.

        True where `A <= B`.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class LinearAttention(Operator):
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state, states?`, in any opset. Its versions: 27, 29.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    query: Member[Value]
    """What reads the state, [batch, time, heads * key width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value]
    """Where each token writes, [batch, time, kv heads * key width].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value]
    """What each token writes, [batch, time, value heads * value width].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `S`: bfloat16, float, float16.
    """
    decay: Member[Value | None]
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """
    beta: Member[Value | None]
    """For delta rules, how strongly each token corrects the state; per head, or one for all.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """What to pass as `past_state` next time, [batch, value heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """
    states: Member[Value | None]
    """The state after every token, [batch, time, value heads, key width, value width].

    From opset 27: absent (None). From opset 29: optional output 2. Type `S`: bfloat16,
    float, float16.
    """
    chunk_size: AttributeMember[int]
    """How many tokens a runtime might handle at once; affects only speed.

    Attribute, by default 64.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Required attribute.
    """
    q_num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    scale: AttributeMember[float]
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """
    v_num_heads: AttributeMember[int | None]
    """Gives values and state more heads than the keys have; 0 keeps `kv_num_heads`.

    From opset 27: absent (None). From opset 29: attribute, by default 0.
    """

class LinearAttention_27(Operator):
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state`, version 27.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    query: Member[Value]
    """What reads the state, [batch, time, heads * key width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value]
    """Where each token writes, [batch, time, kv heads * key width].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value]
    """What each token writes, [batch, time, value heads * value width].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `S`: bfloat16, float, float16.
    """
    decay: Member[Value | None]
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """
    beta: Member[Value | None]
    """For delta rules, how strongly each token corrects the state; per head, or one for all.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """What to pass as `past_state` next time, [batch, value heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """
    chunk_size: AttributeMember[int]
    """How many tokens a runtime might handle at once; affects only speed.

    Attribute, by default 64.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Required attribute.
    """
    q_num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    scale: AttributeMember[float]
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """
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
    ) -> NodeProto:
        """A checked node `LinearAttention(query, key, value, past_state?, decay?, beta?) ->
        output, present_state`. Raises `OperatorError`.

        Attention in constant memory: each token writes its key and value into a state
        matrix, which its query then reads.

        Args:
            query: What reads the state, [batch, time, heads * key width].
            key: Where each token writes, [batch, time, kv heads * key width].
            value: What each token writes, [batch, time, value heads * value width].
            past_state: The previous call's `present_state`; absent, zeros.
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state; per head, or one for all.
            chunk_size: How many tokens a runtime might handle at once; affects only speed.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the error in what the key recalls; `gated_delta` does both.
        """

class LinearAttention_29(Operator):
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state, states?`, version 29.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    query: Member[Value]
    """What reads the state, [batch, time, heads * key width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value]
    """Where each token writes, [batch, time, kv heads * key width].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value]
    """What each token writes, [batch, time, value heads * value width].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `S`: bfloat16, float, float16.
    """
    decay: Member[Value | None]
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """
    beta: Member[Value | None]
    """For delta rules, how strongly each token corrects the state; per head, or one for all.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """What to pass as `past_state` next time, [batch, value heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """
    states: Member[Value | None]
    """The state after every token, [batch, time, value heads, key width, value width].

    Optional output 2. Type `S`: bfloat16, float, float16.
    """
    chunk_size: AttributeMember[int]
    """How many tokens a runtime might handle at once; affects only speed.

    Attribute, by default 64.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Required attribute.
    """
    q_num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    scale: AttributeMember[float]
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """
    v_num_heads: AttributeMember[int]
    """Gives values and state more heads than the keys have; 0 keeps `kv_num_heads`.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `LinearAttention(query, key, value, past_state?, decay?, beta?) ->
        output, present_state, states?`. Raises `OperatorError`.

        Attention in constant memory: each token writes its key and value into a state
        matrix, which its query then reads.

        Args:
            query: What reads the state, [batch, time, heads * key width].
            key: Where each token writes, [batch, time, kv heads * key width].
            value: What each token writes, [batch, time, value heads * value width].
            past_state: The previous call's `present_state`; absent, zeros.
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state; per head, or one for all.
            chunk_size: How many tokens a runtime might handle at once; affects only speed.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the error in what the key recalls; `gated_delta` does both.
            v_num_heads: Gives values and state more heads than the keys have; 0 keeps `kv_num_heads`.
        """

class Log(Operator):
    """`log(x)` to base e: `-inf` at 0, and NaN below.

    `Log(input) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Log.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Log_1(Operator):
    """`log(x)` to base e: `-inf` at 0, and NaN below.

    `Log(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Log.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Log(input) -> output`. Raises `OperatorError`.

        `log(x)` to base e: `-inf` at 0, and NaN below.

        Args:
            input: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Log_6(Operator):
    """`log(x)` to base e: `-inf` at 0, and NaN below.

    `Log(input) -> output`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Log.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Log(input) -> output`. Raises `OperatorError`.

        `log(x)` to base e: `-inf` at 0, and NaN below.

        Args:
            input: The `x` of the formula; any shape.
        """

class Log1p(Operator):
    """`log(1 + x)`, without the loss of digits that adding causes near 0.

    `Log1p(input) -> output`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Log1p.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

class Log1p_29(Operator):
    """`log(1 + x)`, without the loss of digits that adding causes near 0.

    `Log1p(input) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__Log1p.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Log1p(input) -> output`. Raises `OperatorError`.

        `log(1 + x)`, without the loss of digits that adding causes near 0.

        Args:
            input: The `x` of the formula; any shape.
        """

class LogCumSumExp(Operator):
    """Running totals of values held as logarithms: `log(cumsum(exp(x)))`, without overflow.

    `LogCumSumExp(X) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html
    """

    X: Member[Value]
    """The logarithms to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The running results, laid out like `X`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """

class LogCumSumExp_29(Operator):
    """Running totals of values held as logarithms: `log(cumsum(exp(x)))`, without overflow.

    `LogCumSumExp(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html
    """

    X: Member[Value]
    """The logarithms to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The running results, laid out like `X`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogCumSumExp(X) -> Y`. Raises `OperatorError`.

        Running totals of values held as logarithms: `log(cumsum(exp(x)))`, without
        overflow.

        Args:
            X: The logarithms to accumulate.
            axis: The axis to work along.
        """

class LogSoftmax(Operator):
    """Turns scores into log-probabilities along one axis: `x - log(sum(exp(x)))`.

    `LogSoftmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    input: Member[Value]
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """Log-probabilities, laid out like the scores.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The one axis across which elements compete; -1 is the last.

    From opset 1: attribute, by default 1. From opset 13: attribute, by default -1.
    """

class LogSoftmax_1(Operator):
    """Views the input as a matrix, and turns each row into log-probabilities: `x -
    log(sum(exp(x)))`.

    `LogSoftmax(input) -> output`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    input: Member[Value]
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """Log-probabilities, laid out like the scores.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int]
    """Where the input is cut into a matrix: this axis and all later ones together form a row.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogSoftmax(input) -> output`. Raises `OperatorError`.

        Views the input as a matrix, and turns each row into log-probabilities: `x -
        log(sum(exp(x)))`.

        Args:
            input: Raw scores, or logits.
            axis: Where the input is cut into a matrix: this axis and all later ones together form a row.
        """

class LogSoftmax_13(Operator):
    """Turns scores into log-probabilities along one axis: `x - log(sum(exp(x)))`.

    `LogSoftmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    input: Member[Value]
    """Raw scores, or logits.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """Log-probabilities, laid out like the scores.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """The one axis across which elements compete; -1 is the last.

    Attribute, by default -1.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogSoftmax(input) -> output`. Raises `OperatorError`.

        Turns scores into log-probabilities along one axis: `x - log(sum(exp(x)))`.

        Args:
            input: Raw scores, or logits.
            axis: The one axis across which elements compete; -1 is the last.
        """

class Loop(Operator):
    """Repeats a graph until a count runs out or a condition fails, carrying values from turn
    to turn.

    `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, in any opset. Its
    versions: 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    M: Member[Value | None]
    """A scalar limit on the turns; absent, there is none.

    Optional input 0. Type `I`: int64.
    """
    cond: Member[Value | None]
    """A scalar: whether to take the first turn, after which the body decides; absent, only `M`
    stops the loop.

    Optional input 1. Type `B`: bool.
    """
    v_initial: Member[tuple[Value, ...]]
    """What the carried values start as.

    Inputs from position 2 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    v_final_and_scan_outputs: Member[tuple[Value, ...]]
    """The carried values at the end, then each collected value stacked along a new first axis.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """One turn: takes (turn number, condition, *carried), and gives (condition, *carried,
    *collected).

    Required attribute.
    """

class Loop_1(Operator):
    """Repeats a graph until a count runs out or a condition fails, carrying values from turn
    to turn.

    `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    M: Member[Value | None]
    """A scalar limit on the turns; absent, there is none.

    Optional input 0. Type `I`: int64.
    """
    cond: Member[Value | None]
    """A scalar: whether to take the first turn, after which the body decides; absent, only `M`
    stops the loop.

    Optional input 1. Type `B`: bool.
    """
    v_initial: Member[tuple[Value, ...]]
    """What the carried values start as.

    Inputs from position 2 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    v_final_and_scan_outputs: Member[tuple[Value, ...]]
    """The carried values at the end, then each collected value stacked along a new first axis.

    Outputs from position 0 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """One turn: takes (turn number, condition, *carried), and gives (condition, *carried,
    *collected).

    Required attribute.
    """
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

        Repeats a graph until a count runs out or a condition fails, carrying values from
        turn to turn.

        Args:
            M: A scalar limit on the turns; absent, there is none.
            cond: A scalar: whether to take the first turn, after which the body decides; absent, only `M` stops the loop.
            v_initial: What the carried values start as.
            body: One turn: takes (turn number, condition, *carried), and gives (condition, *carried, *collected).
        """

class Loop_11(Operator):
    """Repeats a graph until a count runs out or a condition fails, carrying values from turn
    to turn.

    `Loop(M?, cond?, v_initial...) -> v_final_and_scan_outputs...`, versions 11, 13, 16, 19,
    21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Loop.html
    """

    M: Member[Value | None]
    """A scalar limit on the turns; absent, there is none.

    Optional input 0. Type `I`: int64.
    """
    cond: Member[Value | None]
    """A scalar: whether to take the first turn, after which the body decides; absent, only `M`
    stops the loop.

    Optional input 1. Type `B`: bool.
    """
    v_initial: Member[tuple[Value, ...]]
    """What the carried values start as.

    Inputs from position 2 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    v_final_and_scan_outputs: Member[tuple[Value, ...]]
    """The carried values at the end, then each collected value stacked along a new first axis.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64; a sequence of those; an optional
    those; an optional sequence of bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """One turn: takes (turn number, condition, *carried), and gives (condition, *carried,
    *collected).

    Required attribute.
    """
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

        Repeats a graph until a count runs out or a condition fails, carrying values from
        turn to turn.

        Args:
            M: A scalar limit on the turns; absent, there is none.
            cond: A scalar: whether to take the first turn, after which the body decides; absent, only `M` stops the loop.
            v_initial: What the carried values start as.
            body: One turn: takes (turn number, condition, *carried), and gives (condition, *carried, *collected).
        """

class LpNormalization(Operator):
    """Scales vectors to length 1: `x / norm(x)`.

    `LpNormalization(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    input: Member[Value]
    """The vectors, such as embeddings.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that each vector lies along.

    Attribute, by default -1.
    """
    p: AttributeMember[int]
    """1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`.

    Attribute, by default 2.
    """

class LpNormalization_1(Operator):
    """Scales vectors to length 1: `x / norm(x)`.

    `LpNormalization(input) -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    input: Member[Value]
    """The vectors, such as embeddings.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that each vector lies along.

    Attribute, by default -1.
    """
    p: AttributeMember[int]
    """1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`.

    Attribute, by default 2.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        p: int | None = None,
    ) -> NodeProto:
        """A checked node `LpNormalization(input) -> output`. Raises `OperatorError`.

        Scales vectors to length 1: `x / norm(x)`.

        Args:
            input: The vectors, such as embeddings.
            axis: The axis that each vector lies along.
            p: 1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`.
        """

class LpPool(Operator):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, in any opset. Its versions: 1, 2, 11, 18, 22.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The windows' norms, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int | None]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    From opset 1: absent (None). From opset 18: optional attribute.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    From opset 1: optional attribute. From opset 2: required attribute.
    """
    p: AttributeMember[int | float]
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    From opset 1: attribute, by default 2.0. From opset 2: attribute, by default 2.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

class LpPool_1(Operator):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The windows' norms, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    p: AttributeMember[float]
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.0.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it
        covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class LpPool_2(Operator):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, versions 2, 11.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The windows' norms, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    p: AttributeMember[int]
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it
        covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class LpPool_18(Operator):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, versions 18, 22.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The windows' norms, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    p: AttributeMember[int]
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it
        covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class MatMul(Operator):
    """`A @ B`: multiplies over the last two axes, and broadcasts any before them.

    `MatMul(A, B) -> Y`, in any opset. Its versions: 1, 9, 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    A: Member[Value]
    """The left matrices, [..., M, K]; a vector acts as one row.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right matrices, [..., K, N]; a vector acts as one column.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The products, [..., M, N], less the axis that a vector lacked.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

class MatMul_1(Operator):
    """`A @ B`: multiplies over the last two axes, and broadcasts any before them.

    `MatMul(A, B) -> Y`, versions 1, 9, 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    A: Member[Value]
    """The left matrices, [..., M, K]; a vector acts as one row.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right matrices, [..., K, N]; a vector acts as one column.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The products, [..., M, N], less the axis that a vector lacked.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `MatMul(A, B) -> Y`. Raises `OperatorError`.

        `A @ B`: multiplies over the last two axes, and broadcasts any before them.

        Args:
            A: The left matrices, [..., M, K]; a vector acts as one row.
            B: The right matrices, [..., K, N]; a vector acts as one column.
        """

class MatMulInteger(Operator):
    """`(A - a_zero_point) @ (B - b_zero_point)` on quantized integers, leaving the sums
    unscaled.

    `MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`, in any opset. Its versions:
    10.

    https://onnx.ai/onnx/operators/onnx__MatMulInteger.html
    """

    A: Member[Value]
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8.
    """
    B: Member[Value]
    """The right codes, [..., K, N].

    Input 1. Type `T2`: int8, uint8.
    """
    a_zero_point: Member[Value | None]
    """The code that means 0.0 on the left: one in all, or one per row.

    Optional input 2. Type `T1`: int8, uint8.
    """
    b_zero_point: Member[Value | None]
    """The code that means 0.0 on the right: one in all, or one per column.

    Optional input 3. Type `T2`: int8, uint8.
    """
    Y: Member[Value]
    """The raw sums, [..., M, N]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """

class MatMulInteger_10(Operator):
    """`(A - a_zero_point) @ (B - b_zero_point)` on quantized integers, leaving the sums
    unscaled.

    `MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__MatMulInteger.html
    """

    A: Member[Value]
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8.
    """
    B: Member[Value]
    """The right codes, [..., K, N].

    Input 1. Type `T2`: int8, uint8.
    """
    a_zero_point: Member[Value | None]
    """The code that means 0.0 on the left: one in all, or one per row.

    Optional input 2. Type `T1`: int8, uint8.
    """
    b_zero_point: Member[Value | None]
    """The code that means 0.0 on the right: one in all, or one per column.

    Optional input 3. Type `T2`: int8, uint8.
    """
    Y: Member[Value]
    """The raw sums, [..., M, N]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`. Raises
        `OperatorError`.

        `(A - a_zero_point) @ (B - b_zero_point)` on quantized integers, leaving the sums
        unscaled.

        Args:
            A: The left codes, [..., M, K].
            B: The right codes, [..., K, N].
            a_zero_point: The code that means 0.0 on the left: one in all, or one per row.
            b_zero_point: The code that means 0.0 on the right: one in all, or one per column.
        """

class Max(Operator):
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    `Max(data_0...) -> max`, in any opset. Its versions: 1, 6, 8, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 12 also int8,
    int16, int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    max: Member[Value]
    """Each position's largest value.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Max_1(Operator):
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    `Max(data_0...) -> max`, version 1.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, all shaped alike.

    Inputs from position 0 on. Type `T`: double, float, float16.
    """
    max: Member[Value]
    """Each position's largest value.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Max(data_0...) -> max`. Raises `OperatorError`.

        Picks the largest operand at every position; ReduceMax looks within one tensor.

        Args:
            data_0: The operands, as many as you like, all shaped alike.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Max_6(Operator):
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    `Max(data_0...) -> max`, versions 6, 8, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 12 also int8,
    int16, int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    max: Member[Value]
    """Each position's largest value.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Max(data_0...) -> max`. Raises `OperatorError`.

        Picks the largest operand at every position; ReduceMax looks within one tensor.

        Args:
            data_0: The operands, as many as you like, which broadcast together as in numpy.
        """

class MaxPool(Operator):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, in any opset. Its versions: 1, 8, 10, 11, 12, 22.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset 22
    also bfloat16.
    """
    Y: Member[Value]
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset
    22 also bfloat16.
    """
    Indices: Member[Value | None]
    """Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes these.

    From opset 1: absent (None). From opset 8: optional output 1. Type `I`: int64.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int | None]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    From opset 1: absent (None). From opset 10: attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    From opset 1: absent (None). From opset 10: optional attribute.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    storage_order: AttributeMember[int | None]
    """How positions are numbered: 0 along rows first, 1 along columns first.

    From opset 1: absent (None). From opset 8: attribute, by default 0.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

class MaxPool_1(Operator):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the largest value that it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class MaxPool_8(Operator):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, version 8.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """
    Indices: Member[Value | None]
    """Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes these.

    Optional output 1. Type `I`: int64.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    storage_order: AttributeMember[int]
    """How positions are numbered: 0 along rows first, 1 along columns first.

    Attribute, by default 0.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y, Indices?`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the largest value that it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            storage_order: How positions are numbered: 0 along rows first, 1 along columns first.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class MaxPool_10(Operator):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, versions 10, 11, 12.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset 22
    also bfloat16.
    """
    Y: Member[Value]
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset
    22 also bfloat16.
    """
    Indices: Member[Value | None]
    """Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes these.

    Optional output 1. Type `I`: int64.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    storage_order: AttributeMember[int]
    """How positions are numbered: 0 along rows first, 1 along columns first.

    Attribute, by default 0.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y, Indices?`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the largest value that it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            storage_order: How positions are numbered: 0 along rows first, 1 along columns first.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class MaxPool_22(MaxPool_10):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, version 22.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

class MaxRoiPool(Operator):
    """Cuts each box out of a feature map, and max-pools it to a fixed size.

    `MaxRoiPool(X, rois) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    rois: Member[Value]
    """A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """A patch for each box, [boxes, C, *pooled_shape].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    pooled_shape: AttributeMember[tuple[int, ...]]
    """How many rows and columns each patch has.

    Required attribute.
    """
    spatial_scale: AttributeMember[float]
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """

class MaxRoiPool_1(Operator):
    """Cuts each box out of a feature map, and max-pools it to a fixed size.

    `MaxRoiPool(X, rois) -> Y`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    rois: Member[Value]
    """A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """A patch for each box, [boxes, C, *pooled_shape].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    pooled_shape: AttributeMember[tuple[int, ...]]
    """How many rows and columns each patch has.

    Required attribute.
    """
    spatial_scale: AttributeMember[float]
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """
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
    ) -> NodeProto:
        """A checked node `MaxRoiPool(X, rois) -> Y`. Raises `OperatorError`.

        Cuts each box out of a feature map, and max-pools it to a fixed size.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.
            pooled_shape: How many rows and columns each patch has.
            spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the picture.
        """

class MaxUnpool(Operator):
    """Puts pooled peaks back where MaxPool found them, with zeros between.

    `MaxUnpool(X, I, output_shape?) -> output`, in any opset. Its versions: 9, 11, 22.

    https://onnx.ai/onnx/operators/onnx__MaxUnpool.html
    """

    X: Member[Value]
    """The peaks, [N, C, ...].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    I: Member[Value]
    """The positions that MaxPool gave, laid out like `X`.

    Input 1. Type `T2`: int64.
    """
    output_shape: Member[Value | None]
    """The full shape to restore, since several sizes pool to the same one.

    Optional input 2. Type `T2`: int64.
    """
    output: Member[Value]
    """The enlarged maps, mostly zeros.

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window that the pooling used.

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """The `pads` that the pooling used.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """The `strides` that the pooling used.

    Optional attribute.
    """

class MaxUnpool_9(Operator):
    """Puts pooled peaks back where MaxPool found them, with zeros between.

    `MaxUnpool(X, I, output_shape?) -> output`, versions 9, 11, 22.

    https://onnx.ai/onnx/operators/onnx__MaxUnpool.html
    """

    X: Member[Value]
    """The peaks, [N, C, ...].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    I: Member[Value]
    """The positions that MaxPool gave, laid out like `X`.

    Input 1. Type `T2`: int64.
    """
    output_shape: Member[Value | None]
    """The full shape to restore, since several sizes pool to the same one.

    Optional input 2. Type `T2`: int64.
    """
    output: Member[Value]
    """The enlarged maps, mostly zeros.

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window that the pooling used.

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """The `pads` that the pooling used.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """The `strides` that the pooling used.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `MaxUnpool(X, I, output_shape?) -> output`. Raises `OperatorError`.

        Puts pooled peaks back where MaxPool found them, with zeros between.

        Args:
            X: The peaks, [N, C, ...].
            I: The positions that MaxPool gave, laid out like `X`.
            output_shape: The full shape to restore, since several sizes pool to the same one.
            kernel_shape: The window that the pooling used.
            pads: The `pads` that the pooling used.
            strides: The `strides` that the pooling used.
        """

class Mean(Operator):
    """Averages the operands at every position; ReduceMean averages within one tensor.

    `Mean(data_0...) -> mean`, in any opset. Its versions: 1, 6, 8, 13.

    https://onnx.ai/onnx/operators/onnx__Mean.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 13 also
    bfloat16.
    """
    mean: Member[Value]
    """Each position's average.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Mean_1(Operator):
    """Averages the operands at every position; ReduceMean averages within one tensor.

    `Mean(data_0...) -> mean`, version 1.

    https://onnx.ai/onnx/operators/onnx__Mean.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, all shaped alike.

    Inputs from position 0 on. Type `T`: double, float, float16.
    """
    mean: Member[Value]
    """Each position's average.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Mean(data_0...) -> mean`. Raises `OperatorError`.

        Averages the operands at every position; ReduceMean averages within one tensor.

        Args:
            data_0: The operands, as many as you like, all shaped alike.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Mean_6(Operator):
    """Averages the operands at every position; ReduceMean averages within one tensor.

    `Mean(data_0...) -> mean`, versions 6, 8, 13.

    https://onnx.ai/onnx/operators/onnx__Mean.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 13 also
    bfloat16.
    """
    mean: Member[Value]
    """Each position's average.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Mean(data_0...) -> mean`. Raises `OperatorError`.

        Averages the operands at every position; ReduceMean averages within one tensor.

        Args:
            data_0: The operands, as many as you like, which broadcast together as in numpy.
        """

class MeanVarianceNormalization(Operator):
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    `MeanVarianceNormalization(X) -> Y`, in any opset. Its versions: 9, 13, 29.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    X: Member[Value]
    """The values to standardize.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...]]
    """The axes that statistics span; [0, 2, 3] treats each image channel apart.

    Attribute, by default (0, 2, 3).
    """
    epsilon: AttributeMember[float | None]
    """A small amount added to `std` itself, outside the square root.

    From opset 9: absent (None). From opset 29: attribute, by default 1e-09.
    """

class MeanVarianceNormalization_9(Operator):
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    `MeanVarianceNormalization(X) -> Y`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    X: Member[Value]
    """The values to standardize.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...]]
    """The axes that statistics span; [0, 2, 3] treats each image channel apart.

    Attribute, by default (0, 2, 3).
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `MeanVarianceNormalization(X) -> Y`. Raises `OperatorError`.

        Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

        Args:
            X: The values to standardize.
            axes: The axes that statistics span; [0, 2, 3] treats each image channel apart.
        """

class MeanVarianceNormalization_29(Operator):
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    `MeanVarianceNormalization(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    X: Member[Value]
    """The values to standardize.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    axes: AttributeMember[tuple[int, ...]]
    """The axes that statistics span; [0, 2, 3] treats each image channel apart.

    Attribute, by default (0, 2, 3).
    """
    epsilon: AttributeMember[float]
    """A small amount added to `std` itself, outside the square root.

    Attribute, by default 1e-09.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `MeanVarianceNormalization(X) -> Y`. Raises `OperatorError`.

        Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

        Args:
            X: The values to standardize.
            axes: The axes that statistics span; [0, 2, 3] treats each image channel apart.
            epsilon: A small amount added to `std` itself, outside the square root.
        """

class MelWeightMatrix(Operator):
    """Builds the triangular filters that, by a MatMul, turn a spectrogram's bins into mel
    bands.

    `MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    num_mel_bins: Member[Value]
    """A scalar: how many bands to make.

    Input 0. Type `T1`: int32, int64.
    """
    dft_length: Member[Value]
    """A scalar: the frame length that the spectrogram was made with.

    Input 1. Type `T1`: int32, int64.
    """
    sample_rate: Member[Value]
    """A scalar: the audio's rate in Hz.

    Input 2. Type `T1`: int32, int64.
    """
    lower_edge_hertz: Member[Value]
    """A scalar: where the first band begins.

    Input 3. Type `T2`: bfloat16, double, float, float16.
    """
    upper_edge_hertz: Member[Value]
    """A scalar: where the last band ends.

    Input 4. Type `T2`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """A column for each band, [dft_length // 2 + 1, num_mel_bins].

    Output 0. Type `T3`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """

class MelWeightMatrix_17(Operator):
    """Builds the triangular filters that, by a MatMul, turn a spectrogram's bins into mel
    bands.

    `MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz,
    upper_edge_hertz) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__MelWeightMatrix.html
    """

    num_mel_bins: Member[Value]
    """A scalar: how many bands to make.

    Input 0. Type `T1`: int32, int64.
    """
    dft_length: Member[Value]
    """A scalar: the frame length that the spectrogram was made with.

    Input 1. Type `T1`: int32, int64.
    """
    sample_rate: Member[Value]
    """A scalar: the audio's rate in Hz.

    Input 2. Type `T1`: int32, int64.
    """
    lower_edge_hertz: Member[Value]
    """A scalar: where the first band begins.

    Input 3. Type `T2`: bfloat16, double, float, float16.
    """
    upper_edge_hertz: Member[Value]
    """A scalar: where the last band ends.

    Input 4. Type `T2`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """A column for each band, [dft_length // 2 + 1, num_mel_bins].

    Output 0. Type `T3`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    output_datatype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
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
    ) -> NodeProto:
        """A checked node `MelWeightMatrix(num_mel_bins, dft_length, sample_rate,
        lower_edge_hertz, upper_edge_hertz) -> output`. Raises `OperatorError`.

        Builds the triangular filters that, by a MatMul, turn a spectrogram's bins into mel
        bands.

        Args:
            num_mel_bins: A scalar: how many bands to make.
            dft_length: A scalar: the frame length that the spectrogram was made with.
            sample_rate: A scalar: the audio's rate in Hz.
            lower_edge_hertz: A scalar: where the first band begins.
            upper_edge_hertz: A scalar: where the last band ends.
            output_datatype: The result's element type.
        """

class Min(Operator):
    """Picks the smallest operand at every position; ReduceMin looks within one tensor.

    `Min(data_0...) -> min`, in any opset. Its versions: 1, 6, 8, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Min.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 12 also int8,
    int16, int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    min: Member[Value]
    """Each position's smallest value.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Min_1(Operator):
    """Picks the smallest operand at every position; ReduceMin looks within one tensor.

    `Min(data_0...) -> min`, version 1.

    https://onnx.ai/onnx/operators/onnx__Min.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, all shaped alike.

    Inputs from position 0 on. Type `T`: double, float, float16.
    """
    min: Member[Value]
    """Each position's smallest value.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Min(data_0...) -> min`. Raises `OperatorError`.

        Picks the smallest operand at every position; ReduceMin looks within one tensor.

        Args:
            data_0: The operands, as many as you like, all shaped alike.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Min_6(Operator):
    """Picks the smallest operand at every position; ReduceMin looks within one tensor.

    `Min(data_0...) -> min`, versions 6, 8, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Min.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 12 also int8,
    int16, int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    min: Member[Value]
    """Each position's smallest value.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Min(data_0...) -> min`. Raises `OperatorError`.

        Picks the smallest operand at every position; ReduceMin looks within one tensor.

        Args:
            data_0: The operands, as many as you like, which broadcast together as in numpy.
        """

class Mish(Operator):
    """A smooth Relu with a shallow dip below 0: `x * tanh(log(1 + exp(x)))`.

    `Mish(X) -> Y`, in any opset. Its versions: 18, 22.

    https://onnx.ai/onnx/operators/onnx__Mish.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Mish_18(Operator):
    """A smooth Relu with a shallow dip below 0: `x * tanh(log(1 + exp(x)))`.

    `Mish(X) -> Y`, versions 18, 22.

    https://onnx.ai/onnx/operators/onnx__Mish.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Mish(X) -> Y`. Raises `OperatorError`.

        A smooth Relu with a shallow dip below 0: `x * tanh(log(1 + exp(x)))`.

        Args:
            X: The `x` of the formula; any shape.
        """

class Mod(Operator):
    """What is left over when `A` is divided by `B`, element by element.

    `Mod(A, B) -> C`, in any opset. Its versions: 10, 13, 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    fmod: AttributeMember[int]
    """0 takes the sign of `B`, like Python's `%`; 1 takes that of `A`, like C.

    Attribute, by default 0.
    """

class Mod_10(Operator):
    """What is left over when `A` is divided by `B`, element by element.

    `Mod(A, B) -> C`, versions 10, 13, 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    fmod: AttributeMember[int]
    """0 takes the sign of `B`, like Python's `%`; 1 takes that of `A`, like C.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        fmod: int | None = None,
    ) -> NodeProto:
        """A checked node `Mod(A, B) -> C`. Raises `OperatorError`.

        What is left over when `A` is divided by `B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
            fmod: 0 takes the sign of `B`, like Python's `%`; 1 takes that of `A`, like C.
        """

class Mul(Operator):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, in any opset. Its versions: 1, 6, 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Mul_1(Operator):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Mul(A, B) -> C`. Raises `OperatorError`.

        `A * B`, element by element; MatMul is the matrix product.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Mul_6(Operator):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, version 6.

    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Mul(A, B) -> C`. Raises `OperatorError`.

        `A * B`, element by element; MatMul is the matrix product.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Mul_7(Operator):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, versions 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Mul(A, B) -> C`. Raises `OperatorError`.

        `A * B`, element by element; MatMul is the matrix product.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class Multinomial(Operator):
    """Draws class numbers at random, with replacement, from each row's distribution.

    `Multinomial(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    input: Member[Value]
    """Logits, [batch, classes].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The classes drawn, [batch, sample_size].

    Output 0. Type `T2`: int32, int64.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(6).
    """
    sample_size: AttributeMember[int]
    """How many draws each row gets.

    Attribute, by default 1.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

class Multinomial_7(Operator):
    """Draws class numbers at random, with replacement, from each row's distribution.

    `Multinomial(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    input: Member[Value]
    """Logits, [batch, classes].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The classes drawn, [batch, sample_size].

    Output 0. Type `T2`: int32, int64.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(6).
    """
    sample_size: AttributeMember[int]
    """How many draws each row gets.

    Attribute, by default 1.
    """
    seed: AttributeMember[float | None]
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
        sample_size: int | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `Multinomial(input) -> output`. Raises `OperatorError`.

        Draws class numbers at random, with replacement, from each row's distribution.

        Args:
            input: Logits, [batch, classes].
            dtype: The result's element type.
            sample_size: How many draws each row gets.
            seed: Makes the draws repeatable; unset, the runtime picks one.
        """

class Neg(Operator):
    """Changes every sign: `-x`.

    `Neg(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Neg.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 6 also int8, int16, int32, int64.
    From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 6 also int8, int16, int32, int64.
    From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Neg_1(Operator):
    """Changes every sign: `-x`.

    `Neg(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Neg.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Neg(X) -> Y`. Raises `OperatorError`.

        Changes every sign: `-x`.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Neg_6(Operator):
    """Changes every sign: `-x`.

    `Neg(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Neg.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64. From opset 13 also
    bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64. From opset 13
    also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Neg(X) -> Y`. Raises `OperatorError`.

        Changes every sign: `-x`.

        Args:
            X: The `x` of the formula; any shape.
        """

class NegativeLogLikelihoodLoss(Operator):
    """Scores log-probabilities against true classes: `-input[n, target[n]]` for each sample.

    `NegativeLogLikelihoodLoss(input, target, weight?) -> loss`, in any opset. Its versions:
    12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html
    """

    input: Member[Value]
    """Log-probabilities, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    target: Member[Value]
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """
    weight: Member[Value | None]
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    loss: Member[Value]
    """A scalar, or shaped like `target` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    ignore_index: AttributeMember[int | None]
    """A label whose samples count for nothing, such as padding.

    Optional attribute.
    """
    reduction: AttributeMember[Literal["none", "sum", "mean"]]
    """`none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the
    weights used.

    Attribute, by default 'mean'.
    """

class NegativeLogLikelihoodLoss_12(Operator):
    """Scores log-probabilities against true classes: `-input[n, target[n]]` for each sample.

    `NegativeLogLikelihoodLoss(input, target, weight?) -> loss`, versions 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html
    """

    input: Member[Value]
    """Log-probabilities, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    target: Member[Value]
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """
    weight: Member[Value | None]
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    loss: Member[Value]
    """A scalar, or shaped like `target` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    ignore_index: AttributeMember[int | None]
    """A label whose samples count for nothing, such as padding.

    Optional attribute.
    """
    reduction: AttributeMember[Literal["none", "sum", "mean"]]
    """`none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the
    weights used.

    Attribute, by default 'mean'.
    """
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
    ) -> NodeProto:
        """A checked node `NegativeLogLikelihoodLoss(input, target, weight?) -> loss`. Raises
        `OperatorError`.

        Scores log-probabilities against true classes: `-input[n, target[n]]` for each
        sample.

        Args:
            input: Log-probabilities, [N, classes, ...].
            target: The true class numbers, [N, ...].
            weight: How much each class counts, [classes].
            ignore_index: A label whose samples count for nothing, such as padding.
            reduction: `none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the weights used.
        """

class NonMaxSuppression(Operator):
    """Thins out detections class by class: takes the best box, drops those that overlap it too
    much, and repeats.

    `NonMaxSuppression(boxes, scores, max_output_boxes_per_class?, iou_threshold?,
    score_threshold?) -> selected_indices`, in any opset. Its versions: 10, 11.

    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    boxes: Member[Value]
    """The candidates, [batch, boxes, 4].

    Input 0. Type: float.
    """
    scores: Member[Value]
    """Each candidate's confidence, [batch, classes, boxes].

    Input 1. Type: float.
    """
    max_output_boxes_per_class: Member[Value | None]
    """A scalar cap for each image and class; absent, nothing is kept.

    Optional input 2. Type: int64.
    """
    iou_threshold: Member[Value | None]
    """A scalar: a box goes when its intersection over union with a kept one exceeds this.

    Optional input 3. Type: float.
    """
    score_threshold: Member[Value | None]
    """A scalar confidence that a box needs to be considered.

    Optional input 4. Type: float.
    """
    selected_indices: Member[Value]
    """A row for each kept box, [kept, 3]: image, class, box.

    Output 0. Type: int64.
    """
    center_point_box: AttributeMember[int]
    """0 reads a box as two opposite corners, y before x; 1 as center x, center y, width,
    height.

    Attribute, by default 0.
    """

class NonMaxSuppression_10(Operator):
    """Thins out detections class by class: takes the best box, drops those that overlap it too
    much, and repeats.

    `NonMaxSuppression(boxes, scores, max_output_boxes_per_class?, iou_threshold?,
    score_threshold?) -> selected_indices`, versions 10, 11.

    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    boxes: Member[Value]
    """The candidates, [batch, boxes, 4].

    Input 0. Type: float.
    """
    scores: Member[Value]
    """Each candidate's confidence, [batch, classes, boxes].

    Input 1. Type: float.
    """
    max_output_boxes_per_class: Member[Value | None]
    """A scalar cap for each image and class; absent, nothing is kept.

    Optional input 2. Type: int64.
    """
    iou_threshold: Member[Value | None]
    """A scalar: a box goes when its intersection over union with a kept one exceeds this.

    Optional input 3. Type: float.
    """
    score_threshold: Member[Value | None]
    """A scalar confidence that a box needs to be considered.

    Optional input 4. Type: float.
    """
    selected_indices: Member[Value]
    """A row for each kept box, [kept, 3]: image, class, box.

    Output 0. Type: int64.
    """
    center_point_box: AttributeMember[int]
    """0 reads a box as two opposite corners, y before x; 1 as center x, center y, width,
    height.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `NonMaxSuppression(boxes, scores, max_output_boxes_per_class?,
        iou_threshold?, score_threshold?) -> selected_indices`. Raises `OperatorError`.

        Thins out detections class by class: takes the best box, drops those that overlap it
        too much, and repeats.

        Args:
            boxes: The candidates, [batch, boxes, 4].
            scores: Each candidate's confidence, [batch, classes, boxes].
            max_output_boxes_per_class: A scalar cap for each image and class; absent, nothing is kept.
            iou_threshold: A scalar: a box goes when its intersection over union with a kept one exceeds this.
            score_threshold: A scalar confidence that a box needs to be considered.
            center_point_box: 0 reads a box as two opposite corners, y before x; 1 as center x, center y, width, height.
        """

class NonZero(Operator):
    """Lists the coordinates of everything that is not zero or false.

    `NonZero(X) -> Y`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__NonZero.html
    """

    X: Member[Value]
    """The values to search.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """[rank, count]: a column for each hit, in row-major order.

    Output 0. Type: int64.
    """

class NonZero_9(Operator):
    """Lists the coordinates of everything that is not zero or false.

    `NonZero(X) -> Y`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__NonZero.html
    """

    X: Member[Value]
    """The values to search.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """[rank, count]: a column for each hit, in row-major order.

    Output 0. Type: int64.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `NonZero(X) -> Y`. Raises `OperatorError`.

        Lists the coordinates of everything that is not zero or false.

        Args:
            X: The values to search.
        """

class Not(Operator):
    """Swaps true and false: `not x`.

    `Not(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bool.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bool.
    """

class Not_1(Operator):
    """Swaps true and false: `not x`.

    `Not(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bool.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bool.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Not(X) -> Y`. Raises `OperatorError`.

        Swaps true and false: `not x`.

        Args:
            X: The `x` of the formula; any shape.
        """

class OneHot(Operator):
    """Turns each class number into a vector that marks its position.

    `OneHot(indices, depth, values) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    indices: Member[Value]
    """The class numbers.

    Input 0. Type `T1`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    depth: Member[Value]
    """How many classes there are, as a single number.

    Input 1. Type `T2`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    values: Member[Value]
    """A pair: first the background, then the mark.

    Input 2. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    output: Member[Value]
    """Like `indices`, with one more axis that is `depth` long.

    Output 0. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    axis: AttributeMember[int]
    """Where the new axis stands; -1 is last.

    Attribute, by default -1.
    """

class OneHot_9(Operator):
    """Turns each class number into a vector that marks its position.

    `OneHot(indices, depth, values) -> output`, versions 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    indices: Member[Value]
    """The class numbers.

    Input 0. Type `T1`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    depth: Member[Value]
    """How many classes there are, as a single number.

    Input 1. Type `T2`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    values: Member[Value]
    """A pair: first the background, then the mark.

    Input 2. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    output: Member[Value]
    """Like `indices`, with one more axis that is `depth` long.

    Output 0. Type `T3`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    axis: AttributeMember[int]
    """Where the new axis stands; -1 is last.

    Attribute, by default -1.
    """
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
    ) -> NodeProto:
        """A checked node `OneHot(indices, depth, values) -> output`. Raises `OperatorError`.

        Turns each class number into a vector that marks its position.

        Args:
            indices: The class numbers.
            depth: How many classes there are, as a single number.
            values: A pair: first the background, then the mark.
            axis: Where the new axis stands; -1 is last.
        """

class Optional(Operator):
    """Wraps a value as one that might be missing, or makes a missing one.

    `Optional(input?) -> output`, in any opset. Its versions: 15, 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    input: Member[Value | None]
    """The value to wrap; leave it out for a missing one.

    Optional input 0. Type `V`: bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those.
    """
    output: Member[Value]
    """The wrapper, full or empty.

    Output 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 28 also an optional bfloat16, float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2,
    uint4; an optional sequence of those.
    """
    type: AttributeMember[ValueType | None]
    """What an empty wrapper would have held.

    Optional attribute.
    """

class Optional_15(Operator):
    """Wraps a value as one that might be missing, or makes a missing one.

    `Optional(input?) -> output`, versions 15, 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    input: Member[Value | None]
    """The value to wrap; leave it out for a missing one.

    Optional input 0. Type `V`: bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those.
    """
    output: Member[Value]
    """The wrapper, full or empty.

    Output 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 28 also an optional bfloat16, float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2,
    uint4; an optional sequence of those.
    """
    type: AttributeMember[ValueType | None]
    """What an empty wrapper would have held.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        type: ValueType | None = None,
    ) -> NodeProto:
        """A checked node `Optional(input?) -> output`. Raises `OperatorError`.

        Wraps a value as one that might be missing, or makes a missing one.

        Args:
            input: The value to wrap; leave it out for a missing one.
            type: What an empty wrapper would have held.
        """

class OptionalGetElement(Operator):
    """Unwraps an optional value, and fails if it is missing.

    `OptionalGetElement(input) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    input: Member[Value]
    """The wrapper, which must be full; a plain value passes through.

    Input 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 18 also bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those; an optional those; an optional sequence of those.
    """
    output: Member[Value]
    """What was inside.

    Output 0. Type `V`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From opset 28
    also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a sequence of those.
    """

class OptionalGetElement_15(Operator):
    """Unwraps an optional value, and fails if it is missing.

    `OptionalGetElement(input) -> output`, versions 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    input: Member[Value]
    """The wrapper, which must be full; a plain value passes through.

    Input 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 18 also bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those; an optional those; an optional sequence of those.
    """
    output: Member[Value]
    """What was inside.

    Output 0. Type `V`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From opset 28
    also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a sequence of those.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalGetElement(input) -> output`. Raises `OperatorError`.

        Unwraps an optional value, and fails if it is missing.

        Args:
            input: The wrapper, which must be full; a plain value passes through.
        """

class OptionalHasElement(Operator):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input?) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    input: Member[Value | None]
    """The wrapper to test; a plain value counts as full, and no input as empty.

    From opset 15: input 0. From opset 18: optional input 0. Type `O`: an optional bool,
    complex64, complex128, double, float, float16, int8, int16, int32, int64, string, uint8,
    uint16, uint32, uint64; an optional sequence of those. From opset 18 also bool,
    complex64, complex128, double, float, float16, int8, int16, int32, int64, string, uint8,
    uint16, uint32, uint64; a sequence of those. From opset 28 also bfloat16, float4e2m1,
    float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, int2, int4, uint2, uint4; a sequence of those; an optional those; an
    optional sequence of those.
    """
    output: Member[Value]
    """A scalar, true when something is inside.

    Output 0. Type `B`: bool.
    """

class OptionalHasElement_15(Operator):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    input: Member[Value]
    """The wrapper to test.

    Input 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those.
    """
    output: Member[Value]
    """A scalar, true when something is inside.

    Output 0. Type `B`: bool.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input) -> output`. Raises `OperatorError`.

        Tests an optional value, like `is not None`.

        Args:
            input: The wrapper to test.
        """

class OptionalHasElement_18(Operator):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input?) -> output`, versions 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    input: Member[Value | None]
    """The wrapper to test; a plain value counts as full, and no input as empty.

    Optional input 0. Type `O`: bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those; an
    optional those; an optional sequence of those. From opset 28 also bfloat16, float4e2m1,
    float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, int2, int4, uint2, uint4; a sequence of those; an optional those; an
    optional sequence of those.
    """
    output: Member[Value]
    """A scalar, true when something is inside.

    Output 0. Type `B`: bool.
    """
    @classmethod
    def make(cls, input: str | Value | None = None, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input?) -> output`. Raises `OperatorError`.

        Tests an optional value, like `is not None`.

        Args:
            input: The wrapper to test; a plain value counts as full, and no input as empty.
        """

class Or(Operator):
    """True where at least one of `A` and `B` is.

    `Or(A, B) -> C`, in any opset. Its versions: 1, 7.

    https://onnx.ai/onnx/operators/onnx__Or.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class Or_1(Operator):
    """True where at least one of `A` and `B` is.

    `Or(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Or.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Or(A, B) -> C`. Raises `OperatorError`.

        True where at least one of `A` and `B` is.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Or_7(Operator):
    """True where at least one of `A` and `B` is.

    `Or(A, B) -> C`, version 7.

    https://onnx.ai/onnx/operators/onnx__Or.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Or(A, B) -> C`. Raises `OperatorError`.

        True where at least one of `A` and `B` is.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class PRelu(Operator):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, in any opset. Its versions: 1, 6, 7, 9, 16.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """
    slope: Member[Value]
    """The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class PRelu_1(Operator):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    slope: Member[Value]
    """The slopes below 0; a single one serves every channel.

    Input 1. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        slope: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `PRelu(X, slope) -> Y`. Raises `OperatorError`.

        `x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

        Args:
            X: The `x` of the formula; any shape.
            slope: The slopes below 0; a single one serves every channel.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class PRelu_6(Operator):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, version 6.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """
    slope: Member[Value]
    """The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 16 also bfloat16.
    """
    @classmethod
    def make(
        cls, X: str | Value, slope: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `PRelu(X, slope) -> Y`. Raises `OperatorError`.

        `x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

        Args:
            X: The `x` of the formula; any shape.
            slope: The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.
        """

class PRelu_7(PRelu_6):
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    `PRelu(X, slope) -> Y`, versions 7, 9, 16.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

class Pack(Operator):
    """Squeezes small unsigned codes into whole words, lowest bits first.

    `Pack(X) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    X: Member[Value]
    """The codes, one to a byte.

    Input 0. Type `T`: uint8.
    """
    Y: Member[Value]
    """The words: like `X`, but repacked on `axis`, with spare bits zero.

    Output 0. Type `TStorage`: uint8, uint32.
    """
    axis: AttributeMember[int]
    """The axis whose neighbors share words.

    Attribute, by default -1.
    """
    bits: AttributeMember[int | None]
    """The width of one code, from 1 to 8; give this, or `radix` with `group_size`.

    Optional attribute.
    """
    group_size: AttributeMember[int | None]
    """How many such digits make up one number.

    Optional attribute.
    """
    output_type: AttributeMember[DataType]
    """The element type of a word.

    Attribute, by default DataType(2).
    """
    radix: AttributeMember[int | None]
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """

class Pack_29(Operator):
    """Squeezes small unsigned codes into whole words, lowest bits first.

    `Pack(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    X: Member[Value]
    """The codes, one to a byte.

    Input 0. Type `T`: uint8.
    """
    Y: Member[Value]
    """The words: like `X`, but repacked on `axis`, with spare bits zero.

    Output 0. Type `TStorage`: uint8, uint32.
    """
    axis: AttributeMember[int]
    """The axis whose neighbors share words.

    Attribute, by default -1.
    """
    bits: AttributeMember[int | None]
    """The width of one code, from 1 to 8; give this, or `radix` with `group_size`.

    Optional attribute.
    """
    group_size: AttributeMember[int | None]
    """How many such digits make up one number.

    Optional attribute.
    """
    output_type: AttributeMember[DataType]
    """The element type of a word.

    Attribute, by default DataType(2).
    """
    radix: AttributeMember[int | None]
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Pack(X) -> Y`. Raises `OperatorError`.

        Squeezes small unsigned codes into whole words, lowest bits first.

        Args:
            X: The codes, one to a byte.
            axis: The axis whose neighbors share words.
            bits: The width of one code, from 1 to 8; give this, or `radix` with `group_size`.
            group_size: How many such digits make up one number.
            output_type: The element type of a word.
            radix: How many values a code can take, when codes are digits of a larger number.
        """

class Pad(Operator):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?, axes?) -> output`, in any opset. Its versions: 1, 2,
    11, 13, 18, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    data: Member[Value]
    """The tensor to surround.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    pads: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    From opset 1: absent (None). From opset 2: required attribute. From opset 11: input 1.
    Type: int64.
    """
    constant_value: Member[Value | None]
    """The scalar that fills a `constant` border.

    From opset 1: absent (None). From opset 11: optional input 2. Type `T` from opset 25
    (fewer before): bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes `pads` speaks of; absent, all.

    From opset 1: absent (None). From opset 18: optional input 3. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The tensor with its border.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]]
    """`constant` fills with one value, `edge` repeats the outermost element, `reflect` mirrors
    around it, and `wrap` continues from the far side.

    Attribute, by default 'constant'.
    """
    value: AttributeMember[float | None]
    """The scalar that fills a `constant` border.

    From opset 1: attribute, by default 0.0. From opset 11: absent (None).
    """
    paddings: AttributeMember[tuple[int, ...] | None]
    """Border widths, two for each axis.

    From opset 1: required attribute. From opset 2: absent (None).
    """

class Pad_1(Operator):
    """Adds a border around a tensor.

    `Pad(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    data: Member[Value]
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16.
    """
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """
    paddings: AttributeMember[tuple[int, ...]]
    """Border widths, two for each axis.

    Required attribute.
    """
    value: AttributeMember[float]
    """The scalar that fills a `constant` border.

    Attribute, by default 0.0.
    """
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
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
            paddings: Border widths, two for each axis.
            value: The scalar that fills a `constant` border.
        """

class Pad_2(Operator):
    """Adds a border around a tensor.

    `Pad(data) -> output`, version 2.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    data: Member[Value]
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16.
    """
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """
    pads: AttributeMember[tuple[int, ...]]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Required attribute.
    """
    value: AttributeMember[float]
    """The scalar that fills a `constant` border.

    Attribute, by default 0.0.
    """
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
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            value: The scalar that fills a `constant` border.
        """

class Pad_11(Operator):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    data: Member[Value]
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16, bool, complex64, complex128, string.
    """
    pads: Member[Value]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Input 1. Type: int64.
    """
    constant_value: Member[Value | None]
    """The scalar that fills a `constant` border.

    Optional input 2. Type `T`: double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 13 also bfloat16, bool, complex64, complex128,
    string.
    """
    output: Member[Value]
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16, bool, complex64, complex128, string.
    """
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """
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
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?) -> output`. Raises `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            constant_value: The scalar that fills a `constant` border.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
        """

class Pad_18(Operator):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?, axes?) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    data: Member[Value]
    """The tensor to surround.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    pads: Member[Value]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Input 1. Type: int64.
    """
    constant_value: Member[Value | None]
    """The scalar that fills a `constant` border.

    Optional input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes `pads` speaks of; absent, all.

    Optional input 3. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The tensor with its border.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """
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
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            constant_value: The scalar that fills a `constant` border.
            axes: Which axes `pads` speaks of; absent, all.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
        """

class Pad_19(Operator):
    """Adds a border around a tensor.

    `Pad(data, pads, constant_value?, axes?) -> output`, versions 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    data: Member[Value]
    """The tensor to surround.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    pads: Member[Value]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix;
    negative ones crop.

    Input 1. Type: int64.
    """
    constant_value: Member[Value | None]
    """The scalar that fills a `constant` border.

    Optional input 2. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64,
    complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
    uint2, uint4, uint8, uint16, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes `pads` speaks of; absent, all.

    Optional input 3. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The tensor with its border.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]]
    """`constant` fills with one value, `edge` repeats the outermost element, `reflect` mirrors
    around it, and `wrap` continues from the far side.

    Attribute, by default 'constant'.
    """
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
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.

        Adds a border around a tensor.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a matrix; negative ones crop.
            constant_value: The scalar that fills a `constant` border.
            axes: Which axes `pads` speaks of; absent, all.
            mode: `constant` fills with one value, `edge` repeats the outermost element, `reflect` mirrors around it, and `wrap` continues from the far side.
        """

class Pow(Operator):
    """`X ** Y`, element by element.

    `Pow(X, Y) -> Z`, in any opset. Its versions: 1, 7, 12, 13, 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    X: Member[Value]
    """The bases.

    Input 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """
    Y: Member[Value]
    """The exponents; they and `X` broadcast together as in numpy.

    Input 1. Type `T1`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 15 also bfloat16.
    """
    Z: Member[Value]
    """The powers, typed like the bases.

    Output 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `X` that lines up with the first of `Y`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class Pow_1(Operator):
    """`X ** Y`, element by element.

    `Pow(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    X: Member[Value]
    """The bases.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The exponents; shaped like `X` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """
    Z: Member[Value]
    """The powers, typed like the bases.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `X` that lines up with the first of `Y`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`.

        `X ** Y`, element by element.

        Args:
            X: The bases.
            Y: The exponents; shaped like `X` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `X` that lines up with the first of `Y`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Pow_7(Operator):
    """`X ** Y`, element by element.

    `Pow(X, Y) -> Z`, versions 7, 12, 13, 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    X: Member[Value]
    """The bases.

    Input 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """
    Y: Member[Value]
    """The exponents; they and `X` broadcast together as in numpy.

    Input 1. Type `T1`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 15 also bfloat16.
    """
    Z: Member[Value]
    """The powers, typed like the bases.

    Output 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`.

        `X ** Y`, element by element.

        Args:
            X: The bases.
            Y: The exponents; they and `X` broadcast together as in numpy.
        """

class QLinearConv(Operator):
    """Conv from quantized input and filters to a quantized result.

    `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point,
    B?) -> y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__QLinearConv.html
    """

    x: Member[Value]
    """The quantized images, [N, C, ...].

    Input 0. Type `T1`: int8, uint8.
    """
    x_scale: Member[Value]
    """The real size of one step of the input; a scalar.

    Input 1. Type: float.
    """
    x_zero_point: Member[Value]
    """The code that means 0.0 in the input; a scalar.

    Input 2. Type `T1`: int8, uint8.
    """
    w: Member[Value]
    """The quantized filters, [M, C / group, ...].

    Input 3. Type `T2`: int8, uint8.
    """
    w_scale: Member[Value]
    """The real size of one step of `w`: a scalar, or [M].

    Input 4. Type: float.
    """
    w_zero_point: Member[Value]
    """The code that means 0.0 in `w`: a scalar, or [M].

    Input 5. Type `T2`: int8, uint8.
    """
    y_scale: Member[Value]
    """The real size of one step of the result; a scalar.

    Input 6. Type: float.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in the result; a scalar.

    Input 7. Type `T3`: int8, uint8.
    """
    B: Member[Value | None]
    """One bias for each output channel, in steps of `x_scale * w_scale`.

    Optional input 8. Type `T4`: int32.
    """
    y: Member[Value]
    """The quantized feature maps, [N, M, ...].

    Output 0. Type `T3`: int8, uint8.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

class QLinearConv_10(Operator):
    """Conv from quantized input and filters to a quantized result.

    `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point,
    B?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__QLinearConv.html
    """

    x: Member[Value]
    """The quantized images, [N, C, ...].

    Input 0. Type `T1`: int8, uint8.
    """
    x_scale: Member[Value]
    """The real size of one step of the input; a scalar.

    Input 1. Type: float.
    """
    x_zero_point: Member[Value]
    """The code that means 0.0 in the input; a scalar.

    Input 2. Type `T1`: int8, uint8.
    """
    w: Member[Value]
    """The quantized filters, [M, C / group, ...].

    Input 3. Type `T2`: int8, uint8.
    """
    w_scale: Member[Value]
    """The real size of one step of `w`: a scalar, or [M].

    Input 4. Type: float.
    """
    w_zero_point: Member[Value]
    """The code that means 0.0 in `w`: a scalar, or [M].

    Input 5. Type `T2`: int8, uint8.
    """
    y_scale: Member[Value]
    """The real size of one step of the result; a scalar.

    Input 6. Type: float.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in the result; a scalar.

    Input 7. Type `T3`: int8, uint8.
    """
    B: Member[Value | None]
    """One bias for each output channel, in steps of `x_scale * w_scale`.

    Optional input 8. Type `T4`: int32.
    """
    y: Member[Value]
    """The quantized feature maps, [N, M, ...].

    Output 0. Type `T3`: int8, uint8.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point,
        y_scale, y_zero_point, B?) -> y`. Raises `OperatorError`.

        Conv from quantized input and filters to a quantized result.

        Args:
            x: The quantized images, [N, C, ...].
            x_scale: The real size of one step of the input; a scalar.
            x_zero_point: The code that means 0.0 in the input; a scalar.
            w: The quantized filters, [M, C / group, ...].
            w_scale: The real size of one step of `w`: a scalar, or [M].
            w_zero_point: The code that means 0.0 in `w`: a scalar, or [M].
            y_scale: The real size of one step of the result; a scalar.
            y_zero_point: The code that means 0.0 in the result; a scalar.
            B: One bias for each output channel, in steps of `x_scale * w_scale`.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class QLinearMatMul(Operator):
    """MatMul from two quantized operands to a quantized result.

    `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, in any opset. Its versions: 10, 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    a: Member[Value]
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    a_scale: Member[Value]
    """The real size of one step on the left: one in all, or one per row.

    Input 1. Type `TS`: float. From opset 21 also bfloat16, float16.
    """
    a_zero_point: Member[Value]
    """The code that means 0.0 on the left: one in all, or one per row.

    Input 2. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    b: Member[Value]
    """The right codes, [..., K, N].

    Input 3. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    b_scale: Member[Value]
    """The real size of one step on the right: one in all, or one per column.

    Input 4. Type `TS`: float. From opset 21 also bfloat16, float16.
    """
    b_zero_point: Member[Value]
    """The code that means 0.0 on the right: one in all, or one per column.

    Input 5. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    y_scale: Member[Value]
    """The real size of one step of the result.

    Input 6. Type `TS`: float. From opset 21 also bfloat16, float16.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in the result.

    Input 7. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    y: Member[Value]
    """The product's codes, [..., M, N].

    Output 0. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

class QLinearMatMul_10(Operator):
    """MatMul from two quantized operands to a quantized result.

    `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, versions 10, 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    a: Member[Value]
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    a_scale: Member[Value]
    """The real size of one step on the left: one in all, or one per row.

    Input 1. Type `TS`: float. From opset 21 also bfloat16, float16.
    """
    a_zero_point: Member[Value]
    """The code that means 0.0 on the left: one in all, or one per row.

    Input 2. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    b: Member[Value]
    """The right codes, [..., K, N].

    Input 3. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    b_scale: Member[Value]
    """The real size of one step on the right: one in all, or one per column.

    Input 4. Type `TS`: float. From opset 21 also bfloat16, float16.
    """
    b_zero_point: Member[Value]
    """The code that means 0.0 on the right: one in all, or one per column.

    Input 5. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    y_scale: Member[Value]
    """The real size of one step of the result.

    Input 6. Type `TS`: float. From opset 21 also bfloat16, float16.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in the result.

    Input 7. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
    y: Member[Value]
    """The product's codes, [..., M, N].

    Output 0. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point,
        y_scale, y_zero_point) -> y`. Raises `OperatorError`.

        MatMul from two quantized operands to a quantized result.

        Args:
            a: The left codes, [..., M, K].
            a_scale: The real size of one step on the left: one in all, or one per row.
            a_zero_point: The code that means 0.0 on the left: one in all, or one per row.
            b: The right codes, [..., K, N].
            b_scale: The real size of one step on the right: one in all, or one per column.
            b_zero_point: The code that means 0.0 on the right: one in all, or one per column.
            y_scale: The real size of one step of the result.
            y_zero_point: The code that means 0.0 in the result.
        """

class QuantizeLinear(Operator):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, in any opset. Its versions: 10, 13,
    19, 21, 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: float, int32. From opset 19 also bfloat16, float16.
    """
    y_scale: Member[Value]
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: float. From opset 19 also bfloat16, float16, int32. From opset 24
    also float8e8m0.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T3` from opset 28 (fewer before): float4e2m1, float6e2m3,
    float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8,
    int16, uint2, uint4, uint8, uint16.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T3` from opset 28 (fewer before): float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8, int16,
    uint2, uint4, uint8, uint16.
    """
    axis: AttributeMember[int | None]
    """The axis along which scales vary, when there are several.

    From opset 10: absent (None). From opset 13: attribute, by default 1.
    """
    block_size: AttributeMember[int | None]
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    From opset 10: absent (None). From opset 21: attribute, by default 0.
    """
    output_dtype: AttributeMember[DataType | None]
    """The codes' element type; 0 takes the zero point's, or UINT8 without one.

    From opset 10: absent (None). From opset 21: attribute, by default DataType(0).
    """
    precision: AttributeMember[DataType | None]
    """The element type in which to divide; 0 takes the scale's.

    From opset 10: absent (None). From opset 23: attribute, by default DataType(0).
    """
    saturate: AttributeMember[int | None]
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    From opset 10: absent (None). From opset 19: attribute, by default 1.
    """

class QuantizeLinear_10(Operator):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: float, int32.
    """
    y_scale: Member[Value]
    """The real size of one step; a scalar.

    Input 1. Type: float.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: int8, uint8.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T2`: int8, uint8.
    """
    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step; a scalar.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
        """

class QuantizeLinear_13(Operator):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 13.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: float, int32.
    """
    y_scale: Member[Value]
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type: float.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: int8, uint8.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T2`: int8, uint8.
    """
    axis: AttributeMember[int]
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, or a vector along `axis`.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
        """

class QuantizeLinear_19(Operator):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 19.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16, int32.
    """
    y_scale: Member[Value]
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T1`: bfloat16, float, float16, int32.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    int8, uint8.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int8,
    uint8.
    """
    axis: AttributeMember[int]
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """
    saturate: AttributeMember[int]
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, or a vector along `axis`.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
            saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """

class QuantizeLinear_21(Operator):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 21.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16, int32.
    """
    y_scale: Member[Value]
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T1`: bfloat16, float, float16, int32.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    int4, int8, int16, uint4, uint8, uint16.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4,
    int8, int16, uint4, uint8, uint16.
    """
    axis: AttributeMember[int]
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """
    block_size: AttributeMember[int]
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    Attribute, by default 0.
    """
    output_dtype: AttributeMember[DataType]
    """The codes' element type; 0 takes the zero point's, or UINT8 without one.

    Attribute, by default DataType(0).
    """
    saturate: AttributeMember[int]
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
            output_dtype: The codes' element type; 0 takes the zero point's, or UINT8 without one.
            saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """

class QuantizeLinear_23(Operator):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, versions 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16, int32.
    """
    y_scale: Member[Value]
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: bfloat16, float, float16, int32. From opset 24 also float8e8m0.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T3`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, uint4, uint8, uint16. From opset 25 also int2, uint2.
    From opset 28 also float6e2m3, float6e3m2.
    """
    y: Member[Value]
    """The codes, laid out like `x`.

    Output 0. Type `T3`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, uint4, uint8, uint16. From opset 25 also int2, uint2.
    From opset 28 also float6e2m3, float6e3m2.
    """
    axis: AttributeMember[int]
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """
    block_size: AttributeMember[int]
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    Attribute, by default 0.
    """
    output_dtype: AttributeMember[DataType]
    """The codes' element type; 0 takes the zero point's, or UINT8 without one.

    Attribute, by default DataType(0).
    """
    precision: AttributeMember[DataType]
    """The element type in which to divide; 0 takes the scale's.

    Attribute, by default DataType(0).
    """
    saturate: AttributeMember[int]
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
            output_dtype: The codes' element type; 0 takes the zero point's, or UINT8 without one.
            precision: The element type in which to divide; 0 takes the scale's.
            saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """

class RMSNormalization(Operator):
    """Rescales over the trailing axes without centering: `X / sqrt(mean(X**2) + epsilon) *
    scale`.

    `RMSNormalization(X, scale) -> Y`, in any opset. Its versions: 23.

    https://onnx.ai/onnx/operators/onnx__RMSNormalization.html
    """

    X: Member[Value]
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    scale: Member[Value]
    """The learned gain, usually shaped like the axes from `axis` on.

    Input 1. Type `V`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `V`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """Statistics span this axis and all later ones; -1 is just the features.

    Attribute, by default -1.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    stash_type: AttributeMember[DataType]
    """The element type in which the statistics are worked out.

    Attribute, by default DataType(1).
    """

class RMSNormalization_23(Operator):
    """Rescales over the trailing axes without centering: `X / sqrt(mean(X**2) + epsilon) *
    scale`.

    `RMSNormalization(X, scale) -> Y`, version 23.

    https://onnx.ai/onnx/operators/onnx__RMSNormalization.html
    """

    X: Member[Value]
    """The activations, often [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    scale: Member[Value]
    """The learned gain, usually shaped like the axes from `axis` on.

    Input 1. Type `V`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like the input.

    Output 0. Type `V`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """Statistics span this axis and all later ones; -1 is just the features.

    Attribute, by default -1.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    stash_type: AttributeMember[DataType]
    """The element type in which the statistics are worked out.

    Attribute, by default DataType(1).
    """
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
    ) -> NodeProto:
        """A checked node `RMSNormalization(X, scale) -> Y`. Raises `OperatorError`.

        Rescales over the trailing axes without centering: `X / sqrt(mean(X**2) + epsilon) *
        scale`.

        Args:
            X: The activations, often [batch, sequence, hidden].
            scale: The learned gain, usually shaped like the axes from `axis` on.
            axis: Statistics span this axis and all later ones; -1 is just the features.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            stash_type: The element type in which the statistics are worked out.
        """

class RNN(Operator):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, in any opset. Its versions:
    1, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    X: Member[Value]
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value | None]
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_h: Member[Value | None]
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...]]
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    layout: AttributeMember[int | None]
    """0 has time before batch in inputs and outputs; 1 has batch first.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """
    output_sequence: AttributeMember[int | None]
    """1 demands `Y`; with 0 it may be left out.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class RNN_1(Operator):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 1.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...]]
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    output_sequence: AttributeMember[int]
    """1 demands `Y`; with 0 it may be left out.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T +
        biases)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, hidden, features].
            R: Weights on the previous state, [directions, hidden, hidden].
            B: The biases of `W` and then those of `R`, [directions, 2 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: What stands in for `tanh`, one name per direction.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            output_sequence: 1 demands `Y`; with 0 it may be left out.
        """

class RNN_7(Operator):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 7.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...]]
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T +
        biases)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, hidden, features].
            R: Weights on the previous state, [directions, hidden, hidden].
            B: The biases of `W` and then those of `R`, [directions, 2 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: What stands in for `tanh`, one name per direction.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
        """

class RNN_14(Operator):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    X: Member[Value]
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    W: Member[Value]
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value | None]
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y_h: Member[Value | None]
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...]]
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    layout: AttributeMember[int]
    """0 has time before batch in inputs and outputs; 1 has batch first.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T +
        biases)`.

        Args:
            X: The steps: [time, batch, features], or batch first with `layout`.
            W: Weights on the input, [directions, hidden, features].
            R: Weights on the previous state, [directions, hidden, hidden].
            B: The biases of `W` and then those of `R`, [directions, 2 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: What stands in for `tanh`, one name per direction.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            layout: 0 has time before batch in inputs and outputs; 1 has batch first.
        """

class RandomNormal(Operator):
    """Gaussian noise in a fixed shape.

    `RandomNormal() -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormal.html
    """

    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    mean: AttributeMember[float]
    """The center of the bell curve.

    Attribute, by default 0.0.
    """
    scale: AttributeMember[float]
    """The bell curve's width, as a standard deviation.

    Attribute, by default 1.0.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """
    shape: AttributeMember[tuple[int, ...]]
    """The result's sizes.

    Required attribute.
    """

class RandomNormal_1(Operator):
    """Gaussian noise in a fixed shape.

    `RandomNormal() -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormal.html
    """

    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    mean: AttributeMember[float]
    """The center of the bell curve.

    Attribute, by default 0.0.
    """
    scale: AttributeMember[float]
    """The bell curve's width, as a standard deviation.

    Attribute, by default 1.0.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """
    shape: AttributeMember[tuple[int, ...]]
    """The result's sizes.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `RandomNormal() -> output`. Raises `OperatorError`.

        Gaussian noise in a fixed shape.

        Args:
            dtype: The result's element type.
            mean: The center of the bell curve.
            scale: The bell curve's width, as a standard deviation.
            seed: Makes the draws repeatable; unset, the runtime picks one.
            shape: The result's sizes.
        """

class RandomNormalLike(Operator):
    """Gaussian noise shaped like another tensor.

    `RandomNormalLike(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormalLike.html
    """

    input: Member[Value]
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type.

    Optional attribute.
    """
    mean: AttributeMember[float]
    """The center of the bell curve.

    Attribute, by default 0.0.
    """
    scale: AttributeMember[float]
    """The bell curve's width, as a standard deviation.

    Attribute, by default 1.0.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

class RandomNormalLike_1(Operator):
    """Gaussian noise shaped like another tensor.

    `RandomNormalLike(input) -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormalLike.html
    """

    input: Member[Value]
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type.

    Optional attribute.
    """
    mean: AttributeMember[float]
    """The center of the bell curve.

    Attribute, by default 0.0.
    """
    scale: AttributeMember[float]
    """The bell curve's width, as a standard deviation.

    Attribute, by default 1.0.
    """
    seed: AttributeMember[float | None]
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
        mean: float | None = None,
        scale: float | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `RandomNormalLike(input) -> output`. Raises `OperatorError`.

        Gaussian noise shaped like another tensor.

        Args:
            input: Lends its shape, and its element type unless `dtype` is set; its elements are not read.
            dtype: The result's element type.
            mean: The center of the bell curve.
            scale: The bell curve's width, as a standard deviation.
            seed: Makes the draws repeatable; unset, the runtime picks one.
        """

class RandomUniform(Operator):
    """Noise spread evenly from `low` to `high`, in a fixed shape.

    `RandomUniform() -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniform.html
    """

    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    high: AttributeMember[float]
    """Where the range ends.

    Attribute, by default 1.0.
    """
    low: AttributeMember[float]
    """Where the range begins.

    Attribute, by default 0.0.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """
    shape: AttributeMember[tuple[int, ...]]
    """The result's sizes.

    Required attribute.
    """

class RandomUniform_1(Operator):
    """Noise spread evenly from `low` to `high`, in a fixed shape.

    `RandomUniform() -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniform.html
    """

    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    high: AttributeMember[float]
    """Where the range ends.

    Attribute, by default 1.0.
    """
    low: AttributeMember[float]
    """Where the range begins.

    Attribute, by default 0.0.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """
    shape: AttributeMember[tuple[int, ...]]
    """The result's sizes.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `RandomUniform() -> output`. Raises `OperatorError`.

        Noise spread evenly from `low` to `high`, in a fixed shape.

        Args:
            dtype: The result's element type.
            high: Where the range ends.
            low: Where the range begins.
            seed: Makes the draws repeatable; unset, the runtime picks one.
            shape: The result's sizes.
        """

class RandomUniformLike(Operator):
    """Noise spread evenly from `low` to `high`, shaped like another tensor.

    `RandomUniformLike(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html
    """

    input: Member[Value]
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type.

    Optional attribute.
    """
    high: AttributeMember[float]
    """Where the range ends.

    Attribute, by default 1.0.
    """
    low: AttributeMember[float]
    """Where the range begins.

    Attribute, by default 0.0.
    """
    seed: AttributeMember[float | None]
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

class RandomUniformLike_1(Operator):
    """Noise spread evenly from `low` to `high`, shaped like another tensor.

    `RandomUniformLike(input) -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html
    """

    input: Member[Value]
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The numbers drawn.

    Output 0. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """
    dtype: AttributeMember[DataType | None]
    """The result's element type.

    Optional attribute.
    """
    high: AttributeMember[float]
    """Where the range ends.

    Attribute, by default 1.0.
    """
    low: AttributeMember[float]
    """Where the range begins.

    Attribute, by default 0.0.
    """
    seed: AttributeMember[float | None]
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
        high: float | None = None,
        low: float | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `RandomUniformLike(input) -> output`. Raises `OperatorError`.

        Noise spread evenly from `low` to `high`, shaped like another tensor.

        Args:
            input: Lends its shape, and its element type unless `dtype` is set; its elements are not read.
            dtype: The result's element type.
            high: Where the range ends.
            low: Where the range begins.
            seed: Makes the draws repeatable; unset, the runtime picks one.
        """

class Range(Operator):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    `Range(start, limit, delta) -> output`, in any opset. Its versions: 11, 27.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    start: Member[Value]
    """The scalar to count from.

    Input 0. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """
    limit: Member[Value]
    """The scalar to stop short of.

    Input 1. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """
    delta: Member[Value]
    """The scalar step; negative counts down.

    Input 2. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """
    output: Member[Value]
    """A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Output 0. Type `T`: double, float, int16, int32, int64. From opset 27 also bfloat16,
    float16.
    """
    stash_type: AttributeMember[DataType | None]
    """The element type in which 16-bit floats are counted.

    From opset 11: absent (None). From opset 27: attribute, by default DataType(1).
    """

class Range_11(Operator):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    `Range(start, limit, delta) -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    start: Member[Value]
    """The scalar to count from.

    Input 0. Type `T`: double, float, int16, int32, int64.
    """
    limit: Member[Value]
    """The scalar to stop short of.

    Input 1. Type `T`: double, float, int16, int32, int64.
    """
    delta: Member[Value]
    """The scalar step; negative counts down.

    Input 2. Type `T`: double, float, int16, int32, int64.
    """
    output: Member[Value]
    """A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Output 0. Type `T`: double, float, int16, int32, int64.
    """
    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta) -> output`. Raises `OperatorError`.

        Counts in even steps, like `numpy.arange(start, limit, delta)`.

        Args:
            start: The scalar to count from.
            limit: The scalar to stop short of.
            delta: The scalar step; negative counts down.
        """

class Range_27(Operator):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    `Range(start, limit, delta) -> output`, version 27.

    https://onnx.ai/onnx/operators/onnx__Range.html
    """

    start: Member[Value]
    """The scalar to count from.

    Input 0. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """
    limit: Member[Value]
    """The scalar to stop short of.

    Input 1. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """
    delta: Member[Value]
    """The scalar step; negative counts down.

    Input 2. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """
    output: Member[Value]
    """A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Output 0. Type `T`: bfloat16, double, float, float16, int16, int32, int64.
    """
    stash_type: AttributeMember[DataType]
    """The element type in which 16-bit floats are counted.

    Attribute, by default DataType(1).
    """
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
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta) -> output`. Raises `OperatorError`.

        Counts in even steps, like `numpy.arange(start, limit, delta)`.

        Args:
            start: The scalar to count from.
            limit: The scalar to stop short of.
            delta: The scalar step; negative counts down.
            stash_type: The element type in which 16-bit floats are counted.
        """

class Reciprocal(Operator):
    """`1 / x` for every element.

    `Reciprocal(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Reciprocal.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Reciprocal_1(Operator):
    """`1 / x` for every element.

    `Reciprocal(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Reciprocal.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Reciprocal(X) -> Y`. Raises `OperatorError`.

        `1 / x` for every element.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Reciprocal_6(Operator):
    """`1 / x` for every element.

    `Reciprocal(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Reciprocal.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Reciprocal(X) -> Y`. Raises `OperatorError`.

        `1 / x` for every element.

        Args:
            X: The `x` of the formula; any shape.
        """

class ReduceL1(Operator):
    """Collapses axes to their Manhattan length: `sum(|x|)`.

    `ReduceL1(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__ReduceL1.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceL1_1(Operator):
    """Collapses axes to their Manhattan length: `sum(|x|)`.

    `ReduceL1(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceL1.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceL1(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to their Manhattan length: `sum(|x|)`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceL1_18(Operator):
    """Collapses axes to their Manhattan length: `sum(|x|)`.

    `ReduceL1(data, axes?) -> reduced`, version 18.

    https://onnx.ai/onnx/operators/onnx__ReduceL1.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceL1(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to their Manhattan length: `sum(|x|)`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceL2(Operator):
    """Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

    `ReduceL2(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__ReduceL2.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceL2_1(Operator):
    """Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

    `ReduceL2(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceL2.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceL2(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceL2_18(Operator):
    """Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

    `ReduceL2(data, axes?) -> reduced`, version 18.

    https://onnx.ai/onnx/operators/onnx__ReduceL2.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceL2(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceLogSum(Operator):
    """Collapses axes to `log(sum(x))`.

    `ReduceLogSum(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18, 28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSum.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceLogSum_1(Operator):
    """Collapses axes to `log(sum(x))`.

    `ReduceLogSum(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSum.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceLogSum(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to `log(sum(x))`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceLogSum_18(Operator):
    """Collapses axes to `log(sum(x))`.

    `ReduceLogSum(data, axes?) -> reduced`, versions 18, 28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSum.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceLogSum(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to `log(sum(x))`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceLogSumExp(Operator):
    """Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

    `ReduceLogSumExp(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18,
    28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceLogSumExp_1(Operator):
    """Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

    `ReduceLogSumExp(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceLogSumExp(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceLogSumExp_18(Operator):
    """Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

    `ReduceLogSumExp(data, axes?) -> reduced`, versions 18, 28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceLogSumExp(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceMax(Operator):
    """Collapses axes to their largest element.

    `ReduceMax(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 12, 13, 18, 20.

    https://onnx.ai/onnx/operators/onnx__ReduceMax.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T` from opset 20 (fewer before): bfloat16, bool, double, float, float16,
    int8, int32, int64, uint8, uint32, uint64.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T` from opset 20 (fewer before): bfloat16, bool, double, float, float16,
    int8, int32, int64, uint8, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceMax_1(Operator):
    """Collapses axes to their largest element.

    `ReduceMax(data) -> reduced`, versions 1, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceMax.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 12
    also int8, uint8. From opset 13 also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 12
    also int8, uint8. From opset 13 also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceMax(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to their largest element.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceMax_18(Operator):
    """Collapses axes to their largest element.

    `ReduceMax(data, axes?) -> reduced`, versions 18, 20.

    https://onnx.ai/onnx/operators/onnx__ReduceMax.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int8, int32, int64, uint8, uint32,
    uint64. From opset 20 also bool.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int8, int32, int64, uint8, uint32,
    uint64. From opset 20 also bool.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceMax(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to their largest element.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceMean(Operator):
    """Collapses axes to their average.

    `ReduceMean(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__ReduceMean.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceMean_1(Operator):
    """Collapses axes to their average.

    `ReduceMean(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceMean.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceMean(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to their average.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceMean_18(Operator):
    """Collapses axes to their average.

    `ReduceMean(data, axes?) -> reduced`, version 18.

    https://onnx.ai/onnx/operators/onnx__ReduceMean.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceMean(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to their average.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceMin(Operator):
    """Collapses axes to their smallest element.

    `ReduceMin(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 12, 13, 18, 20.

    https://onnx.ai/onnx/operators/onnx__ReduceMin.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T` from opset 20 (fewer before): bfloat16, bool, double, float, float16,
    int8, int32, int64, uint8, uint32, uint64.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T` from opset 20 (fewer before): bfloat16, bool, double, float, float16,
    int8, int32, int64, uint8, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceMin_1(Operator):
    """Collapses axes to their smallest element.

    `ReduceMin(data) -> reduced`, versions 1, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceMin.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 12
    also int8, uint8. From opset 13 also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 12
    also int8, uint8. From opset 13 also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceMin(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to their smallest element.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceMin_18(Operator):
    """Collapses axes to their smallest element.

    `ReduceMin(data, axes?) -> reduced`, versions 18, 20.

    https://onnx.ai/onnx/operators/onnx__ReduceMin.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int8, int32, int64, uint8, uint32,
    uint64. From opset 20 also bool.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int8, int32, int64, uint8, uint32,
    uint64. From opset 20 also bool.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceMin(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to their smallest element.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceProd(Operator):
    """Collapses axes by multiplying their elements together.

    `ReduceProd(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__ReduceProd.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceProd_1(Operator):
    """Collapses axes by multiplying their elements together.

    `ReduceProd(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceProd.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceProd(data) -> reduced`. Raises `OperatorError`.

        Collapses axes by multiplying their elements together.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceProd_18(Operator):
    """Collapses axes by multiplying their elements together.

    `ReduceProd(data, axes?) -> reduced`, version 18.

    https://onnx.ai/onnx/operators/onnx__ReduceProd.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceProd(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes by multiplying their elements together.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceSum(Operator):
    """Collapses axes by adding up their elements.

    `ReduceSum(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceSum.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 13: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 13: attribute, by default 0.
    """

class ReduceSum_1(Operator):
    """Collapses axes by adding up their elements.

    `ReduceSum(data) -> reduced`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__ReduceSum.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceSum(data) -> reduced`. Raises `OperatorError`.

        Collapses axes by adding up their elements.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceSum_13(Operator):
    """Collapses axes by adding up their elements.

    `ReduceSum(data, axes?) -> reduced`, version 13.

    https://onnx.ai/onnx/operators/onnx__ReduceSum.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceSum(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes by adding up their elements.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class ReduceSumSquare(Operator):
    """Collapses axes to `sum(x**2)`.

    `ReduceSumSquare(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__ReduceSumSquare.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 18: optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int | None]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

class ReduceSumSquare_1(Operator):
    """Collapses axes to `sum(x**2)`.

    `ReduceSumSquare(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceSumSquare.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceSumSquare(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to `sum(x**2)`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """

class ReduceSumSquare_18(Operator):
    """Collapses axes to `sum(x**2)`.

    `ReduceSumSquare(data, axes?) -> reduced`, version 18.

    https://onnx.ai/onnx/operators/onnx__ReduceSumSquare.html
    """

    data: Member[Value]
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """
    reduced: Member[Value]
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """
    noop_with_empty_axes: AttributeMember[int]
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReduceSumSquare(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to `sum(x**2)`.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """

class RegexFullMatch(Operator):
    """Tests whether each string, from first character to last, fits a regular expression.

    `RegexFullMatch(X) -> Y`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    X: Member[Value]
    """The strings to test.

    Input 0. Type `T1`: string.
    """
    Y: Member[Value]
    """True for each string that fits.

    Output 0. Type `T2`: bool.
    """
    pattern: AttributeMember[str | None]
    """The expression, in RE2's dialect.

    Optional attribute.
    """

class RegexFullMatch_20(Operator):
    """Tests whether each string, from first character to last, fits a regular expression.

    `RegexFullMatch(X) -> Y`, version 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    X: Member[Value]
    """The strings to test.

    Input 0. Type `T1`: string.
    """
    Y: Member[Value]
    """True for each string that fits.

    Output 0. Type `T2`: bool.
    """
    pattern: AttributeMember[str | None]
    """The expression, in RE2's dialect.

    Optional attribute.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", pattern: str | None = None
    ) -> NodeProto:
        """A checked node `RegexFullMatch(X) -> Y`. Raises `OperatorError`.

        Tests whether each string, from first character to last, fits a regular expression.

        Args:
            X: The strings to test.
            pattern: The expression, in RE2's dialect.
        """

class Relu(Operator):
    """Replaces negative elements with zero: `max(x, 0)`.

    `Relu(X) -> Y`, in any opset. Its versions: 1, 6, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Relu_1(Operator):
    """Replaces negative elements with zero: `max(x, 0)`.

    `Relu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Relu(X) -> Y`. Raises `OperatorError`.

        Replaces negative elements with zero: `max(x, 0)`.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Relu_6(Operator):
    """Replaces negative elements with zero: `max(x, 0)`.

    `Relu(X) -> Y`, versions 6, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Relu(X) -> Y`. Raises `OperatorError`.

        Replaces negative elements with zero: `max(x, 0)`.

        Args:
            X: The `x` of the formula; any shape.
        """

class Reshape(Operator):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data, shape) -> reshaped`, in any opset. Its versions: 1, 5, 13, 14, 19, 21,
    23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    shape: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place unless `allowzero`.

    From opset 1: optional attribute. From opset 5: input 1. Type: int64.
    """
    reshaped: Member[Value]
    """The elements in their old order and new shape.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    allowzero: AttributeMember[int | None]
    """1 takes a 0 in `shape` literally, as an empty axis.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 5: absent (None).
    """

class Reshape_1(Operator):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data) -> reshaped`, version 1.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T`: double, float, float16.
    """
    reshaped: Member[Value]
    """The elements in their old order and new shape.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    shape: AttributeMember[tuple[int, ...] | None]
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        shape: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Reshape(data) -> reshaped`. Raises `OperatorError`.

        Regroups the same elements, in row-major order, under another shape.

        Args:
            data: The tensor to rearrange.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that place.
        """

class Reshape_5(Operator):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data, shape) -> reshaped`, versions 5, 13.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    shape: Member[Value]
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place.

    Input 1. Type: int64.
    """
    reshaped: Member[Value]
    """The elements in their old order and new shape.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(
        cls, data: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`.

        Regroups the same elements, in row-major order, under another shape.

        Args:
            data: The tensor to rearrange.
            shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that place.
        """

class Reshape_14(Operator):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data, shape) -> reshaped`, versions 14, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    shape: Member[Value]
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place unless `allowzero`.

    Input 1. Type: int64.
    """
    reshaped: Member[Value]
    """The elements in their old order and new shape.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    allowzero: AttributeMember[int]
    """1 takes a 0 in `shape` literally, as an empty axis.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        allowzero: int | None = None,
    ) -> NodeProto:
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`.

        Regroups the same elements, in row-major order, under another shape.

        Args:
            data: The tensor to rearrange.
            shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that place unless `allowzero`.
            allowzero: 1 takes a 0 in `shape` literally, as an empty axis.
        """

class Resize(Operator):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, in any opset. Its versions: 10, 11, 13, 18, 19.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    X: Member[Value]
    """The tensor to resample.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    roi: Member[Value | None]
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    From opset 10: absent (None). From opset 11: input 1. From opset 13: optional input 1.
    Type `T2`: double, float, float16.
    """
    scales: Member[Value | None]
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    From opset 10: input 1. From opset 11: input 2. From opset 13: optional input 2. Type:
    float.
    """
    sizes: Member[Value | None]
    """The size wanted per axis; give this or `scales`.

    From opset 10: absent (None). From opset 11: optional input 3. Type: int64.
    """
    Y: Member[Value]
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    antialias: AttributeMember[int | None]
    """1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of
    aliasing.

    From opset 10: absent (None). From opset 18: attribute, by default 0.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes `roi`, `scales` and `sizes` speak of; unset, all.

    From opset 10: absent (None). From opset 18: optional attribute.
    """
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
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    From opset 10: absent (None). From opset 11: attribute, by default 'half_pixel'.
    """
    cubic_coeff_a: AttributeMember[float | None]
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    From opset 10: absent (None). From opset 11: attribute, by default -0.75.
    """
    exclude_outside: AttributeMember[int | None]
    """1 ignores taps that fall off the edge, and reweights the rest.

    From opset 10: absent (None). From opset 11: attribute, by default 0.
    """
    extrapolation_value: AttributeMember[float | None]
    """Fills the places where `roi` reaches past the input.

    From opset 10: absent (None). From opset 11: attribute, by default 0.0.
    """
    keep_aspect_ratio_policy: AttributeMember[
        Literal["stretch", "not_larger", "not_smaller"] | None
    ]
    """`stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers
    them, both undistorted.

    From opset 10: absent (None). From opset 18: attribute, by default 'stretch'.
    """
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None
    ]
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    From opset 10: absent (None). From opset 11: attribute, by default 'round_prefer_floor'.
    """

class Resize_10(Operator):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, scales) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    X: Member[Value]
    """The tensor to resample.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    scales: Member[Value]
    """A factor for every axis: [1, 1, 2, 2] doubles NCHW images.

    Input 1. Type: float.
    """
    Y: Member[Value]
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["nearest", "linear"]]
    """`nearest` copies one element; `linear` blends two per axis.

    Attribute, by default 'nearest'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Resize(X, scales) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            scales: A factor for every axis: [1, 1, 2, 2] doubles NCHW images.
            mode: `nearest` copies one element; `linear` blends two per axis.
        """

class Resize_11(Operator):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi, scales, sizes?) -> Y`, version 11.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    X: Member[Value]
    """The tensor to resample.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    roi: Member[Value]
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Input 1. Type `T2`: double, float, float16.
    """
    scales: Member[Value]
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Input 2. Type: float.
    """
    sizes: Member[Value | None]
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """
    Y: Member[Value]
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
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
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """
    cubic_coeff_a: AttributeMember[float]
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """
    exclude_outside: AttributeMember[int]
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """
    extrapolation_value: AttributeMember[float]
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """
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
    ) -> NodeProto:
        """A checked node `Resize(X, roi, scales, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """

class Resize_13(Operator):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, version 13.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    X: Member[Value]
    """The tensor to resample.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    roi: Member[Value | None]
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Optional input 1. Type `T2`: double, float, float16.
    """
    scales: Member[Value | None]
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Optional input 2. Type: float.
    """
    sizes: Member[Value | None]
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """
    Y: Member[Value]
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ]
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """
    cubic_coeff_a: AttributeMember[float]
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """
    exclude_outside: AttributeMember[int]
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """
    extrapolation_value: AttributeMember[float]
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """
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
    ) -> NodeProto:
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """

class Resize_18(Operator):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    X: Member[Value]
    """The tensor to resample.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    roi: Member[Value | None]
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Optional input 1. Type `T2`: double, float, float16.
    """
    scales: Member[Value | None]
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Optional input 2. Type: float.
    """
    sizes: Member[Value | None]
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """
    Y: Member[Value]
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    antialias: AttributeMember[int]
    """1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of
    aliasing.

    Attribute, by default 0.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes `roi`, `scales` and `sizes` speak of; unset, all.

    Optional attribute.
    """
    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ]
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """
    cubic_coeff_a: AttributeMember[float]
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """
    exclude_outside: AttributeMember[int]
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """
    extrapolation_value: AttributeMember[float]
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """
    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]]
    """`stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers
    them, both undistorted.

    Attribute, by default 'stretch'.
    """
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """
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
    ) -> NodeProto:
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            antialias: 1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of aliasing.
            axes: Which axes `roi`, `scales` and `sizes` speak of; unset, all.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            keep_aspect_ratio_policy: `stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers them, both undistorted.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """

class Resize_19(Operator):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, version 19.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    X: Member[Value]
    """The tensor to resample.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    roi: Member[Value | None]
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Optional input 1. Type `T2`: double, float, float16.
    """
    scales: Member[Value | None]
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Optional input 2. Type: float.
    """
    sizes: Member[Value | None]
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """
    Y: Member[Value]
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    antialias: AttributeMember[int]
    """1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of
    aliasing.

    Attribute, by default 0.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes `roi`, `scales` and `sizes` speak of; unset, all.

    Optional attribute.
    """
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
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """
    cubic_coeff_a: AttributeMember[float]
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """
    exclude_outside: AttributeMember[int]
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """
    extrapolation_value: AttributeMember[float]
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """
    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]]
    """`stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers
    them, both undistorted.

    Attribute, by default 'stretch'.
    """
    mode: AttributeMember[Literal["nearest", "linear", "cubic"]]
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """
    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ]
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """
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
    ) -> NodeProto:
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            antialias: 1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of aliasing.
            axes: Which axes `roi`, `scales` and `sizes` speak of; unset, all.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            keep_aspect_ratio_policy: `stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers them, both undistorted.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """

class ReverseSequence(Operator):
    """Turns each sequence of a padded batch back to front, leaving its padding in place.

    `ReverseSequence(input, sequence_lens) -> Y`, in any opset. Its versions: 10, 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    input: Member[Value]
    """The padded batch, whose first two axes are time and batch in either order.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    sequence_lens: Member[Value]
    """How many leading steps to turn in each sequence, [batch].

    Input 1. Type: int64.
    """
    Y: Member[Value]
    """The turned batch, laid out like `input`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    batch_axis: AttributeMember[int]
    """Which of axes 0 and 1 runs over sequences.

    Attribute, by default 1.
    """
    time_axis: AttributeMember[int]
    """Which of axes 0 and 1 runs over steps.

    Attribute, by default 0.
    """

class ReverseSequence_10(Operator):
    """Turns each sequence of a padded batch back to front, leaving its padding in place.

    `ReverseSequence(input, sequence_lens) -> Y`, versions 10, 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    input: Member[Value]
    """The padded batch, whose first two axes are time and batch in either order.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    sequence_lens: Member[Value]
    """How many leading steps to turn in each sequence, [batch].

    Input 1. Type: int64.
    """
    Y: Member[Value]
    """The turned batch, laid out like `input`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    batch_axis: AttributeMember[int]
    """Which of axes 0 and 1 runs over sequences.

    Attribute, by default 1.
    """
    time_axis: AttributeMember[int]
    """Which of axes 0 and 1 runs over steps.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ReverseSequence(input, sequence_lens) -> Y`. Raises `OperatorError`.

        Turns each sequence of a padded batch back to front, leaving its padding in place.

        Args:
            input: The padded batch, whose first two axes are time and batch in either order.
            sequence_lens: How many leading steps to turn in each sequence, [batch].
            batch_axis: Which of axes 0 and 1 runs over sequences.
            time_axis: Which of axes 0 and 1 runs over steps.
        """

class RoiAlign(Operator):
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    `RoiAlign(X, rois, batch_indices) -> Y`, in any opset. Its versions: 10, 16, 22.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    rois: Member[Value]
    """A row for each box, [boxes, 4]: left, top, right, bottom.

    Input 1. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    batch_indices: Member[Value]
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int64.
    """
    Y: Member[Value]
    """A patch for each box, [boxes, C, output_height, output_width].

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    coordinate_transformation_mode: AttributeMember[
        Literal["half_pixel", "output_half_pixel"] | None
    ]
    """`half_pixel` moves boxes back by half a cell, like torchvision's `aligned`;
    `output_half_pixel` does not.

    From opset 10: absent (None). From opset 16: attribute, by default 'half_pixel'.
    """
    mode: AttributeMember[Literal["avg", "max"]]
    """Whether a cell's samples are averaged, or the largest is taken.

    Attribute, by default 'avg'.
    """
    output_height: AttributeMember[int]
    """How many rows each patch has.

    Attribute, by default 1.
    """
    output_width: AttributeMember[int]
    """How many columns each patch has.

    Attribute, by default 1.
    """
    sampling_ratio: AttributeMember[int]
    """Samples per cell along each side; 0 suits them to the box's size.

    Attribute, by default 0.
    """
    spatial_scale: AttributeMember[float]
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """

class RoiAlign_10(Operator):
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    `RoiAlign(X, rois, batch_indices) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16.
    """
    rois: Member[Value]
    """A row for each box, [boxes, 4]: left, top, right, bottom.

    Input 1. Type `T1`: double, float, float16.
    """
    batch_indices: Member[Value]
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int64.
    """
    Y: Member[Value]
    """A patch for each box, [boxes, C, output_height, output_width].

    Output 0. Type `T1`: double, float, float16.
    """
    mode: AttributeMember[Literal["avg", "max"]]
    """Whether a cell's samples are averaged, or the largest is taken.

    Attribute, by default 'avg'.
    """
    output_height: AttributeMember[int]
    """How many rows each patch has.

    Attribute, by default 1.
    """
    output_width: AttributeMember[int]
    """How many columns each patch has.

    Attribute, by default 1.
    """
    sampling_ratio: AttributeMember[int]
    """Samples per cell along each side; 0 suits them to the box's size.

    Attribute, by default 0.
    """
    spatial_scale: AttributeMember[float]
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """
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
    ) -> NodeProto:
        """A checked node `RoiAlign(X, rois, batch_indices) -> Y`. Raises `OperatorError`.

        Cuts each box out of a feature map at a fixed size, interpolating instead of
        snapping to cells.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 4]: left, top, right, bottom.
            batch_indices: Which image each box lies in, [boxes].
            mode: Whether a cell's samples are averaged, or the largest is taken.
            output_height: How many rows each patch has.
            output_width: How many columns each patch has.
            sampling_ratio: Samples per cell along each side; 0 suits them to the box's size.
            spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the picture.
        """

class RoiAlign_16(Operator):
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    `RoiAlign(X, rois, batch_indices) -> Y`, versions 16, 22.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    rois: Member[Value]
    """A row for each box, [boxes, 4]: left, top, right, bottom.

    Input 1. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    batch_indices: Member[Value]
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int64.
    """
    Y: Member[Value]
    """A patch for each box, [boxes, C, output_height, output_width].

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """
    coordinate_transformation_mode: AttributeMember[Literal["half_pixel", "output_half_pixel"]]
    """`half_pixel` moves boxes back by half a cell, like torchvision's `aligned`;
    `output_half_pixel` does not.

    Attribute, by default 'half_pixel'.
    """
    mode: AttributeMember[Literal["avg", "max"]]
    """Whether a cell's samples are averaged, or the largest is taken.

    Attribute, by default 'avg'.
    """
    output_height: AttributeMember[int]
    """How many rows each patch has.

    Attribute, by default 1.
    """
    output_width: AttributeMember[int]
    """How many columns each patch has.

    Attribute, by default 1.
    """
    sampling_ratio: AttributeMember[int]
    """Samples per cell along each side; 0 suits them to the box's size.

    Attribute, by default 0.
    """
    spatial_scale: AttributeMember[float]
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """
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
    ) -> NodeProto:
        """A checked node `RoiAlign(X, rois, batch_indices) -> Y`. Raises `OperatorError`.

        Cuts each box out of a feature map at a fixed size, interpolating instead of
        snapping to cells.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 4]: left, top, right, bottom.
            batch_indices: Which image each box lies in, [boxes].
            coordinate_transformation_mode: `half_pixel` moves boxes back by half a cell, like torchvision's `aligned`; `output_half_pixel` does not.
            mode: Whether a cell's samples are averaged, or the largest is taken.
            output_height: How many rows each patch has.
            output_width: How many columns each patch has.
            sampling_ratio: Samples per cell along each side; 0 suits them to the box's size.
            spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the picture.
        """

class RotaryEmbedding(Operator):
    """Encodes position (RoPE) by turning pairs of features through angles that grow along the
    sequence.

    `RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`, in any opset. Its
    versions: 23.

    https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html
    """

    X: Member[Value]
    """Queries or keys: [batch, heads, time, width], or [batch, time, heads * width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    cos_cache: Member[Value]
    """The angles' cosines: [positions, pairs], or [batch, time, pairs] without `position_ids`.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value]
    """The angles' sines, laid out like `cos_cache`.

    Input 2. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value | None]
    """Which row of the caches each token takes, [batch, time].

    Optional input 3. Type `M`: int64.
    """
    Y: Member[Value]
    """The turned features, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    interleaved: AttributeMember[int]
    """1 pairs neighboring features; 0 pairs the first half with the second.

    Attribute, by default 0.
    """
    num_heads: AttributeMember[int | None]
    """How many heads to cut `X` into when it has three axes.

    Optional attribute.
    """
    rotary_embedding_dim: AttributeMember[int]
    """How many leading features of each head turn; 0 for all.

    Attribute, by default 0.
    """

class RotaryEmbedding_23(Operator):
    """Encodes position (RoPE) by turning pairs of features through angles that grow along the
    sequence.

    `RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`, version 23.

    https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html
    """

    X: Member[Value]
    """Queries or keys: [batch, heads, time, width], or [batch, time, heads * width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    cos_cache: Member[Value]
    """The angles' cosines: [positions, pairs], or [batch, time, pairs] without `position_ids`.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value]
    """The angles' sines, laid out like `cos_cache`.

    Input 2. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value | None]
    """Which row of the caches each token takes, [batch, time].

    Optional input 3. Type `M`: int64.
    """
    Y: Member[Value]
    """The turned features, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    interleaved: AttributeMember[int]
    """1 pairs neighboring features; 0 pairs the first half with the second.

    Attribute, by default 0.
    """
    num_heads: AttributeMember[int | None]
    """How many heads to cut `X` into when it has three axes.

    Optional attribute.
    """
    rotary_embedding_dim: AttributeMember[int]
    """How many leading features of each head turn; 0 for all.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`.
        Raises `OperatorError`.

        Encodes position (RoPE) by turning pairs of features through angles that grow along
        the sequence.

        Args:
            X: Queries or keys: [batch, heads, time, width], or [batch, time, heads * width].
            cos_cache: The angles' cosines: [positions, pairs], or [batch, time, pairs] without `position_ids`.
            sin_cache: The angles' sines, laid out like `cos_cache`.
            position_ids: Which row of the caches each token takes, [batch, time].
            interleaved: 1 pairs neighboring features; 0 pairs the first half with the second.
            num_heads: How many heads to cut `X` into when it has three axes.
            rotary_embedding_dim: How many leading features of each head turn; 0 for all.
        """

class Round(Operator):
    """The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

    `Round(X) -> Y`, in any opset. Its versions: 11, 22.

    https://onnx.ai/onnx/operators/onnx__Round.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Round_11(Operator):
    """The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

    `Round(X) -> Y`, versions 11, 22.

    https://onnx.ai/onnx/operators/onnx__Round.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Round(X) -> Y`. Raises `OperatorError`.

        The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

        Args:
            X: The `x` of the formula; any shape.
        """

class STFT(Operator):
    """Makes a complex spectrogram: cuts a signal into frames, tapers each and takes its DFT,
    with no padding.

    `STFT(signal, frame_step, window?, frame_length?) -> output`, in any opset. Its
    versions: 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    signal: Member[Value]
    """[batch, samples, 1] if real, or [batch, samples, 2] if complex.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    frame_step: Member[Value]
    """A scalar: the hop from one frame's start to the next, in samples.

    Input 1. Type `T2`: int32, int64.
    """
    window: Member[Value | None]
    """The taper, with a weight for each sample of a frame; absent, flat.

    Optional input 2. Type `T1`: bfloat16, double, float, float16.
    """
    frame_length: Member[Value | None]
    """A scalar: the samples in a frame; absent, as many as `window` has.

    Optional input 3. Type `T2`: int32, int64.
    """
    output: Member[Value]
    """A complex number for each frame and frequency, [batch, frames, bins, 2].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    onesided: AttributeMember[int]
    """1 keeps just the `frame_length // 2 + 1` bins that a real signal needs.

    Attribute, by default 1.
    """

class STFT_17(Operator):
    """Makes a complex spectrogram: cuts a signal into frames, tapers each and takes its DFT,
    with no padding.

    `STFT(signal, frame_step, window?, frame_length?) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__STFT.html
    """

    signal: Member[Value]
    """[batch, samples, 1] if real, or [batch, samples, 2] if complex.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """
    frame_step: Member[Value]
    """A scalar: the hop from one frame's start to the next, in samples.

    Input 1. Type `T2`: int32, int64.
    """
    window: Member[Value | None]
    """The taper, with a weight for each sample of a frame; absent, flat.

    Optional input 2. Type `T1`: bfloat16, double, float, float16.
    """
    frame_length: Member[Value | None]
    """A scalar: the samples in a frame; absent, as many as `window` has.

    Optional input 3. Type `T2`: int32, int64.
    """
    output: Member[Value]
    """A complex number for each frame and frequency, [batch, frames, bins, 2].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """
    onesided: AttributeMember[int]
    """1 keeps just the `frame_length // 2 + 1` bins that a real signal needs.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `STFT(signal, frame_step, window?, frame_length?) -> output`. Raises
        `OperatorError`.

        Makes a complex spectrogram: cuts a signal into frames, tapers each and takes its
        DFT, with no padding.

        Args:
            signal: [batch, samples, 1] if real, or [batch, samples, 2] if complex.
            frame_step: A scalar: the hop from one frame's start to the next, in samples.
            window: The taper, with a weight for each sample of a frame; absent, flat.
            frame_length: A scalar: the samples in a frame; absent, as many as `window` has.
            onesided: 1 keeps just the `frame_length // 2 + 1` bins that a real signal needs.
        """

class Scan(Operator):
    """Walks along tensors slice by slice, running a graph that carries state, and stacks what
    it emits.

    `Scan(initial_state_and_scan_inputs...) -> final_state_and_scan_outputs...`, in any
    opset. Its versions: 8, 9, 11, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    initial_state_and_scan_inputs: Member[tuple[Value, ...]]
    """What the states start as, then the tensors to walk.

    From opset 8: inputs from position 1 on. From opset 9: inputs from position 0 on. Type
    `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    From opset 8: optional input 0. From opset 9: absent (None). Type `I`: int64.
    """
    final_state_and_scan_outputs: Member[tuple[Value, ...]]
    """The states at the end, then each emitted value stacked over the steps.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """One step: takes (*states, *slices), and gives (*states, *emitted).

    Required attribute.
    """
    num_scan_inputs: AttributeMember[int]
    """How many inputs, at the end of the list, are walked rather than carried.

    Required attribute.
    """
    scan_input_axes: AttributeMember[tuple[int, ...] | None]
    """For each walked tensor, the axis to walk; unset, the first.

    From opset 8: absent (None). From opset 9: optional attribute.
    """
    scan_input_directions: AttributeMember[tuple[int, ...] | None]
    """For each walked tensor, 0 to go forward and 1 to go backward.

    From opset 8: absent (None). From opset 9: optional attribute.
    """
    scan_output_axes: AttributeMember[tuple[int, ...] | None]
    """For each emitted value, the axis to stack on; unset, the first.

    From opset 8: absent (None). From opset 9: optional attribute.
    """
    scan_output_directions: AttributeMember[tuple[int, ...] | None]
    """For each emitted value, 0 to stack in step order and 1 in reverse.

    From opset 8: absent (None). From opset 9: optional attribute.
    """
    directions: AttributeMember[tuple[int, ...] | None]
    """For each walked tensor, 0 to go forward and 1 to go backward.

    From opset 8: optional attribute. From opset 9: absent (None).
    """

class Scan_8(Operator):
    """Walks along tensors slice by slice, running a graph that carries state, and stacks what
    it emits.

    `Scan(sequence_lens?, initial_state_and_scan_inputs...) ->
    final_state_and_scan_outputs...`, version 8.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 0. Type `I`: int64.
    """
    initial_state_and_scan_inputs: Member[tuple[Value, ...]]
    """What the states start as, then the tensors to walk; all have the batch first, and the
    latter time second.

    Inputs from position 1 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    final_state_and_scan_outputs: Member[tuple[Value, ...]]
    """The states at the end, then each emitted value stacked over the steps.

    Outputs from position 0 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """One step: takes (*states, *slices), and gives (*states, *emitted).

    Required attribute.
    """
    directions: AttributeMember[tuple[int, ...] | None]
    """For each walked tensor, 0 to go forward and 1 to go backward.

    Optional attribute.
    """
    num_scan_inputs: AttributeMember[int]
    """How many inputs, at the end of the list, are walked rather than carried.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Scan(sequence_lens?, initial_state_and_scan_inputs...) ->
        final_state_and_scan_outputs...`. Raises `OperatorError`.

        Walks along tensors slice by slice, running a graph that carries state, and stacks
        what it emits.

        Args:
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_state_and_scan_inputs: What the states start as, then the tensors to walk; all have the batch first, and the latter time second.
            body: One step: takes (*states, *slices), and gives (*states, *emitted).
            directions: For each walked tensor, 0 to go forward and 1 to go backward.
            num_scan_inputs: How many inputs, at the end of the list, are walked rather than carried.
        """

class Scan_9(Operator):
    """Walks along tensors slice by slice, running a graph that carries state, and stacks what
    it emits.

    `Scan(initial_state_and_scan_inputs...) -> final_state_and_scan_outputs...`, versions 9,
    11, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Scan.html
    """

    initial_state_and_scan_inputs: Member[tuple[Value, ...]]
    """What the states start as, then the tensors to walk.

    Inputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    final_state_and_scan_outputs: Member[tuple[Value, ...]]
    """The states at the end, then each emitted value stacked over the steps.

    Outputs from position 0 on. Type `V` from opset 25 (fewer before): bfloat16, bool,
    complex64, complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64,
    string, uint2, uint4, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """One step: takes (*states, *slices), and gives (*states, *emitted).

    Required attribute.
    """
    num_scan_inputs: AttributeMember[int]
    """How many inputs, at the end of the list, are walked rather than carried.

    Required attribute.
    """
    scan_input_axes: AttributeMember[tuple[int, ...] | None]
    """For each walked tensor, the axis to walk; unset, the first.

    Optional attribute.
    """
    scan_input_directions: AttributeMember[tuple[int, ...] | None]
    """For each walked tensor, 0 to go forward and 1 to go backward.

    Optional attribute.
    """
    scan_output_axes: AttributeMember[tuple[int, ...] | None]
    """For each emitted value, the axis to stack on; unset, the first.

    Optional attribute.
    """
    scan_output_directions: AttributeMember[tuple[int, ...] | None]
    """For each emitted value, 0 to stack in step order and 1 in reverse.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Scan(initial_state_and_scan_inputs...) ->
        final_state_and_scan_outputs...`. Raises `OperatorError`.

        Walks along tensors slice by slice, running a graph that carries state, and stacks
        what it emits.

        Args:
            initial_state_and_scan_inputs: What the states start as, then the tensors to walk.
            body: One step: takes (*states, *slices), and gives (*states, *emitted).
            num_scan_inputs: How many inputs, at the end of the list, are walked rather than carried.
            scan_input_axes: For each walked tensor, the axis to walk; unset, the first.
            scan_input_directions: For each walked tensor, 0 to go forward and 1 to go backward.
            scan_output_axes: For each emitted value, the axis to stack on; unset, the first.
            scan_output_directions: For each emitted value, 0 to stack in step order and 1 in reverse.
        """

class Scatter(Operator):
    """The old name of ScatterElements: a copy with single elements overwritten along an axis.

    `Scatter(data, indices, updates) -> output`, in any opset. Its versions: 9, 11.
    Deprecated from opset 11.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """

class Scatter_9(Operator):
    """The old name of ScatterElements: a copy with single elements overwritten along an axis.

    `Scatter(data, indices, updates) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Scatter(data, indices, updates) -> output`. Raises `OperatorError`.

        The old name of ScatterElements: a copy with single elements overwritten along an
        axis.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
        """

class Scatter_11(Operator):
    """The old name of ScatterElements: a copy with single elements overwritten along an axis.

    `Scatter(data, indices, updates) -> output`, version 11. Deprecated from opset 11.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Scatter(data, indices, updates) -> output`. Raises `OperatorError`.

        The old name of ScatterElements: a copy with single elements overwritten along an
        axis.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
        """

class ScatterElements(Operator):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, in any opset. Its versions: 11, 13,
    16, 18, 29.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    From opset 11: absent (None). From opset 16: attribute, by default 'none'.
    """

class ScatterElements_11(Operator):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
        """

class ScatterElements_16(Operator):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, version 16.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
    reduction: AttributeMember[Literal["none", "add", "mul"]]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """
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
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """

class ScatterElements_18(Operator):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min"]]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """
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
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """

class ScatterElements_29(Operator):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write, one element for each index.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"]]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """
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
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """

class ScatterND(Operator):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, in any opset. Its versions: 11, 13, 16,
    18, 29.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type `Tind`: int64. From opset 29 also int32.
    """
    updates: Member[Value]
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    From opset 11: absent (None). From opset 16: attribute, by default 'none'.
    """

class ScatterND_11(Operator):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type: int64.
    """
    updates: Member[Value]
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
        """

class ScatterND_16(Operator):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, version 16.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type: int64.
    """
    updates: Member[Value]
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    reduction: AttributeMember[Literal["none", "add", "mul"]]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """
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
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """

class ScatterND_18(Operator):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type: int64.
    """
    updates: Member[Value]
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min"]]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """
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
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """

class ScatterND_29(Operator):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
    """

    data: Member[Value]
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type `Tind`: int32, int64.
    """
    updates: Member[Value]
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"]]
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """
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
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """

class Selu(Operator):
    """A self-normalizing Elu: `gamma * x` when positive, else `gamma * alpha * (exp(x) - 1)`.

    `Selu(X) -> Y`, in any opset. Its versions: 1, 6, 22.

    https://onnx.ai/onnx/operators/onnx__Selu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-gamma * alpha`.

    From opset 1: attribute, by default 1.6732. From opset 6: attribute, by default
    1.6732632.
    """
    gamma: AttributeMember[float]
    """Multiplies both halves of the curve.

    From opset 1: attribute, by default 1.0507. From opset 6: attribute, by default
    1.050701.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Selu_1(Operator):
    """A self-normalizing Elu: `gamma * x` when positive, else `gamma * alpha * (exp(x) - 1)`.

    `Selu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Selu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-gamma * alpha`.

    Attribute, by default 1.6732.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    gamma: AttributeMember[float]
    """Multiplies both halves of the curve.

    Attribute, by default 1.0507.
    """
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
    ) -> NodeProto:
        """A checked node `Selu(X) -> Y`. Raises `OperatorError`.

        A self-normalizing Elu: `gamma * x` when positive, else `gamma * alpha * (exp(x) -
        1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-gamma * alpha`.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            gamma: Multiplies both halves of the curve.
        """

class Selu_6(Operator):
    """A self-normalizing Elu: `gamma * x` when positive, else `gamma * alpha * (exp(x) - 1)`.

    `Selu(X) -> Y`, versions 6, 22.

    https://onnx.ai/onnx/operators/onnx__Selu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """Very negative inputs level off at `-gamma * alpha`.

    Attribute, by default 1.6732632.
    """
    gamma: AttributeMember[float]
    """Multiplies both halves of the curve.

    Attribute, by default 1.050701.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        gamma: float | None = None,
    ) -> NodeProto:
        """A checked node `Selu(X) -> Y`. Raises `OperatorError`.

        A self-normalizing Elu: `gamma * x` when positive, else `gamma * alpha * (exp(x) -
        1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-gamma * alpha`.
            gamma: Multiplies both halves of the curve.
        """

class SequenceAt(Operator):
    """Reads one tensor of a list: `sequence[position]`.

    `SequenceAt(input_sequence, position) -> tensor`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    position: Member[Value]
    """A scalar index into the list; -1 is the last.

    Input 1. Type `I`: int32, int64.
    """
    tensor: Member[Value]
    """The item found.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

class SequenceAt_11(Operator):
    """Reads one tensor of a list: `sequence[position]`.

    `SequenceAt(input_sequence, position) -> tensor`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    position: Member[Value]
    """A scalar index into the list; -1 is the last.

    Input 1. Type `I`: int32, int64.
    """
    tensor: Member[Value]
    """The item found.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls, input_sequence: str | Value, position: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `SequenceAt(input_sequence, position) -> tensor`. Raises
        `OperatorError`.

        Reads one tensor of a list: `sequence[position]`.

        Args:
            input_sequence: The list of tensors to work on.
            position: A scalar index into the list; -1 is the last.
        """

class SequenceConstruct(Operator):
    """Gathers tensors into a list.

    `SequenceConstruct(inputs...) -> output_sequence`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    inputs: Member[tuple[Value, ...]]
    """The items in order, of one element type and any shapes.

    Inputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

class SequenceConstruct_11(Operator):
    """Gathers tensors into a list.

    `SequenceConstruct(inputs...) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    inputs: Member[tuple[Value, ...]]
    """The items in order, of one element type and any shapes.

    Inputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SequenceConstruct(inputs...) -> output_sequence`. Raises
        `OperatorError`.

        Gathers tensors into a list.

        Args:
            inputs: The items in order, of one element type and any shapes.
        """

class SequenceEmpty(Operator):
    """Starts a list with nothing in it.

    `SequenceEmpty() -> output`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    output: Member[Value]
    """The empty list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    dtype: AttributeMember[DataType | None]
    """The element type of its future items; unset, FLOAT.

    Optional attribute.
    """

class SequenceEmpty_11(Operator):
    """Starts a list with nothing in it.

    `SequenceEmpty() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    output: Member[Value]
    """The empty list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    dtype: AttributeMember[DataType | None]
    """The element type of its future items; unset, FLOAT.

    Optional attribute.
    """
    @classmethod
    def make(cls, *, outputs: Names, name: str = "", dtype: DataType | None = None) -> NodeProto:
        """A checked node `SequenceEmpty() -> output`. Raises `OperatorError`.

        Starts a list with nothing in it.

        Args:
            dtype: The element type of its future items; unset, FLOAT.
        """

class SequenceErase(Operator):
    """A copy of a list without one of its tensors.

    `SequenceErase(input_sequence, position?) -> output_sequence`, in any opset. Its
    versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceErase.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    position: Member[Value | None]
    """A scalar index of the item to drop; absent, the last.

    Optional input 1. Type `I`: int32, int64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

class SequenceErase_11(Operator):
    """A copy of a list without one of its tensors.

    `SequenceErase(input_sequence, position?) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceErase.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    position: Member[Value | None]
    """A scalar index of the item to drop; absent, the last.

    Optional input 1. Type `I`: int32, int64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `SequenceErase(input_sequence, position?) -> output_sequence`. Raises
        `OperatorError`.

        A copy of a list without one of its tensors.

        Args:
            input_sequence: The list of tensors to work on.
            position: A scalar index of the item to drop; absent, the last.
        """

class SequenceInsert(Operator):
    """A copy of a list with one more tensor.

    `SequenceInsert(input_sequence, tensor, position?) -> output_sequence`, in any opset.
    Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceInsert.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    tensor: Member[Value]
    """The new item, of the list's element type.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    position: Member[Value | None]
    """A scalar index that the item goes before; absent, it is appended.

    Optional input 2. Type `I`: int32, int64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

class SequenceInsert_11(Operator):
    """A copy of a list with one more tensor.

    `SequenceInsert(input_sequence, tensor, position?) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceInsert.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    tensor: Member[Value]
    """The new item, of the list's element type.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    position: Member[Value | None]
    """A scalar index that the item goes before; absent, it is appended.

    Optional input 2. Type `I`: int32, int64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        tensor: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `SequenceInsert(input_sequence, tensor, position?) ->
        output_sequence`. Raises `OperatorError`.

        A copy of a list with one more tensor.

        Args:
            input_sequence: The list of tensors to work on.
            tensor: The new item, of the list's element type.
            position: A scalar index that the item goes before; absent, it is appended.
        """

class SequenceLength(Operator):
    """Counts a list's tensors: `len(sequence)`.

    `SequenceLength(input_sequence) -> length`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceLength.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    length: Member[Value]
    """The count, as a scalar.

    Output 0. Type `I`: int64.
    """

class SequenceLength_11(Operator):
    """Counts a list's tensors: `len(sequence)`.

    `SequenceLength(input_sequence) -> length`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceLength.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    length: Member[Value]
    """The count, as a scalar.

    Output 0. Type `I`: int64.
    """
    @classmethod
    def make(cls, input_sequence: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SequenceLength(input_sequence) -> length`. Raises `OperatorError`.

        Counts a list's tensors: `len(sequence)`.

        Args:
            input_sequence: The list of tensors to work on.
        """

class SequenceMap(Operator):
    """Runs a graph on every tensor of a list, like Python's `map`.

    `SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, in any opset.
    Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    additional_inputs: Member[tuple[Value, ...]]
    """More arguments: a list is walked in step, and a tensor is given whole each time.

    Inputs from position 1 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of
    those.
    """
    out_sequence: Member[tuple[Value, ...]]
    """A list for each of the body's outputs.

    Outputs from position 0 on. Type `S`: a sequence of bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """Handles one item, with an input for each of the node's.

    Required attribute.
    """

class SequenceMap_17(Operator):
    """Runs a graph on every tensor of a list, like Python's `map`.

    `SequenceMap(input_sequence, additional_inputs...) -> out_sequence...`, version 17.

    https://onnx.ai/onnx/operators/onnx__SequenceMap.html
    """

    input_sequence: Member[Value]
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    additional_inputs: Member[tuple[Value, ...]]
    """More arguments: a list is walked in step, and a tensor is given whole each time.

    Inputs from position 1 on. Type `V`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of
    those.
    """
    out_sequence: Member[tuple[Value, ...]]
    """A list for each of the body's outputs.

    Outputs from position 0 on. Type `S`: a sequence of bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    body: AttributeMember[Graph]
    """Handles one item, with an input for each of the node's.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        *additional_inputs: str | Value,
        outputs: Names,
        name: str = "",
        body: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `SequenceMap(input_sequence, additional_inputs...) ->
        out_sequence...`. Raises `OperatorError`.

        Runs a graph on every tensor of a list, like Python's `map`.

        Args:
            input_sequence: The list of tensors to work on.
            additional_inputs: More arguments: a list is walked in step, and a tensor is given whole each time.
            body: Handles one item, with an input for each of the node's.
        """

class Shape(Operator):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, in any opset. Its versions: 1, 13, 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    data: Member[Value]
    """The tensor to measure; its elements are not read.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    shape: Member[Value]
    """One size for each axis.

    Output 0. Type `T1`: int64.
    """
    end: AttributeMember[int | None]
    """The axis to stop before, as in `shape[start:end]`; unset, none is left off.

    From opset 1: absent (None). From opset 15: optional attribute.
    """
    start: AttributeMember[int | None]
    """The first axis to report, as in `shape[start:end]`.

    From opset 1: absent (None). From opset 15: attribute, by default 0.
    """

class Shape_1(Operator):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    data: Member[Value]
    """The tensor to measure; its elements are not read.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    shape: Member[Value]
    """One size for each axis.

    Output 0. Type `T1`: int64.
    """
    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`.

        Reads a tensor's sizes at run time, as a vector.

        Args:
            data: The tensor to measure; its elements are not read.
        """

class Shape_15(Operator):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, versions 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    data: Member[Value]
    """The tensor to measure; its elements are not read.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    shape: Member[Value]
    """One size for each axis.

    Output 0. Type `T1`: int64.
    """
    end: AttributeMember[int | None]
    """The axis to stop before, as in `shape[start:end]`; unset, none is left off.

    Optional attribute.
    """
    start: AttributeMember[int]
    """The first axis to report, as in `shape[start:end]`.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        end: int | None = None,
        start: int | None = None,
    ) -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`.

        Reads a tensor's sizes at run time, as a vector.

        Args:
            data: The tensor to measure; its elements are not read.
            end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
            start: The first axis to report, as in `shape[start:end]`.
        """

class Shrink(Operator):
    """Zeroes every `x` within `lambd` of 0, and moves the others by `bias` toward 0.

    `Shrink(input) -> output`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    output: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    bias: AttributeMember[float]
    """How far survivors move: 0 thresholds hard, and `lambd` softly.

    Attribute, by default 0.0.
    """
    lambd: AttributeMember[float]
    """Half the width of the band that becomes zero.

    Attribute, by default 0.5.
    """

class Shrink_9(Operator):
    """Zeroes every `x` within `lambd` of 0, and moves the others by `bias` toward 0.

    `Shrink(input) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    output: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """
    bias: AttributeMember[float]
    """How far survivors move: 0 thresholds hard, and `lambd` softly.

    Attribute, by default 0.0.
    """
    lambd: AttributeMember[float]
    """Half the width of the band that becomes zero.

    Attribute, by default 0.5.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bias: float | None = None,
        lambd: float | None = None,
    ) -> NodeProto:
        """A checked node `Shrink(input) -> output`. Raises `OperatorError`.

        Zeroes every `x` within `lambd` of 0, and moves the others by `bias` toward 0.

        Args:
            input: The `x` of the formula; any shape.
            bias: How far survivors move: 0 thresholds hard, and `lambd` softly.
            lambd: Half the width of the band that becomes zero.
        """

class Sigmoid(Operator):
    """Squashes `x` to between 0 and 1: `1 / (1 + exp(-x))`.

    `Sigmoid(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Sigmoid.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Sigmoid_1(Operator):
    """Squashes `x` to between 0 and 1: `1 / (1 + exp(-x))`.

    `Sigmoid(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Sigmoid.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Sigmoid(X) -> Y`. Raises `OperatorError`.

        Squashes `x` to between 0 and 1: `1 / (1 + exp(-x))`.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Sigmoid_6(Operator):
    """Squashes `x` to between 0 and 1: `1 / (1 + exp(-x))`.

    `Sigmoid(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Sigmoid.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sigmoid(X) -> Y`. Raises `OperatorError`.

        Squashes `x` to between 0 and 1: `1 / (1 + exp(-x))`.

        Args:
            X: The `x` of the formula; any shape.
        """

class Sign(Operator):
    """-1, 0 or 1, as `x` is negative, zero or positive.

    `Sign(input) -> output`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

class Sign_9(Operator):
    """-1, 0 or 1, as `x` is negative, zero or positive.

    `Sign(input) -> output`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sign(input) -> output`. Raises `OperatorError`.

        -1, 0 or 1, as `x` is negative, zero or positive.

        Args:
            input: The `x` of the formula; any shape.
        """

class Sin(Operator):
    """`sin(x)` for angles in radians.

    `Sin(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Sin.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Sin_7(Operator):
    """`sin(x)` for angles in radians.

    `Sin(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Sin.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sin(input) -> output`. Raises `OperatorError`.

        `sin(x)` for angles in radians.

        Args:
            input: The `x` of the formula; any shape.
        """

class Sinh(Operator):
    """`sinh(x)`, which is `(exp(x) - exp(-x)) / 2`.

    `Sinh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Sinh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Sinh_9(Operator):
    """`sinh(x)`, which is `(exp(x) - exp(-x)) / 2`.

    `Sinh(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__Sinh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sinh(input) -> output`. Raises `OperatorError`.

        `sinh(x)`, which is `(exp(x) - exp(-x)) / 2`.

        Args:
            input: The `x` of the formula; any shape.
        """

class Size(Operator):
    """Counts a tensor's elements at run time.

    `Size(data) -> size`, in any opset. Its versions: 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    data: Member[Value]
    """The tensor to measure; its elements are not read.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    size: Member[Value]
    """A scalar: all its sizes multiplied together.

    Output 0. Type `T1`: int64.
    """

class Size_1(Operator):
    """Counts a tensor's elements at run time.

    `Size(data) -> size`, versions 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    data: Member[Value]
    """The tensor to measure; its elements are not read.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    size: Member[Value]
    """A scalar: all its sizes multiplied together.

    Output 0. Type `T1`: int64.
    """
    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Size(data) -> size`. Raises `OperatorError`.

        Counts a tensor's elements at run time.

        Args:
            data: The tensor to measure; its elements are not read.
        """

class Slice(Operator):
    """Cuts out `data[start:end:step]` on chosen axes.

    `Slice(data, starts, ends, axes?, steps?) -> output`, in any opset. Its versions: 1, 10,
    11, 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    starts: MovedMember[Value | tuple[int, ...], tuple[int, ...]]
    """The first position taken on each of `axes`; -1 is the last element.

    From opset 1: required attribute. From opset 10: input 1. Type `Tind`: int32, int64.
    """
    ends: MovedMember[Value | tuple[int, ...], tuple[int, ...]]
    """The position to stop before on each of `axes`; one out of range is clamped, so a huge
    one means all the rest.

    From opset 1: required attribute. From opset 10: input 2. Type `Tind`: int32, int64.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which axes are cut; left out, the leading ones in order.

    From opset 1: optional attribute. From opset 10: optional input 3. Type `Tind`: int32,
    int64.
    """
    steps: Member[Value | None]
    """The stride on each of `axes`: negative walks backward, and absent is 1.

    From opset 1: absent (None). From opset 10: optional input 4. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The part cut out, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

class Slice_1(Operator):
    """Cuts out `data[start:end]` on chosen axes.

    `Slice(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The part cut out, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which axes are cut; left out, the leading ones in order.

    Optional attribute.
    """
    ends: AttributeMember[tuple[int, ...]]
    """The position to stop before on each of `axes`; one out of range is clamped, so a huge
    one means all the rest.

    Required attribute.
    """
    starts: AttributeMember[tuple[int, ...]]
    """The first position taken on each of `axes`; -1 is the last element.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Slice(data) -> output`. Raises `OperatorError`.

        Cuts out `data[start:end]` on chosen axes.

        Args:
            data: The tensor to read from.
            axes: Which axes are cut; left out, the leading ones in order.
            ends: The position to stop before on each of `axes`; one out of range is clamped, so a huge one means all the rest.
            starts: The first position taken on each of `axes`; -1 is the last element.
        """

class Slice_10(Operator):
    """Cuts out `data[start:end:step]` on chosen axes.

    `Slice(data, starts, ends, axes?, steps?) -> output`, versions 10, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    starts: Member[Value]
    """The first position taken on each of `axes`; -1 is the last element.

    Input 1. Type `Tind`: int32, int64.
    """
    ends: Member[Value]
    """The position to stop before on each of `axes`; one out of range is clamped, so a huge
    one means all the rest.

    Input 2. Type `Tind`: int32, int64.
    """
    axes: Member[Value | None]
    """Which axes are cut; left out, the leading ones in order.

    Optional input 3. Type `Tind`: int32, int64.
    """
    steps: Member[Value | None]
    """The stride on each of `axes`: negative walks backward, and absent is 1.

    Optional input 4. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The part cut out, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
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
    ) -> NodeProto:
        """A checked node `Slice(data, starts, ends, axes?, steps?) -> output`. Raises
        `OperatorError`.

        Cuts out `data[start:end:step]` on chosen axes.

        Args:
            data: The tensor to read from.
            starts: The first position taken on each of `axes`; -1 is the last element.
            ends: The position to stop before on each of `axes`; one out of range is clamped, so a huge one means all the rest.
            axes: Which axes are cut; left out, the leading ones in order.
            steps: The stride on each of `axes`: negative walks backward, and absent is 1.
        """

class Softmax(Operator):
    """Turns scores into probabilities that total 1 along one axis: `exp(x) / sum(exp(x))`.

    `Softmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Softmax.html
    """

    input: Member[Value]
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """Probabilities, laid out like the scores.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The one axis across which elements compete; -1 is the last.

    From opset 1: attribute, by default 1. From opset 13: attribute, by default -1.
    """

class Softmax_1(Operator):
    """Views the input as a matrix, and turns each row into probabilities: `exp(x) /
    sum(exp(x))`.

    `Softmax(input) -> output`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Softmax.html
    """

    input: Member[Value]
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """Probabilities, laid out like the scores.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int]
    """Where the input is cut into a matrix: this axis and all later ones together form a row.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Softmax(input) -> output`. Raises `OperatorError`.

        Views the input as a matrix, and turns each row into probabilities: `exp(x) /
        sum(exp(x))`.

        Args:
            input: Raw scores, or logits.
            axis: Where the input is cut into a matrix: this axis and all later ones together form a row.
        """

class Softmax_13(Operator):
    """Turns scores into probabilities that total 1 along one axis: `exp(x) / sum(exp(x))`.

    `Softmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__Softmax.html
    """

    input: Member[Value]
    """Raw scores, or logits.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """Probabilities, laid out like the scores.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    axis: AttributeMember[int]
    """The one axis across which elements compete; -1 is the last.

    Attribute, by default -1.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Softmax(input) -> output`. Raises `OperatorError`.

        Turns scores into probabilities that total 1 along one axis: `exp(x) / sum(exp(x))`.

        Args:
            input: Raw scores, or logits.
            axis: The one axis across which elements compete; -1 is the last.
        """

class SoftmaxCrossEntropyLoss(Operator):
    """Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each
    sample.

    `SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output, log_prob?`, in any opset.
    Its versions: 12, 13.

    https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html
    """

    scores: Member[Value]
    """Logits, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    labels: Member[Value]
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """
    weights: Member[Value | None]
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The loss: a scalar, or shaped like `labels` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    log_prob: Member[Value | None]
    """LogSoftmax of the logits over the classes.

    Optional output 1. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    ignore_index: AttributeMember[int | None]
    """A label whose samples count for nothing, such as padding.

    Optional attribute.
    """
    reduction: AttributeMember[Literal["none", "sum", "mean"]]
    """`none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the
    weights used.

    Attribute, by default 'mean'.
    """

class SoftmaxCrossEntropyLoss_12(Operator):
    """Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each
    sample.

    `SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output, log_prob?`, versions 12,
    13.

    https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html
    """

    scores: Member[Value]
    """Logits, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    labels: Member[Value]
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """
    weights: Member[Value | None]
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The loss: a scalar, or shaped like `labels` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    log_prob: Member[Value | None]
    """LogSoftmax of the logits over the classes.

    Optional output 1. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    ignore_index: AttributeMember[int | None]
    """A label whose samples count for nothing, such as padding.

    Optional attribute.
    """
    reduction: AttributeMember[Literal["none", "sum", "mean"]]
    """`none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the
    weights used.

    Attribute, by default 'mean'.
    """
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
    ) -> NodeProto:
        """A checked node `SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output,
        log_prob?`. Raises `OperatorError`.

        Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each
        sample.

        Args:
            scores: Logits, [N, classes, ...].
            labels: The true class numbers, [N, ...].
            weights: How much each class counts, [classes].
            ignore_index: A label whose samples count for nothing, such as padding.
            reduction: `none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the weights used.
        """

class Softplus(Operator):
    """A smooth Relu that stays positive: `log(1 + exp(x))`.

    `Softplus(X) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softplus.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Softplus_1(Operator):
    """A smooth Relu that stays positive: `log(1 + exp(x))`.

    `Softplus(X) -> Y`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softplus.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Softplus(X) -> Y`. Raises `OperatorError`.

        A smooth Relu that stays positive: `log(1 + exp(x))`.

        Args:
            X: The `x` of the formula; any shape.
        """

class Softsign(Operator):
    """Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

    `Softsign(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softsign.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Softsign_1(Operator):
    """Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

    `Softsign(input) -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softsign.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Softsign(input) -> output`. Raises `OperatorError`.

        Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

        Args:
            input: The `x` of the formula; any shape.
        """

class SpaceToDepth(Operator):
    """Trades resolution for channels, stacking each square of pixels into one (pixel
    unshuffle).

    `SpaceToDepth(input) -> output`, in any opset. Its versions: 1, 13, 28.

    https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html
    """

    input: Member[Value]
    """Images, [N, C, H, W], whose sides are multiples of `blocksize`.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """Smaller images, [N, C * b**2, H / b, W / b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    blocksize: AttributeMember[int]
    """The side `b` of each square of pixels.

    Required attribute.
    """
    mode: AttributeMember[Literal["DCR", "CRD"] | None]
    """`DCR` orders the new channels as [b, b, C], like TensorFlow; `CRD` as [C, b, b], like
    PyTorch.

    From opset 1: absent (None). From opset 28: attribute, by default 'DCR'.
    """

class SpaceToDepth_1(Operator):
    """Trades resolution for channels, stacking each square of pixels into one (pixel
    unshuffle).

    `SpaceToDepth(input) -> output`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html
    """

    input: Member[Value]
    """Images, [N, C, H, W], whose sides are multiples of `blocksize`.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """Smaller images, [N, C * b**2, H / b, W / b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    blocksize: AttributeMember[int]
    """The side `b` of each square of pixels.

    Required attribute.
    """
    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", blocksize: int
    ) -> NodeProto:
        """A checked node `SpaceToDepth(input) -> output`. Raises `OperatorError`.

        Trades resolution for channels, stacking each square of pixels into one (pixel
        unshuffle).

        Args:
            input: Images, [N, C, H, W], whose sides are multiples of `blocksize`.
            blocksize: The side `b` of each square of pixels.
        """

class SpaceToDepth_28(Operator):
    """Trades resolution for channels, stacking each square of pixels into one (pixel
    unshuffle).

    `SpaceToDepth(input) -> output`, version 28.

    https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html
    """

    input: Member[Value]
    """Images, [N, C, H, W], whose sides are multiples of `blocksize`.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """Smaller images, [N, C * b**2, H / b, W / b].

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    blocksize: AttributeMember[int]
    """The side `b` of each square of pixels.

    Required attribute.
    """
    mode: AttributeMember[Literal["DCR", "CRD"]]
    """`DCR` orders the new channels as [b, b, C], like TensorFlow; `CRD` as [C, b, b], like
    PyTorch.

    Attribute, by default 'DCR'.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blocksize: int,
        mode: Literal["DCR", "CRD"] | None = None,
    ) -> NodeProto:
        """A checked node `SpaceToDepth(input) -> output`. Raises `OperatorError`.

        Trades resolution for channels, stacking each square of pixels into one (pixel
        unshuffle).

        Args:
            input: Images, [N, C, H, W], whose sides are multiples of `blocksize`.
            blocksize: The side `b` of each square of pixels.
            mode: `DCR` orders the new channels as [b, b, C], like TensorFlow; `CRD` as [C, b, b], like PyTorch.
        """

class Split(Operator):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, in any opset. Its versions: 1, 2, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: double, float, float16. From opset 2 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """
    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """How long each piece is, adding up to the axis; give this or `num_outputs`.

    From opset 1: optional input 1 or optional attribute. From opset 2: optional attribute.
    From opset 13: optional input 1. Type: int64.
    """
    outputs: Member[tuple[Value, ...]]
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: double, float, float16. From opset 2 also bool,
    complex64, complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    From opset 13 also bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that is cut.

    Attribute, by default 0.
    """
    num_outputs: AttributeMember[int | None]
    """How many equal pieces to cut; the last is shorter if they do not come out even.

    From opset 1: absent (None). From opset 18: optional attribute.
    """

class Split_1(Operator):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: double, float, float16.
    """
    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """How long each piece is, adding up to the axis; absent, the pieces are equal.

    Optional input 1 or optional attribute. Type `T`: double, float, float16.
    """
    outputs: Member[tuple[Value, ...]]
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int]
    """The axis that is cut.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            split_input: How long each piece is, adding up to the axis; absent, the pieces are equal.
            axis: The axis that is cut.
            split: How long each piece is, adding up to the axis; absent, the pieces are equal.
        """

class Split_2(Operator):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input) -> outputs...`, versions 2, 11.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    outputs: Member[tuple[Value, ...]]
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that is cut.

    Attribute, by default 0.
    """
    split: AttributeMember[tuple[int, ...] | None]
    """How long each piece is, adding up to the axis; absent, the pieces are equal.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        split: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Split(input) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            axis: The axis that is cut.
            split: How long each piece is, adding up to the axis; absent, the pieces are equal.
        """

class Split_13(Operator):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, version 13.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    split: Member[Value | None]
    """How long each piece is, adding up to the axis; absent, the pieces are equal.

    Optional input 1. Type: int64.
    """
    outputs: Member[tuple[Value, ...]]
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: bfloat16, bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that is cut.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            split: How long each piece is, adding up to the axis; absent, the pieces are equal.
            axis: The axis that is cut.
        """

class Split_18(Operator):
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    `Split(input, split?) -> outputs...`, version 18.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    split: Member[Value | None]
    """How long each piece is, adding up to the axis; give this or `num_outputs`.

    Optional input 1. Type: int64.
    """
    outputs: Member[tuple[Value, ...]]
    """The pieces, in order.

    Outputs from position 0 on. Type `T`: bfloat16, bool, complex64, complex128, double,
    float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that is cut.

    Attribute, by default 0.
    """
    num_outputs: AttributeMember[int | None]
    """How many equal pieces to cut; the last is shorter if they do not come out even.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`.

        Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

        Args:
            input: The tensor to cut.
            split: How long each piece is, adding up to the axis; give this or `num_outputs`.
            axis: The axis that is cut.
            num_outputs: How many equal pieces to cut; the last is shorter if they do not come out even.
        """

class SplitToSequence(Operator):
    """Like Split, but gives one list, so the count of pieces can vary at run time.

    `SplitToSequence(input, split?) -> output_sequence`, in any opset. Its versions: 11, 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """
    split: Member[Value | None]
    """A scalar length for all pieces, or a vector with each one's; absent, every piece is 1
    long.

    Optional input 1. Type `I`: int32, int64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also a
    sequence of bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that is cut.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """Without `split`, 0 drops the cut axis from the pieces.

    Attribute, by default 1.
    """

class SplitToSequence_11(Operator):
    """Like Split, but gives one list, so the count of pieces can vary at run time.

    `SplitToSequence(input, split?) -> output_sequence`, versions 11, 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """
    split: Member[Value | None]
    """A scalar length for all pieces, or a vector with each one's; absent, every piece is 1
    long.

    Optional input 1. Type `I`: int32, int64.
    """
    output_sequence: Member[Value]
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also a
    sequence of bfloat16.
    """
    axis: AttributeMember[int]
    """The axis that is cut.

    Attribute, by default 0.
    """
    keepdims: AttributeMember[int]
    """Without `split`, 0 drops the cut axis from the pieces.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `SplitToSequence(input, split?) -> output_sequence`. Raises
        `OperatorError`.

        Like Split, but gives one list, so the count of pieces can vary at run time.

        Args:
            input: The tensor to cut.
            split: A scalar length for all pieces, or a vector with each one's; absent, every piece is 1 long.
            axis: The axis that is cut.
            keepdims: Without `split`, 0 drops the cut axis from the pieces.
        """

class Sqrt(Operator):
    """`sqrt(x)`, which is NaN below 0.

    `Sqrt(X) -> Y`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Sqrt.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Sqrt_1(Operator):
    """`sqrt(x)`, which is NaN below 0.

    `Sqrt(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Sqrt.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Sqrt(X) -> Y`. Raises `OperatorError`.

        `sqrt(x)`, which is NaN below 0.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Sqrt_6(Operator):
    """`sqrt(x)`, which is NaN below 0.

    `Sqrt(X) -> Y`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Sqrt.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    Y: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sqrt(X) -> Y`. Raises `OperatorError`.

        `sqrt(x)`, which is NaN below 0.

        Args:
            X: The `x` of the formula; any shape.
        """

class Squeeze(Operator):
    """Drops axes of size 1.

    `Squeeze(data, axes?) -> squeezed`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None]
    """Which to drop; left out, every axis of size 1 goes.

    From opset 1: optional attribute. From opset 13: optional input 1. Type: int64.
    """
    squeezed: Member[Value]
    """The same elements under fewer axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

class Squeeze_1(Operator):
    """Drops axes of size 1.

    `Squeeze(data) -> squeezed`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    squeezed: Member[Value]
    """The same elements under fewer axes.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axes: AttributeMember[tuple[int, ...] | None]
    """Which to drop; left out, every axis of size 1 goes.

    Optional attribute.
    """
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Squeeze(data) -> squeezed`. Raises `OperatorError`.

        Drops axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Which to drop; left out, every axis of size 1 goes.
        """

class Squeeze_13(Operator):
    """Drops axes of size 1.

    `Squeeze(data, axes?) -> squeezed`, versions 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    axes: Member[Value | None]
    """Which to drop; left out, every axis of size 1 goes.

    Optional input 1. Type: int64.
    """
    squeezed: Member[Value]
    """The same elements under fewer axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Squeeze(data, axes?) -> squeezed`. Raises `OperatorError`.

        Drops axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Which to drop; left out, every axis of size 1 goes.
        """

class StringConcat(Operator):
    """Joins strings pair by pair: `X + Y`, broadcast as in numpy.

    `StringConcat(X, Y) -> Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    X: Member[Value]
    """The beginnings.

    Input 0. Type `T`: string.
    """
    Y: Member[Value]
    """The endings.

    Input 1. Type `T`: string.
    """
    Z: Member[Value]
    """The joined strings.

    Output 0. Type `T`: string.
    """

class StringConcat_20(Operator):
    """Joins strings pair by pair: `X + Y`, broadcast as in numpy.

    `StringConcat(X, Y) -> Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    X: Member[Value]
    """The beginnings.

    Input 0. Type `T`: string.
    """
    Y: Member[Value]
    """The endings.

    Input 1. Type `T`: string.
    """
    Z: Member[Value]
    """The joined strings.

    Output 0. Type `T`: string.
    """
    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `StringConcat(X, Y) -> Z`. Raises `OperatorError`.

        Joins strings pair by pair: `X + Y`, broadcast as in numpy.

        Args:
            X: The beginnings.
            Y: The endings.
        """

class StringNormalizer(Operator):
    """Cleans a row of words: drops stop words, then changes case.

    `StringNormalizer(X) -> Y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    X: Member[Value]
    """The words, [count] or [1, count].

    Input 0. Type: string.
    """
    Y: Member[Value]
    """The words that remain, or one empty string if none does.

    Output 0. Type: string.
    """
    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]]
    """Which case the remaining words get; `NONE` leaves them be.

    Attribute, by default 'NONE'.
    """
    is_case_sensitive: AttributeMember[int]
    """1 drops a stop word only when its case matches too.

    Attribute, by default 0.
    """
    locale: AttributeMember[str | None]
    """Whose rules of case apply, such as `en_US`.

    Optional attribute.
    """
    stopwords: AttributeMember[tuple[str, ...] | None]
    """The words to drop.

    Optional attribute.
    """

class StringNormalizer_10(Operator):
    """Cleans a row of words: drops stop words, then changes case.

    `StringNormalizer(X) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    X: Member[Value]
    """The words, [count] or [1, count].

    Input 0. Type: string.
    """
    Y: Member[Value]
    """The words that remain, or one empty string if none does.

    Output 0. Type: string.
    """
    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]]
    """Which case the remaining words get; `NONE` leaves them be.

    Attribute, by default 'NONE'.
    """
    is_case_sensitive: AttributeMember[int]
    """1 drops a stop word only when its case matches too.

    Attribute, by default 0.
    """
    locale: AttributeMember[str | None]
    """Whose rules of case apply, such as `en_US`.

    Optional attribute.
    """
    stopwords: AttributeMember[tuple[str, ...] | None]
    """The words to drop.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `StringNormalizer(X) -> Y`. Raises `OperatorError`.

        Cleans a row of words: drops stop words, then changes case.

        Args:
            X: The words, [count] or [1, count].
            case_change_action: Which case the remaining words get; `NONE` leaves them be.
            is_case_sensitive: 1 drops a stop word only when its case matches too.
            locale: Whose rules of case apply, such as `en_US`.
            stopwords: The words to drop.
        """

class StringSplit(Operator):
    """Breaks each string into pieces, like Python's `str.split`.

    `StringSplit(X) -> Y, Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    X: Member[Value]
    """The strings to break.

    Input 0. Type `T1`: string.
    """
    Y: Member[Value]
    """The pieces, on a new last axis that empty strings fill out.

    Output 0. Type `T2`: string.
    """
    Z: Member[Value]
    """How many pieces each string really had.

    Output 1. Type `T3`: int64.
    """
    delimiter: AttributeMember[str | None]
    """The text between pieces; unset or empty, any run of blanks.

    Optional attribute.
    """
    maxsplit: AttributeMember[int | None]
    """The most cuts to make in one string, beginning at its left.

    Optional attribute.
    """

class StringSplit_20(Operator):
    """Breaks each string into pieces, like Python's `str.split`.

    `StringSplit(X) -> Y, Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    X: Member[Value]
    """The strings to break.

    Input 0. Type `T1`: string.
    """
    Y: Member[Value]
    """The pieces, on a new last axis that empty strings fill out.

    Output 0. Type `T2`: string.
    """
    Z: Member[Value]
    """How many pieces each string really had.

    Output 1. Type `T3`: int64.
    """
    delimiter: AttributeMember[str | None]
    """The text between pieces; unset or empty, any run of blanks.

    Optional attribute.
    """
    maxsplit: AttributeMember[int | None]
    """The most cuts to make in one string, beginning at its left.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        delimiter: str | None = None,
        maxsplit: int | None = None,
    ) -> NodeProto:
        """A checked node `StringSplit(X) -> Y, Z`. Raises `OperatorError`.

        Breaks each string into pieces, like Python's `str.split`.

        Args:
            X: The strings to break.
            delimiter: The text between pieces; unset or empty, any run of blanks.
            maxsplit: The most cuts to make in one string, beginning at its left.
        """

class Sub(Operator):
    """`A - B`, element by element.

    `Sub(A, B) -> C`, in any opset. Its versions: 1, 6, 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Sub.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Sub_1(Operator):
    """`A - B`, element by element.

    `Sub(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Sub.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Sub(A, B) -> C`. Raises `OperatorError`.

        `A - B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Sub_6(Operator):
    """`A - B`, element by element.

    `Sub(A, B) -> C`, version 6.

    https://onnx.ai/onnx/operators/onnx__Sub.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Sub(A, B) -> C`. Raises `OperatorError`.

        `A - B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Sub_7(Operator):
    """`A - B`, element by element.

    `Sub(A, B) -> C`, versions 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Sub.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sub(A, B) -> C`. Raises `OperatorError`.

        `A - B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """

class Sum(Operator):
    """Adds up the operands at every position; ReduceSum adds within one tensor.

    `Sum(data_0...) -> sum`, in any opset. Its versions: 1, 6, 8, 13.

    https://onnx.ai/onnx/operators/onnx__Sum.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 13 also
    bfloat16.
    """
    sum: Member[Value]
    """Each position's total.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Sum_1(Operator):
    """Adds up the operands at every position; ReduceSum adds within one tensor.

    `Sum(data_0...) -> sum`, version 1.

    https://onnx.ai/onnx/operators/onnx__Sum.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, all shaped alike.

    Inputs from position 0 on. Type `T`: double, float, float16.
    """
    sum: Member[Value]
    """Each position's total.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Sum(data_0...) -> sum`. Raises `OperatorError`.

        Adds up the operands at every position; ReduceSum adds within one tensor.

        Args:
            data_0: The operands, as many as you like, all shaped alike.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Sum_6(Operator):
    """Adds up the operands at every position; ReduceSum adds within one tensor.

    `Sum(data_0...) -> sum`, versions 6, 8, 13.

    https://onnx.ai/onnx/operators/onnx__Sum.html
    """

    data_0: Member[tuple[Value, ...]]
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 13 also
    bfloat16.
    """
    sum: Member[Value]
    """Each position's total.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sum(data_0...) -> sum`. Raises `OperatorError`.

        Adds up the operands at every position; ReduceSum adds within one tensor.

        Args:
            data_0: The operands, as many as you like, which broadcast together as in numpy.
        """

class SwiGLU(Operator):
    """Gates one tensor with another: `A * sigmoid(alpha * A) * B`.

    `SwiGLU(A, B) -> Y`, in any opset. Its versions: 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    A: Member[Value]
    """The gate, which passes through the activation.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """What the gate multiplies; shaped exactly like `A`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The gated values, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    alpha: AttributeMember[float]
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """

class SwiGLU_28(Operator):
    """Gates one tensor with another: `A * sigmoid(alpha * A) * B`.

    `SwiGLU(A, B) -> Y`, version 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    A: Member[Value]
    """The gate, which passes through the activation.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """What the gate multiplies; shaped exactly like `A`.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The gated values, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    alpha: AttributeMember[float]
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto:
        """A checked node `SwiGLU(A, B) -> Y`. Raises `OperatorError`.

        Gates one tensor with another: `A * sigmoid(alpha * A) * B`.

        Args:
            A: The gate, which passes through the activation.
            B: What the gate multiplies; shaped exactly like `A`.
            alpha: How sharply the gate opens; 1 makes it SiLU.
        """

class Swish(Operator):
    """Lets `x` gate itself: `x * sigmoid(alpha * x)`.

    `Swish(X) -> Y`, in any opset. Its versions: 24.

    https://onnx.ai/onnx/operators/onnx__Swish.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    alpha: AttributeMember[float]
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """

class Swish_24(Operator):
    """Lets `x` gate itself: `x * sigmoid(alpha * x)`.

    `Swish(X) -> Y`, version 24.

    https://onnx.ai/onnx/operators/onnx__Swish.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    alpha: AttributeMember[float]
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Swish(X) -> Y`. Raises `OperatorError`.

        Lets `x` gate itself: `x * sigmoid(alpha * x)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: How sharply the gate opens; 1 makes it SiLU.
        """

class Tan(Operator):
    """`tan(x)` for angles in radians.

    `Tan(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Tan.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

class Tan_7(Operator):
    """`tan(x)` for angles in radians.

    `Tan(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Tan.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    output: Member[Value]
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Tan(input) -> output`. Raises `OperatorError`.

        `tan(x)` for angles in radians.

        Args:
            input: The `x` of the formula; any shape.
        """

class Tanh(Operator):
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    `Tanh(input) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tanh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """

class Tanh_1(Operator):
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    `Tanh(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Tanh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """
    consumed_inputs: AttributeMember[tuple[int, ...] | None]
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Tanh(input) -> output`. Raises `OperatorError`.

        Squashes `x` to between -1 and 1: `tanh(x)`.

        Args:
            input: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """

class Tanh_6(Operator):
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    `Tanh(input) -> output`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tanh.html
    """

    input: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    output: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Tanh(input) -> output`. Raises `OperatorError`.

        Squashes `x` to between -1 and 1: `tanh(x)`.

        Args:
            input: The `x` of the formula; any shape.
        """

class TensorScatter(Operator):
    """Writes new tokens into a key or value cache whose size is fixed.

    `TensorScatter(past_cache, update, write_indices?) -> present_cache`, in any opset. Its
    versions: 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    past_cache: Member[Value]
    """The whole buffer, with the batch first and its capacity on `axis`.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """
    update: Member[Value]
    """The new entries: like the buffer, but only as long on `axis` as there are new tokens.

    Input 1. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """
    write_indices: Member[Value | None]
    """Where writing begins for each sample, [batch]; absent, at 0.

    Optional input 2. Type: int64.
    """
    present_cache: Member[Value]
    """The buffer after writing.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that runs over tokens; never the batch's.

    Attribute, by default -2.
    """
    mode: AttributeMember[Literal["linear", "circular"]]
    """`linear` must fit before the buffer's end; `circular` carries on from its start.

    Attribute, by default 'linear'.
    """

class TensorScatter_24(Operator):
    """Writes new tokens into a key or value cache whose size is fixed.

    `TensorScatter(past_cache, update, write_indices?) -> present_cache`, version 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    past_cache: Member[Value]
    """The whole buffer, with the batch first and its capacity on `axis`.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """
    update: Member[Value]
    """The new entries: like the buffer, but only as long on `axis` as there are new tokens.

    Input 1. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """
    write_indices: Member[Value | None]
    """Where writing begins for each sample, [batch]; absent, at 0.

    Optional input 2. Type: int64.
    """
    present_cache: Member[Value]
    """The buffer after writing.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
    int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
    """
    axis: AttributeMember[int]
    """The axis that runs over tokens; never the batch's.

    Attribute, by default -2.
    """
    mode: AttributeMember[Literal["linear", "circular"]]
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

class TfIdfVectorizer(Operator):
    """Counts known n-grams in rows of tokens, giving a bag-of-words vector for each.

    `TfIdfVectorizer(X) -> Y`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    X: Member[Value]
    """The tokens, [count] or [rows, count].

    Input 0. Type `T`: int32, int64, string.
    """
    Y: Member[Value]
    """A feature for each known n-gram, [features] or [rows, features].

    Output 0. Type `T1`: float.
    """
    max_gram_length: AttributeMember[int]
    """The longest run of tokens that is counted.

    Required attribute.
    """
    max_skip_count: AttributeMember[int]
    """The widest gap allowed between the tokens of an n-gram.

    Required attribute.
    """
    min_gram_length: AttributeMember[int]
    """The shortest run of tokens that is counted.

    Required attribute.
    """
    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]]
    """`TF` gives counts, `IDF` the weight of whatever occurs at all, and `TFIDF` count times
    weight.

    Required attribute.
    """
    ngram_counts: AttributeMember[tuple[int, ...]]
    """Offsets, not counts: where the pool's single tokens begin, then its pairs, and so on.

    Required attribute.
    """
    ngram_indexes: AttributeMember[tuple[int, ...]]
    """Which feature each known n-gram goes to.

    Required attribute.
    """
    pool_int64s: AttributeMember[tuple[int, ...] | None]
    """The known n-grams of integer tokens, end to end, shortest first.

    Optional attribute.
    """
    pool_strings: AttributeMember[tuple[str, ...] | None]
    """The known n-grams of string tokens, end to end, shortest first.

    Optional attribute.
    """
    weights: AttributeMember[tuple[float, ...] | None]
    """A factor for each known n-gram, usually its rarity.

    Optional attribute.
    """

class TfIdfVectorizer_9(Operator):
    """Counts known n-grams in rows of tokens, giving a bag-of-words vector for each.

    `TfIdfVectorizer(X) -> Y`, version 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    X: Member[Value]
    """The tokens, [count] or [rows, count].

    Input 0. Type `T`: int32, int64, string.
    """
    Y: Member[Value]
    """A feature for each known n-gram, [features] or [rows, features].

    Output 0. Type `T1`: float.
    """
    max_gram_length: AttributeMember[int]
    """The longest run of tokens that is counted.

    Required attribute.
    """
    max_skip_count: AttributeMember[int]
    """The widest gap allowed between the tokens of an n-gram.

    Required attribute.
    """
    min_gram_length: AttributeMember[int]
    """The shortest run of tokens that is counted.

    Required attribute.
    """
    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]]
    """`TF` gives counts, `IDF` the weight of whatever occurs at all, and `TFIDF` count times
    weight.

    Required attribute.
    """
    ngram_counts: AttributeMember[tuple[int, ...]]
    """Offsets, not counts: where the pool's single tokens begin, then its pairs, and so on.

    Required attribute.
    """
    ngram_indexes: AttributeMember[tuple[int, ...]]
    """Which feature each known n-gram goes to.

    Required attribute.
    """
    pool_int64s: AttributeMember[tuple[int, ...] | None]
    """The known n-grams of integer tokens, end to end, shortest first.

    Optional attribute.
    """
    pool_strings: AttributeMember[tuple[str, ...] | None]
    """The known n-grams of string tokens, end to end, shortest first.

    Optional attribute.
    """
    weights: AttributeMember[tuple[float, ...] | None]
    """A factor for each known n-gram, usually its rarity.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `TfIdfVectorizer(X) -> Y`. Raises `OperatorError`.

        Counts known n-grams in rows of tokens, giving a bag-of-words vector for each.

        Args:
            X: The tokens, [count] or [rows, count].
            max_gram_length: The longest run of tokens that is counted.
            max_skip_count: The widest gap allowed between the tokens of an n-gram.
            min_gram_length: The shortest run of tokens that is counted.
            mode: `TF` gives counts, `IDF` the weight of whatever occurs at all, and `TFIDF` count times weight.
            ngram_counts: Offsets, not counts: where the pool's single tokens begin, then its pairs, and so on.
            ngram_indexes: Which feature each known n-gram goes to.
            pool_int64s: The known n-grams of integer tokens, end to end, shortest first.
            pool_strings: The known n-grams of string tokens, end to end, shortest first.
            weights: A factor for each known n-gram, usually its rarity.
        """

class ThresholdedRelu(Operator):
    """Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

    `ThresholdedRelu(X) -> Y`, in any opset. Its versions: 10, 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """The level that an element must exceed to survive.

    Attribute, by default 1.0.
    """

class ThresholdedRelu_10(Operator):
    """Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

    `ThresholdedRelu(X) -> Y`, versions 10, 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    X: Member[Value]
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """
    alpha: AttributeMember[float]
    """The level that an element must exceed to survive.

    Attribute, by default 1.0.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `ThresholdedRelu(X) -> Y`. Raises `OperatorError`.

        Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The level that an element must exceed to survive.
        """

class Tile(Operator):
    """Lays whole copies of a tensor side by side.

    `Tile(input, repeats) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    input: Member[Value]
    """The tensor to copy.

    Input 0. Type `T`: double, float, float16. From opset 6 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """
    repeats: Member[Value | None]
    """How many copies along each axis, one count per axis.

    From opset 1: absent (None). From opset 6: input 1. Type `T1`: int64.
    """
    tiles: Member[Value | None]
    """How many copies to lay.

    From opset 1: input 1. From opset 6: absent (None). Type `T`: double, float, float16.
    """
    axis: Member[Value | None]
    """The axis that they are laid along.

    From opset 1: input 2. From opset 6: absent (None). Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The copies; each size is the old one times its count.

    Output 0. Type `T`: double, float, float16. From opset 6 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """

class Tile_1(Operator):
    """Lays whole copies of a tensor side by side.

    `Tile(input, tiles, axis) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    input: Member[Value]
    """The tensor to copy.

    Input 0. Type `T`: double, float, float16.
    """
    tiles: Member[Value]
    """How many copies to lay.

    Input 1. Type `T`: double, float, float16.
    """
    axis: Member[Value]
    """The axis that they are laid along.

    Input 2. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The copies; each size is the old one times its count.

    Output 0. Type `T`: double, float, float16.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        tiles: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Tile(input, tiles, axis) -> output`. Raises `OperatorError`.

        Lays whole copies of a tensor side by side.

        Args:
            input: The tensor to copy.
            tiles: How many copies to lay.
            axis: The axis that they are laid along.
        """

class Tile_6(Operator):
    """Lays whole copies of a tensor side by side.

    `Tile(input, repeats) -> output`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    input: Member[Value]
    """The tensor to copy.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    repeats: Member[Value]
    """How many copies along each axis, one count per axis.

    Input 1. Type `T1`: int64.
    """
    output: Member[Value]
    """The copies; each size is the old one times its count.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """
    @classmethod
    def make(
        cls, input: str | Value, repeats: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Tile(input, repeats) -> output`. Raises `OperatorError`.

        Lays whole copies of a tensor side by side.

        Args:
            input: The tensor to copy.
            repeats: How many copies along each axis, one count per axis.
        """

class TopK(Operator):
    """Picks the k highest or lowest elements along an axis, and tells where they stood.

    `TopK(X, K) -> Values, Indices`, in any opset. Its versions: 1, 10, 11, 24.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    X: Member[Value]
    """The values to rank.

    Input 0. Type `T`: double, float, float16. From opset 11 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """
    K: Member[Value | None]
    """How many to pick, as a vector of one element.

    From opset 1: absent (None). From opset 10: input 1. Type: int64.
    """
    Values: Member[Value]
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16. From opset 11 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """
    Indices: Member[Value]
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default -1.
    """
    largest: AttributeMember[int | None]
    """1 picks from the top, and 0 from the bottom.

    From opset 1: absent (None). From opset 11: attribute, by default 1.
    """
    sorted: AttributeMember[int | None]
    """1 puts the best pick first; 0 promises no order.

    From opset 1: absent (None). From opset 11: attribute, by default 1.
    """
    k: AttributeMember[int | None]
    """How many to pick.

    From opset 1: required attribute. From opset 10: absent (None).
    """

class TopK_1(Operator):
    """Picks the k highest elements along an axis, and tells where they stood.

    `TopK(X) -> Values, Indices`, version 1.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    X: Member[Value]
    """The values to rank.

    Input 0. Type `T`: double, float, float16.
    """
    Values: Member[Value]
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16.
    """
    Indices: Member[Value]
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default -1.
    """
    k: AttributeMember[int]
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

class TopK_10(Operator):
    """Picks the k highest elements along an axis, and tells where they stood.

    `TopK(X, K) -> Values, Indices`, version 10.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    X: Member[Value]
    """The values to rank.

    Input 0. Type `T`: double, float, float16.
    """
    K: Member[Value]
    """How many to pick, as a vector of one element.

    Input 1. Type: int64.
    """
    Values: Member[Value]
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16.
    """
    Indices: Member[Value]
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """
    axis: AttributeMember[int]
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

class TopK_11(Operator):
    """Picks the k highest or lowest elements along an axis, and tells where they stood.

    `TopK(X, K) -> Values, Indices`, versions 11, 24.

    https://onnx.ai/onnx/operators/onnx__TopK.html
    """

    X: Member[Value]
    """The values to rank.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 24 also bfloat16.
    """
    K: Member[Value]
    """How many to pick, as a vector of one element.

    Input 1. Type: int64.
    """
    Values: Member[Value]
    """The picks: like `X`, but k long on `axis`.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 24 also bfloat16.
    """
    Indices: Member[Value]
    """Where each pick stood on `axis`; among equals the earlier wins.

    Output 1. Type `I`: int64.
    """
    axis: AttributeMember[int]
    """The axis to work along.

    Attribute, by default -1.
    """
    largest: AttributeMember[int]
    """1 picks from the top, and 0 from the bottom.

    Attribute, by default 1.
    """
    sorted: AttributeMember[int]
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

class Transpose(Operator):
    """Puts a tensor's axes in another order.

    `Transpose(data) -> transposed`, in any opset. Its versions: 1, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Transpose.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    transposed: Member[Value]
    """The tensor with its axes reordered.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    perm: AttributeMember[tuple[int, ...] | None]
    """For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC; unset,
    the order is reversed.

    Optional attribute.
    """

class Transpose_1(Operator):
    """Puts a tensor's axes in another order.

    `Transpose(data) -> transposed`, versions 1, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Transpose.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    transposed: Member[Value]
    """The tensor with its axes reordered.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    perm: AttributeMember[tuple[int, ...] | None]
    """For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC; unset,
    the order is reversed.

    Optional attribute.
    """
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", perm: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Transpose(data) -> transposed`. Raises `OperatorError`.

        Puts a tensor's axes in another order.

        Args:
            data: The tensor to rearrange.
            perm: For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC; unset, the order is reversed.
        """

class Trilu(Operator):
    """Zeroes one side of a diagonal in each matrix, as a causal mask needs.

    `Trilu(input, k?) -> output`, in any opset. Its versions: 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    input: Member[Value]
    """A stack of matrices, [..., rows, columns].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    k: Member[Value | None]
    """A scalar that moves the dividing diagonal: positive is up and right, and absent is the
    main one.

    Optional input 1. Type: int64.
    """
    output: Member[Value]
    """The matrices with only a triangle left.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    upper: AttributeMember[int]
    """1 keeps the diagonal and all above it; 0 the diagonal and all below.

    Attribute, by default 1.
    """

class Trilu_14(Operator):
    """Zeroes one side of a diagonal in each matrix, as a causal mask needs.

    `Trilu(input, k?) -> output`, version 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    input: Member[Value]
    """A stack of matrices, [..., rows, columns].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    k: Member[Value | None]
    """A scalar that moves the dividing diagonal: positive is up and right, and absent is the
    main one.

    Optional input 1. Type: int64.
    """
    output: Member[Value]
    """The matrices with only a triangle left.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    upper: AttributeMember[int]
    """1 keeps the diagonal and all above it; 0 the diagonal and all below.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto:
        """A checked node `Trilu(input, k?) -> output`. Raises `OperatorError`.

        Zeroes one side of a diagonal in each matrix, as a causal mask needs.

        Args:
            input: A stack of matrices, [..., rows, columns].
            k: A scalar that moves the dividing diagonal: positive is up and right, and absent is the main one.
            upper: 1 keeps the diagonal and all above it; 0 the diagonal and all below.
        """

class Unique(Operator):
    """Drops repeats among a tensor's elements, or among its slices along an axis.

    `Unique(X) -> Y, indices?, inverse_indices?, counts?`, in any opset. Its versions: 11,
    28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    X: Member[Value]
    """The values, with repeats.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    Y: Member[Value]
    """Each distinct element or slice, once.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    indices: Member[Value | None]
    """For each entry of `Y`, where `X` first has it.

    Optional output 1. Type: int64.
    """
    inverse_indices: Member[Value | None]
    """For each entry of `X`, where `Y` has it; gathering with these rebuilds `X`.

    Optional output 2. Type: int64.
    """
    counts: Member[Value | None]
    """How often each entry of `Y` occurred.

    Optional output 3. Type: int64.
    """
    axis: AttributeMember[int | None]
    """Compares whole slices along this axis; unset, single elements of the flattened tensor.

    Optional attribute.
    """
    sorted: AttributeMember[int]
    """1 orders `Y` from low to high; 0 by first appearance.

    Attribute, by default 1.
    """

class Unique_11(Operator):
    """Drops repeats among a tensor's elements, or among its slices along an axis.

    `Unique(X) -> Y, indices?, inverse_indices?, counts?`, versions 11, 28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    X: Member[Value]
    """The values, with repeats.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    Y: Member[Value]
    """Each distinct element or slice, once.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """
    indices: Member[Value | None]
    """For each entry of `Y`, where `X` first has it.

    Optional output 1. Type: int64.
    """
    inverse_indices: Member[Value | None]
    """For each entry of `X`, where `Y` has it; gathering with these rebuilds `X`.

    Optional output 2. Type: int64.
    """
    counts: Member[Value | None]
    """How often each entry of `Y` occurred.

    Optional output 3. Type: int64.
    """
    axis: AttributeMember[int | None]
    """Compares whole slices along this axis; unset, single elements of the flattened tensor.

    Optional attribute.
    """
    sorted: AttributeMember[int]
    """1 orders `Y` from low to high; 0 by first appearance.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        sorted: int | None = None,
    ) -> NodeProto:
        """A checked node `Unique(X) -> Y, indices?, inverse_indices?, counts?`. Raises
        `OperatorError`.

        Drops repeats among a tensor's elements, or among its slices along an axis.

        Args:
            X: The values, with repeats.
            axis: Compares whole slices along this axis; unset, single elements of the flattened tensor.
            sorted: 1 orders `Y` from low to high; 0 by first appearance.
        """

class Unpack(Operator):
    """Takes small unsigned codes back out of the words that Pack made.

    `Unpack(X, count) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Unpack.html
    """

    X: Member[Value]
    """The packed words.

    Input 0. Type `TStorage`: uint8, uint32.
    """
    count: Member[Value]
    """A scalar: how many codes there are on `axis`, not counting spare bits.

    Input 1. Type: int64.
    """
    Y: Member[Value]
    """The codes, one to a byte.

    Output 0. Type `T`: uint8.
    """
    axis: AttributeMember[int]
    """The axis whose neighbors share words.

    Attribute, by default -1.
    """
    bits: AttributeMember[int | None]
    """The width of one code, from 1 to 8; give this, or `radix` with `group_size`.

    Optional attribute.
    """
    group_size: AttributeMember[int | None]
    """How many such digits make up one number.

    Optional attribute.
    """
    radix: AttributeMember[int | None]
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """

class Unpack_29(Operator):
    """Takes small unsigned codes back out of the words that Pack made.

    `Unpack(X, count) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__Unpack.html
    """

    X: Member[Value]
    """The packed words.

    Input 0. Type `TStorage`: uint8, uint32.
    """
    count: Member[Value]
    """A scalar: how many codes there are on `axis`, not counting spare bits.

    Input 1. Type: int64.
    """
    Y: Member[Value]
    """The codes, one to a byte.

    Output 0. Type `T`: uint8.
    """
    axis: AttributeMember[int]
    """The axis whose neighbors share words.

    Attribute, by default -1.
    """
    bits: AttributeMember[int | None]
    """The width of one code, from 1 to 8; give this, or `radix` with `group_size`.

    Optional attribute.
    """
    group_size: AttributeMember[int | None]
    """How many such digits make up one number.

    Optional attribute.
    """
    radix: AttributeMember[int | None]
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Unpack(X, count) -> Y`. Raises `OperatorError`.

        Takes small unsigned codes back out of the words that Pack made.

        Args:
            X: The packed words.
            count: A scalar: how many codes there are on `axis`, not counting spare bits.
            axis: The axis whose neighbors share words.
            bits: The width of one code, from 1 to 8; give this, or `radix` with `group_size`.
            group_size: How many such digits make up one number.
            radix: How many values a code can take, when codes are digits of a larger number.
        """

class Unsqueeze(Operator):
    """Adds axes of size 1.

    `Unsqueeze(data, axes) -> expanded`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    axes: MovedMember[Value | tuple[int, ...], tuple[int, ...]]
    """Where the new axes stand, numbered as in the result.

    From opset 1: required attribute. From opset 13: input 1. Type: int64.
    """
    expanded: Member[Value]
    """The same elements under more axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

class Unsqueeze_1(Operator):
    """Adds axes of size 1.

    `Unsqueeze(data) -> expanded`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    expanded: Member[Value]
    """The same elements under more axes.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axes: AttributeMember[tuple[int, ...]]
    """Where the new axes stand, numbered as in the result.

    Required attribute.
    """
    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int]
    ) -> NodeProto:
        """A checked node `Unsqueeze(data) -> expanded`. Raises `OperatorError`.

        Adds axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Where the new axes stand, numbered as in the result.
        """

class Unsqueeze_13(Operator):
    """Adds axes of size 1.

    `Unsqueeze(data, axes) -> expanded`, versions 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    data: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    axes: Member[Value]
    """Where the new axes stand, numbered as in the result.

    Input 1. Type: int64.
    """
    expanded: Member[Value]
    """The same elements under more axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Unsqueeze(data, axes) -> expanded`. Raises `OperatorError`.

        Adds axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Where the new axes stand, numbered as in the result.
        """

class Upsample(Operator):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X, scales) -> Y`, in any opset. Its versions: 1, 7, 9, 10. Deprecated from
    opset 10.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    X: Member[Value]
    """The tensor to enlarge.

    Input 0. Type `T`: bool, double, float, float16, int32, int64. From opset 7 also
    complex64, complex128, int8, int16, string, uint8, uint16, uint32, uint64.
    """
    scales: MovedMember[Value | tuple[float, ...] | None, tuple[float, ...] | None]
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    From opset 1: absent (None). From opset 7: required attribute. From opset 9: input 1.
    Type: float.
    """
    Y: Member[Value]
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, double, float, float16, int32, int64. From opset 7 also
    complex64, complex128, int8, int16, string, uint8, uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["nearest", "linear", "bilinear"]]
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """
    height_scale: AttributeMember[float | None]
    """How many times taller the images become.

    From opset 1: required attribute. From opset 7: absent (None).
    """
    width_scale: AttributeMember[float | None]
    """How many times wider the images become.

    From opset 1: required attribute. From opset 7: absent (None).
    """

class Upsample_1(Operator):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    X: Member[Value]
    """The tensor to enlarge.

    Input 0. Type `T`: bool, double, float, float16, int32, int64.
    """
    Y: Member[Value]
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, double, float, float16, int32, int64.
    """
    height_scale: AttributeMember[float]
    """How many times taller the images become.

    Required attribute.
    """
    mode: AttributeMember[Literal["nearest", "bilinear"]]
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """
    width_scale: AttributeMember[float]
    """How many times wider the images become.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Upsample(X) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            height_scale: How many times taller the images become.
            mode: Whether to copy the closest element, or blend neighbors.
            width_scale: How many times wider the images become.
        """

class Upsample_7(Operator):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X) -> Y`, version 7.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    X: Member[Value]
    """The tensor to enlarge.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    Y: Member[Value]
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["nearest", "linear"]]
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """
    scales: AttributeMember[tuple[float, ...]]
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
        scales: Sequence[float],
    ) -> NodeProto:
        """A checked node `Upsample(X) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            mode: Whether to copy the closest element, or blend neighbors.
            scales: A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.
        """

class Upsample_9(Operator):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X, scales) -> Y`, version 9.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    X: Member[Value]
    """The tensor to enlarge.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    scales: Member[Value]
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    Input 1. Type: float.
    """
    Y: Member[Value]
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["nearest", "linear"]]
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Upsample(X, scales) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            scales: A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.
            mode: Whether to copy the closest element, or blend neighbors.
        """

class Upsample_10(Operator):
    """Enlarges a tensor by interpolation; Resize has replaced it.

    `Upsample(X, scales) -> Y`, version 10. Deprecated from opset 10.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    X: Member[Value]
    """The tensor to enlarge.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    scales: Member[Value]
    """A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.

    Input 1. Type: float.
    """
    Y: Member[Value]
    """The enlarged tensor, each size rounded down.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    mode: AttributeMember[Literal["nearest", "linear"]]
    """Whether to copy the closest element, or blend neighbors.

    Attribute, by default 'nearest'.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Upsample(X, scales) -> Y`. Raises `OperatorError`.

        Enlarges a tensor by interpolation; Resize has replaced it.

        Args:
            X: The tensor to enlarge.
            scales: A factor of at least 1 for every axis: [1, 1, 2, 2] doubles NCHW images.
            mode: Whether to copy the closest element, or blend neighbors.
        """

class Where(Operator):
    """`X if condition else Y`, element by element, with all three broadcast together.

    `Where(condition, X, Y) -> output`, in any opset. Its versions: 9, 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    condition: Member[Value]
    """Decides at each position which side is taken.

    Input 0. Type `B`: bool.
    """
    X: Member[Value]
    """Taken where the condition holds.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """
    Y: Member[Value]
    """Taken where it does not.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """
    output: Member[Value]
    """The mix of both sides.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """

class Where_9(Operator):
    """`X if condition else Y`, element by element, with all three broadcast together.

    `Where(condition, X, Y) -> output`, versions 9, 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    condition: Member[Value]
    """Decides at each position which side is taken.

    Input 0. Type `B`: bool.
    """
    X: Member[Value]
    """Taken where the condition holds.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """
    Y: Member[Value]
    """Taken where it does not.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """
    output: Member[Value]
    """The mix of both sides.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """
    @classmethod
    def make(
        cls,
        condition: str | Value,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Where(condition, X, Y) -> output`. Raises `OperatorError`.

        `X if condition else Y`, element by element, with all three broadcast together.

        Args:
            condition: Decides at each position which side is taken.
            X: Taken where the condition holds.
            Y: Taken where it does not.
        """

class Xor(Operator):
    """True where exactly one of `A` and `B` is.

    `Xor(A, B) -> C`, in any opset. Its versions: 1, 7.

    https://onnx.ai/onnx/operators/onnx__Xor.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """
    broadcast: AttributeMember[int | None]
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

class Xor_1(Operator):
    """True where exactly one of `A` and `B` is.

    `Xor(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Xor.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    axis: AttributeMember[int | None]
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """
    broadcast: AttributeMember[int]
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Xor(A, B) -> C`. Raises `OperatorError`.

        True where exactly one of `A` and `B` is.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """

class Xor_7(Operator):
    """True where exactly one of `A` and `B` is.

    `Xor(A, B) -> C`, version 7.

    https://onnx.ai/onnx/operators/onnx__Xor.html
    """

    A: Member[Value]
    """The left operand.

    Input 0. Type `T`: bool.
    """
    B: Member[Value]
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: bool.
    """
    C: Member[Value]
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Xor(A, B) -> C`. Raises `OperatorError`.

        True where exactly one of `A` and `B` is.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """
