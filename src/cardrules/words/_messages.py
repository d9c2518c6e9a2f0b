"""Formatters for the value types common to both games.

Game-specific parts are delegated to the hooks of the game's `GameMessageTable`.
"""

from typing import Any

import attrs

from cardrules._core.ending import HOST_REASONS, Ending
from cardrules._core.error_text import format_value, sanitize_name
from cardrules._core.errors import IllegalMoveError
from cardrules._core.events import Cause, Conceded, Drew, Forecast, GameEnded, Outcome, Passed
from cardrules._core.i18n.formatter import (
    COMMON_SCOPE,
    MESSAGE_TABLES,
    Details,
    MessageFormatter,
    MessageTable,
)
from cardrules._core.movement import Movement
from cardrules._core.moves import Concede
from cardrules._core.preview import Stop
from cardrules._core.prompt import Prompt, PromptData
from cardrules._core.violation import CommonViolation, Violation
from cardrules.words._locales import en, load_translations

_MAX_LISTED_CANDIDATES = 6


def _format_drew(formatter: MessageFormatter, event: Drew) -> str:
    if event.card is None:
        return formatter("event.drew.unseen", event.seat)
    return formatter("event.drew", event.seat, card=formatter.format_name(event.card))


def _format_outcome(formatter: MessageFormatter, outcome: Outcome) -> str:
    reason_clause = _format_outcome_reason(formatter, outcome)
    if outcome.winner is None:
        return formatter("outcome.drawn", why=reason_clause)
    return formatter("outcome.won", outcome.winner, why=reason_clause)


def _format_outcome_reason(formatter: MessageFormatter, outcome: Outcome) -> str:
    if outcome.reason == "concession" and outcome.winner is not None:
        return formatter("ending.concession", 1 - outcome.winner)
    key = f"ending.{outcome.reason}"
    if outcome.reason in HOST_REASONS:
        if outcome.winner is None and formatter.has_key(f"{key}.drawn"):
            return formatter(f"{key}.drawn")
        return formatter(key, 1 - (outcome.winner or 0))
    game_formatter = _find_game_formatter(formatter, key)
    return (
        game_formatter.message_table.format_outcome(game_formatter, outcome)
        if game_formatter
        else sanitize_name(str(outcome.reason))
    )


def _find_game_formatter(formatter: MessageFormatter, key: str) -> MessageFormatter | None:
    """Return a formatter for the game that defines `key`, or None. ``str()`` has no game."""
    formatters = (
        formatter._replace(game=game)
        for game in (formatter.game, *MESSAGE_TABLES)
        if game != COMMON_SCOPE
    )
    return next(
        (game_formatter for game_formatter in formatters if game_formatter.has_key(key)), None
    )


def _format_forecast(formatter: MessageFormatter, forecast: Forecast) -> str:
    key = f"forecast.{forecast.rule}"
    game_formatter = _find_game_formatter(formatter, key) or formatter
    arguments = attrs.asdict(forecast)
    arguments["card"] = game_formatter.format_name(forecast.card)
    return game_formatter(key, **arguments)


def _format_movement(formatter: MessageFormatter, movement: Movement) -> str:
    card = (
        formatter("movement.unseen")
        if movement.card is None
        else formatter.format_name(movement.card)
    )
    source, target = (
        pile and formatter(f"pile.{pile}") for pile in (movement.source, movement.target)
    )
    key = "movement" if source and target else "movement.in" if target else "movement.out"
    return formatter(key, movement.owner, card=card, source=source, target=target)


def _format_prompt(
    formatter: MessageFormatter, card: str | None, details: Details, text: str = ""
) -> str:
    """Return the prompt's text, or `text` for a user-built prompt with no ``question``."""
    return (
        formatter.message_table.format_prompt(formatter, card, details)
        if "question" in details
        else text
    )


def _format_violation(formatter: MessageFormatter, details: Details) -> str:
    reason = details["reason"]
    if reason not in tuple(CommonViolation):
        return formatter.message_table.format_violation(formatter, details)
    arguments: dict[str, Any] = dict(details)
    for input_key in ("text", "move"):
        arguments[input_key] = format_value(details.get(input_key))
    if prompt := details.get("prompt"):
        arguments["prompt"] = _format_prompt(formatter, prompt["card"], prompt["details"])
    key = f"refusal.{reason}"
    if suggestion := details.get("suggestion"):
        key, arguments["suggestion"] = f"{key}.suggestion", format_value(suggestion)
    match reason:
        case CommonViolation.GAME_OVER:
            outcome_data = details["outcome"]
            cause = outcome_data["cause"] and Cause(**outcome_data["cause"])
            arguments["outcome"] = _format_outcome(
                formatter, Outcome(outcome_data["winner"], outcome_data["reason"], cause=cause)
            )
        case CommonViolation.OUT_OF_TURN:
            arguments["other"] = formatter.format_player(1 - details["seat"])
        case CommonViolation.NOT_A_MOVE:
            arguments["verbs"] = formatter.format_list(details["verbs"], "or")
        case CommonViolation.MISWRITTEN:
            arguments["forms"] = formatter.format_list(map(repr, details["forms"]), "or")
        case CommonViolation.UNKNOWN_CARD:
            arguments["card"] = format_value(details["card"])
        case CommonViolation.UNCLEAR if details["candidates"]:
            listed = [
                repr(candidate) for candidate in details["candidates"][:_MAX_LISTED_CANDIDATES]
            ]
            arguments["candidates"] = formatter.format_list(
                listed + ["..."] * (len(listed) < len(details["candidates"])), "or"
            )
        case CommonViolation.UNCLEAR:
            key += ".none"
        case CommonViolation.NOT_IN_HAND:
            arguments["card"] = formatter.format_name(details["card"])
        case CommonViolation.NOT_AN_OPTION if details["abridged"]:
            first, last = details["options"]
            arguments["options"] = formatter("list.range", first=first, last=last)
        case CommonViolation.NOT_AN_OPTION:
            arguments["options"] = formatter.format_list(details["options"], "or")
    return formatter(key, **arguments)


def _format_error(formatter: MessageFormatter, error: IllegalMoveError) -> str:
    """Return the localized violation. An error with no ``reason`` is API misuse: English only."""
    return _format_violation(formatter, error.details) if "reason" in error.details else str(error)


MESSAGE_TABLE = MessageTable(
    scope=COMMON_SCOPE,
    english_entries=en.ENTRIES,
    load_translations=load_translations,
    formatters={
        Drew: _format_drew,
        Passed: lambda formatter, event: formatter("event.passed", event.seat),
        Conceded: lambda formatter, event: formatter("event.conceded", event.seat),
        GameEnded: lambda formatter, event: _format_outcome(formatter, event.outcome),
        Outcome: _format_outcome,
        Ending: lambda formatter, ending: _format_outcome(
            formatter, Outcome(ending.winner, ending.reason)
        ),
        Forecast: _format_forecast,
        Movement: _format_movement,
        Concede: lambda formatter, move: formatter("move.concede"),
        PromptData: lambda formatter, prompt_data: _format_prompt(
            formatter, prompt_data.card, prompt_data.details
        ),
        Prompt: lambda formatter, prompt: _format_prompt(
            formatter, prompt.card, prompt.details, prompt.text
        ),
        Violation: lambda formatter, violation: _format_violation(formatter, violation.details),
        IllegalMoveError: _format_error,
        Stop: lambda formatter, stop: formatter(f"stop.{stop}"),
    },
)
