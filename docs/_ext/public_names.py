"""Replaces private module paths and base classes by public names in the API reference."""

import pkgutil
import re
from importlib import import_module
from typing import Any, Generic, TypeAliasType, TypeVar, get_args

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.typing import stringify_annotation

import cardrules

_MODULES = [cardrules] + [
    import_module(module.name)
    for module in pkgutil.walk_packages(cardrules.__path__, "cardrules.")
    if "._" not in module.name
]
_PUBLIC = [getattr(module, name) for module in _MODULES for name in module.__all__]
_UNIONS = {
    f"{module.__name__}.{name}": [f"{cls.__module__}.{cls.__name__}" for cls in members]
    for module in _MODULES
    for name in module.__all__
    if (members := get_args(getattr(module, name)))
}


def replace_private_bases(
    app: Sphinx, name: str, cls: type, options: Any, bases: list[Any]
) -> None:
    """Replace each private class in `bases` by its nearest public ancestor."""
    for index, base in enumerate(bases):
        origin = getattr(base, "__origin__", base)
        if origin is not Generic and origin.__module__.startswith("cardrules"):
            public_ancestors = (c for c in origin.__mro__ if c in _PUBLIC or c in (Generic, object))
            public = next(public_ancestors)
            bases[index] = base if public is origin else object if public is Generic else public


def simplify_signature(
    app: Sphinx, what: str, name: str, item: object, options: Any, signature: str, returns: str
) -> tuple[str, str] | None:
    """Show ``AnyView``, which only aids type inference, as ``View``, and attrs' ``NOTHING`` as
    ``...``.
    """
    if not signature:
        return None
    signature = re.sub(r"[\w.~]*AnyView\[.*?\]", "~cardrules.View", signature)
    return re.sub(r"= ?(?:NOTHING|_Nothing\.NOTHING)\b", "= ...", signature), returns


def collapse_public_unions(app: Sphinx, doctree: nodes.document) -> None:
    """Replace each union that autodoc expanded by its public alias, if it has one."""
    for link in list(doctree.findall(pending_xref)):
        for alias, members in _UNIONS.items():
            if link.get("reftarget") != members[0]:
                continue
            siblings = link.parent.children
            start = link.parent.index(link)
            links = [node for node in siblings[start:] if isinstance(node, pending_xref)]
            if [node["reftarget"] for node in links[: len(members)]] == members:
                del siblings[start + 1 : link.parent.index(links[len(members) - 1]) + 1]
                link["reftarget"], link["reftype"] = alias, "type"
                link[:] = [nodes.Text(alias.rpartition(".")[2])]


def unlink_builtin_type(app: Sphinx, doctree: nodes.document) -> None:
    """Show the builtin ``type`` as plain text. Sphinx would link it to ``Move.type``."""
    for link in list(doctree.findall(pending_xref)):
        if link.get("reftarget") == "type":
            link.replace_self(nodes.Text("type"))


def resolve_private_type(
    app: Sphinx, env: BuildEnvironment, node: pending_xref, text: nodes.Element
) -> nodes.Element | None:
    """Return plain text for a private type: a type variable's name, or an alias's value."""
    module, _, name = node["reftarget"].rpartition(".")
    if module.startswith("cardrules") and "._" in module:
        match getattr(import_module(module), name, None):
            case TypeVar():
                return text
            case TypeAliasType(__value__=value):
                source = re.sub(r"~[\w.]+\.", "", stringify_annotation(value, "smart"))
                return nodes.inline(text=source)
    return None


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("autodoc-process-bases", replace_private_bases)
    app.connect("autodoc-process-signature", simplify_signature)
    app.connect("doctree-read", collapse_public_unions)
    app.connect("doctree-read", unlink_builtin_type)
    app.connect("missing-reference", resolve_private_type)
    return {"parallel_read_safe": True}
