"""Formatting of an effect's steps as clauses, in any language.

A step uses the message ``step.<type>``, or ``step.<type>.<who>`` if it applies to seats. The
arguments are the step's formatted fields, so a new step needs only its messages. A step that has a
``verb.<type>`` message shares a clause with adjacent steps: "exhaust and capture it".

An amount wraps its clause: "... for each enemy unit" if that is unambiguous, else "... X ..., where
X is ...".
"""

from collections.abc import Callable, Mapping
from functools import reduce
from itertools import groupby
from typing import Any, NamedTuple

import attrs

from cardrules._core.i18n.formatter import MessageFormatter
from cardrules._core.i18n.templates import AGAIN
from cardrules._core.values import get_type_name
from cardrules.prestige._text import phrases
from cardrules.prestige._text.phrases import DescriptionStyle
from cardrules.prestige.cards import (
    Amount,
    AttackOf,
    Aura,
    Card,
    Condition,
    Count,
    Description,
    Each,
    Fits,
    If,
    Kind,
    OneOf,
    Ref,
    Return,
    Step,
    Unit,
    Whenever,
    Who,
)
from cardrules.prestige.cards._effects import Effect
from cardrules.prestige.cards._steps import CardStep, get_amount_fields
from cardrules.prestige.cards._subjects import TARGET_INDEX, Subject, can_match_self

_VARIABLE_NAMES = "XY"


class AsToken(NamedTuple):
    """Selects the token variant of a card's text: a token never returns to a hand."""

    card: Card


class EffectFormatter:
    """Formats one ability in order, tracking context so that each card reference is unambiguous.

    "It" refers only to the sole subject of the previous clause. "That unit" and "other" are
    expanded once a second card has been described. `kind` is the card's kind, `trigger` is the
    ability if it binds ``THAT``, and `token` is true if the card is a token.
    """

    def __init__(
        self,
        formatter: MessageFormatter,
        kind: str,
        trigger: Whenever | None = None,
        token: bool = False,
    ) -> None:
        self.formatter, self.kind, self.trigger, self.token = formatter, kind, trigger, token
        self.targets: tuple[Description, ...] = ()
        self.last_subjects: tuple[Subject, ...] = ()
        self.description_count = 0

    def _select_style(self, description: Description) -> DescriptionStyle:
        """Count `description` as the next one in the text, and return its style."""
        self.description_count += 1
        if not can_match_self(self.kind, description):
            return DescriptionStyle.NO_OTHER
        return DescriptionStyle.PLAIN if self.description_count == 1 else DescriptionStyle.NOT_THIS

    def format_indefinite(self, description: Description, count: int = 1) -> str:
        return phrases.format_indefinite(
            self.formatter, description, count, self._select_style(description)
        )

    def format_each(self, description: Description) -> str:
        return phrases.format_each(self.formatter, description, self._select_style(description))

    def format_clauses(self, effect: Effect) -> list[str]:
        """Return the clauses of `effect`, one per sentence."""
        if isinstance(effect.steps[0], OneOf):
            return [self.formatter("step.one-of"), *self.format_modes(effect.steps[0])]
        self.targets, clauses = effect.targets, list[str]()
        if self.targets:
            runs = groupby(self.targets)
            targets = self.formatter.format_list(
                [self.format_indefinite(target, len(list(run))) for target, run in runs]
            )
            clauses.append(self.formatter("choose", targets=targets, count=len(self.targets)))
            self.last_subjects = tuple(TARGET_INDEX)[: len(self.targets)]
        return clauses + self._format_steps(effect.steps, nested=False)

    def format_modes(self, choice: OneOf) -> list[str]:
        clauses: list[str] = []
        for number, mode in enumerate(choice.modes, 1):
            self.last_subjects = ()
            first, *rest = self.format_clauses(mode)
            clauses += [self.formatter("step.one-of.mode", number=number, effect=first), *rest]
        return clauses

    def _format_steps(self, steps: tuple[Step, ...], *, nested: bool) -> list[str]:
        clauses = []
        for run in self._group_by_clause(steps):
            if isinstance(run[0], If):
                parts = self._format_if(run[0])
                # Parentheses delimit a nested "if".
                clauses += [f"({'; '.join(parts)})"] if nested else parts
                self.last_subjects = ()
            else:
                clauses.append(self._format_clause(run))
                self.last_subjects = () if _has_computed_amount(run[0]) else run[0]._get_subjects()
        return clauses

    def _format_if(self, step: If) -> list[str]:
        formatter, condition = self.formatter, self._format_condition(step.condition)
        if not step.steps:
            return [
                formatter(
                    "step.if.unless",
                    condition=condition,
                    effect=self._format_branch(step.otherwise),
                )
            ]
        previous_subjects = self.last_subjects
        clauses: list[str] = [
            formatter("step.if", condition=condition, effect=self._format_branch(step.steps))
        ]
        if step.otherwise:
            self.last_subjects = (
                previous_subjects if self.last_subjects == previous_subjects else ()
            )
            clauses.append(
                formatter("step.if.otherwise", effect=self._format_branch(step.otherwise))
            )
        return clauses

    def _format_branch(self, steps: tuple[Step, ...]) -> str:
        clauses = self._format_steps(steps, nested=True)
        return reduce(
            lambda first, then: self.formatter("step.if.then", first=first, then=then), clauses
        )

    def _format_condition(self, condition: Condition) -> str:
        formatter = self.formatter
        if isinstance(condition, Fits):
            subject, self.last_subjects = (
                self._format_field(condition.subject),
                (condition.subject,),
            )
            description = self.format_indefinite(condition.description)
            return formatter("condition.fits", subject=subject, description=description)
        amount = condition.amount
        minimum = -(-condition.n // amount.times)  # ceiling division: 2x >= 5 means x >= 3
        text = self._format_amount("condition.", amount, minimum)
        self.last_subjects = (amount.subject,) if isinstance(amount, AttackOf) else ()
        return text

    def _format_amount(self, group: str, amount: Amount, count: int) -> str:
        key = group + get_type_name(type(amount))
        if isinstance(amount, Count):
            description = amount.description
            noun = phrases.format_counted(
                self.formatter, description, count, self._select_style(description)
            )
            return self.formatter(key, noun=noun, count=count)
        if isinstance(amount, AttackOf):
            return self.formatter(key, subject=self._format_field(amount.subject), count=count)
        return self.formatter(f"{key}.{amount.who}", count=count)

    def _group_by_clause(self, steps: tuple[Step, ...]) -> list[list[Step]]:
        runs: list[list[Step]] = []
        for step in steps:
            if runs and self._can_share_clause(runs[-1][-1], step):
                runs[-1].append(step)
            else:
                runs.append([step])
        return runs

    def _can_share_clause(self, step: Step, following: Step) -> bool:
        """Return whether both steps fit one clause. An `Each` is re-evaluated, so never does."""
        return (
            isinstance(step, CardStep)
            and isinstance(following, CardStep)
            and isinstance(step.subject, Ref)
            and step.subject is following.subject
            and type(step) is not type(following)
            and self.formatter.has_key(_get_verb_key(step))
            and self.formatter.has_key(_get_verb_key(following))
        )

    def _format_clause(self, run: list[Step]) -> str:
        step, formatter = run[0], self.formatter
        if (
            self.last_subjects == (Ref.BEARER,)
            and isinstance(step, CardStep)
            and step._subject_kind in (Kind.CARD, Kind.OBJECT)
        ):
            self.last_subjects = ()  # "it" could be the equipment
        if formatter.has_key(_get_verb_key(step)):
            verbs = formatter.format_list(formatter(_get_verb_key(member)) for member in run)
            return formatter("step.verbs", None, verbs=verbs, **self._build_arguments(step, {}))
        key = f"step.{get_type_name(type(step))}"
        who = getattr(step, "who", None)
        key = f"{key}.{who}" if isinstance(who, Who) else key
        if self.token and step == Return(Ref.SELF):
            key += "+token"
        return self.format_with_amounts(step, lambda arguments: formatter(key, None, **arguments))

    def format_with_amounts(self, value: Any, clause: Callable[[dict[str, object]], str]) -> str:
        """Return the clause of a step or an aura, followed by the definitions of its amounts."""
        formatter, numbers = self.formatter, get_amount_fields(value)
        amounts = {name: n for name, n in numbers.items() if isinstance(n, Amount)}
        if counted_description := _find_sole_counted_description(value):
            text = clause(
                self._build_arguments(value, {name: n.times for name, n in amounts.items()})
            )
            return formatter(
                "amount.for-each", clause=text, each=self.format_each(counted_description)
            )
        unsigned = {name: n if name == "amount" else _drop_sign(n) for name, n in amounts.items()}
        letters = dict(zip(dict.fromkeys(unsigned.values()), _VARIABLE_NAMES, strict=False))
        substitutions = {
            name: ("" if name == "amount" else "+" if n.times > 0 else "-")
            + letters[unsigned[name]]
            for name, n in amounts.items()
        }
        text = clause(self._build_arguments(value, substitutions))
        if not amounts:
            return text
        self.last_subjects = ()
        definitions = [self._format_variable(letter, amount) for amount, letter in letters.items()]
        return formatter("amount.where", clause=text, meanings=formatter.format_list(definitions))

    def _format_variable(self, letter: str, amount: Amount) -> str:
        text = self._format_amount("amount.", amount, 2)
        if amount.times == 1:
            return self.formatter("amount.is", letter=letter, amount=text)
        return self.formatter("amount.is-times", letter=letter, times=amount.times, amount=text)

    def _build_arguments(
        self, value: Any, substitutions: Mapping[str, int | str]
    ) -> dict[str, object]:
        """Return the formatted fields of `value`, plus the ``count`` and ``bonus`` arguments."""
        values: dict[str, Any] = attrs.asdict(value, recurse=False) | dict(substitutions)
        if isinstance(value, Aura):
            del values["description"]  # the caller formats it as the subject
        arguments = {name: self._format_field(field_value) for name, field_value in values.items()}
        if isinstance(subject := values.get("subject"), Ref) and self.last_subjects == (subject,):
            arguments |= {AGAIN: True, "noun": self._format_noun(subject)}
        if "amount" in arguments:
            arguments["count"] = arguments["amount"]
        if "keywords" in arguments:
            strength = values["attack"], values["defense"], values["keywords"]
            arguments["bonus"] = phrases.format_bonus(self.formatter, *strength)
        if isinstance(values.get("lover"), Ref) and values["lover"] is values["beloved"]:
            arguments["beloved"] = self.formatter("subject.itself") or arguments["beloved"]
        if isinstance(token := values.get("card"), Card):
            arguments["card"] = self.formatter._replace(cards={token.id: token}).format_name(
                token.id
            )
            arguments["definition"] = self._format_token_definition(token)
        return arguments

    def _format_token_definition(self, token: Card) -> str:
        kind: str = self.formatter(f"kind.{token.kind}")
        if isinstance(token, Unit):
            stats = f"{token.attack}/{token.defense}"
            kind = self.formatter("token.unit", kind=kind, strength=stats)
        text = self.formatter.format_value(AsToken(token))
        self.description_count += 1
        return self.formatter("token.with-text", token=kind, text=text) if text else kind

    def _format_field(self, value: object) -> object:
        if isinstance(value, Ref):
            return self._format_reference(value)
        if isinstance(value, Description):
            self.description_count += 1
            return phrases.format_indefinite(
                self.formatter, value, 1, DescriptionStyle.OUTSIDE_PLAY
            )
        return self.format_each(value.description) if isinstance(value, Each) else value

    def _format_noun(self, subject: Ref) -> str:
        kind = "character" if subject is Ref.BEARER else self.kind
        if subject is Ref.THAT and self.trigger:
            kind = self.trigger.description.kind
        elif subject in TARGET_INDEX:
            kind = self.targets[TARGET_INDEX[subject]].kind
        return self.formatter(f"noun.{kind}", count=1)

    def _format_reference(self, subject: Ref) -> str:
        formatter = self.formatter
        # A locale leaves "subject.it" empty if its pronoun would be ambiguous.
        if self.last_subjects == (subject,) and (pronoun := formatter("subject.it")):
            return pronoun
        if subject is Ref.SELF:
            return formatter(f"this.{self.kind}")
        if subject is Ref.BEARER:
            return formatter("subject.bearer")
        if subject is Ref.THAT:
            return formatter(
                "subject.that" + "+in-full" * (self.description_count > 1),
                noun=self._format_noun(subject),
            )
        if len(self.targets) == 1:
            return formatter(f"chosen.{self.targets[0].kind}")
        return formatter(f"subject.target-{TARGET_INDEX[subject] + 1}")


def _get_verb_key(step: Step) -> str:
    return f"verb.{get_type_name(type(step))}"


def _drop_sign(amount: Amount) -> Amount:
    return attrs.evolve(amount, times=abs(amount.times))


def _has_computed_amount(step: Step) -> bool:
    return any(isinstance(number, Amount) for number in get_amount_fields(step).values())


def _find_sole_counted_description(value: Any) -> Description | None:
    """Return the description if every number in `value` is a `Count` of it, else None."""
    numbers = {name: number for name, number in get_amount_fields(value).items() if number}
    counts = [number for number in numbers.values() if isinstance(number, Count)]
    descriptions = {count.description for count in counts}
    has_only_counts = len(counts) == len(numbers) and not getattr(value, "keywords", ())
    negative = "amount" in numbers and any(count.times < 0 for count in counts)
    return (
        descriptions.pop() if has_only_counts and len(descriptions) == 1 and not negative else None
    )
