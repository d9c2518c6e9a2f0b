"""Invalid dicts raise the library's error, with the path of the field."""

import re
from types import MappingProxyType

import pytest

import cardrules
from cardrules import Game, IllegalMoveError, Rules, RulesError, cardia, prestige
from cardrules.cardia import Cardia
from cardrules.prestige import DECKS, Deck, Prestige
from tests.properties import EFFORT
from tests.serialization.samples import GAMES, KINDS, deduplicate_paths, get_samples
from tests.serialization.schema_helpers import DELETE, list_paths, replace_at_path

INVALID_VALUES = [
    DELETE,
    None,
    True,
    -1,
    7,
    10**30,
    float("nan"),
    "",
    "judge",
    "\ud800",
    [],
    [[]],
    {},
    {1: 2},
]


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_wrong_type_error_names_path(game, name):
    data, read = get_samples(game)[1][name]
    for path in deduplicate_paths(list_paths(data)):
        if path[-1] != "text":
            with pytest.raises(IllegalMoveError if name == "Move" else RulesError) as caught:
                read(replace_at_path(data, path, 0.5))
            assert re.search(".*".join([name.lower(), *map(str, path)]), str(caught.value))


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_mutated_dict_is_rejected_or_round_trips(game, name):
    data, read = get_samples(game)[1][name]
    outcomes = set()
    for number, path in enumerate(deduplicate_paths(list_paths(data))):
        for invalid_value in (
            INVALID_VALUES[number % 2 :: 2] if name == "View" and EFFORT == 1 else INVALID_VALUES
        ):
            try:
                value = read(replace_at_path(data, path, invalid_value))
            except RulesError, IllegalMoveError:
                outcomes.add("rejected")
            else:
                outcomes.add("read")
                assert read(value.to_dict()) == value
    assert outcomes == {"rejected", "read"}


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("game", GAMES)
def test_non_mapping_and_unknown_key_are_rejected(game, name):
    data, read = get_samples(game)[1][name]
    assert read(MappingProxyType(data)) == read(data)
    for given in (None, "{}", [data], 3):
        with pytest.raises(cardrules.CardRulesError, match="must be an object"):
            read(given)
    with pytest.raises(cardrules.CardRulesError, match="unknown key 'later'"):
        read({**data, "later": 1})


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["game"], "cardia", "view.game must be 'prestige', got 'cardia'"),
        (["seat"], 2, "view.seat must be 0, 1 or null"),
        (["legal_moves"], [], "legal_moves must be the legal moves"),
        (["legal_moves"], [{"type": "pass"}] * 50_001, "50,000 moves at most"),
        (["field", 0, "attack"], 50, r"view.field\[0\].attack must be None to match .* got 50"),
        (["players", 0, "deck_size"], 39, "deck|cards"),
        (["prompt", "kind"], "mulligan", "view.prompt must match"),
        (["prompt"], None, "view.prompt must match"),
        (["turn"], DELETE, "view lacks the key 'turn'"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_view_dict_is_validated_like_dumped_view(path, value, message):
    data, read = get_samples("prestige")[1]["View"]
    with pytest.raises(RulesError, match=message):
        read(replace_at_path(data, path, value))


def test_text_is_ignored_and_keys_newer_than_format_1_are_optional():
    game_samples = get_samples("prestige")[1]
    view, read = game_samples["View"]
    for path, value in [
        (["prompt", "text"], "Tocca a te."),
        (["prompt", "details"], DELETE),
        (["prompt"], DELETE),
    ]:
        assert read(replace_at_path(view, path, value)).to_dict() == view
    event, read = game_samples["Event"]
    legacy_event = read(
        replace_at_path(replace_at_path(event, ["cause"], DELETE), ["text"], DELETE)
    )
    assert (legacy_event, legacy_event.cause) == (read(event), None)


def test_integral_float_is_decoded_as_int():
    assert Prestige().move_from_dict({"type": "attack", "id": 3.0}) == prestige.Attack(3)


@pytest.mark.parametrize(
    ("read", "data", "message"),
    [
        (Rules.from_dict, {}, "rules.game must be 'cardia' or 'prestige', not None"),
        (Rules.from_dict, [], "rules.game must be"),
        (Cardia.from_dict, Prestige().to_dict(), "rules.game must be 'cardia', got 'prestige'"),
        (Cardia.from_dict, {"revision": 2}, "upgrade cardrules"),
        (Cardia.from_dict, {"revision": 0}, "revision must be"),
        (Cardia.from_dict, {"location": "bazar"}, "rules.location: .* did you mean 'bazaar'"),
        (Cardia.from_dict, dict.fromkeys(map(str, range(1001))), "1,000 keys at most"),
        (Prestige.from_dict, {}, "rules lacks the key 'cards'"),
        (cardrules.Setup.from_dict, {}, "that game's Setup.from_dict"),
        (cardia.Setup.from_dict, {}, "setup lacks the key 'hands'"),
        (prestige.Setup.from_dict, {"active": 2}, "setup: active must be 0 or 1"),
        (prestige.Setup.from_dict, {"hands": [["x" * 10**6] * 9, []]}, "8,000,000 characters"),
        (
            Deck.from_dict,
            {"cards": {"sqire": 40}},
            r"deck.cards\['sqire'\].* did you mean 'squire'",
        ),
        (Deck.from_dict, {"cards": {"squire": 10**9}}, r"deck.cards\['squire'\]: the count"),
        (Deck.from_dict, {"cards": {"squire": 40}}, "deck lacks the key 'reserve'"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_invalid_dict_raises_specific_error(read, data, message):
    with pytest.raises(RulesError, match=message):
        read(data)


def test_rules_must_define_exactly_the_cards_in_decks():
    data, unused_card = Prestige("paladins").to_dict(), DECKS["raiders"].cards[0]
    for id, definition, message in [
        ("squire", DELETE, r"rules.decks\[0\].cards\['squire'\]: the card has no definition"),
        ("squire", unused_card.to_dict(), r"rules.cards\['squire'\] has the id"),
        (unused_card.id, unused_card.to_dict(), "which no deck uses"),
    ]:
        with pytest.raises(RulesError, match=message):
            Prestige.from_dict(replace_at_path(data, ["cards", id], definition))


def test_move_dict_is_accepted_wherever_move_text_is():
    game, judge = Game(Cardia(), 1, draws=(["judge"], [])), {"type": "play", "card": "judge"}
    view = game.view(0)
    assert view.why_not(judge) is None
    assert view.preview([judge]) == view.preview(["play judge"])
    assert [each.history for _, each in game.chances(0, judge)] == [((0, cardia.Play("judge")),)]
    game.apply_all(0, [{**judge, "text": "concede"}])
    assert game.history == ((0, cardia.Play("judge")),)


@pytest.mark.parametrize(
    ("move", "code", "message"),
    [
        ({"type": "ply"}, "unreadable", "did you mean 'play'"),
        ({"text": "play judge"}, "unreadable", "lacks a 'type'"),
        ({"type": "play"}, "unreadable", "move lacks the key 'card'"),
        ({"type": "play", "card": 3}, "unreadable", "move.card must be text, got 3"),
        ({"type": "keep"}, "unreadable", "unknown type 'keep'"),
        ({"type": "play", "card": "x" * 10**6}, "unreadable", "1000 characters at most"),
        ({"type": "play", "card": "juge"}, "unknown-card", "juge"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_invalid_move_dict_is_rejected_without_changing_game(move, code, message):
    game = Game(Cardia(), 1)
    with pytest.raises(IllegalMoveError, match=message) as caught:
        game.apply(0, move)
    assert (caught.value.code, game.history) == (code, ())
    assert game.view(0).why_not(move).to_dict() == caught.value.to_dict()
    assert len(str(caught.value.to_dict())) < 2_000
