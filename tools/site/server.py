"""Serves a built site on the loopback address, with no more help than GitHub Pages gives."""

import sys
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socket import SHUT_RDWR, socket
from typing import Any, Self

# Spelt out, because some systems map .js and .mjs to types that browsers refuse.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
}


class SiteServer(ThreadingHTTPServer):
    """As a context manager, it serves from a thread."""

    request_queue_size = 64

    def __init__(self, site: Path, prefix: str = "/", port: int = 0) -> None:
        self.site, self.prefix = site, prefix
        self.connections: set[socket] = set()
        # Elsewhere this allows a quick restart. On Windows it allows a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Kept-alive connections are cut too, or a browser would go on being served."""
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(SHUT_RDWR)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # or each small file waits 40 ms behind its headers
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES
    server: SiteServer

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def do_GET(self) -> None:
        if self.path.startswith(self.server.prefix):
            super().do_GET()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.site)
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def log_message(self, format: str, *args: Any) -> None:
        pass
