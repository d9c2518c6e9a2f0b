"""A browser UI for both games, with two hosts: a `server`, and a `static` site."""

from pathlib import Path

PAGE_DIRECTORY = Path(__file__).with_name("page")
"""The page's files. Each host adds its own `host.js`, which implements the transport."""
