from examples import quickstart


def test_quickstart_prints_whole_game(capsys):
    quickstart.main()
    lines = capsys.readouterr().out.strip().splitlines()
    assert lines[0] == "Round 1 begins."
    assert "wins" in lines[-1]
