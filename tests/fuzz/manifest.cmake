august_fuzzer(manifest SOURCES fuzz/manifest_fuzzer.cpp DEPENDS august_sources)
