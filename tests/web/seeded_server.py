"""Runs the web example's server with seeded games."""

from examples.web.server.__main__ import main
from tests.web.seeding import seed_games

seed_games(setattr)  # at import, so that spawned bot workers are seeded too

if __name__ == "__main__":
    main()
