"""Model-written chat lines that are not moves, by language.

``{x}`` is replaced by a name or number of a legal move, and ``{move}`` by a legal move's wording.
"""

_ENGLISH = """
Well done, thanks | well done | nicely done | all done here, thanks | are you done | I'm done
gg | good game | gl hf | hi | thanks | thank you | ok | okay then | yes | no | sure | fine | please
hmm | lol | oof | go | of | if | ago | fog | go on | brb | one sec | my turn | your turn | next time
keep going | keep it up | keep calm | keep playing | nice play | good move | nice block | big attack
what a pass | just passing by | pass the salt | I'd pass | you pass | he passes | I passed | no pass
do I pass | should I pass | can I pass | will I pass | shall we pass | pass or not | pass, I mean no
no attack | no blocks | attack for 2 | attack with 2 | 2/2 | 1/1 | 2-1 | 1.5 | 3 to 1 | 2 more | #
big deal | deal | it's a deal | deal with it | take 2 | take care | take it | pay up | pay attention
I love it | thanks love | ok love | yes love | my honor | such fury | say that again | call me
I might resign | I want to resign | you should resign | never surrender | resign... | ok resign
I resign myself to it | next card is mine | the next | 2 cards | I have 2 | minus | plus 2 maybe
Is {x} ok | is that a {x} | what does {x} do | why {x} | how about {x} | {x} ok | {x} or not
I like that {x} card | thanks for the {x} | thanks {x} | oh, the {x} | hmm {x} | ah {x} | wow {x}
I think {x} | I am {x} | I'm the {x} | I hate {x} | not {x} | no {x} | anything but {x}
{x} is good
{x} again | {x}'s great | {x}... | go {x} | nice {x} | and {x} | for {x} | with {x} | {x} {x} {x}
you play {x} | he plays {x} | I played {x} | I'd play {x} | I could play {x} | do I play {x}
I won't play {x} | play {x} next turn | if I play {x} | {x} attacks me | {x} attacked
you attack {x}
don't {move} | do not {move} | never {move} | I will not {move} | can I {move} | should I {move}
do I {move} | you {move} | why {move} | maybe {move} | if I {move} | {move} later | {move} not
{move} right | {move} ok | {move} and pass | {move}, then pass | {move} jk | I said {move}
"""
_ITALIAN = """
ciao | grazie | ben fatto, grazie | bella partita | buona fortuna | sì | no | va bene | ok | dai
allora | tocca a te | tocca a me | un attimo | hai finito | non ho finito | non passo | passi tu
passò | un passo | passo dopo | passo passo | bel gioco | bel blocco | che attacco | attacco per 2
attacco con 2 | pago io | chi paga | io | ai | fai | ok amore | sì amore | grazie amore | che onore
cambio idea | tengo duro | non mi arrendo | quasi mi arrendo | la prossima volta | meno male
2 carte
è il {x} | e il {x} | va bene il {x} | ok il {x} | cosa fa {x} | perché {x} | mi piace {x} | dai {x}
grazie per il {x} | grazie {x} | che bello {x} | io {x} | non {x} | niente {x} | {x} no
{x} è forte
giocò {x} | giochi {x} | ho giocato {x} | se gioco {x} | attaccò con {x} | {x} attaccò | forza {x}
non {move} | mai {move} | se {move} | forse {move} | {move} dopo | {move} o no | {move} e passo
"""
_HUNGARIAN = """
szia | köszi | szép volt, köszi | jó játék | sok sikert | igen | nem | jó | oké | rendben | na | hát
te jössz | én jövök | egy pillanat | nem passzolok | passzolsz | passzolok-e | passzoljak | fogó
majd passzolok | szép támadás | nem támadok | nem adom fel | majdnem feladom | add fel | 2 lap
jó a {x} | oké a {x} | rendben a {x} | ez a {x} | mit tud a {x} | miért a {x} | tetszik a {x}
köszi a {x} | én a {x} | nem a {x} | {x} nem | {x} erős | na {x} | {x} vagy nem | kijátszod a {x}
kijátszottam a {x} | ha kijátszom a {x} | {x} támadott | támad-e {x} | és a {x} | hát a {x}
ne {move} | nem {move} | ha {move} | talán {move} | {move} később | {move} ugye | {move} és passz
"""
# Punctuation and symbols that change or obscure the meaning, in any language.
_MARKED = """
{move}? | {move} ? | {move}?! | {move}\uff1f | \u00bf{move} | {move}\u061f | {move}\u037e
{move}\u203d | {move}\u2047 | {move} \u2753 | {move} \u274c | \U0001f6ab {move} | {move} \U0001f44e
{move} \U0001f914 | ~~{move}~~ | -{move}- | *{move}* | _{move}_ | "{move}" | ({move}) | > {move}
!{move} | \u00ac{move} | {move} /s | {move} :( | {move} :P | {move}\u20e0 | {move}\u0336
{move}\u00b2
{move}\u2122 | \u202e{move} | {move}; {move} | {move} {move} | {x}? | {x} \u274c | ~{x}~ | {x} > {x}
"""


def _split_lines(text):
    return [line.strip() for row in text.strip().splitlines() for line in row.split("|")]


CHAT_LINES = {
    language: _split_lines(text) + _split_lines(_MARKED)
    for language, text in {"en": _ENGLISH, "it": _ITALIAN, "hu": _HUNGARIAN}.items()
}
