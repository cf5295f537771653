"""An HTTP proxy on loopback that sends every tunnel to one local port, whichever host the client names."""

import base64
import hashlib
import select
import socket
import socketserver
import threading


def md5(*parts: str) -> str:
    return hashlib.md5(":".join(parts).encode()).hexdigest()


def relay(client: socket.socket, port: int, limit: int | None = None) -> None:
    """Joins the client to the port. Once it has been sent `limit` bytes, the connection stays open but goes silent."""
    with socket.create_connection(("127.0.0.1", port)) as origin:
        other, sent = {origin: client, client: origin}, 0
        try:
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(8192):
                if limit is None or sent < limit:
                    other[ready].sendall(data)
                    sent += len(data) if ready is origin else 0
        except ConnectionError:
            pass


class Proxy(socketserver.ThreadingTCPServer):
    """It wants `user:hunter2`, by the scheme `Basic` or `Digest`."""

    daemon_threads = True

    def __init__(self, port: int, scheme: str = "Basic") -> None:
        super().__init__(("127.0.0.1", 0), Tunnel)
        self.port, self.scheme, self.tunnels = port, scheme, 0
        self.address = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def admits(self, head: str) -> bool:
        if self.scheme == "Basic":
            return base64.b64encode(b"user:hunter2").decode() in head
        return md5(md5("user", "test", "hunter2"), "n", md5("CONNECT", head.split()[1])) in head


class Tunnel(socketserver.BaseRequestHandler):
    server: Proxy

    def handle(self) -> None:
        while head := self.request.recv(65536).decode():
            if self.server.admits(head):
                self.server.tunnels += 1
                self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                return relay(self.request, self.server.port)
            challenge = f'Proxy-Authenticate: {self.server.scheme} realm="test", nonce="n"'
            self.request.sendall(f"HTTP/1.1 407 Who is it\r\n{challenge}\r\nContent-Length: 0\r\n\r\n".encode())
