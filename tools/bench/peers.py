"""Times one job on the graph, ours or its peer's, and prints the CPU time as JSON.

Usage: python -m tools.bench.peers JOB SIDE TINY FILE...

Each job is run once on the model TINY first, so that no import is timed. With several files,
the times and the results are summed.
"""

import gc
import importlib
import json
import logging
import math
import os
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

import onnxtyped as ot
from onnxtyped import edit, passes
from onnxtyped.expr import v21 as op
from tools.bench import inputs

_Timed = Callable[[], object]
_Prepare = Callable[[str], _Timed]
"""Takes a model's file, and returns what is timed."""

_peer: Callable[[str], Any] = importlib.import_module


def _on(load: Callable[[str], Any], run: Callable[[Any], object]) -> _Prepare:
    def prepare(path: str) -> _Timed:
        model = load(path)
        return lambda: run(model)

    return prepare


def _with_onnx(path: str) -> Any:
    return _peer("onnx").load(path)


def _with_ir(path: str) -> Any:
    return _peer("onnx_ir").load(path)


def _encode_ir(model: Any) -> object:
    return _peer("onnx_ir").to_proto(model).SerializeToString()


def _follow_ir(message: Any) -> object:
    graph = _peer("onnx_ir").from_proto(message).graph
    return [(v.producer(), v.consumers(), v.type, v.shape) for n in graph for v in n.inputs if v]


def _remove(path: str) -> object:
    model = ot.load(path)
    for node in model.graph.nodes[2::10]:
        edit.remove_nodes(model, [node], reconnect=True)
    return ot.encode(model)


def _remove_ir(path: str) -> object:
    model = _with_ir(path)
    for node in list(model.graph)[2::10]:
        node.outputs[0].replace_all_uses_with(node.inputs[0])
        model.graph.remove(node, safe=True)
    return _encode_ir(model)


def _infer_symbolically(message: Any) -> object:
    logging.disable()  # it logs each guess that it makes
    tool = _peer("onnxruntime.tools.symbolic_shape_infer").SymbolicShapeInference
    return tool.infer_shapes(message, auto_merge=True)


def _simplify(model: ot.Model) -> object:
    passes.simplify(model)
    return model


def _onnxsim(path: str) -> object:
    return _peer("onnxsim").simplify(_with_onnx(path))[0]


def _infer_with_onnx(path: str) -> object:
    return _peer("onnx").shape_inference.infer_shapes(_with_onnx(path), data_prop=True)


def _tally(result: object) -> int:
    """The matches of a rewrite, or the nodes of a model other than Constants."""
    if "onnx" in sys.modules and isinstance(result, _peer("onnx").ModelProto):
        result = ot.from_onnx(result)
    if isinstance(result, ot.Model):
        return sum(node.op_type != "Constant" for node in result.walk())
    return result if isinstance(result, int) else 0


def _node_count(path: str) -> int:
    return len(ot.load(path).graph.nodes)


def _build_with_spox(count: int) -> object:
    spox, ops = _peer("spox"), _peer("spox.opset.ai.onnx.v21")
    x = first = spox.argument(spox.Tensor(np.float32, ("batch", 8)))
    weight = ops.const(np.eye(8, dtype=np.float32))
    for _ in range(count // 4):
        x = ops.add(ops.relu(ops.mul(ops.matmul(x, weight), x)), x)
    return spox.build({"x": first}, {"y": x})


def _rewrite_with_onnxscript(message: Any) -> object:
    ir, rules = _peer("onnx_ir"), _peer("onnxscript.rewriter")
    rule = rules.RewriteRule(
        lambda op, x: x * (op.Erf(x / math.sqrt(2)) + 1.0) * 0.5, lambda op, x: op.Gelu(x)
    )
    model = ir.from_proto(message)
    count = rules.RewriteRuleSet([rule], commute=True).apply_to_model(model)
    _peer("onnx_ir.passes.common").RemoveUnusedNodesPass()(model)
    return count


def _write_source(model: ot.Model) -> object:
    with tempfile.TemporaryDirectory() as folder:
        ot.write_source(model, os.path.join(folder, "net.py"))
    return None


class Job(NamedTuple):
    peer: str
    ours: _Prepare
    theirs: _Prepare


JOBS = {
    "encode": Job("onnx-ir", _on(ot.load, ot.encode), _on(_with_ir, _encode_ir)),
    "follow": Job("onnx-ir", _on(ot.load, inputs.follow_edges), _on(_with_onnx, _follow_ir)),
    "remove": Job("onnx-ir", _on(str, _remove), _on(str, _remove_ir)),
    "check": Job(
        "`onnx`'s full checker",
        _on(ot.load, lambda model: ot.check(model, shapes=False)),
        _on(_with_onnx, lambda m: _peer("onnx").checker.check_model(m, full_check=True)),
    ),
    "infer": Job(
        "onnxruntime's symbolic inference",
        _on(ot.load, lambda model: ot.infer_shapes(model)),
        _on(_with_onnx, _infer_symbolically),
    ),
    "simplify": Job(
        "onnxslim",
        _on(ot.load, _simplify),
        _on(_with_onnx, lambda message: _peer("onnxslim").slim(message)),
    ),
    "load and infer": Job(
        "`onnx`, with `data_prop`",
        _on(str, lambda path: ot.infer_shapes(ot.load(path))),
        _on(str, _infer_with_onnx),
    ),
    "load and simplify": Job(
        "onnxsim", _on(str, lambda path: _simplify(ot.load(path))), _on(str, _onnxsim)
    ),
    "source": Job(
        "onnxscript",
        _on(ot.load, _write_source),
        _on(_with_onnx, lambda message: _peer("onnxscript").proto2python(message)),
    ),
    "build": Job("spox", _on(_node_count, inputs.layers), _on(_node_count, _build_with_spox)),
    "rewrite": Job(
        "onnxscript",
        _on(ot.load, lambda model: edit.rewrite(model, inputs.gelu, op.Gelu)),
        _on(_with_onnx, _rewrite_with_onnxscript),
    ),
}


def main() -> None:
    name, side, tiny, *paths = sys.argv[1:]
    prepare = JOBS[name].ours if side == "ours" else JOBS[name].theirs
    prepare(tiny)()
    seconds, count = 0.0, 0
    for timed in map(prepare, paths):
        gc.collect()
        start = time.process_time()
        result = timed()
        seconds += time.process_time() - start
        count += _tally(result)
        del result  # so that freeing it is not timed
    print(json.dumps({"seconds": seconds, "memory": 0, "result": count}))


if __name__ == "__main__":
    main()
