"""What is behind `onnxtyped.suite`."""
