"""Checks a server's frames for hidden information, against the game in its database."""

import json
import re
import sqlite3
from contextlib import closing

import cardrules

UPDATE_KEYS = {"type", "names", "view", "events", "next_number", "invitation"}
LOCALIZED_KEYS = {"words", "called", "chapters", "movements", "match", "friend"}


def load_stored_game(server, table):
    """Return `(position after each move, tokens)` for `table`. The server must be stopped."""
    with closing(sqlite3.connect(server.database)) as db:
        sql = "SELECT deal, token0, token1 FROM tables WHERE id = ?"
        deal, *tokens = db.execute(sql, [table]).fetchone()
        sql = "SELECT seat, move FROM moves WHERE table_id = ? ORDER BY position"
        moves = db.execute(sql, [table]).fetchall()
    positions = [cardrules.loads(deal)]
    for seat, move in moves:
        positions.append(positions[-1].copy())
        positions[-1].apply(seat, move)
    return positions, tokens


def find_card_ids(data, rules):
    """Return the ids of the cards whose id or name occurs anywhere in `data`."""
    ids = {word: card.id for card in rules.cards.values() for word in (card.id, card.name)}
    pattern = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return {ids[word] for word in re.findall(rf"\b(?:{pattern})\b", json.dumps(data))}


def _remove_clues(frame):
    """Return `frame` without clues, which are public but name cards that a hand may hold."""
    if "view" in frame:
        for player in frame["view"]["players"]:
            player.pop("clues", None)
    if words := frame.get("words"):
        words["notes"] = [note for note in words["notes"] if note.get("term") != "remembered"]
    return frame


def assert_no_leak(frames, seat, positions, tokens):
    """Assert that `frames` reveal nothing hidden from `seat`.

    The two decks must be disjoint, so that a card's name identifies its owner.
    """
    final_game, rules = positions[-1], positions[-1].rules
    assert not set(rules.deck_list(0)) & set(rules.deck_list(1))
    own_cards = set() if seat is None else set(rules.deck_list(seat))
    games_by_event_count = {game.view(None).event_count: game for game in positions}
    public_cards, cursor = find_card_ids(positions[0].view(None).to_dict(), rules), 0
    for text in frames:
        for secret in (str(final_game.seed), f"{final_game.seed:x}", *filter(None, tokens)):
            assert secret not in text
        frame = json.loads(text)
        if frame["type"] in ("answer", "refusal"):
            assert find_card_ids(_remove_clues(frame), rules) <= own_cards | public_cards
            continue
        if frame["type"] == "welcome":
            assert frame.pop("rules") == rules.to_dict()
            for public_key in ("bot", "cards", "decks"):
                frame.pop(public_key, None)
            cursor = 0
        assert set(frame) in (UPDATE_KEYS, UPDATE_KEYS | LOCALIZED_KEYS)
        assert seat == 0 or frame["invitation"] is None

        game = games_by_event_count[frame["view"]["event_count"]]
        assert frame["view"] == game.view(seat).to_dict()
        assert frame["events"] == [event.to_dict() for event in game.events(seat, cursor)]

        public_cards |= find_card_ids(
            [event.to_dict() for event in game.events(None, cursor)], rules
        )
        for index, player in enumerate(frame["view"]["players"]):
            assert (player["hand"] is None) == (index != seat)
        assert find_card_ids(_remove_clues(frame), rules) <= own_cards | public_cards
        cursor = frame["view"]["event_count"]
    assert cursor == final_game.view(None).event_count, (
        "the last frame must show the final position"
    )
