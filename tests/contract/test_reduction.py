"""What is said of one dimension must be true of every size that meets the demands."""

import random

import numpy as np

from onnxtyped._contract.clauses import simplified
from onnxtyped._contract.enforcing import _value
from onnxtyped._contract.reducing import Reduction
from onnxtyped._contract.rules import Need
from onnxtyped._contract.terms import term_of_any
from onnxtyped._types.size_math import maximum, minimum
from onnxtyped._types.sizes import named


def size(choose, depth=2):
    if not depth:
        return choose.choice((named("n"), named("n"), choose.randint(1, 60)))
    one, number = size(choose, depth - 1), choose.randint(2, 6)
    other = size(choose, depth - 1)
    forms = (one // number * number, (one + 1) // number, one + other, one - number, one % number)
    return choose.choice((*forms, minimum(one, other), maximum(one, other), one))


def test_reduced_conditions_admit_what_the_demands_do():
    sizes, exact, clashing = {"n": np.arange(1, 5000)}, 0, 0
    everything = np.ones(4999, bool)
    for seed in range(400):
        choose, meets, needs = random.Random(seed), everything, {}
        for _ in range(choose.randint(1, 3)):
            clause = tuple(
                (size(choose), choose.choice(("==", "<=")), size(choose))
                for _ in range(choose.randint(1, 2))
            )
            meets = meets & (_value(term_of_any(clause), sizes) != 0)
            if (short := simplified(clause)) is not None:
                needs[Need(short)] = None, 0
        reduction, admitted = Reduction(needs, {"n": 1}), everything
        for rule in reduction.rules():
            holds = _value(rule.term, sizes) != 0
            admitted = admitted & holds
            for n in (1, 2, 3, 7, 12, 61, 240) if rule.term else ():
                assert eval(rule.text, {"n": n}) == holds[n - 1], (seed, rule.text)
        assert not (meets & ~admitted).any(), seed
        assert not (reduction.clashes and meets.any()), seed
        exact += (meets == admitted).all()
        clashing += bool(reduction.clashes)
    assert exact > 380 and clashing > 50
