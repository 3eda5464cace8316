"""Tensors and the other run-time values. numpy is imported on first conversion."""
