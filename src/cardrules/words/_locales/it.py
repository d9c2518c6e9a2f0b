"""Messages common to both games, in Italian. No word agrees in gender with a player's name."""

from cardrules._core.i18n.templates import Entries

PLURALS = {"one": ["1"]}
ONSETS = {"vowel": ["a", "e", "i", "o", "u"], "a": ["a"], "e": ["e"]}
# Verb forms with an enclitic pronoun: "liberalo", "liberala".
CASES = ("lo", "la")

ENTRIES: Entries = {
    # Seats and lists
    "seat": "Giocatore {ordinal}",
    "list.comma": ", ",
    "list.and": {"other": "{head:*} e {last:*}", "e": "{head:*} ed {last:*}"},
    "list.or": "{head} o {last}",
    "sentence": "{Clause}.",
    # Events and moves
    "event.drew": {"other": "{Player} pesca {card}.", "you": "Peschi {card}."},
    "event.drew.unseen": {"other": "{Player} pesca una carta.", "you": "Peschi una carta."},
    "event.passed": {"other": "{Player} passa.", "you": "Passi."},
    "event.conceded": {"other": "{Player} si arrende.", "you": "Ti arrendi."},
    "move.concede": "Arrenditi.",
    "move.pass": "Passa.",
    "move.play": "Gioca {card}.",
    "move.discard": "Scarta {card}.",
    # Narration
    "story.drew": {
        "other": "{Player} pesca {count} carte: {cards}.",
        "one": "{Player} pesca {cards}.",
        "you": "Peschi {count} carte: {cards}.",
        "you one": "Peschi {cards}.",
    },
    "story.drew.unseen": {
        "other": "{Player} pesca {count} carte.",
        "one": "{Player} pesca una carta.",
        "you": "Peschi {count} carte.",
        "you one": "Peschi una carta.",
    },
    "story.discarded": {"other": "{Player} scarta {cards}.", "you": "Scarti {cards}."},
    "story.copies": "{card} ({count} copie)",
    "story.caused": "{Cause}: {effects}",
    # Rendering
    "picture.seen-by": "{moment}, vista di {player}",
    "picture.seen-by-spectator": "{moment}, vista del pubblico",
    "picture.seat": "{Player}",
    "picture.own-seat": "{Player} (tu)",
    "picture.to-act": "di turno",
    "picture.counts": "{hand} in mano, {deck} nel mazzo",
    "picture.discarded": "Scarti",
    "picture.your-hand": "La tua mano",
    "picture.game-over": "Partita finita",
    "picture.your-move": "Tocca a te",
    "picture.waiting-for": {"other": "Tocca a {player}", "a": "Tocca ad {player}"},
    "picture.waiting-for-both": "Tocca a entrambi",
    "picture.moves": "Mosse",
    "picture.more-moves": "e altre {count} simili",
    # Outcomes
    "outcome.won": {"other": "Vince {player}: {why}.", "you": "Vinci tu: {why}."},
    "outcome.drawn": "La partita è patta: {why}.",
    "ending.concession": {"other": "{player} si arrende", "you": "ti arrendi"},
    "ending.time": {"other": "{player} ha esaurito il tempo", "you": "hai esaurito il tempo"},
    "ending.time.drawn": "il tempo è scaduto",
    "ending.forfeit": {"other": "{player} perde a tavolino", "you": "perdi a tavolino"},
    "ending.agreement": "i giocatori sono d'accordo",
    # Violations
    "list.range": "da {first} a {last}",
    "refusal.game-over": "La partita è finita. {outcome}",
    "refusal.out-of-turn": {
        "other": "Non è il turno di {player}, ma di {other}.",
        "you": "Non è il tuo turno, ma quello di {other}.",
    },
    "refusal.spectator": "Chi guarda non può muovere.",
    "refusal.not-a-move": "{text} non è una mossa; una mossa inizia con {verbs}.",
    "refusal.not-a-move.suggestion": "{text} non è una mossa; intendevi {suggestion}?",
    "refusal.miswritten": "{text} non è una mossa; scrivi {forms}.",
    "refusal.bad-dict": "Questi dati non sono una mossa: {fault}",
    "refusal.not-asked": "{move} non è ciò che viene chiesto. {prompt}",
    "refusal.unknown-card": "In questa partita non c'è una carta {card}.",
    "refusal.unknown-card.suggestion": (
        "In questa partita non c'è una carta {card}; intendevi {suggestion}?"
    ),
    "refusal.not-in-hand": "Non hai in mano {card}.",
    "refusal.not-an-option": "{move} non è tra le opzioni ({options}). {prompt}",
    "refusal.unclear": "{text} non è chiaro; intendevi {candidates}?",
    "refusal.unclear.none": "{text} non è una mossa riconoscibile.",
    # Preview stop reasons
    "stop.chance": "Fin qui è certo; la prossima carta pescata o estratta dipende dal caso.",
    "stop.secret": "Il seguito dipende da ciò che l'avversario nasconde.",
    "stop.other-seat": "Ora sceglie l'avversario.",
    "pile.deck": "mazzo",
    "pile.hand": "mano",
    "pile.stage": "in attesa",
    "pile.field": "campo",
    "pile.discard": "scarti",
    # Comma-separated keywords for the move parser. They must never include a negation.
    "heard.lead-ins": "ok, allora, dunque, per favore, per piacere, la mia mossa è",
    "heard.lead-ins+verbs": (
        "io, voglio, vorrei, direi di, penso di, provo a, scelgo di, va bene, ora, adesso, poi, e, "
        "sì, dai, grazie"
    ),
    "heard.lead-ins+choices": "scelgo, scegli, vado con, vado di, provo con",
    "heard.lead-ins+articles": "il, lo, la, l, i, gli, le",
    "heard.lead-ins+links": "con, col, usando",
    "heard.lead-ins+closings": "per favore, per piacere, grazie, ora, adesso, allora",
    "heard.concede": "arrenditi, arrendersi, mi arrendo, abbandono",
    "heard.pass": "passa, passo, passare",
    "heard.play": "gioca, gioco, giocare, giocherò, calo, metto giù",
    "heard.discard": "scarta, scarto, scartare",
    "heard.target": "bersaglio, bersaglia, bersagliare",
    "heard.your": "tuo, tua",
    "heard.plus": "più",
    "heard.minus": "meno",
    "pattern.card": (
        "[<article>] [<side>] [carta] <name> [<id>], [<article>] <name> <side>, "
        "[<article>] [<side>] [carta|unità] <id>"
    ),
    "pattern.id": "# <number>, numero <number>",
    "pattern.pass": "<verb>, ^ho finito",
    "pattern.play": "<card>, <verb>|<choose> [un|uno|una] <card>",
    "pattern.discard": "<card>, <verb>|<choose> [un|uno|una] <card>",
    # Card movements
    "movement": {
        "other": "{Card} di {player}: {source} → {target}.",
        "you": "{Card}, tra le tue: {source} → {target}.",
    },
    "movement.in": {
        "other": "{Card} di {player} compare: {target}.",
        "you": "{Card}, tra le tue, compare: {target}.",
    },
    "movement.out": {
        "other": "{Card} di {player} svanisce: {source}.",
        "you": "{Card}, tra le tue, svanisce: {source}.",
    },
    "movement.unseen": "una carta",
}
