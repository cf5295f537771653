"""`package diff`: which changes break, and which version numbers say so."""

import json

from tests.harness import packages
from tests.harness.sandbox import SandboxTest, snapshot

API = """error Oops(int code)
record Circle(int radius)
record Square(int side)
record Dot(int size)
choice Shape from Circle and Square
interface Named:
    name() returns string
area(int width, int height = 1) returns int:
    return width * height
spare():
    pass
"""
EXPORTS = "".join(f"export {name} from api\n" for name in ("Oops", "Circle", "Square", "Dot", "Shape", "Named", "area"))

# An edit of the sources, how it is judged, and what is said of it.
EDITS = [
    ("export area from api\n", "", "breaking", "`area` was removed"),
    ("export area from api\n", "export area from api\nexport spare from api\n", "addition", "`spare` was added"),
    ("int height = 1", "int height", "breaking", "`area` now requires `height`"),
    ("int height = 1", "int height = 1, int depth = 1", "addition", "`area` has the new optional input `depth`"),
    ("area(int width,", "area(int width, int depth,", "breaking", "`area` has the new required input `depth`"),
    ("    return width", "    if width < 0:\n        throw Oops(code=1)\n    return width", "breaking",
     "`area` now throws"),
    ("(int radius)", "(float radius)", "breaking", "`Circle` takes `radius` as `float`, not `int`"),
    ("Circle and Square", "Circle and Square and Dot", "breaking", "`Shape` now includes"),
    ("    name() returns string\n", "    name() returns string\n    rank() returns int\n", "breaking",
     "`Named.rank` was added"),
]


class DiffTest(SandboxTest):
    def library(self, folder, version, before="", after=""):
        manifest = {"format": 1, "name": "geo", "version": version, "compiler": "1.0.0", "source": "src"}
        return self.box.write(folder,
                              {"aug-package.json": json.dumps(manifest), "src/api.aug": API.replace(before, after),
                                       "src/export.aug": EXPORTS.replace(before, after)})

    def diff(self, old, new):
        result = self.box.run(".", "august-pkg", "package", "diff", old, new, "--json")
        self.assertTrue(result.stdout, result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode, int(report["understated"]))
        return report

    def assert_reports(self, report, impact, text):
        self.assertIn(impact, [change["impact"] for change in report["changes"] if text in change["text"]], report)

    def test_changes_of_the_api(self):
        old = self.library("old", "1.2.3")
        for before, after, impact, text in EDITS:
            with self.subTest(text):
                report = self.diff(old, self.library("new", "1.2.4", before, after))
                self.assert_reports(report, impact, text)
                self.assertEqual(report["lowestVersion"], {"breaking": "2.0.0", "addition": "1.3.0"}[impact])
        self.assertEqual(self.diff(old, self.library("new", "1.2.4", "width * height", "height * width"))["changes"],
                         [])

    def test_types_that_the_exports_lead_to(self):
        types = "record Point(int x)\nrecord Route(List<Point> stops)\nrecord Unused(int y)\n"
        route = "route() returns Route:\n    return Route(stops=[])\n"

        def release(folder, version, before="", after="", exported="", is_dependency=False):
            changed = types.replace(before, after)
            files = {"src/api.aug": changed + route, "src/export.aug": "export route from api\n" + exported}
            if is_dependency:
                self.box.write(folder + "-types", {"api.aug": changed, "export.aug": "export Route from api\n"})
                files |= {"src/api.aug": "import Route from shapes\n" + route,
                          "main.yaml": f"packages:\n  shapes: ../{folder}-types\n"}
            self.library(folder, version)
            return self.box.write(folder, files)

        for is_dependency in (False, True):
            old = release("old", "1.0.0", is_dependency=is_dependency)
            report = self.diff(old, release("new", "1.0.1", "int x", "int z", is_dependency=is_dependency))
            self.assert_reports(report, "breaking", "`Point.x` was removed")

            for harmless in [("int y", "int z"), ("int x", "int x, int z")]:
                new = release("new", "1.0.1", *harmless, is_dependency=is_dependency)
                self.assertEqual(self.diff(old, new)["changes"], [])

        old = release("hidden", "1.0.0")
        exported = "export Point from api\n"
        self.assertEqual(self.diff(old, release("shown", "1.1.0", exported=exported))["lowestVersion"], "1.1.0")
        self.assertEqual(self.diff(old, release("shown", "1.1.0", "int x", "int z", exported))["lowestVersion"], "2.0.0")

    def test_version_numbers(self):
        breaking, addition = EDITS[0][:2], EDITS[1][:2]
        for old, new, edit, understated in [
            ("1.2.3", "1.9.0", breaking, True), ("1.2.3", "2.0.0", breaking, False),
            ("1.2.3", "2.0.0-rc.1", breaking, False),
            ("0.2.3", "0.2.4", breaking, True), ("0.2.3", "0.3.0", breaking, False),
            ("0.2.3", "0.2.4", addition, False),
            ("1.9.0", "1.10.0", addition, False), ("1.2.3", "1.2.3", addition, True),
            ("2.0.0", "1.9.0", addition, True),
            ("2.0.0-rc.1", "2.0.0", breaking, False),
        ]:
            with self.subTest((old, new)):
                self.assertEqual(self.diff(self.library("old", old), self.library("new", new, *edit))["understated"],
                                 understated)

    def test_a_tag_is_compared_with_a_folder_that_stays_untouched(self):
        request = self.box.publish(self.library("geo", "1.0.0"), {}, "v1.0.0")
        folder = self.library("geo", "1.1.0", *EDITS[0][:2])
        files = snapshot(folder)
        result = self.refuse(folder, "package", "diff", request, ".", saying=["PACKAGE_DIFF", "2.0.0", "not compared"])
        self.assertEqual(result.stdout,
                         "geo@1.0.0 -> geo@1.1.0: 1 change\n  breaking    api         `area` was removed\n")
        self.assertEqual(snapshot(folder), files)
        self.refuse(".", "package", "diff", request, self.library("bad", "2.0.0", "* height", "* typo"),
                    saying=["PACKAGE_DIFF", "`geo@2.0.0` does not compile", "typo"])

    def test_targets_floors_and_components(self):
        def release(folder, version, targets, **changed):
            artifacts = [self.box.serve_artifact("deep", {"lib/libdeep.so.1": b"x"}, target) for target in targets]
            artifacts[0] = {**artifacts[0], **changed}
            return self.box.write(folder, packages.constant_package("deep", artifacts, version=version))

        both = ["linux-x64", "linux-arm64"]
        old = release("old", "1.0.0", both)
        shared = {"id": "ssl", "version": "3", "compatibilityKey": "ssl", "linkage": "dynamic", "required": True}
        for targets, changed, impact, text in [
            (both[:1], {}, "breaking", "`aarch64-unknown-linux-gnu` was removed"),
            ([*both, "macos-arm64"], {}, "addition", "`aarch64-apple-darwin` was added"),
            (both, {"target": {**packages.TARGETS["linux-x64"], "minimumLibc": "2.38"}}, "breaking",
             "glibc 2.38, not 2.36"),
            (both, {"target": {**packages.TARGETS["linux-x64"], "minimumLibc": "2.4"}}, "addition",
             "glibc 2.4, not 2.36"),
            (both, {"components": [shared]}, "breaking", "`ssl` 3 is new"),
            (both, {"components": [{**shared, "linkage": "static"}]}, "compatible", "`ssl` 3 is new"),
            (both, {"sha256": "0" * 64}, "compatible", "`linux-x64` was rebuilt"),
        ]:
            with self.subTest(text):
                self.assert_reports(self.diff(old, release("new", "1.0.1", targets, **changed)), impact, text)
        self.assertEqual(self.box.server.log, [])
