"""Puts a model and its side files on disk so that they are a matching pair at every instant.

Two renames cannot be atomic. So a side file that is in use is replaced in steps: the model is
switched to a bridge, which is the new data under a fresh name; the side file, now unused, is
replaced; and the model is switched to it. The bridge is a copy rather than a hard link, because
the `onnx` package refuses a side file that has two names.
"""

import contextlib
import os
import posixpath
import time
from collections.abc import Callable, Collection

from onnxtyped._files import locking
from onnxtyped._files.atomic import Replacement, Staged, about, digest, matching, remove, stem
from onnxtyped._files.formats import is_misleading, suffix_of
from onnxtyped._files.ownership import Destination, entry, identity, links, normal
from onnxtyped._files.shards import is_shard, may_have_shards
from onnxtyped._files.side_files import Plan
from onnxtyped._support.text import printable, quote
from onnxtyped._tensors import external
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.source import CLOCK_TICK, FileSource, release_handles
from onnxtyped.errors import ExternalDataError
from onnxtyped.proto import TensorProto

_Reference = tuple[Origin, str]
_Chunks = list[bytes | Payload]


def _bridge_start(destination: Destination, location: str) -> str:
    name = f"{stem(location)}.{digest(destination.name)}-"
    return posixpath.join(posixpath.dirname(location), name)


def _old_bridges(plan: Plan, folders: set[str]) -> list[str]:
    """The bridges that killed saves left, and that nothing will need after this one."""
    destination = plan.destination
    found = matching(folders, rf".*\.{digest(destination.name)}-[0-9a-f]{{8}}\.new")
    kept = {entry(os.path.join(destination.folder, name)) for name in (*plan.kept, *plan.files)}
    return [p for p in found if p not in kept and identity(p) not in destination.needed]


def _is_ours(destination: Destination, turn: locking.Turn, name: str, path: str) -> bool:
    """Whether the file is the replaced model's, or was until a save was killed."""
    if name in destination.used or turn.was_left(path):
        return True
    bridge = _bridge_start(destination, name)
    return any(used.startswith(bridge) for used in destination.used)


def _old_shards(plan: Plan, turn: locking.Turn) -> dict[str, str]:
    """By location, the files that go unless the new model uses them."""
    destination, found = plan.destination, {}
    used = destination.used if may_have_shards(destination.path) else ()
    for name in {*filter(is_shard, used), *plan.divided, *turn.disposable}:
        with contextlib.suppress(ExternalDataError):  # it is elsewhere
            path = destination.target(name) if external.is_plain(name) else ""
            if os.path.isfile(path) and _is_ours(destination, turn, name, path):
                found[name] = path
    return found


def _check_targets(
    plan: Plan, turn: locking.Turn, references: set[_Reference], overwrite: bool
) -> None:
    destination = plan.destination
    rewritten = {
        normal(name)
        for origin, name in references
        if name in origin.pinned and destination.inherits(origin, name)
    }
    for name in plan.files:
        target = destination.target(name)
        subject = f"{printable(destination.path)}: the side file {quote(name)}"
        if os.path.isdir(target):
            raise ExternalDataError(f"{subject} is a folder")
        if owner := destination.needed.get(identity(target)):
            raise ExternalDataError(
                f"{subject} is still needed by {owner}; choose another external_data name "
                "(overwrite_data=True does not override this)"
            )
        if is_misleading(name, [".safetensors"]):
            raise ExternalDataError(
                f"{subject} would hold raw bytes, which is not what {suffix_of(name)} stands for; "
                "end its name in .data or .safetensors"
            )
        is_free = not os.path.lexists(target) or overwrite or name in rewritten
        if not (is_free or _is_ours(destination, turn, name, target)):
            raise ExternalDataError(
                f"{subject} already exists and may belong to another model; choose another "
                "external_data name, or pass overwrite_data=True to replace it"
            )


def _pins(doomed: Collection[str], references: set[_Reference]) -> dict[_Reference, FileSource]:
    """Handles on the side files that the open model reads and this save replaces or removes."""
    pins = {}
    for origin, location in references if doomed else ():
        if origin.folder is None or location in origin.pinned or "\0" in location:
            continue
        chain = links(external.join(origin.folder, location))
        if os.path.exists(chain[0]) and any(link in doomed for link in chain):
            pins[origin, location] = external.open_side(origin, location, hold=chain[-1] in doomed)
    return pins


def _stage_sides(
    replacement: Replacement, plan: Plan, names: dict[str, str], model: Staged
) -> list[Staged]:
    """Stages the content for each location in `names`, under the name that it maps to."""
    return [
        replacement.stage(plan.destination.target(name), plan.files[location], within=model)
        for location, name in names.items()
    ]


def _date(steps: list[list[Staged]]) -> None:
    """Gives each file a time that no other has, since inodes are reused and file clocks coarse.

    The time is a tick ago, so readers need not wait for it to pass (see `Stamp.settle`).
    """
    for staged in (staged for step in steps for staged in step):
        moment = time.time_ns() - int(CLOCK_TICK * 1e9)
        with contextlib.suppress(OSError):
            os.utime(staged.temporary, ns=(moment, moment))


def publish(
    plan: Plan,
    turn: locking.Turn,
    chunks: _Chunks,
    encode: Callable[[dict[int, object]], _Chunks],
    outside: list[TensorProto],
    *,
    overwrite: bool,
    release: bool,
) -> None:
    """Writes `chunks` as the model, with the plan's files. `encode` gives it for other stand-ins.

    The `outside` tensors go on reading what they read before. With `release`, that is from
    memory, for systems that cannot replace an open file.
    """
    destination = plan.destination
    references = {(tensor._origin, external.location_of(tensor)) for tensor in outside}
    targets = {location: destination.target(location) for location in plan.files}
    folders = {destination.folder, *map(os.path.dirname, targets.values())}
    with about(destination.path, ".new"), contextlib.ExitStack() as stack:
        replacement = stack.enter_context(Replacement(destination.path))
        for folder in folders:
            replacement.make_folder(folder)
        old_shards = _old_shards(plan, turn)
        folders |= {*map(os.path.dirname, old_shards.values())}
        if turn.follows_a_kill:
            locking.clear(folders, "data")
        if targets:  # two models may be after the same free name
            stack.enter_context(locking.turn(min(targets.values()), "data"))
        _check_targets(plan, turn, references, overwrite)
        if turn.follows_a_kill:
            replacement.sweep(folders)
        obsolete = _old_bridges(plan, folders) if targets or turn.follows_a_kill else []
        if stale := [old_shards[name] for name in old_shards.keys() - {*targets, *plan.kept}]:
            spared = destination.spared([*plan.kept, *targets])
            obsolete += [path for path in stale if identity(path) not in spared]
        doomed = {*targets.values(), *obsolete}
        pins = _pins(doomed, references)

        model = replacement.stage(destination.path, chunks)
        sides = _stage_sides(replacement, plan, {name: name for name in targets}, model)
        steps = [sides, [model]]
        if bridges := {
            name: f"{_bridge_start(destination, name)}{os.urandom(4).hex()}.new"
            for name, target in targets.items()
            if os.path.exists(destination.path)
            and (os.path.lexists(target) or name in destination.used)
        }:
            copies = _stage_sides(replacement, plan, bridges, model)
            bridged = replacement.stage(destination.path, encode(plan.relocated(bridges)))
            # New names come first, since the bridged model uses them too.
            fresh = [side for name, side in zip(targets, sides, strict=True) if name not in bridges]
            steps = [copies + fresh, [bridged], [s for s in sides if s not in fresh], [model]]
            obsolete += [copy.path for copy in copies]
        if sides:
            _date(steps)
        for name, side in zip(targets, sides, strict=True):
            turn.note(side.temporary, name if is_shard(name) else "")
        for name, path in old_shards.items():
            turn.note(path, name)
        if release:
            release_handles([destination.path, *doomed])
        try:
            replacement.commit(*steps)
        finally:
            if not os.path.lexists(model.temporary):  # it is in place, even if Ctrl-C came then
                for (origin, location), source in pins.items():
                    origin.pinned[location] = source
                remove(obsolete)
