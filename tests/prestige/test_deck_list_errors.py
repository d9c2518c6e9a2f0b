"""`Deck.parse` errors for invalid lines, incomplete lists and unsupported file types."""

import io
import json
import zipfile

import pytest

from cardrules.prestige import Deck
from tests.prestige.deck_lists import (
    COMPLETE_LIST,
    PALADINS,
    RESERVE,
    get_parse_error,
)


@pytest.mark.parametrize(
    "line",
    [
        "3 sqiure",
        "3x Sqiure",
        "sqiure x3",
        "sqiure",
        "Sqiure (3)",
        "3,sqiure",
        "sqiure;3",
        '"sqiure","character"',
    ],
)
def test_misspelled_card_is_rejected_even_if_deck_is_complete(line):
    cause = "unknown card; did you mean 'squire'?"
    assert get_parse_error(f"{line}\n{COMPLETE_LIST}") == f"line 1, {line!r}: {cause}"
    assert get_parse_error(f"\n{COMPLETE_LIST}{line}") == f"line 27, {line!r}: {cause}"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 zzz", "unknown card"),
        ("zzz x3", "unknown card"),
        ("zzz,3", "unknown card"),
        ("19 Characters", "unknown card"),
        ("squires", "unknown card; did you mean 'squire'?"),
        ("2 Paris Gard", "unknown card; did you mean 'paris-guard'?"),
        ("0 squire", "a count must be a whole number of 1 or more, not '0'"),
        ("-2 squire", "a count must be a whole number of 1 or more, not '-2'"),
        ("squire x0", "a count must be a whole number of 1 or more, not '0'"),
        ("squire,\N{MINUS SIGN}1", "a count must be a whole number of 1 or more, not '-1'"),
        ("1.5 squire", "a count must be a whole number of 1 or more, not '1.5'"),
        ("3", "it has a count, but no card"),
        ("squire,three", "it names squire, but no count; if it is a title, put # before it"),
        ("squire,#N/A", "it names squire, but no count; if it is a title, put # before it"),
        ("squire,joust", "it names several cards; give each a line of its own"),
        ("squire,1,3", "it has several numbers; add a header row with a 'count' column"),
        ("reserve OOOOOZZZZZ", "a reserve is letters from OFIAG, or reads like '5 O, 5 A'"),
        ("reserve -5 O, 5 A", "a reserve is letters from OFIAG, or reads like '5 O, 5 A'"),
        ("reserve 1 0 O", "a reserve is letters from OFIAG, or reads like '5 O, 5 A'"),
    ],
)
def test_invalid_line_error_names_line_and_cause(line, cause):
    assert get_parse_error(f"40 joust\n{line}\n{RESERVE}") == f"line 2, {line!r}: {cause}"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("squire,1,many", "a count must be a whole number of 1 or more, not 'many'"),
        ("squire,1,0", "a count must be a whole number of 1 or more, not '0'"),
        ("squire,1", "it lacks the header row's column of counts"),
        ("reserve,OOOOO,checked", "a reserve is letters from OFIAG, or reads like '5 O, 5 A'"),
    ],
)
def test_invalid_csv_row_error_names_line_and_cause(row, cause):
    assert get_parse_error(f"Card,Energy,Count\n{row}") == f"line 2, {row!r}: {cause}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the list has 0 cards, and a deck has 40"),
        (f"39 squire\n{RESERVE}", "line 1: the list has 39 cards, and a deck has 40"),
        (
            f"30 squire\n11 joust\n2 gano\n{RESERVE}",
            "line 2: the list has 43 cards, and a deck has 40; this line goes past that",
        ),
        (
            f"Events (39)\n39 joust\nSkwire\n{RESERVE}",
            "line 2: the list has 39 cards, and a deck has 40\n"
            "line 3, 'Skwire', names no card; did you mean 'squire'?",
        ),
        (
            "40 squire",
            "line 1: the list ends without a reserve; add a line such as 'reserve OOOOOAAAAA'",
        ),
        ("40 squire\nreserve OOOOO", "line 2: a reserve has 10 resources, not 5"),
        ("40 squire\nreserve", "line 2: a reserve has 10 resources, not 0"),
        (f"40 squire\n{RESERVE}\n{RESERVE}", "line 3: a reserve has 10 resources, not 20"),
        (None, "a deck list must be text, not None"),
    ],
)
def test_wrong_deck_or_reserve_size_is_rejected(text, message):
    assert get_parse_error(text) == message


def test_misspelled_reserve_error_suggests_keyword():
    assert get_parse_error("40 squire\nreserv OOOOOAAAAA").endswith(
        "names no card; did you mean 'reserve'?"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n" * 100_001, "100,000 characters at most"),
        (b"\n" * 400_001, "100,000 characters at most"),
        ("a" * 1_001, "1,000 characters at most"),
        ("\ufdfa" * 1_000, "1,000 characters at most"),
        ("squire\n" * 10_000, "200 entries at most"),
        ("reserve\n" * 10_000, "200 entries at most"),
        ("999999999 squire", "the list has 999999999 cards"),
        ("9" * 900 + " squire", "a count must be"),
    ],
    ids=range(8),
)
def test_oversized_input_is_rejected_with_short_message(text, cause):
    message = get_parse_error(text)
    assert cause in message
    assert len(message) < 400


@pytest.mark.parametrize(
    "fragment", ["1", "1 ", "x1", " x", "(", '"', ",", "a,", "\t;", "-", "\0", "5 o"]
)
def test_long_runs_of_syntax_fragments_are_rejected(fragment):
    for start in "a", "1", "reserve ":
        assert get_parse_error(start + fragment * (990 // len(fragment)) + "?")


def build_zip(text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("xl/sharedStrings.xml"), text)
    return file.getvalue()


UNSUPPORTED_FILES = [
    ("XML", '<?xml version="1.0"?>\n<deck>\n<card number="40" name="Squire"/>\n</deck>'),
    ("XML", '<Deck><Cards Quantity="40" Name="Squire" /></Deck>'.encode("utf-16")),
    ("HTML", "\ufeff<!DOCTYPE html>\n<ul><li>40 Squire</li></ul>"),
    ("HTML", "<table><tr><td>40</td><td>Squire</td></tr></table>"),
    ("JSON", json.dumps(PALADINS.to_dict())),
    ("JSON", json.dumps([{"name": "Squire", "count": 40}], indent=2)),
    ("YAML", "cards:\n  - name: Squire\n    count: 40\n"),
    ("TOML", '[[cards]]\nname = "Squire"\ncount = 40\n'),
    ("a zip archive", build_zip(COMPLETE_LIST)),
    ("a zip archive", build_zip(COMPLETE_LIST * 2_000)),
    ("an .xls or .doc file", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99)),
    ("a PDF file", b"%PDF-1.7\n1 0 obj\n"),
    ("an RTF document", rb"{\rtf1\ansi 40 Squire\par}"),
    ("a picture", b"\x89PNG\r\n\x1a\n" + bytes(9)),
    ("a binary file", b"\x1f\x8b\x08\x00abc"),
]


@pytest.mark.parametrize(
    ("name", "file"), UNSUPPORTED_FILES, ids=[name for name, _ in UNSUPPORTED_FILES]
)
def test_unsupported_file_error_names_file_type(name, file):
    assert get_parse_error(file).startswith(f"this is {name}")


def test_text_without_cards_is_not_reported_as_short_deck():
    assert get_parse_error("Dear Bruno\nSee you soon").startswith(
        "no line names a card; a deck list is"
    )


def test_bracketed_title_is_not_detected_as_file_type():
    for title in "<Paladins>", "[Paladins]", "{Paladins}":
        assert "did you mean 'squire'" in get_parse_error(f"{title}\n40 sqiure")


def test_json_with_one_card_per_line_is_parsed():
    for sideboard in {"orlando": 2}, {"cards": {"orlando": 2}}, {}:
        for data in (
            {**PALADINS.to_dict(), "sideboard": sideboard},
            {"side": sideboard, **PALADINS.to_dict()},
        ):
            assert Deck.parse(json.dumps(data, indent=2)) == PALADINS
