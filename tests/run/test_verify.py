"""`--verify`, with a pass that gives whatever result the test wants."""

from pathlib import Path

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped._run import verifying
from tests.passes.support import parse


@pytest.fixture
def verify(cli, monkeypatch):
    def run(original, result, status):
        def simplify(model, **options):
            model.proto.graph = result.proto.graph
            return "changed"

        monkeypatch.setattr(ot.passes, "simplify", simplify)
        ot.save(original, "a.onnx")
        said = cli("simplify a.onnx -o b.onnx --verify", status).err
        assert Path("b.onnx").exists() == (status == 0)
        return said

    return run


def product():
    """onnxruntime's optimiser crashes on a float16 Transpose of the batch axis before a MatMul."""
    return parse(
        """g (float[s,b,4] x) => (float[b,s,3] y) { h = Cast<to=10>(x)
            t = Transpose<perm=[1,0,2]>(h)  m = MatMul(t, w)  y = Cast<to=1>(m) }""",
        17,
        w=np.ones((4, 3), np.float16),
    )


def test_a_crash_is_a_message(verify):
    original = parse(
        """g (float[s,b,4] x) => (float[b,s,3] y) {
            t = Transpose<perm=[1,0,2]>(x)  y = MatMul(t, w) }""",
        17,
        w=np.ones((4, 3), np.float32),
    )
    said = verify(original, product(), 2)
    assert "cannot load the result, though it can load the original: the process crashed" in said


def test_the_result_is_not_blamed_if_the_original_fails_too(verify):
    assert "nor the original" in verify(product(), product(), 0)


def test_a_difference_at_an_edge_is_found(verify):
    text = "g (float[2,3] x) => (float[2,3] y) { a = Abs(x)  b = Max(a, e)  y = Log(b) }"
    said = verify(parse(text, e=np.float32(1e-12)), parse(text, e=np.float32(0)), 1)
    assert "differs with 'x' all 0, first in 'b'" in said


def test_a_fully_masked_row_is_tried(verify):
    text = """g (float[2,3] x, bool[2,3] mask) => (float[2,3] y) {
        a = Where(mask, x, low)  y = Softmax(a) }"""
    models = (parse(text, low=np.float32(low)) for low in (-1e9, -np.inf))
    assert "differs" in verify(*models, 1)
    feeds = {"mask": np.ones((2, 2), np.int64)}
    rows = [edge["mask"].tolist() for _, edge in verifying._edges(feeds, ["mask"])]
    assert [[1, 1], [0, 0]] in rows


def test_edges_on_which_the_original_fails_or_never_ends_are_skipped(verify, monkeypatch):
    monkeypatch.setattr(verifying, "_LEAST_SECONDS", 1.0)
    text = """g (float x, int64 k) => (float y, int64[?] r) <float ten = {10}, int64 six = {6}> {
        r = Range(k, six, k)  start = Less(x, ten)
        y = Loop("", start, x) <body = b (int64 i, bool go, float v) => (bool on, float w) {
            w = Add(v, v)  on = Less(w, ten) }> }"""
    assert "agree on 2 edges" in verify(parse(text), parse(text), 0)


def test_a_result_that_is_refused_at_an_edge_is_not_written(verify):
    text = "g (int64 k) => (int64 y) <int64 z = {0}, int64 six = {6}> { %s y = Identity(k) }"
    said = verify(parse(text % ""), parse(text % "r = Range(z, six, k)"), 2)
    assert "cannot run the result with 'k' all 0, though it can run the original" in said
