"""A real HTTPS server on loopback, whose answers each test chooses."""

import ssl
import subprocess
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


@dataclass
class Request:
    path: str
    headers: dict[str, str]  # Names are in lower case.


class Exchange(BaseHTTPRequestHandler):
    """One request, and the means to answer it well or badly."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def answer(self, body: bytes = b"", status: int = 200, headers: Mapping[str, str] | None = None) -> None:
        self.begin(status, {"Content-Length": str(len(body)), **(headers or {})})
        self.wfile.write(body)

    def begin(self, status: int, headers: Mapping[str, str]) -> None:
        """Sends only the head; the caller writes to `wfile` and may set `close_connection`."""
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self) -> None:
        self.server.log.append(Request(self.path, {name.lower(): value for name, value in self.headers.items()}))
        route = self.server.routes.get(self.path.partition("?")[0])
        if route is None:
            self.answer(status=404)
        elif isinstance(route, bytes):
            self.answer(route)
        else:
            route(self)

    do_POST = do_GET

    def handle(self) -> None:
        try:
            super().handle()
        except OSError:
            pass  # Clients that hang up or distrust us are what some tests are about.

    def log_message(self, format: str, *args: object) -> None:
        pass


Route = bytes | Callable[[Exchange], None]


def make_certificate(folder: Path, names: str = "DNS:localhost,IP:127.0.0.1") -> tuple[Path, Path]:
    """A self-signed certificate for loopback, which clients also take as their authority, and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    if not certificate.exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc",
                        "-subj", "/CN=localhost", "-addext", "basicConstraints=CA:FALSE",
                        "-addext", f"subjectAltName={names}", "-keyout", key, "-out", certificate],
                       check=True, capture_output=True)
    return certificate, key


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, certificate: Path, key: Path) -> None:
        super().__init__(("127.0.0.1", 0), Exchange)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.url = f"https://127.0.0.1:{self.server_port}"
        self.routes: dict[str, Route] = {}
        self.log: list[Request] = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def serve(self, path: str, route: Route) -> str:
        """Answers the path with these bytes or this function, and returns its URL."""
        self.routes[path] = route
        return self.url + path

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
