"""Counts the messages in a buffer without building them."""

from functools import cache

from onnxtyped._wire.fields import Spec
from onnxtyped._wire.reader import Damaged, read_head, skip_field


@cache
def _children(spec: Spec) -> dict[int, Spec]:
    return {f.number << 3 | 2: f.target._spec for f in spec.fields if f.kind == "message"}


def exceeds(spec: Spec, data: bytes, most: int, depth: int) -> bool:
    """Whether `data` holds more than `most` messages before any damage."""
    stack: list[tuple[dict[int, Spec], int]] = []
    children, pos, end, count = _children(spec), 0, len(data), 1
    try:
        while count <= most and len(stack) <= depth:
            if pos >= end:
                children, end = stack.pop()
                continue
            tag, n, at = data[pos], data[pos + 1], pos + 2
            if tag > 127 or n > 127:
                tag, n, at = read_head(data, pos, end)
            if tag in children:
                count += 1
                pos = at
                if n:
                    stack.append((children, end))
                    children, end = _children(children[tag]), at + n
            else:
                pos = at + n if tag & 7 == 2 else skip_field(data, pos, end, depth)
    except (Damaged, IndexError):  # also the end of the data, where the stack is empty
        return False
    return count > most
