"""The renderer-independent view model.

Each game converts a view to a `Scene`, and `render` lays any scene out as text or as SVG. Both
outputs therefore have the same content, and neither renderer depends on game rules or on a
language. All text in a scene is sanitized for printing.
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from itertools import groupby
from typing import Any, NamedTuple

from attrs import evolve, frozen

from cardrules._core.base_types import View
from cardrules._core.i18n.formatter import MessageFormatter

MAX_MOVES_PER_TYPE = 32


class TagStyle(Enum):
    """The category of a tag. It selects a colour, which supplements the text."""

    PLAIN = auto()
    SPENT = auto()
    HARM = auto()
    HELP = auto()
    LOVE = auto()
    FIGHT = auto()
    FOCUS = auto()


class Hue(Enum):
    """The colour of a card or a resource."""

    GREY = auto()
    BROWN = auto()
    GREEN = auto()
    CRIMSON = auto()
    BLUE = auto()
    RED = auto()
    VIOLET = auto()
    PINK = auto()


class Pip(NamedTuple):
    """One resource, or one affinity of a cost."""

    letter: str
    hue: Hue


@frozen(eq=False, repr=False)
class Tag:
    text: str
    tone: TagStyle = TagStyle.PLAIN


@frozen(kw_only=True, eq=False, repr=False)
class CardFace:
    """The display content of one card."""

    name: str
    kind: str = ""  # the faction or the card type
    hue: Hue = Hue.GREY
    figure: str = ""  # the influence or the energy cost; empty for a face-down card
    pips: tuple[Pip, ...] = ()  # the affinities of the cost
    cost: str = ""  # the cost as text, used when the pips do not fit
    emblem: str = ""  # the large letter on a printed resource card
    number: str = ""  # "#3", for a card in play
    strength: tuple[int, int] | None = None
    signets: int = 0
    text: str = ""
    tags: tuple[Tag, ...] = ()
    borne: tuple[CardFace, ...] = ()

    @property
    def value_text(self) -> str:
        """`figure` followed by the letters of `pips`."""
        return f"{self.figure} {format_pips(self.pips)}".strip() if self.pips else self.figure


def format_pips(pips: Iterable[Pip]) -> str:
    return "".join(pip.letter for pip in pips)


@frozen(eq=False, repr=False)
class Note:
    label: str
    text: str


class Pool(Enum):
    READY = auto()
    EXHAUSTED = auto()
    RESERVE = auto()


class Resources(NamedTuple):
    pool: Pool
    label: str
    pips: tuple[Pip, ...]


@frozen(kw_only=True, eq=False, repr=False)
class Seat:
    name: str
    to_act: str  # the "to act" label, or ""
    score: int
    score_unit: str
    target_score: int = 0  # the winning score, or 0 if the game has none
    counts_text: str  # the hand and deck sizes
    resources: tuple[Resources, ...] = ()
    notes: tuple[Note, ...] = ()


@frozen(eq=False, repr=False)
class NoteSection:
    heading: str
    notes: tuple[Note, ...]


@frozen(eq=False, repr=False)
class CardSection:
    heading: str
    faces: tuple[CardFace, ...]
    equipment_prefix: str = ""  # the text renderer's label for attached equipment


@frozen(eq=False, repr=False)
class FacePair:
    """One line of the row: an encounter, or a pair of unrevealed cards."""

    label: str
    faces: tuple[CardFace | None, CardFace | None]


@frozen(eq=False, repr=False)
class RowSection:
    """Both seats side by side, each above its half of the row."""

    seats: tuple[Seat, Seat]
    heading: str
    pairs: tuple[FacePair, ...]


@frozen(eq=False, repr=False)
class PromptSection:
    """The prompt and the seat to act, or the outcome."""

    heading: str
    text: str
    detail: str = ""
    moves_label: str = ""
    moves: tuple[str, ...] = ()


type Section = Seat | NoteSection | CardSection | RowSection


@frozen(eq=False, repr=False)
class Scene:
    title: str
    subtitle: str
    sections: tuple[Section, ...]
    question: PromptSection


def assemble_scene(
    view: View[Any],
    formatter: MessageFormatter,
    progress_text: str,
    sections: Iterable[Section],
    detail: str = "",
) -> Scene:
    """Return a `Scene` of the non-empty `sections`, followed by the view's prompt or outcome."""
    key = "picture.seen-by-spectator" if view.seat is None else "picture.seen-by"
    non_empty_sections = tuple(section for section in sections if not _is_empty(section))
    subtitle = formatter(key, view.seat, moment=progress_text)
    return Scene(
        formatter("title"),
        subtitle,
        non_empty_sections,
        _build_prompt_section(view, formatter, detail),
    )


def format_seat_name(view: View[Any], formatter: MessageFormatter, seat: int) -> str:
    return formatter("picture.own-seat" if seat == view.seat else "picture.seat", seat)


def format_to_act_label(view: View[Any], formatter: MessageFormatter, seat: int) -> str:
    return formatter("picture.to-act") if seat in view.to_act else ""


def _is_empty(section: Section) -> bool:
    match section:
        case NoteSection(notes=()) | CardSection(faces=()):
            return True
    return False


def _build_prompt_section(
    view: View[Any], formatter: MessageFormatter, detail: str
) -> PromptSection:
    if view.outcome is not None:
        # Drop `cause`: it is excluded from equality, and equal views must render identically.
        return PromptSection(
            formatter("picture.game-over"), formatter.format_value(evolve(view.outcome, cause=None))
        )
    if view.seat in view.to_act:
        heading = formatter("picture.your-move")
    elif len(view.to_act) == 2:
        heading = formatter("picture.waiting-for-both")
    else:
        heading = formatter("picture.waiting-for", view.to_act[0])
    return PromptSection(
        heading,
        formatter.format_value(view.prompt),
        detail,
        formatter("picture.moves"),
        _format_legal_moves(view, formatter),
    )


def _format_legal_moves(view: View[Any], formatter: MessageFormatter) -> tuple[str, ...]:
    """Return the legal moves as text, truncated per type: there can be 900 block moves."""
    move_texts: list[str] = []
    for _, group in groupby(view.legal_moves, type):
        moves = [str(move) for move in group]
        if len(moves) > MAX_MOVES_PER_TYPE + 1:
            moves[MAX_MOVES_PER_TYPE:] = [
                formatter("picture.more-moves", count=len(moves) - MAX_MOVES_PER_TYPE)
            ]
        move_texts += moves
    return tuple(move_texts)


@frozen(eq=False, repr=False)
class SceneHooks[RulesT = Any, ViewT = Any]:
    """What `render` requires of a game."""

    build_scene: Callable[[ViewT, MessageFormatter], Scene]
    build_card_face: Callable[[Any, MessageFormatter], CardFace]
    """Return the printed face of a card."""
    build_extra_faces: Callable[[RulesT, int, MessageFormatter], Iterable[CardFace]]
    """Return the faces that a seat needs for physical play, besides those of its deck."""
