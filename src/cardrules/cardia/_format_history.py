"""Cardia's stored names in each released format. Never edit a list (see `format_versions`)."""

from cardrules._core.ending import Ending
from cardrules._core.format_versions import register_format
from cardrules.cardia import _moves as moves
from cardrules.cardia import _view_parts as parts
from cardrules.cardia._cards import Faction, Location
from cardrules.cardia._hidden_info.hidden_state import Secrets
from cardrules.cardia._rules_and_view import Cardia, View
from cardrules.cardia._setup import Placed, Setup

register_format(
    1,
    {
        Cardia: "decks location",
        Faction: "rebellion academy guild dynasty",
        Location: (
            "serpent-temple bazaar founders-day grand-library scrapyard auction-house "
            "haunted-catacombs foggy-swamp"
        ),
        Placed: "card modifier token",
        Secrets: "cards",
        Setup: "hands discards encounters round",
        View: (
            "seat to_act event_count outcome round phase location players encounters waiting "
            "agenda burying"
        ),
        moves.Adjust: "amount",
        moves.Bury: "card",
        moves.Discard: "card",
        moves.Marker: "modifier token",
        moves.Name: "faction",
        moves.Pass: "",
        moves.Play: "card",
        moves.Side: "my their",
        moves.Strip: "marker",
        moves.Target: "side card",
        moves.TargetNext: "",
        parts.Clue: "cards at_least hand face_down buried",
        parts.Phase: "play reveal ability after end",
        parts.PlayedCard: "card face_up",
        parts.Player: (
            "hand hand_size deck_size discard signets sealed face_down buried clues contenders"
        ),
        parts.PromptKind: "play target strip name discard adjust bury",
        parts.Reason: "signets no-cards ability location concession",
        parts.RowCard: "card influence modifier token signets",
        parts.Step: "kind seat ability acting count faction target",
        parts.StepKind: (
            "target strip name adjust discard discard-or-pass discard-to-copy draw discard-deck"
        ),
        parts.Waiting: "ability seat round modifier faction",
    },
)

# Format 2 adds nothing to Cardia's own classes.

register_format(3, {Ending: "winner reason", parts.Reason: "time forfeit agreement"})
