// Places in the source, and the error that names one.

/** Lines and columns count from 1. */
record Place(string path, int line, int column)

/** The program is malformed, or outside the subset. The first such error ends the compilation. */
error CompileError(Place place, string message)

/** The error for something that is August, but not of the subset. `what` is in the plural. */
outsideSubset(Place place, string what) returns CompileError:
    return CompileError(place, message=$"{what} are outside the subset")

/** Every class must implement an interface. Ours are each used by their own name, so this one is empty. */
interface Part:
    pass
