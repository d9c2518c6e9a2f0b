"""Messages common to both games, in Hungarian.

Built-in names and nouns define their articles and suffixes as cases. Player names and custom card
names have no cases, so each entry that requests one also has an uninflected form.
"""

import re

from cardrules._core.i18n.templates import Entries

# A noun stays singular after a number, so few entries need this.
PLURALS = {"one": ["1"]}
ONSETS: dict[str, list[str]] = {}
# Definite; accusative; instrumental, which only the move parser uses; second- and third-person
# possessive, each also in the accusative.
CASES = ("the", "acc", "ins", "your", "your-acc", "their", "their-acc")
_VOWELS = "aáeéiíoóöőuúùüű"


def add_article(word: str) -> str:
    return ("az " if word[0].lower() in _VOWELS else "a ") + word


def build_instrumental(name: str, accusative: str) -> str:
    """Return `name` with the suffix -val or -vel. `accusative` shows its stem and vowel harmony."""
    if accusative.startswith(f"{name} "):  # a title, followed by a noun that takes the suffix
        name = accusative.removesuffix("ot")
    last_vowels = "".join(char for char in accusative.lower() if char in _VOWELS)[-2:]
    suffix = "al" if re.search("[aáoóuúù][ií]?$", last_vowels) else "el"
    if name[-1] in _VOWELS:
        return f"{accusative[:-1]}v{suffix}"
    # The v assimilates to the last consonant. A digraph is doubled by its first letter.
    return re.sub(r"(.)\1?((?<=[cz])s|(?<=s)z|(?<=[glnt])y)?$", r"\1\1\2", name, count=1) + suffix


def build_noun_forms(name: str, accusative: str) -> dict[str, str]:
    """Return the forms of a name that takes a definite article."""
    forms = build_proper_name_forms(name, accusative)
    return {case: form if case == "other" else add_article(form) for case, form in forms.items()}


def build_proper_name_forms(name: str, accusative: str) -> dict[str, str]:
    """Return the forms of a name that takes no article."""
    return {
        "other": name,
        "the": name,
        "acc": accusative,
        "ins": build_instrumental(name, accusative),
    }


ENTRIES: Entries = {
    # Seats and lists
    "seat": {"other": "a {ordinal}. játékos", "one": "az {ordinal}. játékos"},
    "list.comma": ", ",
    "list.and": "{head:*} és {last:*}",
    "list.or": "{head:*} vagy {last:*}",
    "sentence": "{Clause}.",
    # Events and moves
    "event.drew": {
        "other": "{Player} húz egy lapot: {card}.",
        "you": "Húzol egy lapot: {card}.",
        "inflected": "{Player} felhúzza {card:acc}.",
        "you inflected": "Felhúzod {card:acc}.",
    },
    "event.drew.unseen": {"other": "{Player} húz egy lapot.", "you": "Húzol egy lapot."},
    "event.passed": {"other": "{Player} passzol.", "you": "Passzolsz."},
    "event.conceded": {"other": "{Player} feladja a játékot.", "you": "Feladod a játékot."},
    "move.concede": "Add fel a játékot.",
    "move.pass": "Passzolj.",
    "move.play": {"other": "Játszd ki: {card}.", "inflected": "Játszd ki {card:acc}."},
    "move.discard": {"other": "Dobd el: {card}.", "inflected": "Dobd el {card:acc}."},
    # Narration
    "story.drew": {
        "other": "{Player} {count} lapot húz: {cards}.",
        "one": "{Player} húz egy lapot: {cards}.",
        "you": "{count} lapot húzol: {cards}.",
        "you one": "Húzol egy lapot: {cards}.",
    },
    "story.drew.unseen": {
        "other": "{Player} {count} lapot húz.",
        "one": "{Player} húz egy lapot.",
        "you": "{count} lapot húzol.",
        "you one": "Húzol egy lapot.",
    },
    "story.discarded": {
        "other": "{Player} eldobja: {cards}.",
        "you": "Eldobod: {cards}.",
        "inflected": "{Player} eldobja {cards:acc}.",
        "you inflected": "Eldobod {cards:acc}.",
    },
    "story.copies": "{card:*} ({count} példány)",
    "story.caused": "{Cause:the} hatására {effects}",
    # Rendering
    "picture.seen-by": "{moment}, {player} szemével",
    "picture.seen-by-spectator": "{moment}, a néző szemével",
    "picture.seat": "{Player}",
    "picture.own-seat": "{Player} (te)",
    "picture.to-act": "lép",
    "picture.counts": "kéz: {hand}, húzópakli: {deck}",
    "picture.discarded": "Dobópakli",
    "picture.your-hand": "A kezedben",
    "picture.game-over": "Vége a játéknak",
    "picture.your-move": "Te jössz",
    "picture.waiting-for": "{Player} következik",
    "picture.waiting-for-both": "Mindkét játékos dönt",
    "picture.moves": "Lépések",
    "picture.more-moves": "és még {count} hasonló",
    # Outcomes
    "outcome.won": {"other": "{Player} nyert: {why}.", "you": "Nyertél: {why}."},
    "outcome.drawn": "A játék döntetlen: {why}.",
    "ending.concession": {"other": "{player} feladta a játékot", "you": "feladtad a játékot"},
    "ending.time": {"other": "{player} kifutott az időből", "you": "kifutottál az időből"},
    "ending.time.drawn": "lejárt az idő",
    "ending.forfeit": {"other": "{player} játék nélkül veszít", "you": "játék nélkül veszítesz"},
    "ending.agreement": "a játékosok megegyeztek",
    # Violations
    "list.range": "{first} ... {last}",
    "refusal.game-over": "A játéknak vége. {outcome}",
    "refusal.out-of-turn": {
        "other": "Most nem {player} következik, hanem {other}.",
        "you": "Most nem te következel, hanem {other}.",
    },
    "refusal.spectator": "A néző nem léphet.",
    "refusal.not-a-move": "Ez nem lépés: {text}. A lépés első szava {verbs} lehet.",
    "refusal.not-a-move.suggestion": "Ez nem lépés: {text}. Erre gondoltál: {suggestion}?",
    "refusal.miswritten": "Ez nem lépés: {text}. Így írd: {forms}.",
    "refusal.bad-dict": "Ez az adat nem lépés: {fault}",
    "refusal.not-asked": "Most nem ez a kérdés: {move}. {prompt}",
    "refusal.unknown-card": "Ebben a játékban nincs ilyen lap: {card}.",
    "refusal.unknown-card.suggestion": (
        "Ebben a játékban nincs ilyen lap: {card}. Erre gondoltál: {suggestion}?"
    ),
    "refusal.not-in-hand": "{Card:the} nincs a kezedben.",
    "refusal.not-an-option": "Ez nem választható: {move} (a lehetőségek: {options}). {prompt}",
    "refusal.unclear": "Ez nem egyértelmű: {text}. Erre gondoltál: {candidates}?",
    "refusal.unclear.none": "Ebből nem derül ki lépés: {text}.",
    # Preview stop reasons
    "stop.chance": "Eddig biztos; a következő húzott vagy sorsolt lap már a véletlenen múlik.",
    "stop.secret": "A folytatás azon múlik, amit az ellenfél rejteget.",
    "stop.other-seat": "Most az ellenfél dönt.",
    "pile.deck": "húzópakli",
    "pile.hand": "kéz",
    "pile.stage": "kijátszva",
    "pile.field": "játéktér",
    "pile.discard": "dobópakli",
    # Comma-separated keywords for the move parser. They must never include a negation.
    "heard.lead-ins": "ok, oké, akkor, kérlek",
    "heard.lead-ins+verbs": "én, most, hát, na, jó, rendben, igen, és, szeretném, szeretnék, köszi",
    "heard.lead-ins+choices": "legyen, jöjjön, választom, válaszd, kérem, akkor",
    "heard.lead-ins+articles": "a, az",
    "heard.lead-ins+links": "ezzel",
    "heard.lead-ins+closings": "kérlek, köszi, köszönöm, most",
    "heard.concede": "feladom, feladás",
    "heard.pass": "passz, passzolok, passzolj",
    "heard.play": (
        "kijátszom, kijátszani, játszom, játszom ki, játszd ki, lerakom, rakom le, leteszem, "
        "teszem le, kirakom, rakom ki"
    ),
    "heard.discard": "eldobom, dobom, dobom el, dobd el, eldobni",
    "heard.target": "célpont, célpontom, célzom",
    "heard.your": "te",
    "heard.plus": "plusz",
    "heard.minus": "mínusz",
    "pattern.card": "[<article>] [<side>] <name> [lap|lapot|<id>], [<article>] [<side>] <id>",
    "pattern.id": "# <number>, <number> [.] számú, <number> - es|as|ös|os",
    "pattern.pass": "<verb>",
    "pattern.play": "<card>, <verb>|<choose> [egy] <card>, [egy] <card> <verb>|<choose>",
    "pattern.discard": "<card>, <verb>|<choose> [egy] <card>, [egy] <card> <verb>|<choose>",
    # Card movements
    "movement": {
        "other": "{Card} ({player} lapja): {source} → {target}.",
        "you": "{Card} (a te lapod): {source} → {target}.",
    },
    "movement.in": {
        "other": "{Card} ({player} lapja) megjelenik: {target}.",
        "you": "{Card} (a te lapod) megjelenik: {target}.",
    },
    "movement.out": {
        "other": "{Card} ({player} lapja) eltűnik: {source}.",
        "you": "{Card} (a te lapod) eltűnik: {source}.",
    },
    "movement.unseen": "egy lap",
}
