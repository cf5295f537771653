"""`package build`: the overlay, sources, closures, other targets, and what it refuses."""

import json
import os
import shutil

import jsonschema

from tests.harness import packages
from tests.harness.packages import HOST
from tests.harness.sandbox import CHECKOUT, PRODUCT, remove, snapshot
from tests.release.author import (ANSWER_MAIN, ARCHIVE, OTHER_ID, OTHER_TRIPLE, AuthorTest, append, edit, members,
                                  read_json)

COMPONENT = """[[components]]
id = "helpers"
version = "2"
compatibility_key = "helpers"
linkage = "dynamic"
license = "MIT"
notices = ["{notice}"]
libraries = ["libouter.*", "libinner.*"]
"""


class OverlayTest(AuthorTest):
    def test_an_application_follows_the_last_build_and_never_starts_one(self):
        package = self.answer()
        manifest = (package / "aug-package.json").read_bytes()
        app = self.box.application(ANSWER_MAIN, {"answer": "../answer"})
        self.refuse(app, "run", saying=["NATIVE_LOCAL:", "package build"])
        self.succeed(package, "package", "build")
        self.assertEqual(self.succeed(app, "run").stdout, "41\n")

        edit(package / "native/adapter.c", "41", "42")
        self.refuse(app, "run", saying=["NATIVE_LOCAL_STALE", "package build"])
        self.succeed(package, "package", "build")
        self.assertEqual(self.succeed(app, "run").stdout, "42\n")
        self.assertEqual((package / "aug-package.json").read_bytes(), manifest)

    def test_test_rebuilds_only_what_is_missing_or_stale(self):
        package = self.answer()
        append(package / "src/api.aug", "test answer:\n    when asked:\n        it answers:\n"
                                        "            assert(answer() == 42)\n")
        self.assertIn("0 passed, 1 failed", self.refuse(package, "test", saying=["Building"]).stdout)
        edit(package / "native/adapter.c", "41", "42")
        self.assertIn("Building", self.succeed(package, "test").stderr)
        self.assertNotIn("Building", self.succeed(package, "test").stderr)
        remove(self.box.cache)
        self.assertIn("1 passed, 0 failed", self.succeed(package, "test").stdout)


class BuildTest(AuthorTest):
    def test_two_builds_give_the_same_bytes(self):
        for language in ("c", "cpp", "rust"):
            with self.subTest(language):
                first = self.starter(language, f"{language}/tally")
                second = self.box.root / language / "deeper, with 'odd' name/elsewhere"
                for name, data in reversed(snapshot(first).items()):
                    os.utime(self.box.write(second, {name: data}) / name, (1e9, 1e9))
                self.succeed(first, "package", "build")
                self.box.output(second, "sh", "-c", 'umask 077 && exec "$@"', "sh", PRODUCT, "package", "build",
                                env={"TZ": "Asia/Tokyo", "USER": "other", "CFLAGS": "-g", "RUSTFLAGS": "-g"})
                self.assertEqual(members(first / ARCHIVE), members(second / ARCHIVE))
                self.assertEqual((first / ARCHIVE).read_bytes(), (second / ARCHIVE).read_bytes())

    def test_the_record_is_exact_and_merges_other_machines_archives(self):
        package, elsewhere = self.answer(), self.answer("elsewhere")
        for folder in (package, elsewhere):
            append(folder / "native/recipe.toml", f'[targets.{OTHER_TRIPLE}]\nfloor = "2.38"\n')
        self.succeed(elsewhere, "package", "build", "--target", OTHER_TRIPLE)
        shutil.copytree(elsewhere / "dist", package / "dist")
        self.succeed(package, "package", "build", "--record")

        jsonschema.validate(read_json(package / "aug-package.json"),
                            read_json(CHECKOUT / "registry-schema/aug-package.schema.json"))
        artifacts = {entry["id"]: entry for entry in read_json(package / "aug-package.json")["native"]["artifacts"]}
        self.assertEqual(set(artifacts), {HOST, OTHER_ID})
        self.assertEqual(artifacts[OTHER_ID]["target"]["minimumLibc"], "2.38")
        for name, entry in artifacts.items():
            archive = package / f"dist/native-{name}.tar.gz"
            files = members(archive)
            self.assertEqual(entry["url"], f"{self.box.server.url}/v0.1.0/{archive.name}")
            self.assertEqual(entry["sha256"], packages.digest(archive.read_bytes()))
            self.assertEqual(entry["maximumDownloadBytes"], archive.stat().st_size)
            self.assertEqual(entry["maximumUnpackedBytes"], sum(map(len, files.values())))
            self.assertEqual(set(files), {"files.json", "runtime-files.json", "provenance.json", "header-check.json",
                                          "THIRD_PARTY_NOTICES.md", "lib/libanswer.so.1"})

    def test_an_archive_that_is_not_what_it_says_is_not_recorded(self):
        package = self.answer()
        append(package / "native/recipe.toml", f"[targets.{OTHER_TRIPLE}]\n")
        record = ["package", "build", "--record", "--no-build"]
        self.refuse(package, *record, saying=["NATIVE_LOCAL", "no archive"])
        self.succeed(package, "package", "build")
        manifest = (package / "aug-package.json").read_bytes()
        good, other = members(package / ARCHIVE), f"dist/native-{OTHER_ID}.tar.gz"
        for name, data, saying in [
            (ARCHIVE, b"<html>Sign in</html>", [ARCHIVE]),
            (ARCHIVE, packages.tarball({"lib/libanswer.so.1": b""}), ["not made by `package build`"]),
            (ARCHIVE, packages.tarball({**good, "lib/libanswer.so.1": b"other"}),
             ["NATIVE_INTEGRITY", "libanswer.so.1"]),
            (other, packages.tarball(good), [other, "another target"]),
        ]:
            remove(package / "dist")
            self.box.write(package, {name: data})
            self.refuse(package, *record, saying=saying)
            self.assertEqual((package / "aug-package.json").read_bytes(), manifest)

    def test_generated_declarations_never_replace_the_authors_code(self):
        package = self.answer()
        edit(package / "native/adapter.h", '"bindings"', '"api"')
        code = (package / "src/api.aug").read_text()
        self.refuse(package, "package", "build", saying=["NATIVE_RECIPE", "api.aug", "AUG_MODULE"])
        self.assertEqual((package / "src/api.aug").read_text(), code)

    def test_a_hand_edit_of_a_generated_file_is_never_lost(self):
        package = self.answer()
        self.succeed(package, "package", "build")
        edit(package / "native/adapter.h", '"bindings"', '"raw"')
        edit(package / "src/api.aug", "from bindings", "from raw")
        for name, before, after in [("src/bindings.aug", "extern", "mine():\n    pass\nextern"),
                                    ("src/bindings.aug", "\n\n", "\n// Mine.\n\n"),
                                    ("native.abi.json", '"uses"', '"workerSafe": true, "uses"')]:
            generated = (package / name).read_text()
            edit(package / name, before, after)
            kept = snapshot(package / "src"), (package / "native.abi.json").read_bytes()
            self.refuse(package, "package", "build", saying=[f"`{name}` is generated", "edited by hand"])
            self.assertEqual((snapshot(package / "src"), (package / "native.abi.json").read_bytes()), kept)
            (package / name).write_bytes(generated.replace("\n", "\r\n").encode())
        self.succeed(package, "package", "build")

    def test_declarations_without_checksums_are_replaced_only_if_unedited(self):
        package = self.answer()
        self.succeed(package, "package", "build")
        unsummed = ("// Written by `august-pkg package build` from native/adapter.h.\n\n"
                    "extern C nativeAnswer() returns int\n")
        self.succeed(self.box.write(package, {"src/bindings.aug": unsummed}), "package", "build")
        self.assertEqual((package / "src/bindings.aug").read_text(), unsummed)

        edit(package / "native/adapter.h", "AUG_NAME", 'AUG_NAME("again") AUG_NAME')
        self.box.write(package, {"src/bindings.aug": unsummed + "extern C mine()\n"})
        self.refuse(package, "package", "build", saying=["edited by hand"])
        self.succeed(self.box.write(package, {"src/bindings.aug": unsummed}), "package", "build")
        self.assertIn("extern C again()", (package / "src/bindings.aug").read_text())

    def test_a_module_that_the_header_no_longer_names_is_removed(self):
        package = self.answer()
        self.succeed(package, "package", "build")
        edit(package / "native/adapter.h", '"bindings"', '"raw"')
        edit(package / "src/api.aug", "from bindings", "from raw")
        self.succeed(package, "package", "build")
        self.assertEqual(sorted(snapshot(package / "src")), ["api.aug", "export.aug", "raw.aug"])

    def test_generated_declarations_import_the_capability_that_they_use(self):
        package = self.answer()
        edit(package / "native/adapter.h", "AUG_NAME", 'AUG_USES("FileReader.read") AUG_NAME')
        self.succeed(package, "package", "build")
        self.succeed(package, "check")
        self.assertIn("uses FileReader.read", (package / "src/bindings.aug").read_text())
        edit(package / "native/adapter.h", "FileReader.read", "FileReader.read\\nextern C other()")
        self.refuse(package, "package", "build", saying=["AUG_USES must be", "adapter.h:5"])

    def test_sources_are_fetched_checked_and_patched(self):
        package = self.answer()
        tarball = packages.tarball({"deep-1.0/deep.c": b"int deep(void) {\n  return 6;\n}\n",
                                    "deep-1.0/.version": b"1\n", "._deep-1.0": b"\0\5\26\7 from macOS"})
        url = self.box.server.serve("/deep.tar.gz", tarball)
        self.box.write(package, {
            "native/seven.patch": "--- a/deep.c\n+++ b/deep.c\n@@ -1,3 +1,3 @@\n"
                                  " int deep(void) {\n-  return 6;\n+  return 7;\n }\n",
            "native/adapter.c": '#include "adapter.h"\nint deep(void);\n'
                                'int64_t answer_v1(void) { return 6 * deep(); }\n'})
        recipe = package / "native/recipe.toml"
        edit(recipe, '"adapter.c",', '"adapter.c", "{sources}/deep/deep.c",')
        append(recipe, f'[[sources]]\nname = "deep"\nurl = "{url}"\nsha256 = "{"0" * 64}"\npatches = ["seven.patch"]\n')
        self.refuse(package, "package", "build", saying=["NATIVE_INTEGRITY", "`deep`", packages.digest(tarball)])
        edit(recipe, "0" * 64, packages.digest(tarball))
        self.refuse(package, "package", "build", "--offline", saying=["NATIVE_OFFLINE", "`deep`"])
        self.succeed(package, "package", "build")
        self.assertEqual(self.succeed(self.box.application(ANSWER_MAIN, {"answer": "../answer"}), "run").stdout, "42\n")
        self.assertNotIn(" deep", self.dynamic_section(members(package / ARCHIVE)["lib/libanswer.so.1"]))

        edit(package / "native/seven.patch", "-  return 6;", "-  return 5;")
        self.refuse(package, "package", "build", "--offline", saying=["NATIVE_BUILD", "`deep`", "seven.patch"])

    def test_a_search_path_is_patched_on_a_stripped_copy(self):
        objects = self.box.root / "objects"
        self.box.compile_library("libinner.so.1", "int inner(void) { return 40; }")
        outer = self.box.compile_library("libouter.so.1", "int inner(void); int outer(void) { return inner() + 2; }",
                                         "-l:libinner.so.1", f"-Wl,-rpath={objects}")
        (objects / "libinner.so.1").rename(objects / "libinner.so.1.2")
        (objects / "libinner.so.1").symlink_to("libinner.so.1.2")
        package = self.answer()
        self.box.write(package, {"native/helpers.txt": "Terms.\n", "native/adapter.c":
                                 '#include "adapter.h"\nint outer(void);\n'
                                 'int64_t answer_v1(void) { return outer(); }\n'})
        recipe = package / "native/recipe.toml"
        self.refuse(package, "package", "build", saying=["does not load", "undefined symbol: outer"])
        edit(recipe, '"-nostdlib"]', f'"-L{objects}", "-l:libouter.so.1"]')
        self.refuse(package, "package", "build", saying=["cannot find `libouter.so.1`", "library_paths"])
        edit(recipe, "[release]", f'library_paths = ["{objects}"]\n[release]')
        self.refuse(package, "package", "build", saying=["no component covers", "libinner.so.1"])
        append(recipe, COMPONENT.format(notice="helpers.txt"))
        self.succeed(package, "package", "build")

        files = members(package / ARCHIVE)
        self.assertEqual((objects / "libouter.so.1").read_bytes(), outer)
        self.assertIn(b".debug_info", outer)
        self.assertNotIn(b".debug_info", files["lib/libouter.so.1"])
        for name in ("lib/libanswer.so.1", "lib/libouter.so.1"):
            self.assertIn("runpath: [$ORIGIN]", self.dynamic_section(files[name]))
        self.assertEqual(files["licenses/helpers/helpers.txt"], b"Terms.\n")
        remove(objects)
        self.assertEqual(self.succeed(self.box.application(ANSWER_MAIN, {"answer": "../answer"}), "run").stdout, "42\n")

    def test_a_library_with_two_names_is_bundled_once(self):
        objects = self.box.root / "objects"
        source = "static int calls; int count(void) { return ++calls; }"
        self.box.compile_library("libalias.so.1", source)
        self.box.compile_library("libinner.so.1", source)
        self.box.compile_library("libouter.so.1", "int count(void); int outer(void) { return count(); }",
                                 "-l:libalias.so.1")
        (objects / "libalias.so.1").unlink()
        (objects / "libalias.so.1").symlink_to("libinner.so.1")
        package = self.answer()
        self.box.write(package, {"native/helpers.txt": "Terms.\n", "native/adapter.c": '#include "adapter.h"\n'
                                 "int outer(void), count(void);\n"
                                 "int64_t answer_v1(void) { return outer() + count(); }\n"})
        recipe = package / "native/recipe.toml"
        edit(recipe, '"-nostdlib"]',
             f'"-L{objects}", "-l:libouter.so.1", "-l:libinner.so.1"]\nlibrary_paths = ["{objects}"]')
        append(recipe, COMPONENT.format(notice="helpers.txt"))
        self.succeed(package, "package", "build")
        self.assertNotIn("lib/libalias.so.1", members(package / ARCHIVE))
        remove(objects)
        self.assertEqual(self.succeed(self.box.application(ANSWER_MAIN, {"answer": "../answer"}), "run").stdout, "3\n")

    def test_prebuilt_libraries_are_audited_and_packed(self):
        package = self.answer()
        append(package / "native/recipe.toml", "[targets.aarch64-apple-darwin]\n")
        macos = ["package", "build", "--target", "aarch64-apple-darwin"]
        archive = package / "dist/native-macos-arm64.tar.gz"
        self.succeed(package, *macos)
        dylib = members(archive)["lib/libanswer.1.dylib"]

        self.refuse(package, *macos, "--prebuilt", self.box.write("mac", {}), saying=["libanswer.1.dylib"])
        self.succeed(package, *macos, "--record", "--prebuilt", self.box.write("mac", {"libanswer.1.dylib": dylib}))
        self.assertTrue(json.loads(members(archive)["provenance.json"])["prebuilt"])
        (artifact,) = read_json(package / "aug-package.json")["native"]["artifacts"]
        self.assertEqual(artifact["target"], packages.TARGETS["macos-arm64"])

        self.box.compile_library("libanswer.so.1", "int other(void) { return 1; }")
        self.refuse(package, "package", "build", "--prebuilt", "../objects", saying=["answer_v1"])
        self.assertFalse((package / ARCHIVE).exists())

    def test_a_prebuilt_file_that_is_not_for_the_target_is_named(self):
        package = self.answer()
        append(package / "native/recipe.toml", f"[targets.{OTHER_TRIPLE}]\n")
        self.succeed(package, "package", "build", "--target", OTHER_TRIPLE)
        foreign = members(package / f"dist/native-{OTHER_ID}.tar.gz")["lib/libanswer.so.1"]
        for content in (foreign, b"INPUT(libanswer.so.2)"):
            folder = self.box.write("prebuilt", {"libanswer.so.1": content})
            self.refuse(package, "package", "build", "--prebuilt", str(folder), saying=["is not a shared library for"])

    def test_a_failed_build_keeps_the_last_good_one(self):
        package = self.starter("c")
        self.succeed(package, "package", "build", "--record")
        kept = [package / name for name in (ARCHIVE, "aug-package.json", ".aug-build/overlay.json")]
        before = [file.read_bytes() for file in kept]
        source = package / "native/adapter.c"
        good = source.read_text()
        for mistake, saying in [(("++tally->count;", "++tally->typo;"), ["NATIVE_BUILD", "typo"]),
                                (("  free(tally->longest);\n", ""), ["leak"])]:
            source.write_text(good.replace(*mistake))
            self.refuse(package, "package", "build", "--record", saying=saying)
            self.assertEqual([file.read_bytes() for file in kept], before)

    def test_tools_and_system_packages_are_checked_before_building(self):
        package = self.answer()
        recipe = package / "native/recipe.toml"
        good = recipe.read_text()
        for addition, saying in [
            ('[tools]\nclang = "19.0"\n', ["NATIVE_TOOL", "pins clang to `19.0`", "is version 19.1"]),
            ('[tools]\ncmake = ">=99"\n', ["NATIVE_TOOL", "pins cmake to `>=99`"]),
            ('[[components]]\nid = "a"\ncompatibility_key = "a"\nlinkage = "static"\nlicense = "MIT"\n'
             'debian_package = "libnot-there-dev"\n', ["NATIVE_TOOL", "libnot-there-dev"]),
        ]:
            recipe.write_text(good + addition)
            self.refuse(package, "package", "build", saying=saying)
            self.assertEqual(list(package.rglob("*.so.1")), [])
        self.refuse(package, "package", "build", "--target", OTHER_TRIPLE, saying=["NATIVE_TARGET", OTHER_TRIPLE])


class AdoptTest(AuthorTest):
    def test_an_adopted_package_keeps_its_descriptor_and_keys(self):
        library = self.box.compile_library("libaug_deep.so.1", packages.constant_adapter("deep", 1))
        artifact = self.box.serve_artifact("releases/v0.1.0/deep", {"lib/libaug_deep.so.1": library})
        artifact["components"] = [{"id": 'https://example.invalid/"deep"', "version": "3.1", "linkage": "static",
                                   "compatibilityKey": "aug-deep-runtime", "required": True}]
        package = self.box.write("deep", {
            **packages.constant_package("deep", [artifact], version="0.2.0"), "THIRD_PARTY_NOTICES.md": "Deep.\n",
            "native/include/deep.h": '#include "aug_native.h"\n#ifdef __cplusplus\nextern "C"\n#endif\n'
                                     "int64_t deep_value_v1(void);\n",
            "native/src/deep.c": packages.constant_adapter("deep", 2)})
        before = snapshot(package)
        self.succeed(package, "package", "init", "--adopt")
        self.assertEqual({name: data for name, data in snapshot(package).items() if name != "native/recipe.toml"},
                         before)
        self.refuse(package, "package", "init", "--adopt", saying=["NATIVE_INIT", "already"])

        manifest = read_json(package / "aug-package.json")
        musl = {**artifact, "id": "musl", "target": {"triple": "x86_64-unknown-linux-musl", "os": "linux", "arch": "x64",
                                                     "cpuBaseline": "x86-64", "libc": "musl"}}
        wider = {**manifest, "native": {**manifest["native"], "artifacts": [artifact, musl]}}
        self.box.write(package, {"aug-package.json": json.dumps(wider)})
        self.refuse(package, "package", "build", "--record", saying=["would drop `x86_64-unknown-linux-musl`"])

        self.succeed(self.box.write(package, {"aug-package.json": json.dumps(manifest)}), "package", "build", "--record")
        (rebuilt,) = read_json(package / "aug-package.json")["native"]["artifacts"]
        self.assertEqual((package / "native.abi.json").read_bytes(), before["native.abi.json"])
        for key in ("components", "link", "target"):
            self.assertEqual(rebuilt[key], artifact[key])
        self.assertEqual(rebuilt["url"], f"{self.box.server.url}/releases/v0.2.0/native-{HOST}.tar.gz")
        app = self.box.application("import deep from deep\nprint(value=deep())\n", {"deep": "../deep"})
        self.assertEqual(self.succeed(app, "run").stdout, "2\n")
