"""The manual's build: ``sphinx-build -W docs docs/_build/html``."""

import sys
from pathlib import Path

import cardrules

DOCS = Path(__file__).parent
sys.path[:0] = [str(DOCS / "_ext"), str(DOCS.parent)]

project = "cardrules"
release = version = cardrules.__version__
author = "The cardrules contributors"
project_copyright = "2026 The cardrules contributors"

extensions = [
    "sphinx.ext.autodoc",
    "myst_parser",
    "sphinx_copybutton",
    "from_library",
    "pasting",
    "play_page",
    "public_names",
    "schemas",
]
exclude_patterns = ["_build"]

html_theme = "furo"
html_title = f"cardrules {release}"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_js_files = ["manual.js"]
html_show_sourcelink = False
toc_object_entries_show_parents = "hide"

# The copy button takes only the lines of a sample that have a prompt, and drops the prompts.
copybutton_prompt_text = r">>> |\.\.\.(?: |$)"
copybutton_prompt_is_regexp = True

autodoc_default_options = {"members": True, "undoc-members": True, "show-inheritance": True}
autodoc_member_order = "bysource"
autodoc_use_type_comments = False
add_module_names = False
python_use_unqualified_type_names = True
maximum_signature_line_length = 88

# Every name of our own must resolve. Other projects' names are not linked: the build is offline.
nitpicky = True
nitpick_ignore_regex = [
    ("py:class", r"[A-Z][a-z]+T"),  # a PEP 695 type parameter, such as MoveT
    (
        "py:.*",
        r"(collections|concurrent|enum|functools|gymnasium|numpy|open_spiel|pettingzoo|pyspiel"
        r"|typing|typing_extensions)"
        r"\..*",
    ),
]
