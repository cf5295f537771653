"""`bind test` catches a rule that says something untrue of the library, in an adapter that was generated from it."""

from tests.bind.headers import report_of
from tests.harness.sandbox import SandboxTest

HEADER = """#include <stddef.h>
typedef struct shelf shelf;
typedef struct jar jar;

shelf *shelf_open(void);
void shelf_close(shelf *s);
void shelf_smash(shelf *s);
void shelf_label(shelf *s, const char *label);
size_t shelf_label_length(const shelf *s);
const char *shelf_kind(const shelf *s);
jar *shelf_jar(shelf *s);
void shelf_restock(shelf *s);
int jar_weight(const jar *j);
void jar_free(jar *j);

size_t to_hex(const void *data, size_t size, char *digits);
int key_sum(const unsigned char *key);
char *greet(const char *name);
void greeting_free(char *greeting);
int cut(const char *text, char **head, char **tail);
"""
SOURCE = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "shelf.h"
struct jar { int weight; };
struct shelf { const char *label; jar *jar; };

shelf *shelf_open(void) { shelf *s = calloc(1, sizeof *s); shelf_restock(s); return s; }
void shelf_close(shelf *s) { free(s->jar); free(s); }
void shelf_smash(shelf *s) { shelf_close(s); }
void shelf_label(shelf *s, const char *label) { s->label = label; }
size_t shelf_label_length(const shelf *s) { return strlen(s->label); }
const char *shelf_kind(const shelf *s) { return "oak"; }
jar *shelf_jar(shelf *s) { return s->jar; }
void shelf_restock(shelf *s) { free(s->jar); s->jar = calloc(1, sizeof *s->jar); }
int jar_weight(const jar *j) { return j->weight; }
void jar_free(jar *j) { free(j); }

size_t to_hex(const void *data, size_t size, char *digits) {
  for (size_t i = 0; i < size; i++) sprintf(digits + 2 * i, "%02x", ((const unsigned char *)data)[i]);
  return 2 * size;
}
int key_sum(const unsigned char *key) { return key[0] + key[1] + key[2] + key[3]; }
char *greet(const char *name) { char *block = malloc(strlen(name) + 16); sprintf(block + 8, "hi %s", name); return block + 8; }
void greeting_free(char *greeting) { free(greeting - 8); }
int cut(const char *text, char **head, char **tail) { *head = strndup(text, 1); *tail = strdup(text + 1); return 0; }
"""
RULES = """format = 1
headers = ["shelf.h"]

[[type]]
match = "shelf"
release = ["shelf_close", "shelf_smash"]

[[type]]
match = "jar"
release = "jar_free"

[[function]]
match = "shelf_open"
result = { is = "handle", owned = true }

[[function]]
match = "shelf_label"
params.label = { is = "text", kept_by = "s" }

[[function]]
match = "shelf_kind"
result = { is = "text" }

[[function]]
match = "shelf_jar"
result = { is = "handle", borrowed = true }

[[function]]
match = "to_hex"
params.data = { is = "bytes", length = "size" }
params.digits = { is = "text", direction = "out", capacity = "2 * size + 1", written = "result" }

[[function]]
match = "key_sum"
params.key = { is = "bytes", size = "4" }

[[function]]
match = "greet"
params.name = { is = "text" }
result = { is = "text", free = "greeting_free" }

[[function]]
match = "cut"
result = { is = "status" }
params.text = { is = "text" }
params.head = { is = "text", direction = "out", free = "free" }
params.tail = { is = "text", direction = "out", free = "free(*tail)" }
"""
TESTS = """import everything from generated

labelled() returns int unless NativeError:
    own shelf s = shelf_open()
    shelf_label(s, label="jam")
    length = shelf_label_length(s) + shelf_kind(s).length()
    shelf_smash(s)
    return length

restocked() returns int unless NativeError:
    own shelf s = shelf_open()
    own jar j = shelf_jar(s)
    shelf_restock(s)
    try:
        return jar_weight(j)
    catch NativeError failure:
        return failure.code

summed(string key) returns int:
    try:
        return key_sum(key=key.bytes())
    catch NativeError failure:
        return failure.code

test labelled:
    when "the library is used":
        it "keeps a label":
            assertEqual(actual=labelled(), expected=6)
        it "ends a jar":
            assertEqual(actual=restocked(), expected=-1)
        it "reads and fills buffers":
            assert(to_hex(data="ab".bytes()) == "6162" and summed(key="aaaa") == 388 and summed(key="aaa") == -1)
        it "hands back memory":
            assert(greet(name="Bo") == "hi Bo" and cut(text="xyz").tail == "yz")
"""


class ShelfTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.box.write("library", {"shelf.h": HEADER, "shelf.c": SOURCE})
        self.succeed(".", "package", "init", "shelf", "--from", "library/shelf.h", "--source", "library/shelf.c")
        self.box.write("shelf", {"src/uses.aug": TESTS})

    def findings(self, rules):
        self.box.write("shelf", {"native/rules.toml": rules})
        return report_of(self.box, "shelf", "test")["findings"]

    def catches(self, mistakes):
        """Each is what is right, what is written instead, and the finding: its rule, its function and some of its words."""
        for mistake, (right, wrong, rule, function, words) in mistakes.items():
            with self.subTest(mistake):
                self.assertIn(right, RULES)
                findings = self.findings(RULES.replace(right, wrong, 1))
                found = [each for each in findings if each["rule"] == rule and function in each["subject"]]
                self.assertEqual(len(found), 1, findings)
                self.assertIn(words, "".join(found[0]["details"]))


class WrongRules(ShelfTest):
    def test_the_right_rules_pass(self):
        self.assertEqual(self.findings(RULES), [])

    def test_each_mistake_is_caught(self):
        self.catches({
            "a short capacity": ('"2 * size + 1"', '"2 * size"', "overrun", "to_hex", "`digits`"),
            "a missing free": (', free = "greeting_free"', "", "leak", "greet", "18 bytes in 1 block"),
            "a wrong free": ('"greeting_free"', '"free"', "allocator-mismatch", "greet", "the middle of a block"),
            "a missing free of one of several outputs": (', free = "free(*tail)"', "", "leak", "cut", "3 bytes in 1 block"),
            "a kept input": (', kept_by = "s"', "", "retained-input", "shelf_label", "in a later call of"),
        })
