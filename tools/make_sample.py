"""Writes the demo's model: eight oriented 5×5 edge filters, then Relu and pooling."""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import onnxtyped as ot
from onnxtyped import build
from onnxtyped.ops import v21

SAMPLE = Path(__file__).resolve().parent.parent / "onnxtyped" / "edges.onnx"


def edge_filters() -> NDArray[np.float32]:
    """Derivatives of a Gaussian. Filter k responds to brightness rising at k × 45 degrees."""
    y, x = np.mgrid[-2:3, -2:3]
    angles = np.arange(8).reshape(8, 1, 1, 1) * np.pi / 4
    filters = (x * np.cos(angles) + y * np.sin(angles)) * np.exp(-(x**2 + y**2) / 3)
    filters /= np.abs(filters).sum(axis=(2, 3), keepdims=True) / 2
    rounded: NDArray[np.float32] = (filters.round(4) + 0.0).astype(np.float32)  # same on any CPU
    return rounded


def make() -> ot.Model:
    nodes = [
        v21.Conv.make(
            "image", "filters", "bias", outputs=["slopes"], name="detect", pads=(2, 2, 2, 2)
        ),
        v21.Relu.make("slopes", outputs=["rising"], name="rectify"),
        v21.MaxPool.make(
            "rising", outputs=["edges"], name="pool", kernel_shape=(2, 2), strides=(2, 2)
        ),
    ]
    graph = build.graph(
        nodes,
        name="edges",
        inputs={"image": ot.TensorType(ot.DataType.FLOAT, ("batch", 1, 28, 28))},
        outputs={"edges": ot.TensorType(ot.DataType.FLOAT, ("batch", 8, 14, 14))},
        initializers={"filters": edge_filters(), "bias": np.full(8, -0.05, np.float32)},
    )
    model = build.model(graph, opset=21, doc_string="Edge strength in eight directions")
    model.proto.producer_version = None  # so that a release does not change the file
    return model


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    ot.save(make(), SAMPLE)
    print(f"wrote {SAMPLE.name}")
