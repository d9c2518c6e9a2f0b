"""Prestige's stored names in each released format. Never edit a list (see `format_versions`)."""

from cardrules._core.base_types import get_canonical_revision
from cardrules._core.format_versions import register_format, register_usages
from cardrules.prestige import _moves as moves
from cardrules.prestige import _view_parts as parts
from cardrules.prestige import cards
from cardrules.prestige._decks.deck import Deck
from cardrules.prestige._hidden_info.hidden_state import Secrets
from cardrules.prestige._revisions import has_bearer_trigger
from cardrules.prestige._rules_and_view import Prestige, View
from cardrules.prestige._setup import Placed, Setup

register_format(
    1,
    {
        Deck: "cards reserve",
        Placed: "card controller owner damage exhausted captive new loves bearer",
        Prestige: "decks first",
        Secrets: "cards mulligans",
        Setup: "hands discards field ready exhausted prestige active turn",
        View: (
            "seat to_act event_count outcome turn active phase players field next_id "
            "announcement reaction queue batch combat"
        ),
        cards.Activated: "cost steps targets exhaust",
        cards.Affinity: "O F I A G",
        cards.Answers: "event ability any",
        cards.Attacks: "steps targets",
        cards.Aura: "description attack defense keywords",
        cards.Bond: "lover beloved",
        cards.Boost: "subject attack defense keywords",
        cards.Cancel: "",
        cards.Capture: "subject",
        cards.Character: "id cost name abilities attack defense keywords",
        cards.Damage: "subject amount",
        cards.Description: "kind side other captive exhausted max_cost",
        cards.Destroy: "subject",
        cards.Dies: "steps targets",
        cards.Discard: "who amount",
        cards.Draw: "who amount",
        cards.Each: "description",
        cards.Enters: "steps targets",
        cards.Equipment: "id cost name abilities slot attack defense keywords assign",
        cards.Event: "id cost name steps targets",
        cards.Exhaust: "subject",
        cards.Free: "subject",
        cards.Gain: "who amount",
        cards.Hits: "steps targets",
        cards.Item: "id cost name abilities",
        cards.Keyword: "vigilance assault",
        cards.Kind: "unit character object equipment place",
        cards.Lose: "who amount",
        cards.Place: "id cost name abilities",
        cards.Reaction: "id cost name steps targets answers",
        cards.Ready: "subject",
        cards.Ref: "self T1 T2 T3 T4",
        cards.Return: "subject",
        cards.Seize: "subject",
        cards.Side: "mine theirs any",
        cards.Slot: "weapon armor mount talisman",
        cards.Troop: "id cost name abilities attack defense keywords",
        cards.TurnStart: "steps targets",
        cards.Unbond: "subject",
        cards.Who: "you opponent both",
        moves.Activate: "id",
        moves.Assign: "id",
        moves.Attack: "id",
        moves.Block: "blocker attacker",
        moves.Deal: "amount blocker",
        moves.Discard: "card",
        moves.Keep: "",
        moves.Mulligan: "",
        moves.Pass: "",
        moves.Pay: "letters",
        moves.Play: "card",
        moves.Ransom: "id",
        moves.Resource: "affinity",
        moves.Target: "id",
        parts.Announcement: "kind seat card source ability stage targets cancelled step discards",
        parts.AnnouncementKind: "permanent event reaction activated triggered assign ransom",
        parts.Bonus: "attack defense keywords",
        parts.Combat: "stage attackers blocks shares",
        parts.CombatStage: "attackers blockers division damage",
        parts.FieldCard: (
            "id card controller owner attack defense keywords damage boost exhausted captive new "
            "activated loves bearer"
        ),
        parts.Phase: "mulligan ready draw resource first-main combat second-main end",
        parts.Player: (
            "prestige hand hand_size known deck_size discard reserve ready exhausted mulligan "
            "overdrawn"
        ),
        parts.PromptKind: "mulligan resource action target pay react discard attack block deal",
        parts.Reason: "prestige empty-deck concession",
        parts.Stage: "targets payment window answered resolving",
        parts.Trigger: "seat source card ability",
    },
)

register_format(
    2,
    {
        Deck: "size",
        Placed: "token growth",
        Prestige: "starting_prestige starting_hand",
        View: "recovery_due",
        cards.AtLeast: "amount n",
        cards.AttackOf: "subject times",
        cards.Character: "tags",
        cards.Count: "description times",
        cards.Create: "card amount",
        cards.Description: "tag loving optional",
        cards.Discount: "description amount",
        cards.Equipment: "tags",
        cards.Event: "tags",
        cards.Fits: "subject description",
        cards.Grow: "subject attack defense keywords",
        cards.HandSize: "who times",
        cards.Happening: "enters dies attacks captured freed",
        cards.Heal: "subject",
        cards.If: "condition steps otherwise",
        cards.Item: "tags",
        cards.Keyword: "flight overrun glory",
        cards.Kind: "troop item event reaction card",
        cards.Mill: "who amount",
        cards.Mode: "steps targets",
        cards.OneOf: "modes",
        cards.Place: "tags",
        cards.PrestigeOf: "who times",
        cards.Reaction: "tags",
        cards.Recover: "description",
        cards.Ref: "that bearer",
        cards.Search: "description",
        cards.Troop: "tags",
        cards.TurnEnd: "steps targets",
        cards.Whenever: "happening description steps targets",
        moves.Mode: "number",
        moves.Take: "card",
        parts.Announcement: "mode that taking",
        parts.FieldCard: "token growth times_triggered",
        parts.Player: "tokens_made",
        parts.PromptKind: "mode take",
        parts.Stage: "mode",
        parts.Trigger: "that",
    },
)

register_format(
    3, {cards.Keyword: "wall reckless reach ward venom", parts.Reason: "time forfeit agreement"}
)

# OpenSpiel's game names depend on these (see `get_min_format`).
register_usages(
    2,
    {
        cards.Aura: lambda aura: aura.description is cards.SELF,
        cards.Equipment: has_bearer_trigger,
    },
)
register_usages(3, {Prestige: lambda rules: get_canonical_revision(rules) == 2})
