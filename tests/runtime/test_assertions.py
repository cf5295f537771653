"""What a failed assertion says."""

import json

from tests.harness.sandbox import PRODUCT, SandboxTest

SUITE = """record Stop(string name, Tuple<int, float> place)
same(int n):
    return n
test same:
    when "it differs":
        it here:
            pass
"""


class Assertions(SandboxTest):
    def report(self, *statements):
        suite = SUITE.replace("pass", "\n            ".join(statements))
        result = self.box.run(self.box.write("app", {"main.aug": "", "a.aug": suite}), PRODUCT, "test", "--json")
        self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
        return json.loads(result.stdout)["tests"][0]["stderr"].splitlines()

    def test_the_path_to_a_difference(self):
        report = self.report('assertEqual(actual=Stop(name="a\\n", place=(1, 0.5)), '
                             'expected=Stop(name="a\\n", place=(1, 2.0)))')
        self.assertEqual(report[1:4], ['  actual: Stop(name="a\\n", place=(1, 0.5))',
                                       '  expected: Stop(name="a\\n", place=(1, 2))',
                                       "  difference at $.place[1]"])

    def test_collections_that_look_alike(self):
        self.assertEqual(self.report('assertEqual(actual={"k": [1]}, expected={"k": [1]})')[1:4], [
            '  actual: {"k": [1]}', '  expected: {"k": [1]}',
            "  difference at $, where `==` compares identity, not contents"])

    def test_a_long_value_is_cut_short(self):
        report = self.report("own List<int> many = []", "while many.length() < 100000:", "    many.append(value=7)",
                             "freeze many as frozen", "assertEqual(actual=frozen, expected=[7])")
        self.assertTrue(report[1].endswith("7, ...]") and len(report[1]) < 3000, report[1][:100])

    def test_catching_does_not_save_the_case(self):
        report = self.report("try:", "    assert(same(n=1) == 2)", "catch Error error:", "    assert(true)")
        self.assertEqual(report[0], "a.aug:8: assertion failed: same(n=1) == 2")
