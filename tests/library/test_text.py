"""The methods of `string` and `Bytes`, beside Python's."""

import random
import struct

from tests.library.expressions import CONVERSION, INDEX, LARGEST, SMALLEST, ExpressionTest, data, text

HEXES = """hexes(List<string> items):
    return [item.bytes().hex() for item in items].join(separator=",")
"""


def position(found):
    return None if found < 0 else found


class Text(ExpressionTest):
    def test_searching(self):
        rng = random.Random(1)
        cases = []
        for _ in range(40):
            whole, part = (bytes(rng.choices(b"ab\xff", k=rng.randrange(most))) for most in (12, 4))
            start = rng.randrange(14)
            cases += [(f"{data(whole)}.indexOf(search={data(part)}, start={start})", position(whole.find(part, start))),
                      (f"{data(whole)}.lastIndexOf(search={data(part)})", position(whole.rfind(part))),
                      (f"{data(whole)}.contains(search={data(part)})", part in whole),
                      (f"{data(whole)}.compare(other={data(part)})", (whole > part) - (whole < part))]
        self.expect([*cases, ('"añb".indexOf(search="b", start=-5)', 3), (f'"a".indexOf(search="", start={LARGEST})', None)])

    def test_a_substring_never_cuts_a_character(self):
        self.expect([('"añb".substring(start=1, end=3)', "ñ"), ('"añb".substring(start=3)', "b"), ('"añb".substring(start=4)', ""),
                     *((f'"añb".substring({bounds})', INDEX) for bounds in
                       ("start=2", "start=0, end=2", "start=-1", "start=5", "start=3, end=1", f"start=0, end={LARGEST}"))])

    def test_letter_case(self):
        samples = ["Hello, [World]@`{", "Straße ǆ ŉ ﬃ", "İstanbul ı", "ΟΔΥΣΣΕΥΣ", "Σ ΑΣ. ΑΣ'Α ΆΣ", "𐐀𐐨 Ⅷ ⓐ 漢"]
        self.expect((f"{text(sample)}.{ours}()", theirs(sample))
                    for sample in samples for ours, theirs in (("toUpper", str.upper), ("toLower", str.lower)))

    def test_lines_words_and_white_space(self):
        def hexes(*items):
            return ",".join(item.encode().hex() for item in items)

        self.expect([("hexes(items=" + text("a\r\n\nb\rc\nd") + ".lines())", hexes("a", "", "b\rc", "d")),
                     (text("a\n") + ".lines().length()", 1), ('"".lines().length()', 0),
                     ("hexes(items=" + text("\u3000one \t twö\u00a0three\n") + ".words())", hexes("one", "twö", "three")),
                     (text("\u2003 é \u2003") + '.trimStart() + "|"', "é \u2003|"), (text(" é\u2003 ") + '.trimEnd() + "|"', " é|"),
                     ('"   ".trim().length()', 0)], HEXES)

    def test_padding_and_repeating(self):
        self.expect([('"é".padStart(width=3)', "  é"), ('"7".padEnd(width=4, fill="αβ")', "7αβα"), ('"long".padStart(width=2)', "long"),
                     ('"x".padStart(width=5, fill="")', "x"), ('"ab".repeat(times=3)', "ababab"), ('"ab".repeat(times=0)', ""),
                     (f'"".repeat(times={LARGEST})', ""), ('"ab".repeat(times=-1)', CONVERSION),
                     (f'"ab".repeat(times={LARGEST})', CONVERSION), ('"a".bytes().repeat(times=2) == "aa".bytes()', True)])

    def test_code_points(self):
        self.expect([*((f"{code}.character().bytes().hex()", chr(code).encode().hex())
                       for code in (0, 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF)),
                     *((f"({code}).character()", CONVERSION) for code in (-1, 0xD800, 0xDFFF, 0x110000)),
                     ('"a€😀".codePoints()[2]', 0x1F600)])

    def test_a_lossy_decode_replaces_what_python_does(self):
        rng = random.Random(2)
        alphabet = bytes.fromhex("41 80 8f 90 9f a0 bf c0 c2 e0 e1 ed f0 f1 f4 f5")
        samples = [bytes(rng.choices(alphabet, k=8)) for _ in range(120)]
        self.expect((f"{data(sample)}.lossyText().bytes().hex()", sample.decode(errors="replace").encode().hex())
                    for sample in samples)


class Bytes(ExpressionTest):
    def test_making_and_indexing(self):
        self.expect([("[0, 128, 255].bytes().hex()", "0080ff"), ("[256].bytes()", CONVERSION), ("[-1].bytes()", CONVERSION),
                     ('"C0fFee".parseHex()[1]', 255), ('"abc".parseHex()', CONVERSION), ('"0g".parseHex()', CONVERSION),
                     ('"a".bytes()[1]', INDEX), ('"a".bytes()[-1]', INDEX), ('"a".bytes().at(index=1)', None),
                     ('"é".bytes().integers()[0]', 0xC3), ('"a".bytes().concat(other="b".bytes()).text()', "ab"),
                     ('"a,b".bytes().split(separator=",".bytes()).join(separator="--".bytes()).text()', "a--b"),
                     ('"abc".bytes().slice(start=1).text()', "bc"), ('"abc".bytes().slice(start=4)', INDEX),
                     ('"abc".bytes().slice(start=1, end=2).text()', "b"),
                     ('"a,b".bytes().split(separator=",".bytes())[1] == "b".bytes()', True)])

    def test_equal_bytes_are_equal_wherever_values_are_compared(self):
        one, same, other = '"ab".bytes()', '("a" + "b").bytes()', '"ac".bytes()'
        forms = ["{} == {}", "(1, {}) == (1, {})", "Digest(value={}) == Digest(value={})", "equal(left={}, right={})",
                 "equalData(left={}, right={})", "{{{}}}.contains(value={})", "[{}].contains(value={})",
                 "{{{}: 1}}.contains(key={})", "{{Digest(value={})}}.contains(value=Digest(value={}))"]
        self.expect([*((form.format(one, right), right is same) for form in forms for right in (same, other)),
                     (f'equalData(left={one}, right="ab")', False)],
                    "record Digest(Bytes value)\nequal<T>(T left, T right):\n    return left == right\n"
                    "equalData(optional Data left, optional Data right):\n    return left == right\n")

    def test_integers_in_either_byte_order(self):
        rng = random.Random(3)
        cases = []
        for size in range(1, 9):
            for order in "big", "little":
                raw = bytes([0x80 | rng.randrange(128) for _ in range(size)])
                signed, unsigned = (int.from_bytes(raw, order, signed=sign) for sign in (True, False))
                how = f"size={size}, bigEndian={str(order == 'big').lower()}"
                cases += [(f"{data(b'.' + raw)}.readSigned(offset=1, {how})", signed),
                          (f"{data(raw)}.readUnsigned(offset=0, {how})", unsigned if size < 8 else signed),
                          (f"{data(raw)}.readUnsigned(offset=1, {how})", INDEX), (f"({signed}).bytes({how}).hex()", raw.hex())]
        self.expect([*cases, ("255.bytes(size=1, bigEndian=true).hex()", "ff"),
                     *((f"({value}).bytes(size={size}, bigEndian=true)", CONVERSION) for value, size in ((256, 1), (-129, 1), (0, 0), (0, 9))),
                     *((f'"abcdefghij".bytes().readSigned(offset={offset}, size={size}, bigEndian=true)', INDEX)
                       for offset, size in ((-1, 1), (0, 0), (0, 9), (LARGEST, 8), (0, SMALLEST)))])

    def test_floats_in_either_byte_order(self):
        cases = []
        for layout, how in ((">f", "size=4, bigEndian=true"), ("<d", "size=8, bigEndian=false")):
            raw = struct.pack(layout, -1.625)
            cases += [(f"(-1.625).bytes({how}).hex()", raw.hex()), (f"{data(raw)}.readFloat(offset=0, {how})", -1.625)]
        self.expect([*cases, ('"1e300".parseFloat().bytes(size=4, bigEndian=true)', CONVERSION),
                     ("1.5.bytes(size=2, bigEndian=true)", CONVERSION), ('"abc".bytes().readFloat(offset=0, size=4, bigEndian=true)', INDEX)])

    def test_builders(self):
        self.expect([("packet().hex()", "0007" + "c3a9" + "ff" + "3f800000"), ("snapshots()", "a|" + "ab" * 100 + "|c"),
                     ("overwrite(offset=1)", INDEX), ("overwrite(offset=-1)", INDEX), ("byte(value=-1)", CONVERSION),
                     ("byte(value=256)", CONVERSION), ("byte(value=7)", INDEX)], """packet():
    own BytesBuilder packed = BytesBuilder()
    packed.appendInteger(value=0, size=2, bigEndian=true)
    packed.appendText(text="é")
    packed.appendByte(value=255)
    packed.appendFloat(value=1, size=4, bigEndian=true)
    packed.replace(offset=0, data=(packed.length() - 2).bytes(size=2, bigEndian=true))
    return packed.bytes()
snapshots():
    own TextBuilder built = TextBuilder()
    built.append(text="a")
    first = built.text()
    built.clear()
    for count in 0.until(end=100):
        built.append(text="ab")
    second = built.text()
    built.clear()
    built.append(text="c")
    return $"{first}|{second}|{built.text()}"
overwrite(int offset):
    own BytesBuilder packed = BytesBuilder()
    packed.appendText(text="ab")
    packed.replace(offset, data="cd".bytes())
    return 0
byte(int value):
    own BytesBuilder packed = BytesBuilder()
    packed.appendByte(value)
    return packed.get(index=1)
""")
