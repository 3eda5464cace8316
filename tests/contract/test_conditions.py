"""Each contract is compared with what onnxruntime takes, at every small size and index."""

import itertools
import pickle

import numpy as np
import pytest

import onnxtyped as ot
from tests.contract.support import encoder, feeds_of, ones, runner, texts
from tests.inference.texts import parsed

CONSTANTS = """<int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[1] four = {4},
    int64[1] rest = {-1}, int64 s0 = {0}, int64 s1 = {1}, int64 s2 = {2}, int64 s5 = {5}>"""
LENGTH = "shape = Shape(x)  n = Squeeze(shape)"
HALVED = "<kernel_shape = [2], strides = [2]>"


def graph(inputs, nodes):
    model = parsed(f"g ({inputs}) => (float[] y) {CONSTANTS} {{ {nodes} }}")
    model.graph.proto.output[0].type = None
    return model


def branches(condition, then, otherwise):
    return f"""y = If({condition}) <then_branch = a () => (float[] p) {{ {then} }},
        else_branch = b () => (float[] q) {{ {otherwise} }}>"""


SIZES = {
    "a window": ("float[1, 1, n] x", f"{ones('w', 1, 1, 5)} y = Conv(x, w)", ["n >= 5"]),
    "a broadcast": ("float[n] x", f"{ones('w', 6)} y = Add(x, w)", ["n in (1, 6)"]),
    "a product": ("float[2, n] x", f"{ones('w', 6, 2)} y = MatMul(x, w)", ["n == 6"]),
    "two sizes": ("float[n] x, float[m] z", "y = Mul(x, z)", ["m == n or n == 1 or m == 1"]),
    "a split": (
        "float[n] x",
        "t = Concat<axis = 0>(rest, four)  y = Reshape(x, t)",
        ["n % 4 == 0"],
    ),
    "a fixed index": ("float[n] x", "y = Gather(x, s5)", ["n >= 6"]),
    "the largest": ("float[n] x", "y, i = TopK(x, four)", ["n >= 4"]),
    "a reflection": (
        "float[n] x",
        't = Concat<axis = 0>(two, four)  y = Pad<mode = "reflect">(x, t)',
        ["n >= 5"],
    ),
    "a clamped slice": ("float[n] x", "y = Slice(x, two, four)", []),
    "a U-Net": (
        "float[1, 1, n] x",
        f"""{ones("w", 1, 1, 2)} a = Conv{HALVED}(x, w)  b = Conv{HALVED}(a, w)
        c = ConvTranspose{HALVED}(b, w)  d = ConvTranspose{HALVED}(c, w)
        y = Concat<axis = 1>(x, d)""",
        ["n % 4 == 0"],
    ),
    "patches": (
        "float[n, m] x",
        """s = Shape(x)  h = Div(s, two)  t = Concat<axis = 0>(h, two, two)
        y = Reshape<allowzero = 1>(x, t)""",
        ["n % 2 == 0", "m % 2 == 0"],
    ),
    "a fixed count": ("float[n, m] x", "y = Reshape(x, four)", ["m * n == 4"]),
    "a factor on both sides": (
        "float[n, m] x",
        """s = Shape(x)  b = Gather(s, zero)  k = Mul(b, four)  y = Reshape<allowzero = 1>(x, k)""",
        ["m == 4"],
    ),
    "more stored positions than the table has": (
        "float[n] x",
        f"""{ones("w", 9)} s = Shape(x)  e = Add(s, two)
        p = Constant<value = int64[300] {{{str(list(range(300)))[1:-1]}}}>()
        i = Slice(p, two, e)  y = Gather(w, i)""",
        ["n <= 7"],
    ),
    "stored positions that start again": (
        "float[n] x",
        f"""{ones("w", 9)} s = Shape(x)
        p = Constant<value = int64[300] {{{str(list(range(5)) * 60)[1:-1]}}}>()
        i = Slice(p, zero, s)  y = Gather(w, i)""",
        [],
    ),
    "nothing to resize": (
        "float[n] x",
        "t = Slice(x, two, four)  y = Resize(t, , , four)",
        ["n >= 3"],
    ),
    "shifted positions": (
        "float[n] x",
        f"{ones('w', 9)} {LENGTH} r = Range(s0, n, s1)  i = Add(r, s2)  y = Gather(w, i)",
        ["n <= 7"],
    ),
    "positions that the optimiser slices": (
        "float[n] x",
        f"{ones('w', 9)} {LENGTH} r = Range(s0, n, s1)  y = Gather(w, r)",
        [],
    ),
    "sliced positions that are added": (
        "float[n] x",
        f"{ones('w', 9)} {LENGTH} r = Range(s0, n, s1)  p = Gather(w, r)  y = Add(p, x)",
        ["n <= 9"],
    ),
    "distances": (
        "float[n] x",
        f"""{ones("w", 11)} {LENGTH} r = Range(s0, n, s1)  c = Unsqueeze(r, one)  d = Sub(c, r)
        i = Add(d, s5)  y = Gather(w, i)""",
        ["n <= 6"],
    ),
    "differences that are all 0": (
        "float[n] x",
        f"{ones('w', 3)} {LENGTH} r = Range(s0, n, s1)  d = Sub(r, r)  y = Gather(w, d)",
        [],
    ),
    "a cache that may be empty": (
        "float[n, past] x, float[m, 1] z",
        "y = Concat<axis = 1>(x, z)",
        ["m == n or past == 0"],
    ),
    "a branch that sizes choose": (
        "float[n] x",
        f"{LENGTH} c = Greater(n, s5) "
        + branches("c", "t = Concat<axis = 0>(rest, two)  p = Reshape(x, t)", "q = Neg(x)"),
        ["n % 2 == 0 or n in (1, 3, 5)"],
    ),
    "both branches": (
        "float[n] x, bool c",
        branches("c", "p = Gather(x, s5)", "r = Neg(x)  q = Gather(r, s5)"),
        ["n >= 6"],
    ),
    "a loop that may not run": (
        "float[n] x",
        f"""{LENGTH} k = Sub(n, s2)  y = Loop(k, , x) <body = b (int64 i, bool c, float[n] v) =>
        (bool d, float[n] u) {{ d = Identity(c)  e = Gather(x, s5)  u = Add(v, e) }}>""",
        ["n <= 2 or n >= 6"],
    ),
}


@pytest.mark.parametrize("inputs, nodes, expected", SIZES.values(), ids=SIZES)
def test_sizes_are_refused_exactly_where_onnxruntime_fails(inputs, nodes, expected):
    model = graph(inputs, nodes)
    contract, runs = ot.contract(model), runner(model)
    assert [condition.text for condition in contract] == expected
    names = [name for name in ("n", "m", "past") if f"{name}]" in inputs or f"{name}," in inputs]
    for sizes in itertools.product(range(13 if len(names) < 3 else 4), repeat=len(names)):
        sizes = dict(zip(names, sizes, strict=True))
        feeds = feeds_of(model, **sizes)
        if 0 in (sizes["n"], sizes.get("m")):
            assert not contract.violations(feeds)
        else:
            assert bool(contract.violations(feeds)) != runs(feeds), sizes


INDICES = {
    "plain": ("i = Identity(x)", ["-6 <= x < 6"]),
    "moved": ("t = Transpose(x)  f = Reshape(t, rest)  i = Tile(f, two)", ["-6 <= x < 6"]),
    "shifted": ("i = Add(s2, x)", ["-8 <= x < 4"]),
    "narrowed": ("i = Cast<to = 6>(x)", ["-6 <= int32(x) < 6"]),
    "clipped from below": ("i = Clip(x, s0)", ["x < 6"]),
    "clipped from above": ("i = Min(x, s5)", ["x >= -6"]),
    "clipped": ("i = Clip(x, s0, s5)", []),
    "a column": ("i = Gather<axis = 1>(x, s1)", ["-6 <= x[:, 1] < 6"]),
    "all but the last": ("i = Slice(x, zero, rest, one)", ["-6 <= x[:, :-1] < 6"]),
    "a part": ("j, k, i = Split<axis = 1, num_outputs = 3>(x)", ["-6 <= x[:, 2] < 6"]),
    "wrapped": ("i = Mod(x, s5)", []),
    "none": ("t = Concat<axis = 0>(zero, one, one)  i = Expand(x, t)", []),
}


@pytest.mark.parametrize("nodes, expected", INDICES.values(), ids=INDICES)
def test_indices_are_refused_exactly_where_onnxruntime_fails(nodes, expected):
    model = graph("int64[n, 3] x", f"{ones('w', 6, 2)} {nodes}  y = Gather(w, i)")
    contract, runs = ot.contract(model), runner(model)
    assert [condition.text for condition in contract] == expected
    for column, number in itertools.product(range(3), (*range(-10, 9), 2**32, -(2**40) - 7)):
        feeds = feeds_of(model, n=2)
        feeds["x"][1, column] = number
        assert bool(contract.violations(feeds)) != runs(feeds), (column, number)


@pytest.mark.parametrize(
    "mask, expected",
    [
        ("e = Equal(x, s1)  t = Not(e)  m = Cast<to = 7>(t)", "cumsum(x != 1, 1) < 4"),
        ("m = Identity(x)", "-8 <= cumsum(x, 1) * x < 4"),
    ],
)
def test_positions_that_count_the_tokens(mask, expected):
    counted = "c = CumSum(m, s1)  p = Mul(c, m)  i = Add(p, s2)  y = Gather(w, i)"
    model = graph("int64[2, n] x", f"{ones('w', 6)} {mask} {counted}")
    contract, runs, outcomes = ot.contract(model), runner(model), set()
    assert [condition.text for condition in contract] == [expected]
    for seed in range(80):
        feeds = {"x": np.random.default_rng(seed).choice((-1, 0, 1, 1, 1), (2, 1 + seed % 8))}
        outcomes.add((runs(feeds), bool(contract.violations(feeds))))
    assert outcomes == {(True, False), (False, True)}


def test_features_that_share_a_table_get_the_range_of_any_of_them():
    nodes = f"{ones('w', 6)} o = Concat<axis = 0>(one, four)  i = Add(x, o)  y = Gather(w, i)"
    model = graph("int64[n, 2] x", nodes)
    assert texts(model) == ["-10 <= x < 5"]
    assert runner(model)({"x": np.array([[4, -10]])})


def test_indices_that_are_masked_or_floats():
    masked = "m = Less(x, s5)  i = Where(m, x, s0)"
    assert texts(graph("int64[n] x", f"{ones('w', 6)} {masked}  y = Gather(w, i)")) == []
    model = graph("float[n] x", f"{ones('w', 6)} i = Cast<to = 7>(x)  y = Gather(w, i)")
    contract, runs = ot.contract(model), runner(model)
    for number in (-7, -6.9, 5.9, 6):
        feeds = {"x": np.float32([0, number])}
        assert bool(contract.violations(feeds)) != runs(feeds), number


def test_a_table_or_a_length_can_be_an_input():
    assert texts(graph("float[n] x, int64[m] i", "y = Gather(x, i)")) == ["-n <= i < n"]
    nodes = f"{ones('w', 1, 2, 3)} {ones('r', 1, 2, 2)} y = RNN<hidden_size = 2>(x, w, r, , i)"
    assert texts(graph("float[n, 1, 3] x, int32[1] i", nodes)) == ["0 <= i <= n"]


def test_what_need_not_run_demands_nothing():
    assert texts(graph("float[n] x", "dead = Reshape(x, four)  y = Neg(x)")) == []
    assert texts(graph("float[n] x", "r = Reshape(x, four)  y = Shape(r)")) == []
    one_branch = branches("c", "p = Reshape(x, four)", "q = Neg(x)")
    assert texts(graph("float[n] x, bool c", one_branch)) == []
    after_dead = graph("float[n] x", "dead = Reshape(x, four)  y = Gather(x, s5)")
    assert texts(after_dead) == ["n >= 6"]


def test_functions_are_followed_in_and_out():
    model = parsed(f"""g (int64[n] x) => (float[n] y) {{ {ones("w", 6)}
        i = local.flat(x)  y = local.look(w, i) }}
        <domain: "local", opset_import: ["": 21]> flat (a) => (b) {{ b = Identity(a) }}
        <domain: "local", opset_import: ["": 21]> look (t, a) => (b) {{ b = Gather(t, a) }}""")
    (condition,) = ot.contract(model)
    assert (condition.text, condition.node.graph.name) == ("-6 <= x < 6", "look")


def test_each_condition_has_its_node():
    model = encoder()
    contract = ot.contract(model)
    assert [(str(c), c.node.name) for c in contract] == [
        ("seq <= 8", "add"),
        ("-20 <= ids < 20", "lookup"),
    ]
    assert contract[0].node in model.graph.nodes and len(contract) == 2
    assert str(contract).splitlines()[1] == "-20 <= ids < 20  Gather node 'lookup'"
    assert str(pickle.loads(pickle.dumps(contract))) == str(contract)


@pytest.mark.parametrize(
    "dim, shown",
    [(None, "x_dim0"), ("None", "x_dim0"), (-1, "x_dim0"), ("2*k", "x_dim0"), ("a b", "a b")],
)
def test_an_axis_with_no_plain_name(dim, shown):
    model = graph("float[n] x", "y = Gather(x, s5)")
    declared = model.graph.proto.input[0].type.tensor_type.shape.dim[0]
    declared.dim_param = None
    setattr(declared, "dim_value" if dim == -1 else "dim_param", dim)
    assert texts(model) == [f"{shown} >= 6"]
    assert ot.contract(model).violations({"x": np.zeros(5, "f")})


def test_violations_say_what_was_found():
    contract = ot.contract(encoder())
    broken = contract.violations({"ids": np.full((1, 9), 25)})
    assert broken == list(contract)
    assert list(map(str, broken)) == [
        "'seq' is 9 on axis 1 of the input 'ids', but the model needs seq <= 8",
        "the input 'ids' holds 25, but the model needs -20 <= ids < 20",
    ]
    assert contract.violations({"ids": [[1, 2]]}) == []
    with pytest.raises(TypeError, match="mapping of names"):
        contract.violations([1])


@pytest.mark.parametrize(
    "feeds, found",
    [
        ({}, "the input 'ids' is missing"),
        ({"ids": np.zeros((2, 3), "i4")}, "the input 'ids' is int32[2, 3]"),
        ({"ids": np.zeros(3, "i8")}, "the input 'ids' is int64[3]"),
        ({"ids": np.zeros((3, 3), "i8")}, "the input 'ids' is int64[3, 3]"),
        ({"ids": [[1], [2, 3]]}, "the input 'ids' is no array"),
        ({"ids": np.zeros((2, 3), "i8"), "id": np.zeros(1)}, "'id' is fed"),
    ],
)
def test_the_signature_counts(feeds, found):
    model = encoder(batch=2)
    (broken,) = ot.contract(model).violations(feeds)
    assert (broken.found, broken.node) == (found, None)
    assert not runner(model)(feeds)


def test_axes_of_one_name_may_differ_where_the_nodes_let_them():
    model = graph("float[n] x, float[n] z", "[sum] y = Add(x, z)")
    contract, runs = ot.contract(model), runner(model)
    for sizes in itertools.product((1, 2, 3), repeat=2):
        feeds = {"x": np.zeros(sizes[0], "f"), "z": np.zeros(sizes[1], "f")}
        assert bool(contract.violations(feeds)) != runs(feeds)
    (broken,) = contract.violations({"x": np.zeros(2, "f"), "z": np.zeros(3, "f")})
    assert (broken.text, broken.node.name) == ("x.shape[0] == z.shape[0]", "sum")


def test_an_input_with_a_default_is_not_tied_to_the_others():
    model = parsed("""g (float[n] x, float[n] z) => (float[n] y, float w)
        <float[1] z = {1}, int64 i = {3}> { y = Add(x, z)  w = Gather(x, i) }""")
    contract = ot.contract(model)
    assert not contract.violations({"x": np.zeros(4, "f")})
    assert contract.violations({"x": np.zeros(3, "f")})
    assert contract.violations({"x": np.zeros(4, "f"), "z": np.zeros(2, "f")})


def test_minilm(minilm_path):
    assert texts(ot.load(minilm_path, lazy=True)) == [
        "sequence_length <= 512",
        "-30522 <= input_ids < 30522",
        "-2 <= token_type_ids < 2",
    ]
