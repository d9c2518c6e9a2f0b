"""Resolves a line of natural language to a legal move. It may reject a line, and never guesses.

A legal move's exact notation or sentence is that move. Any other line is matched against anchored
patterns (`_move_matcher`), which yields readings: a move type with constraints on its fields. The
line is a move if exactly one legal move satisfies a reading. If none does, the rules report why the
reading is illegal. Otherwise the error lists candidates.
"""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import Any, Final

from cardrules._core.base_types import Rules, View, get_cached_for_rules
from cardrules._core.engine import get_engine
from cardrules._core.error_text import find_closest_match
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError
from cardrules._core.i18n.formatter import MessageFormatter, format_in_english
from cardrules._core.moves import MAX_MOVE_TEXT_LENGTH, Concede, Move
from cardrules._core.values import get_type_name
from cardrules._core.violation import CommonViolation, create_violation
from cardrules.words._move_grammar import MY, THEIR, CardName, build_lexicon
from cardrules.words._move_matcher import CardInPlay, LineMatcher, Reading, list_field_names

# Fields that hold an in-play id, and the side that the rules require of it.
_SIDES_BY_ID_FIELD: Final = {"id": MY, "blocker": MY, "attacker": THEIR}
_MAX_ILLEGAL_MOVES_CHECKED: Final = 8
_MAX_MISSPELLING_LENGTH: Final = 80


def read_move(formatter: MessageFormatter, text: str, view: View[Any]) -> Move:
    """Return the legal move that `text` denotes in the language of `formatter` or in English."""
    if len(text) > MAX_MOVE_TEXT_LENGTH:
        view.rules.parse_move(text)  # raises the error for the length limit
    stripped = text.strip()
    legal_moves: tuple[Move, ...] = view.legal_moves
    for move in legal_moves:
        if str(move) == stripped:
            return move
    move = _MoveResolver(formatter, text, view).resolve_move()
    if move not in legal_moves and (error := view.why_not(move)):
        raise error
    return move


def _list_card_names(rules: Rules) -> tuple[CardName, ...]:
    return tuple(CardName(id, card.name) for id, card in rules.cards.items())


class _MoveResolver:
    def __init__(self, formatter: MessageFormatter, text: str, view: View[Any]) -> None:
        self._text, self._view = text, view
        self._legal_moves: tuple[Move, ...] = view.legal_moves
        card_names = get_cached_for_rules(view.rules, _list_card_names)
        self._lexicon = build_lexicon(
            get_engine(view.rules).notation, formatter.game, formatter.language, card_names
        )
        controllers = formatter.message_table.get_controllers(view)
        self._in_play = {
            id: CardInPlay(card, MY if controllers[id] == view.seat else THEIR)
            for id, card in formatter.in_play.items()
        }

    def resolve_move(self) -> Move:
        """Return the one move that the text denotes. It is not legal in every case."""
        lexicon, stripped = self._lexicon, self._text.strip()
        options = [(move, self._get_cards_in_play(move)) for move in self._legal_moves]
        if moves := [m for m, cards in options if lexicon.get_sentence(m, cards) == stripped]:
            return self._require_unique(moves)
        matcher = LineMatcher(self._text, lexicon, self._in_play)
        readings = matcher.list_readings()
        spans = {matcher.words[i:j] for i in matcher.starts for j in matcher.ends if i < j}
        moves = [
            move
            for move, cards in options
            if not lexicon.get_wordings(move, cards).isdisjoint(spans)
            or any(r.is_satisfied_by(move) for r in readings)
        ]
        if Reading(Concede, ()) in readings:
            # A custom card may be named "Surrender". Only the notation outranks an illegal move.
            if moves or (len(readings) > 1 and stripped != str(Concede())):
                raise self._create_error([*moves, Concede()])
            return Concede()
        if len(moves) == 1 and self._names_unplayable_card(moves[0], readings):
            raise self._create_error(moves)
        if moves:
            return self._require_unique(moves)
        if error := self._find_violation(readings):
            raise error
        if not self._legal_moves and (error := self._view.why_not("pass")):
            raise error  # the game is over, or the seat is not to act
        raise self._create_error(self._list_candidates(matcher))

    def _get_cards_in_play(self, move: Move) -> dict[int, str]:
        ids = (getattr(move, name, None) for name in _SIDES_BY_ID_FIELD)
        return {id: self._in_play[id].card for id in ids if id in self._in_play}

    def _require_unique(self, moves: list[Move]) -> Move:
        if len(moves) > 1:
            raise self._create_error(moves)
        return moves[0]

    def _names_unplayable_card(self, move: Move, readings: list[Reading]) -> bool:
        """Return whether the text may mean to play a hand card, while `move` is another action."""
        return any(
            reading.move_type is not type(move)
            and get_type_name(reading.move_type) == "play"
            and any(card in self._view.hand for _, cards in reading.constraints for card in cards)
            and getattr(self._view.prompt, "kind", None) in ("action", "react")
            for reading in readings
        )

    def _find_violation(self, readings: list[Reading]) -> IllegalMoveError | None:
        """Return the rules' error for `readings`, none of which is legal, if they agree on it.

        A bare name has a reading of each move type. Those that the prompt asks for take priority.
        """
        legal_types = set(map(type, self._legal_moves))
        readings = [reading for reading in readings if reading.move_type in legal_types] or [
            reading for reading in readings if reading.move_type is readings[0].move_type
        ]
        moves = dict.fromkeys(move for reading in readings for move in self._iter_moves(reading))
        errors = [self._view.why_not(move) for move in islice(moves, _MAX_ILLEGAL_MOVES_CHECKED)]
        return errors[0] if len({error and error.code for error in errors}) == 1 else None

    def _iter_moves(self, reading: Reading) -> Iterator[Move]:
        """Yield moves that satisfy `reading`. An unconstrained field is as in a legal move."""
        constraints = dict(reading.constraints)
        examples = [move for move in self._legal_moves if type(move) is reading.move_type][:1]
        choices = []
        for name in list_field_names(reading.move_type):
            values = constraints.get(name) or [getattr(move, name) for move in examples]
            side = _SIDES_BY_ID_FIELD.get(name)
            on_side = [
                id for id in values if id in self._in_play and self._in_play[id].side == side
            ]
            choices.append(on_side or values)
        for fields in islice(product(*choices), _MAX_ILLEGAL_MOVES_CHECKED):
            yield reading.move_type(*fields)

    def _list_candidates(self, matcher: LineMatcher) -> list[Move] | list[str]:
        """Return the legal moves whose values, or else whose verb, occur anywhere in the text."""
        values = self._find_mentioned_values(matcher)
        verb_types = {
            move_type
            for grammar in self._lexicon.grammars
            for move_type in set(map(type, self._legal_moves))
            for index in range(len(matcher.words))
            if grammar.verbs[move_type].match(matcher.tokens, index)
        }
        with_verb = [move for move in self._legal_moves if type(move) in verb_types]
        counts = {move: len(values & self._get_values(move)) for move in self._legal_moves}
        if max_count := max(counts.values(), default=0):
            return [move for move, count in counts.items() if count == max_count]
        if (
            len(with_verb) > 1
            and len(matcher.words) > 1
            and len(self._text) < _MAX_MISSPELLING_LENGTH
        ):
            with_names = [str(move) for move in with_verb if hasattr(move, "card")]
            if closest := find_closest_match(self._text, with_names, cutoff=0.8):
                return [closest]
        return with_verb

    def _get_values(self, move: Move) -> set[object]:
        fields = list_field_names(type(move))
        return {getattr(move, name) for name in fields if name not in ("side", "amount", "number")}

    def _find_mentioned_values(self, matcher: LineMatcher) -> set[object]:
        """Return the cards, enum members and in-play ids in the text. The longest name wins."""
        values: set[object] = set()
        tables = [self._lexicon.cards, *self._lexicon.members.values()]
        index = 0
        while index < len(matcher.words):
            matches = [(end, v) for t in tables for end, (v, _) in t.match(matcher.tokens, index)]
            for grammar in self._lexicon.grammars:
                matches += matcher.match_marked_id(grammar, index)
            index = max((end for end, _ in matches), default=index + 1)
            values.update(value for end, value in matches if end == index)
        return values | {id for id, in_play in self._in_play.items() if in_play.card in values}

    def _create_error(self, candidates: Iterable[Move | str]) -> IllegalMoveError:
        violation = create_violation(
            IllegalMoveCode.UNREADABLE,
            CommonViolation.UNCLEAR,
            text=self._text,
            candidates=list(map(str, candidates)),
        )
        message = format_in_english(violation, self._view.rules)
        return IllegalMoveError(violation.code, message, violation.details)
