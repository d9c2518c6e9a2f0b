"""Model frontends that are initialized from a view and then updated only by events.

Each is a `board` of plain lists and dicts, and a function that applies one event to it.
"""

from cardrules.cardia import CARDS, Cardia
from cardrules.cardia import events as ce
from cardrules.prestige import events as pe
from cardrules.prestige.cards import Affinity, Unit


def create_board(view):
    return (
        _create_cardia_board(view)
        if isinstance(view.rules, Cardia)
        else _create_prestige_board(view)
    )


def apply_event(board, event, rules):
    if isinstance(rules, Cardia):
        _apply_cardia_event(board, event)
    else:
        _apply_prestige_event(board, event, rules)
    if isinstance(event, ce.GameEnded):
        board["outcome"] = event.outcome


def _copy_fields(value, names):
    values = {name: getattr(value, name) for name in names.split()}
    return {name: list(item) if isinstance(item, tuple) else item for name, item in values.items()}


def _add_to_hand(player, card, order=None):
    player["hand_size"] += 1
    if player["hand"] is not None:
        player["hand"] = sorted([*player["hand"], card], key=order)


def _remove_from_hand(player, card):
    player["hand_size"] -= 1
    if player["hand"] is not None:
        player["hand"].remove(card)


# Duel for Cardia


def _create_cardia_board(view):
    players = [
        {
            **_copy_fields(player, "hand hand_size deck_size discard signets buried"),
            "sealed": player.sealed and _copy_fields(player.sealed, "card face_up"),
            "face_down": player.face_down and _copy_fields(player.face_down, "card face_up"),
            "row": [
                _copy_fields(pair[seat], "card modifier token signets") for pair in view.encounters
            ],
        }
        for seat, player in enumerate(view.players)
    ]
    return {"players": players, **_copy_fields(view, "round outcome")}


def _get_influence(card):
    return CARDS[card].influence


def _create_row_card(card):
    return {"card": card, "modifier": 0, "token": False, "signets": 0}


def _remove_from_deck(player):
    if player["deck_size"] == len(player["buried"]):
        del player["buried"][0]
    player["deck_size"] -= 1


def _apply_cardia_event(board, event):
    players = board["players"]
    actor = players[event.seat] if hasattr(event, "seat") else None

    def find_row_card():
        return next(placed for placed in actor["row"] if placed and placed["card"] == event.card)

    def remove_row_card():
        assert find_row_card() == _create_row_card(event.card), (
            "a card must leave the row without markers"
        )
        actor["row"][actor["row"].index(find_row_card())] = None

    match event:
        case ce.RoundBegan():
            board["round"] = event.round
        case ce.Drew():
            _remove_from_deck(actor)
            _add_to_hand(actor, event.card, _get_influence)
        case ce.Played():
            _remove_from_hand(actor, event.card)
            actor["sealed"] = _copy_fields(event, "card face_up")
        case ce.LaidFaceDown():
            for player in players:
                player["face_down"], player["sealed"] = player["sealed"], None
        case ce.Revealed():
            for player, card in zip(players, event.cards, strict=True):
                player["sealed"] = None
                player["row"].append(_create_row_card(card))
        case ce.ModifierChanged():
            find_row_card()["modifier"] += event.change
        case ce.TokenChanged():
            find_row_card()["token"] = event.token
        case ce.SignetsChanged():
            find_row_card()["signets"] += event.change
            actor["signets"] += event.change
        case ce.Discarded(zone="hand"):
            _remove_from_hand(actor, event.card)
        case ce.Discarded(zone="deck"):
            _remove_from_deck(actor)
        case ce.Discarded(zone="row"):
            remove_row_card()
        case ce.Returned():
            remove_row_card()
            _add_to_hand(actor, event.card, _get_influence)
        case ce.EncounterLeft():
            assert [player["row"].pop(event.position) for player in players] == [None, None]
        case ce.Substituted():
            _remove_from_hand(actor, event.card)
            assert actor["row"][event.position] is None
            actor["row"][event.position] = _create_row_card(event.card)
        case ce.Buried():
            _remove_from_hand(actor, event.card)
            actor["buried"].append(event.card)
            actor["deck_size"] += 1
        case ce.Shuffled():
            actor["buried"] = []
    if isinstance(event, ce.Discarded):
        actor["discard"].append(event.card)


# Prestige

_PLAYER_FIELDS = "prestige hand hand_size known deck_size discard reserve ready exhausted"
_PERMANENT_FIELDS = "card controller owner damage exhausted captive new loves bearer token"
_NO_BOOST = (0, 0, frozenset())
_FLAGS = {
    pe.Exhausted: ("exhausted", True),
    pe.Readied: ("exhausted", False),
    pe.Captured: ("captive", True),
    pe.Freed: ("captive", False),
    pe.Unbonded: ("loves", None),
    pe.Unassigned: ("bearer", None),
}


def _create_prestige_board(view):
    announced = filter(None, (view.announcement, view.reaction))
    return {
        "players": [_copy_fields(player, _PLAYER_FIELDS) for player in view.players],
        "field": {
            permanent.id: {
                **_copy_fields(permanent, _PERMANENT_FIELDS),
                "boost": _add_boost(_NO_BOOST, permanent.boost),
                "growth": _add_boost(_NO_BOOST, permanent.growth),
            }
            for permanent in view.field
        },
        "announced": [
            (announcement.seat, announcement.card)
            for announcement in announced
            if announcement.source is None
        ],
        **_copy_fields(view, "turn active phase outcome"),
    }


def _add_boost(total, boost):
    if boost is None:
        return total
    return total[0] + boost.attack, total[1] + boost.defense, total[2] | set(boost.keywords)


def _move_resources(player, letters, source, destination):
    for letter in letters:
        assert letter in player[source]
        player[source] = player[source].replace(letter, "", 1)
    player[destination] = "".join(sorted(player[destination] + letters, key=list(Affinity).index))


def _reveal_from_hand(player, card):
    _remove_from_hand(player, card)
    if card in player["known"]:
        player["known"].remove(card)


def _apply_prestige_event(board, event, rules):
    players, field = board["players"], board["field"]
    actor = players[event.seat] if hasattr(event, "seat") else None
    match event:
        case pe.TurnBegan():
            board.update(turn=event.turn, active=event.seat)
            for permanent in field.values():
                permanent["new"] &= permanent["controller"] != event.seat
        case pe.PhaseBegan():
            board["phase"] = event.phase
        case pe.Drew():
            actor["deck_size"] -= 1
            _add_to_hand(actor, event.card)
        case pe.Mulliganed():
            actor["deck_size"] += actor["hand_size"]
            actor.update(hand_size=0, hand=actor["hand"] and [])
        case pe.ResourceAdded():
            _move_resources(actor, event.affinity, "reserve", "ready")
        case pe.ResourcesReadied():
            _move_resources(actor, event.letters, "exhausted", "ready")
        case pe.Paid():
            _move_resources(actor, event.letters, "ready", "exhausted")
        case pe.PrestigeChanged():
            actor["prestige"] += event.change
        case pe.Announced(source=None):
            _reveal_from_hand(actor, event.card)
            board["announced"].append((event.seat, event.card))
        case pe.Discarded():
            if event.zone == "hand":
                _reveal_from_hand(actor, event.card)
            elif event.zone == "deck":
                actor["deck_size"] -= 1
            else:
                board["announced"].remove((event.seat, event.card))
            actor["discard"].append(event.card)
        case pe.Taken():
            if event.zone == "deck":
                actor["deck_size"] -= 1
            else:
                del actor["discard"][-1 - actor["discard"][::-1].index(event.card)]
            _add_to_hand(actor, event.card)
            actor["known"] = sorted([*actor["known"], event.card])
        case pe.Entered() | pe.Created():
            if isinstance(event, pe.Entered):
                board["announced"].remove((event.seat, event.card))
            field[event.id] = {
                "card": event.card,
                "controller": event.seat,
                "owner": event.seat,
                "damage": 0,
                "boost": _NO_BOOST,
                "growth": _NO_BOOST,
                "token": isinstance(event, pe.Created),
                "loves": None,
                "bearer": None,
                "exhausted": False,
                "captive": False,
                "new": isinstance(rules.cards[event.card], Unit),
            }
        case pe.Died() | pe.Vanished() if field[event.id]["token"]:
            del field[event.id]
        case pe.Died() | pe.Replaced():
            players[event.owner]["discard"].append(field.pop(event.id)["card"])
        case pe.Returned():
            owner = players[event.owner]
            _add_to_hand(owner, field.pop(event.id)["card"])
            owner["known"] = sorted([*owner["known"], event.card])
        case _ if hasattr(event, "id"):
            _update_permanent(field[event.id], event)


def _update_permanent(permanent, event):
    assert permanent["card"] == event.card
    match event:
        case pe.Damaged():
            permanent["damage"] += event.amount
        case pe.Boosted():
            permanent["boost"] = _add_boost(permanent["boost"], event)
        case pe.Grew():
            permanent["growth"] = _add_boost(permanent["growth"], event)
        case pe.Healed():
            permanent["damage"] = 0
        case pe.Recovered():
            permanent.update(damage=0, boost=_NO_BOOST)
        case pe.Bonded():
            permanent["loves"] = event.beloved
        case pe.Assigned():
            permanent["bearer"] = event.bearer
        case pe.Seized():
            permanent["controller"] = event.controller
        case _ if type(event) in _FLAGS:
            name, value = _FLAGS[type(event)]
            permanent[name] = value
