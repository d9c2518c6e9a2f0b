"""Duel for Cardia in English. The card texts are paraphrases, not the publisher's wording."""

from cardrules._core.i18n.templates import Entries

ENTRIES: Entries = {
    "title": "Duel for Cardia",
    "faction.rebellion": "rebellion",
    "faction.academy": "academy",
    "faction.guild": "guild",
    "faction.dynasty": "dynasty",
    # Card noun phrases
    "card.owned": {"other": "{player}'s {noun}", "you": "your {noun}"},
    "card.with-influence": "{noun} ({influence})",
    "card.owned-with-influence": {
        "other": "{player}'s {noun} ({influence})",
        "you": "your {noun} ({influence})",
    },
    # Deck I
    "name.hired-blade": "Hired Blade",
    "text.hired-blade": "When lower: both cards of this encounter are discarded.",
    "name.void-mage": "Void Mage",
    "text.void-mage": "When lower: choose any card. It loses either its modifier or its token.",
    "name.surgeon": "Surgeon",
    "text.surgeon": "When lower: your next card gets -5.",
    "name.mediator": "Mediator",
    "text.mediator": "When lower, ongoing: this encounter is a tie.",
    "name.saboteur": "Saboteur",
    "text.saboteur": "When lower: the top 2 cards of the opponent's deck are discarded.",
    "name.fortune-teller": "Fortune Teller",
    "text.fortune-teller": "When lower: next round the opponent plays first, face up.",
    "name.palace-guard": "Palace Guard",
    "text.palace-guard": (
        "When lower: name a faction. This card gets +7 unless the opponent discards a card of "
        "that faction."
    ),
    "name.judge": "Judge",
    "text.judge": "When lower, ongoing: you win ties, past and future.",
    "name.ambusher": "Ambusher",
    "text.ambusher": "When lower: name a faction. The opponent discards every hand card of it.",
    "name.puppeteer": "Puppeteer",
    "text.puppeteer": (
        "When lower: the opposing card is discarded; a random card of the opponent's hand "
        "replaces it. If that hand is empty, you win the game."
    ),
    "name.clockmaker": "Clockmaker",
    "text.clockmaker": (
        "When lower: your card in the previous encounter and your next card each get +3."
    ),
    "name.treasurer": "Treasurer",
    "text.treasurer": (
        "When lower, ongoing: the winner of the previous encounter carries one more signet."
    ),
    "name.swamp-guardian": "Swamp Guardian",
    "text.swamp-guardian": (
        "When lower: take back another of your cards; the card opposing it is discarded."
    ),
    "name.magistra": "Magistra",
    "text.magistra": (
        "When lower: copy the instant ability of another card of yours of at least her influence."
    ),
    "name.inventor": "Inventor",
    "text.inventor": "When lower: give one card +3 and a different one -3.",
    "name.djinn": "Djinn",
    "text.djinn": "When lower: you win the game.",
    # Deck II
    "name.poisoner": "Poisoner",
    "text.poisoner": "When lower: the opposing card's influence drops to this card's.",
    "name.kinesis-mage": "Kinesis Mage",
    "text.kinesis-mage": (
        "When lower: move the modifier and token of one of your cards to another of yours."
    ),
    "name.envoy": "Envoy",
    "text.envoy": "When lower: give any card, or your next card, -3.",
    "name.tax-collector": "Tax Collector",
    "text.tax-collector": "When lower: this card gets +4.",
    "name.revolutionary": "Revolutionary",
    "text.revolutionary": "When lower: the opponent discards 2 cards, then draws 2.",
    "name.librarian": "Librarian",
    "text.librarian": "When lower: when your next card is revealed, give it +2 or -2.",
    "name.prodigy": "Prodigy",
    "text.prodigy": "When lower: one of your cards with influence 8 or less gets +3.",
    "name.aristocrat": "Aristocrat",
    "text.aristocrat": "When lower, ongoing: while this card wins, it carries one more signet.",
    "name.blackmailer": "Blackmailer",
    "text.blackmailer": (
        "When lower: name a faction. If their next card is of another, the opponent discards 2."
    ),
    "name.illusionist": "Illusionist",
    "text.illusionist": "When lower: the ability of another of your cards that is losing fires.",
    "name.engineer": "Engineer",
    "text.engineer": "When lower: your next card gets +5, after the ability of its round.",
    "name.counselor": "Counselor",
    "text.counselor": (
        "When lower, ongoing: you win the previous encounter, whatever its influence."
    ),
    "name.witch-king": "Witch King",
    "text.witch-king": (
        "When lower: name a faction. Its cards in the opponent's hand and deck are discarded."
    ),
    "name.elemental": "Elemental",
    "text.elemental": (
        "When lower: discard a card with an instant ability, copy that ability, then draw 1."
    ),
    "name.mechanical-djinn": "Mechanical Djinn",
    "text.mechanical-djinn": (
        "When lower, ongoing: win the following encounter and you win the game."
    ),
    "name.successor": "Successor",
    "text.successor": (
        "When lower: the opponent discards down to 2 cards, then discards their whole deck."
    ),
    # Locations
    "name.serpent-temple": "Serpent Temple",
    "text.serpent-temple": (
        "When an ability makes your card of an earlier round win, draw 1; the opponent discards 1."
    ),
    "name.bazaar": "Bazaar",
    "text.bazaar": "There is no draw at the round's end. With 0 or 1 cards in hand, draw 4.",
    "name.founders-day": "Founders' Day",
    "text.founders-day": "Win three neighbouring encounters and you win the game at once.",
    "name.grand-library": "Grand Library",
    "text.grand-library": "Start with 2 cards, and draw 2 at the end of each round.",
    "name.scrapyard": "Scrapyard",
    "text.scrapyard": "At the round's end draw 2, then put a hand card under your deck.",
    "name.auction-house": "Auction House",
    "text.auction-house": (
        "Reveal less influence than your previous card has, and your top card is discarded."
    ),
    "name.haunted-catacombs": "Haunted Catacombs",
    "text.haunted-catacombs": "Reveal the faction of your previous card and you lose at once.",
    "name.foggy-swamp": "Foggy Swamp",
    "text.foggy-swamp": "Played cards stay face down for a round before they are revealed.",
    # Events
    "event.location-chosen": "The location is {location}.",
    "event.round-began": "Round {round} begins.",
    "event.played": {"other": "{Player} plays {card}, sealed.", "you": "You play {card}, sealed."},
    "event.played.unseen": {
        "other": "{Player} plays a card, sealed.",
        "you": "You play a card, sealed.",
    },
    "event.played.face-up": {
        "other": "{Player} plays {card} face up.",
        "you": "You play {card} face up.",
    },
    "event.laid-face-down": "The cards just played wait in the fog.",
    "event.revealed": "{First}; {second}.",
    "event.revealed.one": {"other": "{player} reveals {card}", "you": "you reveal {card}"},
    "event.fired": "{Card} fires.",
    "event.fired.copy": "{Card} copies {ability}.",
    "event.targeted": {"other": "{Player} targets {card}.", "you": "You target {card}."},
    "event.targeted.own": {
        "other": "{Player} targets their own {noun}.",
        "you": "You target your own {noun}.",
    },
    "event.named": {"other": "{Player} names the {faction}.", "you": "You name the {faction}."},
    "event.modifier-changed": "{Card} gets {change}.",
    "event.token-changed.gained": "{Card} gets a token.",
    "event.token-changed.lost": "{Card} loses its token.",
    "event.signets-changed.gained": {
        "other": "{Card} gains {count} signets.",
        "one": "{Card} gains 1 signet.",
    },
    "event.signets-changed.lost": {
        "other": "{Card} loses {count} signets.",
        "one": "{Card} loses 1 signet.",
    },
    "event.discarded.hand": "{Card} is discarded from the hand.",
    "event.discarded.deck": "{Card} is discarded from the deck.",
    "event.discarded.row": "{Card} is discarded from the row.",
    "event.returned": "{Card} returns to the hand.",
    "event.encounter-left": "Encounter {number} leaves the row.",
    "event.substituted": "{Card} leaves the hand and takes its place.",
    "event.buried": {"other": "{Player} buries {card}.", "you": "You bury {card}."},
    "event.buried.unseen": {"other": "{Player} buries a card.", "you": "You bury a card."},
    "event.shuffled": {"other": "{Player}'s deck is shuffled.", "you": "Your deck is shuffled."},
    # Delayed effects and clues
    "waiting": "{Ability}: {effect}.",
    "waiting.modifier": {
        "other": "in round {round}, the card that {player} reveals gets {change}",
        "you": "in round {round}, the card that you reveal gets {change}",
    },
    "waiting.engineer": {
        "other": "in round {round}, the card that {player} reveals gets {change} after the ability",
        "you": "in round {round}, the card that you reveal gets {change} after the ability",
    },
    "waiting.librarian": {
        "other": "in round {round}, the card that {player} reveals gets +2 or -2",
        "you": "in round {round}, the card that you reveal gets +2 or -2",
    },
    "waiting.fortune-teller": {
        "other": "in round {round}, {player} plays first, face up",
        "you": "in round {round}, you play first, face up",
    },
    "waiting.blackmailer": {
        "other": "in round {round}, {player} discards 2 unless they reveal a card of the {faction}",
        "you": "in round {round}, you discard 2 unless you reveal a card of the {faction}",
    },
    "clue.all": {"other": "{Cards} are {where}.", "one": "{Cards} is {where}."},
    "clue.some": "At least {count} {where} among {cards}.",
    "clue.hand": "in hand",
    "clue.face-down": "face down",
    "clue.buried": "buried",
    # Moves
    "move.target.my": "Choose your {noun}.",
    "move.target.their": "Choose the opponent's {noun}.",
    "move.target-next": "Choose your next card.",
    "move.strip.modifier": "Remove the modifier.",
    "move.strip.token": "Remove the token.",
    "move.name": "Name the {faction}.",
    "move.adjust": "Give your card {change}.",
    "move.bury": "Put {card} under your deck.",
    # Move keywords for the parser
    "heard.target-next": "next card",
    "heard.strip": "strip, remove, take off",
    "heard.name": "name, naming, call, say",
    "heard.adjust": "adjust, give, add, take",
    "heard.bury": "bury, burying",
    "heard.my": "my, own, my own",
    "heard.their": (
        "their, his, her, enemy, enemy's, opponent's, opponents, opponent, my opponent's"
    ),
    "heard.modifier": "modifier, modifiers",
    "heard.token": "token",
    "pattern.target": (
        "<card>, <verb>|<choose> <card>, <verb> <your-card>, I|I'll <choose> <your-card>, "
        "<verb> <enemy>"
    ),
    "pattern.target-next": (
        "[my|<article>] <verb>, target|<choose> [my|<article>] <verb>, target next, ^next"
    ),
    "pattern.strip": "[<article>] <marker>, <verb>|<choose> [<article>] <marker>",
    "pattern.name": (
        "[<article>] <faction> [faction], <verb>|<choose> [<article>] <faction> [faction], "
        "faction <faction>"
    ),
    "pattern.adjust": (
        "<change>, <verb>|<choose> <change>, give my card <change>, give|add <change> to my card"
    ),
    "pattern.bury": "<card>, <verb>|<choose> <card>, put <card> under my|the deck",
    # Rendering
    "picture.round": "round {round}",
    "picture.location": "Location",
    "picture.row": "The row (each * is a signet)",
    "picture.waiting": "Waiting effects",
    "picture.remembered": "Remembered",
    "picture.buried": "Buried",
    "picture.cards": {"other": "{count} cards", "one": "1 card"},
    "picture.deck": "{name}, deck {deck}",
    "picture.signets": {"other": "signets", "one": "signet"},
    "picture.face-down.in-fog": "Face down, in the fog",
    "picture.face-down.sealed": "Face down, sealed",
    "picture.then.draw": {
        "other": "then {player} draws {count} cards.",
        "one": "then {player} draws 1 card.",
        "you": "then you draw {count} cards.",
        "you one": "then you draw 1 card.",
    },
    "picture.then.discard": {
        "other": "then {player} discards {count} cards.",
        "one": "then {player} discards 1 card.",
        "you": "then you discard {count} cards.",
        "you one": "then you discard 1 card.",
    },
    "picture.then.discard-deck": {
        "other": "then {player} discards their deck.",
        "you": "then you discard your deck.",
    },
    "badge.token": "token",
    "badge.acting": "acting",
    "badge.chosen": "chosen",
    "badge.face-up": "played face up",
    "badge.in-fog": "in the fog",
    "badge.sealed": "sealed",
    # Prompts
    "prompt.play": "Play a card.",
    "prompt.play-face-up": "{Card}: play a card face up.",
    "prompt.bury": "Scrapyard: put a card under your deck.",
    "prompt.target-to-strip": "{Card}: choose a card to lose its modifier or token.",
    "prompt.target-to-take-back": "{Card}: choose another of your cards to take back.",
    "prompt.target-to-copy": (
        "{Card}: choose another of your instant cards, of at least her influence, to copy."
    ),
    "prompt.target-to-fire": (
        "{Card}: choose another of your cards that is losing, to fire its ability."
    ),
    "prompt.target-to-modify.inventor": "{Card}: choose a card to get {change}.",
    "prompt.target-to-modify.inventor.second": "{Card}: choose a different card to get {change}.",
    "prompt.target-to-modify.envoy": "{Card}: choose a card, or your next card, to get {change}.",
    "prompt.target-to-modify.prodigy": (
        "{Card}: choose one of your cards with influence 8 or less to get {change}."
    ),
    "prompt.target-to-move-from": "{Card}: choose one of your cards to give up its markers.",
    "prompt.target-to-move-to": "{Card}: choose another of yours to get them.",
    "prompt.strip": "{Card}: remove the modifier or the token.",
    "prompt.name": "{Card}: name a faction.",
    "prompt.adjust": "{Card}: give your revealed card +2 or -2.",
    "prompt.discard": {"other": "{Card}: discard {count} cards.", "one": "{Card}: discard 1 card."},
    "prompt.discard-or-pass": (
        "{Card}: discard a card of the {faction}, or pass to give it {change}."
    ),
    "prompt.discard-to-copy": "{Card}: discard a card with an instant ability, to copy it.",
    # Violations
    "refusal.not-in-row.my": "Your {noun} is not in the row.",
    "refusal.not-in-row.their": "The opponent's {noun} is not in the row.",
    "refusal.wrong-faction": "{Noun} is not of the {faction}.",
    "refusal.sealed-already": "You have played {noun} already, and are not to act.",
    "refusal.not-yours": "The opponent's {noun} cannot be chosen: it must be one of your cards.",
    "refusal.acting-card": "{Noun} cannot be chosen: it must be another card.",
    "refusal.chosen-already": "{Noun} cannot be chosen twice.",
    "refusal.ongoing": "{Noun} cannot be chosen: only an instant ability can be copied.",
    "refusal.too-little-influence": (
        "{Noun} cannot be chosen: it has influence {influence}, and needs {limit} or more."
    ),
    "refusal.too-much-influence": (
        "{Noun} cannot be chosen: it has influence {influence}, and needs {limit} or less."
    ),
    "refusal.not-losing": "{Noun} cannot be chosen: it is not losing.",
    # Outcomes, by reason and then by cause
    "ending.signets": "five signets or more, and the lead",
    "ending.no-cards": "the cards have run out",
    "ending.ability": "an ability has ended the game",
    "ending.location": "the location has ended the game",
    "ending.empty-hand": {
        "other": "{player} has no card to play",
        "you": "you have no card to play",
    },
    "ending.empty-hand.both": "neither has a card to play, so the signets decide",
    "ending.empty-hand.level": "neither has a card to play, and the signets are level",
    "ending.puppeteer": {
        "other": "{player} has no card for Puppeteer to take",
        "you": "you have no card for Puppeteer to take",
    },
    "ending.djinn": "Djinn has fired",
    "ending.mechanical-djinn": "Mechanical Djinn is followed by a won encounter",
    "ending.mechanical-djinn.both": "each Mechanical Djinn is followed by a won encounter",
    "ending.founders-day": "three neighbouring encounters won on Founders' Day",
    "ending.founders-day.both": "both have won three neighbouring encounters on Founders' Day",
    "ending.haunted-catacombs": {
        "other": "{player} has revealed two {Faction} cards running in the Haunted Catacombs",
        "you": "you have revealed two {Faction} cards running in the Haunted Catacombs",
    },
    "ending.haunted-catacombs.both": "both have repeated a faction in the Haunted Catacombs",
    "forecast.haunted-catacombs": {
        "other": (
            "{Card} repeats a faction: in the Haunted Catacombs, {player} then loses, or at best "
            "draws."
        ),
        "you": (
            "{Card} repeats a faction: in the Haunted Catacombs, you then lose, or at best draw."
        ),
    },
    "forecast.auction-house": {
        "other": (
            "{Card} is lower than the card before it: in the Auction House, the top card of "
            "{player}'s deck will be discarded."
        ),
        "you": (
            "{Card} is lower than the card before it: in the Auction House, the top card of your "
            "deck will be discarded."
        ),
    },
    # Explanations
    "explanation": "Encounter {number}: {first} against {second}.",
    "explanation.no-signet": "Nobody has its signet.",
    "part.printed": "{Card} has a printed influence of {influence}.",
    "part.modifier": "Its modifier is {change}.",
    "part.influence": "{Card} has the higher influence.",
    "part.tie": "Equal influence is a tie.",
    "part.mediator": "{Card} makes it a tie.",
    "part.judge": "{Card} wins the tie.",
    "part.counselor": "{Card}, in the following encounter, wins it regardless.",
    "part.winner": "{Card} wins, and carries a signet.",
    "part.treasurer": "{Card} adds one more.",
    "part.aristocrat": "{Card} carries one more by its own ability.",
    # Narration
    "story.beats": "{Winner} beats {loser} and takes the signet.",
    "story.tie": "{First} ties with {second}: no signet, and no ability fires.",
    "story.tie.judge": {
        "other": "{First} ties with {second}, and {player}'s Judge takes the signet.",
        "you": "{First} ties with {second}, and your Judge takes the signet.",
    },
    "story.tie.judges": "{First} ties with {second}, and each Judge takes a signet.",
    "story.fired": "{Card} fires: {effects}",
    "story.fired.in-vain": "{Card} fires, to no effect.",
    "story.copied": "{Card} copies {ability}: {effects}",
    "story.copied.in-vain": "{Card} copies {ability}, to no effect.",
    "story.ongoing.mediator": "Its encounter is now a tie.",
    "story.ongoing.judge": {"other": "{Player} now wins all ties.", "you": "You now win all ties."},
    "story.ongoing.treasurer": "The encounter before it is now worth one more signet.",
    "story.ongoing.treasurer+idle": "It adds no signet for now.",
    "story.ongoing.aristocrat": "It will carry one more signet while it wins.",
    "story.ongoing.counselor": {
        "other": "{Player} now wins the encounter before it.",
        "you": "You now win the encounter before it.",
    },
    "story.ongoing.counselor+idle": "It changes no result for now.",
    "story.ongoing.mechanical-djinn": {
        "other": "If {player} wins the following encounter, that wins the game.",
        "you": "If you win the following encounter, you win the game.",
    },
    "story.passed": {"other": "{Player} gives up no card.", "you": "You give up no card."},
    "story.discarded.row": {"other": "{Cards} are discarded.", "one": "{Cards} is discarded."},
    "story.discarded.top": {
        "other": "The top {count} cards of {player}'s deck are discarded. They are {cards}.",
        "one": "The top card of {player}'s deck is discarded. It is {cards}.",
        "you": "The top {count} cards of your deck are discarded. They are {cards}.",
        "you one": "The top card of your deck is discarded. It is {cards}.",
    },
    "story.discarded.deck": {
        "other": "{Cards} are discarded from {player}'s deck.",
        "one": "{Cards} is discarded from {player}'s deck.",
        "you": "{Cards} are discarded from your deck.",
        "you one": "{Cards} is discarded from your deck.",
    },
    "story.signets-gone": {
        "other": "{Player} loses {count} signets.",
        "one": "{Player} loses a signet.",
        "you": "You lose {count} signets.",
        "you one": "You lose a signet.",
    },
    "story.none-found": "No card of that faction is found.",
    # Short forms of card texts, for small cards
    "short.hired-blade": "Discard both cards here",
    "short.void-mage": "Remove a modifier or token",
    "short.surgeon": "Your next card -5",
    "short.mediator": "This is a tie",
    "short.saboteur": "Their deck loses 2",
    "short.fortune-teller": "They play first, face up",
    "short.palace-guard": "+7 unless they discard",
    "short.judge": "You win ties",
    "short.ambusher": "Their hand loses a faction",
    "short.puppeteer": "Replace the opposing card",
    "short.clockmaker": "Previous and next card +3",
    "short.treasurer": "Previous winner +1 signet",
    "short.swamp-guardian": "Take back a card",
    "short.magistra": "Copy an ability",
    "short.inventor": "One card +3, another -3",
    "short.djinn": "You win the game",
    "short.poisoner": "Opposing card drops to a tie",
    "short.kinesis-mage": "Move modifier and token",
    "short.envoy": "Any card -3",
    "short.tax-collector": "This card +4",
    "short.revolutionary": "They discard 2, draw 2",
    "short.librarian": "Next card +2 or -2",
    "short.prodigy": "Your card of 8 or less +3",
    "short.aristocrat": "+1 signet while winning",
    "short.blackmailer": "They obey or discard 2",
    "short.illusionist": "Fire a losing card",
    "short.engineer": "Your next card +5",
    "short.counselor": "Win the previous one",
    "short.witch-king": "They lose a whole faction",
    "short.elemental": "Discard a card to copy it",
    "short.mechanical-djinn": "Win next: win the game",
    "short.successor": "They keep only 2 cards",
    # Help
    "help.goal": (
        "Be the first to end a round with 5 or more signets, and more than your opponent. You lose "
        "if your hand is empty after the round's draw."
    ),
    "help.cards": (
        "Each player has a deck of 16 cards, with influence 1 to 16, and starts with 5 in hand."
    ),
    "help.round": (
        "In each round both play a card face down, then reveal them. The two form an encounter, at "
        "the end of the row."
    ),
    "help.encounter": (
        "The higher influence takes a signet, and the lower card's ability fires. With equal "
        "influence, neither happens. Then each player draws a card."
    ),
    "help.changes": (
        "Abilities can change earlier encounters. Signets always follow the row as it is now, but "
        "a changed result fires no ability."
    ),
    "help.location": "A location, if you play with one, changes a rule for both players.",
    # Glossary
    "term.signet": "signet",
    "meaning.signet": (
        "A point. It lies on the card that wins an encounter, and moves if the result changes."
    ),
    "term.influence": "influence",
    "meaning.influence": "A card's printed number plus its modifier. It may be negative.",
    "term.encounter": "encounter",
    "meaning.encounter": (
        "Two cards that face each other in the row. The previous and the following one are its "
        "neighbours now."
    ),
    "term.row": "row",
    "meaning.row": "All revealed encounters, oldest first. It closes up when one leaves.",
    "term.round": "round",
    "meaning.round": "Both play a card, the cards are revealed, an ability fires, and both draw.",
    "term.tie": "tie",
    "meaning.tie": (
        "An encounter with equal influence, or with an active Mediator. Only a Judge's side wins "
        "it."
    ),
    "term.losing": "losing",
    "meaning.losing": (
        "A card is losing if the opposing card wins and it does not. A tied card is not."
    ),
    "term.opposing": "opposing card",
    "meaning.opposing": "The other card of the same encounter.",
    "term.ability": "ability",
    "meaning.ability": (
        "What a card does when it fires, as the lower card of its round. It is compulsory, and "
        "does all that it can."
    ),
    "term.instant": "instant",
    "meaning.instant": (
        "An ability that happens once, as it fires. Every ability that is not ongoing is instant."
    ),
    "term.ongoing": "ongoing",
    "meaning.ongoing": (
        "An ability that puts a token on its card, and is active while the token stays."
    ),
    "term.token": "token",
    "meaning.token": "It keeps an ongoing ability active. On an instant card it does nothing.",
    "term.modifier": "modifier",
    "meaning.modifier": (
        "The sum of the + and - markers on a card. It is lost when the card leaves the row."
    ),
    "term.faction": "faction",
    "meaning.faction": (
        "Rebellion (1, 5, 9, 13), academy (2, 6, 10, 14), guild (3, 7, 11, 15) or dynasty (4, 8, "
        "12, 16), by printed influence."
    ),
    "term.next-card": "next card",
    "meaning.next-card": (
        "The next card that the player plays from the hand. The effect waits until it is revealed."
    ),
    "term.copy": "copy",
    "meaning.copy": "To use another card's ability as if it were printed on the copying card.",
    "term.acting": "acting",
    "meaning.acting": 'The card whose ability is being resolved: the one that "this card" means.',
    "term.chosen": "chosen",
    "meaning.chosen": "The card that the ability under way has already picked.",
    "term.sealed": "sealed",
    "meaning.sealed": "Played face down, and hidden from the opponent until both have played.",
    "term.face-up": "face up",
    "meaning.face-up": "Played openly, before the opponent chooses, because of Fortune Teller.",
    "term.hand": "hand",
    "meaning.hand": "The cards that you can play. Only you see them.",
    "term.deck": "deck",
    "meaning.deck": "The cards that you have yet to draw. Drawing from an empty deck does nothing.",
    "term.discard": "discard",
    "meaning.discard": "To put a card face up on its discard pile, from which it never returns.",
    "term.location": "location",
    "meaning.location": "A rule that holds for both players for the whole game.",
    "term.buried": "buried",
    "meaning.buried": "Put under the deck in the Scrapyard. Such cards are drawn last, in order.",
    "term.fog": "in the fog",
    "meaning.fog": "Played in the Foggy Swamp, and revealed only a round later.",
    "term.waiting": "waiting effect",
    "meaning.waiting": "A part of an ability that is still to come.",
    "term.remembered": "remembered",
    "meaning.remembered": "What play has shown of a player's hidden cards.",
}
