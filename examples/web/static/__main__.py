"""Build the static site that plays both games in the browser, and serve its files."""

import argparse
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from examples.web.static import BuildError, build_site


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.web.static", description=__doc__)
    parser.add_argument("destination", nargs="?", type=Path, default=Path("build", "play"))
    parser.add_argument("--port", type=int, default=8001, help="0 selects a free port")
    parser.add_argument(
        "--build-only", action="store_true", help="write the files without serving them"
    )
    args = parser.parse_args()
    handler_factory = partial(SimpleHTTPRequestHandler, directory=args.destination)
    try:
        build_site(args.destination)
        if args.build_only:
            return
        with ThreadingHTTPServer(("127.0.0.1", args.port), handler_factory) as server:
            print(f"Play at http://127.0.0.1:{server.server_port}/", flush=True)
            with suppress(KeyboardInterrupt):
                server.serve_forever()
    except (BuildError, OSError, OverflowError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
