"""`Deck.parse` excludes sideboard entries in every supported notation."""

import pytest

from cardrules.prestige import Deck
from cardrules.prestige.cards import Item
from tests.prestige.deck_lists import (
    CARD_LINES,
    COMPLETE_LIST,
    PALADINS,
    RESERVE,
    format_csv,
    get_parse_error,
)

SHORT = COMPLETE_LIST.replace("2 angelica\n", "")
TOO_SHORT = "the list has 38 cards, and a deck has 40\nthe sideboard or maybeboard (line"
SIDEBOARD_HEADINGS = [
    *["Sideboard", "SIDEBOARD:", "Side board", "Side-Deck", "Side", "SB", "SB:", "S/B", "!side"],
    *["Sideboard (2)", "Sideboard: 2", "Sideboard - 2 cards", "2 Sideboard", "Sideboard [2/15]"],
    *["// Sideboard", "//Sideboard (2)", "#side", "## Sideboard", "#extra", "# Maybeboard"],
    *["[Sideboard]", "== Sideboard ==", "**Sideboard**", "[b]Sideboard[/b]", "Sideboard,,"],
    *["Maybeboard", "Maybe", "Considering", "Wishlist", "Tokens", "Extra Deck", "Sidebaord"],
    *["Sideboard (against raiders)", "# Sideboard vs raiders", "My sideboard for Friday"],
    *["Mazzo secondario", "Kiegészítő pakli", ",Sideboard,2", "Sideboard (15)"],
]


@pytest.mark.parametrize("heading", SIDEBOARD_HEADINGS)
def test_cards_under_sideboard_heading_are_excluded(heading):
    sideboard = f"{heading}\n2 Orlando\n"
    assert Deck.parse(f"{COMPLETE_LIST}\n{sideboard}") == PALADINS
    assert Deck.parse(f"{CARD_LINES}{sideboard}{RESERVE}") == PALADINS
    assert Deck.parse(f"{sideboard}Deck\n{COMPLETE_LIST}") == PALADINS
    assert TOO_SHORT in get_parse_error(f"{SHORT}\n{sideboard}")
    assert TOO_SHORT in get_parse_error(f"{sideboard}Deck\n{SHORT}")


@pytest.mark.parametrize(
    "line",
    [
        *["SB: 2 Orlando", "sb:2x orlando", "SB 2 Orlando", "[SB] 2 Orlando", "SB: Orlando"],
        *["Sideboard: 2 Orlando, 1 Joust", "Side: Orlando x2", "Maybe: 2 Orlando", "SB: 2 Zzz"],
        *["2 Orlando (sideboard)", "2x Orlando [Maybeboard{noDeck}]", "2 Orlando SB"],
        *["2,Orlando,sideboard", "side;Orlando;2", "SB:\t2\tOrlando", "Sideboard: Orlando, Joust"],
    ],
)
def test_sideboard_marker_excludes_only_its_line(line):
    for before, after in [("", COMPLETE_LIST), (COMPLETE_LIST, ""), (CARD_LINES, RESERVE)]:
        assert Deck.parse(f"{before}{line}\n{after}") == PALADINS
    assert Deck.parse(COMPLETE_LIST.replace("3 squire", f"{line}\n3 squire")) == PALADINS
    assert TOO_SHORT in get_parse_error(SHORT + line)


@pytest.mark.parametrize(
    "sideboard",
    [
        *(f"Sideboard\n2 Orlando\n{end}" for end in ["Main", "// Main deck (40)", "[Mainboard]"]),
        "Sideboard\n2 Orlando\nEnd of sideboard",
        "Sideboard\nEvents\n2 Zzz\n\n1 Joust\nMaybeboard\n1 Gano\nDeck",
        "Sideboard (3)\n2 Orlando\n1 Joust\n",
        "Sideboard (2)\n2 Orlando\nCharacters",
        "Sideboard (0)",
        "Sideboard: none",
        "No sideboard",
        "// Sideboard\n// 2 Orlando\n// 1 Joust",
        "# maybe",
        "# swap these for the sideboard",
    ],
)
def test_main_deck_resumes_after_sideboard(sideboard):
    assert Deck.parse(COMPLETE_LIST.replace("3 squire", f"{sideboard}\n3 squire")) == PALADINS


def test_leading_totals_do_not_start_sideboard():
    assert Deck.parse(f"Main: 40\nSideboard: 2\n\n{COMPLETE_LIST}Sideboard\n2 Orlando") == PALADINS


def test_note_mentioning_sideboard_does_not_exclude_row():
    for separator in ",\t":
        text = format_csv("Count,Card,Note", "{n},{name},move to sideboard", separator=separator)
        assert Deck.parse(text) == PALADINS
    assert "unknown card" in get_parse_error(f"{COMPLETE_LIST}3 Squire (side character)")


def test_sideboard_larger_than_declared_is_still_excluded():
    assert TOO_SHORT in get_parse_error(f"{SHORT}Sideboard (1)\n1 Joust\n2 Orlando")


def test_short_deck_error_lists_sideboard_lines():
    assert get_parse_error(f"38 squire\n{RESERVE}\nSideboard\nJoust\nOrlando") == (
        "line 1: the list has 38 cards, and a deck has 40\nthe sideboard or maybeboard "
        "(lines 4 to 5) is no part of the deck; a line 'Deck' ends it"
    )


@pytest.mark.parametrize("title", ["Paladins with sideboard", "Sideboard test", "Side by side"])
def test_title_mentioning_sideboard_is_skipped(title):
    assert (
        Deck.parse(f"{title}\n{COMPLETE_LIST}")
        == Deck.parse(f"{title}\nDeck\n{COMPLETE_LIST}")
        == PALADINS
    )
    assert Deck.parse(f"{title}\n{COMPLETE_LIST}Sideboard\n2 Orlando\nDeck") == PALADINS
    assert Deck.parse(f"{title}\n{COMPLETE_LIST}Deck: 40") == PALADINS


@pytest.mark.parametrize("name", ["Sideboard", "Side", "Deck", "SB Captain", "Oak (side)"])
def test_custom_card_named_like_board_is_parsed(name):
    card = Item("own", 1, name=name)
    assert Deck.parse(f"{name}\n38 {name}\n1,{name}\n{RESERVE}", [card]).cards == (card,) * 40


@pytest.mark.parametrize(
    ("header", "row", "sideboard"),
    [
        ("Board,Qty,Name", "main,{n},{name}", "side,2,Orlando"),
        ("Count,Card,Section", "{n},{name},", "2,Orlando,Maybe"),
        ("Count,Card,Notes", "{n},{name},maybe", "2,Orlando,Sideboard"),
        ("Card Name,Quantity,ID #,Sideboarded", "{name},{n},#7,No", "Orlando,2,#9,Yes"),
        ("amount,card_name,is_sideboard", "{n},{name},0", "2,Orlando,1"),
        ("Count,Card,Maybeboard", "{n},{name},FALSE", "2,Orlando,TRUE"),
        ("Count,Card,Sideboard", "{n},{name},0", "2,Orlando,1"),
        ("Count,Card,Sideboard", "{n},{name},2", ",Dispel,2"),
        ("Card,Main,Side", "{name},{n},1", "Dispel,0,2"),
        ("Card,Sideboard count,Deck count", "{name},,{n}", "Dispel,2,"),
    ],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_board_column_excludes_rows(header, row, sideboard, separator):
    text = format_csv(header, row, sideboard, separator=separator)
    assert Deck.parse(text) == PALADINS
    short = "\n".join(line for line in text.split("\n") if "Angelica" not in line or "Ring" in line)
    assert TOO_SHORT in get_parse_error(short)


def test_board_column_takes_precedence_over_heading():
    assert Deck.parse(format_csv("Board,Qty,Name", "main,{n},{name}", "Sideboard,,")) == PALADINS
