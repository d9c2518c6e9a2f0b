"""The data of the current prompt, computed from a view."""

from enum import StrEnum
from typing import Required, TypedDict, assert_never

from cardrules._core.prompt import PromptData
from cardrules.prestige._engine.card_data import get_card_set
from cardrules.prestige._engine.damage_assignment import find_prompted_share
from cardrules.prestige._engine.discounts import get_payable_action_from_view
from cardrules.prestige._engine.prompt_kinds import (
    get_announcement_prompt_kind,
    get_turn_prompt_kind,
)
from cardrules.prestige._rules_and_view import View
from cardrules.prestige._view_parts import Announcement, AnnouncementKind, CombatStage, Phase, Stage
from cardrules.prestige.cards import Description, Recover, Search


class Question(StrEnum):
    """The prompt's question. One from a card also has ``kind``, ``source`` and ``ability``."""

    MULLIGAN = "mulligan"
    RESOURCE = "resource"
    FIRST_MAIN = "first-main"
    SECOND_MAIN = "second-main"
    ATTACK = "attack"
    BLOCK = "block"
    DEAL = "deal"
    """With ``attacker`` and ``blocker`` as ids, the ``blocker_card``, and the attack ``left``."""
    TARGET = "target"
    """Details: the target's ``number`` from 1, the ``count`` of targets, and what is ``wanted``."""
    PAY = "pay"
    """Details: the ``cost`` after any discount."""
    REACT = "react"
    """Details: the announcement's ``seat``, ``targets`` and ``target_cards``, and any ``mode``."""
    DISCARD = "discard"
    """Details: the ``count``."""
    MODE = "mode"
    """Details: the ``count`` of modes."""
    SEARCH = "search"
    """Details: the description that is ``wanted``."""
    RECOVER = "recover"
    """Details: the description that is ``wanted``."""


class PromptDetails(TypedDict, total=False):
    """The ``question`` of a prompt, and the details that belong to that question."""

    question: Required[Question]
    kind: AnnouncementKind
    source: int | None
    ability: int | None
    attacker: int
    blocker: int
    blocker_card: str
    left: int
    number: int
    count: int
    wanted: Description
    cost: str
    seat: int
    targets: tuple[int | None, ...]
    target_cards: tuple[str | None, ...]
    mode: int


_TURN_QUESTIONS = {
    Phase.MULLIGAN: Question.MULLIGAN,
    Phase.RESOURCE: Question.RESOURCE,
    Phase.FIRST_MAIN: Question.FIRST_MAIN,
    Phase.SECOND_MAIN: Question.SECOND_MAIN,
    CombatStage.ATTACKERS: Question.ATTACK,
    CombatStage.BLOCKERS: Question.BLOCK,
}


def get_prompt_data(view: View) -> PromptData:
    if announcement := view.reaction or view.announcement:
        kind = get_announcement_prompt_kind(announcement.stage, announcement.taking)
        question, details = _get_announcement_question(view, announcement)
        details |= {
            "kind": announcement.kind,
            "source": announcement.source,
            "ability": announcement.ability,
        }
        return PromptData(kind, announcement.card, question, details)
    combat_stage = view.combat.stage if view.combat else None
    kind = get_turn_prompt_kind(view.phase, combat_stage)
    if share := find_prompted_share(view):
        block, remaining = share
        cards = _get_cards_by_id(view)
        details = {"attacker": block.attacker, "blocker": block.blocker, "left": remaining}
        details["blocker_card"] = cards[block.blocker]
        return PromptData(kind, cards[block.attacker], Question.DEAL, details)
    return PromptData(kind, None, _TURN_QUESTIONS[combat_stage or view.phase])


def _get_announcement_question(
    view: View, announcement: Announcement
) -> tuple[Question, dict[str, object]]:
    action = (
        get_card_set(view.rules)
        .by_id[announcement.card]
        .find_action(announcement.kind, announcement.ability, announcement.mode)
    )
    assert action is not None
    match announcement.stage:
        case Stage.MODE:
            return Question.MODE, {"count": len(action.modes)}
        case Stage.TARGETS:
            chosen_count, descriptions = len(announcement.targets), action.targets
            details = {
                "number": chosen_count + 1,
                "count": len(descriptions),
                "wanted": descriptions[chosen_count],
            }
            return Question.TARGET, details
        case Stage.PAYMENT:
            return (
                Question.PAY,
                {"cost": get_payable_action_from_view(view, announcement, action).cost},
            )
        case Stage.WINDOW:
            cards = tuple(map(_get_cards_by_id(view).get, announcement.targets))
            details = {
                "seat": announcement.seat,
                "targets": announcement.targets,
                "target_cards": cards,
            }
            details |= {} if announcement.mode is None else {"mode": announcement.mode}
            return Question.REACT, details
        case Stage.ANSWERED | Stage.RESOLVING:
            if announcement.taking:
                step = action.steps[announcement.step - 1]
                assert isinstance(step, Search | Recover)
                question = Question.SEARCH if isinstance(step, Search) else Question.RECOVER
                return question, {"wanted": step.description}
            return (Question.DISCARD, {"count": announcement.discards[view.to_act[0]]})
        case _ as unreachable:
            assert_never(unreachable)


def _get_cards_by_id(view: View) -> dict[int | None, str]:
    return {card.id: card.card for card in view.field}
