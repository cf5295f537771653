"""Lists, sets and `august.collections`, beside Python's."""

import random

from tests.library.expressions import CONVERSION, INDEX, LARGEST, SMALLEST, ExpressionTest

SPELL = """spell(List<int> items):
    return "[" + [$"{item}" for item in items].join(separator=", ") + "]"
"""


class Collections(ExpressionTest):
    def test_random_edits_of_a_list_of_references(self):
        rng = random.Random(8)
        model, steps = [], ""
        for value in range(150):
            index = rng.randrange(len(model) + 1)
            edits = [(f'insert(index={index}, value=$"{{{value}}}")', lambda: model.insert(index, value))] * 3
            edits += [("reverse()", model.reverse), ("pop()", lambda: model and model.pop())]
            if index < len(model):
                edits += [(f"removeAt(index={index})", lambda: model.pop(index)),
                          (f'set(index={index}, value=$"{{{value}}}")', lambda: model.__setitem__(index, value))]
            call, edit = rng.choice(edits)
            edit()
            steps += f"    items.{call}\n"
        self.expect([("edited()", ",".join(map(str, model)))],
                    f'edited():\n    own List<string> items = []\n{steps}    return items.join(separator=",")\n')

    def test_random_edits_of_a_set(self):
        rng = random.Random(9)
        model, steps = {}, ""
        for _ in range(200):
            value, adds = rng.randrange(24), rng.random() < 0.55
            model.setdefault(value) if adds else model.pop(value, None)
            steps += f'    items.{"add" if adds else "remove"}(value=$"{{{value}}}")\n'
        self.expect([("edited()", ",".join(map(str, model)))],
                    f'edited():\n    own Set<string> items = {{}}\n{steps}    return [item for item in items].join(separator=",")\n')

    def test_positions_outside_a_list(self):
        calls = ["set(index=2, value=0)", "set(index=-1, value=0)", "insert(index=3, value=0)", "removeAt(index=2)",
                 f"removeAt(index={SMALLEST})", "slice(start=1, end=3)", "slice(start=3)", "slice(start=1, end=0)"]
        functions = "".join(f"edit{index}():\n    own List<int> items = [1, 2]\n    items.{call}\n    return 0\n"
                            for index, call in enumerate(calls))
        self.expect([(f"edit{index}()", INDEX) for index in range(len(calls))], functions)

    def test_new_lists(self):
        self.expect([("spell(items=[1, 2, 3].slice(start=1))", [2, 3]), ("spell(items=filled(length=3, value=7))", [7, 7, 7]),
                     ("filled(length=-1, value=0)", CONVERSION), (f"filled(length={LARGEST}, value=0)", CONVERSION),
                     ("spell(items={3: 1, 2: 5}.keys())", [3, 2]), ("spell(items={3: 1, 2: 5}.values())", [1, 5]),
                     ("{3: 1, 2: 5}.entries()[1] == (2, 5)", True), ("spell(items={4, 1}.items())", [4, 1]),
                     ('[(1, "a"), (2, "b")].indexOf(value=(2, "b"))', 1), ("spell(items=2.until(end=5))", [2, 3, 4]),
                     ("spell(items=5.until(end=5))", []), (f"({SMALLEST + 1}).downTo(last={SMALLEST}).length()", 2),
                     (f"[n for n in ({SMALLEST + 1}).downTo(last={SMALLEST})].length()", 2),
                     (f"spell(items=range(start={SMALLEST + 1}, end={SMALLEST}, step={SMALLEST}))", [SMALLEST + 1])], SPELL)

    def test_sorting_is_stable_at_every_length(self):
        rng = random.Random(10)
        cases = []
        for length in (0, 1, 2, 7, 8, 9, 16, 17, 31, 33, 65, 129, 200):
            values = [rng.randrange(1000) for _ in range(length)]
            by_digit = f"values={values}, key=(int value) => value % 10, comparator=IntegerOrder()"
            cases += [(f"spell(items=sortIntegers(values={values}))", sorted(values)),
                      (f"spell(items=sortBy({by_digit}))", sorted(values, key=lambda value: value % 10)),
                      (f"spell(items=sortBy({by_digit}, descending=true))", sorted(values, key=lambda value: value % 10, reverse=True)),
                      (f"spell(items=sortIntegers(values=sort(values={values}, comparator=(int left, int right) => left % 3 - 1)))",
                       sorted(values))]
        self.expect(cases, SPELL)

    def test_workers_keep_the_order(self):
        self.expect([(f"spell(items=mapWorkers(values=0.until(end=23), concurrency={jobs}, chunkSize={size}, transformation=cube))",
                      [value**3 for value in range(23)]) for jobs, size in ((1, 100), (3, 2), (64, 1))],
                    SPELL + "cube(int value):\n    return value * value * value\n", AUG_WORKERS="2")
