"""Builds the `Scene` of a Prestige view."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from attrs import evolve

from cardrules._core.error_text import format_title
from cardrules._core.i18n.formatter import MessageFormatter, cache_phrases
from cardrules._core.interfaces.scene import (
    CardFace,
    CardSection,
    Hue,
    Note,
    NoteSection,
    Pip,
    Pool,
    Resources,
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
from cardrules._serialization.traversal import walk_values
from cardrules.prestige._engine.amounts import get_upper_bound
from cardrules.prestige._engine.discounts import get_play_action_from_view
from cardrules.prestige._engine.tokens import MAX_TOKENS_IN_PLAY
from cardrules.prestige._moves import Play
from cardrules.prestige._rules_and_view import Prestige, View
from cardrules.prestige._text.card_text import format_ability
from cardrules.prestige._text.effect_text import AsToken
from cardrules.prestige._view_parts import Announcement, FieldCard
from cardrules.prestige.cards import Affinity, Card, Create, Permanent, Unit

_HUES: dict[str, Hue] = {
    Affinity.HONOR: Hue.BLUE,
    Affinity.FURY: Hue.RED,
    Affinity.ENCHANTMENT: Hue.VIOLET,
    Affinity.LOVE: Hue.PINK,
    Affinity.DECEIT: Hue.GREEN,
}


def build_scene(view: View, formatter: MessageFormatter) -> Scene:
    bottom_seat = view.seat or 0
    top_seat = 1 - bottom_seat
    sections: list[Section] = [
        _build_seat(view, formatter, top_seat),
        _build_hand_section(view, formatter, top_seat),
        _build_field_section(view, formatter, top_seat),
        NoteSection(formatter("picture.combat"), tuple(_build_combat_notes(view, formatter))),
        NoteSection(
            formatter("picture.announced"), tuple(_build_announcement_notes(view, formatter))
        ),
        NoteSection(formatter("picture.triggers"), tuple(_build_trigger_notes(view, formatter))),
        _build_field_section(view, formatter, bottom_seat),
        _build_seat(view, formatter, bottom_seat),
        _build_hand_section(view, formatter, bottom_seat),
    ]
    progress_text = formatter(f"phase.{view.phase}")
    if view.turn:
        progress_text = formatter("picture.turn", view.active, turn=view.turn, phase=progress_text)
    return assemble_scene(view, formatter, progress_text, sections)


def _build_seat(view: View, formatter: MessageFormatter, seat: int) -> Seat:
    player = view.players[seat]
    pools = {
        Pool.READY: player.ready,
        Pool.EXHAUSTED: player.exhausted,
        Pool.RESERVE: player.reserve,
    }
    legend = _format_legend(formatter, frozenset("".join(pools.values())))
    notes = [Note(formatter("picture.affinities"), legend)]
    if player.discard:
        copies = Counter(player.discard).items()
        names = (f"{n} x " * (n > 1) + formatter.format_name(card) for card, n in copies)
        notes.append(Note(formatter("picture.discarded"), formatter.join_with_commas(names)))
    if player.mulligan is not None:
        choice = formatter("picture.choice.mulligan" if player.mulligan else "picture.choice.keep")
        notes.append(Note(formatter("picture.sealed-choice"), choice))
    if player.overdrawn:
        notes.append(Note(formatter("picture.overdrawn"), formatter("picture.overdrawn.why")))
    return Seat(
        name=format_seat_name(view, formatter, seat),
        to_act=format_to_act_label(view, formatter, seat),
        score=player.prestige,
        score_unit=formatter("picture.prestige"),
        counts_text=formatter("picture.counts", hand=player.hand_size, deck=player.deck_size),
        resources=tuple(
            Resources(
                pool, formatter(f"picture.pool.{pool.name.lower()}"), _build_pips(pool_letters)
            )
            for pool, pool_letters in pools.items()
            if pool_letters
        ),
        notes=tuple(notes),
    )


@cache_phrases
def _format_legend(formatter: MessageFormatter, letters: frozenset[str]) -> str:
    return formatter.join_with_commas(
        f"{affinity} {formatter.format_value(affinity)}"
        for affinity in Affinity
        if affinity in letters
    )


@lru_cache(maxsize=512)
def _build_pips(letters: str) -> tuple[Pip, ...]:
    return tuple(Pip(letter, _HUES[letter]) for letter in letters)


def _build_base_face(
    formatter: MessageFormatter,
    card: Card,
    tags: Iterable[Tag],
    in_play: FieldCard | None = None,
    borne: tuple[CardFace, ...] = (),
) -> CardFace:
    strength = (card.attack, card.defense) if isinstance(card, Unit) else None
    if in_play:
        strength = None if in_play.attack is None else (in_play.attack, in_play.defense or 0)
    # Moves reference a card by id, so show the id if the custom name differs from it.
    alias = [] if card.name == format_title(card.id) else [Tag(formatter("badge.id", id=card.id))]
    pips = _build_pips(card.cost.letters)
    return CardFace(
        name=formatter.format_name(card.id),
        kind=formatter(f"kind.{card.kind}"),
        hue=pips[0].hue if pips else Hue.GREY,
        figure=str(card.cost.energy),
        pips=pips,
        cost=formatter("badge.cost", cost=card.cost),
        number=f"#{in_play.id}" if in_play else "",
        strength=strength,
        borne=borne,
        text=formatter.format_value(card),
        tags=(*tags, *alias),
    )


def build_card_face(card: Card, formatter: MessageFormatter) -> CardFace:
    return _build_base_face(formatter, card, ())


def build_extra_faces(
    rules: Prestige, seat: int, formatter: MessageFormatter
) -> Iterator[CardFace]:
    """Yield faces for the resources and tokens of the deck of `seat`.

    A token's count is the total from one use of each card, capped at `MAX_TOKENS_IN_PLAY`.
    """
    deck = rules.decks[seat]
    for pip in _build_pips(deck.reserve):
        name, text = formatter.format_value(Affinity(pip.letter)), formatter("meaning.resource")
        yield CardFace(
            name=name, kind=formatter("term.resource"), hue=pip.hue, emblem=pip.letter, text=text
        )
    token_counts: Counter[Card] = Counter()
    for card in deck.cards:
        for step in walk_values([card]):
            if isinstance(step, Create):
                token_counts[step.card] += get_upper_bound(step.amount)
    for token, count in token_counts.items():
        face = evolve(
            _build_base_face(formatter, token, [Tag(formatter("badge.token"))]),
            text=formatter.format_value(AsToken(token)),
        )
        yield from [face] * max(1, min(count, MAX_TOKENS_IN_PLAY))


def _build_hand_section(view: View, formatter: MessageFormatter, seat: int) -> CardSection:
    player = view.players[seat]
    is_viewer = player.hand is not None
    faces = []
    for card, copies in Counter(player.hand or player.known).items():
        tags = [Tag(formatter("badge.copies", count=copies))] * (copies > 1)
        tags += [Tag(formatter("badge.playable"), TagStyle.FOCUS)] * (
            is_viewer and Play(card) in view.legal_moves
        )
        tags += [Tag(formatter("badge.known"))] * (is_viewer and card in player.known)
        cost = get_play_action_from_view(view, seat, card).cost
        if cost != str(view.rules.cards[card].cost):
            tags.append(Tag(formatter("badge.discounted", cost=cost), TagStyle.HELP))
        faces.append(_build_base_face(formatter, view.rules.cards[card], tags))
    return CardSection(
        formatter("picture.your-hand" if is_viewer else "picture.known", seat), tuple(faces)
    )


def _build_field_section(view: View, formatter: MessageFormatter, seat: int) -> CardSection:
    unattached = [card for card in view.field if card.controller == seat and card.bearer is None]
    units_first = sorted(unattached, key=lambda card: card.attack is None)
    heading = formatter("picture.your-field" if seat == view.seat else "picture.field", seat)
    faces = tuple(_build_field_face(view, formatter, card) for card in units_first)
    return CardSection(heading, faces, formatter("picture.bears"))


def _build_field_face(view: View, formatter: MessageFormatter, card: FieldCard) -> CardFace:
    definition = view.rules.cards[card.card]
    tags = [
        *_build_role_tags(view, formatter, card.id),
        *_build_status_tags(formatter, card),
        *_build_stat_change_tags(formatter, card, definition),
    ]
    borne = [_build_field_face(view, formatter, e) for e in view.field if e.bearer == card.id]
    return _build_base_face(formatter, definition, tags, card, tuple(borne))


def _build_role_tags(view: View, formatter: MessageFormatter, id: int) -> Iterator[Tag]:
    """Yield tags for the roles of card `id` in combat, announcements and bonds."""
    if view.combat:
        if id in view.combat.attackers:
            yield Tag(formatter("badge.attacking"), TagStyle.FIGHT)
        for block in view.combat.blocks:
            if block.blocker == id:
                yield Tag(formatter("badge.blocks", attacker=f"#{block.attacker}"), TagStyle.FIGHT)
    announcements = _list_announcements(view)
    if announcements and any(id in announcement.targets for announcement in announcements):
        yield Tag(formatter("badge.targeted"), TagStyle.FOCUS)
    if announcements and any(announcement.that == id for announcement in announcements):
        yield Tag(formatter("badge.that"), TagStyle.FOCUS)
    if lovers := [f"#{card.id}" for card in view.field if card.loves == id]:
        yield Tag(
            formatter("badge.loved", lovers=formatter.format_list(lovers), count=len(lovers)),
            TagStyle.LOVE,
        )


def _build_status_tags(formatter: MessageFormatter, card: FieldCard) -> Iterator[Tag]:
    if card.token:
        yield Tag(formatter("badge.token"))
    if card.loves is not None:
        yield Tag(formatter("badge.loves", beloved=f"#{card.loves}"), TagStyle.LOVE)
    if card.damage:
        yield Tag(formatter("badge.damage", count=card.damage), TagStyle.HARM)
    if card.captive:
        yield Tag(formatter("badge.captive"), TagStyle.HARM)
    if card.exhausted:
        yield Tag(formatter("badge.exhausted"), TagStyle.SPENT)
    if card.new and card.attack is not None:
        yield Tag(formatter("badge.new"))
    if card.activated:
        yield Tag(formatter("badge.activated"))
    if card.owner != card.controller:
        yield Tag(formatter("badge.seized", card.owner))


def _build_stat_change_tags(
    formatter: MessageFormatter, card: FieldCard, definition: Card
) -> Iterator[Tag]:
    """Yield tags for the differences between a unit and its `definition`."""
    if not isinstance(definition, Unit):
        return
    for key, bonus in (("badge.growth", card.growth), ("badge.boost", card.boost)):
        if bonus and (bonus.attack or bonus.defense):
            tone = TagStyle.HARM if bonus.attack + bonus.defense < 0 else TagStyle.HELP
            yield Tag(formatter(key, bonus=f"{bonus.attack:+}/{bonus.defense:+}"), tone)
    for keyword in card.keywords:
        if keyword not in definition.keywords:
            yield Tag(formatter(f"keyword.{keyword}"), TagStyle.HELP)
    if (card.attack, card.defense) != (definition.attack, definition.defense):
        yield Tag(formatter("badge.printed", strength=f"{definition.attack}/{definition.defense}"))


def _build_combat_notes(view: View, formatter: MessageFormatter) -> Iterator[Note]:
    if view.combat is None:
        return
    names = {card.id: f"#{card.id} {formatter.format_name(card.card)}" for card in view.field}
    shares = {share.blocker: share.amount for share in view.combat.shares}

    def format_unit(id: int) -> str:
        name = names.get(id, f"#{id}")  # the unit may have died from combat damage
        return formatter("picture.share", card=name, count=shares[id]) if id in shares else name

    unblocked = []
    for id in view.combat.attackers:
        if blockers := [format_unit(b.blocker) for b in view.combat.blocks if b.attacker == id]:
            text = formatter(
                "picture.blocked", blockers=formatter.format_list(blockers), count=len(blockers)
            )
            yield Note(format_unit(id), text)
        else:
            unblocked.append(format_unit(id))
    if unblocked:
        yield Note(formatter("picture.unblocked"), f"{formatter.format_list(unblocked)}.")


def _list_announcements(view: View) -> list[Announcement]:
    return [announcement for announcement in (view.announcement, view.reaction) if announcement]


def _build_announcement_notes(view: View, formatter: MessageFormatter) -> Iterator[Note]:
    for announcement in _list_announcements(view):
        text = _format_effect(formatter, view.rules.cards[announcement.card], announcement.ability)
        yield Note(
            formatter(f"picture.stage.{announcement.stage}"),
            f"{formatter.format_sentence(formatter.format_value(announcement))} {text}",
        )


def _build_trigger_notes(view: View, formatter: MessageFormatter) -> Iterator[Note]:
    for position, trigger in enumerate(view.queue + view.batch, 1):
        card = f"#{trigger.source} {formatter.format_name(trigger.card)}"
        label = formatter("picture.trigger", trigger.seat, place=position, card=card)
        yield Note(
            label, _format_effect(formatter, view.rules.cards[trigger.card], trigger.ability)
        )


def _format_effect(formatter: MessageFormatter, card: Card, ability: int | None) -> str:
    if isinstance(card, Permanent) and ability is not None:
        return format_ability(formatter, card.abilities[ability], card.kind)
    return formatter.format_value(card)


SCENE_HOOKS = SceneHooks(build_scene, build_card_face, build_extra_faces)
