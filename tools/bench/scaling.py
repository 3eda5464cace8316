"""Times one operation on a chain model, and prints the seconds as JSON.

Usage: python -m tools.bench.scaling OPERATION FILE
"""

import gc
import json
import sys
import time
from collections.abc import Callable

import numpy as np

import onnxtyped as ot
from onnxtyped import draw, edit, ops, tables
from tools.bench.inputs import chain

_Job = Callable[[], object]


def _follow(model: ot.Model) -> object:
    return [(v.producer, v.consumers, v.type) for n in model.graph.nodes for v in n.inputs if v]


def _reweigh(model: ot.Model) -> object:
    return [edit.replace_weight(model, name, np.ones(4, np.float32)) for name in model.weights]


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


def _plain(run: Callable[[ot.Model], object]) -> Callable[[ot.Model], _Job]:
    return lambda model: lambda: run(model)


_NEG = ops.v21.Neg.make("v0", outputs=["v1"])

# Each takes the model, prepares, and returns what is timed.
OPERATIONS: dict[str, Callable[[ot.Model], _Job]] = {
    "encode": _plain(ot.encode),
    "follow every edge": _plain(_follow),
    "tables.nodes": _plain(lambda model: str(tables.nodes(model))),
    "draw.dot": _plain(draw.dot),
    "check": _plain(ot.check),
    "diff, all renamed": _diff,
    "rename all": _plain(_rename_all),
    "set_shape": _plain(lambda model: edit.set_shape(model, "v0", ("n", 1))),
    "set_dim": _plain(lambda model: edit.set_dim(model, "n", 2)),
    "extract": _plain(lambda model: edit.extract(model, inputs=["v2"])),
    "replace_weight, each": _plain(_reweigh),
    "add_weight": _plain(lambda model: edit.add_weight(model, "new", [1.0])),
    "add_nodes": _add,
    "replace_node": _plain(lambda model: edit.replace_node(model, model.graph.nodes[0], _NEG)),
    "remove_nodes": _remove,
    "redirect": _plain(lambda model: edit.redirect(model, "v3", "v2")),
    "expose": _plain(lambda model: edit.expose(model, "v3")),
    "prune": _prune,
    "sort, reversed": _sort,
}


def main() -> None:
    operation, path = sys.argv[1:]
    OPERATIONS[operation](chain(10))()  # so that no import is timed
    job = OPERATIONS[operation](ot.load(path))
    gc.collect()  # so that no collection left over from loading is timed
    start = time.perf_counter()
    job()
    print(json.dumps({"seconds": time.perf_counter() - start, "memory": 0, "result": None}))


if __name__ == "__main__":
    main()
