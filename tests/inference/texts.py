"""Models in ONNX's text syntax."""

import onnx.parser

import onnxtyped as ot
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.knowledge import USUAL


def parsed(text, opset=21, ir=10):
    header = f'<ir_version: {ir}, opset_import: ["": {opset}, "local": 1, "other": 1]>\n'
    return ot.load(onnx.parser.parse_model(header + text).SerializeToString())


def shown(text, name="y", opset=21, assume=USUAL, **options):
    """What is inferred for one value of a model that is free of faults."""
    inference = infer_model(parsed(text, opset).proto, assume=assume, **options)
    assert [found.message for found in inference.findings if not found.conditional] == []
    return str(inference.root.fact(name))
