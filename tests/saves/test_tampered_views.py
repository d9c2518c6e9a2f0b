"""Tampered views of unreachable or unplayable positions are rejected with a specific error."""

from copy import replace

import pytest

from cardrules import Game, SaveError, dumps, loads, loads_view, prestige
from cardrules.cardia import Cardia, Setup
from cardrules.encoding import Encoding
from cardrules.prestige import Deck, Placed, Prestige
from cardrules.prestige import cards as c
from cardrules.prestige._hidden_info import determinization
from tests.saves.mutations import edit_save
from tests.saves.test_forms import read_golden_text

SURGEON = {"ability": "surgeon", "seat": 0, "round": 3, "modifier": -5, "faction": None}


def create_clue(*cards, at_least=1):
    return {"cards": [*cards], "at_least": at_least, "hand": True, "face_down": False, "buried": []}


def create_third_round_view(location=None):
    setup = Setup(hands=(["judge"], ["djinn"]), round=3)
    return Game(Cardia("I", location), 0, setup=setup).view(0)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"view.players.0.clues": [create_clue("djinn")]}, "contradict a clue"),
        ({"view.players.1.clues": [create_clue("judge"), create_clue("djinn")]}, "no deal fits"),
        ({"view.players.1.clues": [create_clue("judge", "djinn", at_least=2)]}, "no deal fits"),
        ({"view.players.1.hand": ["djinn"]}, "hand must be hidden"),
        ({"view.players.0.discard": ["judge"]}, "only 1 of 'judge'"),
        ({"view.players.0.signets": 4}, "signets must equal the row total"),
        ({"view.players.1.buried": [None]}, "too many buried"),
        (
            {"view.players.1.clues": [{**create_clue("judge"), "face_down": True}]},
            "face_down must be false",
        ),
        ({"view.round": 10**6}, "round must be"),
        ({"view.legal_moves": ["play djinn"]}, "legal_moves must be the legal moves"),
        ({"view.waiting": [{**SURGEON, "round": 4}]}, "waiting: round must be"),
        ({"view.waiting": [{**SURGEON, "modifier": 5}]}, "must have modifier -5"),
        ({"view.waiting": [SURGEON, SURGEON]}, "one effect per round"),
        ({"view.outcome": {"winner": 0, "reason": "luck"}}, "reason: unknown value 'luck'"),
    ],
)
def test_tampered_cardia_view_is_rejected(changes, message):
    with pytest.raises(SaveError, match=message):
        loads_view(edit_save(dumps(create_third_round_view()), changes))


def test_delayed_effect_without_face_down_pair_is_rejected_in_foggy_swamp():
    changes = {"view.waiting": [SURGEON]}
    assert loads_view(edit_save(dumps(create_third_round_view()), changes)).waiting
    with pytest.raises(SaveError, match="without face_down cards in foggy-swamp"):
        loads_view(edit_save(dumps(create_third_round_view("foggy-swamp")), changes))


def test_sample_secrets_must_satisfy_clues():
    text = dumps(Game.from_view(create_third_round_view(), 0))
    changes = {
        "sample.view.players.1.clues": [create_clue("judge")],
        "sample.secrets.cards.1": ["judge"],
    }
    assert loads(edit_save(text, changes)).view(1).players[1].hand == ("judge",)
    with pytest.raises(SaveError, match="contradict a clue"):
        loads(edit_save(text, {**changes, "sample.secrets.cards.1": ["djinn"]}))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"view.announcement": None}, "cannot stop here"),
        ({"view.announcement.stage": "window"}, "Reaction does not fit"),
        ({"view.reaction.discards": [40, 40]}, "discards must be"),
        ({"view.reaction.targets": [999]}, "an id must be"),
        ({"view.players.1.hand_size": 39}, "cards are miscounted"),
        ({"view.players.1.reserve": "G"}, "not those of its reserve"),
        ({"view.phase": "mulligan"}, "turn must be"),
    ],
)
def test_tampered_prestige_view_is_rejected(changes, message):
    with pytest.raises(SaveError, match=message):
        loads_view(edit_save(read_golden_text("prestige-view"), changes))


def test_finished_view_in_division_without_blocks_is_rejected():
    game = loads(read_golden_text("prestige-mid-division"))
    game.apply(0, "concede")
    assert loads_view(dumps(game.view(0))) == game.view(0)
    with pytest.raises(SaveError, match="no damage is left"):
        loads_view(
            edit_save(dumps(game.view(0)), {"view.combat.blocks": [], "view.combat.shares": []})
        )


def test_dumps_rejects_unloadable_view():
    view = replace(create_third_round_view(), round=0)
    for value in (view, Game.from_view(view, 0)):
        with pytest.raises(SaveError, match="cannot be saved: round"):
            dumps(value)


HERALD = c.Troop("herald", "1", 1, 1, abilities=[c.TurnStart([c.Gain(c.YOU, 1)])])
DRUMMER = c.Troop("drummer", "1", 1, 1, abilities=[c.Activated("1", [c.Boost(c.SELF, 3)])])


def dump_view_with_queued_triggers():
    """Two of the decks' four heralds have triggered. The first is in its reaction window."""
    deck = Deck([HERALD] * 2 + [DRUMMER] * 38, "OOOOOOOOOO")
    field = [Placed("herald", 1), Placed("herald", 1), Placed("drummer", 1)]
    setup = prestige.Setup(field=field, hands=(["drummer"], []), ready=("O", ""))
    game = Game(Prestige(deck), 0, setup=setup)
    game.apply(0, "pass")
    game.apply(0, "pass")
    return dumps(game.view(0))


def create_herald_triggers(*sources):
    return [{"seat": 1, "source": id, "card": "herald", "ability": 0} for id in sources]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"view.queue": create_herald_triggers(2) * 100}, "waits once at most"),
        ({"view.queue": create_herald_triggers(1)}, "waits once at most"),
        (
            {"view.queue": create_herald_triggers(*range(4, 1004)), "view.next_id": 2000},
            "hold 4 of 'herald'",
        ),
        ({"view.queue": create_herald_triggers(4, 5, 6), "view.next_id": 7}, "hold 4 of 'herald'"),
        ({"view.queue": create_herald_triggers(3)}, "#3, is another card"),
        ({"view.queue": [], "view.batch": create_herald_triggers(2)}, "waits for no resolution"),
        ({"view.announcement.stage": "answered"}, "cannot stop here"),
        ({"view.announcement.stage": "payment"}, "cannot stop here"),
        ({"view.players.0.ready": "", "view.players.0.exhausted": "O"}, "cannot stop here"),
        ({"view.to_act": [0] * 100}, "to_act must list"),
        ({"view.field.2.keywords": ["assault"] * 100}, "listed once"),
        ({"view.field.2.boost": {"attack": 1, "defense": 0, "keywords": []}}, "allow 0"),
        (
            {"view.field.2.boost": {"attack": 0, "defense": 0, "keywords": ["assault"] * 2}},
            "each keyword once",
        ),
    ],
)
def test_view_exceeding_deck_bounds_is_rejected_before_engine_runs(changes, message, monkeypatch):
    text = dump_view_with_queued_triggers()
    monkeypatch.delattr(determinization, "advance_to_decision")
    with pytest.raises(SaveError, match=message):
        loads_view(edit_save(text, changes))


def test_maximum_trigger_count_is_encodable():
    changes = {"view.queue": create_herald_triggers(2, 4, 5), "view.next_id": 6}
    view = loads_view(edit_save(dump_view_with_queued_triggers(), changes))
    encoding = Encoding(view.rules)
    assert sum(encoding.observation(view)[encoding.observation_sections["trigger"].span]) == 3


def test_boost_is_bounded_by_activations_and_energy_spent():
    setup = prestige.Setup(field=[Placed("drummer", 0)], ready=("O", ""))
    game = Game(Prestige(Deck([DRUMMER] * 40, "OOOOOOOOOO")), 0, setup=setup)
    game.apply(0, "activate #1")
    changes = {"view.field.0.boost.attack": 7, "view.field.0.attack": 8}
    with pytest.raises(SaveError, match="boost of 7, but the cards played allow 6"):
        loads_view(edit_save(dumps(game.view(0)), changes))


@pytest.mark.parametrize("amounts", [[0] * 100, [99], [-1]])
def test_impossible_damage_shares_are_rejected(amounts):
    view = loads(read_golden_text("prestige-mid-division")).view(0)
    blocker = view.combat.blocks[0].blocker
    shares = [{"type": "deal", "amount": amount, "blocker": blocker} for amount in amounts]
    with pytest.raises(SaveError, match=r"share|amount"):
        loads_view(edit_save(dumps(view), {"view.combat.shares": shares}))


def test_worst_case_clues_are_sampled_or_rejected():
    cards = Cardia().deck_list(1)
    text = dumps(Game(Cardia(), 0).view(0))
    weak_clues = [create_clue(*cards[:index], *cards[index + 1 :]) for index in range(16)] * 6
    view = loads_view(edit_save(text, {"view.players.1.clues": weak_clues}))
    assert len(Game.from_view(view, 0).view(1).hand) == 5
    with pytest.raises(SaveError, match="no deal fits"):
        loads_view(edit_save(text, {"view.players.1.clues": [create_clue(card) for card in cards]}))
