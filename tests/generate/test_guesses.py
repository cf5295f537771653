"""What is guessed from a header that names no known library, and which traps are passed by."""

import re
import tomllib

from tests.generate.library import GeneratedTest

TYPES = """#include <stddef.h>
#include <stdint.h>
#define READS(pointer, size) __attribute__((access(read_only, pointer, size)))
#define COUNTED_BY(n)
typedef struct box box;
typedef struct lid lid;
typedef const char *box_path;
typedef struct table table;
typedef table id_table;
typedef table name_table;
"""
BYTES = {"is": "bytes"}

# Each declaration, and the roles of its parameters.
GUESSED = {
    "box *box_open(const char *name)": {"name": {"is": "text", "kept_by": "result"}},
    "int lid_create(box *b, lid **made)": {"made": {"is": "handle", "direction": "out", "owned": True}},
    "int sum(const void *src, size_t src_len)": {"src": {**BYTES, "length": "src_len"}},
    "READS(2, 1) int tagged(int k, const void *p)": {"p": {**BYTES, "length": "k"}},
    "int counted(const short *COUNTED_BY(m) p, int m)": {"p": {"is": "list", "length": "m"}},
    "int bounded(const uint8_t key[16])": {"key": BYTES},
    "void scale(double *values, size_t count)": {"values": {"is": "list", "direction": "inout", "length": "count"}},
    "size_t fill(void *dst, size_t dst_size)": {
        "dst": {**BYTES, "direction": "out", "capacity": "dst_size", "written": "result"}},
    "int greet(const char *_Nullable who)": {"who": {"is": "text", "optional": True}},
    "void box_set_title(box *b, const char *title)": {"title": {"is": "text", "kept_by": "b"}},
    "void box_setlabel(box *b, const char *label)": {"label": {"is": "text", "kept_by": "b"}},
    "void box_version(int *major)": {"major": {"is": "value", "direction": "out"}},
    "void each(__attribute__((noescape)) void (*f)(void *, int), void *user)": {
        "f": {"is": "callback", "scope": "call", "context": "user"}},
}
SKIPPED = ["int box_commit(box *b)", "int box_close_quietly(box *b, int flags)", "void box_shutdown(void)",
           "void box_attach(box *b, const lid *l)", "void box_fit(box *b, lid *l)", "int peek_at(uintptr_t where)",
           "void box_make_current(box *b)", "void box_with_flags(box *view, const box *b, int flags)",
           "/** Frees the box if it is empty. */\nint box_tidy(box *b)"]
UNBOUND = ["int key_sum(const unsigned char *key)", "int put(const void *buf, size_t size, size_t nitems)",
           "double norm(const double *values, size_t count, size_t stride)", "double trace(const double *m, int n)",
           "int param(box_path path)", "int compare(const char *, const char *, int)", "char *describe(void)",
           "void set_prefix(const char *prefix)", "void identity(float *out)", "int pair(int *fds)",
           "lid *box_lookup(box *b, int id)", "int span(const char *begin, const char *end)",
           "void setprogram(const char *name)", "void openjournal(const char *ident)", "const char *box_hash(box *b)",
           "lid *lid_clone(lid *l, lid *into)", "table *table_new(void)", "void id_table_free(id_table *t)",
           "void name_table_free(name_table *t)",
           "/** What was decoded must remain available. */\nint box_decode(box *b, void *dst, size_t dst_size)"]
OTHERS = ["void box_free(box *b)", "void lid_free(lid *l)", "box *lid_owner(lid *l)"]


def name_of(declaration):
    return re.search(r"(?<!_)\b([a-z]\w*)\(", declaration)[1]


class GuessesTest(GeneratedTest):
    def test_evidence_and_traps(self):
        declarations = [*GUESSED, *SKIPPED, *UNBOUND, *OTHERS]
        # The functions are never called, so each is defined with no parameters, under another name.
        source = "".join(f'void stub{i}(void) __asm__("{name_of(text)}");\nvoid stub{i}(void) {{}}\n'
                         for i, text in enumerate(declarations))
        package = self.start(TYPES + "".join(f"{text};\n" for text in declarations), source, "--", "-w")
        rules = tomllib.loads((package / "native/rules.toml").read_text())
        by_name = {name: rule for rule in rules["function"]
                   for name in ([rule["match"]] if isinstance(rule["match"], str) else rule["match"])}
        states = {name: state for name, (state, _) in self.coverage(package).items()}

        self.assertEqual({rule["match"]: rule["release"] for rule in rules["type"]}, {"box": "box_free", "lid": "lid_free"})
        self.assertTrue(all(rule["guess"] for rule in rules["type"] + rules["function"]))
        self.assertEqual({name_of(text): by_name.get(name_of(text), {}).get("params") for text in GUESSED},
                         {name_of(text): roles for text, roles in GUESSED.items()})
        self.assertEqual(by_name["lid_owner"]["result"], {"is": "handle", "borrowed": True})
        self.assertEqual(states, {name_of(text): state for state, texts in (
            ("guessed", [*GUESSED, *OTHERS]), ("skipped", SKIPPED), ("unbound", UNBOUND)) for text in texts})
