"""A base for an enum that must not be mistaken for another."""

import enum
from typing import TYPE_CHECKING, Self

from onnxtyped._wire.betterproto import Enum

if TYPE_CHECKING:
    # Pyright compares int enums by number, so it would let `AttributeType.FLOAT == DataType.FLOAT`
    # pass. It objects once one of the two is not an int to it. At run time both are.
    class DistinctEnum(enum.Enum):
        """An int enum that type checkers keep apart from numbers and from other enums."""

        _value_: int

        @classmethod
        def from_string(cls, name: str) -> Self:
            """The member of that name. Raises `ValueError`."""
            ...

        def __int__(self) -> int: ...

        def __index__(self) -> int: ...

else:
    DistinctEnum = Enum
