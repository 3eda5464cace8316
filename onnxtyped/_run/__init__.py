"""Runs models on onnxruntime, and compares what they give."""
