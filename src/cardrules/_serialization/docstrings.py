"""Extraction of docstrings for the JSON Schema's descriptions.

Python discards attribute docstrings, so they are parsed from the source that the module's loader
returns. In an application that ships without sources, the schema lacks those descriptions.
"""

import ast
import inspect
import re
import sys
from collections.abc import Mapping
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import Any


def get_class_description(cls: type) -> str:
    text = _summarize_as_markdown(vars(cls).get("__doc__") or "")
    if issubclass(cls, Enum):
        descriptions = (
            (member.value, get_attribute_description(cls, member.name)) for member in cls
        )
        lines = [
            f"- `{value}`: {description}" for value, description in descriptions if description
        ]
        return "\n".join([text, "", *lines]).strip()
    return text


def get_attribute_description(cls: type, name: str) -> str:
    for base in cls.__mro__:
        member = vars(base).get(name)
        text = member.__doc__ if isinstance(member, property) else None
        if text := text or _parse_field_docstrings(base.__module__).get((base.__name__, name)):
            return _summarize_as_markdown(text)
    return ""


@cache
def _parse_field_docstrings(module: str) -> Mapping[tuple[str, str], str]:
    """Return the attribute docstrings in `module`, keyed by ``(class name, field name)``."""
    loader: Any = sys.modules[module].__loader__
    source = loader.get_source(module) if hasattr(loader, "get_source") else None
    docstrings = {}
    for node in ast.parse(source or "").body:
        if isinstance(node, ast.ClassDef):
            for pair in pairwise(node.body):
                match pair:
                    case (
                        ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]),
                        ast.Expr(ast.Constant(str(text))),
                    ):
                        docstrings[node.name, name] = text
    return docstrings


def _summarize_as_markdown(docstring: str) -> str:
    """Return the first paragraph of `docstring` as Markdown. The rest is specific to Python."""
    text = " ".join(inspect.cleandoc(docstring).partition("\n\n")[0].split())
    text = re.sub(r":\w+:`(?:~[\w.]*\.)?", "`", text)
    return re.sub(r"\bNone\b", "`null`", text.replace("``", "`"))
