"""The message key and arguments for each Prestige value.

An event or move whose key is ``event.<type>`` or ``move.<type>`` needs no code here:
`build_arguments` formats its fields.
"""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

import attrs

from cardrules._core.errors import IllegalMoveCode
from cardrules._core.events import Outcome
from cardrules._core.i18n.formatter import Details, MessageFormatter, ValueFormatter
from cardrules._core.moves import Concede
from cardrules._core.values import get_data_fields, get_type_name
from cardrules._serialization.decoder import decode_value
from cardrules.prestige import _moves as moves
from cardrules.prestige import events
from cardrules.prestige._decks.problem_text import format_problem
from cardrules.prestige._decks.problems import Problem
from cardrules.prestige._explanations import Explanation, Part, Rule
from cardrules.prestige._text import card_text, phrases
from cardrules.prestige._text.effect_text import AsToken
from cardrules.prestige._view_parts import Announcement
from cardrules.prestige.cards import Ability, Affinity, Card, Description, Each, Keyword

# Fields that hold the id of another card in play, and fields that hold a seat.
_CARD_ID_FIELDS = ("attacker", "blocker", "beloved", "bearer")
_SEAT_FIELDS = ("seat", "owner", "controller", "by")


def format_card_in_play(
    formatter: MessageFormatter, id: int | None, card: str | None = None
) -> str:
    """Return a label such as "Rinaldo #3", omitting the name or id if it is unknown."""
    card = card or formatter.in_play.get(id or 0)
    if card is None:
        return f"#{id}"
    name = formatter.format_name(card)
    return name if id is None else formatter("piece", name=name, id=id)


def build_arguments(formatter: MessageFormatter, value: Any) -> dict[str, Any]:
    fields = {field.name: getattr(value, field.name) for field in get_data_fields(type(value))}
    arguments = {**fields, "seat": None}
    for name in _SEAT_FIELDS:
        if name in fields:
            arguments["seat"] = fields[name]
            break
    if "id" in fields or "card" in fields:
        arguments["card"] = format_card_in_play(formatter, fields.get("id"), fields.get("card"))
    for name in _CARD_ID_FIELDS:
        if name in fields:
            arguments[name] = format_card_in_play(formatter, fields[name])
    if "amount" in fields:
        arguments["count"] = fields["amount"]
    if "keywords" in fields:
        arguments["bonus"] = phrases.format_bonus(
            formatter, value.attack, value.defense, value.keywords
        )
    if "affinity" in fields:
        arguments["affinity"] = formatter.format_value(Affinity(value.affinity))
    return arguments


def _create_default_formatter(group: str) -> ValueFormatter:
    return lambda formatter, value: formatter(
        f"{group}.{get_type_name(type(value))}", **build_arguments(formatter, value)
    )


def format_announcement(
    formatter: MessageFormatter,
    kind: str,
    seat: int,
    card: str,
    targets: Iterable[str] = (),
    mode: int | None = None,
) -> str:
    """Return a sentence without its full stop. `card` and `targets` are already formatted."""
    key = f"announcement.{kind}"
    text = formatter(key if formatter.has_key(key) else "announcement.play", seat, card=card)
    if mode is not None:
        text = formatter("announcement.mode", announcement=text, mode=mode)
    if target_names := list(targets):
        arguments = {
            "announcement": text,
            "targets": formatter.format_list(target_names),
            "count": len(target_names),
        }
        return formatter("announcement.targeting", None, **arguments)
    return text


def _format_announcement_value(formatter: MessageFormatter, value: Announcement) -> str:
    targets = (format_card_in_play(formatter, id) for id in value.targets if id is not None)
    text = format_announcement(
        formatter,
        value.kind,
        value.seat,
        format_card_in_play(formatter, value.source, value.card),
        targets,
        value.mode,
    )
    return formatter("announcement.cancelled", announcement=text) if value.cancelled else text


def _format_announced(formatter: MessageFormatter, event: events.Announced) -> str:
    card = format_card_in_play(formatter, event.source, event.card)
    return formatter.format_sentence(format_announcement(formatter, event.kind, event.seat, card))


def _format_choice_sealed(formatter: MessageFormatter, event: events.ChoiceSealed) -> str:
    choice = {None: "unseen", True: "mulligan", False: "keep"}[event.mulligan]
    return formatter(f"event.choice-sealed.{choice}", event.seat)


def _format_prestige_changed(formatter: MessageFormatter, event: events.PrestigeChanged) -> str:
    key = "event.prestige-changed." + ("gained" if event.change > 0 else "lost")
    return formatter(key, event.seat, count=abs(event.change))


# Prompts, violations, outcomes and explanations


def _format_descriptions(formatter: MessageFormatter, data: Any) -> str:
    """Format `data`, the dict of a `Description` or a list of such dicts."""
    descriptions = data if isinstance(data, list) else [data]
    return phrases.format_targets(
        formatter, (decode_value(Description, item, "wanted") for item in descriptions)
    )


def _format_description_outside_play(formatter: MessageFormatter, data: Any) -> str:
    return phrases.format_indefinite(
        formatter,
        decode_value(Description, data, "wanted"),
        1,
        phrases.DescriptionStyle.OUTSIDE_PLAY,
    )


def format_prompt(formatter: MessageFormatter, card: str | None, details: Details) -> str:
    key = f"prompt.{details['question']}"
    arguments = {**details, "card": card and formatter.format_name(card), "seat": None}
    match details["question"]:
        case "target":
            arguments |= {
                "wanted": _format_descriptions(formatter, details["wanted"]),
                "total": details["count"],
            }
            key += ".of-several" * (details["count"] > 1)
            if details["wanted"].get("optional"):
                return formatter("prompt.target.optional", question=formatter(key, **arguments))
        case "search" | "recover":
            arguments["wanted"] = _format_description_outside_play(formatter, details["wanted"])
        case "pay" if formatter.has_key(f"{key}+{details['kind']}"):
            key += f"+{details['kind']}"
        case "mode":
            source_card = formatter.cards.get(card or "")
            assert isinstance(source_card, Card)
            arguments["modes"] = card_text.format_modes(formatter, source_card, details["ability"])
        case "react":
            targets = (
                format_card_in_play(formatter, id, target_card)
                for id, target_card in zip(details["targets"], details["target_cards"], strict=True)
                if id is not None
            )
            source = format_card_in_play(formatter, details["source"], card)
            arguments["announcement"] = format_announcement(
                formatter, details["kind"], details["seat"], source, targets, details.get("mode")
            )
        case "deal":
            arguments["attacker"] = format_card_in_play(formatter, details["attacker"], card)
            arguments["blocker"] = format_card_in_play(
                formatter, details["blocker"], details["blocker_card"]
            )
            arguments["count"] = details["left"]
    return formatter(key, **arguments)


def format_violation(formatter: MessageFormatter, details: Details) -> str:
    reason = details["reason"]
    arguments = {
        **details,
        "card": format_card_in_play(formatter, details.get("id"), details.get("card")),
    }
    key = f"refusal.{reason}"
    kind = details.get("kind") if details.get("id") is not None else "play"
    if "wanted" in details:
        format_description = (
            _format_description_outside_play if reason == "unfit-card" else _format_descriptions
        )
        arguments["wanted"] = format_description(formatter, details["wanted"])
    if "beloved" in details:
        arguments["beloved"] = format_card_in_play(
            formatter, details["beloved"], details["beloved_card"]
        )
    if "attacker" in details:
        arguments["attacker"] = format_card_in_play(
            formatter, details["attacker"], details["attacker_card"]
        )
    if "cost" in details:
        price = formatter(f"refusal.cost.{kind}", card=arguments["card"], cost=details["cost"])
        key = key if details["ready"] else "refusal.no-energy"
        missing_names = [
            formatter.format_value(affinity)
            for affinity in map(Affinity, details.get("missing", ""))
        ]
        missing = formatter.format_list(dict.fromkeys(missing_names)) if missing_names else ""
        return formatter(key, price=price, ready=details["ready"], missing=missing)
    if reason == "main-phase-only":
        key += f".{kind}"
    if reason == "answers-other":
        key += f".{details['answers']}"
    return formatter(key, **arguments)


def format_outcome(formatter: MessageFormatter, outcome: Outcome) -> str:
    key, cause = f"ending.{outcome.reason}", outcome.cause
    reason = (
        formatter(f"{key}.both") if outcome.winner is None else formatter(key, 1 - outcome.winner)
    )
    if cause is not None and cause.card is not None:
        return formatter("ending.by-card", why=reason, card=formatter.format_name(cause.card))
    return (
        formatter("ending.in-combat", why=reason) if cause and cause.rule == Rule.COMBAT else reason
    )


def _format_part(formatter: MessageFormatter, part: Part) -> str:
    """Return a phrase such as "+2/+0 from Durindana #3"."""
    if part.rule is Rule.PRINTED:
        values = [f"{part.attack}/{part.defense}", *map(formatter.format_value, part.keywords)]
        return formatter("part.printed", bonus=formatter.format_list(values))
    itemized = part.rule in (Rule.BOOST, Rule.GROWTH) and part.card is not None
    return formatter(
        f"part.{part.rule}" + ".by-card" * itemized, **build_arguments(formatter, part)
    )


def _format_explanation(formatter: MessageFormatter, explanation: Explanation) -> str:
    card = format_card_in_play(formatter, explanation.id, explanation.card)
    if explanation.attack is None:
        return formatter("refusal.not-a-unit", card=card)
    strength = f"{explanation.attack}/{explanation.defense}"
    if explanation.keywords:
        keywords = formatter.format_list(map(formatter.format_value, explanation.keywords))
        strength = formatter("explanation.keywords", strength=strength, keywords=keywords)
    parts = [
        p
        for p in explanation.parts
        if p.attack or p.defense or p.keywords or p.rule is Rule.PRINTED
    ]
    key = "explanation" if len(parts) > 1 else "explanation.as-printed"
    listed = formatter.join_with_commas(_format_part(formatter, part) for part in parts)
    sentences = [formatter(key, card=card, strength=strength, parts=listed)]
    if explanation.damage:
        sentences.append(formatter("explanation.damage", count=explanation.damage))
    beloved = next(
        (
            format_card_in_play(formatter, p.id, p.card)
            for p in explanation.parts
            if p.rule is Rule.BOND
        ),
        "",
    )
    violations = {
        "cannot-attack": explanation.cannot_attack,
        "cannot-block": explanation.cannot_block,
    }
    # A violation caused by a keyword needs no reason: the first sentence names the keyword.
    keys = [
        key if violation is IllegalMoveCode.BAD_TARGET else violation
        for key, violation in violations.items()
        if violation
    ]
    sentences += [formatter(f"explanation.{key}", beloved=beloved) for key in dict.fromkeys(keys)]
    return " ".join(sentences)


_EVENT_CLASSES = (
    cls
    for cls in vars(events).values()
    if attrs.has(cls) and isinstance(cls, type) and cls.__module__ == events.__name__
)

FORMATTERS: Mapping[type, ValueFormatter] = {
    Card: card_text.format_card,
    AsToken: lambda formatter, token: card_text.format_card(formatter, token.card, token=True),
    **dict.fromkeys(get_args(Ability), card_text.format_ability),
    Description: phrases.format_indefinite,
    Each: lambda formatter, subject: phrases.format_each(formatter, subject.description),
    Keyword: lambda formatter, keyword: formatter(f"keyword.{keyword}"),
    Affinity: lambda formatter, affinity: formatter(f"affinity.{affinity.name.lower()}"),
    Announcement: _format_announcement_value,
    Explanation: _format_explanation,
    Problem: format_problem,
    Part: _format_part,
    **{
        cls: _create_default_formatter("move") for cls in get_args(moves.Move) if cls is not Concede
    },
    **dict.fromkeys(_EVENT_CLASSES, _create_default_formatter("event")),
    events.ChoiceSealed: _format_choice_sealed,
    events.PhaseBegan: lambda formatter, e: formatter(
        "event.phase-began", phase=formatter(f"phase.{e.phase}")
    ),
    events.PrestigeChanged: _format_prestige_changed,
    events.Announced: _format_announced,
    events.Taken: lambda formatter, e: formatter(
        f"event.taken.{e.zone}", **build_arguments(formatter, e)
    ),
    events.Discarded: lambda formatter, e: formatter(
        f"event.discarded.{e.zone}", **build_arguments(formatter, e)
    ),
}
