"""Generates TypeScript declarations from the JSON Schemas, and type-checks the page with them.

The page is plain JavaScript, with JSDoc annotations that refer to ``page.d.ts``. Nothing is
compiled.
"""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import cardrules
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige

GENERATOR_PACKAGE = "json-schema-to-typescript@18.2.0"
TYPESCRIPT_PACKAGE = "typescript@7.1.2"

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent
_DECLARATIONS_DIRECTORY = _PACKAGE_DIRECTORY.parents[2] / "build" / "web-types"


def write_schemas(output_directory: Path) -> None:
    """Write ``<game>.schema.json`` and ``<game>.d.ts`` for each game."""
    output_directory.mkdir(parents=True, exist_ok=True)
    for rules in (Cardia, Prestige):
        schema = cardrules.json_schema(rules)
        text = json.dumps(schema, indent=2) + "\n"
        (output_directory / f"{rules.game}.schema.json").write_text(text, encoding="utf-8")
        (output_directory / f"{rules.game}.d.ts").write_text(
            _generate_declarations(schema), encoding="utf-8"
        )


def _generate_declarations(schema: dict[str, Any]) -> str:
    definitions = json.loads(json.dumps(schema["$defs"]), object_hook=_isolate_reference)
    # The generator emits only the definitions that are reachable from the root.
    root = {"title": "Data", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in definitions]}
    # The schema allows unknown keys, for forward compatibility. In a declaration, that would hide
    # misspelled keys.
    options = [
        "--no-additionalProperties",
        f"--bannerComment=// The data of {schema['title']} in cardrules {cardrules.__version__}.",
    ]
    return _run_npx(
        GENERATOR_PACKAGE, "json2ts", *options, stdin=json.dumps({**root, "$defs": definitions})
    )


def _isolate_reference(schema: dict[str, Any]) -> dict[str, Any]:
    """Return `schema` with its `$ref` moved into an `allOf`, if it has sibling keys.

    Otherwise the generator emits a duplicate type for each such reference.
    """
    if "$ref" in schema and len(schema) > 1:
        schema["allOf"] = [{"$ref": schema.pop("$ref")}]
    return schema


def check_page_types() -> None:
    """Type-check the page.

    :raises ToolError: with the output of `tsc`, if it reports an error.
    """
    write_schemas(_DECLARATIONS_DIRECTORY)
    _run_npx(TYPESCRIPT_PACKAGE, "tsc", "--project", str(_PACKAGE_DIRECTORY))


class ToolError(Exception):
    """`npx` is missing, or the tool that it ran exited with an error."""


def _run_npx(package: str, *command: str, stdin: str = "") -> str:
    npx = shutil.which("npx")
    if npx is None:
        raise ToolError(f"npx is required to run {package}, but is not on PATH")
    arguments = [npx, "--yes", f"--package={package}", "--", *command]
    result = subprocess.run(arguments, input=stdin, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise ToolError(
            f"{command[0]} exited with status {result.returncode}:\n{result.stdout}{result.stderr}"
        )
    return result.stdout
