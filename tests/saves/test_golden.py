"""Golden files load as they did when written. A failure means that users' data would break."""

from enum import StrEnum

import pytest

from cardrules import Game, dumps, loads
from cardrules._core import format_versions
from cardrules._core.game import get_start
from cardrules._core.values import get_canonical_field_names, get_data_fields
from cardrules._serialization.traversal import walk_values
from tests.saves import golden_checks
from tests.saves.golden_checks import RELEASE_1_0_DIRECTORY, SAVES, find_differences
from tests.saves.write_golden import OWN_DECK, SAVE_FACTORIES, write_golden_save

RELEASED_SAVES = [name for name in SAVES if (RELEASE_1_0_DIRECTORY / f"{name}.json").exists()]


@pytest.mark.parametrize("name", SAVE_FACTORIES)
def test_golden_save_matches_expected_data(name):
    assert list(golden_checks.find_save_mismatches(name)) == []


def test_golden_card_dicts_match_built_in_cards():
    assert list(golden_checks.find_card_mismatches()) == []


def test_save_includes_custom_card_definitions():
    assert golden_checks.load_golden("prestige-own-cards").rules.decks[0] == OWN_DECK


def test_every_golden_save_has_a_factory():
    assert sorted(SAVE_FACTORIES) == SAVES
    assert len(RELEASED_SAVES) == 11


def list_stored_members(loaded):
    """Yield ``(class, name)`` for each field and enum value in a loaded game or view."""
    if isinstance(loaded, Game):
        moves = [move for _, move in loaded.history]
        values = [loaded.rules, getattr(get_start(loaded), "setup", None), *moves]
    else:
        values = [loaded.rules, loaded, loaded.prompt and loaded.prompt.kind]
    for part in walk_values(values):
        names = [part] if isinstance(part, StrEnum) else get_canonical_field_names(part)
        yield from ((type(part), name) for name in names)


def test_golden_saves_cover_every_name_added_after_format_1():
    registered_members = {
        member
        for member, version in format_versions._member_formats.items()
        if version > format_versions.FIRST_FORMAT
    }
    assert registered_members
    assert (
        registered_members
        - {
            member
            for name in SAVES
            for member in list_stored_members(golden_checks.load_golden(name))
        }
        == set()
    )


def test_current_format_lists_every_field_and_enum_value_of_its_classes():
    """A new stored name needs a new `CURRENT_FORMAT`, so that older readers say to upgrade."""
    for cls in format_versions._class_formats:
        if issubclass(cls, StrEnum):
            names = [str(member) for member in cls]
        else:
            names = [field.name for field in get_data_fields(cls) if field.eq]
        versions = {name: format_versions.get_member_format(cls, name) for name in names}
        assert max(versions.values(), default=1) <= format_versions.CURRENT_FORMAT, (cls, versions)


def test_golden_writer_does_not_overwrite_files(tmp_path, monkeypatch):
    game = golden_checks.load_golden("cardia-position")
    monkeypatch.setitem(SAVE_FACTORIES, "new", lambda: game)
    write_golden_save("new", tmp_path)
    assert dumps(loads((tmp_path / "new.json").read_bytes())) == dumps(game)
    expected = (tmp_path / "new.expected.json").read_bytes()
    game.undo()
    (tmp_path / "new.json").unlink()
    write_golden_save("new", tmp_path)
    assert (tmp_path / "new.expected.json").read_bytes() == expected


def test_golden_writer_skips_saves_of_release_1_0(tmp_path):
    for name in RELEASED_SAVES:
        write_golden_save(name, tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("actual", "expected_differences"),
    [
        ({"hand": [{"id": 1, "text": "Reworded.", "cause": None}], "more": 2}, []),
        ({"hand": [{"id": 2, "text": "A card."}]}, ["view.hand[0].id was 1, and is 2"]),
        ({"hand": [{"id": True, "text": "A card."}]}, ["view.hand[0].id was 1, and is True"]),
        ({"hand": [{"id": 1}]}, ["view.hand[0].text is gone"]),
        ({"hand": []}, ["view.hand was [{'id': 1, 'text': 'A card.'}], and is []"]),
    ],
)
def test_comparison_ignores_only_added_keys_and_reworded_text(actual, expected_differences):
    assert (
        list(find_differences({"hand": [{"id": 1, "text": "A card."}]}, actual, "view"))
        == expected_differences
    )
