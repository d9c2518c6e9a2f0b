"""Typed records: the syntax that is tolerated, and the error for each mistake."""

import pytest

from cardrules import Game, SaveError, dumps, loads, records
from cardrules.cardia import Cardia
from cardrules.prestige import Deck, Prestige
from cardrules.prestige.cards import YOU, Attacks, Character, Equipment, Gain, Item
from tests.records.samples import assert_same_game, play_random_moves

CARDIA = """\
[Game cardia]
[Seat0 Anna Rossi] [Seat1 Bruno]
Anna: draw Puppeteer, Saboteur, Judge, Hired Blade, Surgeon
Bruno: draw Djinn, Inventor, Magistra, Void Mage, Ambusher
Round 1
Anna: play Saboteur
Bruno: play Djinn
Bruno: random Judge, Mediator
Round 2
Anna: draw Treasurer, play Puppeteer
Bruno: draw Surgeon, play Inventor
Bruno: random Void Mage
Anna: draw Djinn
Bruno: draw Treasurer
"""
PRESTIGE = """\
[Game prestige]
[Lot 1]
0: draw squire squire joust medoro orlando
1: draw outrider marauder sword-of-nimrod gano ferrau
0: keep 1: keep
Turn 1: 1: resource F, play Sword of Nimrod, pass, pass
Turn 2: seat 0: draws angelica
"""


def get_read_error(text, cards=()):
    with pytest.raises(SaveError) as caught:
        records.read(text, cards)
    return str(caught.value)


def test_typed_cardia_record_gives_expected_view():
    record = records.read(CARDIA)
    view = record.game.view(1)
    assert record.tags == {"Seat0": "Anna Rossi", "Seat1": "Bruno"}
    assert view.round == 3
    assert [[card.card for card in pair] for pair in view.encounters] == [
        ["saboteur", "djinn"],
        ["puppeteer", "void-mage"],
    ]
    assert set(view.players[1].discard) == {"judge", "mediator", "inventor"}
    assert set(view.hand) == {"magistra", "ambusher", "surgeon", "treasurer"}


def test_typed_prestige_record_gives_expected_view():
    view = records.read(PRESTIGE).game.view(0)
    assert (view.turn, view.active, view.field[0].card) == (2, 0, "sword-of-nimrod")
    assert view.hand == ("angelica", "joust", "medoro", "orlando", "squire", "squire")


@pytest.mark.parametrize("text", [CARDIA, PRESTIGE])
def test_typed_game_round_trips_through_record_and_save(text):
    game = records.read(text).game
    assert "[Seed" not in records.write(game)
    for _ in range(2):
        assert_same_game(records.read(records.write(game)).game, game)
        assert_same_game(loads(dumps(game)), game)
        play_random_moves(game, 40)


@pytest.mark.parametrize("lot", ["bazaar", "Serpent Temple", "scrapyard"])
def test_lot_tag_sets_random_location(lot):
    hands = (
        "[Draws (judge djinn surgeon mediator inventor) (judge djinn surgeon mediator inventor)]"
    )
    game = records.read(f"[Game cardia] [Options location=random] [Lot {lot}] {hands}").game
    assert game.view(0).location == lot.lower().replace(" ", "-")


@pytest.mark.parametrize("draw", ["", "0: draw judge"])
def test_draw_entry_of_buried_card_is_optional(draw):
    retained = ["judge", "djinn", "surgeon", "mediator", "treasurer"]
    discarded = " ".join(card for card in Cardia().deck_list(0) if card not in retained)
    text = f"""[Game cardia] [Options location=scrapyard]
        [Setup hands=((judge djinn surgeon) (judge djinn surgeon))
            discards=(({discarded}) ({discarded}))]
        0: play djinn 1: play djinn 0: draw mediator treasurer 1: draw mediator treasurer
        0: bury judge 1: bury judge 0: play surgeon 1: play surgeon {draw}"""
    assert "judge" in records.read(text).game.view(0).hand


def test_draws_tag_may_extend_past_last_move():
    order = " ".join(Cardia().deck_list(0)[::-1])
    text = f"[Game cardia] [Draws ({order}) ({order})] 0: play djinn 1: play djinn"
    assert set(records.read(text).game.view(0).hand) == set(Cardia().deck_list(0)[-6:-1])


def test_comments_attach_to_nearest_move():
    text = CARDIA.replace("Round 1", "{a} Round 1").replace("Round 2", "{b} Round 2 {c}")
    assert records.read(text + r"{d} {C:\dir} Round 3 {e}").comments == {
        0: "a",
        1: "b",
        2: "c",
        3: r"d C:\dir e",
    }


def test_tags_are_accepted_in_any_order_and_form():
    text = "Hi!\n[Event: 'Club' night]\n[Location Milan] [x]\n[Seed 7] [GAME 'Duel for Cardia']"
    record = records.read(text)
    assert record.tags == {"Event": "'Club' night", "Location": "Milan", "x": ""}
    assert_same_game(record.game, Game(Cardia(), 7))


@pytest.mark.parametrize("result", ["Bruno wins", "1 wins by concession", "*", "unfinished"])
def test_result_tag_accepts_each_form(result):
    assert records.read(f"{CARDIA}Anna: concede [Result {result}]").game.outcome.winner == 1


CUSTOM_DECK_RECORD = (
    "[Game prestige] [Seed 1]\n[Decks {cards={horn=20 squire=20} reserve=OOOOOOOOOO} paladins]"
)


def test_undefined_cards_come_from_cards_argument():
    horn = Item("horn", 1)
    assert records.read(CUSTOM_DECK_RECORD, [horn]).game.rules.cards["horn"] == horn
    assert (
        records.read(f"{CUSTOM_DECK_RECORD} [Card item id=horn cost=1]").game.rules.cards["horn"]
        == horn
    )
    assert get_read_error(CUSTOM_DECK_RECORD).startswith("line 2: the card 'horn' is missing")
    assert get_read_error(CUSTOM_DECK_RECORD, ["horn"]).startswith("line 2: a card must be a")


def test_provided_card_shadows_built_in_card():
    cards = [Item("horn", 1), Item("squire", 1)]
    rules = records.read(CUSTOM_DECK_RECORD.replace("paladins", "raiders"), cards).game.rules
    assert rules.cards["squire"] == cards[1]
    assert get_read_error(CUSTOM_DECK_RECORD, cards).endswith(
        "two different cards have the id 'squire'"
    )


def test_digest_detects_changed_deck_or_built_in_card():
    text = records.write(Game(Prestige((Deck(["squire"] * 40, "O" * 10), "raiders")), 1))
    changed = text.replace("[Digest", "[Card troop id=squire cost=1 attack=9 defense=9] [Digest")
    for edited in changed, text.replace("raiders", "paladins"):
        assert get_read_error(edited).startswith(
            "line 4: the decks or their built-in cards are not those"
        )


TRIGGER_CARDS = [
    Equipment("horn", 1, "weapon", abilities=[Attacks([Gain(YOU, 5)])]),
    Character("knight", 1, 1, 1),
]
TRIGGER_TAGS = "[Game prestige] [Decks {cards={horn=20 knight=20} reserve=OOOOOOOOOO}]"


@pytest.mark.parametrize(
    ("tags", "expected"),
    [("", 2), ("[Format 2]", 2), ("[Options starting_hand=6]", 2), ("[Options revision=1]", 1)],
)
def test_record_without_digest_defaults_to_newest_revision(tags, expected):
    record = records.read(f"{TRIGGER_TAGS} {tags} [Seed 1]", TRIGGER_CARDS)
    seat_text = f"{TRIGGER_TAGS} {tags} [Viewer spectator] [Lot 0]"
    assert record.game.rules.revision == expected
    assert records.read_view(seat_text, TRIGGER_CARDS).view.rules.revision == expected


def test_record_with_digest_defaults_to_revision_1():
    game = Game(Prestige(Deck(TRIGGER_CARDS * 20, "O" * 10)), 1)
    text = records.write(game).replace("[Options revision=2]", "")
    assert records.read(text).game.rules.revision == 1


@pytest.mark.parametrize("revision", [1, 2])
def test_written_revision_survives_removal_of_digest(revision):
    game = Game(Prestige(Deck(TRIGGER_CARDS * 20, "O" * 10), revision=revision), 1)
    text = records.write(game).replace("[Digest", "[Note")
    assert records.read(text).game.rules.revision == revision


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (CARDIA, ", Surgeon\n", "\n", "line 6: a draw of seat 0 is missing here"),
        (CARDIA, "Judge, Mediator", "Judge", "line 7: a draw of seat 1 is missing here"),
        (CARDIA, "draw Treasurer, ", "", "line 7: a draw of seat 0 is missing here"),
        (CARDIA, "Bruno: draw Treasurer", "", "line 11: a draw of seat 1 is missing here"),
        (CARDIA, "random Void Mage", "random Clockmaker", "line 12: seat 1 cannot get 'clockm"),
        (CARDIA, "draw Treasurer,", "draw Judge,", "line 10: seat 0 cannot get 'judge' here"),
        (CARDIA, "Surgeon\n", "Surgeon Djinn\n", "line 3: seat 0 has no draw here, so 'djinn'"),
        (CARDIA, "Anna: draw Djinn", "0: draw djinn mediator", "line 13: seat 0 has no draw"),
        (CARDIA, "Judge, Hired", "Jugde, Hired", "line 3: 'jugde' is neither a move nor a card"),
        (CARDIA, "draw Surgeon", "draw Sugeon", "line 11: a draw names a card of the game, not"),
        (CARDIA, "play Saboteur", "play Djinn", "line 6: seat 0 cannot 'play djinn': "),
        (CARDIA, "play Saboteur", "play", "line 6: 'play' is not a move"),
        (CARDIA, "play Saboteur", "pley Saboteur", "line 6: 'pley saboteur' is not a move"),
        (CARDIA, "play Saboteur", "`play Saboteur`", "line 6: '`' is out of place"),
        (CARDIA, "play Djinn", "play Djinn forced judge", "line 7: only a record with a Seed"),
        (CARDIA, "Round 2", "Round 3", "line 9: round 3 cannot start here: the game is in round 2"),
        (CARDIA, "Anna: play", "Ana: play", "line 6: a seat is '0:' or '1:', not 'ana:'"),
        (CARDIA, "Anna: draw P", "draw P", "line 3: 'draw' needs a seat before it"),
        (CARDIA, "Round 2", "{oops", "line 9: a comment is never closed"),
        (CARDIA, "Bruno]", "Bruno", "line 2: a tag is never closed"),
        (CARDIA, "Bruno]", '"Bruno]', "line 2: a quote is never closed"),
        (CARDIA, "[Game cardia]", "", "this is not a game record"),
        (CARDIA, "cardia", "cardio", "line 1: unknown game 'cardio'; did you mean 'cardia'?"),
        (PRESTIGE, "[Lot 1]", "", "line 5: the lot is missing; add a Lot tag with 0 or 1"),
        (PRESTIGE, "[Lot 1]", "[Lot 2]", "line 2: the lot is 0 or 1, not '2'"),
        (PRESTIGE, "[Lot 1]", "[First 1]", "line 2: an option is written as [Options first=1]"),
        (PRESTIGE, "1: keep", "1: mulligan", "line 5: a draw of seat 1 is missing here"),
        (PRESTIGE, "Sword of Nimrod", "gano", "line 6: seat 1 cannot 'play gano': "),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_entry_error_names_line(text, old, new, message):
    assert old in text
    for line_end in "\n", "\r\n":
        assert get_read_error(text.replace(old, new, 1).replace("\n", line_end)).startswith(message)


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        ("[]", "a tag starts with its name"),
        ("[Game cardia]", "a record holds one game"),
        ("[End] [Game cardia]", "a record holds one game"),
        ("[End] 0: concede", "a record holds one game"),
        ("[Seat1 Carla]", "the tag 'Seat1' is given twice"),
        ("[Format 3]", "this release reads formats 1 and 2, not '3': upgrade"),
        ("[Options revision=99]", "revision 99 of the rules: upgrade"),
        ("[Options location=bazar]", "did you mean 'bazaar'?"),
        ("[Options locaton=bazaar]", "did you mean 'location'?"),
        ("[Options bazaar]", "an option is written as key=value"),
        ("[Options location=]", "'location' lacks a value"),
        ("[Options location=none bazaar]", "'bazaar' lacks a value"),
        ("[Options location=none location=none]", "'location' is given twice"),
        ("[Options decks=II]", "decks go in the Decks tag"),
        ("[Option location=bazaar]", "'Option' is no tag of the format"),
        ("[Location Bazaar]", "an option is written as [Options location=bazaar]"),
        ("[Decks I I I]", "a deck for each seat, or one for both"),
        ("[Decks III]", "unknown deck"),
        ("[Decks (I]", "a ')' is missing"),
        ("[Decks I)]", "')' is out of place"),
        (f"[Decks {'(' * 5_000}]", "nesting depth must be at most 32"),
        ("[Card item id=horn cost=1]", "has no custom cards"),
        ("[Setup hands=((zzz) (judge))]", "has no card 'zzz'"),
        ("[Draws (zzz) ()]", "has no card 'zzz'"),
        ("[Lot bazaar]", "this game has drawn no lot"),
        ("[Sample]", "a record with a Sample needs its Seed tag"),
        ("[Result 1-0]", "a result reads 'seat 0 wins'"),
        ("[Result Anna wins]", "the game is not over after the last move"),
        ("0: concede [Result drawn]", "the moves give the result 'seat 1 wins (concession)'"),
        ("0: concede [Result 1 wins (signets)]", "the moves give the result"),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_tag_is_rejected(tag, cause):
    message = get_read_error(CARDIA + tag)
    assert message.startswith("line 15: ")
    assert cause in message


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ("[Seed seven]", "seed must be an integer in decimal digits, got 'seven'"),
        (f"[Seed {'9' * 2_900}]", "seed must have at most 8192 bits"),
        ("[Seed 1] [Lot 0]", "a record with a Seed has no Lot tag"),
        ("[Seed 1] [Sample] [Setup]", "a record with a Sample has no Setup tag"),
        ("[Seed 1] [Sample view={}]", "lacks the key"),
        ("[Seed 1] 0: draw squire", "the Seed tag decides the draws"),
        ("[Card item id=a cost=1]" * 2, "the card 'a' is defined twice"),
        ("[Decks raiders] [Card item id=a cost=1]", "'a' is defined, but no deck lists it"),
        ("[Card item id=a cost=0]", "card 'a'"),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_start_is_rejected(tags, cause):
    message = get_read_error(f"[Game prestige]\n{tags}")
    assert message.startswith("line 2: ")
    assert cause in message


def test_truncated_finished_record_is_rejected():
    text = records.write(play_random_moves(Game(Cardia(), 3)))
    assert "the game is not over" in get_read_error(text[: text.index("Round 4")])
