"""Instant abilities, with one function per card.

Ongoing abilities are implemented in `signets` and `round`; firing one only places a token.

An ability never blocks on a decision. It pushes a `Step` onto `state.agenda` and returns, and the
handler in its dispatch table continues from the move that resolves the step.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, Final

from cardrules._core.chance import HiddenRead
from cardrules.cardia._cards import CARDS, Faction
from cardrules.cardia._engine import causes, delayed_effects, hands, public_knowledge, row
from cardrules.cardia._engine.bitsets import FACTION_MASKS
from cardrules.cardia._engine.card_data import CARD_DATA, CardData
from cardrules.cardia._engine.state import Seat, State, make_step
from cardrules.cardia._moves import Marker, Side, Target, TargetNext
from cardrules.cardia._view_parts import Reason, Step, StepKind
from cardrules.cardia.events import Fired, Shuffled

PALACE_GUARD_BONUS: Final = 7
INVENTOR_MODIFIER: Final = 3
PRODIGY_BONUS: Final = 3
PRODIGY_MAX_INFLUENCE: Final = 8

# Module-level aliases, because attribute lookup on an enum class is slow.
_TARGET: Final = StepKind.TARGET
_NAME: Final = StepKind.NAME
_DISCARD_OR_PASS: Final = StepKind.DISCARD_OR_PASS
_MY: Final = Side.MY
_TARGET_NEXT: Final = TargetNext()


class AbilityContext:
    """The ability being resolved, the seat that uses it, and the acting card ("this card")."""

    __slots__ = ("ability", "acting_card", "opponent", "owner", "previous_target", "state")

    def __init__(
        self,
        state: State,
        seat: int,
        ability: str,
        acting_card: str,
        previous_target: Target | None = None,
    ) -> None:
        self.state = state
        self.owner = state.seats[seat]
        self.opponent = state.seats[1 - seat]
        self.ability = ability
        self.acting_card = acting_card
        # the first target, for an ability with a second decision
        self.previous_target = previous_target

    @property
    def encounter_index(self) -> int:
        """The row index of the acting card ("this encounter")."""
        return self.owner.find_row_index(self.acting_card)

    def locate_target(self, target: Target) -> tuple[Seat, int]:
        """Return `(seat, row_index)` of the card that `target` names."""
        seat = self.owner if target.side is _MY else self.opponent
        return seat, seat.find_row_index(target.card)

    def push_decision(self, kind: StepKind, previous_target: Target | None = None) -> None:
        self.state.push_step(
            make_step(
                kind, self.owner.seat, self.ability, self.acting_card, 1, None, previous_target
            )
        )

    def create_followup_step(self, kind: StepKind, seat: Seat, count: int = 1) -> Step:
        return make_step(kind, seat.seat, self.ability, None, count)

    def end_game_as_winner(self, reason: Reason) -> None:
        causes.end_game(self.state, [self.owner.seat], reason)

    def schedule_effect(self, faction: Faction | None = None) -> None:
        delayed_effects.schedule_effect(self.state, self.ability, self.owner.seat, faction)


def fire_ability(state: State, seat: int, card: CardData, acting_card: str) -> None:
    """Start the ability of `card` for `seat`, with `acting_card` as "this card"."""
    ability = card.id
    state.log.append((Fired, seat, acting_card, ability))
    state.cause = card.ability_causes[seat]
    handler = DIRECT_ABILITIES.get(ability)
    if handler is not None:
        handler(AbilityContext(state, seat, ability, acting_card))
    else:
        state.push_step(
            make_step(
                _TARGET if ability in TARGETING_ABILITIES else _NAME, seat, ability, acting_card
            )
        )


# Abilities that start without a decision.


def _place_token(context: AbilityContext) -> None:
    row.update_markers(context.state, context.owner, context.encounter_index, 0, token=True)


def _schedule_effect(context: AbilityContext) -> None:
    context.schedule_effect()


def _resolve_hired_blade(context: AbilityContext) -> None:
    row.remove_encounter(context.state, context.encounter_index)


def _resolve_saboteur(context: AbilityContext) -> None:
    for _ in range(2):
        hands.discard_top_card(context.state, context.opponent)


def _resolve_puppeteer(context: AbilityContext) -> None:
    if not context.opponent.hand:
        context.end_game_as_winner(Reason.NO_CARDS)
        return
    context.state.chance.before_hidden_read(
        context.state, context.opponent.seat, HiddenRead.PICK_FROM_HAND
    )
    card = hands.pick_random_card(context.state, context.opponent, context.opponent.hand)
    hands.reveal_from_hand(context.opponent, card)
    row.replace_card(context.state, context.opponent, context.encounter_index, card)


def _resolve_clockmaker(context: AbilityContext) -> None:
    if context.encounter_index > 0:
        row.update_markers(
            context.state,
            context.owner,
            context.encounter_index - 1,
            delayed_effects.DELAYED_EFFECTS[context.ability].modifier,
        )
    context.schedule_effect()


def _resolve_djinn(context: AbilityContext) -> None:
    context.end_game_as_winner(Reason.ABILITY)


def _resolve_poisoner(context: AbilityContext) -> None:
    index = context.encounter_index
    excess = context.opponent.row[index].influence - context.owner.row[index].influence
    if excess > 0:
        row.update_markers(context.state, context.opponent, index, -excess)


def _resolve_tax_collector(context: AbilityContext) -> None:
    row.update_markers(context.state, context.owner, context.encounter_index, +4)


def _resolve_revolutionary(context: AbilityContext) -> None:
    context.state.push_step(context.create_followup_step(StepKind.DRAW, context.opponent, 2))
    context.state.push_step(context.create_followup_step(StepKind.DISCARD, context.opponent, 2))


def _resolve_elemental(context: AbilityContext) -> None:
    # The prompt appears only if the hand has an instant card, which reveals that to both seats.
    context.state.chance.before_reveal(context.owner.seat)
    instant_mask = context.owner.deck_list.instant_mask
    context.state.chance.before_hidden_read(
        context.state, context.owner.seat, HiddenRead.ANY_IN_HAND, instant_mask
    )
    if context.owner.hand & instant_mask:
        public_knowledge.add_constraint(context.owner, instant_mask, 1, public_knowledge.HAND)
        context.push_decision(StepKind.DISCARD_TO_COPY)
    else:
        public_knowledge.exclude_from_hand(context.owner, instant_mask)


def resolve_elemental_copy(context: AbilityContext, card: str) -> None:
    hands.discard_from_hand(context.state, context.owner, card)
    context.state.push_step(context.create_followup_step(StepKind.DRAW, context.owner))
    fire_ability(context.state, context.owner.seat, CARD_DATA[card], context.acting_card)


def _resolve_successor(context: AbilityContext) -> None:
    context.state.push_step(context.create_followup_step(StepKind.DISCARD_DECK, context.opponent))
    excess = context.opponent.hand.bit_count() - 2
    if excess > 0:
        context.state.push_step(
            context.create_followup_step(StepKind.DISCARD, context.opponent, excess)
        )


DIRECT_ABILITIES: Final[dict[str, Callable[[AbilityContext], None]]] = {
    **{card.id: _place_token for card in CARDS.values() if card.ongoing},
    "hired-blade": _resolve_hired_blade,
    "surgeon": _schedule_effect,
    "saboteur": _resolve_saboteur,
    "fortune-teller": _schedule_effect,
    "puppeteer": _resolve_puppeteer,
    "clockmaker": _resolve_clockmaker,
    "djinn": _resolve_djinn,
    "poisoner": _resolve_poisoner,
    "tax-collector": _resolve_tax_collector,
    "revolutionary": _resolve_revolutionary,
    "librarian": _schedule_effect,
    "engineer": _schedule_effect,
    "elemental": _resolve_elemental,
    "successor": _resolve_successor,
}


# Abilities that name a faction.


def _resolve_palace_guard(context: AbilityContext, faction: Faction) -> None:
    if context.opponent.hand:
        context.state.push_step(
            make_step(
                _DISCARD_OR_PASS,
                context.opponent.seat,
                context.ability,
                context.acting_card,
                1,
                faction,
            )
        )
    else:
        grant_palace_guard_bonus(context)


def grant_palace_guard_bonus(context: AbilityContext) -> None:
    row.update_markers(context.state, context.owner, context.encounter_index, PALACE_GUARD_BONUS)


def _resolve_ambusher(context: AbilityContext, faction: Faction) -> None:
    context.state.chance.before_reveal(context.opponent.seat)
    context.state.chance.before_hidden_read(
        context.state, context.opponent.seat, HiddenRead.HAND, FACTION_MASKS[faction]
    )
    for card in context.opponent.list_cards(context.opponent.hand & FACTION_MASKS[faction]):
        hands.discard_from_hand(context.state, context.opponent, card)
    public_knowledge.exclude_from_hand(context.opponent, FACTION_MASKS[faction])


def _resolve_blackmailer(context: AbilityContext, faction: Faction) -> None:
    context.schedule_effect(faction=faction)


def _resolve_witch_king(context: AbilityContext, faction: Faction) -> None:
    opponent, faction_mask = context.opponent, FACTION_MASKS[faction]
    context.state.chance.before_reveal(opponent.seat)
    context.state.chance.before_hidden_read(
        context.state, opponent.seat, HiddenRead.HAND_AND_DECK, faction_mask
    )
    for card in opponent.list_cards(opponent.hand & faction_mask):
        hands.discard_from_hand(context.state, opponent, card)
    hands.shuffle_in_buried_cards(opponent)
    hands.discard_from_deck(context.state, opponent, faction_mask)
    context.state.log.append((context.state.cause, Shuffled, opponent.seat))
    # A hidden card of the faction that was in neither the hand nor the deck is the face-down card.
    if opponent.face_down is not None and not opponent.face_down.face_up:
        face_down_match = opponent.face_down.data.bit & faction_mask
        public_knowledge.add_constraint(
            opponent, face_down_match, face_down_match.bit_count(), public_knowledge.FACE_DOWN
        )


NAMING_ABILITIES: Final[dict[str, Callable[[AbilityContext, Faction], None]]] = {
    "palace-guard": _resolve_palace_guard,
    "ambusher": _resolve_ambusher,
    "blackmailer": _resolve_blackmailer,
    "witch-king": _resolve_witch_king,
}


# Abilities that target a card. Each has an optional target validator and an effect.


class TargetViolation(StrEnum):
    """Why a card of the row cannot be the target."""

    NOT_YOURS = "not-yours"
    ACTING_CARD = "acting-card"
    CHOSEN_ALREADY = "chosen-already"
    ONGOING = "ongoing"
    TOO_LITTLE_INFLUENCE = "too-little-influence"
    TOO_MUCH_INFLUENCE = "too-much-influence"
    NOT_LOSING = "not-losing"


_ACTING_CARD: Final = TargetViolation.ACTING_CARD
_CHOSEN_ALREADY: Final = TargetViolation.CHOSEN_ALREADY
_ONGOING: Final = TargetViolation.ONGOING
_TOO_LITTLE_INFLUENCE: Final = TargetViolation.TOO_LITTLE_INFLUENCE
_ANY_CARD: Final = None


def _find_acting_card_violation(
    context: AbilityContext, seat: Seat, index: int
) -> TargetViolation | None:
    return _ACTING_CARD if seat.row[index].card == context.acting_card else None


def _find_repeated_target_violation(
    context: AbilityContext, seat: Seat, index: int
) -> TargetViolation | None:
    previous_target = context.previous_target
    is_same_target = (
        previous_target
        and previous_target.card == seat.row[index].card
        and (previous_target.side is _MY) == (seat is context.owner)
    )
    return _CHOSEN_ALREADY if is_same_target else None


def _resolve_void_mage(context: AbilityContext, target: Target) -> None:
    seat, index = context.locate_target(target)
    row_card = seat.row[index]
    if row_card.token and row_card.modifier:
        context.push_decision(StepKind.STRIP, target)
    else:
        row.update_markers(context.state, seat, index, -row_card.modifier, token=False)


def resolve_void_mage_strip(context: AbilityContext, marker: Marker) -> None:
    assert context.previous_target is not None
    seat, index = context.locate_target(context.previous_target)
    if marker is Marker.TOKEN:
        row.update_markers(context.state, seat, index, 0, token=False)
    else:
        row.update_markers(context.state, seat, index, -seat.row[index].modifier)


def _resolve_swamp_guardian(context: AbilityContext, target: Target) -> None:
    row.remove_encounter(
        context.state, context.owner.find_row_index(target.card), returned_to=context.owner
    )


def _find_magistra_violation(
    context: AbilityContext, seat: Seat, index: int
) -> TargetViolation | None:
    row_card = seat.row[index]
    if row_card.data.ongoing:
        return _ONGOING
    if row_card.influence < seat.row[context.encounter_index].influence:
        return _TOO_LITTLE_INFLUENCE
    return _find_acting_card_violation(context, seat, index)


def _resolve_magistra(context: AbilityContext, target: Target) -> None:
    fire_ability(context.state, context.owner.seat, CARD_DATA[target.card], context.acting_card)


def _resolve_inventor(context: AbilityContext, target: Target) -> None:
    row.update_markers(
        context.state,
        *context.locate_target(target),
        INVENTOR_MODIFIER * (-1 if context.previous_target else +1),
    )
    if context.previous_target is None:
        context.push_decision(_TARGET, target)


def _resolve_kinesis_mage(context: AbilityContext, target: Target) -> None:
    if context.previous_target is None:
        context.push_decision(_TARGET, target)
    else:
        source, destination = (
            context.owner.find_row_index(context.previous_target.card),
            context.owner.find_row_index(target.card),
        )
        row.move_markers(context.state, context.owner, source, destination)


def _resolve_envoy(context: AbilityContext, target: Target | TargetNext) -> None:
    if isinstance(target, TargetNext):
        context.schedule_effect()
    else:
        row.update_markers(
            context.state,
            *context.locate_target(target),
            delayed_effects.DELAYED_EFFECTS[context.ability].modifier,
        )


def _find_prodigy_violation(
    context: AbilityContext, seat: Seat, index: int
) -> TargetViolation | None:
    return (
        TargetViolation.TOO_MUCH_INFLUENCE
        if seat.row[index].influence > PRODIGY_MAX_INFLUENCE
        else None
    )


def _resolve_prodigy(context: AbilityContext, target: Target) -> None:
    row.update_markers(context.state, *context.locate_target(target), PRODIGY_BONUS)


def _find_illusionist_violation(
    context: AbilityContext, seat: Seat, index: int
) -> TargetViolation | None:
    is_losing = row.is_losing(context.state, seat, index)
    return _find_acting_card_violation(context, seat, index) or (
        None if is_losing else TargetViolation.NOT_LOSING
    )


def _resolve_illusionist(context: AbilityContext, target: Target) -> None:
    fire_ability(context.state, context.owner.seat, CARD_DATA[target.card], acting_card=target.card)


class TargetingAbility:
    def __init__(
        self,
        find_violation: Callable[[AbilityContext, Seat, int], TargetViolation | None] | None,
        effect: Callable[[AbilityContext, Any], None],
        *,
        allows_either_side: bool = False,
        allows_next_card: bool = False,
        min_row_length: int = 1,
    ) -> None:
        self.find_violation = find_violation
        self.effect = effect
        self.allows_either_side = allows_either_side
        self.allows_next_card = allows_next_card  # whether `TargetNext` is a legal move
        self.min_row_length = min_row_length  # the ability is skipped if the row is shorter


TARGETING_ABILITIES: Final = {
    "void-mage": TargetingAbility(_ANY_CARD, _resolve_void_mage, allows_either_side=True),
    "swamp-guardian": TargetingAbility(_find_acting_card_violation, _resolve_swamp_guardian),
    "magistra": TargetingAbility(_find_magistra_violation, _resolve_magistra),
    "inventor": TargetingAbility(
        _find_repeated_target_violation, _resolve_inventor, allows_either_side=True
    ),
    "kinesis-mage": TargetingAbility(
        _find_repeated_target_violation, _resolve_kinesis_mage, min_row_length=2
    ),
    "envoy": TargetingAbility(
        _ANY_CARD, _resolve_envoy, allows_either_side=True, allows_next_card=True
    ),
    "prodigy": TargetingAbility(_find_prodigy_violation, _resolve_prodigy),
    "illusionist": TargetingAbility(_find_illusionist_violation, _resolve_illusionist),
}


def list_targets(context: AbilityContext) -> list[Target | TargetNext]:
    ability, owner, opponent = TARGETING_ABILITIES[context.ability], context.owner, context.opponent
    if len(owner.row) < ability.min_row_length:
        return []
    find_violation = ability.find_violation
    options: list[Target | TargetNext] = []
    for index, row_card in enumerate(owner.row):
        if find_violation is None or not find_violation(context, owner, index):
            options.append(row_card.data.own_target)
    if ability.allows_either_side:
        for index, row_card in enumerate(opponent.row):
            if find_violation is None or not find_violation(context, opponent, index):
                options.append(row_card.data.opponent_target)
    if ability.allows_next_card:
        options.append(_TARGET_NEXT)
    return options


def find_target_violation(context: AbilityContext, target: Target) -> TargetViolation | None:
    """Return why `target` is illegal, or None. The targeted card must be in the row."""
    ability = TARGETING_ABILITIES[context.ability]
    if target.side is not _MY and not ability.allows_either_side:
        return TargetViolation.NOT_YOURS
    return (
        ability.find_violation(context, *context.locate_target(target))
        if ability.find_violation
        else None
    )
