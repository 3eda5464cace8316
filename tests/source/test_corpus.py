"""Real models come back from their source."""

import contextlib

import numpy as np
import pytest

import onnxtyped as ot
from tests.source.support import about, assert_clean, assert_equal, assert_same, rebuilt, session


def test_every_export_gives_the_same_answers_from_clean_source(exports, tmp_path):
    for path in exports:
        model = ot.load(path)
        before = ot.encode(model)
        feeds = [dict(np.load(each)) for each in sorted(path.parent.glob(f"{path.stem}.*.npz"))]
        assert len(feeds) == 3
        assert_same(model, rebuilt(model, tmp_path / f"{path.stem}.py"), *feeds)
        assert ot.encode(model) == before
    assert_clean(tmp_path)


@pytest.mark.parametrize("is_named", [True, False])
def test_minilm_is_short_and_one_change_reaches_each_layer(minilm_path, tmp_path, is_named):
    model, path = ot.load(minilm_path), tmp_path / "net.py"
    if not is_named:
        ot.edit.rename(
            model, {n.output_names[0]: f"t{i}" for i, n in enumerate(model.graph.nodes[:-1])}
        )
        for node in model.graph.nodes:
            node.name = ""
    ids = np.array([[101, 7592, 2088, 102, 0]])
    feeds = {"input_ids": ids, "attention_mask": np.sign(ids), "token_type_ids": 0 * ids}
    assert_same(model, again := rebuilt(model, path), feeds)
    text = path.read_text()
    assert len(text.splitlines()) <= 150
    assert len(text) <= 10_000
    assert text.count("Erf") == 1
    assert "for i in range(6):" in text
    assert len(again.select(op="Erf")) == 6
    if is_named:
        assert "encoder.layer.5.attention.self.query.weight" in again.weights
        assert "# [batch_size, sequence_length, 1536]" in text


@pytest.mark.sweep
@pytest.mark.parametrize("part", range(4))
def test_backend_cases_come_back_or_are_refused(backend_models, tmp_path, part):
    refused, compared = [], 0
    for path in backend_models[part::4]:
        model = ot.load(path)
        try:
            again = rebuilt(model, tmp_path / "net.py")
        except ot.errors.OperatorError:
            if model.opsets.get("", 7) >= 7:
                refused.append(path.parent.name)
            continue
        assert about(again) == about(model), path
        expected = None
        with contextlib.suppress(Exception):  # onnxruntime lacks it, or it has no data
            folder = path.parent / "test_data_set_0"
            feeds = {
                each.name: ot.to_python(ot.load_data(folder / f"input_{i}.pb", each.declared))
                for i, each in enumerate(model.inputs)
            }
            expected = session(model).run(None, feeds)
        if expected is not None and "random" not in path.parent.name:
            assert_equal(session(again).run(None, feeds), expected)
            compared += 1
    known = "test_flexattention", "test_gradient", "test_loop16_seq_none"
    assert [name for name in refused if not name.startswith(known)] == []
    assert len(refused) <= 4
    assert compared > 380
