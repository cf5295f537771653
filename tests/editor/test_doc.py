"""`doc` prints what a package exports."""

from tests.harness.sandbox import SandboxTest

LIBRARY = {
    "export.aug": "export fare from prices\nexport Meter from prices\n",
    "prices.aug": """\
/**
 * The price of a ticket.
 * @param zones how far it goes
 */
fare(int zones, int rebate = 0):
    return [180, 360][zones] - rebate
hidden():
    pass
interface Meter:
    /** Starts again. */
    reset() changes self
""",
}
PAGE = """
## `Meter`

```aug
interface Meter
```

### `Meter.reset`

```aug
reset() changes self
```

Starts again.

## `fare`

```aug
fare(int zones, int rebate = 0) returns int unless IndexError
```

The price of a ticket.

- `zones`: how far it goes
"""


class Doc(SandboxTest):
    def page(self, folder, *name):
        return self.succeed(folder, "doc", *name).stdout.partition("\n")[2]

    def test_a_library(self):
        self.assertEqual(self.page(self.box.write("transit", LIBRARY)), PAGE)

    def test_a_dependency_of_a_project_with_mistakes(self):
        app = self.box.application("print(value=absent)\n", {"transit": str(self.box.write("transit", LIBRARY))})
        self.assertEqual(self.page(app, "transit"), PAGE)
        self.refuse(app, "doc", "other", saying=["no package `other`", "`transit`"])
        self.refuse(app, "doc", saying=["an application exports nothing"])

    def test_the_standard_library(self):
        self.assertIn("capability Console", self.page(".", "august.io"))
        self.refuse(".", "doc", "august.absent", saying=["no library"])
