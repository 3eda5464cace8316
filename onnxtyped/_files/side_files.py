"""Decides what goes into which side file when a model is saved.

A plan never edits the model. It makes stand-ins, which the encoder writes in place of tensors.
"""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from pathlib import PurePath

from onnxtyped._files import safetensors, shards
from onnxtyped._files.formats import is_misleading, suffix_of
from onnxtyped._files.movable import constant_names, sort_out
from onnxtyped._files.opening import StrPath
from onnxtyped._files.ownership import Destination, entry, normal
from onnxtyped._support.text import printable, quote
from onnxtyped._tensors import external
from onnxtyped._tensors.layout import check_layout, is_external, subject
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import TYPED_FIELDS
from onnxtyped._wire import codec
from onnxtyped._wire.message import Message
from onnxtyped._wire.payload import Payload, write_chunks
from onnxtyped._wire.scalars import FLOAT_WIDTHS
from onnxtyped._wire.source import FileSource, Stamp
from onnxtyped._wire.structure import shallow_copy
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped.errors import ExternalDataError
from onnxtyped.proto import (
    DataLocation,
    StringStringEntryProto,
    TensorProto,
)

_LONGEST_PADDING = 1 << 16


def raw_payload(tensor: TensorProto) -> Payload:
    """The tensor's elements as raw bytes, left where they are if possible."""
    if is_external(tensor):
        return external.locate(tensor)
    if tensor._raw_data is not None:
        return Payload.of(tensor._raw_data)
    stored = getattr(tensor, f"_{check_layout(tensor).field}")
    if isinstance(stored, Undecoded) and stored.kind in FLOAT_WIDTHS:
        return stored.fixed()
    from onnxtyped._tensors.from_numpy import raw_bytes

    view = Tensor(tensor)
    return Payload.of(raw_bytes(view.numpy(), view.dtype))


def without_data(tensor: TensorProto) -> TensorProto:
    bare = shallow_copy(tensor)
    for name in (*TYPED_FIELDS, "raw_data", "external_data"):
        setattr(bare, f"_{name}", None)
    bare.data_location = None
    return bare


def _referring(tensor: TensorProto, fields: dict[str, str]) -> TensorProto:
    stand_in = without_data(tensor)
    stand_in.data_location = DataLocation.EXTERNAL
    stand_in.external_data = [StringStringEntryProto(key=k, value=v) for k, v in fields.items()]
    return stand_in


def _is_tight(source: FileSource, ranges: list[Payload]) -> bool:
    """Whether the file holds these ranges and zero padding only, so that no stale data travels."""
    end = 0
    for start, length in sorted([*((r.offset, r.length) for r in ranges), (source.stamp.size, 0)]):
        gap = start - end
        if gap >= _LONGEST_PADDING or (gap > 0 and any(source.read(end, gap))):
            return False
        end = max(end, start + length)
    return True


class _Digest:
    def __init__(self) -> None:
        import hashlib

        self.state = hashlib.sha1(usedforsecurity=False)
        self.write = self.state.update


def sha1(chunks: list[bytes | Payload]) -> str:
    digest = _Digest()
    write_chunks(chunks, digest)
    return digest.state.hexdigest()


_Piece = tuple[TensorProto, Payload]
_Layout = tuple[list[bytes | Payload], dict[object, int]]
"""A file's content, and the offset of each piece."""


def _plain_layout(pieces: dict[object, _Piece]) -> _Layout:
    chunks: list[bytes | Payload] = []
    offsets, size = {}, 0
    for key, (_, data) in pieces.items():
        padding = -size % (4096 if data.length >= 1 << 16 else 16)
        chunks += [bytes(padding), data]
        offsets[key] = size + padding
        size += padding + data.length
    return chunks, offsets


def _safetensors_layout(names: dict[int, str], pieces: dict[object, _Piece]) -> _Layout:
    keys: dict[str, object] = {}
    for key, (tensor, _) in pieces.items():
        name = names.get(id(tensor)) or tensor.name or "tensor"
        name = name.encode(errors="backslashreplace").decode()
        while name in keys or name == safetensors.RESERVED:
            name += f"#{len(keys)}"
        keys[name] = key
    views = {name: Tensor(pieces[key][0]) for name, key in keys.items()}
    start, order = safetensors.header({name: (v.dtype, v.shape) for name, v in views.items()})
    payloads = {keys[name]: pieces[keys[name]][1] for name in order}
    offsets = accumulate(map(len, payloads.values()), initial=len(start))
    return [start, *payloads.values()], dict(zip(payloads, offsets, strict=False))


def _misfit(location: str, tensors: list[TensorProto]) -> str:
    """Why these tensors cannot go into a safetensors file, if `location` names one."""
    for view in map(Tensor, tensors if suffix_of(location) == ".safetensors" else ()):
        if view.size and view.dtype not in safetensors.TYPE_NAMES:
            return f"safetensors cannot hold {view.dtype}, as in {subject(view.proto)}"
    return ""


@dataclass
class Plan:
    """The side files for a model that will be written to `destination`."""

    destination: Destination
    message: Message
    files: dict[str, list[bytes | Payload]] = field(default_factory=dict)
    stand_ins: dict[int, object] = field(default_factory=dict)
    kept: set[str] = field(default_factory=set)
    """The locations whose files are left as they are."""
    divided: set[str] = field(default_factory=set)
    """The location that was asked for, if its shards take its place."""
    _written: dict[int, TensorProto] = field(default_factory=dict)
    """By the id of each tensor whose data is in `files`: what is written in its place."""

    def inline(self, tensor: TensorProto) -> None:
        stand_in = self.stand_ins[id(tensor)] = without_data(tensor)
        stand_in._raw_data = raw_payload(tensor)

    def pack(
        self, location: str, tensors: list[TensorProto], shard_size: int | None = None
    ) -> None:
        """Lays `tensors` out afresh. Those that shared their bytes still do."""
        pieces: dict[object, _Piece] = {}
        placed: dict[object, list[TensorProto]] = {}
        for tensor in {id(tensor): tensor for tensor in tensors}.values():
            data = raw_payload(tensor)
            if not data.length:  # to onnx, a length of 0 means the rest of the file
                self.inline(tensor)
                continue
            source = data.source
            key = (
                source.stamp if isinstance(source, FileSource) else id(source),
                data.offset,
                len(data),
            )
            pieces.setdefault(key, (tensor, data))
            placed.setdefault(key, []).append(tensor)
        if not pieces:
            return
        lay_out: Callable[[dict[object, _Piece]], _Layout] = _plain_layout
        if suffix_of(location) == ".safetensors":
            lay_out = partial(_safetensors_layout, constant_names(self.message))
        items, runs = list(pieces.items()), [slice(None)]
        if shard_size:
            lengths = [len(data) for _, data in pieces.values()]
            runs = shards.divide(
                lengths, shard_size, lambda run: sum(map(len, lay_out(dict(items[run]))[0]))
            )
            self.divided = {location}
        for name, run in zip(shards.shard_names(location, len(runs)), runs, strict=True):
            chunks, offsets = lay_out(dict(items[run]))
            self.files[name], checksum = chunks, None
            for place, tensor in ((at, each) for at in offsets for each in placed[at]):
                fields = external.entries(tensor) if is_external(tensor) else {}
                fields.pop("basepath", None)
                length = len(pieces[place][1])
                fields |= {"location": name, "offset": str(offsets[place]), "length": str(length)}
                if "checksum" in fields:
                    fields["checksum"] = checksum = checksum or sha1(chunks)
                self.stand_ins[id(tensor)] = self._written[id(tensor)] = _referring(tensor, fields)

    def relocated(self, names: dict[str, str]) -> dict[int, object]:
        """The stand-ins for a model that finds some of `files` under other `names`."""
        stand_ins = dict(self.stand_ins)
        for key, tensor in self._written.items():
            if name := names.get(normal(external.location_of(tensor))):
                stand_ins[key] = _referring(tensor, external.entries(tensor) | {"location": name})
        return stand_ins

    def _can_stay(self, tensor: TensorProto) -> bool:
        """Whether the tensor's reference will still be right from the destination."""
        origin, location = tensor._origin, external.location_of(tensor)
        folder = self.destination.folder
        if not location or "\0" in location:
            return self.destination.inherits(origin, location)
        path = os.path.realpath(external.join(folder, location))
        if origin.folder is None:  # built by hand, or loaded from bytes
            return os.path.isfile(path)
        if location in origin.pinned or not self.destination.inherits(origin, location):
            return False
        try:
            external.check_current(origin, location, Stamp.find(path))
        except ExternalDataError as error:
            raise ExternalDataError(f"{subject(tensor)}: {error}") from None
        # The model's own link is about to be replaced, and with it the way into a cache's blobs.
        return external.is_inside(path, (folder,)) or not external.is_inside(path, origin.roots)

    def carry(self, tensors: list[TensorProto]) -> bool:
        """Plans for external `tensors` to keep their locations. False if they cannot."""
        destination = self.destination
        groups: dict[str, list[TensorProto]] = {}
        for tensor in tensors:
            groups.setdefault(normal(external.location_of(tensor)), []).append(tensor)
        for location, group in groups.items():
            first = group[0]
            origin, spelt = first._origin, external.location_of(first)
            if any(tensor._origin is not origin for tensor in group):
                return False
            if self._can_stay(first):
                self.kept.add(location)
                continue
            is_second = destination.is_beside(origin) and not destination.inherits(origin, spelt)
            if is_second or location == destination.name or not external.is_plain(spelt):
                return False
            if _misfit(location, group) or is_misleading(location, [".safetensors"]):
                return False
            ranges = [external.locate(tensor) for tensor in group]
            source = ranges[0].source
            assert isinstance(source, FileSource)
            is_portable = not any("\\" in external.location_of(tensor) for tensor in group)
            if is_portable and suffix_of(location) != ".safetensors" and _is_tight(source, ranges):
                self.files[location] = [Payload(source, 0, source.stamp.size)]
                self._written |= {id(tensor): tensor for tensor in group}
            else:
                self.pack(location, group)
        return True


def _location(destination: Destination, name: StrPath) -> str:
    """`external_data` as a location: relative to the model's folder, and inside it."""
    given = os.fspath(name)
    if os.path.isabs(given) and (path := PurePath(entry(given))).is_relative_to(destination.folder):
        given = path.relative_to(destination.folder).as_posix()
    if not external.is_plain(given) or normal(given) == destination.name:
        raise ExternalDataError(
            f"{printable(destination.path)}: external_data={quote(given)} must name a file inside "
            "the model's folder, other than the model itself"
        )
    return normal(given)


def make_plan(
    destination: Destination,
    message: Message,
    encoded: codec.Encoded,
    external_data: StrPath | None,
    inline: bool,
    threshold: int,
    shard_size: int | None,
) -> Plan:
    """The plan for `message`, which is `encoded` as it stands, under the options of `save`."""
    outside = [tensor for tensor in encoded.tensors if is_external(tensor)]
    plan = Plan(destination, message)
    # A location has to be UTF-8, which a file's name need not be.
    default_name = re.sub("[\ud800-\udfff]", lambda m: f"{ord(m[0]):x}", destination.name) + ".data"
    if inline:
        for tensor in outside:
            plan.inline(tensor)
    elif external_data is not None or shard_size or encoded.size > codec.MAX_SIZE:
        location = _location(destination, default_name if external_data is None else external_data)
        outward, inward = sort_out(message, threshold)
        for tensor in inward:
            plan.inline(tensor)
        moved = [tensor for tensor in (*outside, *outward) if id(tensor) not in plan.stand_ins]
        if cause := _misfit(location, moved):
            raise ExternalDataError(
                f"{printable(destination.path)}: {cause}; end the side file's name in .data"
            )
        plan.pack(location, moved, shard_size)
    elif not plan.carry(outside):
        plan = Plan(destination, message)
        plan.pack(default_name, outside)
    return plan
