import adapterMatches from generated

_loads() returns bool:
    return adapterMatches()

test _loads:
    when "the package is built":
        it "loads the library that goes with its wrappers":
            assert(_loads())
