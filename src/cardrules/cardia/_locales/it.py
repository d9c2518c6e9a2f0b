"""Duel for Cardia in Italian."""

from cardrules._core.i18n.templates import Entries

GENDERS = {
    "f": [
        "name.hired-blade",
        "name.fortune-teller",
        "name.palace-guard",
        "name.magistra",
        "name.poisoner",
        "name.librarian",
        "name.aristocrat",
    ]
}

ENTRIES: Entries = {
    "title": "Duello per Cardia",
    "faction.rebellion": "Ribellione",
    "faction.academy": "Accademia",
    "faction.guild": "Gilda",
    "faction.dynasty": "Dinastia",
    # Card noun phrases
    "card.owned": {
        "other": "il {noun} di {player}",
        "f": "la {noun} di {player}",
        "vowel": "l'{noun} di {player}",
        "f vowel": "l'{noun} di {player}",
        "you": "il tuo {noun}",
        "you f": "la tua {noun}",
    },
    "card.with-influence": "{noun} ({influence})",
    "card.owned-with-influence": {
        "other": "il {noun} ({influence}) di {player}",
        "f": "la {noun} ({influence}) di {player}",
        "vowel": "l'{noun} ({influence}) di {player}",
        "f vowel": "l'{noun} ({influence}) di {player}",
        "you": "il tuo {noun} ({influence})",
        "you f": "la tua {noun} ({influence})",
    },
    # Deck I
    "name.hired-blade": "Lama Prezzolata",
    "text.hired-blade": "Se è la più bassa: entrambe le carte di questo scontro vengono scartate.",
    "name.void-mage": "Mago del Vuoto",
    "text.void-mage": (
        "Se è la più bassa: scegli una carta qualsiasi. Perde il modificatore oppure il segnalino."
    ),
    "name.surgeon": "Chirurgo",
    "text.surgeon": "Se è la più bassa: la tua prossima carta riceve -5.",
    "name.mediator": "Mediatore",
    "text.mediator": "Se è la più bassa, permanente: questo scontro è un pareggio.",
    "name.saboteur": "Sabotatore",
    "text.saboteur": "Se è la più bassa: le prime 2 carte del mazzo avversario vengono scartate.",
    "name.fortune-teller": "Indovina",
    "text.fortune-teller": (
        "Se è la più bassa: nel prossimo round l'avversario gioca per primo, a carta scoperta."
    ),
    "name.palace-guard": "Guardia di Palazzo",
    "text.palace-guard": (
        "Se è la più bassa: nomina una fazione. Questa carta riceve +7, a meno che l'avversario "
        "non scarti una carta di quella fazione."
    ),
    "name.judge": "Giudice",
    "text.judge": "Se è la più bassa, permanente: vinci i pareggi, passati e futuri.",
    "name.ambusher": "Assalitore",
    "text.ambusher": (
        "Se è la più bassa: nomina una fazione. L'avversario ne scarta tutte le carte che ha in "
        "mano."
    ),
    "name.puppeteer": "Burattinaio",
    "text.puppeteer": (
        "Se è la più bassa: la carta opposta viene scartata; la sostituisce una carta a caso "
        "della mano avversaria. Se quella mano è vuota, vinci la partita."
    ),
    "name.clockmaker": "Orologiaio",
    "text.clockmaker": (
        "Se è la più bassa: la tua carta nello scontro precedente e la tua prossima carta "
        "ricevono +3 ciascuna."
    ),
    "name.treasurer": "Tesoriere",
    "text.treasurer": (
        "Se è la più bassa, permanente: la carta che vince lo scontro precedente porta un sigillo "
        "in più."
    ),
    "name.swamp-guardian": "Custode della Palude",
    "text.swamp-guardian": (
        "Se è la più bassa: riprendi in mano un'altra tua carta; quella opposta viene scartata."
    ),
    "name.magistra": "Magistra",
    "text.magistra": (
        "Se è la più bassa: copia l'abilità istantanea di un'altra tua carta con influenza almeno "
        "pari alla sua."
    ),
    "name.inventor": "Inventore",
    "text.inventor": "Se è la più bassa: dai +3 a una carta e -3 a un'altra.",
    "name.djinn": "Genio",
    "text.djinn": "Se è la più bassa: vinci la partita.",
    # Deck II
    "name.poisoner": "Avvelenatrice",
    "text.poisoner": (
        "Se è la più bassa: l'influenza della carta opposta scende a quella di questa carta."
    ),
    "name.kinesis-mage": "Mago Cinetico",
    "text.kinesis-mage": (
        "Se è la più bassa: sposta modificatore e segnalino da una tua carta a un'altra tua carta."
    ),
    "name.envoy": "Emissario",
    "text.envoy": "Se è la più bassa: dai -3 a una carta qualsiasi o alla tua prossima carta.",
    "name.tax-collector": "Esattore",
    "text.tax-collector": "Se è la più bassa: questa carta riceve +4.",
    "name.revolutionary": "Rivoluzionario",
    "text.revolutionary": "Se è la più bassa: l'avversario scarta 2 carte, poi ne pesca 2.",
    "name.librarian": "Bibliotecaria",
    "text.librarian": (
        "Se è la più bassa: quando la tua prossima carta viene rivelata, dalle +2 o -2."
    ),
    "name.prodigy": "Prodigio",
    "text.prodigy": "Se è la più bassa: una tua carta con influenza 8 o meno riceve +3.",
    "name.aristocrat": "Aristocratica",
    "text.aristocrat": (
        "Se è la più bassa, permanente: finché vince, questa carta porta un sigillo in più."
    ),
    "name.blackmailer": "Ricattatore",
    "text.blackmailer": (
        "Se è la più bassa: nomina una fazione. Se la prossima carta dell'avversario è di "
        "un'altra, lui scarta 2 carte."
    ),
    "name.illusionist": "Illusionista",
    "text.illusionist": (
        "Se è la più bassa: si attiva l'abilità di un'altra tua carta che sta perdendo."
    ),
    "name.engineer": "Ingegnere",
    "text.engineer": (
        "Se è la più bassa: la tua prossima carta riceve +5, dopo l'abilità del suo round."
    ),
    "name.counselor": "Consigliere",
    "text.counselor": (
        "Se è la più bassa, permanente: vinci lo scontro precedente, qualunque sia l'influenza."
    ),
    "name.witch-king": "Re Stregone",
    "text.witch-king": (
        "Se è la più bassa: nomina una fazione. Le sue carte nella mano e nel mazzo "
        "dell'avversario vengono scartate."
    ),
    "name.elemental": "Elementale",
    "text.elemental": (
        "Se è la più bassa: scarta una carta con un'abilità istantanea, copia quell'abilità, poi "
        "pesca una carta."
    ),
    "name.mechanical-djinn": "Genio Meccanico",
    "text.mechanical-djinn": (
        "Se è la più bassa, permanente: se vinci lo scontro successivo, vinci la partita."
    ),
    "name.successor": "Erede",
    "text.successor": (
        "Se è la più bassa: l'avversario scarta fino a restare con 2 carte, poi scarta tutto il "
        "mazzo."
    ),
    # Locations
    "name.serpent-temple": "Tempio del Serpente",
    "text.serpent-temple": (
        "Quando un'abilità fa vincere una tua carta di un round precedente, peschi una carta e "
        "l'avversario ne scarta una."
    ),
    "name.bazaar": "Bazar",
    "text.bazaar": "A fine round non si pesca. Se hai al massimo una carta in mano, ne peschi 4.",
    "name.founders-day": "Festa dei Fondatori",
    "text.founders-day": "Se vinci tre scontri adiacenti, vinci subito la partita.",
    "name.grand-library": "Grande Biblioteca",
    "text.grand-library": "Inizi con 2 carte e ne peschi 2 alla fine di ogni round.",
    "name.scrapyard": "Deposito di Rottami",
    "text.scrapyard": (
        "A fine round pesca 2 carte, poi metti una carta della tua mano sotto il mazzo."
    ),
    "name.auction-house": "Casa d'Aste",
    "text.auction-house": (
        "Se riveli meno influenza della tua carta precedente, scarti la prima carta del mazzo."
    ),
    "name.haunted-catacombs": "Catacombe Infestate",
    "text.haunted-catacombs": (
        "Se riveli la stessa fazione della tua carta precedente, perdi subito."
    ),
    "name.foggy-swamp": "Palude Nebbiosa",
    "text.foggy-swamp": "Le carte giocate restano coperte per un round prima di essere rivelate.",
    # Events
    "event.location-chosen": "Il luogo è: {location}.",
    "event.round-began": "Inizia il round {round}.",
    "event.played": {
        "other": "{Player} gioca {card} a carta coperta.",
        "you": "Giochi {card} a carta coperta.",
    },
    "event.played.unseen": {
        "other": "{Player} gioca una carta coperta.",
        "you": "Giochi una carta coperta.",
    },
    "event.played.face-up": {
        "other": "{Player} gioca {card} a carta scoperta.",
        "you": "Giochi {card} a carta scoperta.",
    },
    "event.laid-face-down": "Le carte appena giocate attendono nella nebbia.",
    "event.revealed": "{First}; {second}.",
    "event.revealed.one": {"other": "{player} rivela {card}", "you": "tu riveli {card}"},
    "event.fired": "{Card} si attiva.",
    "event.fired.copy": "{Card} copia l'abilità di {ability}.",
    "event.targeted": {"other": "{Player} sceglie {card}.", "you": "Scegli {card}."},
    "event.targeted.own": {
        "other": "{Player} sceglie il proprio {noun}.",
        "f": "{Player} sceglie la propria {noun}.",
        "you": "Scegli il tuo {noun}.",
        "you f": "Scegli la tua {noun}.",
    },
    "event.named": {
        "other": "{Player} nomina la fazione {faction}.",
        "you": "Nomini la fazione {faction}.",
    },
    "event.modifier-changed": "{Card} riceve {change}.",
    "event.token-changed.gained": "{Card} riceve un segnalino.",
    "event.token-changed.lost": "{Card} perde il segnalino.",
    "event.signets-changed.gained": {
        "other": "{Card} ottiene {count} sigilli.",
        "one": "{Card} ottiene un sigillo.",
    },
    "event.signets-changed.lost": {
        "other": "{Card} perde {count} sigilli.",
        "one": "{Card} perde un sigillo.",
    },
    "event.discarded.hand": "{Card} passa dalla mano agli scarti.",
    "event.discarded.deck": "{Card} passa dal mazzo agli scarti.",
    "event.discarded.row": "{Card} passa dalla fila agli scarti.",
    "event.returned": "{Card} torna in mano.",
    "event.encounter-left": "Lo scontro {number} lascia la fila.",
    "event.substituted": "{Card} lascia la mano e ne prende il posto.",
    "event.buried": {
        "other": "{Player} mette {card} sotto il mazzo.",
        "you": "Metti {card} sotto il mazzo.",
    },
    "event.buried.unseen": {
        "other": "{Player} mette una carta sotto il mazzo.",
        "you": "Metti una carta sotto il mazzo.",
    },
    "event.shuffled": {"other": "{Player} rimescola il mazzo.", "you": "Rimescoli il mazzo."},
    # Delayed effects and clues
    "waiting": "{Ability}: {effect}.",
    "waiting.modifier": {
        "other": "nel round {round} la carta rivelata da {player} riceve {change}",
        "you": "nel round {round} la carta che riveli riceve {change}",
    },
    "waiting.engineer": {
        "other": "nel round {round} la carta rivelata da {player} riceve {change} dopo l'abilità",
        "you": "nel round {round} la carta che riveli riceve {change} dopo l'abilità",
    },
    "waiting.librarian": {
        "other": "nel round {round} la carta rivelata da {player} riceve +2 o -2",
        "you": "nel round {round} la carta che riveli riceve +2 o -2",
    },
    "waiting.fortune-teller": {
        "other": "nel round {round} gioca prima {player}, a carta scoperta",
        "you": "nel round {round} giochi prima tu, a carta scoperta",
    },
    "waiting.blackmailer": {
        "other": (
            "nel round {round} {player} scarta 2 carte se non ne rivela una della fazione {faction}"
        ),
        "you": "nel round {round} scarti 2 carte se non ne riveli una della fazione {faction}",
    },
    "clue.all": {"other": "{Cards} si trovano {where}.", "one": "{Cards} si trova {where}."},
    "clue.some": "Almeno {count} {where} tra {cards}.",
    "clue.hand": "in mano",
    "clue.face-down": "nella nebbia",
    "clue.buried": "sotto il mazzo",
    # Moves
    "move.target.my": {"other": "Scegli il tuo {noun}.", "f": "Scegli la tua {noun}."},
    "move.target.their": "Scegli la carta avversaria {noun}.",
    "move.target-next": "Scegli la tua prossima carta.",
    "move.strip.modifier": "Togli il modificatore.",
    "move.strip.token": "Togli il segnalino.",
    "move.name": "Nomina la fazione {faction}.",
    "move.adjust": "Dai {change} alla tua carta.",
    "move.bury": "Metti {card} sotto il mazzo.",
    # Move keywords for the parser
    "heard.target-next": "prossima carta",
    "heard.strip": "togli, tolgo, rimuovi",
    "heard.name": "nomino, nomina, dico",
    "heard.adjust": "do, dai, aggiungo",
    "heard.bury": "metto sotto il mazzo, sotterro",
    "heard.my": "mio, mia, proprio, propria",
    "heard.their": "suo, sua, avversario, avversaria, dell'avversario, nemico",
    "heard.modifier": "modificatore",
    "heard.token": "segnalino",
    "pattern.target": "<card>, <verb>|<choose> <card>, bersaglio <your-card>, scelgo <your-card>",
    "pattern.target-next": (
        "[<article>] [mia] <verb>, <choose> [<article>] [mia] <verb>, ^[<article>] prossima"
    ),
    "pattern.strip": "[<article>] <marker>, <verb>|<choose> [<article>] <marker>",
    "pattern.name": (
        "[<article>] [fazione] <faction>, <verb>|<choose> [<article>] [fazione] <faction>"
    ),
    "pattern.adjust": "<change>, <verb>|<choose> <change>, do <change> alla mia carta",
    "pattern.bury": "<card>, <verb>|<choose> <card>, metto <card> sotto il [mio] mazzo",
    # Rendering
    "picture.round": "round {round}",
    "picture.location": "Luogo",
    "picture.row": "La fila (ogni * è un sigillo)",
    "picture.waiting": "Effetti in attesa",
    "picture.remembered": "Da ricordare",
    "picture.buried": "Sotto il mazzo",
    "picture.cards": {"other": "{count} carte", "one": "1 carta"},
    "picture.deck": "{name}, mazzo {deck}",
    "picture.signets": {"other": "sigilli", "one": "sigillo"},
    "picture.face-down.in-fog": "Coperta, nella nebbia",
    "picture.face-down.sealed": "Coperta, già scelta",
    "picture.then.draw": {
        "other": "poi {player} pesca {count} carte.",
        "one": "poi {player} pesca una carta.",
        "you": "poi peschi {count} carte.",
        "you one": "poi peschi una carta.",
    },
    "picture.then.discard": {
        "other": "poi {player} scarta {count} carte.",
        "one": "poi {player} scarta una carta.",
        "you": "poi scarti {count} carte.",
        "you one": "poi scarti una carta.",
    },
    "picture.then.discard-deck": {
        "other": "poi {player} scarta tutto il mazzo.",
        "you": "poi scarti tutto il mazzo.",
    },
    "badge.token": "segnalino",
    "badge.acting": "in azione",
    "badge.chosen": "scelta",
    "badge.face-up": "giocata scoperta",
    "badge.in-fog": "nella nebbia",
    "badge.sealed": "coperta",
    # Prompts
    "prompt.play": "Gioca una carta.",
    "prompt.play-face-up": "{Card}: gioca una carta scoperta.",
    "prompt.bury": "Deposito di Rottami: metti una carta sotto il mazzo.",
    "prompt.target-to-strip": "{Card}: scegli la carta che perde il modificatore o il segnalino.",
    "prompt.target-to-take-back": "{Card}: scegli un'altra tua carta da riprendere in mano.",
    "prompt.target-to-copy": (
        "{Card}: scegli un'altra tua carta istantanea da copiare, con influenza almeno pari alla "
        "sua."
    ),
    "prompt.target-to-fire": (
        "{Card}: scegli un'altra tua carta che sta perdendo, per attivarne l'abilità."
    ),
    "prompt.target-to-modify.inventor": "{Card}: scegli la carta che riceve {change}.",
    "prompt.target-to-modify.inventor.second": (
        "{Card}: scegli un'altra carta, che riceve {change}."
    ),
    "prompt.target-to-modify.envoy": (
        "{Card}: dai {change} a una carta della fila o alla tua prossima carta."
    ),
    "prompt.target-to-modify.prodigy": (
        "{Card}: scegli una tua carta con influenza 8 o meno, che riceve {change}."
    ),
    "prompt.target-to-move-from": "{Card}: scegli la tua carta che cede modificatore e segnalino.",
    "prompt.target-to-move-to": "{Card}: scegli l'altra tua carta che li riceve.",
    "prompt.strip": "{Card}: togli il modificatore o il segnalino.",
    "prompt.name": "{Card}: nomina una fazione.",
    "prompt.adjust": "{Card}: dai +2 o -2 alla carta che hai rivelato.",
    "prompt.discard": {
        "other": "{Card}: scarta {count} carte.",
        "one": "{Card}: scarta una carta.",
    },
    "prompt.discard-or-pass": (
        "{Card}: scarta una carta della fazione {faction}, o passa e {card} riceve {change}."
    ),
    "prompt.discard-to-copy": "{Card}: scarta una carta con un'abilità istantanea, per copiarla.",
    # Violations
    "refusal.not-in-row.my": {
        "other": "Il tuo {noun} non è nella fila.",
        "f": "La tua {noun} non è nella fila.",
    },
    "refusal.not-in-row.their": "La carta avversaria {noun} non è nella fila.",
    "refusal.wrong-faction": "{Noun} non è della fazione {faction}.",
    "refusal.sealed-already": "Hai già giocato {noun}: ora non tocca a te.",
    "refusal.not-yours": "Non puoi scegliere la carta avversaria {noun}: serve una carta tua.",
    "refusal.acting-card": "Non puoi scegliere {noun}: serve un'altra carta.",
    "refusal.chosen-already": "Non puoi scegliere due volte {noun}.",
    "refusal.ongoing": "Non puoi scegliere {noun}: si copiano solo le abilità istantanee.",
    "refusal.too-little-influence": (
        "Non puoi scegliere {noun}: ha influenza {influence}, e serve almeno {limit}."
    ),
    "refusal.too-much-influence": (
        "Non puoi scegliere {noun}: ha influenza {influence}, e il massimo è {limit}."
    ),
    "refusal.not-losing": "Non puoi scegliere {noun}: non sta perdendo.",
    # Outcomes, by reason and then by cause
    "ending.signets": "almeno cinque sigilli, e più dell'avversario",
    "ending.no-cards": "le carte sono finite",
    "ending.ability": "un'abilità ha chiuso la partita",
    "ending.location": "il luogo ha chiuso la partita",
    "ending.empty-hand": {
        "other": "{player} non ha carte da giocare",
        "you": "non hai carte da giocare",
    },
    "ending.empty-hand.both": "nessuno ha carte da giocare, e decidono i sigilli",
    "ending.empty-hand.level": "nessuno ha carte da giocare, e i sigilli sono pari",
    "ending.puppeteer": {
        "other": "{player} non ha carte in mano per il Burattinaio",
        "you": "non hai carte in mano per il Burattinaio",
    },
    "ending.djinn": "si è attivata l'abilità del Genio",
    "ending.mechanical-djinn": "al Genio Meccanico segue uno scontro vinto",
    "ending.mechanical-djinn.both": "a ciascun Genio Meccanico segue uno scontro vinto",
    "ending.founders-day": "tre scontri adiacenti vinti alla Festa dei Fondatori",
    "ending.founders-day.both": (
        "entrambi hanno vinto tre scontri adiacenti alla Festa dei Fondatori"
    ),
    "ending.haunted-catacombs": {
        "other": (
            "{player} ha rivelato due carte di fila della fazione {faction} nelle Catacombe "
            "Infestate"
        ),
        "you": "hai rivelato due carte di fila della fazione {faction} nelle Catacombe Infestate",
    },
    "ending.haunted-catacombs.both": (
        "entrambi hanno ripetuto una fazione nelle Catacombe Infestate"
    ),
    "forecast.haunted-catacombs": {
        "other": (
            "{Card} ripete una fazione: nelle Catacombe Infestate {player} perde, o al massimo fa "
            "patta."
        ),
        "you": (
            "{Card} ripete una fazione: nelle Catacombe Infestate perdi, o al massimo fai patta."
        ),
    },
    "forecast.auction-house": {
        "other": (
            "{Card} ha meno influenza della carta precedente: alla Casa d'Aste {player} scarterà "
            "la prima carta del mazzo."
        ),
        "you": (
            "{Card} ha meno influenza della carta precedente: alla Casa d'Aste scarterai la prima "
            "carta del mazzo."
        ),
    },
    # Explanations
    "explanation": "Scontro {number}: {first} contro {second}.",
    "explanation.no-signet": "Il sigillo non va a nessuno.",
    "part.printed": "{Card} ha influenza stampata {influence}.",
    "part.modifier": "Il suo modificatore è {change}.",
    "part.influence": "{Card} ha l'influenza più alta.",
    "part.tie": "A pari influenza è un pareggio.",
    "part.mediator": "{Card} lo rende un pareggio.",
    "part.judge": "{Card} fa vincere il pareggio.",
    "part.counselor": "{Card}, nello scontro successivo, lo fa vincere comunque.",
    "part.winner": "{Card} vince e porta un sigillo.",
    "part.treasurer": "{Card} ne aggiunge uno.",
    "part.aristocrat": "{Card} ne porta uno in più per la sua abilità.",
    # Narration
    "story.beats": "{Winner} batte {loser} e prende il sigillo.",
    "story.tie": "{First} e {second} pareggiano: nessun sigillo e nessuna abilità.",
    "story.tie.judge": {
        "other": "{First} e {second} pareggiano, e {player} prende il sigillo grazie al Giudice.",
        "you": "{First} e {second} pareggiano, e prendi tu il sigillo grazie al Giudice.",
    },
    "story.tie.judges": "{First} e {second} pareggiano, e ciascun Giudice fa prendere un sigillo.",
    "story.fired": "{Card} si attiva: {effects}",
    "story.fired.in-vain": "{Card} si attiva, senza effetto.",
    "story.copied": "{Card} copia l'abilità di {ability}: {effects}",
    "story.copied.in-vain": "{Card} copia l'abilità di {ability}, senza effetto.",
    "story.ongoing.mediator": "Ora il suo scontro è un pareggio.",
    "story.ongoing.judge": {
        "other": "Ora {player} vince tutti i pareggi.",
        "you": "Ora vinci tutti i pareggi.",
    },
    "story.ongoing.treasurer": "Ora lo scontro precedente vale un sigillo in più.",
    "story.ongoing.treasurer+idle": "Per ora non aggiunge sigilli.",
    "story.ongoing.aristocrat": "Porterà un sigillo in più finché vince.",
    "story.ongoing.counselor": {
        "other": "Ora {player} vince lo scontro precedente.",
        "you": "Ora vinci lo scontro precedente.",
    },
    "story.ongoing.counselor+idle": "Per ora non cambia alcun risultato.",
    "story.ongoing.mechanical-djinn": {
        "other": "Se {player} vince lo scontro successivo, vince la partita.",
        "you": "Se vinci lo scontro successivo, vinci la partita.",
    },
    "story.passed": {"other": "{Player} non scarta nulla.", "you": "Non scarti nulla."},
    "story.discarded.row": {
        "other": "{Cards} finiscono negli scarti.",
        "one": "{Cards} finisce negli scarti.",
    },
    "story.discarded.top": {
        "other": "Le prime {count} carte del mazzo di {player} vengono scartate. Sono {cards}.",
        "one": "La prima carta del mazzo di {player} viene scartata. È {cards}.",
        "you": "Le prime {count} carte del tuo mazzo vengono scartate. Sono {cards}.",
        "you one": "La prima carta del tuo mazzo viene scartata. È {cards}.",
    },
    "story.discarded.deck": {
        "other": "{Player} scarta dal mazzo {cards}.",
        "you": "Scarti dal mazzo {cards}.",
    },
    "story.signets-gone": {
        "other": "{Player} perde {count} sigilli.",
        "one": "{Player} perde un sigillo.",
        "you": "Perdi {count} sigilli.",
        "you one": "Perdi un sigillo.",
    },
    "story.none-found": "Non si trova nessuna carta di quella fazione.",
    # Short forms of card texts, for small cards
    "short.hired-blade": "Scarta le due carte",
    "short.void-mage": "Togli modifica o segnalino",
    "short.surgeon": "Tua prossima carta -5",
    "short.mediator": "Qui è pareggio",
    "short.saboteur": "Il suo mazzo perde 2 carte",
    "short.fortune-teller": "Gioca prima lui, scoperto",
    "short.palace-guard": "+7 se lui non scarta",
    "short.judge": "Vinci i pareggi",
    "short.ambusher": "Scarta una sua fazione",
    "short.puppeteer": "Cambia la carta opposta",
    "short.clockmaker": "Precedente e prossima +3",
    "short.treasurer": "Precedente: +1 sigillo",
    "short.swamp-guardian": "Riprendi una tua carta",
    "short.magistra": "Copia un'abilità",
    "short.inventor": "Una carta +3, un'altra -3",
    "short.djinn": "Vinci la partita",
    "short.poisoner": "L'opposta cala al pareggio",
    "short.kinesis-mage": "Sposta i tuoi segnalini",
    "short.envoy": "Una carta -3",
    "short.tax-collector": "Questa carta +4",
    "short.revolutionary": "Lui scarta 2, pesca 2",
    "short.librarian": "Prossima carta +2 o -2",
    "short.prodigy": "Tua carta fino a 8: +3",
    "short.aristocrat": "+1 sigillo se vince",
    "short.blackmailer": "Lui obbedisce o scarta 2",
    "short.illusionist": "Attiva una carta perdente",
    "short.engineer": "Tua prossima carta +5",
    "short.counselor": "Vinci il precedente",
    "short.witch-king": "Lui perde una fazione",
    "short.elemental": "Scarta una carta e copiala",
    "short.mechanical-djinn": "Vinci dopo: vinci la partita",
    "short.successor": "Gli restano solo 2 carte",
    # Help
    "help.goal": (
        "Vince chi chiude un round con almeno 5 sigilli e più dell'avversario. Perdi se dopo la "
        "pesca di fine round non hai carte in mano."
    ),
    "help.cards": (
        "Ognuno ha un mazzo di 16 carte, con influenza da 1 a 16, e inizia con 5 carte in mano."
    ),
    "help.round": (
        "In ogni round entrambi giocano una carta coperta, poi la rivelano. Le due carte formano "
        "uno scontro, in fondo alla fila."
    ),
    "help.encounter": (
        "L'influenza più alta prende un sigillo, e si attiva l'abilità della carta più bassa. A "
        "pari influenza non accade nessuna delle due cose. Poi ognuno pesca una carta."
    ),
    "help.changes": (
        "Le abilità possono cambiare gli scontri precedenti. I sigilli seguono sempre la fila "
        "com'è ora, ma un risultato cambiato non attiva abilità."
    ),
    "help.location": "Il luogo, se c'è, cambia una regola per entrambi.",
    # Glossary
    "term.signet": "sigillo",
    "meaning.signet": (
        "Un punto. Sta sulla carta che vince uno scontro, e si sposta se il risultato cambia."
    ),
    "term.influence": "influenza",
    "meaning.influence": (
        "Il numero stampato sulla carta più il suo modificatore. Può essere negativa."
    ),
    "term.encounter": "scontro",
    "meaning.encounter": (
        "Due carte una di fronte all'altra nella fila. Il precedente e il successivo sono quelli "
        "che ora gli stanno accanto."
    ),
    "term.row": "fila",
    "meaning.row": (
        "Tutti gli scontri rivelati, dal più vecchio. Si ricompatta quando uno la lascia."
    ),
    "term.round": "round",
    "meaning.round": (
        "Entrambi giocano una carta, la rivelano, si attiva un'abilità ed entrambi pescano."
    ),
    "term.tie": "pareggio",
    "meaning.tie": (
        "Uno scontro a pari influenza, o con un Mediatore attivo. Lo vince solo chi ha un Giudice "
        "attivo."
    ),
    "term.losing": "perdere",
    "meaning.losing": (
        "Una carta sta perdendo se quella opposta vince e lei no. In pareggio non sta perdendo."
    ),
    "term.opposing": "carta opposta",
    "meaning.opposing": "L'altra carta dello stesso scontro.",
    "term.ability": "abilità",
    "meaning.ability": (
        "Ciò che una carta fa quando si attiva, cioè quando è la più bassa del round. È "
        "obbligatoria, e fa tutto ciò che può."
    ),
    "term.instant": "istantanea",
    "meaning.instant": (
        "Un'abilità che agisce una volta sola, quando si attiva. Lo sono tutte quelle non "
        "permanenti."
    ),
    "term.ongoing": "permanente",
    "meaning.ongoing": (
        "Un'abilità che mette un segnalino sulla sua carta, ed è attiva finché il segnalino resta."
    ),
    "term.token": "segnalino",
    "meaning.token": "Tiene attiva un'abilità permanente. Su una carta istantanea non fa nulla.",
    "term.modifier": "modificatore",
    "meaning.modifier": (
        "La somma dei + e dei - su una carta. Si perde quando la carta lascia la fila."
    ),
    "term.faction": "fazione",
    "meaning.faction": (
        "Ribellione (1, 5, 9, 13), Accademia (2, 6, 10, 14), Gilda (3, 7, 11, 15) o Dinastia (4, "
        "8, 12, 16), secondo l'influenza stampata."
    ),
    "term.next-card": "prossima carta",
    "meaning.next-card": (
        "La prossima carta che il giocatore gioca dalla mano. L'effetto attende che sia rivelata."
    ),
    "term.copy": "copiare",
    "meaning.copy": "Usare l'abilità di un'altra carta come se fosse stampata su quella che copia.",
    "term.acting": "in azione",
    "meaning.acting": "La carta di cui si sta risolvendo l'abilità: è lei «questa carta».",
    "term.chosen": "scelta",
    "meaning.chosen": "La carta che l'abilità in corso ha già indicato.",
    "term.sealed": "coperta",
    "meaning.sealed": (
        "Giocata a faccia in giù, e nascosta all'avversario finché entrambi non hanno giocato."
    ),
    "term.face-up": "scoperta",
    "meaning.face-up": "Giocata in vista, prima che l'avversario scelga, a causa dell'Indovina.",
    "term.hand": "mano",
    "meaning.hand": "Le carte che puoi giocare. Le vedi solo tu.",
    "term.deck": "mazzo",
    "meaning.deck": "Le carte che devi ancora pescare. Pescare da un mazzo vuoto non ha effetto.",
    "term.discard": "scartare",
    "meaning.discard": "Mettere una carta scoperta tra gli scarti, da cui non torna più.",
    "term.location": "luogo",
    "meaning.location": "Una regola che vale per entrambi per tutta la partita.",
    "term.buried": "sotto il mazzo",
    "meaning.buried": (
        "Dove finiscono le carte nel Deposito di Rottami. Si pescano per ultime, in ordine."
    ),
    "term.fog": "nella nebbia",
    "meaning.fog": "Giocata nella Palude Nebbiosa, e rivelata solo un round dopo.",
    "term.waiting": "effetto in attesa",
    "meaning.waiting": "Una parte di un'abilità che deve ancora avvenire.",
    "term.remembered": "da ricordare",
    "meaning.remembered": "Ciò che il gioco ha mostrato delle carte nascoste di un giocatore.",
}
