"""Names files that are not ONNX by their first bytes."""

import re

from onnxtyped._tensors.external import LFS_POINTER
from onnxtyped._wire.payload import Payload

_UNPACK = "unpack it first"
_EXPORT = "export the model to ONNX first"
_PAGE = "the download saved a web page instead of the file; use the direct link"

# A pattern for the start of the file, what the file is, and what to do.
_SIGNATURES = (
    (LFS_POINTER, "a Git LFS pointer", "fetch the real file with `git lfs pull`"),
    (rb"/?(\.\./)*(\.git/)?annex/objects/", "a git-annex pointer", "run `git annex get`"),
    (rb"PK\x03\x04.*?(data|constants)\.pkl", "a PyTorch checkpoint (a zip archive)", _EXPORT),
    (rb"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46", "a PyTorch checkpoint (a pickle)", _EXPORT),
    (rb"\x80[\x02-\x05][\x95c}\](]", "a Python pickle, perhaps a PyTorch checkpoint", _EXPORT),
    (rb"PK(\x03\x04|\x05\x06)", "a zip archive", _UNPACK),
    (rb"\x1f\x8b\x08", "a gzip archive", _UNPACK),
    (rb"BZh[1-9]", "a bzip2 archive", _UNPACK),
    (rb"\xfd7zXZ\0", "an xz archive", _UNPACK),
    (rb"\x28\xb5\x2f\xfd", "a zstd archive", _UNPACK),
    (rb"7z\xbc\xaf\x27\x1c", "a 7z archive", _UNPACK),
    (rb"Rar!\x1a\x07", "a RAR archive", _UNPACK),
    (rb"[^\x08].{256}ustar(\x0000|  \0)", "a tar archive", _UNPACK),
    (rb"...\0ORTM", "an ORT-format model", "use the .onnx file that it was converted from"),
    (rb"...\0TFL3", "a TensorFlow Lite model", _EXPORT),
    (rb"GGUF", "a GGUF file", _EXPORT),
    (rb'....\0\0\0\0\{\s*["}]', "a safetensors file", "it holds weights, but no graph"),
    (rb"\x89HDF\r\n", "an HDF5 file, perhaps a Keras model", _EXPORT),
    (rb"\x93NUMPY", "a NumPy array", "read it with numpy.load"),
    (
        rb"(\xef\xbb\xbf)?\s*<(?i:!doctype html|html|head|body|meta|script|!--)",
        "an HTML page",
        _PAGE,
    ),
    (rb"(\xef\xbb\xbf)?\s*<\?xml", "an XML document", "a failed download often leaves one"),
    (rb"\0{16}", "a run of zero bytes", "an incomplete download does this"),
    (rb"(\xef\xbb\xbf)?\s*(```|~~~)", "a Markdown code block", "remove its first and last line"),
    (
        rb"[^\0-\x08\x0e-\x1f]{16,}\Z",
        "text",
        "it does not begin like JSON, textproto or ONNX's text syntax",
    ),
)


def describe(content: Payload) -> tuple[str, str] | None:
    """What `content` is and what to do about it, if it is a kind of file that we know."""
    start = content.part(0, 1024).read()
    for pattern, kind, remedy in _SIGNATURES:
        if re.match(pattern, start, re.DOTALL):
            return kind, remedy
    return None
