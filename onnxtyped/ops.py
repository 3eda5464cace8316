"""Typed views of operators.

`ops.Conv` reads a node of any opset, and `ops.v21.Conv` is the exact signature, with `make`.
`ops.ml`, `ops.preview` and `ops.training` hold ONNX's other domains, and `ops.ms` holds
onnxruntime's `com.microsoft`.
"""

from typing import TYPE_CHECKING

from onnxtyped._operators.custom import attribute as attribute
from onnxtyped._operators.custom import input_at as input_at
from onnxtyped._operators.custom import inputs_from as inputs_from
from onnxtyped._operators.custom import output_at as output_at
from onnxtyped._operators.custom import outputs_from as outputs_from
from onnxtyped._operators.members import AttributeMember as AttributeMember
from onnxtyped._operators.members import Member as Member
from onnxtyped._operators.members import MovedMember as MovedMember
from onnxtyped._operators.narrowing import as_float as as_float
from onnxtyped._operators.narrowing import as_floats as as_floats
from onnxtyped._operators.narrowing import as_int as as_int
from onnxtyped._operators.narrowing import as_ints as as_ints
from onnxtyped._operators.narrowing import view as view
from onnxtyped._operators.operator import Operator as Operator
from onnxtyped_generated.ops import ml as ml
from onnxtyped_generated.ops import ms as ms
from onnxtyped_generated.ops import preview as preview
from onnxtyped_generated.ops import training as training

if TYPE_CHECKING:
    from onnxtyped_generated.ops.standard import *  # noqa: F403
else:
    # Type checkers cannot follow a computed `__all__`, and would then hide the operators.
    from onnxtyped._operators.catalog import namespace as _namespace
    from onnxtyped._support.exports import publish as _publish
    from onnxtyped_generated.ops import standard as _standard

    globals()["__all__"] = [
        *("AttributeMember", "Member", "MovedMember", "Operator", "view"),
        *("ml", "ms", "preview", "training"),
        *("as_float", "as_floats", "as_int", "as_ints"),
        *("attribute", "input_at", "inputs_from", "output_at", "outputs_from"),
        *_standard.__all__,
    ]
    _publish(globals())
    __getattr__, __dir__ = _namespace(globals(), "", None)
