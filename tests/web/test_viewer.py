"""The messages that `Viewer` builds, tested without a browser or a socket."""

import json
import random
import re

import pytest

from cardrules import Game, prestige, records
from cardrules.cardia import Cardia
from cardrules.prestige import Placed, Prestige, Setup
from cardrules.prestige.cards import Troop
from cardrules.words import LANGUAGES
from examples.web.lobby import get_choices
from examples.web.messages import RequestError
from examples.web.table import Table
from examples.web.viewer import Viewer

NAMES = ("Anna", "Bruno")


def request_preview(viewer, table, *moves):
    return viewer.answer_query(table, {"type": "preview", "id": 1, "moves": list(moves)})


def draft_random_moves(viewer, table, words, rng):
    moves = []
    while True:
        moves.append(rng.choice(list(words["moves"])))
        response = request_preview(viewer, table, *moves)
        assert response["lines"]
        if response["send"] and (not response["goes_on"] or rng.random() < 0.5):
            return response["send"]
        words = response["words"]


RULES = [Cardia(("I", "II"), location) for location in (None, "scrapyard", "foggy-swamp")]
RULES += [Prestige((deck, "raiders")) for deck in prestige.DECKS]


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_drafted_moves_are_legal_and_updates_accumulate_to_welcome(seed):
    table, rng = Table(Game(RULES[seed], seed), NAMES, None), random.Random(seed)
    language = list(LANGUAGES)[seed % len(LANGUAGES)]
    viewers, chapters = [Viewer(seat, language) for seat in (0, 1)], {}
    for remaining in reversed(range(45)):
        updates = [json.loads(json.dumps(viewer.build_update(table))) for viewer in viewers]
        chapters |= {chapter["number"]: chapter for chapter in updates[0]["chapters"]}
        if table.game.outcome or not remaining:
            break
        seat = table.game.to_act[0]
        moves = draft_random_moves(viewers[seat], table, updates[seat]["words"], rng)
        table = table.apply_moves(seat, table.get_next_number(seat), *moves)
    welcome = json.loads(json.dumps(Viewer(0, language).build_update(table)))
    assert list(chapters.values()) == welcome["chapters"]


@pytest.mark.parametrize("rules", [Cardia(("I", "II")), Prestige()], ids=["cardia", "prestige"])
def test_messages_are_independent_of_opponent_hand(rules):
    game, rng = Game(rules, 3), random.Random(3)
    while len(game.history) < 7 or 0 not in game.to_act:
        game.apply(game.to_act[-1], rng.choice(game.legal_moves(game.to_act[-1])))
    determinizations = [Game.from_view(game.view(0), seed=seed) for seed in (1, 2)]
    assert determinizations[0].view(1).hand != determinizations[1].view(1).hand
    messages = []
    for table in (Table(determinization, NAMES, None) for determinization in determinizations):
        viewer = Viewer(0, "en")
        moves = map(str, table.game.legal_moves(0))
        words = viewer.build_update(table)["words"]
        messages.append([words, *(request_preview(viewer, table, move) for move in moves)])
    assert messages[0] == messages[1]


def test_ransom_has_price_and_new_unit_is_dimmed():
    field = [Placed("squire", 0, captive=True), Placed("orlando", 0, new=True), Placed("medoro", 0)]
    setup = Setup(field=field, hands=(["rinaldo", "squire"], []), ready=("OOA", ""))
    table = Table(Game(Prestige(), 1, setup=setup), NAMES, None)
    words = Viewer(0, "en").build_update(table)["words"]
    assert words["prices"] == {"ransom #1": 2}
    assert words["dimmed"] == ["hand:rinaldo", "field:1", "field:2"]
    assert "costs 4 O" in words["why_not"]["hand:rinaldo"]
    assert "is new" in words["why"]["field:2"]


def test_play_has_price_only_when_discounted():
    hands, field = (["phantom-host", "harpy"], []), [Placed("book-of-spells", 0)]
    rules = Prestige("enchanters")
    table = Table(
        Game(rules, 1, setup=Setup(field=field, hands=hands, ready=("IIIIAA", ""))), NAMES, None
    )
    words = Viewer(0, "en").build_update(table)["words"]
    assert "play harpy" in words["moves"]
    assert words["prices"] == {"play phantom-host": rules.cards["phantom-host"].cost.energy - 1}


def test_outcome_text_names_winning_card():
    field, ready = [Placed("squire", 1)], ("G", "")
    setup = Setup(field=field, hands=(["ambush"], []), ready=ready, prestige=(20, 1))
    game = Game(Prestige(("raiders", "paladins")), 1, setup=setup)
    while not game.outcome:
        game.apply(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    words = Viewer(1, "en").build_update(Table(game, NAMES, None))["words"]
    assert words["question"] == "Anna wins: you have no prestige left after Ambush."


def test_hint_requires_seated_player_with_legal_move():
    table, query = Table(Game(Cardia(), 1), NAMES, "random"), {"id": 1, "moves": []}
    assert Viewer(0).get_hint_view(table, query) == table.game.view(0)
    sealed = table.apply_moves(0, 1, str(table.game.legal_moves(0)[0]))
    for viewer, position in [(Viewer(None), table), (Viewer(0), sealed)]:
        with pytest.raises(RequestError):
            viewer.get_hint_view(position, query)


def test_record_must_be_finished_and_invalid_names_get_defaults():
    game = Game(Cardia(), 1)
    with pytest.raises(RequestError, match="not over"):
        Table.from_record(records.write(game))
    game.apply(1, "concede")
    table = Table.from_record(records.write(game, tags={"Seat0": "<b>Zoë", "Seat1": "x" * 99}))
    assert table.names == ("<b>Zoë", "Player 2")
    step = {"type": "step", "id": 1, "step": 1, "seat": 1}
    assert Viewer(None).answer_query(table, step)["lines"] == ("<b>Zoë wins: Player 2 concedes.",)
    for overrides in ({"step": -1}, {"step": 2}, {"seat": 2}):
        with pytest.raises(RequestError, match="'step' must be 0 to 1"):
            Viewer(None).answer_query(table, step | overrides)


def test_choices_translate_every_deck_and_bot():
    words = get_choices()["words"]
    assert words["it"]["decks"]["paladins"] == "Paladini e legami"
    for category, ids in [("decks", prestige.DECKS), ("bots", get_choices()["bots"])]:
        for id in ids:
            assert len({words[language][category][id] for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize("location", [None, "auction-house", "foggy-swamp"])
def test_result_is_the_last_comparison_in_the_log(location):
    for seed in range(6):
        game, rng = Game(Cardia(("I", "II"), location), seed), random.Random(seed)
        while game.to_act:
            seat = game.to_act[0]
            game.apply(seat, rng.choice(game.view(seat).legal_moves))
            welcome = Viewer(0, "en").build_update(Table(game, NAMES, None))
            lines = [line for chapter in welcome["chapters"] for line in chapter["lines"]]
            comparisons = [line for line in lines if re.search(r"\(-?\d+\).*\(-?\d+\)", line)]
            assert welcome["words"]["result"] == [None, *comparisons][-1]


def test_custom_card_with_a_builtin_id_has_no_short_form():
    deck = prestige.Deck([Troop("joust", 1, 1, 1)] * 40, "O" * 10)
    table = Table(Game(Prestige((deck, "raiders")), 1), NAMES, None)
    cards = Viewer(0, "it").build_update(table)["cards"]
    assert (cards["joust"]["short"], cards["savage-blow"]["short"]) == (None, "3 danni a un nemico")
