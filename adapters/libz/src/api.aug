import everything from generated

/** Whether the program's zlib is of the series that bindings are built against. */
isSeriesOne() returns bool unless LibzError:
    return libzVersion().startsWith(prefix="1.")

test isSeriesOne:
    when "the library is loaded":
        it "is":
            assert(isSeriesOne())
