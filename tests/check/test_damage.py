import pytest

import onnxtyped as ot
from tests.check.damage import DAMAGE, SHAPES, checker_rejects, ours, runtime_rejects
from tests.support import session


@pytest.mark.parametrize("kind", DAMAGE)
def test_each_kind_of_damage_is_one_problem_that_names_the_cause(kind):
    severity, words, model = DAMAGE[kind]
    (problem,) = ot.check(ours(model))
    assert problem.severity == severity
    assert words in problem.message


def test_severities_agree_with_the_checker_and_the_runtime():
    rejected = {kind for kind, d in DAMAGE.items() if checker_rejects(d.model, full=False)}
    fully = {kind for kind, d in DAMAGE.items() if checker_rejects(d.model, full=True)}
    failing = {kind for kind, d in DAMAGE.items() if runtime_rejects(d.model)}
    errors = {kind for kind, damage in DAMAGE.items() if damage.severity == "error"}
    assert rejected <= errors
    assert errors - fully - failing == {"Loop's condition"}  # here the loop runs no iteration
    # Another runtime, or a library of custom operators, may run these.
    assert failing - errors == {
        "function returns its input",
        "graph with no outputs",
        "map with float keys",
        "missing function",
        "missing overload",
        "opset too new",
        "runtime operator's unknown attribute",
        "two nodes of one name",
        "unknown choice",
        "unknown runtime operator",
    }


def test_shapes_false_infers_nothing():
    assert all(ot.check(ours(damage.model), shapes=False) == () for damage in SHAPES.values())
    assert ot.check(ours(DAMAGE["unknown operator"].model), shapes=False)


def test_no_error_in_shared_models_that_the_checker_and_the_runtime_take(shared):
    checked = 0
    for path in sorted(shared.rglob("*.onnx")):
        try:
            problems = ot.check(ot.load(path))
        except ot.errors.OnnxError:
            continue
        checked += 1
        if path.parent.name in ("exports", "mnist"):
            assert problems == () or checker_rejects(path, full=False), path
        if any(p.severity == "error" for p in problems) and not checker_rejects(path, full=True):
            with pytest.raises(Exception, match="ONNXRuntimeError"):
                session(path)
    assert checked > 150
