"""Lists the runtime's functions that the standard library declares, in the form of runtime/operations.def.

usage: primitives.py OUTPUT operations.def FILE.aug...

A primitive is a function without a body, whose tag names the function of the runtime that does its work:

    [TextRepeat] repeat(string self, int times) returns string unless ConversionError
    AUG_OPERATION(TextRepeat, Both, Ref, Ref, Int)

So `AugTextRepeat` is declared for the runtime and callable from the IR. It may collect if its result is a reference,
and fail if it has `unless`. Those that the compiler itself emits are in operations.def already, and are left out.
"""

import re
import sys
from pathlib import Path

PRIMITIVE = re.compile(r"^\[(\w+)\] \w+(?:<([\w, ]+)>)?\((.*?)\)(?: returns (.*?))?( unless .*)?$", re.M)
SCALARS = {"int": "Int", "float": "Float", "bool": "Bool", "": "Void"}


def representation(august_type: str, type_parameters: list[str]) -> str:
    return "Word" if august_type in type_parameters else SCALARS.get(august_type, "Ref")


def operation(name: str, generics: str, parameters: str, result: str, errors: str) -> str:
    type_parameters = generics.split(", ") if generics else []
    # The commas that separate parameters are those outside angle brackets.
    inputs = [parameter.partition(" = ")[0].removeprefix("borrow ").rpartition(" ")[0]
              for parameter in re.split(r", (?![^<]*>)", parameters) if parameter]
    types = [representation(each, type_parameters) for each in [result, *inputs]]

    effects = ("Fails", "Both") if errors else ("Plain", "Collects")
    return f"AUG_OPERATION({name}, {effects[types[0] == 'Ref']}, {', '.join(types)})\n"


def main(output: Path, core: Path, *sources: Path) -> None:
    known = set(re.findall(r"^AUG_OPERATION\((\w+)", core.read_text(), re.M))
    # Two declarations of one function give one line, or else a conflict that the C++ compiler reports.
    lines = {operation(*parts) for source in sources for parts in PRIMITIVE.findall(source.read_text())
             if parts[0] not in known}

    # An unchanged file is left alone, so that editing August code rebuilds none of the runtime.
    text = "".join(sorted(lines))
    if not output.exists() or output.read_text() != text:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(text)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
