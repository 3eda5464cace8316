"""The shape computations that exporters write, and the graphs on which a plausible rule fails."""

import pytest

from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.knowledge import USUAL
from tests.inference.texts import parsed, shown


def graph(inputs, body, constants=""):
    listed = f"<{constants}>" if constants else ""
    return f"g ({inputs}) => () {listed} {{ {body.replace(';', chr(10))} }}"


SHAPES = {
    "either side of a broadcast may be 1": (
        graph("float[a] x, float[b] w", "y = Add(x, w)"),
        "FLOAT[max(a, b)]",
    ),
    "a slice clamps": (
        graph("float[n] x", "y = Slice(x, s, e)", "int64[1] s = {0}, int64[1] e = {8}"),
        "FLOAT[min(n, 8)]",
    ),
    "a slice of an empty cache is empty": (
        graph("float[past] x", "y = Slice(x, s, e)", "int64[1] s = {0}, int64[1] e = {1}"),
        "FLOAT[min(past, 1)]",
    ),
    "a cache is known by its use": (
        graph(
            "float[b, n] x, float[b, m] w",
            "z = Concat<axis = 1>(x, w); y = Slice(x, s, e, e)",
            "int64[1] s = {0}, int64[1] e = {1}",
        ),
        "FLOAT[b, min(n, 1)]",
    ),
    "a split may be uneven": (
        graph("float[n] x", "z, y = Split<num_outputs = 2>(x)"),
        "FLOAT[n // 2]",
    ),
    "an initializer that is an input may be fed": (
        graph("float[n] x, int64[1] k", "y = Tile(x, k)", "int64[1] k = {2}"),
        "FLOAT[?]",
    ),
    "an unnamed size may be 1": (graph("float[a, 3] x", "y = Squeeze(x)"), "FLOAT[...]"),
    "single precision decides a scaled size": (
        graph("float[10, 13] x", 'y = Resize(x, "", s)', "float[2] s = {0.7, 0.7}"),
        "FLOAT[?, 9]",
    ),
    "concat forces equal sizes": (
        graph("float[a, 2] x, float[b, 2] w", "z = Concat<axis = 1>(x, w); y = Add(x, w)"),
        "FLOAT[a, 2]",
    ),
    "a later node settles an unknown size": (
        graph("float[a, ?] x, float[4, 2] w", "y = Relu(x); z = MatMul(y, w)"),
        "FLOAT[a, 4]",
    ),
    "a convolution shows that its input is not small": (
        graph(
            "float[b, 1, n] x, float[2, 1, 4] w",
            "c = Conv<strides = [4]>(x, w); y = Slice(c, s, e, a)",
            "int64[1] s = {0}, int64[1] e = {1}, int64[1] a = {2}",
        ),
        "FLOAT[b, 2, 1]",
    ),
    "torch's pad": (
        graph(
            "float[b, n] x",
            "n = Shape<start = 1>(x); p = Concat<axis = 0>(one, n, zeros); q = Reshape(p, pairs);"
            "r = Slice(q, last, first, zero, last); t = Transpose(r); u = Reshape(t, last);"
            "y = Pad(x, u)",
            "int64[1] one = {1}, int64[2] zeros = {0, 0}, int64[2] pairs = {-1, 2},"
            "int64[1] last = {-1}, int64[1] first = {-9223372036854775807}, int64[1] zero = {0}",
        ),
        "FLOAT[b, 2 * n + 1]",
    ),
    "torch's expand": (
        graph(
            "float[b] x, float[1, 5] w",
            "b = Shape(x); s = Concat<axis = 0>(b, minus); k = Shape(s);"
            "o = ConstantOfShape<value = int64[1] {1}>(k); m = Mul(o, minus); e = Equal(s, m);"
            "t = Where(e, o, s); y = Expand(w, t)",
            "int64[1] minus = {-1}",
        ),
        "FLOAT[b, 5]",
    ),
    "a size by way of floats": (
        graph(
            "float[n] x",
            "s = Shape(x); f = Cast<to = 1>(s); q = Div(f, seven); c = Ceil(q);"
            "i = Cast<to = 7>(c); y = ConstantOfShape(i)",
            "float seven = {7}",
        ),
        "FLOAT[(n + 6) // 7]",
    ),
    "a rounded quotient is not multiplied back": (
        graph(
            "float[n] x",
            "s = Shape(x); f = Cast<to = 1>(s); q = Div(f, k); m = Mul(q, k);"
            "i = Cast<to = 7>(m); y = ConstantOfShape(i)",
            "float k = {41}",
        ),
        "FLOAT[?]",
    ),
    "tf2onnx's shapes in int32": (
        graph(
            "float[b, n, 6] x",
            "s = Shape(x); i = Cast<to = 6>(s); h = Gather(i, free); p = ReduceProd(h);"
            "c = Concat<axis = 0>(p, tail); t = Cast<to = 7>(c); y = Reshape(x, t)",
            "int32[2] free = {0, 1}, int32[2] tail = {-1, 2}",
        ),
        "FLOAT[b * n, 3, 2]",
    ),
    "an input declared as a sum": (
        graph(
            'float[n] x, float[past] p, float["n + past"] m',
            "c = Concat<axis = 0>(p, x); y = Add(c, m)",
        ),
        "FLOAT[n + past]",
    ),
    "einsum with an ellipsis": (
        graph(
            "float[b, 1, n, 4] x, float[3, 4, m] w", 'y = Einsum<equation = "...ij,...jk">(x, w)'
        ),
        "FLOAT[b, 3, n, m]",
    ),
    "torch's old arange": (
        graph(
            "float[n] x",
            "s = Shape(x); o = ConstantOfShape<value = int64[1] {1}>(s); y = NonZero(o)",
        ),
        "INT64[1, n]",
    ),
    "an image that is cut up and joined is no cache": (
        graph(
            "float[b, 3, h, w] x",
            "y = Slice(x, s, e, a); z = Concat<axis = 1>(y, y)",
            "int64[1] s = {0}, int64[1] e = {1}, int64[1] a = {2}",
        ),
        "FLOAT[b, 3, 1, w]",
    ),
    "packed codes": (graph("uint8[2, n] x", "y = Pack<bits = 4>(x)"), "UINT8[2, (n + 1) // 2]"),
}


@pytest.mark.parametrize("case", SHAPES)
def test_the_shape_is_as_exact_as_is_true(case):
    text, expected = SHAPES[case]
    assert shown(text, opset=29 if "Pack" in text else 21) == expected


FAULTS = [
    (
        "float[2] x, int64[2] w",
        "Add(x, w)",
        "type",
        "A and B must have one type, but are FLOAT and",
    ),
    ("int64[2] x", "Sin(x)", "type", "cannot be INT64"),
    ("float[2, 3] x, float[4] w", "Add(x, w)", "shape", "[2, 3] and [4] do not broadcast"),
    ("float[b, 3] x, float[4, 2] w", "MatMul(x, w)", "shape", "must be equal, but are 3 and 4"),
    ("float[b, 3] x, float[b, 4] w", "Concat<axis = 0>(x, w)", "shape", "[b, 3] and [b, 4]"),
    ("float[b, 12] x", "Reshape(x, k)", "shape", "12 * b elements, cannot become [0, 5]"),
    ("float[3] x", "Gather(x, k)", "shape", "index 5 is out of range"),
    ("float[b, 3] x", "Softmax<axis = 2>(x)", "axis", "axis 2 is out of range for rank 2"),
    ("float[b, 3] x", "Transpose<perm = [0, 0]>(x)", "attribute", "not a permutation"),
    ("float[b, 3] x", "Flatten<axis = 1.0>(x)", "attribute", "'axis' is FLOAT, not INT"),
    ("float[b, 3] x", "Mod(x, x)", "attribute", "fmod must be 1 for FLOAT"),
    ("float[b, 3] x", "Cast(x)", "attribute", "'to' is missing"),
    ("float[b, 3] x", "Relu(x, x)", "arity", "2 inputs, but takes at most 1"),
]


@pytest.mark.parametrize(("inputs", "call", "kind", "cause"), FAULTS)
def test_a_node_that_cannot_run_is_found_with_its_cause(inputs, call, kind, cause):
    model = parsed(graph(inputs, f"y = {call}; z = Identity(y)", "int64[2] k = {0, 5}"))
    (found,) = infer_model(model.proto, assume=USUAL).findings
    assert (found.kind, found.position, found.stale, found.conditional) == (kind, 0, None, False)
    assert cause in found.message and "'x' is " in found.message
