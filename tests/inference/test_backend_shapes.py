"""With their outputs' shapes stripped, the backend cases get them back."""

import onnx
import pytest

import onnxtyped as ot
from onnxtyped._semantics.inference import walker


def stored(case, kind):
    paths = (case / "test_data_set_0").glob(f"{kind}_*.pb")
    return sorted(paths, key=lambda path: int(path.stem.rpartition("_")[2]))


def stripped(path, constants):
    """The case and its true outputs, unless one is not a tensor."""
    model = onnx.load(path)
    graph = model.graph
    truths = stored(path.parent, "output")
    if not truths or not all(info.type.HasField("tensor_type") for info in graph.output):
        return None
    del graph.value_info[:]
    for info in graph.output:
        info.type.tensor_type.ClearField("shape")
    weights = {tensor.name for tensor in graph.initializer}
    fed = [info for info in graph.input if info.name not in weights]
    for info, file in zip(fed, stored(path.parent, "input"), strict=False) if constants else ():
        if info.type.HasField("tensor_type"):
            tensor = onnx.load_tensor(file)
            if len(tensor.dims) < 2 and sum(tensor.dims) <= 16:
                tensor.name = info.name
                graph.initializer.append(tensor)
                graph.input.remove(info)
    return ot.load(model.SerializeToString()), [onnx.load_tensor(file) for file in truths]


@pytest.mark.parametrize(("constants", "least"), [(False, 1480), (True, 1800)])
def test_nothing_is_wrong_and_most_is_resolved(backend_models, monkeypatch, constants, least):
    monkeypatch.setattr(walker, "_UNDECIDED", (walker.Undecided,))
    wrong, unresolved, total = [], [], 0
    for path in backend_models:
        if (case := stripped(path, constants)) is None:
            continue
        total += 1
        model, truths = case
        try:
            outputs = ot.infer_shapes(model, strict=True).outputs
        except ot.OnnxError as error:
            wrong.append(f"{path.parent.name}: {error}")
            continue
        claims = [
            (out.declared.shape, tuple(t.dims)) for out, t in zip(outputs, truths, strict=True)
        ]
        for claim, truth in claims:
            pairs = zip(claim or (), truth, strict=False)
            false_size = any(isinstance(size, int) and size != true for size, true in pairs)
            if claim is not None and (len(claim) != len(truth) or false_size):
                wrong.append(f"{path.parent.name}: {claim} is not {truth}")
        if any(claim != truth for claim, truth in claims):
            unresolved.append(path.parent.name)
    assert (total, wrong) == (1880, [])
    assert total - len(unresolved) >= least, unresolved
