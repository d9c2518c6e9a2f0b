"""Each card's mean score over the games in which it was drawn or played."""

from collections import defaultdict
from collections.abc import Iterable
from typing import final

from attrs import frozen

from cardrules._core.events import Drew
from cardrules._core.game_definition import get_game_definition
from cardrules._core.interfaces.search import get_outcome_score
from cardrules._core.state import SEATS
from cardrules._core.work import EVENT_OBJECT_COST, charge_work
from cardrules.arena._schedule import GameSummary, Schedule
from cardrules.arena._statistics import Estimate, estimate_score

type _ScoresByDeal = dict[int, list[float]]


@final
@frozen
class CardStats:
    """A card's entry in :meth:`Result.card_stats`. A seat counts once per game for all copies."""

    drawn: Estimate
    """The score of the seats that drew the card, or began with it in hand."""
    played: Estimate
    """The score of the seats that played it from the hand."""

    def __str__(self) -> str:
        return f"drawn {self.drawn}, played {self.played}"


def compute_card_stats(
    schedule: Schedule,
    games: Iterable[GameSummary],
    bot_filter: int | None,
    seat_filter: int | None,
) -> dict[str, CardStats]:
    card_played = get_game_definition(schedule.rules).get_played_card
    seats = SEATS if seat_filter is None else (seat_filter,)
    drawn: dict[str, _ScoresByDeal] = defaultdict(dict)
    played: dict[str, _ScoresByDeal] = defaultdict(dict)
    for summary in games:
        initial_game, game = schedule.create_game(summary.number), summary.replay(schedule)
        deal = schedule.get_deal_index(summary.number)
        for seat in seats:
            if bot_filter not in (None, seat ^ schedule.get_first_bot_seat(summary.number)):
                continue
            events, seat_score = game.events(seat), get_outcome_score(summary.outcome, seat)
            charge_work(EVENT_OBJECT_COST * len(events))
            draws = [event.card for event in events if type(event) is Drew and event.seat == seat]
            plays = [card_played(event, seat) for event in events]
            for scores_by_card, cards in (
                (drawn, [*initial_game.view(seat).hand, *draws]),
                (played, plays),
            ):
                for card in filter(None, set(cards)):
                    scores_by_card[card].setdefault(deal, []).append(seat_score)

    def estimate_card_score(scores: _ScoresByDeal) -> Estimate:
        return estimate_score(list(scores.values()), schedule.games_per_deal)

    deck = dict.fromkeys(card for seat in seats for card in schedule.rules.deck_list(seat))
    return {
        card: CardStats(estimate_card_score(drawn[card]), estimate_card_score(played[card]))
        for card in deck
    }
