august_fuzzer(config SOURCES fuzz/config_fuzzer.cpp DEPENDS august_project)
