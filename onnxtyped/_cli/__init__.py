"""The command line. Only this package imports Typer and Rich."""

from onnxtyped._cli.app import main

__all__ = ["main"]
