"""Patterns, rewriting, and putting expressions into a model."""

from onnxtyped._rewrite.extending import add_output, substitute
from onnxtyped._rewrite.rewriting import rewrite
from onnxtyped._rewrite.search import Miss, nearest_miss

__all__ = ["Miss", "add_output", "nearest_miss", "rewrite", "substitute"]
