"""Every operator crosses every step between its versions, in both ways, with inputs of each small
rank, empty ones, and default and explicit attributes. onnx and onnxruntime are the judges."""

from collections import Counter, defaultdict
from itertools import pairwise, product

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import settings
from onnx import helper, numpy_helper

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped._passes.set_opset.rules import STEPS, SUBSTITUTES
from onnxtyped._passes.written_out import OPERATORS
from onnxtyped.errors import EditError
from tests.inference.single_nodes import REFUSALS
from tests.passes.support import assert_close

NEWEST = 28
"""The last opset that onnxruntime loads."""
SHAPES = [(), (3,), (2, 3), (2, 4, 5), (2, 4, 4, 6), (0,), (0, 3), (2, 0), (0, 4, 5), (2, 4, 0)]
SHAPES += [(2, 0, 5), (2, 3, 2), (2, 3, 4, 1), (0, 4, 4, 6)]
RULED = {(name, version) for name, version, _ in STEPS}
NO_KERNEL = {("DequantizeLinear", 28), ("QuantizeLinear", 28), ("RoiAlign", 22), ("Bernoulli", 22)}
NO_KERNEL |= {("OptionalHasElement", 28), ("OptionalGetElement", 28), ("GlobalLpPool", 22)}
NO_KERNEL |= {("RandomNormalLike", 22), ("RandomUniformLike", 22), ("Multinomial", 22)}
"""Versions that onnxruntime does not have, though it has the one before."""
REFUSED = {"BitShift", "DepthToSpace", "OptionalGetElement", "OptionalHasElement", "Resize"}
REFUSED |= {"RoiAlign", "ScatterElements", "ScatterND", "SpaceToDepth", "Squeeze"}
"""The operators of which some case cannot be said in the other opset."""
MALFORMED = {"ArgMax", "ArgMin", "Compress", "Concat", "Hardmax", "LayerNormalization"}
MALFORMED |= {"LogSoftmax", "MeanVarianceNormalization", "Softmax", "ReduceMax", "ReduceMin"}
"""Those of which both judges pass a case with an axis or a shape that does not fit."""
TYPES = {"float": np.float32, "int64": np.int64, "int32": np.int32, "bool": bool, "uint8": np.uint8}


def numbers(shape, dtype=np.float32):
    values = np.random.default_rng(len(shape)).uniform(-3, 3, shape)
    return np.asarray(values if dtype == np.float32 else np.floor(values + 4) % 5).astype(dtype)


def ints(*values):
    return np.array(values, np.int64)


def further_inputs(s):
    """Choices for the inputs after the first, which has the shape `s`, by their names."""
    rank, channels = len(s), numbers(s[1:2]) ** 2
    return {
        "axes": [ints(0), ints(-1), ints()],
        "shape": [ints(*s[::-1]), ints(-1), ints(1, *s)],
        "split": [ints(1, sum(s[:1]) - 1)],
        "pads": [ints(*[1] * 2 * rank), ints(1, 2)],
        "starts": [ints(1)], "ends": [ints(3)], "steps": [ints(1)], "K": [ints(1), numbers(s)],
        "indices": [np.full((1,) * rank, 0), np.full((1,) * rank, -1), ints(-1, 0)],
        "updates": [numbers((1,) * (rank - 1) + s[1:]), numbers((1,) * rank)],
        "attn_mask": [numbers(s[2:3] * 2), numbers((*s[2:3], 1))], "past_key": [None],
        "past_value": [None], "nonpad_kv_seqlen": [None], "dft_length": [np.array(4)],
        "repeats": [ints(*[2] * rank)], "axis": [np.array(0)], "k": [np.array(1)],
        "depth": [np.array(4), np.float32(4)], "values": [numbers((2,))],
        "condition": [np.array([True, False])],
        "min": [np.float32(-1)], "max": [np.float32(1)], "constant_value": [np.float32(2)],
        "ratio": [np.float32(0.25)], "training_mode": [np.array(False)],
        "roi": [numbers((0,))], "sizes": [None], "limit": [np.float32(5)], "delta": [np.float32(2)],
        "scales": [np.float32([1] * (rank - 1) + [2]), np.float32([1] * (rank - 1) + [0.6])],
        "x_scale": [np.float32(0.5)], "y_scale": [np.float32(0.5)],
        "x_zero_point": [None], "y_zero_point": [np.uint8(3)],
        "scale": [channels, numbers(s[-1:])], "bias": [channels], "Scale": [numbers(s[-1:])],
        "B": [numbers(s), channels, numbers(s[::-1]), numbers(s[-1:])], "C": [numbers((1,))],
        **dict.fromkeys(["mean", "var", "input_mean", "input_var"], (channels,)),
        "W": [numbers((4, 4, *[2] * (rank - 2)))], "grid": [numbers((*s[:1], 2, 2, 2)) / 3],
        "rois": [np.float32([[0, 0, 3, 3]])], "batch_indices": [ints(0)],
        "sequence_lens": [ints(*[1] * sum(s[1:2]))],
    }  # fmt: skip


def explicit_attributes(s):
    rank, window = len(s), max(len(s) - 2, 1)
    return {
        "axis": [0, 1, -1, -2], "axes": [[0], [-1], [0, 1]], "keepdims": [0], "allowzero": [1],
        "noop_with_empty_axes": [1], "select_last_index": [0], "start": [1], "end": [-1],
        "to": [6, 10], "k": [1], "largest": [1], "min": [-1.0], "max": [1.0], "alpha": [0.5],
        "beta": [2.0], "fmod": [1], "transB": [1], "epsilon": [0.1], "ratio": [0.25], "size": [3],
        "pads": [[1] * 2 * max(rank, 1), [1] * 2 * window],
        "value": [2.0], "starts": [[1]], "ends": [[3]],
        "split": [[1, sum(s[:1]) - 1]], "num_outputs": [2], "blocksize": [2], "num_groups": [2],
        "kernel_shape": [[2] * window], "strides": [[2] * window], "ceil_mode": [1],
        "count_include_pad": [1], "auto_pad": ["SAME_UPPER", "VALID"], "approximate": ["tanh"],
        "mode": ["linear", "edge", "CRD", "nearest"], "scales": [[1.0] * (rank - 1) + [2.0]],
        "coordinate_transformation_mode": ["asymmetric", "output_half_pixel"], "spatial": [0],
        "direction": ["LEFT"], "equation": ["...i->..."], "reduction": ["add"], "p": [1],
        "pooled_shape": [[2, 2]], "shape": [[2]], "output_dtype": [3],
    }  # fmt: skip


def variants(schema, shape):
    """Inputs and attributes: the least that the operator needs, and each choice on top of that."""
    allowed = [name for name in TYPES if f"tensor({name})" in schema.inputs[0].types]
    if not allowed:
        return
    x = numbers(shape, TYPES[allowed[0]])
    known, stated = further_inputs(shape), explicit_attributes(shape)
    choices = []
    for port in schema.inputs[1:]:
        dtype = next((TYPES[name] for name in TYPES if f"tensor({name})" in port.types), bool)
        given = known.get(port.name) if dtype is not bool or port.name != "B" else None
        own = [None] * (port.option == port.option.Optional)
        choices.append(own + list(given or [numbers(shape, dtype) + dtype(1)]))
    if schema.inputs[0].option == schema.inputs[0].option.Variadic:
        choices.append([x + 1, numbers(shape[-1:])])
    own = {name: values for name, values in stated.items() if name in schema.attributes}
    needed = {name: values[0] for name, values in own.items() if schema.attributes[name].required}
    given = [[each for each in some if each is not None] or [None] for some in choices]
    inputs = [[some[0] for some in choices]]
    inputs += [[some[min(i, len(some) - 1)] for some in given] for i in range(4 * bool(given))]
    unique = {repr(each): each for each in inputs}.values()
    extras = [{}, *({name: value} for name, values in own.items() for value in values)]
    if "ceil_mode" in own:
        rounded = {"ceil_mode": 1, "strides": own["strides"][0], "pads": own["pads"][1]}
        extras += [rounded, {**rounded, "count_include_pad": 1}][: 1 + ("count_include_pad" in own)]
    for others, extra in product(unique, extras):
        yield x, others, needed | extra


def default_session(content):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])


def valid_model(schema, opset, x, others, attributes, is_named):
    """The model with the types that onnx infers, and its answers. None if either judge refuses."""
    while others and others[-1] is None:
        others = others[:-1]
    names = ["" if each is None else f"w{i}" for i, each in enumerate(others)]
    outputs = [f"y{i}" for i in range(2 if schema.name == "Split" else max(schema.min_output, 1))]
    dims = [f"n{axis}" for axis in range(x.ndim)] if is_named else x.shape
    graph = helper.make_graph(
        [helper.make_node(schema.name, ["x", *names], outputs, **attributes)],
        "g",
        [helper.make_tensor_value_info("x", helper.np_dtype_to_tensor_dtype(x.dtype), dims)],
        [onnx.ValueInfoProto(name=name) for name in outputs],
        [
            numpy_helper.from_array(np.asarray(w), n)
            for w, n in zip(others, names, strict=True)
            if n
        ],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=10)
    try:
        model = onnx.shape_inference.infer_shapes(model, strict_mode=True)
        answers = default_session(model.SerializeToString()).run(None, {"x": x})
        for info, answer in zip(model.graph.output, answers, strict=True):
            if isinstance(answer, np.ndarray) and not info.type.tensor_type.HasField("shape"):
                dtype = helper.np_dtype_to_tensor_dtype(answer.dtype)
                info.type.CopyFrom(helper.make_tensor_type_proto(dtype, [None] * answer.ndim))
        onnx.checker.check_model(model, full_check=True)
    except (*REFUSALS, onnx.shape_inference.InferenceError, onnx.checker.ValidationError):
        return None
    return model.SerializeToString(), answers


def steps():
    """Each version of each operator, its opset, and the opsets just beyond it on either side."""
    history = defaultdict(list)
    for schema in onnx.defs.get_all_schemas_with_history():
        if not schema.domain and schema.inputs and schema.since_version <= NEWEST:
            history[schema.name].append(schema)
    for _, schemas in sorted(history.items()):
        schemas.sort(key=lambda schema: schema.since_version)
        for schema, later in pairwise([*schemas, None]):
            opset, end = max(schema.since_version, 7), later.since_version if later else NEWEST + 1
            if opset < end and not schema.deprecated:
                yield schema, opset, [t for t in (opset - 1, end) if 7 <= t <= NEWEST]


def cases():
    """Defaults on every shape, and a share of the rest: all if more examples are asked for."""
    every = 1 if settings.default.max_examples > 40 else 17
    for schema, opset, targets in steps():
        ends = {(schema.name, version) for version in (opset, *targets)}
        is_ruled = (
            bool(ends & RULED) or schema.name in SUBSTITUTES or ("", schema.name) in OPERATORS
        )
        for count, shape in enumerate(SHAPES if is_ruled or every == 1 else [*SHAPES[:4], (0, 3)]):
            for index, variant in enumerate(variants(schema, shape)):
                turn = index + count + opset
                is_chosen = index == 0 or (turn % every == 0 and (is_ruled or every == 1))
                if (
                    targets
                    and is_chosen
                    and (made := valid_model(schema, opset, *variant, turn % 2))
                ):
                    yield schema.name, opset, targets, variant, *made


@pytest.mark.sweep
def test_every_operator_crosses_every_step():
    converted, refused = Counter(), Counter()
    for name, opset, targets, (x, _, attributes), content, answers in cases():
        for target in targets:
            model = ot.load(content)
            try:
                passes.set_opset(model, target)
            except EditError as error:
                refused[name] += "exists from opset" not in str(error)
                continue
            try:
                onnx.checker.check_model(result := ot.encode(model), full_check=True)
                found = default_session(result).run(None, {"x": x})
                if "Random" not in name and name not in ("Bernoulli", "Multinomial"):
                    assert_close(found, answers)
            except Exception as error:
                error.add_note(f"{name} {attributes} of {x.shape}, from {opset} to {target}")
                if not ("NOT_IMPLEMENTED" in str(error) and (name, target) in NO_KERNEL):
                    raise
            else:
                converted[name] += 1
    assert converted.total() > 5000
    assert len(converted) > 120
    assert set(+refused) <= REFUSED | MALFORMED
