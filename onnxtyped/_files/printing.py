"""Writes the text formats, and says what they cannot hold."""

import itertools
from collections.abc import Iterator
from typing import Any

from onnxtyped._files.formats import NAMES, Format
from onnxtyped._files.losses import Loss, beyond_text, lost_between
from onnxtyped._files.opening import UNLIMITED
from onnxtyped._files.parsing import SYNTAX_PARSERS, to_binary
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.extras import require
from onnxtyped._support.text import listing
from onnxtyped._wire import codec
from onnxtyped._wire.message import Message
from onnxtyped.errors import DecodeError, EncodeError, LimitError, OnnxError


def _theirs(cls: type[Message], data: bytes, form: Format) -> Any:
    require("onnx", "onnx", f"writing {NAMES[form]}")
    import onnx
    from google.protobuf import message

    if not hasattr(onnx, cls.__name__) or (form == "onnxtxt" and cls not in SYNTAX_PARSERS):
        raise EncodeError(f"{NAMES[form]} has no form for a {cls.__name__}; use .json or .pb")
    try:
        return getattr(onnx, cls.__name__).FromString(data)
    except message.DecodeError as error:
        raise EncodeError(f"the onnx package cannot read the message: {error}") from None


def _as_syntax(message: Message, data: bytes) -> tuple[str, Iterator[Loss]]:
    """What the printer leaves out differs between releases, so its text is read back."""
    cls = type(message)
    theirs = _theirs(cls, data, "onnxtxt")
    import onnx.printer
    from onnx.shape_inference import InferenceError  # for a tensor whose data does not fit

    remedy = "use .textproto or .json"
    try:
        text = onnx.printer.to_text(theirs)
        again = codec.decode(cls, to_binary(text.encode(), "onnxtxt", cls, ""), limits=UNLIMITED)
    except (DecodeError, LimitError, InferenceError, ValueError, RuntimeError) as error:
        raise EncodeError(
            f"the onnx package cannot write this in a form that it reads ({error}); {remedy}"
        ) from None
    return text, lost_between(message, again)


def _printed(message: Message, data: bytes, form: Format) -> tuple[str, Iterator[Loss]]:
    if form == "onnxtxt":
        return _as_syntax(message, data)
    if form == "json":
        from onnxtyped._wire.betterproto import SNAKE

        return message.to_json(2, casing=SNAKE) + "\n", beyond_text(message)
    theirs = _theirs(type(message), data, form)
    from google.protobuf import text_format

    size = theirs.ByteSize()
    theirs.DiscardUnknownFields()  # an older `onnx` lacks fields that we know
    newer = [Loss("unknown fields", type(message).__name__)] * (theirs.ByteSize() != size)
    return text_format.MessageToString(theirs), itertools.chain(beyond_text(message), newer)


@bounded_depth()
def to_text(cls: type[Message], data: bytes, form: Format, label: str) -> tuple[bytes, str]:
    """The encoded message `data` as text, and a warning if that drops something.

    Raises `EncodeError` if the text would mean something else.
    """
    try:
        text, found = _printed(codec.decode(cls, data, limits=UNLIMITED), data, form)
    except OnnxError as error:
        raise EncodeError(f"{label}: {error}") from None
    dropped: dict[str, str] = {}
    for loss in found:
        if loss.changes_meaning:
            remedy = ".textproto or .json" if form == "onnxtxt" else "a binary file"
            raise EncodeError(f"{label}: {NAMES[form]} cannot hold {loss.place}; use {remedy}")
        dropped.setdefault(loss.what, f"{loss.what} (as in {loss.place})")
    warning = f"{label}: {NAMES[form]} drops {listing(dropped.values())}" if dropped else ""
    return text.encode(), warning
