"""Each published descriptor passes against a header made from it, and no single change to that header does."""

import copy
import json
import random
import re
import unittest

from tests.bind.headers import EVERY_TARGET, RECORD, header_for, report_of
from tests.harness.sandbox import SandboxTest, published_samples

CHANGES_OF_EACH_SORT = 3


def changed_types(type):
    """Each sort of change that applies to a C type, with its result."""
    if match := re.search(r"int(\d+)_t", type):
        yield "width", type.replace(match[0], "int16_t")
        yield "sign", type.replace("uint", "int") if "uint" in type else type.replace("int", "uint")
    if "double" in type:
        yield "width", type.replace("double", "float")
    # A resource that is only read may be const or not.
    if "*" in type and not re.fullmatch(r"const \w+_handle \*", type):
        yield "constness", type.removeprefix("const ") if type.startswith("const ") else "const " + type
    yield "indirection", type + "*"
    if type.endswith("*") and "void *" not in type and "_handle" not in type:
        yield "indirection", type[:-1]


def single_changes(header):
    """(sort, subject, changed header) for every change."""
    for symbol, types in header.functions.items():
        variants = [("arity", [*types, "int64_t"])]
        variants += [("arity", types[:i] + types[i + 1:]) for i in range(1, len(types))]
        variants += [(sort, [*types[:i], new, *types[i + 1:]])
                     for i, type in enumerate(types) for sort, new in changed_types(type)]
        for sort, variant in variants:
            changed = copy.deepcopy(header)
            changed.functions[symbol] = variant
            yield sort, symbol, changed
    code, length, message = RECORD
    for record in ([length, code, message], [code, length, "unsigned char message[511]"], [*RECORD, "int32_t more"],
                   ["int64_t code", length, message], [code, length, "char message[512]"],
                   [code + " __attribute__((aligned(8)))", length, message], [code + " : 16", length, message]):
        changed = copy.deepcopy(header)
        changed.record = record
        yield "layout", "aug_native_error_v1", changed


class PublishedTest(SandboxTest):
    def descriptors(self):
        files = sorted(published_samples().glob("*/native.abi.json"))
        self.assertTrue(files)
        return [(file, json.loads(file.read_text())) for file in files]

    def check(self, header, file, *more):
        self.box.write(".", {"api.h": header.text(), "native.abi.json": file.read_text()})
        return report_of(self.box, ".", "header", "api.h", "--contract", "native.abi.json", *more)

    def test_a_generated_header_passes_for_every_target(self):
        for file, descriptor in self.descriptors():
            with self.subTest(file.parent.name):
                report = self.check(header_for(descriptor), file, *EVERY_TARGET, "--output", file.parent.name)
                self.assertEqual(report["findings"], [])
                for function in descriptor["functions"]:
                    if function.get("workerSafe") is False:
                        del function["workerSafe"]
                written = self.box.root / file.parent.name / "native.abi.json"
                self.assertEqual(json.loads(written.read_text()), descriptor)

    def test_each_change_is_caught_at_its_symbol(self):
        for file, descriptor in self.descriptors():
            changes = list(single_changes(header_for(descriptor)))
            random.Random(file.parent.name).shuffle(changes)
            for wanted in ("width", "sign", "constness", "arity", "indirection", "layout"):
                chosen = [change for change in changes if change[0] == wanted][:CHANGES_OF_EACH_SORT]
                self.assertEqual(len(chosen), CHANGES_OF_EACH_SORT)
                for _, subject, header in chosen:
                    with self.subTest(package=file.parent.name, sort=wanted, header=header.text()):
                        report = self.check(header, file)
                        self.assertFalse(report["passed"])
                        self.assertEqual({finding["subject"] for finding in report["findings"]}, {subject})


if __name__ == "__main__":
    unittest.main()
