"""Traversal of an effect's steps, and validation that depends on the enclosing card.

Validation runs in the card's constructor, so that an error names the card and the field.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

import attrs

from cardrules._core.validation import require
from cardrules.prestige.cards._amounts import Amount, AtLeast, Condition
from cardrules.prestige.cards._card import Card
from cardrules.prestige.cards._steps import MAX_STEPS, Cancel, Create, If, OneOf, Step, TakingStep
from cardrules.prestige.cards._subjects import (
    MATCHING_KINDS,
    TARGET_INDEX,
    Description,
    Each,
    Kind,
    Ref,
    Side,
    Who,
)

MAX_NESTING = 2
MAX_MODES = 4

_UNAVAILABLE_REF_REASONS = {
    Ref.SELF: "which is valid only on a permanent",
    Ref.THAT: "which is valid only in a Whenever",
    Ref.BEARER: "which is valid only on equipment",
}


class Effect(Protocol):
    """An Event, a Reaction, a mode, or an ability that resolves."""

    @property
    def steps(self) -> tuple[Step, ...]: ...
    @property
    def targets(self) -> tuple[Description, ...]: ...


class StepLocation(NamedTuple):
    """A step and its path within the card."""

    step: Step
    path: str
    effect: Effect
    """The effect or mode whose targets `step` can reference."""
    effect_path: str
    if_depth: int
    """The number of enclosing `If` steps."""


def walk_effect(effect: Effect, prefix: str = "") -> Iterator[StepLocation]:
    """Yield every step of `effect` in pre-order. `prefix` starts each path."""
    return _walk_steps(effect.steps, f"{prefix}steps", effect, prefix, 0)


def _walk_steps(
    steps: tuple[Step, ...], path: str, effect: Effect, prefix: str, if_depth: int
) -> Iterator[StepLocation]:
    for index, step in enumerate(steps):
        step_path = f"{path}[{index}]"
        yield StepLocation(step, step_path, effect, prefix, if_depth)
        if isinstance(step, If):
            yield from _walk_steps(step.steps, f"{step_path}.steps", effect, prefix, if_depth + 1)
            yield from _walk_steps(
                step.otherwise, f"{step_path}.otherwise", effect, prefix, if_depth + 1
            )
        elif isinstance(step, OneOf):
            for mode_index, mode in enumerate(step.modes):
                yield from walk_effect(mode, f"{step_path}.modes[{mode_index}].")


def walk_fields(value: Any, path: str) -> Iterator[tuple[str, object, object]]:
    """Yield `(path, owner, value)` for each field, recursing into amounts, conditions and
    `Each`.
    """
    for name, part in attrs.asdict(value, recurse=False).items():
        yield f"{path}.{name}", value, part
        if isinstance(part, Amount | Condition | Each):
            yield from walk_fields(part, f"{path}.{name}")


def check_effect(effect: Effect, prefix: str, refs: set[Ref], *, reaction: bool = False) -> None:
    """Validate `effect`. `refs` holds the references that it may use besides its targets."""
    require(effect.steps, f"{prefix}steps must not be empty")
    for count, location in enumerate(walk_effect(effect, prefix), 1):
        step, path = location.step, location.path
        constraint = f"must have at most {MAX_STEPS} steps, including nested ones"
        require(count <= MAX_STEPS, f"{prefix}steps {constraint}, got {count} or more")
        require(
            reaction or not isinstance(step, Cancel), f"{path}: Cancel is valid only in a Reaction"
        )
        if isinstance(step, If):
            require(
                location.if_depth < MAX_NESTING,
                f"{path}: If depth must be at most {MAX_NESTING}, got {location.if_depth + 1}",
            )
            require(step.steps or step.otherwise, f"{path}.steps must not be empty")
        elif isinstance(step, OneOf):
            require(
                effect.steps[0] is step and len(effect.steps) == 1, _ONE_OF_NOT_ALONE.format(path)
            )
            require(
                not effect.targets,
                f"{prefix}targets must be empty: each Mode has its own, got {len(effect.targets)}",
            )
            _check_modes(step, path)
        elif isinstance(step, Create):
            _check_token(step.card, f"{path}.card")
        elif isinstance(step, TakingStep):
            check_outside_play(step.description, f"{path}.description")
        check_parts(step, path)
        _check_references(location, refs)


_ONE_OF_NOT_ALONE = "{}: OneOf must be the only step of its effect"


def _check_modes(step: OneOf, path: str) -> None:
    count = len(step.modes)
    require(2 <= count <= MAX_MODES, f"{path}.modes must have 2 to {MAX_MODES} modes, got {count}")
    for mode_index, mode in enumerate(step.modes):
        require(mode.steps, f"{path}.modes[{mode_index}].steps must not be empty")


def _check_token(token: Card, path: str) -> None:
    is_unit_or_object = MATCHING_KINDS[token.kind] & {Kind.UNIT, Kind.OBJECT}
    require(
        is_unit_or_object,
        f"{path}: a token must be a unit or an object, got {token.id!r}",
    )
    require(not token._list_tokens(), f"{path}: the token {token.id!r} must not contain a Create")


def check_outside_play(description: Description, path: str) -> None:
    reduced = Description(
        description.kind, description.side, tag=description.tag, max_cost=description.max_cost
    )
    require(
        description == reduced and description.side is not Side.THEIRS,
        f"{path} selects your cards outside play, so it may set only kind, tag and max_cost",
    )


def check_parts(value: object, prefix: str) -> None:
    """Validate the descriptions, amounts and conditions of a step or an ability."""
    for path, owner, part in walk_fields(value, prefix):
        if isinstance(part, Description):
            require(
                not part.optional, f"{path}: optional must be False except in targets, got True"
            )
        if isinstance(owner, Amount | Condition):
            require(not isinstance(part, Each), f"{path} must be one card, got an Each")
            require(part is not Who.BOTH, f"{path} must be one seat, got both")
        if isinstance(owner, AtLeast) and isinstance(part, Amount):
            require(
                part.times > 0, f"{path}.times must be positive in a condition, got {part.times}"
            )


def _check_references(location: StepLocation, refs: set[Ref]) -> None:
    for _, _, ref in walk_fields(location.step, location.path):
        if not isinstance(ref, Ref):
            continue
        if ref in TARGET_INDEX:
            reason = f"but there is no such description in {location.effect_path}targets"
            exists = TARGET_INDEX[ref] < len(location.effect.targets)
        else:
            reason, exists = _UNAVAILABLE_REF_REASONS[ref], ref in refs
        require(exists, f"{location.path} references {ref}, {reason}")


def uses_reference(effect: Effect, ref: Ref) -> bool:
    return any(
        part is ref
        for location in walk_effect(effect)
        for _, _, part in walk_fields(location.step, "")
    )


def list_tokens(effect: Effect) -> list[Card]:
    return [
        location.step.card for location in walk_effect(effect) if isinstance(location.step, Create)
    ]
