"""The reason why a move is illegal, with details visible to its seat. `legality` decides."""

from collections import Counter
from collections.abc import Callable
from enum import StrEnum

from cardrules._core.error_text import find_closest_match
from cardrules._core.errors import IllegalMoveCode as Code
from cardrules._core.violation import (
    CommonViolation,
    CommonViolationDetails,
    Violation,
    create_option_violation,
    create_violation,
)
from cardrules.prestige import _moves as moves
from cardrules.prestige._engine import legality
from cardrules.prestige._engine.actions import get_action
from cardrules.prestige._engine.card_data import Action, get_filter
from cardrules.prestige._engine.discounts import get_play_action
from cardrules.prestige._engine.prompts import get_prompt_data
from cardrules.prestige._engine.state import AnnouncementState, CardInPlay, Seat, State
from cardrules.prestige._engine.targets import get_excluded_targets, is_warded
from cardrules.prestige._engine.unit_stats import matches_filter
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import AnnouncementKind, PromptKind
from cardrules.prestige.cards import Answers, Description, Recover, Search

type _UseMove = moves.Activate | moves.Assign | moves.Ransom
_CardAction = moves.Play | moves.Activate | moves.Assign | moves.Ransom | moves.Attack | moves.Block


class PrestigeViolation(StrEnum):
    """Prestige's own violation reasons. Most have ``card`` and ``id`` in their details."""

    NOT_IN_PLAY = "not-in-play"
    """Details: the ``id``."""
    NOT_YOURS = "not-yours"
    MAIN_PHASE_ONLY = "main-phase-only"
    """Details: the ``kind`` of announcement that the move would make."""
    WINDOW_ONLY = "window-only"
    ANSWERS_OTHER = "answers-other"
    """Details: what the Reaction ``answers``."""
    NOT_ENOUGH_ENERGY = "not-enough-energy"
    """Details: the ``kind``, the ``cost`` after any discount, and the ``ready`` resources."""
    WRONG_AFFINITY = "wrong-affinity"
    """Details: the ``kind``, ``cost`` and ``ready``, and the letters that are ``missing``."""
    NO_TARGET = "no-target"
    """Details: the ``kind``, the index of the ``ability``, and the descriptions ``wanted``."""
    NO_OTHER_BEARER = "no-other-bearer"
    NO_ABILITY = "no-ability"
    NOT_EQUIPMENT = "not-equipment"
    NOT_CAPTIVE = "not-captive"
    USED_THIS_TURN = "used-this-turn"
    NOT_A_UNIT = "not-a-unit"
    EXHAUSTED = "exhausted"
    CAPTIVE = "captive"
    NEW_UNIT = "new-unit"
    LOVES_ENEMY = "loves-enemy"
    """Details: the id of the ``beloved``, and the ``beloved_card``."""
    IN_COMBAT_ALREADY = "in-combat-already"
    NOT_ATTACKING = "not-attacking"
    ATTACKS_IN_COMBAT = "attacks-in-combat"
    """The unit could attack, but attackers are not being declared."""
    BLOCKS_IN_COMBAT = "blocks-in-combat"
    """The unit could block, but blockers are not being declared."""
    UNFIT_TARGET = "unfit-target"
    """Details: the description that is ``wanted``."""
    CHOSEN_ALREADY = "chosen-already"
    BEARS_IT_ALREADY = "bears-it-already"
    NEEDED_LATER = "needed-later"
    NO_MODE = "no-mode"
    MODE_HAS_NO_TARGET = "mode-has-no-target"
    """Details: the number of the ``mode``, and its targets' descriptions as ``wanted``."""
    FLIGHT = "flight"
    """Details: the id of the ``attacker``, and the ``attacker_card``."""
    WALL = "wall"
    RECKLESS = "reckless"
    WARD = "ward"
    UNFIT_CARD = "unfit-card"
    """Details: the description that is ``wanted``."""
    NOT_IN_DECK = "not-in-deck"
    NOT_IN_DISCARD = "not-in-discard"


class ViolationDetails(CommonViolationDetails, total=False):
    """The specific ``reason`` and its details. Empty for a programming error."""

    reason: CommonViolation | PrestigeViolation
    id: int | None
    kind: AnnouncementKind
    answers: Answers
    cost: str
    ready: str
    missing: str
    ability: int | None
    wanted: Description | tuple[Description, ...]
    beloved: int
    beloved_card: str
    mode: int
    attacker: int
    attacker_card: str


MOVE_TYPES_BY_PROMPT: dict[str, tuple[type[moves.Move], ...]] = {
    PromptKind.MULLIGAN: (moves.Keep, moves.Mulligan),
    PromptKind.RESOURCE: (moves.Resource,),
    PromptKind.ACTION: (moves.Play, moves.Activate, moves.Assign, moves.Ransom),
    PromptKind.TARGET: (moves.Target,),
    PromptKind.PAY: (moves.Pay,),
    PromptKind.REACT: (moves.Play,),
    PromptKind.DISCARD: (moves.Discard,),
    PromptKind.ATTACK: (moves.Attack,),
    PromptKind.BLOCK: (moves.Block,),
    PromptKind.DEAL: (moves.Deal,),
    PromptKind.MODE: (moves.Mode,),
    PromptKind.TAKE: (moves.Take,),
}
_COMBAT_VIOLATIONS = {
    Code.CAPTIVE: PrestigeViolation.CAPTIVE,
    Code.EXHAUSTED: PrestigeViolation.EXHAUSTED,
    Code.ALREADY_USED: PrestigeViolation.IN_COMBAT_ALREADY,
    Code.NEW_UNIT: PrestigeViolation.NEW_UNIT,
    Code.LOVES_ENEMY: PrestigeViolation.LOVES_ENEMY,
}
_MISSING_ACTION_VIOLATIONS = {
    moves.Activate: PrestigeViolation.NO_ABILITY,
    moves.Assign: PrestigeViolation.NOT_EQUIPMENT,
    moves.Ransom: PrestigeViolation.NOT_CAPTIVE,
}


def find_violation(
    get_state: Callable[[], State], view: View, move: moves.Move
) -> Violation | None:
    is_prompted = (
        view.me in view.to_act and type(move) in MOVE_TYPES_BY_PROMPT[get_prompt_data(view).kind]
    )
    if is_prompted:
        return _find_location_violation(view, move) or _find_prompted_move_violation(
            get_state, view, move
        )
    if not isinstance(move, _CardAction):
        return None
    if violation := _find_location_violation(view, move):
        return Violation(Code.NOT_ASKED, violation.details)
    return _build_unprompted_move_violation(get_state(), view.me, move)


def _find_location_violation(view: View, move: moves.Move) -> Violation | None:
    """Return the violation if the card that `move` uses is not in the hand or under control."""
    match move:
        case moves.Play(card) | moves.Discard(card):
            if card in view.hand:
                return None
            return _find_unknown_card_violation(view, card) or create_violation(
                Code.NOT_IN_HAND, CommonViolation.NOT_IN_HAND, card=card, hand=view.hand
            )
        case moves.Activate(id) | moves.Assign(id) | moves.Ransom(id) | moves.Attack(id):
            return _find_control_violation(view, id)
        case moves.Block():
            return _find_control_violation(view, move.blocker)
        case moves.Target():
            return _find_field_violation(view, move.id)
        case moves.Take():
            return _find_unknown_card_violation(view, move.card)
    return None


def _find_prompted_move_violation(
    get_state: Callable[[], State], view: View, move: moves.Move
) -> Violation | None:
    if isinstance(move, moves.Resource | moves.Pay | moves.Deal):
        return create_option_violation(move, view.legal_moves, view.prompt)
    state = get_state()
    seat = state.seats[view.me]
    match move:
        case moves.Play() | moves.Discard():
            return _build_play_violation(state, seat, move.card)
        case moves.Activate() | moves.Assign() | moves.Ransom():
            return _build_use_violation(state, seat, move)
        case moves.Attack():
            return _find_combatant_violation(state, move.id, attacking=True)
        case moves.Block():
            return (
                _find_combatant_violation(state, move.blocker, attacking=False)
                or _find_field_violation(view, move.attacker)
                or _build_block_violation(state, move)
            )
        case moves.Target():
            return _build_target_violation(state, state.field[move.id])
        case moves.Take():
            return _build_take_violation(state, state.get_innermost_announcement(), move.card)
        case moves.Mode(number) if (
            1 <= number <= len(state.get_innermost_announcement().action.modes)
        ):
            mode = state.get_innermost_announcement().action.modes[number - 1]
            details = {"card": mode.card, "mode": number, "wanted": mode.targets}
            return create_violation(Code.NO_TARGET, PrestigeViolation.MODE_HAS_NO_TARGET, **details)
    return create_option_violation(move, view.legal_moves, view.prompt)


def _build_unprompted_move_violation(state: State, seat: int, move: _CardAction) -> Violation:
    """Return the violation of a `move` with the seat's own card, whose type is not prompted for."""
    match move:
        case moves.Play():
            violation = _build_play_timing_violation(state, move.card)
        case moves.Attack(id):
            unit_violation = _find_combatant_violation(state, id, attacking=True)
            if unit_violation and seat == state.active and not state.combat:
                return unit_violation  # a seat with no legal attacker is never prompted to attack
            violation = unit_violation or _build_card_violation(
                state.field[id], Code.NOT_ASKED, PrestigeViolation.ATTACKS_IN_COMBAT
            )
        case moves.Block(id):
            unit_violation = _find_combatant_violation(state, id, attacking=False)
            violation = unit_violation or _build_card_violation(
                state.field[id], Code.NOT_ASKED, PrestigeViolation.BLOCKS_IN_COMBAT
            )
        case _:
            violation = _build_use_timing_violation(state.field[move.id], move)
    return Violation(Code.NOT_ASKED, violation.details)


def _build_card_violation(
    permanent: CardInPlay, code: Code, reason: PrestigeViolation, **details: object
) -> Violation:
    return create_violation(code, reason, card=permanent.data.id, id=permanent.id, **details)


def _find_unknown_card_violation(view: View, card: str) -> Violation | None:
    if card in view.rules.cards:
        return None
    suggestion = find_closest_match(card, view.rules.cards)
    return create_violation(
        Code.UNKNOWN_CARD, CommonViolation.UNKNOWN_CARD, card=card, suggestion=suggestion
    )


def _build_take_violation(state: State, announcement: AnnouncementState, card: str) -> Violation:
    """Leaks nothing: a seat can infer its deck's contents from its deck list and its seen cards."""
    step = announcement.action.steps[announcement.step - 1]
    assert isinstance(step, Search | Recover)
    if not get_filter(step.description).matches_definition(state.cards[card]):
        return create_violation(
            Code.BAD_CHOICE, PrestigeViolation.UNFIT_CARD, card=card, wanted=step.description
        )
    reason = (
        PrestigeViolation.NOT_IN_DECK
        if isinstance(step, Search)
        else PrestigeViolation.NOT_IN_DISCARD
    )
    return create_violation(Code.BAD_CHOICE, reason, card=card)


def _build_block_violation(state: State, move: moves.Block) -> Violation:
    attacker = state.field[move.attacker]
    if attacker.id not in state.attackers:
        return _build_card_violation(attacker, Code.BAD_TARGET, PrestigeViolation.NOT_ATTACKING)
    details = {"attacker": attacker.id, "attacker_card": attacker.data.id}
    return _build_card_violation(
        state.field[move.blocker], Code.BAD_TARGET, PrestigeViolation.FLIGHT, **details
    )


def _build_play_timing_violation(state: State, card: str) -> Violation:
    card_data = state.cards[card]
    reason = (
        PrestigeViolation.WINDOW_ONLY if card_data.answers else PrestigeViolation.MAIN_PHASE_ONLY
    )
    return create_violation(Code.NOT_ASKED, reason, card=card, id=None, kind=card_data.play.kind)


def _build_play_violation(state: State, seat: Seat, card: str) -> Violation:
    card_data = state.cards[card]
    window = state.announcement.action.window if state.announcement else None
    code = legality.find_play_violation(state, seat, card_data, window)
    if code is Code.NOT_ASKED:
        return _build_play_timing_violation(state, card)
    if code is Code.BAD_CHOICE:
        return create_violation(
            code, PrestigeViolation.ANSWERS_OTHER, card=card, answers=card_data.answers
        )
    return _build_cost_or_target_violation(
        code, seat, get_play_action(state, seat.seat, card_data), None
    )


def _find_field_violation(view: View, id: int) -> Violation | None:
    if any(card.id == id for card in view.field):
        return None
    return create_violation(Code.BAD_TARGET, PrestigeViolation.NOT_IN_PLAY, id=id)


def _find_control_violation(view: View, id: int) -> Violation | None:
    for card in view.field:
        if card.id == id and card.controller != view.seat:
            reason = PrestigeViolation.NOT_YOURS
            return create_violation(Code.BAD_TARGET, reason, card=card.card, id=id)
    return _find_field_violation(view, id)


def _build_use_timing_violation(permanent: CardInPlay, move: _UseMove) -> Violation:
    action = get_action(permanent, move)
    if action is None:
        return _build_card_violation(
            permanent, Code.BAD_TARGET, _MISSING_ACTION_VIOLATIONS[type(move)]
        )
    return _build_card_violation(
        permanent, Code.NOT_ASKED, PrestigeViolation.MAIN_PHASE_ONLY, kind=action.kind
    )


def _build_use_violation(state: State, seat: Seat, move: _UseMove) -> Violation:
    permanent = state.field[move.id]
    action = get_action(permanent, move)
    if action is None:
        return _build_use_timing_violation(permanent, move)
    code = legality.find_use_violation(state, seat, permanent, action)
    if code is Code.ALREADY_USED:
        return _build_card_violation(permanent, code, PrestigeViolation.USED_THIS_TURN)
    if code is Code.EXHAUSTED:
        return _build_card_violation(permanent, code, PrestigeViolation.EXHAUSTED)
    return _build_cost_or_target_violation(code, seat, action, permanent.id)


def _build_cost_or_target_violation(
    code: Code | None, seat: Seat, action: Action, id: int | None
) -> Violation:
    assert code is not None
    details = {"card": action.card, "id": id, "kind": action.kind}
    cost_details = {"cost": action.cost, "ready": seat.ready}
    if code is Code.WRONG_AFFINITY:
        missing = "".join(
            (Counter(filter(str.isalpha, action.cost)) - Counter(seat.ready)).elements()
        )
        return create_violation(
            code, PrestigeViolation.WRONG_AFFINITY, **details, **cost_details, missing=missing
        )
    if code is not Code.NO_TARGET:
        return create_violation(
            code, PrestigeViolation.NOT_ENOUGH_ENERGY, **details, **cost_details
        )
    if action.kind is AnnouncementKind.ASSIGN:
        return create_violation(code, PrestigeViolation.NO_OTHER_BEARER, **details)
    if action.modes:
        return create_violation(code, PrestigeViolation.NO_MODE, **details)
    return create_violation(
        code, PrestigeViolation.NO_TARGET, **details, ability=action.ability, wanted=action.targets
    )


def _find_combatant_violation(state: State, id: int, *, attacking: bool) -> Violation | None:
    unit = state.field[id]
    if not unit.data.is_unit:
        return _build_card_violation(unit, Code.BAD_TARGET, PrestigeViolation.NOT_A_UNIT)
    code = (legality.find_attack_violation if attacking else legality.find_block_violation)(
        state, unit
    )
    if code is Code.LOVES_ENEMY:
        beloved = state.field[unit.loves or 0]
        return _build_card_violation(
            unit,
            code,
            PrestigeViolation.LOVES_ENEMY,
            beloved=beloved.id,
            beloved_card=beloved.data.id,
        )
    if code is Code.BAD_TARGET:
        return _build_card_violation(
            unit, code, PrestigeViolation.WALL if attacking else PrestigeViolation.RECKLESS
        )
    return _build_card_violation(unit, code, _COMBAT_VIOLATIONS[code]) if code else None


def _build_target_violation(state: State, permanent: CardInPlay) -> Violation:
    announcement = state.get_innermost_announcement()
    action, description = (
        announcement.action,
        announcement.action.targets[len(announcement.targets)],
    )
    if not matches_filter(
        permanent, action.filters[len(announcement.targets)], announcement.seat, announcement.source
    ):
        return _build_card_violation(
            permanent, Code.BAD_TARGET, PrestigeViolation.UNFIT_TARGET, wanted=description
        )
    if is_warded(state, permanent, announcement.seat):
        return _build_card_violation(permanent, Code.BAD_TARGET, PrestigeViolation.WARD)
    if permanent.id not in get_excluded_targets(
        state, action, announcement.source, announcement.targets
    ):
        return _build_card_violation(permanent, Code.BAD_TARGET, PrestigeViolation.NEEDED_LATER)
    assigning = action.kind is AnnouncementKind.ASSIGN
    return _build_card_violation(
        permanent,
        Code.BAD_TARGET,
        PrestigeViolation.BEARS_IT_ALREADY if assigning else PrestigeViolation.CHOSEN_ALREADY,
    )
