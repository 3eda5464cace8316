"""Finds out what a release of onnxruntime loads, for `tools.update_targets`."""
