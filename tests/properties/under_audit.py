"""Imports and uses the library under an audit hook, and exits with a list of any violations.

An audit hook cannot be removed, so this runs in its own process. Its argument is extra code to run
under the hook, with which the tests verify that the hook detects violations.
"""

import json
import os
import pickle
import random
import sys
import warnings

IO_EVENT_PREFIXES = (
    "open",
    "os.",
    "socket.",
    "subprocess.",
    "shutil.",
    "ctypes.",
    "urllib.",
    "time.",
    "mmap.",
)
violations = []


def is_called_by_import_system():
    return sys._getframe(2).f_code.co_filename.startswith("<frozen ")


def record_audit_event(event, arguments):
    if event.startswith(IO_EVENT_PREFIXES) and not (is_called_by_import_system() and may_import):
        violations.append(f"{event} {arguments[:1]}")


def snapshot_globals():
    return random.getstate(), dict(os.environ), list(warnings.filters), sys.getrecursionlimit()


def play_game(rules):
    game = cardrules.Game(rules)  # unseeded, since reading entropy must not count as I/O
    while game.outcome is None:
        seat = game.to_act[0]
        view = game.view(seat)
        view.to_dict()
        game.apply(seat, str(view.legal_moves[0]))
    game.undo()
    try:
        game.apply(seat, "pley nothing")
    except cardrules.IllegalMoveError:
        game = pickle.loads(pickle.dumps(game.copy()))
    for encode in ENCODINGS:
        cardrules.loads(encode(cardrules.dumps(game)))
    cardrules.Game.from_view(cardrules.loads_view(cardrules.dumps(view)))
    return game, game.information_key(0), [*map(str, game.events(0))]


ENCODINGS = [
    str,
    lambda text: b"\xef\xbb\xbf" + text.encode(),
    lambda text: text.encode("utf-16"),
    lambda text: text.encode("utf-16")[2:],
]

before, may_import = snapshot_globals(), True
sys.addaudithook(record_audit_event)
import cardrules  # noqa: E402
from cardrules.cardia import Cardia  # noqa: E402
from cardrules.prestige import DECKS, Deck, Prestige  # noqa: E402

# Saves, pictures and the decoding of bytes import their modules on first use. Play imports none.
for game in cardrules.Game(Cardia(), 0), cardrules.Game(Prestige(), 0):
    repr(game), cardrules.dumps
for encode in ENCODINGS:
    json.loads(encode("0"))
    Deck.parse(encode(str(DECKS["paladins"])))
may_import = False
for rules in Cardia("II", "random"), Prestige():
    game, *_ = play_game(rules)
    repr(game), game._repr_svg_()
for encode in ENCODINGS:
    Deck.parse(encode(str(DECKS["raiders"])))
exec("".join(sys.argv[1:]))
if snapshot_globals() != before:
    violations.append("a global changed")
sys.exit("\n".join(violations) or None)
