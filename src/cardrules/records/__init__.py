"""Games as plain text that people can read, send and type. A record holds both seats' hidden
information; a seat's record holds only what that seat has seen.

>>> from cardrules import Game, records
>>> from cardrules.cardia import Cardia
>>> game = Game(Cardia(), seed=7)
>>> game.apply(0, game.legal_moves(0)[0])
>>> record = records.read(records.write(game, comments={0: "bold"}))
>>> record.game.history == game.history, record.comments
(True, {0: 'bold'})
"""

from cardrules.records._incomplete import IncompleteError
from cardrules.records._reading import Record, read, read_all
from cardrules.records._seat_record import ViewRecord, read_view, write_view
from cardrules.records._writing import write

__all__ = [
    "IncompleteError",
    "Record",
    "ViewRecord",
    "read",
    "read_all",
    "read_view",
    "write",
    "write_view",
]
