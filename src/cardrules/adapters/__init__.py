"""Adapters of both games to other frameworks. Each requires the extra of the same name.

They are :mod:`cardrules.adapters.gymnasium`, :mod:`cardrules.adapters.pettingzoo` and
:mod:`cardrules.adapters.openspiel`.
"""

from cardrules.adapters._extras import MissingExtraError

__all__ = ["MissingExtraError"]
