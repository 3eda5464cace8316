# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""Operator signatures as data, in a module for each domain."""

MODULES = {
    "": "standard",
    "ai.onnx.ml": "ml",
    "ai.onnx.preview": "preview",
    "ai.onnx.preview.training": "training",
    "com.microsoft": "ms",
}
