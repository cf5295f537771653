"""The JSON parsers, beside Python's."""

import json
import random

from tests.library.expressions import JSON, SMALLEST, ExpressionTest, text

LENIENT = """extern C value pure _aug_json_parse_compatible(string input) returns Json unless JsonError
lenient(string input):
    unsafe:
        return _aug_json_parse_compatible(input)
nested(int depth):
    return "[".repeat(times=depth) + "]".repeat(times=depth)
wrappedUp(int depth):
    json = Json(value=0)
    for level in 0.until(end=depth):
        json = Json(value=[json])
    return json
"""


def random_value(rng, depth):
    kind = rng.randrange(6 if depth else 4)
    if kind < 4:
        return [rng.choice([None, True, False]), rng.randrange(SMALLEST, -SMALLEST) >> rng.randrange(64), rng.random() + 0.25,
                "".join(rng.choices('a"\\/\n\0é\u2028😀', k=rng.randrange(5)))][kind]
    items = [random_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return items if kind == 4 else {f"k\t{index}": item for index, item in enumerate(items)}


class Parsers(ExpressionTest):
    def test_what_python_writes_reads_back(self):
        rng = random.Random(7)
        values = [random_value(rng, 3) for _ in range(60)]
        self.expect((text(json.dumps(value, indent=rng.choice([None, 1]), ensure_ascii=rng.random() < 0.5)) + ".parseJson().stringify()",
                     json.dumps(value, ensure_ascii=False, separators=(",", ":"))) for value in values)

    def test_no_part_of_a_document_is_one(self):
        whole = '{"a": [1.5e+3, "\\ud83d\\ude00", null], "b": {}}'
        broken = [whole[:size] for size in range(len(whole))] + ["[1}", '{"a" 1}', "-", "1.", "+1", "1e", "tru", '"\\udc00"', '"\\ud800\\u0041"']
        self.expect([(f"lenient(input={text(sample)})", JSON) for sample in broken], LENIENT)

    def test_numbers(self):
        self.expect([(f'"{SMALLEST}".parseJson().integer()', SMALLEST), (f'"{SMALLEST - 1}".parseJson()', JSON),
                     ('"-0".parseJson().integer()', 0), ('"1E2".parseJson().integer()', JSON), ('lenient(input="1E2").integer()', 100),
                     ('lenient(input="1e999").number().isFinite()', False), ('lenient(input="1e999").stringify()', JSON)], LENIENT)

    def test_depth_is_limited_however_a_value_was_made(self):
        self.expect([("nested(depth=64).parseJson().items().length()", 1), ("nested(depth=65).parseJson()", JSON),
                     ("lenient(input=nested(depth=1000)).stringify().length()", 2000), ("lenient(input=nested(depth=1001)).stringify()", JSON),
                     ("wrappedUp(depth=1000).decode<List<Json>>().length()", 1), ("wrappedUp(depth=1001).decode<List<Json>>()", JSON),
                     ("wrappedUp(depth=1001).stringify()", JSON)], LENIENT)
