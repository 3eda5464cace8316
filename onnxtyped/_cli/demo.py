"""`demo`: the main job, from start to end, on the bundled sample."""

from importlib import resources

import onnxtyped as ot
from onnxtyped._cli import output
from onnxtyped._cli.show import show_model
from onnxtyped._files.locking import temporary_model


def demo() -> None:
    """Open the bundled sample, show it, annotate it and write it back.

    Example: onnxtyped demo
    """
    model = ot.load(resources.files("onnxtyped").joinpath("edges.onnx").read_bytes())
    output.emit(f"{output.styled('edges.onnx', '1')}: the bundled sample")
    show_model(model)
    output.heading("Nodes")
    output.emit_table(ot.tables.nodes(model))
    output.heading("Weights")
    output.emit_table(ot.tables.weights(model, stats=True))

    graph = ot.encode(model.graph)
    model.doc_string = "Annotated by onnxtyped demo"
    model.metadata["source"] = "onnxtyped demo"
    with temporary_model() as path:
        ot.save(model, path)
        reloaded = ot.load(path)
    output.heading("Round trip")
    if ot.encode(reloaded.graph) != graph or reloaded.proto != model.proto:
        raise ot.OnnxError("the model came back changed")
    output.emit("Added a doc string and a metadata entry, and saved to a temporary folder.")
    output.emit(f"The graph came back identical: {len(graph):,} bytes, all the same.")
