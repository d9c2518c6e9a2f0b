"""Helpers that validate dicts against the library's schemas with ``jsonschema``."""

import json
from functools import cache

from jsonschema import Draft202012Validator, validators

import cardrules


def to_json_data(value):
    return json.loads(json.dumps(value.to_dict()))


@cache
def get_validator(rules_type, name, *, closed=False):
    """`closed` forbids unknown keys, which verifies that the schema lists every current key."""
    schema = cardrules.json_schema(rules_type)
    for definition in schema["$defs"].values():
        if closed and "properties" in definition:
            definition["additionalProperties"] = False
    return Draft202012Validator({**schema, "$ref": f"#/$defs/{name}"})


@cache
def _get_memoizing_validator(rules_type, name):
    """Return a closed validator that skips parts already seen: most of a view is unchanged."""
    valid_parts = _get_valid_parts(rules_type)

    def validate_reference(inner, target, part, schema):
        key = target, json.dumps(part)
        if key not in valid_parts:
            errors = list(Draft202012Validator.VALIDATORS["$ref"](inner, target, part, schema))
            if not errors:
                valid_parts.add(key)
            yield from errors

    schema = get_validator(rules_type, name, closed=True).schema
    return validators.extend(Draft202012Validator, {"$ref": validate_reference})(schema)


_get_valid_parts = cache(lambda rules_type: set())


def to_validated_dict(rules, name, value):
    """Return the dict of `value` after a JSON round trip, validated against the definition
    `name`.
    """
    data = to_json_data(value)
    _get_memoizing_validator(type(rules), name).validate(data)
    return data


def list_paths(data, path=()):
    """Yield the path of each value in `data`."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from list_paths(data[key], (*path, key))


DELETE = object()


def replace_at_path(data, path, value):
    """Return a copy of `data` with `value` at `path`. The value `DELETE` removes the key."""
    key, *rest = path
    copy = data.copy()
    copy[key] = replace_at_path(data[key], rest, value) if rest else value
    if copy[key] is DELETE:
        del copy[key]
    return copy
