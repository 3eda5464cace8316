"""Constants that are kept in a file."""

import copy
import os
from contextlib import ExitStack
from typing import Self, overload

from onnxtyped._expr import literals
from onnxtyped._expr.elements import E, Element, float32
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped._files.load import load
from onnxtyped._support.text import printable, quote, suggestion
from onnxtyped._tensors.tensor import Tensor
from onnxtyped.errors import OperatorError
from onnxtyped.proto import DataType


def _read(path: str) -> dict[str, Tensor]:
    from onnxtyped._files.checkpoints import open_checkpoint

    if path.endswith(".onnx"):
        return dict(load(path).weights)
    with ExitStack() as stack:
        stored = open_checkpoint(path, stack).items()
        return {name: Tensor.from_numpy(tensor.numpy()) for name, tensor in stored}


class Weights:
    """The tensors of a `.safetensors`, `.npz` or `.onnx` file, as constants for expressions.

    The file is read at once. Each method raises `KeyError` for a name that it lacks, and
    `OperatorError` for a tensor of another type than was asked for.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path, self._prefix = os.fspath(path), ""
        self._tensors = _read(self._path)

    def under(self, module: str) -> Self:
        """The weights of one module: `w.under("conv")("bias")` is `w("conv.bias")`."""
        part = copy.copy(self)
        part._prefix = f"{self._prefix}{module}."
        return part

    @overload
    def __call__(self, name: str) -> Var[float32]: ...
    @overload
    def __call__(self, name: str, dtype: type[E]) -> Var[E]: ...
    def __call__(self, name: str, dtype: type[Element] = float32) -> AnyVar:
        """The constant of that name, which its initializer gets too."""
        tensor = literals.as_tensor(self._typed(name, dtype.data_type))
        return Var(literals.constant(tensor, self._prefix + name))

    def tensor(self, name: str) -> Tensor:
        """The tensor of that name, for an attribute."""
        if (name := self._prefix + name) not in self._tensors:
            hint = suggestion(name, self._tensors)
            raise KeyError(f"{printable(self._path)} has no tensor {quote(name)}{hint}")
        return self._tensors[name]

    def ints(self, name: str) -> list[int]:
        """The elements of an int64 tensor, for an attribute."""
        return list(self._typed(name, DataType.INT64).numpy().ravel().tolist())

    def floats(self, name: str) -> list[float]:
        """The elements of a float32 tensor, for an attribute."""
        return list(self._typed(name, DataType.FLOAT).numpy().ravel().tolist())

    def strings(self, name: str) -> list[str]:
        """The elements of a string tensor, for an attribute."""
        return list(self._typed(name, DataType.STRING).numpy().ravel().tolist())

    def _typed(self, name: str, dtype: DataType) -> Tensor:
        if (tensor := self.tensor(name)).dtype != dtype:
            raise OperatorError(
                f"{printable(self._path)}: {quote(self._prefix + name)} is {tensor.dtype}, "
                f"not {dtype}"
            )
        return tensor

    def __repr__(self) -> str:
        return f"Weights({self._path!r})" + f".under({self._prefix[:-1]!r})" * bool(self._prefix)
