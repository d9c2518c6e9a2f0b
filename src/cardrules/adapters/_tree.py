"""The game tree, with explicit chance nodes. Nodes are immutable, so states share them.

At a decision node the first seat in `to_act` moves, so a sealed choice is two nodes. At a chance
node a deal or a move is in progress, and `Node.game` is still the game before it. Observations
derive from that game alone, so they leak neither a pending move nor a pending pick.
"""

from collections import Counter
from functools import cached_property, partial
from typing import Any, Self, SupportsIndex

from attrs import frozen

from cardrules._core.base_types import Rules, Setup, View
from cardrules._core.errors import IllegalMoveCode, IllegalMoveError
from cardrules._core.game import Game, apply_with_chance_outcomes, create_game
from cardrules._core.game_definition import get_game_definition
from cardrules._core.moves import Move
from cardrules._core.scripted_chance import ChanceOutcomeRequired, create_scripted_chance
from cardrules._core.start import SeededStart
from cardrules.encoding import Encoding
from cardrules.encoding._encoding import get_game_actions, validate_action


class Tree:
    """The data that all nodes of one game share."""

    def __init__(self, rules: Rules[Any, Any], setup: Setup[Any] | None) -> None:
        self.encoding, self.setup = Encoding(rules), setup
        cards = self.encoding.observation_sections["hand"].axes[0]
        self.outcomes = [("card", str(card)) for card in cards]
        self.outcomes += [("lot", option) for option in get_game_definition(rules).setup_options]
        self.outcome_indices = {outcome: index for index, outcome in enumerate(self.outcomes)}
        self.root = _create_node(self, None, 0, None, ())

    def sample_root(self, view: View[Any], seed: int) -> Node:
        """Return a new root: a determinization of `view` with `seed`."""
        return Node(self, Game.from_view(view, seed), sampled_from=(view, seed))

    def __reduce__(self) -> tuple[Any, ...]:
        return Tree, (self.encoding.rules, self.setup)


@frozen(eq=False, repr=False)
class Node:
    tree: Tree
    game: Game[Any, Any] | None
    """The game at its latest decision; None during the deal."""

    # At a chance node: the move in progress, its outcomes so far, and the next chance request.
    pending: Move | None = None
    chance_outcomes: tuple[str, ...] = ()
    chance_seat: int | None = None
    candidates: tuple[str, ...] = ()

    # The parent node and the action from it; or, for a sampled root, its view and seed.
    parent: Node | None = None
    action: int = 0
    sampled_from: tuple[View[Any], int] | None = None

    @property
    def mover(self) -> int | None:
        """The seat that acts at this node, or whose move is in progress."""
        return self.game.to_act[0] if self.game and self.game.to_act else None

    @cached_property
    def moves(self) -> dict[int, Move]:
        """At a decision node, the legal moves by action, in ascending order."""
        assert self.game is not None
        if self.mover is None:
            return {}
        return dict(sorted(get_game_actions(self.tree.encoding, self.game, self.mover).items()))

    @cached_property
    def chance_probabilities(self) -> dict[int, float]:
        """The probability of each chance action, in ascending order of action."""
        outcome_type = "lot" if self.chance_seat is None else "card"
        counts = Counter(self.tree.outcome_indices[outcome_type, name] for name in self.candidates)
        return {action: counts[action] / len(self.candidates) for action in sorted(counts)}

    def create_child(self, action: SupportsIndex) -> Node:
        if self.candidates:
            action_index = validate_action(action, len(self.tree.outcomes))
            if action_index not in self.chance_probabilities:
                message = f"chance cannot pick {self.format_chance_action(action_index)} now"
                raise IllegalMoveError(IllegalMoveCode.BAD_CHOICE, message)
            move, chance_outcomes = (
                self.pending,
                (*self.chance_outcomes, self.tree.outcomes[action_index][1]),
            )
        else:
            assert self.game is not None
            encoding = self.tree.encoding
            action_index = validate_action(action, encoding.action_count)
            # `encoding.move` raises the error for an illegal action.
            move = self.moves.get(action_index) or encoding.move(
                self.game.view(self.mover), action_index
            )
            chance_outcomes = ()
        return _create_node(self.tree, self, action_index, move, chance_outcomes)

    def format_chance_action(self, action: SupportsIndex) -> str:
        outcome_type, name = self.tree.outcomes[validate_action(action, len(self.tree.outcomes))]
        if outcome_type == "card" and self.chance_seat is not None:
            return f"seat {self.chance_seat}'s {name}"
        return f"{outcome_type} {name}"

    def get_path(self) -> list[Node]:
        """Return every node from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def __str__(self) -> str:
        """Return the full history, including hidden information."""
        return "\n".join([node._step_text for node in self.get_path()])

    @cached_property
    def _step_text(self) -> str:
        if self.sampled_from is not None:
            view, seed = self.sampled_from
            return f"sample {seed} of view {view.key}"
        if self.parent is None:
            return self.tree.encoding.rules.game
        if self.parent.candidates:
            return f"chance: {self.parent.format_chance_action(self.action)}"
        return f"seat {self.parent.mover}: {self.parent.moves[self.action]}"

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Store a flat action list, since pickling the parent chain would overflow the stack.
        root, *descendants = self.get_path()
        return _replay_actions, (
            self.tree,
            root.sampled_from,
            [node.action for node in descendants],
        )


def _create_node(
    tree: Tree,
    parent: Node | None,
    action: int,
    move: Move | None,
    chance_outcomes: tuple[str, ...],
) -> Node:
    """Play `move`, or the deal if it is None, until it ends or needs another chance outcome."""
    game = parent.game if parent else None
    create_node = partial(Node, tree, parent=parent, action=action)
    try:
        if game is None or move is None:
            return create_node(
                create_game(
                    SeededStart(tree.encoding.rules, 0, ((), ()), tree.setup),
                    create_scripted_chance(chance_outcomes),
                )
            )
        return create_node(apply_with_chance_outcomes(game, game.to_act[0], move, chance_outcomes))
    except ChanceOutcomeRequired as request:
        seat, candidates = request.seat, request.candidates
        return create_node(
            game,
            pending=move,
            chance_outcomes=chance_outcomes,
            chance_seat=seat,
            candidates=candidates,
        )


def _replay_actions(
    tree: Tree, sampled_from: tuple[View[Any], int] | None, actions: list[int]
) -> Node:
    node = tree.root if sampled_from is None else tree.sample_root(*sampled_from)
    for action in actions:
        node = node.create_child(action)
    return node
