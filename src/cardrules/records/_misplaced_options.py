"""Rejects an option that is typed as its own tag, which would be ignored as a user tag.

Such a tag is rejected only if its value would change the record's rules. ``[Location Milan]``
remains a user tag, as does every tag that the library has written.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import replace
from typing import Any

from cardrules._core.base_types import Rules
from cardrules._core.error_text import find_closest_match
from cardrules._core.errors import RulesError
from cardrules._core.format_versions import FIRST_FORMAT, get_member_format
from cardrules._core.game_definition import get_game_definition
from cardrules._core.values import get_data_fields
from cardrules.records._lexer import TokenType, create_line_error
from cardrules.records._seats import SeatLabels
from cardrules.records._tag_parser import Sections, Tag
from cardrules.words import LANGUAGES, Narrator

_GENERIC_OPTION_TAG = re.compile("option|rules?|variant|setting")
_DECK_TAG = re.compile("deck(?:_?[012])?")


def _list_option_names(rules: Rules[Any, Any]) -> list[str]:
    fields = get_data_fields(get_game_definition(rules).engine.rules_type)
    return [field.name for field in fields if field.name != "decks"] + ["revision"]


def is_option_like_name(name: str, rules: Rules[Any, Any]) -> bool:
    name = name.lower()
    spellings = [
        spelling for option in _list_option_names(rules) for spelling in _list_spellings(option)
    ]
    return bool(
        _GENERIC_OPTION_TAG.fullmatch(name) or _DECK_TAG.fullmatch(name) or name in spellings
    )


def _list_spellings(option: str) -> list[str]:
    return [option, option.replace("_", ""), option.partition("_")[0]]


def reject_misplaced_options(sections: Sections, rules: Rules[Any, Any]) -> None:
    rules_type, seats = (
        get_game_definition(rules).engine.rules_type,
        SeatLabels(sections.player_names),
    )
    for name, tag in sections.unquoted_user_tags.items():
        # Release 1.1 wrote a Digest, and a user tag as an unquoted name with a quoted value. It
        # quoted the name only if it was an option of release 1.0.
        is_writer_format = "digest" in sections.format_tags and [t.type for t in tag.value] == [
            TokenType.STRING
        ]
        if is_writer_format and get_member_format(rules_type, name) > FIRST_FORMAT:
            continue
        for option, value in _iter_candidate_options(name, tag, rules, seats):
            with suppress(RulesError):
                if _changes_rules(rules, option, value):
                    raise create_line_error(tag.line, _format_hint(option, value))


def _format_hint(option: str, value: object) -> str:
    hint = f"an option is written as [Options {option}={value}]"
    if option == "decks":
        hint = f"a deck is written as [Decks {value}]"
    return f"{hint}; for a tag of your own, put its name in quotes"


def _changes_rules(rules: Rules[Any, Any], option: str, value: object) -> bool:
    """Return whether `option=value` changes `rules`. Raise `RulesError` if `value` is invalid."""
    other: Any = replace(rules, **{option: value})  # type: ignore[arg-type]
    if option == "decks":
        return other.decks[0] not in getattr(rules, "decks", ())
    return bool(other != rules)


def _iter_candidate_options(
    name: str, tag: Tag, rules: Rules[Any, Any], seats: SeatLabels
) -> Iterator[tuple[str, object]]:
    """Yield each `(option, value)` that `tag` may be intended to set."""
    if not is_option_like_name(name.replace("-", "_"), rules):
        return
    if _DECK_TAG.fullmatch(name):
        yield from (("decks", deck) for deck in (",".join(tag.words), *tag.words[:2]))
        return
    is_generic = _GENERIC_OPTION_TAG.fullmatch(name)
    tag_text = " ".join(tag.words if is_generic else [name, *tag.words])
    for option in _list_option_names(rules):
        if match := re.search(rf"\b{option.replace('_', '[ _-]?')}\b:?(.*)", tag_text):
            text = match[1].strip()
            yield from ((option, value) for value in _iter_candidate_values(text, rules, seats))
            if option == get_game_definition(rules).positional_option:  # its values have names
                ids = (Narrator(rules, language).find(text) for language in LANGUAGES)
                yield from ((option, id) for id in ids if id)
        elif is_generic and option == get_game_definition(rules).positional_option:
            yield option, tag_text.replace(" ", "-")


def _iter_candidate_values(
    text: str, rules: Rules[Any, Any], seats: SeatLabels
) -> Iterator[object]:
    if (seat := seats.find_seat(text.removeprefix("player "))) is not None:
        yield seat
    if re.fullmatch("[0-9]{1,9}", text):
        yield int(text)
    slug = text.removeprefix("the ").replace(" ", "-")
    yield find_closest_match(slug, get_game_definition(rules).setup_options, cutoff=0.85) or slug
