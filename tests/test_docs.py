"""Every Python sample in the README, the manual and the docstrings is run."""

import ast
import code
import doctest
import json
import pkgutil
import re
import runpy
import sys
import tomllib
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

import cardrules

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "DESCRIPTION.md", *sorted((ROOT / "docs").rglob("*.rst"))]


def import_all_modules():
    for module in pkgutil.walk_packages(cardrules.__path__, "cardrules."):
        with suppress(cardrules.CardRulesError):  # an adapter whose extra is not installed
            yield import_module(module.name)


# Imported before any test runs: coverage would miss a module that a `no_cover` test loads first.
MODULES = list(import_all_modules())


def read_page(page):
    return page.read_text(encoding="utf-8")


def get_page_name(page):
    return str(page.relative_to(ROOT))


class Runner(doctest.DocTestRunner):
    def __init__(self):
        super().__init__(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)

    def run_and_report(self, test):
        report = []
        self.run(test, out=report.append)
        return "".join(report)


@pytest.mark.no_cover
@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in read_page(page)], ids=get_page_name
)
def test_page_samples_pass(page, tmp_path, monkeypatch):
    text = read_page(page).replace("```", "")
    for line in re.findall(r"^\.\. requires: (.*)", text, re.MULTILINE):
        for module in line.split():
            pytest.importorskip(module)
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(
        text, {"__name__": "__main__"}, get_page_name(page), str(page), 0
    )
    assert test.examples
    assert Runner().run_and_report(test) == ""


@pytest.mark.parametrize("page", PAGES, ids=get_page_name)
def test_every_python_sample_is_a_doctest(page):
    text = read_page(page)
    assert not re.search(r"code(-block)?:: py|```python\n|doctest: *\+SKIP", text)


@pytest.mark.no_cover
def test_docstring_samples_pass_in_empty_namespace():
    finder = doctest.DocTestFinder()
    tests = [test for module in MODULES for test in finder.find(module, globs={})]
    assert any(test.examples for test in tests)
    assert "".join(Runner().run_and_report(test) for test in tests) == ""


def test_documented_card_file_schema_validates_designer_cards():
    (sample,) = re.findall(r"code-block:: json\s+(.*)", read_page(ROOT / "docs/howto/data.rst"))
    prestige_schema = Resource.from_contents(cardrules.json_schema(cardrules.prestige.Prestige))
    registry = Registry().with_resource("prestige.schema.json", prestige_schema)
    validator = Draft202012Validator(json.loads(sample), registry=registry)
    validator.validate(tomllib.loads(read_page(ROOT / "examples/designer/cards.toml")))
    assert not validator.is_valid({"card": [{"type": "troop", "id": "levy"}]})


def parse_pasted_lines(lines):
    """Return the AST dumps of `lines` as the REPL parses them, or raise SyntaxError."""
    pending, statements = [], []
    for line in [*lines, ""]:
        pending.append(line)
        if code.compile_command("\n".join(pending)):
            statements += map(ast.dump, ast.parse("\n".join(pending)).body)
            pending = []
    return statements


@pytest.mark.parametrize(
    "page", [page for page in PAGES[2:] if ">>>" in read_page(page)], ids=get_page_name
)
def test_copy_button_text_pastes_as_sample_code(page, monkeypatch):
    pytest.importorskip("sphinx")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    prompt = re.compile(runpy.run_path(str(ROOT / "docs/conf.py"))["copybutton_prompt_text"])
    terminate_blocks = runpy.run_path(str(ROOT / "docs/_ext/pasting.py"))["terminate_blocks"]
    for sample in re.findall(r"^>>> .*(?:\n.+)*", read_page(page), re.MULTILINE):
        prompted = filter(None, map(prompt.match, terminate_blocks(sample).splitlines()))
        copied = [match.string[match.end() :] for match in prompted]
        expected_source = "".join(
            each.source for each in doctest.DocTestParser().get_examples(sample)
        )
        assert parse_pasted_lines(copied) == [
            ast.dump(each) for each in ast.parse(expected_source).body
        ]
