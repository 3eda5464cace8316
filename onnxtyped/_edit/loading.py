"""Puts the tensors of a checkpoint into a model."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass

from onnxtyped._support.progress import Progress
from onnxtyped._support.text import counted, listing, quote
from onnxtyped._views.model import Model


@dataclass(frozen=True)
class Loaded:
    """What `load_weights` matched, and what it left."""

    matched: Mapping[str, str]
    """For each weight that has the file's values, its name in the file."""
    transposed: tuple[str, ...]
    """Those of them that the model stores transposed."""
    left: tuple[str, ...]
    """The initializers of several floats that keep their old values."""
    unused: tuple[str, ...]
    """The names in the file that were skipped, or are of a part that was not exported."""

    def __str__(self) -> str:
        turned = [f"{quote(self.matched[name])} as {quote(name)}" for name in self.transposed]
        lines = [f"loaded {counted(len(self.matched), 'weight')}"]
        for label, items, most in (
            ("transposed", turned, 2),
            ("left as they were", list(map(quote, self.left)), 6),
            ("unused in the file", list(map(quote, self.unused)), 6),
        ):
            lines += [f"  {len(items):,} {label}: {listing(items, most)}"] * bool(items)
        return "\n".join(lines)


def load_weights(
    model: Model,
    path: str | os.PathLike[str],
    *,
    rename: Mapping[str, str | None] | Callable[[str], str | None] | None = None,
    progress: Progress | None = None,
) -> Loaded:
    """Replaces weights by those of a `.safetensors` or `.npz` file: all of them, or none.

    They are found by name, and a Linear's, which torch exports transposed and nameless, by its
    node's module. Layers that shared an equal weight get one each. `rename` turns a name in the
    file into the model's, or into None to skip it; a key that ends in "." stands for a prefix.
    `progress` is called with the name of each weight.

    Raises `EditError` for a wrong shape or type, an unknown name, or a match that is not certain,
    `DecodeError` for a damaged file, `WrongFileError` and `OSError`.
    """
    from onnxtyped._edit.matching import Matching
    from onnxtyped._edit.targets import editing
    from onnxtyped._files.checkpoints import open_checkpoint

    with editing(model) as editor, ExitStack() as stack:
        tensors = open_checkpoint(os.fspath(path), stack)
        matching = Matching(model, os.fspath(path), tensors, rename or {})
        return Loaded(*matching.apply(editor, progress or (lambda name: None)))
