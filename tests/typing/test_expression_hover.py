"""What an editor shows for expressions, asked of basedpyright's language server."""

import pytest

from tests.typing.test_language_server import server  # noqa: F401

SOURCE = """import numpy as np
from onnxtyped import expr
from onnxtyped.expr import v21 as op
x = expr.input("x", np.float32, (1, 3, 8, 8))
features = op.Conv(x, x, strides=[2, 2])
best = op.ArgMax(features)
op.Cast(best, to=np.int32)
op.If
"""


@pytest.fixture(scope="module")
def ask(server):  # noqa: F811
    uri = server.uri.replace("use.py", "build.py")
    document = {"uri": uri, "languageId": "python", "version": 1, "text": SOURCE}
    server.send(method="textDocument/didOpen", params={"textDocument": document})

    def answer(method, after):
        before = SOURCE[: SOURCE.rindex(after) + len(after)].split("\n")
        position = {"line": len(before) - 1, "character": len(before[-1])}
        return server.request(
            f"textDocument/{method}", textDocument={"uri": uri}, position=position
        )

    return answer


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (
            "op.Co",
            [
                "W: Operand[FloatT",
                "Slides learned filters",
                "Type: double, float, float16",
                "strides:",
            ],
        ),
        ("x, stri", ["step"]),
        ("(featu", ["Var[float32]"]),
        ("(be", ["Var[int64]"]),
        ("op.Ca", ["Var[int32]", "onvert"]),
        ("op.I", ["A branch is a function"]),
    ],
)
def test_hover(ask, after, expected):
    text = ask("hover", after)["contents"]["value"]
    assert all(part in " ".join(text.split()) for part in expected), text


def test_completion_offers_the_operators(ask):
    labels = {item["label"] for item in ask("completion", "best = op.")["items"]}
    assert {"Conv", "Gelu", "Loop", "Relu"} <= labels
    assert "Attention" not in labels  # which came with opset 23
