"""Compares ranges with what onnxruntime computes."""

import onnx
import onnxruntime

import onnxtyped as ot
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped._semantics.ranges.interval import Range
from onnxtyped._semantics.ranges.stored import range_of


def plain_session(model):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def measured(feeds):
    return {name: Range().union(*(range_of(feed[name]) for feed in feeds)) for name in feeds[0]}


def escapes(model, feeds, names=None):
    """The values with an element outside their range, and how many values were looked at."""
    ranges = Ranges(ot.load(model.SerializeToString()).proto, given=measured(feeds))
    writers = {name: node for node in model.graph.node for name in node.output if name}
    names = list(writers) if names is None else names
    declared = {info.name for info in model.graph.output}
    exposed = onnx.ModelProto()
    exposed.CopyFrom(model)
    exposed.graph.output.extend(onnx.ValueInfoProto(name=n) for n in names if n not in declared)
    session, found = plain_session(exposed), {}
    for feed in feeds:
        for name, value in zip(names, session.run(names, feed), strict=True):
            for array in value if isinstance(value, list) else [value]:
                if hasattr(array, "dtype") and not ranges[name].covers(real := range_of(array)):
                    node = writers[name]
                    inputs = "; ".join(str(ranges[each]) for each in node.input if each)
                    claim = f"{real} is not in {ranges[name]}"
                    found[name] = f"{node.op_type} {array.dtype} of {inputs}: {claim}"
    return [found[name] for name in names if name in found], len(names)
