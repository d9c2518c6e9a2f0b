"""The built-in catalogues are complete, and custom catalogues are validated."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

import cardrules
from cardrules import Game, RulesError, cardia, prestige, render
from cardrules._core.preview import Stop
from cardrules._core.values import get_type_name
from cardrules._core.violation import CommonViolation
from cardrules.cardia._engine import abilities, prompts, violations
from cardrules.prestige import cards
from cardrules.prestige._engine import prompts as prestige_prompts
from cardrules.prestige._engine import violations as prestige_refusals
from cardrules.words import LANGUAGES, Narrator, catalogue
from cardrules.words._catalogue import get_placeholders
from tests.properties.processes import run_python

ENGLISH = catalogue()["entries"]
CARDIA, PRESTIGE = cardia.Cardia(), prestige.Prestige()
KINDS = [get_type_name(cls) for cls in get_args(cards._kinds.AnyCard)]
MAX_UNSHORTENED_LENGTH = 22  # a card with a longer text has a short form


def list_type_names(union):
    return [get_type_name(cls) for cls in get_args(union)]


def list_key_segments(*groups):
    """Return the key segment that follows any of the prefixes in `groups`."""
    return {
        re.split(r"[.+]", key.removeprefix(f"{group}."))[0]
        for group in groups
        for key in ENGLISH
        if key.startswith(f"{group}.")
    }


# Key prefixes -> (required segments, space-separated optional segments).
GROUPS = {
    "common.refusal": (CommonViolation, ""),
    "common.stop": (Stop, ""),
    "cardia.name": ([*cardia.CARDS, *cardia.Location], ""),
    "cardia.text": ([*cardia.CARDS, *cardia.Location], ""),
    "cardia.short": (cardia.CARDS, ""),
    "cardia.faction": (cardia.Faction, ""),
    "cardia.prompt": (prompts.Question, ""),
    "cardia.refusal": ([*violations.CardiaViolation, *abilities.TargetViolation], ""),
    "cardia.story.ongoing": ([id for id, card in cardia.CARDS.items() if card.ongoing], ""),
    "cardia.move common.move": (list_type_names(cardia.Move), ""),
    "cardia.event common.event": (
        set(list_type_names(cardia.events.Event)) - {"game-ended", "effect-set"},
        "",
    ),
    "prestige.name": (prestige.CARDS, ""),
    "prestige.short": (
        [id for id, card in prestige.CARDS.items() if len(card.text) > MAX_UNSHORTENED_LENGTH],
        "",
    ),
    "prestige.deck": (prestige.DECKS, ""),
    "prestige.kind": (KINDS, ""),
    "prestige.this": (set(KINDS) - {"event", "reaction"}, "card"),
    "prestige.noun": (cards.Kind, ""),
    "prestige.chosen": (cards.Kind, ""),
    "prestige.keyword": (cards.Keyword, ""),
    "prestige.slot": (cards.Slot, ""),
    "prestige.picture.stage": (prestige.Stage, ""),
    "prestige.phase": (prestige.Phase, ""),
    "prestige.step prestige.verb": (list_type_names(cards.Step), "verbs cancel-only"),
    "prestige.when": (set(list_type_names(cards.Ability)) - {"aura", "discount"}, "answering"),
    "prestige.prompt": (prestige_prompts.Question, ""),
    "prestige.refusal": (prestige_refusals.PrestigeViolation, "cost no-energy"),
    "prestige.move common.move": (list_type_names(prestige.Move), ""),
    "prestige.event common.event": (
        set(list_type_names(prestige.events.Event)) - {"game-ended", "announced"},
        "",
    ),
}


@pytest.mark.parametrize("groups", GROUPS)
def test_each_key_group_has_exactly_the_expected_entries(groups):
    required, optional = GROUPS[groups]
    actual = list_key_segments(*groups.split())
    assert {
        "missing": set(required) - actual,
        "stray": actual - {*required, *optional.split()},
    } == {
        "missing": set(),
        "stray": set(),
    }


def test_each_ungrouped_key_is_referenced_in_the_source():
    """A reference is the literal key, or a prefix that the code extends."""
    files = Path(cardrules.__file__).parent.rglob("*.py")
    code = "".join(path.read_text("utf-8") for path in files if "_locales" not in path.parts)
    literal_keys, key_prefixes = (
        set(re.findall(r'"([a-z.-]+)"', code)),
        set(re.findall(r'"([a-z.-]+)[{"]', code)),
    )
    checked = tuple(f"{group}." for groups in GROUPS for group in groups.split())
    for key in (key.partition(".")[2] for key in ENGLISH if not key.startswith(checked)):
        key, _, variant = key.partition("+")
        assert not variant or f'+{variant}"' in code, variant
        parents = {key[: dot.start()] for dot in re.finditer(r"[.-]", key)}
        matching_prefixes = {
            f"{parent}{mark}" for parent in parents for mark in ".-"
        } & key_prefixes
        assert (
            key in literal_keys
            or matching_prefixes
            or {p for p in parents if "." in p} & literal_keys
        ), key


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_translation_has_the_same_keys_and_placeholders_as_english(language):
    entries = catalogue(language)["entries"]
    assert entries.keys() == ENGLISH.keys()
    for key, entry in entries.items():
        expected = {"ordinal"} if key == "common.seat" else get_placeholders(ENGLISH[key])
        assert get_placeholders(entry) == expected, key
        # Italian needs no form for "you" where it puts the name in brackets.
        has_you_form = [not isinstance(e, str) and "you" in e for e in (entry, ENGLISH[key])]
        assert len(set(has_you_form)) == 1 or key == "prestige.picture.trigger", key


def test_no_hungarian_placeholder_is_given_a_suffix_or_an_article():
    """Suffixes and articles must come from a case, because custom names cannot be inflected."""
    entries = {
        key: entry for key, entry in catalogue("hu")["entries"].items() if key != "common.seat"
    }
    entries = json.dumps(entries, ensure_ascii=False)
    assert not re.findall(r"\}-?[a-záéíóöőúüű]|\b[Aa]z? \{", entries)


def test_every_keyword_and_kind_of_card_is_in_the_glossary():
    assert {*cards.Keyword, *KINDS} <= Narrator(PRESTIGE).help()["glossary"].keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_catalogue_round_trips_through_json(language):
    data = json.loads(json.dumps(catalogue(language)))
    assert data == catalogue(language)
    for rules in (CARDIA, PRESTIGE):
        builtin, restored = Narrator(rules, language), Narrator(rules, data)
        view = Game(rules, 1).view(0)
        assert render.text(view, narrator=restored) == render.text(view, narrator=builtin)
        assert list(map(restored.say, rules.cards.values())) == list(
            map(builtin.say, rules.cards.values())
        )


def test_catalogue_is_copied_on_export_and_import():
    data = catalogue("it")
    custom_narrator = Narrator(CARDIA, data)
    data["entries"]["cardia.name.judge"] = "{"
    data["entries"]["common.event.passed"]["other"] = "{"
    for narrator in (custom_narrator, Narrator(CARDIA, "it")):
        assert narrator.name("judge") == "Giudice"
        assert narrator.say(cardia.events.Passed(0)) == "Giocatore 1 passa."


def test_missing_entry_falls_back_to_english_text_and_grammar():
    narrator = Narrator(PRESTIGE, {"plurals": {}, "entries": {"prestige.name.joust": "Tjost"}})
    assert narrator.say(prestige.Play("joust")) == "Play Tjost."
    assert narrator.say(prestige.CARDS["joust"]) == prestige.CARDS["joust"].text


@pytest.mark.parametrize(
    ("count", "form"), [(1, "one"), (21, "other"), (3, "few"), (23, "few"), (13, "many")]
)
def test_plural_form_is_selected_by_the_longest_suffix(count, form):
    plurals = {"one": ["1"], "few": ["*3"], "many": ["*13"]}
    entry = {name: name for name in [*plurals, "other"]}
    narrator = Narrator(
        PRESTIGE, {"plurals": plurals, "entries": {"prestige.event.damaged": entry}}
    )
    assert narrator.say(prestige.events.Damaged(1, "squire", count)) == form


def build_passed_catalogue(entry):
    return {"entries": {"common.event.passed": entry}}


INVALID_CATALOGUES = {
    "unknown language 'fr'": "fr",
    "unknown language None": None,
    "no key 'entry'; did you mean 'entries'?": {"entry": {}},
    "language must be of type str": {"language": 3},
    "entries must be a mapping": {"entries": []},
    "'common.event.pased'; did you mean 'common.event.passed'?": {
        "entries": {"common.event.pased": ""}
    },
    "placeholder '{card}'; it takes {player}": build_passed_catalogue("{card}"),
    "placeholder '{player.__class__}'": build_passed_catalogue("{player.__class__}"),
    "placeholder '{player[0]}'": build_passed_catalogue("{player[0]}"),
    "placeholder '{player!r}'": build_passed_catalogue("{player!r}"),
    "placeholder '{player:>999}'": build_passed_catalogue("{player:>999}"),
    "placeholder '{'": build_passed_catalogue("{{player}}"),
    "placeholder '{0}'; it takes none": {"entries": {"cardia.title": "{0}"}},
    "{player} at most 2 times, got 3": build_passed_catalogue("{player}{Player}{player}"),
    "at most 1000 characters, got 1001": build_passed_catalogue("x" * 1001),
    "control character": build_passed_catalogue("\x1b[2J"),
    "must be a str or a mapping": build_passed_catalogue(["x"]),
    "form 'other', must be of type str": build_passed_catalogue({"other": 1}),
    "must have the form 'other'": build_passed_catalogue({"you": "x"}),
    "unknown form 'few'": build_passed_catalogue({"other": "x", "few": "y"}),
    "a case in '{player:acc}' that is not listed in 'cases'": build_passed_catalogue(
        "{player:acc}"
    ),
    "the case 'you': a trait name must be": {"cases": ["you"]},
    "cases must be a list": {"cases": "acc"},
    "plurals['you']: a trait name must be": {"plurals": {"you": ["1"]}},
    "plurals['one'] must contain only strings that match": {"plurals": {"one": [1]}},
    "onsets['an'] must be a list": {"onsets": {"an": "aeiou"}},
    "unknown catalogue key 'unit'": {"genders": {"f": ["unit"]}},
}


@pytest.mark.parametrize("message", INVALID_CATALOGUES)
def test_invalid_catalogue_is_rejected_with_its_cause(message):
    with pytest.raises(RulesError, match=re.escape(message)):
        Narrator(CARDIA, INVALID_CATALOGUES[message])


def test_importing_loads_no_language_but_english():
    loaded = run_python("-c", "import sys, cardrules; print(*sys.modules)").stdout.decode()
    assert set(re.findall(r"_locales\.(\w+)", loaded)) == {"en"}


@pytest.mark.parametrize("release", ["1.1", "1.2", "2.0"])
def test_catalogue_of_each_release_is_accepted(release):
    """The golden catalogue has every key of `release`, each with all of its placeholders."""
    golden = json.loads((Path(__file__).parent / "golden" / f"{release}.json").read_bytes())
    assert Narrator(prestige.Prestige(), golden).say(prestige.Attack(1)) == "#1"
