"""Makes well-typed August programs from a seed, together with the output that each must give.

Every piece of a program is made twice over: as source text, and as a Python function that does what the language
says it does. So a mistake that all back ends share, because it lies in the lowering or the runtime, shows up as well.
"""

from tests.compiler.generator import interceptors
from tests.compiler.generator.exits import Exit
from tests.compiler.generator.model import Frame, Function, dropping
from tests.compiler.generator.statements import Place, Statements
from tests.compiler.generator.tasks import Task

LIBRARY = """import Console from august.io
record Point(int x, float y)
record Label(string text)
choice Figure from Point and Label
error Fault(int code)
interface Step:
    apply(int n) returns int
interface Part { pass }
A() implements Part { pass }
B() implements Part { pass }
Pair(own Part left, own Part right) implements Part { pass }
Noisy() implements Part:
    drop():
        own Part witness = B()
Slot(mutable own Part held) implements Part:
    put(own Part part):
        held = part
makePart() returns own Part { return Pair(left=B(), right=A()) }
refill(borrow Slot slot, own Part part) { slot.put(part) }
grow(borrow List<int> items, int n) { items.append(value=n) }
spin(int count) { while count > 0 { count = count - 1 } }
consume(own Part part) { pass }
twice(Step f, int n) { return f.apply(n=f.apply(n)) }
pick<T>(bool first, T a, T b):
    if first { return a }
    return b
maybe(bool present, int n) returns optional int:
    if present { return n }
    return null
figure(bool round, Point point, string text) returns Figure:
    if round { return point }
    return Label(text)
"""
MAIN = "import everything from august.io\nimport everything from library\nimplement Console with SystemConsole\n"
MODES = ("", "own", "borrow")


def make_function(generator: Statements, name: str, mode: str) -> tuple[str, Function]:
    body = generator.within("n0", "int", lambda: generator.body(Place(2, ("return",)), ["part"] if mode == "own" else []))
    function = Function(name, mode, lambda frame, n0, part: frame.call(body.run, n0, part))
    text = f"{name}(resolve Console console, int n0{f', {mode} Part part' if mode else ''}) returns int {{\n{body.text}\nreturn n0\n}}\n"

    for tag in generator.random.sample(interceptors.tags_for(mode), generator.random.choice([0, 0, 1, 2])):
        text, function = f"[{tag}]\n{text}", interceptors.wrapped(function, tag)
    return text, function


def call_from_main(function: Function, n0: int, frame: Frame) -> str:
    part = {"": "", "own": ", part=A()", "borrow": ", part=lent"}[function.mode]
    try:
        frame.output.append(str(function.run(frame, n0, dropping("A") if function.mode == "own" else None)))
    except Exit as exit:
        frame.output.append("<library.aug:Fault>" if exit.kind == "Fault" else f"<{exit.kind}>")
    return f"try {{ print(value={function.name}(n0={n0}{part})) }} catch Error error {{ print(value=error) }}\n"


def generate(seed: int, count: int = 12) -> tuple[dict[str, str], str]:
    """The files of a program, and what it writes to stdout and stderr together under AUG_TRACE_DROPS."""
    generator = Statements(seed)
    library, main = LIBRARY + interceptors.SOURCE, MAIN + "own Part lent = B()\n"
    frame = Frame([], Task())

    functions = []
    for index in range(count):
        text, function = make_function(generator, f"f{index}", MODES[index % len(MODES)])
        library += text
        main += call_from_main(function, index, frame)

        # Calls go at most two deep, so that running time stays bounded.
        functions.append(function)
        if len(functions) in (3, 6):
            generator.functions = list(functions)

    return {"main.aug": main, "library.aug": library}, "".join(line + "\n" for line in frame.output + dropping("B"))
