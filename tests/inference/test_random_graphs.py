"""No claim about a random graph is false in onnxruntime."""

import os

import pytest

from onnxtyped._semantics.inference import walker
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.knowledge import SOUND, USUAL
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.size_math import replace
from onnxtyped._types.sizes import Expr
from tests.inference.random_graphs import RandomGraph

SEEDS = range(int(os.environ.get("ONNXTYPED_EXAMPLES", "40")))


@pytest.fixture(autouse=True)
def rules_may_not_crash(monkeypatch):
    monkeypatch.setattr(walker, "_UNDECIDED", (walker.Undecided,))


def check_claims(facts, arrays, sizes):
    """A fresh size is bound where it first stands alone. Returns how many claims were tested."""
    bound, tested = {}, 0

    def value_of(atom):
        return sizes[atom.name] if atom.op == "name" else bound.get(atom.serial)

    for name, array in arrays.items():
        fact = facts[name]
        assert not fact.dtype or ELEMENTS[fact.dtype].numpy_name == array.dtype.name, name
        if fact.shape is None:
            continue
        assert fact.rank == array.ndim, (name, str(fact), array.shape)
        claims = zip((*fact.shape, *(fact.values or ())), (*array.shape, *array.flat), strict=False)
        for claim, truth in claims:
            if isinstance(claim, Expr):
                if claim.atom and claim.atom.serial:
                    assert claim.atom.low <= truth, (name, claim, truth)
                    bound.setdefault(claim.atom.serial, int(truth))
                claim = replace(claim, value_of)
            if isinstance(claim, (int, float)):
                assert claim == truth, (name, fact, array.shape, array.ravel()[:8], sizes)
                tested += 1
    return tested


@pytest.mark.parametrize("seed", SEEDS)
def test_claims_hold_wherever_the_whole_graph_runs(seed):
    graph = RandomGraph(seed, least=(1, 1, 0))
    graph.grow(10)
    inference = infer_model(graph.model().proto, declared=False, assume=USUAL)
    assert [found.message for found in inference.findings if not found.conditional] == []
    whole = [feed for feed in graph.feeds() if len(feed[0]) == len(graph.runs[0])]
    assert whole and all(check_claims(inference.root.facts, *feed) for feed in whole)


@pytest.mark.parametrize("seed", SEEDS)
def test_certain_claims_hold_wherever_the_value_is_computed_even_at_size_0(seed):
    graph = RandomGraph(-1 - seed, least=(0, 0, 0))
    graph.grow(14)
    inference = infer_model(graph.model().proto, declared=False, assume=SOUND, lasting=True)
    assert [found.message for found in inference.findings if not found.conditional] == []
    tested = [check_claims(inference.root.facts, *feed) for feed in graph.feeds()]
    assert len(tested) > 1 and all(tested)
