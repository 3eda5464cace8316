import json
import random
import re
import tracemalloc

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper, parser

import onnxtyped as ot
from onnxtyped import edit, ops
from onnxtyped.ops import v21
from tests.support import PAIR, adder, branching, floats, unchecked


def summary(a, b, **options):
    return [(change.section, change.kind, change.where) for change in ot.diff(a, b, **options)]


def test_real_models_equal_themselves_in_any_storage(real_models, tmp_path):
    for path in real_models:
        model = ot.load(path)
        ot.save(model, tmp_path / "m.onnx", external_data="w.bin", threshold=1, overwrite_data=True)
        assert not ot.diff(model, ot.load(tmp_path / "m.onnx")), path


def test_weights_compare_by_value():
    values = floats(0, np.nan, np.inf, 2)
    stored = [ot.Tensor.from_numpy(values, raw=False), ot.SparseTensor.from_numpy(values), values]
    first, *others = (unchecked([], initializers={"w": tensor}) for tensor in stored)
    assert not any(ot.diff(first, other) for other in others)
    moved = unchecked([], initializers={"w": values + floats(0, 0, 0, 0.25)})
    (change,) = ot.diff(first, moved)
    assert (change.max_difference, change.detail) == (0.25, "1 of 4 values differ, by at most 0.25")
    assert not ot.diff(first, moved, atol=0.25) and not ot.diff(first, moved, rtol=0.2)
    assert (
        ot.diff(first, unchecked([], initializers={"w": floats(0, 1, 1, 2)}), rtol=1).max_difference
        == np.inf
    )


@pytest.mark.parametrize(
    ("a", "b", "gap"),
    [([2**62], [2**62 + 1], 1), ([-(2**63)], [2**63 - 1], 2.0**64), (["a"], ["b"], np.inf)],
)
def test_no_difference_is_rounded_away(a, b, gap):
    result = ot.diff(*(unchecked([], initializers={"w": values}) for values in (a, b)))
    assert result.max_difference == gap
    assert json.loads(result.changes.to_json())[0]["where"] == "w"


def test_each_kind_of_change_is_reported():
    model = branching()
    model.metadata["k"] = "v"
    model.proto.opset_import[0].version = 20
    edit.replace_weight(model, "If#1/else_branch/k", floats(3, 4))
    edit.replace_node(model, next(model.find(ops.Mul)).node, v21.Div.make("a", "k", outputs=["r"]))
    edit.add_nodes(model, [v21.Neg.make("y", outputs=["z"], name="flip")])
    edit.expose(model, "z")
    assert summary(branching(), model) == [
        ("metadata", "added", "metadata k"),
        ("opsets", "changed", "ai.onnx"),
        ("signature", "added", "output z"),
        ("nodes", "changed", "If/else_branch/Mul -> r"),
        ("nodes", "added", "flip"),
        ("weights", "changed", "If/else_branch/k"),
    ]
    assert "operator: Mul -> Div" in str(ot.diff(branching(), model))


def anonymous(model):
    graph = model.graph
    inner = [*graph.initializers, *(n for node in graph.nodes[:-1] for n in node.output_names)]
    edit.rename(model, {name: f"t{number}" for number, name in enumerate(inner)})
    for node in graph.nodes:
        node.name = ""
    return model


def test_renamed_nodes_are_matched_by_structure_around_real_changes(mnist):
    other = anonymous(mnist.copy())
    edit.remove_nodes(other, [other.graph.nodes[6]], reconnect=True)
    next(a for a in other.graph.nodes[0].proto.attribute if a.name == "strides").ints = [2, 2]
    real = [c for c in ot.diff(mnist, other) if c.kind != "renamed" and c.section == "nodes"]
    assert [(c.kind, c.where) for c in real] == [
        ("changed", "Convolution28"),
        ("removed", "ReLU114"),
        ("changed", "Pooling160"),
    ]
    assert real[0].detail.startswith("strides: [1, 1] -> [2, 2]")


def test_a_weight_that_no_node_reads_is_matched_by_value():
    a, b, c = (unchecked([], initializers=w) for w in ({"a": [1]}, {"b": [1]}, {"c": [2]}))
    assert summary(a, b) == [("weights", "renamed", "a")]
    assert summary(a, c) == [("weights", "removed", "a"), ("weights", "added", "c")]


def test_swapped_inputs_and_unknown_fields_count():
    a, b = adder(2), adder(2)
    b.graph.proto.node[0].input.reverse()
    assert summary(a, b) == [("nodes", "changed", "Add -> s")]
    assert summary(a, ot.load(ot.encode(a) + b"\xf8\x07\x01")) == [("other", "changed", "model")]


def test_one_pair_of_tensors_is_held_at_a_time(tmp_path):
    for name, value in (("a", 0), ("b", 1)):
        weights = {f"w{i}": np.full(1 << 18, value, np.float32) for i in range(60)}
        ot.save(unchecked([], initializers=weights), tmp_path / name)
    tracemalloc.start()
    result = ot.diff(ot.load(tmp_path / "a", lazy=True), ot.load(tmp_path / "b", lazy=True))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(result) == 60
    assert peak < 20 << 20


def parsed(text):
    header = '<ir_version: 10, opset_import: ["": 18, "my": 1]>'
    return parser.parse_model(header + text)


def ours(model):
    return ot.load((parsed(model) if isinstance(model, str) else model).SerializeToString())


def graphs_of(graph):
    yield graph
    for attribute in (a for node in graph.node for a in node.attribute if a.HasField("g")):
        yield from graphs_of(attribute.g)


def shifted(model, seed=None):
    """A copy in which each name has moved on to the next thing, or with `seed`, to any other."""
    model = onnx.ModelProto.FromString(model.SerializeToString())
    graphs = list(graphs_of(model.graph))
    nodes = [node for graph in graphs for node in graph.node]
    weights = [tensor for graph in graphs for tensor in graph.initializer]

    def moved(names):
        names = list(dict.fromkeys(filter(None, names)))
        if seed is not None:
            random.Random(seed).shuffle(names)
        return dict(zip(names, [*names[1:], f"{names[:1]}'"], strict=False))

    values = moved(tensor.name for tensor in weights)
    values |= moved(name for node in nodes for name in node.output if name not in values)
    labels = moved(node.name for node in nodes)
    for node in nodes:
        node.name = labels.get(node.name, "")
        for names in (node.input, node.output):
            names[:] = [values.get(name, name) for name in names]
    for item in weights + [i for g in graphs for i in (*g.input, *g.output, *g.value_info)]:
        item.name = values.get(item.name, item.name)
    return model


def test_shifted_names_in_real_exports_are_only_renames(exports):
    for path in exports:
        model = onnx.load(path)
        other = shifted(model)
        assert {change.kind for change in ot.diff(ours(model), ours(other))} == {"renamed"}, path
        assert not ot.diff(ours(model), ours(other), ignore_renames=True), path


def random_model(rng):
    """Few operators and weights, so that much looks alike. Some of it is dead, some nested."""
    weights = [numpy_helper.from_array(floats(rng.randrange(3)), f"w{i}") for i in range(6)]
    values, nodes = ["x", "z", *(weight.name for weight in weights)], []

    def node(output):
        op_type, count = rng.choice([("Neg", 1), ("Sub", 2), ("Sub", 2), ("Div", 2)])
        return helper.make_node(op_type, rng.choices(values[-12:], k=count), [output], output)

    def declared(*names):
        return [helper.make_tensor_value_info(name, 1, [1]) for name in names]

    for number in range(40):
        name = f"v{number}"
        if rng.random() < 0.1:
            branches = {
                side: helper.make_graph([node(name + side)], side, [], declared(name + side))
                for side in ("then_branch", "else_branch")
            }
            nodes.append(helper.make_node("If", ["x"], [name], name, **branches))
        else:
            nodes.append(node(name))
        values.append(name)
    nodes.append(helper.make_node("Sum", [f"v{number}" for number in range(0, 40, 2)], ["y"]))
    graph = helper.make_graph(nodes, "g", declared("x", "z"), declared("y"), weights)
    return helper.make_model(graph)


@pytest.mark.parametrize("seed", range(40))
def test_any_names_in_any_order_hide_no_change_and_invent_none(seed):
    rng = random.Random(seed)
    model = random_model(rng)
    other = shifted(model, seed)
    nodes = [onnx.NodeProto.FromString(node.SerializeToString()) for node in other.graph.node]
    del other.graph.node[:]
    other.graph.node.extend(rng.sample(nodes, len(nodes)))
    assert list(ot.diff(ours(model), ours(other), ignore_renames=True)) == []
    rng.choice([node for node in other.graph.node if node.op_type == "Sub"]).op_type = "Pow"
    changes = ot.diff(ours(model), ours(other), ignore_renames=True)
    assert any("Pow" in change.detail for change in changes) and len(changes) <= 4


def layers(operators, offset=0.0):
    """A MatMul before each operator, with counters for names."""
    nodes, weights = [], {}
    for key, operator in operators:
        count = len(nodes)
        if key is not None:
            weights[f"w{count}"] = np.full((2, 2), key + offset, np.float32)
            nodes.append(v21.MatMul.make(f"t{count}", f"w{count}", outputs=[f"t{count + 1}"]))
        nodes.append(operator.make(f"t{len(nodes)}", outputs=[f"t{len(nodes) + 1}"]))
    return unchecked(nodes, {"t0": PAIR}, {f"t{len(nodes)}": PAIR}, weights)


def test_a_layer_put_among_equal_ones_is_found_by_its_weight():
    a, b = ([(key, v21.Relu) for key in keys] for keys in (range(9), [0, 1, 50, *range(2, 9)]))
    assert [str(c) for c in ot.diff(layers(a), layers(b), ignore_renames=True)] == [
        "~ MatMul -> t5: inputs: (t4, w4) -> (t6, w6)",
        "+ MatMul -> t5: MatMul(t4, w4)",
        "+ Relu -> t6: Relu(t5)",
        "+ w4: FLOAT[2, 2]",
    ]


def test_structure_finds_its_way_past_several_changes_when_every_weight_is_new():
    a = [(key, v21.Relu) for key in range(12)]
    b = [*a[:2], (None, v21.Neg), *a[2:5], (5, v21.Tanh), *a[6:9], (None, v21.Abs), *a[9:]]
    result = ot.diff(layers(a), layers(b, 1e-4), atol=1e-3, ignore_renames=True)
    assert [(change.kind, change.where) for change in result] == [
        ("changed", "MatMul -> t5"),
        ("changed", "Relu -> t12"),
        ("changed", "MatMul -> t19"),
        ("added", "Neg -> t5"),
        ("added", "Abs -> t20"),
    ]


def test_names_that_did_not_shift_are_kept_to():
    a, b = ([(key, v21.Relu) for key in keys] for keys in ([0, 1, 2], [2, 1, 0]))
    assert summary(layers(a), layers(b)) == [("weights", "changed", w) for w in ("w0", "w4")]


def test_a_model_is_called_by_name_and_a_function_by_position():
    main = "g (float[1] %s, float[1] %s) => (float[1] y) { y = Sub(%s, %s) }"
    assert ot.diff(ours(main % (*"abab",)), ours(main % (*"baba",)), ignore_renames=True)
    assert not ot.diff(ours(main % (*"abab",)), ours(main % (*"bcbc",)), ignore_renames=True)
    calling = """g (float[1] x) => (float[1] y) { y = my.F(x, x) }
        <domain: "my", opset_import: ["": 18]> F (%s, %s) => (r) { r = Sub(%s, %s) }"""
    assert not ot.diff(ours(calling % (*"abab",)), ours(calling % (*"baba",)), ignore_renames=True)
    assert ot.diff(ours(calling % (*"abab",)), ours(calling % (*"baab",)), ignore_renames=True)


def test_a_dimension_is_renamed_only_if_it_is_everywhere():
    text = "g (float[%s] x) => (float[%s] y) { y = Relu(x) }"

    def kinds(*shapes):
        return [
            change.kind for change in ot.diff(ours(text % ("a, b", "a, b")), ours(text % shapes))
        ]

    assert kinds("b, c", "b, c") == ["renamed", "renamed"]
    assert kinds("b, a", "a, b") == ["changed"]
    assert kinds("c, c", "c, c") == kinds("1, b", "1, b") == ["changed", "changed"]
    assert kinds('"a + 1", b', '"a + 1", b') == ["changed", "changed"]
    wide = (ours(text % (shape, "?")) for shape in ("a, b, c, d, 1", "e, f, g, h, 2"))
    assert [change.kind for change in ot.diff(*wide)] == ["changed"]


@pytest.mark.parametrize(
    ("formula", "kind"),
    [("b + 2*z", "renamed"), ("2*b + z", "changed"), ("b + 2*a", "changed"), ("?", "changed")],
)
def test_a_formula_is_renamed_with_its_dimensions(formula, kind):
    text = 'g (float[%s, b] x) => (float["%s"] y) { y = F(x) }'
    found = ot.diff(ours(text % ("a", "2*a + b")), ours(text % ("z", formula)))
    assert [change.kind for change in found] == ["renamed", kind]


def test_strings_differ_by_no_amount():
    a, b = (unchecked([], initializers={"w": np.array(["same", word])}) for word in "ab")
    assert [change.detail for change in ot.diff(a, b)] == ["1 of 2 values differ"]


@pytest.mark.parametrize("dtype", [np.int64, np.uint8, np.bool_, ml_dtypes.int4])
def test_only_floats_get_the_tolerance(dtype):
    a, b = (unchecked([], initializers={"w": np.array([n], dtype)}) for n in (0, 1))
    assert ot.diff(a, b, rtol=5, atol=5).max_difference == 1


@pytest.mark.parametrize(
    ("a", "b", "detail"),
    [
        (
            "a = Neg(x) b = Abs(x) y = Sub(a, b)",
            "b = Neg(x) a = Abs(x) y = Sub(a, b)",
            "input 0: 'a' was from Neg(x) and is now from Abs(x)",
        ),
        ("y = Sum(x, x, x, x, x, x, x)", "y = Sum(x, x, x, x, x, x, z)", "input 6: 'x' -> 'z'"),
        ("y = F<k = 1>(x)", "y = F<k = [1]>(x)", "k: INT 1 -> INTS [1]"),
        (
            "y = F<k = [0, 0, 0, 0, 0, 0, 0, 0, 1]>(x)",
            "y = F<k = [0, 0, 0, 0, 0, 0, 0, 0, 2]>(x)",
            "k: ints[8]: 1 -> 2",
        ),
        (*(f'y = F<k = "{"." * 99}{c}{"." * 99}">(x)' for c in "ab"), "....b...."),
    ],
)
def test_a_line_shows_what_changed(a, b, detail):
    models = (ours(f"g (float[1] x, float[1] z) => (float[1] y) {{ {body} }}") for body in (a, b))
    assert detail in str(ot.diff(*models))


def furnished():
    """A model with a message of every kind."""
    model = parsed("""
        g (float[n, 1] x, float[1] w, seq(float[1]) s, map(int64, float[1]) m, optional(bool) o)
        => (float[n, 1] y) <float[1] w = {2}, float[1] scale = {3}, float[1] k> {
            k = Constant<value = float[1] {1}>()
            j = Constant<value_ints = [1, 2]>()
            t = my.F<a = 1.5, b = "text", c = [1.0], d = ["u"], e = float[1] {4}>(x, w)
            y = If(o) <then_branch = p () => (float[1] r) { r = Add(t, k) },
                       else_branch = q () => (float[1] r) { r = Neg(t) }>
        }
        <domain: "my", opset_import: ["": 18]>
        F <b, a: float = 1.0> (u, v) => (r) { r = Elu<alpha: float = @a>(u) }
    """)
    graph, call = model.graph, model.graph.node[2]
    parts = [numpy_helper.from_array(array) for array in (floats(5), np.array([1]))]
    sparse = helper.make_sparse_tensor(*parts, [3])
    kinds = {"f": sparse, "g": parts, "h": graph.input[0].type, "i": [graph.input[1].type]}
    call.attribute.extend(helper.make_attribute(*item) for item in kinds.items())
    sparse.values.name = "sparse"
    graph.sparse_initializer.append(sparse)
    note = graph.quantization_annotation.add(tensor_name="t")
    note.quant_parameter_tensor_names.add(key="SCALE_TENSOR", value="scale")
    spec = call.device_configurations.add().sharding_spec.add(tensor_name="t", device=[0])
    spec.sharded_dim.add(axis=0).simple_sharding.add(dim_value=2)
    spec.index_to_device_group_map.add(key=0, value=[1])
    model.configuration.add(name="c", device=["d"])
    model.metadata_props.add(key="k", value="v")
    model.functions[0].value_info.append(helper.make_tensor_value_info("r", 1, [1]))
    stage = model.training_info.add()
    stage.algorithm.CopyFrom(parser.parse_graph("step () => (float[1] next) { next = Neg(w) }"))
    stage.update_binding.add(key="w", value="next")
    domain = "ai.onnx.preview.training"
    gradient = helper.make_node("Gradient", ["w"], ["dw"], domain=domain, xs=["w"], y="t")
    stage.algorithm.node.append(gradient)
    return model


def mutations(message, seen, path=()):
    """Changes each field of each kind of message in turn, and meanwhile yields its path."""
    steps = [step for step in path if isinstance(step, str)]
    kind = *steps[-3:], *(field.name for field, _ in message.ListFields())
    if kind in seen and "attribute" not in kind[len(steps[-3:]) :]:
        return
    seen.add(kind)
    saved = message.SerializeToString()
    for field in message.DESCRIPTOR.fields:
        value, where = getattr(message, field.name), (*path, field.name)
        if field.message_type and field.is_repeated:
            for position in range(len(value)):
                yield from mutations(
                    getattr(message, field.name)[position], seen, (*where, position)
                )
            getattr(message, field.name).add()
        elif field.message_type and message.HasField(field.name):
            yield from mutations(value, seen, where)
            continue
        elif field.message_type:
            value.SetInParent()
        else:
            step = {field.TYPE_STRING: "~", field.TYPE_BYTES: b"~"}.get(field.type, 1)
            if field.is_repeated:
                value.append(step)
            elif field.enum_type:
                setattr(message, field.name, 2 if value == 1 else 1)
            else:
                setattr(message, field.name, value + step)
        yield where
        message.ParseFromString(saved)
    message.MergeFromString(b"\xf8\x07\x01")
    yield (*path, "unknown")
    message.ParseFromString(saved)


@pytest.mark.sweep
def test_every_field_is_seen_and_no_line_has_equal_sides():
    model = furnished()
    original, missed, count = ours(model), [], 0
    for path in mutations(model, set()):
        result, count = ot.diff(original, ours(model)), count + 1
        is_storage = path[-1].endswith("_data") or path[-2:] == ("indices", "dims")
        if not (result or is_storage):
            missed.append(path)
        for part in (part for change in result for part in change.detail.split("; ")):
            assert not re.search(r"(^|: )(.+) -> \2$", part), path
    assert missed == [], missed
    assert count > 500


def test_a_rename_is_followed_into_annotations_sharding_and_training():
    model = ours(furnished())
    other = model.copy()
    edit.rename(other, {"t": "scale", "scale": "w", "w": "t"})
    assert {change.kind for change in ot.diff(model, other)} == {"renamed"}


def test_models_that_share_a_nested_graph_compare():
    a, b = branching(), branching()
    b.graph.proto.node[1] = a.graph.proto.node[1]
    assert not ot.diff(a, b) and not ot.diff(b, a) and not ot.diff(a, a)
