"""Licences: the list, its gate, the bill of materials, and the texts that a bundle carries."""

import json
import uuid

from tests.harness.sandbox import remove, snapshot
from tests.packages.fixtures import bare_library, library, npm_archive
from tests.supply.fixtures import SupplyTest, crate, part

OTHER = "macos-arm64"


class ListTest(SupplyTest):
    def setUp(self):
        super().setUp()
        common = [crate("blake3", "1.5.0", "CC0-1.0 OR Apache-2.0"), part("libstdc++", "12", "see its notice")]
        artifacts = [self.described_artifact("deep", [*common, part("objc", "4", "Apple's own terms")], OTHER),
                     self.described_artifact("deep", common)]
        deep = self.publish_native("deep", artifacts, license="MIT")
        self.project = self.installed_app(user=self.publish("user", deep=deep))

    def test_it_lists_packages_and_the_components_of_every_target(self):
        self.assertEqual(self.succeed("app", "licenses").stdout, """\
deep@0.1.0    MIT
user@0.1.0    unknown
blake3@1.5.0  CC0-1.0 OR Apache-2.0  (in deep@0.1.0)
libstdc++@12  unknown  (in deep@0.1.0)
objc@4        Apple's own terms  (in deep@0.1.0)
deep@1.0      -  (wrapped by deep@0.1.0)
""")

    def test_the_allow_list_is_a_gate_that_nothing_unknown_passes(self):
        def refused(text):
            self.configure(text)
            result = self.refuse("app", "licenses", "--json", saying=["LICENSE"])
            return [entry["name"] for entry in json.loads(result.stdout) if not entry["allowed"]], result.stderr

        names, said = refused("licenses: [MIT, Zlib]\n")
        self.assertEqual(names, ["user", "blake3", "libstdc++", "objc"])
        self.assertIn("`blake3@1.5.0` is under `CC0-1.0 OR Apache-2.0`\n    app -> user@0.1.0 -> deep@0.1.0\n", said)
        self.assertEqual(len(refused("licenses: []\n")[0]), 5)

        stated = "licenses:\n  - mit\n  - Apache-2.0\n  - user: MIT\n  - libstdc++@12: MIT\n  - blake3: Zlib\n"
        self.assertEqual(refused(stated)[0], ["objc"])
        self.configure(stated + "  - objc: MIT\n")
        self.succeed("app", "licenses")

        self.configure("licenses: [MIT OR Zlib]\n")
        self.refuse("app", "licenses", saying=["CONFIG", "`MIT OR Zlib`"])

    def test_a_mirror_or_a_damaged_store_cannot_change_a_licence(self):
        before = self.succeed("app", "sbom").stdout
        self.succeed("app", "mirror", "../mirror")
        self.forget(self.project)
        remove(self.box.root / "repositories")
        self.box.server.routes.clear()
        self.box.env["AUGUST_PKG_MIRROR"] = str(self.box.root / "mirror")
        self.assertEqual(self.succeed("app", "sbom", "--offline").stdout, before)

        for file in [*self.box.cache.rglob("provenance.json"), *self.box.cache.glob("sources/sources-v1/*")]:
            file.write_bytes(file.read_bytes().replace(b"CC0", b"GPL").replace(b"MIT", b"ISC"))
        self.assertEqual(self.succeed("app", "sbom", "--offline").stdout, before)

    def test_what_cannot_be_fetched_stays_unknown_with_a_warning(self):
        result = self.succeed("app", "licenses", "--offline")
        self.assertIn(f"warning: cannot read the {OTHER} artifact", result.stderr)
        self.assertRegex(result.stdout, r"objc@4 +unknown")

    def test_the_bill_has_licences_plain_names_and_a_serial_number_of_its_contents(self):
        bill = json.loads(self.succeed("app", "sbom").stdout)
        self.assertEqual({entry["purl"].partition("?")[0]: (entry["name"], entry.get("licenses")) for entry in bill["components"]}, {
            "pkg:generic/deep@0.1.0": ("deep", [{"expression": "MIT"}]), "pkg:generic/user@0.1.0": ("user", None),
            "pkg:cargo/blake3@1.5.0": ("blake3", [{"expression": "CC0-1.0 OR Apache-2.0"}]),
            "pkg:generic/libstdc%2B%2B@12": ("libstdc++", None), "pkg:generic/deep@1.0": ("deep", None),
            "pkg:generic/objc@4": ("objc", [{"license": {"name": "Apple's own terms"}}])})

        contents = json.dumps({**bill, "serialNumber": ""}, separators=(",", ":"))
        self.assertEqual(bill["serialNumber"], uuid.uuid5(uuid.UUID(bytes=b"august-pkg sbom1"), contents).urn)


class TextTest(SupplyTest):
    def test_a_bundle_carries_the_texts_of_every_kind_of_source_package(self):
        self.box.write(".", {"packed.tgz": npm_archive({**library("packed"), "COPYING.txt": "Packed terms.", "license.c": "code"})})
        self.box.write("mono", {"LICENSE": "Shared terms.", "secret": "A key.", **{f"near/{path}": text for path, text in library("near").items()}})
        (self.box.root / "mono/near/LICENSE").symlink_to("../LICENSE")
        (self.box.root / "mono/near/NOTICE").symlink_to("../secret")
        files = {**library("dual"), "LICENSE-MIT": "First.\n", "LICENSE-APACHE": "Second.\n", "THIRD_PARTY_NOTICES.md": "Others."}
        app = self.app("", packed="../packed.tgz", near="../mono/near", dual=self.box.publish("repositories/dual", files),
                       bare=self.box.publish("repositories/bare", bare_library("bare")))

        self.succeed(app, "bundle", "--out", "../out")
        self.succeed(app, "bundle", "verify", "../out")
        self.assertEqual(snapshot(self.box.root / "out/share/august-licenses"), {
            "packed@0.1.0/LICENSE": b"Packed terms.", "near@0.1.0/LICENSE": b"Shared terms.", "dual@0.1.0/THIRD_PARTY_NOTICES.md": b"Others.",
            "dual@0.1.0/LICENSE": b"==> LICENSE-APACHE <==\n\nSecond.\n\n==> LICENSE-MIT <==\n\nFirst.\n\n"})

    def test_a_text_is_no_part_of_the_digest(self):
        locks = []
        for index, texts in enumerate(({}, {"LICENSE.md": "Terms."})):
            self.box.write("geo", {**library("geo"), **texts})
            locks.append(self.lock(self.installed_app(folder=f"app{index}", geo="../geo")))
        self.assertEqual(locks[0], locks[1])
