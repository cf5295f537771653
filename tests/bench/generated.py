"""August code of any length: as many files, as one file and as one body.

Each unit calls the one before, with every clause left to be inferred.
"""

from collections.abc import Callable

FIRST = "step0(int n):\n    return n\n"
UNIT = """\
record Point{n}(int x, optional string name)
interface Counter{n}:
    bump(int by) returns int changes self
Tally{n}(mutable int count) implements Counter{n}:
    bump(int by):
        count = count + by
        return count
first{n}<T>(List<T> items):
    return items[0]
step{n}(int n):
    own Tally{n} tally = Tally{n}(count=step{before}(n))
    points = [Point{n}(x=x) for x in [1, 2, n] if x > 0]
    for point in points:
        name = point.name
        if name != null and name.length() > 2:
            tally.bump(by=point.x / n)
    match first{n}(items=points).name:
        when null:
            return tally.bump(by=1)
        when some text:
            return $"{{text}} {{n}}".length()
"""
STATEMENTS = """\
items{n} = [total, {n}]
for item in items{n}:
    if item > total:
        total = total + item
borrow items{n}:
    items{n}.append(value=total)
"""


def units(lines: int) -> list[str]:
    return [UNIT.format(n=n + 1, before=n) for n in range(lines // UNIT.count("\n"))]


def many_files(lines: int) -> dict[str, str]:
    files = {f"m{n + 1}.aug": f"import step{n} from m{n}\n{unit}" for n, unit in enumerate(units(lines))}
    return {"main.aug": "", "m0.aug": FIRST, **files}


def large_files(lines: int) -> dict[str, str]:
    """Files of about 1,000 lines, of which a package can have enough for any size."""
    parts = units(lines)
    files = {f"m{first + 45}.aug": f"import step{first} from m{first}\n" + "".join(parts[first:first + 45])
             for first in range(0, len(parts), 45)}
    return {"main.aug": "", "m0.aug": FIRST, **files}


def one_file(lines: int) -> dict[str, str]:
    return {"main.aug": "", "all.aug": "".join(reversed(units(lines))) + FIRST}


def one_body(lines: int) -> dict[str, str]:
    return {"main.aug": "total = 0\n" + "".join(STATEMENTS.format(n=n) for n in range(lines // STATEMENTS.count("\n")))}


LAYOUTS: dict[str, Callable[[int], dict[str, str]]] = {"many files": many_files, "one file": one_file, "one body": one_body}
