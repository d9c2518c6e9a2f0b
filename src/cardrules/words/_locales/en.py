"""Messages common to both games, in English. A translation may use only these placeholders."""

from cardrules._core.i18n.templates import Entries

ENTRIES: Entries = {
    # Seats and lists
    "seat": "seat {number}",
    "list.comma": ", ",
    "list.and": "{head} and {last}",
    "list.or": "{head} or {last}",
    "sentence": "{Clause}.",
    # Events and moves
    "event.drew": {"other": "{Player} draws {card}.", "you": "You draw {card}."},
    "event.drew.unseen": {"other": "{Player} draws a card.", "you": "You draw a card."},
    "event.passed": {"other": "{Player} passes.", "you": "You pass."},
    "event.conceded": {"other": "{Player} concedes.", "you": "You concede."},
    "move.concede": "Concede the game.",
    "move.pass": "Pass.",
    "move.play": "Play {card}.",
    "move.discard": "Discard {card}.",
    # Narration
    "story.drew": {
        "other": "{Player} draws {count} cards: {cards}.",
        "one": "{Player} draws {cards}.",
        "you": "You draw {count} cards: {cards}.",
        "you one": "You draw {cards}.",
    },
    "story.drew.unseen": {
        "other": "{Player} draws {count} cards.",
        "one": "{Player} draws a card.",
        "you": "You draw {count} cards.",
        "you one": "You draw a card.",
    },
    "story.discarded": {"other": "{Player} discards {cards}.", "you": "You discard {cards}."},
    "story.copies": "{card} ({count} copies)",
    "story.caused": "{Cause}: {effects}",
    # Rendering
    "picture.seen-by": "{moment}, seen by {player}",
    "picture.seen-by-spectator": "{moment}, seen by a spectator",
    "picture.seat": "{Player}",
    "picture.own-seat": "{Player} (you)",
    "picture.to-act": "to act",
    "picture.counts": "{hand} in hand, {deck} in deck",
    "picture.discarded": "Discarded",
    "picture.your-hand": "Your hand",
    "picture.game-over": "Game over",
    "picture.your-move": "Your move",
    "picture.waiting-for": "Waiting for {player}",
    "picture.waiting-for-both": "Waiting for both seats",
    "picture.moves": "Moves",
    "picture.more-moves": "and {count} more like these",
    # Outcomes
    "outcome.won": {"other": "{Player} wins: {why}.", "you": "You win: {why}."},
    "outcome.drawn": "The game is drawn: {why}.",
    "ending.concession": {"other": "{player} concedes", "you": "you concede"},
    "ending.time": {"other": "{player} has run out of time", "you": "you have run out of time"},
    "ending.time.drawn": "time has run out",
    "ending.forfeit": {"other": "{player} forfeits", "you": "you forfeit"},
    "ending.agreement": "both players agree to it",
    # Violations
    "list.range": "{first} to {last}",
    "refusal.game-over": "The game is over. {outcome}",
    "refusal.out-of-turn": {
        "other": "{Player} is not to act; the game waits for {other}.",
        "you": "You are not to act; the game waits for {other}.",
    },
    "refusal.spectator": "A spectator cannot move.",
    "refusal.not-a-move": "{text} is not a move; a move starts with {verbs}.",
    "refusal.not-a-move.suggestion": "{text} is not a move; did you mean {suggestion}?",
    "refusal.miswritten": "{text} is not a move; write {forms}.",
    "refusal.bad-dict": "{fault}",
    "refusal.not-asked": "{move} is not what is asked. {prompt}",
    "refusal.unknown-card": "There is no card {card} in this game.",
    "refusal.unknown-card.suggestion": (
        "There is no card {card} in this game; did you mean {suggestion}?"
    ),
    "refusal.not-in-hand": "{Card} is not in your hand.",
    "refusal.not-an-option": "{move} is not an option ({options}). {prompt}",
    "refusal.unclear": "{text} is not clear; did you mean {candidates}?",
    "refusal.unclear.none": "{text} is not a move that can be made out.",
    # Preview stop reasons
    "stop.chance": "So much is certain; the next card that is drawn or picked is up to chance.",
    "stop.secret": "What comes next depends on what the opponent hides.",
    "stop.other-seat": "The opponent chooses next.",
    "pile.deck": "the deck",
    "pile.hand": "the hand",
    "pile.stage": "the stage",
    "pile.field": "the field",
    "pile.discard": "the discard pile",
    # Keywords and patterns of the move parser. They must never match a negation or a question.
    "heard.lead-ins": "ok, okay, alright, all right, then, please, my move is",
    "heard.lead-ins+verbs": (
        "I, I'll, I'm, I am, I will, I'm going to, I am going to, I'm gonna, I want to, I wanna, "
        "I'd like to, I would like to, I choose to, I think I'll, I think I will, I guess I'll, "
        "I'll just, I just want to, let's, lets, let me, well, so, now, and, yes, yeah, sure, "
        "fine, hmm, um, ah, oh, thanks"
    ),
    "heard.lead-ins+choices": (
        "choose, pick, select, go with, going with, go for, I'll try, let's try, make it"
    ),
    "heard.lead-ins+articles": "the",
    "heard.lead-ins+links": "with, using",
    "heard.lead-ins+closings": "please, pls, thanks, thank you, now, for now, then",
    "heard.concede": "concede, resign, surrender",
    "heard.pass": "pass, passing, skip",
    "heard.play": "play, playing, cast, casting, put down",
    "heard.discard": "discard, discarding, drop, throw away",
    "heard.target": "target, targeting, aim at",
    "heard.your": "your",
    "heard.plus": "plus",
    "heard.minus": "minus",
    "pattern.card": (
        "[<article>] [<side>] <name> [card|<id>], [<article>] [<side>] [card|unit] <id>, "
        "[<article>] [<side>] <name> ( <id> )"
    ),
    "pattern.id": "# <number>, number <number>",
    "pattern.pass": "<verb>, ^done",
    "pattern.play": "<card>, <verb>|<choose> [a|an] <card>",
    "pattern.discard": "<card>, <verb>|<choose> [a|an] <card>",
    # Card movements
    "movement": {
        "other": "{Card} of {player} goes from {source} to {target}.",
        "you": "{Card} of yours goes from {source} to {target}.",
    },
    "movement.in": {
        "other": "{Card} of {player} appears on {target}.",
        "you": "{Card} of yours appears on {target}.",
    },
    "movement.out": {
        "other": "{Card} of {player} vanishes from {source}.",
        "you": "{Card} of yours vanishes from {source}.",
    },
    "movement.unseen": "a card",
}
