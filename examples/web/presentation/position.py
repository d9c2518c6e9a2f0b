"""The text of a position: the prompt, the legal moves, and explanations for each card.

A card's key is ``hand:<card>``, ``field:<id>``, ``row:<seat>:<card>`` or ``encounter:<index>``.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from cardrules import Event, View, cardia, prestige
from cardrules.words import Narrator
from examples.web.messages import Message

# Violations that follow from a card's type, and need no explanation.
_IGNORED_REASONS = {"no-ability", "not-equipment", "not-captive", "not-a-unit"}
_COMPARISON_EVENTS = (
    cardia.events.Revealed,
    cardia.events.ModifierChanged,
    cardia.events.SignetsChanged,
)
_POST_REVEAL_EVENTS = (cardia.events.Fired, cardia.events.RoundBegan)


def describe_position(narrator: Narrator, view: View[Any], events: Sequence[Any]) -> Message:
    """Return the `words` of a message. `events` is the seat's history."""
    if isinstance(view, cardia.View):
        game_text, candidates = (
            _describe_cardia(narrator, view, events),
            _iter_cardia_candidates(view),
        )
    else:
        assert isinstance(view, prestige.View)
        game_text, candidates = (
            _describe_prestige(narrator, view, events),
            _iter_prestige_candidates(view),
        )
    move_texts = {str(move): narrator.say(move, view) for move in view.legal_moves}
    violations: dict[str, str] = {}
    for key, move in candidates if move_texts else ():
        error = None if move in move_texts else view.why_not(move)
        if error and error.details.get("reason") not in _IGNORED_REASONS:
            violations.setdefault(key, narrator.say(error, view))
    return {
        "question": narrator.say(view.outcome or view.prompt, view),
        "moves": move_texts,
        "why_not": violations,
        "dimmed": _get_dimmed_keys(view, violations),
        **game_text,
    }


def _get_dimmed_keys(view: View[Any], violations: dict[str, str]) -> list[str]:
    """Return the keys of the cards to dim. In a main phase, a unit is dimmed if it cannot
    attack.
    """
    if not (isinstance(view, prestige.View) and view.prompt and view.prompt.kind == "action"):
        return list(violations)
    before_combat = view.legal_moves and view.phase == "first-main"
    controlled_ids = [
        card.id for card in view.field if card.controller == view.seat and before_combat
    ]
    explanations = (view.explain(id) for id in controlled_ids)
    unable_to_attack = [
        f"field:{explanation.id}"
        for explanation in explanations
        if explanation.attack is not None and explanation.cannot_attack
    ]
    return [key for key in violations if key.startswith("hand:")] + unable_to_attack


def _iter_hand_candidates(view: View[Any]) -> Iterator[tuple[str, str]]:
    """Yield `(card key, move text)` for the move that each hand card would make at this prompt."""
    kind = view.prompt and view.prompt.kind
    if kind in ("discard", "bury", "play", "action", "react"):
        verb = kind if kind in ("discard", "bury") else "play"
        yield from ((f"hand:{card}", f"{verb} {card}") for card in dict.fromkeys(view.hand))


# Duel for Cardia


def _describe_cardia(narrator: Narrator, view: cardia.View, events: Sequence[Any]) -> Message:
    encounters = range(len(view.encounters))
    clues = [
        {"term": "remembered", "seat": seat, "text": narrator.say(clue)}
        for seat, player in enumerate(view.players)
        for clue in player.clues
        if seat != view.seat
    ]
    return {
        "why": {f"encounter:{index}": narrator.say(view.explain(index)) for index in encounters},
        "notes": [{"term": "waiting", "text": narrator.say(effect)} for effect in view.waiting]
        + clues,
        "prices": {},
        "shortcuts": {},
        "result": _describe_last_reveal(narrator, events),
        "pass_warning": None,
    }


def _describe_last_reveal(narrator: Narrator, events: Sequence[Any]) -> str | None:
    """Return the story's line for the winner of the last reveal, or None before the first one."""
    indexes = [index for index, event in enumerate(events) if type(event) is cardia.events.Revealed]
    if not indexes:
        return None
    # The lines for the modifiers that precede the comparison come first.
    reveal = takewhile(_is_part_of_reveal, events[indexes[-1] :])
    return narrator.story(event for event in reveal if isinstance(event, _COMPARISON_EVENTS))[-1]


def _is_part_of_reveal(event: Event) -> bool:
    is_engineer_bonus = event.cause is not None and event.cause.card == "engineer"
    return not (is_engineer_bonus or isinstance(event, _POST_REVEAL_EVENTS))


def _iter_cardia_candidates(view: cardia.View) -> Iterator[tuple[str, str]]:
    yield from _iter_hand_candidates(view)
    if view.prompt and view.prompt.kind == "target":
        for encounter in view.encounters:
            for seat, placed in enumerate(encounter):
                side = "my" if seat == view.seat else "their"
                yield f"row:{seat}:{placed.card}", f"target {side} {placed.card}"


# Prestige


def _describe_prestige(narrator: Narrator, view: prestige.View, events: Sequence[Any]) -> Message:
    units = [card.id for card in view.field if card.defense is not None]
    return {
        "why": {f"field:{id}": narrator.say(view.explain(id, events=events), view) for id in units},
        "notes": [
            {"card": announcement.card, "text": narrator.say(announcement, view)}
            for announcement in (view.announcement, view.reaction)
            if announcement
        ],
        "prices": dict(_iter_prices(view)),
        "shortcuts": _find_shortcuts(view),
        "result": None,
        "pass_warning": _find_pass_warning(narrator, view),
    }


def _find_pass_warning(narrator: Narrator, view: prestige.View) -> str | None:
    """Return the warning for declaring no further blocker, or None if that does not lose."""
    if not (view.legal_moves and view.prompt and view.prompt.kind == "block"):
        return None
    return next(map(narrator.say, view.preview(["pass"]).warnings), None)


def _find_shortcuts(view: prestige.View) -> dict[str, list[str]]:
    """Return the move sequences of the "end-turn" and "attack-all" buttons, found by preview."""
    kind = view.prompt.kind if view.prompt and view.legal_moves else None
    before_combat = kind == "action" and view.phase == "first-main"
    if not (before_combat or (kind == "attack" and view.combat and not view.combat.attackers)):
        return {}
    to_combat = ["pass"] if before_combat else []
    combat_moves = view.preview(to_combat).view.legal_moves
    attacks = [str(move) for move in combat_moves if isinstance(move, prestige.Attack)]
    shortcuts = {"end-turn": [*to_combat, *["pass"] * bool(attacks), "pass"]}
    if attacks and (before_combat or len(attacks) > 1):
        shortcuts["attack-all"] = to_combat + attacks
    return shortcuts


def _iter_prices(view: prestige.View) -> Iterator[tuple[str, int]]:
    """Yield `(move text, energy)` for each legal move whose price is not its card's printed
    cost.
    """
    for move in view.legal_moves:
        if isinstance(move, prestige.Ransom | prestige.Assign | prestige.Activate):
            yield str(move), _compute_price(view, move)
        elif isinstance(move, prestige.Play):
            price = _compute_price(view, move)
            if price != view.rules.cards[move.card].cost.energy:
                yield str(move), price


def _compute_price(view: prestige.View, move: prestige.Move) -> int:
    """Return the energy that `move` costs, by previewing it with any targets up to its payment."""
    moves = [move]
    while True:
        preview = view.preview(moves)
        for event in preview.events:
            if isinstance(event, prestige.events.Paid):
                return len(event.letters)
        if preview.stopped or not preview.view.announcement:
            return 0
        moves.append(preview.view.legal_moves[0])


def _iter_prestige_candidates(view: prestige.View) -> Iterator[tuple[str, str]]:
    yield from _iter_hand_candidates(view)
    kind = view.prompt and view.prompt.kind
    for card in view.field:
        key, is_controlled = f"field:{card.id}", card.controller == view.seat
        if kind == "target":
            yield key, f"target #{card.id}"
        elif is_controlled and kind == "attack":
            yield key, f"attack #{card.id}"
        elif is_controlled and kind == "block" and view.combat:
            yield key, f"block #{card.id} #{view.combat.attackers[0]}"
        elif is_controlled and kind == "action":
            yield from ((key, f"{verb} #{card.id}") for verb in ("ransom", "assign", "activate"))
