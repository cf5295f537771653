"""From a header to a release: `package init --from`, `bind rules`, and what an author adds by hand."""

import json
import re

from tests.generate.library import GeneratedTest
from tests.harness.packages import HOST_TRIPLE
from tests.harness.sandbox import snapshot
from tests.release.author import OTHER_TRIPLE, append, edit

HEADER = "int twice(int n);\nunsigned long measure(const char *text);\n"
SOURCE = "int twice(int n) { return n * 2; }\nunsigned long measure(const char *text) { return __builtin_strlen(text); }\n"


class WorkflowTest(GeneratedTest):
    def test_a_reviewed_package_is_released_and_runs_with_no_compiler(self):
        package = self.start(HEADER, SOURCE)
        self.assertEqual(json.loads((package / "native.abi.json").read_text())["profile"], "aug-native-abi-1")
        self.refuse(package, "package", "release", "--tag", "v0.1.0", saying=["still a guess", "rules.toml:8"])

        rules = package / "native/rules.toml"
        rules.write_text(re.sub(r"(?m)^guess = .*\n", "", rules.read_text()))
        self.box.write(package, {"LICENSE": "Terms.\n"})
        self.succeed(package, "package", "build", "--record")
        self.succeed(package, "package", "check")
        request = self.box.publish(package, {})
        self.succeed(package, "package", "release", "--tag", "v0.1.0")

        # The consumer has git, and nothing else.
        (self.box.write("tools", {}) / "git").symlink_to("/usr/bin/git")
        app = self.box.application('import measure from lib\ntry { print(value=measure(text="día")) } catch Error e { pass }\n',
                                   {"lib": request})
        env = {"PATH": str(self.box.root / "tools"), "XDG_CACHE_HOME": str(self.box.root / "empty"),
               "AUGUST_PKG_MIRROR": str(package / "dist")}
        self.assertEqual(self.succeed(app, "run", env=env).stdout, "4\n")

    def test_the_files_that_a_library_needs_are_copied_with_their_layout(self):
        self.box.write("my lib", {"include/geo/geo.h": '#include <geo/unit.h>\nunit area(unit side);\n', "unused.h": "",
                                  "include/geo/unit.h": "typedef UNIT unit;\n", "src/private.h": "#define POWER 2\n",
                                  "src/geo.c": '#include <math.h>\n#include <geo/geo.h>\n#include "private.h"\n'
                                               "unit area(unit side) { return pow(side, POWER); }\n"})
        self.succeed(".", "package", "init", "geo", "--from", "geo/geo.h", "--source", "my lib/src/geo.c",
                     "--", "-I", "my lib/include", "-D", "UNIT=double")
        self.assertEqual({name for name in snapshot(self.box.root / "geo/native") if "/" in name},
                         {"include/geo/geo.h", "include/geo/unit.h", "src/private.h", "src/geo.c",
                          "generated/adapter.c", "generated/adapter.h"})
        self.assertIn("area(float side) returns float:", (self.box.root / "geo/src/generated.aug").read_text())
        self.assertNotIn(str(self.box.root), (self.box.root / "geo/native/recipe.toml").read_text())

    def test_a_start_that_cannot_work_leaves_nothing(self):
        for arguments, words in ((["--from", "no_such.h"], "no_such.h"), (["--from", "zlib.h"], "--pkg-config"),
                                 (["--from", "zlib.h", "--pkg-config", "no-such"], "no-such")):
            with self.subTest(words):
                self.refuse(".", "package", "init", "lib", *arguments, saying=["NATIVE_INIT", words])
                self.assertEqual(sorted(path.name for path in self.box.root.iterdir()), ["home", "tmp"])

    def test_an_upgrade_appends_guesses_and_reports_what_is_gone(self):
        package = self.start(HEADER + "void lib_shutdown(void);\n", SOURCE + "void lib_shutdown(void) {}\n")
        rules = package / "native/rules.toml"
        rules.write_text('format = 1\nheaders = ["lib.h"]\n[[function]]\nmatch = "measure" # mine\nparams.text.is = "text"')
        self.succeed(package, "test")
        reviewed = rules.read_text()
        self.succeed(package, "bind", "rules")
        self.assertEqual(rules.read_text(), reviewed)

        for file in ("lib.h", "lib.c"):
            edit(package / "native" / file, "measure", "length_of")
        self.refuse(package, "bind", "rules", saying=["1 guessed rule", "`measure` matches no function", "rules.toml:4"])
        self.assertRegex(rules.read_text().removeprefix(reviewed), r'^\n\n\[\[function\]\]\nmatch = "length_of"\nguess = ')

    def test_what_is_written_by_hand_shares_the_package(self):
        package = self.start(HEADER, SOURCE)
        self.box.write(package, {
            "native/own.h": '#include "aug_annotations.h"\n#ifdef __cplusplus\nextern "C"\n#endif\n'
                            'AUG_EXPORT AUG_MODULE("bindings") AUG_NAME("nativeAnswer") int64_t answer_v1(void);\n',
            "native/own.c": '#include "own.h"\nint64_t answer_v1(void) { return 40; }\n',
            "src/api.aug": "import nativeAnswer from bindings\n"
                           "measure() returns int:\n    unsafe:\n        return nativeAnswer()\n"})
        edit(package / "native/recipe.toml", 'header = "generated/adapter.h"', 'header = "own.h"\ngenerate = true')
        edit(package / "native/recipe.toml", '"lib.c"', '"lib.c", "own.c"')
        append(package / "src/export.aug", "export measure from api\n")
        self.succeed(package, "package", "build")
        app = self.box.application("import everything from lib\nprint(value=measure() + twice(n=1))\n", {"lib": "../lib"})
        self.assertEqual(self.succeed(app, "run").stdout, "42\n")

    def test_the_first_profile_zeroes_the_message_only_for_what_is_written_by_hand(self):
        package = self.start(HEADER, SOURCE)
        self.box.write(package, {
            "native/own.h": '#include "aug_annotations.h"\n#ifdef __cplusplus\nextern "C"\n#endif\n'
                            'AUG_EXPORT AUG_MODULE("bindings") AUG_NAME("byHand") AUG_ERROR("errors.HandError")\n'
                            "int32_t by_hand_v1(aug_native_error_v1 *error);\n",
            "native/own.c": '#include "own.h"\nint32_t by_hand_v1(aug_native_error_v1 *error) { return error->message[511]; }\n',
            "src/errors.aug": "error HandError(int code, string message)\n"})
        edit(package / "native/recipe.toml", 'header = "generated/adapter.h"', 'header = "own.h"\ngenerate = true')
        edit(package / "native/recipe.toml", '"lib.c"', '"lib.c", "own.c"')
        append(package / "src/export.aug", "export byHand from bindings\n")
        self.succeed(package, "package", "build")
        self.assertEqual(json.loads((package / "native.abi.json").read_text())["profile"], "aug-native-abi-1")

        for call, scratch in (('measure(text="four")', "RawScratch"), ("byHand()", "Scratch")):
            main = f"import everything from lib\ntry {{ unsafe {{ {call} }} }} catch Error failure {{ print(value=failure) }}\n"
            app = self.box.application(main, {"lib": "../lib"})
            self.succeed(app, "build", "--emit", "ir", "--out", "./app.ir")
            self.assertEqual(re.findall(r"(\w*Scratch) #520", (app / "app.ir").read_text()), [scratch])

    def test_no_name_in_a_header_gives_a_warning(self):
        names = "next self error print exit List result value test record internal".split()
        header = "".join(f"static inline int with_{name}(int {name}) {{ return {name}; }}\n" for name in names)
        package = self.start(header + "typedef struct { int next; } link;\nint each(link first, int (*visit)(int next));\n",
                             "int each(link first, int (*visit)(int next)) { return visit(first.next); }\n")
        append(package / "native/rules.toml",
               '\n[[function]]\nmatch = "each"\nparams.visit = { is = "callback", scope = "call", on_error = "0" }\n')
        self.succeed(package, "package", "build")

        self.assertNotIn("warning", self.succeed(package, "check").stderr)
        generated = (package / "src/generated.aug").read_text()
        for declaration in ("with_next(int next_)", "call(int next_)", "record link(int next)"):
            self.assertIn(declaration, generated)

    def test_the_api_is_what_all_targets_share(self):
        package = self.start("""#ifdef OTHER
            #define BITS 64
            long width(long n);
            #else
            #define BITS 32
            int width(int n);
            int only_here(void);
            #endif
            int both(char letter);\n""", "int width(int n) { return n; } int only_here(void) { return 0; }\n"
                                         "int both(char letter) { return letter; }")
        edit(package / "native/recipe.toml", f"[targets.{HOST_TRIPLE}]",
             f'[targets.{HOST_TRIPLE}]\n[targets.{OTHER_TRIPLE}]\nflags = ["-DOTHER"]')
        coverage = self.coverage(package)
        self.assertEqual({name: state for name, (state, _) in coverage.items()},
                         {"width": "unbound", "only_here": "unbound", "both": "bound"})
        self.assertEqual(coverage["only_here"][1], f"{OTHER_TRIPLE} lacks it")
        self.succeed(package, "package", "build")
        app = self.box.application("import everything from lib\nprint(value=BITS() + both(letter=1))\n", {"lib": "../lib"})
        self.assertEqual(self.succeed(app, "run").stdout, "33\n")
        self.assertIn("return _BITS()", (package / "src/generated.aug").read_text())
