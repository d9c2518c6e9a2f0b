"""Ends each block in a sample with a bare ``...``, as the prompt does, so that it can be pasted."""

import re

from docutils import nodes
from sphinx.application import Sphinx

# A statement that opens a block, with all its further lines.
_BLOCK = re.compile(
    r"^>>> (?:@|(?:async|class|def|for|if|match|try|while|with)\b(?![.(]| =)).*(?:\n\.\.\. .*)*",
    re.MULTILINE,
)


def terminate_blocks(sample: str) -> str:
    return _BLOCK.sub(r"\g<0>\n...", sample)


def terminate_sample_blocks(app: Sphinx, doctree: nodes.document) -> None:
    for node in doctree.findall(nodes.doctest_block):
        node.rawsource = terminate_blocks(node.astext())
        node[:] = [nodes.Text(node.rawsource)]


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-read", terminate_sample_blocks)
    return {"parallel_read_safe": True}
