"""`write_page`."""

import os

from onnxtyped._views.model import Model, require_model


def write_page(model: Model, path: str | os.PathLike[str], *, against: Model | None = None) -> None:
    """Writes one HTML file in which to browse the model, with its layers folded.

    The page opens offline and loads nothing. Of the weights it holds only statistics and small
    pictures. With `against`, an older model, it colours what was added, removed and changed.

    Raises `MissingExtraError` without the `view` extra. A model with problems still gets a page.
    """
    from onnxtyped._display.page.document import page_text
    from onnxtyped._files.formats import refuse_misleading
    from onnxtyped._files.locking import replacing

    require_model(model)
    if against is not None:
        require_model(against)
    refuse_misleading(path, "a web page", ".html", ".htm")
    text = page_text(model, against)
    with replacing(path) as file:
        file.write(text.encode())
