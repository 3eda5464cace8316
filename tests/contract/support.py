import numpy as np
import onnxruntime

import onnxtyped as ot
from onnxtyped import DataType
from tests.inference.texts import parsed

_NUMPY = {DataType.INT64: "i8", DataType.INT32: "i4", DataType.FLOAT: "f4", DataType.BOOL: "?"}


def ones(name, *shape):
    """The lines that make a float tensor."""
    return f"""{name}_shape = Constant<value_ints = {list(shape)}>()
        {name} = ConstantOfShape<value = float[1] {{1}}>({name}_shape)"""


def encoder(words=20, places=8, batch="batch", width=4, ids="ids", out="y"):
    """Looks tokens up, and adds a slice of a table of positions."""
    return parsed(f"""g (int64[{batch}, seq] {ids}) => (float[{batch}, seq, {width}] {out})
        <int64[1] zero = {{0}}> {{
        {ones("words", words, width)} {ones("places", places, width)}
        [lookup] e = Gather(words, {ids})  n = Shape<start = 1>({ids})
        p = Slice(places, zero, n)  [add] {out} = Add(e, p) }}""")


def texts(model):
    return [condition.text for condition in ot.contract(model)]


def feeds_of(model, **sizes):
    return {
        value.name: np.zeros([sizes.get(d, d) for d in value.type.shape], _NUMPY[value.type.dtype])
        for value in model.inputs
    }


def runner(model):
    """Says whether onnxruntime takes some feeds, with its optimiser or without."""
    sessions = []
    for level in ("ORT_DISABLE_ALL", "ORT_ENABLE_ALL"):
        options = onnxruntime.SessionOptions()
        options.log_severity_level, options.intra_op_num_threads = 4, 1
        options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
        sessions.append(onnxruntime.InferenceSession(ot.encode(model.proto), options))

    def runs_in(session, feeds):
        try:
            session.run(None, feeds)
        except Exception:
            return False
        return True

    return lambda feeds: any(runs_in(session, feeds) for session in sessions)
