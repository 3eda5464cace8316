"""The exceptions. Every one about the content of a file or a model is an `OnnxError`."""

__all__ = [
    "AmbiguousDataError",
    "DecodeError",
    "EditError",
    "EncodeError",
    "ExternalDataError",
    "LimitError",
    "MissingExtraError",
    "OnnxError",
    "OperatorError",
    "SourceError",
    "TargetError",
    "TensorError",
    "WrongFileError",
]


class OnnxError(Exception):
    """Something is wrong with the content of a file or a model."""


class DecodeError(OnnxError):
    """The bytes, or the text, are damaged or cut short."""

    offset: int | None = None
    """The position of the bad field, in bytes from the start. None for text."""
    path: str = ""
    """The field, such as `graph.node[3].name`."""


class WrongFileError(DecodeError):
    """The file is something else: a Git LFS pointer, an archive, a tensor instead of a model."""


class AmbiguousDataError(OnnxError):
    """A value file fits more than one kind of value, and no type was declared."""

    candidates: tuple[str, ...] = ()
    """The names of the classes that fit."""


class EncodeError(OnnxError):
    """A message holds a value that its field cannot store, or is too large to write."""

    path: str = ""
    """The field, such as `graph.node[3].name`."""


class LimitError(OnnxError):
    """The input is past one of the `Limits`. Pass higher ones if you trust it."""


class TensorError(OnnxError):
    """A value's data does not fit its shape, its type, or the type that was asked for."""


class ExternalDataError(TensorError):
    """A side file is missing, too short, out of bounds, or not ours to replace."""


class SourceError(OnnxError):
    """The file behind a lazy model was closed or has changed."""


class OperatorError(OnnxError):
    """A node does not fit its operator's signature."""


class EditError(OnnxError):
    """An edit was refused. The model is unchanged."""


class TargetError(OnnxError, ValueError):
    """A target is misspelt, or names a release that we do not know."""


class MissingExtraError(ImportError):
    """An optional package is needed. The message says what to install."""
