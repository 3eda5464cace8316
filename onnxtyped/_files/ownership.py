"""Says which files a model needs, and so which ones a save may replace."""

import os
import posixpath
import re
from collections.abc import Hashable, Iterable
from functools import cached_property

from onnxtyped._files.atomic import matching
from onnxtyped._files.opening import UNLIMITED, Opened
from onnxtyped._files.recognise import attempt
from onnxtyped._support.text import printable, quote
from onnxtyped._tensors import external
from onnxtyped._tensors.containers import MESSAGES
from onnxtyped._wire.limits import Limits
from onnxtyped._wire.origin import Origin
from onnxtyped.errors import ExternalDataError, MissingExtraError, OnnxError
from onnxtyped.proto import ModelProto

_MOST_LINKS = 40


def normal(location: str) -> str:
    return posixpath.normpath(location.replace("\\", "/"))


def entry(path: str) -> str:
    """`path` with its folder resolved: what a rename onto it replaces."""
    folder, name = os.path.split(path)
    return os.path.join(os.path.realpath(folder), name)


def identity(path: str) -> Hashable:
    """Equal for two spellings of one entry, even where case is ignored, but not for hard links."""
    try:
        folder, file = os.stat(os.path.dirname(entry(path))), os.lstat(path)
    except OSError:
        return entry(path)
    name = os.path.basename(path).casefold() if file.st_nlink > 1 else None
    return folder.st_dev, folder.st_ino, file.st_ino, name


def links(path: str) -> list[str]:
    """The entries that opening `path` passes through. Replacing any of them changes it."""
    chain = [entry(path)]
    while os.path.islink(chain[-1]) and len(chain) < _MOST_LINKS:
        chain.append(entry(os.path.join(os.path.dirname(chain[-1]), os.readlink(chain[-1]))))
    return chain


def locations_in(path: str, limits: Limits) -> set[str]:
    """The locations that the model or the value now at `path` uses, if it can be read."""
    if not os.path.isfile(path):
        return set()
    try:
        file = Opened(path, "a model", lazy=True, base_dir=None, allow_dirs=(), limits=limits)
        model = attempt(file, ModelProto)
        if model is None or model.graph is None:
            for message_type in MESSAGES.values():
                attempt(file, message_type)
    except (OSError, OnnxError, MissingExtraError):
        return set()
    return set(file.origin.side_stamps)


def _side_entries(folder: str, locations: Iterable[str]) -> set[Hashable]:
    paths = (external.join(folder, name) for name in locations if "\0" not in name)
    return {identity(link) for path in paths for link in links(path)}


def side_files_of(path: str, base_dir: str | None = None) -> set[Hashable]:
    """The identities of the side files of a model that has been opened, under any of its names."""
    folders = {*map(os.path.dirname, links(path)), *filter(None, [base_dir])}
    locations = locations_in(path, UNLIMITED)
    return {found for folder in folders for found in _side_entries(folder, locations)}


class Destination:
    """Where a model is saved, and what the files around it are still needed for."""

    def __init__(self, path: str, origins: Iterable[Origin]) -> None:
        self.folder = os.path.realpath(os.path.dirname(path))
        self.name = os.path.basename(path)
        self.path = path
        self._origins = set(origins)

    @cached_property
    def used(self) -> set[str]:
        """The locations of the model that will be replaced."""
        limits = [Limits(), *(origin.limits for origin in self._origins)]
        widest = Limits(
            depth=max(each.depth for each in limits), messages=max(each.messages for each in limits)
        )
        return set(map(normal, locations_in(self.path, widest)))

    @cached_property
    def needed(self) -> dict[Hashable, str]:
        """The files of the models that stay, a source or a link's target, and whose they are."""
        others: list[tuple[str | None, str | None]] = [
            (link, None) for link in links(self.path)[1:2]
        ]
        for origin in self._origins:
            others += [(origin.path, origin.folder), (origin.target, None)]
        needed: dict[Hashable, str] = {}
        for path, base_dir in dict.fromkeys(others):
            if path and os.path.isfile(path) and not self._replaces(path):
                files = {*map(identity, links(path)), *side_files_of(path, base_dir)}
                needed |= dict.fromkeys(files, printable(path))
        return needed

    def spared(self, locations: Iterable[str]) -> set[Hashable]:
        """What `locations` lead to, and the files of any other model that stands beside this one,
        such as a backup."""
        suffix = re.escape(os.path.splitext(self.name)[1] or ".onnx")
        others = matching([self.folder], rf"(?!\.|.*\.(data|new)$).*(\.onnx.*|{suffix})")
        theirs = (side_files_of(path) for path in others if identity(path) != identity(self.path))
        return _side_entries(self.folder, locations).union(self.needed, *theirs)

    def _replaces(self, path: str) -> bool:
        return identity(self.path) in map(identity, links(path))

    def is_beside(self, origin: Origin) -> bool:
        return origin.folder is not None and os.path.realpath(origin.folder) == self.folder

    def inherits(self, origin: Origin, location: str) -> bool:
        """Whether that side file belongs to the model that will be replaced, and to no other."""
        if not self.is_beside(origin):
            return False
        is_over = self._replaces(origin.path) if origin.path else normal(location) in self.used
        return is_over and (
            "\0" in location or identity(external.join(self.folder, location)) not in self.needed
        )

    def target(self, location: str) -> str:
        """The entry that `location` names. Raises `ExternalDataError` if it is elsewhere."""
        path = entry(os.path.join(self.folder, location))
        if not external.is_inside(path, (self.folder,)):
            raise ExternalDataError(
                f"the side file {quote(location)} would be written through a link that leads "
                "outside the model's folder"
            )
        if identity(path) == identity(self.path):
            raise ExternalDataError(
                f"{printable(self.path)}: the side file {quote(location)} would be the model "
                "itself; choose another external_data name"
            )
        return path

    def refuse_side_file(self) -> None:
        """Raises `ExternalDataError` if the model would be written over a source's weights."""
        origins = [origin for origin in self._origins if origin.side_stamps]
        if not (origins and os.path.lexists(self.path)):
            return
        here = identity(self.path)
        unnamed = (o for o in origins if o.path is None)
        if here in self.needed or any(
            o.folder and here in _side_entries(o.folder, o.side_stamps) for o in unnamed
        ):
            raise ExternalDataError(
                f"{printable(self.path)}: that is a side file of "
                f"{self.needed.get(here, 'the model')}; choose another output"
            )
