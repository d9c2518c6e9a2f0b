"""A view with inflated lists or numbers is rejected before play, or works in every tool."""

import json
import random

import pytest

from cardrules import Game, dumps, loads_view, render
from cardrules.bots import HeuristicBot, ISMCTSBot
from tests.properties import EFFORT
from tests.properties.tables import SEATS, iterate_decisions
from tests.saves.mutations import Mutator, recompute_checksum, walk_fields
from tests.saves.test_fuzz import (
    GAMES,
    assert_has_prompt_or_outcome,
    assert_rejected_or_usable,
    get_encoding,
    sample_view,
)


def inflate_field(view, mutator, rng):
    """Extend a list or increase a number in `view`, and update the fields derived from it."""
    by_name = {}
    for container, key, name in walk_fields(view):
        if type(container[key]) in (list, int) or name == "boost":
            by_name.setdefault(name, []).append((container, key))
    name = rng.choice(list(by_name))
    container, key = rng.choice(by_name[name])
    value = container[key]
    if isinstance(value, list):
        items = [*map(json.dumps, value), *mutator.donor_values.get(f"{name}[]", ["0"])]
        pool = rng.choice([items, items[:1]])
        value += map(json.loads, rng.choices(pool, k=rng.choice([1, 1, 2, 5, 100])))
        return
    increment = rng.choice([1, 2, 5, 99, 999, 29_000, 10**6 - (value if name != "boost" else 0)])
    if name == "boost" and value is None and container["attack"] is not None:
        container["boost"] = {"attack": increment, "defense": 0, "keywords": []}
        container["attack"] += increment
    elif name != "boost":
        container[key] += increment
        if name == "modifier" and "influence" in container:
            container["influence"] += increment


def generate_oversized_views(game, count):
    rng = random.Random(f"swollen {game}")
    texts = [dumps(sample_view(game, rng)) for _ in range(min(100 * EFFORT, 1_500))]
    mutator = Mutator([json.loads(text)["view"] for text in texts], rng)
    for _ in range(count * EFFORT):
        data = json.loads(rng.choice(texts))
        inflate_field(data["view"], mutator, rng)
        if rng.random() < 0.3:
            mutator.mutate_data(data["view"])
        yield recompute_checksum(data)


def assert_usable_in_every_tool(view):
    assert_has_prompt_or_outcome(view)
    assert loads_view(dumps(view)) == view
    assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
    assert render.text(view)
    assert render.svg(view)
    if view.seat is not None:
        encoding = get_encoding(view.rules)
        assert len(encoding.observation(view)) == encoding.observation_size
        assert len(encoding.legal_actions(view)) == len(view.legal_moves)
    if view.legal_moves:
        for bot in (HeuristicBot(seed=0), ISMCTSBot(seed=0, iterations=2)):
            assert bot.choose(view) in view.legal_moves


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_oversized_view_is_rejected_or_usable_in_every_tool(game):
    rng = random.Random(0)

    def check(view):
        assert_usable_in_every_tool(view)
        sample = Game.from_view(view, 1, unseal=rng.random() < 0.5)
        stop = rng.choice([1, 2, 4, 8])
        for number, _ in enumerate(iterate_decisions(sample, rng)):
            if number == stop:
                assert_usable_in_every_tool(sample.view(rng.choice(SEATS)))

    assert_rejected_or_usable(generate_oversized_views(game, 150), loads_view, check)
