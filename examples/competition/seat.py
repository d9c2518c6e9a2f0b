"""One of the library's bots as a program: ``python examples/competition/seat.py ExpertBot``.

It needs only cardrules 1.1 or later, so another environment's Python runs that release's bot.
"""

import json
import sys
from typing import Any

from cardrules import bots, loads_view


def main(name: str = "ExpertBot") -> None:
    bot: Any = None
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "began":
            bot = getattr(bots, name)(seed=message["seed"])
            print("{}", flush=True)
        elif message["type"] == "choose":
            move = bot.choose(loads_view(message["dump"]))
            print(json.dumps({"move": str(move)}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
