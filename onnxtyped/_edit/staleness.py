"""Stored pickles name `Pin` here."""

from onnxtyped._edit.pins import Pin

__all__ = ["Pin"]
