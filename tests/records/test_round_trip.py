"""`records.read` inverts `records.write`."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import Game, SaveError, records
from cardrules.cardia import Cardia
from cardrules.prestige import CARDS, DECKS, Deck, Prestige, Setup
from cardrules.prestige.cards import Item
from tests.properties import create_settings
from tests.properties.tables import (
    VIEWERS,
    choose_option,
    for_all_tables,
    play_to_end,
    snapshot_game,
)
from tests.records.samples import (
    RETYPING_TRANSFORMS,
    TRANSPORT_TRANSFORMS,
    assert_same_game,
    play_random_moves,
    stack_all_draws,
)


def round_trip_game(game, transform=str, cards=()):
    return records.read(transform(records.write(game)), cards).game


@for_all_tables(cardia=1, prestige=2, long=1)
def test_record_replays_to_same_game_at_every_decision(table):
    game, rng = play_to_end(table.new_game(), table.create_rng()), table.create_rng("record")
    restored = round_trip_game(game, choose_option(rng, list(TRANSPORT_TRANSFORMS.values())))
    assert_same_game(restored, game)
    assert snapshot_game(restored) == snapshot_game(game)
    checked_move_count = int(rng.random() * len(game.history))
    for move_count in reversed(range(len(game.history))):
        assert restored.undo() == game.undo()
        assert restored.key == game.key
        if move_count == checked_move_count:
            assert_unfinished_games_round_trip(game, rng)


def assert_unfinished_games_round_trip(game, rng):
    conceded = game.copy()
    conceded.apply(choose_option(rng, (0, 1)), "concede")
    view = game.view(choose_option(rng, VIEWERS))
    sample = play_random_moves(Game.from_view(view, 5, unseal=rng.random() < 0.5), 9)
    for variant in game, conceded, sample:
        assert_same_game(round_trip_game(variant), variant)
    # Case conversion alters the names of generated cards, unless they are passed in `cards`.
    retype = choose_option(rng, list(RETYPING_TRANSFORMS.values()))
    assert_same_game(round_trip_game(sample, retype, list(game.rules.cards.values())), sample)


@for_all_tables(cardia=1, prestige=1)
def test_game_with_all_draws_stacked_is_written_without_seed(table):
    game = stack_all_draws(play_random_moves(table.new_game(), 150, table.seed))
    text = records.write(game)
    assert ("[Seed" in text) == (" draw " not in text and " random " not in text)
    assert_same_game(records.read(text).game, game)
    game.undo()  # the stacked draws may now extend past the last move
    assert_same_game(round_trip_game(game), game)


def create_keyword_id_game():
    ids = ["turn", "end", "draw", "pass", "true", "type", "name", "a-", "a", "a-b", "seat"]
    deck = Deck([Item(id, 1) for id in ids[:10]] * 3 + [Item("seat", 1), "squire"] * 5, "O" * 10)
    return play_random_moves(Game(Prestige((deck, "raiders")), 3), 150)


GAMES = {
    "cardia": lambda: play_random_moves(Game(Cardia(("I,II,II,I", "II"), "random"), 1)),
    "prestige": lambda: play_random_moves(Game(Prestige(first=1), -(2**8000)), 60),
    "stacked": lambda: play_random_moves(
        Game(Cardia(), 4, draws=(["hired-blade"], ["djinn", "judge"]))
    ),
    "keyword ids": create_keyword_id_game,
    "keyword ids unseeded": lambda: stack_all_draws(create_keyword_id_game()),
    "sample": lambda: play_random_moves(
        Game.from_view(play_random_moves(Game(Prestige(), 1), 90).view(0), 2), 30
    ),
}


@pytest.mark.parametrize("create_game", GAMES.values(), ids=GAMES)
def test_record_round_trips_after_email_reformatting(create_game):
    game = create_game()
    for transform in (*TRANSPORT_TRANSFORMS.values(), *RETYPING_TRANSFORMS.values()):
        assert_same_game(round_trip_game(game, transform), game)


SPECIAL_FRAGMENTS = [
    *' \n\t\r\\"{}[]>`-_=:;,#^\u201c\u201d\u2019\xa0\ufeff\u200d',
    "a",
    "n",
    "u0041",
    "```",
]
TEXT_STRATEGY = (
    st.text(st.characters())
    | st.lists(
        st.sampled_from([*SPECIAL_FRAGMENTS, "[End]", '[Game "x"]', "\n-- \n", "\ud83d"])
    ).map("".join)
    | st.sampled_from(["Seed", "game", "End", "Location", "first", "Seat0", "Seat1", "0", "1"])
)


@create_settings(50)
@given(
    st.dictionaries(TEXT_STRATEGY, TEXT_STRATEGY, max_size=4),
    st.dictionaries(st.integers(0, 5), TEXT_STRATEGY),
)
def test_arbitrary_tags_and_comments_round_trip(tags, comments):
    game = play_random_moves(Game(Cardia(), 7), 6)
    text = records.write(game, tags, comments)
    assert all(c.isprintable() or c in "\n\u200c\u200d" or c > "\uffff" for c in text)
    for transform in (str, *TRANSPORT_TRANSFORMS.values()):
        record = records.read(transform(text))
        assert (list(record.tags.items()), record.comments) == (list(tags.items()), comments)
        assert record.game.history == game.history


def test_ordinary_text_is_not_escaped():
    comment = 'l\u2019abilità, \u201eJó!\u201d, "#3" [sic] 騎士'
    text = records.write(play_random_moves(Game(Cardia(), 7), 1), {"Event": "Anna's"}, {0: comment})
    assert f"{{{comment}}}" in text
    assert '[Event "Anna\'s"]' in text


def test_reading_and_writing_text_imports_nothing():
    code = """if True:
        import sys
        from cardrules import Game, cardia, prestige, records
        before = set(sys.modules)
        for rules in cardia.Cardia(), prestige.Prestige():
            records.read(records.write(Game(rules, 1)))
        sys.exit(str(set(sys.modules) - before) if set(sys.modules) != before else None)
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_comment_round_trips_in_game_without_moves():
    text = records.write(Game(Cardia(), 1), comments={0: "hi"})
    assert records.read(text).comments == {0: "hi"}


@pytest.mark.parametrize("rules", [Cardia(), Prestige()])
def test_writers_use_current_format(rules):
    game = Game(rules, 1)
    for text in records.write(game), records.write_view(game, 0):
        assert text.splitlines()[1] == '[Format "2"]'


@pytest.mark.parametrize("rules", [Cardia(("I,II,II,I", "II"), "random"), Prestige(first=0)])
def test_starter_game_has_short_header_and_lines(rules):
    text = records.write(play_random_moves(Game(rules, 1)), {"Seat0": "Anna", "Seat1": "Bruno"})
    assert len(text.partition("\n\n")[0]) < 300
    assert max(map(len, text.splitlines())) <= 72


@pytest.mark.parametrize("name", DECKS)
def test_built_in_deck_is_written_by_name(name):
    assert f'[Decks "{name}" "{name}"]' in records.write(Game(Prestige(name), 1))


def test_custom_card_may_reuse_built_in_id():
    squire = Item("squire", 2, name="Anna's \u2019squire\u2019")
    game = Game(Prestige(Deck([squire, "joust"] * 20, "O" * 10)), 1)
    assert_same_game(round_trip_game(game, lambda text: text.replace("'", "\u2019")), game)
    assert round_trip_game(game, cards=[Item("joust", 1)]).rules.cards["joust"] == CARDS["joust"]
    with pytest.raises(SaveError, match="card 'squire' differs from the one in cards"):
        round_trip_game(game, cards=[Item("squire", 3)])


def test_setup_is_written_without_defaults():
    game = Game(Prestige(), 1, setup=Setup(hands=(["squire"], []), ready=("OA", "")))
    assert '[Setup hands=((squire) ()) ready=(OA "")]' in records.write(game)


def test_forced_picks_round_trip():
    game = Game(Prestige(), 1)
    game.apply(0, "keep")
    for _, branch in game.chances(1, "keep"):
        assert snapshot_game(round_trip_game(play_random_moves(branch, 30))) == snapshot_game(
            branch
        )
    branch = play_random_moves(next(game.chances(1, "mulligan"))[1], 30)
    assert snapshot_game(round_trip_game(branch, str.upper)) == snapshot_game(branch)
    text = records.write(branch)
    for invalid_picks in "forced 0", "forced agramante agramante", "forced":
        with pytest.raises(SaveError, match="forced picks do not fit"):
            records.read(text.replace("forced", f"{invalid_picks} squire", 1))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": Cardia()}, "game must be a Game, got"),
        ({"tags": ["Event"]}, "tags must be a mapping"),
        ({"tags": {"Round": 3}}, r"tags\['Round'\] must be a str, got 3"),
        ({"tags": {3: "x"}}, "each key of tags must be a str, got 3"),
        ({"comments": {2: "x"}}, "each key of comments must be a move index from 0 to 1, got 2"),
        ({"comments": {-1: "x"}}, "move index from 0 to 1, got -1"),
        ({"comments": {True: "x"}}, "move index from 0 to 1, got True"),
        ({"comments": {0: "x" * 8_000_001}}, "at most 8,000,000 characters"),
    ],
)
def test_write_rejects_invalid_argument(arguments, message):
    with pytest.raises(SaveError, match=message):
        records.write(**{"game": play_random_moves(Game(Cardia(), 7), 2), **arguments})
