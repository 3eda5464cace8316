"""Functions and loops, on stacks of random blocks."""

import random
import re

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import expr
from onnxtyped.expr import v21 as op
from tests.source.support import assert_clean, assert_same, rebuilt


def stack(seed):
    """Blocks that carry one or two values, read shared and own ones, and may give extra outputs."""
    choice, numbers = random.Random(seed), np.random.default_rng(seed)

    def weight(*shape):
        return expr.const(numbers.normal(size=shape).astype(np.float32) / 4)

    tied, shared = weight(6, 6), expr.input("shared", np.float32, ("n", 6))
    steps = [
        lambda a, b, k: a + b,
        lambda a, b, k: a - (b - a),
        lambda a, b, k: op.Tanh(a * b),
        lambda a, b, k: op.Tanh(a @ weight(6, 6) + weight(6)),
        lambda a, b, k: op.Sin(a @ tied),
        lambda a, b, k: (-a) ** 2.0 / (op.Abs(b) + 1.5 + k),
        lambda a, b, k: -(-a) * shared,  # noqa: B002
        lambda a, b, k: op.Where(~(a > b) & (a < 0.5), a, -0.25),
        lambda a, b, k: op.Concat(a[:, k % 5 + 1 :], b[:, : k % 5 + 1], axis=1),
        lambda a, b, k: op.Concat(*op.Split(a, axis=1, num_outputs=2)[::-1], axis=1),
        lambda a, b, k: op.Reshape(op.Reshape(a, [op.Shape(b)[0], 2, 3]), [-1, 6]),
        lambda a, b, k: op.LayerNormalization(a, weight(6))[0],
        lambda a, b, k: op.If(
            op.ReduceSum(a, keepdims=0) > 0, lambda: op.Cos(b * weight(6)), lambda: a
        ),
        lambda a, b, k: op.Loop(2, a, lambda i, state: op.Tanh(state + b)),
    ]
    state = [expr.input(f"x{i}", np.float32, ("n", 6)) for i in range(choice.randint(1, 2))]
    outputs = {}
    for stage in range(choice.randint(1, 2)):
        plan = [(choice.choice(steps), choice.random(), choice.random()) for _ in range(7)]
        has_cache, has_extra, varies = (choice.random() < 0.4 for _ in range(3))
        for k in range(choice.randint(2, 4)):
            values = [*state]
            if has_cache:
                values.append(values[0] + expr.input(f"past{stage}.{k}", np.float32, ("n", 6)))
            for step, first, second in plan:
                a, b = (
                    values[-1 - int(first * 1.3) % len(values)],
                    values[int(second * len(values))],
                )
                values.append(step(a, b, k * varies))
            if has_extra:
                outputs[f"present{stage}.{k}"] = values[-choice.choice([1, 3, 3])]
            state = values[-len(state) :]
    return expr.model(outputs | {f"y{i}": value for i, value in enumerate(state)})


def test_random_stacks_give_the_same_answers_from_clean_source(tmp_path):
    texts = []
    for seed in range(60):
        model, path = stack(seed), tmp_path / f"net{seed}.py"
        numbers = np.random.default_rng(seed)
        feeds = {each.name: numbers.normal(size=(3, 6)).astype("f") for each in model.inputs}
        assert_same(model, rebuilt(model, path), feeds)
        texts.append(path.read_text())
    for sign, least in ((r"\n    for ", 20), (r"\.append\(", 3), (r"_list\[i\]", 3)):
        assert sum(bool(re.search(sign, text)) for text in texts) >= least, sign
    assert_clean(tmp_path)


def test_a_small_file_of_calls_within_calls_is_refused_at_once(tmp_path):
    head = '<domain: "l", opset_import: ["": 21, "l": 1]>'
    twice = (f"{head} f{n} (x) => (y) {{ a = l.f{n + 1}(x) y = l.f{n + 1}(a) }}" for n in range(16))
    message = onnx.parser.parse_model(
        '<ir_version: 10, opset_import: ["": 21, "l": 1]> g (float[4] x) => (float[4] y)'
        f"{{ y = l.f0(x) }} {' '.join(twice)} {head} f16 (x) => (y) {{ y = Cos(x) }}"
    )
    with pytest.raises(ot.OnnxError, match=r"adds [\d,]+ nodes, and the limit is 50,000"):
        ot.write_source(ot.from_onnx(message), tmp_path / "net.py")
    assert not list(tmp_path.iterdir())
