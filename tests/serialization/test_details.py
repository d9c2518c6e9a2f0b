"""The schema declares every ``details`` key of prompts and rejected moves."""

from cardrules import json_schema
from tests.properties.attempts import sample_move_texts
from tests.properties.tables import for_all_tables
from tests.serialization.schema_helpers import to_validated_dict


@for_all_tables(cardia=2, prestige=2)
def test_schema_declares_every_details_key(table):
    declared, rng = json_schema(type(table.rules))["$defs"], table.create_rng("details")
    seen_reasons = set()
    for game in table.decisions():
        view = game.view(game.to_act[0] if game.to_act else 0)
        if view.prompt:
            assert view.prompt.details.keys() <= declared["PromptDetails"]["properties"].keys()
        for error in filter(None, map(view.why_not, sample_move_texts(view, rng, 4))):
            assert error.details.keys() <= declared["RefusalDetails"]["properties"].keys()
            if error.details.get("reason") not in seen_reasons:
                seen_reasons.add(error.details.get("reason"))
                to_validated_dict(table.rules, "Refusal", error)
