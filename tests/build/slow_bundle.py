"""A bundle near its limits."""

from tests.build.fixtures import BuildTest, printing_application, publish_payload
from tests.harness import packages


class LargeBundleTest(BuildTest):
    def test_a_bundle_with_a_large_manifest_verifies(self):
        folder = "f" * 90
        payload = {"lib/libwide.so": self.box.compile_library("libwide.so", packages.constant_adapter("wide", 1)),
                   **{f"{folder}/{index}": b"" for index in range(14_000)}}
        app = printing_application(self.box, {"wide": publish_payload(self.box, "wide", payload)}, "wide")
        self.succeed(app, "bundle", "--out", "../large")
        self.assertGreater((self.box.root / "large/bundle.json").stat().st_size, 4 << 20)
        self.succeed(".", "bundle", "verify", "large")
