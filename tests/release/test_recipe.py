"""The recipe's reader and its schema accept and refuse the same files."""

import json
import tomllib

import jsonschema

from tests.harness.sandbox import CHECKOUT, published_samples, snapshot
from tests.release.author import ANSWER, AuthorTest

SCHEMA = jsonschema.Draft202012Validator(json.loads((CHECKOUT / "registry-schema/recipe.schema.json").read_text()))
GOOD = ANSWER["native/recipe.toml"]
MISTAKES = [
    ("format = 1", "format = 2\nnew_key = 1", "recipe.toml:1:10", "a later release"),
    ("library =", "libary =", "recipe.toml:3:", "did you mean `library`?"),
    ('"answer"', '"../answer"', "`adapter.library`", "letters, digits and underscores"),
    ('"adapter.h"', '"../adapter.h"', "`adapter.header`", "inside `native/`"),
    ('"commands"', '"make"', "`build.system`", "cmake"),
    ('"commands"', '"cmake"', "`build.commands`", 'system = "commands"'),
    ('[["{cc}", "adapter.c", "{link}"]]', '["cc adapter.c"]', "`build.commands[0]`", "an array"),
    ("/{archive}", "/one.tar.gz", "`release.url`", "{archive}"),
    ("[targets.", "[targets.x86_64-pc-windows-msvc]\n[targets.", "x86_64-pc-windows-msvc", "not a target"),
    ("[release]", '[tools]\nclang = "latest"\n[release]', "`tools.clang`", ">=1.63"),
    ("[release]", '[[sources]]\nname = "a"\nurl = "http://a"\nsha256 = "0"\n[release]', "`sources[0].url`", "https://"),
    ("[release]", '[[components]]\nid = "a"\ncompatibility_key = "a"\nlinkage = "static"\nlicense = "MIT"\n[release]',
     "`components[0]`", "`version` and `notices`"),
]


class RecipeTest(AuthorTest):
    def test_mistakes_are_named_and_change_nothing(self):
        for before, after, *saying in MISTAKES:
            with self.subTest(after):
                text = GOOD.replace(before, after)
                self.assertFalse(SCHEMA.is_valid(tomllib.loads(text)))
                package = self.box.write("answer", {**ANSWER, "native/recipe.toml": text})
                files = snapshot(package)
                self.refuse(package, "package", "build", "--offline", saying=["NATIVE_RECIPE", *saying])
                self.assertEqual(snapshot(package), files)

    def test_text_that_is_not_toml_or_is_past_a_limit(self):
        for text, saying in [("format = 1\nformat = 1\n", "recipe.toml:2:"), ("a." * 100_000 + "a = 1", "nests more than 64 deep"),
                             ("#" * 1_100_000, "larger than 1024 KiB"), ("a." * 100 + "a = 1", "nests")]:
            package = self.box.write("answer", {**ANSWER, "native/recipe.toml": text})
            self.refuse(package, "package", "workflow", saying=["NATIVE_RECIPE", saying])

    def test_placeholders_are_checked(self):
        for word, saying in [("{nope}", "`{nope}`"), ("{env.UNSET}", "`UNSET`"), ("x{cc}", "a word of its own")]:
            package = self.box.write("answer", {**ANSWER, "native/recipe.toml": GOOD.replace("adapter.c", word)})
            self.refuse(package, "package", "build", "--offline", saying=["NATIVE_RECIPE", saying])

    def test_a_byte_order_mark_and_crlf_change_nothing(self):
        clean = self.succeed(self.box.write("clean", ANSWER), "package", "workflow").stdout
        other = self.box.write("other", {**ANSWER, "native/recipe.toml": "\ufeff" + GOOD.replace("\n", "\r\n")})
        self.assertEqual(self.succeed(other, "package", "workflow").stdout, clean)

    def test_our_own_recipes_fit_the_schema(self):
        packages = [self.starter(language, language) for language in ("c", "cpp", "rust")]
        for package in [*packages, *(path for path in (CHECKOUT / "adapters").iterdir() if path.is_dir())]:
            SCHEMA.validate(tomllib.loads((package / "native/recipe.toml").read_text()))

    def test_published_packages_can_be_adopted(self):
        for sample in published_samples().glob("aug-*"):
            with self.subTest(sample.name):
                native = json.loads((sample / "aug-package.json").read_text())["native"]
                symbol = json.loads((sample / "native.abi.json").read_text())["functions"][0]["symbol"]
                package = self.box.write(sample.name, {**snapshot(sample), "native/include/adapter.h": symbol,
                                                       "native/src/adapter.c": ""})
                self.succeed(package, "package", "init", "--adopt")
                recipe = tomllib.loads((package / "native/recipe.toml").read_text())
                SCHEMA.validate(recipe)
                self.assertEqual(set(recipe["targets"]), {entry["target"]["triple"] for entry in native["artifacts"]})
                self.assertEqual({component["compatibility_key"] for component in recipe["components"]},
                                 {component["compatibilityKey"] for entry in native["artifacts"]
                                  for component in entry["components"]})
