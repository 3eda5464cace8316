"""Writes models and values."""

import errno
import os
import warnings

from onnxtyped._files import formats
from onnxtyped._files.opening import StrPath, absolute
from onnxtyped._support.text import printable
from onnxtyped._tensors.containers import Data
from onnxtyped._tensors.layout import is_external
from onnxtyped._views.model import Model
from onnxtyped._wire import codec
from onnxtyped._wire.message import Message
from onnxtyped._wire.payload import Payload, write_chunks
from onnxtyped.errors import EncodeError, ExternalDataError

_OPEN_FILES_ARE_LOCKED = os.name == "nt"


def save(
    item: Model | Data | Message,
    path: StrPath,
    *,
    external_data: StrPath | None = None,
    inline: bool = False,
    threshold: int = 1024,
    shard_size: int | None = None,
    overwrite_data: bool = False,
    format: formats.Format | None = None,
) -> None:
    """Writes a model, a value or a message. If it fails, the old files are as they were.

    The extension chooses the `format`, as in `onnx.save`: `.json`, `.textproto`, `.onnxtxt` and
    their synonyms are text, and any other is binary. One that stands for another format, such as
    `.npy`, is refused unless `format` is given. A warning says what a text format drops.

    External data comes along. `external_data` names a side file, relative to the model's folder,
    for all of it and for every weight of `threshold` bytes or more, except what shape inference
    reads; a model over 2 GiB gets `<name>.data` unasked. A name that ends in `.safetensors` gets
    that format. `shard_size` divides the side file into several of at most that many bytes, unless
    one tensor is larger; the replaced model's shards are removed. `inline` moves external data into
    the model instead. `item` is never changed.

    Raises `EncodeError` for a bad value or one that the format would change, `MissingExtraError`,
    `OSError`, and `ExternalDataError` if data is missing or a side file that is not the
    destination model's is in the way (see `overwrite_data`).
    """
    from onnxtyped._files import locking, publishing
    from onnxtyped._files.atomic import is_stream
    from onnxtyped._files.ownership import Destination
    from onnxtyped._files.side_files import make_plan

    if inline and external_data is not None:
        raise ValueError("pass either external_data or inline=True, not both")
    if shard_size is not None and (inline or not shard_size >= 1):
        raise ValueError("shard_size must be a positive number of bytes, and excludes inline=True")
    form = formats.chosen_format(format, os.fspath(path))
    message = item.proto if isinstance(item, Model | Data) else item
    label = printable(os.fspath(path))
    if not os.path.isdir(os.path.dirname(absolute(path))):
        raise FileNotFoundError(errno.ENOENT, "the folder does not exist", os.fspath(path))
    whole = codec.to_chunks(message)
    origins = {tensor._origin for tensor in whole.tensors}
    if isinstance(item, Model) and item._origin:
        origins.add(item._origin)
    destination = Destination(absolute(path), origins)

    def encode(stand_ins: dict[int, object], *, warn: bool = False) -> list[bytes | Payload]:
        encoded = codec.to_chunks(message, stand_ins) if stand_ins else whole
        if encoded.size > codec.MAX_SIZE:
            remedy = "too little of it can move"
            raise EncodeError(
                f"{label}: {encoded.size:,} bytes is over protobuf's limit of 2 GiB; "
                f"{'its weights must stay in a side file' if inline else remedy} as external data"
            )
        if form == "protobuf":
            return encoded.chunks
        from onnxtyped._files.printing import to_text

        content, dropped = to_text(type(message), codec.join(encoded.chunks), form, label)
        if dropped and warn:
            warnings.warn(dropped, stacklevel=3)
        return [content]

    if is_stream(destination.path):
        plan = make_plan(destination, message, whole, external_data, inline, threshold, shard_size)
        if plan.files and not os.path.isdir(destination.path):
            raise ExternalDataError(
                f"{printable(destination.path)}: a stream can have no side file"
            )
        chunks = encode(plan.stand_ins, warn=True)
        with locking.replacing(destination.path) as stream:
            write_chunks(chunks, stream)
        return
    with locking.turn(destination.path, "model") as turn:
        destination.refuse_side_file()
        plan = make_plan(destination, message, whole, external_data, inline, threshold, shard_size)
        chunks = encode(plan.stand_ins, warn=True)
        outside = [tensor for tensor in whole.tensors if is_external(tensor)]
        publishing.publish(
            plan,
            turn,
            chunks,
            encode,
            outside,
            overwrite=overwrite_data,
            release=_OPEN_FILES_ARE_LOCKED,
        )
