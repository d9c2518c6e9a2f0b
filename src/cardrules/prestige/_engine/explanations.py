"""`View.explain`, built on the engine's own stat and legality functions."""

from cardrules._core.error_text import format_value
from cardrules._core.errors import RulesError
from cardrules.prestige._engine.field import normalize_keywords
from cardrules.prestige._engine.legality import find_attack_violation, find_block_violation
from cardrules.prestige._engine.state import State
from cardrules.prestige._engine.unit_stats import compute_stats
from cardrules.prestige._explanations import Explanation, Part


def explain_card(state: State, id: object) -> Explanation:
    if type(id) is not int or id not in state.field:
        raise RulesError(f"no card in play has the id {format_value(id)}")
    permanent = state.field[id]
    if not permanent.data.is_unit:
        return Explanation(id, permanent.data.id, None, None, (), 0, (), None, None)
    parts: list[Part] = []
    total = compute_stats(state, permanent, parts)
    return Explanation(
        id=id,
        card=permanent.data.id,
        attack=total.attack,
        defense=total.defense,
        keywords=normalize_keywords(total.keywords),
        damage=permanent.damage,
        parts=tuple(parts),
        cannot_attack=find_attack_violation(state, permanent),
        cannot_block=find_block_violation(state, permanent),
    )
