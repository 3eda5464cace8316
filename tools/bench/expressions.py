"""Times building against spox, and rewriting against onnxscript's rewriter."""

import gc
import importlib
import math
import time
from collections.abc import Callable
from typing import Any

import numpy as np

import onnxtyped as ot
from onnxtyped import edit, expr
from onnxtyped.expr import Var, float32
from onnxtyped.expr import v21 as op

_BUILT_NODES = 10_000
_REWRITTEN_NODES = 1_200, 12_000, 48_000
_WEIGHT = np.eye(8, dtype=np.float32)


def _timed(job: Callable[[], object]) -> tuple[float, object]:
    gc.collect()
    start = time.process_time()
    result = job()
    return time.process_time() - start, result


def _build(layers: int) -> ot.Model:
    x, weight = expr.input("x", np.float32, ("batch", 8)), expr.const(_WEIGHT)
    for _ in range(layers):
        x = op.Add(op.Relu(op.Mul(op.MatMul(x, weight), x)), x)
    return expr.model({"y": x})


def _build_with_spox(layers: int) -> object:
    spox, ops = map(importlib.import_module, ("spox", "spox.opset.ai.onnx.v21"))
    x = first = spox.argument(spox.Tensor(np.float32, ("batch", 8)))
    weight = ops.const(_WEIGHT)
    for _ in range(layers):
        x = ops.add(ops.relu(ops.mul(ops.matmul(x, weight), x)), x)
    return spox.build({"x": first}, {"y": x})


def _gelu(x: Var[float32]) -> Var[float32]:
    return x * (op.Erf(x / math.sqrt(2)) + 1) * 0.5


def _gelus(count: int) -> bytes:
    x = expr.input("x", np.float32, ("batch", 8))
    for _ in range(count):
        x = op.Tanh(_gelu(x))
    return ot.encode(expr.model({"y": x}))


def _rewrite(data: bytes) -> tuple[float, float, object]:
    """The time to index and infer the model, the time to rewrite it, and the count."""
    model = ot.Model(ot.decode(ot.proto.ModelProto, data))
    preparing, _ = _timed(lambda: expr.value(model, "x"))
    return preparing, *_timed(lambda: edit.rewrite(model, _gelu, op.Gelu))


def _rewrite_with_onnxscript(data: bytes) -> tuple[float, float, object]:
    """The time to convert to its graphs and back, the time to rewrite them, and the count."""
    onnx, ir, rules = map(importlib.import_module, ("onnx", "onnx_ir", "onnxscript.rewriter"))
    passes = importlib.import_module("onnx_ir.passes.common")

    def pattern(op: Any, x: Any) -> Any:
        return x * (op.Erf(x / math.sqrt(2)) + 1.0) * 0.5

    message = onnx.load_from_string(data)
    there, model = _timed(lambda: ir.from_proto(message))

    def job() -> object:
        rule = rules.RewriteRule(pattern, lambda op, x: op.Gelu(x))
        count = rules.RewriteRuleSet([rule], commute=True).apply_to_model(model)
        passes.RemoveUnusedNodesPass()(model)
        return count

    seconds, count = _timed(job)
    return there + _timed(lambda: ir.to_proto(model))[0], seconds, count


def main() -> None:
    for warm_up in (_build, _build_with_spox):
        warm_up(1)
    ours, _ = _timed(lambda: _build(_BUILT_NODES // 4))
    theirs, _ = _timed(lambda: _build_with_spox(_BUILT_NODES // 4))
    print("| Building | onnxtyped | spox |\n|---|---|---|")
    print(f"| {_BUILT_NODES:,} nodes | {ours:.2f} s | {theirs:.2f} s |\n")
    print("| Fusing GELUs, in all (rewriting alone) | onnxtyped | onnxscript |\n|---|---|---|")
    for rewriter in (_rewrite, _rewrite_with_onnxscript):
        rewriter(_gelus(1))
    for nodes in _REWRITTEN_NODES:
        data = _gelus(matches := nodes // 6)
        runs = _rewrite(data), _rewrite_with_onnxscript(data)
        assert all(count == matches for *_, count in runs)
        cells = (f"{around + alone:.2f} s ({alone:.2f} s)" for around, alone, _ in runs)
        print(f"| {matches:,} in {nodes:,} nodes | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
