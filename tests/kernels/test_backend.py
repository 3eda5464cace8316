"""The kernels against ONNX's own test cases."""

import numpy as np

import onnxtyped as ot
from onnxtyped._schema.catalog import standard_signatures
from onnxtyped._semantics.inference.rules import RULES
from onnxtyped._semantics.kernels.evaluate import NEWEST_OPSET, evaluate, has_kernel
from onnxtyped._semantics.kernels.evaluation import KERNELS

NEWER_THAN_THE_CASES = {"Expm1", "Log1p"}


def single_nodes(backend):
    for path in sorted((backend / "node").glob("*/model.onnx")):
        model = ot.load(path)
        is_dense = all(isinstance(value.type, ot.TensorType) for value in model.inputs)
        if len(model.graph.nodes) == 1 and has_kernel(model.graph.nodes[0].proto) and is_dense:
            yield path.parent, model


def arrays(folder, stem, values):
    data = folder / "test_data_set_0"
    return {v.name: ot.load_tensor(data / f"{stem}_{i}.pb").numpy() for i, v in enumerate(values)}


def test_every_kernel_gives_the_expected_outputs(backend):
    computed = []
    for folder, model in single_nodes(backend):
        node, given = model.graph.nodes[0].proto, arrays(folder, "input", model.inputs)
        results = evaluate(node, model.opsets[""], [given.get(n) for n in node.input], 1 << 24)
        if results is None:
            continue
        computed.append(node.op_type)
        expected = arrays(folder, "output", model.outputs).values()
        for found, wanted in zip(results, expected, strict=True):
            assert (found.dtype, found.shape) == (wanted.dtype, wanted.shape), folder.name
            if wanted.dtype.kind == "f":
                np.testing.assert_allclose(found, wanted, 1e-3, 1e-6, err_msg=folder.name)
            else:
                assert found.tolist() == wanted.tolist() or found.tobytes() == wanted.tobytes()
    assert set(KERNELS) - set(computed) == NEWER_THAN_THE_CASES
    assert len(computed) > 500


def test_no_operator_has_changed_since_its_kernel_was_reviewed():
    assert [
        name for name in KERNELS if standard_signatures("", name)[-1].since > NEWEST_OPSET
    ] == []


def test_a_kernel_is_filed_as_its_inference_rule_is():
    def home(function):
        return getattr(function, "func", function).__module__.rpartition(".")[2]

    homes = {name: home(RULES["", name]) for name in KERNELS}
    assert len(homes) > 100
    assert {name: home(each) for name, (each, _) in KERNELS.items()} == homes
