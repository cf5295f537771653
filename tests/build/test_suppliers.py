"""One copy of a library for all the packages that need it: which build that is, and that it serves them all."""

import json

from tests.build.fixtures import BuildTest, cross_library, printing_application, publish_payload
from tests.harness import packages
from tests.harness.sandbox import remove


def component(name, version):
    return {"id": name, "version": version, "compatibilityKey": name, "linkage": "dynamic", "required": True}


class SupplierTest(BuildTest):
    def codec(self, value, *more, soname="libcodec.so.1"):
        source = "".join(f"long {symbol}(void) {{ return {value}; }}\n" for symbol in ("level", *more))
        return {f"lib/{soname}": self.box.compile_library(soname, source)}

    def adapter(self, name, calls="level", soname="libcodec.so.1"):
        source = f"long {calls}(void); long {name}_value_v1(void) {{ return {calls}(); }}"
        return {f"lib/lib{name}.so.1": self.box.compile_library(f"lib{name}.so.1", source, f"-l:{soname}")}

    def release(self, name, payload, *components, **more):
        self.minor = getattr(self, "minor", 0) + 1
        artifact = {**self.box.serve_artifact(f"{name}-{self.minor}", payload), "components": list(components)}
        files = packages.constant_package(name, [artifact], version=f"0.{self.minor}.0", **more)
        return self.box.publish(f"repositories/{name}", files, f"v0.{self.minor}.0")

    def bundling(self, name, value, version, calls="level"):
        codec = self.codec(value, *{calls} - {"level"})
        return self.release(name, self.adapter(name, calls) | codec, component("codec", version))

    def configure(self, app, text):
        """Keeps the application's `packages`, and replaces its other settings."""
        requests = (app / "main.yaml").read_text().partition("\n\n")[0].rstrip()
        self.box.write(app, {"main.yaml": f"{requests}\n\n{text}"})

    def test_a_debian_revision_reaches_every_package_and_the_reports_say_so(self):
        app = printing_application(self.box, {name: self.bundling(name, 1, "1:1.2-1") for name in ("png", "pdf")})
        self.assertEqual(self.succeed(app, "run").stdout, "1\n1\n")
        self.assertNotIn("is used", self.succeed(app, "tree").stdout)

        self.succeed(app, "add", self.bundling("pdf", 2, "1:1.2-1+deb12u1"), "--as", "pdf")
        self.assertEqual(self.succeed(app, "run", "--frozen").stdout, "2\n2\n")

        line = "libcodec.so.1: the build of pdf@0.3.0 is used for png@0.1.0 (codec 1:1.2-1+deb12u1 in place of 1:1.2-1)"
        for command in (["tree"], ["why", "codec"]):
            self.assertIn(line, self.succeed(app, *command).stdout)
        self.assertEqual(json.loads(self.succeed(app, "tree", "--json").stdout)["sharedLibraries"],
                         [{"library": "libcodec.so.1", "supplier": "pdf@0.3.0", "replaces": ["png@0.1.0"]}])
        listed = json.loads(self.succeed(app, "sbom").stdout)["components"]
        self.assertEqual([part["version"] for part in listed if part["name"] == "codec"], ["1:1.2-1+deb12u1"])

    def test_the_user_decides_where_versions_do_not(self):
        app = printing_application(self.box, {"png": self.bundling("png", 1, "1.2"), "pdf": self.bundling("pdf", 2, "1.2")})
        self.refuse(app, "build", saying=["NATIVE_CONFLICT", "codec 1.2", "under `suppliers:`"])
        for supplier, value in (("png", 1), ("pdf", 2)):
            self.configure(app, f"suppliers:\n  libcodec.so.1: {supplier}\n")
            self.assertEqual(self.succeed(app, "run").stdout, f"{value}\n{value}\n")
        for entry in ("libcodec.so.1: gif", "libcodec.so: png"):
            self.configure(app, f"suppliers:\n  {entry}\n")
            self.refuse(app, "build", saying=["CONFIG", "does not ship it"])

    def test_a_later_build_that_lacks_a_symbol_is_not_added(self):
        app = printing_application(self.box, {"png": self.bundling("png", 1, "1.2", calls="legacy")})
        self.succeed(app, "install")
        before = [(app / name).read_text() for name in ("main.yaml", "aug.lock.json")]
        later = self.bundling("pdf", 2, "1.3")
        self.refuse(app, "add", later, saying=["`png@0.1.0` needs `legacy`", "libcodec.so.1", "nothing changed"])
        self.assertEqual([(app / name).read_text() for name in ("main.yaml", "aug.lock.json")], before)

        self.configure(app, "suppliers:\n  libcodec.so.1: png\n")
        self.succeed(app, "add", later)

    def test_each_library_goes_by_its_own_component(self):
        def application(folder, ids, has_provenance):
            """`png` has the later `libother`, and `pdf` the later `libcodec`."""
            listing = {"components": [{"id": ids[0], "libraries": ["libcodec.so*"]}, {"id": ids[1], "libraries": ["libother*"]}]}
            files = {"provenance.json": json.dumps(listing).encode()} if has_provenance else {}
            requests = {}
            for name, codec, other in (("png", 1, 4), ("pdf", 2, 3)):
                libraries = self.codec(codec) | self.codec(other, soname="libother.so.1")
                requests[name] = self.release(name, self.adapter(name) | libraries | files,
                                              component(ids[0], f"1.{codec}"), component(ids[1], f"1.{other}"))
            return printing_application(self.box, requests, folder)

        for app in (application("listed", ("alpha", "beta"), True), application("named", ("codec", "libother"), False)):
            self.assertEqual(self.succeed(app, "run").stdout, "2\n2\n")
            self.assertIn("libother.so.1: the build of png@", self.succeed(app, "tree").stdout)

        app = application("unknown", ("alpha", "beta"), False)
        self.refuse(app, "build", saying=["NATIVE_CONFLICT", "suppliers"])
        self.configure(app, "suppliers:\n  libcodec.so.1: pdf\n  libother.so.1: png\n")
        self.assertEqual(self.succeed(app, "run").stdout, "2\n2\n")

    def test_components_with_two_names_are_compared_if_they_have_one_source(self):
        def release(name, value, component_id, source):
            listing = {"components": [{"id": component_id, "libraries": ["libcodec.so.1"],
                                       "package": {"type": "deb", "name": component_id, "source": {"name": source}}}]}
            codec = self.codec(value)
            payload = self.adapter(name) | codec | {"provenance.json": json.dumps(listing).encode()}
            return self.release(name, payload, component(component_id, f"1.2-{value}"))

        app = printing_application(self.box, {"png": release("png", 1, "libcodec1g", "codec"), "pdf": release("pdf", 2, "codec", "codec")})
        self.assertEqual(self.succeed(app, "run").stdout, "2\n2\n")
        self.assertIn("the build of pdf@0.2.0 is used for png@0.1.0", self.succeed(app, "tree").stdout)
        self.refuse(app, "add", release("pdf", 3, "codec", "codec-ng"), "--as", "pdf", saying=["NATIVE_CONFLICT", "suppliers"])

    def test_two_sonames_of_a_required_component_still_conflict(self):
        common = {"lib/libcommon.so": self.box.compile_library("libcommon.so", "int common;")}
        requests = {}
        for name, major in (("png", 1), ("pdf", 2)):
            codec = self.codec(major, soname=f"libcodec.so.{major}")
            requests[name] = self.release(name, self.adapter(name, soname=f"libcodec.so.{major}") | codec | common,
                                          component("codec", f"{major}.0"))
        self.refuse(printing_application(self.box, requests), "build", saying=["two kinds of `codec`"])

    def test_an_override_of_a_dependency_fixes_the_binding_above_it_or_changes_nothing(self):
        def base(*arguments, **keywords):
            own = self.box.compile_library("libbase.so.1", packages.constant_adapter("base", 0))
            return self.release("base", {"lib/libbase.so.1": own} | self.codec(*arguments, **keywords))

        first = base(1, "legacy")
        app = printing_application(self.box, {"png": self.release("png", self.adapter("png", "legacy"),
                                                                  dependencies={"base": first})})
        self.assertEqual(self.succeed(app, "run").stdout, "1\n")
        lock = (app / "aug.lock.json").read_text()

        for request, saying in ((base(2), "needs `legacy`"), (base(2, "legacy", soname="libcodec.so.2"), "needs `libcodec.so.1`")):
            self.configure(app, f'overrides:\n  base: "{request}"\n')
            self.refuse(app, "install", saying=[saying, "nothing changed"])
            self.assertEqual((app / "aug.lock.json").read_text(), lock)

        self.configure(app, f'overrides:\n  base: "{base(3, "legacy")}"\n')
        self.assertEqual(self.succeed(app, "run").stdout, "3\n")

    def supplier(self, version, value, *symbols):
        """A release of `base`, which carries libcodec."""
        own = self.box.compile_library("libbase.so.1", packages.constant_adapter("base", 0))
        artifact = self.box.serve_artifact(f"base-{version}", {"lib/libbase.so.1": own} | self.codec(value, *symbols))
        return self.box.publish("repositories/base", packages.constant_package("base", [artifact], version=version), f"v{version}")

    def test_upgrading_a_supplier_fixes_the_binding_above_it_or_changes_nothing(self):
        first = self.supplier("1.0.0", 1, "legacy")
        artifact = self.box.serve_artifact("png", self.adapter("png", "legacy"))
        artifact["runtime"]["supplied"] = [{"library": "libcodec.so.1", "package": "base"}]
        png = self.box.publish("repositories/png", packages.constant_package("png", [artifact], dependencies={"base": first}))
        app = printing_application(self.box, {"png": png})
        self.succeed(app, "add", first)
        before = [(app / name).read_text() for name in ("main.yaml", "aug.lock.json")]

        self.supplier("1.0.1", 2)
        self.refuse(app, "upgrade", saying=["needs `legacy`"])
        self.assertEqual([(app / name).read_text() for name in ("main.yaml", "aug.lock.json")], before)

        self.supplier("1.0.2", 3, "legacy")
        self.succeed(app, "upgrade")
        self.assertEqual(self.succeed(app, "run").stdout, "3\n")
        self.assertIn("[unified from 1.0.0]", self.succeed(app, "tree").stdout)

        # A mirror has only what is installed, and the lock says enough of the rest.
        self.succeed(app, "mirror", self.box.root / "mirror")
        away = (self.box.root / "repositories").rename(self.box.root / "away")
        for folder in (self.box.cache, app / ".aug-packages", app / ".aug-build"):
            remove(folder)
        mirrored = {"AUGUST_PKG_MIRROR": str(self.box.root / "mirror")}
        self.assertEqual(self.succeed(app, "run", "--frozen", "--offline", env=mirrored).stdout, "3\n")

        away.rename(self.box.root / "repositories")
        self.succeed(app, "remove", "base")
        self.assertEqual(self.succeed(app, "run").stdout, "1\n")

    def test_a_missing_symbol_is_found_for_macos_too(self):
        def release(name, symbol):
            codec = cross_library(self.box, "libcodec.dylib", f"long {symbol}(void) {{ return 1; }}", "macos-arm64")
            source = f"long {symbol}(void); long {name}_value_v1(void) {{ return {symbol}(); }}"
            adapter = cross_library(self.box, f"lib{name}.dylib", source, "macos-arm64", "libcodec.dylib")
            payload = {f"lib/lib{name}.dylib": adapter, "lib/libcodec.dylib": codec}
            return publish_payload(self.box, name, payload, "macos-arm64")

        app = printing_application(self.box, {"png": release("png", "legacy"), "pdf": release("pdf", "level")})
        self.configure(app, "suppliers:\n  libcodec.dylib: pdf\n")
        self.refuse(app, "build", "--target", "aarch64-apple-darwin", saying=["`png@0.1.0` needs `legacy`"])
