"""Floats are written and read as Python does, which rounds correctly too, over seeded numbers of every size."""

import json
import math
import random
import struct

from tests.runtime.program import ProgramTest

ECHO = """try:
    for line in read_file(path="numbers.txt").split(separator="\\n"):
        number = line.parseFloat()
        print(value=number)
        print(value=$"{number} {Json(value=number).stringify()}")
catch Error error:
    print(value=error)
"""


def samples(count):
    chance = random.Random(1)
    yield from ("0", "-0.0", "1e22", "1e23", "9007199254740993", "0.000099999995", "999999.5", "2.5e-5", "1e15", "1e-4",
                "1.7976931348623157e308", "2.2250738585072014e-308", "0.1" + "0" * 400 + "1", "1" + "0" * 300 + "e-300")
    for power in range(-90, 70):
        yield from (repr(2.0**power), repr(math.nextafter(2.0**power, 0)), repr(math.nextafter(10.0 ** (power // 3), 0)))
    for _ in range(count):
        yield repr(chance.uniform(-1, 1) * 10 ** chance.randint(-14, 18))
        yield f"{chance.randrange(10 ** chance.randint(1, 19))}.{chance.randrange(1000)}E{chance.randint(-25, 25):+}"
        yield repr(chance.randrange(10**6) / 2 ** chance.randrange(24))
        yield repr(struct.unpack("d", struct.pack("Q", chance.randrange(1 << 52, 2047 << 52)))[0])


def shortest(number):
    return next(text for digits in (15, 16, 17) if float(text := f"{number:.{digits}g}") == number)


class Floats(ProgramTest):
    def test_every_spelling_agrees_with_python(self):
        texts = list(samples(3000))
        program = self.build({"main.aug": ECHO, "numbers.txt": "\n".join(texts)})
        lines = self.execute(program).stdout.splitlines()

        self.assertEqual(len(lines), 2 * len(texts), lines[-1])
        for text, printed, exact in zip(texts, lines[::2], lines[1::2]):
            number = float(text)
            self.assertEqual((printed, exact), (f"{number:.6g}", f"{number:.17g} {shortest(number)}"), text)
            self.assertEqual(float(json.loads(exact.split()[1])), number)
