"""Upgrades the ``heard`` entries of a catalogue in 1.2's format, which has no patterns.

1.2 had one list of lead-ins, with pronouns, articles and prepositions in it, and its verb lists had
words such as "done" and "by". In a pattern those would accept lines that are not moves. So a copy
of a built-in language of 1.2 gets today's entries, with its author's changes to the phrases.
"""

from collections.abc import Callable
from typing import Final

from cardrules._core.i18n.formatter import ENGLISH
from cardrules._core.i18n.templates import OTHER, Entries, Language

_LEAD_INS_KEY: Final = "common.heard.lead-ins"
# By language, the phrases of 1.2 that are no longer in the same entry.
_RETIRED_PHRASES: Final = {
    "en": (
        "I, I'll, I'm, I'd, I will, I am going to, I want to, I wanna, I'm gonna, I would like "
        "to, I think, I guess, let's, let me, go with, go for, choose, pick, select, do, make it,"
        " try, right, well, so, now, just, and, yes, yeah, sure, fine, hmm, um, ah, oh, pls, "
        "thanks, the, a, an, this, that, card, with, to, on, of, for, mine, done, plays, next, "
        "faction, put under my deck, theirs, keep my hand, keep it, attacks, blocks, using, by, "
        "damage"
    ),
    "it": (
        "io, voglio, vorrei, direi, penso di, provo, scelgo, scegli, vado con, faccio, va bene, "
        "ora, adesso, poi, e, sì, dai, grazie, il, lo, la, l', i, gli, le, un, uno, una, questa, "
        "questo, carta, con, a, ad, al, su, di, del, mio, ho finito, prossima, fazione, tengo la "
        "mano, cambio la mano, danni, danno"
    ),
    "hu": (
        "én, most, hát, na, jó, rendben, igen, és, legyen, jöjjön, választom, válaszd, szeretném,"
        " kérem, köszi, a, az, egy, ez, ezt, lap, lapot, következő, enyém, ellenfélé, blokkol, "
        "blokkolja"
    ),
}


def upgrade_keywords(entries: Entries, load_language: Callable[[str], Language]) -> dict[str, str]:
    """Return the entries to add or replace in the validated `entries` of a user's catalogue."""
    if any(".pattern." in key or key.startswith(f"{_LEAD_INS_KEY}+") for key in entries):
        return {}
    phrases = {key: _split_entry(entries, key) for key in entries if ".heard." in key}
    for key in [key for key in phrases if key.endswith((".my", ".their"))]:
        phrases.setdefault(key.replace("cardia", "prestige"), phrases[key])  # 1.2 had only Cardia's
    lead_ins = phrases.get(_LEAD_INS_KEY, [])
    for code, text in _RETIRED_PHRASES.items():
        retired = set(text.split(", "))
        if 2 * len(retired.intersection(lead_ins)) > len(retired):
            return _merge_entries(phrases, load_language(code), retired)
    return {key: ", ".join(each) for key, each in phrases.items()}


def _merge_entries(
    phrases: dict[str, list[str]], builtin: Language, retired: set[str]
) -> dict[str, str]:
    merged = {}
    for key in builtin.entries:
        # English patterns are left to the fallback, which allows for another word order.
        if ".heard." in key or (".pattern." in key and builtin is not ENGLISH):
            base_key = key.partition("+")[0]
            known = retired.union(_split_entry(builtin.entries, base_key))
            added = (p for p in phrases.get(base_key, ()) if p not in known)
            current = _split_entry(builtin.entries, key)
            if key in phrases and key != _LEAD_INS_KEY:  # the author may have removed a keyword
                words = retired.union(*map(str.split, phrases[key]))
                current = [phrase for phrase in current if words.issuperset(phrase.split())]
            merged[key] = ", ".join([*current, *added])
    return merged


def _split_entry(entries: Entries, key: str) -> list[str]:
    entry = entries[key]
    return [
        phrase.strip() for phrase in (entry if isinstance(entry, str) else entry[OTHER]).split(",")
    ]
