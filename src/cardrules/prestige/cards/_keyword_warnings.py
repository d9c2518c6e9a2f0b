"""Warnings for a keyword that another keyword of the same unit makes ineffective.

No effect removes a keyword, so a unit has those of its card and its auras while they are in play.
"""

from collections.abc import Collection, Iterator

from cardrules.prestige.cards._abilities import Ability, Aura
from cardrules.prestige.cards._subjects import MATCHING_KINDS, Description, Keyword, Ref, Side

WALL_REASON = "a unit with wall cannot attack"

_NO_COMBAT = ({Keyword.WALL, Keyword.RECKLESS}, "a unit with wall and reckless is never in combat")
# Each entry is `(keyword, the keywords that together disable it, reason)`.
_CONFLICTS = (
    (Keyword.VIGILANCE, {Keyword.WALL}, WALL_REASON),
    (Keyword.ASSAULT, {Keyword.WALL}, WALL_REASON),
    (Keyword.OVERRUN, {Keyword.WALL}, WALL_REASON),
    (Keyword.REACH, {Keyword.RECKLESS}, "a unit with reckless cannot block"),
    (Keyword.REACH, {Keyword.FLIGHT}, "a unit with flight can already block one with flight"),
    (Keyword.FLIGHT, *_NO_COMBAT),
    (Keyword.GLORY, *_NO_COMBAT),
    (Keyword.VENOM, *_NO_COMBAT),
)


def find_keyword_warnings(
    keywords: Collection[Keyword], other_keywords: Collection[Keyword], path: str
) -> Iterator[str]:
    """Yield a warning for each of `keywords` that is ineffective on a unit that has both sets."""
    all_keywords = {*keywords, *other_keywords}
    for keyword in keywords:
        for disabled_keyword, disabling_keywords, reason in _CONFLICTS:
            if keyword is disabled_keyword and disabling_keywords <= all_keywords:
                yield f"The keyword {keyword} in {path} does nothing: {reason}."
                break


def collect_aura_keywords(
    abilities: tuple[Ability, ...], description: Description | Ref
) -> set[Keyword]:
    """Return the keywords that the auras in `abilities` give to every match of `description`."""
    return {
        keyword
        for aura in abilities
        if isinstance(aura, Aura) and _is_subset(description, aura.description)
        for keyword in aura.keywords
    }


def collect_own_keywords(
    keywords: tuple[Keyword, ...], abilities: tuple[Ability, ...], kind: str
) -> set[Keyword]:
    """Return the keywords that a unit, or the bearer of equipment, always has from its card."""
    if kind == "equipment":
        bearer = Description("character", Side.MINE, other=True)
        return {*keywords, *collect_aura_keywords(abilities, bearer)}
    if kind in ("character", "troop"):
        return {
            *keywords,
            *collect_aura_keywords(abilities, Ref.SELF),
            *collect_aura_keywords(abilities, Description(kind, Side.MINE)),
        }
    return set()


def _is_subset(inner: Description | Ref, outer: Description | Ref) -> bool:
    """Return True only if every match of `inner` matches `outer`."""
    if inner == outer or isinstance(inner, Ref) or isinstance(outer, Ref):
        return inner == outer
    return (
        outer == Description(outer.kind, outer.side, other=outer.other and inner.other)
        and outer.side in (Side.ANY, inner.side)
        and outer.kind in MATCHING_KINDS.get(inner.kind, {inner.kind})
    )
