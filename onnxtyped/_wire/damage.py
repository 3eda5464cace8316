"""Finds the place and the cause after a decode has failed."""

from collections import Counter

from onnxtyped._support.text import shorten
from onnxtyped._wire.fields import Field, Spec
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.reader import Damaged, TooDeep, field_end, skip_field
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped._wire.window import Window
from onnxtyped.errors import DecodeError, LimitError, OnnxError


class _Search:
    def __init__(self, root: str, content: Payload, origin: Origin) -> None:
        self.root = root
        self.window = Window(content)
        self.size = content.length
        self.origin = origin
        self.path: list[str] = []

    def _where(self, offset: int) -> str:
        path = shorten(".".join(self.path), 200) or self.root
        return f"{self.origin.prefix}at byte {offset}, in {path}"

    def damaged(self, offset: int, cause: str) -> DecodeError:
        error = DecodeError(f"{self._where(offset)}: {cause}")
        error.offset, error.path = offset, ".".join(self.path)
        return error

    def too_deep(self, offset: int) -> LimitError:
        return LimitError(
            f"{self._where(offset)}: messages are nested deeper than the limit of "
            f"{self.origin.limits.depth}; pass limits=Limits(depth=...) to allow more"
        )

    def overrun(self, offset: int, stop: int, end: int) -> DecodeError:
        if end < self.size:
            cause = f"the field runs past the end of the message around it, at byte {end}"
            return self.damaged(offset, f"{cause}; the data is damaged")
        return self.damaged(
            offset,
            f"the data is truncated: it ends after {self.size} bytes, "
            f"and this field needs at least {stop}; an incomplete download does this",
        )

    def message(self, spec: Spec, pos: int, end: int, depth: int) -> None:
        """Raises for the first bad field. `end` may lie past the end of the data."""
        if depth < 0:
            raise self.too_deep(pos)
        seen: Counter[int] = Counter()
        while pos < min(end, self.size):
            try:
                pos = self._field(spec, seen, pos, end, depth)
            except TooDeep:
                raise self.too_deep(pos) from None
            except (Damaged, IndexError) as error:
                if isinstance(error, IndexError) or not error.args:
                    raise self.overrun(pos, self.size + 1, end) from None
                raise self.damaged(pos, f"{error}; the data is damaged") from None

    def _field(self, spec: Spec, seen: Counter[int], pos: int, end: int, depth: int) -> int:
        tag, n, at = self.window.head(pos)
        stop = field_end(tag, n, at)
        if tag & 7 in (3, 4):
            rest = self.window.read(pos, min(end, self.size))
            return pos + skip_field(rest, 0, len(rest), depth)
        field = spec.by_number.get(tag >> 3)
        if field and not (tag & 7 == field.wire_type or (tag & 7 == 2 and field.packable)):
            field = None
        self.path.append(_step(field, tag, seen[tag]))
        seen[tag] += 1
        if stop > end and end < self.size:
            raise self.overrun(pos, stop, end)
        if field and field.kind == "message":
            self.message(field.target._spec, at, stop, depth - 1)
        if stop > self.size:
            raise self.overrun(pos, stop, self.size)
        if field and field.packable and tag & 7 == 2:
            items = Undecoded(field.kind, self.window.content.part(at, n))
            if not items.is_whole():
                raise Damaged(f"{n} bytes are not a whole number of {field.kind} values")
        self.path.pop()
        return stop


def _step(field: Field | None, tag: int, index: int) -> str:
    if field is None:
        return f"(field {tag >> 3})"
    return f"{field.name}[{index}]" if field.repeated and not field.packable else field.name


def explain(root: str, spec: Spec, content: Payload, origin: Origin) -> OnnxError:
    """The error for `content`, which did not decode as the message `root`."""
    search = _Search(root, content, origin)
    try:
        search.message(spec, 0, content.length, origin.limits.depth)
    except OnnxError as error:
        return error
    return search.damaged(0, "the data is damaged")
