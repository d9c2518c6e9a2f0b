"""Builds the `PromptData` of the pending decision from a `View`."""

from enum import StrEnum
from typing import Required, TypedDict, assert_never

from cardrules._core.prompt import PromptData
from cardrules.cardia._cards import Faction
from cardrules.cardia._engine import delayed_effects
from cardrules.cardia._engine.abilities import INVENTOR_MODIFIER, PALACE_GUARD_BONUS, PRODIGY_BONUS
from cardrules.cardia._engine.prompt_kinds import get_prompt_card, get_prompt_kind
from cardrules.cardia._rules_and_view import View
from cardrules.cardia._view_parts import PromptKind, Step, StepKind


class Question(StrEnum):
    """The value of ``details["question"]``. Each member lists its other keys."""

    PLAY = "play"
    PLAY_FACE_UP = "play-face-up"
    BURY = "bury"
    TARGET_TO_STRIP = "target-to-strip"
    TARGET_TO_TAKE_BACK = "target-to-take-back"
    TARGET_TO_COPY = "target-to-copy"
    TARGET_TO_FIRE = "target-to-fire"
    TARGET_TO_MODIFY = "target-to-modify"
    """Details: the ``change``. The ``target`` is the card that Inventor chose first, or None."""
    TARGET_TO_MOVE_FROM = "target-to-move-from"
    TARGET_TO_MOVE_TO = "target-to-move-to"
    """The ``target`` is the card that gives up its markers."""
    STRIP = "strip"
    """Details: the ``target``."""
    NAME = "name"
    ADJUST = "adjust"
    DISCARD = "discard"
    """Details: the ``count``. If no card asks, it is the Serpent Temple."""
    DISCARD_OR_PASS = "discard-or-pass"
    """Details: the ``faction``, and the ``change`` that Palace Guard gets after a pass."""
    DISCARD_TO_COPY = "discard-to-copy"


class PromptDetails(TypedDict, total=False):
    """The ``question``, and only the keys that belong to that question."""

    question: Required[Question]
    change: int
    target: str | None
    count: int
    faction: Faction


def _create_modifier_question(change: int) -> tuple[Question, dict[str, object]]:
    return Question.TARGET_TO_MODIFY, {"change": change}


# The first and, if any, second question of each targeting ability.
TARGET_QUESTIONS: dict[str, list[tuple[Question, dict[str, object]]]] = {
    "void-mage": [(Question.TARGET_TO_STRIP, {})],
    "swamp-guardian": [(Question.TARGET_TO_TAKE_BACK, {})],
    "magistra": [(Question.TARGET_TO_COPY, {})],
    "illusionist": [(Question.TARGET_TO_FIRE, {})],
    "inventor": [
        _create_modifier_question(+INVENTOR_MODIFIER),
        _create_modifier_question(-INVENTOR_MODIFIER),
    ],
    "envoy": [_create_modifier_question(delayed_effects.DELAYED_EFFECTS["envoy"].modifier)],
    "prodigy": [_create_modifier_question(PRODIGY_BONUS)],
    "kinesis-mage": [(Question.TARGET_TO_MOVE_FROM, {}), (Question.TARGET_TO_MOVE_TO, {})],
}


def get_prompt_data(view: View) -> PromptData:
    kind = get_prompt_kind(view.agenda, view.phase)
    card = get_prompt_card(view.agenda, view.phase, view.waiting, view.round)
    if view.agenda:
        return PromptData(kind, card, *_get_step_question(view.agenda[0]))
    if kind is PromptKind.BURY:
        return PromptData(kind, card, Question.BURY)
    return PromptData(kind, card, Question.PLAY if card is None else Question.PLAY_FACE_UP)


def _get_step_question(step: Step) -> tuple[Question, dict[str, object]]:
    target = step.target and step.target.card
    match step.kind:
        case StepKind.TARGET:
            question, details = TARGET_QUESTIONS[str(step.ability)][0 if target is None else -1]
            return question, {**details, "target": target}
        case StepKind.STRIP:
            return Question.STRIP, {"target": target}
        case StepKind.NAME:
            return Question.NAME, {}
        case StepKind.ADJUST:
            return Question.ADJUST, {}
        case StepKind.DISCARD:
            return Question.DISCARD, {"count": step.count}
        case StepKind.DISCARD_OR_PASS:
            return Question.DISCARD_OR_PASS, {"faction": step.faction, "change": PALACE_GUARD_BONUS}
        case StepKind.DISCARD_TO_COPY:
            return Question.DISCARD_TO_COPY, {}
        case StepKind.DRAW | StepKind.DISCARD_DECK:
            raise AssertionError(f"step.kind must be a decision, got {step.kind}")
        case _ as unreachable:
            assert_never(unreachable)
