import copy
import random
from contextlib import nullcontext

import onnx
import pytest

import onnxtyped as ot
from onnxtyped import build, ops, proto
from onnxtyped._wire.structure import walk
from onnxtyped.ops import v21
from tests.check.damage import DAMAGE, ours
from tests.passes.support import parse, session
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


@pytest.mark.sweep
def test_errors_agree_with_onnx_on_published_models(backend_models, real_models):
    rejected = 0
    for path in backend_models + real_models:
        problems = ot.check(ot.load(path), shapes=False)
        errors = [p.message for p in problems if p.severity == "error"]
        if (verdict := onnx_verdict(path)) is None:
            assert errors == [], path
        else:
            (ours,) = (words for theirs, words in CAUSES.items() if theirs in verdict)
            assert any(ours in message for message in errors), path
            rejected += 1
    assert rejected >= 13


@pytest.mark.sweep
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


def reloaded(folder, change=None, side="w.bin"):
    """The adder, saved with a side file that `change` then gets."""
    ot.save(adder(), folder / "m.onnx", external_data=side)
    if change:
        change(folder / side)
    return ot.load(folder / "m.onnx")


def test_external_data_is_checked(tmp_path):
    model = reloaded(tmp_path, lambda side: side.write_bytes(floats(*range(5000)).tobytes()))
    model.graph.proto.initializer[0].external_data.append(
        proto.StringStringEntryProto(key="checksum", value="00")
    )
    checksum, short = ot.check(model)
    assert (checksum.severity, short.severity) == ("warning", "error")
    assert "checksum" in checksum.message and "truncated" in short.message
    (tmp_path / "w.bin").unlink()
    assert ["missing" in problem.message for problem in ot.check(model)] == [True, True]


def test_a_side_file_that_changes_after_loading_is_an_error(tmp_path):
    model = reloaded(tmp_path)
    assert ot.check(model) == ()
    (tmp_path / "w.bin").write_bytes(bytes(40_000))
    assert {(p.severity, "has changed" in p.message) for p in ot.check(model)} == {("error", True)}


def test_a_missing_side_file_of_many_weights_is_one_problem(tmp_path):
    model = unchecked(
        [NEG("x", outputs=["y"])], initializers={n: floats(*range(999)) for n in "abcde"}
    )
    ot.save(model, tmp_path / "m.onnx", external_data="w.bin")
    (tmp_path / "w.bin").unlink()
    (problem,) = ot.check(ot.load(tmp_path / "m.onnx"))
    assert "missing" in problem.message and "and 2 more" in problem.message


def symlinked(side):
    side.symlink_to(side.rename(side.with_name("blob")))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (symlinked, "symbolic link"),
        (lambda side: side.with_name("b").hardlink_to(side), "hard links"),
    ],
)
def test_a_side_file_that_only_onnx_refuses_is_one_warning(tmp_path, change, words):
    (problem,) = ot.check(reloaded(tmp_path, change))
    assert problem.severity == "warning" and words in problem.message
    assert onnx_verdict(tmp_path / "m.onnx")
    ot.save(ot.load(tmp_path / "m.onnx"), tmp_path / "n.onnx", external_data="n.bin")
    assert ot.check(ot.load(tmp_path / "n.onnx")) == ()


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("offset", " 0", "plain number"),
        ("length", "0", "not 16,384"),
        ("ofset", "0", "unknown key"),
    ],
)
def test_odd_external_entries_are_reported(tmp_path, key, text, words):
    model = reloaded(tmp_path)
    entry = proto.StringStringEntryProto(key=key, value=text)
    model.graph.proto.initializer[0].external_data.append(entry)
    (problem,) = ot.check(model)
    assert words in problem.message
    (tmp_path / "m.onnx").write_bytes(ot.encode(model))
    assert (problem.severity == "error") == bool(onnx_verdict(tmp_path / "m.onnx"))


def test_an_edit_through_a_list_that_was_kept_is_seen():
    model = adder()
    inputs = model.graph.proto.node[0].input
    assert ot.check(model) == ()
    inputs[0] = "gone"
    assert ["'gone' is not defined" in problem.message for problem in ot.check(model)] == [True]


def test_checking_changes_nothing(shared):
    path = shared / "edge" / "rare_fields" / "model.onnx"
    model = ot.load(path)
    before = ot.encode(model)
    ot.check(model)
    assert ot.encode(model) == before


ODD_VALUES = [
    None,
    5,
    -1,
    1 << 70,
    1.5,
    1e300,
    "a",
    "\udcff",
    "\ud800",
    b"a",
    True,
    (),
    [None],
    ["a"],
    [1],
]


def test_a_field_of_any_content_gives_problems_and_never_an_exception():
    chance, unencodable = random.Random(0), 0
    originals = [damage.model for damage in DAMAGE.values()]
    for _ in range(1500):
        model = ours(chance.choice(originals))
        message = chance.choice(list(walk(model.proto)))
        setattr(
            message, chance.choice(message._spec.fields).name, copy.copy(chance.choice(ODD_VALUES))
        )
        problems = ot.check(model)
        try:
            ot.encode(model)
        except ot.errors.EncodeError:
            assert [problem.severity for problem in problems] == ["error"]
            unencodable += 1
    assert 300 < unencodable < 1400


def test_a_graph_that_contains_itself_is_an_error():
    model = branching()
    for attribute in model.graph.proto.node[1].attribute:
        attribute.g = model.graph.proto
    (problem,) = ot.check(model)
    assert "contains itself" in problem.message


@pytest.mark.parametrize(
    ("inner", "outer", "is_refused"),
    [
        ("Abs(x)", "t = Relu(x)", True),
        ("Abs(x)", "t = Constant<value_float = 1.0>()", True),
        ("Abs(x)", "u = Neg(y) t = Relu(u)", False),
        ("Constant<value_floats = [1.0, 2.0]>()", "t = Relu(x)", True),
    ],
)
def test_a_later_outer_name_in_a_branch_is_warned_of_if_onnxruntime_minds(inner, outer, is_refused):
    model = parse(f"""g (float[2] x, bool d) => (float[2] z) {{
        c = Not(d)
        y = If(c) <then_branch = a () => (float[2] p) {{ t = {inner} p = Relu(t) }},
            else_branch = b () => (float[2] q) {{ q = Neg(x) }}>
        {outer} z = Add(t, y)
    }}""")
    assert [problem.severity for problem in ot.check(model)] == ["warning"] * is_refused
    with pytest.raises(Exception, match="SSA") if is_refused else nullcontext():
        session(model)
