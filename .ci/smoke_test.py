"""Calls each package once, to check an installation. The last line of output names the winner."""

import cardrules
from cardrules import Game, records
from cardrules.bots import ExpertBot, HeuristicBot
from cardrules.cardia import Cardia
from cardrules.encoding import Encoding
from cardrules.prestige import DECKS, Deck, Prestige
from cardrules.words import LANGUAGES, Narrator

for rules in Cardia(), Prestige():
    game, bot = Game(rules, seed=1), HeuristicBot(seed=1)
    game.apply(0, ExpertBot(seed=1).choose(game.view(0)))
    while game.to_act:
        game.apply(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    assert cardrules.loads(cardrules.dumps(game)).key == game.key
    assert records.read(records.write(game).encode("utf-16")).game.key == game.key
    assert cardrules.json_schema(type(rules))["$defs"]
    assert Encoding(rules).observation(game.view(0))
    assert len({Narrator(rules, language).say(game.outcome) for language in LANGUAGES}) == 3
assert Deck.parse(f"# Fedeltà\n{DECKS['raiders']}".encode("cp1252")) == DECKS["raiders"]
print(f"compiled={cardrules.compiled}:", game.outcome)
