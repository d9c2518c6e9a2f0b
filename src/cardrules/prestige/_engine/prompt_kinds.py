"""The kind of the current prompt, from fields that a state and a view both have."""

from typing import Final

from cardrules.prestige._view_parts import CombatStage, Phase, PromptKind, Stage

_TURN_PROMPT_KINDS: Final[dict[object, PromptKind]] = {
    Phase.MULLIGAN: PromptKind.MULLIGAN,
    Phase.RESOURCE: PromptKind.RESOURCE,
    Phase.FIRST_MAIN: PromptKind.ACTION,
    Phase.SECOND_MAIN: PromptKind.ACTION,
    CombatStage.ATTACKERS: PromptKind.ATTACK,
    CombatStage.BLOCKERS: PromptKind.BLOCK,
    CombatStage.DIVISION: PromptKind.DEAL,
}
_STAGE_PROMPT_KINDS: Final = {
    Stage.MODE: PromptKind.MODE,
    Stage.TARGETS: PromptKind.TARGET,
    Stage.PAYMENT: PromptKind.PAY,
    Stage.WINDOW: PromptKind.REACT,
    Stage.ANSWERED: PromptKind.DISCARD,
    Stage.RESOLVING: PromptKind.DISCARD,
}


def get_turn_prompt_kind(phase: Phase, combat_stage: CombatStage | None) -> PromptKind:
    """Return the kind of the prompt while nothing is announced."""
    return _TURN_PROMPT_KINDS[phase if combat_stage is None else combat_stage]


def get_announcement_prompt_kind(stage: Stage, is_taking: bool) -> PromptKind:
    """Return the kind of the prompt of the innermost announcement."""
    return PromptKind.TAKE if is_taking else _STAGE_PROMPT_KINDS[stage]
