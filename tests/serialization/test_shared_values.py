"""The decoder's cache of small values is bounded, and changes no result or error."""

import pytest

from cardrules import RulesError
from cardrules._core.limits import MAX_CHARACTERS
from cardrules._serialization.decoder import decode_value
from cardrules._serialization.decoding_plan import get_value_plan
from cardrules._serialization.type_introspection import DEFAULT_RESOLVER
from cardrules.cardia import RowCard

ROW_CARD = {"card": "judge", "influence": 8, "modifier": 0, "token": True, "signets": 1}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"token": 1}, "card.token must be true or false"),
        ({"signets": True}, "card.signets must be an integer"),
        ({"signets": [1]}, "card.signets must be an integer"),
    ],
)
def test_wrong_type_is_rejected_after_the_valid_value_was_cached(change, message):
    assert decode_value(RowCard, ROW_CARD, "card") is decode_value(RowCard, ROW_CARD, "card")
    with pytest.raises(RulesError, match=message):
        decode_value(RowCard, ROW_CARD | change, "card")


def test_cached_value_counts_against_the_character_limit():
    card = ROW_CARD | {"card": "x" * 160}
    rows = [[card] * 1_000] * (MAX_CHARACTERS // 160_000)
    with pytest.raises(RulesError, match="characters at most"):
        decode_value(tuple[tuple[RowCard, ...], ...], rows, "rows")


def test_cache_keeps_few_values_and_no_long_text():
    instances = get_value_plan(DEFAULT_RESOLVER, RowCard).instances
    for modifier in range(5_000):
        assert decode_value(RowCard, ROW_CARD | {"modifier": modifier}, "card").modifier == modifier
    decode_value(RowCard, ROW_CARD | {"card": "x" * 1_000}, "card")
    assert 0 < len(instances) < 3_000
    assert all(len(instance.card) < 1_000 for instance, *_ in instances.values())
