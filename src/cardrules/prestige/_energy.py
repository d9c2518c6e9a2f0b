"""Resources as strings of letters in affinity order, and the payments of a cost."""

from functools import lru_cache
from itertools import combinations

from cardrules.prestige._moves import PASS, Pass, Pay, Resource
from cardrules.prestige.cards._cost import parse_cost, sort_affinities

_memoize = lru_cache(maxsize=8192)


@_memoize
def add_resources(first: str, second: str) -> str:
    return sort_affinities(first + second)


@_memoize
def remove_resources(letters: str, removed: str) -> str:
    for letter in removed:
        letters = letters.replace(letter, "", 1)
    return letters


@_memoize
def list_payments(cost: str, ready: str) -> tuple[Pay, ...]:
    """Return every exact payment of `cost` from `ready`. `cost` is a string, which hashes fast."""
    parsed_cost = parse_cost(cost, "cost", minimum=0)
    spare = remove_resources(ready, parsed_cost.letters)
    if len(spare) + len(parsed_cost.letters) != len(ready):
        return ()
    generic_parts = dict.fromkeys(
        combinations(spare, parsed_cost.energy - len(parsed_cost.letters))
    )
    return tuple(
        Pay(sort_affinities(parsed_cost.letters + "".join(generic_part)))
        for generic_part in generic_parts
    )


@_memoize
def list_resource_moves(reserve: str) -> tuple[Resource | Pass, ...]:
    return (*map(Resource, dict.fromkeys(reserve)), PASS)
