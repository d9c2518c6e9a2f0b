"""Records that a release wrote or read. Every later release must read the same game from them.

Add files and their lines in ``expected.json``, but never change one.
"""

import json
from pathlib import Path

import pytest

from cardrules import records

GOLDEN_DIRECTORY = Path(__file__).parent / "golden"
GOLDEN_PATHS = sorted(GOLDEN_DIRECTORY.glob("*.txt"))
EXPECTED = json.loads((GOLDEN_DIRECTORY / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_golden_record_gives_expected_game(name):
    record = records.read((GOLDEN_DIRECTORY / f"{name}.txt").read_bytes())
    assert {
        "moves": len(record.game.history),
        "keys": [record.game.information_key(seat) for seat in (0, 1)],
        "seed": str(record.game.seed),
        "tags": record.tags,
        "comments": {str(index): text for index, text in record.comments.items()},
    } == EXPECTED[name]


SEATS_DIRECTORY = GOLDEN_DIRECTORY / "seats"
SEATS_EXPECTED = json.loads((SEATS_DIRECTORY / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", sorted(SEATS_DIRECTORY.glob("*.txt")), ids=lambda path: path.stem)
def test_golden_seat_record_gives_expected_view(path):
    record = records.read_view(path.read_bytes())
    assert [record.view.key, len(record.events)] == SEATS_EXPECTED[path.stem]


def test_every_golden_record_has_expected_entry():
    assert [path.stem for path in GOLDEN_PATHS] == sorted(EXPECTED)
