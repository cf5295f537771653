"""The bill of materials against CycloneDX's own schema, and a real build's components through to an audit."""

import json

import jsonschema

from tests.harness.conda import conda_package
from tests.packages.fixtures import bare_library, npm_archive
from tests.release.author import ANSWER
from tests.supply.fixtures import SupplyTest, advisory, crate, events, part


class SchemaTest(SupplyTest):
    def test_a_bill_with_every_kind_of_material_is_valid(self):
        folder = next(conda_package("cyclonedx-python-lib").rglob("bom-1.6*.schema.json")).parent
        schema, *others = (json.loads(next(folder.glob(name)).read_text()) for name in ("bom-1.6*.json", "spdx*.json", "jsf*.json"))

        def local(uri):
            (found,) = (other for other in others if other["$id"].rpartition("/")[2][:3] == uri.rpartition("/")[2][:3])
            return found

        resolver = jsonschema.RefResolver.from_schema(schema, handlers={"http": local, "https": local})
        validator = jsonschema.Draft7Validator(schema, resolver=resolver)

        parts = [crate("blake3", "1.5.0", "CC0-1.0 OR Apache-2.0"), part("libstdc++", "12", "see its notice"),
                 part("https://github.com/a/b", "1", "Their own terms"), part("pkg:deb/debian/c++", "1:2+b1", "A-Newer-One-9.0")]
        self.box.write(".", {"packed.tgz": npm_archive(bare_library("packed"))})
        app = self.installed_app(deep=self.binding(*parts, license="MIT"), twin=self.binding(*parts, name="twin"), packed="../packed.tgz")
        bill = json.loads(self.succeed(app, "sbom").stdout)
        self.assertEqual([error.message for error in validator.iter_errors(bill)], [])

        bill["components"][0]["licenses"] = [{"license": {"id": "A-Newer-One-9.0"}}]
        self.assertFalse(validator.is_valid(bill))

    def test_a_recipe_s_debian_package_is_found_by_its_source(self):
        component = '[[components]]\nid = "z"\ncompatibility_key = "z"\nlinkage = "static"\nlicense = "Zlib"\ndebian_package = "zlib1g-dev"\n'
        self.box.write("answer", {**ANSWER, "native/recipe.toml": ANSWER["native/recipe.toml"] + component})
        self.succeed("answer", "package", "build")
        app = self.installed_app(answer="../answer")
        self.assertRegex(self.succeed(app, "sbom").stdout, r'"pkg:deb/debian/zlib1g-dev@[^"]+\?distro=debian-\d+&upstream=zlib"')

        record = advisory("DSA-1", "Debian zlib", events("ECOSYSTEM", "introduced=0", "fixed=9:1"))
        self.assertIn("DSA-1 affects z@", self.refuse(app, "audit", "--db", self.box.write("db", {"a.json": json.dumps(record)}), saying=[]).stdout)

    def test_a_build_s_crates_are_found_whether_or_not_its_recipe_lists_them(self):
        adapter = self.box.copy("adapters/blake3")
        self.succeed(adapter, "package", "build", "--offline")
        records = {f"{name}.json": json.dumps(advisory(name, f"crates.io {name}", events("SEMVER", "introduced=0")))
                   for name in ("arrayvec", "blake3", "cc")}
        report = self.refuse(adapter, "audit", "--db", self.box.write("db", records), "--json", saying=[]).stdout
        # `cc` only builds, and is not linked.
        self.assertEqual([finding["id"] for finding in json.loads(report)["findings"]], ["arrayvec", "blake3"])
