"""Evaluate a Prestige deck, with custom cards, against the built-in decks.

With no arguments, it uses the sample deck and cards in this file's directory.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path

from cardrules import CardRulesError, RulesError, render
from cardrules.arena import match
from cardrules.bots import HeuristicBot
from cardrules.prestige import DECKS, Deck, Prestige
from cardrules.prestige.cards import Card, Unit
from cardrules.words import LANGUAGES, Narrator
from examples.designer.files import FileError, read_cards, read_deck, write_pages
from examples.pool import worker_pool

SAMPLE_DIRECTORY = Path(__file__).parent


def format_card(card: Card, copies: int) -> str:
    stats = f" {card.attack}/{card.defense}" if isinstance(card, Unit) else ""
    return sanitize_line(f"{copies:2} x {card.name} [{card.cost}] {card.kind}{stats}. {card.text}")


def sanitize_line(line: str) -> str:
    return "".join(character if character.isprintable() else " " for character in line).rstrip()


def evaluate_against_deck(
    deck: Deck, custom_cards: list[Card], name: str, games: int, seed: int, pool: Executor
) -> None:
    """Print the score of `deck` in seat 0 against built-in deck `name`, with equal bots."""
    # A custom card with a built-in id also replaces that card in the opponent's deck.
    deck_cards = Prestige(deck).cards
    try:
        opponent_deck = Deck(
            [deck_cards.get(card.id, card) for card in DECKS[name].cards], DECKS[name].reserve
        )
        rules = Prestige((deck, opponent_deck))
    except RulesError as error:  # a custom card has the id of a token of that deck
        print(f"Not tried against {name}: {error}.")
        return
    result = match(rules, (HeuristicBot, HeuristicBot), games, seed, pool, swap_seats=False)
    (low, high), (won, lost) = result.interval, result.wins
    verdict = "stronger" if low > 0.5 else "weaker" if high < 0.5 else "too close to call"
    changed = " with your changed cards" * (opponent_deck != DECKS[name])
    print(
        f"Against {name}{changed}: {result.score:.1%} ({low:.1%} to {high:.1%}), {verdict}. "
        f"{won} won, {lost} lost, {result.draws} drawn."
    )
    for id, card_stats in result.card_stats(seat=0).items():
        if not custom_cards or any(card.id == id for card in custom_cards):
            print(sanitize_line(f"  {rules.cards[id].name}: {card_stats}"))


def run_designer(options: argparse.Namespace) -> None:
    cards_file = options.cards or (None if options.deck else SAMPLE_DIRECTORY / "cards.toml")
    cards = read_cards(cards_file) if cards_file else []
    deck, warnings = read_deck(
        options.deck or SAMPLE_DIRECTORY / "enchanters.txt", cards, options.size
    )
    for card in cards:
        print(format_card(card, deck.cards.count(card)))
        for warning in card.warnings:
            print(f"     Warning: {warning}")
    for deck_warning in warnings:
        print(f"Warning: {deck_warning}")
    if options.print:
        rules = Prestige(deck)
        pages = render.sheets(rules, 0, options.paper, Narrator(rules, options.language))
        write_pages(options.print, pages, options.paper)
        print(
            sanitize_line(
                f"Open {options.print} in a browser, and print its {len(pages)} pages at 100%."
            )
        )
        return
    print("The deck's score, with its 95% interval, when HeuristicBot plays both seats;")
    print("then its score in the games in which it drew each card, and in which it played it:")
    with worker_pool() as pool:
        for name in DECKS:
            evaluate_against_deck(deck, cards, name, options.games, options.seed, pool)
            sys.stdout.flush()


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.designer", description=__doc__)
    parser.add_argument("deck", nargs="?", type=Path, help="a deck list, as text or CSV")
    parser.add_argument("--cards", type=Path, help="a TOML file of your own cards")
    parser.add_argument("--games", type=int, default=400, help="against each built-in deck (400)")
    parser.add_argument("--size", type=int, default=40, help="how many cards the deck has (40)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--print", type=Path, metavar="FILE", help="write the cards as HTML instead"
    )
    parser.add_argument("--paper", choices=("a4", "letter"), default="a4", help="to print on (a4)")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="to print in (en)")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        run_designer(parser.parse_args(arguments))
    except (CardRulesError, FileError) as error:
        parser.exit(1, f"error: {error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "Stopped.\n")


if __name__ == "__main__":
    main()
