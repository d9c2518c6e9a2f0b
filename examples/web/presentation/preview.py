"""The preview of a move sequence that has not been sent.

The page drafts a play with its targets and payment, or a whole attack, and sends it as one batch.
"""

from collections.abc import Sequence
from typing import Any

from cardrules import View, prestige
from cardrules.words import Narrator
from examples.web.messages import Message
from examples.web.presentation.position import describe_position

# These prompt kinds start a new batch. Any other kind continues the current one.
_TOP_LEVEL_PROMPTS = {"play", "bury", "mulligan", "resource", "action", "react"}
# These prompt kinds repeat until the player passes.
_DECLARATION_PROMPTS = {"attack", "block"}
# The rules whose warning is a lost game.
_LOSING_RULES = {"combat", "haunted-catacombs"}


def insert_forced_targets(view: View[Any], moves: list[str]) -> list[str]:
    """Return `moves`, with a target move inserted wherever exactly one target is legal."""
    full_moves: list[str] = []
    for move in [*moves, None]:
        while (forced_move := _find_forced_target(view, full_moves)) not in (None, move):
            full_moves.append(str(forced_move))
        full_moves += [move] if move is not None else []
    return full_moves


def _find_forced_target(view: View[Any], moves: list[str]) -> str | None:
    preview = view.preview(moves)
    prompt, legal_moves = preview.view.prompt, preview.view.legal_moves
    is_forced = not preview.stopped and prompt and prompt.kind == "target" and len(legal_moves) == 1
    return str(legal_moves[0]) if is_forced else None


def describe_preview(
    narrator: Narrator, view: View[Any], events: Sequence[Any], moves: list[str]
) -> Message:
    """Return the response to a "preview" query.

    :raises IllegalMoveError: if one of `moves` is illegal.
    """
    preview = view.preview(insert_forced_targets(view, moves))
    prompt = None if preview.stopped else preview.view.prompt
    can_continue = prompt is not None and prompt.kind not in _TOP_LEVEL_PROMPTS
    full_moves = [str(move) for move in preview.moves]
    is_declaration = prompt is not None and prompt.kind in _DECLARATION_PROMPTS
    if is_declaration:
        full_moves.append("pass")
    resolved_preview = view.preview(full_moves, assume_pass=True)
    # `Narrator.story` omits payments, which the player needs to see before confirming.
    payment_lines = [
        narrator.say(event)
        for event in resolved_preview.events
        if isinstance(event, prestige.events.Paid)
    ]
    story = narrator.story(resolved_preview.events, view) or [
        narrator.say(move, view) for move in preview.moves
    ]
    return {
        "view": preview.view.to_dict(),
        "words": describe_position(narrator, preview.view, [*events, *preview.events]),
        "goes_on": can_continue,
        "send": full_moves if is_declaration or not can_continue else None,
        "lines": [
            *payment_lines,
            *story,
            *([narrator.say(resolved_preview.stopped)] if resolved_preview.stopped else []),
        ],
        "warnings": [narrator.say(warning, view) for warning in resolved_preview.warnings],
        "loses": any(warning.rule in _LOSING_RULES for warning in resolved_preview.warnings),
        "assumed_pass": resolved_preview.assumed_pass,
    }
