"""What a build may take from the author's machine, what it must own up to, and what must stay out of the archive."""

import json

from tests.harness.sandbox import remove
from tests.release.author import ARCHIVE, AuthorTest, append, edit, members

TEST = "test answer:\n    when asked:\n        it answers:\n            assert(answer() > 0)\n"
# It writes what a script can see into the library, as the builds of OpenSSL and FFmpeg do.
RECORDING = {
    "configure": 'echo "const char about[] = \\"$(pwd -P) $PWD $(git describe --tags 2>/dev/null) '
                 '$(env | grep -E "=[a-z-]+$" | tr "\\n" " ")\\";" > about.h\n'
                 '"$CC" -fPIC -c "$PWD/deep.c"',
    "deep.c": '#include "about.h"\nvolatile int at;\nlong deep(void) { return about[at] + __FILE__[at]; }\n',
    "COPYING": "Deep's terms.\n",
}


class ArchiveTest(AuthorTest):
    def published(self, package):
        """All the bytes that would be uploaded."""
        return b"".join(data for archive in package.glob("dist/*.tar.gz") for data in members(archive).values())

    def test_nothing_of_the_caller_s_reaches_the_archives(self):
        package = self.answer("secret project/answer")
        self.with_source(package, RECORDING, query="?token=secret-query")
        edit(package / "native/recipe.toml", 'flags = ["-ffreestanding"]',
             'flags = ["-ffreestanding", "-I{env.SDK}"]\nenvironment = ["FLAVOUR"]')
        sdk = self.box.write("secret-sdk", {"sdk.h": "typedef int sdk_t;\n"})
        edit(package / "native/adapter.h", "#ifdef __cplusplus", "#include <sdk.h>\n#ifdef __cplusplus")
        self.box.publish(package, {}, "secret-tag")
        self.succeed(package, "package", "build", env={"TOKEN": "secret-token", "FLAVOUR": "mint", "SDK": str(sdk)})

        published = self.published(package)
        for expected in (b"FLAVOUR=mint", b"/nonexistent/", b"Deep's terms."):
            self.assertIn(expected, published)
        for private in (b"secret", str(self.box.root).encode()):
            self.assertFalse(private in published, private)

    def test_the_caller_s_search_paths_change_nothing(self):
        package = self.answer()
        for file in ("adapter.h", "adapter.c"):
            append(package / "native" / file, "#if __has_include(<stray.h>)\n#error found\n#endif\n")
        stray = str(self.box.write("stray", {"stray.h": ""}))
        self.succeed(package, "package", "build", env={"CPATH": stray, "C_INCLUDE_PATH": stray})

    def test_a_folder_s_name_is_never_read_by_a_shell(self):
        package = self.starter("cpp", "$(touch ran) `touch ran`; a=b/tally")
        self.succeed(package, "package", "build")
        self.assertEqual(list(self.box.root.rglob("ran")), [])
        self.assertFalse(b"touch ran" in self.published(package))

    def test_a_static_library_is_traced_if_any_of_it_is_linked_in(self):
        package = self.answer()
        edit(package / "native/recipe.toml", '"{link}"', '"-l:libz.a", "{link}"')
        self.succeed(package, "package", "build")
        self.assertNotIn(b"zlib", members(package / ARCHIVE)["THIRD_PARTY_NOTICES.md"])

        edit(package / "native/adapter.c", "{ return 41;", "{ long adler32(long, char*, int); return adler32(0, 0, 0);")
        self.succeed(package, "package", "build")
        files = members(package / ARCHIVE)
        (component,) = json.loads(files["provenance.json"])["components"]
        self.assertEqual((component["package"]["type"], component["package"]["name"]), ("deb", "zlib1g-dev"))
        self.assertIn(b"Jean-loup Gailly", files[component["notices"][0]])


class FreshnessTest(AuthorTest):
    def test_a_changed_system_library_reaches_the_next_test(self):
        for library in ("libdeep.a", "libdeep.so.1"):
            with self.subTest(library):
                self.box.compile_library(library, "long deep(void) { return 1; }")
                objects = self.box.root / "objects"
                package = self.answer(f"over-{library}")
                append(package / "src/api.aug", TEST)
                edit(package / "native/adapter.c", "{ return 41;", "{ long deep(void); return deep();")
                recipe = package / "native/recipe.toml"
                edit(recipe, '"-nostdlib"]', f'"-nostdlib", "{objects / library}"]\nlibrary_paths = ["{objects}"]')
                self.refuse(package, "test", saying=["no component covers", library])

                append(recipe, '[[components]]\nid = "deep"\nversion = "1"\ncompatibility_key = "deep"\nlicense = "MIT"\n'
                               'linkage = "static"\nnotices = ["adapter.c"]\nlibraries = ["libdeep.*"]\n')
                self.succeed(package, "package", "build", "--record")
                self.assertNotIn("Building", self.succeed(package, "test").stderr)
                self.box.compile_library(library, "long deep(void) { return 2; }")
                self.assertIn(f"{library}` has changed", self.succeed(package, "test").stderr)
                self.assertEqual(self.answer_of(package), "2")

    def test_so_does_a_changed_variable_or_header_but_not_a_missing_one(self):
        package = self.answer()
        append(package / "src/api.aug", TEST)
        edit(package / "native/adapter.c", "int64_t answer_v1(void) { return 41",
             "#include <value.h>\nint64_t answer_v1(void) { return VALUE")
        edit(package / "native/recipe.toml", '"-ffreestanding"', '"-ffreestanding", "-isystem", "{env.SDK}"')
        for folder, value in [("first", 1), ("second", 2), ("second", 3)]:
            sdk = self.box.write(folder, {"value.h": f"#define VALUE {value}\n"})
            self.succeed(package, "test", env={"SDK": str(sdk)})
            self.assertEqual(self.answer_of(package), str(value))

        remove(sdk)
        self.assertNotIn("Building", self.succeed(package, "test").stderr)
