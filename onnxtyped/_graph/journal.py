"""Transactions: what has to be done to take a model's edits back.

An interrupt may come between any two instructions. So a step is noted before it is taken, and is
struck off only after it has been undone; undoing what was never or half done does no harm.
"""

import weakref
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from onnxtyped._wire.message import Message
from onnxtyped.errors import OnnxError
from onnxtyped.proto import ModelProto

Inverse: TypeAlias = tuple[Callable[..., object], tuple[object, ...]]


class Block:
    """One `with` block: an edit, or a user's transaction, in which any code may run."""

    __slots__ = ("guard", "is_at_work", "is_edit", "start", "steps")

    def __init__(self, steps: list[Inverse], is_edit: bool) -> None:
        self.steps = steps
        self.is_edit = is_edit
        self.start = 0
        self.is_at_work = False
        """Whether it is the outermost edit, and under way."""
        self.guard: Any = None


class Journal:
    """Steps are undone last first. They hold messages and not links, since a hand edit within a
    transaction may have everything filed anew."""

    def __init__(self) -> None:
        self._steps: list[Inverse] = []
        self._blocks: list[Block] = []
        self._is_undoing = False

    @property
    def is_open(self) -> bool:
        return bool(self._blocks) and not self._is_undoing

    def on_undo(self, step: Callable[..., object], *arguments: object) -> None:
        if self._blocks and not self._is_undoing:
            self._steps.append((step, arguments))

    def block(self, is_edit: bool) -> Block:
        return Block(self._steps, is_edit)

    def begin(self, given: Block | None = None) -> None:
        block = given or self.block(True)
        if self._steps and not self._blocks:
            self._reset()
        block.start = len(self._steps)
        self._blocks.append(block)
        if block.is_edit:
            self._start_work(block)

    def exit_of(self, block: Block) -> Callable[..., None]:
        """The `__exit__` for one `with` statement, which alone holds it. An interrupt can keep it
        from being called or from finishing, but not from being dropped, and that undoes the block.
        """
        leave = partial(self.leave, block)
        block.guard = weakref.ref(leave, partial(self._abandon, block))
        return leave

    def leave(self, block: Block, kind: Any, *_: object) -> None:
        try:
            if kind is None:
                self._start_work(block)
                self._finish()
                self._close(block)
            else:
                self._undo(block, kind)
        except BaseException as error:
            self._undo(block, type(error))
            raise

    def roll_back(self) -> None:
        self._undo(self._blocks[-1], OnnxError)

    def _undo(self, block: Block, cause: type[BaseException]) -> None:
        if block not in self._blocks:
            return
        is_orderly = issubclass(cause, OnnxError if block.is_edit else Exception)
        self._start_work(block)
        if self._is_undoing or not is_orderly or block is not self._blocks[-1]:
            self._mend()
        self._is_undoing = True
        self._take_back(block.start)
        self._is_undoing = False
        self._close(block)

    def _take_back(self, start: int) -> None:
        while len(self._steps) > start:
            step, arguments = self._steps[-1]
            step(*arguments)
            self._steps.pop()

    def _abandon(self, block: Block, _: object) -> None:
        """An exception is on its way out already, so further interrupts can be ignored."""
        while block in self._blocks:
            try:
                self._undo(block, BaseException)
            except KeyboardInterrupt:
                continue
            except Exception:  # such as a hand edit that left no valid messages
                self._is_undoing = False
                self._close(block)
                raise

    def _close(self, block: Block) -> None:
        while self._blocks[-1] is not block:
            self._close(self._blocks[-1])
        block.is_at_work = False
        self._blocks.pop()
        block.guard = None
        if not self._blocks:
            self._reset()

    def _start_work(self, block: Block) -> None:
        """An edit begins, unless one is under way."""

    def _finish(self) -> None:
        """The innermost block is about to end well."""

    def _mend(self) -> None:
        """A step may have been cut short."""

    def _reset(self) -> None:
        self._steps.clear()

    def set(self, message: Message, field: str, value: object) -> None:
        """Assigns to any field. The core takes that as a hand edit, so use `Editor`'s methods for
        a graph's lists, a node's fields and names."""
        old = getattr(message, message._spec.by_name[field].slot)
        self.on_undo(setattr, message, field, old)
        setattr(message, field, value)


def assign(model: ModelProto | None, message: Message, field: str, value: object) -> None:
    """An assignment through a view, which a transaction on `model` can undo."""
    journal: Journal = (model and model._index) or Journal()
    journal.set(message, field, value)


def refill(model: ModelProto | None, message: Message, field: str, items: list[Any]) -> None:
    """Like `assign`, for a list, which stays the same object."""
    held = getattr(message, field)
    if model and model._index:
        model._index.on_undo(refill, None, message, field, list(held))
    held[:] = items
    setattr(message, field, held)  # a lent list does not report the change itself
