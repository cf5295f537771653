"""Talks to `august-pkg lsp` as an editor would."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tests.harness.sandbox import PRODUCT


class Client:
    def __init__(self, folder: Path, env: Mapping[str, str]) -> None:
        self.folder = folder
        self.process = subprocess.Popen([PRODUCT, "lsp"], env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.texts: dict[str, str] = {}
        self._count = 0
        self.request("initialize", {"rootUri": folder.as_uri()})

    def close(self) -> int:
        self.process.communicate()
        return self.process.returncode

    def frame(self, text: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(f"Content-Length: {len(text.encode())}\r\n\r\n{text}".encode())
        self.process.stdin.flush()

    def send(self, method: str, params: object = None, **more: object) -> None:
        self.frame(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}))

    def receive(self) -> Any:
        assert self.process.stdout
        length = int(self.process.stdout.readline().partition(b":")[2])
        return json.loads(self.process.stdout.read(2 + length))

    def request(self, method: str, params: object = None) -> Any:
        """The result, or else the error."""
        self._count += 1
        self.send(method, params, id=self._count)
        while (message := self.receive()).get("id") != self._count:
            pass
        return message.get("error") or message["result"]

    def edit(self, name: str, text: str) -> Any:
        """Opens or changes a file, and returns its diagnostics."""
        self._count += 1
        document: dict[str, object] = {"uri": (self.folder / name).as_uri(), "version": self._count}
        if name in self.texts:
            self.send("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        else:
            self.send("textDocument/didOpen", {"textDocument": document | {"text": text}})
        self.texts[name] = text

        while not document.items() <= (params := self.receive().get("params", {})).items():
            pass
        return params["diagnostics"]

    def ask(self, method: str, name: str, place: str = "|", **more: object) -> Any:
        """`place` is a piece of the open file, with `|` at the cursor."""
        text = self.texts[name]
        lines = text[:text.index(place.replace("|", "")) + place.index("|")].split("\n")
        position = {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}
        return self.request(f"textDocument/{method}", {"textDocument": {"uri": (self.folder / name).as_uri()}, "position": position, **more})
