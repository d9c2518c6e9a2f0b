"""Invariants of every game, checked at every decision of random games.

The suite is seeded. ``CARDRULES_EFFORT=10 pytest tests/properties tests/saves`` runs ten times as
many games and invalid inputs, and games of any length.
"""

import os

from hypothesis import HealthCheck, Phase, settings

EFFORT = int(os.environ.get("CARDRULES_EFFORT", "1"))


def create_settings(count):
    """Return Hypothesis settings for ``count * EFFORT`` examples."""
    return settings(
        max_examples=count * EFFORT,
        derandomize=True,
        deadline=None,
        database=None,
        # a game depends on its seed, so shrinking is slow and gains little
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
