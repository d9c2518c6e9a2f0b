"""Puts each game's JSON Schema and TypeScript declarations into the site, under ``schemas/``."""

from pathlib import Path

from sphinx.application import Sphinx

from examples.web.typecheck import write_schemas


def write_site_schemas(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        write_schemas(Path(app.outdir) / "schemas")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("build-finished", write_site_schemas)
    return {"parallel_read_safe": True}
