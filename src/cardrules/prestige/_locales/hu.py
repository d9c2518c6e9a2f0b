"""Prestige in Hungarian. A step's subject is nominative, so that any step takes any subject."""

from cardrules._core.i18n.templates import Entries
from cardrules.words._locales.hu import build_noun_forms, build_proper_name_forms

ENTRIES: Entries = {
    "title": "Presztízs",
    # The cards
    "name.squire": build_noun_forms("Fegyvernök", "Fegyvernököt"),
    "name.medoro": build_proper_name_forms("Medoro", "Medorót"),
    "name.paris-guard": build_noun_forms("Párizsi őrség", "Párizsi őrséget"),
    "name.fiordiligi": build_proper_name_forms("Fiordiligi", "Fiordiligit"),
    "name.isabella": build_proper_name_forms("Izabella", "Izabellát"),
    "name.brandimarte": build_proper_name_forms("Brandimarte", "Brandimartét"),
    "name.angelica": build_proper_name_forms("Angelika", "Angelikát"),
    "name.astolfo": build_proper_name_forms("Astolfo", "Astolfót"),
    "name.bradamante": build_proper_name_forms("Bradamante", "Bradamantét"),
    "name.rinaldo": build_proper_name_forms("Rinaldo", "Rinaldót"),
    "name.charlemagne": build_proper_name_forms("Nagy Károly", "Nagy Károlyt"),
    "name.orlando": build_proper_name_forms("Orlando", "Orlandót"),
    "name.durindana": build_proper_name_forms("Durindana", "Durindanát"),
    "name.armor-of-hector": build_proper_name_forms("Hektór páncélja", "Hektór páncélját"),
    "name.baiardo": build_proper_name_forms("Baiardo", "Baiardót"),
    "name.ring-of-angelica": build_proper_name_forms("Angelika gyűrűje", "Angelika gyűrűjét"),
    "name.walls-of-paris": build_proper_name_forms("Párizs falai", "Párizs falait"),
    "name.fountain-of-love": build_noun_forms("Szerelem forrása", "Szerelem forrását"),
    "name.taken-prisoner": build_noun_forms("Fogságba ejtés", "Fogságba ejtést"),
    "name.sworn-love": build_noun_forms("Szerelmi eskü", "Szerelmi esküt"),
    "name.joust": build_noun_forms("Lovagi torna", "Lovagi tornát"),
    "name.call-to-arms": build_noun_forms("Hadba hívás", "Hadba hívást"),
    "name.raised-shield": build_noun_forms("Felemelt pajzs", "Felemelt pajzsot"),
    "name.plea-for-mercy": build_noun_forms("Könyörgés", "Könyörgést"),
    "name.marauder": build_noun_forms("Martalóc", "Martalócot"),
    "name.outrider": build_noun_forms("Portyázó", "Portyázót"),
    "name.brunello": build_proper_name_forms("Brunello", "Brunellót"),
    "name.pinabello": build_proper_name_forms("Pinabello", "Pinabellót"),
    "name.ferrau": build_proper_name_forms("Ferraù", "Ferraùt"),
    "name.gano": build_proper_name_forms("Gano", "Ganót"),
    "name.marfisa": build_proper_name_forms("Marfisa", "Marfisát"),
    "name.mandricardo": build_proper_name_forms("Mandricardo", "Mandricardót"),
    "name.agramante": build_proper_name_forms("Agramante", "Agramantét"),
    "name.gradasso": build_proper_name_forms("Gradasso", "Gradassót"),
    "name.rodomonte": build_proper_name_forms("Rodomonte", "Rodomontét"),
    "name.sword-of-nimrod": build_proper_name_forms("Nimród kardja", "Nimród kardját"),
    "name.dragon-hide": build_noun_forms("Sárkánybőr", "Sárkánybőrt"),
    "name.frontino": build_proper_name_forms("Frontino", "Frontinót"),
    "name.war-chest": build_noun_forms("Hadipénztár", "Hadipénztárat"),
    "name.siege-camp": build_noun_forms("Ostromtábor", "Ostromtábort"),
    "name.perilous-bridge": build_noun_forms("Veszedelmes híd", "Veszedelmes hidat"),
    "name.ambush": build_noun_forms("Rajtaütés", "Rajtaütést"),
    "name.savage-blow": build_noun_forms("Vad csapás", "Vad csapást"),
    "name.plunder": build_noun_forms("Fosztogatás", "Fosztogatást"),
    "name.sack-the-city": build_noun_forms("Városdúlás", "Városdúlást"),
    "name.blind-fury": build_noun_forms("Vak düh", "Vak dühöt"),
    "name.treachery": build_noun_forms("Árulás", "Árulást"),
    "name.feigned-retreat": build_noun_forms("Színlelt menekülés", "Színlelt menekülést"),
    "name.reprisal": build_noun_forms("Megtorlás", "Megtorlást"),
    "name.melissa": build_proper_name_forms("Melissza", "Melisszát"),
    "name.hippogriff": build_noun_forms("Hippogriff", "Hippogriffet"),
    "name.atlante": build_proper_name_forms("Atlante", "Atlantét"),
    "name.alcina": build_proper_name_forms("Alcina", "Alcinát"),
    "name.palace-of-illusions": build_noun_forms("Káprázatok palotája", "Káprázatok palotáját"),
    "name.voyage-to-the-moon": build_noun_forms("Utazás a Holdra", "Utazás a Holdra lapot"),
    "name.blinding-shield": build_noun_forms("Vakító pajzs", "Vakító pajzsot"),
    "name.turned-to-myrtle": build_noun_forms("Mirtusszá változás", "Mirtusszá változást"),
    "name.dispel": build_noun_forms("Varázstörés", "Varázstörést"),
    "name.phantom": build_noun_forms("Fantom", "Fantomot"),
    "name.harpy": build_noun_forms("Hárpia", "Hárpiát"),
    "name.olimpia": build_proper_name_forms("Olimpia", "Olimpiát"),
    "name.hermit": build_noun_forms("Remete", "Remetét"),
    "name.zerbino": build_proper_name_forms("Zerbino", "Zerbinót"),
    "name.malagigi": build_proper_name_forms("Malagigi", "Malagigit"),
    "name.morgana": build_proper_name_forms("Morgana", "Morganát"),
    "name.orrilo": build_proper_name_forms("Orrilo", "Orrilót"),
    "name.orc-of-ebuda": build_proper_name_forms("Ebuda szörnye", "Ebuda szörnyét"),
    "name.lance-of-argalia": build_proper_name_forms("Argalia lándzsája", "Argalia lándzsáját"),
    "name.book-of-spells": build_noun_forms("Varázskönyv", "Varázskönyvet"),
    "name.net-of-caligorante": build_proper_name_forms("Caligorante hálója", "Caligorante hálóját"),
    "name.isle-of-alcina": build_proper_name_forms("Alcina szigete", "Alcina szigetét"),
    "name.phantom-host": build_noun_forms("Fantomsereg", "Fantomsereget"),
    "name.lovesickness": build_noun_forms("Szerelmi téboly", "Szerelmi tébolyt"),
    "name.voice-of-merlin": build_proper_name_forms("Merlin szava", "Merlin szavát"),
    "name.vial-of-wits": build_proper_name_forms("Az ész üvegcséje", "Az ész üvegcséjét"),
    "tag.monster": "szörny",
    "deck.paladins": "Lovagok és kötelékek",
    "deck.raiders": "Roham és zsákmány",
    "deck.enchanters": "Bűbáj és csodák",
    "piece": "{name:*} #{id}",
    # Kinds, keywords, affinities and phases
    "kind.character": "karakter",
    "kind.troop": "csapat",
    "kind.equipment": "felszerelés",
    "kind.item": "kellék",
    "kind.place": "helyszín",
    "kind.event": "Esemény",
    "kind.reaction": "Reakció",
    "slot.weapon": "fegyver",
    "slot.armor": "páncél",
    "slot.mount": "hátas",
    "slot.talisman": "talizmán",
    "keyword.vigilance": "Éberség",
    "keyword.assault": "Roham",
    "keyword.flight": "Repülés",
    "keyword.overrun": "Áttörés",
    "keyword.glory": "Dicsőség",
    "keyword.wall": "Fal",
    "keyword.reckless": "Vakmerőség",
    "keyword.reach": "Elérés",
    "keyword.ward": "Oltalom",
    "keyword.venom": "Méreg",
    "affinity.honor": "Becsület",
    "affinity.fury": "Düh",
    "affinity.enchantment": "Bűbáj",
    "affinity.love": "Szerelem",
    "affinity.deceit": "Ármány",
    "phase.mulligan": "előkészületek",
    "phase.ready": "felkészülési fázis",
    "phase.draw": "húzási fázis",
    "phase.resource": "erőforrásfázis",
    "phase.first-main": "első főfázis",
    "phase.combat": "harci fázis",
    "phase.second-main": "második főfázis",
    "phase.end": "zárófázis",
    # Card text: descriptions, which wrap a noun from the inside out
    "noun.unit": {"other": "egység", "acc": "egységet"},
    "noun.character": {"other": "karakter", "acc": "karaktert"},
    "noun.object": {"other": "tárgy", "acc": "tárgyat"},
    "noun.equipment": {"other": "felszerelés", "acc": "felszerelést"},
    "noun.place": {"other": "helyszín", "acc": "helyszínt"},
    "noun.troop": {"other": "csapat", "acc": "csapatot"},
    "noun.item": {"other": "kellék", "acc": "kelléket"},
    "noun.event": {"other": "Esemény", "acc": "Eseményt"},
    "noun.reaction": {"other": "Reakció", "acc": "Reakciót"},
    "noun.card": {"other": "lap", "acc": "lapot"},
    "noun.card+in-play": {"other": "játékban lévő lap", "acc": "játékban lévő lapot"},
    "described.tag": "{tag} típusú {noun:*}",
    "described.tag+last": "{tag} típusú {noun:*}",
    "described.mine": "saját {noun:*}",
    "described.mine+in-play": "játékban lévő saját {noun:*}",
    "described.theirs": "ellenséges {noun:*}",
    "described.theirs+in-play": "játékban lévő ellenséges {noun:*}",
    "described.loving": "szerelmes {noun:*}",
    "described.captive": "fogságban lévő {noun:*}",
    "described.exhausted": "kimerült {noun:*}",
    "described.max-cost": "legfeljebb {cost} költségű {noun:*}",
    "described.a": "egy {noun:*}",
    "described.another": "egy másik {noun:*}",
    "described.several": "{number} {noun:*}",
    "described.several-other": "{number} másik {noun:*}",
    "described.each": "minden {noun:*}",
    "described.each-other": "minden más {noun:*}",
    "described.other": "másik {noun:*}",
    "described.other+than-this": "ettől a laptól különböző {noun:*}",
    "described.up-to-one": "legfeljebb egy {noun:*}",
    "described.up-to-another": "legfeljebb egy másik {noun:*}",
    "described.up-to": "legfeljebb {several:*}",
    "number.2": "két",
    "number.3": "három",
    "number.4": "négy",
    # Card text: subjects. An empty pronoun is not used.
    "this.card": "ez a lap",
    "this.character": "ez a karakter",
    "this.troop": "ez a csapat",
    "this.equipment": "ez a felszerelés",
    "this.item": "ez a kellék",
    "this.place": "ez a helyszín",
    "chosen.unit": "a célpont",
    "chosen.character": "a célpont",
    "chosen.object": "a célpont",
    "chosen.equipment": "a célpont",
    "chosen.place": "a célpont",
    "chosen.troop": "a célpont",
    "chosen.item": "a célpont",
    "chosen.event": "a célpont",
    "chosen.reaction": "a célpont",
    "chosen.card": "a célpont",
    "subject.it": "",
    "subject.itself": "önmaga",
    "subject.that": "az érintett {noun}",
    "subject.that+in-full": "a képességet elindító {noun:*}",
    "subject.bearer": "a felszerelés gazdája",
    "subject.target-1": "az első célpont",
    "subject.target-2": "a második célpont",
    "subject.target-3": "a harmadik célpont",
    "subject.target-4": "a negyedik célpont",
    # Card text: abilities
    "choose": "válassz {targets:acc}",
    "aura": "{subject} {bonus} módosítást kap",
    "discount": "{Cards} {amount} energiával kevesebbe kerül, ha te játszod ki.",
    "tags": {"other": "Típusok: {tags}.", "one": "Típus: {tags}."},
    "equipment.gives": "{Slot}: a gazdája {bonus} módosítást kap.",
    "equipment.assign": "Hozzárendelés: {cost}.",
    "when.enters": "amikor {this} játékba kerül, {effect}",
    "when.dies": "amikor {this} elpusztul, {effect}",
    "when.attacks": "amikor {this} támad, {effect}",
    "when.hits": "amikor {this} eltalálja az ellenfelet, {effect}",
    "when.turn-start": "a köröd elején: {effect}",
    "when.turn-end": "a köröd végén: {effect}",
    "when.whenever.enters": "valahányszor {card} játékba kerül, {effect}",
    "when.whenever.dies": "valahányszor {card} elpusztul, {effect}",
    "when.whenever.attacks": "valahányszor {card} támad, {effect}",
    "when.whenever.captured": "valahányszor {card} fogságba esik, {effect}",
    "when.whenever.freed": "valahányszor {card} kiszabadul, {effect}",
    "when.activated": "körönként egyszer: {effect}",
    "when.activated.pay": "körönként egyszer (ára {cost}): {effect}",
    "when.activated.exhaust": "körönként egyszer (ára, hogy {this} kimerül): {effect}",
    "when.activated.pay.exhaust": "körönként egyszer (ára {cost}, és {this} kimerül): {effect}",
    "when.answering.event": "válasz Eseményre: {effect}",
    "when.answering.ability": "válasz képességre: {effect}",
    "when.answering.any": "válasz Eseményre vagy képességre: {effect}",
    # Card text: steps
    "step.verbs": "{subject} {verbs}",
    "verb.destroy": "elpusztul",
    "verb.exhaust": "kimerül",
    "verb.ready": "készenlétbe kerül",
    "verb.capture": "fogságba esik",
    "verb.free": "kiszabadul",
    "verb.heal": "meggyógyul",
    "step.damage": "{subject} {amount} sebzést kap",
    "step.boost": "{subject} a kör végéig {bonus} módosítást kap",
    "step.grow": "{subject} tartósan {bonus} módosítást kap",
    "step.return": "{subject} visszakerül a tulajdonosa kezébe",
    "step.return+token": "{subject} eltűnik",
    "step.bond": "{lover} szerelmes lesz, szerelme {beloved}",
    "step.unbond": "{subject} nem szerelmes többé",
    "step.seize": "{subject} a te irányításod alá kerül",
    "step.cancel": "érvénytelenítsd a bejelentést",
    "step.cancel-only": "érvénytelenítsd",
    "step.gain.you": "{amount} presztízst kapsz",
    "step.gain.opponent": "az ellenfél {amount} presztízst kap",
    "step.gain.both": "mindkét játékos {amount} presztízst kap",
    "step.lose.you": "{amount} presztízst veszítesz",
    "step.lose.opponent": "az ellenfél {amount} presztízst veszít",
    "step.lose.both": "mindkét játékos {amount} presztízst veszít",
    "step.draw.you": {"other": "húzz {amount} lapot", "one": "húzz egy lapot"},
    "step.draw.opponent": {
        "other": "az ellenfél húz {amount} lapot",
        "one": "az ellenfél húz egy lapot",
    },
    "step.draw.both": {
        "other": "mindkét játékos húz {amount} lapot",
        "one": "mindkét játékos húz egy lapot",
    },
    "step.discard.you": {"other": "dobj el {amount} lapot", "one": "dobj el egy lapot"},
    "step.discard.opponent": {
        "other": "az ellenfél eldob {amount} lapot",
        "one": "az ellenfél eldob egy lapot",
    },
    "step.discard.both": {
        "other": "mindkét játékos eldob {amount} lapot",
        "one": "mindkét játékos eldob egy lapot",
    },
    "step.mill.you": {
        "other": "dobd el a húzópaklid felső {amount} lapját",
        "one": "dobd el a húzópaklid legfelső lapját",
    },
    "step.mill.opponent": {
        "other": "az ellenfél eldobja a húzópaklija felső {amount} lapját",
        "one": "az ellenfél eldobja a húzópaklija legfelső lapját",
    },
    "step.mill.both": {
        "other": "mindkét játékos eldobja a húzópaklija felső {amount} lapját",
        "one": "mindkét játékos eldobja a húzópaklija legfelső lapját",
    },
    "step.create": "hozz létre {amount} {card} jelzőlapot ({definition})",
    "step.search": "felfedve a kezedbe vehetsz {description:acc} a húzópaklidból",
    "step.recover": "vegyél a kezedbe {description:acc} a dobópaklidból",
    "step.if": "ha {condition}, {effect}",
    "step.if.unless": "ha nem igaz, hogy {condition}, {effect}",
    "step.if.otherwise": "különben {effect}",
    "step.if.then": "{first}, majd {then}",
    "step.one-of": "válassz egy módot",
    "step.one-of.mode": "({number}) {Effect}",
    "token.unit": "{strength} {kind}",
    "token.with-text": "{token}: „{text}”",
    # Card text: amounts and conditions
    "amount.for-each": "{clause}, {each} után",
    "amount.where": "{clause}, ahol {meanings}",
    "amount.is": "{letter} annyi, {amount}",
    "amount.is-times": "{letter} annyi, {amount}, szorozva ezzel: {times}",
    "amount.count": "ahány {noun} van",
    "amount.attack-of": "amennyi támadással {subject} bír",
    "amount.hand-size.you": "ahány lap van a kezedben",
    "amount.hand-size.opponent": "ahány lap van az ellenfél kezében",
    "amount.prestige-of.you": "amennyi presztízsed van",
    "amount.prestige-of.opponent": "amennyi presztízse az ellenfélnek van",
    "condition.fits": "{subject} {description}",
    "condition.count": "van legalább {count} {noun}",
    "condition.attack-of": "{subject} legalább {count} támadással bír",
    "condition.hand-size.you": "legalább {count} lap van a kezedben",
    "condition.hand-size.opponent": "legalább {count} lap van az ellenfél kezében",
    "condition.prestige-of.you": "legalább {count} presztízsed van",
    "condition.prestige-of.opponent": "az ellenfélnek legalább {count} presztízse van",
    # Announcements
    "announcement.play": {
        "other": "{Player} kijátssza: {card}",
        "you": "Kijátszod: {card}",
        "inflected": "{Player} kijátssza {card:acc}",
        "you inflected": "Kijátszod {card:acc}",
    },
    "announcement.reaction": {
        "other": "{Player} válasza: {card:the}",
        "you": "A válaszod: {card:the}",
    },
    "announcement.activated": {
        "other": "{Player} aktiválja {card:the} képességét",
        "you": "Aktiválod {card:the} képességét",
    },
    "announcement.triggered": {
        "other": "{Player} oldalán életbe lép {card:the} képessége",
        "you": "A te oldaladon életbe lép {card:the} képessége",
    },
    "announcement.assign": {
        "other": "{Player} hozzárendeli: {card}",
        "you": "Hozzárendeled: {card}",
        "inflected": "{Player} hozzárendeli {card:acc}",
        "you inflected": "Hozzárendeled {card:acc}",
    },
    "announcement.ransom": {
        "other": "{Player} váltságdíjat fizet: {card}",
        "you": "Váltságdíjat fizetsz: {card}",
        "inflected": "{Player} váltságdíjjal kiszabadítja {card:acc}",
        "you inflected": "Váltságdíjjal kiszabadítod {card:acc}",
    },
    "announcement.targeting": {
        "other": "{announcement} (célpontok: {targets:the})",
        "one": "{announcement} (célpont: {targets:the})",
    },
    "announcement.mode": "{announcement} ({mode}. mód)",
    "announcement.cancelled": "{announcement} (érvénytelenítve)",
    # Events
    "event.choice-sealed.unseen": {"other": "{Player} titokban dönt.", "you": "Titokban döntesz."},
    "event.choice-sealed.keep": {
        "other": "{Player} a lapjai megtartása mellett dönt.",
        "you": "A lapjaid megtartása mellett döntesz.",
    },
    "event.choice-sealed.mulligan": {
        "other": "{Player} az újrahúzás mellett dönt.",
        "you": "Az újrahúzás mellett döntesz.",
    },
    "event.kept": {"other": "{Player} megtartja a lapjait.", "you": "Megtartod a lapjaidat."},
    "event.mulliganed": {
        "other": "{Player} visszakeveri a lapjait.",
        "you": "Visszakevered a lapjaidat.",
    },
    "event.turn-began": {
        "other": "{turn}. kör: {player} következik.",
        "you": "{turn}. kör: te következel.",
    },
    "event.phase-began": "Kezdődik: {phase}.",
    "event.resource-added": {
        "other": "{Player} játékba hoz egy erőforrást: {affinity}.",
        "you": "Játékba hozol egy erőforrást: {affinity}.",
    },
    "event.resources-readied": {
        "other": "{Player} erőforrásai készenlétbe kerülnek: {letters}.",
        "you": "Az erőforrásaid készenlétbe kerülnek: {letters}.",
    },
    "event.paid": {"other": "{Player} fizet: {letters}.", "you": "Fizetsz: {letters}."},
    "event.prestige-changed.gained": {
        "other": "{Player} {count} presztízst kap.",
        "you": "{count} presztízst kapsz.",
    },
    "event.prestige-changed.lost": {
        "other": "{Player} {count} presztízst veszít.",
        "you": "{count} presztízst veszítesz.",
    },
    "event.targeted": {
        "other": "{Player} célpontja: {card:the}.",
        "you": "A célpontod: {card:the}.",
    },
    "event.cancelled": "{Card:the} hatása érvénytelen.",
    "event.fizzled": "{Card:the} hatása meghiúsul.",
    "event.discarded.hand": {
        "other": "{Player} eldobja: {card}.",
        "you": "Eldobod: {card}.",
        "inflected": "{Player} eldobja {card:acc}.",
        "you inflected": "Eldobod {card:acc}.",
    },
    "event.discarded.announcement": {
        "other": "{Card:the} {player} dobópaklijába kerül.",
        "you": "{Card:the} a dobópaklidba kerül.",
    },
    "event.discarded.deck": {
        "other": "{Player} eldobja a húzópaklijából: {card}.",
        "you": "Eldobod a húzópaklidból: {card}.",
        "inflected": "{Player} eldobja a húzópaklijából {card:acc}.",
        "you inflected": "Eldobod a húzópaklidból {card:acc}.",
    },
    "event.taken.deck": {
        "other": "{Player} kézbe veszi a húzópaklijából: {card}.",
        "you": "Kézbe veszed a húzópaklidból: {card}.",
        "inflected": "{Player} kézbe veszi a húzópaklijából {card:acc}.",
        "you inflected": "Kézbe veszed a húzópaklidból {card:acc}.",
    },
    "event.taken.discard": {
        "other": "{Player} kézbe veszi a dobópaklijából: {card}.",
        "you": "Kézbe veszed a dobópaklidból: {card}.",
        "inflected": "{Player} kézbe veszi a dobópaklijából {card:acc}.",
        "you inflected": "Kézbe veszed a dobópaklidból {card:acc}.",
    },
    "event.mode-chosen": {
        "other": "{Player} választása: {card}, {mode}. mód.",
        "you": "A választásod: {card}, {mode}. mód.",
    },
    "event.created": {
        "other": "{Player} létrehoz egy jelzőlapot: {card}.",
        "you": "Létrehozol egy jelzőlapot: {card}.",
    },
    "event.vanished": "{Card:the} eltűnik.",
    "event.entered": {
        "other": "{Card:the} játékba kerül {player} oldalán.",
        "you": "{Card:the} játékba kerül a te oldaladon.",
    },
    "event.died": "{Card:the} elpusztul.",
    "event.replaced": "{Card:the} helyére új helyszín kerül.",
    "event.returned": {
        "other": "{Card:the} visszakerül {player} kezébe.",
        "you": "{Card:the} visszakerül a kezedbe.",
    },
    "event.exhausted": "{Card:the} kimerül.",
    "event.readied": "{Card:the} készenlétbe kerül.",
    "event.damaged": "{Card:the} kap {count} sebzést.",
    "event.boosted": "{Card:the} {bonus} módosítást kap.",
    "event.grew": "{Card:the} tartósan {bonus} módosítást kap.",
    "event.healed": "{Card:the} meggyógyul.",
    "event.recovered": "{Card:the} sebzései és erősítései megszűnnek.",
    "event.captured": "{Card:the} fogságba esik.",
    "event.freed": "{Card:the} kiszabadul.",
    "event.bonded": "{Card:the} szerelmes lesz, szerelme {beloved:the}.",
    "event.unbonded": "{Card:the} nem szerelmes többé.",
    "event.assigned": "{Card:the} új gazdája {bearer:the}.",
    "event.unassigned": "{Card:the} gazdátlan marad.",
    "event.seized": {
        "other": "{Card:the} {player} irányítása alá kerül.",
        "you": "{Card:the} a te irányításod alá kerül.",
    },
    "event.attacked": "{Card:the} támad.",
    "event.blocked": "{Card:the} blokkolja {attacker:the} támadását.",
    "event.divided": "{Card:the} kap majd {count} sebzést.",
    # Moves
    "move.keep": "Tartsd meg a lapjaidat.",
    "move.mulligan": "Húzz új lapokat.",
    "move.resource": "Hozz játékba egy erőforrást: {affinity}.",
    "move.activate": "Aktiváld {card:the} képességét.",
    "move.assign": {"other": "Rendeld hozzá: {card}.", "inflected": "Rendeld hozzá {card:acc}."},
    "move.ransom": {"other": "Fizess váltságdíjat: {card}.", "inflected": "Váltsd ki {card:acc}."},
    "move.target": "Legyen a célpont {card:the}.",
    "move.pay": "Fizess ezekkel: {letters}.",
    "move.attack": "Támadjon {card:the}.",
    "move.block": "{Blocker:the} blokkolja {attacker:the} támadását.",
    "move.deal": "{Blocker:the} kapjon {count} sebzést.",
    "move.mode": "Válaszd ezt: {number}. mód.",
    "move.take": {"other": "Vedd a kezedbe: {card}.", "inflected": "Vedd a kezedbe {card:acc}."},
    # Move parser keywords
    "heard.keep": "megtartom, maradok, megtartom a lapjaimat",
    "heard.mulligan": "újrahúzok, újrahúzás, újat húzok",
    "heard.resource": "erőforrás, erőforrást, hozok",
    "heard.activate": "aktiválom, használom",
    "heard.assign": "hozzárendelem",
    "heard.ransom": "kiváltom, kiszabadítom",
    "heard.pay": "fizetek, fizetem",
    "heard.attack": "támadok, támad, támadjon",
    "heard.block": "blokkolok, blokkolom",
    "heard.deal": "sebzés, sebzést",
    "heard.mode": "mód, módot",
    "heard.take": "kézbe veszem, elveszem",
    "heard.my": "saját",
    "heard.their": "ellenfél, ellenfelem, ellenséges",
    "pattern.keep": "<verb>",
    "pattern.mulligan": "<verb>",
    "pattern.resource": (
        "^<affinity>|<letter>, <verb>|<choose> <affinity>, <affinity> <verb>, erőforrás <letter>"
    ),
    "pattern.activate": (
        "<card:acc>, <verb>|<choose> <card:acc>, <card:acc> <verb>|<choose>, <verb> <id>"
    ),
    "pattern.assign": "<card>, <verb>|<choose> <card>, <card> <verb>|<choose>, <verb> <id>",
    "pattern.ransom": "<card>, <verb>|<choose> <card>, <card> <verb>|<choose>, <verb> <id>",
    "pattern.target": (
        "<card:acc>, <verb>|<choose> <card:acc>, <card:acc> <verb>|<choose>, <verb> <id>"
    ),
    "pattern.pay": "<verb> [<link>] <letters>",
    "pattern.attack": (
        "<card>, <choose> <card>, <card> támad|támadjon, támad|támadjon <card>, "
        "<verb> <link> <card>, <verb> <own>|<id>"
    ),
    "pattern.block": (
        "<blocker> blokkolja <attacker:acc>, <blocker> blokkol, blokkol <blocker>, "
        "blokkolom <attacker:acc>, <attacker:acc> blokkolom, <verb> <link> <blocker>, "
        "<verb> <blocker-id> <attacker-id>"
    ),
    "pattern.deal": "^<count>, <count> <verb>, <blocker> kap|kapjon <count> <verb>",
    "pattern.mode": (
        "^<number>, [<choose>] <verb> <number>, "
        "[<choose>] [<article>] <number> [.] <verb> [<choose>]"
    ),
    "pattern.take": "<card>, <verb>|<choose> <card>, <card> <verb>|<choose>",
    # Rendering
    "picture.turn": "{turn}. kör ({player}), {phase}",
    "picture.prestige": "presztízs",
    "picture.pool.ready": "Kész",
    "picture.pool.exhausted": "Kimerült",
    "picture.pool.reserve": "Tartalék",
    "picture.affinities": "Affinitások",
    "picture.sealed-choice": "Titkos döntés",
    "picture.choice.keep": "megtartás",
    "picture.choice.mulligan": "újrahúzás",
    "picture.overdrawn": "Elfogyott a pakli",
    "picture.overdrawn.why": "üres húzópakliból kellett húznia",
    "picture.known": "Ismert lapok {player} kezében",
    "picture.your-field": "A te térfeled",
    "picture.field": "{Player} térfele",
    "picture.bears": "nála:",
    "picture.combat": "Harc",
    "picture.blocked": {"other": "blokkolói {blockers}.", "one": "blokkolója {blockers}."},
    "picture.share": "{card} ({count} sebzést kap)",
    "picture.unblocked": "Blokkoló nélkül támad",
    "picture.announced": "Bejelentve",
    "picture.stage.mode": "Módválasztás",
    "picture.stage.targets": "Célpontválasztás",
    "picture.stage.payment": "Fizetés",
    "picture.stage.window": "Reakcióra vár",
    "picture.stage.answered": "Megválaszolva",
    "picture.stage.resolving": "Végrehajtás",
    "picture.triggers": "Várakozó önműködő képességek",
    "picture.trigger": "{place}. {card} ({player})",
    "badge.id": "azonosító: {id}",
    "badge.cost": "költség: {cost}",
    "badge.copies": "{count} példány",
    "badge.playable": "kijátszható",
    "badge.known": "mindketten ismeritek",
    "badge.attacking": "támad",
    "badge.blocks": "blokkolja: {attacker}",
    "badge.targeted": "célpont",
    "badge.loved": "{lovers} szerelme",
    "badge.loves": "szerelme: {beloved}",
    "badge.damage": "{count} sebzés",
    "badge.captive": "fogoly",
    "badge.exhausted": "kimerült",
    "badge.new": "új",
    "badge.activated": "képesség használva",
    "badge.seized": {"other": "{player} tulajdona", "you": "a te tulajdonod"},
    "badge.boost": "{bonus} a kör végéig",
    "badge.growth": "{bonus} tartósan",
    "badge.token": "jelzőlap",
    "badge.discounted": "költsége most: {cost}",
    "badge.that": "érintett",
    "badge.printed": "alapérték: {strength}",
    # Prompts
    "prompt.mulligan": "Tartsd meg a lapjaidat, vagy húzz újakat.",
    "prompt.resource": "Hozz játékba egy erőforrást, vagy passzolj.",
    "prompt.first-main": "Cselekedj, vagy passzolj, és jön a harc.",
    "prompt.second-main": "Cselekedj, vagy passzolj, és véget ér a köröd.",
    "prompt.attack": "Jelölj ki egy támadót, vagy passzolj, ha végeztél.",
    "prompt.block": "Jelölj ki egy blokkolót, vagy passzolj, ha végeztél.",
    "prompt.deal": (
        "{Attacker:the} még {count} sebzést oszthat szét: döntsd el, mennyit kapjon {blocker:the}."
    ),
    "prompt.target": "{Card}: válassz {wanted:acc}.",
    "prompt.target.of-several": "{Card}: válassz {wanted:acc} (célpont: {number}/{total}).",
    "prompt.target.optional": "{question} Ha nem kérsz célpontot, passzolj.",
    "prompt.mode": "{Card}: válassz módot. {modes}",
    "prompt.search": "{Card}: vegyél ki {wanted:acc} a húzópaklidból, vagy passzolj.",
    "prompt.recover": "{Card}: vegyél ki {wanted:acc} a dobópaklidból.",
    "prompt.pay": "{Card}: döntsd el, miből fizeted a költséget ({cost}).",
    "prompt.pay+ransom": "{Card}: döntsd el, miből fizeted a váltságdíjat ({cost}).",
    "prompt.pay+assign": "{Card}: döntsd el, miből fizeted a hozzárendelést ({cost}).",
    "prompt.pay+activated": "{Card}: döntsd el, miből fizeted a képességét ({cost}).",
    "prompt.react": "{Announcement}. Játssz ki egy Reakciót, vagy passzolj.",
    "prompt.discard": {
        "other": "{Card}: dobj el {count} lapot.",
        "one": "{Card}: dobj el egy lapot.",
    },
    # Violations
    "refusal.not-in-play": "Nincs játékban ilyen számú lap: #{id}.",
    "refusal.not-yours": "{Card:the} nem a te irányításod alatt áll.",
    "refusal.main-phase-only.play": "{Card:the} csak a saját köröd főfázisában játszható ki.",
    "refusal.main-phase-only.activated": (
        "{Card:the} képessége csak a saját köröd főfázisában aktiválható."
    ),
    "refusal.main-phase-only.assign": "{Card:the} csak a saját köröd főfázisában rendelhető hozzá.",
    "refusal.main-phase-only.ransom": "{Card:the} csak a saját köröd főfázisában váltható ki.",
    "refusal.window-only": (
        "{Card:the} Reakció: csak Eseményre vagy képességre válaszul játszható ki."
    ),
    "refusal.answers-other.event": "{Card:the} csak Eseményre válaszolhat.",
    "refusal.answers-other.ability": "{Card:the} csak képességre válaszolhat.",
    "refusal.cost.play": "{card:the} költsége {cost}",
    "refusal.cost.activated": "{card:the} aktiválásának költsége {cost}",
    "refusal.cost.assign": "{card:the} hozzárendelésének költsége {cost}",
    "refusal.cost.ransom": "{card:the} váltságdíja {cost}",
    "refusal.not-enough-energy": "{Price}; a kész erőforrásaid csak ezek: {ready}.",
    "refusal.wrong-affinity": "{Price}; a kész erőforrásaid ({ready}) között nincs elég {missing}.",
    "refusal.no-energy": "{Price}; nincs kész erőforrásod.",
    "refusal.no-target": "{Card:the} nem talál célpontot: {wanted} kellene.",
    "refusal.no-other-bearer": "{Card:the} hozzárendeléséhez egy másik saját karakter kellene.",
    "refusal.no-ability": "{Card:the} nem rendelkezik aktiválható képességgel.",
    "refusal.not-equipment": "{Card:the} nem felszerelés.",
    "refusal.not-captive": "{Card:the} nem fogoly.",
    "refusal.used-this-turn": "{Card:the} ebben a körben már használta a képességét.",
    "refusal.not-a-unit": "{Card:the} nem egység.",
    "refusal.exhausted": "{Card:the} kimerült.",
    "refusal.captive": "{Card:the} fogoly, ezért nem támadhat és nem blokkolhat.",
    "refusal.new-unit": "{Card:the} új, és Roham nélkül nem támadhat.",
    "refusal.loves-enemy": "{Card:the} szerelme ellenség ({beloved:the}), ezért nem támadhat.",
    "refusal.in-combat-already": "{Card:the} már részt vesz ebben a harcban.",
    "refusal.not-attacking": "{Card:the} nem támad.",
    "refusal.attacks-in-combat": (
        "{Card:the} akkor támadhat, amikor a harci fázisodban kijelölöd a támadókat."
    ),
    "refusal.blocks-in-combat": "{Card:the} akkor blokkolhat, amikor megtámadnak.",
    "refusal.unfit-target": "{Card:the} nem választható: {wanted} kell.",
    "refusal.chosen-already": "{Card:the} már célpont.",
    "refusal.bears-it-already": "Ennek a felszerelésnek már {card:the} a gazdája.",
    "refusal.needed-later": "{Card:the} nem választható: így nem maradna elég célpont.",
    "refusal.no-mode": "{Card:the} egyik módjához sincs elég célpont.",
    "refusal.mode-has-no-target": "{Card:the} {mode}. módjához nincs célpont: {wanted} kellene.",
    "refusal.flight": "{Card:the} nem blokkolhatja {attacker:the} támadását, mert a támadó repül.",
    "refusal.unfit-card": "{Card:the} nem választható: {wanted} kell.",
    "refusal.not-in-deck": "{Card:the} nincs a húzópaklidban.",
    "refusal.not-in-discard": "{Card:the} nincs a dobópaklidban.",
    "refusal.wall": "{Card:the} nem támadhat, mert Fal kulcsszava van.",
    "refusal.reckless": "{Card:the} vakmerő, ezért nem blokkolhat.",
    "refusal.ward": "{Card:the} Oltalom alatt áll, ezért nem választhatod célpontnak.",
    # Outcomes
    "ending.prestige": {
        "other": "{player} minden presztízsét elvesztette",
        "you": "minden presztízsedet elvesztetted",
    },
    "ending.prestige.both": "egyszerre veszít mindkét fél, elfogyott a presztízs",
    "ending.empty-deck": {
        "other": "{player} nem tud húzni az üres húzópakliból",
        "you": "nem tudsz húzni az üres húzópakliból",
    },
    "ending.empty-deck.both": "mindkét húzópakli elfogyott",
    "ending.by-card": "{why} {card:the} hatására",
    "ending.in-combat": "{why} a harcban",
    # Explanations
    "explanation": "{Card:the} értéke {strength}. Ebből {parts}.",
    "explanation.as-printed": "{Card:the} értéke {strength}, ahogy a lapon áll.",
    "explanation.keywords": "{strength} ({keywords})",
    "explanation.damage": "{count} sebzés van rajta.",
    "explanation.captive": "Fogoly, ezért nem támadhat és nem blokkolhat.",
    "explanation.exhausted": "Kimerült, ezért nem támadhat és nem blokkolhat.",
    "explanation.already-used": "Már részt vesz ebben a harcban.",
    "explanation.new-unit": "Új, és Roham nélkül nem támadhat.",
    "explanation.loves-enemy": "A szerelme ellenség ({beloved:the}), ezért nem támadhat.",
    "explanation.cannot-attack": "Nem támadhat.",
    "explanation.cannot-block": "Nem blokkolhat.",
    "part.printed": "{bonus} az alapérték",
    "part.equipment": "{bonus} {card:the} miatt",
    "part.aura": "{bonus} {card:the} aurája miatt",
    "part.bond": "{bonus} {card:the} iránti szerelme miatt",
    "part.boost": "{bonus} erősítés a kör végéig",
    "part.boost.by-card": "{bonus} {card:the} miatt a kör végéig",
    "part.growth": "{bonus} tartós növekedés",
    "part.growth.by-card": "{bonus} tartós növekedés {card:the} miatt",
    "part.limit": "{bonus} a támadás felső határa miatt",
    # Narration
    "story.announced": "{Announcement}. {Effects}",
    "story.assigned": {
        "other": "{Player} döntése nyomán {card:the} új gazdája {bearer:the}",
        "you": "A döntésed nyomán {card:the} új gazdája {bearer:the}",
        "inflected": "{Player} hozzárendeli {card:acc}, új gazdája {bearer:the}",
        "you inflected": "Hozzárendeled {card:acc}, új gazdája {bearer:the}",
    },
    "story.strikes": "{Source:the} csapásától {card:the} kap {count} sebzést.",
    "story.hits": "{Cause:the} betalál: {effects}",
    "story.glory": "{Cause:the} dicsőséget szerez: {effects}",
    "story.several.attacked": "{Cards:the} támad.",
    "story.several.blocked": "{Cards:the} blokkolja {attacker:the} támadását.",
    "story.several.died": "{Cards:the} elpusztul.",
    "story.several.damaged": "{Cards:the} egyenként {count} sebzést kap.",
    "story.several.boosted": "{Cards:the} egyaránt {bonus} módosítást kap.",
    "story.several.grew": "{Cards:the} tartósan {bonus} módosítást kap.",
    "story.several.created": {
        "other": "{Player} jelzőlapokat hoz létre: {cards}.",
        "you": "Jelzőlapokat hozol létre: {cards}.",
    },
    "story.milled": {
        "other": "{Player} eldobja a húzópaklijából: {cards}.",
        "you": "Eldobod a húzópaklidból: {cards}.",
        "inflected": "{Player} eldobja a húzópaklijából {cards:acc}.",
        "you inflected": "Eldobod a húzópaklidból {cards:acc}.",
    },
    "story.several.exhausted": "{Cards:the} kimerül.",
    # A deck list's problems
    "deck-list.at-line": "{line}. sor: {cause}",
    "deck-list.at-text": "{line}. sor, {text}: {cause}",
    "deck-list.suggestion": "{cause}; erre gondoltál: {suggestion}?",
    "deck-list.too-long": "a paklilista legfeljebb {limit} karakter lehet",
    "deck-list.line-too-long": "egy sor legfeljebb {limit} karakter lehet",
    "deck-list.too-many-lines": "a listának legfeljebb {limit} tétele lehet",
    "deck-list.foreign-format": (
        "ez {format}, ami nem olvasható; a paklilista egyszerű szöveg vagy CSV, ilyen sorokkal: "
        "'3 fegyvernök'"
    ),
    "deck-list.unknown-card": "ismeretlen lap",
    "deck-list.ambiguous-name": "ez lehet {cards}; írd ki az azonosítót",
    "deck-list.several-cards": "több lapot nevez meg; mindegyik külön sorba kerüljön",
    "deck-list.no-card": "van darabszám, de nincs lap",
    "deck-list.empty-cell": "a lapok oszlopában üres a cella",
    "deck-list.no-count": "van lap ({card}), de nincs darabszám; ha ez cím, tegyél elé # jelet",
    "deck-list.short-row": "hiányzik a darabszámok oszlopa",
    "deck-list.several-numbers": "több szám van benne; adj hozzá fejlécet 'count' oszloppal",
    "deck-list.bad-count": "a darabszám legalább 1 és egész legyen, ez nem az: {written}",
    "deck-list.too-many-copies": (
        "{card:the} {count} példányban szerepel, de legfeljebb {limit} lehet"
    ),
    "deck-list.too-many-cards": (
        "a listán {count} lap van, a pakliban {size} lehet; ez a sor lépi túl"
    ),
    "deck-list.too-few-cards": "a listán {count} lap van, a pakliba {size} kell",
    "deck-list.nothing-read": (
        "egyik sor sem nevez meg lapot; a paklilista egyszerű szöveg vagy CSV, ilyen sorokkal: '3 "
        "fegyvernök'"
    ),
    "deck-list.no-reserve": (
        "a listáról hiányzik a tartalék; adj hozzá egy ilyen sort: 'reserve OOOOOAAAAA'"
    ),
    "deck-list.bad-reserve": "a tartalék az OFIAG betűiből áll, vagy így írható: '5 O, 5 A'",
    "deck-list.reserve-size": "a tartalékban {size} erőforrás van, nem {count}",
    "deck-list.clash": "ezek a lapok nem lehetnek együtt: {fault}",
    "deck-list.token": "{card:the} jelzőlap, amelyet más lapok hoznak létre",
    "deck-list.unpayable": "{card:the} költsége {cost}, ezt a tartalék ({reserve}) sosem fedezi",
    "deck-list.sideboard": {
        "other": "az oldalpakli ({first}-{last}. sor) nem része a paklinak",
        "one": "az oldalpakli ({first}. sor) nem része a paklinak",
    },
    "deck-list.sideboard.open": "{note}; egy 'Pakli' sor zárja le",
    "deck-list.passed-over": "{line}. sor, {text}: nem nevez meg lapot",
    "file-format.zip": "zip archívum, például .xlsx, .ods vagy .docx fájl",
    "file-format.office": ".xls vagy .doc fájl",
    "file-format.pdf": "PDF-fájl",
    "file-format.rtf": "RTF-dokumentum",
    "file-format.picture": "kép",
    "file-format.binary": "bináris fájl",
    "file-format.encoding": "nem UTF-8, UTF-16 vagy Windows-1252 kódolású szöveg",
    "file-format.html": "HTML",
    "file-format.xml": "XML",
    "file-format.json": "JSON",
    "file-format.yaml": "YAML",
    "file-format.toml": "TOML",
    # Help
    "help.goal": (
        "Mindkét játékos {prestige} presztízzsel kezd. Csökkentsd nullára az ellenfélét. Az is "
        "veszít, akinek üres húzópakliból kell húznia."
    ),
    "help.turn": (
        "A kezdő {hand} lapodat megtarthatod, vagy egyszer újrahúzhatod. Minden körödben "
        "készenlétbe hozod a lapjaidat, húzol, és játékba hozhatsz egy erőforrást. Ezt egy "
        "főfázis, a harc és egy második főfázis követi. A kezdő játékos első húzása elmarad."
    ),
    "help.actions": (
        "A főfázisban lapokat játszhatsz ki, képességeket aktiválhatsz, felszerelést rendelhetsz "
        "hozzá, és kiválthatod a fogságba esett egységeidet. Erőforrások kimerítésével fizetsz: a "
        "4 O négy erőforrás, köztük legalább egy Becsület."
    ),
    "help.combat": (
        "A harcban a kész, nem új egységeid támadhatnak, az ellenfél kész egységei blokkolhatnak. "
        "A támadó és a blokkolói egymást sebzik; a nem blokkolt támadó az ellenfél presztízsét "
        "csökkenti."
    ),
    "help.damage": (
        "Az egység elpusztul, ha a sebzése eléri a védelmét. A sebzések és az erősítések minden "
        "kör végén megszűnnek."
    ),
    "help.reactions": (
        "Mielőtt egy Esemény, képesség vagy Hozzárendelés hatna, a másik játékos egy Reakcióval "
        "válaszolhat. Az erőforrásaid csak a saját körödben kerülnek készenlétbe, ezért tartogass "
        "belőlük."
    ),
    # Glossary
    "term.prestige": "presztízs",
    "meaning.prestige": "A pontszámod. Ha nullára vagy az alá csökken, veszítesz.",
    "term.resource": "erőforrás",
    "meaning.resource": "Kimerítve 1 energiát ad a saját affinitásából.",
    "term.reserve": "tartalék",
    "meaning.reserve": "A még játékon kívüli erőforrásaid. Körönként egyet hozhatsz be.",
    "term.affinity": "affinitás",
    "meaning.affinity": "Az erőforrás fajtája: O Becsület, F Düh, I Bűbáj, A Szerelem, G Ármány.",
    "term.cost": "költség",
    "meaning.cost": (
        "A szám az összes fizetendő energia. Minden betű egy affinitás, amelynek szerepelnie kell "
        "benne."
    ),
    "term.ready": "kész",
    "meaning.ready": (
        "Nem kimerült. A lapjaid és az erőforrásaid a köröd elején kerülnek készenlétbe."
    ),
    "term.exhausted": "kimerült",
    "meaning.exhausted": (
        "Elhasznált, amíg újra készenlétbe nem kerül. A kimerült egység nem támadhat és nem "
        "blokkolhat."
    ),
    "term.unit": "egység",
    "meaning.unit": "Karakter vagy csapat. A 3/2 jelentése: 3 támadás és 2 védelem.",
    "term.character": "karakter",
    "meaning.character": "Egység, amely szerethet, lehet más szerelme, és lehet felszerelése.",
    "term.troop": "csapat",
    "meaning.troop": "Egység, amely nem karakter.",
    "term.object": "tárgy",
    "meaning.object": "Felszerelés vagy kellék.",
    "term.equipment": "felszerelés",
    "meaning.equipment": (
        "Tárgy, amely a gazdáját erősíti. Egy karakternek legfeljebb egy fegyvere, egy páncélja, "
        "egy hátasa és egy talizmánja lehet."
    ),
    "term.assign": "Hozzárendelés",
    "meaning.assign": (
        "Ezt a költséget a főfázisban kifizetve egy karakteredet teszed a felszerelés gazdájává."
    ),
    "term.item": "kellék",
    "meaning.item": "Tárgy, amely gazda nélkül marad játékban.",
    "term.place": "helyszín",
    "meaning.place": "Játékban marad. A második helyszíned leváltja az elsőt.",
    "term.event": "Esemény",
    "meaning.event": "A főfázisban kijátszható lap, amely a hatása után a dobópakliba kerül.",
    "term.reaction": "Reakció",
    "meaning.reaction": (
        "Lap, amely az ellenfél Eseményére vagy képességére válaszol, és előbb hat annál. "
        "Reakcióra nem lehet válaszolni."
    ),
    "term.window": "válaszlehetőség",
    "meaning.window": (
        "A Reakció ideje, miután egy Eseményt vagy képességet bejelentettek és kifizettek."
    ),
    "term.ability": "képesség",
    "meaning.ability": (
        "Amit egy játékban lévő lap tesz. A „körönként egyszer” kezdetűt a főfázisban aktiválhatod."
    ),
    "term.trigger": "önműködő képesség",
    "meaning.trigger": (
        "Képesség, amely magától elindul, ha valami megtörténik. Ha több van, sorban várakoznak."
    ),
    "term.aura": "aura",
    "meaning.aura": "Hatás, amelyet egy lap addig ad az egységeknek, amíg játékban van.",
    "term.target": "célpont",
    "meaning.target": (
        "Egy hatáshoz kiválasztott, játékban lévő lap. Ha minden célpont elvész, a hatás meghiúsul."
    ),
    "term.cancel": "érvénytelenítés",
    "meaning.cancel": "A bejelentésnek nem lesz hatása. A költsége nem jár vissza.",
    "term.new": "új",
    "meaning.new": (
        "Az egység az irányítója következő körének kezdetéig új. Blokkolhat, de nem támadhat."
    ),
    "term.vigilance": "Éberség",
    "meaning.vigilance": "Az egység nem merül ki a támadástól.",
    "term.assault": "Roham",
    "meaning.assault": "Az egység újként is támadhat.",
    "term.flight": "Repülés",
    "meaning.flight": "Ezt az egységet csak Repüléssel vagy Eléréssel lehet blokkolni.",
    "term.overrun": "Áttörés",
    "meaning.overrun": (
        "Ha ez az egység támad, a blokkolónak szánt, halálosnál nagyobb sebzés többlete az "
        "ellenfelet találja el."
    ),
    "term.glory": "Dicsőség",
    "meaning.glory": "Annyi presztízst kapsz, amennyi sebzést ez az egység a harcban okoz.",
    "term.attack": "támadás",
    "meaning.attack": "Ennyi sebzést okoz az egység a harcban. A támadó kimerül.",
    "term.defense": "védelem",
    "meaning.defense": "Ennyi sebzéstől pusztul el az egység egy körön belül.",
    "term.block": "blokkolás",
    "meaning.block": (
        "A blokkoló a presztízsed helyett kapja a támadó sebzését, és visszaüt. Egy támadót több "
        "egység is blokkolhat."
    ),
    "term.hit": "találat",
    "meaning.hit": "Harci sebzés, amely az ellenfél presztízsét éri.",
    "term.damage": "sebzés",
    "meaning.damage": "A kör végéig az egységen marad.",
    "term.boost": "erősítés",
    "meaning.boost": (
        "Az egység értékeinek változása a kör végéig. A +1/+2 eggyel több támadás és kettővel több "
        "védelem."
    ),
    "term.growth": "növekedés",
    "meaning.growth": "Olyan, mint az erősítés, de addig tart, amíg az egység játékban van.",
    "term.heal": "gyógyulás",
    "meaning.heal": "Az egység minden sebzése megszűnik.",
    "term.token": "jelzőlap",
    "meaning.token": (
        "Hatás által létrehozott lap. Nem kerül kézbe vagy dobópakliba. Egy játékosnak legfeljebb "
        "12 lehet belőle játékban, és körönként legfeljebb 24-et hozhat létre."
    ),
    "term.tag": "típus",
    "meaning.tag": (
        "Egy szó a lapon, például szörny. Csak azoknak a lapoknak számít, amelyek megnevezik."
    ),
    "term.mode": "mód",
    "meaning.mode": "A lap számozott hatásainak egyike. Egyet választasz, még a célpontok előtt.",
    "term.whenever": "valahányszor",
    "meaning.whenever": (
        "Az ilyen képesség minden alkalommal elindul, de körönként legfeljebb tízszer."
    ),
    "term.discount": "kedvezmény",
    "meaning.discount": (
        "A lap kevesebb energiába kerül. A kedvezmények összeadódnak, de 1 energiát és a költség "
        "betűit mindig ki kell fizetni."
    ),
    "term.printed": "alapérték",
    "meaning.printed": (
        "Az egység támadása és védelme felszerelés, aura, kötelék, növekedés és erősítés nélkül."
    ),
    "term.dies": "elpusztul",
    "meaning.dies": "Az elpusztult lap a tulajdonosa dobópaklijába kerül.",
    "term.captive": "fogoly",
    "meaning.captive": (
        "A fogságba esett egység nem támadhat, nem blokkolhat és nem kerülhet készenlétbe, amíg ki "
        "nem szabadul."
    ),
    "term.ransom": "váltságdíj",
    "meaning.ransom": (
        "A főfázisban 2 tetszőleges energiáért kiszabadíthatod egy fogságba esett egységedet."
    ),
    "term.bond": "kötelék",
    "meaning.bond": (
        "Egy karakter szerelmes egy másikba. Ha szövetségesek, a szerelmes védelme eggyel nő; ha "
        "nem, a szerelmes nem támadhat."
    ),
    "term.control": "irányítás",
    "meaning.control": (
        "Egy lap addig a sajátod, amíg te irányítod. Az elvett tárgy is a tulajdonosa "
        "dobópaklijába vagy kezébe kerül vissza."
    ),
    "term.field": "térfél",
    "meaning.field": (
        "A játékban lévő lapok, amelyeket egy játékos irányít. Mindegyiknek száma van, például #3."
    ),
    "term.hand": "kéz",
    "meaning.hand": (
        "A lapok, amelyeket kijátszhatsz. Az ellenfél csak a nyíltan kézbe vetteket ismeri."
    ),
    "term.deck": "húzópakli",
    "meaning.deck": "A még fel nem húzott lapjaid. Ha húznod kell, de elfogyott, veszítesz.",
    "term.discard": "dobópakli",
    "meaning.discard": (
        "Ide kerülnek felfedve az eldobott lapok. A kezedből te választod ki, mit dobsz el."
    ),
    "term.mulligan": "újrahúzás",
    "term.wall": "Fal",
    "term.reckless": "Vakmerőség",
    "term.reach": "Elérés",
    "term.ward": "Oltalom",
    "term.venom": "Méreg",
    "meaning.mulligan": "A kezdő lapjaidat egyszer visszakeverheted, és újakat húzhatsz.",
    "meaning.wall": "Ez az egység nem támadhat.",
    "meaning.reckless": "Ez az egység nem blokkolhat.",
    "meaning.reach": "Ez az egység repülő egységet is blokkolhat.",
    "meaning.ward": "Az ellenfél nem választhatja célpontnak ezt az egységet.",
    "meaning.venom": (
        "Az az egység, amelyet ez a harcban megsebez, a védelmétől függetlenül meghal."
    ),
}
