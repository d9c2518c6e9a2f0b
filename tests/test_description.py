"""Tests of DESCRIPTION.md, which a package index shows without the repository's other files."""

import re
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
TEXT = (ROOT / PROJECT["readme"]).read_text(encoding="utf-8")


def test_description_has_no_link_or_image():
    assert re.findall(r"\]\(|\]\[|\]:|<[a-z]|://", TEXT) == []


def test_description_names_only_existing_modules_and_directories():
    modules, directories = re.findall(r"`(cardrules[.\w]*)`", TEXT), re.findall(r"`(\w+)/`", TEXT)
    assert modules
    assert [module for module in modules if not find_spec(module)] == []
    assert [directory for directory in directories if not (ROOT / directory).is_dir()] == []
