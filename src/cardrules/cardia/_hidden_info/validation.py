"""Validates a deserialized `View`: the engine must be able to continue the game from it."""

import reprlib

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.state import SEATS
from cardrules._core.validation import require, subtract_from_deck, validate_int, validate_seat
from cardrules.cardia._cards import CARDS, DECK_SIZE, Location
from cardrules.cardia._engine.abilities import NAMING_ABILITIES, TARGETING_ABILITIES
from cardrules.cardia._engine.card_data import to_card_in_row
from cardrules.cardia._engine.delayed_effects import DELAYED_EFFECTS, get_delay_rounds
from cardrules.cardia._engine.public_knowledge import FACE_DOWN, FIRST_BURIED, HAND
from cardrules.cardia._engine.signets import compute_signets
from cardrules.cardia._hidden_info.hidden_state import Secrets
from cardrules.cardia._hidden_info.hidden_zones import (
    find_violated_constraint,
    has_just_buried,
    list_hidden_slots,
    list_seen_cards,
    to_constraint,
)
from cardrules.cardia._moves import Side
from cardrules.cardia._rules_and_view import View
from cardrules.cardia._setup import MAX_ROUND
from cardrules.cardia._view_parts import Phase, Player, Step, StepKind

_MAX_CLUES = 100
_MAX_MODIFIER = 10**6
_MAX_STEPS = 4 * DECK_SIZE
_QUEUEABLE_STEP_KINDS = {StepKind.DRAW, StepKind.DISCARD, StepKind.DISCARD_DECK}
_DECISION_KINDS_BY_PHASE = {
    Phase.REVEAL: {StepKind.DISCARD, StepKind.ADJUST},
    Phase.ABILITY: set(StepKind) - {StepKind.ADJUST},
    Phase.AFTER: {StepKind.DISCARD},
}
# By the phase of the pending decision: the phases whose delayed effects have yet to apply.
_PENDING_EFFECT_PHASES = {
    Phase.PLAY: {Phase.PLAY, Phase.REVEAL, Phase.AFTER},
    Phase.REVEAL: {Phase.AFTER},
    Phase.ABILITY: {Phase.AFTER},
}


def validate_view(view: View, secrets: Secrets | None) -> None:
    _validate_view(view, secrets, checks_invariants=True)


def validate_played_view(view: View) -> None:
    """Skip what every move preserves: that each card is in one zone, and the signets."""
    _validate_view(view, None, checks_invariants=False)


def _validate_view(view: View, secrets: Secrets | None, *, checks_invariants: bool) -> None:
    _validate_round(view)
    if view.to_act not in ((), (0,), (1,), SEATS):
        raise RulesError(
            f"to_act must list distinct seats in ascending order, got {reprlib.repr(view.to_act)}"
        )
    option = view.rules.location
    if not (view.location if option == "random" else view.location is option):
        raise RulesError(f"location must match the rules' location {option}, got {view.location}")
    for seat in SEATS:
        if checks_invariants:
            _validate_cards(view, seat, secrets)
        if view.players[seat].clues:
            _validate_clues(view, seat, secrets)
    for first, second in view.encounters:
        if first.modifier or second.modifier:
            for modifier in (first.modifier, second.modifier):
                validate_int(modifier, "encounters: modifier", -_MAX_MODIFIER, _MAX_MODIFIER)
    if checks_invariants:
        _validate_row(view)
    if view.waiting:
        _validate_delayed_effects(view)
    if view.agenda:
        _validate_agenda(view)
    if view.burying not in ((), (0,), (1,), SEATS):
        raise RulesError(
            f"burying must list distinct seats in ascending order, got {reprlib.repr(view.burying)}"
        )
    if view.outcome is None:
        _validate_phase(view)


def _validate_round(view: View) -> None:
    """Bound `view.round`: each round leaves an encounter, a discard or a face-down pair."""
    first, second = view.players
    max_rounds_played = (
        len(view.encounters) + len(first.discard + second.discard) + bool(first.face_down)
    )
    validate_int(
        view.round, "round", 1, MAX_ROUND + max_rounds_played - (view.phase is not Phase.PLAY)
    )


def _validate_cards(view: View, seat: int, secrets: Secrets | None) -> None:
    player, is_viewer = view.players[seat], seat == view.seat
    path = f"players[{seat}]"
    validate_int(player.hand_size, f"{path}.hand_size", 0, DECK_SIZE)
    max_buried = DECK_SIZE if view.location is Location.SCRAPYARD else 0
    if len(player.buried) > max_buried:
        raise RulesError(
            f"{path} has too many buried cards: the limit is {max_buried}, got {len(player.buried)}"
        )
    for secret in (player.hand, *player.buried):
        if (secret is not None) != is_viewer:
            name = "hand" if (player.hand is not None) != is_viewer else "buried"
            raise RulesError(
                f"{path}.{name} must be {'visible' if is_viewer else 'hidden'} "
                f"when the view's seat is {view.seat}"
            )
    for played in filter(None, (player.sealed, player.face_down)):
        if (played.card is not None) != (is_viewer or played.face_up):
            raise RulesError(
                f"a played card of {path} must have an id exactly if it is face up or the viewer's"
                f", got card={format_value(played.card)}"
            )
        if played.card == "":
            raise RulesError(f"a played card of {path} must have a non-empty id, got ''")

    deck = view.rules.deck_list(seat)
    seen = list_seen_cards(view, seat)
    cards = seen if secrets is None else [*seen, *secrets.cards[seat]]
    # A deck has one copy of each card, so this test is faster than `subtract_from_deck`.
    are_cards_valid = len(set(cards).intersection(deck)) == len(cards)
    if not are_cards_valid:
        subtract_from_deck(seen, deck, seat)
    slots, unseen_count = list_hidden_slots(player), DECK_SIZE - len(seen)
    if len(slots) > unseen_count:
        raise RulesError(f"{path} must have at most {unseen_count} hidden cards, got {len(slots)}")
    if player.contenders:
        subtract_from_deck(player.contenders, deck, seat)
    if secrets is not None:
        sampled_cards = secrets.cards[seat]
        if len(sampled_cards) != len(slots):
            raise RulesError(
                f"secrets.cards[{seat}] must have {len(slots)} cards, got {len(sampled_cards)}"
            )
        if not are_cards_valid:
            subtract_from_deck(sampled_cards, subtract_from_deck(seen, deck, seat), seat)


def _validate_clues(view: View, seat: int, secrets: Secrets | None) -> None:
    player, path = view.players[seat], f"players[{seat}].clues"
    require(
        len(player.clues) <= _MAX_CLUES,
        f"{path} must have at most {_MAX_CLUES} items, got {len(player.clues)}",
    )
    buried_count = len(player.buried)
    has_hidden_face_down = player.face_down is not None and not player.face_down.face_up
    for clue in player.clues:
        subtract_from_deck(clue.cards, view.rules.deck_list(seat), seat)
        validate_int(clue.at_least, f"{path}: at_least", 1, len(clue.cards))
        require(
            len(clue.buried) <= buried_count,
            f"{path}: buried must have at most {buried_count} items, got {len(clue.buried)}",
        )
        for index in clue.buried:
            validate_int(index, f"{path}: an index in buried", 0, buried_count - 1)
        require(
            clue.hand or clue.face_down or clue.buried,
            f"{path}: at least one of hand, face_down and buried must be set, got none",
        )
        require(
            has_hidden_face_down or not clue.face_down,
            f"{path}: face_down must be false if the seat has no hidden face-down card, got true",
        )
        if has_just_buried(view, seat):
            require(
                clue.hand == (buried_count - 1 in clue.buried),
                f"{path}: buried must include the card just buried exactly if hand is true"
                f", got hand={clue.hand}",
            )

    if player.hand is not None:
        slots, cards = _list_own_hidden_cards(player, player.hand)
    elif secrets is not None:
        slots, cards = list_hidden_slots(player), list(secrets.cards[seat])
    else:
        return  # `sample_hidden_state` runs next, and fails if no deal satisfies the clues
    constraints = [to_constraint(clue) for clue in player.clues]
    require(
        not find_violated_constraint(constraints, slots, cards),
        f"seat {seat}'s cards contradict a clue in {path}",
    )


def _list_own_hidden_cards(player: Player, hand: tuple[str, ...]) -> tuple[list[int], list[str]]:
    """Return `(slots, card_ids)` of the viewer's cards that are hidden from the other seat."""
    hidden = [(HAND, card) for card in hand]
    for slot, played in ((HAND, player.sealed), (FACE_DOWN, player.face_down)):
        if played is not None and not played.face_up:
            hidden.append((slot, str(played.card)))
    hidden += [(FIRST_BURIED << index, str(card)) for index, card in enumerate(player.buried)]
    return [slot for slot, _ in hidden], [card for _, card in hidden]


def _validate_row(view: View) -> None:
    left, right = [], []
    for first, second in view.encounters:
        for row_card in (first, second):
            influence = CARDS[row_card.card].influence + row_card.modifier
            if row_card.influence != influence:
                raise RulesError(
                    f"encounters: influence of {row_card.card} must be {influence}, "
                    f"got {format_value(row_card.influence)}"
                )
        left.append(to_card_in_row(first))
        right.append(to_card_in_row(second))
    for index, (first, second) in enumerate(view.encounters):
        expected, actual = compute_signets(left, right, index), (first.signets, second.signets)
        if actual != expected:
            raise RulesError(
                f"encounters[{index}]: signets must be {expected}, got {reprlib.repr(actual)}"
            )
    for player, row in zip(view.players, (left, right), strict=True):
        total = sum([row_card.signets for row_card in row])
        if player.signets != total:
            raise RulesError(
                f"players: signets must equal the row total {total}, got "
                f"{format_value(player.signets)}"
            )


def _validate_delayed_effects(view: View) -> None:
    """Require that each effect matches its ability, and that no round scheduled two."""
    is_after_ability = view.phase in (Phase.AFTER, Phase.END) or view.outcome is not None
    last_scheduling_round = view.round if is_after_ability else view.round - 1
    scheduling_rounds = []
    for effect in view.waiting:
        deck = view.rules.deck_list(validate_seat(effect.seat))
        require(
            effect.ability in DELAYED_EFFECTS and effect.ability in deck,
            f"waiting: ability must be a delayed ability in seat {effect.seat}'s deck, "
            f"got {format_value(effect.ability)}",
        )
        modifier, has_faction = (
            DELAYED_EFFECTS[effect.ability].modifier,
            effect.ability in NAMING_ABILITIES,
        )
        require(
            (effect.modifier, effect.faction is not None) == (modifier, has_faction),
            f"waiting: {effect.ability} must have modifier {modifier} and "
            f"{'a' if has_faction else 'no'} faction, "
            f"got {format_value(effect.modifier)} and {effect.faction}",
        )
        delay_rounds = get_delay_rounds(effect.ability, view.location)
        validate_int(
            effect.round,
            "waiting: round",
            view.round,
            last_scheduling_round + delay_rounds,
        )
        scheduling_rounds.append(effect.round - delay_rounds)
    require(
        scheduling_rounds == sorted(set(scheduling_rounds)),
        f"waiting must have at most one effect per round, oldest first, got {scheduling_rounds}",
    )


def _validate_agenda(view: View) -> None:
    require(
        len(view.agenda) <= _MAX_STEPS,
        f"agenda must have at most {_MAX_STEPS} steps, got {len(view.agenda)}",
    )
    for step in view.agenda:
        validate_seat(step.seat)
        validate_int(step.count, "agenda: count", 1, DECK_SIZE)
        card_ids = {step.ability, step.acting, step.target and step.target.card} - {None}
        require(
            card_ids <= view.rules.cards.keys(),
            "agenda: ability, acting and target must be cards of the decks in play"
            f", got {format_value(step.ability)}",
        )


def _validate_phase(view: View) -> None:
    """Require that `phase`, the played cards and `agenda` are mutually consistent."""
    first, second = view.players
    if view.phase is Phase.PLAY:
        require(
            not (first.sealed and second.sealed), "at most one seat may have a sealed card, got 2"
        )
        require(
            (first.hand_size or first.sealed) and (second.hand_size or second.sealed),
            "in the play phase, each seat must have hand_size > 0 or a sealed card"
            ", got a seat with neither",
        )
    else:
        if first.sealed or second.sealed:
            raise RulesError(f"sealed must be None in the {view.phase} phase, got a sealed card")
    is_foggy_swamp = view.location is Location.FOGGY_SWAMP
    if not bool(first.face_down) == bool(second.face_down) <= is_foggy_swamp:
        raise RulesError(
            "face_down must be set for both seats or neither, and only in foggy-swamp"
            f", got location={view.location}"
        )
    if is_foggy_swamp and not first.face_down:
        require(
            view.phase is Phase.PLAY and not view.waiting,
            "without face_down cards in foggy-swamp, phase must be play and waiting must be empty"
            f", got phase={view.phase}",
        )
    if bool(view.burying) != (view.phase is Phase.END):
        raise RulesError(
            "burying must be non-empty exactly in the end phase, "
            f"got {view.burying} in {view.phase}"
        )
    if view.burying and view.location is not Location.SCRAPYARD:
        raise RulesError(f"burying must be empty unless location is scrapyard, got {view.location}")
    for seat in view.burying:
        player = view.players[seat]
        require(
            player.hand_size if seat in view.to_act else player.buried,
            f"seat {seat} is in burying, so it must have a card to bury or a buried card"
            f", got hand_size={player.hand_size}",
        )
    if view.burying and not set(view.to_act) <= set(view.burying):
        raise RulesError(f"to_act must be a subset of burying {view.burying}, got {view.to_act}")

    if bool(view.agenda) != (view.phase in _DECISION_KINDS_BY_PHASE):
        raise RulesError(
            f"agenda must be {'empty' if view.agenda else 'non-empty'} in the {view.phase} phase"
            f", got {len(view.agenda)} steps"
        )
    for index, step in enumerate(view.agenda):
        if step.kind not in (
            _QUEUEABLE_STEP_KINDS if index else _DECISION_KINDS_BY_PHASE[view.phase]
        ):
            raise RulesError(
                f"agenda[{index}].kind cannot be {step.kind} in the {view.phase} phase"
            )
    if view.agenda:
        _validate_decision_step(view, view.agenda[0])
    if view.waiting or view.phase is Phase.REVEAL:
        _validate_due_effects(view)


def _validate_due_effects(view: View) -> None:
    """Require that an effect due this round has its phase ahead and a card to apply to."""
    due_phases = {
        DELAYED_EFFECTS[effect.ability].phase
        for effect in view.waiting
        if effect.round == view.round
    }
    pending_phases = _PENDING_EFFECT_PHASES.get(view.phase, set())
    if any(player.sealed for player in view.players):
        pending_phases = pending_phases - {Phase.PLAY}
    require(
        due_phases <= pending_phases,
        f"waiting has an effect for round {view.round} whose phase has already passed",
    )
    if view.phase is Phase.REVEAL or (due_phases and view.phase is Phase.ABILITY):
        require(view.encounters, f"encounters must not be empty in the {view.phase} phase")


def _validate_decision_step(view: View, step: Step) -> None:
    if step.kind in _QUEUEABLE_STEP_KINDS or step.kind is StepKind.ADJUST:
        return
    user = 1 - step.seat if step.kind is StepKind.DISCARD_OR_PASS else step.seat
    rows = [[encounter[seat].card for encounter in view.encounters] for seat in (user, 1 - user)]
    if step.acting not in rows[0]:
        raise RulesError(
            f"agenda[0].acting must be in seat {user}'s row, got {format_value(step.acting)}"
        )
    if step.target is not None and step.target.card not in rows[step.target.side is Side.THEIR]:
        raise RulesError(
            f"agenda[0].target must be in the row, got {format_value(step.target.card)}"
        )
    if step.ability in DELAYED_EFFECTS and step.ability not in view.rules.deck_list(user):
        raise RulesError(f"agenda[0].ability must be in seat {user}'s deck, got {step.ability!r}")
    is_valid_by_kind = {
        StepKind.TARGET: step.ability in TARGETING_ABILITIES
        and (
            step.target is None
            or step.ability == "inventor"
            or (step.ability == "kinesis-mage" and step.target.side is Side.MY)
        ),
        StepKind.NAME: step.ability in NAMING_ABILITIES,
        StepKind.STRIP: step.target is not None,
        StepKind.DISCARD_OR_PASS: step.faction is not None and step.count == 1,
        StepKind.DISCARD_TO_COPY: step.ability == "elemental",
    }
    if not is_valid_by_kind[step.kind]:
        raise RulesError(
            f"agenda[0] is not a valid {step.kind} step for ability {format_value(step.ability)}"
        )
