"""Bindings that live together: one library under several, data files, and debug information for consumers."""

import json
import shutil
from pathlib import Path

import jsonschema

from tests.harness.sandbox import CHECKOUT, PRODUCT, remove, snapshot
from tests.release.author import ANSWER, ANSWER_MAIN, ARCHIVE, AuthorTest, append, edit, members, read_json

COMPONENT = ('[[components]]\nid = "deep"\nversion = "1"\ncompatibility_key = "deep"\nlinkage = "dynamic"\n'
             'license = "MIT"\nnotices = ["deep.h"]\nlibraries = ["libdeep.*"]\n')
DEEP_RECIPE = ('commands = [["mkdir", "{build}/lib"], ["{cc}", "deep.c", "-shared", "-Wl,-soname,libdeep.so.1", "-o", '
               '"{build}/lib/libdeep.so.1"], ["{cc}", "generated/adapter.c", "{build}/lib/libdeep.so.1", "{link}"]]\n'
               '[archive]\nheaders = ["deep.h"]\n' + COMPONENT)
TEST = "test answer:\n    when asked:\n        it answers:\n            assert(answer() == 55)\n"


class SuppliedTest(AuthorTest):
    def build_supplier(self, value):
        """The package `deep`, which carries libdeep and its header."""
        package = self.box.root / "deep"
        if not package.exists():
            self.answer("deep")
            for name in ("aug-package.json", "native/adapter.h", "native/adapter.c"):
                edit(package / name, "answer", "below" if name.startswith("native") else "deep")
            recipe = package / "native/recipe.toml"
            edit(recipe, 'library = "answer"', 'library = "below"')
            edit(recipe, '[["{cc}", "adapter.c",',
                 '[["mkdir", "{build}/lib"], ["{cc}", "deep.c", "-shared", "-nostdlib", "-Wl,-soname,libdeep.so.1", '
                 '"-o", "{build}/lib/libdeep.so.1"], ["{cc}", "adapter.c", "{build}/lib/libdeep.so.1",')
            append(recipe, '[archive]\nheaders = ["deep.h"]\n' + COMPONENT)
            edit(package / "native/adapter.c", "{ return 41;", "{ long deep(void); return deep();")
        self.box.write(package / "native", {"deep.h": f"long deep(void);\nenum {{ DEEP = {value} }};\n",
                                            "deep.c": f"long deep(void) {{ return {value}; }}\n"})
        self.succeed(package, "package", "build")

    def above(self, answer):
        """A package that uses `deep`, and answers with this C expression. It does not depend on that yet."""
        package = self.answer()
        edit(package / "native/adapter.c", "int64_t answer_v1(void) { return 41",
             f"#include <deep.h>\nint64_t answer_v1(void) {{ return {answer}")
        edit(package / "native/recipe.toml", 'link_flags = ["-nostdlib"]', 'link_flags = ["-nostdlib", "-ldeep"]\nuses = ["deep"]')
        append(package / "src/api.aug", TEST)
        return package

    def test_a_fix_to_the_supplier_reaches_a_program_with_no_new_build_above_it(self):
        self.build_supplier(53)
        package = self.above("deep() + 2")
        self.refuse(package, "package", "build", saying=["uses `deep`, which is no native dependency"])

        self.succeed(package, "add", "../deep", "--as", "deep")
        self.succeed(package, "package", "build", "--record")
        manifest = read_json(package / "aug-package.json")
        jsonschema.validate(manifest, read_json(CHECKOUT / "registry-schema/aug-package.schema.json"))
        (artifact,) = manifest["native"]["artifacts"]
        self.assertEqual(artifact["runtime"]["supplied"], [{"library": "libdeep.so.1", "package": "deep"}])
        self.assertEqual((artifact["runtime"]["files"], artifact["components"]), (["lib/libanswer.so.1"], []))
        self.assertEqual(self.answer_of(package), "55")
        self.assertEqual(json.loads(self.succeed("app", "bind", "audit", "--json").stdout)["findings"], [])

        self.build_supplier(50)
        self.assertEqual(self.answer_of(package), "52")

    def test_the_tests_run_on_a_build_against_the_supplier_s_present_archive(self):
        self.build_supplier(55)
        package = self.above("DEEP")
        self.succeed(package, "add", "../deep", "--as", "deep")
        self.assertIn("Building", self.succeed(package, "test").stderr)
        self.assertNotIn("Building", self.succeed(package, "test").stderr)

        self.build_supplier(56)
        stale = self.box.run(package, PRODUCT, "test")
        self.assertIn("`deep@0.1.0` has changed since the library was built", stale.stderr)
        self.assertIn("0 passed, 1 failed", stale.stdout)

    def test_a_supplier_that_is_being_edited_is_the_one_built_against(self):
        self.build_supplier(56)
        self.succeed("deep", "package", "build", "--record")
        package = self.above("DEEP")
        self.succeed(package, "add", self.box.publish("deep", {}), "--as", "deep")
        self.assertIn("0 passed, 1 failed", self.box.run(package, PRODUCT, "test").stdout)

        checkout = self.succeed(package, "edit", "deep").stdout.strip()
        edit(Path(checkout) / "native/deep.h", "56", "55")
        self.succeed(checkout, "package", "build")
        self.succeed(package, "test")

        self.succeed(package, "edit", "deep", "--undo")
        self.assertIn("0 passed, 1 failed", self.box.run(package, PRODUCT, "test").stdout)

    def test_a_member_of_a_workspace_uses_another(self):
        self.build_supplier(55)
        package = self.above("deep()")
        edit(package / "aug-package.json", '"source": "src"', '"source": "src", "dependencies": {"deep": "../deep"}')
        self.box.write(".", {"main.yaml": 'workspace: ["deep", "answer"]\n'})
        self.succeed(package, "test")

        append(self.box.root / "deep/native/deep.c", "\n")
        self.refuse(package, "test", saying=["NATIVE_LOCAL_STALE"])


class SharedHandleTest(AuthorTest):
    def binding(self, name, header, source, rules, recipe):
        package = self.answer(name)
        remove(package / "src")
        edit(package / "aug-package.json", '"answer"', f'"{name}"')
        file = package / "native/recipe.toml"
        edit(file, 'library = "answer"\nheader = "adapter.h"\ngenerate = true',
             f'library = "{name}_adapter"\nheader = "generated/adapter.h"')
        text = file.read_text()
        edit(file, text[text.index("commands ="):text.index("[release]")], recipe)
        return self.box.write(package, {f"native/{name}.h": header, f"native/{name}.c": source, "src/export.aug": "",
                                        "native/rules.toml": f'format = 1\nheaders = ["{name}.h"]\n{rules}'})

    def test_a_handle_has_one_type_and_one_lifetime_in_two_packages(self):
        deep = self.binding(
            "deep", "#pragma once\ntypedef struct face face;\nface *face_new(int size);\nvoid face_free(face *the);\n"
                    "int face_size(const face *the);\nint faces(void);\n",
            '#include <stdlib.h>\n#include "deep.h"\nstruct face { int size; };\nstatic int live;\n'
            "face *face_new(int size) { face *the = malloc(sizeof *the); the->size = size; ++live; return the; }\n"
            "void face_free(face *the) { --live; free(the); }\nint face_size(const face *the) { return the->size; }\n"
            "int faces(void) { return live; }\n",
            'error = "DeepError"\n[[type]]\nmatch = "face"\nrelease = "face_free"\n'
            '[[function]]\nmatch = "face_new"\nresult.owned = true\n',
            DEEP_RECIPE)
        self.succeed(deep, "package", "build")
        font = self.binding(
            "font", "#include <deep.h>\ntypedef struct font font;\nfont *font_new(face *over);\nvoid font_free(font *the);\n"
                    "face *font_doubled(const font *the);\n",
            '#include <stdlib.h>\n#include "font.h"\nstruct font { face *over; };\n'
            "font *font_new(face *over) { font *the = malloc(sizeof *the); the->over = over; return the; }\n"
            "void font_free(font *the) { free(the); }\n"
            "face *font_doubled(const font *the) { return face_new(2 * face_size(the->over)); }\n",
            'error = "FontError"\n[[type]]\nmatch = "face"\npackage = "deep"\nrelease = "face_free"\n'
            '[[type]]\nmatch = "font"\nrelease = "font_free"\n[[function]]\nmatch = "font_new"\nresult.owned = true\n'
            '[[function]]\nmatch = "font_doubled"\nresult = { owned = true, parent = [] }\n',
            'commands = [["{cc}", "generated/adapter.c", "font.c", "-ldeep", "{link}"]]\nuses = ["deep"]\n')
        self.succeed(font, "add", "../deep", "--as", "deep")
        self.succeed(font, "package", "build")
        jsonschema.validate(read_json(font / "native.abi.json"), read_json(CHECKOUT / "registry-schema/native.abi.schema.json"))

        app = self.box.application("import show from work\nimport faces from deep\n"
                                   "try:\n    print(value=show())\ncatch Error failure:\n    exit(status=1)\n"
                                   "print(value=faces())\n", {"deep": "../deep", "font": "../font"})
        self.box.write(app, {"work.aug": """import everything from deep
import font and font_new and font_doubled from font

_made() returns own font:
    own face over = face_new(size=21)
    return font_new(over)

show():
    own font the = _made()
    own face doubled = font_doubled(the)
    return $"{face_size(the=doubled)} {faces()}"
"""})
        self.assertEqual(self.succeed(app, "run").stdout, "42 2\n0\n")

        # A dependency whose handle of that name is something else is refused before anything runs.
        for name in ("deep.h", "deep.c"):
            edit(deep / "native" / name, "struct face", "struct other")
        self.succeed(deep, "package", "build")
        self.refuse(app, "run", saying=["NATIVE_ABI", "face"])

    def test_a_function_is_bound_once_the_supplier_has_it(self):
        deep = self.binding("deep", "int first(void);\nint second(void);\n", "int first(void) { return 1; }\n", "", DEEP_RECIPE)
        self.succeed(deep, "package", "build")
        above = self.binding("above", "", "", "", 'commands = [["{cc}", "generated/adapter.c", "-ldeep", "{link}"]]\nuses = ["deep"]\n')
        edit(above / "native/rules.toml", "above.h", "deep.h")
        self.succeed(above, "add", "../deep", "--as", "deep")
        self.succeed(above, "package", "build")
        self.assertNotIn("export second", (above / "src/export.aug").read_text())

        append(deep / "native/deep.c", "int second(void) { return 2; }\n")
        for package in (deep, above):
            self.succeed(package, "package", "build")
        self.assertIn("export second", (above / "src/export.aug").read_text())


class DataTest(AuthorTest):
    def reading(self, path, archive=""):
        """A package that answers with the first byte of the file that the C expression names."""
        package = self.answer()
        edit(package / "native/recipe.toml", 'flags = ["-ffreestanding"]\nlink_flags = ["-nostdlib"]\n', "")
        append(package / "native/recipe.toml", archive)
        append(package / "src/api.aug", TEST)
        return self.box.write(package, {"native/tables/digits/seven.txt": "7", "native/adapter.c": f"""#include "adapter.h"
#include "aug_data.h"
int64_t answer_v1(void) {{
  FILE *file = fopen({path}, "r");
  if (!file) return -1;
  int first = fgetc(file);
  fclose(file);
  return first;
}}
"""})

    def release(self, package):
        self.succeed(package, "package", "build", "--record")
        self.box.publish(package, {})
        return self.box.run(package, PRODUCT, "package", "release", "--tag", "v0.1.0")

    def test_data_travels_with_a_program(self):
        package = self.reading('aug_data_path("digits/seven.txt")', '[archive]\ndata = ["tables"]\n')
        released = self.release(package)
        self.assertEqual(released.returncode, 0, released.stderr)
        self.assertEqual(members(package / ARCHIVE)["data/answer/digits/seven.txt"], b"7")

        app = self.box.application(ANSWER_MAIN, {"answer": "../answer"})
        self.succeed(app, "build", "--out", self.box.root / "out/app")
        moved = (self.box.root / "out").rename(self.box.root / "moved here")
        for folder in (package, self.box.cache):
            remove(folder)
        self.assertEqual(self.box.output(".", moved / "app"), "55\n")

    def test_programs_that_share_a_folder_each_read_their_own_data(self):
        package = self.reading('aug_data_path("digits/seven.txt")', '[archive]\ndata = ["tables"]\n')
        self.box.write(package, {"src/api.aug": ANSWER["src/api.aug"]})
        app = self.box.application(ANSWER_MAIN, {"answer": "../answer"})
        out = self.box.root / "out"

        def build(name, digit):
            self.box.write(package, {"native/tables/digits/seven.txt": digit})
            self.succeed(package, "package", "build")
            self.succeed(app, "build", "--out", out / name)

        # Only the data differs, so the libraries alone would give no cause for a private folder.
        build("first", "7")
        build("second", "8")
        self.assertEqual([file.read_text() for file in out.glob("private-*/share/august-data/answer/digits/*")], ["8"])
        self.assertEqual([self.box.output(".", out / name) for name in ("first", "second")], ["55\n", "56\n"])

        build("second", "9")
        self.succeed(app, "build", "--emit", "lib", "--out", out / "third.so")
        out = out.rename(self.box.root / "moved")
        self.assertEqual([self.box.output(".", out / name) for name in ("first", "second")], ["55\n", "57\n"])
        self.assertEqual(self.succeed(".", "run", out / "third.so").stdout, "57\n")
        self.assertEqual(sorted(file.read_text() for file in out.rglob("seven.txt")), ["7", "9"])

    def test_the_user_s_file_in_the_place_of_data_is_neither_read_nor_replaced(self):
        package = self.reading('aug_data_path("digits/seven.txt")', '[archive]\ndata = ["tables"]\n')
        self.succeed(package, "package", "build")
        app = self.box.application(ANSWER_MAIN, {"answer": "../answer"})
        for index, mine in enumerate(("share/august-data/answer/digits/seven.txt", "share/august-data/answer/digits", "lib/libanswer.so.1")):
            with self.subTest(mine):
                out = self.box.write(f"out{index}", {mine: "mine"})
                self.succeed(app, "build", "--out", out / "app")
                self.assertEqual((self.box.output(".", out / "app"), (out / mine).read_text()), ("55\n", "mine"))

                # A build puts back what has been lost from the private folder.
                (data,) = out.glob("private-*/share")
                remove(data)
                self.succeed(app, "build", "--out", out / "app")
                self.assertEqual(self.box.output(".", out / "app"), "55\n")

    def test_a_release_that_reads_its_author_s_files_is_refused(self):
        system = self.box.write("system", {"seven.txt": "7"})
        package = self.reading(f'"{system}/seven.txt"')
        released = self.release(package)
        if "could not be hidden" in released.stderr:
            self.skipTest("the kernel allows no user namespace")
        self.assertEqual(released.returncode, 1)
        self.assertIn("passes only with this machine's files", released.stderr)

        edit(package / "native/recipe.toml", "[release]", f'[release]\nhost_files = ["{system}"]')
        self.assertIn("1 test with this machine's files hidden", self.release(package).stderr)

    def test_a_path_that_escapes_changes_nothing(self):
        package = self.reading('aug_data_path("digits/seven.txt")', '[archive]\ndata = ["tables"]\n')
        self.succeed(package, "package", "build")
        before = snapshot(package / "dist"), (package / ".aug-build/overlay.json").read_bytes()
        recipe = package / "native/recipe.toml"
        good = recipe.read_text()
        link = f'[["ln", "-s", "{package}/aug-package.json", "tables/link"], ["{{cc}}"'
        for text in (good.replace('"tables"', '"../../../../aug-package.json"'), good.replace('[["{cc}"', link)):
            recipe.write_text(text)
            self.refuse(package, "package", "build", saying=["leads out of the package"])
            self.assertEqual((snapshot(package / "dist"), (package / ".aug-build/overlay.json").read_bytes()), before)


class DebugTest(AuthorTest):
    def test_a_consumer_s_backtrace_has_the_adapter_s_line(self):
        package = self.answer()
        edit(package / "native/adapter.c", "{ return 41; }", "{\n  return *(volatile int64_t *)8;\n}")
        self.succeed(package, "package", "build", "--record")
        app = self.box.application(ANSWER_MAIN, {"answer": self.box.publish(package, {})})
        (debug,) = package.glob("dist/debug-*")
        self.box.server.serve(f"/v0.1.0/{debug.name}", debug.read_bytes()[:-1] + b"?")
        self.succeed(app, "build", "--out", app / "out/app")

        self.refuse(app, "debug-info", "--offline", saying=["NATIVE_OFFLINE", "answer@0.1.0"])
        self.refuse(app, "debug-info", saying=["NATIVE_INTEGRITY", "answer@0.1.0"])
        self.assertEqual(snapshot(app / ".aug-build/debug"), {})
        self.box.server.serve(f"/v0.1.0/{debug.name}", debug.read_bytes())
        folder = self.succeed(app, "debug-info").stdout.strip()
        shutil.rmtree(package)
        self.succeed(app, "debug-info", "--offline")

        trace = self.box.output(app, "gdb", "-batch", "-iex", f"set debug-file-directory {folder}", "-ex", "run",
                                "-ex", "backtrace", "out/app")
        self.assertRegex(trace, r"#0 .*answer_v1 \(\) at .*adapter\.c:3")
