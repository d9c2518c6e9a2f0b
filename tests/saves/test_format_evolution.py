"""The rules of format evolution, tested on a copy of the package with added fields and enum values.

The golden files must load as before. Only data that uses an addition gets new keys.
"""

import ast
import inspect
import json
import shutil
from pathlib import Path
from textwrap import dedent, indent

import pytest

import cardrules
from cardrules import SaveError, cardia, loads, loads_view, prestige
from cardrules.prestige import cards
from tests.properties.processes import run_python
from tests.saves import evolution_report

PACKAGE = Path(cardrules.__file__).parent


def declare_computed_field(name, declaration, value):
    """Return source for a new field, and a stub of the engine code that sets it to `value`."""
    return f"""
        {name}: {declaration}

        def __attrs_post_init__(self):
            object.__setattr__(self, {name!r}, {value})
    """


NOTE_FIELD = "str | None = _attrs.field(default=None, kw_only=True, eq=False)"
NEW_FIELDS = {
    cards.Troop: "foil: bool = _attrs.field(default=False, kw_only=True)",
    cards.Description: "min_cost: int | None = _attrs.field(default=None, kw_only=True)",
    prestige.View: declare_computed_field("omens", "int = 0", "self.hand.count('omen')"),
    prestige.FieldCard: declare_computed_field("marked", "bool = False", "self.card == 'marked'"),
    prestige.events.Entered: declare_computed_field("note", NOTE_FIELD, "'the test'"),
    cardia.View: "omens: int = 0",
    cardia.Player: "omens: tuple[str, ...] = ()",
    cardia.events.Played: declare_computed_field("note", NOTE_FIELD, "'the test'"),
}


def create_extended_copy(directory, additions):
    """Copy the package into `directory`, and append `additions` to the bodies of its classes."""
    shutil.copytree(PACKAGE, directory / "cardrules", ignore=shutil.ignore_patterns("__pycache__"))
    for cls, addition in additions.items():
        path = directory / Path(inspect.getfile(cls)).relative_to(PACKAGE.parent)
        text = path.read_text(encoding="utf-8")
        classes = {n.name: n for n in ast.parse(text).body if isinstance(n, ast.ClassDef)}
        lines = text.split("\n")
        addition = dedent(addition).replace("_attrs.", "__import__('attrs').")
        lines.insert(classes[cls.__name__].end_lineno, indent(addition, "    "))
        path.write_text("\n".join(lines), encoding="utf-8")
    return directory


def run_report(package_copy, extension):
    report = json.loads(
        run_python(
            "-m", "tests.saves.evolution_report", extension, PYTHONPATH=str(package_copy)
        ).stdout
    )
    assert Path(report["package"]).is_relative_to(package_copy)
    return report


@pytest.fixture(scope="module")
def new_fields_report(tmp_path_factory):
    return run_report(create_extended_copy(tmp_path_factory.mktemp("fields"), NEW_FIELDS), "fields")


@pytest.fixture(scope="module")
def new_keyword_report(tmp_path_factory):
    package_copy = create_extended_copy(
        tmp_path_factory.mktemp("keyword"), {cards.Keyword: 'FLYING = "flying"'}
    )
    return run_report(package_copy, "keyword")


def assert_only_extended_copy_loads(save, load):
    assert save["round trips"]
    with pytest.raises(SaveError):
        load(save["text"])


def test_new_fields_do_not_change_golden_data(new_fields_report):
    assert new_fields_report["faults"] == []


def test_save_without_additions_has_same_text_and_keys(new_fields_report):
    assert new_fields_report["plain"] == evolution_report.describe_stored_data(
        evolution_report.create_game()
    )


@pytest.mark.parametrize("case", ["on a card", "on a description"])
def test_non_default_new_card_field_changes_save_and_keys(new_fields_report, case):
    actual, plain = new_fields_report[case], new_fields_report["plain"]
    assert_only_extended_copy_loads(actual["game"], loads)
    assert_only_extended_copy_loads(actual["view"], loads_view)
    assert actual["view key"] != plain["view key"]
    assert actual["information key"] != plain["information key"]


@pytest.mark.parametrize(("case", "card"), [("on a view", "omen"), ("on a part", "marked")])
def test_non_default_new_view_field_changes_save_and_key(new_fields_report, case, card):
    actual, before = (
        new_fields_report[case],
        evolution_report.describe_stored_data(evolution_report.create_game(card)),
    )
    assert_only_extended_copy_loads(actual["view"], loads_view)
    assert actual["view key"] != before["view key"]
    assert actual["game"] == before["game"]  # a game's save holds no view


def test_new_event_field_is_in_dict_but_not_in_equality(new_fields_report):
    assert new_fields_report["event"] == {"shown note": "the test", "equal to another note": True}


def test_new_keyword_does_not_change_golden_data(new_keyword_report):
    assert new_keyword_report["faults"] == []
    assert new_keyword_report["plain"] == evolution_report.describe_stored_data(
        evolution_report.create_game()
    )


def test_new_keyword_is_saved_and_encoded_when_used(new_keyword_report):
    actual, plain = new_keyword_report["with the keyword"], new_keyword_report["plain"]
    assert_only_extended_copy_loads(actual["game"], loads)
    assert_only_extended_copy_loads(actual["view"], loads_view)
    assert actual["view key"] != plain["view key"]
    assert actual["observation size"] > plain["observation size"]


def test_new_required_field_is_detected_as_incompatible(tmp_path):
    """A field without a default is always stored, even if the class computes it."""
    required_field = declare_computed_field("note", "str = _attrs.field(init=False)", "'the test'")
    faults = run_report(
        create_extended_copy(tmp_path, {cardia.events.Played: required_field}), "nothing"
    )["faults"]
    assert any(fault.startswith("cardia-finished.keys[0] was") for fault in faults)
