import onnx
import pytest

import onnxtyped as ot
from onnxtyped import build, ops, proto
from onnxtyped.ops import v21
from tests.support import PAIR, adder, branching, floats, unchecked

# onnx's words for a fault, and ours.
CAUSES = {
    "'name' of 'graph'": "graph has no name",
    "not in graph input": "is not a graph input",
    "'shape' of 'type'": "has no shape",
    "'type' of 'value_info'": "has no type",
    "topologically sorted": "topological order",
    "Mismatched attribute type": "but must be",
    "requires IR version": "needs IR version",
}


def onnx_verdict(source):
    try:
        onnx.checker.check_model(source)
    except onnx.checker.ValidationError as error:
        return str(error)
    return None


def test_errors_agree_with_onnx_on_published_models(backend_models, real_models):
    rejected = 0
    for path in backend_models + real_models:
        errors = [p.message for p in ot.check(ot.load(path)) if p.severity == "error"]
        if (verdict := onnx_verdict(path)) is None:
            assert errors == [], path
        else:
            (ours,) = (words for theirs, words in CAUSES.items() if theirs in verdict)
            assert any(ours in message for message in errors), path
            rejected += 1
    assert rejected >= 13


def test_sound_models_have_no_warnings_either(mnist, backend_models):
    assert [*ot.check(mnist), *ot.check(branching())] == []
    warned = [path for path in backend_models if ot.check(ot.load(path))]
    assert len(warned) == 0, warned


def one(op_type, inputs=("x",), domain="", opset=21, **attributes):
    return unchecked(
        [build.node(op_type, inputs, ["y"], domain=domain, attributes=attributes)], opset=opset
    )


def changed(model, change):
    change(model.proto)
    return model


def recursive():
    model = one("F", domain="d", opset={"": 21, "d": 1})
    body, imports = model.graph.proto.node, model.proto.opset_import
    function = proto.FunctionProto(
        name="F", domain="d", input=["x"], output=["y"], node=body, opset_import=imports
    )
    model.proto.functions = [function]
    return model


NEG = v21.Neg.make
ERRORS = {
    "'xx' is not defined; did you mean 'x'": one("Neg", ["xx"]),
    "'y' is defined twice": unchecked([NEG("x", outputs=["y"]), NEG("x", outputs=["y"])]),
    "cycle: 'Neg#1', 'Neg#0'": unchecked([NEG("y", outputs=["a"]), NEG("a", outputs=["y"])]),
    "edit.sort": unchecked([NEG("a", outputs=["y"]), NEG("x", outputs=["a"])]),
    "output 'y' is not defined": unchecked([NEG("x", outputs=["z"])]),
    "no opset is imported for the domain 'd'": one("Op", domain="d"),
    "did you mean 'LeakyRelu'": one("LeakyReLU"),
    "from opset 20 on": one("Gelu", opset=19),
    "deprecated": one("Upsample", ["x", "x"]),
    "did you mean 'alpha'": one("Elu", alfa=1.0),
    "it has 1 input, but Add takes 2": one("Add"),
    "is INT, but must be FLOAT": one("Elu", alpha=1),
    "required attribute 'to'": one("Cast"),
    "has no type": changed(
        one("Elu", alpha=1.0), lambda m: setattr(m.graph.node[0].attribute[0], "type", None)
    ),
    "needs 12 bytes": changed(adder(2), lambda m: setattr(m.graph.initializer[0], "dims", [3])),
    "both raw_data and float_data": changed(
        adder(1), lambda m: m.graph.initializer[0].float_data.append(1)
    ),
    "'w' is defined twice": changed(
        adder(), lambda m: m.graph.initializer.append(m.graph.initializer[0])
    ),
    "not valid UTF-8": changed(adder(), lambda m: setattr(m.graph.node[1], "name", "\udcff")),
    "imports no opset": changed(
        unchecked([], outputs={"x": PAIR}), lambda m: m.opset_import.clear()
    ),
    "functions form a cycle": recursive(),
}
WARNINGS = {
    "is tensor(float), but Not takes tensor(bool)": one("Not"),
    "must have the same type": unchecked(
        [v21.Add.make("x", "w", outputs=["y"])], initializers={"w": [1.0]}
    ),
    "must be one of none, tanh": one("Gelu", approximate="fast"),
    "newer than ONNX": one("Neg", opset=99),
    "no attribute 'extra'": one("LayerNormalization", ["x", "x"], extra=1),
}


@pytest.mark.parametrize("cause", [*ERRORS, *WARNINGS])
def test_each_fault_is_found_once_with_the_severity_that_onnx_implies(cause):
    model = {**ERRORS, **WARNINGS}[cause]
    (problem,) = ot.check(model)
    assert cause in problem.message
    assert (
        (problem.severity == "error") == (cause in ERRORS) == bool(onnx_verdict(ot.encode(model)))
    )


def test_every_problem_is_returned_with_its_place():
    model = branching()
    next(model.find(ops.Mul)).node.proto.input[0] = "gone"
    model.graph.proto.node[0].op_type = "Rleu"
    assert [p.where for p in ot.check(model)] == [
        "graph.node[0] (Rleu 'relu')",
        "graph.node[1].else_branch.node[0] (Mul)",
    ]
    model.graph.proto.node[0].name = 5
    assert str(ot.check(model)[0]) == "error: graph.node[0].name: expected str, found int"


def test_external_data_is_checked(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx", external_data="w.bin")
    model = ot.load(tmp_path / "m.onnx")
    model.graph.proto.initializer[0].external_data.append(
        proto.StringStringEntryProto(key="checksum", value="00")
    )
    (tmp_path / "w.bin").write_bytes(floats(*range(5000)).tobytes())
    checksum, short = ot.check(model)
    assert (checksum.severity, short.severity) == ("warning", "error")
    assert "checksum" in checksum.message and "truncated" in short.message
    (tmp_path / "w.bin").unlink()
    assert ["missing" in problem.message for problem in ot.check(model)] == [True, True]
