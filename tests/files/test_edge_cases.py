"""The cases of ../shared/data/edge."""

import json

import numpy as np
import pytest

import onnxtyped as ot
from tests.support import SHARED

LISTING = SHARED / "edge" / "cases.json"
CASES = json.loads(LISTING.read_text()) if LISTING.exists() else [{"name": "absent"}]
KINDS = {
    "tensor": ot.Tensor,
    "sequence": ot.SequenceData,
    "optional": ot.OptionalData,
    "map": ot.MapData,
}


def spelt(value):
    """A value as cases.json writes it."""
    if isinstance(value, str):
        return value.encode("utf-8", "surrogateescape").hex()
    if isinstance(value, complex):
        return repr(value)
    if isinstance(value, float):
        return repr(value)
    if isinstance(value, ot.Tensor | ot.SparseTensor):
        array = value.numpy()
        assert array.shape == value.shape
        if "FLOAT" in value.dtype.name:
            with np.errstate(invalid="ignore"):
                array = array.astype(np.float64)
        values = spelt(array.reshape(-1).tolist())
        return {"dtype": value.dtype.name, "shape": list(value.shape), "values": values}
    if isinstance(value, ot.MapData):
        return {"keys": list(value), "items": spelt(list(value.values()))}
    if isinstance(value, ot.OptionalData):
        return spelt(value.value)
    return [spelt(v) for v in value] if isinstance(value, list | tuple | ot.SequenceData) else value


def check_model(model, case):
    extra = dict(case.get("extra", {}))
    assert {name: spelt(model.weights[name]) for name in case["tensors"]} == case["tensors"]
    attributes = {n: a for node in model.walk() for n, a in node.attributes.items()}
    found = {
        "attributes": lambda n: {
            "type": attributes[n].type.name,
            "value": spelt(attributes[n].value),
        },
        "nested": lambda n: spelt(next(t for t in model.tensors() if t.name == n)),
        "sparse": lambda n: spelt(model.graph.sparse_initializers[n]),
        "input_shapes": lambda n: (s := model.inputs[n].type.shape) and list(s),
    }
    for kind, expected in extra.items():
        assert json.loads(json.dumps({name: found[kind](name) for name in expected})) == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_edge_case(shared, case, tmp_path):
    assert len(CASES) == 49
    path = shared / "edge" / case["file"]

    def load(path):
        return ot.load(path) if case["kind"] == "model" else ot.load_data(path, KINDS[case["kind"]])

    if case["expect"] != "ok":
        item = None if case["expect"] == "load-error" else load(path)
        with pytest.raises(ot.OnnxError) as caught:
            item.weights["w"].numpy() if item else load(path)
        assert str(path) in str(caught.value)
        cause = str(caught.value).replace(str(path.parent), "").lower()
        assert any(word in cause for word in case["message_any_of"]), cause
        assert item is None or "w" in str(ot.tables.weights(item))
        return
    item = load(path)
    assert (ot.encode(item) == path.read_bytes()) == case["identical"]
    ot.save(item, tmp_path / path.name)
    for each in (item, load(tmp_path / path.name)):
        if case["kind"] == "model":
            check_model(each, case)
        else:
            assert spelt(each) == (case["tensors"].get("") or case["extra"]["value"])
