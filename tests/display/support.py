"""Models from ONNX's text syntax, with weights given as arrays."""

import numpy as np
import onnx
import onnxruntime

import onnxtyped as ot

IMPORTS = '"":{}, "com.microsoft":1, "ai.onnx.ml":3, "local":1'


def parsed(text, opset=21, **weights):
    model = onnx.parser.parse_model(
        f"<ir_version:10, opset_import:[{IMPORTS.format(opset)}]>{text}"
    )
    for name, array in weights.items():
        array = np.ones(array, np.float32) if isinstance(array, tuple) else np.asarray(array)
        model.graph.initializer.append(onnx.numpy_helper.from_array(array, name))
    return ot.load(model.SerializeToString())


def outputs(model, **feed):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    return onnxruntime.InferenceSession(ot.encode(model), options).run(None, feed)
