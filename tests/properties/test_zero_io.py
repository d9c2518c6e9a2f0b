"""The library performs no I/O and changes no global state."""

import json

import pytest

import cardrules
from tests.properties.processes import run_python

AUDIT_ARGUMENTS = ("-B", "-W", "error", "tests/properties/under_audit.py")


@pytest.mark.slow
def test_library_performs_no_io_and_changes_no_globals():
    process = run_python(*AUDIT_ARGUMENTS)
    assert (process.stdout, process.stderr) == (b"", b"")


@pytest.mark.slow
def test_audit_detects_io_and_global_changes():
    with pytest.raises(AssertionError, match=r"(?s)open.*a global changed"):
        run_python(*AUDIT_ARGUMENTS, "open(os.devnull).close(); random.random()")


def test_importing_loads_no_extra_and_no_adapter():
    code = "import sys, cardrules.cardia, cardrules.prestige; print(*sys.modules)"
    loaded = set(run_python("-c", code).stdout.decode().split())
    assert "cardrules.cardia" in loaded
    assert not loaded & {
        "numpy",
        "pettingzoo",
        "pyspiel",
        "gymnasium",
        "dask",
        "charset_normalizer",
        "cardrules.adapters",
    }


def test_playing_and_saving_cardia_imports_no_other_game_and_no_renderer():
    code = """
import sys, cardrules
game = cardrules.Game(cardrules.cardia.Cardia(), 1)
game.apply(0, game.legal_moves(0)[0])
cardrules.loads(cardrules.dumps(game))
cardrules.loads(cardrules.dumps(game, history=False))
game.rules.view_from_dict(game.view(0).to_dict())
print(*sys.modules)
"""
    loaded = set(run_python("-c", code).stdout.decode().split())
    assert "cardrules.cardia" in loaded
    assert not loaded & {"cardrules.prestige", "cardrules.render"}


@pytest.mark.parametrize(
    "expression",
    [
        "sorted(cardrules.words.catalogue()['entries'])",
        "sorted(cardrules.words.catalogue('it')['entries'])",
        "cardrules.words.Narrator(cardrules.cardia.Cardia(), json.loads(data[0])).name('djinn')",
        "cardrules.loads(data[1]).view(0).key",
        "cardrules.Rules.from_dict(json.loads(data[2])).game",
    ],
)
def test_result_does_not_depend_on_which_games_were_imported(expression, tmp_path):
    rules = cardrules.prestige.Prestige()
    data = [
        json.dumps(cardrules.words.catalogue("hu")),
        cardrules.dumps(cardrules.Game(rules, 1)),
        json.dumps(rules.to_dict()),
    ]
    data_path = tmp_path / "data.json"
    data_path.write_text(json.dumps(data))
    code = "import json, pathlib, sys, cardrules\n"
    code += f"data = json.loads(pathlib.Path(sys.argv[1]).read_text())\nprint(ascii({expression}))"
    actual = run_python("-c", code, str(data_path)).stdout.decode().strip()
    assert actual == ascii(eval(expression, {"cardrules": cardrules, "json": json, "data": data}))
