"""A mistake in the rules is reported at its line, and the schema agrees with the reader."""

import json
import tomllib

import jsonschema

from tests.generate.library import KIT, GeneratedTest
from tests.harness.sandbox import CHECKOUT, snapshot

SCHEMA = jsonschema.Draft202012Validator(json.loads((CHECKOUT / "registry-schema/rules.schema.json").read_text()))
RULES = (KIT / "rules.toml").read_text()

# What is right, what is wrong, and what the message says.
MALFORMED = [
    ('absent = "result == 1"', 'absnet = "result == 1"', "the nearest is `absent`"),
    ('direction = "inout" }', 'direction = "both" }', "must be `in` or `out` or `inout`"),
    ('name = "Node"', 'name = "a node"', "an identifier"),
]
MISFITTING = [
    ('match = "kit_dot"', 'match = "kit_dto"', "the nearest name in the headers is `kit_dot`"),
    ("params.child = {", "params.chlid = {", "`chlid` matches no parameter"),
    ("params.stream.sum = {", "params.stream.total = {", "`total` matches no field"),
    ('length = "count"', 'length = "count + 1"', "names no integer parameter"),
    ('{ is = "bytes", size = "a * b * c" }', '{ is = "bytes" }', "needs a `length` or a `size`"),
    ('{ is = "list", length = "n" }', '{ is = "text" }', "is not a pointer to bytes"),
    ('result = { borrowed = true }', 'result = { is = "handle" }', "either `owned` or `borrowed`"),
    ('text", kept_by = "node"', 'text", kept_by = "label"', "not a handle that outlasts the call"),
    ('absent = "result == 1"', 'absent = "(result == 1"', "brackets do not pair up"),
    ('size = "a * b * c"', 'size = "a * b * d"', "undeclared identifier 'd'"),
    ('release = "kit_free"', 'release = "kit_fre"', "kit_fre"),
]


class RulesTest(GeneratedTest):
    def test_each_mistake_is_shown_at_its_line_and_nothing_is_written(self):
        package = self.start_kit()
        before = snapshot(package / "src")
        for right, wrong, words in MALFORMED + MISFITTING:
            with self.subTest(wrong):
                text = RULES.replace(right, wrong, 1)
                self.box.write(package, {"native/rules.toml": "\ufeff" + text.replace("\n", "\r\n")})
                line = RULES[:RULES.index(right)].count("\n") + 1
                self.refuse(package, "package", "build", saying=["NATIVE_RULES", f"rules.toml:{line}", words])
                self.assertEqual(SCHEMA.is_valid(tomllib.loads(text)), (right, wrong, words) not in MALFORMED)
        self.assertEqual(snapshot(package / "src"), before)

    def test_a_clash_of_names_is_an_error_and_so_is_a_value_on_an_array(self):
        package = self.start("struct in { int n; };\nint in_(struct in in);\nvoid fill(double out[3]);\n",
                             "int in_(struct in in) { return in.n; }\nvoid fill(double out[3]) { *out = 1; }")
        self.assertIn('name = "in__type"', (package / "native/rules.toml").read_text())
        self.box.write(package, {"native/rules.toml": 'format = 1\nheaders = ["lib.h"]\n[[function]]\nmatch = "fill"\n'
                                                      'params.out = { is = "value", direction = "out" }\n'})
        self.refuse(package, "bind", "coverage", saying=["would both be called `in_`", "is an array, not one value"])

    def test_the_schema_takes_the_adapters_rules(self):
        files = [KIT / "rules.toml", *CHECKOUT.glob("adapters/*/native/rules.toml")]
        self.assertGreater(len(files), 6)
        for file in files:
            with self.subTest(file):
                SCHEMA.validate(tomllib.loads(file.read_text()))
