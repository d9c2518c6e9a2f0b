"""Generators of candidate moves, both legal and illegal."""

from functools import cache

from cardrules import IllegalMoveError, cardia
from cardrules.cardia import Cardia


@cache
def _list_cardia_moves():
    verbs = ["play", "discard", "bury", "target my", "target their"]
    return [
        *(f"{verb} {card}" for verb in verbs for card in [*cardia.CARDS, "nobody"]),
        *(f"name {faction}" for faction in cardia.Faction),
        *(f"adjust {amount:+}" for amount in range(-3, 4)),
        *["target next", "strip token", "strip modifier", "pass"],
    ]


def _list_prestige_moves(view, rng):
    ids = [card.id for card in view.field] + [0, view.next_id - 1, view.next_id]
    verbs = ["activate", "assign", "ransom", "target", "attack"]
    return [
        *(
            f"{verb} {card}"
            for verb in ("play", "discard", "take")
            for card in [*view.rules.cards, "x"]
        ),
        *(f"{verb} #{id}" for verb in verbs for id in ids),
        *(f"block #{id} #{rng.choice(ids)}" for id in ids),
        *(f"deal {rng.randrange(8)} #{id}" for id in ids),
        *(f"pay {''.join(rng.choices('OFIAG', k=size))}" for size in (1, 1, 2, 2, 3)),
        *(f"resource {letter}" for letter in "OFIAG"),
        *(f"mode {number}" for number in range(6)),
        *["keep", "mulligan", "pass"],
    ]


def sample_move_texts(view, rng, count):
    """Return the text of `count` random moves, and of up to `count` more with a legal verb."""
    texts = (
        _list_cardia_moves() if isinstance(view.rules, Cardia) else _list_prestige_moves(view, rng)
    )
    legal_verbs = tuple({str(move).split()[0] for move in view.legal_moves})
    similar_texts = [text for text in texts if text.startswith(legal_verbs)]
    return rng.sample(texts, count) + rng.sample(similar_texts, min(count, len(similar_texts)))


def get_rejection(game, seat, move):
    """Return the code and message with which a copy of `game` rejects `move`, or None."""
    try:
        game.copy().apply(seat, move)
    except IllegalMoveError as error:
        return error.code, str(error)
    return None
