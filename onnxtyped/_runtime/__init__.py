"""Runs models on onnxruntime."""
