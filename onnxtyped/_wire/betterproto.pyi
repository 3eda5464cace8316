# betterproto2 imports pydantic, and pydantic rich: 200 modules that every user's mypy would read.

import enum
from typing import Any, Protocol, Self

TYPE_BYTES: str
TYPE_DOUBLE: str
TYPE_ENUM: str
TYPE_FLOAT: str
TYPE_INT32: str
TYPE_INT64: str
TYPE_MESSAGE: str
TYPE_STRING: str
TYPE_UINT64: str

class Casing(Protocol):
    """`betterproto2.Casing.CAMEL` or `betterproto2.Casing.SNAKE`."""

    @property
    def value(self) -> int: ...
    def __call__(self, name: str) -> str: ...

CAMEL: Casing
SNAKE: Casing

class Enum(enum.IntEnum):  # type: ignore[misc]  # a base, so it has no members
    """An int enum that keeps a number it does not know, under an empty name."""

    @property
    def proto_name(self) -> str | None: ...
    @classmethod
    def from_string(cls, name: str) -> Self:
        """The member of that name. Raises `ValueError`."""

def field(
    number: int,
    proto_type: str,
    *,
    group: str | None = None,
    optional: bool = False,
    repeated: bool = False,
) -> Any: ...
