"""Pydantic and FastAPI accept the library's classes without adapters."""

import json
import random
from contextlib import suppress
from typing import Annotated

import pytest
from jsonschema import Draft202012Validator

import cardrules
from cardrules import Game, cardia, prestige
from tests.properties.tables import play_to_end
from tests.serialization.samples import get_samples
from tests.serialization.schema_helpers import DELETE, replace_at_path

pydantic = pytest.importorskip("pydantic")
fastapi = pytest.importorskip("fastapi")


def create_conceded_game(rules):
    game = Game(rules, 1)
    game.apply(0, "concede")
    return game


@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (cardia.Cardia, cardia.Cardia("II", "bazaar")),
        (prestige.Prestige, prestige.Prestige()),
        (cardrules.Rules, prestige.Prestige()),
        (cardia.Move, cardia.Target("my", "judge")),
        (prestige.Move, prestige.Concede()),
        (cardrules.Move, prestige.Block(1, 2)),
        (prestige.events.Event, create_conceded_game(prestige.Prestige()).events(0)[-1]),
        (cardrules.Event, create_conceded_game(cardia.Cardia()).events(0)[0]),
        (cardrules.Outcome[cardia.Reason], create_conceded_game(cardia.Cardia()).outcome),
        (cardrules.Prompt, Game(prestige.Prestige(), 1).view(0).prompt),
        (prestige.Setup, prestige.Setup(field=[prestige.Placed("squire", 0)])),
        (prestige.Deck, prestige.DECKS["raiders"]),
        (prestige.cards.Card, prestige.CARDS["orlando"]),
        (prestige.cards.Character, prestige.CARDS["orlando"]),
        (cardia.Card, cardia.CARDS["judge"]),
        (cardia.Player, create_conceded_game(cardia.Cardia()).view(0).players[0]),
    ],
    ids=lambda each: type(each).__name__,
)
def test_value_is_serialized_validated_and_described(annotation, value):
    adapter = pydantic.TypeAdapter(annotation)
    text = adapter.dump_json(value)
    assert json.loads(text) == value.to_dict()
    assert adapter.validate_json(text) == value
    assert adapter.validate_python(value) is value
    with pytest.raises(pydantic.ValidationError):
        adapter.validate_python({"type": "nothing"})
    schema = Draft202012Validator(adapter.json_schema())
    schema.validate(value.to_dict())
    assert not schema.is_valid([])


def test_view_validation_requires_rules_in_context():
    rules, game_samples = get_samples("cardia")
    adapter, (data, read) = pydantic.TypeAdapter(cardia.View), game_samples["View"]
    assert adapter.validate_python(data, context={"rules": rules}) == read(data)
    with pytest.raises(pydantic.ValidationError, match="needs its game's rules"):
        adapter.validate_python(data)


def test_preview_is_serialized_but_not_validated():
    preview = Game(cardia.Cardia(), 1).view(0).preview([])
    adapter = pydantic.TypeAdapter(cardrules.Preview)
    Draft202012Validator(adapter.json_schema()).validate(json.loads(adapter.dump_json(preview)))
    with pytest.raises(pydantic.ValidationError, match="cannot be read"):
        adapter.validate_python(preview.to_dict())


def test_openapi_has_separate_schemas_for_each_game():
    class Update(pydantic.BaseModel):
        view: prestige.View
        events: list[prestige.events.Event]

    app = fastapi.FastAPI()

    @app.post("/cardia")
    def play_cardia(move: Annotated[cardia.Move, fastapi.Body()]) -> cardia.View: ...

    @app.post("/prestige")
    def play_prestige(move: Annotated[prestige.Move, fastapi.Body()]) -> Update: ...

    api = app.openapi()

    def matches_schema(part, data):
        schema = part["content"]["application/json"]["schema"]
        return Draft202012Validator({**schema, "components": api["components"]}).is_valid(data)

    cardia_operation, prestige_operation = (
        api["paths"][path]["post"] for path in ("/cardia", "/prestige")
    )
    assert matches_schema(cardia_operation["requestBody"], {"type": "bury", "card": "judge"})
    assert not matches_schema(prestige_operation["requestBody"], {"type": "bury", "card": "judge"})
    view = get_samples("cardia")[1]["View"][0]
    assert matches_schema(cardia_operation["responses"]["200"], view)
    assert not matches_schema(
        cardia_operation["responses"]["200"],
        replace_at_path(view, ["players", 0, "signets"], DELETE),
    )
    game = create_conceded_game(prestige.Prestige())
    update = Update(view=game.view(0), events=game.events(0)).model_dump(mode="json")
    assert matches_schema(prestige_operation["responses"]["200"], update)
    assert not matches_schema(prestige_operation["responses"]["200"], {**update, "view": view})


def test_include_and_exclude_apply_to_nested_keys():
    class Reply(pydantic.BaseModel):
        view: cardia.View | None
        events: list[cardia.events.Event]

    game = create_conceded_game(cardia.Cardia())
    reply = Reply(view=game.view(0), events=game.events(0)[-1:])
    assert "players" not in reply.model_dump(exclude={"view": {"players"}})["view"]
    include = {"view": {"players": {0: {"hand_size"}}}, "events": {"__all__": {"type"}}}
    expected = {"view": {"players": [{"hand_size": 5}]}, "events": [{"type": "game-ended"}]}
    assert reply.model_dump(include=include) == expected
    assert json.loads(reply.model_dump_json(include=include)) == expected


def add_discriminator(annotation):
    return Annotated[annotation, pydantic.Field(discriminator="type")]


@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (add_discriminator(cardia.Move), cardia.Play("judge")),
        (add_discriminator(prestige.Move | None), prestige.Attack(1)),
        (add_discriminator(prestige.Play | prestige.Pass), prestige.Play("squire")),
        (add_discriminator(prestige.events.Event), prestige.events.Kept(0)),
        (cardrules.Move, prestige.Attack(1)),
    ],
)
def test_discriminated_union_reports_one_error(annotation, value):
    adapter, data = pydantic.TypeAdapter(annotation), value.to_dict()
    assert adapter.validate_python(data) == value
    assert adapter.validate_python(value) is value
    assert adapter.dump_python(value) == data
    Draft202012Validator(adapter.json_schema()).validate(data)
    for invalid_data in ({"type": data["type"]}, {"type": "plya"}):
        with pytest.raises(pydantic.ValidationError) as caught:
            adapter.validate_python(invalid_data)
        assert caught.value.error_count() == 1


@pytest.mark.parametrize(
    "annotation", [cardia.Move | prestige.Move, prestige.Move | cardia.Move, cardrules.Move]
)
@pytest.mark.parametrize("rules", [cardia.Cardia(), prestige.Prestige()], ids=["c", "p"])
def test_move_decoded_from_union_of_games_is_playable(annotation, rules):
    adapter, game = pydantic.TypeAdapter(annotation), Game(rules, 1)
    for seat, move in play_to_end(Game(rules, 1), random.Random(1)).history:
        read = adapter.validate_json(json.dumps(move.to_dict()))
        assert read == move or str(move) == "pass"
        game.apply(seat, read)
    assert game.outcome


@pytest.mark.parametrize(
    ("annotation", "data"),
    [
        (cardia.Cardia, {}),
        (cardia.Cardia, {"location": "bazaar"}),
        (prestige.Prestige, {}),
        (
            prestige.Prestige,
            {
                "decks": [{"cards": {"horn": 40}, "reserve": "O" * 10}] * 2,
                "cards": {"horn": {"type": "item", "id": "horn", "cost": 1}},
            },
        ),
        (cardia.events.Event, {"type": "passed", "seat": 0}),
        (cardia.events.Event, {"type": "passed"}),
    ],
)
def test_input_schema_requires_same_keys_as_decoder(annotation, data):
    adapter = pydantic.TypeAdapter(annotation)
    with suppress(pydantic.ValidationError):
        adapter.validate_python(data)
        Draft202012Validator(adapter.json_schema()).validate(data)
        return
    assert not Draft202012Validator(adapter.json_schema()).is_valid(data)
