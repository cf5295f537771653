"""What the tests of a binding's author share."""

import json
import tarfile
from pathlib import Path

from tests.harness import packages
from tests.harness.packages import HOST, HOST_TRIPLE, JsonObject
from tests.harness.sandbox import SandboxTest

ARCHIVE = f"dist/native-{HOST}.tar.gz"
OTHER_ID, OTHER_TRIPLE = {"linux-x64": ("linux-arm64", "aarch64-unknown-linux-gnu"),
                          "linux-arm64": ("linux-x64", "x86_64-unknown-linux-gnu")}[HOST]

# A package with no C library at all, which Clang therefore builds for every target with no SDK.
ANSWER = {
    ".gitignore": ".aug-*\naug.lock.json\ndist/\n",
    "aug-package.json": '{"format": 1, "name": "answer", "version": "0.1.0", "compiler": "1.0.0", "source": "src"}\n',
    "native/adapter.h": """#include "aug_annotations.h"
#ifdef __cplusplus
extern "C"
#endif
AUG_EXPORT AUG_MODULE("bindings") AUG_NAME("nativeAnswer") int64_t answer_v1(void);
""",
    "native/adapter.c": '#include "adapter.h"\nint64_t answer_v1(void) { return 41; }\n',
    "native/recipe.toml": f"""format = 1
[adapter]
library = "answer"
header = "adapter.h"
generate = true
[upstream]
repository = "https://example.invalid/answer"
version = "1.0"
[build]
system = "commands"
commands = [["{{cc}}", "adapter.c", "{{link}}"]]
flags = ["-ffreestanding"]
link_flags = ["-nostdlib"]
[release]
url = "https://example.invalid/v{{version}}/{{archive}}"
[targets.{HOST_TRIPLE}]
""",
    "src/api.aug": "import nativeAnswer from bindings\n"
                   "answer() returns int:\n    unsafe:\n        return nativeAnswer()\n",
    "src/export.aug": "export answer from api\n",
}
ANSWER_MAIN = "import answer from answer\nprint(value=answer())\n"

# A consumer of any starter.
TALLY_MAIN = """import everything from tally
try:
    own Tally tally = newTally()
    add(tally, word="binding")
    add(tally, word="of")
    print(value=$"{count(tally)} {longest(tally)}")
    add(tally, word="")
catch TallyError failure:
    print(value=$"{failure.code} {failure.message}")
"""
TALLY_OUTPUT = "2 binding\n1 a word cannot be empty\n"


def edit(file: Path, before: str, after: str) -> None:
    text = file.read_text()
    assert before in text, f"{file} has no {before!r}"
    file.write_text(text.replace(before, after))


def append(file: Path, text: str) -> None:
    file.write_text(file.read_text() + text)


def read_json(file: Path) -> JsonObject:
    value: JsonObject = json.loads(file.read_text())
    return value


def members(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as tar:
        return {entry.name: stream.read() for entry in tar if (stream := tar.extractfile(entry))}


class AuthorTest(SandboxTest):
    def copy(self, *folders: str) -> None:
        for folder in folders:
            if (recipe := self.box.copy(folder) / "native/recipe.toml").exists():
                self.publish_to_own_server(recipe)

    def publish_to_own_server(self, recipe: Path) -> None:
        edit(recipe, 'url = "https://example.invalid', f'url = "{self.box.server.url}')

    def answer(self, folder: str = "answer") -> Path:
        package = self.box.write(folder, ANSWER)
        self.publish_to_own_server(package / "native/recipe.toml")
        return package

    def with_source(self, package: Path, files: dict[str, str], query: str = "") -> None:
        """Gives the recipe the source `deep`, whose `configure` runs first and must leave `deep.o` in its folder."""
        tarball = packages.tarball({f"deep-1.0/{name}": text.encode() for name, text in files.items()})
        url = self.box.server.serve("/deep.tar.gz", tarball) + query
        self.box.write(package, {"native/adapter.c": '#include "adapter.h"\nint64_t deep(void);\n'
                                                     "int64_t answer_v1(void) { return deep(); }\n"})
        recipe = package / "native/recipe.toml"
        edit(recipe, '[["{cc}", "adapter.c",',
             '[["sh", "-c", "cd \\"$0\\" && . ./configure", "{sources}/deep"], '
             '["{cc}", "adapter.c", "{sources}/deep/deep.o",')
        append(recipe, f'[[sources]]\nname = "deep"\nurl = "{url}"\nsha256 = "{packages.digest(tarball)}"\n')

    def answer_of(self, package: Path) -> str:
        """What an application gets from the package's last build."""
        return self.succeed(self.box.application(ANSWER_MAIN, {"answer": str(package)}), "run").stdout.strip()

    def starter(self, language: str, folder: str = "tally") -> Path:
        self.succeed(".", "package", "init", folder, "--native", language, "--name", "tally",
                     "--repository", f"{self.box.server.url}/tally")
        return self.box.root / folder

    def consumer_environment(self, package: Path) -> dict[str, str]:
        """Another machine: it has a cache of its own, and gets archives from the package's `dist/`."""
        return {"XDG_CACHE_HOME": str(self.box.root / "consumer-cache"), "AUGUST_PKG_MIRROR": str(package / "dist")}

    def dynamic_section(self, library: bytes) -> str:
        self.box.write("inspected", {"library.so": library})
        return self.box.output("inspected", "llvm-readelf-19", "--dynamic", "--dyn-symbols", "library.so")
