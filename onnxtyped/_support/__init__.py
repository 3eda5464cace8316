"""Helpers that know nothing of ONNX."""
