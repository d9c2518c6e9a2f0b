"""The cards that a view hides, the slots that can hold them, and the constraints on both."""

from collections.abc import Sequence

from cardrules.cardia._engine import public_knowledge
from cardrules.cardia._engine.bitsets import FULL_DECK_MASK, CardMask, to_card_mask
from cardrules.cardia._engine.state import CardConstraint
from cardrules.cardia._rules_and_view import View
from cardrules.cardia._view_parts import Clue, PlayedCard, Player


def list_hidden_slots(player: Player) -> list[int]:
    """Return the slot of each hidden card outside the deck: hand, sealed, face down, buried."""
    if player.hand is not None:
        return []
    slots = [public_knowledge.HAND] * (player.hand_size + is_unseen(player.sealed))
    slots += [public_knowledge.FACE_DOWN] * is_unseen(player.face_down)
    return slots + [public_knowledge.FIRST_BURIED << index for index in range(len(player.buried))]


def is_unseen(played: PlayedCard | None) -> bool:
    return played is not None and played.card is None


def list_seen_cards(view: View, seat: int) -> list[str]:
    player = view.players[seat]
    cards = [*(player.hand or ()), *player.discard]
    if player.buried:
        cards += filter(None, player.buried)
    for encounter in view.encounters:
        cards.append(encounter[seat].card)
    for played in (player.sealed, player.face_down):
        if played is not None and played.card:
            cards.append(played.card)
    return cards


def get_unseen_cards(view: View, seat: int) -> CardMask:
    return FULL_DECK_MASK & ~to_card_mask(list_seen_cards(view, seat))


def has_just_buried(view: View, seat: int) -> bool:
    """Return whether `seat` has buried a card this round and the other seat has yet to."""
    return view.outcome is None and seat in view.burying and seat not in view.to_act


def to_constraint(clue: Clue) -> CardConstraint:
    slots = public_knowledge.HAND * clue.hand + public_knowledge.FACE_DOWN * clue.face_down
    slots += sum(public_knowledge.FIRST_BURIED << index for index in clue.buried)
    return CardConstraint(to_card_mask(clue.cards), clue.at_least, slots)


def find_violated_constraint(
    constraints: Sequence[CardConstraint], slots: list[int], cards: list[str]
) -> CardConstraint | None:
    """Return the first constraint violated when `cards[i]` is in `slots[i]`, or None."""
    for constraint in constraints:
        cards_in_slots = to_card_mask(
            c for slot, c in zip(slots, cards, strict=False) if slot & constraint.slots
        )
        if (cards_in_slots & constraint.cards).bit_count() < constraint.at_least:
            return constraint
    return None
