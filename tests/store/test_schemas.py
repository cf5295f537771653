"""The JSON Schemas accept real files, and agree with the product's readers about spoilt ones."""

import copy
import json

import jsonschema

from tests.harness import packages
from tests.harness.sandbox import CHECKOUT, PRODUCT, published_samples
from tests.store.fixtures import ARCHIVE, FILES, LIBRARY, StoreTest

FOLDER = CHECKOUT / "registry-schema"
SCHEMAS = {path.as_uri(): json.loads(path.read_text()) for path in FOLDER.glob("*.schema.json")}
REMOVED = object()

DESCRIPTOR = packages.descriptor([
    packages.bound_function("_open", "demo_open", {"kind": "resource", "resource": "api.Thing"},
                            [{"name": "size", "kind": "i32", "minimum": 0, "maximum": 9}], error="api.Failure"),
    packages.bound_function("_read", "demo_read", {"kind": "bytes", "release": "demo_free", "releaseLength": False},
                            [{"name": "thing", "kind": "resource", "resource": "api.Thing", "ownership": "borrow"}],
                            error="api.Failure", changes=["thing"], uses=["files.read"], workerSafe=True),
    packages.bound_function("_count", "demo_count", {"kind": "i64"}),
], [{"module": "api", "name": "Thing", "release": "demo_close"}])
HEADER = """#include "aug_native.h"
typedef struct thing thing;
void demo_close(thing *);
void demo_free(void *);
int32_t demo_open(int32_t, thing **, aug_native_error_v1 *);
int32_t demo_read(thing *, void **, uint64_t *, aug_native_error_v1 *);
int64_t demo_count(void);
"""


def faults(name, document):
    """What the schema for files of this name finds wrong with the document."""
    uri = (FOLDER / name.replace(".json", ".schema.json")).as_uri()
    validator = jsonschema.Draft202012Validator(SCHEMAS[uri], resolver=jsonschema.RefResolver(uri, SCHEMAS[uri], SCHEMAS))
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(document)]


def changed(document, path, value):
    result = place = copy.deepcopy(document)
    for step in path[:-1]:
        place = place[step]
    if value is REMOVED:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return result


def edits(node, path=()):
    """Small changes, as paths and values, at every place in a document. Some are harmless."""
    if isinstance(node, dict):
        yield (*path, "surplus"), 7
        for key, value in node.items():
            yield (*path, key), REMOVED
            yield from edits(value, (*path, key))
    elif isinstance(node, list):
        for index, value in enumerate(node):
            yield from edits(value, (*path, index))
    elif isinstance(node, bool):
        yield path, not node
    else:
        yield path, "../Odd one" if isinstance(node, str) else node + 0.5
    if path:
        yield path, None


class SchemaTest(StoreTest):
    def assert_valid(self, file):
        self.assertEqual(faults(file.name, json.loads(file.read_text())), [], file)

    def assert_agreement(self, name, document, changes, accepts):
        """`accepts` gives a document to the product, and says whether it was taken."""
        self.assertEqual((faults(name, document), accepts(document)), ([], True))
        verdicts = set()
        for path, value in changes:
            edited = changed(document, path, value)
            found = faults(name, edited)
            with self.subTest(path=path, value=value, found=found):
                self.assertEqual(accepts(edited), not found)
            verdicts.add(not found)
        self.assertIn(False, verdicts)

    def takes(self, folder, *arguments):
        result = self.box.run(folder, PRODUCT, *arguments)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        return result.returncode == 0

    def test_each_is_a_schema(self):
        self.assertGreaterEqual(len(SCHEMAS), 6)
        for schema in SCHEMAS.values():
            jsonschema.Draft202012Validator.check_schema(schema)

    def test_the_published_samples(self):
        samples = list(published_samples().rglob("*.json"))
        self.assertEqual({sample.name for sample in samples}, {"aug-package.json", "native.abi.json", "aug.lock.json"})
        for sample in samples:
            self.assert_valid(sample)

    def test_what_a_release_writes(self):
        self.succeed(".", "package", "init", "demo", "--native", "c")
        self.succeed("demo", "package", "build", "--record")
        for file in (*self.store.glob("entries/*/files/files.json"), *(self.box.root / "demo").glob("*.json")):
            self.assert_valid(file)
        self.assertTrue(any(self.store.glob("entries/*/files/files.json")))

    def test_a_header_report(self):
        folder = self.box.write("binding", {"native.abi.json": DESCRIPTOR, "demo.h": HEADER})
        self.succeed(folder, "bind", "header", "demo.h", "--contract", "native.abi.json", "--output", "out")
        self.assert_valid(folder / "out/native.abi.json")
        self.assert_valid(folder / "out/header-check.json")
        report = json.loads((folder / "out/header-check.json").read_text())
        self.assertTrue(faults("header-check.json", changed(report, ("errorLayout", "size"), 516)))

    def test_a_bundle(self):
        app = self.box.application("import demo from demo\nprint(value=demo())\n", {"demo": self.box.publish_native("demo")})
        self.succeed(app, "bundle", ".", "--out", "out")
        file = app / "out/bundle.json"

        def accepts(bundle):
            file.write_text(json.dumps(bundle))
            return self.takes(app, "bundle", "verify", "out")

        bundle = json.loads(file.read_text())
        # No schema can tell that another path or mode is not that of the file on disk.
        changes = [(path, value) for path, value in edits(bundle)
                   if path[-1] not in ("path", "executable") or value in (None, REMOVED)]
        changes += [(("format",), 2), (("files",), []), (("files", 0, "sha256"), "00"), (("files", 0, "bytes"), "1")]
        self.assert_agreement(file.name, bundle, changes, accepts)

    def test_the_manifest(self):
        artifact = packages.artifact_entry("https://example.invalid/demo.tar.gz", ARCHIVE, FILES, "linux-x64")
        artifact["target"] |= {"cxxRuntime": "bundled-libstdc++", "cxxABI": "itanium-cxx11", "features": ["simd"]}
        artifact["runtime"]["closureManifest"] = "runtime-files.json"
        artifact |= {"fileManifestSha256": "0" * 64, "components": [
            {"id": "z", "version": "1", "compatibilityKey": "z", "linkage": "static", "required": True}]}
        files = packages.constant_package("demo", [artifact])
        manifest = json.loads(files["aug-package.json"])
        manifest["native"]["sourceBuild"] = {"recipe": "build.py", "inputs": "pins", "tools": ["cc"], "automatic": False}
        self.box.application(requests={"demo": "../demo"})

        def accepts(edited):
            self.box.write("demo", {**files, "aug-package.json": json.dumps(edited)})
            return self.takes("app", "check")

        target = ("native", "artifacts", 0, "target")
        changes = [(("format",), 1), (("format",), 3), (("compiler",), "^1.0.0"), (("compiler",), ">=0.23.0 <2.0.0"),
                   (("compiler",), "1.x"), (("dependencies",), {"august": "../other"}), (("native", "artifacts"), []),
                   ((*target, "arch"), "arm64"), ((*target, "libc"), "musl"), (target, packages.TARGETS["macos-arm64"]),
                   (target, {**packages.TARGETS["macos-arm64"], "minimumLibc": "2.36"}),
                   ((*target[:-1], "url"), "https://me:secret@example.invalid/a"), ((*target[:-1], "notices"), "a/.b")]
        self.assert_agreement("aug-package.json", manifest, [*edits(manifest), *changes], accepts)

    def accepts_descriptor(self, edited):
        # With no header to read, a descriptor that passes is followed by a complaint about the header.
        folder = self.box.write("binding", {"native.abi.json": json.dumps(edited)})
        return "NATIVE_ABI" not in self.refuse(folder, "bind", "header", "absent.h", "--contract", "native.abi.json", saying=[]).stderr

    def test_the_descriptor_in_the_second_profile(self):
        descriptor = json.loads((CHECKOUT / "tests/gate/frozen/august-pkg-abi-2/native.abi.json").read_text())
        callback, function = ("callbacks", 0), ("functions", 0)
        changes = [(("profile",), "aug-native-abi-1"), ((*callback, "result"), {"kind": "utf8-list"}),
                   ((*callback, "result"), {"kind": "utf8", "release": "f"}), ((*callback, "result"), {"kind": "utf8"}),
                   ((*function, "params", 0, "ownership"), "consume"), ((*function, "params", 0, "kind"), "bytes"),
                   ((*function, "result", "fields", 0), {"name": "sum", "kind": "void"})]

        # That a function's callbacks are listed, and have its error, is beyond a schema.
        small = [(path, value) for path, value in edits(descriptor) if path[-1] not in ("callbacks", "error") or value is not REMOVED]
        self.assert_agreement("native.abi.json", descriptor, [*small, *changes], self.accepts_descriptor)

    def test_the_descriptor(self):
        descriptor = json.loads(DESCRIPTOR)
        changes = [(("functions", 0, "status"), "direct"), (("functions", 2, "error"), "api.Failure"),
                   (("functions", 2, "result"), {"kind": "utf8", "release": "demo_free"}),
                   (("functions", 0, "params", 0, "kind"), "f64"), (("functions", 0, "result", "ownership"), "read"),
                   (("functions", 0, "result"), {"kind": "utf8-list"}), (("functions", 0, "params", 0, "minimum"), -2**53)]
        self.assert_agreement("native.abi.json", descriptor, [*edits(descriptor), *changes], self.accepts_descriptor)

    def test_the_lock(self):
        self.box.write("packed", {"aug-package.json": json.dumps(packages.source_manifest("packed")), "src/export.aug": ""})
        archive = self.succeed("packed", "pack").stdout.strip()
        app = self.box.application(requests={"demo": self.box.publish_native("demo"), "packed": archive})
        self.succeed(app, "install")
        lock = json.loads((app / "aug.lock.json").read_text())

        def accepts(edited):
            (app / "aug.lock.json").write_text(json.dumps(edited))
            return self.takes(app, "tree")

        # No schema can say that two keys must agree, and `native.targets` is checked only against the packages.
        changes = [(path, value) for path, value in edits(lock)
                   if "native" not in path[:-1] and not (path[0] in ("specifications", "roots") and path[1:])
                   and not (path[0] == "git" and path[1:] and value == "../Odd one")]
        changes += [(("native", "format"), 2), (("native", "targets"), []), (("git", 0, "commit"), "main"),
                    (("roots", "demo"), "../../elsewhere")]
        self.assert_agreement("aug.lock.json", lock, changes, accepts)

    def test_the_file_manifest(self):
        def accepts(edited):
            files = {**FILES, "files.json": json.dumps(edited).encode()}
            self.depend(packages.tarball(files), files)
            return self.takes("app", "install")

        changes = [(("format",), 2), (("format",), REMOVED), (("files",), []), (("files",), REMOVED), (("surplus",), 7),
                   (("files", LIBRARY), "0"), (("files", LIBRARY), None), (("files", "../up"), "0" * 64)]
        self.assert_agreement("files.json", json.loads(FILES["files.json"]), changes, accepts)
