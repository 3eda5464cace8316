"""The aliases that our signatures use, for annotating your own functions."""

from onnxtyped._edit.targets import AnyGraph, AnyNode, Name
from onnxtyped._expr.elements import ElementType, OtherType
from onnxtyped._expr.leaves import ArrayOf
from onnxtyped._expr.operands import Integers, Numbers, OperandOrNone, Scalar, Untyped
from onnxtyped._expr.var import Index, Shape
from onnxtyped._files.formats import Format
from onnxtyped._files.opening import BinaryReader, Source, StrPath
from onnxtyped._operators.make_node import Names
from onnxtyped._operators.operator import NodeChoice, OperatorChoice
from onnxtyped._rewrite.public import Results
from onnxtyped._support.exports import publish as _publish
from onnxtyped._support.progress import Progress
from onnxtyped._views.attribute import AttributeInput, AttributeItem

__all__ = [
    "AnyGraph",
    "AnyNode",
    "ArrayOf",
    "AttributeInput",
    "AttributeItem",
    "BinaryReader",
    "ElementType",
    "Format",
    "Index",
    "Integers",
    "Name",
    "Names",
    "NodeChoice",
    "Numbers",
    "OperandOrNone",
    "OperatorChoice",
    "OtherType",
    "Progress",
    "Results",
    "Scalar",
    "Shape",
    "Source",
    "StrPath",
    "Untyped",
]

_publish(globals())
