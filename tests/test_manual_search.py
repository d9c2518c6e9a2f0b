"""Sphinx's own search code, run on the built manual, finds pages by their standard terms."""

import json
import os
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
EXPECTED_PAGES = {
    "timeout": "howto/hosting",
    "thread safety": "howto/hosting",
    "migration": "reference/compatibility",
    "serialize": "howto/saves",
    "localization": "howto/languages",
    "i18n": "howto/languages",
    "reinforcement learning": "howto/training",
    "deepcopy": "howto/search",
    "changelog": "changelog",
    "chance nodes": "howto/search",
    "transposition": "howto/search",
    "python-chess": "start/ideas",
}


@pytest.fixture(scope="module")
def pages_by_query():
    if "CARDRULES_MANUAL" not in os.environ:
        pytest.skip("CARDRULES_MANUAL must name the directory of the built manual")
    command = ["node", TESTS / "search_manual.mjs", os.environ["CARDRULES_MANUAL"], *EXPECTED_PAGES]
    return json.loads(subprocess.check_output(command))


@pytest.mark.parametrize(("query", "expected_page"), EXPECTED_PAGES.items())
def test_search_ranks_expected_page_in_top_three(pages_by_query, query, expected_page):
    assert expected_page in pages_by_query[query][:3]
