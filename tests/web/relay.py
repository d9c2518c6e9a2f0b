"""A loopback TCP relay that can drop traffic without closing the connection."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class _RelayHandler(BaseRequestHandler):
    def handle(self):
        relay = self.server
        relay.is_online.wait()
        outage_count = relay.outage_count
        with suppress(OSError), socket.create_connection(relay.target) as upstream:
            peers = {self.request: upstream, upstream: self.request}
            while True:
                for source in select.select(peers, [], [])[0]:
                    if not (data := source.recv(65_536)):
                        return
                    if relay.outage_count == outage_count:
                        peers[source].sendall(data)


class Relay(ThreadingTCPServer):
    """Forwards each connection to `target_port` on 127.0.0.1."""

    daemon_threads = True

    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), _RelayHandler)
        self.target, self.outage_count = ("127.0.0.1", target_port), 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.is_online = threading.Event()
        self.is_online.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @contextmanager
    def drop_traffic(self):
        """Drop the traffic of open connections for good, and delay new ones until the exit."""
        self.is_online.clear()
        self.outage_count += 1
        try:
            yield
        finally:
            self.is_online.set()
