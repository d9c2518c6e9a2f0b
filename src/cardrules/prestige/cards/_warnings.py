"""Static analysis that finds the parts of a card that can never have an effect."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardrules.prestige.cards._abilities import (
    Ability,
    Attacks,
    Aura,
    Dies,
    Discount,
    Enters,
    Happening,
    Hits,
    Whenever,
)
from cardrules.prestige.cards._amounts import Amount, AttackOf, Count, Fits, HandSize
from cardrules.prestige.cards._effects import Effect, StepLocation, walk_effect, walk_fields
from cardrules.prestige.cards._keyword_warnings import (
    WALL_REASON,
    collect_aura_keywords,
    collect_own_keywords,
    find_keyword_warnings,
)
from cardrules.prestige.cards._steps import (
    Bond,
    BonusStep,
    Capture,
    CardStep,
    Create,
    Destroy,
    Free,
    Ready,
    Return,
    TakingStep,
)
from cardrules.prestige.cards._subjects import (
    MATCHING_KINDS,
    TARGET_INDEX,
    Description,
    Each,
    Keyword,
    Kind,
    Ref,
    Subject,
)
from cardrules.prestige.cards._tag_warnings import (
    find_card_tag_warnings,
    find_description_tag_warnings,
)

_IN_PLAY = frozenset(MATCHING_KINDS) - {"event", "reaction"}
_KIND_PHRASES = {Kind.UNIT: "a unit", Kind.CHARACTER: "a character", Kind.OBJECT: "an object"}


def _filter_kinds(kind: Kind, kinds: Iterable[str] = _IN_PLAY) -> set[str]:
    return {card_kind for card_kind in kinds if kind in MATCHING_KINDS[card_kind]}


def _get_matching_kinds(description: Description) -> set[str]:
    """Return the kinds of card in play that can match `description`."""
    kinds = _filter_kinds(description.kind) if description.max_cost != 0 else set()
    kinds = _filter_kinds(Kind.UNIT, kinds) if description.captive else kinds
    return _filter_kinds(Kind.CHARACTER, kinds) if description.loving else kinds


class _Scope(NamedTuple):
    """What is statically known about the references of one effect."""

    kinds: dict[Ref, set[str]]
    absent: dict[Ref, str]
    """References to no card in play, each with the reason."""
    captives: set[Ref]
    """References that are known to be captives."""
    tags: tuple[str, ...]
    """The card's own tags, which its descriptions may use without a warning."""
    keywords: dict[Subject, set[Keyword]]
    """The keywords that a subject always has."""
    follows_attack: bool = False
    """Whether the effect can resolve between a declared attack and its damage."""


def find_effect_warnings(effect: Effect, tags: tuple[str, ...]) -> Iterator[str]:
    yield from _find_scoped_warnings(effect, "", _Scope({}, {}, set(), tags, {}))


def find_permanent_warnings(
    kind: str, tags: tuple[str, ...], keywords: tuple[Keyword, ...], abilities: tuple[Ability, ...]
) -> Iterator[str]:
    own_keywords = collect_own_keywords(keywords, abilities, kind)
    if kind in ("character", "troop", "equipment"):
        yield from find_card_tag_warnings(tags, own_keywords)
    yield from find_keyword_warnings(keywords, own_keywords, "keywords")
    for index, ability in enumerate(abilities):
        path = f"abilities[{index}]"
        yield from _find_description_warnings(ability, path, tags)
        if isinstance(ability, Discount):
            max_cost = ability.description.max_cost
            if max_cost is not None and max_cost <= 1:
                yield f"The Discount in {path} does nothing: no card is played for less than 1."
            continue
        if isinstance(ability, Aura):
            yield from _find_aura_warnings(ability, path, kind)
            other_keywords = (
                own_keywords
                if ability.description is Ref.SELF
                else collect_aura_keywords(abilities, ability.description)
            )
            yield from find_keyword_warnings(ability.keywords, other_keywords, f"{path}.keywords")
            continue
        if isinstance(ability, Attacks | Hits) and Keyword.WALL in own_keywords:
            yield f"The {type(ability).__name__} in {path} never triggers: {WALL_REASON}."
        if isinstance(ability, Whenever) and (reason := _find_never_triggers_reason(ability)):
            yield f"The Whenever in {path} never triggers: {reason}."
        scope = _build_scope(ability, kind, tags, own_keywords)
        yield from _find_scoped_warnings(ability, f"{path}.", scope)


def _build_scope(
    ability: Ability, kind: str, tags: tuple[str, ...], own_keywords: set[Keyword]
) -> _Scope:
    scope = _Scope(
        kinds={Ref.SELF: {kind}, Ref.BEARER: {"character"}},
        absent={},
        captives=set(),
        tags=tags,
        keywords={Ref.BEARER if kind == "equipment" else Ref.SELF: own_keywords},
        follows_attack=isinstance(ability, Attacks | Whenever),
    )
    if isinstance(ability, Dies):
        scope.absent[Ref.SELF] = "this card has died by then"
    if isinstance(ability, Enters):
        scope.absent[Ref.BEARER] = "equipment enters play with no bearer"
    if isinstance(ability, Whenever):
        scope.kinds[Ref.THAT] = _get_matching_kinds(ability.description)
        if ability.happening is Happening.CAPTURED:
            scope.captives.add(Ref.THAT)
        if ability.happening is Happening.DIES:
            scope.absent[Ref.THAT] = "that card has died by then"
    return scope


def _find_aura_warnings(aura: Aura, path: str, kind: str) -> Iterator[str]:
    if aura.description is Ref.SELF and not _filter_kinds(Kind.UNIT, [kind]):
        yield f"The Aura in {path} does nothing: it works only on a unit."
    elif not (aura.attack or aura.defense or aura.keywords):
        yield f"The Aura in {path} does nothing: it gives no bonus."


def _find_never_triggers_reason(ability: Whenever) -> str | None:
    description, happening = ability.description, ability.happening
    if happening is Happening.ENTERS:
        matches_new_card = not (description.captive or description.exhausted or description.loving)
        return None if matches_new_card else "a card enters play ready, free and loving nobody"
    if happening is Happening.DIES or not _get_matching_kinds(description):
        return None
    if not _filter_kinds(Kind.UNIT, _get_matching_kinds(description)):
        return "only a unit attacks, is captured or is freed"
    if description.captive and happening is not Happening.CAPTURED:
        return "a unit that attacks or is freed is no captive"
    return None


def _find_description_warnings(value: object, prefix: str, tags: tuple[str, ...]) -> Iterator[str]:
    for path, owner, part in walk_fields(value, prefix):
        if isinstance(part, Description):
            in_play = not isinstance(owner, TakingStep | Discount)
            yield from _find_match_warnings(part, path, tags, in_play=in_play)


def _find_match_warnings(
    description: Description, path: str, tags: tuple[str, ...], *, in_play: bool
) -> Iterator[str]:
    if in_play and not _get_matching_kinds(description):
        yield f"No card in play can fit the description in {path}."
    if description.tag and description.tag not in tags:
        yield from find_description_tag_warnings(description.tag, path)


def _find_scoped_warnings(effect: Effect, prefix: str, outer: _Scope) -> Iterator[str]:
    scope, current_path = outer, None
    for location in walk_effect(effect, prefix):
        if location.effect_path != current_path:  # first step of the effect or of a mode
            current_path = location.effect_path
            scope = outer._replace(
                kinds=dict(outer.kinds), absent=dict(outer.absent), captives=set(outer.captives)
            )
            for ref, description in zip(TARGET_INDEX, location.effect.targets, strict=False):
                scope.kinds[ref] = _get_matching_kinds(description)
                if description.captive:
                    scope.captives.add(ref)
                path = f"{current_path}targets[{TARGET_INDEX[ref]}]"
                yield from _find_match_warnings(description, path, scope.tags, in_play=True)
        yield from _find_step_warnings(location, scope)
        step = location.step
        if (
            isinstance(step, Destroy | Return)
            and isinstance(step.subject, Ref)
            and not location.if_depth
        ):
            scope.absent.setdefault(step.subject, "its card has left play by then")
        if isinstance(step, Free):  # two subjects may alias one card
            scope.captives.clear()
        elif isinstance(step, Capture) and isinstance(step.subject, Ref) and not location.if_depth:
            kinds = scope.kinds[step.subject]
            if kinds == _filter_kinds(Kind.UNIT, kinds):
                scope.captives.add(step.subject)


def _find_step_warnings(location: StepLocation, scope: _Scope) -> Iterator[str]:
    step = location.step
    yield from _find_description_warnings(step, location.path, scope.tags)
    if isinstance(step, BonusStep):
        # A declared attacker that gains wall stays in combat, where its other keywords apply.
        is_late_wall = scope.follows_attack and Keyword.WALL in step.keywords
        keywords = [word for word in step.keywords if not (is_late_wall and word is Keyword.WALL)]
        other_keywords = scope.keywords.get(step.subject, ())
        yield from find_keyword_warnings(keywords, other_keywords, f"{location.path}.keywords")
    if reason := _find_no_op_reason(step, scope):
        yield f"The {type(step).__name__} in {location.path} does nothing: {reason}."
    for path, _, part in walk_fields(step, location.path):
        if isinstance(part, AttackOf) and (
            reason := _find_subject_mismatch(part.subject, Kind.UNIT, scope)
        ):
            yield f"The AttackOf in {path} is always 0: {reason}."
        if isinstance(part, Fits) and (reason := _find_never_true_reason(part, scope)):
            yield f"The Fits in {path} is never true: {reason}."
    if isinstance(step, Create):
        for warning in step.card.warnings:
            yield f"In the token {step.card.id!r}, {warning[0].lower()}{warning[1:]}"


def _find_no_op_reason(step: object, scope: _Scope) -> str | None:
    amount: int | Amount | None = getattr(step, "amount", None)
    if isinstance(amount, Count | HandSize) and amount.times < 0:
        return "outside a bonus, a negative amount is 0"
    if isinstance(step, BonusStep) and not (step.attack or step.defense or step.keywords):
        return "it gives no bonus"
    if isinstance(step, TakingStep) and step.description.max_cost == 0:
        return "every card costs at least 1"
    if isinstance(step, Ready | Capture) and _is_captive(step.subject, scope):
        return "a captive cannot be " + ("readied" if isinstance(step, Ready) else "captured again")
    if isinstance(step, Bond):
        if step.lover is step.beloved and isinstance(step.lover, Ref):
            return "a character cannot love itself"
        reasons = (
            _find_subject_mismatch(subject, Kind.CHARACTER, scope)
            for subject in step._get_subjects()
        )
        return next(filter(None, reasons), None)
    return (
        _find_subject_mismatch(step.subject, step._subject_kind, scope)
        if isinstance(step, CardStep)
        else None
    )


def _is_captive(subject: Subject, scope: _Scope) -> bool:
    return subject.description.captive if isinstance(subject, Each) else subject in scope.captives


def _find_subject_mismatch(subject: Subject, required_kind: Kind, scope: _Scope) -> str | None:
    if isinstance(subject, Ref) and subject in scope.absent:
        return scope.absent[subject]
    kinds = (
        _get_matching_kinds(subject.description)
        if isinstance(subject, Each)
        else scope.kinds[subject]
    )
    # A description that fits nothing has a warning of its own.
    return (
        f"it works only on {_KIND_PHRASES[required_kind]}"
        if kinds and not _filter_kinds(required_kind, kinds)
        else None
    )


def _find_never_true_reason(condition: Fits, scope: _Scope) -> str | None:
    assert isinstance(condition.subject, Ref)
    kinds, matching_kinds = (
        scope.kinds[condition.subject],
        _get_matching_kinds(condition.description),
    )
    if kinds and matching_kinds and not kinds & matching_kinds:
        return "its card is of another kind"
    if condition.subject is Ref.SELF and condition.description.other:
        return "this card is not another"
    return scope.absent.get(condition.subject)
