"""The public API must stay compatible with the last release's snapshot under ``golden/``."""

import json
import sys
from pathlib import Path

import pytest

from tests.core import surface


def test_api_is_compatible_with_last_release():
    current = surface.build_api_tree("cardrules")
    text = (Path(__file__).parent / "golden" / "2.0.json").read_bytes()
    golden = surface.deserialize_tree(json.loads(text))
    for name, adapter in current["adapters"].modules.items():
        if not adapter.members and name in golden["adapters"].members:  # its extra is missing
            golden["adapters"][name].members.clear()
    assert surface.find_breaking_changes(golden, current) == []


# A sample package. Each test case replaces text in its file names and contents.
SAMPLE_PACKAGE = {
    "__init__.py": """
from toy._inner import LIMIT, Card, Draw, Move, Pass, Refusal, Suit, deal
__all__ = ["LIMIT", "Card", "Draw", "Move", "Pass", "Refusal", "Suit", "deal"]
""",
    "extras.py": "__all__ = []",
    "_inner.py": """
from enum import StrEnum
from attrs import field, frozen

LIMIT = 40

class Suit(StrEnum):
    CUPS = "cups"
    COINS = "coins"

class _Base:
    def flip(self, times=1): ...

@frozen
class Card(_Base):
    rank: int
    cost: int
    suit: Suit = Suit.CUPS
    tags: tuple = field(factory=tuple, kw_only=True)

    @property
    def title(self): ...

@frozen
class Draw:
    seat: int
    count: int

@frozen
class Pass: ...

Move = Draw | Pass

class Refusal(ValueError):
    def __init__(self, code):
        self.code = code

def deal(seed, size=LIMIT, *, top=Card(1, 2)): ...
""",
}
MATCH_ARGS = '    count: int\n    __match_args__ = ("count", "seat")'

BREAKING_CHANGES = {
    "name lost": ('"Suit", "deal"]', '"Suit"]', "toy.deal: Public object was removed"),
    "name changed": ("Refusal", "Denial", "toy.Refusal: Public object was removed"),
    "constant lost": ('"LIMIT", ', "", "toy.LIMIT: Public object was removed"),
    "module renamed": ("extras", "more", "toy.extras: Public object was removed"),
    "inherited method renamed": ("flip", "turn", "toy.Card.flip: Public object was removed"),
    "property renamed": ("title", "label", "toy.Card.title: Public object was removed"),
    "property made a method": ("@property", "", "toy.Card.title: Public object points to"),
    "field renamed": ("rank", "value", "toy.Card.rank: Public object was removed"),
    "attribute renamed": ("self.code", "self.why", "toy.Refusal.code: Public object was removed"),
    "argument renamed": ("times", "turns", "toy.Card.flip(times): Parameter was removed"),
    "argument required": ("times=1", "times", "toy.Card.flip(times): Parameter is now required"),
    "required argument added": ("*, top", "*, cut, top", "toy.deal(cut): Parameter was added"),
    "default changed by a constant": ("= 40", "= 41", "toy.deal(size): Parameter default"),
    "default value changed": ("Card(1, 2)", "Card(1, 3)", "toy.deal(top): Parameter default"),
    "field's argument renamed": ("kw_only=True", "alias='marks'", "__init__(tags): Parameter was"),
    "fields swapped": ("rank: int\n    cost", "cost: int\n    rank", "__init__(rank): Positional"),
    "field made keyword-only": (
        "= Suit.CUPS",
        "= field(default=Suit.CUPS, kw_only=True)",
        "toy.Card.__init__(suit): Parameter kind",
    ),
    "field's default changed": ("Suit.CUPS", "Suit.COINS", "__init__(suit): Parameter default"),
    "field's factory changed": ("factory=tuple", "factory=list", "(tags): Parameter default"),
    "required field added": ("count: int", "count: int\n    pile: int", "(pile): Parameter was"),
    "match order changed": ("    count: int", MATCH_ARGS, "toy.Draw.<matches seat at 0>"),
    "enum member renamed": ("COINS", "GOLD", "toy.Suit.COINS: Public object was removed"),
    "enum value changed": ('"coins"', '"gold"', "toy.Suit.<COINS is 'coins'>"),
    "base lost": ("ValueError", "Exception", "toy.Refusal.<is a ValueError>"),
    "union narrowed": ("Draw | Pass", "Draw | Card", "toy.Move.<includes toy.Pass>"),
    "hash lost": ("class Pass: ...", "class Pass:\n    ...\nPass.__hash__ = None", "<is hashable>"),
}
COMPATIBLE_CHANGES = {
    "name added": ('"deal"]', '"deal", "cut"]\ndef cut(): ...'),
    "method added": ("class _Base:", "class _Base:\n    def tap(self): ..."),
    "optional argument added": ("times=1", "times=1, fast=False"),
    "defaulted field added": ("= Suit.CUPS", "= Suit.CUPS\n    foil: bool = False"),
    "keyword-only field freed": (", kw_only=True", ""),
    "enum member added": ('"coins"', '"coins"\n    SWORDS = "swords"'),
    "union widened": ("Draw | Pass", "Draw | Card | Pass"),
    "private module renamed": ("_inner", "_rooms"),
    "private base renamed": ("_Base", "_Piece"),
    "private base dissolved": (
        "class Card(_Base):",
        "class Card:\n    def flip(self, times=1): ...",
    ),
    "constant respelt": ("= 40", "= 4 * 10"),
    "enum value respelt": ('"coins"', '"COINS".lower()'),
}


@pytest.fixture
def break_finder(tmp_path, monkeypatch):
    def describe_files(directory, files):
        (directory / "toy").mkdir(parents=True)
        for name, text in files.items():
            (directory / "toy" / name).write_text(text)
        monkeypatch.syspath_prepend(directory)
        try:
            return surface.build_api_tree("toy")
        finally:
            for module in [name for name in sys.modules if name.partition(".")[0] == "toy"]:
                del sys.modules[module]

    def compare_apis(old, new):
        changed = {
            name.replace(old, new): text.replace(old, new) for name, text in SAMPLE_PACKAGE.items()
        }
        assert changed != SAMPLE_PACKAGE
        return surface.find_breaking_changes(
            describe_files(tmp_path / "old", SAMPLE_PACKAGE),
            describe_files(tmp_path / "new", changed),
        )

    return compare_apis


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "expected_message"), BREAKING_CHANGES.values(), ids=BREAKING_CHANGES
)
def test_breaking_change_is_reported(break_finder, old, new, expected_message):
    assert expected_message in "\n".join(break_finder(old, new))


@pytest.mark.slow
@pytest.mark.parametrize(("old", "new"), COMPATIBLE_CHANGES.values(), ids=COMPATIBLE_CHANGES)
def test_compatible_change_is_not_reported(break_finder, old, new):
    assert break_finder(old, new) == []
