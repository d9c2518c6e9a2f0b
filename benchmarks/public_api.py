"""Lists the public calls of the installed package, so that the benchmark omits none."""

import inspect
import pkgutil
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from importlib import import_module
from typing import is_protocol

import cardrules

_PUBLIC_DUNDERS = {"__call__", "__init__", "__str__"}
_CALL_TYPES = (property, cached_property, staticmethod, classmethod)


def list_public_calls() -> set[str]:
    """Return names such as ``dumps``, ``records.read`` and ``Game.apply``.

    A method is listed once, under the first public class that has it: ``View.explain`` stands for
    both games' views. The methods that all immutable values have are listed under ``Value``.
    """
    exports = {
        (module_name, name): getattr(module, name)
        for module_name in _list_public_modules()
        for module in [import_module(module_name)]
        for name in module.__all__
    }
    classes = {value for value in exports.values() if isinstance(value, type)}
    functions = {
        f"{module_name.rpartition('.')[2]}.{name}".removeprefix("cardrules.")
        for (module_name, name), value in exports.items()
        if inspect.isroutine(value)
    }
    return functions | {name for cls in classes for name in _list_methods(cls, classes)}


def _list_public_modules() -> list[str]:
    modules = pkgutil.walk_packages(cardrules.__path__, "cardrules.")
    return ["cardrules", *(module.name for module in modules if "._" not in module.name)]


def _list_methods(cls: type, public_classes: set[type]) -> Iterator[str]:
    bases = [base for base in cls.__mro__ if base.__module__.startswith("cardrules")]
    is_value = any(base.__name__ == "Value" for base in bases)
    for base in [] if is_protocol(cls) else bases:
        for name, member in vars(base).items():
            if not (inspect.isroutine(member) or isinstance(member, _CALL_TYPES)):
                continue
            if is_value and (name in _PUBLIC_DUNDERS or name == "to_dict"):
                yield f"Value.{name}"
            elif not name.startswith("_") or (
                name in _PUBLIC_DUNDERS and not issubclass(cls, Enum)
            ):
                owners = [base for base in bases if base in public_classes and hasattr(base, name)]
                yield f"{owners[0 if name in _PUBLIC_DUNDERS else -1].__name__}.{name}"
