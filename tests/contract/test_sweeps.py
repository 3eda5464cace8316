"""Contracts against onnxruntime, on exported networks and on random graphs."""

import os
import random
from collections import Counter

import numpy as np
import pytest
from onnx import helper

import onnxtyped as ot
from onnxtyped import passes
from tests.contract.support import feeds_of, runner
from tests.inference.random_graphs import RandomGraph

SIZES = (1, 2, 3, 4, 7, 8, 16, 31, 32, 33, 64, 65, 128, 129)
if "ONNXTYPED_EXAMPLES" in os.environ:
    SIZES = range(1, 130)
NUMBERS = (-100_000, -1, 2, 100_000)


def variations(model, feeds):
    dims = {value.name: value.type.shape for value in model.inputs}
    named = dict.fromkeys(dim for shape in dims.values() for dim in shape if isinstance(dim, str))
    for name in named:
        for size in SIZES:
            yield {
                key: np.resize(array, np.where([d == name for d in dims[key]], size, array.shape))
                for key, array in feeds.items()
            }
    for key in (key for key, array in feeds.items() if array.dtype.kind == "i"):
        for number in NUMBERS:
            (changed := feeds[key].copy()).flat[-1] = number
            yield feeds | {key: changed}


@pytest.mark.sweep
def test_the_exports(exports):
    seen = Counter()
    for path in exports:
        model = ot.load(path)
        contract, runs = ot.contract(model), runner(model)
        assert len(contract) <= 4
        for feeds in variations(model, dict(np.load(path.with_suffix(".0.npz")))):
            seen[runs(feeds), bool(contract.violations(feeds))] += 1
    print(f"by (runs, refused): {dict(seen)}")
    assert seen[True, True] == 0 and seen[True, False] > 550
    assert seen[False, True] > 100 and seen[False, False] <= 1


@pytest.mark.sweep
def test_passes_break_no_export(exports):
    for path in exports:
        model = ot.load(path)
        passes.simplify(simpler := model.copy())
        assert not ot.breaking_changes(model, simpler), path.name


@pytest.mark.sweep
def test_no_input_on_which_a_random_graph_runs_is_refused():
    seen = Counter()
    for seed in range(360, 420):
        grown, choose = RandomGraph(seed, (1, 1, 0)), random.Random(seed)
        grown.grow(5)
        model = grown.model()
        read = {name for node in grown.nodes for name in node.input}
        ends = [name for node in grown.nodes for name in node.output if name not in read]
        infos = (helper.make_empty_tensor_value_info(name).SerializeToString() for name in ends)
        model.graph.proto.output += [ot.decode(ot.proto.ValueInfoProto, each) for each in infos]
        try:
            runs = runner(model)
        except Exception:
            continue  # with the whole graph in sight, onnxruntime refuses some on loading
        contract = ot.contract(model)
        for _ in range(12):
            sizes = {
                "a": choose.randint(1, 9),
                "b": choose.randint(1, 9),
                "past": choose.randrange(6),
            }
            feeds = feeds_of(model, **sizes)
            outcome = runs(feeds), bool(contract.violations(feeds))
            assert outcome != (True, True), (seed, sizes)
            seen[outcome] += 1
    assert seen[True, False] > 400 and seen[False, True] > 20
