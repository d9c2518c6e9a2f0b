"""Text for a game's values, in English, Italian, Hungarian or a custom language."""

from cardrules.words._catalogue import LANGUAGES, catalogue
from cardrules.words._narrator import Narrator

__all__ = ["LANGUAGES", "Narrator", "catalogue"]
