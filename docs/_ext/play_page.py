"""Sphinx extension that builds the static web example into the HTML output, under ``play/``."""

from pathlib import Path

from sphinx.application import Sphinx

from examples.web.static import build_site


def add_play_page(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        build_site(Path(app.outdir) / "play")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("build-finished", add_play_page)
    return {"parallel_read_safe": True}
