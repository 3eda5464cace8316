"""Random ways from an input to a Gather: no index that onnxruntime takes may be refused."""

import random
from collections import Counter

import numpy as np
import pytest

import onnxtyped as ot
from tests.contract.support import ones, runner
from tests.inference.texts import parsed

STEPS = (
    "Transpose({v})",
    "Add({v}, {s})",
    "Sub({v}, {s})",
    "Sub({s}, {v})",
    "Mul({v}, {s})",
    "Mul({v}, {u})",
    "Add({v}, {u})",
    "Clip({v}, {s})",
    "Clip({v}, , {s})",
    "Max({v}, {s})",
    "Min({v}, {s})",
    "CumSum({v}, s1)",
    "Concat<axis = 1>({v}, {u})",
    "Gather<axis = 1>({v}, {l})",
    "Slice({v}, {l}, {k}, l1)",
    "Slice({v}, {l}, {k}, l0, l2)",
    "Slice({v}, {l}, {k}, l1, lm1)",
    "Identity({v}_)  {v}_ = Cast<to = 7>({v}__)  {v}__ = Cast<to = 6>({v})",
    "Cast<to = 7>({v}_)  {v}_ = Not({v}__)  {v}__ = Equal({v}, {s})",
    "Expand({v}_, {v}__)  {v}_ = Unsqueeze({v}___, l0)  {v}__ = Shape(x)  {v}___ = Identity(range)",
    "Unsqueeze(range, l1)",
)
NUMBERS = {"m2": -2, "m1": -1, "0": 0, "1": 1, "2": 2, "5": 5, "9": 9}
STORED = ", ".join(f"int64 s{k} = {{{n}}}, int64[1] l{k} = {{{n}}}" for k, n in NUMBERS.items())


def random_model(choose):
    lines, values = ["n = Shape<start = 1>(x)  e = Squeeze(n)  range = Range(s0, e, s1)"], ["x"]
    for index in range(choose.randint(1, 4)):
        s, first, last = choose.choices(list(NUMBERS), k=3)
        names = {"s": f"s{s}", "l": f"l{first}", "k": f"l{last}", "u": choose.choice(values)}
        lines.append(f"v{index} = " + choose.choice(STEPS).format(v=values[-1], **names))
        values.append(f"v{index}")
    return parsed(f"""g (int64[a, b] x) => (float[?, ?] y) <{STORED}> {{
        {ones("w", 4)} {" ".join(lines)} y = Gather(w, {values[-1]}) }}""")


@pytest.mark.sweep
def test_no_index_that_runs_is_refused():
    seen = Counter()
    for seed in range(150):
        model, data = random_model(random.Random(seed)), np.random.default_rng(seed)
        try:
            runs = runner(model)
        except Exception:
            continue  # its shapes cannot fit
        contract = ot.contract(model)
        for _ in range(20):
            x = data.choice((0, 1, 1, data.integers(-12, 12)), data.integers(1, 7, 2))
            x.flat[data.integers(x.size)] = data.choice((1, data.integers(-12, 12), 2**32))
            outcome = runs({"x": x}), bool(contract.violations({"x": x}))
            assert outcome != (True, True), (seed, x, str(contract))
            seen[outcome] += 1
    assert seen[True, False] > 1000 and seen[False, True] > 500
