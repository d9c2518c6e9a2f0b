"""Computes signets from the row. The same function optionally traces the rules it applies."""

from cardrules._core.error_text import format_value
from cardrules._core.state import SEATS
from cardrules._core.validation import require, validate_int
from cardrules.cardia._engine.card_data import CardInRow
from cardrules.cardia._engine.state import State
from cardrules.cardia._explanations import Explanation, Part, Rule


def compute_signets(
    left: list[CardInRow], right: list[CardInRow], index: int, trace: _RuleTrace | None = None
) -> tuple[int, int]:
    """Return the signets of both cards at `index`. `left` is seat 0's half of the row."""
    first, second = left[index], right[index]
    influence_difference = first.influence - second.influence
    wins = (influence_difference > 0, influence_difference < 0)
    if trace:
        trace.add_comparison(wins)
    if (
        not influence_difference
        or first.active_ability == "mediator"
        or second.active_ability == "mediator"
    ):
        wins = (_has_judge(left), _has_judge(right))
        if trace:
            trace.add_deciding_ability(
                "mediator",
                (first.active_ability == "mediator", second.active_ability == "mediator"),
            )
            trace.add_deciding_ability("judge", wins)
    treasurers = (False, False)
    if index + 1 < len(left) and (left[index + 1].token or right[index + 1].token):
        following = (left[index + 1].active_ability, right[index + 1].active_ability)
        treasurers = (following[0] == "treasurer", following[1] == "treasurer")
        counselors = (following[0] == "counselor", following[1] == "counselor")
        if counselors[0] != counselors[1]:
            wins = counselors
            if trace:
                trace.add_deciding_ability("counselor", wins)
    return (
        _count_winner_signets(0, first, treasurers, trace) if wins[0] else 0,
        _count_winner_signets(1, second, treasurers, trace) if wins[1] else 0,
    )


def _count_winner_signets(
    seat: int, winner: CardInRow, treasurers: tuple[bool, bool], trace: _RuleTrace | None
) -> int:
    """Return the signet count of `winner`. `treasurers` describes the following encounter."""
    signets = 1 + treasurers[0] + treasurers[1]
    if trace:
        trace.add_signet(seat, Rule.WINNER, winner.card, seat)
        for holder in SEATS:
            if treasurers[holder]:
                trace.add_signet(seat, Rule.ABILITY, "treasurer", holder)
    if winner.active_ability == "aristocrat":
        signets += 1
        if trace:
            trace.add_signet(seat, Rule.ABILITY, "aristocrat", seat)
    return signets


def _has_judge(row: list[CardInRow]) -> bool:
    for row_card in row:  # noqa: SIM110 (any() takes three times as long)
        if row_card.active_ability == "judge":
            return True
    return False


class _RuleTrace:
    """Collects a `Part` for each rule that `compute_signets` applies."""

    def __init__(self, first: CardInRow, second: CardInRow) -> None:
        self.cards = (first.card, second.card)
        self.parts: list[Part] = []
        for seat, row_card in enumerate((first, second)):
            self.parts.append(Part(Rule.PRINTED, row_card.card, seat, row_card.data.influence))
            if row_card.modifier:
                self.parts.append(Part(Rule.MODIFIER, row_card.card, seat, row_card.modifier))

    def add_comparison(self, wins: tuple[bool, bool]) -> None:
        higher = [Part(Rule.INFLUENCE, self.cards[seat], seat) for seat in SEATS if wins[seat]]
        self.parts += higher or [Part(Rule.TIE, None, None)]

    def add_deciding_ability(self, card: str, holders: tuple[bool, bool]) -> None:
        self.parts += [Part(Rule.ABILITY, card, seat) for seat in SEATS if holders[seat]]

    def add_signet(self, winner: int, rule: Rule, card: str, seat: int) -> None:
        self.parts.append(Part(rule, card, seat, signets=(0, 1) if winner else (1, 0)))


def explain_encounter(state: State, index: object) -> Explanation:
    left, right = state.seats[0].row, state.seats[1].row
    require(
        left,
        f"there is no encounter to explain: the row is empty, got the index {format_value(index)}",
    )
    row_index = validate_int(index, "an encounter's index", -len(left), len(left) - 1) % len(left)
    trace = _RuleTrace(left[row_index], right[row_index])
    signets = compute_signets(left, right, row_index, trace)
    influences = (left[row_index].influence, right[row_index].influence)
    return Explanation(row_index, trace.cards, influences, signets, tuple(trace.parts))
