"""The time of one move on a crowded field: ``python -m benchmarks.crowded``.

Each unit has three auras that count the units, and three abilities that trigger whenever a unit
enters. The move makes ten tokens, so it has thirty triggers for each unit.
"""

from collections.abc import Mapping
from time import process_time
from typing import Any

from cardrules import Game
from cardrules.prestige import Deck, Placed, Prestige, Setup
from cardrules.prestige import cards as c

UNIT_COUNTS = (8, 80)
_EXHAUSTED_UNITS = c.Description("unit", exhausted=True)

SCENARIOS: Mapping[str, tuple[c.Description, list[c.Step]]] = {
    "Each trigger deals damage": (c.ANY_UNIT, [c.Damage(c.SELF, 1)]),
    "Each boosts by an attack": (c.ANY_UNIT, [c.Boost(c.SELF, c.AttackOf(c.THAT), -1)]),
    "Each changes what is counted": (
        _EXHAUSTED_UNITS,
        [c.Boost(c.SELF), c.Ready(c.SELF), c.Exhaust(c.SELF)],
    ),
}
"""Each scenario's `(units that the auras count, steps of the triggers)`."""


def build_crowded_game(
    unit_count: int, counted_units: c.Description, steps: list[c.Step]
) -> Game[Any, Any]:
    aura = c.Aura(c.ANY_UNIT, c.Count(counted_units), c.Count(counted_units))
    abilities: list[c.Ability] = [aura, c.Whenever("enters", c.ANY_UNIT, steps)]
    return build_muster_game(c.Troop("unit", 1, 1, 9, abilities=abilities * 3), unit_count)


def build_muster_game(unit: c.Troop, unit_count: int) -> Game[Any, Any]:
    """Return a game with `unit_count` copies of `unit` in play, where seat 0 can ``play
    muster``.
    """
    muster = c.Event("muster", 1, [c.Create(c.Troop("token", 1, 1, 9), 10)])
    field = [Placed(unit.id, index % 2) for index in range(unit_count)]
    setup = Setup(field=field, hands=(["muster"], []), ready=("O", ""))
    return Game(Prestige(Deck([unit] * 49 + [muster], "O" * 10, 50)), 1, setup=setup)


def time_muster(game: Game[Any, Any]) -> float:
    start = process_time()
    game.apply(0, "play muster")
    return process_time() - start


def main() -> None:
    print(
        f"{'':<32}"
        + "".join(f"{f'{unit_count} units':>12}" for unit_count in UNIT_COUNTS)
        + f"{'Ratio':>8}"
    )
    for name, field in SCENARIOS.items():
        small_time, large_time = (
            time_muster(build_crowded_game(unit_count, *field)) for unit_count in UNIT_COUNTS
        )
        print(
            f"{name:<32}{small_time:>10.3f} s{large_time:>10.3f} s{large_time / small_time:>8.0f}"
        )


if __name__ == "__main__":
    main()
