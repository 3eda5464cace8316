"""Contracts in `check`, edits, made-up inputs, bindings and commands."""

import gc
import json
import sys

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit
from onnxtyped._cli import main
from tests.contract.support import encoder, ones
from tests.inference.texts import parsed
from tests.support import session
from tests.test_bind import imported


def positions(dim="n"):
    """Inference finds no fault in this at any size."""
    return parsed(f"""g (float[{dim}] x) => (float[?] y)
        <int64 zero = {{0}}, int64 one = {{1}}> {{ {ones("w", 400)}
        n = Size(x)  r = Range(zero, n, one)  i = Add(r, one)  [lookup] y = Gather(w, i) }}""")


def test_check_reports_a_contract_that_nothing_meets():
    model = parsed(f"""g (float[n] x) => (float[n] y, float z) <int64[1] zero = {{0}},
        int64 far = {{20}}> {{ {ones("w", 8)}
        n = Shape(x)  p = Slice(w, zero, n)  [add] y = Add(x, p)  [pick] z = Gather(x, far) }}""")
    (problem,) = ot.check(model)
    assert problem.severity == "error" and "'pick'" in problem.where
    assert "needs n >= 21, but also n <= 8 for graph.node[4] (Add 'add')" in problem.message


@pytest.mark.parametrize("dim, shown", [("n", "n"), ("?", "x_dim0"), ("unk", "x_dim0")])
def test_check_warns_of_a_dynamic_axis_with_one_size(dim, shown):
    model = parsed(f"""g (float[{dim}, 3] x) => (float[6] y) <int64[1] six = {{6}}> {{
        y = Reshape(x, six) }}""")
    (problem,) = ot.check(model)
    assert problem.severity == "warning"
    assert f"'x' is declared dynamic, but can take only one size: {shown} == 2" in problem.message
    assert not ot.check(encoder())


@pytest.mark.parametrize(
    "make, name, dim, limit, shape",
    [(encoder, "ids", "seq", 8, [2]), (positions, "x", "n", 399, [])],
)
def test_edits_refuse_a_size_and_quote_the_condition(make, name, dim, limit, shape):
    model = make()
    before = ot.encode(model.proto)
    with pytest.raises(ot.errors.EditError, match=f"needs {dim} <= {limit}"):
        edit.set_dim(model, dim, limit + 1)
    with pytest.raises(edit.PinnedError, match=f"needs {dim} <= {limit}") as raised:
        edit.set_shape(model, name, [*shape, limit + 1])
    assert raised.value.pinned and ot.encode(model.proto) == before
    edit.set_dim(model, dim, limit)
    with pytest.raises(edit.PinnedError, match=f"needs {name}_dim{len(shape)} <= {limit}"):
        edit.set_shape(model, name, [*shape, limit + 1])


def test_a_transaction_may_mend_the_condition():
    model = positions()
    with edit.transaction(model):
        (pin,) = edit.set_shape(model, "x", [500]).pinned
        assert pin.node.name == "lookup"
        model.graph.nodes[0].set_attribute("value_ints", [501])
    assert ot.run(model)["y"].shape == (500,)


def test_an_axis_that_keeps_its_name_does_not_limit_one_that_is_fixed():
    model = parsed("""g (float[n] x, float[n] z) => (float[n] y, float w) <int64 i = {5}> {
        y = Neg(x)  w = Gather(z, i) }""")
    edit.set_shape(model, "x", [2])
    with pytest.raises(edit.PinnedError, match="needs n >= 6"):
        edit.set_shape(model, "z", [2])


def test_minilm_is_not_fixed_past_its_positions(minilm_path):
    model = ot.load(minilm_path, lazy=True)
    with pytest.raises(edit.PinnedError, match="needs sequence_length <= 512"):
        edit.set_shape(model, "input_ids", [1, 513])


def test_made_up_inputs_meet_the_contract():
    grid = parsed(f"""g (float[1, 1, h, w] x) => (float[1, 729] y) <int64[2] t = {{1, 729}}> {{
        {ones("k", 1, 1, 14, 14)} c = Conv<strides = [14, 14]>(x, k)  y = Reshape(c, t) }}""")
    steps = parsed("""g (float[1, n] x) => (float[?, 37] y) <int64[2] t = {-1, 37}> {
        y = Reshape(x, t) }""")
    shifted = parsed(f"""g (int64[40] x) => (float[40] y) <int64 by = {{1000}}> {{
        {ones("w", 5)} i = Sub(x, by)  y = Gather(w, i) }}""")
    for model in (grid, steps, shifted, encoder(places=3)):
        result = ot.compare(model, model)
        assert not result and not ot.contract(model).violations(result.feeds)
    smaller = encoder(words=3, places=2)
    assert not ot.contract(smaller).violations(ot.compare(encoder(), smaller).feeds)


def test_a_binding_enforces_the_contract():
    model = encoder()
    binding = imported(model)
    call = binding.Model(session(model))
    assert call.run(ids=np.full((1, 8), -20)).y.shape == (1, 8, 4)
    with pytest.raises(ValueError, match=r"is 9 on axis 1 of the input 'ids', but .* seq <= 8"):
        call.run(ids=np.zeros((1, 9), np.int64))
    with pytest.raises(ValueError, match=r"'ids' holds 20, but .* -20 <= ids < 20"):
        call.run(ids=np.array([[1, 20]], np.int64))
    larger = binding.Model(session(encoder(words=30)), check_contract=False)
    assert larger.run(ids=np.array([[25]], np.int64)).y.shape == (1, 1, 4)


def test_names_in_a_binding_stay_text():
    model, odd = encoder(), '"""\n\'), __import__("os")._exit(3) #\\'
    edit.set_dim(model, "seq", odd)
    edit.rename(model, {"ids": "_enforce"})
    call = imported(model).Model(session(model))
    assert call.run(enforce=np.zeros((1, 8), np.int64)).y.shape == (1, 8, 4)
    with pytest.raises(ValueError, match=r"_exit.* <= 8"):
        call.run(enforce=np.zeros((1, 9), np.int64))


def test_another_contract_is_drift():
    source, renamed = ot.bind(encoder()), encoder()
    edit.set_dim(renamed, "seq", "length")
    assert ot.binding_drift(renamed, source) == []
    assert ot.binding_drift(encoder(places=9), source) == [
        "only in the module: seq <= 8",
        "only in the model: seq <= 9",
    ]
    assert ot.binding_drift(encoder(places=9), source.replace("_CONTRACT", "_OTHER")) == []


def test_commands(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(gc, "set_threshold", lambda threshold: None)
    ot.save(encoder(), "old.onnx")
    ot.save(encoder(words=10), "new.onnx")

    def said(line):
        monkeypatch.setattr(sys, "argv", ["onnxtyped", *line.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, capsys.readouterr().out

    assert "seq <= 8         Add node 'add'" in said("show old.onnx")[1]
    rows = json.loads(said("show old.onnx --format json")[1])
    assert {"section": "contract", "name": "seq <= 8", "value": "Add node 'add'"} in rows
    assert said("diff --breaking new.onnx old.onnx") == (0, "no breaking changes\n")
    code, text = said("diff --breaking old.onnx new.onnx --format json")
    assert (code, json.loads(text)[0]["detail"]) == (1, "-20 <= ids < 20 -> -10 <= ids < 10")
    assert said("diff --breaking old.onnx new.onnx --atol 1")[0] == 2
