"""Generation of a card's rules text. A trigger starts with the message ``when.<type>``."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardrules._core.i18n.formatter import MessageFormatter
from cardrules._core.i18n.templates import Language, Phrase
from cardrules._core.values import get_type_name
from cardrules.prestige._text import phrases
from cardrules.prestige._text.effect_text import EffectFormatter
from cardrules.prestige.cards import (
    Ability,
    Activated,
    Attacks,
    Aura,
    Cancel,
    Card,
    Description,
    Discount,
    Equipment,
    Event,
    Hits,
    OneOf,
    Permanent,
    Reaction,
    Ref,
    Unit,
    Whenever,
)
from cardrules.prestige.cards._abilities import Triggered


def format_card(formatter: MessageFormatter, card: Card, token: bool = False) -> str:
    """Return the rules text of `card`, which depends only on the language of `formatter`."""
    if token:
        return _format_token(formatter.game, formatter.language, card)
    cache = formatter.language.phrases
    if cached := cache.get(card):
        return cached[0]
    return cache.store_phrase(card, _build_card_text(formatter, card, token), None)


@lru_cache(maxsize=16)
def _format_token(game: str, language: Language, card: Card) -> Phrase:
    """Cache a token's text of any length, since one card can repeat it in 128 steps."""
    return _build_card_text(MessageFormatter(game, language), card, token=True)


def _build_card_text(formatter: MessageFormatter, card: Card, token: bool) -> Phrase:
    tags = [phrases.format_tag(formatter, tag) for tag in card.tags]
    opening = (
        [formatter("tags", tags=formatter.join_with_commas(tags), count=len(tags))] if tags else []
    )
    if isinstance(card, Permanent):
        abilities = (
            format_ability(
                formatter, ability, card.kind, token, followed=number < len(card.abilities)
            )
            for number, ability in enumerate(card.abilities, 1)
        )
        return formatter.join_parts(
            [*opening, *_format_printed_attributes(formatter, card), *abilities]
        )
    assert isinstance(card, Event | Reaction)
    clauses = EffectFormatter(formatter, card.kind).format_clauses(card)
    if isinstance(card, Reaction):
        if not card.targets and card.steps == (Cancel(),):
            clauses = [formatter("step.cancel-only")]
        clauses[0] = formatter(f"when.answering.{card.answers}", effect=clauses[0])
    return formatter.join_parts([*opening, _join_sentences(formatter, clauses)])


def _format_printed_attributes(formatter: MessageFormatter, card: Permanent) -> Iterator[str]:
    if isinstance(card, Unit):
        for keyword in card.keywords:
            yield formatter.format_sentence(formatter(f"keyword.{keyword}"))
    if isinstance(card, Equipment):
        slot = formatter(f"slot.{card.slot}")
        if card.attack or card.defense or card.keywords:
            bonus = phrases.format_bonus(formatter, card.attack, card.defense, card.keywords)
            yield formatter("equipment.gives", slot=slot, bonus=bonus)
        else:
            yield formatter.format_sentence(slot)
        yield formatter("equipment.assign", cost=card.assign)


def format_ability(
    formatter: MessageFormatter,
    ability: Ability,
    kind: str = "card",
    token: bool = False,
    followed: bool = False,
) -> str:
    """Return the text of `ability` on a card of `kind`. `followed` is true if more text follows."""
    effect_formatter = EffectFormatter(
        formatter, kind, ability if isinstance(ability, Whenever) else None, token
    )
    if isinstance(ability, Aura):
        return _format_aura(effect_formatter, ability)
    if isinstance(ability, Discount):
        cards = phrases.format_each(
            formatter, ability.description, phrases.DescriptionStyle.OUTSIDE_PLAY
        )
        return formatter("discount", cards=cards, amount=ability.amount)
    key, card = f"when.{get_type_name(type(ability))}", ""
    reference, this = Ref.SELF, formatter(f"this.{kind}")
    if isinstance(ability, Activated):
        key += ".pay" * bool(ability.cost.energy) + ".exhaust" * ability.exhaust
    elif isinstance(ability, Whenever):
        key, card = (
            f"{key}.{ability.happening}",
            effect_formatter.format_indefinite(ability.description),
        )
    elif isinstance(ability, Attacks | Hits) and kind == "equipment":
        reference, this = Ref.BEARER, formatter("subject.bearer")
    arguments = {"this": this, "cost": getattr(ability, "cost", ""), "card": card}
    if this in formatter(key, None, effect="", **arguments):
        effect_formatter.last_subjects = (reference,)
    first, *rest = effect_formatter.format_clauses(ability)
    opening = formatter(key, None, effect=first, **arguments)
    if followed and isinstance(ability.steps[0], OneOf):  # brackets show where the last mode ends
        return formatter.join_parts(
            [formatter.format_sentence(opening), f"[{_join_sentences(formatter, rest)}]"]
        )
    return _join_sentences(formatter, [opening, *rest])


def _format_aura(effect_formatter: EffectFormatter, aura: Aura) -> str:
    formatter, description = effect_formatter.formatter, aura.description
    subject = (
        effect_formatter.format_each(description)
        if isinstance(description, Description)
        else formatter(f"this.{effect_formatter.kind}")
    )
    return formatter.format_sentence(
        effect_formatter.format_with_amounts(
            aura, lambda arguments: formatter("aura", subject=subject, bonus=arguments["bonus"])
        )
    )


def format_modes(formatter: MessageFormatter, card: Card, ability: int | None) -> str:
    """Return the text of the modes of `card`, or of its ability at index `ability`."""
    effect = card.abilities[ability or 0] if isinstance(card, Permanent) else card
    assert isinstance(effect, Triggered | Whenever | Activated | Event | Reaction)
    choice = effect.steps[0]
    assert isinstance(choice, OneOf)
    effect_formatter = EffectFormatter(
        formatter, card.kind, effect if isinstance(effect, Whenever) else None
    )
    # the opening clause is omitted, so no reference may depend on it
    effect_formatter.description_count = 2
    return _join_sentences(formatter, effect_formatter.format_modes(choice))


def _join_sentences(formatter: MessageFormatter, clauses: Iterable[str]) -> str:
    return formatter.join_parts(map(formatter.format_sentence, clauses))
