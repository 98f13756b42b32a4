"""Handing a page to this machine's browser.

A file would not do: a browser that is packaged as a snap or a flatpak cannot read temporary files.
"""

import contextlib
import secrets
import socketserver
import threading
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler

from floodline.errors import HostError, InputError


@contextlib.contextmanager
def serving(page: Callable[[], str]) -> Iterator[str]:
    """Yields an address on loopback that other users cannot guess. Each visit calls `page`."""
    secret = f"/{secrets.token_urlsafe(12)}"

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if not secrets.compare_digest(self.path.partition("?")[0].encode(), secret.encode()):
                self._send(HTTPStatus.NOT_FOUND, "text/plain", "There is no replay here.")
                return
            try:
                self._send(HTTPStatus.OK, "text/html", page())
            except InputError as error:
                self._send(HTTPStatus.CONFLICT, "text/plain", str(error))

        def _send(self, status: HTTPStatus, type: str, text: str) -> None:
            body = text.encode(errors="replace")
            with contextlib.suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", f"{type}; charset=utf-8")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "no-store")
                self.send_header("X-Content-Type-Options", "nosniff")
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            pass

    try:
        server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler)
    except OSError as error:
        raise HostError(f"cannot listen on 127.0.0.1: {error.strerror}; use --html OUT") from None
    server.daemon_threads = True
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}{secret}"
        finally:
            server.shutdown()
