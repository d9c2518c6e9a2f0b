"""Match state: the opponent, the games and the score."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from cardrules import Game, Move
from cardrules.bots import Bot, ExpertBot, HeuristicBot, ISMCTSBot, RandomBot

HUMAN = "human"
BOTS: dict[str, Callable[[int | None], Bot[Any, Any]]] = {
    "random": lambda seed: RandomBot(seed=seed),
    "easy": lambda seed: HeuristicBot(seed=seed),
    "hard": lambda seed: ISMCTSBot(seed=seed),
    "expert": lambda seed: ExpertBot(seed=seed),
}
OPPONENTS = (*BOTS, HUMAN)
MAX_WINS = 9


class Opponent:
    """Wraps the match's bot, and calls its optional observer methods."""

    def __init__(self, name: str, seed: int | None) -> None:
        self._name, self._seed = name, seed
        self._bot = BOTS[name](seed)
        self._game: Game[Any, Any] | None = None
        self._seat = self._event_index = 0

    def choose(self, game: Game[Any, Any], seat: int) -> Move:
        view = game.view(seat)
        if game is not self._game:  # first game, next game, or a copy made by undo
            self.leave()
            self._game, self._seat = game, seat
            self._notify("game_began", view)
        self._notify("observe", game.events(seat, self._event_index))
        self._event_index = view.event_count
        move: Move = self._bot.choose(view)
        return move

    def leave(self) -> None:
        """Notify the bot that its game has ended. An unfinished game is reported as a draw."""
        if self._game is None:
            return
        game, seat = self._game.copy(), self._seat
        if game.outcome is None:
            game.end(None, "agreement")
        self._notify("game_ended", game.view(seat), game.events(seat, self._event_index))
        if hasattr(self._bot, "observe"):  # discard the state of an observing bot
            self._bot = BOTS[self._name](self._seed)
        self._game, self._event_index = None, 0

    def _notify(self, method: str, *arguments: object) -> None:
        if listener := getattr(self._bot, method, None):
            listener(*arguments)


@dataclass
class Match:
    opponent: str
    seat: int
    """The human's seat, if the opponent is a bot."""
    wins_needed: int
    games: list[Game[Any, Any]]
    seed: int | None = None
    """The value of ``--seed``. If None, each game is dealt independently at random."""

    @property
    def game(self) -> Game[Any, Any]:
        return self.games[-1]

    @property
    def is_hot_seat(self) -> bool:
        return self.opponent == HUMAN

    def count_wins(self, seat: int) -> int:
        return sum(game.outcome is not None and game.outcome.winner == seat for game in self.games)

    @property
    def winner(self) -> int | None:
        return next((seat for seat in (0, 1) if self.count_wins(seat) >= self.wins_needed), None)

    def deal_next_game(self) -> None:
        rng = Random(f"{self.seed} game {len(self.games)}")
        seed = None if self.seed is None else rng.getrandbits(128)
        self.games.append(Game(self.game.rules, seed))


def is_forced_pass(game: Game[Any, Any], seat: int) -> bool:
    return [str(move) for move in game.legal_moves(seat)] == ["pass"]


def undo_last_choice(game: Game[Any, Any], seat: int) -> Game[Any, Any] | None:
    """Return a copy of `game` from before the last unforced move of `seat`, or None."""
    previous = game.copy()
    for _ in game.history:
        mover, _ = previous.undo()
        if mover == seat and not is_forced_pass(previous, seat):
            return _undo_partial_sealed_choice(previous)
    return None


def _undo_partial_sealed_choice(game: Game[Any, Any]) -> Game[Any, Any]:
    """Return `game` without the first move of a pending sealed choice, since it was revealed."""
    if not game.history:
        return game
    previous = game.copy()
    previous.undo()
    return previous if len(previous.to_act) > len(game.to_act) else game
