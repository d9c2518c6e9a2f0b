"""`Deck.parse` on plain text and CSV deck lists."""

import csv
import io
from itertools import product

import pytest

from cardrules.prestige import DECKS, Deck
from cardrules.prestige.cards import Item
from tests.prestige.deck_lists import (
    CARD_LINES,
    COMPLETE_LIST,
    COUNTS,
    PALADINS,
    RESERVE,
    format_csv,
    format_deck_list,
    get_parse_error,
)


@pytest.mark.parametrize("deck", DECKS.values())
def test_deck_round_trips_through_str(deck):
    assert Deck.parse(str(deck)) == deck


def test_str_and_repr_have_expected_format():
    deck = Deck(["squire"] * 39 + ["joust"], "aaaaa ooooo")
    assert str(deck) == "1 joust\n39 squire\nreserve OOOOOAAAAA\n"
    assert repr(deck) == "<Deck of 2 different cards, reserve OOOOOAAAAA>"


FORMS = [
    "{n} {id}",
    "{n}x {id}",
    "{n} x {name}",
    "{n}x{name}",
    "{n}\N{MULTIPLICATION SIGN} {name}",
    "x{n} {name}",
    "({n}) {name}",
    "{n} \N{EN DASH} {name}",
    "- {n} {name}",
    "{id} x{n}",
    "{name} x {n}",
    "{name} (x{n})",
    "{name} ({n})",
    "{name}: {n}",
    "{name} {n}",
    "\t{n}\t{name}\t",
    '{n} "{name}"',
    "{n} {id} # see joust, 2",
    "{n},{id} // or, joust",
    "{name};{n}",
    '"{n}.0","{name}"',
    "| {n} | `{id}` |",
]
TRANSFORMS = [
    str,
    str.upper,
    lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").replace("\n", "\r\r"),
    lambda text: f"Paladins and Bonds\n\n// 2 joust\nCharacters (19)\n{text}\nTotal: 40",
]


@pytest.mark.parametrize("form", FORMS)
def test_each_line_format_parses_under_each_transform(form):
    for transform in TRANSFORMS:
        assert Deck.parse(transform(format_deck_list(form))) == PALADINS


def test_count_defaults_to_one_and_repeated_lines_are_summed():
    assert Deck.parse("\n".join([*map(str, PALADINS.cards), RESERVE])) == PALADINS
    assert Deck.parse(COMPLETE_LIST.replace("3 squire", "squire\n2 Squire")) == PALADINS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_bytes_parse_in_each_encoding(encoding):
    text = "Fedeltà\n" + format_deck_list("{n}\N{NO-BREAK SPACE}\N{EN DASH} {name}")
    assert Deck.parse(text.encode(encoding)) == PALADINS


def test_bom_decoded_as_cp1252_is_ignored():
    assert Deck.parse(COMPLETE_LIST.encode("utf-8-sig").decode("cp1252")) == PALADINS


SHEETS = [
    {"Count": "{n}", "Card": "{name}"},
    {"Name": "{id}", "Qty.": "{n}"},
    {"Carta": "{name}", "Quante": "{n}"},
    {"Card": "{name}", "Energy": "{card.cost.energy}", "Copies": "{n}", "Text": "{card.text}"},
    {"Number": "7", "Id": "{id}", "Name": "{name}", "Count": "{n}"},
    {"#": "{n}", "Card": "{name}", "Energy": "{card.cost.energy}"},
]


@pytest.mark.parametrize("sheet", SHEETS, ids=",".join)
def test_csv_parses_with_each_delimiter_and_quoting(sheet):
    rows = [
        [cell.format(n=n, id=card.id, name=card.name, card=card) for cell in sheet.values()]
        for card, n in COUNTS.items()
    ]
    blank = [""] * len(sheet)
    for delimiter, quoting in product(",;\t", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL]):
        file = io.StringIO()
        writer = csv.writer(file, delimiter=delimiter, quoting=quoting)
        writer.writerows([["My deck", *blank[1:]], blank, sheet, *rows, ["Reserve", "5 O, 5 A"]])
        assert Deck.parse(f"sep={delimiter}\n{file.getvalue()}") == PALADINS


def test_empty_count_cell_defaults_to_one():
    text = f"Card\tEnergy\tCount\norlando\t6\t\nsquire\t1\t39\n{RESERVE}"
    assert Deck.parse(text).to_dict()["cards"] == {"orlando": 1, "squire": 39}


@pytest.mark.parametrize(
    "reserve",
    [
        "Reserve: OOOOO AAAAA",
        "reserve 5 O, 5 A",
        "RESERVE (10): 5A + 5O.",
        "reserve oaoaoaoaoa",
        "reserve OOOOO-AAAAA",
        "reserve OOOOO, 5 A",
        "reserve 5xO 5xA",
        "reserve O x5, A x5",
        "reserve 5 Honor and 5 Love",
        "Riserva: 5 Onore, 5 Amore",
        "reserve,OOOOOAAAAA,",
        ',"reserve 5 O, 5 A"',
        "10;Reserve OOOOOAAAAA",
        "OOOOOAAAAA\treserve",
        "Count,Card,Note\n1,reserve OOOOOAAAAA,checked",
        "Count,Card,Note\n1,reserve OOOOOAAAAA,checked; twice",
        "reserve OOOOO\nreserve AAAAA",
        "Reserve (10)\n5 Honor\n5 Love",
        "reserve OOOOOAAAAA\nHonor (20)",
    ],
)
def test_reserve_parses_before_or_after_cards(reserve):
    assert Deck.parse(CARD_LINES + reserve) == Deck.parse(f"{reserve}\n{CARD_LINES}") == PALADINS


@pytest.mark.parametrize(
    "title",
    [
        "My Orlando deck",
        "Bradamante deck",
        "Marauders",
        "Paladins 2026",
        "2nd draft",
        "2026-01-05",
        "== Deck ==",
        "Characters,19",
        "Характеры (19)",
    ],
)
def test_title_line_is_skipped(title):
    assert Deck.parse(f"{title}\n{COMPLETE_LIST}") == PALADINS


@pytest.mark.parametrize("total", ["Total,40", "40;total", ",40"])
def test_total_row_is_skipped(total):
    assert Deck.parse(COMPLETE_LIST + total) == PALADINS


def test_custom_cards_shadow_builtin_cards():
    squire = Item("squire", 1, name="Page")
    assert Deck.parse(f"20 squire\n20 page\n{RESERVE}", [squire]).cards == (squire,) * 40


@pytest.mark.parametrize(
    "name",
    [
        "Ferraù il Moro",
        "Orlando, the Mad",
        "Squire #2",
        "7 Samurai",
        "Reserve Guard",
        "Xerxes",
        "AC//DC",
        "騎士",
    ],
)
def test_custom_name_may_contain_syntax_characters(name):
    card = Item("own", 1, name=name)
    text = f'{name}\n30 {name} # a comment\n"{name}";5\n{name} x4\n{RESERVE}'
    assert Deck.parse(text, [card]).cards == (card,) * 40


def test_ids_resembling_syntax_round_trip():
    ids = ["x", "x2", "reserve", "a-", "a--b", "a-b", "count"]
    cards = [*(Item(id, 1) for id in ids), Item("trap", 1, name="5 x")]
    deck = Deck(cards * 5, "O" * 10)
    assert Deck.parse(str(deck), cards) == deck


def test_ambiguous_name_is_rejected():
    same_name_cards = [Item("a", 1, name="Twin"), Item("b", 1, name="Twin")]
    assert (
        get_parse_error("40 twin", same_name_cards)
        == "line 1, '40 twin': it could be a or b; write the id"
    )


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Quantity,Card name,Set", "{n},{name},Call to Arms"),
        ("Set,Name,Count", "Joust,{name},{n}"),
        ("Name,Card,Count", "Orlando,{name},{n}"),
        ("Card,Name,Count", "17,{name},{n}"),
        ("Id,Name,Count", "{id},Lovag,{n}"),
        ("Quante,Carta,Set", "{n},{name},Call to Arms"),
        ("#,Card,Combos with", "{n},{name},Orlando"),
        ("Name,Anna", "{n},{name}"),
        ("Count,Card,Set\nName,Anna", "{n},{name},Joust"),
    ],
)
def test_header_selects_card_column(header, row):
    assert Deck.parse(format_csv(header, row)) == PALADINS


def test_set_column_is_not_used_as_card_name():
    start = "Count,Card,Set\n38,Squire,Joust\n"
    assert get_parse_error(f"{start}2,Sqiure,Joust").endswith(
        "unknown card; did you mean 'squire'?"
    )
    assert get_parse_error(f"{start}2,,Joust").endswith("its cell in the column of cards is empty")
    complete_list = f"{start}2,Gano,Joust\n40,Total,Joust\nreserve,OOOOOAAAAA,Joust"
    assert Deck.parse(complete_list).to_dict()["cards"] == {"gano": 2, "squire": 38}


def test_cost_column_is_not_used_as_count():
    assert get_parse_error(f"Card,Cost\nsquire,40\n{RESERVE}").startswith(
        "line 2: the list has 1 card,"
    )
    assert len(Deck.parse("Card,Cost\n" + "orlando,6\n" * 40 + RESERVE).cards) == 40


@pytest.mark.parametrize("name", ["Squire", "Paris Guard"])
@pytest.mark.parametrize("form", ["40 {}", "{} x40", "Count,Card\n40,{}"])
def test_custom_name_shadows_builtin_name(name, form):
    custom = Item("own", 1, name=name)
    for spelling in name, name.lower(), name.upper():
        assert Deck.parse(f"{form.format(spelling)}\n{RESERVE}", [custom]).cards == (custom,) * 40


def test_id_list_round_trips_despite_shadowing_names():
    custom = [Item("page", 1, name="Squire"), Item("watch", 1, name="Paris Guard")]
    for deck in PALADINS, Deck([custom[0], "squire"] * 20, "O" * 10):
        assert Deck.parse(str(deck), custom) == deck
    assert custom[0] in Deck.parse(COMPLETE_LIST.replace("squire", "Squire"), custom).cards
