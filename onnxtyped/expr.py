"""Typed expressions, which build a model, extend one, or state a rewrite.

Start from `input`, `const` or `value`. Combine those with Python's operators and with the functions
of an opset, such as `v21.Conv`. Then pass the results to `model`, or to a function of `edit`.
"""

from typing import TYPE_CHECKING

from onnxtyped._expr import steps as _steps
from onnxtyped._expr.assembly import model
from onnxtyped._expr.control import Then
from onnxtyped._expr.elements import (
    Element,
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
from onnxtyped._expr.leaves import const, input, value
from onnxtyped._expr.opaque import call, custom
from onnxtyped._expr.operands import Operand
from onnxtyped._expr.var import AnyVar, OptionalVar, Outputs, SequenceVar, Var
from onnxtyped._expr.weights import Weights
from onnxtyped._semantics.inference.facts import Fact as _Fact
from onnxtyped._support.exports import publish as _publish
from onnxtyped._types import sizes as _sizes

if TYPE_CHECKING:
    # With `from`, mypy misses these in some orders of the two packages' import cycle.
    import onnxtyped_generated.expr.ml as ml
    import onnxtyped_generated.expr.v11 as v11
    import onnxtyped_generated.expr.v12 as v12
    import onnxtyped_generated.expr.v13 as v13
    import onnxtyped_generated.expr.v14 as v14
    import onnxtyped_generated.expr.v15 as v15
    import onnxtyped_generated.expr.v16 as v16
    import onnxtyped_generated.expr.v17 as v17
    import onnxtyped_generated.expr.v18 as v18
    import onnxtyped_generated.expr.v19 as v19
    import onnxtyped_generated.expr.v20 as v20
    import onnxtyped_generated.expr.v21 as v21
    import onnxtyped_generated.expr.v22 as v22
    import onnxtyped_generated.expr.v23 as v23
    import onnxtyped_generated.expr.v24 as v24
    import onnxtyped_generated.expr.v25 as v25
    import onnxtyped_generated.expr.v26 as v26
    import onnxtyped_generated.expr.v27 as v27
    import onnxtyped_generated.expr.v28 as v28
    import onnxtyped_generated.expr.v29 as v29
else:
    from onnxtyped._expr.namespace import opset_modules as _opset_modules

    __getattr__, __dir__ = _opset_modules(globals())

__all__ = [
    "AnyVar",
    "Element",
    "Floating",
    "Integer",
    "Operand",
    "OptionalVar",
    "Outputs",
    "SequenceVar",
    "Then",
    "Var",
    "Weights",
    "bfloat16",
    "bool_",
    "call",
    "complex64",
    "complex128",
    "const",
    "custom",
    "float4_e2m1",
    "float6_e2m3",
    "float6_e3m2",
    "float8_e4m3fn",
    "float8_e4m3fnuz",
    "float8_e5m2",
    "float8_e5m2fnuz",
    "float8_e8m0",
    "float16",
    "float32",
    "float64",
    "input",
    "int2",
    "int4",
    "int8",
    "int16",
    "int32",
    "int64",
    "ml",
    "model",
    "string",
    "uint2",
    "uint4",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "v11",
    "v12",
    "v13",
    "v14",
    "v15",
    "v16",
    "v17",
    "v18",
    "v19",
    "v20",
    "v21",
    "v22",
    "v23",
    "v24",
    "v25",
    "v26",
    "v27",
    "v28",
    "v29",
    "value",
]

_publish(
    globals(),
    _Fact,
    _sizes.Atom,
    _sizes.Expr,
    _steps.Term,
    _steps.Body,
    *_steps.Step.__subclasses__(),
)
