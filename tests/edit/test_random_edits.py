"""Random edits, hand edits among them, in nested graphs and functions, against onnxruntime."""

import random
from collections import Counter

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import edit, errors
from onnxtyped.ops import v21
from tests.support import PAIR, assert_valid, floats, parse, session

TEXT = """
<ir_version: 10, opset_import: ["": 21, "own": 1]>
g (float[2] x, float[2] z, bool c) => (float[2] y, float[2] e) <float[2] w = {3, -5}, float[2] b> {
  [first] a = Add(x, w)
  [second] b = Identity(a)
  d = If(c) <then_branch = t () => (float[2] r) <float[2] k = {2, 7}> {
      q = Mul(b, k)  late = Add(q, z)  r = Neg(late)
    }, else_branch = f () => (float[2] r) {
      q = own.Mix(a, z)
      r = If(c) <then_branch = u () => (float[2] s) { s = Add(q, b) },
                 else_branch = v () => (float[2] s) { p = Identity(w)  s = Sub(p, q) }>
    }>
  n = Constant<value_int = 2>()
  l = Loop(n, "", d) <body = each (int64 i, bool go, float[2] x) => (bool on, float[2] next) {
      on = Identity(go)  m = Add(x, a)  o = Identity(m)  next = Mul(o, w)
    }>
  late = own.Mix(l, z)
  e = Abs(late)
  y = Add(e, l)
}
<domain: "own", opset_import: ["": 21]>
Mix (u, v) => (out) { h = Add(u, v)  j = Identity(h)  out = Mul(j, u) }
"""


class Run:
    """A model, its feeds by value, and what it should answer."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.model = ot.from_onnx(onnx.parser.parse_model(TEXT))
        x, z, self.flag = self.model.inputs
        self.feeds = {x: floats(1, -2), z: floats(0.5, 4)}
        self.results = list(self.model.outputs)
        self.count = 0

    def answers(self):
        runner, names = session(self.model), [value.name for value in self.results]
        feed = {value.name: array for value, array in self.feeds.items()}
        return [runner.run(names, feed | {self.flag.name: np.array(c)}) for c in (True, False)]

    def fresh(self):
        self.count += 1
        return f"new{self.count}"

    def node(self, *operators):
        nodes = [n for n in self.model.walk() if n.op_type in operators and self.is_pair(n)]
        if not nodes:
            raise errors.EditError("no such node is left")
        return self.random.choice(nodes)

    def is_pair(self, node):
        value = node.inputs[0]
        return value.type is None or value.type.dtype == ot.DataType.FLOAT

    def arithmetic(self):
        return self.node("Add", "Sub", "Mul", "Neg", "Abs", "Identity")

    def some_name(self):
        return self.random.choice([self.fresh(), self.arithmetic().output_names[0]])


def rename(run):
    a, b = run.arithmetic().outputs[0], run.arithmetic().inputs[0]
    edit.rename(run.model, run.random.choice([{a: run.some_name()}, {a: b.name, b: a.name}]))


def insert_identity(run):
    node = run.arithmetic()
    with edit.transaction(run.model):
        made = v21.Identity.make(node.inputs[0], outputs=[run.some_name()], name="first")
        (added,) = edit.add_nodes(run.model, [made], graph=node.graph)
        assert edit.redirect(run.model, node.inputs[0], added.outputs[0]) >= 1


def bypass_identity(run):
    edit.remove_nodes(run.model, [run.node("Identity")], reconnect=True)


def add_as_sub(run):
    node, minus = run.node("Add"), run.fresh()
    (a, b), (total,) = node.inputs, node.outputs
    sub = v21.Sub.make(a, minus, outputs=[total.name])
    added = edit.replace_node(run.model, node, sub, v21.Neg.make(b, outputs=[minus]))
    assert total.producer == added[0]


def swap_operands(run):
    node = run.node("Add", "Mul")
    a, b = node.inputs
    with edit.transaction(run.model):
        edit.set_input(run.model, node, 0, b)
        edit.set_input(run.model, node, 1, a)


def expose_and_hide(run):
    if len(run.model.outputs) > 2 and (spare := set(run.model.outputs) - set(run.results)):
        edit.remove_output(run.model, min(spare, key=lambda value: value.name))
    else:
        assert edit.expose(run.model, run.arithmetic().outputs[0])[0].type == PAIR
    edit.reorder_outputs(run.model, [run.random.choice(run.results)])


def freeze(run):
    if run.feeds:
        value = next(iter(run.feeds))
        assert edit.freeze_input(run.model, value, run.feeds[value]) == value
        del run.feeds[value]


def add_dead_code(run):
    node = run.arithmetic()
    with edit.transaction(run.model):
        weight = edit.add_weight(run.model, run.some_name(), floats(1, 1), graph=node.graph)
        dead = v21.Add.make(weight, node.inputs[0], outputs=[run.some_name()])
        edit.add_nodes(run.model, [dead], graph=node.graph)


def prune(run):
    edit.prune(run.model)


def by_hand_swap(run):
    held = run.node("Add", "Mul").proto.input
    run.model.graph.value(run.flag.name)
    held.reverse()


def by_hand_insert(run):
    node, name = run.arithmetic(), run.fresh()
    nodes = node.graph.proto.node
    place = next(i for i, each in enumerate(nodes) if each is node.proto)
    nodes.insert(place, v21.Identity.make(node.input_names[0], outputs=[name]))
    node.proto.input = [name, *node.input_names[1:]]


def by_hand_shuffle(run):
    run.random.shuffle(run.arithmetic().graph.proto.node)
    edit.sort(run.model)
    # Sorting keeps a reused name only where it was in order; a hand edit may have put it first.
    for problem in ot.check(run.model):
        if "defined twice" in problem.message:
            raise Spoilt


def rewire(run):
    node, value = run.arithmetic(), run.arithmetic().outputs[0]
    if run.random.random() < 0.5:
        edit.set_input(run.model, node, 0, value)
        assert node.inputs[0] == value
    else:
        edit.redirect(run.model, node.inputs[0], value)


def undone(run):
    before, held = ot.encode(run.model), snapshot(run.model)
    values = [(value, value.name) for node in run.model.walk() for value in node.outputs]
    feeds = dict(run.feeds)
    with pytest.raises(ZeroDivisionError), edit.transaction(run.model):
        for step in run.random.choices(EDITS, k=6):
            attempt(step, run)
            if run.random.random() < 0.2:
                run.model.refresh()
        raise ZeroDivisionError
    run.feeds = feeds
    assert (ot.encode(run.model), snapshot(run.model)) == (before, held)
    assert all(value.name == name and value.producer for value, name in values)


class Spoilt(Exception):
    """A hand edit has made the model invalid."""


EDITS = [
    *(rename, insert_identity, bypass_identity, add_as_sub, swap_operands, expose_and_hide),
    *(freeze, add_dead_code, prune, rewire),
]
STEPS = [*EDITS, by_hand_swap, by_hand_insert, by_hand_shuffle, undone]


def attempt(step, run):
    before = ot.encode(run.model)
    try:
        step(run)
    except errors.EditError:
        assert ot.encode(run.model) == before
        return False
    return True


def snapshot(model):
    """Who writes and who reads each input of each node, by position."""
    places = {node: place for place, node in enumerate(model.walk())}
    return [
        (value.name, places.get(value.producer), [places[n] for n in value.consumers], value.type)
        for node in places
        for value in filter(None, (*node.inputs, *node.outputs))
    ]


@pytest.mark.parametrize("first_seed", [0, 100])
def test_random_edits_keep_the_model_valid_and_its_answers(first_seed):
    accepted = Counter()
    for seed in range(first_seed, first_seed + 8):
        run = Run(seed)
        expected = run.answers()
        for step in run.random.choices(STEPS, k=25):
            try:
                accepted[step] += attempt(step, run)
            except Spoilt:
                break
            assert snapshot(run.model) == snapshot(ot.load(ot.encode(run.model)))
            assert_valid(run.model, full=True)
            found = run.answers()
            if step is rewire:
                expected = found
            np.testing.assert_allclose(found, expected, rtol=1e-5, err_msg=f"{seed} {step}")
    assert [step.__name__ for step in STEPS if accepted[step] < 2] == []


REUSING = """g (float[2] x, bool c) => (float[2] y, float[2] d) {
  first = Abs(x)
  d = If(c) <then_branch = t () => (float[2] r) { late = Neg(x)  r = Abs(late) },
             else_branch = f () => (float[2] r) { r = Neg(first) }>
  link = Neg(d)
  late = Abs(link)
  y = Neg(late)
}"""


def inner_name(model):
    return model.graph.value("d").producer.subgraphs[0].nodes[0].output_names[0]


@pytest.mark.parametrize(
    "cut",
    [
        lambda m: edit.redirect(m, "link", "x"),
        lambda m: edit.set_input(m, m.graph.value("link").producer, 0, "x"),
        lambda m: edit.replace_node(
            m, m.graph.value("link").producer, v21.Neg.make("x", outputs=["link"])
        ),
    ],
)
def test_a_reused_name_goes_once_the_outer_value_need_not_come_later(cut):
    model = parse(REUSING)
    before = ot.encode(model)
    with pytest.raises(ZeroDivisionError), edit.transaction(model):
        cut(model)
        raise ZeroDivisionError
    assert ot.encode(model) == before
    cut(model)
    assert inner_name(model) != "late"
    y, d = session(model).run(None, {"x": floats(1, -2), "c": np.array(True)})
    assert (y.tolist(), d.tolist()) == ([-1, -2], [1, 2])


def test_a_reused_name_outlasts_edits_before_and_after_it():
    model = parse(REUSING)
    edit.replace_node(model, model.graph.nodes[0], v21.Neg.make("x", outputs=["first"]))
    edit.set_input(model, model.graph.nodes[-1], 0, "x")
    assert inner_name(model) == "late"
    assert_valid(model, full=True)
