"""Matches a tokenized line against every pattern of a `Lexicon`. It knows no legal moves.

A line is lead-ins, one pattern, closing phrases and final punctuation, and nothing else. Matching
advances a set of `(index, constraints)` states through the pattern, so it never backtracks.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Final, NamedTuple

import attrs

from cardrules._core.moves import Move
from cardrules.words._move_grammar import MY, THEIR, YOUR, Lexicon, MoveGrammar, Production
from cardrules.words._move_patterns import Pattern, Slot
from cardrules.words._move_tokens import (
    CLOSING_QUOTES,
    PUNCTUATION,
    SENTENCE_ENDS,
    PhraseTable,
    tokenize,
)

type Bindings = tuple[tuple[str, Any], ...]
type Match = tuple[int, Bindings]
"""The index after a match, and the `(name, value)` pairs that it binds."""

_MAX_SKIPPED_PHRASES: Final = 4
_UNSIGNED: Final = re.compile("[0-9]{1,9}")
_SIGNED: Final = re.compile("[+-][0-9]{1,9}")
_NUMBER_FIELDS: Final = {"count": "amount", "number": "number"}
_ID_FIELDS: Final = {"id": "id", "blocker-id": "blocker", "attacker-id": "attacker"}


class Reading(NamedTuple):
    """One interpretation of a line."""

    move_type: type[Move]
    constraints: Bindings
    """`(field name, allowed values)` pairs. A field that is not listed may have any value."""

    def is_satisfied_by(self, move: Move) -> bool:
        return type(move) is self.move_type and all(
            getattr(move, name) in values for name, values in self.constraints
        )


class CardInPlay(NamedTuple):
    card: str
    side: str


def list_field_names(move_type: type[Move]) -> list[str]:
    return [field.name for field in attrs.fields(move_type)]


class LineMatcher:
    def __init__(self, text: str, lexicon: Lexicon, in_play: Mapping[int, CardInPlay]) -> None:
        self._text, self._lexicon, self._in_play = text, lexicon, in_play
        self.tokens = tokenize(text)
        self.words = self.tokens.words
        self._has_digits = any(map(str.isdigit, self.words))
        self._references: dict[object, set[Match]] = {}
        grammars = lexicon.grammars
        lead_ins = [grammar.lead_ins for grammar in grammars]
        self.starts = self._skip_lead_ins(lead_ins)
        """The indexes at which a move may start."""
        self._verb_starts = self._skip_lead_ins(lead_ins + [g.verb_lead_ins for g in grammars])
        self._exact_ends = self._add_preceding({len(self.words)}, SENTENCE_ENDS)
        self.ends = self._find_ends([grammar.closings for grammar in grammars])
        """The indexes at which a move may end."""

    def _get_word(self, index: int) -> str:
        return self.words[index] if index < len(self.words) else ""

    def _skip_lead_ins(self, tables: list[PhraseTable[None]]) -> set[int]:
        starts, frontier = {0}, {0}
        for _ in range(_MAX_SKIPPED_PHRASES):
            frontier = {end for i in frontier for t in tables for end, _ in t.match(self.tokens, i)}
            frontier |= {end + 1 for end in frontier if self._get_word(end) in PUNCTUATION}
            starts |= frontier
        return starts

    def _add_preceding(self, ends: set[int], marks: Iterable[str]) -> set[int]:
        """Return `ends`, and each index from which only `marks` lead to one of them."""
        result = set(ends)
        for end in ends:
            while end and self.words[end - 1] in marks:
                end -= 1
                result.add(end)
        return result

    def _find_ends(self, tables: list[PhraseTable[None]]) -> set[int]:
        ends = set(self._exact_ends)
        for start in reversed(range(1, len(self.words))):
            if any(end in ends for table in tables for end, _ in table.match(self.tokens, start)):
                ends.add(start)
                if self.words[start - 1] in (",", ".", "!"):
                    ends.add(start - 1)
        return ends

    def list_readings(self) -> list[Reading]:
        readings: dict[Reading, None] = {}
        for grammar in self._lexicon.grammars:
            # "ok, the Djinn" is a move, but without the comma Hungarian asks "is the Djinn ok".
            name_starts = {
                start
                for start in self.starts
                if not start
                or self.words[start - 1] in PUNCTUATION
                or not grammar.keywords["article"].match(self.tokens, start)
            }
            for production in grammar.productions:
                required_words = production.required_words
                if required_words is not None and required_words.isdisjoint(self.words):
                    continue
                if production.pattern.is_exact:
                    starts, ends = {0}, self._exact_ends
                else:
                    starts = name_starts if required_words is None else self._verb_starts
                    ends = self.ends
                for start in starts:
                    for end, constraints in self._match_production(grammar, production, start):
                        if end in ends and end > start:
                            readings[Reading(production.move_type, constraints)] = None
        return list(readings)

    def _match_production(
        self, grammar: MoveGrammar, production: Production, start: int
    ) -> Iterable[Match]:
        return self._match_pattern(
            production.pattern,
            start,
            lambda slot, index: self._match_move_slot(grammar, production, slot, index),
        )

    def _match_pattern(
        self, pattern: Pattern, start: int, match_slot: Callable[[Slot, int], Iterable[Match]]
    ) -> Iterable[Match]:
        states: dict[Match, None] = {(start, ()): None}
        for literals, slots, is_optional in pattern.elements:
            next_states = dict(states) if is_optional else {}
            for index, bindings in states:
                for end, _ in literals.match(self.tokens, index) if literals else ():
                    next_states[end, bindings] = None
                for slot in slots:
                    for end, new_bindings in match_slot(slot, index):
                        next_states[end, bindings + new_bindings] = None
            if not (states := next_states):
                break
        return states

    def _match_move_slot(
        self, grammar: MoveGrammar, production: Production, slot: Slot, index: int
    ) -> Iterator[Match]:
        """Yield each match of `slot` at `index`, with constraints on the move's fields."""
        name, word = slot.name, self._get_word(index)
        if name in production.keywords:
            for end, _ in production.keywords[name].match(self.tokens, index):
                yield end, ()
                if self._get_word(end) == ":":
                    yield end + 1, ()
        elif name in _NUMBER_FIELDS:
            if _UNSIGNED.fullmatch(word):
                yield index + 1, ((_NUMBER_FIELDS[name], (int(word),)),)
        elif name in _ID_FIELDS:
            bare = [(index + 1, int(word))] if _UNSIGNED.fullmatch(word) else []
            for end, id in bare + self.match_marked_id(grammar, index):
                yield end, ((_ID_FIELDS[name], (id,)),)
        elif name == "change":
            if _SIGNED.fullmatch(word):
                yield index + 1, (("amount", (int(word),)),)
            for end, sign in grammar.signs.match(self.tokens, index):
                if _UNSIGNED.fullmatch(digits := self._get_word(end)):
                    yield end + 1, (("amount", (sign * int(digits),)),)
        elif name in ("letter", "letters"):
            yield from self._match_letters(name, index)
        elif name in self._lexicon.members:
            for end, (member, _) in self._lexicon.members[name].match(self.tokens, index):
                yield end, ((name, (member,)),)
        else:
            for end, parts in self._match_reference(grammar, slot.cases, index):
                fields = list_field_names(production.move_type)
                if constraints := self._bind_reference(name, fields, **dict(parts)):
                    yield end, constraints

    def _match_letters(self, slot_name: str, index: int) -> Iterator[Match]:
        """Yield the match of one affinity's letter, or of a payment's letters."""
        letters, order = self._get_word(index).upper(), self._lexicon.affinity_letters
        if not letters or letters.strip(order) or self.tokens.accent_mask >> index & 1:
            return
        if slot_name == "letter":
            if len(letters) == 1:
                yield index + 1, (("affinity", (letters,)),)
            return
        payment = "".join(sorted(letters, key=order.index))
        # Lowercase letters out of order may be a word, as in "pago io", unless after "pay".
        if letters == payment or letters in self._text or self.words[:index] == ("pay",):
            yield index + 1, (("letters", (payment,)),)

    def match_marked_id(self, grammar: MoveGrammar, start: int) -> list[tuple[int, int]]:
        """Return `(end, id)` for each id with a marker, such as "#2" or "number 2", at `start`."""

        if not self._has_digits:
            return []

        def match_digits(slot: Slot, index: int) -> Iterator[Match]:
            if slot.name == "number" and _UNSIGNED.fullmatch(word := self._get_word(index)):
                yield index + 1, (("id", int(word)),)

        return [
            (end, bindings[0][1])
            for pattern in grammar.id_patterns
            for end, bindings in self._match_pattern(pattern, start, match_digits)
            if len(bindings) == 1
        ]

    def _match_reference(
        self, grammar: MoveGrammar, cases: frozenset[str], start: int
    ) -> set[Match]:
        """Return each noun phrase at `start`, with its ``card``, ``id`` and ``side``."""

        def match_part(slot: Slot, index: int) -> Iterable[Match]:
            if slot.name == "name":
                return [
                    (end, (("card", card),))
                    for end, (card, case) in self._match_card_name(index)
                    if not case or case in cases
                ]
            if slot.name == "id":
                return [(end, (("id", id),)) for end, id in self.match_marked_id(grammar, index)]
            if slot.name == "side":
                return [(end, (("side", s),)) for end, s in grammar.sides.match(self.tokens, index)]
            table = grammar.keywords.get(slot.name)
            return [(end, ()) for end, _ in table.match(self.tokens, index)] if table else []

        key = grammar, cases, start
        if key not in self._references:
            self._references[key] = {
                (end, parts)
                for pattern in grammar.card_patterns
                for end, parts in self._match_pattern(pattern, start, match_part)
                if len(names := dict(parts)) == len(parts) and ("card" in names or "id" in names)
            }
        return self._references[key]

    def _match_card_name(self, index: int) -> list[tuple[int, tuple[str, str]]]:
        matches = self._lexicon.cards.match(self.tokens, index)
        if closing_quote := CLOSING_QUOTES.get(self._get_word(index)):
            quoted = self._lexicon.cards.match(self.tokens, index + 1)
            matches += [(end + 1, v) for end, v in quoted if self._get_word(end) == closing_quote]
        return matches

    def _bind_reference(
        self,
        slot_name: str,
        fields: list[str],
        card: str | None = None,
        id: int | None = None,
        side: str | None = None,
    ) -> Bindings:
        """Return the constraints for a noun phrase in a slot, or () if it cannot fill the slot."""
        if "card" not in fields:
            return self._bind_card_in_play(slot_name, fields, card, id, side)
        if id is not None:
            return ()
        constraints = (("card", (card,)),)
        if "side" not in fields:  # a card in the mover's hand, deck or discard pile
            return constraints if side in (None, MY) else ()
        # The narrator's "your Judge" is the mover's card, and a player's is the opponent's.
        if (side == YOUR) != (slot_name == "your-card") or (slot_name == "enemy" and side != THEIR):
            return ()
        return (*constraints, ("side", (MY if side == MY else THEIR,))) if side else constraints

    def _bind_card_in_play(
        self,
        slot_name: str,
        fields: list[str],
        card: str | None,
        id: int | None,
        side: str | None,
    ) -> Bindings:
        side = THEIR if side == YOUR else side
        ids = [
            each
            for each, in_play in self._in_play.items()
            if id in (None, each) and card in (None, in_play.card) and side in (None, in_play.side)
        ]
        if slot_name in ("own", "enemy"):  # the pattern states no role, so the side must decide it
            expected_side = MY if slot_name == "own" else THEIR
            if any(self._in_play[each].side != expected_side for each in ids):
                return ()
            slot_name = "blocker" if slot_name == "own" else "attacker"
        elif id is not None and card is None and side is None:
            ids = [id]  # the rules reject an id that is not in play
        return ((slot_name if slot_name in fields else "id", tuple(ids)),) if ids else ()
