"""The bots' tactics in Prestige, with built-in and custom cards."""

import random

import pytest

from cardrules import Game
from cardrules._core.game import get_immutable_state
from cardrules.arena import match
from cardrules.bots import ExpertBot, HeuristicBot, RandomBot
from cardrules.prestige import CARDS, Deck, Placed, Prestige, Setup, cards
from cardrules.prestige._ai.features import HEURISTIC_NETWORK
from cardrules.prestige._ai.rollout_policy import evaluate_end_of_turn
from cardrules.prestige.cards import (
    ENEMY_UNIT,
    MY_CHARACTER,
    MY_UNIT,
    OPPONENT,
    SELF,
    T1,
    YOU,
    AtLeast,
    Aura,
    Character,
    Count,
    Create,
    Damage,
    Description,
    Destroy,
    Discount,
    Draw,
    Each,
    Event,
    HandSize,
    Heal,
    If,
    Item,
    Lose,
    Mill,
    Mode,
    OneOf,
    PrestigeOf,
    Reaction,
    Recover,
    Search,
    Troop,
)
from tests.prestige.duel import Duel, place_opposing, place_own, play_spell


def build_position(*moves, rules=None, **setup):
    game = Game(rules or Prestige(), seed=0, setup=Setup(**setup))
    for move in moves:
        game.apply(game.to_act[0], move)
    return game


def play_heuristic_moves(game, count=1):
    chosen_moves = []
    for _ in range(count):
        seat = game.to_act[0]
        chosen_moves.append(str(HeuristicBot(seed=0).choose(game.view(seat))))
        game.apply(seat, chosen_moves[-1])
    return chosen_moves


def test_heuristic_keeps_hand_only_with_playable_units():
    hand = ["joust", "joust", "sworn-love", "sworn-love", "orlando"]
    assert play_heuristic_moves(Game(Prestige(), 0, draws=(hand, []))) == ["mulligan"]
    assert play_heuristic_moves(Game(Prestige(), 0, draws=(["squire", *hand], [])))[0] == "mulligan"
    assert play_heuristic_moves(Game(Prestige(), 0, draws=(["squire", "rinaldo"], []))) == ["keep"]


def test_heuristic_targets_best_killable_unit():
    field = [Placed("marauder", 1), Placed("marfisa", 1), Placed("gradasso", 1)]
    game = build_position(hands=(["joust"], []), ready=("OOO", ""), field=field)
    assert play_heuristic_moves(game, 2) == ["play joust", "target #2"]


def test_heuristic_withholds_nonlethal_damage():
    game = build_position(hands=(["joust"], []), ready=("OOO", ""), field=[Placed("gradasso", 1)])
    assert play_heuristic_moves(game) == ["pass"]


@pytest.mark.parametrize("reaction", ["raised-shield", "plea-for-mercy"])
def test_heuristic_saves_unit_with_reaction(reaction):
    field = [Placed("brandimarte", 0)]
    hands = ([reaction], ["savage-blow"])
    game = build_position(
        "play savage-blow", "target #1", hands=hands, ready=("OA", "FF"), field=field, active=1
    )
    assert play_heuristic_moves(game) == [f"play {reaction}"]


def test_heuristic_reserves_energy_for_reaction():
    setup = {"field": [Placed("orlando", 0)], "ready": ("OOOO", "")}
    assert play_heuristic_moves(
        build_position(hands=(["brandimarte", "squire"], ["ambush"]), **setup), 2
    ) == [
        "play brandimarte",
        "play squire",
    ]
    game = build_position(hands=(["brandimarte", "squire", "raised-shield"], ["ambush"]), **setup)
    assert play_heuristic_moves(game, 2) == ["play brandimarte", "pass"]


def test_heuristic_payment_leaves_reaction_payable():
    game = build_position(hands=(["paris-guard", "plea-for-mercy"], ["ambush"]), ready=("OOA", ""))
    assert play_heuristic_moves(game, 2) == ["play paris-guard", "pay OO"]


def test_heuristic_prefers_strong_play_to_reaction():
    hands = (["rinaldo", "raised-shield"], ["ambush"])
    game = build_position(hands=hands, field=[Placed("orlando", 0)], ready=("OOOO", ""))
    assert play_heuristic_moves(game) == ["play rinaldo"]


@pytest.mark.parametrize("seed", range(3))
def test_evaluation_is_independent_of_hidden_cards(seed):
    game = Game(Prestige((generate_deck(seed), "raiders")), seed)
    while game.to_act:
        seat = game.to_act[0]
        sampled_game = Game.from_view(game.view(seat), len(game.history))
        assert evaluate_end_of_turn(
            get_immutable_state(sampled_game), seat, HEURISTIC_NETWORK
        ) == evaluate_end_of_turn(get_immutable_state(game), seat, HEURISTIC_NETWORK)
        play_heuristic_moves(game)


def test_heuristic_avoids_attack_into_winning_block():
    field = [Placed("squire", 0), Placed("orlando", 0), Placed("marfisa", 1)]
    assert play_heuristic_moves(build_position("pass", field=field), 2) == ["attack #2", "pass"]


def test_heuristic_attacks_with_all_units_to_win():
    field = [Placed("squire", 0), Placed("squire", 0), Placed("gradasso", 1)]
    assert play_heuristic_moves(build_position("pass", field=field, prestige=(20, 1)), 2) == [
        "attack #1",
        "attack #2",
    ]


@pytest.mark.parametrize(("prestige", "move"), [(20, "pass"), (6, "block #2 #1")])
def test_heuristic_sacrifices_blocker_only_to_survive(prestige, move):
    field = [Placed("orlando", 0), Placed("marfisa", 1)]
    assert play_heuristic_moves(
        build_position("pass", "attack #1", field=field, prestige=(20, prestige))
    ) == [move]


def test_heuristic_assigns_exactly_lethal_damage():
    field = [Placed("orlando", 0), Placed("ferrau", 1), Placed("marfisa", 1)]
    game = build_position("pass", "attack #1", "block #2 #1", "block #3 #1", field=field)
    assert play_heuristic_moves(game) == ["deal 2 #2"]


def test_heuristic_unbonds_unit_from_enemy():
    field = [Placed("astolfo", 0), Placed("squire", 0), Placed("orlando", 0, loves=4)]
    game = build_position(field=[*field, Placed("gano", 1)], ready=("O", ""))
    assert play_heuristic_moves(game, 2) == ["activate #1", "target #3"]


def test_heuristic_avoids_self_lethal_play():
    field = [Placed("paris-guard", 0)] * 3
    setup = {"hands": ([], ["blind-fury"]), "ready": ("", "FFF"), "field": field, "active": 1}
    assert play_heuristic_moves(build_position(**setup)) == ["play blind-fury"]
    assert play_heuristic_moves(build_position(**setup, prestige=(20, 2))) == ["pass"]


def test_heuristic_evaluates_custom_card_by_definition_not_id():
    def build_joust_position(step, targets):
        deck = Deck([Event("joust", 1, [step], targets)] * 20 + ["rinaldo"] * 20, "O" * 10)
        field = [Placed("rinaldo", 0), Placed("gradasso", 1)]
        hands, rules = (["joust"], []), Prestige((deck, "raiders"))
        return build_position(rules=rules, hands=hands, ready=("O", ""), field=field)

    wrath = build_joust_position(cards.Destroy(T1), [cards.ANY_UNIT])
    assert play_heuristic_moves(wrath, 2) == ["play joust", "target #2"]
    assert play_heuristic_moves(build_joust_position(cards.Destroy(Each(cards.MY_UNIT)), [])) == [
        "pass"
    ]


def generate_deck(seed):
    """Return a deck of built-in cards, and of Events and abilities with random steps and
    targets.
    """
    rng = random.Random(seed)
    simple = [cards.Destroy, cards.Return, cards.Exhaust, cards.Ready, cards.Capture, cards.Free]
    steps = [kind(T1) for kind in [*simple, cards.Unbond, cards.Seize]]
    steps += [cards.Damage(T1, 2), cards.Boost(T1, -2, -2), cards.Bond(T1, Each(cards.ANY_UNIT))]
    custom_cards = []
    for number in range(5):
        targets = [Description(rng.choice(list(cards.Kind)), rng.choice(list(cards.Side)))]
        effect = rng.sample(steps, 2), targets
        ability = rng.choice([cards.Enters(*effect), cards.Activated(0, *effect)])
        custom_cards += [Event(f"event-{seed}-{number}", 1, *effect)]
        custom_cards += [cards.Character(f"unit-{seed}-{number}", 2, 2, 2, abilities=[ability])]
    return Deck([*custom_cards, *rng.choices(list(CARDS), k=30)], "OOFFIIAAGG")


def test_heuristic_beats_random_bot_with_generated_decks():
    scores = [
        match(
            Prestige((generate_deck(n), generate_deck(n + 1))), (HeuristicBot, RandomBot), 4
        ).score
        for n in range(6)
    ]
    assert sum(scores) / len(scores) > 0.9


CHALLENGE = OneOf(Mode([Damage(T1, 3)], [ENEMY_UNIT]), Mode([Lose(OPPONENT, 3)]))


def choose_move_text(duel, factory=HeuristicBot):
    return str(factory(seed=0).choose(duel.game.view(duel.pending_decision[0])))


@pytest.mark.parametrize(
    ("enemy", "prestige", "mode"), [("ferrau", 20, 1), ("orlando", 20, 2), ("ferrau", 3, 2)]
)
def test_heuristic_chooses_best_mode(enemy, prestige, mode):
    assert (
        choose_move_text(play_spell([CHALLENGE], place_opposing(enemy), prestige=(20, prestige)))
        == f"mode {mode}"
    )


def test_heuristic_skips_optional_target_that_harms_own_unit():
    targets = [Description("unit", optional=True)]
    assert (
        choose_move_text(play_spell([Destroy(T1)], place_own("squire"), targets=targets)) == "pass"
    )
    assert (
        choose_move_text(
            play_spell([Destroy(T1)], place_own("squire"), place_opposing("gano"), targets=targets)
        )
        == "target #2"
    )


def test_heuristic_searches_for_best_payable_card():
    duel = play_spell([Search(Description("card"))], deck="squire rinaldo gradasso", ready="OOO")
    assert choose_move_text(duel) == "take rinaldo"


def test_heuristic_does_not_empty_deck_by_search():
    assert (
        choose_move_text(
            play_spell([Search(Description("card"))], deck="squire", deck_sizes=(1, 9))
        )
        == "pass"
    )


@pytest.mark.parametrize(
    ("steps", "useless_setup", "useful_setup"),
    [
        ([Recover(Description("character"))], {}, {"pile": "rinaldo"}),
        ([Lose(OPPONENT, HandSize(OPPONENT, times=3))], {}, {"their_hand": "joust joust"}),
        (
            [If(AtLeast(PrestigeOf(YOU), 6), [Lose(YOU, 1)], [Draw(YOU, 3)])],
            {},
            {"prestige": (5, 9)},
        ),
        ([Mill(OPPONENT, 3)], {"deck_sizes": (9, 35)}, {"deck_sizes": (9, 3)}),
    ],
)
def test_heuristic_plays_conditional_card_only_when_useful(steps, useless_setup, useful_setup):
    setup = {"hand": "card", "ready": "O", "cards": [Event("card", 1, steps)]}
    assert (
        choose_move_text(Duel(**setup, **useless_setup)),
        choose_move_text(Duel(**setup, **useful_setup)),
    ) == ("pass", "play card")


def test_heuristic_creates_tokens_only_with_free_slots():
    setup = {"hand": "phantom-host", "ready": "IIII"}
    full = [place_own("phantom", token=True, new=True)] * 12
    assert (choose_move_text(Duel(**setup)), choose_move_text(Duel(*full, **setup))) == (
        "play phantom-host",
        "pass",
    )


def test_heuristic_heals_unit_facing_lethal_damage():
    salve = Reaction("salve", 1, [Heal(T1)], [MY_UNIT])
    duel = Duel(
        place_opposing("rinaldo", damage=2),
        hand="joust",
        ready="OOO",
        their_hand="salve",
        their_ready="O",
        cards=[salve],
    )
    assert choose_move_text(duel.apply("play joust", "target #1")) == "play salve"


def test_heuristic_skips_unit_that_dies_on_entry():
    mob = Troop("mob", 1, 3, 0, abilities=[Aura(SELF, defense=Count(MY_CHARACTER))])
    setup = {"hand": "mob", "ready": "O", "cards": [mob]}
    assert choose_move_text(Duel(**setup)) == "pass"
    assert choose_move_text(Duel(place_own("squire"), **setup)) == "play mob"


def test_heuristic_attacks_with_flight_past_ground_blockers():
    assert (
        choose_move_text(
            Duel(place_own("harpy"), place_opposing("melissa"), place_opposing("rinaldo")).apply(
                "pass"
            )
        )
        == "attack #1"
    )


def test_heuristic_blocks_overrun_to_survive():
    ram = Troop("ram", 1, 6, 9, keywords=["overrun"])
    duel = Duel(
        place_own("ram"),
        place_opposing("medoro"),
        place_opposing("rinaldo"),
        cards=[ram],
        prestige=(20, 3),
    )
    assert choose_move_text(duel.declare_attackers(1)) == "block #3 #1"


@pytest.mark.parametrize(
    "enabler",
    [
        Item("key", 1, abilities=[Discount(Description("event"), 5)]),
        Event("key", 1, [Create(Item("sale", 1, abilities=[Discount(Description("event"), 5)]))]),
    ],
)
def test_expert_finds_win_that_needs_discount(enabler):
    cards = [enabler, Event("doom", 6, [Lose(OPPONENT, 20)])]
    duel = Duel(hand="key doom squire paris-guard", ready="OO", cards=cards)
    assert choose_move_text(duel, ExpertBot) == "play key"


def test_heuristic_finds_win_that_counts_tokens():
    captain = Character(
        "captain", 1, 0, 1, abilities=[Aura(SELF, Count(Description("troop", "mine")))]
    )
    duel = Duel(
        place_own("captain"),
        hand="phantom-host brandimarte",
        ready="OOII",
        cards=[captain],
        prestige=(20, 3),
    )
    assert choose_move_text(duel) == "play phantom-host"


@pytest.mark.parametrize("factory", [HeuristicBot, ExpertBot])
def test_bot_ransoms_captive_with_spare_energy(factory):
    duel = Duel(place_own("orlando", captive=True), place_opposing("gradasso"), ready="OO").apply(
        "pass"
    )
    assert choose_move_text(duel, factory) == "ransom #1"


def choose_attack(bot_class, units, prestige):
    """Return seat 0's first attack move. `units` are `(seat, attack, defense, keywords)`."""
    troops = [
        Troop(f"unit-{index}", 9, attack, defense, keywords=keywords.split())
        for index, (_, attack, defense, keywords) in enumerate(units)
    ]
    field = [
        Placed(troop.id, seat, exhausted=seat == 1)
        for troop, (seat, *_) in zip(troops, units, strict=True)
    ]
    rules = Prestige(Deck((troops * 20)[:40], "O" * 10))
    game = build_position("pass", rules=rules, field=field, prestige=(prestige, 20), turn=9)
    return str(bot_class(seed=0).choose(game.view(0)))


WALL, DRAGON = (0, 0, 9, "wall"), (1, 6, 6, "flight")


@pytest.mark.parametrize("bot_class", [HeuristicBot, ExpertBot])
@pytest.mark.parametrize(
    "units",
    [
        [(0, 2, 7, "reach"), WALL, DRAGON],
        [(0, 2, 7, "flight"), WALL, WALL, DRAGON],
        [(0, 2, 7, "reach"), (0, 0, 9, "wall reach"), WALL, DRAGON, DRAGON],
        [(0, 2, 7, "reach"), WALL, DRAGON, (1, 7, 7, "")],
        [(0, 2, 7, ""), (0, 0, 9, "wall reckless"), (1, 6, 6, "")],
        [(0, 2, 7, ""), (0, 0, 1, "wall"), (1, 6, 6, "overrun")],
    ],
)
def test_bot_does_not_attack_with_required_blocker(bot_class, units):
    assert choose_attack(bot_class, units, prestige=5) == "pass"


@pytest.mark.parametrize(
    "units",
    [
        [(0, 2, 7, "reach"), (0, 0, 9, "wall reach"), DRAGON],
        [(0, 2, 7, ""), WALL, (1, 6, 6, "overrun")],
    ],
)
def test_heuristic_attacks_with_redundant_blocker(units):
    assert choose_attack(HeuristicBot, units, prestige=5) == "attack #1"
