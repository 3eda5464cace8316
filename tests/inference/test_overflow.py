"""A size is followed through arithmetic only where it can neither wrap around nor be rounded."""

import random

import numpy as np
import onnxruntime
import pytest

import onnxtyped as ot
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.knowledge import SOUND, USUAL
from onnxtyped._types.size_math import replace
from onnxtyped._types.size_text import text
from tests.inference.texts import parsed

CODES = {"float": 1, "uint8": 2, "int8": 3, "int16": 5, "int32": 6, "int64": 7, "double": 11}
CODES |= {"uint32": 12, "uint64": 13}
STEPS = "Cast Cast Add Sub Mul Mul Div Min Max Square Neg Abs Pow Sum Ceil"
NUMBERS = (1, 2, 3, 7, 100, 441, 4096, 1000003, 2**31 - 1, 2**40, 2**62)


def last_value(model, assume):
    (value,) = infer_model(model.proto, assume=assume).root.fact("y").values
    return value


def computed(model, n):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(ot.encode(model.proto), options)
    return [session.run(None, {"x": np.empty((size, 0), "f")})[0].item() for size in n]


def chain(rng):
    """Random arithmetic on a size, in random types."""
    dtype, lines, constants = "int64", ["v0 = Shape<end = 1>(x)"], ["int64 zero = {0}"]
    for i in range(1, rng.randint(3, 7)):
        is_float, last = dtype in ("float", "double"), f"v{i - 1}"
        op = rng.choice(STEPS.split())
        if op == "Cast" or (op == "Ceil" and not is_float):
            dtype = rng.choice([*CODES, "float", "int32"])
            lines.append(f"v{i} = Cast<to = {CODES[dtype]}>({last})")
        elif op in ("Neg", "Abs", "Ceil"):
            lines.append(f"v{i} = {op}({last})")
        elif op == "Square":
            lines.append(f"v{i} = Mul({last}, {last})")
        elif op == "Sum":
            reduce = rng.choice(("ReduceSum", "ReduceProd"))
            lines += [f"w{i} = Concat<axis = 0>({last}, {last})", f"v{i} = {reduce}(w{i})"]
        else:
            fit = (0.5, 1.5, *NUMBERS) if is_float else NUMBERS
            number = rng.choice([k for k in fit if is_float or k <= np.iinfo(dtype).max])
            constants.append(f"{dtype} k{i} = {{{rng.choice((2, 3)) if op == 'Pow' else number}}}")
            lines.append(f"v{i} = {op}({last}, k{i})")
    body = "  ".join([*lines, f"y = Cast<to = 7>(v{i})"])
    return parsed(f"g (float[n, 0] x) => (int64[1] y) <{', '.join(constants)}> {{ {body} }}")


@pytest.mark.parametrize(
    ("assume", "sizes"),
    [
        (SOUND, (0, 1, 300, 70001, 2**24 + 1, 2**31 + 5, 2**32 + 1, 2**40)),
        (USUAL, (1, 127, 300, 3000, 70001, 180697, 5592407, 2**23 - 1, 2**23)),
    ],
    ids=("sound", "usual"),
)
def test_a_followed_size_is_what_onnxruntime_computes(assume, sizes):
    rng, followed = random.Random(3), 0
    for _ in range(1200):
        model = chain(rng)
        claim = last_value(model, assume)
        if "?" in text(claim):
            continue
        try:
            real = computed(model, sizes)
        except Exception as error:  # it has no kernel for the type
            assert "NOT_IMPLEMENTED" in str(error) or "INVALID_GRAPH" in str(error)
            continue
        claimed = [replace(claim, lambda a, n=n: n if a.op == "name" else None) for n in sizes]
        assert claimed == real, text(claim)
        followed += 1
    assert followed > 100


@pytest.mark.parametrize(
    ("shape", "lines", "expected"),
    [
        ("a, b, 64", "y = ReduceProd(s)", "64 * a * b"),
        ("a, b", "p = ReduceProd(s)  y = Mul(p, p)", "?"),
        ("a, 3, 224, 224", "f = Cast<to = 1>(first)  y = Cast<to = 7>(f)", "a"),
        ("a, 3", "f = Cast<to = 1>(first)  y = Cast<to = 7>(f)", "?"),
        ("a, 3", "f = Cast<to = 11>(first)  y = Cast<to = 7>(f)", "a"),
        ("a, 1024", "f = Cast<to = 6>(first)  y = Cast<to = 7>(f)", "a"),
        ("a, 3", "m = Min(first, k)  f = Cast<to = 10>(m)  y = Cast<to = 7>(f)", "min(a, 100)"),
        ("a, 3", "p = Add(fed, k)  y = Sub(p, fed)", "?"),
    ],
)
def test_a_size_is_bounded_by_the_tensors_that_have_it(shape, lines, expected):
    model = parsed(
        f"""g (float[{shape}] x, int64[1] fed) => () <int64[1] k = {{100}}> {{
            s = Shape(x)  first = Shape<end = 1>(x)  {lines} }}"""
    )
    assert text(last_value(model, SOUND)) == expected


def test_a_tensor_in_a_branch_bounds_nothing_outside_it():
    model = parsed(
        """g (float[n] x, bool c) => () {
            s = Shape(x)
            r = If(c) <then_branch = a () => (int64[1] t) {
                    both = Concat<axis = 0>(s, s)  z = ConstantOfShape(both)  t = Mul(s, s) },
                else_branch = b () => (int64[1] e) { e = Identity(s) }>
            y = Mul(s, s) }"""
    )
    root = infer_model(model.proto).root
    inside = [text(frame.fact("t").values[0]) for frame in root.walk() if "t" in frame.facts]
    assert (inside, text(root.fact("y").values[0])) == (["n * n"], "?")


def test_a_counter_that_wraps_around_in_a_loop_is_followed_as_it_does():
    model = parsed(
        """g (float[n] x) => () <int64 trips = {5}, int32 a = {0}, int32 k = {1073741824}> {
            y = Loop(trips, , a) <body = b (int64 i, bool c, int32 v) => (bool d, int32 w) {
                d = Identity(c)  w = Add(v, k) }> }"""
    )
    assert last_value(model, USUAL) == 2**30
