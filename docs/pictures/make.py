"""Draw the pictures that the README and the manual show: ``python docs/pictures/make.py``."""

from pathlib import Path

from cardrules import Game, cardia, prestige, render


def build_cardia_view() -> cardia.View:
    """Seat 1 has sealed a card, which Clockmaker will strengthen, and seat 0 is to answer."""
    setup = cardia.Setup(
        hands=(
            ["void-mage", "magistra", "inventor", "djinn"],
            ["fortune-teller", "clockmaker", "puppeteer", "ambusher"],
        ),
        discards=([], ["mediator", "djinn"]),
        encounters=[
            ("ambusher", "surgeon"),
            ("saboteur", cardia.Placed("inventor", modifier=-5)),
            (cardia.Placed("judge", token=True), "swamp-guardian"),
            (cardia.Placed("palace-guard", modifier=7), "treasurer"),
        ],
    )
    game = Game(cardia.Cardia(location="bazaar"), seed=1, setup=setup)
    game.apply(0, "play magistra")
    game.apply(1, "play clockmaker")
    game.apply(1, "play ambusher")
    return game.view(0)


def build_prestige_view() -> prestige.View:
    """Seat 1 attacks. Marfisa's trigger aims at Fiordiligi, and seat 0 holds a Reaction."""
    setup = prestige.Setup(
        turn=10,
        active=1,
        prestige=(14, 17),
        hands=(["joust", "orlando", "raised-shield"], ["plunder", "treachery"]),
        ready=("OA", "FG"),
        exhausted=("OOA", "FFG"),
        field=[
            prestige.Placed("rinaldo", 0),
            prestige.Placed("durindana", 0, bearer=1),
            prestige.Placed("marfisa", 1),
            prestige.Placed("fiordiligi", 0, loves=1, damage=2),
            prestige.Placed("ferrau", 1),
            prestige.Placed("paris-guard", 0, captive=True, exhausted=True),
            prestige.Placed("siege-camp", 1),
        ],
    )
    game = Game(prestige.Prestige(), seed=1, setup=setup)
    for move in ("pass", "attack #3", "attack #5", "target #4"):
        game.apply(1, move)
    return game.view(0)


def render_pictures() -> dict[str, str]:
    return {
        "cardia.svg": render.svg(build_cardia_view()),
        "prestige.svg": render.svg(build_prestige_view()),
    }


if __name__ == "__main__":
    for name, picture in render_pictures().items():
        Path(__file__).with_name(name).write_text(f"{picture}\n", encoding="utf-8", newline="\n")
