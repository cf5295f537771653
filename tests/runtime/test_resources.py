"""Native resources that a program forgets are released before they run out."""

from tests.harness import packages
from tests.runtime.program import ProgramTest

FILES = """#include <fcntl.h>
#include <stdint.h>
#include <unistd.h>
int32_t files_open_v1(void **file, void *error) {
  *file = (void *)(intptr_t)(open("/dev/null", O_RDONLY) + 1);
  return *file == 0;
}
void files_close_v1(void *file) { close((intptr_t)file - 1); }
"""

API = """error OpenError(int code, string message)
extern C resource File
extern C _open() returns own File unless OpenError
interface Holder { pass }
Handle(own File file) implements Holder { pass }
open() returns Holder:
    unsafe:
        return Handle(file=_open())
"""

# With this much live data the heap alone would not ask for a collection until the end.
MAIN = """import open from files
own List<int> ballast = []
while ballast.length() < 2000000:
    ballast.append(value=0)
opened = 0
try:
    kept = [open()]
    while opened < 5000:
        file = open()
        if kept.length() < 150:
            borrow kept:
                kept.append(value=file)
        opened = opened + 1
    print(value=$"{opened} {kept.length()} {ballast.length()}")
catch Error error:
    print(value=opened)
"""


class Resources(ProgramTest):
    def test_forgotten_files_are_closed_while_most_descriptors_are_in_use(self):
        function = packages.bound_function("_open", "files_open_v1", {"kind": "resource", "resource": "api.File"}, error="api.OpenError")
        files = self.add_native_package("files", FILES, API, function, exported="open",
                                        resources=[{"module": "api", "name": "File", "release": "files_close_v1"}])
        program = self.build({**files, "main.aug": MAIN})
        self.assertEqual(self.box.output("app", "prlimit", "--nofile=256", program), "5000 150 2000000\n")
