"""The result of a tournament."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Any, final

from attrs import frozen

from cardrules._core import validation
from cardrules._core.base_types import View
from cardrules._core.error_text import format_list
from cardrules._core.moves import Move
from cardrules._core.work import WorkLimit
from cardrules._serialization.decoder import validate_object
from cardrules.arena import _serialization
from cardrules.arena._ratings import Rating, fit_ratings
from cardrules.arena._result import (
    Result,
    decode_match,
    encode_match,
    get_deal_scores,
    get_schedule,
)

MAX_BOTS = 100


@final
@frozen(repr=False)
class Standings[MoveT: Move, ViewT: View[Any]]:
    """The result of :func:`tournament`. ``str(standings)`` is the table of ratings."""

    names: tuple[str, ...]
    """The bots, in the order in which they were entered."""
    _results: tuple[Result[MoveT, ViewT], ...]

    @property
    def results(self) -> dict[tuple[str, str], Result[MoveT, ViewT]]:
        """The match of each pair, by its names; the bot that was entered first comes first."""
        return {result.names: result for result in self._results}

    @property
    def ratings(self) -> dict[str, Rating]:
        """Each bot's rating, by its name, the best first."""
        pairs = combinations(range(len(self.names)), 2)
        matches = dict(zip(pairs, map(get_deal_scores, self._results), strict=True))
        shares_deals = get_schedule(self._results[0]).duplicate_deals
        ratings = fit_ratings(len(self.names), matches, shares_deals=shares_deals)
        ratings_by_name = zip(self.names, ratings, strict=True)
        return dict(sorted(ratings_by_name, key=lambda entry: -round(entry[1].elo, 6)))

    def to_dict(self) -> dict[str, Any]:
        """Return the ratings and each match's totals, as plain JSON data."""
        return {
            "ratings": {
                name: {"elo": rating.elo, "interval": list(rating.interval)}
                for name, rating in self.ratings.items()
            },
            "results": [result.to_dict() for result in self._results],
        }

    def to_json(self) -> str:
        """Return the whole tournament as text; see :meth:`Result.to_json`."""
        start = _serialization.encode_schedule(get_schedule(self._results[0]))
        matches = [encode_match(result) for result in self._results]
        return _serialization.ARENA_ENVELOPE.encode(
            "tournament", {**start, "names": self.names, "matches": matches}
        )

    @staticmethod
    def from_json(
        text: str | bytes | Mapping[str, Any], *, work_limit: WorkLimit = "auto"
    ) -> Standings[Any, Any]:
        """Return the standings that :meth:`to_json` wrote; see :meth:`Result.from_json`."""
        with _serialization.open_envelope(text, "tournament") as data:
            schedule = _serialization.decode_schedule(data, work_limit)
            names = validate_names(data.get("names", ()))
            matches = validation.validate_instance(data.get("matches"), list, "matches")
            results = [
                decode_match(validate_object(match_entry, "a match"), schedule, work_limit)
                for match_entry in matches
            ]
            is_complete = [result.names for result in results] == list(combinations(names, 2))
            validation.require(
                is_complete,
                "matches must have one entry for each pair of names, in order"
                f", got {len(results)} for {len(names)} names",
            )
            return Standings(names, tuple(results))

    def __str__(self) -> str:
        ratings_by_name = self.ratings
        rows: list[tuple[str, ...]] = [("Bot", "Elo", "95% interval", "Score", "Games", "Forfeits")]
        for name, rating in ratings_by_name.items():
            sides = [
                (result, result.names.index(name))
                for result in self._results
                if name in result.names
            ]
            games = sum([result.games for result, _ in sides])
            points = sum([result.wins[side] + result.draws / 2 for result, side in sides])
            forfeits = sum([result.forfeits[side] for result, side in sides])
            interval = " to ".join([f"{bound:+z.0f}" for bound in rating.interval])
            mean_score = f"{points / games:.1%}" if games else "-"
            rows.append(
                (name, f"{rating.elo:+z.0f}", interval, mean_score, str(games), str(forfeits))
            )
        if not any(result.errors for result in self._results):
            rows = [row[:-1] for row in rows]
        return "\n".join(
            [*_align_columns(rows), *self._format_sweep_warnings(list(ratings_by_name))]
        )

    def _format_sweep_warnings(self, ranking: list[str]) -> Iterator[str]:
        """Yield a warning for each prefix of `ranking` that won every game against the rest."""
        for split_index in range(1, len(ranking)):
            above = ranking[:split_index]
            cross_results = [
                result
                for result in self._results
                if (result.names[0] in above) != (result.names[1] in above)
            ]
            if all(
                0 < result.games == result.wins[result.names[1] in above]
                for result in cross_results
            ):
                sweep = (
                    f"{format_list(above)} won every game against "
                    f"{format_list(ranking[split_index:])}"
                )
                yield f"{sweep}: that lead may be any amount larger."

    def __repr__(self) -> str:
        game_count = sum(result.games for result in self._results)
        return f"<Standings of {format_list(self.names)}: {game_count} games>"


def _align_columns(rows: list[tuple[str, ...]]) -> Iterator[str]:
    """Yield the table's lines, with the first column left-aligned and the others right-aligned."""
    name_width, *cell_widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(name_width), *map(str.rjust, cells, cell_widths, strict=True)])


def validate_names(values: Iterable[object]) -> tuple[str, ...]:
    names = tuple(
        map(
            _serialization.validate_name,
            validation.validate_sequence(values, "a tournament", MAX_BOTS),
        )
    )
    validation.require(
        2 <= len(set(names)) == len(names),
        f"a tournament needs two bots or more, with distinct names, got {list(names)}",
    )
    return names
