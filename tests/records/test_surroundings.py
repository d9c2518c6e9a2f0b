"""A record inside other text yields its whole game or an error; ordinary text is ignored."""

import random
import textwrap
import unicodedata

import pytest

from cardrules import Game, SaveError, records
from cardrules.cardia import Cardia
from cardrules.prestige import CARDS, Deck, Prestige
from cardrules.prestige.cards import Item
from tests.properties import EFFORT
from tests.records.samples import assert_same_game, play_random_moves
from tests.records.test_typed import get_read_error

TAGS = '[Game "cardia"]\n[Seed "7"]\n[Seat0 Anna]\n'
ROUND_1, ROUND_2 = (
    "Round 1. 0: play djinn; 1: play djinn\n",
    "Anna: play magistra; 1: play inventor\n",
)
FULL_RECORD = TAGS + ROUND_1 + ROUND_2


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (TAGS + ROUND_1 + "[End of round 1]\n" + ROUND_2, 6),
        (TAGS + ROUND_1 + "[End] " + ROUND_2, 5),
        (f"```\n{TAGS}{ROUND_1}```\nAnd then:\n```\n{ROUND_2}```", 9),
        (f"```\n{TAGS}```\n{ROUND_1}{ROUND_2}", 6),
        (TAGS + ROUND_1 + "~~~~~~~~\n" + ROUND_2, 6),
        (TAGS + ROUND_1 + "--\n" + ROUND_2, 6),
        (textwrap.indent(TAGS + ROUND_1 + "--\n" + ROUND_2, "> "), 6),
        (TAGS + "--\n[Options location=bazaar]", 5),
        (ROUND_1 + ROUND_2 + TAGS, 1),
        (ROUND_2 + TAGS + ROUND_1, 1),
    ],
)
def test_moves_outside_record_are_rejected(text, line):
    assert get_read_error(text).startswith(f"line {line}: ")
    assert "looks like" in get_read_error(text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Subject: [club] Friday [Game 2]\n\n", ""),
        ("From: Anna\nSubject: Re: [Result] the final [a=b]\n\nHello,\n", ""),
        ("[Game night] our final\n\n", ""),
        ('Round 3 of the cup [with 5" cards], see games[0]\n', ""),
        ("", "[End]\nAnna: thanks for the game!\n1: see you at eight\nPlay again soon?"),
        ("", "-- \nBruno\n\nAnna wrote:\n" + textwrap.indent(TAGS + ROUND_1, "> ")),
        (textwrap.indent(ROUND_1, "> ") + "Here is all of it:\n", ""),
        ("", "[End of the game] Thanks"),
    ],
)
def test_surrounding_text_is_ignored(before, after):
    record = records.read(before + FULL_RECORD + after)
    assert (len(record.game.history), record.tags) == (4, {"Seat0": "Anna"})


def test_user_tags_may_contain_brackets_and_be_named_end():
    tags = {"Round": "1", "Event": "Cup [group B] [Game 2]", "End": "22:15"}
    record = records.read(
        "".join(f'[{name} "{text}"]\n' for name, text in tags.items()) + FULL_RECORD
    )
    assert (len(record.game.history), record.tags) == (4, {**tags, "Seat0": "Anna"})
    assert "out of place" in get_read_error(f"[Round 1] [Event Cup [group B]] {FULL_RECORD}")


TERMINATORS = [
    "[End]",
    '[End "22:15"]',
    "```",
    "```\nand\n```text",
    "~~~~~~",
    "--",
    "-- ",
    "[End of it]",
]


@pytest.mark.parametrize("rules", [Cardia("II", "bazaar"), Prestige(first=1)], ids=["c", "p"])
def test_split_record_gives_same_game_or_error(rules):
    rng, rejected_count = random.Random(1), 0
    for seed in range(150 * EFFORT):
        game = play_random_moves(Game(rules, seed), rng.choice([0, 3, 12, 40]), seed)
        lines = records.write(game, {"Event": "Cup [B]"}).splitlines()
        index = rng.randrange(len(lines) + 1)
        if rng.random() < 0.2:
            lines = lines[index:] + lines[:index]
        else:
            lines.insert(index, rng.choice(TERMINATORS))
        try:
            record = records.read(textwrap.indent("\n".join(lines), rng.choice(["", "", "> "])))
        except SaveError:
            rejected_count += 1
        else:
            assert_same_game(record.game, game)
    assert 0 < rejected_count < 150 * EFFORT


CARDIA = "[Game cardia] [Seed 7] "
PRESTIGE = "[Game prestige] [Seed 7] [Seat0 Anna] [Seat1 Bo Li] "


@pytest.mark.parametrize(
    ("text", "expected_tag"),
    [
        (CARDIA + """[Location "Founders' Day"]""", "[Options location=founders-day]"),
        (CARDIA + "[Location The Bazar]", "[Options location=bazaar]"),
        (CARDIA + "[Location Kígyótemplom]", "[Options location=serpent-temple]"),
        (CARDIA + "[Option location: bazaar]", "[Options location=bazaar]"),
        (CARDIA + "[Variant Foggy Swamp]", "[Options location=foggy-swamp]"),
        (CARDIA + "[Deck II]", "[Decks ii]"),
        (PRESTIGE + '[First "seat 1"]', "[Options first=1]"),
        (PRESTIGE + "[First Bo]", "[Options first=1]"),
        (PRESTIGE + "[First player Anna]", "[Options first=0]"),
        (PRESTIGE + "[Deck enchanters]", "[Decks enchanters]"),
        (PRESTIGE + '[Deck1 "Enchanters"]', "[Decks enchanters]"),
        (PRESTIGE + "[Starting hand 7]", "[Options starting_hand=7]"),
        (PRESTIGE + "[StartingPrestige 30]", "[Options starting_prestige=30]"),
    ],
)
def test_option_written_as_user_tag_is_rejected(text, expected_tag):
    assert f"is written as {expected_tag}" in get_read_error(text)


def test_tag_that_changes_no_rule_is_user_tag():
    typed = "[Location Milan] [Deck I] [Rules house] [Option none]"
    assert len(records.read(CARDIA + typed).tags) == 4


def test_written_user_tags_that_resemble_options_round_trip():
    game = Game(Prestige(), 1)
    tags = {"Deck": "enchanters", "Option": "first 1", "starting_hand": "7", "First": "1"}
    assert records.read(records.write(game, tags)).tags == tags
    legacy_tags = '[Deck "enchanters"] [Option "first 1"] [starting_hand "7"] ["First" "1"] [Result'
    assert records.read(records.write(game).replace("[Result", legacy_tags)).tags == tags


@pytest.mark.parametrize("id", [id for id in CARDS if "-" in id])
def test_built_in_card_id_accepts_spaces_for_hyphens(id):
    others = [other for other in CARDS if id.startswith(f"{other}-")]
    deck = Deck([id] * 30 + (others + [id] * 10)[:10], "OOFFIIAAGG")
    tags = records.write(Game(Prestige(deck, first=0), 1)).replace('[Seed "1"]', "")
    name = id.replace("-", " ").title()
    text = f"{tags} 0: draw {f'{name} ' * 5} 1: draw {f'{name}, ' * 5} 0: keep"
    assert records.read(text).game.view(1).hand == (id,) * 5
    assert f"cannot 'play {id}'" in get_read_error(f"{text} 1: play {name}, pass")


def test_adjacent_card_ids_are_not_merged():
    deck = Deck([Item(id, 1) for id in ("sea", "horse", "sea-horse", "sea-pass")] * 10, "O" * 10)
    tags = records.write(Game(Prestige(deck, starting_hand=2), 1)).replace('[Seed "1"]', "")
    game = records.read(f"{tags} 0: draw sea horse 1: draw sea-horse sea").game
    assert (game.view(0).hand, game.view(1).hand) == (("horse", "sea"), ("sea", "sea-horse"))


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("Anna Rossi", "Anna Bianchi"), ("Anna Rossi", "anna  bianchi")),
        (("J. R. Smith", "O'Brien, Pat"), ("J. R. Smith", "O\u2019Brien")),
        (("J. R. Smith", "O'Brien, Pat"), ("J.", "O'Brien, Pat")),
        (("Anna (Milan)", "Jean-Luc"), ("Anna (Milan)", "Jean\u2011Luc")),
        (("Éva Kovács", unicodedata.normalize("NFD", "Győző")), ("E\u0301va", "Győző")),
        (("Player 1", "Player 2"), ("Player 1", "Player 2")),
        (("djinn; 1", "1. 0"), ("Round 1. 0", "1")),
    ],
)
def test_player_name_is_accepted_as_seat_label(names, labels):
    tags = records.write(Game(Cardia(), 7), dict(zip(["Seat0", "Seat1"], names, strict=True)))
    game = records.read(f"{tags}{labels[0]}: play djinn; {labels[1]}: play djinn").game
    assert [seat for seat, _ in game.history] == [0, 1]


def test_result_tag_accepts_full_player_name():
    text = '[Game cardia] [Seed 1] [Seat1 "Bo Li"] 0: concede [Result Bo Li wins]'
    assert records.read(text).game.outcome.winner == 1
