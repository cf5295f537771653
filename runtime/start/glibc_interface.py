"""Makes a library to link against that has the symbols of a glibc library and none of its code.

usage: glibc_interface.py LLVM_BIN TRIPLE LIBRARY OUTPUT

Each symbol gets its newest version that the oldest supported glibc has. Without a version the loader would bind the
oldest, and some of those behave differently: the first `realpath` refuses a null buffer.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

FLOOR = (2, 36)
ROW = re.compile(r"\d+: (\w+) +(\d+) (FUNC|IFUNC|OBJECT) +(GLOBAL|WEAK) +DEFAULT .*\d+ (\w+)@@?GLIBC_([\d.]+)$", re.M)


@dataclass
class Symbol:
    name: str
    version: tuple[int, ...]
    address: str
    size: int
    is_data: bool
    is_weak: bool


def newest_symbols(table: str) -> list[Symbol]:
    rows = [Symbol(name, tuple(map(int, version.split("."))), address, int(size), kind == "OBJECT", binding == "WEAK")
            for address, size, kind, binding, name, version in ROW.findall(table)]
    chosen = {row.name: row for row in sorted(rows, key=lambda row: row.version) if row.version[:2] <= FLOOR}
    return [chosen[name] for name in sorted(chosen)]


def label(symbol: Symbol) -> str:
    kind, size = ("object", symbol.size) if symbol.is_data else ("function", 0)
    return (f".{'weak' if symbol.is_weak else 'globl'} {symbol.name}\n.type {symbol.name}, %{kind}\n"
            f".size {symbol.name}, {size}\n{symbol.name}:\n")


def assembly(symbols: list[Symbol]) -> str:
    """Data keeps its size and its aliases, as a program may get its own copy of it (`environ` is `__environ`)."""
    aliases: dict[str, list[Symbol]] = defaultdict(list)
    for symbol in symbols:
        if symbol.is_data:
            aliases[symbol.address].append(symbol)
    text = ".text\n" + "".join(label(symbol) for symbol in symbols if not symbol.is_data) + ".zero 4\n.bss\n"
    for group in aliases.values():
        text += ".p2align 5\n" + "".join(map(label, group)) + f".zero {max(symbol.size for symbol in group)}\n"
    return text


def version_script(symbols: list[Symbol]) -> str:
    names: dict[tuple[int, ...], str] = defaultdict(str)
    for symbol in symbols:
        names[symbol.version] += f"{symbol.name}; "
    return "".join(f"GLIBC_{'.'.join(map(str, version))} {{ {names[version]}}};\n" for version in sorted(names))


def main(llvm: Path, triple: str, library: Path, output: Path) -> None:
    table = subprocess.check_output([llvm / "llvm-readelf", "--dyn-syms", "--wide", library], text=True)
    symbols = newest_symbols(table)
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "symbols.s").write_text(assembly(symbols))
        Path(scratch, "versions").write_text(version_script(symbols))
        subprocess.run([llvm / "clang", f"--target={triple}", "-fuse-ld=lld", "-shared", "-nostdlib", "-s", "symbols.s",
                        f"-Wl,-soname={library.name},--version-script=versions", "-o", output], cwd=scratch, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4]))
