"""Effect steps as data. The engine implements them, and the locales hold their text."""

from collections.abc import Iterable
from typing import ClassVar, final, get_args

from attrs import field, frozen

from cardrules._core import validation
from cardrules._core.error_text import format_value
from cardrules._core.values import Value
from cardrules.prestige.cards import _subjects
from cardrules.prestige.cards._amounts import Amount, Condition, check_amount, check_bonus
from cardrules.prestige.cards._card import Card
from cardrules.prestige.cards._subjects import (
    MATCHING_KINDS,
    TARGET_INDEX,
    Description,
    Keyword,
    Kind,
    Subject,
    Who,
)

MAX_STEPS = 16


# attrs evaluates the annotations of a converter, and `Step` is not defined yet.
def validate_steps(value: "Iterable[Step]") -> "tuple[Step, ...]":  # noqa: UP037
    steps = validation.validate_sequence(value, "steps", MAX_STEPS)
    for step in steps:
        validation.require(
            isinstance(step, get_args(Step)),
            f"steps must contain only steps, got {format_value(step)}",
        )
    return steps


def validate_targets(value: Iterable[Description]) -> tuple[Description, ...]:
    targets = validation.validate_sequence(value, "targets", len(TARGET_INDEX))
    return tuple(
        validation.validate_instance(target, Description, "each of targets") for target in targets
    )


@frozen
class _Step(Value):
    _has_type = True

    def _get_subjects(self) -> tuple[Subject, ...]:
        return ()


@frozen
class CardStep(_Step):
    _subject_kind: ClassVar[Kind] = Kind.CARD  # the step skips cards of other kinds

    subject: Subject = field(converter=_subjects.validate_subject)
    """``SELF``, a target such as ``T1``, ``THAT``, ``BEARER``, or an :class:`Each`."""

    def _get_subjects(self) -> tuple[Subject, ...]:
        return (self.subject,)


@final
@frozen
class Damage(CardStep):
    """Mark damage on a unit, until the end phase."""

    _subject_kind = Kind.UNIT

    amount: int | Amount

    def __attrs_post_init__(self) -> None:
        check_amount(self.amount, "Damage's amount")


@final
class Heal(CardStep):
    """Remove a unit's marked damage."""

    __slots__ = ()

    _subject_kind = Kind.UNIT


@frozen
class BonusStep(CardStep):
    _subject_kind = Kind.UNIT

    attack: int | Amount = 0
    defense: int | Amount = 0
    keywords: tuple[Keyword, ...] = field(default=(), converter=_subjects.validate_keywords)

    def __attrs_post_init__(self) -> None:
        check_bonus(self.attack, self.defense, f"{type(self).__name__}'s ")


@final
class Boost(BonusStep):
    """Change a unit's attack and defense, and give it keywords, until the end phase."""

    __slots__ = ()


@final
class Grow(BonusStep):
    """Like :class:`Boost`, for as long as the unit stays in play. The sum is held within ±99."""

    __slots__ = ()


@final
class Destroy(CardStep):
    """Put a card in its owner's discard pile. It dies, whatever its kind."""

    __slots__ = ()


@final
class Return(CardStep):
    """Put a card back in its owner's hand."""

    __slots__ = ()


@final
class Exhaust(CardStep):
    """Exhaust a card."""

    __slots__ = ()


@final
class Ready(CardStep):
    """Ready a card, unless it is a captive."""

    __slots__ = ()


@final
class Capture(CardStep):
    """Make a unit a captive."""

    __slots__ = ()

    _subject_kind = Kind.UNIT


@final
class Free(CardStep):
    """End a unit's captivity."""

    __slots__ = ()

    _subject_kind = Kind.UNIT


@final
class Unbond(CardStep):
    """Make a character stop loving."""

    __slots__ = ()

    _subject_kind = Kind.CHARACTER


@final
class Seize(CardStep):
    """Gain control of an object for good. Equipment becomes unassigned."""

    __slots__ = ()

    _subject_kind = Kind.OBJECT


@final
@frozen
class Bond(_Step):
    """Make one character love another, in place of any earlier beloved."""

    lover: Subject = field(converter=_subjects.validate_subject)
    beloved: Subject = field(converter=_subjects.validate_subject)

    def _get_subjects(self) -> tuple[Subject, ...]:
        return self.lover, self.beloved


@frozen
class SeatStep(_Step):
    who: Who = field(converter=_subjects.validate_who)
    """``YOU``, ``OPPONENT`` or ``BOTH``."""
    amount: int | Amount

    def __attrs_post_init__(self) -> None:
        check_amount(self.amount, f"{type(self).__name__}'s amount")


@final
class Gain(SeatStep):
    """Gain prestige."""

    __slots__ = ()


@final
class Lose(SeatStep):
    """Lose prestige."""

    __slots__ = ()


@final
class Draw(SeatStep):
    """Draw cards. A seat that cannot draw them all loses at the next check."""

    __slots__ = ()


@final
class Discard(SeatStep):
    """Discard cards of the hand's owner's choice."""

    __slots__ = ()


@final
class Cancel(_Step):
    """In a Reaction only: the announcement that it answers does nothing."""

    __slots__ = ()


@final
class Mill(SeatStep):
    """Discard cards from the top of a deck, or as many as there are. Nobody loses by it."""

    __slots__ = ()


@final
@frozen
class Create(_Step):
    """Put tokens of a unit or an object into play under your control."""

    card: Card
    """The token's definition. It cannot itself create."""
    amount: int | Amount = 1

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(self.card, Card, "Create's card")
        validation.require(
            self.card.kind in MATCHING_KINDS,
            f"Create's card must be a unit or an object, got the kind {self.card.kind}",
        )
        check_amount(self.amount, "Create's amount")


@frozen
class TakingStep(_Step):
    description: Description
    """The eligible cards. It may set only ``kind``, ``tag`` and ``max_cost``."""

    def __attrs_post_init__(self) -> None:
        validation.validate_instance(
            self.description, Description, f"{type(self).__name__}'s description"
        )


@final
class Search(TakingStep):
    """You may take one such card from your deck into your hand. Both seats see it."""

    __slots__ = ()


@final
class Recover(TakingStep):
    """Take one such card from your discard pile into your hand, if there is one."""

    __slots__ = ()


@final
@frozen
class If(_Step):
    """Do `steps` if a condition holds as this step begins, and `otherwise` if not."""

    condition: Condition
    steps: tuple[Step, ...] = field(converter=validate_steps)
    otherwise: tuple[Step, ...] = field(default=(), converter=validate_steps)

    def __attrs_post_init__(self) -> None:
        message = f"If's condition must be an AtLeast or a Fits, got {format_value(self.condition)}"
        validation.require(isinstance(self.condition, Condition), message)


@final
@frozen
class Mode(Value):
    """One choice of a :class:`OneOf`, with targets of its own."""

    steps: tuple[Step, ...] = field(converter=validate_steps)
    targets: tuple[Description, ...] = field(default=(), converter=validate_targets)


@final
@frozen(init=False)
class OneOf(_Step):
    """Two to four modes, of which one is picked. It is the only step of its effect."""

    modes: tuple[Mode, ...]

    def __init__(self, *each: Mode, modes: Iterable[Mode] = ()) -> None:
        all_modes = (*each, *validation.validate_sequence(modes, "OneOf's modes"))
        validated = tuple(
            validation.validate_instance(mode, Mode, "each of OneOf's modes") for mode in all_modes
        )
        object.__setattr__(self, "modes", validated)


Step = (
    Damage
    | Boost
    | Destroy
    | Return
    | Exhaust
    | Ready
    | Capture
    | Free
    | Bond
    | Unbond
    | Seize
    | Gain
    | Lose
    | Draw
    | Discard
    | Cancel
    | Heal
    | Grow
    | Create
    | Search
    | Recover
    | Mill
    | If
    | OneOf
)


def get_amount_fields(value: object) -> dict[str, int | Amount]:
    """Return the fields of a step or an aura that can hold an amount, by name."""
    names = ("amount", "attack", "defense")
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


# attrs copies a converter's annotation to each __init__, where the name Step would not resolve.
for _hints in (
    validate_steps.__annotations__,
    If.__init__.__annotations__,
    Mode.__init__.__annotations__,
):
    _hints.update({name: Iterable[Step] for name in _hints if _hints[name] == "Iterable[Step]"})
