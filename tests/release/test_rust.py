"""Bindings that are generated from a crate's public items."""

import json

from tests.harness.sandbox import snapshot
from tests.release.author import AuthorTest, append, edit, read_json

PRELUDE = '#[path = "../generated/adapter.rs"]\nmod august;\n'

VALUES = """
use std::borrow::Cow;

type Count = u16;
pub const LIMIT: u8 = 200;
pub const GREETING: &str = "hello";
pub enum Side { Left = 3, Right }
pub struct Point { pub x: i32, pub r#type: Option<String> }
pub struct Line<'a> { pub from: Point, pub label: &'a str, pub marks: Vec<u32> }

pub fn narrow(small: i8, count: Count, _: bool, size: usize) -> i64 { small as i64 + count as i64 + size as i64 }
pub fn bits(value: u64) -> u64 { value.rotate_left(1) }
pub fn third(value: f32) -> f32 { value / 3.0 }
pub fn huge() -> usize { usize::MAX }
pub fn flip(side: Side, really: bool) -> Side { if really && matches!(side, Side::Left) { Side::Right } else { Side::Left } }
pub fn first_word(text: &str) -> Option<&str> { text.split_whitespace().next() }
pub fn shout(text: String, suffix: Option<&str>) -> Cow<'static, str> { (text.to_uppercase() + suffix.unwrap_or("")).into() }
pub fn reversed(key: &[u8; 3]) -> [u8; 3] { [key[2], key[1], key[0]] }
pub fn doubled(values: &[u32], more: Option<Vec<f32>>) -> Vec<f64> {
    values.iter().map(|&value| value as f64).chain(more.into_iter().flatten().map(f64::from)).map(|x| x * 2.0).collect()
}
pub fn sorted(mut words: Vec<String>, others: Option<&[&str]>) -> Vec<String> {
    words.extend(others.unwrap_or(&[]).iter().map(|word| word.to_string()));
    words.sort();
    words
}
pub fn add_to(sums: &mut [f64], terms: &[f64]) { sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term) }
pub fn stretched<'a>(line: Line<'a>, by: &Point) -> Line<'a> {
    Line { from: Point { x: line.from.x * by.x, r#type: by.r#type.clone() }, ..line }
}
pub mod geo { impl super::Point { pub fn norm(&self) -> i32 { self.x.abs() } } pub fn origin() -> i64 { 0 } }
mod hidden { pub fn unseen<T>(_: T) {} }
#[cfg(test)] pub fn only_tested<T>() {}
"""

# Each expression, and what it prints or the code and message that it fails with.
VALUE_CASES = [
    ("narrow(small=-128, count=65535, arg3=true, size=1)", "65408"),
    ("narrow(small=128, count=0, arg3=true, size=0)", "-1 `small` is 128, which is out of range"),
    ("narrow(small=0, count=0, arg3=true, size=-1)", "-1 `size` is -1, which is out of range"),
    ("bits(value=-2)", "-3"),
    ("third(value=1.5)", "0.5"),
    ("huge()", "-1 `result` is 18446744073709551615, which is out of range"),
    ("flip(side=Side_Left(), really=true)", "4"),
    ("flip(side=0, really=true)", "-1 `side` is 0, which is no `Side`"),
    ('$"{LIMIT()} {GREETING()} {origin()}"', "200 hello 0"),
    ('first_word(text=" é b")', "é"),
    ('first_word(text="")', "null"),
    ('shout(text="é", suffix=null) + shout(text="", suffix="!")', "É!"),
    ('reversed(key="abc".bytes()).text()', "cba"),
    ('reversed(key="ab".bytes()).text()', "-1 `key` must have 3 items, not 2"),
    ("doubled(values=[1, 3], more=[0.25])[1] + doubled(values=[], more=[0.25])[0]", "6.5"),
    ("doubled(values=[-1], more=null).length()", "-1 `values` is -1, which is out of range"),
    ('sorted(words=["é", ""], others=["b"]).join(separator="|")', "|b|é"),
    ("sorted(words=[], others=null).length()", "0"),
    ("Point_norm(self=Point(x=-4, type=null))", "4"),
]

HANDLES = """
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};

static LIVE: AtomicI64 = AtomicI64::new(0);
pub struct Pile(Vec<String>);
pub struct Token;
impl Drop for Pile { fn drop(&mut self) { LIVE.fetch_sub(1, SeqCst); } }

pub fn live() -> i64 { LIVE.load(SeqCst) }
pub fn token() -> Token { Token }
impl Pile {
    /// Starts a pile. It does not end a comment: */
    pub fn new(first: &str) -> Self { LIVE.fetch_add(1, SeqCst); Self(vec![first.to_owned()]) }
    pub fn top(&self) -> &str { &self.0[self.0.len() - 1] }
    pub fn absorb(&mut self, mut other: Pile, times: u8) { for _ in 0..times { self.0.append(&mut other.0) } }
    pub fn finish(self, mode: i64) -> Result<i64, august::Error> {
        match mode {
            0 => Ok(self.0.len() as i64),
            1 => Ok("x".parse::<i64>()?),
            2 => Err(august::Error::new(7, "seven")),
            _ => panic!("mode {mode}"),
        }
    }
}
"""

HANDLE_TESTS = """import everything from generated

/** How a pile's end goes. */
ending(int mode) returns string:
    try:
        own Pile pile = Pile_new(first="a")
        return $"{Pile_finish(self=pile, mode)}"
    catch TallyError failure:
        return $"{failure.code} {failure.message}"

test ending:
    when "a call consumes the handle":
        it "is dropped once on every path" for (mode, expected) in [
            (0, "1"), (1, "1 invalid digit found in string"), (2, "7 seven"), (3, "-1 mode 3"),
        ]:
            assertEqual(actual=ending(mode), expected)
            assertEqual(actual=live(), expected=0)
    when "there are two piles":
        own Pile pile = Pile_new(first="a")
        own Pile other = Pile_new(first="b")
        it "lends one and consumes the other":
            Pile_absorb(self=pile, other, times=1)
            assertEqual(actual=$"{Pile_top(self=pile)} {live()}", expected="b 1")
        it "drops the consumed one though a later input is refused":
            try:
                Pile_absorb(self=pile, other, times=256)
                assert(false)
            catch TallyError failure:
                assertEqual(actual=live(), expected=1)
    when "the type has no size":
        it "is a handle all the same":
            own Token first = token()
            own Token second = token()
            assertEqual(actual=live(), expected=0)
"""


class RustTest(AuthorTest):
    def crate(self, code, rules="", tests=""):
        package = self.starter("rust")
        return self.box.write(package, {
            "native/src/lib.rs": PRELUDE + code, "src/api.aug": tests, "src/export.aug": "",
            "native/rules.toml": 'format = 1\nlanguage = "rust"\nerror = "TallyError"\n' + rules})

    def test_every_kind_of_value_crosses_both_ways(self):
        self.succeed(self.crate(VALUES), "package", "build")
        statements = [f"print(value={expression})" for expression, _ in VALUE_CASES] + [
            "sums = [1.0, 2.0]\n    borrow sums:\n        add_to(sums, terms=[0.5, 0.5])\n    print(value=sums[1])",
            'line = Line(from_=Point(x=2, type=null), label="é", marks=[7])\n'
            '    longer = stretched(line, by=Point(x=3, type="far"))\n'
            '    print(value=$"{longer.from_ == Point(x=6, type="far")} {longer.label} {longer.marks[0]}")']
        handlers = ('catch TallyError failure:\n    print(value=$"{failure.code} {failure.message}")\n'
                    'catch Error other:\n    print(value="another error")\n')
        main = "import everything from tally\n" + "".join(f"try:\n    {each}\n{handlers}" for each in statements)
        app = self.box.application(main, {"tally": "../tally"})
        for backend in ("llvm", "c"):
            output = self.succeed(app, "run", "--backend", backend, env={"AUG_GC_STRESS": "1"}).stdout
            self.assertEqual(output.splitlines(), [expected for _, expected in VALUE_CASES] + ["2.5", "true é 7"])

    def test_handles_errors_and_panics_leak_nothing(self):
        package = self.crate(HANDLES, tests=HANDLE_TESTS)
        self.assertIn("7 passed, 0 failed", self.succeed(package, "test").stdout)
        self.assertEqual(json.loads(self.succeed(package, "bind", "test", "--json").stdout)["findings"], [])
        self.assertIn("Starts a pile.", (package / "src/generated.aug").read_text())

        before = snapshot(package / "native"), snapshot(package / "src")
        self.succeed(package, "package", "build")
        self.assertEqual((snapshot(package / "native"), snapshot(package / "src")), before)

    def test_what_cannot_be_bound_is_named_with_its_reason(self):
        reasons = {
            "pub fn any<T>(_: T) {}": "it is generic",
            "pub unsafe fn raw() {}": "it is unsafe",
            "pub fn letter() -> char { 'a' }": "`char` has no August type",
            "pub fn pair() -> (i64, i64) { (1, 2) }": "declare a struct",
            "pub fn fill(_: &mut [u8]) {}": "cannot be changed in place",
            "pub struct H(u8); impl H { pub fn chain(&mut self) -> &mut Self { self } }": "is only lent",
            "pub fn many() -> Vec<H> { vec![] }": "lists hold numbers or text",
            "#[cfg(unix)] pub fn here() {}": "the same on every target",
            "pub use std::mem::drop;": "`pub use` can only name a type",
        }
        package = self.crate("\n".join(reasons))
        before = snapshot(package / "src")
        findings = self.refuse(package, "package", "build", saying=["NATIVE_RULES"]).stderr.split("NATIVE_RULES")[1:]
        self.assertEqual(len(findings), len(reasons))
        for line, (finding, reason) in enumerate(zip(findings, reasons.values()), start=3):
            self.assertIn(f"native/src/lib.rs:{line}\n", finding)
            self.assertIn(reason, finding)
        self.assertEqual(snapshot(package / "src"), before)

        self.box.write(package, {"native/src/lib.rs": PRELUDE + "\npub fn broken(a b) {}\n"})
        self.refuse(package, "package", "build", saying=["cannot be read", "native/src/lib.rs:4"])
        self.box.write(package, {"native/src/lib.rs": "pub fn alone() {}\n"})
        self.refuse(package, "package", "build", saying=["mod august;"])

    def test_rustc_refuses_what_would_outlive_a_call_or_cross_to_a_worker(self):
        package = self.crate("")
        for code, rules, saying in [
            ("pub fn keep(_: &'static str) {}", "", "'static"),
            ("pub struct View<'a>(&'a str); pub fn view(text: &str) -> View<'_> { View(text) }", "", "'static"),
            ("pub struct Local(std::rc::Rc<u8>); pub fn touch(_: &Local) {}",
             '[[function]]\nmatch = "touch"\nworker_safe = true\n', "between threads safely"),
        ]:
            self.box.write(package, {"native/src/lib.rs": PRELUDE + code})
            append(package / "native/rules.toml", rules)
            self.refuse(package, "package", "build", saying=["NATIVE_BUILD", saying])

    def test_rules_rename_and_skip_in_a_crate_of_several_files(self):
        package = self.crate("pub mod shapes;\npub use std::time::Duration;\n", rules="""
[[type]]
match = "Circle"
name = "Disc"
[[function]]
match = "Circle::area"
params.self.name = "disc"
uses = ["FileReader.read"]
[[function]]
match = "any"
skip = "generic"
""")
        self.box.write(package / "native/src", {
            "shapes/mod.rs": "\ufeffmod area;\r\npub struct Circle(f64);\r\npub fn any<T>() {}\r\n"
                             "pub fn pause() -> crate::Duration { Default::default() }\r\n",
            "shapes/area.rs": "impl super::Circle { pub fn area(&self) -> f64 { self.0 } }\n"})
        self.succeed(package, "package", "build")
        module = (package / "src/generated.aug").read_text()
        self.assertIn("\nDisc_area(Disc disc) returns float uses FileReader.read unless TallyError:", module)
        self.assertIn("\npause() returns own Duration", module)
        self.assertEqual(read_json(package / "native.abi.json")["profile"], "aug-native-abi-1")

        coverage = json.loads(self.succeed(package, "bind", "coverage", "--json").stdout)
        self.assertEqual((coverage["functions"], coverage["bound"]), (3, 2))
        for before, after, saying in [('"any"', '"anything"', "`anything`"), ("skip =", "fails =", "no meaning for Rust")]:
            edit(package / "native/rules.toml", before, after)
            self.refuse(package, "package", "build", saying=["NATIVE_RULES", saying])
            edit(package / "native/rules.toml", after, before)
