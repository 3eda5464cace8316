"""Patterns, rewriting, and putting expressions into a model."""

from onnxtyped._rewrite.extending import add_output, substitute
from onnxtyped._rewrite.public import Miss, nearest_miss, rewrite

__all__ = ["Miss", "add_output", "nearest_miss", "rewrite", "substitute"]
