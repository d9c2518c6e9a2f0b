"""`read_all` passes each invalid game to `on_error`, and reads all the others."""

import random

import pytest

from cardrules import Game, SaveError, records
from cardrules.cardia import Cardia
from cardrules.records import _tag_parser
from tests.properties.tables import play_to_end

FAULTS = {
    "illegal move": ("0: play", "0: discard"),
    "unclosed comment": ("0: play", "{ 0: play"),
    "unclosed quote": ('[Event "', "[Event "),
    "stray quote": ("0: play", '" 0: play'),
    "unclosed tag": ('[Format "2"]', '[Format "2"'),
    "duplicate tag": ('[Format "2"]', '[Format "2"][Format "2"]'),
    "unknown game": ('"cardia"', '"chess"'),
    "wrong result": ('"unfinished"', '"drawn"'),
}


def write_game(number):
    game = Game(Cardia(), number)
    game.apply(0, game.legal_moves(0)[0])
    return records.write(
        game, {"Event": str(number)}, {0: 'as in [Game "cardia"]'} if number == 7 else {}
    )


def read_events(text):
    errors = []
    found = records.read_all(text, on_error=errors.append)
    return [int(record.tags["Event"]) for record in found], errors


@pytest.mark.parametrize("separator", ["", "\n", "[End]\n", "[End]\nNext table:\n"])
@pytest.mark.parametrize("invalid_numbers", [(1,), (2, 3), (2, 5), (8,)], ids=str)
@pytest.mark.parametrize("fault", FAULTS)
def test_only_invalid_games_are_skipped(fault, invalid_numbers, separator):
    texts = {number: write_game(number) + separator for number in range(1, 9)}
    for number in invalid_numbers:
        texts[number] = texts[number].replace(*FAULTS[fault])
    events, errors = read_events("".join(texts.values()))
    assert events == [number for number in texts if number not in invalid_numbers]
    assert [str(error).partition(",")[0] for error in errors] == [
        f"game {number}" for number in invalid_numbers
    ]


def test_error_has_line_number_of_whole_text():
    text = write_game(1) + write_game(2).replace(*FAULTS["illegal move"]) + write_game(3)
    line = text[: text.index("discard")].count("\n") + 1
    _, (error,) = read_events(text)
    assert type(error) is SaveError
    assert str(error).startswith(f"game 2, line {line}: seat 0 cannot 'discard")
    with pytest.raises(SaveError) as caught:
        records.read_all(text)
    assert str(caught.value) == str(error)


def test_tags_before_game_tag_stay_with_their_game():
    text = '[Game cardia] {\n\n[Event "2"]\n[Game cardia][Seed 1]'
    events, errors = read_events(text)
    assert (events, len(errors)) == ([2], 1)


def test_game_without_game_tag_ends_at_end_tag():
    events, (error,) = read_events(f"[Gmae cardia][Seed 1] 0: concede [End]\n{write_game(2)}")
    assert events == [2]
    assert str(error).startswith("game 1, line 1: this is not a game record")


def test_game_without_game_tag_or_end_tag_ends_at_next_game():
    text = write_game(1).replace('[Game "cardia"]', "") + write_game(2) + write_game(3)
    events, errors = read_events(text)
    assert (events, len(errors)) == ([2, 3], 1)


@pytest.mark.parametrize("fragment", ["[End]\n", "[Seed 1] 0: concede [End]", "[Seed 1]\n```\n"])
def test_fragments_without_game_tag_are_one_error(fragment):
    """An error for each fragment would scan to the same Game tag each time, in quadratic time."""
    events, errors = read_events(fragment * 100 + write_game(2))
    assert (events, len(errors)) == ([2], 1)


def test_exception_from_on_error_propagates():
    def raise_error(error):
        raise KeyError(error)

    with pytest.raises(KeyError):
        records.read_all("[Game chess]", on_error=raise_error)


def test_on_error_must_be_callable():
    with pytest.raises(SaveError, match="on_error must be callable or None, got 'skip'"):
        records.read_all(write_game(1), on_error="skip")


def test_unclosed_quotes_are_scanned_in_linear_time(monkeypatch):
    tokenize, window_lengths = _tag_parser.tokenize, []

    def record_window(text, start, stop, line):
        window_lengths.append(stop - start)
        return tokenize(text, start, stop, line)

    monkeypatch.setattr(_tag_parser, "tokenize", record_window)
    text = '[Game cardia] \\"\n' * 500
    assert len(read_events(text)[1]) == 500
    assert sum(window_lengths) < 10 * len(text)


def test_utf_8_with_mixed_scripts_is_not_decoded_as_windows_1252():
    games = [play_to_end(Game(Cardia(), seed), random.Random(seed)) for seed in range(3)]
    text = "\n".join(records.write(game, {"Seat0": "Zoë"}) for game in games)
    text = text.replace("play", "\u5e9c\u6da4\u6735\u96cc", 1)
    found = records.read_all(text.encode(), on_error=lambda error: None)
    assert [record.tags["Seat0"] for record in found] == ["Zoë", "Zoë"]
