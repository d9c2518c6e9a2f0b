"""A bot's exploitability in Cardia's three-card endgames.

Both decks are empty, so both hands are known. The solver is exact, in fractions, and shares no code
with the bots: it uses only the public API, and solves a sealed round by enumerating the square
submatrices of its payoff matrix. Every value is seat 0's expected score.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import combinations
from typing import Any

from cardrules import Game
from cardrules.cardia import Cardia, Move, Setup, View

CardiaGame = Game[Move, View]
Matrix = list[list[Fraction]]
Policy = Callable[[View], Mapping[Move, float]]

_VALUES: dict[Any, Fraction] = {}


def generate_endgames(seed: int) -> Iterator[tuple[CardiaGame, int]]:
    """Yield `(game, seat)` for random endgames where every pure strategy of `seat` is
    suboptimal.
    """
    rng = random.Random(seed)
    while True:
        _VALUES.clear()
        rules = Cardia(rng.choice(["I", "II"]))
        decks = [rng.sample(rules.deck_list(seat), 16) for seat in (0, 1)]
        end = 3 + rng.randrange(5)
        setup = Setup(
            hands=[deck[:3] for deck in decks],
            encounters=list(zip(decks[0][3:end], decks[1][3:end], strict=True)),
            discards=[deck[end:] for deck in decks],
        )
        game, seat = Game(rules, 0, setup=setup), rng.randrange(2)
        scores = build_payoff_matrix(game, get_game_value)
        pure_value = min(map(max, zip(*scores, strict=True))) if seat else max(map(min, scores))
        if pure_value != compute_matrix_value(scores):
            yield game, seat


def compute_exploitability(game: CardiaGame, seat: int, policy: Policy) -> float:
    """Return the game's value for `seat` minus the score of `policy` against a best response."""
    opponent, best = 1 - seat, max if seat else min
    values_by_key: dict[Any, float] = {}

    def get_response_value(game: CardiaGame) -> float:
        if game.key not in values_by_key:
            values_by_key[game.key] = compute_response_value(game)
        return values_by_key[game.key]

    def compute_response_value(game: CardiaGame) -> float:
        if game.outcome is not None:
            return float(get_game_value(game))
        if seat not in game.to_act:
            return best(
                compute_expected_value(game, opponent, move, get_response_value)
                for move in game.legal_moves(opponent)
            )
        strategy = [
            (move, probability)
            for move, probability in policy(game.view(seat)).items()
            if probability
        ]

        def average_over_strategy(game: CardiaGame) -> float:
            return sum(
                probability * compute_expected_value(game, seat, move, get_response_value)
                for move, probability in strategy
            )

        if opponent not in game.to_act:
            return average_over_strategy(game)
        return best(
            compute_expected_value(game, opponent, move, average_over_strategy)
            for move in game.legal_moves(opponent)
        )

    gain = get_response_value(game) - float(get_game_value(game))
    return gain if seat else -gain


def estimate_policy(bot: Any, sample_count: int) -> Policy:
    """Return the empirical policy of `bot`, from `sample_count` calls of `choose` per view."""

    def policy(view: View) -> dict[Move, float]:
        counts = Counter(bot.choose(view) for _ in range(sample_count))
        return {move: count / sample_count for move, count in counts.items()}

    return policy


def get_game_value(game: CardiaGame) -> Fraction:
    """Return the value of `game` under perfect play."""
    key = game.rules, game.key
    if key not in _VALUES:
        _VALUES[key] = _solve_game(game)
    return _VALUES[key]


def _solve_game(game: CardiaGame) -> Fraction:
    if game.outcome is not None:
        return Fraction(1, 2) if game.outcome.winner is None else Fraction(1 - game.outcome.winner)
    if len(game.to_act) == 2:
        return compute_matrix_value(build_payoff_matrix(game, get_game_value))
    seat = game.to_act[0]
    return (min if seat else max)(
        compute_expected_value(game, seat, move, get_game_value) for move in game.legal_moves(seat)
    )


def compute_expected_value(
    game: CardiaGame, seat: int, move: Move, evaluate: Callable[[CardiaGame], Any]
) -> Any:
    outcomes = game.chances(seat, move)
    return sum(
        Fraction(probability).limit_denominator(10_000) * evaluate(next_game)
        for probability, next_game in outcomes
    )


def build_payoff_matrix(game: CardiaGame, evaluate: Callable[[CardiaGame], Fraction]) -> Matrix:
    rows = []
    for card in game.legal_moves(0):
        sealed = game.copy()
        sealed.apply(0, card)
        rows.append(
            [compute_expected_value(sealed, 1, answer, evaluate) for answer in game.legal_moves(1)]
        )
    return rows


def compute_matrix_value(scores: Matrix) -> Fraction:
    """Return the value of the zero-sum matrix game `scores` for the row player.

    By the Shapley-Snow theorem, some optimal strategy over k rows equalizes k of the columns.
    """
    columns = list(zip(*scores, strict=True))
    best = max(map(min, scores))
    if best == min(map(max, columns)):
        return best
    for size in range(2, min(len(scores), len(columns)) + 1):
        for rows in combinations(range(len(scores)), size):
            for column_subset in combinations(columns, size):
                strategy = solve_equalizing_strategy(
                    [[column[row] + 1 for row in rows] for column in column_subset]
                )
                if strategy is not None:
                    weighted_rows = list(zip(rows, strategy, strict=True))
                    guaranteed_value = min(
                        sum(p * column[row] for row, p in weighted_rows) for column in columns
                    )
                    best = max(best, guaranteed_value)
    return best


def solve_equalizing_strategy(equations: Matrix) -> list[Fraction] | None:
    """Return the probabilities that equalize `equations` (Cramer's rule), or None if there are
    none.
    """
    numerators = [
        compute_determinant([[*row[:i], Fraction(1), *row[i + 1 :]] for row in equations])
        for i in range(len(equations))
    ]
    if not sum(numerators):
        return None
    strategy = [amount / sum(numerators) for amount in numerators]
    return strategy if min(strategy) >= 0 else None


def compute_determinant(square: Matrix) -> Fraction:
    if not square:
        return Fraction(1)
    minors = ([[*row[:i], *row[i + 1 :]] for row in square[1:]] for i in range(len(square)))
    return sum(
        (-1) ** i * square[0][i] * compute_determinant(minor) for i, minor in enumerate(minors)
    )
