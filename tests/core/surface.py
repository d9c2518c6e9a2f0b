"""The public API of a package, as a tree that griffe compares with another.

The tree is built from the imported package, not from its source: attrs generates ``__init__`` and
``__match_args__`` at run time, and each object is listed under its public name, so private modules
and private bases are ignored.

griffe detects removed names and incompatible parameters. Any other guarantee, such as an enum's
value, is a *fact*: a synthetic member whose name states it, and which disappears when it is false.

``python -m tests.core.surface`` prints the tree of the installed cardrules as JSON. The file under
``golden/`` is its output for the last release.
"""

import ast
import enum
import inspect
import json
import pkgutil
import textwrap
import types
import typing
from collections import defaultdict
from importlib import import_module

import attrs
import griffe

PUBLIC_DUNDERS = {"__call__", "__contains__", "__getitem__", "__iter__", "__len__"}


def find_breaking_changes(old, new):
    """Return one line for each change from `old` to `new` that could break a program."""
    lines = []
    for breakage in griffe.find_breaking_changes(old, new):
        values = (breakage.old_value, breakage.new_value)
        arguments = [f"({value.name})" for value in values if isinstance(value, griffe.Parameter)]
        lines.append(f"{breakage.obj.path}{''.join(arguments[:1])}: {breakage.kind.value}")
    return lines


def build_api_tree(package_name):
    package = import_module(package_name)
    exports = {name: _get_exports(name) for name in _list_public_modules(package)}
    builder = _TreeBuilder(package_name, exports)
    trees = {}
    for path, exported in exports.items():
        parent, _, name = path.rpartition(".")
        trees[path] = griffe.Module(name)
        if parent:
            _add_members(trees[parent], [trees[path]])
        _add_members(trees[path], [builder.build_export(*item) for item in exported.items()])
    return trees[package_name]


def serialize_tree(member):
    if isinstance(member, griffe.Function):
        return [[p.name, p.kind.name, p.default] for p in member.parameters]
    if isinstance(member, griffe.Attribute):
        return None
    return {
        member.kind.value: {name: serialize_tree(item) for name, item in member.members.items()}
    }


def deserialize_tree(data, name="cardrules"):
    if data is None:
        return griffe.Attribute(name)
    if isinstance(data, list):
        parameters = [
            griffe.Parameter(argument, kind=griffe.ParameterKind[kind], default=default)
            for argument, kind, default in data
        ]
        return griffe.Function(name, parameters=griffe.Parameters(*parameters))
    ((kind, members),) = data.items()
    parent = griffe.Module(name) if kind == "module" else griffe.Class(name)
    return _add_members(
        parent, [deserialize_tree(item, member_name) for member_name, item in members.items()]
    )


def _list_public_modules(package):
    yield package.__name__
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        if "._" not in module.name:
            yield from (
                _list_public_modules(import_module(module.name)) if module.ispkg else [module.name]
            )


def _get_exports(module_name):
    try:
        module = import_module(module_name)
    except ImportError as error:
        if type(error).__name__ != "MissingExtraError":
            raise
        return {}  # an adapter whose extra is not installed
    return {name: getattr(module, name) for name in module.__all__}


def _add_members(parent, members):
    for member in members:
        member.parent, member.public = parent, True
        parent.members[member.name] = member
    return parent


def _create_fact(statement):
    return griffe.Attribute(f"<{statement}>")


class _TreeBuilder:
    def __init__(self, package, exports):
        self.package = package
        self.public_names = defaultdict(list)
        for path, exported in exports.items():
            for name, value in exported.items():
                if isinstance(value, type):
                    self.public_names[value].append(f"{path}.{name}")

    def build_export(self, name, value):
        if isinstance(value, types.ModuleType):
            return _create_fact(f"exports {name}")
        if isinstance(value, type):
            return _add_members(
                griffe.Class(name), [*self.build_members(value), *self.build_facts(value)]
            )
        if typing.get_origin(value) in (typing.Union, types.UnionType):
            options = [
                public_name
                for cls in typing.get_args(value)
                for public_name in self.get_public_names(cls)
            ]
            return _add_members(
                griffe.Class(name),
                [_create_fact(f"includes {public_name}") for public_name in options],
            )
        return _build_function(name, value) if inspect.isroutine(value) else griffe.Attribute(name)

    def is_in_package(self, cls):
        return cls.__module__.partition(".")[0] == self.package

    def get_public_names(self, cls):
        """Return the public names of `cls`: none, if it is private."""
        if self.is_in_package(cls):
            return self.public_names[cls]
        return [] if cls.__module__ in ("typing", "abc") else [cls.__name__]

    def build_members(self, cls):
        own_bases = [base for base in cls.__mro__ if self.is_in_package(base)]
        if any("__init__" in vars(base) for base in own_bases) and _is_user_constructible(cls):
            yield _build_function("__init__", cls.__init__, cls)
        for name in sorted({name for base in own_bases for name in _list_declared_names(base)}):
            if not name.startswith("_") or name in PUBLIC_DUNDERS:
                member = inspect.getattr_static(cls, name, None)
                if isinstance(member, types.FunctionType | staticmethod | classmethod):
                    yield _build_function(name, getattr(cls, name))
                else:
                    yield griffe.Attribute(name)

    def build_facts(self, cls):
        for base in cls.__mro__[1:]:
            yield from (_create_fact(f"is a {name}") for name in self.get_public_names(base))
        if cls.__hash__ is not None:
            yield _create_fact("is hashable")
        if issubclass(cls, enum.Enum):
            for name, member in cls.__members__.items():
                yield _create_fact(f"{name} is {member.value!r}")
        if _is_user_constructible(cls):
            for index, name in enumerate(getattr(cls, "__match_args__", ())):
                yield _create_fact(f"matches {name} at {index}")


def _list_declared_names(cls):
    """Yield the names in the body of `cls`, and the attributes that its methods set on ``self``."""
    for name, member in vars(cls).items():
        yield name
        if inspect.isfunction(member) and member.__code__.co_filename.endswith(".py"):
            for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(member)))):
                match node:
                    case ast.Attribute(ast.Name("self"), assigned, ast.Store()):
                        yield assigned


def _get_attrs_fields(cls):
    return attrs.fields(cls) if cls and attrs.has(cls) else ()


def _is_user_constructible(cls):
    takes_private = any(
        field.init and field.name.startswith("_") for field in _get_attrs_fields(cls)
    )
    return not takes_private and typing.Protocol not in cls.__bases__


def _build_function(name, function, owner_class=None):
    """Return the griffe function. `owner_class` is given if `function` is its ``__init__``."""
    factories = {
        field.alias: field.default.factory
        for field in _get_attrs_fields(owner_class)
        if isinstance(field.default, attrs.Factory) and not field.default.takes_self
    }

    def format_parameter_default(parameter):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            return "()"
        if parameter.default is parameter.empty:
            return None
        if owner_class and parameter.name == "revision":
            return "the newest"
        factory = factories.get(parameter.name)
        return _format_default(factory() if factory else parameter.default)

    parameters = [
        griffe.Parameter(
            p.name,
            kind=griffe.ParameterKind[p.kind.name.lower()],
            default=format_parameter_default(p),
        )
        for p in inspect.signature(function).parameters.values()
    ]
    return griffe.Function(name, parameters=griffe.Parameters(*parameters))


def _format_default(value):
    """Return `value` as text that does not change when its class gains a defaulted field."""
    if isinstance(value, enum.Enum):
        return repr(value.value)
    if isinstance(value, tuple):
        return f"({', '.join(map(_format_default, value))})"
    if attrs.has(type(value)):
        fields = [(field, getattr(value, field.name)) for field in _get_attrs_fields(type(value))]
        arguments = [
            f"{f.name}={_format_default(item)}"
            for f, item in fields
            if f.init and item != f.default
        ]
        return f"{type(value).__name__}({', '.join(arguments)})"
    return repr(value)


if __name__ == "__main__":
    print(json.dumps(serialize_tree(build_api_tree("cardrules")), separators=(",", ":")))
