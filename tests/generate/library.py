"""What the tests of generated bindings share."""

import json
from pathlib import Path

from tests.harness.sandbox import SandboxTest

KIT = Path(__file__).parent / "kit"


class GeneratedTest(SandboxTest):
    def start(self, header: str, source: str = "", *more: str, name: str = "lib") -> Path:
        """Makes the package NAME from a header and the C behind it."""
        self.box.write("vendor", {f"{name}.h": header, f"{name}.c": f'#include "{name}.h"\n{source}'})
        self.succeed(".", "package", "init", name, "--from", f"vendor/{name}.h", "--source", f"vendor/{name}.c", *more)
        return self.box.root / name

    def start_kit(self) -> Path:
        """Makes the package of kit/, with its reviewed rules."""
        package = self.start((KIT / "kit.h").read_text(), (KIT / "kit.c").read_text().partition("\n")[2], name="kit")
        return self.box.write(package, {"native/rules.toml": (KIT / "rules.toml").read_text()})

    def coverage(self, package: Path) -> dict[str, tuple[str, str]]:
        """The state of each function, with its reason."""
        details = json.loads(self.succeed(package, "bind", "coverage", "--json").stdout)["details"]
        return {entry["name"]: (entry["state"], entry["reason"]) for entry in details}
