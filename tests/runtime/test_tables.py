"""Maps and sets against Python's own, which keep insertion order too, over seeded runs of operations."""

from tests.runtime.program import ProgramTest

PROGRAM = """try:
    own Map<KEY, int> map = {}
    own Set<KEY> set = {}
    state = 1
    total = 0
    step = 0
    while step < STEPS:
        state = state * 48271 % 2147483647
        n = state / 8 % (step / 4 + 3)
        key = SPELLING
        action = state % 8
        if action < 3:
            map.set(key, value=step)
        else if action < 6:
            total = total + (map.take(key) otherwise 1)
        else if action == 6:
            set.add(value=key)
        else if set.contains(value=key):
            total = total + (map.get(key) otherwise 2)
        step = step + 1
    print(value=$"{total} {map.length()} {set.length()}")
    for (known, value) in map:
        total = (total * 31 + value) % 1000003
    for member in set:
        total = (total * 31 + (map.get(key=member) otherwise 3)) % 1000003
    print(value=total)
catch ArithmeticError error:
    pass
"""
KEYS = {"int": "n * 4294967296 - 7", "float": "n * 0.25", "string": '$"key {n}"',
        "Tuple<int, string>": '(n / 3, $"{n % 3}")'}


def model(steps):
    table, members, state, total = {}, {}, 1, 0
    for step in range(steps):
        state = state * 48271 % 2147483647
        key, action = state // 8 % (step // 4 + 3), state % 8
        if action < 3:
            table[key] = step
        elif action < 6:
            total += table.pop(key, 1)
        elif action == 6:
            members[key] = None
        elif key in members:
            total += table.get(key, 2)
    summary = f"{total} {len(table)} {len(members)}\n"
    for value in [*table.values(), *(table.get(member, 3) for member in members)]:
        total = (total * 31 + value) % 1000003
    return f"{summary}{total}\n"


def program(key, steps):
    return {"main.aug": PROGRAM.replace("KEY", key).replace("SPELLING", KEYS[key]).replace("STEPS", str(steps))}


class Tables(ProgramTest):
    def test_each_kind_of_key(self):
        for key in KEYS:
            with self.subTest(key):
                self.run_everywhere(program(key, 2000), (model(2000), "", 0), traces=False)

    def test_tables_that_outlive_many_collections(self):
        expected = model(300_000)
        for key in KEYS:
            with self.subTest(key):
                self.assertEqual(self.execute(self.build(program(key, 300_000), "--release")).stdout, expected)
