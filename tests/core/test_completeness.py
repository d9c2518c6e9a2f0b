"""Each dispatch table is complete, and no package uses another's private attributes."""

import ast
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

import cardrules
from cardrules import Ending, Game, Rules, RulesError, cardia, prestige
from cardrules.arena import match
from cardrules.bots import RandomBot
from cardrules.cardia._engine import abilities, agenda, delayed_effects, prompts
from cardrules.encoding import Encoding
from cardrules.prestige import cards
from cardrules.prestige._engine import steps, turn, violations
from cardrules.prestige.cards._abilities import Triggered
from cardrules.prestige.cards._steps import _Step

PACKAGE = Path(cardrules.__file__).parent


def find_final_subclasses(cls):
    subclasses = {cls} if vars(cls).get("__final__") else set()
    return subclasses.union(*map(find_final_subclasses, cls.__subclasses__()))


def test_every_step_is_in_union_and_dispatch_table():
    branch_steps = {cards.If, cards.OneOf}  # They only select among other steps.
    assert (
        find_final_subclasses(_Step)
        == set(get_args(cards.Step))
        == steps.STEP_HANDLERS.keys() | branch_steps
    )


def test_every_prestige_move_phase_and_prompt_has_handler():
    assert turn.MOVE_HANDLERS.keys() == {*get_args(prestige.Move), Ending}
    playable = turn.MOVE_HANDLERS.keys() - {prestige.Concede, Ending}
    assert turn.PHASE_HANDLERS.keys() == set(prestige.Phase)
    assert violations.MOVE_TYPES_BY_PROMPT.keys() == set(prestige.PromptKind)
    assert {
        cls for classes in violations.MOVE_TYPES_BY_PROMPT.values() for cls in classes
    } == playable - {prestige.Pass}


def test_every_cardia_card_and_step_has_handler():
    card_ids = [
        *abilities.DIRECT_ABILITIES,
        *abilities.NAMING_ABILITIES,
        *abilities.TARGETING_ABILITIES,
    ]
    assert sorted(card_ids) == sorted(cardia.CARDS)
    assert prompts.TARGET_QUESTIONS.keys() == abilities.TARGETING_ABILITIES.keys()
    assert delayed_effects.DELAYED_EFFECTS.keys() <= cardia.CARDS.keys()
    assert agenda.STEP_HANDLERS.keys() == set(cardia.StepKind)


def test_every_cardia_card_is_in_its_deck():
    card_ids = [card for deck in ("I", "II") for card in cardia.Cardia(deck).deck_list(0)]
    assert sorted(card_ids) == sorted(cardia.CARDS)


def generate_random_game_events(rules):
    for seed in range(6):
        game, bot = Game(rules, seed), RandomBot(seed=seed)
        while game.to_act:
            game.apply(game.to_act[0], bot.choose(game.view(game.to_act[0])))
        yield game.events(0)


def create_rules_with_unit(**unit_options):
    """Return rules with a unit that has `unit_options`, a plain unit, a flier and a damage
    event.
    """
    deck_cards = [
        cards.Character("plain", 1, 3, 2),
        cards.Character("gifted", 1, 3, 2, **unit_options),
        cards.Character("flier", 1, 1, 4, keywords=["flight"]),
        cards.Event("dart", 1, [cards.Damage(cards.T1, 1)], [cards.ENEMY_UNIT]),
    ]
    return prestige.Prestige(prestige.Deck(deck_cards * 10, "O" * 10))


def has_different_events(rules, other_rules):
    return any(
        a != b
        for a, b in zip(
            generate_random_game_events(rules),
            generate_random_game_events(other_rules),
            strict=True,
        )
    )


@pytest.mark.slow
@pytest.mark.parametrize("keyword", cards.Keyword)
def test_every_keyword_affects_play(keyword):
    assert has_different_events(
        create_rules_with_unit(keywords=[keyword]), create_rules_with_unit()
    ), f"{keyword} changes nothing"


@pytest.mark.parametrize("cls", sorted(find_final_subclasses(Triggered), key=str))
def test_every_trigger_is_in_the_union_and_fires(cls):
    assert cls in get_args(cards.Ability)
    assert has_different_events(
        create_rules_with_unit(abilities=[cls([cards.Gain(cards.YOU, 1)])]),
        create_rules_with_unit(),
    )


@pytest.mark.parametrize("location", cardia.Location)
def test_every_location_affects_play(location):
    assert has_different_events(cardia.Cardia("II", location), cardia.Cardia("II")), (
        f"{location} changes nothing"
    )


def collect_private_names():
    """Return, by package, the names that it defines and the private attributes that it uses."""
    defined, used = defaultdict(set), defaultdict(set)
    for file in PACKAGE.rglob("*.py"):
        package = file.relative_to(PACKAGE).parts[0]
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.FunctionDef(name) | ast.Name(name, ast.Store()):
                    defined[package].add(name)
                case ast.Attribute(ast.Name("self"), name, ast.Store()):
                    defined[package].add(name)
                case ast.Attribute(ast.Name("self" | "cls")) | ast.Attribute(
                    _, "_replace" | "_asdict" | "_fields"
                ):
                    pass
                case ast.Attribute(_, name) if name.startswith("_") and not name.endswith("__"):
                    used[package].add(name)
    return defined, used


@pytest.mark.slow
def test_no_package_uses_a_private_attribute_of_another():
    defined, used = collect_private_names()
    assert used["_core"]
    assert {
        (package, name) for package in used for name in used[package] - defined[package]
    } == set()


class Chess(Rules):
    game = "chess"


@pytest.mark.parametrize(
    "entry_point",
    [
        Game,
        Encoding,
        lambda rules: rules.parse_move("e4"),
        lambda rules: match(rules, (RandomBot, RandomBot)),
    ],
)
def test_unregistered_rules_are_rejected(entry_point):
    with pytest.raises(RulesError, match="Chess is not one of this library's games"):
        entry_point(Chess())
