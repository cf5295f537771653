"""Source that is very deep or very repetitive is accepted or refused, and never crashes or stalls the checker."""

from tests.harness.sandbox import SandboxTest

# Each makes a `main.aug` that is nested or chained n deep.
SHAPES = {
    "brackets": lambda n: "x = " + "(" * n + "1" + ")" * n,
    "lists": lambda n: "x = " + "[" * n + "1" + "]" * n,
    "sum": lambda n: "x = 1" + " + 1" * n,
    "conjunction": lambda n: "x = true" + " and true" * n,
    "negation": lambda n: "x = " + "not " * n + "true",
    "otherwise": lambda n: "optional int a = null\nx = " + "a otherwise " * n + "1",
    "methods": lambda n: 'x = "a"' + ".trim()" * n,
    "templates": lambda n: "x = " + '$"{' * n + "1" + '}"' * n,
    "types": lambda n: "List<" * n + "int" + ">" * n + " x = []",
    "patterns": lambda n: "(" * n + "x" + ",)" * n + " = " + "(" * n + "1" + ",)" * n,
    "blocks": lambda n: "if true {" * n + "}" * n,
    "else if": lambda n: "if true { }" + " else if true { }" * n,
    "always": lambda n: "try { " * n + "} always { }" * n,
    "matches": lambda n: "x = " + "match 1 { else { " * (n // 4) + "1" + " } }" * (n // 4),
    "loops that carry": lambda n: "a = [0]\n" + "while a.length() < 2 { a = [1]; " * (n // 4) + "}" * (n // 4),
    "loops that forget": lambda n: "optional int a = 1\n" + "a = 1; while a != 2 { " * n + "a = null" + " }" * n,
}


class Limits(SandboxTest):
    def project(self, main, **files):
        return self.box.write("app", {"main.aug": main + "\n", **{f"{name}.aug": text for name, text in files.items()}})

    def test_depth_within_the_limit_is_accepted(self):
        for name, shape in SHAPES.items():
            with self.subTest(name):
                self.succeed(self.project(shape(480)), "check")

    def test_a_chain_of_the_full_length_fits_in_a_call_in_a_block(self):
        self.succeed(self.project('if true:\n    print(value="a"' + ".trim()" * 500 + ")"), "check")

    def test_columns_far_along_a_line(self):
        for padding in range(120, 140):
            main = f'first = 1\nx = "{"é😀" * padding}"; y = absent'
            self.refuse(self.project(main), "check", saying=[f"main.aug:2:{13 + 3 * padding}: NAME"])

    def test_depth_past_the_limit_is_refused(self):
        for name, shape in SHAPES.items():
            with self.subTest(name):
                self.refuse(self.project(shape(20_000)), "check", saying=["PARSE", "more than 500 deep"])

    def test_a_type_that_doubles(self):
        main = "x0 = 1\n" + "".join(f"x{n + 1} = (x{n}, x{n})\n" for n in range(100))
        self.refuse(self.project(main), "check", saying=["TYPE: this type has more than 1000 parts"])

    def test_a_long_chain_of_inferred_results(self):
        chain = "".join(f"f{n}() {{ return f{n + 1}() }}\n" for n in range(10_000)) + "f10000() { return 1 }\n"
        app = self.project("import f0 from chain\nstring x = f0()", chain=chain)
        self.refuse(app, "check", saying=["expected `string`, found `int`"])

    def test_many_parameters_captures_and_supertypes(self):
        names = [f"p{n}" for n in range(1001)]
        wide = f"f({', '.join('int ' + name for name in names)}) {{ }}\ninterface I0 {{ sum() returns List<int> }}\n"
        wide += "".join(f"interface I{n + 1} extends I{n} {{ }}\n" for n in range(300))
        main = "import I0 from wide\n" + "".join(f"{name} = 1\n" for name in names) + f"I0 f = () => [{', '.join(names)}]"
        self.refuse(self.project(main, wide=wide), "check",
                    saying=["at most 1000 parameters", "at most 256 interfaces", "capture at most 1000 names"])

    def test_setup_that_many_cases_repeat(self):
        suite = "f() { }\ntest f { when g {\n" + "f()\n" * 3000 + "".join(f"it c{n} {{ }}\n" for n in range(3000)) + "} }\n"
        self.refuse(self.project("", suite=suite), "check", saying=["would repeat too much work"])

    def test_only_the_first_findings_are_shown(self):
        result = self.refuse(self.project("".join(f"x{n} = absent{n}\n" for n in range(5000))), "check", saying=["4900"])
        self.assertEqual(result.stderr.count("NAME: unknown name"), 100)

    def test_many_exits_past_many_owned_locals_share_their_drops(self):
        seats = "".join(f"own Part s{n} = Seat()\nif n == {n} {{ EXIT }}\n" for n in range(100))
        for body in (seats.replace("EXIT", "return"), f"while true {{\n{seats.replace('EXIT', 'break')}}}"):
            app = self.project("import book from seats\nbook(n=1)",
                               seats=f"interface Part {{ pass }}\nSeat() implements Part {{ pass }}\nbook(int n) {{\n{body}\n}}\n")
            self.succeed(app, "build", "--emit", "ir", "--out", "./app.ir")
            self.assertIn((app / "app.ir").read_text().count("Drop "), range(100, 500))

    def test_instances_that_double_at_each_call(self):
        calls = "".join(f"f{n}<T>(T x) returns int {{ return f{n + 1}(x=[x]) + f{n + 1}(x=(x, 1)) }}\n" for n in range(40))
        app = self.project("import f0 from calls\nf0(x=1)", calls=calls + "f40<T>(T x) returns int { return 1 }\n")
        self.refuse(app, "build", saying=["GENERIC: `f40` is used at too many different types", "calls.aug:41:1"])

    def test_a_recursion_at_ever_larger_types(self):
        nest = "nest<T>(T x, int n) returns int:\n    if n == 0 { return 0 }\n    return nest(x=[x], n=n - 1)\n"
        app = self.project("import nest from nest\nnest(x=1, n=3)", nest=nest)
        self.refuse(app, "build", saying=["GENERIC: `nest` is used at ever larger types", "nest.aug:1:1"])
