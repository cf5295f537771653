"""Writes the table of grapheme cluster properties from the Unicode Character Database.

usage: grapheme_table.py OUTPUT GraphemeBreakProperty.txt emoji-data.txt DerivedCoreProperties.txt

Each line of the output opens a range of code points that lasts until the next line's.
"""

import sys
from collections.abc import Iterator
from pathlib import Path


def ranges(file: str) -> Iterator[tuple[range, list[str]]]:
    for line in Path(file).read_text(encoding="utf-8").splitlines():
        span, *values = (field.strip() for field in line.partition("#")[0].split(";"))
        if span:
            first, _, last = span.partition("..")
            yield range(int(first, 16), int(last or first, 16) + 1), values


def main(output: str, breaks_file: str, emoji_file: str, derived_file: str) -> None:
    breaks: dict[int, str] = {}
    conjuncts: dict[int, str] = {}
    for codes, values in ranges(emoji_file):
        if values == ["Extended_Pictographic"]:
            breaks.update(dict.fromkeys(codes, "Pictographic"))
    for codes, values in ranges(breaks_file):
        breaks.update(dict.fromkeys(codes, values[0].replace("_", "")))
    # Unicode has this property from version 15.1.
    for codes, values in ranges(derived_file):
        if values[0] == "InCB":
            conjuncts.update(dict.fromkeys(codes, values[1]))

    lines = []
    previous = None
    listed = breaks.keys() | conjuncts.keys()
    for code in sorted({0} | listed | {code + 1 for code in listed}):
        properties = (breaks.get(code, "Other"), conjuncts.get(code, "None"))
        if properties != previous:
            lines.append(f"{{{code:#x}, Break::k{properties[0]}, Conjunct::k{properties[1]}}},\n")
        previous = properties
    Path(output).parent.mkdir(parents=True, exist_ok=True)
    Path(output).write_text("".join(lines))


if __name__ == "__main__":
    main(*sys.argv[1:])
