"""Finds what is wrong with a model, without the `onnx` package."""
