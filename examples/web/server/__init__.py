"""A server for both games: Starlette, WebSockets and SQLite. Run it with ``python -m``."""
