"""Times the decoder on slotted messages against plain classes with class-level defaults."""

import gc
import re
import timeit
import tracemalloc
from pathlib import Path
from typing import Any

from onnxtyped import proto
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.reader import Reader
from onnxtyped_generated import decoders
from tools import downloads


def _plain_decoder() -> Any:
    """The generated source, without the lines that store None, on classes that default to it."""
    source = Path(decoders.__file__).with_name("decoders.py").read_text()
    namespace: dict[str, Any] = {}
    exec(re.sub(r'\n {8}m\.\w+ = (None|b"")', "", source), namespace)
    for name, cls in list(namespace.items()):
        if isinstance(cls, type) and issubclass(cls, proto.Message):
            defaults = {field.slot: None for field in cls._spec.fields}
            namespace[name] = type(
                name, (), {**defaults, "_spec": cls._spec, "_unknown_fields": b""}
            )
    return namespace["read_ModelProto"]


def _report(title: str, read: Any, data: bytes) -> None:
    def decode() -> object:
        return read(Reader(Origin()), data, 0, len(data), 100, None)

    seconds = min(timeit.repeat(decode, gc.collect, number=1, repeat=100))
    tracemalloc.start()
    decode()
    print(f"{title}: {seconds * 1000:.1f} ms, {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
    tracemalloc.stop()


if __name__ == "__main__":
    densenet = (downloads.backend_suite() / "light" / "light_densenet121.onnx").read_bytes()
    _report("slots", decoders.read_ModelProto, densenet)
    _report("class-level defaults", _plain_decoder(), densenet)
