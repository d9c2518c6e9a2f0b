"""The decoder and the schema builder work on classes from outside the library.

These classes are recursive, through a union and through a base, and mix JSON types in one field.
"""

from enum import StrEnum
from typing import Literal, final

import pytest
from attrs import frozen
from jsonschema import Draft202012Validator

from cardrules import RulesError
from cardrules._core.values import Value
from cardrules._serialization.decoder import decode_value
from cardrules._serialization.schema_builder import SchemaBuilder
from cardrules._serialization.type_introspection import DEFAULT_RESOLVER
from tests.serialization.schema_helpers import replace_at_path, to_json_data


class Who(StrEnum):
    YOU = "you"


class Ref(StrEnum):
    SELF = "self"


@final
@frozen
class Filter(Value):
    tags: tuple[str, ...] = ()
    mark: tuple[int, Literal["up", "down"]] | None = None


@frozen
class _Amount(Value):
    _has_type = True


@final
@frozen
class Count(_Amount):
    of: Filter | Ref | Who


@final
@frozen
class HandSize(_Amount):
    who: Who


@frozen
class Card(Value):
    _has_type = True


@frozen
class _Step(Value):
    _has_type = True


@final
@frozen
class Gain(_Step):
    amount: int | Count | HandSize


@final
@frozen
class If(_Step):
    steps: tuple[Step, ...]


@final
@frozen
class Create(_Step):
    card: Card


Step = Gain | If | Create


@final
@frozen
class Spell(Card):
    steps: tuple[Step, ...] = ()


@final
@frozen
class Blank(Card):
    pass


AMOUNTS = [3, HandSize(Who.YOU), *map(Count, [Who.YOU, Ref.SELF, Filter(("knight",), (1, "up"))])]
CARD = Spell((If((If((Create(Spell(tuple(map(Gain, AMOUNTS)))), Create(Blank()))),)),))
GAINS = ["steps", 0, "steps", 0, "steps", 0, "card", "steps"]

DEFINITIONS = SchemaBuilder(DEFAULT_RESOLVER, {}, written=[Card], stored=[])
SCHEMA = {**DEFINITIONS.build_schema(Card), "$defs": DEFINITIONS.definitions}


def test_card_round_trips_and_matches_schema():
    assert repr(decode_value(Card, to_json_data(CARD), "card")) == repr(CARD)
    Draft202012Validator.check_schema(SCHEMA)
    Draft202012Validator(SCHEMA).validate(to_json_data(CARD))
    assert {"Card", "Step", "Amount", "IfStep", "CountAmount"} <= set(SCHEMA["$defs"])


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (
            [0, "amount"],
            "3",
            r"\[0\].amount must be an integer or an object with keys, got '3'",
        ),
        ([1, "amount", "type"], "gain", r"\[1\].amount has the unknown type 'gain'"),
        ([2, "amount", "of"], "me", r"\[2\].amount.of: unknown value 'me'"),
        ([4, "amount", "of", "tags"], "knight", r"\[4\].amount.of.tags must be a list"),
        ([4, "amount", "of", "mark", 1], "left", r"\[4\].*must be 'up' or 'down', got 'left'"),
    ],
)
def test_decoder_and_schema_reject_nested_invalid_value(path, value, message):
    data = replace_at_path(to_json_data(CARD), GAINS + path, value)
    with pytest.raises(RulesError, match=r"card(.steps\[0\]){3}.card.steps" + message):
        decode_value(Card, data, "card")
    assert not Draft202012Validator(SCHEMA).is_valid(data)


type Pair[T] = tuple[T, T]
type Entry[K, V] = tuple[V, K] | None
type Identity[T] = T
type Constant[T] = int
type Direction = Literal["up", "down"]


@pytest.mark.parametrize(
    ("alias", "data", "expected", "invalid_data"),
    [
        (Direction, "up", "up", "left"),
        (Pair[Who], ["you", "you"], (Who.YOU, Who.YOU), ["you", "me"]),
        (Pair, [1, "a"], (1, "a"), [1]),
        (Entry[int, Pair[str]], [["a", "b"], 1], (("a", "b"), 1), [1, ["a", "b"]]),
        (Identity[Direction] | None, "down", "down", 1),
        (Constant[str], 1, 1, "1"),
    ],
)
def test_decoder_and_schema_unwrap_type_aliases(alias, data, expected, invalid_data):
    definitions = SchemaBuilder(DEFAULT_RESOLVER, {}, written=[alias], stored=[])
    validator = Draft202012Validator(
        {**definitions.build_schema(alias), "$defs": definitions.definitions}
    )
    assert repr(decode_value(alias, data, "value")) == repr(expected)
    assert validator.is_valid(data)
    assert not validator.is_valid(invalid_data)
    with pytest.raises(RulesError, match=r"^value"):
        decode_value(alias, invalid_data, "value")


def test_cyclic_data_is_rejected():
    step = {"type": "if"}
    step["steps"] = [step]
    with pytest.raises(RulesError, match="nested 32 deep at most"):
        decode_value(Step, step, "step")


def test_exponentially_shared_data_is_rejected(monkeypatch):
    monkeypatch.setattr("cardrules._serialization.decoder.MAX_VALUES", 4_000)
    step = {"type": "gain", "amount": 1}
    for _ in range(12):
        step = {"type": "if", "steps": [step] * 100}
    with pytest.raises(RulesError, match="4,000 values at most"):
        decode_value(Step, step, "step")
