"""Maps each Cardia value to its message key and template arguments."""

from collections.abc import Callable, Mapping
from typing import Any

from cardrules._core.events import Outcome, SecretCard
from cardrules._core.i18n.formatter import Details, MessageFormatter, ValueFormatter, cache_phrases
from cardrules.cardia import _moves as moves
from cardrules.cardia import events
from cardrules.cardia._cards import CARDS, Card, Faction, Location
from cardrules.cardia._explanations import Explanation, Part, Rule
from cardrules.cardia._view_parts import Clue, Reason, Waiting


@cache_phrases
def format_owned_card(
    formatter: MessageFormatter, seat: int | None, card: str, influence: int | None = None
) -> str:
    """Return `card` with its owner, as in "your Judge", since both seats may have the same card."""
    key = "card.owned" if influence is None else "card.owned-with-influence"
    return (
        formatter.format_name(card)
        if seat is None
        else formatter(key, seat, noun=formatter.format_name(card), influence=influence)
    )


@cache_phrases
def format_card_with_influence(formatter: MessageFormatter, card: str) -> str:
    return formatter(
        "card.with-influence", noun=formatter.format_name(card), influence=CARDS[card].influence
    )


def _format_faction(formatter: MessageFormatter, faction: str | None) -> str:
    return formatter(f"faction.{faction}") if faction else ""


# Events


def _create_card_event_formatter(get_key: Callable[[Any], str]) -> ValueFormatter:
    def format_event(formatter: MessageFormatter, event: Any) -> str:
        change = getattr(event, "change", 0)
        card = format_owned_card(formatter, event.seat, event.card)
        return formatter(
            f"event.{get_key(event)}", card=card, change=f"{change:+}", count=abs(change)
        )

    return format_event


def _format_secret_card_event(formatter: MessageFormatter, key: str, event: SecretCard) -> str:
    if event.card is None:
        return formatter(f"{key}.unseen", event.seat)
    face_up = isinstance(event, events.Played) and event.face_up
    return formatter(key + ".face-up" * face_up, event.seat, card=formatter.format_name(event.card))


def _format_revealed(formatter: MessageFormatter, event: events.Revealed) -> str:
    first, second = (
        formatter("event.revealed.one", seat, card=formatter.format_name(card))
        for seat, card in enumerate(event.cards)
    )
    return formatter("event.revealed", first=first, second=second)


def _format_fired(formatter: MessageFormatter, event: events.Fired) -> str:
    key = "event.fired" if event.ability == event.card else "event.fired.copy"
    return formatter(
        key,
        card=format_owned_card(formatter, event.seat, event.card),
        ability=formatter.format_name(event.ability),
    )


def _format_targeted(formatter: MessageFormatter, event: events.Targeted) -> str:
    if event.by == event.seat:
        return formatter("event.targeted.own", event.by, noun=formatter.format_name(event.card))
    return formatter(
        "event.targeted", event.by, card=format_owned_card(formatter, event.seat, event.card)
    )


def format_delayed_effect(formatter: MessageFormatter, effect: Waiting) -> str:
    """Return `effect` as a clause. Fortune Teller and Blackmailer refer to the other seat."""
    ability = effect.ability
    key = f"waiting.{ability}" if formatter.has_key(f"waiting.{ability}") else "waiting.modifier"
    seat = 1 - effect.seat if ability in ("fortune-teller", "blackmailer") else effect.seat
    faction = _format_faction(formatter, effect.faction)
    return formatter(key, seat, round=effect.round, change=f"{effect.modifier:+}", faction=faction)


def _format_waiting(formatter: MessageFormatter, effect: Waiting) -> str:
    return formatter(
        "waiting",
        ability=formatter.format_name(effect.ability),
        effect=format_delayed_effect(formatter, effect),
    )


def _format_clue(formatter: MessageFormatter, clue: Clue) -> str:
    zones = {"hand": clue.hand, "face-down": clue.face_down, "buried": clue.buried}
    zone_list = formatter.format_list(
        (formatter(f"clue.{zone}") for zone, is_included in zones.items() if is_included), "or"
    )
    key = "clue.all" if len(clue.cards) == clue.at_least else "clue.some"
    return formatter(
        key,
        cards=formatter.format_list(map(formatter.format_name, clue.cards)),
        count=clue.at_least,
        where=zone_list,
    )


# Prompts, violations, outcomes and explanations


def format_prompt(formatter: MessageFormatter, card: str | None, details: Details) -> str:
    key = f"prompt.{details['question']}"
    if details["question"] == "target-to-modify":
        key += f".{card}" + ".second" * bool(details["target"])
    return formatter(
        key,
        card=formatter.format_name(card or Location.SERPENT_TEMPLE),
        count=details.get("count"),
        change=f"{details.get('change', 0):+}",
        faction=_format_faction(formatter, details.get("faction")),
    )


def format_violation(formatter: MessageFormatter, details: Details) -> str:
    key = ".".join(filter(None, ["refusal", details["reason"], details.get("side")]))
    return formatter(
        key,
        noun=formatter.format_name(details["card"]),
        faction=_format_faction(formatter, details.get("faction")),
        influence=details.get("influence"),
        limit=details.get("limit"),
    )


def format_outcome(formatter: MessageFormatter, outcome: Outcome) -> str:
    """Return the sentence for `outcome.cause`, or the generic one for `outcome.reason`."""
    cause, fallback_key = outcome.cause, f"ending.{outcome.reason}"
    if cause is None:
        return formatter(fallback_key)
    if cause.rule == Rule.ABILITY and outcome.reason == Reason.NO_CARDS:
        return formatter("ending.puppeteer", 1 - (cause.seat or 0))
    key = f"ending.{cause.card if cause.rule == Rule.ABILITY else cause.rule}"
    if cause.seat is None:
        key += ".level" if cause.rule == Rule.EMPTY_HAND and outcome.winner is None else ".both"
    card = CARDS.get(cause.card or "")
    faction = _format_faction(formatter, card and card.faction)
    return formatter(key if formatter.has_key(key) else fallback_key, cause.seat, faction=faction)


def _format_part(formatter: MessageFormatter, part: Part) -> str:
    key = f"part.{part.card if part.rule is Rule.ABILITY else part.rule}"
    card = part.card and format_owned_card(formatter, part.seat, part.card)
    return formatter(key, card=card, influence=part.influence, change=f"{part.influence:+}")


def _format_explanation(formatter: MessageFormatter, explanation: Explanation) -> str:
    first, second = (
        format_owned_card(formatter, seat, explanation.cards[seat], explanation.influences[seat])
        for seat in (0, 1)
    )
    sentences: list[str] = [
        formatter("explanation", number=explanation.position + 1, first=first, second=second)
    ]
    modified_seats = {part.seat for part in explanation.parts if part.rule is Rule.MODIFIER}
    for part in explanation.parts:
        if part.rule is not Rule.PRINTED or part.seat in modified_seats:
            sentences.append(_format_part(formatter, part))
    if not any(explanation.signets):
        sentences.append(formatter("explanation.no-signet"))
    return " ".join(sentences)


FORMATTERS: Mapping[type, ValueFormatter] = {
    Card: lambda formatter, card: formatter(f"text.{card.id}"),
    Location: lambda formatter, location: formatter(f"text.{location}"),
    Faction: _format_faction,
    Waiting: _format_waiting,
    Clue: _format_clue,
    Explanation: _format_explanation,
    Part: _format_part,
    events.LocationChosen: lambda formatter, event: formatter(
        "event.location-chosen", location=formatter.format_name(event.location)
    ),
    events.RoundBegan: lambda formatter, event: formatter("event.round-began", round=event.round),
    events.Played: lambda formatter, event: _format_secret_card_event(
        formatter, "event.played", event
    ),
    events.LaidFaceDown: lambda formatter, event: formatter("event.laid-face-down"),
    events.Revealed: _format_revealed,
    events.Fired: _format_fired,
    events.Targeted: _format_targeted,
    events.Named: lambda formatter, event: formatter(
        "event.named", event.seat, faction=_format_faction(formatter, event.faction)
    ),
    events.EffectSet: lambda formatter, event: _format_waiting(formatter, event.effect),
    events.ModifierChanged: _create_card_event_formatter(lambda event: "modifier-changed"),
    events.TokenChanged: _create_card_event_formatter(
        lambda event: f"token-changed.{'gained' if event.token else 'lost'}"
    ),
    events.SignetsChanged: _create_card_event_formatter(
        lambda event: f"signets-changed.{'gained' if event.change > 0 else 'lost'}"
    ),
    events.Discarded: _create_card_event_formatter(lambda event: f"discarded.{event.zone}"),
    events.Returned: _create_card_event_formatter(lambda event: "returned"),
    events.EncounterLeft: lambda formatter, event: formatter(
        "event.encounter-left", number=event.position + 1
    ),
    events.Substituted: _create_card_event_formatter(lambda event: "substituted"),
    events.Buried: lambda formatter, event: _format_secret_card_event(
        formatter, "event.buried", event
    ),
    events.Shuffled: lambda formatter, event: formatter("event.shuffled", event.seat),
    moves.Play: lambda formatter, move: formatter(
        "move.play", card=formatter.format_name(move.card)
    ),
    moves.Target: lambda formatter, move: formatter(
        f"move.target.{move.side}", noun=formatter.format_name(move.card)
    ),
    moves.TargetNext: lambda formatter, move: formatter("move.target-next"),
    moves.Strip: lambda formatter, move: formatter(f"move.strip.{move.marker}"),
    moves.Name: lambda formatter, move: formatter(
        "move.name", faction=_format_faction(formatter, move.faction)
    ),
    moves.Discard: lambda formatter, move: formatter(
        "move.discard", card=formatter.format_name(move.card)
    ),
    moves.Pass: lambda formatter, move: formatter("move.pass"),
    moves.Adjust: lambda formatter, move: formatter("move.adjust", change=f"{move.amount:+}"),
    moves.Bury: lambda formatter, move: formatter(
        "move.bury", card=formatter.format_name(move.card)
    ),
}
