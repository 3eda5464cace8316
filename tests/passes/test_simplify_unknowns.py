"""`simplify` where a rank is unknown, a vector is long, or a shape must stay hidden."""

import numpy as np
import pytest

from onnxtyped import passes
from tests.passes.support import checked, operators, parse
from tests.passes.test_simplify_runtime import LATE

X = np.arange(6, dtype=np.float32).reshape(2, 3)


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("r = Reshape(x, given) t = Transpose(r)", "Reshape Transpose"),
        ("r = Reshape(x, given) t = Expand(r, given)", "Reshape Expand"),
        ("r = Unsqueeze(x, zero) t = Reshape(r, given)", "Unsqueeze Reshape"),
    ],
)
def test_reshapes_of_unknown_rank_stay(nodes, left):
    text = f"""g (float[2, 3] x, int64[k] given) => (float[?, ?] y) {{ {nodes} y = Sin(t) }}"""
    result = checked(passes.simplify, parse(text, zero=[0]), [{"x": X, "given": np.array([3, 2])}])
    assert operators(result) == [*left.split(), "Sin"]


@pytest.mark.parametrize("run_pass", [passes.simplify, passes.fold_constants])
def test_only_what_decides_a_shape_is_kept_from_a_branch_that_cannot_run(run_pass):
    text = f"""g (float[4] x, bool c) => (float[?] y) {{
        {LATE} n = Neg(four) a = Add(x, n) r = Reshape(a, target)
        y = If(c) <then_branch = t () => (float[?] p) {{ p = Add(r, three) }},
                   else_branch = e () => (float[?] q) {{ q = Abs(r) }}> }}"""
    ones = np.ones(4, np.float32)
    model = parse(text, sizes=np.float32([4.5]), three=ones[:3], four=ones)
    result = checked(run_pass, model, [{"x": ones, "c": np.array(False)}])
    assert operators(result) == [name for name in operators(model) if name != "Neg"]


@pytest.mark.parametrize(("length", "is_rebuilt"), [(16, True), (17, False)])
def test_a_vector_of_up_to_16_sizes_is_rebuilt(length, is_rebuilt):
    text = f"""g (float[n] x) => (float[{length}] y) {{
        s = Shape(x) more = Concat<axis = 0>(s, rest) t = Add(more, step) f = Cast<to = 1>(t)
        y = Sin(f) }}"""
    model = parse(text, rest=np.arange(1, length), step=np.arange(length))
    result = checked(passes.simplify, model, [{"x": X[0]}])
    assert ("Add" not in operators(result)) == is_rebuilt


def test_an_unread_output_of_a_bypassed_node_loses_its_declaration():
    text = """g (float[2, 3] x) => (float[2, 3] y) <bool[2, 3] mask> {
        r = Relu(x) y, mask = Dropout(r) }"""
    result = checked(passes.simplify, parse(text), [{"x": X}])
    assert (operators(result), result.proto.graph.value_info) == (["Relu"], [])


def test_a_cast_like_of_a_known_type_frees_its_second_input():
    text = """g (float[2, 3] x) => (double[2, 3] y) {
        d = Cast<to = 11>(x) like = Sin(d) n = Neg(x) y = CastLike(n, like) }"""
    assert operators(checked(passes.simplify, parse(text), [{"x": X}])) == ["Neg", "Cast"]
