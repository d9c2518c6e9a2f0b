"""Measures the cost of worst-case input: ``python -m tests.saves.measure_rejections``."""

import json
import time
import tracemalloc

from cardrules import CardRulesError, Game, dumps, loads, records
from cardrules.prestige import Deck
from tests.saves.costly_inputs import COSTLY_DECK_LISTS, COSTLY_REPLAYS, create_hidden_moves
from tests.saves.mutations import edit_save
from tests.saves.test_limits import SAVE, create_largest_rules

RECORD = "[Game prestige] [Seed 1] "
ASTRAL_CHARACTER = "\N{HORSE}"  # forces four bytes per character for the whole string

CASES = {
    **{
        factory.__name__: factory
        for factory in (*COSTLY_REPLAYS, *COSTLY_DECK_LISTS, create_hidden_moves)
    },
    "100 MB of text": lambda: (loads, " " * 10**8),
    "20 MB of bytes": lambda: (loads, (ASTRAL_CHARACTER + " " * (2 * 10**7 - 4)).encode()),
    "One string of 8 million characters": lambda: (
        loads,
        f'\ufeff"{ASTRAL_CHARACTER}{"a" * 7_999_990}"',
    ),
    "400,000 values": lambda: (loads, json.dumps({**json.loads(SAVE), "x": [{}] * 199_980})),
    "50,001 moves": lambda: (loads, json.dumps(edit_save(SAVE, {"moves": ["0: pass"] * 50_001}))),
    "A deck list of 100,000 characters": lambda: (Deck.parse, ("zq, " * 249 + "\n") * 100),
    "The largest cards, then a bad move": lambda: (
        loads,
        json.dumps(edit_save(dumps(Game(create_largest_rules(), 0)), {"moves": ["0: pass"]})),
    ),
    "A record of over 400,000 words": lambda: (records.read, RECORD + "a " * 3_999_000),
    "A record's tag of 399,000 words": lambda: (
        records.read,
        f"{RECORD}[Setup hands=(({'a-b ' * 399_000}) ())]",
    ),
    "A record of 50,001 different moves": lambda: (
        records.read,
        RECORD + "0: " + "".join(f"block #{id} #1 " for id in range(1, 50_002)),
    ),
}


def get_rejection_message(read, source):
    try:
        read(source)
    except CardRulesError as error:
        return str(error)
    return "accepted"


if __name__ == "__main__":
    for name, factory in CASES.items():
        case, start = factory(), time.process_time()
        message = get_rejection_message(*case)
        seconds = time.process_time() - start
        tracemalloc.start()
        get_rejection_message(*case)
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        print(f"{name:36}{seconds:6.2f} s{megabytes:5.0f} MB  {message[:50]}")
