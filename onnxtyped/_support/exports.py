"""Gives classes the module under which users know them, for tracebacks and pickles to name."""

from typing import Any, ForwardRef


def publish(module: dict[str, Any], *helpers: Any) -> None:
    """For the classes that `module` exports and has loaded. `helpers` are the private classes and
    functions in their pickles, which it keeps with an underscore."""
    for name in module["__all__"]:
        if isinstance(item := module.get(name), type) and item.__qualname__ == name:
            move(item, module["__name__"])
    for helper in helpers:
        module[name := "_" + helper.__name__.lstrip("_")] = helper
        if move(helper, module["__name__"]):
            helper.__qualname__ = name


def move(item: Any, home: str) -> bool:
    """Returns False if it has a public module already."""
    origin = item.__module__
    if not origin.startswith(("onnxtyped._", "onnxtyped_generated.messages")):
        return False
    # `typing.get_type_hints` would look for the names in a class's annotations in its new module.
    if isinstance(item, type) and origin.startswith("onnxtyped._"):
        hints = item.__annotations__
        for name, hint in hints.items():
            if isinstance(text := getattr(hint, "__forward_arg__", hint), str):
                hints[name] = ForwardRef(text, module=origin, is_class=True)
    item.__module__ = home
    return True
