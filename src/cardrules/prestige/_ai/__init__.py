"""Prestige's search and evaluation. It names no card and restates no rule: it calls the engine.

`features`, `threat` and `position` evaluate a position. `block_simulation` computes the result of
each block, and `combat_search` ranks whole attacks and defenses. `beam_search` plans main phases,
and `lethal_search` searches them for a forced win.
"""
