"""Sample dicts of each schema definition, taken from games in progress."""

from functools import cache
from itertools import islice

from cardrules import cardia, prestige
from tests.properties.tables import create_table_with_setup
from tests.serialization.schema_helpers import to_json_data


@cache
def get_samples(name):
    """Return the rules of the game `name`, and a ``(dict, decoder)`` pair for each definition."""
    rules = cardia.Cardia("I", "scrapyard") if name == "cardia" else prestige.Prestige()
    small = prestige.Prestige(prestige.Deck(["orlando", "joust"] * 20, "O" * 10))
    table = create_table_with_setup(rules, 5)
    *_, game = (game.copy() for game in islice(table.decisions(), 9) if game.to_act)
    view = game.view(game.to_act[0])
    event_with_cause = next(event for event in game.events(0) if event.cause)
    move = max(
        view.legal_moves + tuple(move for _, move in game.history), key=lambda m: len(m.to_dict())
    )
    return rules, {
        "Rules": (to_json_data(rules if name == "cardia" else small), type(rules).from_dict),
        "Setup": (to_json_data(table.setup), type(table.setup).from_dict),
        "View": (to_json_data(view), rules.view_from_dict),
        "Move": (to_json_data(move), rules.move_from_dict),
        "Event": (to_json_data(event_with_cause), rules.event_from_dict),
    }


GAMES = ["cardia", "prestige"]
KINDS = ["Rules", "Setup", "View", "Move", "Event"]


def deduplicate_paths(paths):
    """Return one of each group of `paths` that differ only in an index or a card id."""

    def get_path_shape(path):
        steps = zip((None, *path), path, strict=False)
        return tuple(
            key for outer, key in steps if type(key) is str and outer not in ("cards", "locations")
        ), len(path)

    return list({get_path_shape(path): path for path in paths}.values())
