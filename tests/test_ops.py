import pickle

import numpy as np
import onnx
import onnxruntime
import pytest
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

import onnxtyped as ot
from onnxtyped import DataType, build, errors, ops, proto
from onnxtyped._operators.catalog import standard_operator
from tests.support import PAIR, SAMPLE, assert_valid, floats, run, unchecked
from tools import make_sample

IMAGE = ot.TensorType(DataType.FLOAT, (1, 1, 8, 8))
NAMESPACES = {
    "": ops,
    "ai.onnx.ml": ops.ml,
    "ai.onnx.preview": ops.preview,
    "ai.onnx.preview.training": ops.training,
}


def members(view):
    return [name for name, member in vars(view).items() if isinstance(member, ops.Member)]


def only(model, operator):
    (view,) = model.find(operator)
    return view


def comparable(value):
    if isinstance(value, tuple | list):
        return [comparable(item) for item in value]
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, ot.ValueType):
        return build.node("X", [], [], attributes={"a": value}).attribute[0].tp.SerializeToString()
    message = getattr(value, "proto", value)
    return message.SerializeToString() if hasattr(message, "SerializeToString") else value


def test_every_backend_node_reads_like_onnx(backend_models):
    count = 0
    for path in backend_models:
        for node in ot.load(path).walk():
            view = ops.view(node)
            assert isinstance(view, ops.Operator), (path, node)
            found = {name: getattr(view, name) for name in members(type(view))}
            schema = onnx.defs.get_schema(node.op_type, node.opset, node.domain)
            expected = {
                n: a.default_value for n, a in schema.attributes.items() if a.default_value.type
            }
            expected |= {a.name: a for a in onnx.NodeProto.FromString(bytes(node.proto)).attribute}
            for name, attribute in expected.items():
                value = onnx.helper.get_attribute_value(attribute)
                assert comparable(found[name]) == comparable(value), (path, name)
            ports = [
                v
                for f in found.values()
                for v in (f if isinstance(f, tuple) else [f])
                if isinstance(v, ot.Value)
            ]
            assert {v.name for v in ports} - {""} == {*node.input_names, *node.output_names} - {""}
            count += 1
    assert count == 15_333


def test_every_version_of_every_operator_has_an_exact_view():
    schemas = onnx.defs.get_all_schemas_with_history()
    for schema in schemas:
        exact = getattr(getattr(NAMESPACES[schema.domain], f"v{schema.since_version}"), schema.name)
        assert schema.since_version in exact._versions
        assert {*schema.attributes, *(i.name for i in schema.inputs)} <= {*members(exact)}
        assert {*members(exact)} <= {*members(standard_operator(schema.domain, schema.name))}
    assert len(schemas) == 675
    assert ops.v11.Conv is ops.v21.Conv
    with pytest.raises(AttributeError, match="did you mean 'LeakyRelu'"):
        _ = ops.LeakyReLU
    assert not hasattr(ops.v19, "Gelu")


@pytest.mark.parametrize(("opset", "axis"), [(1, 1), (12, 1), (13, -1), (99, -1)])
def test_defaults_follow_the_opset(opset, axis):
    model = unchecked([build.node("Softmax", ["x"], ["y"], domain="ai.onnx")], opset=opset)
    assert only(model, ops.Softmax).axis == axis
    assert len(list(model.find(ops.v13.Softmax))) == (opset >= 13)


def test_a_function_has_its_own_opset_and_references():
    body = [build.node("Softmax", ["a"], ["b"]), build.node("Elu", ["b"], ["c"])]
    body[1].attribute = [
        proto.AttributeProto(name="alpha", type=ot.AttributeType.FLOAT, ref_attr_name="k")
    ]
    model = unchecked([])
    imports = [proto.OperatorSetIdProto(version=11)]
    model.proto.functions = [proto.FunctionProto(name="F", node=body, opset_import=imports)]
    assert only(model, ops.Softmax).axis == 1
    with pytest.raises(errors.OperatorError, match="function's attribute 'k'"):
        _ = only(model, ops.Elu).alpha


def test_a_member_that_moved_is_a_union_with_an_easy_constant():
    old = unchecked([ops.v11.Squeeze.make("x", outputs=["y"], axes=[0])], opset=11)
    new = unchecked([ops.v13.Squeeze.make("x", "a", outputs=["y"])], initializers={"a": [0]})
    assert only(old, ops.Squeeze).axes == (0,)
    assert only(new, ops.Squeeze).axes.name == "a"
    assert (
        ops.as_ints(only(old, ops.Squeeze).axes) == ops.as_ints(only(new, ops.Squeeze).axes) == (0,)
    )
    clip = only(unchecked([ops.v21.Clip.make("x", None, "x", outputs=["y"])]), ops.Clip)
    assert ops.as_float(clip.min) is None
    with pytest.raises(errors.OperatorError, match="computed at run time"):
        ops.as_float(clip.max)


def test_prose_defaults_are_filled_in_when_the_rank_is_known():
    weights = {"w": np.ones((1, 1, 3, 5), np.float32)}
    conv = only(
        unchecked([ops.v21.Conv.make("x", "w", outputs=["y"])], {"x": IMAGE}, None, weights),
        ops.Conv,
    )
    assert (conv.kernel_shape, conv.strides, conv.dilations, conv.pads) == (
        (3, 5),
        (1, 1),
        (1, 1),
        (0,) * 4,
    )
    assert (conv.group, conv.auto_pad, conv.B) == (1, "NOTSET", None)
    conv.node.set_attribute("auto_pad", "SAME_UPPER")
    assert conv.pads is None
    assert ops.Conv(ot.Node(conv.node.proto)).strides is None
    flip = unchecked([ops.v21.Transpose.make("x", outputs=["y"])], {"x": IMAGE})
    assert only(flip, ops.Transpose).perm == (3, 2, 1, 0)


def test_awkward_names():
    def names(values):
        return [value.name for value in values]

    concat = ops.Concat(ot.Node(ops.v21.Concat.make("a", "b", outputs=["c"], axis=0)))
    split = only(
        unchecked([ops.v1.Split.make("x", outputs=["p", "q"], split=[1, 1])], opset=1), ops.Split
    )
    node = ops.v9.BatchNormalization.make(*"xsbmv", outputs=["y", "m2", "v2", "", ""])
    norm = only(unchecked([node], opset=9), ops.BatchNormalization)
    assert (names(concat.inputs), names(split.outputs), split.split) == (
        ["a", "b"],
        ["p", "q"],
        (1, 1),
    )
    assert (norm.mean.name, norm.running_mean.name, norm.input_mean) == ("m", "m2", None)
    cast = unchecked([ops.v1.Cast.make("x", outputs=["y"], to=DataType.INT8)], opset=1)
    assert only(cast, ops.Cast).to is DataType.INT8


class Fused(ops.Operator, domain="com.example"):
    X = ops.input_at(0)
    bias = ops.input_at(1, optional=True)
    results = ops.outputs_from(0)
    alpha = ops.attribute(float, default=1.0)
    axes = ops.attribute(tuple[int, ...], required=True)


def test_match_and_custom_views():
    nodes = [
        ops.v21.Softmax.make("x", outputs=["a"], axis=0),
        build.node("Fused", ["a"], ["b"], domain="com.example", attributes={"axes": [1]}),
        build.node("Softmax", ["b"], ["y"], domain="com.example"),
    ]
    model, seen = unchecked(nodes), []
    for node in model.graph.nodes:
        match ops.view(node, Fused):
            case ops.Softmax(axis=axis):
                seen.append(axis)
            case Fused() as fused:
                seen.append(
                    (fused.X.name, fused.bias, fused.results[0].name, fused.alpha, fused.axes)
                )
            case ot.Node() as other:
                seen.append(other.view(ops.Softmax))
    assert seen == [0, ("a", None, "b", 1.0, (1,)), None]
    with pytest.raises(errors.OperatorError, match="cannot be read as Conv"):
        ops.Conv(model.graph.nodes[0])


def test_every_operator_of_onnxruntime_has_a_view():
    schemas = [s for s in get_all_operator_schema() if s.domain == "com.microsoft"]
    assert {schema.name for schema in schemas} == {*ops.ms.__all__} - {"v1"}
    for schema in schemas:
        view = getattr(ops.ms, schema.name)
        assert view is getattr(ops.ms.v1, schema.name)
        assert {*schema.attributes} <= {*members(view)}
        assert len(members(view)) == len([*schema.attributes, *schema.inputs, *schema.outputs])


def test_the_views_read_what_onnxruntimes_optimiser_writes(tmp_path):
    nodes = [
        ops.v21.Conv.make("x", "w", outputs=["c"], strides=(2, 2)),
        ops.v21.Relu.make("c", outputs=["y"]),
    ]
    weights = {"w": np.ones((1, 1, 1, 1), np.float32)}
    model = unchecked(nodes, {"x": IMAGE}, {"y": ot.TensorType(DataType.FLOAT)}, weights)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(tmp_path / "fused.onnx")
    onnxruntime.InferenceSession(ot.encode(model), options)
    fused = only(ot.load(tmp_path / "fused.onnx"), ops.ms.FusedConv)
    assert (fused.activation, fused.strides, fused.W.name, fused.Z) == ("Relu", (2, 2), "w", None)
    assert fused.dilations == (1, 1)
    assert ops.view(fused.node) is fused.node
    assert ops.view(fused.node, ops.ms.FusedConv) == fused.node.view(ops.ms.FusedConv) == fused


def test_a_node_of_onnxruntimes_can_be_made_and_assigned():
    nodes = [ops.ms.QuickGelu.make("x", outputs=["y"])]
    graph = build.graph(nodes, inputs={"x": PAIR}, outputs={"y": PAIR})
    model = build.model(graph, opset={"": 21, "com.microsoft": 1})
    assert not list(model.find(ops.Gelu))
    only(model, ops.ms.QuickGelu).alpha = 0
    assert run(model, {"x": floats(2, 6)})[0].tolist() == [1, 3]


def test_views_that_the_first_release_pickled_still_load():
    for module, name, view in [
        ("standard.op_conv", "Conv", ops.Conv),
        ("standard.op_maxpool", "MaxPool_10", ops.v21.MaxPool),
        ("ml.op_scaler", "Scaler_1", ops.ml.v1.Scaler),
    ]:
        assert pickle.loads(f"connxtyped_generated.ops.{module}\n{name}\n.".encode()) is view


@pytest.mark.parametrize(
    ("attributes", "member", "cause"),
    [
        ({"auto_pad": "SAME"}, "auto_pad", "must be one of NOTSET"),
        ({"group": 1.0}, "group", "is FLOAT, but must be INT"),
        ({}, "W", "required input W"),
    ],
)
def test_a_view_never_breaks_its_type(attributes, member, cause):
    conv = ops.Conv(ot.Node(build.node("Conv", ["x"], ["y"], name="c", attributes=attributes)))
    with pytest.raises(errors.OperatorError, match=f"Conv node 'c'.*{cause}"):
        getattr(conv, member)


@pytest.mark.parametrize(
    ("inputs", "options", "cause"),
    [
        (("x", "w"), {"strides": 2}, "expected INTS"),
        (("x", "w"), {"strides": (1.5,)}, "expected INT, found float"),
        (("x", "w"), {"auto_pad": "SAME"}, "must be one of"),
        (("x", "w"), {"outputs": "y"}, "list of names"),
        (("x", "w"), {"outputs": ["y", "z"]}, "2 outputs"),
        (("x", ""), {}, "required input W"),
    ],
)
def test_make_checks_at_run_time_too(inputs, options, cause):
    with pytest.raises(errors.OperatorError, match=cause):
        ops.v21.Conv.make(*inputs, **{"outputs": ["y"], **options})


def test_an_assigned_attribute_changes_what_the_model_computes():
    weights = {"w": np.ones((1, 1, 1, 1), np.float32)}
    result = {"y": ot.TensorType(DataType.FLOAT)}
    model = unchecked([ops.v21.Conv.make("x", "w", outputs=["y"])], {"x": IMAGE}, result, weights)
    conv, feeds = only(model, ops.Conv), {"x": np.ones((1, 1, 8, 8), np.float32)}
    conv.strides = (2, 4)
    assert (conv.strides, run(model, feeds)[0].shape) == ((2, 4), (1, 1, 4, 2))
    conv.strides, conv.group = None, 1
    del conv.group
    assert (conv.strides, run(model, feeds)[0].shape) == ((1, 1), (1, 1, 8, 8))
    assert not conv.node.attributes


def test_an_assigned_attribute_is_stored_as_the_signature_has_it():
    elu = ops.Elu(ot.Node(ops.v21.Elu.make("x", outputs=["y"])))
    elu.alpha = 2
    assert elu.node.attributes["alpha"].type == ot.AttributeType.FLOAT
    cast = ops.Cast(ot.Node(ops.v1.Cast.make("x", outputs=["y"], to=DataType.INT8)))
    cast.to = DataType.FLOAT
    assert cast.node.attributes["to"].value == "FLOAT"
    fused = Fused(ot.Node(build.node("Fused", ["a"], ["b"], domain="com.example")))
    fused.alpha, fused.axes = 3, ()
    assert (fused.alpha, fused.axes, len(fused.node.attributes)) == (3.0, (), 2)
    with pytest.raises(errors.OperatorError, match="required attribute 'axes'"):
        del fused.axes


@pytest.mark.parametrize(
    ("op_type", "opset", "name", "value", "cause"),
    [
        ("Conv", 21, "strides", 2, "expected INTS"),
        ("Conv", 21, "auto_pad", "SAME", "must be one of"),
        ("Conv", 21, "auto_pad", [["VALID"]], "expected STRING"),
        ("Cast", 21, "to", np.float32, "must be a DataType"),
        ("Concat", 21, "axis", None, "required attribute 'axis'"),
        ("Pad", 18, "mode", "wrap", "must be one of constant, reflect, edge$"),
        ("Reshape", 13, "allowzero", 1, "no attribute 'allowzero'"),
        ("Squeeze", 13, "axes", (0,), "is an input; use edit.set_input"),
    ],
)
def test_an_assignment_is_checked_in_the_opset_in_force(op_type, opset, name, value, cause):
    model = unchecked([build.node(op_type, ["x"], ["y"], name="n")], opset=opset)
    before = ot.encode(model)
    with pytest.raises(errors.OperatorError, match=f"^{op_type} node 'n': .*{cause}"):
        setattr(ops.view(model.graph.nodes[0]), name, value)
    assert ot.encode(model) == before


@pytest.mark.parametrize("name", ["X", "Y", "stride"])
def test_only_attributes_can_be_assigned(name):
    conv = ops.Conv(ot.Node(ops.v21.Conv.make("x", "w", outputs=["y"])))
    with pytest.raises(AttributeError, match=name):
        setattr(conv, name, conv.W)


@pytest.mark.parametrize("name", ["ScatterND", "ScatterElements"])
def test_scatter_takes_the_mean_from_opset_29(name):
    node = getattr(ops.v29, name).make("d", "i", "u", outputs=["y"], reduction="mean")
    assert ops.view(ot.Node(node)).reduction == "mean"
    with pytest.raises(errors.OperatorError, match="must be one of"):
        getattr(ops.v28, name).make("d", "i", "u", outputs=["y"], reduction="mean")


def test_a_model_built_from_nothing_runs():
    nodes = [ops.ml.v1.Scaler.make("x", outputs=["y"], offset=[1], scale=[2])]
    graph = build.graph(nodes, inputs={"x": PAIR}, outputs={"y": PAIR})
    model = build.model(graph, opset={"": 21, "ai.onnx.ml": 1})
    assert run(model, {"x": floats(1, 3)})[0].tolist() == [0, 4]
    with pytest.raises(ot.OnnxError, match=r"no opset is imported for the domain 'ai\.onnx\.ml'"):
        build.model(graph, opset=21)


def test_the_sample_is_current_and_finds_edges():
    model = make_sample.make()
    assert ot.encode(model) == SAMPLE.read_bytes()
    assert_valid(model, full=True)
    image = np.zeros((1, 1, 28, 28), np.float32)
    image[..., 14:] = 1
    assert run(model, {"image": image})[0][0, :, 7, 7].argmax() == 0
    assert run(model, {"image": image.swapaxes(2, 3).copy()})[0][0, :, 7, 7].argmax() == 2
