"""Renders a view as text or as SVG, and cards for printing.

The output is a pure function of the view, so it contains only what that seat knows.
"""

from typing import Any

from cardrules._core import validation
from cardrules._core.base_types import Card, Rules, View
from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules._core.game_definition import GAMES, get_game_definition
from cardrules._core.interfaces.scene import Scene
from cardrules.render import _print_sheets, _svg, _text
from cardrules.words._narrator import Narrator, get_rules_formatter, get_view_formatter

__all__ = ["card", "sheets", "svg", "text"]


def text(view: View[Any], *, narrator: Narrator | None = None) -> str:
    """Return `view` as plain text, at most 78 columns wide and free of control characters.

    Its last paragraph is the prompt with the legal moves, or the outcome. The rest of the layout
    is for people, and may change in any release.

    >>> from cardrules import Game, render
    >>> from cardrules.cardia import Cardia
    >>> print(render.text(Game(Cardia(), seed=7).view(0)).splitlines()[0])
    Duel for Cardia: round 1, seen by seat 0

    :param narrator: gives the language and the players' names; English if left out.
    :raises RulesError: if `view` is not a view, or `narrator` is not one of its game.
    """
    return _text.render_scene(_build_scene(view, narrator))


def svg(view: View[Any], *, narrator: Narrator | None = None) -> str:
    """Return `view` as an SVG document, which is also safe to embed directly in HTML.

    It is 520 pixels wide, shrinks to fit a narrower page, and is as tall as the position needs.
    It has its own background, and no script, style sheet, id or link. The layout is for people,
    and may change in any release.

    >>> from cardrules import Game, render
    >>> from cardrules.prestige import Prestige
    >>> render.svg(Game(Prestige(), seed=7).view(0))[:4]
    '<svg'

    :param narrator: gives the language and the players' names; English if left out.
    :raises RulesError: if `view` is not a view, or `narrator` is not one of its game.
    """
    return _svg.render_scene(_build_scene(view, narrator))


def card(card: Card, narrator: Narrator | None = None) -> str:
    """Return one card of either game as an SVG document, 63 by 88 mm, with its whole text.

    :param narrator: gives the language; English if left out.
    :raises RulesError: if `card` is not a card, or `narrator` is not one of its game.
    """
    for definition in GAMES.values():
        if isinstance(card, definition.engine.card_type):
            formatter = get_rules_formatter(definition.engine.rules_type(), narrator)
            return _print_sheets.render_card(
                definition.load_scene_hooks().build_card_face(
                    card, formatter._replace(cards={card.id: card})
                )
            )
    raise RulesError(f"card must be a Card, such as CARDS['squire'], got {format_value(card)}")


def sheets(
    rules: Rules[Any, Any], seat: int, paper: str = "a4", narrator: Narrator | None = None
) -> tuple[str, ...]:
    """Return SVG pages of the deck, resources and tokens of `seat`, to print at true size.

    >>> from cardrules import render
    >>> from cardrules.prestige import Prestige
    >>> len(render.sheets(Prestige(), 0))  # 40 cards and 10 resources, nine to a page
    6

    :param paper: ``"a4"`` or ``"letter"``.
    :raises RulesError: for a bad argument.
    """
    definition, formatter = get_game_definition(rules), get_rules_formatter(rules, narrator)
    name = validation.validate_str(paper, "paper").lower()
    validation.require(
        name in _print_sheets.PAPER_SIZES,
        f"paper must be 'a4' or 'letter', got {format_value(paper)}",
    )
    card_ids = rules.deck_list(seat)
    face_by_id = {
        id: definition.load_scene_hooks().build_card_face(rules.cards[id], formatter)
        for id in dict.fromkeys(card_ids)
    }
    faces = [
        *(face_by_id[id] for id in card_ids),
        *definition.load_scene_hooks().build_extra_faces(rules, seat, formatter),
    ]
    return tuple(_print_sheets.render_sheets(formatter("title"), faces, name))


def _build_scene(view: object, narrator: object) -> Scene:
    if not isinstance(view, View):
        raise RulesError(f"view must be a View, such as game.view(0), got {format_value(view)}")
    return (
        get_game_definition(view.rules)
        .load_scene_hooks()
        .build_scene(view, get_view_formatter(view, narrator))
    )
