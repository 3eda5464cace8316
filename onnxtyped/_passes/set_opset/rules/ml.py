"""The operators of `ai.onnx.ml`, which merging and inlining may have to convert."""

import math

from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped.proto import DataType


@up("LabelEncoder", 2)
def classes_to_pairs(step: Step) -> None:
    classes = step.pop("classes_strings")
    step.require(classes, "it has no classes")
    strings, numbers = (
        ("keys", "values") if step.dtype(0) == DataType.STRING else ("values", "keys")
    )
    step.set(f"{strings}_strings", classes)
    step.set(f"{numbers}_int64s", range(len(classes)))


@down("LabelEncoder", 2)
def refuse_pairs(step: Step) -> None:
    step.require(False, "it maps only classes to their positions there")


@widened("LabelEncoder", 4)
def require_no_nan_key(step: Step) -> None:
    keys = step.get("keys_floats", ())
    step.require(not any(map(math.isnan, keys)), "a NaN key matches only its own bits there")


extended("TreeEnsembleClassifier TreeEnsembleRegressor", 3)
extended("TreeEnsembleClassifier TreeEnsembleRegressor", 5)
