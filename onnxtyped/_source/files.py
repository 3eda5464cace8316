"""Writes the module and its side file."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path

from onnxtyped._export import export_weights
from onnxtyped._files.atomic import is_stream, remove
from onnxtyped._files.formats import refuse_misleading
from onnxtyped._files.load import load
from onnxtyped._files.locking import replacement_of, replacing
from onnxtyped._files.opening import StrPath, absolute
from onnxtyped._files.ownership import Destination
from onnxtyped._files.save import save
from onnxtyped._source.module import SUFFIXES, source_of
from onnxtyped._support.text import printable
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import DecodeError, MissingExtraError, OnnxError
from onnxtyped.proto import GraphProto, ModelProto, OperatorSetIdProto
from onnxtyped_generated.ops.index import IR_VERSIONS, NEWEST_OPSETS


def _refuse_side_file(model: Model, path: Path) -> None:
    """Raises if that holds the model's external data."""
    origins = [model._origin, *(tensor.proto._origin for tensor in model.tensors())]
    Destination(absolute(path), filter(None, origins)).refuse_side_file()


def _is_model(path: Path) -> bool:
    """A model that was read at once no longer knows its file, so any model is spared."""
    try:
        with load(path, lazy=True) as found:
            return found.proto.graph is not None
    except (DecodeError, MissingExtraError):
        return False


def _holder(weights: Mapping[str, Tensor]) -> ModelProto:
    """A model with nothing but these initializers."""
    tensors = [renamed(tensor, key).proto for key, tensor in weights.items()]
    return ModelProto(
        ir_version=max(IR_VERSIONS[""].values()),
        opset_import=[OperatorSetIdProto(domain="", version=NEWEST_OPSETS[""])],
        graph=GraphProto(name="weights", initializer=tensors),
    )


def write(model: Model, destination: StrPath) -> Path | None:
    """Returns the side file, if there is one."""
    path = Path(destination)
    label = printable(str(path))
    refuse_misleading(path, "Python source", ".py")
    if not os.path.isdir(os.path.dirname(absolute(path))):
        raise FileNotFoundError(errno.ENOENT, "the folder does not exist", str(path))
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "Is a directory", str(path))
    _refuse_side_file(model, path)
    if path.is_file() and not is_stream(path) and _is_model(path):
        raise OnnxError(f"{label}: that is a model, not source; choose another output")
    source = source_of(model)
    if is_stream(path):
        if source.weights:
            raise OnnxError(f"{label}: a stream can have no side file for the weights")
        with replacing(path) as file:
            file.write(source.text.encode())
        return None
    side = path.with_suffix(source.suffix) if source.weights else None
    with replacement_of(str(path)) as replacement:
        old = path.read_bytes() if path.exists() else b""
        owned = {path.with_suffix(s) for s in SUFFIXES if f'with_suffix("{s}")'.encode() in old}
        for each in filter(None, {side, *owned}):
            _refuse_side_file(model, each)
        if side and os.path.lexists(side) and side not in owned:
            raise OnnxError(
                f"{printable(str(side))} is in the way, and no source in {label} uses it; "
                "remove it, or choose another output"
            )
        staged = replacement.stage(str(path), [source.text.encode()])
        if side and side.suffix == ".onnx":
            save(_holder(source.weights), side)
        elif side:
            export_weights(source.weights, side)
        replacement.commit([staged])
        remove(str(each) for each in owned if each != side)
    return side
