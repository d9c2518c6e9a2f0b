"""`ExpertBot` makes no move without an effect in Prestige."""

import random

import pytest

from cardrules._core.game import get_immutable_state
from cardrules._core.interfaces.search import SearchBudget
from cardrules.prestige import Deck, Placed, Prestige, cards
from cardrules.prestige._ai.beam_search import Planner
from cardrules.prestige._ai.features import HEURISTIC_NETWORK
from tests.bots.test_expert import play_expert_moves
from tests.bots.test_prestige_tactics import build_position

parametrize_levels = pytest.mark.parametrize("level", [1, 2, 3, 4])
WITH_ENCHANTERS = Prestige(("paladins", "enchanters"))
CHARACTERS = ["squire", "isabella", "brandimarte", "rinaldo", "orlando"]
EQUIPMENT = ["durindana", "armor-of-hector", "ring-of-angelica", "baiardo"]
ENEMIES = ["marauder", "ferrau", "pinabello", "mandricardo", "gradasso"]


@parametrize_levels
def test_expert_skips_action_without_effect(level):
    identical_bearers = [
        Placed("rinaldo", 0),
        Placed("rinaldo", 0),
        Placed("durindana", 0, bearer=1),
    ]
    readying_field = [Placed("astolfo", 0), Placed("squire", 0), Placed("gradasso", 1)]
    for field, hand in [
        (identical_bearers, []),
        (readying_field, []),
        ([Placed("gradasso", 1)], ["joust"]),
    ]:
        assert play_expert_moves(
            field=field, hands=(hand, []), ready=("OOOO", ""), level=level
        ) == ["pass"]


def test_expert_assigns_equipment_once_after_playing_characters():
    rng, assign_count = random.Random(0), 0
    for _ in range(12):
        own_cards = [*rng.sample(CHARACTERS, 2), *rng.sample(EQUIPMENT, 2)]
        field = [Placed(card, 0) for card in own_cards]
        field += [Placed(card, 1) for card in rng.sample(ENEMIES, 3)]
        chosen_moves = play_expert_moves(
            field=field, hands=(rng.sample(CHARACTERS[:3], 1), []), ready=("OOOOAAA", "")
        )
        actions = [move for move in chosen_moves if move.startswith(("play", "assign"))]
        assert actions == sorted(set(actions), key=lambda m: ("assign" in m, actions.index(m)))
        assign_count += sum("assign" in move for move in actions)
    assert assign_count >= 12


def test_expert_reassigns_mount_to_enable_attack():
    field = [Placed("squire", 0), Placed("baiardo", 0, bearer=1), Placed("orlando", 0, new=True)]
    chosen_moves = play_expert_moves(field=field, ready=("O", ""), prestige=(20, 14))
    assert chosen_moves == ["assign #2", "target #3", "pass"]


@parametrize_levels
def test_zero_attack_unit_does_not_attack(level):
    field = [Placed(card, 1) for card in ("net-of-caligorante", "palace-of-illusions")]
    field += [Placed(card, 0) for card in ("medoro", "squire", "rinaldo")]
    field += [Placed(card, 1) for card in ("melissa", "alcina")]
    chosen_moves = play_expert_moves(
        "pass", rules=WITH_ENCHANTERS, field=field, prestige=(30, 10), level=level
    )
    assert chosen_moves in (["pass"], ["attack #5", "pass"])


@pytest.mark.parametrize("source", ["herald", "horn", "drum"])
def test_zero_attack_unit_attacks_for_trigger(source):
    effect = [cards.Lose(cards.OPPONENT, 4)]
    custom_cards = [
        cards.Character("page", 1, 0, 2),
        cards.Character("herald", 1, 0, 2, abilities=[cards.Attacks(effect)]),
        cards.Equipment("horn", 1, "talisman", 0, 1, abilities=[cards.Attacks(effect)]),
        cards.Item("drum", 1, abilities=[cards.Whenever("attacks", cards.MY_UNIT, effect)]),
    ]
    field = {
        "herald": [Placed("herald", 0)],
        "horn": [Placed("page", 0), Placed("horn", 0, bearer=1)],
        "drum": [Placed("page", 0), Placed("drum", 0)],
    }[source]
    rules = Prestige(Deck(custom_cards * 15, "O" * 10, 60))
    assert play_expert_moves("pass", rules=rules, field=field, prestige=(20, 12)) == ["attack #1"]


@parametrize_levels
def test_expert_does_not_waste_reaction_after_combat(level):
    field = [Placed(card, 1) for card in ("war-chest", "ferrau", "marauder")]
    setup = {"field": [*field, Placed("isabella", 0)], "hands": (["raised-shield"] * 2, [])}
    setup |= {"ready": ("OOO", "FF"), "active": 1, "prestige": (10, 20)}
    assert play_expert_moves("pass", "pass", "activate #1", **setup, level=level) == ["pass"]


def test_planner_with_exhausted_budget_accounts_for_blocks():
    field = [Placed("orlando", 0), *[Placed("medoro", 0), Placed("pinabello", 1)] * 2]
    state = get_immutable_state(build_position(field=field, prestige=(20, 30)))
    exhausted_value, full_value = (
        Planner(0, HEURISTIC_NETWORK, SearchBudget(budget)).evaluate_state(state)
        for budget in (0, 100_000)
    )
    assert exhausted_value <= full_value
