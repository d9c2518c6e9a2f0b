"""The localized text of the page, built by a `Narrator` from one seat's view and events.

No function here receives a `Game`, so none can leak hidden information.
"""
