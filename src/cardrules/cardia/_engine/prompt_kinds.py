"""The kind and the card of the current prompt, from fields that a state and a view both have."""

from typing import Final

from cardrules.cardia._engine.delayed_effects import find_due_effect
from cardrules.cardia._view_parts import Phase, PromptKind, Step, StepKind, Waiting

# Module-level aliases, because enum attribute lookup is slow and every observation reads these.
_PLAY_PHASE: Final = Phase.PLAY
_END_PHASE: Final = Phase.END
_PLAY: Final = PromptKind.PLAY
_BURY: Final = PromptKind.BURY

_STEP_PROMPT_KINDS: Final = {
    StepKind.TARGET: PromptKind.TARGET,
    StepKind.STRIP: PromptKind.STRIP,
    StepKind.NAME: PromptKind.NAME,
    StepKind.ADJUST: PromptKind.ADJUST,
    StepKind.DISCARD: PromptKind.DISCARD,
    StepKind.DISCARD_OR_PASS: PromptKind.DISCARD,
    StepKind.DISCARD_TO_COPY: PromptKind.DISCARD,
}


def get_prompt_kind(agenda: tuple[Step, ...], phase: Phase) -> PromptKind:
    if agenda:
        return _STEP_PROMPT_KINDS[agenda[0].kind]
    return _BURY if phase is _END_PHASE else _PLAY


def get_prompt_card(
    agenda: tuple[Step, ...], phase: Phase, waiting: tuple[Waiting, ...], round: int
) -> str | None:
    """Return the id of the card whose ability prompts, or None."""
    if agenda:
        return agenda[0].ability
    if not waiting or phase is _END_PHASE:
        return None
    fortune_teller = find_due_effect(waiting, round, _PLAY_PHASE)
    return None if fortune_teller is None else fortune_teller.ability
