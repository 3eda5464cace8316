"""What we use of betterproto2. Type checkers read betterproto.pyi instead."""

from betterproto2 import (
    TYPE_BYTES,
    TYPE_DOUBLE,
    TYPE_ENUM,
    TYPE_FLOAT,
    TYPE_INT32,
    TYPE_INT64,
    TYPE_MESSAGE,
    TYPE_STRING,
    TYPE_UINT64,
    Casing,
    Enum,
    field,
)

__all__ = [
    "CAMEL",
    "SNAKE",
    "TYPE_BYTES",
    "TYPE_DOUBLE",
    "TYPE_ENUM",
    "TYPE_FLOAT",
    "TYPE_INT32",
    "TYPE_INT64",
    "TYPE_MESSAGE",
    "TYPE_STRING",
    "TYPE_UINT64",
    "Casing",
    "Enum",
    "field",
]

CAMEL, SNAKE = Casing.CAMEL, Casing.SNAKE
