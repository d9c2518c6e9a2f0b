"""Compiles a language's ``heard``, ``pattern`` and ``move`` entries into lookup tables."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, Final, NamedTuple

import attrs

from cardrules._core.i18n.formatter import ENGLISH, MessageFormatter
from cardrules._core.i18n.templates import Language, inflect_text
from cardrules._core.moves import Concede, Move, Notation
from cardrules._core.values import get_type_name
from cardrules.words._move_patterns import Pattern, Slot, convert_template, parse_patterns
from cardrules.words._move_tokens import PhraseTable, Words, strip_sentence_end, tokenize

type NameTable = PhraseTable[tuple[Any, str]]
"""Maps a name to `(value, case)`. The case is "" for the uninflected form."""

MY: Final = "my"
THEIR: Final = "their"
YOUR: Final = "your"

_MAX_CACHED_SENTENCES: Final = 2048


class CardName(NamedTuple):
    id: str
    name: str


class Production(NamedTuple):
    move_type: type[Move]
    pattern: Pattern
    keywords: dict[str, PhraseTable[None]]
    """The phrases of each keyword slot."""
    required_words: frozenset[str] | None
    """A line can match only if it has one of these. None if the pattern needs no keyword."""


class MoveGrammar:
    """The keywords and patterns of one game in one language."""

    def __init__(self, notation: Notation[Any], game: str, language: Language) -> None:
        move_types = notation.move_types
        self._formatter = formatter = MessageFormatter(game, language)
        self.lead_ins = self._build_keywords("lead-ins")
        self.verb_lead_ins = self._build_keywords("lead-ins+verbs")
        self.closings = self._build_keywords("lead-ins+closings")
        self.keywords = {
            "article": self._build_keywords("lead-ins+articles"),
            "choose": self._build_keywords("lead-ins+choices"),
            "link": self._build_keywords("lead-ins+links"),
        }
        self.sides = self._build_values({side: side for side in (MY, THEIR, YOUR)})
        self.signs = self._build_values({"plus": 1, "minus": -1})
        self.card_patterns = parse_patterns(formatter("pattern.card"))
        self.id_patterns = parse_patterns(formatter("pattern.id"))
        self.verbs = {cls: self._build_keywords(get_type_name(cls)) for cls in move_types}
        self.productions = [
            _create_production(cls, pattern, self.keywords | {"verb": self.verbs[cls]})
            for cls in move_types
            for pattern in self._iter_patterns(cls)
        ]

    def _list_phrases(self, key: str) -> list[str]:
        key = f"heard.{key}"
        return self._formatter(key).split(",") if self._formatter.has_key(key) else []

    def _build_keywords(self, key: str) -> PhraseTable[None]:
        # A lead-in is skipped, so it must not name a side.
        sides = self._list_phrases(MY) + self._list_phrases(THEIR) + self._list_phrases(YOUR)
        excluded = set(map(tokenize, sides)) if key.startswith("lead-ins") else set()
        table = PhraseTable[None]()
        for phrase in self._list_phrases(key):
            if tokenize(phrase) not in excluded:
                table.add_keyword(phrase, None)
        return table

    def _build_values[ValueT](self, values_by_key: dict[str, ValueT]) -> PhraseTable[ValueT]:
        table = PhraseTable[ValueT]()
        for key, value in values_by_key.items():
            for phrase in self._list_phrases(key):
                table.add_keyword(phrase, value)
        return table

    def _convert_templates(self, key: str) -> list[Pattern]:
        if not self._formatter.has_key(key):
            return []
        language, key, _ = self._formatter.find_entry(key)
        entry = language.entries[key]
        return list(map(convert_template, [entry] if isinstance(entry, str) else entry.values()))

    def _iter_patterns(self, move_type: type[Move]) -> Iterator[Pattern]:
        name = get_type_name(move_type)
        if move_type is Concede:  # irreversible, so a catalogue cannot widen it
            yield from parse_patterns("^<verb>")
            yield from (p._replace(is_exact=True) for p in self._convert_templates("move.concede"))
            return
        sentences = self._convert_templates(f"move.{name}")
        # A form such as "1 damage" has no slot for its value. `Lexicon.get_wordings` covers it.
        field_count = len(attrs.fields(move_type))
        yield from (p for p in sentences if len({slot.name for slot in p.slots}) == field_count)
        # A case can express a role, so a slot accepts only those of the move's own sentence.
        slots = [s for p in sentences or self._convert_templates("move.play") for s in p.slots]
        key = f"pattern.{name}"
        is_inherited = self._formatter.find_entry(key).language is not self._formatter.language
        for pattern in parse_patterns(self._formatter(key)):
            pattern = _add_cases(pattern, slots)
            yield pattern
            first, *rest = pattern.elements
            if is_inherited and rest and Slot("verb") in first.slots:
                yield pattern._replace(elements=(*rest, first))  # the word order is unknown


def _create_production(
    move_type: type[Move], pattern: Pattern, keywords: dict[str, PhraseTable[None]]
) -> Production:
    for literals, slots, is_optional in pattern.elements:
        if not is_optional and all(slot.name in keywords for slot in slots):
            tables = [keywords[slot.name] for slot in slots] + ([literals] if literals else [])
            words = frozenset(word for table in tables for word in table.first_words)
            return Production(move_type, pattern, keywords, words)
    return Production(move_type, pattern, keywords, None)


# The placeholders of a move's sentence that a slot stands for, where their names differ.
_PLACEHOLDERS: Final = {"own": ("card", "blocker"), "enemy": ("attacker",), "your-card": ("card",)}


def _add_cases(pattern: Pattern, sentence_slots: list[Slot]) -> Pattern:
    def extend_slot(slot: Slot) -> Slot:
        names = _PLACEHOLDERS.get(slot.name, (slot.name,))
        cases = slot.cases.union(*(other.cases for other in sentence_slots if other.name in names))
        return slot._replace(cases=cases)

    elements = (e._replace(slots=tuple(map(extend_slot, e.slots))) for e in pattern.elements)
    return pattern._replace(elements=tuple(elements))


_build_grammar = lru_cache(maxsize=32)(MoveGrammar)


class Lexicon:
    """The grammars, names and move sentences for one set of cards, in a language and in English."""

    def __init__(
        self, notation: Notation[Any], game: str, language: Language, cards: tuple[CardName, ...]
    ) -> None:
        languages = [language] if language is ENGLISH else [language, ENGLISH]
        cards_by_id = {card.id: card for card in cards}
        self._notation = notation
        self._formatters = [MessageFormatter(game, each, cards_by_id) for each in languages]
        self._sentences: dict[object, str] = {}
        self._wordings: dict[object, frozenset[Words]] = {}

    @cached_property
    def grammars(self) -> list[MoveGrammar]:
        return [_build_grammar(self._notation, f.game, f.language) for f in self._formatters]

    @cached_property
    def cards(self) -> NameTable:
        table: NameTable = PhraseTable()
        for id in self._formatters[0].cards:
            table.add_name(id, (id, ""))
            self._add_forms(table, id, (each.format_name(id) for each in self._formatters))
        return table

    @cached_property
    def members(self) -> dict[str, NameTable]:
        """The names of the members of each enum, by the name of the field that holds one."""
        return {name: self._build_members(enum) for name, enum in self._list_enums().items()}

    @cached_property
    def affinity_letters(self) -> str:
        return "".join(self._list_enums().get("affinity", ()))

    def _list_enums(self) -> dict[str, type[StrEnum]]:
        return {
            field.name: field.type
            for move_type in self._notation.move_types
            for field in attrs.fields(move_type)
            if isinstance(field.type, type) and issubclass(field.type, StrEnum)
        }

    def _build_members(self, enum: type[StrEnum]) -> NameTable:
        table: NameTable = PhraseTable()
        for member in enum:
            for formatter in self._formatters:
                if formatter.find_formatter(member):
                    self._add_forms(table, member, [formatter.format_value(member)])
                if formatter.has_key(key := f"heard.{member}"):
                    self._add_forms(table, member, formatter(key).split(","))
        return table

    def _add_forms(self, table: NameTable, value: object, names: Iterable[str]) -> None:
        articles = self.grammars[0].keywords["article"]
        for name in names:
            table.add_name(name, (value, ""))
            for case in self._formatters[0].language.cases:
                if (form := inflect_text(name, case)) != name:
                    table.add_name(form, (value, case))
                    first_word, _, rest = form.partition(" ")
                    if articles.match(tokenize(first_word), 0):
                        table.add_name(rest, (value, case))

    def get_sentence(self, move: Move, in_play: dict[int, str]) -> str:
        """Return the narrator's sentence for `move`.

        :param in_play: the card id of each in-play id that `move` contains.
        """
        key = move, *in_play.items()
        if (sentence := self._sentences.get(key)) is None:
            sentence = self._formatters[0]._replace(in_play=in_play).format_value(move).strip()
            _store_bounded(self._sentences, key, sentence)
        return sentence

    def get_wordings(self, move: Move, in_play: dict[int, str]) -> frozenset[Words]:
        """Return the tokens of each language's sentence for `move`, with and without `in_play`."""
        key = move, *in_play.items()
        if (wordings := self._wordings.get(key)) is None:
            texts = {
                formatter._replace(in_play=cards).format_value(move)
                for formatter in self._formatters
                for cards in ([in_play, {}] if in_play else [{}])
            }
            wordings = frozenset(strip_sentence_end(tokenize(text).words) for text in texts)
            _store_bounded(self._wordings, key, wordings)
        return wordings


def _store_bounded[ValueT](cache: dict[object, ValueT], key: object, value: ValueT) -> None:
    if len(cache) >= _MAX_CACHED_SENTENCES:
        cache.clear()
    cache[key] = value


build_lexicon = lru_cache(maxsize=32)(Lexicon)
