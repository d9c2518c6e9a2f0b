"""Immutable values, and their two JSON forms. Both are derived from the attrs fields.

The display form is what ``to_dict()`` returns: every field, and a ``text`` for people. The
canonical form is what saves and keys hold, so it must never change for a value that an earlier
release could create. It omits the text, fields with ``eq=False``, and newer fields at their
default.
"""

import json
from collections.abc import Callable, Mapping, Set
from functools import cache, lru_cache
from hashlib import blake2b
from operator import attrgetter
from types import NoneType
from typing import Any, ClassVar, Final

import attrs

from cardrules._core.error_text import to_kebab_case
from cardrules._core.format_versions import FIRST_FORMAT, get_member_format

type Field = attrs.Attribute[Any]

NOT_DATA: Final = {"data": False}
"""Metadata of a field that its class serializes and decodes itself."""


class Value:
    """An immutable value that can be written as plain data."""

    # A subclass that adds no field may declare empty slots instead of `@frozen`, and imports
    # faster.
    __slots__ = ()

    _has_type: ClassVar[bool] = False  # Whether its data has a "type" tag.
    _has_text: ClassVar[bool] = False  # Whether its display form has its str() as "text".

    # The annotation of each key that the subclass's `to_dict` adds or changes.
    _other_keys: ClassVar[Mapping[str, Any]] = {}

    # Whether attrs generates `__eq__` and `__hash__`: for speed, or to cache the hash.
    _own_equality: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        """Copy the generic methods into `cls`, so that attrs does not generate its own.

        Generating them for each class would be a third of the import time.
        """
        super().__init_subclass__()
        for name in ("__repr__",) if cls._own_equality else ("__repr__", "__eq__", "__hash__"):
            if name not in vars(cls):
                setattr(cls, name, getattr(cls, name))

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        get_compared_fields = _get_equality_getter(type(self))
        return get_compared_fields(self) == get_compared_fields(other)

    def __hash__(self) -> int:
        return hash(_get_equality_getter(type(self))(self))

    def __repr__(self) -> str:
        cls: type = type(self)
        names = [field.name for field in attrs.fields(cls) if field.repr]
        return f"{cls.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    def to_dict(self) -> dict[str, Any]:
        """Return this value as plain JSON data, which the caller may keep and mutate."""
        return to_display_dict(self)

    def _to_canonical_dict(self) -> dict[str, Any]:
        """Return a new dict of the canonical form's top level, with unconverted field values."""
        layout = _get_layout(type(self))
        data = layout.read_always_stored(self)
        for name, default in layout.stored_unless_default:
            if (part := getattr(self, name)) != default:
                data[name] = part
        return data

    @property
    def _type_name(self) -> str:
        return get_type_name(type(self))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        return HOOKS["pydantic"](cls, source)


def _create_equality_getter(cls: type) -> Callable[[object], object]:
    return attrgetter("__class__", *[field.name for field in attrs.fields(cls) if field.eq])


_get_equality_getter: Final[Callable[[type], Callable[[object], object]]] = cache(
    _create_equality_getter
)


HOOKS: Final[dict[str, Callable[..., Any]]] = {}
"""Functions of higher layers that values call, by name. `cardrules._registry` populates it."""


class StoredAsText:
    """A value serialized as a string: ``str()`` formats it, and its field's converter parses it."""

    __slots__ = ()

    _pattern: ClassVar[str] = ""  # The regular expression for the string in a JSON Schema.


def has_type(cls: object) -> bool:
    return isinstance(cls, type) and issubclass(cls, Value) and cls._has_type


def has_text(cls: object) -> bool:
    return isinstance(cls, type) and issubclass(cls, Value) and cls._has_text


def get_extra_keys(cls: type) -> Mapping[str, Any]:
    return cls._other_keys if issubclass(cls, Value) else {}


def get_text_pattern(cls: type[StoredAsText]) -> str:
    return cls._pattern


get_type_name: Final[Callable[[type], str]] = cache(lambda cls: to_kebab_case(cls.__name__))
"""Return the ``type`` tag of a class."""


def _list_data_fields(cls: type) -> tuple[Field, ...]:
    return tuple(field for field in attrs.fields(cls) if field.metadata.get("data", True))


get_data_fields: Final[Callable[[type], tuple[Field, ...]]] = cache(_list_data_fields)


_FIELD_VALUE: Final = "value.{}"
_DISPLAYED_FIELD_VALUE: Final = (
    "x if type(x := value.{}) in _JSON_SCALAR_TYPES else [] if x is _EMPTY else to_display_data(x)"
)
_EMPTY: Final = ()


def _compile_reader(
    cls: type, names: list[str], expression: str
) -> Callable[[Any], dict[str, Any]]:
    """Return a function that makes a dict of the ``type`` tag, and `expression` for each name.

    Like the methods of attrs, it is compiled from text, which is three times as fast as a loop.
    """
    items = [f"'type': {get_type_name(cls)!r}"] * has_type(cls)
    items += [f"{name!r}: {expression.format(name)}" for name in names]
    reader: Callable[[Any], dict[str, Any]] = eval(f"lambda value: {{{', '.join(items)}}}")
    return reader


class _FieldLayout:
    """The keys of both JSON forms of a class. It is computed once per class."""

    __slots__ = ("always_stored", "read_always_stored", "read_displayed", "stored_unless_default")

    def __init__(self, cls: type) -> None:
        fields = get_data_fields(cls)
        self.always_stored = always_stored = [
            field.name
            for field in fields
            if field.default is attrs.NOTHING or get_member_format(cls, field.name) == FIRST_FORMAT
        ]
        names = [field.name for field in fields]
        self.read_displayed = _compile_reader(cls, names, _DISPLAYED_FIELD_VALUE)
        self.read_always_stored = _compile_reader(cls, always_stored, _FIELD_VALUE)
        # The default of a new field must be a constant.
        self.stored_unless_default = [
            (field.name, field.default)
            for field in fields
            if field.eq and field.name not in always_stored
        ]


_get_layout: Final[Callable[[type], _FieldLayout]] = cache(_FieldLayout)

_JSON_SCALAR_TYPES: Final = frozenset([NoneType, int, str, bool])
"""Most field values have these types, so the loops below test for them without a call."""


def to_display_data(value: Any) -> Any:
    if type(value) is tuple or type(value) is list:
        return [
            item if type(item) in _JSON_SCALAR_TYPES else to_display_data(item) for item in value
        ]
    if isinstance(value, Value):
        return value.to_dict()
    if type(value) in _JSON_SCALAR_TYPES:
        return value
    if isinstance(value, (str, StoredAsText)):
        return str(value)
    if isinstance(value, Mapping):
        return {key: to_display_data(item) for key, item in value.items()}
    return [to_display_data(item) for item in value]


def to_canonical_data(value: object) -> Any:
    if type(value) is not tuple and isinstance(value, Value):
        data = _get_canonical_reader(type(value))(value)
    elif isinstance(value, (tuple, list)):
        return [
            item if type(item) in _JSON_SCALAR_TYPES else to_canonical_data(item) for item in value
        ]
    elif isinstance(value, dict):
        data = value.copy()
    else:
        return value if type(value) in _JSON_SCALAR_TYPES else _to_shallow_canonical_data(value)
    for key, item in data.items():
        if type(item) not in _JSON_SCALAR_TYPES:
            data[key] = [] if type(item) is tuple and not item else to_canonical_data(item)
    return data


def _to_shallow_canonical_data(value: object) -> Any:
    """Return the top level of the canonical form of `value`."""
    return _get_canonical_reader(type(value))(value)


def _find_canonical_reader(cls: type) -> Callable[[Any], Any]:
    """Return the fastest function that does what `_to_shallow_canonical_data` specifies."""
    if not issubclass(cls, Value):
        assert issubclass(cls, (str, StoredAsText))
        return str
    layout = _get_layout(cls)
    if cls._to_canonical_dict is Value._to_canonical_dict and not layout.stored_unless_default:
        return layout.read_always_stored
    return cls._to_canonical_dict


_get_canonical_reader: Final[Callable[[type], Callable[[Any], Any]]] = cache(_find_canonical_reader)


def to_display_dict(value: Value) -> dict[str, Any]:
    data = _get_layout(type(value)).read_displayed(value)
    if value._has_text:
        data["text"] = str(value)
    return data


def get_verbatim_keys(cls: type) -> Set[str] | None:
    """Return the keys of a dict that is the canonical form of the instance that it decodes to.

    Its values must be canonical too. Return None if `cls` may change its arguments.
    """
    if (
        not issubclass(cls, Value)
        or cls._to_canonical_dict is not Value._to_canonical_dict
        or hasattr(cls, "__attrs_post_init__")
        or any(field.converter for field in attrs.fields(cls))  # type: ignore[arg-type]
    ):
        return None
    return frozenset([*_get_layout(cls).always_stored, *["type"] * has_type(cls)])


def get_canonical_field_names(value: Value) -> list[str]:
    """Return the names of the fields in the canonical form of `value`."""
    return [name for name in Value._to_canonical_dict(value) if name != "type"]


def get_field_default(field: Field, value: Value) -> object:
    default: Any = field.default
    if not hasattr(default, "factory"):
        return default
    return default.factory(value) if default.takes_self else default.factory()


CANONICAL_ENCODER: Final = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), check_circular=False, default=_to_shallow_canonical_data
)


def compute_digest(data: object) -> str:
    """Return a short hash of the canonical form of `data`, independent of key order."""
    return hash_text(CANONICAL_ENCODER.encode(data))


def compute_digest_cached(prefix: str, fields: Mapping[str, object]) -> str:
    """Return ``compute_digest([prefix, fields])``, caching the JSON of each field value."""
    members = [f'"{name}":{_encode_part(fields[name])}' for name in sorted(fields)]
    return hash_text(f"[{_encode_part(prefix)},{{{','.join(members)}}}]")


def _encode_part(part: object) -> str:
    if type(part) is tuple:
        return f"[{','.join(map(_encode_part, part))}]"
    return _encode_cached(part)


_encode_cached: Final = lru_cache(maxsize=4096, typed=True)(CANONICAL_ENCODER.encode)


def hash_text(text: str) -> str:
    return blake2b(text.encode(), digest_size=16).hexdigest()
