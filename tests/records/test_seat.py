"""Typed seat records, and texts that hold several games."""

import pickle
import random

import pytest

from cardrules import Game, SaveError, cardia, records
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige
from cardrules.records import IncompleteError, _seat_replay
from tests.properties.tables import play_to_end

DECK_1_START = """[Game cardia] [Viewer Anna] [Seat0 Anna] [Seat1 Bruno]
Anna: draw Puppeteer, Saboteur, Judge, Hired Blade, Ambusher
"""
DECK_2_START = """[Game cardia] [Decks II] [Viewer 0]
0: draw witch king, successor, poisoner, envoy, mechanical djinn
"""
AMBUSH = DECK_1_START + "Anna: play Ambusher\nBruno: play Djinn\nAnna: name guild\n"
WITCH_KING = DECK_2_START + "0: play witch king; 1: play successor; 0: name guild\n"
ELEMENTAL = """[Game cardia] [Decks II] [Viewer 0] [Options location=grand-library]
0: draw successor, envoy, play successor; 1: play elemental
"""
PRESTIGE = "[Game prestige] [Viewer spectator] [Lot 1]\n0: keep; 1: keep\n1: resource F\n"


def test_typed_seat_record_gives_expected_view():
    text = DECK_1_START + "Anna: play Saboteur {bold}\nBruno: play Djinn, random Judge, Mediator\n"
    result = records.read_view(text + "Anna: draw Treasurer\nBruno: draw ?, play ?")
    bruno = result.view.players[1]
    assert (bruno.discard, bruno.hand_size, bruno.sealed.card) == (("judge", "mediator"), 4, None)
    assert (result.tags, result.comments) == ({"Seat0": "Anna", "Seat1": "Bruno"}, {0: "bold"})


@pytest.mark.parametrize(
    ("text", "discarded"),
    [
        (AMBUSH + "Bruno: show nothing; Anna: draw Djinn", ()),
        (AMBUSH + "Bruno: show Inventor, Surgeon; Anna: draw Djinn", ("surgeon", "inventor")),
        (
            WITCH_KING + "1: show prodigy from hand; 0: draw engineer",
            ("prodigy", "envoy", "engineer", "mechanical-djinn"),
        ),
        (ELEMENTAL + "1: show something", ()),
        (ELEMENTAL + "1: discard tax collector; 0: draw engineer prodigy", ("tax-collector",)),
        (ELEMENTAL + "0: draw engineer prodigy, play envoy", ()),
    ],
)
def test_hidden_read_is_shown_or_inferred_from_later_moves(text, discarded):
    assert records.read_view(text).view.players[1].discard == discarded


@pytest.mark.parametrize(
    ("text", "need", "seat", "place", "entry"),
    [
        ("[Game cardia] [Viewer 1]", "draw", 1, None, "1: draw djinn"),
        (
            "[Game cardia] [Options location=random] [Viewer none]",
            "lot",
            None,
            None,
            '[Lot "bazaar"]',
        ),
        (
            DECK_1_START + "Anna: play Saboteur; Bruno: play Djinn",
            "random",
            1,
            None,
            "1: random judge",
        ),
        (DECK_1_START + "Bruno: play ?; Anna: play Judge", "show", 1, None, "1: show djinn"),
        (AMBUSH, "show", 1, "hand", "1: show nothing from hand"),
        (WITCH_KING, "show", 1, "hand", "1: show envoy from hand"),
        (ELEMENTAL, "show", 1, None, "1: show something"),
        ("[Game prestige] [Viewer none]\n0: ?; 1: keep", "show", 0, None, "0: show mulligan"),
    ],
)
def test_incomplete_record_reports_missing_entry(text, need, seat, place, entry):
    with pytest.raises(IncompleteError, match=r"^line \d: .* is missing here") as caught:
        records.read_view(text)
    details = pickle.loads(pickle.dumps(caught.value)).details
    assert (details["need"], details["seat"], details["place"]) == (need, seat, place)
    assert entry in [option["entry"] for option in details["options"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            AMBUSH + "Bruno: show nothing\nAnna: draw Djinn, play Judge\nBruno: play Inventor\n"
            "Anna: draw Mediator, play Puppeteer\nBruno: play Clockmaker, random Surgeon",
            "line 10: seat 1 cannot 'random surgeon': .* what play has proved",
        ),
        (AMBUSH + "Bruno: show Judge", "line 6: seat 1 cannot 'show judge'"),
        (
            AMBUSH + "Bruno: show nothing\nAnna: draw Djinn\nBruno: play Djinn",
            "line 8: .* seen already",
        ),
        (PRESTIGE + "1: play squire", "line 4: .* its deck has no 'squire'"),
        (PRESTIGE + "1: play rodomonte", "line 4: .* costs"),
        (PRESTIGE + "1: ?", "line 4: both seats see this move"),
        (DECK_1_START + "Anna: play ?", "line 3: the viewer knows its own move"),
        (DECK_1_START + "Bruno: draw Judge", "line 3: .* a hidden draw is '.'"),
        (DECK_1_START + "Bruno: draw ? ? ? ? ? ?", "line 3: .* one too many"),
        (DECK_1_START + "Bruno: show Judge", "line 3: .* nothing here can show that"),
        (DECK_1_START + "Bruno: show", "line 3: 'show' names cards"),
        (DECK_1_START + "Bruno: show Judge from sleeve", "line 3: cards are shown 'from hand'"),
        (DECK_1_START + "Bruno: bury ?", "line 3: seat 1 cannot 'bury .' here. Play a card"),
        (DECK_1_START.replace("Judge", "Saboteur"), "line 2: seat 0 cannot get 'saboteur'"),
        (DECK_1_START + "[Result 'Anna wins']", "line 3: the game is not over"),
        ("[Game cardia]", "needs a tag such as .Viewer 0."),
        ("[Game cardia] [Viewer 2]", "the viewer is 0, 1 or 'spectator'"),
        ("[Game cardia] [Viewer 0] [Seed 1]", "has no Seed tag"),
    ],
)
def test_impossible_seat_record_is_rejected(text, cause):
    with pytest.raises(SaveError, match=cause) as caught:
        records.read_view(text)
    assert not isinstance(caught.value, IncompleteError)


@pytest.mark.parametrize(
    ("later_moves", "message"),
    [
        # Each outcome of the read contradicts the record; the longest branch names the line.
        ("0: draw engineer prodigy, play envoy\n0: pass", "line 4: seat 0 cannot 'pass'"),
        ("1: discard tax collector\n0: draw engineer prodigy\n0: pass", "line 5: seat 0 cannot"),
    ],
)
def test_search_reports_error_of_longest_branch(later_moves, message):
    with pytest.raises(SaveError, match=message):
        records.read_view(ELEMENTAL + later_moves)


def test_search_requests_show_entry_when_step_budget_is_exhausted(monkeypatch):
    monkeypatch.setattr(_seat_replay, "_BASE_STEP_BUDGET", 0)
    monkeypatch.setattr(_seat_replay, "_STEP_BUDGET_PER_MOVE", 0)
    with pytest.raises(IncompleteError, match="a 'show' of seat 1 is missing"):
        records.read_view(ELEMENTAL + "0: draw engineer prodigy, play envoy")


def test_more_copies_than_in_deck_are_rejected():
    decks = "[Decks {cards={squire=1 joust=9} reserve=OOOOOOOOOO size=10}]"
    turn = "0: resource O, play squire, pass, pass\n"
    text = f"[Game prestige] {decks} [Viewer none] [Lot 0]\n0: keep; 1: keep\n{turn}"
    text += "1: pass pass pass\n"
    with pytest.raises(SaveError, match=r"line 5: .* has 1 of 'squire', and each has been seen"):
        records.read_view(text + turn)


def test_seat_record_is_independent_of_hidden_cards():
    texts = set()
    for seed, card in enumerate(["judge", "djinn"]):
        game = Game(Cardia(), seed, draws=(list(cardia.CARDS)[:5], [card]))
        game.apply(1, f"play {card}")
        game.end(0, "time")
        texts.add(records.write_view(game, 0, {"Event": "Cup"}))
    (text,) = texts
    assert '[Format "2"]' in text
    assert records.read_view(text).tags == {"Event": "Cup"}
    with pytest.raises(SaveError, match="use read_view"):
        records.read(text)
    assert records.read(records.write(game, {"Viewer": "0"})).tags == {"Viewer": "0"}


def test_write_view_supports_forced_chance():
    game = Game(Cardia(), 1, draws=(["saboteur"], ["djinn"]))
    game.apply(0, "play saboteur")
    _, game = next(game.chances(1, "play djinn"))
    assert records.read_view(records.write_view(game, 0)).events == game.events(0)


def test_write_view_rejects_invalid_start_or_seat():
    dealt = Game(Cardia(), 1)
    for game, seat, cause in [
        (Game(Cardia(), 1, setup=cardia.Setup(hands=(["judge"], ["judge"]))), 0, "from a Setup"),
        (Game.from_view(dealt.view(0), 1), 0, "from a sample"),
        (dealt, 2, "seat"),
    ]:
        with pytest.raises(SaveError, match=cause):
            records.write_view(game, seat)


@pytest.mark.parametrize("separator", ["", "\n", "\r\n\r\n"])
def test_read_all_returns_each_game(separator):
    games = [
        play_to_end(Game(Cardia(), 1), random.Random(1)),
        Game(Prestige(), 2),
        Game(Cardia(), 3),
    ]
    games[1].apply(0, "keep")
    texts = [records.write(game, {"Round": str(index)}) for index, game in enumerate(games * 2)]
    result = records.read_all("Our club\n" + separator.join(texts))
    assert [(record.game.key, record.tags) for record in result] == [
        (game.key, {"Round": str(index)}) for index, game in enumerate(games * 2)
    ]


def test_read_all_assigns_leading_tags_and_names_game_in_error():
    text = "[Event A]\n[Game cardia] [Seed 1]\n0: concede\n[Event B]\n[Game cardia] [Seed 2]\n"
    assert [record.tags["Event"] for record in records.read_all(text)] == ["A", "B"]
    with pytest.raises(SaveError, match=r"^game 2, line 6: seat 0 cannot 'pass'"):
        records.read_all(text + "0: pass")
    with pytest.raises(SaveError, match=r"^game 1, line 3: .* after its end"):
        records.read_all("[Game cardia] [Seed 1]\n[End]\n0: concede\n" + text)
    assert records.read_all(" \n") == []
