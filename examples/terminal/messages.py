"""The program's own messages. Text about a game comes from the library's `Narrator`."""

from dataclasses import dataclass

COLUMNS = ("en", "it", "hu")


@dataclass(frozen=True)
class Messages:
    language: str

    def __call__(self, key: str, **arguments: object) -> str:
        if self.language != "en" and isinstance(seat := arguments.get("seat"), int):
            arguments["seat"] = seat + 1  # one-based, as in the narrator's text
        return MESSAGES[key][COLUMNS.index(self.language)].format(**arguments)


MESSAGES = {
    "error": ("error: {cause}", "errore: {cause}", "hiba: {cause}"),
    "seat": ("seat {seat}", "Giocatore {seat}", "{seat}. játékos"),
    "you": ("you", "tu", "te"),
    "bot.random": ("the random bot", "il bot casuale", "a véletlen bot"),
    "bot.easy": ("the easy bot", "il bot facile", "a könnyű bot"),
    "bot.hard": ("the hard bot", "il bot difficile", "a nehéz bot"),
    "bot.expert": ("the expert bot", "il bot esperto", "a mester bot"),
    "against": ("{first} against {second}", "{first} e {second}", "{first} és {second}"),
    "score": (
        "{title}, game {game}: {score}, first to {wins} wins",
        "{title}, partita {game}: {score}, si vince a {wins}",
        "{title}, {game}. játszma: {score}, {wins} győzelemig",
    ),
    "what-happened": ("What happened", "Che cosa è successo", "Ami történt"),
    "type-a-move": (
        "Type a number or a move, or: why CARD, hint, undo, rules, help, quit.",
        "Scrivi un numero o una carta, oppure: why CARTA, hint, undo, rules, help, quit.",
        "Írj be egy számot vagy lapot, vagy: why LAP, hint, undo, rules, help, quit.",
    ),
    "numbered": (
        "The moves are numbered 1 to {count}.",
        "Le mosse sono numerate da 1 a {count}.",
        "A legnagyobb választható szám: {count}.",
    ),
    "did-you-mean": (
        "That is not a move; did you mean {command}?",
        "Non è una mossa; intendevi {command}?",
        "Ez nem lépés. Erre gondoltál: {command}?",
    ),
    "enter-to-pass": (
        "Press Enter to pass",
        "Premi Invio per passare",
        "A passzoláshoz nyomj Entert",
    ),
    "passed-for-you": (
        "(You passed where that was your only move.)",
        "(Hai passato quando era la tua unica mossa.)",
        "(Ahol nem volt más lépésed, passzoltál.)",
    ),
    "bot-thinks": ("The bot is thinking.", "Il bot sta pensando.", "A bot gondolkodik."),
    "thinking": ("Thinking.", "Ci penso.", "Gondolkodom."),
    "hint": (
        "Hint: {move} (move {number})",
        "Consiglio: {move} (mossa {number})",
        "Tipp: {move} ({number}. lépés)",
    ),
    "hand-over": (
        "Give the keyboard to seat {seat}, and look away.",
        "Passa la tastiera a Giocatore {seat}, e non guardare.",
        "Add át a billentyűzetet ({seat}. játékos), és fordulj el.",
    ),
    "type-go": (
        "Seat {seat}, type go",
        "Giocatore {seat}, scrivi go",
        "{seat}. játékos, írd be: go",
    ),
    "nothing-to-undo": (
        "You have made no choice in this game yet.",
        "In questa partita non hai ancora fatto scelte.",
        "Ebben a játszmában még nem döntöttél.",
    ),
    "asks-undo": (
        "Seat {seat} asks to take back moves of both seats.",
        "Giocatore {seat} chiede di ritirare mosse di entrambi.",
        "{seat}. játékos: mindkét fél lépéseit vissza szeretné vonni.",
    ),
    "agree": (
        "Seat {seat}, do you agree? (yes/no)",
        "Giocatore {seat}, sei d'accordo? (sì/no)",
        "{seat}. játékos, beleegyezel? (igen/nem)",
    ),
    "yes": ("y yes", "s si sì", "i igen"),
    "game-over": (
        "Game over. {outcome}",
        "Partita finita. {outcome}",
        "Vége a játszmának. {outcome}",
    ),
    "wins-match": (
        "Seat {seat} wins the match, {score}.",
        "Giocatore {seat} vince l'incontro, {score}.",
        "A mérkőzés győztese: {seat}. játékos, {score}.",
    ),
    "next-game": (
        "Press Enter for the next game",
        "Premi Invio per la prossima partita",
        "A következő játszmához nyomj Entert",
    ),
    "nothing-found": (
        "Nothing in this game has that word.",
        "In questa partita nulla contiene quella parola.",
        "Ebben a játékban semmiben sincs ilyen szó.",
    ),
    "terms": (
        "Type rules WORD for: {terms}.",
        "Scrivi rules PAROLA per: {terms}.",
        "Írd be, hogy rules SZÓ, ha ezekre vagy kíváncsi: {terms}.",
    ),
    "why-what": (
        "Type why and a card's name, its number on the table, or a move.",
        "Scrivi why e il nome di una carta, il suo numero sul tavolo o una mossa.",
        "A why után írd egy lap nevét, az asztalon látható számát vagy egy lépést.",
    ),
    "allowed": (
        "You can do that now: {move}",
        "Ora puoi farlo: {move}",
        "Ezt most megteheted: {move}",
    ),
    "saved": ("Saved in {path}.", "Salvato in {path}.", "Elmentve ide: {path}."),
    "not-saved": (
        "Not saved: {cause}. Try: save FILE",
        "Non salvato: {cause}. Prova: save FILE",
        "Nincs elmentve: {cause}. Próbáld így: save FÁJL",
    ),
    "file-changed": (
        "{path} has changed or cannot be written.",
        "Il file {path} è cambiato o non si può scrivere.",
        "Ez a fájl megváltozott vagy nem írható: {path}.",
    ),
    "now-saved": (
        "The match is now saved in {path}.",
        "Ora l'incontro è salvato in {path}.",
        "A mérkőzés mentése mostantól: {path}.",
    ),
    "to-go-on": (
        "The match is saved. To go on:",
        "L'incontro è salvato. Per continuare:",
        "A mérkőzés el van mentve. A folytatáshoz:",
    ),
    "cannot-read": (
        "cannot read {path}: {cause}",
        "impossibile leggere {path}: {cause}",
        "{path} nem olvasható: {cause}",
    ),
    "cannot-write": (
        "cannot write {path}: {cause}",
        "impossibile scrivere {path}: {cause}",
        "{path} nem írható: {cause}",
    ),
    "too-large": (
        "{path} is larger than {cause} bytes",
        "{path} supera {cause} byte",
        "{path} nagyobb, mint {cause} bájt",
    ),
    "not-a-match": (
        "{path} cannot be read as a saved match: {cause}",
        "{path} non è un incontro salvato: {cause}",
        "{path} nem mentett mérkőzés: {cause}",
    ),
    "not-a-deck": ("{path}: {cause}", "{path}: {cause}", "{path}: {cause}"),
    "name-taken": (
        "{path} holds something else; choose another name",
        "{path} contiene altro; scegli un altro nome",
        "{path} mást tartalmaz; válassz másik nevet",
    ),
    "at-a-table": ("At the table", "Al tavolo", "Az asztalnál"),
    "at-the-table": (
        "Type a number, a letter or a name; several cards with commas. Or: undo, quit.",
        "Scrivi un numero, una lettera o un nome; più carte con le virgole. Oppure: undo, quit.",
        "Írj be egy számot, betűt vagy nevet, több lapot vesszővel. Vagy: undo, quit.",
    ),
    "undo-or-quit": ("Type undo or quit.", "Scrivi undo o quit.", "Írd be: undo vagy quit."),
    "ask.draw": (
        "Which card did you draw? Several may be typed, with commas.",
        "Quale carta hai pescato? Puoi scriverne più d'una, con le virgole.",
        "Melyik lapot húztad? Többet is beírhatsz, vesszővel.",
    ),
    "ask.random": (
        "Which of the opponent's cards was turned up?",
        "Quale carta dell'avversario è stata scoperta?",
        "Az ellenfél melyik lapja került elő?",
    ),
    "ask.random.own": (
        "Which of your cards was turned up?",
        "Quale tua carta è stata scoperta?",
        "Melyik lapod került elő?",
    ),
    "ask.show": (
        "Which card did the opponent reveal?",
        "Quale carta ha rivelato l'avversario?",
        "Melyik lapot fedte fel az ellenfél?",
    ),
    "ask.hand": (
        "Which cards came from the opponent's hand?",
        "Quali carte sono uscite dalla mano dell'avversario?",
        "Mely lapok kerültek elő az ellenfél kezéből?",
    ),
    "ask.deck": (
        "Which cards came from the opponent's deck?",
        "Quali carte sono uscite dal mazzo dell'avversario?",
        "Mely lapok kerültek elő az ellenfél húzópaklijából?",
    ),
    "ask.something": (
        "Has the opponent a card for it?",
        "L'avversario ha una carta adatta?",
        "Van hozzá lapja az ellenfélnek?",
    ),
    "ask.keep": (
        "What did the opponent do with their first hand?",
        "Che cosa ha fatto l'avversario con la mano iniziale?",
        "Mit tett az ellenfél a kezdő lapjaival?",
    ),
    "ask.first": ("Who starts?", "Chi inizia?", "Ki kezd?"),
    "ask.location": (
        "Which location was drawn?",
        "Quale luogo è uscito?",
        "Melyik helyszín jött ki?",
    ),
    "ask.move": (
        "What did the opponent do? ({prompt})",
        "Che cosa ha fatto l'avversario? ({prompt})",
        "Mit lépett az ellenfél? ({prompt})",
    ),
    "me": ("me", "io", "én"),
    "opponent": ("the opponent", "l'avversario", "az ellenfél"),
    "shown.nothing": ("none", "nessuna", "egy sem"),
    "shown.something": ("yes", "sì", "igen"),
    "shown.keep": ("keep", "tenuta", "megtartotta"),
    "shown.mulligan": ("mulligan", "cambiata", "újrahúzta"),
    "not-possible": (
        "That cannot be here: {typed}. Nothing was recorded.",
        "Qui non è possibile: {typed}. Non ho registrato nulla.",
        "Ez itt nem lehetséges: {typed}. Semmit sem jegyeztem fel.",
    ),
    "recorded": ("Recorded: {entries}", "Registrato: {entries}", "Feljegyezve: {entries}"),
    "undone": (
        "Your last input was removed.",
        "Ho tolto l'ultima risposta.",
        "Az utolsó választ töröltem.",
    ),
    "which-key": ("Which one: {keys}?", "Quale: {keys}?", "Melyik: {keys}?"),
    "odds.all": (
        "any of {count} cards, {chance} each",
        "una qualsiasi di {count} carte, {chance} ciascuna",
        "{count} lap bármelyike, egyenként {chance}",
    ),
    "odds.others": (
        "{count} other cards, {chance} each",
        "altre {count} carte, {chance} ciascuna",
        "további {count} lap, egyenként {chance}",
    ),
    "odds": (
        "The opponent may hold: {odds}",
        "L'avversario può avere: {odds}",
        "Az ellenfél kezében lehet: {odds}",
    ),
    "record-kept": (
        "The record is in {path}. To go on, add --save and that name.",
        "La cronaca è in {path}. Per continuare, aggiungi --save e quel nome.",
        "A jegyzőkönyv helye: {path}. A folytatáshoz add meg a --save után.",
    ),
    "not-a-record": (
        "{path} is not a seat's record: {cause}",
        "{path} non è la cronaca di un giocatore: {cause}",
        "{path} nem egy játékos jegyzőkönyve: {cause}",
    ),
    "help.number": (
        "Make the move with that number.",
        "Fai la mossa con quel numero.",
        "Megteszi az ilyen számú lépést.",
    ),
    "help.move": (
        "Make a move by its text. The card's name alone will do.",
        "Fai una mossa scrivendola. Basta anche il nome della carta.",
        "Megteszi a beírt lépést. A lap neve is elég.",
    ),
    "help.why": (
        "Explain a card on the table, or why one in your hand cannot be played.",
        "Spiega una carta sul tavolo, o perché non puoi giocarne una che hai in mano.",
        "Elmagyaráz egy asztalon lévő lapot, vagy azt, miért nem játszhatsz ki egyet.",
    ),
    "help.hint": (
        "Ask a bot that knows only what you know.",
        "Chiedi a un bot che sa solo ciò che sai tu.",
        "Tippet kér egy bottól, amely csak annyit tud, mint te.",
    ),
    "help.undo": (
        "Go back to your last choice.",
        "Torna alla tua ultima scelta.",
        "Visszalép az utolsó döntésedhez.",
    ),
    "help.look": (
        "Show the table again.",
        "Mostra di nuovo il tavolo.",
        "Újra megmutatja az asztalt.",
    ),
    "help.log": (
        "Tell the story of this game.",
        "Racconta tutta la partita.",
        "Elmeséli az eddigi játszmát.",
    ),
    "help.rules": (
        "Show how to play, or what a term means.",
        "Mostra come si gioca, o che cosa significa un termine.",
        "Megmutatja a szabályokat vagy egy kifejezés jelentését.",
    ),
    "help.cards": (
        "Show the text of every card in this game, or of those with that word.",
        "Mostra il testo di tutte le carte della partita, o di quelle con quella parola.",
        "Megmutatja az összes lap szövegét, vagy azokét, amelyekben szerepel a szó.",
    ),
    "help.save": (
        "Say where the match is saved, or save it under a new name.",
        "Dice dov'è salvato l'incontro, o lo salva con un nuovo nome.",
        "Megmondja, hol a mentés, vagy új néven ment.",
    ),
    "help.concede": (
        "Give up this game.",
        "Arrenditi in questa partita.",
        "Feladja ezt a játszmát.",
    ),
    "help.quit": (
        "Leave. So do Ctrl-C and Ctrl-D. The match is saved after every move.",
        "Esci, come con Ctrl-C e Ctrl-D. L'incontro è salvato dopo ogni mossa.",
        "Kilép, akárcsak a Ctrl-C és a Ctrl-D. Minden lépés után van mentés.",
    ),
}
