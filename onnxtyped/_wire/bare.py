"""A message without its methods, for the modules that those methods are made of."""

from typing import TYPE_CHECKING, TypeAlias

__all__ = ["BareMessage", "JsonValue", "Message"]

JsonValue: TypeAlias = bool | int | float | str | list["JsonValue"] | dict[str, "JsonValue"] | None
"""Any value in protobuf's JSON form."""


class BareMessage:
    __slots__ = ("_unknown_fields", "_watcher")


# `Message` is the only subclass, so the two have the same instances.
if TYPE_CHECKING:
    from onnxtyped._wire.message import Message
else:
    Message = BareMessage
