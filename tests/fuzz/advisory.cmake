august_fuzzer(advisory SOURCES fuzz/advisory_fuzzer.cpp DEPENDS august_supply)
