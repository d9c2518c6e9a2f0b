"""Play Duel for Cardia or Prestige in a browser, against a friend or a bot."""

import argparse
import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import uvicorn

from examples.web.server.app import create_app
from examples.web.server.rooms import DEFAULT_ABSENCE_SECONDS
from examples.web.server.store import Store

# The app rejects an oversized message with "too-large". A frame above this size closes the socket.
MAX_FRAME_BYTES = 65_536


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.web.server", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="default: localhost only")
    parser.add_argument("--port", type=int, default=8000, help="0 selects a free port")
    parser.add_argument("--database", type=Path, default=Path("tables.sqlite3"))
    parser.add_argument(
        "--absence",
        type=float,
        default=DEFAULT_ABSENCE_SECONDS,
        metavar="SECONDS",
        help="disconnection time after which the opponent may claim the win (default: 120)",
    )
    args = parser.parse_args()
    is_ipv6 = ":" in args.host
    family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
    try:
        listener = socket.create_server((args.host, args.port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {args.host}, port {args.port}: {error}")
    # Accepted sockets inherit TCP_NODELAY. Without it, Nagle's algorithm can delay an update by 40
    # ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    os.umask(0o077)  # create the database with owner-only permissions
    try:
        store = Store(args.database)
    except sqlite3.Error as error:
        sys.exit(f"Cannot open {args.database}: {error}")
    config = uvicorn.Config(
        create_app(store, args.absence),
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        log_level="warning",
    )
    server = uvicorn.Server(config)
    _install_signal_handlers(server)
    url_host = f"[{args.host}]" if is_ipv6 else args.host
    print(f"Play at http://{url_host}:{listener.getsockname()[1]}/", flush=True)
    with closing(store):
        server.run([listener])


def _install_signal_handlers(server: uvicorn.Server) -> None:
    """Route termination signals to `server.handle_exit`, so that the store is closed before exit.

    Uvicorn does not handle SIGHUP, and re-raises SIGINT and SIGTERM after its shutdown.
    """
    signal.signal(signal.SIGINT, server.handle_exit)
    signal.signal(signal.SIGTERM, server.handle_exit)
    # not under nohup
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, server.handle_exit)


if __name__ == "__main__":
    main()
