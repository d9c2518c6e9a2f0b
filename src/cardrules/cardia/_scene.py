"""Builds the `Scene` of a Cardia view."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardrules._core.i18n.formatter import MessageFormatter
from cardrules._core.i18n.templates import Language
from cardrules._core.interfaces.scene import (
    CardFace,
    CardSection,
    FacePair,
    Hue,
    Note,
    NoteSection,
    RowSection,
    Scene,
    SceneHooks,
    Seat,
    Section,
    Tag,
    TagStyle,
    assemble_scene,
    format_seat_name,
    format_to_act_label,
)
from cardrules.cardia._cards import CARDS, Card, Faction
from cardrules.cardia._engine.round import SIGNETS_TO_WIN
from cardrules.cardia._moves import Side
from cardrules.cardia._rules_and_view import Cardia, View
from cardrules.cardia._text.messages import format_card_with_influence, format_delayed_effect
from cardrules.cardia._view_parts import PlayedCard, RowCard, Step, StepKind

_HUES = {
    Faction.REBELLION: Hue.BROWN,
    Faction.ACADEMY: Hue.GREEN,
    Faction.GUILD: Hue.CRIMSON,
    Faction.DYNASTY: Hue.BLUE,
}


def build_scene(view: View, formatter: MessageFormatter) -> Scene:
    location = view.location
    seats = (_build_seat(view, formatter, 0), _build_seat(view, formatter, 1))
    sections: list[Section] = [
        NoteSection(
            formatter("picture.location"),
            (Note(formatter.format_name(location), formatter.format_value(location)),)
            if location
            else (),
        ),
        RowSection(seats, formatter("picture.row"), tuple(_build_pairs(view, formatter))),
        NoteSection(
            formatter("picture.waiting"), tuple(_build_pending_effect_notes(view, formatter))
        ),
        NoteSection(formatter("picture.remembered"), tuple(_build_clue_notes(view, formatter))),
        CardSection(
            formatter("picture.your-hand"),
            tuple(_build_base_face(formatter, card) for card in view.hand),
        ),
    ]
    prompt_card = (prompt := view.prompt) and prompt.card
    detail = formatter.format_value(CARDS[prompt_card]) if prompt_card else ""
    return assemble_scene(
        view, formatter, formatter("picture.round", round=view.round), sections, detail
    )


def _build_seat(view: View, formatter: MessageFormatter, seat: int) -> Seat:
    player = view.players[seat]
    notes = []
    if player.discard:
        cards = formatter.join_with_commas(
            format_card_with_influence(formatter, card) for card in player.discard
        )
        notes.append(Note(formatter("picture.discarded"), cards))
    if player.buried:
        visible_text = formatter.join_with_commas(
            format_card_with_influence(formatter, card) for card in player.buried if card
        )
        count_text = formatter("picture.cards", count=len(player.buried))
        notes.append(Note(formatter("picture.buried"), visible_text or count_text))
    return Seat(
        name=formatter(
            "picture.deck",
            name=format_seat_name(view, formatter, seat),
            deck=view.rules.decks[seat],
        ),
        to_act=format_to_act_label(view, formatter, seat),
        score=player.signets,
        score_unit=formatter("picture.signets", count=player.signets),
        target_score=SIGNETS_TO_WIN,
        counts_text=formatter("picture.counts", hand=player.hand_size, deck=player.deck_size),
        notes=tuple(notes),
    )


def build_card_face(card: Card, formatter: MessageFormatter) -> CardFace:
    return _build_base_face(formatter, card.id)


def _build_base_face(
    formatter: MessageFormatter,
    id: str,
    tags: Iterable[Tag] = (),
    row_card: RowCard | None = None,
) -> CardFace:
    card = CARDS[id]
    name, kind, text = _format_card_texts(formatter.language, id)
    return CardFace(
        name=name,
        kind=kind,
        hue=_HUES[card.faction],
        figure=str((row_card or card).influence),
        signets=row_card.signets if row_card else 0,
        tags=tuple(tags),
        text=text,
    )


@lru_cache(maxsize=128)
def _format_card_texts(language: Language, id: str) -> tuple[str, str, str]:
    """Return the name, the faction and the rules text of the card `id`."""
    formatter, card = MessageFormatter(Cardia.game, language), CARDS[id]
    faction = formatter(f"faction.{card.faction}")
    return formatter.format_name(id), faction, formatter.format_value(card)


def _build_pairs(view: View, formatter: MessageFormatter) -> Iterator[FacePair]:
    for number, (left, right) in enumerate(view.encounters, 1):
        yield FacePair(
            str(number),
            (_build_row_face(view, formatter, 0, left), _build_row_face(view, formatter, 1, right)),
        )
    first, second = view.players
    for status, cards in (
        ("in-fog", (first.face_down, second.face_down)),
        ("sealed", (first.sealed, second.sealed)),
    ):
        if any(cards):
            yield FacePair(
                "",
                (
                    _build_played_face(formatter, cards[0], status),
                    _build_played_face(formatter, cards[1], status),
                ),
            )


def _build_row_face(
    view: View, formatter: MessageFormatter, seat: int, row_card: RowCard
) -> CardFace:
    tags = []
    if row_card.modifier:
        sign, tone = ("+", TagStyle.HELP) if row_card.modifier > 0 else ("-", TagStyle.HARM)
        tags.append(Tag(f"{CARDS[row_card.card].influence} {sign} {abs(row_card.modifier)}", tone))
    if row_card.token:
        tags.append(Tag(formatter("badge.token")))
    if view.agenda:
        roles = _list_step_roles(view.agenda[0], seat, row_card.card)
        tags += [Tag(formatter(f"badge.{role}"), TagStyle.FOCUS) for role in roles]
    return _build_base_face(formatter, row_card.card, tags, row_card)


def _list_step_roles(step: Step, seat: int, card: str) -> Iterator[str]:
    """Yield the roles ("acting", "chosen") that `card` of `seat` has in `step`."""
    # For Palace Guard's step alone, `step.seat` is the opponent of the acting card.
    actor = 1 - step.seat if step.kind is StepKind.DISCARD_OR_PASS else step.seat
    if (seat, card) == (actor, step.acting):
        yield "acting"
    side = Side.MY if seat == step.seat else Side.THEIR
    if step.target and (side, card) == (step.target.side, step.target.card):
        yield "chosen"


def _build_played_face(
    formatter: MessageFormatter, played: PlayedCard | None, status: str
) -> CardFace | None:
    if played is None:
        return None
    if played.card is None:
        return CardFace(name=formatter(f"picture.face-down.{status}"))
    tag = Tag(formatter("badge.face-up" if played.face_up else f"badge.{status}"), TagStyle.FOCUS)
    return _build_base_face(formatter, played.card, [tag])


def _build_pending_effect_notes(view: View, formatter: MessageFormatter) -> Iterator[Note]:
    for step in view.agenda[1:]:
        # Only draw and discard steps are queued behind a decision.
        action = step.kind if step.kind in (StepKind.DRAW, StepKind.DISCARD_DECK) else "discard"
        text = formatter(f"picture.then.{action}", step.seat, count=step.count)
        yield Note(formatter.format_name(step.ability or str(view.location)), text)
    for effect in view.waiting:
        yield Note(
            formatter.format_name(effect.ability), f"{format_delayed_effect(formatter, effect)}."
        )


def _build_clue_notes(view: View, formatter: MessageFormatter) -> Iterator[Note]:
    for seat, player in enumerate(view.players):
        for clue in player.clues:
            yield Note(format_seat_name(view, formatter, seat), formatter.format_value(clue))


SCENE_HOOKS = SceneHooks(build_scene, build_card_face, lambda rules, seat, formatter: ())
