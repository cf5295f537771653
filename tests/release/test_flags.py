"""The header is read as the adapter is compiled, and what is compiled is held to the descriptor and the processor."""

from tests.harness.packages import HOST
from tests.release.author import OTHER_TRIPLE, AuthorTest, append, edit

COMMAND = 'commands = [["{cc}", "adapter.c", "{link}"]]'
CMAKE = ("cmake_minimum_required(VERSION 3.25)\nproject(answer LANGUAGES C)\naug_add_adapter(adapter adapter.c)\n")
WIDE = "5000000000"


class HeaderFlagsTest(AuthorTest):
    def widened(self, name, condition, commands=COMMAND, files=None):
        """A package whose result has 64 bits only where the header's condition holds."""
        package = self.answer(name)
        edit(package / "native/adapter.h", "#ifdef __cplusplus",
             f"#if {condition}\ntypedef int64_t count_t;\n#else\ntypedef int32_t count_t;\n#endif\n#ifdef __cplusplus")
        edit(package / "native/adapter.h", "int64_t answer_v1", "count_t answer_v1")
        edit(package / "native/adapter.c", "int64_t answer_v1(void) { return 41",
             f"count_t answer_v1(void) {{ return (count_t){WIDE}")
        self.box.write(package, {"src/api.aug": "import nativeAnswer from bindings\n"
                                                "answer():\n    unsafe:\n        return nativeAnswer()\n"})
        recipe = package / "native/recipe.toml"
        edit(recipe, COMMAND, commands)
        if not commands:
            edit(recipe, '"commands"', '"cmake"')
        return self.box.write(package / "native", files or {}).parent

    def test_every_way_of_giving_a_flag_reaches_the_descriptor(self):
        link = '["{cc}", "adapter.o", "{link}"]]'
        cases = {
            "predefined": ("defined __OPTIMIZE__ && defined __PIC__", COMMAND, {}),
            "command": ("WIDE", 'commands = [["{cc}", "-D", "WIDE", "-c", "adapter.c"], ' + link, {}),
            "other-command": ("!defined NARROW", 'commands = [["{cc}", "-DNARROW", "-c", "other.c"], '
                                                 '["{cc}", "adapter.c", "other.o", "{link}"]]', {"other.c": "int x;\n"}),
            "response-file": ("WIDE", COMMAND.replace('"adapter.c"', '"@more.txt", "adapter.c"'),
                              {"more.txt": "-include 'the config.h'\n", "the config.h": "#define WIDE 1\n"}),
            "configured": ('__has_include("made/config.h")',
                           'commands = [["sh", "-c", "mkdir -p out/made && touch out/made/config.h"], '
                           '["{cc}", "-Iout", "adapter.c", "{link}"]]', {}),
            "make": ("WIDE", 'commands = [["make", "--silent"], ' + link,
                     {"Makefile": "CFLAGS += -DWIDE -I$(AUG_NATIVE_INCLUDE)\nadapter.o: adapter.c\n"}),
            "cmake": ("WIDE && defined NDEBUG", "",
                      {"CMakeLists.txt": CMAKE + "target_compile_definitions(adapter PRIVATE WIDE)\n"}),
        }
        for name, case in cases.items():
            with self.subTest(name):
                package = self.widened(name, *case)
                self.succeed(package, "package", "build")
                self.assertEqual(self.answer_of(package), WIDE)

    def test_short_enums_are_seen(self):
        package = self.answer()
        edit(package / "native/adapter.h", "#ifdef __cplusplus", "typedef enum { LOW = -1, HIGH } level;\n#ifdef __cplusplus")
        for file in ("adapter.h", "adapter.c"):
            edit(package / "native" / file, "int64_t answer_v1", "level answer_v1")
        edit(package / "src/api.aug", " returns int", "")
        self.succeed(package, "package", "build")
        edit(package / "native/recipe.toml", '"adapter.c"', '"-fshort-enums", "adapter.c"')
        self.refuse(package, "package", "build", saying=["NATIVE_HEADER", "answer_v1", f"{package}/native/adapter.h"])

    def test_a_macro_that_no_flag_shows_is_refused(self):
        package = self.widened("answer", "WIDE")
        edit(package / "native/adapter.c", "#include", "#define WIDE 1\n#include")
        self.refuse(package, "package", "build", saying=["expected: int32_t answer_v1(void)", "native/adapter.c:3",
                                                         "compiled: int64_t answer_v1(void)"])

    def test_targets_cannot_disagree_on_the_descriptor(self):
        package = self.widened("answer", "WIDE")
        append(package / "native/recipe.toml", f'[targets.{OTHER_TRIPLE}]\nflags = ["-DWIDE"]\n')
        self.succeed(package, "package", "build")
        descriptor = (package / "native.abi.json").read_text()
        self.refuse(package, "package", "build", "--target", OTHER_TRIPLE, saying=["NATIVE_HEADER", "answer_v1"])
        self.assertEqual((package / "native.abi.json").read_text(), descriptor)

    def test_a_library_without_debug_information_is_not_passed_as_checked(self):
        package = self.answer()
        edit(package / "native/recipe.toml", '"-ffreestanding"', '"-ffreestanding", "-gline-tables-only"')
        self.assertIn("no debug information for: answer_v1", self.succeed(package, "package", "build").stderr)


class BaselineTest(AuthorTest):
    HARMLESS, NEWER = {"linux-x64": ("-msse2", "-march=x86-64-v2"),
                       "linux-arm64": ("-mbranch-protection=standard", "-march=armv8.2-a")}[HOST]

    def test_the_adapter_is_for_every_processor_of_its_target(self):
        package = self.answer()
        edit(package / "native/recipe.toml", '"adapter.c"', f'"{self.HARMLESS}", "adapter.c"')
        self.succeed(package, "package", "build")
        edit(package / "native/recipe.toml", self.HARMLESS, self.NEWER)
        self.refuse(package, "package", "build", saying=["would not run on every", self.NEWER])

    def test_a_library_may_choose_newer_code_but_not_this_machine_s(self):
        for flag in (self.NEWER, "-march=native"):
            package = self.answer(flag.removeprefix("-march="))
            self.with_source(package, {"configure": f"$CC $CFLAGS {flag} -c deep.c", "deep.c": "long deep(void) { return 1; }"})
            if flag == self.NEWER:
                self.succeed(package, "package", "build")
            else:
                self.refuse(package, "package", "build", saying=["deep.c` is compiled with `-march=native`"])
