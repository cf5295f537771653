"""Writes the tables of grapheme cluster properties and of letter case from the Unicode Character Database.

usage: unicode_tables.py DATABASE grapheme_table.inc case_table.inc
"""

import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

CONJUNCT_SCRIPTS = {"Bengali", "Devanagari", "Gujarati", "Malayalam", "Oriya", "Telugu"}
ZERO_WIDTH_NON_JOINER = 0x200C


def rows(file: Path) -> Iterator[tuple[int, list[str]]]:
    """Each code point of each line, with the line's other fields."""
    for line in file.read_text(encoding="utf-8").splitlines():
        span, *values = (field.strip() for field in line.partition("#")[0].split(";"))
        if span:
            first, _, last = span.partition("..")
            yield from ((code, values) for code in range(int(first, 16), int(last or first, 16) + 1))


def runs(codes: set[int], describe: Callable[[int], str]) -> str:
    """One line for each run of code points with one description, which lasts until the next line's."""
    lines = []
    previous = None
    for code in sorted({0} | codes | {code + 1 for code in codes}):
        if (description := describe(code)) != previous:
            lines.append(f"{{{code:#x}, {description}}},\n")
        previous = description
    return "".join(lines)


def conjunct_classes(database: Path, breaks: Mapping[int, str]) -> dict[int, str]:
    """The property InCB. Unicode has it from version 15.1, and it is derived for older ones as that version did."""
    if given := {code: values[1] for code, values in rows(database / "DerivedCoreProperties.txt") if values[0] == "InCB"}:
        return given

    classes = {code: "Extend" for code, kind in breaks.items() if kind in ("Extend", "ZWJ") and code != ZERO_WIDTH_NON_JOINER}
    in_script = {code for code, values in rows(database / "Scripts.txt") if values[0] in CONJUNCT_SCRIPTS}
    for code, values in rows(database / "IndicSyllabicCategory.txt"):
        if code in in_script and values[0] in ("Virama", "Consonant"):
            classes[code] = "Linker" if values[0] == "Virama" else "Consonant"
    return classes


def grapheme_table(database: Path) -> str:
    breaks = {code: "Pictographic" for code, values in rows(database / "emoji/emoji-data.txt")
              if values == ["Extended_Pictographic"]}
    breaks |= {code: values[0].replace("_", "") for code, values in rows(database / "auxiliary/GraphemeBreakProperty.txt")}
    conjuncts = conjunct_classes(database, breaks)
    return runs(breaks.keys() | conjuncts.keys(),
                lambda code: f"Break::k{breaks.get(code, 'Other')}, Conjunct::k{conjuncts.get(code, 'None')}")


def case_table(database: Path) -> str:
    upper: dict[int, str] = {}
    lower: dict[int, str] = {}
    for code, values in rows(database / "UnicodeData.txt"):
        upper[code], lower[code] = values[11], values[12]
    # A row with a condition is for one language, or for the final sigma, which the runtime knows of.
    for code, values in rows(database / "SpecialCasing.txt"):
        if not values[3]:
            lower[code], upper[code] = values[0], values[2]

    text = ""
    for name, mappings in ("kUpper", upper), ("kLower", lower):
        lines = [f"{{{code:#x}, {{{', '.join('0x' + part for part in target.split())}}}}},\n"
                 for code, target in sorted(mappings.items()) if target]
        text += f"constexpr Mapping {name}[] = {{\n{''.join(lines)}}};\n"

    # What is both counts as ignorable.
    derived = list(rows(database / "DerivedCoreProperties.txt"))
    roles = {code: "Cased" for code, values in derived if values[0] == "Cased"}
    roles |= {code: "Ignorable" for code, values in derived if values[0] == "Case_Ignorable"}
    table = runs(set(roles), lambda code: f"Role::k{roles.get(code, 'Other')}")
    return text + f"constexpr RoleRange kRoles[] = {{\n{table}}};\n"


def main(database: Path, graphemes: Path, cases: Path) -> None:
    graphemes.parent.mkdir(parents=True, exist_ok=True)
    graphemes.write_text(grapheme_table(database))
    cases.write_text(case_table(database))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
