"""Prestige in Italian. Words agree with a noun such as "unità", never with a name."""

from cardrules._core.i18n.templates import Entries

GENDERS = {"f": ["noun.unit", "noun.troop", "noun.reaction", "noun.card"]}

ENTRIES: Entries = {
    "title": "Prestigio",
    # The cards
    "name.squire": "Scudiero",
    "name.medoro": "Medoro",
    "name.paris-guard": "Guardia di Parigi",
    "name.fiordiligi": "Fiordiligi",
    "name.isabella": "Isabella",
    "name.brandimarte": "Brandimarte",
    "name.angelica": "Angelica",
    "name.astolfo": "Astolfo",
    "name.bradamante": "Bradamante",
    "name.rinaldo": "Rinaldo",
    "name.charlemagne": "Carlo Magno",
    "name.orlando": "Orlando",
    "name.durindana": "Durindana",
    "name.armor-of-hector": "Armatura di Ettore",
    "name.baiardo": "Baiardo",
    "name.ring-of-angelica": "Anello di Angelica",
    "name.walls-of-paris": "Mura di Parigi",
    "name.fountain-of-love": "Fontana dell'Amore",
    "name.taken-prisoner": "Cattura",
    "name.sworn-love": "Amore Giurato",
    "name.joust": "Giostra",
    "name.call-to-arms": "Chiamata alle Armi",
    "name.raised-shield": "Scudo Levato",
    "name.plea-for-mercy": "Supplica",
    "name.marauder": "Predone",
    "name.outrider": "Battistrada",
    "name.brunello": "Brunello",
    "name.pinabello": "Pinabello",
    "name.ferrau": "Ferraù",
    "name.gano": "Gano",
    "name.marfisa": "Marfisa",
    "name.mandricardo": "Mandricardo",
    "name.agramante": "Agramante",
    "name.gradasso": "Gradasso",
    "name.rodomonte": "Rodomonte",
    "name.sword-of-nimrod": "Spada di Nembrotte",
    "name.dragon-hide": "Pelle di Drago",
    "name.frontino": "Frontino",
    "name.war-chest": "Forziere di Guerra",
    "name.siege-camp": "Campo d'Assedio",
    "name.perilous-bridge": "Ponte Periglioso",
    "name.ambush": "Imboscata",
    "name.savage-blow": "Colpo Feroce",
    "name.plunder": "Razzia",
    "name.sack-the-city": "Sacco della Città",
    "name.blind-fury": "Furia Cieca",
    "name.treachery": "Tradimento",
    "name.feigned-retreat": "Finta Ritirata",
    "name.reprisal": "Rappresaglia",
    "name.melissa": "Melissa",
    "name.hippogriff": "Ippogrifo",
    "name.atlante": "Atlante",
    "name.alcina": "Alcina",
    "name.palace-of-illusions": "Palazzo Incantato",
    "name.voyage-to-the-moon": "Viaggio sulla Luna",
    "name.blinding-shield": "Scudo Abbagliante",
    "name.turned-to-myrtle": "Mutato in Mirto",
    "name.dispel": "Disincanto",
    "name.phantom": "Fantasma",
    "name.harpy": "Arpia",
    "name.olimpia": "Olimpia",
    "name.hermit": "Eremita",
    "name.zerbino": "Zerbino",
    "name.malagigi": "Malagigi",
    "name.morgana": "Morgana",
    "name.orrilo": "Orrilo",
    "name.orc-of-ebuda": "Orca di Ebuda",
    "name.lance-of-argalia": "Lancia d'Argalia",
    "name.book-of-spells": "Libro degli Incanti",
    "name.net-of-caligorante": "Rete di Caligorante",
    "name.isle-of-alcina": "Isola di Alcina",
    "name.phantom-host": "Schiera di Fantasmi",
    "name.lovesickness": "Mal d'Amore",
    "name.voice-of-merlin": "Voce di Merlino",
    "name.vial-of-wits": "Ampolla del Senno",
    "tag.monster": "mostro",
    "deck.paladins": "Paladini e legami",
    "deck.raiders": "Impeto e bottino",
    "deck.enchanters": "Incanti e meraviglie",
    "piece": "{name} #{id}",
    # Kinds, keywords, affinities and phases
    "kind.character": "personaggio",
    "kind.troop": "truppa",
    "kind.equipment": "equipaggiamento",
    "kind.item": "manufatto",
    "kind.place": "luogo",
    "kind.event": "Evento",
    "kind.reaction": "Reazione",
    "slot.weapon": "arma",
    "slot.armor": "armatura",
    "slot.mount": "cavalcatura",
    "slot.talisman": "talismano",
    "keyword.vigilance": "Vigilanza",
    "keyword.assault": "Assalto",
    "keyword.flight": "Volo",
    "keyword.overrun": "Sfondamento",
    "keyword.glory": "Gloria",
    "keyword.wall": "Muro",
    "keyword.reckless": "Temerarietà",
    "keyword.reach": "Portata",
    "keyword.ward": "Protezione",
    "keyword.venom": "Veleno",
    "affinity.honor": "Onore",
    "affinity.fury": "Furore",
    "affinity.enchantment": "Incanto",
    "affinity.love": "Amore",
    "affinity.deceit": "Inganno",
    "phase.mulligan": "preparazione",
    "phase.ready": "Ripristino",
    "phase.draw": "Pesca",
    "phase.resource": "Risorsa",
    "phase.first-main": "Prima fase principale",
    "phase.combat": "Combattimento",
    "phase.second-main": "Seconda fase principale",
    "phase.end": "Fine turno",
    # Card text: descriptions, which wrap a noun from the inside out
    "noun.unit": "unità",
    "noun.character": {"other": "personaggi", "one": "personaggio"},
    "noun.object": {"other": "oggetti", "one": "oggetto"},
    "noun.equipment": {"other": "equipaggiamenti", "one": "equipaggiamento"},
    "noun.place": {"other": "luoghi", "one": "luogo"},
    "noun.troop": {"other": "truppe", "one": "truppa"},
    "noun.item": {"other": "manufatti", "one": "manufatto"},
    "noun.event": {"other": "Eventi", "one": "Evento"},
    "noun.reaction": {"other": "Reazioni", "one": "Reazione"},
    "noun.card": {"other": "carte", "one": "carta"},
    "noun.card+in-play": {"other": "carte in campo", "one": "carta in campo"},
    "described.tag": "{noun} di tipo {tag}",
    "described.tag+last": "{noun} di tipo {tag}",
    "described.mine": {
        "other": "{noun} alleati",
        "one": "{noun} alleato",
        "f": "{noun} alleate",
        "f one": "{noun} alleata",
    },
    "described.mine+in-play": {
        "other": "{noun} alleate in campo",
        "one": "{noun} alleata in campo",
    },
    "described.theirs": {
        "other": "{noun} nemici",
        "one": "{noun} nemico",
        "f": "{noun} nemiche",
        "f one": "{noun} nemica",
    },
    "described.theirs+in-play": {
        "other": "{noun} nemiche in campo",
        "one": "{noun} nemica in campo",
    },
    "described.loving": {
        "other": "{noun} innamorati",
        "one": "{noun} innamorato",
        "f": "{noun} innamorate",
        "f one": "{noun} innamorata",
    },
    "described.captive": "{noun} in Prigionia",
    "described.exhausted": {
        "other": "{noun} esauriti",
        "one": "{noun} esaurito",
        "f": "{noun} esaurite",
        "f one": "{noun} esaurita",
    },
    "described.max-cost": "{noun} di costo {cost} o meno",
    "described.a": {"other": "un {noun}", "f": "una {noun}", "f vowel": "un'{noun}"},
    "described.another": {"other": "un altro {noun}", "f": "un'altra {noun}"},
    "described.several": "{number} {noun}",
    "described.several-other": {"other": "altri {number} {noun}", "f": "altre {number} {noun}"},
    "described.each": "ogni {noun}",
    "described.each-other": {"other": "ogni altro {noun}", "f": "ogni altra {noun}"},
    "described.other": {
        "other": "altri {noun}",
        "one": "altro {noun}",
        "f": "altre {noun}",
        "f one": "altra {noun}",
    },
    "described.other+than-this": {
        "other": "{noun} diversi da questa carta",
        "one": "{noun} diverso da questa carta",
        "f": "{noun} diverse da questa carta",
        "f one": "{noun} diversa da questa carta",
    },
    "described.up-to-one": {
        "other": "fino a un {noun}",
        "f": "fino a una {noun}",
        "f vowel": "fino a un'{noun}",
    },
    "described.up-to-another": {"other": "fino a un altro {noun}", "f": "fino a un'altra {noun}"},
    "described.up-to": "fino a {several}",
    "number.2": "due",
    "number.3": "tre",
    "number.4": "quattro",
    # Card text: subjects. An empty pronoun is not used.
    "this.card": "questa carta",
    "this.character": "questo personaggio",
    "this.troop": "questa truppa",
    "this.equipment": "questo equipaggiamento",
    "this.item": "questo manufatto",
    "this.place": "questo luogo",
    "chosen.unit": "l'unità scelta",
    "chosen.character": "il personaggio scelto",
    "chosen.object": "l'oggetto scelto",
    "chosen.equipment": "l'equipaggiamento scelto",
    "chosen.place": "il luogo scelto",
    "chosen.troop": "la truppa scelta",
    "chosen.item": "il manufatto scelto",
    "chosen.event": "l'Evento scelto",
    "chosen.reaction": "la Reazione scelta",
    "chosen.card": "la carta scelta",
    "subject.it": "",
    "subject.itself": "se stesso",
    "subject.that": {
        "other": "il {noun} in questione",
        "vowel": "l'{noun} in questione",
        "f": "la {noun} in questione",
        "f vowel": "l'{noun} in questione",
    },
    "subject.that+in-full": {
        "other": "il {noun} che ha innescato questa abilità",
        "vowel": "l'{noun} che ha innescato questa abilità",
        "f": "la {noun} che ha innescato questa abilità",
        "f vowel": "l'{noun} che ha innescato questa abilità",
    },
    "subject.bearer": "chi porta questo equipaggiamento",
    "subject.target-1": "il primo bersaglio",
    "subject.target-2": "il secondo bersaglio",
    "subject.target-3": "il terzo bersaglio",
    "subject.target-4": "il quarto bersaglio",
    # Card text: abilities
    "choose": "scegli {targets}",
    "aura": "{subject} ha {bonus}",
    "discount": "Giochi {cards} con {amount} energia in meno.",
    "tags": {"other": "Tipi: {tags}.", "one": "Tipo: {tags}."},
    "equipment.gives": "{Slot}: chi ne è equipaggiato ha {bonus}.",
    "equipment.assign": "Assegna {cost}.",
    "when.enters": "quando {this} entra in campo, {effect}",
    "when.dies": "quando {this} muore, {effect}",
    "when.attacks": "quando {this} attacca, {effect}",
    "when.hits": "quando {this} colpisce l'avversario, {effect}",
    "when.turn-start": "all'inizio del tuo turno, {effect}",
    "when.turn-end": "alla fine del tuo turno, {effect}",
    "when.whenever.enters": "ogni volta che {card} entra in campo, {effect}",
    "when.whenever.dies": "ogni volta che {card} muore, {effect}",
    "when.whenever.attacks": "ogni volta che {card} attacca, {effect}",
    "when.whenever.captured": "ogni volta che {card} cade in Prigionia, {effect}",
    "when.whenever.freed": "ogni volta che {card} esce di Prigionia, {effect}",
    "when.activated": "una volta per turno: {effect}",
    "when.activated.pay": "una volta per turno, paga {cost}: {effect}",
    "when.activated.exhaust": "una volta per turno, esaurisci {this}: {effect}",
    "when.activated.pay.exhaust": "una volta per turno, paga {cost} ed esaurisci {this}: {effect}",
    "when.answering.event": "in risposta a un Evento: {effect}",
    "when.answering.ability": "in risposta a un'abilità: {effect}",
    "when.answering.any": "in risposta a un Evento o a un'abilità: {effect}",
    # Card text: steps
    "step.verbs": {"other": "{verbs} {subject}", "again": "{verbs:lo}", "again f": "{verbs:la}"},
    "verb.destroy": {"other": "distruggi", "lo": "distruggilo", "la": "distruggila"},
    "verb.exhaust": {"other": "esaurisci", "lo": "esauriscilo", "la": "esauriscila"},
    "verb.ready": {"other": "ripristina", "lo": "ripristinalo", "la": "ripristinala"},
    "verb.capture": {"other": "cattura", "lo": "catturalo", "la": "catturala"},
    "verb.free": {"other": "libera", "lo": "liberalo", "la": "liberala"},
    "verb.heal": {"other": "cura", "lo": "curalo", "la": "curala"},
    "step.damage": {
        "other": "{subject} subisce {amount} danni",
        "one": "{subject} subisce 1 danno",
        "again": "infliggigli {amount} danni",
        "again one": "infliggigli 1 danno",
        "again f": "infliggile {amount} danni",
        "again f one": "infliggile 1 danno",
    },
    "step.boost": {
        "other": "{subject} ottiene {bonus} per questo turno",
        "again": "dagli {bonus} per questo turno",
        "again f": "dalle {bonus} per questo turno",
    },
    "step.grow": {
        "other": "{subject} ottiene {bonus} finché resta in campo",
        "again": "dagli {bonus} finché resta in campo",
        "again f": "dalle {bonus} finché resta in campo",
    },
    "step.return": {
        "other": "{subject} torna in mano al proprietario",
        "again": "rimettilo in mano al proprietario",
        "again f": "rimettila in mano al proprietario",
    },
    "step.return+token": "{subject} svanisce",
    "step.bond": "{lover} ora ama {beloved}",
    "step.unbond": {"other": "{subject} smette di amare", "again": "spezzane il Legame"},
    "step.seize": {
        "other": "{subject} passa sotto il tuo controllo",
        "again": "prendine il controllo",
    },
    "step.cancel": "annulla ciò che è stato annunciato",
    "step.cancel-only": "annullane l'effetto",
    "step.gain.you": {
        "other": "guadagni {amount} punti di prestigio",
        "one": "guadagni 1 punto di prestigio",
    },
    "step.gain.opponent": {
        "other": "l'avversario guadagna {amount} punti di prestigio",
        "one": "l'avversario guadagna 1 punto di prestigio",
    },
    "step.gain.both": {
        "other": "ogni giocatore guadagna {amount} punti di prestigio",
        "one": "ogni giocatore guadagna 1 punto di prestigio",
    },
    "step.lose.you": {
        "other": "perdi {amount} punti di prestigio",
        "one": "perdi 1 punto di prestigio",
    },
    "step.lose.opponent": {
        "other": "l'avversario perde {amount} punti di prestigio",
        "one": "l'avversario perde 1 punto di prestigio",
    },
    "step.lose.both": {
        "other": "ogni giocatore perde {amount} punti di prestigio",
        "one": "ogni giocatore perde 1 punto di prestigio",
    },
    "step.draw.you": {"other": "peschi {amount} carte", "one": "peschi una carta"},
    "step.draw.opponent": {
        "other": "l'avversario pesca {amount} carte",
        "one": "l'avversario pesca una carta",
    },
    "step.draw.both": {
        "other": "ogni giocatore pesca {amount} carte",
        "one": "ogni giocatore pesca una carta",
    },
    "step.discard.you": {"other": "scarti {amount} carte", "one": "scarti una carta"},
    "step.discard.opponent": {
        "other": "l'avversario scarta {amount} carte",
        "one": "l'avversario scarta una carta",
    },
    "step.discard.both": {
        "other": "ogni giocatore scarta {amount} carte",
        "one": "ogni giocatore scarta una carta",
    },
    "step.mill.you": {
        "other": "scarti le prime {amount} carte del tuo mazzo",
        "one": "scarti la prima carta del tuo mazzo",
    },
    "step.mill.opponent": {
        "other": "l'avversario scarta le prime {amount} carte del suo mazzo",
        "one": "l'avversario scarta la prima carta del suo mazzo",
    },
    "step.mill.both": {
        "other": "ogni giocatore scarta le prime {amount} carte del suo mazzo",
        "one": "ogni giocatore scarta la prima carta del suo mazzo",
    },
    "step.create": {
        "other": "crei {amount} pedine {card} ({definition})",
        "one": "crei una pedina {card} ({definition})",
    },
    "step.search": "puoi prendere in mano dal tuo mazzo {description}, a carta scoperta",
    "step.recover": "riprendi in mano dai tuoi scarti {description}",
    "step.if": "se {condition}, {effect}",
    "step.if.unless": "se non è vero che {condition}, {effect}",
    "step.if.otherwise": "altrimenti, {effect}",
    "step.if.then": "{first}, poi {then}",
    "step.one-of": "scegli una modalità",
    "step.one-of.mode": "({number}) {Effect}",
    "token.unit": "{kind} {strength}",
    "token.with-text": "{token}: «{text}»",
    # Card text: amounts and conditions
    "amount.for-each": "{clause} per {each}",
    "amount.where": "{clause}, dove {meanings}",
    "amount.is": "{letter} è {amount}",
    "amount.is-times": "{letter} è {times} volte {amount}",
    "amount.count": "il numero di {noun}",
    "amount.attack-of": "l'attacco che ha {subject}",
    "amount.hand-size.you": "il numero di carte nella tua mano",
    "amount.hand-size.opponent": "il numero di carte in mano all'avversario",
    "amount.prestige-of.you": "il tuo prestigio",
    "amount.prestige-of.opponent": "il prestigio dell'avversario",
    "condition.fits": "{subject} è {description}",
    "condition.count": {"other": "ci sono almeno {count} {noun}", "one": "c'è almeno 1 {noun}"},
    "condition.attack-of": "{subject} ha attacco {count} o più",
    "condition.hand-size.you": {
        "other": "hai almeno {count} carte in mano",
        "one": "hai almeno una carta in mano",
    },
    "condition.hand-size.opponent": {
        "other": "l'avversario ha almeno {count} carte in mano",
        "one": "l'avversario ha almeno una carta in mano",
    },
    "condition.prestige-of.you": "hai prestigio {count} o più",
    "condition.prestige-of.opponent": "l'avversario ha prestigio {count} o più",
    # Announcements
    "announcement.play": {"other": "{Player} gioca {card}", "you": "Giochi {card}"},
    "announcement.reaction": {
        "other": "{Player} risponde con {card}",
        "you": "Rispondi con {card}",
    },
    "announcement.activated": {"other": "{Player} attiva {card}", "you": "Attivi {card}"},
    "announcement.triggered": {
        "other": "Si innesca l'abilità di {card} ({player})",
        "you": "Si innesca l'abilità della tua carta {card}",
    },
    "announcement.assign": {"other": "{Player} assegna {card}", "you": "Assegni {card}"},
    "announcement.ransom": {"other": "{Player} riscatta {card}", "you": "Riscatti {card}"},
    "announcement.targeting": {
        "other": "{announcement}, con bersagli {targets}",
        "one": "{announcement}, con bersaglio {targets}",
    },
    "announcement.mode": "{announcement} (modalità {mode})",
    "announcement.cancelled": "{announcement} (effetto annullato)",
    # Events
    "event.choice-sealed.unseen": {
        "other": "{Player} sceglie in segreto.",
        "you": "Scegli in segreto.",
    },
    "event.choice-sealed.keep": {
        "other": "{Player} sceglie di tenere la mano.",
        "you": "Scegli di tenere la mano.",
    },
    "event.choice-sealed.mulligan": {
        "other": "{Player} sceglie di cambiare la mano.",
        "you": "Scegli di cambiare la mano.",
    },
    "event.kept": {"other": "{Player} tiene la mano.", "you": "Tieni la mano."},
    "event.mulliganed": {
        "other": "{Player} rimescola la mano nel mazzo.",
        "you": "Rimescoli la mano nel mazzo.",
    },
    "event.turn-began": {
        "other": "Turno {turn}: tocca a {player}.",
        "a": "Turno {turn}: tocca ad {player}.",
        "you": "Turno {turn}: tocca a te.",
    },
    "event.phase-began": "Nuova fase: {phase}.",
    "event.resource-added": {
        "other": "{Player} mette in campo una risorsa {affinity}.",
        "you": "Metti in campo una risorsa {affinity}.",
    },
    "event.resources-readied": {
        "other": "{Player} ripristina {letters}.",
        "you": "Ripristini {letters}.",
    },
    "event.paid": {"other": "{Player} paga {letters}.", "you": "Paghi {letters}."},
    "event.prestige-changed.gained": {
        "other": "{Player} guadagna {count} punti di prestigio.",
        "one": "{Player} guadagna 1 punto di prestigio.",
        "you": "Guadagni {count} punti di prestigio.",
        "you one": "Guadagni 1 punto di prestigio.",
    },
    "event.prestige-changed.lost": {
        "other": "{Player} perde {count} punti di prestigio.",
        "one": "{Player} perde 1 punto di prestigio.",
        "you": "Perdi {count} punti di prestigio.",
        "you one": "Perdi 1 punto di prestigio.",
    },
    "event.targeted": {
        "other": "{Player} sceglie come bersaglio {card}.",
        "you": "Scegli come bersaglio {card}.",
    },
    "event.cancelled": "L'effetto di {card} è annullato.",
    "event.fizzled": "L'effetto di {card} va a vuoto.",
    "event.discarded.hand": {"other": "{Player} scarta {card}.", "you": "Scarti {card}."},
    "event.discarded.announcement": {
        "other": "La carta {card} va negli scarti di {player}.",
        "you": "La carta {card} va nei tuoi scarti.",
    },
    "event.discarded.deck": {
        "other": "{Player} scarta {card} dal mazzo.",
        "you": "Scarti {card} dal mazzo.",
    },
    "event.taken.deck": {
        "other": "{Player} prende {card} dal mazzo.",
        "you": "Prendi {card} dal mazzo.",
    },
    "event.taken.discard": {
        "other": "{Player} riprende {card} dagli scarti.",
        "you": "Riprendi {card} dagli scarti.",
    },
    "event.mode-chosen": {
        "other": "{Player} sceglie la modalità {mode} di {card}.",
        "you": "Scegli la modalità {mode} di {card}.",
    },
    "event.created": {"other": "{Player} crea {card}.", "you": "Crei {card}."},
    "event.vanished": "{Card} svanisce.",
    "event.entered": {
        "other": "{Card} entra in campo per {player}.",
        "you": "{Card} entra in campo per te.",
    },
    "event.died": "{Card} muore.",
    "event.replaced": "Il luogo {card} viene sostituito.",
    "event.returned": {
        "other": "{Card} torna in mano a {player}.",
        "a": "{Card} torna in mano ad {player}.",
        "you": "{Card} torna nella tua mano.",
    },
    "event.exhausted": "{Card} si esaurisce.",
    "event.readied": "{Card} si ripristina.",
    "event.damaged": {"other": "{Card} subisce {count} danni.", "one": "{Card} subisce 1 danno."},
    "event.boosted": "{Card} ottiene {bonus}.",
    "event.grew": "{Card} ottiene {bonus} finché resta in campo.",
    "event.healed": "{Card} guarisce.",
    "event.recovered": "{Card} perde i danni segnati e i bonus del turno.",
    "event.captured": "{Card} finisce in Prigionia.",
    "event.freed": "{Card} torna in libertà.",
    "event.bonded": "{Card} si innamora di {beloved}.",
    "event.unbonded": "{Card} smette di amare.",
    "event.assigned": "{Bearer} ora porta {card}.",
    "event.unassigned": "Nessuno porta più {card}.",
    "event.seized": {
        "other": "{Player} si impadronisce di {card}.",
        "you": "Ti impadronisci di {card}.",
    },
    "event.attacked": "{Card} attacca.",
    "event.blocked": "{Card} blocca {attacker}.",
    "event.divided": "{Card} subirà {count} dei danni.",
    # Moves
    "move.keep": "Tieni la mano.",
    "move.mulligan": "Cambia la mano.",
    "move.resource": "Metti in campo una risorsa {affinity}.",
    "move.activate": "Attiva {card}.",
    "move.assign": "Assegna {card}.",
    "move.ransom": "Riscatta {card}.",
    "move.target": "Scegli come bersaglio {card}.",
    "move.pay": "Paga {letters}.",
    "move.attack": "Attacca con {card}.",
    "move.block": "Blocca {attacker} con {blocker}.",
    "move.deal": {"other": "{Blocker} subisce {count} danni.", "one": "{Blocker} subisce 1 danno."},
    "move.mode": "Scegli la modalità {number}.",
    "move.take": "Prendi {card}.",
    # Move parser keywords
    "heard.keep": "tengo, tieni, tenere",
    "heard.mulligan": "cambio, cambia, cambiare",
    "heard.resource": "risorsa, metto, gioco",
    "heard.activate": "attivo, attiva, uso, usa",
    "heard.assign": "assegno, assegna, equipaggio",
    "heard.ransom": "riscatto, riscatta, libero",
    "heard.pay": "pago, paga",
    "heard.attack": "attacco, attacca, attaccare",
    "heard.block": "blocco, blocca, bloccare",
    "heard.deal": "infliggo, infliggi, assegno",
    "heard.mode": "modalità, opzione",
    "heard.take": "prendo, prendi, riprendo",
    "heard.my": "mio, mia, proprio, propria",
    "heard.their": "suo, sua, avversario, avversaria, dell'avversario, nemico",
    "pattern.keep": "<verb>, la tengo, <verb> la|questa [mia] mano",
    "pattern.mulligan": "<verb> [mano], <verb> la|questa [mia] mano",
    "pattern.resource": (
        "^<affinity>|<letter>, <verb>|<choose> <affinity>, <verb> [una] risorsa [di] <affinity>, "
        "metto in campo [una] [risorsa] <affinity>, [<verb>] risorsa <letter>"
    ),
    "pattern.activate": "<card>, <verb>|<choose> <card>, <verb> <id>",
    "pattern.assign": "<card>, <verb>|<choose> <card>, <verb> <id>",
    "pattern.ransom": "<card>, <verb>|<choose> <card>, <verb> <id>",
    "pattern.target": "<card>, <verb>|<choose> <card>, <verb> <id>, scelgo come bersaglio <card>",
    "pattern.pay": "<verb> [<link>] <letters>",
    "pattern.attack": (
        "<card>, <choose> <card>, <verb> <link> [un|uno|una] <card>, <card> attacca, "
        "<verb> <own>|<id>, con|col <card> attacco"
    ),
    "pattern.block": (
        "<verb> <attacker> <link> [un|uno|una] <blocker>, blocco|bloccare <attacker>, "
        "<verb> <link> [un|uno|una] <blocker>, <blocker> blocca [<attacker>], "
        "<verb> <blocker-id> <attacker-id>, <verb> <enemy>, "
        "con|col <blocker> blocco [<attacker>]"
    ),
    "pattern.deal": (
        "^<count>, <verb> <count> [danno|danni], <count> danno|danni, "
        "[<verb>] <count> [danno|danni] a|ad|al|allo|alla|all <blocker>"
    ),
    "pattern.mode": (
        "^<number>, [<choose>] [<article>] <verb> [numero] <number>, "
        "[<choose>] [<article>] numero <number>, <choose> [<article>] <number>"
    ),
    "pattern.take": "<card>, <verb>|<choose> [un|uno|una] <card>",
    # Rendering
    "picture.turn": "turno {turn} ({player}), {phase}",
    "picture.prestige": "di prestigio",
    "picture.pool.ready": "Pronte",
    "picture.pool.exhausted": "Esaurite",
    "picture.pool.reserve": "Riserva",
    "picture.affinities": "Affinità",
    "picture.sealed-choice": "Scelta segreta",
    "picture.choice.keep": "tenere la mano",
    "picture.choice.mulligan": "cambiare la mano",
    "picture.overdrawn": "Mazzo finito",
    "picture.overdrawn.why": "ha dovuto pescare da un mazzo vuoto",
    "picture.known": "Carte note nella mano di {player}",
    "picture.your-field": "Il tuo campo",
    "picture.field": "Campo di {player}",
    "picture.bears": "porta",
    "picture.combat": "Combattimento",
    "picture.blocked": {
        "other": "ha come difensori {blockers}.",
        "one": "ha come difensore {blockers}.",
    },
    "picture.share": "{card} (subirà {count})",
    "picture.unblocked": "All'attacco, senza difensori",
    "picture.announced": "Annunci",
    "picture.stage.mode": "Scelta della modalità",
    "picture.stage.targets": "Scelta dei bersagli",
    "picture.stage.payment": "Pagamento",
    "picture.stage.window": "In attesa di una Reazione",
    "picture.stage.answered": "Ha avuto risposta",
    "picture.stage.resolving": "In risoluzione",
    "picture.triggers": "Abilità innescate in attesa",
    "picture.trigger": "{place}. {card} ({player})",
    "badge.id": "id {id}",
    "badge.cost": "costo {cost}",
    "badge.copies": "{count} copie",
    "badge.playable": "giocabile",
    "badge.known": "nota a entrambi",
    "badge.attacking": "attacca",
    "badge.blocks": "blocca {attacker}",
    "badge.targeted": "bersaglio",
    "badge.loved": "amore di {lovers}",
    "badge.loves": "ama {beloved}",
    "badge.damage": {"other": "{count} danni", "one": "1 danno"},
    "badge.captive": "in Prigionia",
    "badge.exhausted": "esaurita",
    "badge.new": "nuova",
    "badge.activated": "abilità usata",
    "badge.seized": {
        "other": "sottratta a {player}",
        "a": "sottratta ad {player}",
        "you": "sottratta a te",
    },
    "badge.boost": "{bonus} nel turno",
    "badge.growth": "{bonus} permanente",
    "badge.token": "pedina",
    "badge.discounted": "ora costa {cost}",
    "badge.that": "in questione",
    "badge.printed": "di base {strength}",
    # Prompts
    "prompt.mulligan": "Tieni la mano, o cambiala.",
    "prompt.resource": "Metti in campo una risorsa, o passa.",
    "prompt.first-main": "Compi un'azione, o passa per andare al combattimento.",
    "prompt.second-main": "Compi un'azione, o passa per finire il turno.",
    "prompt.attack": "Dichiara un attaccante, o passa se hai finito.",
    "prompt.block": "Dichiara un difensore, o passa se hai finito.",
    "prompt.deal": {
        "other": (
            "{Attacker} ha ancora {count} danni da infliggere: scegli quanti ne subisce {blocker}."
        ),
        "one": "{Attacker} ha ancora 1 danno da infliggere: scegli se lo subisce {blocker}.",
    },
    "prompt.target": "{Card}: scegli {wanted}.",
    "prompt.target.of-several": "{Card}: scegli {wanted} (bersaglio {number} di {total}).",
    "prompt.target.optional": "{question} Passa per non scegliere nulla.",
    "prompt.mode": "{Card}: scegli una modalità. {modes}",
    "prompt.search": "{Card}: prendi dal tuo mazzo {wanted}, o passa.",
    "prompt.recover": "{Card}: riprendi dai tuoi scarti {wanted}.",
    "prompt.pay": "{Card}: scegli come pagare {cost}.",
    "prompt.pay+ransom": "{Card}: scegli come pagare il riscatto, {cost}.",
    "prompt.pay+assign": "{Card}: scegli come pagare {cost} per l'assegnazione.",
    "prompt.pay+activated": "{Card}: scegli come pagare {cost} per la sua abilità.",
    "prompt.react": "{Announcement}: gioca una Reazione, o passa.",
    "prompt.discard": {
        "other": "{Card}: scarta {count} carte.",
        "one": "{Card}: scarta una carta.",
    },
    # Violations
    "refusal.not-in-play": "Nessuna carta in campo ha il numero #{id}.",
    "refusal.not-yours": "Non controlli {card}.",
    "refusal.main-phase-only.play": (
        "Puoi giocare {card} solo in una fase principale del tuo turno."
    ),
    "refusal.main-phase-only.activated": (
        "Puoi attivare {card} solo in una fase principale del tuo turno."
    ),
    "refusal.main-phase-only.assign": (
        "Puoi assegnare {card} solo in una fase principale del tuo turno."
    ),
    "refusal.main-phase-only.ransom": (
        "Puoi riscattare {card} solo in una fase principale del tuo turno."
    ),
    "refusal.window-only": (
        "{Card} è una Reazione: si gioca solo in risposta a un Evento o a un'abilità."
    ),
    "refusal.answers-other.event": "{Card} risponde solo a un Evento.",
    "refusal.answers-other.ability": "{Card} risponde solo a un'abilità.",
    "refusal.cost.play": "{card} costa {cost}",
    "refusal.cost.activated": "attivare {card} costa {cost}",
    "refusal.cost.assign": "assegnare {card} costa {cost}",
    "refusal.cost.ransom": "riscattare {card} costa {cost}",
    "refusal.not-enough-energy": "{Price}; le tue risorse pronte sono solo {ready}.",
    "refusal.wrong-affinity": "{Price}; alle tue risorse pronte, {ready}, manca: {missing}.",
    "refusal.no-energy": "{Price}; non hai risorse pronte.",
    "refusal.no-target": "{Card} non ha bersagli: richiede {wanted}.",
    "refusal.no-other-bearer": (
        "{Card} richiede un personaggio alleato che non porti già questa carta."
    ),
    "refusal.no-ability": "{Card} non ha abilità da attivare.",
    "refusal.not-equipment": "{Card} non è un equipaggiamento.",
    "refusal.not-captive": "{Card} non è in Prigionia.",
    "refusal.used-this-turn": "{Card} ha già usato la sua abilità in questo turno.",
    "refusal.not-a-unit": "{Card} non è un'unità.",
    "refusal.exhausted": "La carta {card} è esaurita.",
    "refusal.captive": "{Card} è in Prigionia, e non può attaccare né bloccare.",
    "refusal.new-unit": "L'unità {card} è nuova, e senza Assalto non può attaccare.",
    "refusal.loves-enemy": "{Card} ama un personaggio nemico, {beloved}, e non può attaccare.",
    "refusal.in-combat-already": "{Card} partecipa già a questo combattimento.",
    "refusal.not-attacking": "{Card} non sta attaccando.",
    "refusal.attacks-in-combat": (
        "{Card} può attaccare quando dichiari gli attaccanti, nel tuo Combattimento."
    ),
    "refusal.blocks-in-combat": "{Card} può bloccare quando l'avversario ti attacca.",
    "refusal.unfit-target": "Non puoi scegliere {card}: serve {wanted}.",
    "refusal.chosen-already": "{Card} è già un bersaglio.",
    "refusal.bears-it-already": "{Card} porta già questo equipaggiamento.",
    "refusal.needed-later": "Non puoi scegliere {card}: poi mancherebbe un altro bersaglio.",
    "refusal.no-mode": "{Card} non ha modalità di cui si possano scegliere i bersagli.",
    "refusal.mode-has-no-target": (
        "La modalità {mode} di {card} non ha bersagli: richiede {wanted}."
    ),
    "refusal.flight": "{Card} non può bloccare {attacker}, che ha Volo.",
    "refusal.unfit-card": "{Card} non è tra le opzioni: prendi {wanted}.",
    "refusal.not-in-deck": "{Card} non è nel tuo mazzo.",
    "refusal.not-in-discard": "{Card} non è nei tuoi scarti.",
    "refusal.wall": "{Card} ha Muro, e non può attaccare.",
    "refusal.reckless": "{Card} ha Temerarietà, e non può bloccare.",
    "refusal.ward": "{Card} ha Protezione: non puoi farne un bersaglio.",
    # Outcomes
    "ending.prestige": {"other": "{player} non ha più prestigio", "you": "non hai più prestigio"},
    "ending.prestige.both": "perdono entrambi insieme, con il prestigio esaurito",
    "ending.empty-deck": {
        "other": "{player} deve pescare da un mazzo vuoto",
        "you": "devi pescare da un mazzo vuoto",
    },
    "ending.empty-deck.both": "entrambi devono pescare da un mazzo vuoto",
    "ending.by-card": "{why} a causa di {card}",
    "ending.in-combat": "{why} dopo il combattimento",
    # Preview warnings
    "forecast.combat": {
        "other": (
            "Con questa difesa {player} perde la partita: "
            "il danno è almeno {damage}, contro {prestige} di prestigio."
        ),
        "you": (
            "Con questa difesa perdi la partita: "
            "il danno è almeno {damage}, contro {prestige} di prestigio."
        ),
    },
    # Explanations
    "explanation": "{Card} è {strength}: {parts}.",
    "explanation.as-printed": "{Card} è {strength}, come sulla carta.",
    "explanation.keywords": "{strength} con {keywords}",
    "explanation.damage": {"other": "Ha {count} danni segnati.", "one": "Ha 1 danno segnato."},
    "explanation.captive": "È in Prigionia, e non può attaccare né bloccare.",
    "explanation.exhausted": "L'unità è esaurita, e non può attaccare né bloccare.",
    "explanation.already-used": "Partecipa già a questo combattimento.",
    "explanation.new-unit": "L'unità è nuova, e senza Assalto non può attaccare.",
    "explanation.loves-enemy": "Ama un personaggio nemico, {beloved}, e non può attaccare.",
    "explanation.cannot-attack": "Non può attaccare.",
    "explanation.cannot-block": "Non può bloccare.",
    "part.printed": "{bonus} di base",
    "part.equipment": "{bonus} da {card}",
    "part.aura": "{bonus} dall'aura di {card}",
    "part.bond": "{bonus} dal Legame con {card}",
    "part.boost": "{bonus} per questo turno",
    "part.boost.by-card": "{bonus} da {card} per questo turno",
    "part.growth": "{bonus} di crescita",
    "part.growth.by-card": "{bonus} di crescita da {card}",
    "part.limit": "{bonus} per il limite all'attacco",
    # Narration
    "story.announced": "{Announcement}: {effects}",
    "story.assigned": {
        "other": "{Player} assegna {card} a {bearer}",
        "a": "{Player} assegna {card} ad {bearer}",
        "you": "Assegni {card} a {bearer}",
        "you a": "Assegni {card} ad {bearer}",
    },
    "story.strikes": {
        "other": "{Source} infligge {count} danni a {card}.",
        "one": "{Source} infligge 1 danno a {card}.",
        "a": "{Source} infligge {count} danni ad {card}.",
        "one a": "{Source} infligge 1 danno ad {card}.",
    },
    "story.hits": "{Cause} colpisce: {effects}",
    "story.glory": "{Cause} si copre di Gloria: {effects}",
    "story.several.attacked": "{Cards} attaccano.",
    "story.several.blocked": "{Cards} bloccano {attacker}.",
    "story.several.died": "{Cards} muoiono.",
    "story.several.damaged": {
        "other": "{Cards} subiscono {count} danni a testa.",
        "one": "{Cards} subiscono 1 danno a testa.",
    },
    "story.several.boosted": "{Cards} ottengono {bonus}.",
    "story.several.grew": "{Cards} ottengono {bonus} finché restano in campo.",
    "story.several.created": {"other": "{Player} crea {cards}.", "you": "Crei {cards}."},
    "story.milled": {
        "other": "{Player} scarta dal mazzo {cards}.",
        "you": "Scarti dal mazzo {cards}.",
    },
    "story.several.exhausted": "{Cards} si esauriscono.",
    # A deck list's problems
    "deck-list.at-line": "riga {line}: {cause}",
    "deck-list.at-text": "riga {line}, {text}: {cause}",
    "deck-list.suggestion": "{cause}; intendevi {suggestion}?",
    "deck-list.too-long": "una lista può avere al massimo {limit} caratteri",
    "deck-list.line-too-long": "una riga può avere al massimo {limit} caratteri",
    "deck-list.too-many-lines": "una lista può avere al massimo {limit} voci",
    "deck-list.foreign-format": (
        "questo è {format}, e non si può leggere; una lista è testo semplice o CSV, con righe "
        "come '3 scudiero'"
    ),
    "deck-list.unknown-card": "carta sconosciuta",
    "deck-list.ambiguous-name": "potrebbe essere {cards}; scrivi l'id",
    "deck-list.several-cards": "nomina più carte; dai a ciascuna una riga",
    "deck-list.no-card": "c'è una quantità, ma non una carta",
    "deck-list.empty-cell": "la cella nella colonna delle carte è vuota",
    "deck-list.no-count": "nomina {card}, ma senza quantità; se è un titolo, mettici # davanti",
    "deck-list.short-row": "manca la colonna delle quantità",
    "deck-list.several-numbers": (
        "ci sono più numeri; aggiungi un'intestazione con una colonna 'copie'"
    ),
    "deck-list.bad-count": "la quantità è un numero intero da 1 in su, non {written}",
    "deck-list.too-many-copies": "la lista ha {count} copie di {card}, e il massimo è {limit}",
    "deck-list.too-many-cards": (
        "la lista ha {count} carte, e un mazzo ne ha {size}; questa riga va oltre"
    ),
    "deck-list.too-few-cards": {
        "other": "la lista ha {count} carte, e un mazzo ne ha {size}",
        "one": "la lista ha 1 carta, e un mazzo ne ha {size}",
    },
    "deck-list.nothing-read": (
        "nessuna riga nomina una carta; una lista è testo semplice o CSV, con righe come '3 "
        "scudiero'"
    ),
    "deck-list.no-reserve": (
        "la lista finisce senza riserva; aggiungi una riga come 'riserva OOOOOAAAAA'"
    ),
    "deck-list.bad-reserve": (
        "una riserva è fatta di lettere tra OFIAG, o si scrive come '5 O, 5 A'"
    ),
    "deck-list.reserve-size": "una riserva ha {size} risorse, non {count}",
    "deck-list.clash": "queste carte non possono stare insieme: {fault}",
    "deck-list.token": "{card} è una pedina, creata da altre carte",
    "deck-list.unpayable": "{card} costa {cost}, e la riserva {reserve} non potrà mai pagarlo",
    "deck-list.sideboard": {
        "other": "il mazzo secondario (righe da {first} a {last}) non fa parte del mazzo",
        "one": "il mazzo secondario (riga {first}) non fa parte del mazzo",
    },
    "deck-list.sideboard.open": "{note}; lo chiude una riga 'Mazzo'",
    "deck-list.passed-over": "la riga {line}, {text}, non nomina una carta",
    "file-format.zip": "un archivio zip, come un file .xlsx, .ods o .docx",
    "file-format.office": "un file .xls o .doc",
    "file-format.pdf": "un file PDF",
    "file-format.rtf": "un documento RTF",
    "file-format.picture": "un file di immagine",
    "file-format.binary": "un file binario",
    "file-format.encoding": "testo in una codifica diversa da UTF-8, UTF-16 o Windows-1252",
    "file-format.html": "HTML",
    "file-format.xml": "XML",
    "file-format.json": "JSON",
    "file-format.yaml": "YAML",
    "file-format.toml": "TOML",
    # Short forms of card texts, for small cards
    "short.medoro": "Entra: +2 prestigio",
    "short.fiordiligi": "Entra: ama un alleato",
    "short.isabella": "Muore: pesca 1",
    "short.angelica": "Entra: un nemico la ama",
    "short.astolfo": "Paga 1: libera e ripristina",
    "short.bradamante": "Entra: cattura un nemico",
    "short.charlemagne": "Vigilanza. Alleati +1/+1",
    "short.durindana": "Portatore +2/+0",
    "short.armor-of-hector": "Portatore +1/+2, Vigilanza",
    "short.baiardo": "Portatore +1/+1, Assalto",
    "short.ring-of-angelica": "Portatore +1/+1",
    "short.walls-of-paris": "Tue unità +0/+1",
    "short.fountain-of-love": "Tuo turno: +2 prestigio",
    "short.taken-prisoner": "Cattura un nemico. Pesca 1",
    "short.sworn-love": "Due alleati si amano. Pesca 1",
    "short.joust": "3 danni a un nemico",
    "short.call-to-arms": "Nel turno: alleati +1/+1, Vigilanza",
    "short.raised-shield": "Reazione: un alleato +0/+3",
    "short.plea-for-mercy": "Reazione: annulla un Evento",
    "short.brunello": "Entra: ruba arma o simili",
    "short.pinabello": "Muore: lui scarta 1",
    "short.gano": "Paga 1 G: cattura un nemico",
    "short.marfisa": "Attacca: 1 danno a un nemico",
    "short.mandricardo": "Colpisce: pesca 1",
    "short.agramante": "Alleati +1/+0",
    "short.sword-of-nimrod": "Portatore +2/+0",
    "short.dragon-hide": "Portatore +0/+3",
    "short.frontino": "Portatore +1/+1, Assalto",
    "short.war-chest": "Paga 2: pesca 1",
    "short.siege-camp": "Tuo turno: lui perde 2 prestigio",
    "short.perilous-bridge": "Paga 1: esaurisci un nemico",
    "short.ambush": "Cattura un nemico. Lui perde 1 prestigio",
    "short.savage-blow": "3 danni a un nemico",
    "short.plunder": "Lui scarta 1. Pesca 1",
    "short.sack-the-city": "Distruggi un luogo. Pesca 2",
    "short.blind-fury": "2 danni a unità e giocatori",
    "short.treachery": "Reazione: annulla un'abilità",
    "short.feigned-retreat": "Reazione: un alleato torna in mano",
    "short.reprisal": "Reazione: 2 danni a un nemico",
    "short.melissa": "Entra: libera e ripristina",
    "short.hippogriff": "Portatore +1/+1, Vigilanza, Assalto",
    "short.atlante": "Entra: nemico di costo ≤3 in mano",
    "short.alcina": "Paga 2 I: un nemico la ama",
    "short.palace-of-illusions": "Unità nemiche -1/+0",
    "short.voyage-to-the-moon": "Entrambi: pesca 2, scarta 1",
    "short.blinding-shield": "Esaurisci ogni nemico",
    "short.turned-to-myrtle": "Nel turno: nemico esaurito -4/-4",
    "short.dispel": "Reazione: annulla",
    "short.olimpia": "Muore un alleato: +1 prestigio",
    "short.hermit": "Entra: +3 prestigio; da 15, scarti 4 dal mazzo",
    "short.malagigi": "Entra: cerca un mostro",
    "short.morgana": "+1/+0 per truppa. Scarti 2 dal mazzo a turno",
    "short.orrilo": "Muore: riprendi un mostro",
    "short.lance-of-argalia": "Portatore +1/+0. Attacca: esaurisce un nemico",
    "short.book-of-spells": "I tuoi Eventi costano 1 in meno",
    "short.net-of-caligorante": "1 danno a ogni nemico che attacca",
    "short.isle-of-alcina": "Tuo turno: truppa 1/1 o +1 prestigio",
    "short.phantom-host": "Crea tre truppe 1/1",
    "short.lovesickness": "Un nemico subisce il suo attacco",
    "short.voice-of-merlin": "Riprendi un personaggio, o 1 danno ai nemici",
    "short.vial-of-wits": "Un alleato guarisce, non ama più, +1/+2",
    # Help
    "help.goal": (
        "Ogni giocatore inizia con prestigio {prestige}. Porta a 0 quello dell'avversario. Perde "
        "anche chi deve pescare da un mazzo vuoto."
    ),
    "help.turn": (
        "Tieni la mano iniziale di {hand}, o cambiala una volta. In ogni tuo turno ripristini le "
        "tue carte, peschi e puoi mettere in campo una risorsa. Seguono una fase principale, il "
        "combattimento e una seconda fase principale. Chi inizia salta la prima pesca."
    ),
    "help.actions": (
        "In una fase principale giochi carte, attivi abilità, assegni equipaggiamenti e riscatti "
        "prigionieri. Paghi esaurendo risorse: 4 O sono quattro risorse, di cui almeno una Onore."
    ),
    "help.combat": (
        "In combattimento possono attaccare le tue unità pronte che non sono nuove, e bloccare le "
        "unità pronte dell'avversario. Attaccante e difensori si infliggono danni a vicenda; un "
        "attaccante non bloccato toglie prestigio all'avversario."
    ),
    "help.damage": (
        "Un'unità muore quando i danni segnati raggiungono la sua difesa. Danni e bonus del turno "
        "spariscono alla fine di ogni turno."
    ),
    "help.reactions": (
        "Prima che un Evento, un'abilità o un Assegna abbia effetto, l'altro giocatore può "
        "rispondere con una Reazione. Le risorse si ripristinano solo nel tuo turno: tienine "
        "qualcuna da parte."
    ),
    # Glossary
    "term.prestige": "prestigio",
    "meaning.prestige": "Il tuo punteggio. A 0 o meno perdi.",
    "term.resource": "risorsa",
    "meaning.resource": "Esauriscila per avere 1 energia della sua affinità.",
    "term.reserve": "riserva",
    "meaning.reserve": "Le tue risorse non ancora in campo. Puoi metterne in campo una per turno.",
    "term.affinity": "affinità",
    "meaning.affinity": "Un tipo di risorsa: O Onore, F Furore, I Incanto, A Amore, G Inganno.",
    "term.cost": "costo",
    "meaning.cost": (
        "Il numero è l'energia da pagare in tutto. Ogni lettera è un'affinità che deve farne parte."
    ),
    "term.ready": "pronto",
    "meaning.ready": (
        "Non esaurito. Le tue carte e risorse si ripristinano all'inizio del tuo turno."
    ),
    "term.exhausted": "esaurito",
    "meaning.exhausted": (
        "Usato, finché non si ripristina. Un'unità esaurita non può attaccare né bloccare."
    ),
    "term.unit": "unità",
    "meaning.unit": "Un personaggio o una truppa. 3/2 significa attacco 3 e difesa 2.",
    "term.character": "personaggio",
    "meaning.character": "Un'unità che può amare, essere amata e portare equipaggiamenti.",
    "term.troop": "truppa",
    "meaning.troop": "Un'unità che non è un personaggio.",
    "term.object": "oggetto",
    "meaning.object": "Un equipaggiamento o un manufatto.",
    "term.equipment": "equipaggiamento",
    "meaning.equipment": (
        "Un oggetto che dà un bonus a chi lo porta. Un personaggio porta al massimo un'arma, "
        "un'armatura, una cavalcatura e un talismano."
    ),
    "term.assign": "Assegna",
    "meaning.assign": (
        "Paga questo costo in una fase principale per dare l'equipaggiamento a un tuo personaggio."
    ),
    "term.item": "manufatto",
    "meaning.item": "Un oggetto che resta in campo senza che nessuno lo porti.",
    "term.place": "luogo",
    "meaning.place": "Resta in campo. Un tuo secondo luogo sostituisce il primo.",
    "term.event": "Evento",
    "meaning.event": "Una carta che si gioca in una fase principale, ha effetto e viene scartata.",
    "term.reaction": "Reazione",
    "meaning.reaction": (
        "Una carta che risponde a un Evento o a un'abilità dell'avversario, e ha effetto per "
        "prima. A una Reazione non si risponde."
    ),
    "term.window": "finestra",
    "meaning.window": (
        "Il momento per una Reazione, dopo l'annuncio e il pagamento di un Evento o di un'abilità."
    ),
    "term.ability": "abilità",
    "meaning.ability": (
        "Ciò che fa una carta in campo. Se dice «una volta per turno», si attiva in una fase "
        "principale."
    ),
    "term.trigger": "abilità innescata",
    "meaning.trigger": (
        "Un'abilità che parte da sola quando accade qualcosa. Se sono più d'una, attendono in "
        "ordine."
    ),
    "term.aura": "aura",
    "meaning.aura": "Un bonus che una carta dà alle unità finché resta in campo.",
    "term.target": "bersaglio",
    "meaning.target": (
        "Una carta in campo scelta per un effetto. Se perde tutti i bersagli, l'effetto va a vuoto."
    ),
    "term.cancel": "annullare",
    "meaning.cancel": "Ciò che è stato annunciato non ha effetto. Il costo non viene restituito.",
    "term.new": "nuova",
    "meaning.new": (
        "Un'unità è nuova fino all'inizio del prossimo turno del suo controllore. Può bloccare, ma "
        "non attaccare."
    ),
    "term.vigilance": "Vigilanza",
    "meaning.vigilance": "Attaccare non esaurisce questa unità.",
    "term.assault": "Assalto",
    "meaning.assault": "Questa unità può attaccare anche se è nuova.",
    "term.flight": "Volo",
    "meaning.flight": "Solo un'unità con Volo o Portata può bloccare questa unità.",
    "term.overrun": "Sfondamento",
    "meaning.overrun": (
        "Quando questa unità attacca, i danni oltre quelli letali per un difensore colpiscono "
        "l'avversario."
    ),
    "term.glory": "Gloria",
    "meaning.glory": (
        "Guadagni tanto prestigio quanti danni questa unità infligge in combattimento."
    ),
    "term.attack": "attacco",
    "meaning.attack": "I danni che un'unità infligge in combattimento. Attaccare la esaurisce.",
    "term.defense": "difesa",
    "meaning.defense": "Quanti danni in un turno uccidono un'unità.",
    "term.block": "bloccare",
    "meaning.block": (
        "Subire i danni di un attaccante al posto del tuo prestigio, e colpirlo a sua volta. Più "
        "difensori possono bloccare lo stesso attaccante."
    ),
    "term.hit": "colpire",
    "meaning.hit": "Infliggere danni da combattimento al prestigio dell'avversario.",
    "term.damage": "danni segnati",
    "meaning.damage": "Restano su un'unità fino alla fine del turno.",
    "term.boost": "bonus del turno",
    "meaning.boost": (
        "Una modifica a un'unità che dura per questo turno. +1/+2 è 1 in più di attacco e 2 di "
        "difesa."
    ),
    "term.growth": "crescita",
    "meaning.growth": "Come un bonus del turno, ma dura finché l'unità resta in campo.",
    "term.heal": "curare",
    "meaning.heal": "Togliere a un'unità tutti i danni segnati.",
    "term.token": "pedina",
    "meaning.token": (
        "Una carta creata da un effetto. Non va mai in mano o negli scarti. Puoi averne 12 in "
        "campo e crearne 24 per turno."
    ),
    "term.tag": "tipo",
    "meaning.tag": (
        "Una parola su una carta, come mostro. Conta solo per le carte che la nominano."
    ),
    "term.mode": "modalità",
    "meaning.mode": "Uno degli effetti numerati di una carta. Ne scegli uno, prima dei bersagli.",
    "term.whenever": "ogni volta che",
    "meaning.whenever": (
        "Un'abilità così si innesca ogni volta, ma al massimo 10 volte per turno."
    ),
    "term.discount": "sconto",
    "meaning.discount": (
        "Giocare una carta con meno energia. Gli sconti si sommano, ma paghi sempre almeno 1 e le"
        " lettere del costo."
    ),
    "term.printed": "di base",
    "meaning.printed": (
        "Attacco e difesa senza equipaggiamenti, aure, Legame, crescita e bonus del turno."
    ),
    "term.dies": "morire",
    "meaning.dies": "Una carta uccisa o distrutta muore, e va negli scarti del proprietario.",
    "term.captive": "Prigionia",
    "meaning.captive": (
        "Un'unità catturata non può attaccare, bloccare né ripristinarsi finché non torna in "
        "libertà."
    ),
    "term.ransom": "riscattare",
    "meaning.ransom": (
        "Paga 2 energia di qualsiasi affinità in una fase principale per liberare una tua unità "
        "in Prigionia."
    ),
    "term.bond": "Legame",
    "meaning.bond": (
        "Un personaggio ne ama un altro. Se chi ama e l'amato sono alleati, chi ama ha +0/+1; "
        "altrimenti non può attaccare."
    ),
    "term.control": "controllore",
    "meaning.control": (
        "Una carta è alleata finché la controlli. Un oggetto sottratto torna comunque negli scarti "
        "o nella mano del proprietario."
    ),
    "term.field": "campo",
    "meaning.field": "Le carte in campo che un giocatore controlla. Ognuna ha un numero, come #3.",
    "term.hand": "mano",
    "meaning.hand": (
        "Le carte che puoi giocare. L'avversario conosce solo quelle che ha visto entrarvi."
    ),
    "term.deck": "mazzo",
    "meaning.deck": "Le carte che devi ancora pescare. Se devi pescare ed è vuoto, perdi.",
    "term.discard": "scartare",
    "meaning.discard": "Mettere scoperta tra i tuoi scarti una carta della tua mano, a tua scelta.",
    "term.mulligan": "cambiare la mano",
    "term.wall": "Muro",
    "term.reckless": "Temerarietà",
    "term.reach": "Portata",
    "term.ward": "Protezione",
    "term.venom": "Veleno",
    "meaning.mulligan": (
        "Rimescolare la mano iniziale nel mazzo e pescarne una nuova, una volta sola."
    ),
    "meaning.wall": "Questa unità non può attaccare.",
    "meaning.reckless": "Questa unità non può bloccare.",
    "meaning.reach": "Questa unità può bloccare le unità con Volo.",
    "meaning.ward": "L'avversario non può scegliere questa unità come bersaglio.",
    "meaning.venom": (
        "Un'unità che subisce danni da questa in combattimento muore, qualunque sia la sua difesa."
    ),
}
