"""Evaluates many August expressions in one program, and compares what each prints with a value from Python."""

from collections.abc import Iterable

from tests.runtime.program import ProgramTest

LARGEST, SMALLEST = 2**63 - 1, -(2**63)
FOLDERS = ("buffers", "collections", "errors", "math", "values")
# As `print` shows the error that an expression throws.
ARITHMETIC, CONVERSION, INDEX, JSON = (f"<{name}Error>" for name in ("Arithmetic", "Conversion", "Index", "Json"))


def data(contents: bytes) -> str:
    return f'"{contents.hex()}".parseHex()'


def text(contents: str) -> str:
    """An expression for any text, whatever it would need escaping."""
    return f"{data(contents.encode())}.text()"


def wrapped(number: int) -> int:
    return (number - SMALLEST) % 2**64 + SMALLEST


def shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(value)


class ExpressionTest(ProgramTest):
    def expect(self, cases: Iterable[tuple[str, object]], declarations: str = "", **env: str) -> None:
        """Runs them under collector stress, on both back ends."""
        expected = [(expression, shown(value)) for expression, value in cases]
        self.assertTrue(expected)
        imports = "".join(f"import everything from august.{folder}\n" for folder in FOLDERS)
        main = "".join(f"try:\n    print(value={expression})\ncatch Error error:\n    print(value=error)\n"
                       for expression, _ in expected)
        files = {"main.aug": f"{imports}import everything from more\n{main}", "more.aug": imports + declarations}

        for flags in (), ("--backend", "c"):
            result = self.execute(self.build(files, *flags), AUG_GC_STRESS="1", **env)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            lines = result.stdout.split("\n")[:-1]
            self.assertEqual(len(lines), len(expected))
            self.assertEqual([(case, line) for case, line in zip(expected, lines) if case[1] != line], [])
