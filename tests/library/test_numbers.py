"""The methods of `int` and `float`, and `august.math`, beside Python's exact arithmetic."""

import math
import random
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from tests.library.expressions import ARITHMETIC, CONVERSION, LARGEST, SMALLEST, ExpressionTest, wrapped

EDGES = [SMALLEST, SMALLEST + 1, -(2**32), -7, -1, 0, 1, 2, 2**31, 3037000500, LARGEST]


def exact(number):
    return number if SMALLEST <= number <= LARGEST else ARITHMETIC


class Integers(ExpressionTest):
    def test_bits(self):
        cases = [(f"(-6).{name}(other=0b1100)", value) for name, value in (("bitAnd", 8), ("bitOr", -2), ("bitXor", -10))]
        for value in -6, 0x4001:
            for count in 0, 1, 50, 63, 64, 200:
                left, right, logical = wrapped(value << count), value >> count, wrapped(value % 2**64 >> count)
                cases += [(f"({value}).shiftLeft(count={count})", left), (f"({value}).shiftRight(count={-count})", left),
                          (f"({value}).shiftRight(count={count})", right), (f"({value}).shiftLeft(count={-count})", right),
                          (f"({value}).shiftRightUnsigned(count={count})", logical)]
        self.expect([*cases, ("5.bitNot()", -6), (f"(-1).shiftLeft(count={SMALLEST})", -1), ("3.min(other=-3)", -3)])

    def test_bases(self):
        self.expect([("255.inBase(base=16)", "ff"), ("0.inBase(base=2)", 0), (f"({SMALLEST}).inBase(base=2)", f"{SMALLEST:b}"),
                     ('"-Zz".parseBase(base=36)', -1295), (f'"{SMALLEST:x}".parseBase(base=16)', SMALLEST),
                     *((call, CONVERSION) for call in ("1.inBase(base=1)", "1.inBase(base=37)", '"2".parseBase(base=2)', '"".parseBase(base=8)',
                                                       '"-".parseBase(base=8)', '"0".parseBase(base=1)', f'"{2**63:x}".parseBase(base=16)'))])

    def test_checked_arithmetic(self):
        rng = random.Random(4)
        operations = {"Add": int.__add__, "Subtract": int.__sub__, "Multiply": int.__mul__,
                      "Divide": lambda left, right: math.trunc(Fraction(left, right)) if right else 2**64}
        pairs = [(SMALLEST, -1), (-1, SMALLEST), *((rng.choice(EDGES), rng.choice(EDGES)) for _ in range(30))]
        self.expect([*((f"checked{name}(left={left}, right={right})", exact(operation(left, right)))
                       for name, operation in operations.items() for left, right in pairs),
                     (f"checkedAbs(value={SMALLEST})", ARITHMETIC), (f"checkedSum(values=[{SMALLEST}, -1, 5])", ARITHMETIC)])

    def test_a_seed_gives_the_published_numbers(self):
        # The first outputs of Sebastiano Vigna's splitmix64.c for this seed.
        self.expect([("draw(count=1)", 6457827717110365317), ("draw(count=2)", 3203168211198807973), ("faces(below=3)", 3),
                     ("faces(below=0)", ARITHMETIC)], """draw(int count):
    own SeededRandom numbers = SeededRandom(seed=1234567)
    last = 0
    for index in 0.until(end=count):
        last = numbers.bits()
    return last
faces(int below):
    own SeededRandom numbers = SeededRandom(seed=1)
    own Set<int> seen = {}
    for index in 0.until(end=100):
        seen.add(value=numbers.integer(below) + numbers.fraction().floor())
    return seen.length()
""")


class Floats(ExpressionTest):
    def test_each_rounding(self):
        roundings = {"truncate": math.trunc, "floor": math.floor, "ceiling": math.ceil, "roundEven": round,
                     "round": lambda value: int(Decimal(value).to_integral_value(ROUND_HALF_UP))}
        samples = [0.5, -0.5, 1.5, 2.5, -2.5, -3.7, 0.49999999999999994, 2.0**52 - 0.5, 2.0**53 + 2, -(2.0**63), 2.0**63, 1e300]
        self.expect([*((f'"{value!r}".parseFloat().{name}()', rounded(value) if value < 2**63 else CONVERSION)
                       for name, rounded in roundings.items() for value in samples),
                     ('"7ff8000000000000".parseHex().readFloat(offset=0, size=8, bigEndian=true).round()', CONVERSION),
                     ("2.25.sqrt()", 1.5), ("(-1.0).sqrt()", ARITHMETIC)])

    def test_spelling(self):
        rng = random.Random(5)
        samples = [0.1, 1 / 3, 2.5, -0.125, 1e22, 1.7976931348623157e308, *(rng.uniform(-1e6, 1e6) for _ in range(10))]
        cases = [(f'"{value!r}".parseFloat().{call}', spelled) for value in samples for call, spelled in (
            ("shortest()", repr(value)), ("fixed(decimals=2)", f"{value:.2f}"), ("fixed(decimals=0)", f"{value:.0f}"),
            ("scientific(decimals=3)", f"{value:.3e}"))]
        self.expect([*cases, ("0.1.fixed(decimals=100)", f"{0.1:.100f}"), ("0.1.fixed(decimals=101)", CONVERSION),
                     ("0.1.scientific(decimals=-1)", CONVERSION)])


class Decimals(ExpressionTest):
    def test_comparing_and_formatting_are_exact(self):
        rng = random.Random(6)
        cases = []
        for _ in range(50):
            left, right = ((rng.choice([*EDGES, -70, 10, 100]), rng.choice([0, 1, 2, 18])) for _ in range(2))
            ours = [f"Decimal(coefficient={number}, scale={scale})" for number, scale in (left, right)]
            difference = Fraction(left[0], 10**left[1]) - Fraction(right[0], 10**right[1])
            spelled = f"{Decimal(left[0]).scaleb(-left[1]):f}"
            cases += [(f"compareDecimals(left={ours[0]}, right={ours[1]})", (difference > 0) - (difference < 0)),
                      (f"formatDecimal(value={ours[0]})", spelled), (f'parseDecimal(text="{spelled}") == {ours[0]}', True)]
        self.expect(cases)

    def test_nothing_is_rounded(self):
        def result(name, left, right, more=""):
            return f'formatDecimal(value={name}Decimals(left=parseDecimal(text="{left}"), right=parseDecimal(text="{right}"){more}))'

        self.expect([(result("add", "19.99", "0.011"), "20.001"), (result("subtract", SMALLEST, 1), ARITHMETIC),
                     (result("multiply", "0.0000000001", "0.000000001"), CONVERSION), (result("divide", "7.50", "2.5", ", scale=0"), 3),
                     (result("divide", 2, 3, ", scale=18"), ARITHMETIC), (result("divide", SMALLEST, -1, ", scale=0"), ARITHMETIC),
                     (result("divide", 1, 0, ", scale=19"), CONVERSION),
                     *((f'parseDecimal(text="{bad}")', CONVERSION) for bad in ("-", "-.5", "1.-5", "--1", "1,5", "0" * 65))])
