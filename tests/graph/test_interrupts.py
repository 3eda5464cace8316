"""An interrupt between any two instructions leaves the old model or the new one, fit for use."""

import contextlib
import gc
import os
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, errors, expr, ops, passes
from onnxtyped._edit.targets import every_root
from onnxtyped.expr import v17 as op
from tests.support import parse

MOMENTS = int(os.environ.get("ONNXTYPED_EXAMPLES", 12))
SOURCE = """g (float[2] x, bool c) => (float[2] y, float[1] m) <float[2] w = {1, 2}, float[2] a> {
    a = Add(x, w)
    i = Identity(a)
    b = f.F(i)
    m = ReduceMax<axes = [0]>(b)
    l = LeakyRelu<alpha = 0.5>(b)
    r = If(c) <
        then_branch = t () => (float[2] p) { n = Neg(a)  p = Mul(n, l) },
        else_branch = e () => (float[2] p) { p = Abs(l) }>
    y = Identity(r)
}
<domain: "f", opset_import: ["": 17]> F (p) => (q) { t = Neg(p)  q = Exp(t) }"""


@pytest.fixture(scope="module")
def data():
    model = parse(SOURCE)
    model.proto.opset_import = [
        ot.proto.OperatorSetIdProto(domain=domain, version=version)
        for domain, version in {"": 17, "f": 1}.items()
    ]
    return ot.encode(model)


def reorder(model):
    with edit.transaction(model):
        edit.add_nodes(model, [ops.v17.Neg.make("x", outputs=["late"])])
        edit.set_input(model, model.graph.nodes[0], 0, "late")
        model.graph.nodes[0].name = model.metadata["key"] = "first"


def undone(model):
    with contextlib.suppress(ZeroDivisionError), edit.transaction(model):
        edit.rename(model, {"a": "b", "b": "a"})
        edit.remove_nodes(model, [model.graph.nodes[-1]], reconnect=True)
        reorder(model)
        raise ZeroDivisionError


def refused(model):
    with contextlib.suppress(errors.EditError):
        edit.set_input(model, model.graph.nodes[0], 0, "l")


def look_up(model):
    model.graph.proto.node[5].attribute[0].g.node[0].op_type = "Neg"
    assert len(model.graph.value("l").consumers) == 2
    model.graph.proto.node[:] = model.graph.proto.node
    expr.value(model, "r", np.float32)


CHANGES = {
    "rename": lambda m: edit.rename(m, {"a": "b", "b": "a", "y": "z"}),
    "bypass": lambda m: edit.remove_nodes(m, [m.graph.nodes[-1]], reconnect=True),
    "reorder": reorder,
    "undone": undone,
    "refused": refused,
    "look up": look_up,
    "attribute": lambda m: setattr(next(m.find(ops.LeakyRelu)), "alpha", 0.25),
    "weight": lambda m: edit.replace_weight(m, "w", np.ones(1, np.float32), reshape=True),
    "freeze": lambda m: edit.freeze_input(m, "c", True),
    "set_shape": lambda m: edit.set_shape(m, "x", (3, 2)),
    "substitute": lambda m: edit.substitute(m, "l", op.Abs(expr.value(m, "b", np.float32))),
    "inline": passes.inline_functions,
    "simplify": passes.simplify,
    "set_opset": lambda m: passes.set_opset(m, 21),
    "float16": passes.to_float16,
}


def interrupted(change, model, moment):
    """The instructions run, and the exception, when the one of that number raises."""
    count = 0

    def tick(frame, event, argument):
        nonlocal count
        frame.f_trace_opcodes = True
        count += 1
        if count == moment:
            raise KeyboardInterrupt
        return tick

    tracer = sys.gettrace()
    try:
        sys.settrace(tick)
        change(model)
    except KeyboardInterrupt as error:
        return count, error
    finally:
        sys.settrace(tracer)
    return count, None


def picture(model):
    values = (value for node in model.walk() for value in (*node.inputs, *node.outputs))
    return [(v.name, v.type, repr(v.producer), repr(v.consumers)) for v in values]


# Python drops what is raised while it closes a generator or runs a finaliser.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("name", CHANGES)
def test_an_interrupt_leaves_the_old_model_or_the_new_one(data, name):
    change, done, hits = CHANGES[name], ot.load(data), 0
    change(done)
    new = ot.encode(done)
    length, _ = interrupted(change, ot.load(data), 0)
    moments = random.Random(name).sample(range(1, length), min(MOMENTS, length - 1))
    for moment in moments:
        model = ot.load(data)
        held = model.graph.inputs[0]
        _, error = interrupted(change, model, moment)  # which is kept, as a prompt keeps it
        hits += error is not None
        now = ot.encode(model)
        assert now in (data, new), moment
        assert picture(model) == picture(ot.load(now)), moment
        if now == data:
            change(model)
        del error
        assert (ot.encode(model), held) == (new, model.inputs[0]), moment
        assert gc.isenabled()
    assert hits > 0.8 * len(moments)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("name", ["rename", "undone"])
def test_every_moment_at_the_end_of_a_block_in_another_thread(data, name):
    change, done = CHANGES[name], ot.load(data)
    change(done)
    length, _ = interrupted(change, ot.load(data), 0)
    assert length > 400
    with ThreadPoolExecutor(1) as pool:
        for moment in range(length - 400, length, 5):
            model = ot.load(data)
            kept = pool.submit(interrupted, change, model, moment).result()
            assert ot.encode(model) in (data, ot.encode(done)), kept
            assert picture(model) == picture(model.copy())


def test_a_pass_sees_values_and_uses_in_the_order_of_the_file(data):
    def orders(model):
        scopes = [scope for root in every_root(model) for scope in root.inwards()]
        slots = [slot for scope in scopes for slot in scope.defined()]
        return [(slot.name, [entry.message.op_type for entry, _ in slot.uses]) for slot in slots]

    model = ot.load(data)
    model.graph.outputs[0]
    undone(model)
    with contextlib.suppress(ZeroDivisionError), edit.transaction(model):
        edit.set_input(model, model.graph.nodes[3], 0, "x")
        raise ZeroDivisionError
    assert orders(model) == orders(ot.load(data))


def test_a_transaction_works_on_an_exit_stack(data):
    model = ot.load(data)
    with contextlib.suppress(ZeroDivisionError), contextlib.ExitStack() as stack:
        stack.enter_context(edit.transaction(model))
        reorder(model)
        raise ZeroDivisionError
    assert ot.encode(model) == data


@pytest.mark.parametrize("name", CHANGES)
def test_what_was_undone_or_looked_up_changes_no_later_result(data, name):
    model, fresh = ot.load(data), ot.load(data)
    for other in CHANGES.values():
        with contextlib.suppress(ZeroDivisionError), edit.transaction(model):
            other(model)
            raise ZeroDivisionError
    assert "x_float16" not in model.outputs
    for each in (model, fresh):
        CHANGES[name](each)
    assert ot.encode(model) == ot.encode(fresh)
