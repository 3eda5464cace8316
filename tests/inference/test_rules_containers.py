"""Sequences and optionals keep their items' shapes."""

import random

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped._semantics.inference.engine import infer_model
from tests.inference.single_nodes import plain_session, unresolved

INPUTS = "float[n, 3] a, float[m, 3] b, float[2, 3] c, int64 at"


def parsed(lines, outputs=()):
    head = '<ir_version: 10, opset_import: ["": 21]>'
    model = onnx.parser.parse_model(f"{head} g ({INPUTS}) => () {{ {' '.join(lines)} }}")
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in outputs)
    return model.SerializeToString()


def inferred(*lines):
    return infer_model(ot.load(parsed(lines)).proto)


def test_random_edits_of_a_sequence():
    rng, gaps = random.Random(0), []
    for _ in range(60):
        length = rng.randint(1, 3)
        lines = [f"s0 = SequenceConstruct({', '.join(rng.choices('abc', k=length))})"]
        for step in range(1, 5):
            erases = length > 1 and rng.random() < 0.4
            lines.append(f"p{step} = Constant<value_int = {rng.randrange(-length, length)}>()")
            position = rng.choice(["", f", p{step}", f", p{step}", ", at"])
            edit = "Erase(s{}" if erases else "Insert(s{}, " + rng.choice("abc")
            lines.append(f"s{step} = Sequence{edit.format(step - 1)}{position})")
            length += -1 if erases else 1
        lines += [
            f"p = Constant<value_int = {rng.randrange(-length, length)}>()",
            "item = SequenceAt(s4, p) joined = ConcatFromSequence<axis = 0>(s4)",
        ]
        names, sizes = ["s4", "item", "joined"], {"n": rng.randint(1, 5), "m": rng.randint(1, 5)}
        feed = {x: np.ones((n, 3), "f4") for x, n in zip("abc", [*sizes.values(), 2], strict=True)}
        results = plain_session(parsed(lines, names)).run(None, {**feed, "at": np.array(0)})
        found = inferred(*lines)
        assert found.findings == []
        gap = sum(map(unresolved, map(found.root.fact, names), results, [sizes] * 3))
        assert gap == 0 or any(", at" in line for line in lines)
        gaps.append(gap)
    assert 10 < gaps.count(0) < 60


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("s = SplitToSequence(a) y = ConcatFromSequence<axis = 1>(s)", "FLOAT[1, 3 * n]"),
        (
            "s = SplitToSequence<keepdims = 0>(a) y = ConcatFromSequence<axis=-1, new_axis=1>(s)",
            "FLOAT[3, n]",
        ),
        ("s = SequenceConstruct(a, c) y = SequenceAt(s, at)", "FLOAT[?, 3]"),
        ("o = Optional(a) y = OptionalGetElement(o)", "FLOAT[n, 3]"),
        ("y = OptionalGetElement(b)", "FLOAT[m, 3]"),
    ],
)
def test_shapes_pass_through_containers(lines, expected):
    assert str(inferred(lines).root.fact("y")) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("s = SequenceConstruct(a, b) y = SequenceLength(s)", 2),
        ("o = Optional(a) y = OptionalHasElement(o)", 1),
        ("o = Optional<type = float[2]>() y = OptionalHasElement(o)", 0),
        ("y = OptionalHasElement()", 0),
    ],
)
def test_lengths_are_known_contents(lines, expected):
    assert inferred(lines).root.fact("y").constant == (expected,)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("s = SequenceEmpty() y = SequenceAt(s, at)", "the sequence is empty"),
        ("s = SequenceEmpty() y = SequenceInsert(s, at)", "of FLOAT cannot hold a tensor of INT64"),
        (
            "s = SequenceConstruct(a) p = Constant<value_int = 1>() y = SequenceErase(s, p)",
            "position 1 is out of range for a sequence of 1",
        ),
        ("o = Optional<type = float[2]>() y = OptionalGetElement(o)", "the optional is empty"),
    ],
)
def test_misuse_is_refused(lines, cause):
    (finding,) = inferred(lines).findings
    assert cause in finding.message
