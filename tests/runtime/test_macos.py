"""The runtime for macOS cannot run here, but all that it needs must be there to link against."""

import re

from tests.harness.sandbox import CHECKOUT, TOOLCHAIN, SandboxTest


class MacOS(SandboxTest):
    def symbols(self, which):
        archive = TOOLCHAIN / "lib/august/aarch64-apple-darwin/libaugust_runtime.a"
        listing = self.box.output(".", "llvm-nm-19", "--just-symbol-name", which, archive)
        return {line for line in listing.split() if not line.endswith(":")}

    def test_the_system_interface_has_every_symbol_that_the_runtime_needs(self):
        offered = set(re.findall(r"\w+", (CHECKOUT / "runtime/start/libSystem.tbd").read_text()))
        self.assertEqual(self.symbols("--undefined-only") - self.symbols("--defined-only") - offered, {"_AugMain"})
