"""Lookup of cards by id, name or translated name."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from cardrules._core.error_text import find_closest_match, find_most_similar
from cardrules._core.i18n.templates import OTHER
from cardrules._core.work import is_work_exhausted
from cardrules.prestige._decks import line_syntax as syntax
from cardrules.prestige._decks.builtin import CARDS
from cardrules.prestige._decks.problems import LineError, ProblemCode
from cardrules.prestige._locales import load_translations
from cardrules.prestige.cards import Card

MAX_CUSTOM_CARDS = 10_000

# The minimum similarity to a card's name, from 0 to 1.
_TYPO_SIMILARITY = 0.8
_SUGGESTION_SIMILARITY = 0.6

_COMMENT = "#(?!n/a|(?:ref|value|num|div/0)!)|//"  # excludes spreadsheet error values such as #N/A
_COUNT_AND_ID = r"\s*([0-9]+) ([a-z][a-z0-9-]*)\s*"


def get_name_key(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name).strip()


@lru_cache(maxsize=1024)
def _list_name_keys(id: str, name: str) -> tuple[str, ...]:
    keys = get_name_key(id), get_name_key(syntax.normalize_line(name))
    return tuple(dict.fromkeys(filter(None, keys)))


def _index_by_name(cards: Iterable[Card]) -> dict[str, list[Card]]:
    index: dict[str, list[Card]] = {}
    for card in cards:
        for key in _list_name_keys(card.id, card.name):
            index.setdefault(key, []).append(card)
    return index


@cache
def _index_translated_names() -> dict[str, str]:
    index = {}
    for language in load_translations().values():
        for id in CARDS:
            entry = language.ENTRIES[f"name.{id}"]
            index[
                get_name_key(
                    syntax.normalize_line(entry if isinstance(entry, str) else entry[OTHER])
                )
            ] = id
    return index


class CardNameIndex:
    """Index of card names. The ids and names of `custom_cards` shadow the built-in ones."""

    def __init__(self, custom_cards: Mapping[str, Card], lines: Iterable[str]) -> None:
        self.custom_cards = custom_cards
        self.by_id = {**CARDS, **custom_cards}
        self.by_name = _index_by_name(
            card for card in CARDS.values() if card.id not in custom_cards
        )
        self.by_name |= _index_by_name(custom_cards.values())
        names = (syntax.normalize_line(card.name) for card in custom_cards.values())
        self.names_with_comment_marker = [name for name in names if re.search(_COMMENT, name)]
        # The parser may read the list twice, so each linear search is cached.
        self._misspelled_names: dict[str, str | None] = {}
        self.suggest_id = cache(self._suggest_id)
        self.strip_comment = cache(self._strip_comment)
        # Ids take precedence only if the list has one, such as "paris-guard", that is not a name.
        listed = filter(None, map(self._parse_id_entry, lines))
        self.uses_ids = any(card.id != syntax.normalize_line(card.name) for card, _ in listed)

    def _parse_id_entry(self, line: str) -> tuple[Card, str] | None:
        match = re.fullmatch(_COUNT_AND_ID, line)
        return (self.by_id[match[2]], match[1]) if match and match[2] in self.by_id else None

    def parse_canonical_entry(self, line: str) -> tuple[Card, str] | None:
        """Return the card and count of a ``str(deck)`` line. Its id takes precedence over names."""
        return self._parse_id_entry(line) if self.uses_ids else None

    def find_card(self, name: str) -> Card | None:
        if name in self.custom_cards:
            return self.custom_cards[name]
        if name in CARDS and name != get_name_key(name):  # a hyphenated `name` is an id
            return CARDS[name]
        matches = self.by_name.get(get_name_key(name)) or self.by_name.get(
            get_name_key(name.strip("\"'`")), []
        )
        if len(matches) > 1:
            raise LineError(ProblemCode.AMBIGUOUS_NAME, cards=(matches[0].id, matches[1].id))
        return matches[0] if matches else None

    def find_translated(self, name: str) -> Card | None:
        """Return the built-in card whose Italian or Hungarian name is `name`, or None."""
        id = _index_translated_names().get(get_name_key(name.strip("\"'`")))
        return None if id is None or id in self.custom_cards else CARDS[id]

    def find_misspelled_name(self, name: str) -> str | None:
        """Return the key of `by_name` that `name` probably misspells, or None. Cached."""
        if name not in self._misspelled_names:
            match = find_most_similar(get_name_key(name)[:100], self.by_name, _TYPO_SIMILARITY)
            if match is None and is_work_exhausted():
                return None
            self._misspelled_names[name] = match
        return self._misspelled_names[name]

    def is_lookup_incomplete(self, name: str) -> bool:
        """Return whether the work limit aborted `find_misspelled_name` for `name`."""
        return name not in self._misspelled_names

    def _suggest_id(self, name: str) -> str | None:
        """Return the id or the keyword that `name` resembles, or None."""
        key, translated_ids = get_name_key(name), _index_translated_names()
        if closest := self.find_misspelled_name(name):
            return self.by_name[closest][0].id
        if translated := find_closest_match(key, translated_ids, _TYPO_SIMILARITY):
            return translated_ids[translated]
        if closest := find_most_similar(key[:100], self.by_name, _SUGGESTION_SIMILARITY):
            return self.by_name[closest][0].id
        return find_closest_match(name.partition(" ")[0], ["reserve"])

    def _strip_comment(self, line: str) -> str:
        """Return `line` without its comment. A "#" in a custom name ("Squire #2") is not one."""
        marker = re.search(_COMMENT, line)
        if marker and line[: marker.start()].strip(syntax.BLANK_CHARACTERS):
            masked = line
            for name in self.names_with_comment_marker:
                masked = masked.replace(name, "_" * len(name))
            marker = re.search(_COMMENT, masked)
        return line[: marker.start()].rstrip(" ") if marker else line
