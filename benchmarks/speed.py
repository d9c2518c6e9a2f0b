"""Speed and memory beside python-chess, RLCard and OpenSpiel: ``python -m benchmarks.speed``.

Every round runs every workload once, on fresh seeds, so that a busy machine slows all alike.
A ratio is taken within each round, and the table gives the median over the rounds.
"""

import argparse
import platform
from collections.abc import Callable
from importlib.metadata import version
from statistics import median

from benchmarks import peers, workloads
from cardrules.cardia import Cardia
from cardrules.prestige import Prestige

Round = dict[str, float]

GAMES = {"Cardia": (Cardia(), 800), "Prestige": (Prestige(), 60)}
MOVE_COUNTS = (200, 2_000)


def run_round(round_index: int) -> Round:
    def get_seeds(count: int) -> range:
        return range(round_index * count, (round_index + 1) * count)

    times = {}
    for name, (rules, game_count) in GAMES.items():
        times[f"{name} chess decision"] = peers.time_chess_decision(get_seeds(10))
        times[f"{name} decision"] = workloads.time_decision(rules, get_seeds(game_count))
        decisions = workloads.collect_decisions(rules, get_seeds(game_count // 5))
        times[f"{name} view"] = workloads.time_view(decisions)
        times[f"{name} from_view"] = workloads.time_from_view(decisions)
        times[f"{name} apply"] = workloads.time_apply_and_undo(decisions)
        times[f"{name} chess push"] = peers.time_chess_push_and_pop(get_seeds(8))
        times[f"{name} copy"] = workloads.time_copy(rules, round_index)
        times[f"{name} chess copy"] = peers.time_chess_copy(round_index)
    times["RLCard, Uno"] = peers.time_rlcard_uno_decision(get_seeds(50))
    times["OpenSpiel, Kuhn poker in Python"] = peers.time_openspiel_decision(
        "python_kuhn_poker", get_seeds(500)
    )
    times["OpenSpiel, Hearts in C++"] = peers.time_openspiel_decision("hearts", get_seeds(200))
    for moves in MOVE_COUNTS:
        times[f"copy {moves}"] = workloads.time_copy_at(moves)
        times[f"undo {moves}"] = workloads.time_undo_at(moves)
        times[f"loads, per move {moves}"] = workloads.time_loads_at(moves)
    return times


def print_row(label: str, *cells: str) -> None:
    print(f"{label:<52}" + "".join(f"{cell:>24}" for cell in cells))


def print_report(rounds: list[Round]) -> None:
    def compute_median(measure: Callable[[Round], float]) -> float:
        return median(map(measure, rounds))

    def compute_ratio(numerator: str, denominator: str) -> float:
        return compute_median(lambda times: times[numerator] / times[denominator])

    def get_median_seconds(key: str) -> float:
        return compute_median(lambda times: times[key])

    def format_rate(game: str) -> str:
        own_key = f"{game} decision"
        ratio = compute_ratio(f"{game} chess decision", own_key)
        return f"{ratio:.1f}x ({1 / get_median_seconds(own_key):,.0f}/s)"

    def format_cost(own_key: str, peer_key: str) -> str:
        return (
            f"{compute_ratio(own_key, peer_key):.2f} ({get_median_seconds(own_key) * 1e6:.2f} us)"
        )

    print_row("", *GAMES)
    print_row("Decisions per second, against python-chess's", *map(format_rate, GAMES))
    for label, own_key, peer_key in [
        ("Time of copy, against Board.copy(stack=False)", "copy", "chess copy"),
        ("Time of apply and undo, against push and pop", "apply", "chess push"),
        ("Time of a fresh view, in chess decisions", "view", "chess decision"),
        ("Time of from_view, in chess decisions", "from_view", "chess decision"),
    ]:
        print_row(
            label, *(format_cost(f"{game} {own_key}", f"{game} {peer_key}") for game in GAMES)
        )
    sizes = [workloads.measure_memory(rules, range(40)) for rules, _ in GAMES.values()]
    print_row(
        "Memory of a finished game: median, largest of 40",
        *(f"{median(s) / 1e3:.0f} kB, {max(s) / 1e3:.0f} kB" for s in sizes),
    )

    print_row("\nOther libraries", "decisions per second", "against python-chess's")
    for peer in [
        "Cardia chess decision",
        *(key for key in rounds[0] if key.startswith(("RLCard", "OpenSpiel"))),
    ]:
        label = "python-chess" if "chess" in peer else peer
        print_row(
            label,
            f"{1 / get_median_seconds(peer):,.0f}",
            f"{compute_ratio('Cardia chess decision', peer):.1f}x",
        )

    print_row("\nPrestige by length of game", *(f"{moves:,} moves" for moves in MOVE_COUNTS))
    for operation in ("copy", "undo", "loads, per move"):
        print_row(
            operation,
            *(
                f"{get_median_seconds(f'{operation} {moves}') * 1e6:.2f} us"
                for moves in MOVE_COUNTS
            ),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    count = parser.parse_args().rounds
    peer_versions = ", ".join(
        f"{name} {version(name)}" for name in ("chess", "rlcard", "open-spiel")
    )
    print(f"Python {platform.python_version()} on {platform.machine()}; {peer_versions}\n")
    run_round(count)  # warms every cache, on seeds that are not measured
    print_report([run_round(round_index) for round_index in range(count)])


if __name__ == "__main__":
    main()
