"""The moves of Prestige. An ``id`` is the number of a card in play."""

from functools import lru_cache
from typing import final, get_args

from attrs import field, frozen

from cardrules._core import moves
from cardrules._core.moves import Concede, Notation
from cardrules._core.validation import validate_enum, validate_instance
from cardrules.prestige.cards import Affinity


def _convert_affinity(value: Affinity | str) -> Affinity:
    return validate_enum(Affinity, value, "affinity")


def _convert_letters(value: str) -> str:
    return validate_instance(value, str, "a payment").upper()


@final
@frozen
class Keep(moves.Move):
    """``keep``: keep your first hand."""

    _notation = "keep"


@final
@frozen
class Mulligan(moves.Move):
    """``mulligan``: shuffle your first hand back and draw a new one."""

    _notation = "mulligan"


@final
@frozen
class Resource(moves.Move):
    """``resource <affinity>``: bring a resource from the reserve into play."""

    _notation = "resource {0.affinity}"
    affinity: Affinity = field(converter=_convert_affinity)


@final
@frozen
class Play(moves.Move):
    """``play <card>``: play a card from your hand."""

    _notation = "play {0.card}"
    card: str


@final
@frozen
class Activate(moves.Move):
    """``activate #<id>``: use a card's activated ability."""

    _notation = "activate #{0.id}"
    id: int


@final
@frozen
class Assign(moves.Move):
    """``assign #<id>``: announce that this equipment gets a new bearer."""

    _notation = "assign #{0.id}"
    id: int


@final
@frozen
class Ransom(moves.Move):
    """``ransom #<id>``: pay any 2 to free a captive of yours."""

    _notation = "ransom #{0.id}"
    id: int


@final
@frozen
class Mode(moves.Move):
    """``mode <number>``: pick one mode of a ``OneOf``, counted from 1."""

    _notation = "mode {0.number}"
    number: int


@final
@frozen
class Target(moves.Move):
    """``target #<id>``: choose the next target."""

    _notation = "target #{0.id}"
    id: int


@final
@frozen
class Pay(moves.Move):
    """``pay <letters>``: choose the resources to exhaust, in affinity order."""

    _notation = "pay {0.letters}"
    letters: str = field(converter=_convert_letters)


@final
@frozen
class Discard(moves.Move):
    """``discard <card>``: discard a card from your hand."""

    _notation = "discard {0.card}"
    card: str


@final
@frozen
class Take(moves.Move):
    """``take <card>``: take a card from your deck or your discard pile into your hand."""

    _notation = "take {0.card}"
    card: str


@final
@frozen
class Attack(moves.Move):
    """``attack #<id>``: declare an attacker."""

    _notation = "attack #{0.id}"
    id: int


@final
@frozen
class Block(moves.Move):
    """``block #<blocker> #<attacker>``: declare a blocker."""

    _notation = "block #{0.blocker} #{0.attacker}"
    blocker: int
    attacker: int


@final
@frozen
class Deal(moves.Move):
    """``deal <amount> #<blocker>``: give a blocker its share of the attack."""

    _notation = "deal {0.amount} #{0.blocker}"
    amount: int
    blocker: int


@final
@frozen
class Pass(moves.Move):
    """``pass``: do nothing more in this phase, declaration or window, or decline a choice."""

    _notation = "pass"


Move = (
    Keep
    | Mulligan
    | Resource
    | Play
    | Activate
    | Assign
    | Ransom
    | Target
    | Pay
    | Discard
    | Attack
    | Block
    | Deal
    | Mode
    | Take
    | Pass
    | Concede
)

NOTATION: Notation[Move] = Notation(get_args(Move))

# The engine gets moves from these bounded caches: constructing one costs more than applying it.
PASS = Pass()
get_activate_move = lru_cache(maxsize=512)(Activate)
get_assign_move = lru_cache(maxsize=512)(Assign)
get_ransom_move = lru_cache(maxsize=512)(Ransom)
get_mode_move = lru_cache(maxsize=8)(Mode)
get_take_move = lru_cache(maxsize=512)(Take)
get_target_move = lru_cache(maxsize=512)(Target)
get_attack_move = lru_cache(maxsize=512)(Attack)
get_deal_move = lru_cache(maxsize=4096)(Deal)
get_block_move = lru_cache(maxsize=8192)(Block)
