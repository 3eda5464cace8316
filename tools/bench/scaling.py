"""Times one operation on a model of the form that it asks for, and prints the CPU time as JSON.

Usage: python -m tools.bench.scaling OPERATION FILE
"""

import contextlib
import gc
import json
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

import onnxtyped as ot
from onnxtyped import draw, edit, expr, ops, passes, tables
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped.expr import v21 as op
from tools.bench import inputs

_Job = Callable[[], object]
_OLD_RUNTIME = "onnxruntime==1.17"


class Operation(NamedTuple):
    prepare: Callable[[ot.Model], _Job]
    """Takes the model, and returns what is timed. Files go in the working directory."""
    make: Callable[[int], ot.Model] = inputs.chain


def _reweigh(model: ot.Model, node: ot.Node) -> None:
    edit.replace_weight(model, f"w{node.output_names[0][1:]}", np.ones(4, np.float32))


def _rename_all(model: ot.Model) -> None:
    edit.rename(model, {f"v{i}": f"x{i}" for i in range(len(model.graph.nodes))})


def _diff(model: ot.Model) -> _Job:
    other = model.copy()
    _rename_all(other)
    for node in other.graph.nodes:
        node.name = ""
    return lambda: ot.diff(model, other)


def _sort(model: ot.Model) -> _Job:
    model.graph.proto.node.reverse()
    return lambda: edit.sort(model)


def _add(model: ot.Model) -> _Job:
    count = len(model.graph.nodes)
    nodes = [ops.v21.Neg.make(f"v{i}", outputs=[f"neg{i}"]) for i in range(count)]
    return lambda: edit.add_nodes(model, nodes)


def _prune(model: ot.Model) -> _Job:
    _add(model)()
    return lambda: edit.prune(model)


def _remove(model: ot.Model) -> _Job:
    nodes = [view.node for view in model.find(ops.LeakyRelu)]
    return lambda: edit.remove_nodes(model, nodes, reconnect=True)


def _tenths(run: Callable[[ot.Model, ot.Node], object]) -> Operation:
    """One call for each tenth node, a LeakyRelu, with no transaction."""

    def prepare(model: ot.Model) -> _Job:
        nodes = [node for node in model.graph.nodes[2::10] if not node.domain]
        return lambda: [run(model, node) for node in nodes]

    return Operation(prepare)


def _insert(model: ot.Model, node: ot.Node) -> None:
    value = node.input_names[0]
    edit.add_nodes(model, [ops.v21.Neg.make(value, outputs=[f"{value}_neg"])])
    edit.redirect(model, value, f"{value}_neg")


def _replace(model: ot.Model, node: ot.Node) -> None:
    edit.replace_node(model, node, ops.v21.Neg.make(node.input_names[0], outputs=node.output_names))


def _through_signature(model: ot.Model, node: ot.Node) -> None:
    new = edit.add_input(model, f"{node.name}_in", ot.TensorType(ot.DataType.FLOAT, (4,)))
    edit.freeze_input(model, new, [1, 2, 3, 4])
    edit.remove_weight(model, new)
    edit.remove_output(model, *edit.expose(model, *node.output_names))


def _assign(model: ot.Model, node: ot.Node) -> None:
    ops.LeakyRelu(node).alpha = 0.25


def _substitute(model: ot.Model, node: ot.Node) -> None:
    new = op.Neg(expr.value(model, node.input_names[0], np.float32))
    edit.substitute(model, node.output_names[0], new)


def _add_output(model: ot.Model, node: ot.Node) -> None:
    value = expr.value(model, node.output_names[0], np.float32)
    edit.add_output(model, f"{node.name}_neg", op.Neg(value))


def _undo(model: ot.Model) -> _Job:
    remove = _remove(model)

    def job() -> None:
        with contextlib.suppress(InterruptedError), edit.transaction(model):
            remove()
            raise InterruptedError

    return job


def _reorder_and_freeze(model: ot.Model) -> _Job:
    graph = model.graph.proto
    graph.input += [ot.proto.ValueInfoProto(name=weight.name) for weight in graph.initializer]
    names = [info.name or "" for info in reversed(graph.input)]

    def job() -> None:
        edit.reorder_inputs(model, names)
        edit.freeze_initializers(model)

    return job


def _call(model: ot.Model) -> object:
    return expr.model(expr.call(model, {"v0": expr.input("x", np.float32, ("n", 4))}))


def _shapes(model: ot.Model) -> object:
    return [value.shape for node in model.graph.nodes for value in node.outputs if value]


def _rewire(model: ot.Model, node: ot.Node) -> None:
    edit.set_input(model, node, 0, "v0")


def _load_weights(model: ot.Model) -> _Job:
    ot.export_weights(model, "weights.safetensors")
    return lambda: edit.load_weights(model, "weights.safetensors")


def _save_shards(model: ot.Model) -> None:
    ot.save(model, "sharded.onnx", external_data="sharded.safetensors", shard_size=1 << 20)


def _widen(model: ot.Model) -> _Job:
    passes.to_float16(model)
    narrow = ot.load(ot.encode(model))
    return lambda: passes.to_float32(narrow)


def _plain(
    run: Callable[[ot.Model], object], make: Callable[[int], ot.Model] = inputs.chain
) -> Operation:
    return Operation(lambda model: partial(run, model), make)


OPERATIONS: dict[str, Operation] = {
    "encode": _plain(ot.encode),
    "first look-up": _plain(lambda model: model.graph.value("v0")),
    "first look-up and inference": _plain(lambda model: edit.expose(model, "v3")),
    "follow every edge": _plain(inputs.follow_edges),
    "every value's shape": _plain(_shapes),
    "tables.nodes": _plain(lambda model: str(tables.nodes(model))),
    "draw.dot": _plain(draw.dot),
    "write_page": _plain(lambda model: ot.write_page(model, "page.html"), inputs.products),
    "select": _plain(lambda model: model.select(op="Add", module="layers.*"), inputs.products),
    "check": _plain(ot.check),
    "diff, all renamed": Operation(_diff),
    "rename all": _plain(_rename_all),
    "set_shape": _plain(lambda model: edit.set_shape(model, "v0", ("n", 1))),
    "set_dim": _plain(lambda model: edit.set_dim(model, "n", 2)),
    "extract": _plain(lambda model: edit.extract(model, inputs=["v2"])),
    "add_nodes, as many again": Operation(_add),
    "remove_nodes, half at once": Operation(_remove),
    "the same, and undone": Operation(_undo),
    "reorder_inputs, freeze_initializers": Operation(_reorder_and_freeze),
    "loop: rename": _tenths(lambda m, n: edit.rename(m, {n.output_names[0]: f"{n.name}_out"})),
    "loop: remove_nodes": _tenths(lambda m, n: edit.remove_nodes(m, [n], reconnect=True)),
    "loop: replace_node": _tenths(_replace),
    "loop: add_nodes, redirect": _tenths(_insert),
    "loop: set_input": _tenths(_rewire),
    "loop: set_input, among functions": _tenths(_rewire)._replace(make=inputs.functions),
    "loop: add_weight": _tenths(lambda m, n: edit.add_weight(m, f"{n.name}_w", [1.0])),
    "loop: replace_weight": _tenths(_reweigh),
    "loop: inputs and outputs": _tenths(_through_signature),
    "loop: assign an attribute": _tenths(_assign),
    "loop: substitute": _tenths(_substitute),
    "loop: add_output": _tenths(_add_output),
    "prune": Operation(_prune),
    "sort, reversed": Operation(_sort),
    "infer_shapes": _plain(ot.infer_shapes),
    "tables.cost": _plain(lambda model: str(tables.cost(model))),
    "tables.quantized": _plain(lambda model: str(tables.quantized(model)), inputs.quantized),
    "expr.model": Operation(lambda model: partial(inputs.layers, len(model.graph.nodes))),
    "expr.call": _plain(_call),
    "rewrite": _plain(lambda model: edit.rewrite(model, inputs.gelu, op.Gelu), inputs.gelus),
    "nearest_miss": _plain(lambda m: edit.nearest_miss(m, lambda x: op.Abs(x) * 0.5), inputs.gelus),
    "fold_constants": _plain(passes.fold_constants),
    "simplify": _plain(passes.simplify),
    "simplify, Ifs with the same inner names": _plain(passes.simplify, inputs.branches),
    "simplify, equal nodes into one Sum": _plain(passes.simplify, inputs.fan),
    "inline_functions": _plain(passes.inline_functions, inputs.calls),
    "outline": _plain(passes.outline, inputs.products),
    "fuse": _plain(passes.fuse, inputs.gelus),
    "set_opset": _plain(lambda model: passes.set_opset(model, 11)),
    "to_float16": _plain(passes.to_float16),
    "to_bfloat16": _plain(passes.to_bfloat16),
    "to_float32": Operation(_widen),
    "quantize_weights": _plain(passes.quantize_weights, inputs.products),
    "retarget": _plain(lambda model: passes.retarget(model, _OLD_RUNTIME)),
    "check with a target": _plain(lambda model: ot.check(model, target=_OLD_RUNTIME)),
    "ranges": _plain(lambda model: Ranges(model.proto)),
    "contract": _plain(lambda model: str(ot.contract(model))),
    "breaking_changes": Operation(lambda model: partial(ot.breaking_changes, model, model.copy())),
    "make_dynamic": _plain(lambda model: edit.make_dynamic(model, "batch"), inputs.products),
    "load_weights": Operation(_load_weights),
    "save in shards": _plain(_save_shards, inputs.products),
    "merge": _plain(lambda m: passes.merge(m, m, connect={m.outputs[0].name: "v0"})),
    "write_source": _plain(lambda model: ot.write_source(model, "net.py")),
    "compare": _plain(lambda model: ot.compare(model, model)),
}


def main() -> None:
    (prepare, make), path = OPERATIONS[sys.argv[1]], Path(sys.argv[2]).resolve()
    for model in (make(12), ot.load(path)):  # the first so that no import is timed
        with tempfile.TemporaryDirectory(dir=path.parent) as folder, contextlib.chdir(folder):
            job = prepare(model)
            gc.collect()  # so that no collection left over from loading is timed
            start = time.process_time()
            job()
            seconds = time.process_time() - start
    print(json.dumps({"seconds": seconds, "memory": 0, "result": None}))


if __name__ == "__main__":
    main()
