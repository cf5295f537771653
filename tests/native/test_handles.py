"""aug_handle.h ends each object once, in an order that its library accepts."""

from pathlib import Path

from tests.harness.sandbox import TOOLCHAIN, SandboxTest

INCLUDE = f"-I{TOOLCHAIN / 'include'}"


class Handles(SandboxTest):
    def test_against_a_model(self):
        self.box.output(".", "clang-19", "-g", "-fsanitize=address", INCLUDE, Path(__file__).parent / "handles.c", "-o", "handles")
        self.assertEqual(self.box.output(".", "./handles"), "sound\n")

    def test_the_headers_are_clean_c_and_cxx(self):
        self.box.write(".", {"all.h": "#include <aug_handle.h>\n#include <aug_callback.h>\n"})
        for language in (["-xc", "-std=c11"], ["-xc++", "-std=c++17"]):
            self.assertEqual(self.box.output(".", "clang-19", *language, "-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror",
                                             INCLUDE, "all.h"), "")
