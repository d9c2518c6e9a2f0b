"""The benchmark of the public calls is complete, and its workloads run."""

import pytest

pytest.importorskip("pyspiel")
pytest.importorskip("pettingzoo")

from benchmarks import strength
from benchmarks.against_release import find_untimed_calls, print_report
from benchmarks.call_timing import WORKLOADS, Case, time_rounds


def test_every_public_call_has_a_workload():
    assert find_untimed_calls() == set()


def test_call_without_a_workload_is_reported(monkeypatch):
    monkeypatch.delitem(WORKLOADS, "View.hand_odds")
    assert find_untimed_calls() == {"View.hand_odds"}


def test_every_workload_runs_on_its_smallest_input():
    for name, workload in WORKLOADS.items():
        assert len(list(time_rounds(Case(name, workload.scenarios[0], 1), 2, 0))) == 2


def test_report_lists_slow_and_superlinear_rows(capsys):
    cases = [Case(name, "Cardia", scale) for name in ("slow", "steep", "new") for scale in (1, 10)]
    times = dict(zip(cases, [2, 2, 1, 100, 1, 1], strict=True))
    print_report(times, dict(zip(cases, [2, 1, 1, 100, 0, 0], strict=True)))
    sections = capsys.readouterr().out.split("\n\n")[1:]
    names = [[row.split()[0] for row in section.splitlines()[1:]] for section in sections]
    assert names == [["slow"], ["steep"]]


def test_endgame_benchmark_reports_both_bots(monkeypatch):
    monkeypatch.setattr(strength, "ENDGAME_COUNT", 1)
    monkeypatch.setattr(strength, "ISMCTSBot", strength.RandomBot)  # the search takes minutes
    rows = [row.partition(",")[0] for row in strength.measure_endgames(None, seed=0)]
    assert rows == ["ExpertBot", "ISMCTSBot"]
