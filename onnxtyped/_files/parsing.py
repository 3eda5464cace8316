"""Turns the text formats into binary protobuf, which then loads like any other."""

import json
import re
from typing import Any

from onnxtyped._files.formats import FIRST_FIELD, NAMES, Format, decoded
from onnxtyped._support.extras import require
from onnxtyped._support.text import printable, quote, shorten, suggestion
from onnxtyped._wire import codec, json_form
from onnxtyped._wire.message import Message
from onnxtyped.errors import DecodeError, LimitError
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, NodeProto

SYNTAX_PARSERS: dict[type[Message], str] = {
    ModelProto: "parse_model",
    GraphProto: "parse_graph",
    FunctionProto: "parse_function",
    NodeProto: "parse_node",
}
"""The messages that ONNX's text syntax can hold."""

# Compilers' test files put `//` lines into all three formats, although none of them has those.
_COMMENT_LINE = r"(?<![^\r\n])[ \t]*(?://|#)[^\r\n]*"
# Only in ONNX's syntax can a string span lines.
_STRING_OR_COMMENT = r'(?s)("[^"\\]*(?:\\.[^"\\]*)*"?)|(?://|#)[^\r\n]*'


class OtherMessage(Exception):
    """The text holds something other than what was asked for: what, and how that shows."""


class _Syntax(Exception):
    def __init__(self, cause: str, line: int | str | None, column: int | str | None = None) -> None:
        place = ", ".join(f"{k} {n}" for k, n in (("line", line), ("column", column)) if n)
        cause = printable(shorten(cause[:1].lower() + cause[1:], 200)).rstrip(".")
        super().__init__(f"{place}: {cause}" if place else cause)


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _other_fields(form: Format, cls: type[Message], name: str, place: str = "") -> OtherMessage:
    hint = suggestion(name, (field.name for field in cls._spec.fields))
    return OtherMessage(
        f"{NAMES[form]} of something else",
        f"{place}{cls.__name__} has no field {quote(name)}{hint}",
    )


def _from_json(text: str, cls: type[Message]) -> bytes:
    try:
        value = json_form.parse_json(re.sub(_COMMENT_LINE, "", text))
    except json.JSONDecodeError as error:
        raise _Syntax(error.msg.removesuffix(" at"), error.lineno, error.colno) from None
    except ValueError as error:
        raise _Syntax(str(error), None) from None
    assert isinstance(value, dict)
    if value and value.keys().isdisjoint(json_form.fields_by_key(cls._spec)):
        raise _other_fields("json", cls, next(iter(value)))
    return codec.encode(json_form.from_dict(cls, value, False))


def _from_textproto(text: str, cls: type[Message]) -> bytes:
    first = re.match(FIRST_FIELD, text)
    if first and all(field.name != first[1] for field in cls._spec.fields):
        raise _other_fields("textproto", cls, first[1], f"line {_line_at(text, first.start(1))}: ")
    require("onnx", "onnx", "reading textproto")
    import onnx
    from google.protobuf import text_format

    message: Any = getattr(onnx, cls.__name__)()
    text = re.sub(_COMMENT_LINE, "", re.sub(r"\r\n?", "\n", text))
    try:
        text_format.Parse(text, message)
    except text_format.ParseError as error:
        # The message repeats the place, and may quote a whole line of weights.
        cause = re.sub(r"(?s)^[\d:]+ : (?:'.*': )?", "", str(error))
        raise _Syntax(
            cause, error.GetLine() or _line_at(text, len(text.rstrip())), error.GetColumn()
        ) from None
    except ValueError as error:
        raise _Syntax(str(error), None) from None
    return bytes(message.SerializeToString())


def _from_syntax(text: str, cls: type[Message]) -> bytes:
    if cls not in SYNTAX_PARSERS:
        raise OtherMessage(f"a model in {NAMES['onnxtxt']}", "open it with load()")
    require("onnx", "onnx", f"reading {NAMES['onnxtxt']}")
    import onnx.parser
    from google.protobuf import message

    try:
        parsed = getattr(onnx.parser, SYNTAX_PARSERS[cls])(re.sub(_STRING_OR_COMMENT, r"\1", text))
    except onnx.parser.ParseError as error:
        report = error.args[0]
        report = report.decode(errors="replace") if isinstance(report, bytes) else report
        place = re.search(r"line: (\d+) column: (\d+)", report)
        line, column = place.groups() if place else (None, None)
        raise _Syntax(report.rpartition("\n")[2], line, column) from None
    except message.DecodeError:  # of the parser's own output
        raise RecursionError from None
    except (ValueError, IndexError, RuntimeError) as error:  # older parsers, on a bad number
        raise _Syntax(str(error), None) from None
    return bytes(parsed.SerializeToString())


def to_binary(data: bytes, form: Format, cls: type[Message], prefix: str) -> bytes:
    """The `cls` in `data`, encoded. Raises `OtherMessage`, or an error with this `prefix`."""
    read = {"json": _from_json, "textproto": _from_textproto, "onnxtxt": _from_syntax}[form]
    try:
        return read(decoded(data), cls)
    except UnicodeDecodeError as error:
        line = decoded(data[: error.start], "replace").count("\n") + 1
        raise DecodeError(
            f"{prefix}line {line}: the text is not {error.encoding.upper()}; save it as UTF-8"
        ) from None
    except _Syntax as error:
        raise DecodeError(f"{prefix}not valid as {NAMES[form]}: {error}") from None
    except (DecodeError, LimitError) as error:
        error.args = (f"{prefix}{error}",)
        raise
    except RecursionError:
        raise LimitError(f"{prefix}the text is nested too deeply") from None
