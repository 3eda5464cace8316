"""Pictures of weights. They need the `plot` extra."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, cast

from onnxtyped._support.extras import require
from onnxtyped._tensors.tensor import SparseTensor, Tensor

if TYPE_CHECKING:
    from onnxtyped._support.foreign import Figure

__all__ = ["weight"]


def weight(
    tensor: Tensor | SparseTensor,
    *,
    kind: Literal["auto", "filters", "heatmap", "histogram"] = "auto",
    title: str | None = None,
) -> Figure:
    """A matplotlib figure of `tensor`. Save it with `figure.savefig(path)`.

    `auto` shows convolution filters as a grid of images, a matrix as a heat map, and anything else
    as a histogram. Raises `TensorError` if the tensor cannot be shown that way.
    """
    require("matplotlib", "plot", "plotting")
    from onnxtyped._display.figures import weight_figure

    return cast("Figure", weight_figure(tensor, kind, title))
