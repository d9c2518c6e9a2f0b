"""Expansion of annotations into the types that data may have, for the decoder and the schema.

An annotation expands to a tuple of *options*, none of which is a union or a ``type`` alias:

- ``int``, ``str``, ``bool``, ``NoneType``, ``Any``, a ``Literal``, an enum or a `StoredAsText`;
- a ``tuple[...]`` or a ``Mapping[...]`` of further annotations;
- a final `Value` class, or a ``TypedDict``.

A base class expands to its final subclasses. Item and field annotations are expanded on demand,
so a class may be recursive.
"""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from types import GenericAlias
from typing import (
    Any,
    Final,
    Literal,
    TypeAliasType,
    TypeGuard,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from cardrules._core.engine import load_all_engines
from cardrules._core.events import Forecast
from cardrules._core.values import Value, get_data_fields, get_extra_keys


def is_subclass(option: object, base: type) -> TypeGuard[Any]:
    return isinstance(option, type) and issubclass(option, base)


def _is_final(cls: type) -> bool:
    return "__final__" in vars(cls)


@cache
def _get_declared_types(cls: type) -> Mapping[str, Any]:
    hints = get_type_hints(cls)
    return hints if is_typeddict(cls) else {f.name: hints[f.name] for f in get_data_fields(cls)}


class TypeResolver:
    """Resolves annotations. `overrides` has a game's extra keys and narrower types, by class."""

    def __init__(self, overrides: Mapping[type, Mapping[str, Any]]) -> None:
        self._overrides = overrides
        self._options: dict[Any, tuple[Any, ...]] = {}

    def get_field_types(self, cls: type) -> Mapping[str, Any]:
        """Return the annotation of each data field of `cls`."""
        overrides = self._overrides.get(cls)
        if overrides is None:
            return _get_declared_types(cls)
        # `details` is described in the schema but not validated: a later release may add keys.
        narrowed_types = {
            name: annotation for name, annotation in overrides.items() if name != "details"
        }
        return {
            name: narrowed_types.get(name, declared)
            for name, declared in _get_declared_types(cls).items()
        }

    def get_key_types(self, cls: type) -> Mapping[str, Any]:
        """Return the annotation of each key of ``to_dict()``, except ``type`` and ``text``."""
        return {**_get_declared_types(cls), **self._overrides.get(cls, {}), **get_extra_keys(cls)}

    def get_options(self, annotation: Any) -> tuple[Any, ...]:
        if annotation not in self._options:
            self._options[annotation] = tuple(dict.fromkeys(self._expand_annotation(annotation)))
        return self._options[annotation]

    def _expand_annotation(self, annotation: Any) -> Iterator[Any]:
        origin = get_origin(annotation)
        members: Iterable[Any] = ()
        if isinstance(annotation, TypeVar):
            members = [annotation.__bound__ or Any]
        elif isinstance(annotation, TypeAliasType):
            members = [annotation.__value__]
        elif isinstance(origin, TypeAliasType):
            members = [_substitute_alias(origin, get_args(annotation))]
        elif origin is Union:
            members = get_args(annotation)
        elif is_subclass(origin, Value):
            members = [origin]
        elif annotation is Forecast:  # concrete, although Prestige extends it
            yield annotation
        elif is_subclass(annotation, Value) and not _is_final(annotation):
            members = _list_subclasses(annotation)
        else:
            yield annotation
        for member in members:
            yield from self._expand_annotation(member)

    def collect_classes(self, annotations: Iterable[Any]) -> set[type]:
        """Return the enums and final classes that `annotations` allow, at any depth."""
        stack, classes = list(annotations), set[type]()
        while stack:
            for option in self.get_options(stack.pop()):
                if is_subclass(option, StrEnum):
                    classes.add(option)
                elif is_subclass(option, Value) and option not in classes:
                    classes.add(option)
                    stack += self.get_field_types(option).values()
                elif get_origin(option) is not Literal:
                    stack += get_args(option)
        return classes


def _list_subclasses(base: type) -> list[type]:
    """Return the library's direct subclasses of `base`, whichever games were imported before."""
    if get_package_name(base) == "_core":
        load_all_engines()
    subclasses: list[type] = base.__subclasses__()
    return sorted(
        (cls for cls in subclasses if _is_same_distribution(cls, base)), key=get_package_name
    )


def _substitute_alias(alias: TypeAliasType, arguments: tuple[Any, ...]) -> Any:
    """Return the value of the generic `alias`, with `arguments` for its type parameters."""
    # Subscription takes the parameters in order of appearance, not of declaration.
    by_parameter = dict(zip(alias.__type_params__, arguments, strict=True))
    template: Any = GenericAlias(tuple, alias.__value__)
    if template.__parameters__:
        template = template[tuple(by_parameter[name] for name in template.__parameters__)]
    return get_args(template)[0]


def get_package_name(cls: type) -> str:
    """Return the cardrules subpackage that defines `cls`, such as ``cardia`` or ``_core``."""
    return cls.__module__.removeprefix("cardrules.").partition(".")[0]


def _is_same_distribution(cls: type, base: type) -> bool:
    """Return whether `cls` and `base` share a top-level package, unlike a user's subclass."""
    return cls.__module__.partition(".")[0] == base.__module__.partition(".")[0]


DEFAULT_RESOLVER: Final = TypeResolver({})
"""The resolver for classes without per-game overrides, such as cards and set-ups."""
