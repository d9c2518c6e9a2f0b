"""Duel for Cardia in Hungarian."""

from cardrules._core.i18n.templates import Entries
from cardrules.words._locales.hu import add_article, build_noun_forms


def _build_card_forms(name: str, accusative: str, yours: str, theirs: str) -> dict[str, str]:
    """Return a card name's forms. The possessive accusatives are derived by vowel harmony."""
    return {
        **build_noun_forms(name, accusative),
        "your": add_article(yours),
        "your-acc": add_article(yours + ("at" if theirs.endswith("a") else "et")),
        "their": theirs,
        "their-acc": theirs[:-1] + ("át" if theirs.endswith("a") else "ét"),
    }


ENTRIES: Entries = {
    "title": "Duel for Cardia",
    "faction.rebellion": build_noun_forms("Lázadás", "Lázadást"),
    "faction.academy": build_noun_forms("Akadémia", "Akadémiát"),
    "faction.guild": build_noun_forms("Céh", "Céhet"),
    "faction.dynasty": build_noun_forms("Dinasztia", "Dinasztiát"),
    # Card noun phrases
    "card.owned": {
        "other": "{player} {noun:their}",
        "acc": "{player} {noun:their-acc}",
        "you": "{noun:your}",
        "you acc": "{noun:your-acc}",
    },
    "card.with-influence": "{noun} ({influence})",
    "card.owned-with-influence": {
        "other": "{player} {noun:their} ({influence})",
        "you": "{noun:your} ({influence})",
    },
    # Deck I
    "name.hired-blade": _build_card_forms(
        "Bérgyilkos", "Bérgyilkost", "Bérgyilkosod", "Bérgyilkosa"
    ),
    "text.hired-blade": (
        "Ha ez a kisebb: ennek az összecsapásnak mindkét lapja a dobópakliba kerül."
    ),
    "name.void-mage": _build_card_forms(
        "Ürességmágus", "Ürességmágust", "Ürességmágusod", "Ürességmágusa"
    ),
    "text.void-mage": (
        "Ha ez a kisebb: válassz egy lapot. Elveszíti a módosító jelzőit vagy az állandó jelzőjét."
    ),
    "name.surgeon": _build_card_forms("Sebész", "Sebészt", "Sebészed", "Sebésze"),
    "text.surgeon": "Ha ez a kisebb: a következő lapod -5 módosítót kap.",
    "name.mediator": _build_card_forms("Közvetítő", "Közvetítőt", "Közvetítőd", "Közvetítője"),
    "text.mediator": "Ha ez a kisebb, állandó: ez az összecsapás döntetlen.",
    "name.saboteur": _build_card_forms("Szabotőr", "Szabotőrt", "Szabotőröd", "Szabotőre"),
    "text.saboteur": (
        "Ha ez a kisebb: az ellenfél húzópaklijának felső 2 lapja a dobópakliba kerül."
    ),
    "name.fortune-teller": _build_card_forms("Jósnő", "Jósnőt", "Jósnőd", "Jósnője"),
    "text.fortune-teller": (
        "Ha ez a kisebb: a következő körben az ellenfél játszik ki először, felfedve."
    ),
    "name.palace-guard": _build_card_forms("Palotaőr", "Palotaőrt", "Palotaőröd", "Palotaőre"),
    "text.palace-guard": (
        "Ha ez a kisebb: nevezz meg egy frakciót. Ha az ellenfél nem dob el ilyen lapot, ez a lap "
        "+7 módosítót kap."
    ),
    "name.judge": _build_card_forms("Bíró", "Bírót", "Bíród", "Bírója"),
    "text.judge": "Ha ez a kisebb, állandó: minden korábbi és későbbi döntetlent te nyersz.",
    "name.ambusher": _build_card_forms("Orvtámadó", "Orvtámadót", "Orvtámadód", "Orvtámadója"),
    "text.ambusher": (
        "Ha ez a kisebb: nevezz meg egy frakciót. Az ellenfél minden ilyen lapot eldob a kezéből."
    ),
    "name.puppeteer": _build_card_forms("Bábjátékos", "Bábjátékost", "Bábjátékosod", "Bábjátékosa"),
    "text.puppeteer": (
        "Ha ez a kisebb: a szemközti lap a dobópakliba kerül; helyére egy véletlen lap jön az "
        "ellenfél kezéből. Ha a keze üres, megnyered a játékot."
    ),
    "name.clockmaker": _build_card_forms(
        "Órásmester", "Órásmestert", "Órásmestered", "Órásmestere"
    ),
    "text.clockmaker": (
        "Ha ez a kisebb: az előző összecsapásban lévő lapod és a következő lapod is +3 módosítót "
        "kap."
    ),
    "name.treasurer": _build_card_forms(
        "Kincstárnok", "Kincstárnokot", "Kincstárnokod", "Kincstárnoka"
    ),
    "text.treasurer": (
        "Ha ez a kisebb, állandó: az előző összecsapás győztese eggyel több pecsétet ér."
    ),
    "name.swamp-guardian": _build_card_forms("Mocsárőr", "Mocsárőrt", "Mocsárőröd", "Mocsárőre"),
    "text.swamp-guardian": (
        "Ha ez a kisebb: vedd vissza egy másik lapodat; a vele szemközti lap a dobópakliba kerül."
    ),
    "name.magistra": _build_card_forms("Magisztra", "Magisztrát", "Magisztrád", "Magisztrája"),
    "text.magistra": (
        "Ha ez a kisebb: másold le egy másik, legalább ekkora befolyású lapod azonnali képességét."
    ),
    "name.inventor": _build_card_forms("Feltaláló", "Feltalálót", "Feltalálód", "Feltalálója"),
    "text.inventor": "Ha ez a kisebb: adj egy lapnak +3, egy másiknak -3 módosítót.",
    "name.djinn": _build_card_forms("Dzsinn", "Dzsinnt", "Dzsinned", "Dzsinnje"),
    "text.djinn": "Ha ez a kisebb: megnyered a játékot.",
    # Deck II
    "name.poisoner": _build_card_forms(
        "Méregkeverő", "Méregkeverőt", "Méregkeverőd", "Méregkeverője"
    ),
    "text.poisoner": (
        "Ha ez a kisebb: a szemközti lap befolyása ennek a lapnak a befolyására csökken."
    ),
    "name.kinesis-mage": _build_card_forms(
        "Mozgásmágus", "Mozgásmágust", "Mozgásmágusod", "Mozgásmágusa"
    ),
    "text.kinesis-mage": (
        "Ha ez a kisebb: tedd át egy lapod módosító és állandó jelzőit egy másik lapodra."
    ),
    "name.envoy": _build_card_forms("Követ", "Követet", "Követed", "Követe"),
    "text.envoy": "Ha ez a kisebb: adj -3 módosítót bármelyik lapnak vagy a következő lapodnak.",
    "name.tax-collector": _build_card_forms("Adószedő", "Adószedőt", "Adószedőd", "Adószedője"),
    "text.tax-collector": "Ha ez a kisebb: ez a lap +4 módosítót kap.",
    "name.revolutionary": _build_card_forms(
        "Forradalmár", "Forradalmárt", "Forradalmárod", "Forradalmára"
    ),
    "text.revolutionary": "Ha ez a kisebb: az ellenfél eldob 2 lapot, majd húz kettőt.",
    "name.librarian": _build_card_forms("Könyvtáros", "Könyvtárost", "Könyvtárosod", "Könyvtárosa"),
    "text.librarian": (
        "Ha ez a kisebb: amikor felfeded a következő lapodat, adj neki +2 vagy -2 módosítót."
    ),
    "name.prodigy": _build_card_forms(
        "Csodagyerek", "Csodagyereket", "Csodagyereked", "Csodagyereke"
    ),
    "text.prodigy": "Ha ez a kisebb: egy legfeljebb 8 befolyású lapod +3 módosítót kap.",
    "name.aristocrat": _build_card_forms(
        "Arisztokrata", "Arisztokratát", "Arisztokratád", "Arisztokratája"
    ),
    "text.aristocrat": "Ha ez a kisebb, állandó: amíg ez a lap nyer, eggyel több pecsétet ér.",
    "name.blackmailer": _build_card_forms("Zsaroló", "Zsarolót", "Zsarolód", "Zsarolója"),
    "text.blackmailer": (
        "Ha ez a kisebb: nevezz meg egy frakciót. Ha az ellenfél következő lapja nem ilyen, eldob "
        "2 lapot."
    ),
    "name.illusionist": _build_card_forms(
        "Illuzionista", "Illuzionistát", "Illuzionistád", "Illuzionistája"
    ),
    "text.illusionist": "Ha ez a kisebb: egy másik, vesztésre álló lapod képessége életbe lép.",
    "name.engineer": _build_card_forms("Mérnök", "Mérnököt", "Mérnököd", "Mérnöke"),
    "text.engineer": (
        "Ha ez a kisebb: a következő lapod +5 módosítót kap, de csak az akkori kör képessége után."
    ),
    "name.counselor": _build_card_forms("Tanácsos", "Tanácsost", "Tanácsosod", "Tanácsosa"),
    "text.counselor": (
        "Ha ez a kisebb, állandó: az előző összecsapást a befolyástól függetlenül te nyered."
    ),
    "name.witch-king": _build_card_forms(
        "Boszorkánykirály", "Boszorkánykirályt", "Boszorkánykirályod", "Boszorkánykirálya"
    ),
    "text.witch-king": (
        "Ha ez a kisebb: nevezz meg egy frakciót. Az ellenfél minden ilyen lapot eldob a kezéből "
        "és a húzópaklijából."
    ),
    "name.elemental": _build_card_forms("Elementál", "Elementált", "Elementálod", "Elementálja"),
    "text.elemental": (
        "Ha ez a kisebb: dobj el egy azonnali képességű lapot, másold le a képességét, majd húzz "
        "egy lapot."
    ),
    "name.mechanical-djinn": _build_card_forms(
        "Gépdzsinn", "Gépdzsinnt", "Gépdzsinned", "Gépdzsinnje"
    ),
    "text.mechanical-djinn": (
        "Ha ez a kisebb, állandó: ha megnyered a következő összecsapást, megnyered a játékot."
    ),
    "name.successor": _build_card_forms("Trónörökös", "Trónörököst", "Trónörökösöd", "Trónörököse"),
    "text.successor": (
        "Ha ez a kisebb: az ellenfél 2 lap kivételével eldobja a kezét, majd az egész "
        "húzópakliját is."
    ),
    # Locations
    "name.serpent-temple": build_noun_forms("Kígyótemplom", "Kígyótemplomot"),
    "text.serpent-temple": (
        "Ha egy képesség győztessé teszi egy korábbi körben kijátszott lapodat, húzol egy lapot, "
        "az ellenfél pedig eldob egyet."
    ),
    "name.bazaar": build_noun_forms("Bazár", "Bazárt"),
    "text.bazaar": "A kör végén nincs húzás. Ha legfeljebb egy lap van a kezedben, húzz négyet.",
    "name.founders-day": build_noun_forms("Alapítók Napja", "Alapítók Napját"),
    "text.founders-day": "Ha három szomszédos összecsapást nyersz, azonnal megnyered a játékot.",
    "name.grand-library": build_noun_forms("Nagykönyvtár", "Nagykönyvtárat"),
    "text.grand-library": "2 lappal kezdesz, és minden kör végén kettőt húzol.",
    "name.scrapyard": build_noun_forms("Roncstelep", "Roncstelepet"),
    "text.scrapyard": "A kör végén húzz 2 lapot, majd tegyél egyet a kezedből a húzópaklid alá.",
    "name.auction-house": build_noun_forms("Aukciósház", "Aukciósházat"),
    "text.auction-house": (
        "Ha az előző lapodnál kisebb befolyásút fedsz fel, eldobod a húzópaklid felső lapját."
    ),
    "name.haunted-catacombs": build_noun_forms(
        "Kísértetjárta Katakombák", "Kísértetjárta Katakombákat"
    ),
    "text.haunted-catacombs": (
        "Ha az előző lapoddal azonos frakciójút fedsz fel, azonnal veszítesz."
    ),
    "name.foggy-swamp": build_noun_forms("Ködös Mocsár", "Ködös Mocsarat"),
    "text.foggy-swamp": (
        "A kijátszott lapok egy körig lefelé fordítva maradnak, csak azután feditek fel őket."
    ),
    # Events
    "event.location-chosen": "A helyszín: {location}.",
    "event.round-began": "{round}. kör következik.",
    "event.played": {
        "other": "{Player} lefelé fordítva kijátssza {card:acc}.",
        "you": "Lefelé fordítva kijátszod {card:acc}.",
    },
    "event.played.unseen": {
        "other": "{Player} lefelé fordítva kijátszik egy lapot.",
        "you": "Lefelé fordítva kijátszol egy lapot.",
    },
    "event.played.face-up": {
        "other": "{Player} felfedve játssza ki {card:acc}.",
        "you": "Felfedve játszod ki {card:acc}.",
    },
    "event.laid-face-down": "A most kijátszott lapok a ködben várakoznak.",
    "event.revealed": "{First}; {second}.",
    "event.revealed.one": {"other": "{player} felfedi {card:acc}", "you": "te felfeded {card:acc}"},
    "event.fired": "{Card} használja a képességét.",
    "event.fired.copy": "{Card} lemásolja {ability:the} képességét.",
    "event.targeted": {
        "other": "{Player} kiválasztja {card:acc}.",
        "you": "Kiválasztod {card:acc}.",
    },
    "event.targeted.own": {
        "other": "{Player} kiválasztja a saját {noun:their-acc}.",
        "you": "Kiválasztod {noun:your-acc}.",
    },
    "event.named": {
        "other": "{Player} {faction:acc} nevezi meg.",
        "you": "{Faction:acc} nevezed meg.",
    },
    "event.modifier-changed": "{Card} {change} módosítót kap.",
    "event.token-changed.gained": "{Card} állandó jelzőt kap.",
    "event.token-changed.lost": "{Card} elveszíti az állandó jelzőjét.",
    "event.signets-changed.gained": "{Card} {count} pecsétet kap.",
    "event.signets-changed.lost": "{Card} {count} pecsétet veszít.",
    "event.discarded.hand": "{Card} a kézből a dobópakliba kerül.",
    "event.discarded.deck": "{Card} a húzópakliból a dobópakliba kerül.",
    "event.discarded.row": "{Card} a sorból a dobópakliba kerül.",
    "event.returned": "{Card} visszakerül a kézbe.",
    "event.encounter-left": "Egy összecsapás ({number}.) kikerül a sorból.",
    "event.substituted": "{Card} a kézből a helyére kerül.",
    "event.buried": {
        "other": "{Player} a húzópaklija alá teszi {card:acc}.",
        "you": "A húzópaklid alá teszed {card:acc}.",
    },
    "event.buried.unseen": {
        "other": "{Player} a húzópaklija alá tesz egy lapot.",
        "you": "A húzópaklid alá teszel egy lapot.",
    },
    "event.shuffled": {
        "other": "{Player} megkeveri a húzópakliját.",
        "you": "Megkevered a húzópaklidat.",
    },
    # Delayed effects and clues
    "waiting": "{Ability}: {effect}.",
    "waiting.modifier": {
        "other": "{player} {round}. körben felfedett lapja {change} módosítót kap",
        "you": "a te {round}. körben felfedett lapod {change} módosítót kap",
    },
    "waiting.engineer": {
        "other": "{player} {round}. körben felfedett lapja a képesség után {change} módosítót kap",
        "you": "a te {round}. körben felfedett lapod a képesség után {change} módosítót kap",
    },
    "waiting.librarian": {
        "other": "{player} {round}. körben felfedett lapja +2 vagy -2 módosítót kap",
        "you": "a te {round}. körben felfedett lapod +2 vagy -2 módosítót kap",
    },
    "waiting.fortune-teller": {
        "other": "a következő ({round}.) körben {player} játszik ki először, felfedve",
        "you": "a következő ({round}.) körben te játszol ki először, felfedve",
    },
    "waiting.blackmailer": {
        "other": (
            "{player} eldob 2 lapot, ha {round}. körben felfedett lapjának frakciója nem {faction}"
        ),
        "you": "eldobsz 2 lapot, ha a te {round}. körben felfedett lapod frakciója nem {faction}",
    },
    "clue.all": "{Cards:the} {where} van.",
    "clue.some": "Legalább {count} lap {where} van ezek közül: {cards}.",
    "clue.hand": "kézben",
    "clue.face-down": "a ködben",
    "clue.buried": "a húzópakli alatt",
    # Moves
    "move.target.my": "Válaszd {noun:your-acc}.",
    "move.target.their": "Válaszd az ellenfél {noun:their-acc}.",
    "move.target-next": "Válaszd a következő lapodat.",
    "move.strip.modifier": "Vedd le a módosító jelzőket.",
    "move.strip.token": "Vedd le az állandó jelzőt.",
    "move.name": "Nevezd meg {faction:acc}.",
    "move.adjust": "Adj a lapodnak {change} módosítót.",
    "move.bury": "Tedd {card:acc} a húzópaklid alá.",
    # Move keywords for the parser
    "heard.target-next": "következő lap, következő lapom, következő lapomat",
    "heard.strip": "leveszem, vedd le",
    "heard.name": "megnevezem, nevezd meg, frakció",
    "heard.adjust": "adok, adj",
    "heard.bury": "a húzópaklim alá teszem, elásom",
    "heard.my": "saját",
    "heard.their": "ellenfél, ellenfelem, ellenséges",
    "heard.modifier": "módosító, módosítót",
    "heard.token": "állandó",
    "pattern.target": (
        "<card>, <verb>|<choose> <card>, <card> <verb>|<choose>, "
        "[<verb>|<choose>] <enemy:their>|<enemy:their-acc> [<verb>|<choose>]"
    ),
    "pattern.target-next": (
        "[<choose>] [<article>] <verb>, [<article>] <verb> <choose>, ^[<article>] következő"
    ),
    "pattern.strip": (
        "[<verb>|<choose>] [<article>] <marker> [jelző|jelzőt|jelzőket] [<verb>|<choose>]"
    ),
    "pattern.name": (
        "<faction>, <verb>|<choose> <faction>, <faction> <verb>|<choose>, <faction> frakció"
    ),
    "pattern.adjust": "<change>, <verb>|<choose> <change>, <change> <verb>|<choose>",
    "pattern.bury": "<card>, <verb>|<choose> <card>, <card> <verb>|<choose>",
    # Rendering
    "picture.round": "{round}. kör",
    "picture.location": "Helyszín",
    "picture.row": "A sor (minden * egy pecsét)",
    "picture.waiting": "Várakozó hatások",
    "picture.remembered": "Ami kiderült",
    "picture.buried": "A húzópakli alatt",
    "picture.cards": "{count} lap",
    "picture.deck": "{name}, pakli: {deck}",
    "picture.signets": "pecsét",
    "picture.face-down.in-fog": "Lefelé fordítva, a ködben",
    "picture.face-down.sealed": "Lefelé fordítva",
    "picture.then.draw": {
        "other": "utána {player} {count} lapot húz.",
        "you": "utána {count} lapot húzol.",
    },
    "picture.then.discard": {
        "other": "utána {player} eldob {count} lapot.",
        "you": "utána eldobsz {count} lapot.",
    },
    "picture.then.discard-deck": {
        "other": "utána {player} eldobja a húzópakliját.",
        "you": "utána eldobod a húzópaklidat.",
    },
    "badge.token": "állandó jelző",
    "badge.acting": "most hat",
    "badge.chosen": "kiválasztva",
    "badge.face-up": "felfedve kijátszva",
    "badge.in-fog": "a ködben",
    "badge.sealed": "lefelé fordítva",
    # Prompts
    "prompt.play": "Játssz ki egy lapot.",
    "prompt.play-face-up": "{Card}: játssz ki egy lapot felfedve.",
    "prompt.bury": "Roncstelep: tegyél egy lapot a húzópaklid alá.",
    "prompt.target-to-strip": (
        "{Card}: válaszd ki, melyik lap veszítse el a módosító jelzőit vagy az állandó jelzőjét."
    ),
    "prompt.target-to-take-back": "{Card}: válaszd ki, melyik másik lapodat veszed vissza.",
    "prompt.target-to-copy": (
        "{Card}: válaszd ki, melyik másik, legalább ekkora befolyású lapod azonnali képességét "
        "másolod."
    ),
    "prompt.target-to-fire": (
        "{Card}: válaszd ki, melyik másik, vesztésre álló lapod képessége lépjen életbe."
    ),
    "prompt.target-to-modify.inventor": "{Card}: válaszd ki, melyik lap kapjon {change} módosítót.",
    "prompt.target-to-modify.inventor.second": (
        "{Card}: válaszd ki, melyik másik lap kapjon {change} módosítót."
    ),
    "prompt.target-to-modify.envoy": (
        "{Card}: adj {change} módosítót a sor egyik lapjának vagy a következő lapodnak."
    ),
    "prompt.target-to-modify.prodigy": (
        "{Card}: válaszd ki, melyik legfeljebb 8 befolyású lapod kapjon {change} módosítót."
    ),
    "prompt.target-to-move-from": "{Card}: válaszd ki, melyik lapodról veszed le a jelzőket.",
    "prompt.target-to-move-to": "{Card}: válaszd ki, melyik másik lapodra kerüljenek a jelzők.",
    "prompt.strip": "{Card}: vedd le a módosító jelzőket vagy az állandó jelzőt.",
    "prompt.name": "{Card}: nevezz meg egy frakciót.",
    "prompt.adjust": "{Card}: adj a felfedett lapodnak +2 vagy -2 módosítót.",
    "prompt.discard": {
        "other": "{Card}: dobj el {count} lapot.",
        "one": "{Card}: dobj el egy lapot.",
    },
    "prompt.discard-or-pass": (
        "{Card}: dobd el {faction:the} egyik lapját, vagy passzolj, és {card:the} kap {change} "
        "módosítót."
    ),
    "prompt.discard-to-copy": "{Card}: dobj el egy azonnali képességű lapot, hogy lemásold.",
    # Violations
    "refusal.not-in-row.my": "{Noun:your} nincs a sorban.",
    "refusal.not-in-row.their": "Az ellenfél {noun:their} nincs a sorban.",
    "refusal.wrong-faction": "{Noun:the} nem {faction:the} lapja.",
    "refusal.sealed-already": "Már kijátszottad {noun:acc}, most nem te következel.",
    "refusal.not-yours": "{Noun:the} az ellenfél lapja, de sajátot kell választanod.",
    "refusal.acting-card": "{Noun:the} nem választható: másik lap kell.",
    "refusal.chosen-already": "{Noun:the} nem választható kétszer.",
    "refusal.ongoing": "{Noun:the} nem választható: csak azonnali képesség másolható.",
    "refusal.too-little-influence": (
        "{Noun:the} nem választható: a befolyása {influence}, de legalább {limit} kellene."
    ),
    "refusal.too-much-influence": (
        "{Noun:the} nem választható: a befolyása {influence}, de legfeljebb {limit} lehetne."
    ),
    "refusal.not-losing": "{Noun:the} nem választható: nem áll vesztésre.",
    # Outcomes, by reason and then by cause
    "ending.signets": "legalább öt pecsét, és több, mint az ellenfélé",
    "ending.no-cards": "elfogytak a lapok",
    "ending.ability": "egy képesség döntött",
    "ending.location": "a helyszín szabálya döntött",
    "ending.empty-hand": {
        "other": "{player} nem tud lapot kijátszani",
        "you": "nem tudsz lapot kijátszani",
    },
    "ending.empty-hand.both": "senki sem tud lapot kijátszani, így a pecsétek döntenek",
    "ending.empty-hand.level": "senki sem tud lapot kijátszani, és ugyanannyi a pecsét",
    "ending.puppeteer": {
        "other": "{player} kezében nincs lap a Bábjátékos számára",
        "you": "nincs lap a kezedben a Bábjátékos számára",
    },
    "ending.djinn": "életbe lépett a Dzsinn képessége",
    "ending.mechanical-djinn": "a Gépdzsinnt megnyert összecsapás követi",
    "ending.mechanical-djinn.both": "mindkét Gépdzsinnt megnyert összecsapás követi",
    "ending.founders-day": "három szomszédos győzelem az Alapítók Napján",
    "ending.founders-day.both": "mindkét félnek három szomszédos győzelme van az Alapítók Napján",
    "ending.haunted-catacombs": {
        "other": (
            "{player} egymás után két azonos frakciójú lapot ({faction}) fedett fel a "
            "Kísértetjárta Katakombákban"
        ),
        "you": (
            "egymás után két azonos frakciójú lapot ({faction}) fedtél fel a Kísértetjárta "
            "Katakombákban"
        ),
    },
    "ending.haunted-catacombs.both": (
        "mindkét fél megismételt egy frakciót a Kísértetjárta Katakombákban"
    ),
    "forecast.haunted-catacombs": {
        "other": (
            "{Card:the} megismétel egy frakciót: a Kísértetjárta Katakombákban {player} így "
            "veszít, vagy legfeljebb döntetlent ér el."
        ),
        "you": (
            "{Card:the} megismétel egy frakciót: a Kísértetjárta Katakombákban így veszítesz, "
            "vagy legfeljebb döntetlent érsz el."
        ),
    },
    "forecast.auction-house": {
        "other": (
            "{Card:the} kisebb az előző lapnál: az Aukciósházban {player} húzópaklijának felső "
            "lapja a dobópakliba kerül."
        ),
        "you": (
            "{Card:the} kisebb az előző lapodnál: az Aukciósházban a húzópaklid felső lapja a "
            "dobópakliba kerül."
        ),
    },
    # Explanations
    "explanation": "{number}. összecsapás: {first} és {second}.",
    "explanation.no-signet": "A pecsét senkié.",
    "part.printed": "{Card} nyomtatott befolyása {influence}.",
    "part.modifier": "A módosítóinak összege {change}.",
    "part.influence": "{Card} befolyása a nagyobb.",
    "part.tie": "Az egyenlő befolyás döntetlen.",
    "part.mediator": "{Card} miatt döntetlen.",
    "part.judge": "{Card} megnyeri a döntetlent.",
    "part.counselor": "A következő összecsapásból {card} ettől függetlenül megnyeri.",
    "part.winner": "{Card} nyer, és egy pecsétet ér.",
    "part.treasurer": "{Card} még egyet hozzátesz.",
    "part.aristocrat": "{Card} a saját képessége miatt eggyel többet ér.",
    # Narration
    "story.beats": "{Winner} nyer {loser} ellen, és megkapja a pecsétet.",
    "story.tie": "{First} és {second} összecsapása döntetlen: nincs pecsét, és nincs képesség.",
    "story.tie.judge": {
        "other": (
            "{First} és {second} összecsapása döntetlen, de a Bíró miatt {player} kapja a pecsétet."
        ),
        "you": "{First} és {second} összecsapása döntetlen, de a Bíró miatt te kapod a pecsétet.",
    },
    "story.tie.judges": (
        "{First} és {second} összecsapása döntetlen, de a Bírók miatt mindkét lap pecsétet kap."
    ),
    "story.fired": "{Card} használja a képességét. {Effects}",
    "story.fired.in-vain": "{Card} képessége hatástalan marad.",
    "story.copied": "{Card} lemásolja {ability:the} képességét. {Effects}",
    "story.copied.in-vain": "{Card} lemásolja {ability:the} képességét, de az hatástalan marad.",
    "story.ongoing.mediator": "Az összecsapása mostantól döntetlen.",
    "story.ongoing.judge": {
        "other": "Mostantól {player} nyer minden döntetlent.",
        "you": "Mostantól te nyersz minden döntetlent.",
    },
    "story.ongoing.treasurer": "Az előző összecsapás mostantól eggyel több pecsétet ér.",
    "story.ongoing.treasurer+idle": "Egyelőre nem ad pecsétet.",
    "story.ongoing.aristocrat": "Amíg nyer, eggyel több pecsétet ér.",
    "story.ongoing.counselor": {
        "other": "Az előző összecsapást mostantól {player} nyeri.",
        "you": "Az előző összecsapást mostantól te nyered.",
    },
    "story.ongoing.counselor+idle": "Egyelőre egy eredményen sem változtat.",
    "story.ongoing.mechanical-djinn": {
        "other": "Ha {player} megnyeri a következő összecsapást, megnyeri a játékot.",
        "you": "Ha megnyered a következő összecsapást, megnyered a játékot.",
    },
    "story.passed": {"other": "{Player} nem dob el lapot.", "you": "Nem dobsz el lapot."},
    "story.discarded.row": "{Cards} a dobópakliba kerül.",
    "story.discarded.top": {
        "other": "{Player} húzópaklijának felső {count} lapja a dobópakliba kerül: {cards}.",
        "one": "{Player} húzópaklijának felső lapja a dobópakliba kerül: {cards}.",
        "you": "A húzópaklid felső {count} lapja a dobópakliba kerül: {cards}.",
        "you one": "A húzópaklid felső lapja a dobópakliba kerül: {cards}.",
    },
    "story.discarded.deck": {
        "other": "{Player} húzópaklijából a dobópakliba kerül: {cards}.",
        "you": "A húzópaklidból a dobópakliba kerül: {cards}.",
    },
    "story.signets-gone": {
        "other": "{Player} {count} pecsétet veszít.",
        "you": "{count} pecsétet veszítesz.",
    },
    "story.none-found": "Nem kerül elő ilyen frakciójú lap.",
    # Short forms of card texts, for small cards
    "short.hired-blade": "Mindkét lapot eldobja",
    "short.void-mage": "Levesz egy jelzőt",
    "short.surgeon": "Következő lapod -5",
    "short.mediator": "Itt döntetlen",
    "short.saboteur": "Paklijából 2 lapot dob",
    "short.fortune-teller": "Ő kezd, felfedve",
    "short.palace-guard": "+7, ha ő nem dob lapot",
    "short.judge": "Döntetlennél nyersz",
    "short.ambusher": "Kezéből egy frakciót dob",
    "short.puppeteer": "Lecseréli a szemköztit",
    "short.clockmaker": "Előző és következő +3",
    "short.treasurer": "Előző győztes +1 pecsét",
    "short.swamp-guardian": "Visszaveszel egy lapot",
    "short.magistra": "Képességet másol",
    "short.inventor": "Egy lap +3, egy másik -3",
    "short.djinn": "Megnyered a játékot",
    "short.poisoner": "Döntetlenre gyengít",
    "short.kinesis-mage": "Áthelyezi a jelzőket",
    "short.envoy": "Bármely lap -3",
    "short.tax-collector": "Ez a lap +4",
    "short.revolutionary": "Ő 2-t eldob, 2-t húz",
    "short.librarian": "Következő +2 vagy -2",
    "short.prodigy": "Legfeljebb 8-as lapod +3",
    "short.aristocrat": "+1 pecsét, ha nyer",
    "short.blackmailer": "Ő enged, vagy 2-t eldob",
    "short.illusionist": "Vesztes lapod hat",
    "short.engineer": "Következő lapod +5",
    "short.counselor": "Megnyered az előzőt",
    "short.witch-king": "Egy frakcióját elveszti",
    "short.elemental": "Eldobott lapot másol",
    "short.mechanical-djinn": "Következőt nyerve győzöl",
    "short.successor": "Csak 2 lapja marad",
    # Help
    "help.goal": (
        "Az nyer, akinek egy kör végén legalább 5 pecsétje van, és több, mint az ellenfelének. "
        "Veszítesz, ha a kör végi húzás után üres a kezed."
    ),
    "help.cards": (
        "Mindkét játékosnak 16 karakterkártyája van, 1-től 16-ig terjedő befolyással, és 5 lappal "
        "a kezében kezd."
    ),
    "help.round": (
        "Minden körben mindketten kijátszotok egy lapot lefelé fordítva, majd felfeditek. A két "
        "lap egy összecsapást alkot a sor végén."
    ),
    "help.encounter": (
        "A nagyobb befolyású lap pecsétet kap, a kisebbnek pedig életbe lép a képessége. Egyenlő "
        "befolyásnál egyik sem történik meg. Ezután mindketten húztok egy lapot."
    ),
    "help.changes": (
        "A képességek a korábbi összecsapásokat is megváltoztathatják. A pecsétek mindig a sor "
        "pillanatnyi állását követik, de a megváltozott eredmény nem indít el képességet."
    ),
    "help.location": "Ha helyszínnel játszotok, az mindkettőtök számára megváltoztat egy szabályt.",
    # Glossary
    "term.signet": "pecsét",
    "meaning.signet": (
        "Egy pont. Az összecsapás győztes lapján van, és átkerül, ha az eredmény megváltozik."
    ),
    "term.influence": "befolyás",
    "meaning.influence": "A lapra nyomtatott szám és a módosítók összege. Negatív is lehet.",
    "term.encounter": "összecsapás",
    "meaning.encounter": (
        "Két egymással szemközti lap a sorban. Az előző és a következő mindig a mostani szomszédja."
    ),
    "term.row": "sor",
    "meaning.row": (
        "A felfedett összecsapások, a legrégebbivel kezdve. Ha egy kikerül, a sor összezárul."
    ),
    "term.round": "kör",
    "meaning.round": (
        "Mindketten kijátszotok és felfedtek egy lapot, életbe lép egy képesség, majd húztok."
    ),
    "term.tie": "döntetlen",
    "meaning.tie": (
        "Összecsapás egyenlő befolyással vagy aktív Közvetítővel. Csak az nyeri meg, akinek aktív "
        "Bírója van."
    ),
    "term.losing": "vesztésre áll",
    "meaning.losing": (
        "Egy lap akkor áll vesztésre, ha a szemközti nyer, ő pedig nem. A döntetlen nem ilyen."
    ),
    "term.opposing": "szemközti lap",
    "meaning.opposing": "Ugyanannak az összecsapásnak a másik lapja.",
    "term.ability": "képesség",
    "meaning.ability": (
        "Amit a lap akkor tesz, ha a körében övé a kisebb befolyás. Kötelező, és annyit hajt "
        "végre, amennyit lehet."
    ),
    "term.instant": "azonnali",
    "meaning.instant": "Egyszer ható képesség. Minden képesség ilyen, amelyik nem állandó.",
    "term.ongoing": "állandó",
    "meaning.ongoing": (
        "Olyan képesség, amely állandó jelzőt tesz a lapjára, és addig aktív, amíg a jelző ott van."
    ),
    "term.token": "állandó jelző",
    "meaning.token": "Aktívan tartja az állandó képességet. Azonnali képességű lapon nincs hatása.",
    "term.modifier": "módosító jelző",
    "meaning.modifier": (
        "Növeli vagy csökkenti a lap befolyását. Elvész, ha a lap kikerül a sorból."
    ),
    "term.faction": "frakció",
    "meaning.faction": (
        "A nyomtatott befolyás szerint Lázadás (1, 5, 9, 13), Akadémia (2, 6, 10, 14), Céh (3, 7, "
        "11, 15) vagy Dinasztia (4, 8, 12, 16)."
    ),
    "term.next-card": "következő lap",
    "meaning.next-card": (
        "A lap, amelyet a játékos legközelebb kijátszik a kezéből. A hatás a felfedéséig várakozik."
    ),
    "term.copy": "másolás",
    "meaning.copy": "Egy másik lap képességének használata úgy, mintha a másoló lapon állna.",
    "term.acting": "most hat",
    "meaning.acting": "Az a lap, amelynek a képessége éppen zajlik: őt jelenti az „ez a lap”.",
    "term.chosen": "kiválasztva",
    "meaning.chosen": "Az a lap, amelyet a folyamatban lévő képesség már kijelölt.",
    "term.sealed": "lefelé fordítva",
    "meaning.sealed": (
        "Az így kijátszott lapot az ellenfél nem látja, amíg mindketten nem választottatok."
    ),
    "term.face-up": "felfedve",
    "meaning.face-up": "A Jósnő miatt nyíltan kijátszott lap; az ellenfél csak ezután választ.",
    "term.hand": "kéz",
    "meaning.hand": "A lapok, amelyeket kijátszhatsz. Csak te látod őket.",
    "term.deck": "húzópakli",
    "meaning.deck": "A még fel nem húzott lapjaid. Ha elfogyott, a húzás elmarad.",
    "term.discard": "dobópakli",
    "meaning.discard": "Ide kerülnek felfedve az eldobott lapok. Innen nem térnek vissza.",
    "term.location": "helyszín",
    "meaning.location": "Szabály, amely az egész játék alatt mindkét játékosra érvényes.",
    "term.buried": "a húzópakli alatt",
    "meaning.buried": "A Roncstelepen ide tett lapokat húzod fel utoljára, sorrendben.",
    "term.fog": "a ködben",
    "meaning.fog": "A Ködös Mocsárban kijátszott lap, amelyet csak egy körrel később fedtek fel.",
    "term.waiting": "várakozó hatás",
    "meaning.waiting": "Egy képesség még hátralévő része.",
    "term.remembered": "ami kiderült",
    "meaning.remembered": "Amit a játék elárult egy játékos rejtett lapjairól.",
}
