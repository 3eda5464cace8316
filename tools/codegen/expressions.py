"""Renders the operator functions of `onnxtyped.expr`."""

from pathlib import Path


def render(schemas: Path) -> dict[str, str]:
    return {}
