# Both take the compiler's cases as seeds:  mkdir corpus && build-fuzz/fuzz/fuzz_checker corpus tests/compiler/*/
august_fuzzer(parser SOURCES fuzz/parser_fuzzer.cpp fuzz/source_mutator.cpp DEPENDS august_syntax)
august_fuzzer(checker SOURCES fuzz/checker_fuzzer.cpp fuzz/source_mutator.cpp
              DEPENDS august_analysis august_check august_lower)
