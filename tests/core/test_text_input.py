"""Deck lists and records share one decoder of bytes and one normalizer."""

import pytest

from cardrules import Game, RulesError, SaveError, records
from cardrules._core.text_input import decode_text, normalize_text
from cardrules.prestige import DECKS, Deck, Prestige

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
UNDECODABLE = b"40 squire \x81\x8d\xff"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("card_name", ["Squire", "Squ\u00ecre"])
def test_deck_list_bytes_are_decoded(encoding, card_name):
    text = f"40 {card_name}\r\nreserve OOOOOOOOOO\r\n"
    assert Deck.parse(text.encode(encoding)) == Deck(["squire"] * 40, "OOOOOOOOOO")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_record_bytes_are_decoded(encoding):
    game = Game(Prestige(), seed=1)
    event = "Forl\u00ec \N{EN DASH} 5 \N{EURO SIGN}"
    record = records.read(f'[Event "{event}"]\n{records.write(game)}'.encode(encoding))
    assert (record.game.key, record.tags["Event"]) == (game.key, event)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["2 Ferraù", "40 Rosé\n", "40 Éva", "40 €5\nreserve OOOOOOOOOO"])
def test_short_text_with_accents_is_decoded(encoding, text):
    assert decode_text(text.encode(encoding)) == text


def test_undecodable_bytes_error_lists_supported_encodings():
    with pytest.raises(RulesError, match="other than UTF-8, UTF-16 or Windows-1252"):
        Deck.parse(str(DECKS["raiders"]).encode() + b"\n" + UNDECODABLE)
    with pytest.raises(SaveError, match="must be text in UTF-8, UTF-16 or Windows-1252"):
        records.read(UNDECODABLE)


def test_normalize_text_folds_case_typography_and_optionally_accents():
    text = "\u201cL\u00c9A\u2019s\u201d\u200b\u2013\ufb01"
    assert normalize_text(text) == '"lea\'s"-fi'
    assert normalize_text(text, keep_accents=True) == '"le\u0301a\'s"-fi'
