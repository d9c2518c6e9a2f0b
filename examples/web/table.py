"""A game and its players, for either host. It holds hidden information: see `viewer.py`."""

from secrets import randbits
from typing import Any, Self

from attrs import evolve, field, frozen

from cardrules import (
    Ending,
    Game,
    IllegalMoveError,
    Rules,
    RulesError,
    SaveError,
    View,
    cardia,
    prestige,
    records,
)
from examples.web.messages import Message, RequestError, get_optional, get_required, parse_name
from examples.web.names import DEFAULT_NAMES
from examples.web.opponents import BOT_NAMES, LEGACY_BOT_IDS

BOT_SEAT = 1
WINS_NEEDED = 2
# Pseudo-moves: they are numbered like moves, so that resending one is idempotent.
REMATCH, CLAIM = "rematch", "claim"


def _parse_rules(options: Message) -> Rules[Any, Any]:
    game = get_required(options, "game", str)
    decks = get_optional(options, "decks", list)
    try:
        if game == "cardia":
            return cardia.Cardia(decks or "I", get_optional(options, "location", str))
        if game == "prestige":
            return prestige.Prestige(decks) if decks else prestige.Prestige()
    except RulesError as error:
        raise RequestError("bad-option", str(error)) from None
    raise RequestError("bad-option", f"'game' must be 'cardia' or 'prestige', got {game!r}")


def generate_seed() -> int:
    return randbits(128)


def _parse_seat_name(record: records.Record, seat: int) -> str:
    """Return the name in the `Seat<seat>` tag, or the default name if the tag is invalid."""
    try:
        return parse_name({"name": record.tags.get(f"Seat{seat}")}, DEFAULT_NAMES[seat])
    except RequestError:
        return DEFAULT_NAMES[seat]


def _resolve_bot_id(bot: str | None) -> str | None:
    return LEGACY_BOT_IDS.get(bot or "", bot)


@frozen
class Table:
    """A game in a match. A move returns a new table, so a host can store it before publishing
    it.
    """

    game: Game[Any, Any]
    names: tuple[str, str]
    bot: str | None = field(converter=_resolve_bot_id)
    """The id of the bot in `BOT_SEAT`, or None."""
    winners: tuple[int | None, ...] = ()
    """The winner of each earlier game of this match."""
    numbers_used: tuple[int, ...] = (0, 0)
    """Each seat's count of move numbers used, excluding the moves of this game."""
    wants_rematch: int | None = None

    @classmethod
    def from_options(cls, options: Message) -> Self:
        bot = _resolve_bot_id(get_optional(options, "bot", str))
        if bot is not None and bot not in BOT_NAMES:
            raise RequestError(
                "bad-option", f"'bot' must be one of {', '.join(BOT_NAMES)}, got {bot!r}"
            )
        names = parse_name(options, DEFAULT_NAMES[0]), BOT_NAMES[bot] if bot else DEFAULT_NAMES[1]
        # Without a seed, the library draws 128 random bits. A small seed could be brute-forced.
        return cls(Game(_parse_rules(options)), names, bot)

    @classmethod
    def from_record(cls, text: str) -> Self:
        try:
            record = records.read(text)
        except SaveError as error:
            raise RequestError("bad-record", str(error)) from None
        return cls(
            record.game, (_parse_seat_name(record, 0), _parse_seat_name(record, 1)), None
        ).require_finished()

    def require_finished(self) -> Self:
        """Return `self` if the game is over. Guards everything that reveals hidden information."""
        if self.game.outcome is None:
            raise RequestError("unfinished", "the game is not over")
        return self

    def write_record(self) -> str:
        tags = {f"Seat{seat}": name for seat, name in enumerate(self.names)}
        return records.write(self.require_finished().game, tags=tags)

    def get_next_number(self, seat: int) -> int:
        """Return the `number` that the next move of `seat` must have.

        `event_count` is unsuitable: it also advances when the other seat seals a card.
        """
        movers = [mover for mover, move in self.game.history if not isinstance(move, Ending)]
        return 1 + self.numbers_used[seat] + movers.count(seat)

    @property
    def wins(self) -> list[int]:
        """Each seat's wins in this match, including this game."""
        winners = [*self.winners, self.game.outcome and self.game.outcome.winner]
        return [winners.count(seat) for seat in (0, 1)]

    def validate_number(self, seat: int, number: int) -> None:
        expected = self.get_next_number(seat)
        if number != expected:
            raise RequestError("stale", f"'number' must be {expected}, got {number}")

    def apply_moves(self, seat: int, number: int, *moves: str) -> Self:
        self.validate_number(seat, number)
        game = self.game.copy()
        try:
            game.apply_all(seat, moves)
        except IllegalMoveError as error:
            raise RequestError(error.code, str(error)) from error
        return evolve(self, game=game)

    def apply_claim(self, seat: int) -> Self:
        """Return the table with a win by forfeit for `seat`. The caller checks the absence."""
        game = self.game.copy()
        try:
            game.end(seat, "forfeit")
        except IllegalMoveError as error:
            raise RequestError(error.code, str(error)) from error
        return evolve(self._consume_move_number(seat), game=game)

    def request_rematch(self, seat: int, seed: int) -> Self:
        """Return the table after `seat` requests a rematch.

        The next game is dealt from `seed` once both seats have requested it. A bot always accepts.
        """
        outcome, requested = self.require_finished().game.outcome, self._consume_move_number(seat)
        assert outcome is not None
        if not self.bot and self.wants_rematch != 1 - seat:
            return evolve(requested, wants_rematch=seat)
        return evolve(
            self,
            game=Game(self.game.rules, seed),
            winners=() if max(self.wins) >= WINS_NEEDED else (*self.winners, outcome.winner),
            numbers_used=tuple(requested.get_next_number(each_seat) - 1 for each_seat in (0, 1)),
            wants_rematch=None,
        )

    def _consume_move_number(self, seat: int) -> Self:
        counts = [count + (index == seat) for index, count in enumerate(self.numbers_used)]
        return evolve(self, numbers_used=tuple(counts))

    def get_bot_view(self) -> View[Any] | None:
        """Return the bot's view, or None if there is no bot or it is not to act."""
        return self.game.view(BOT_SEAT) if self.bot and BOT_SEAT in self.game.to_act else None
