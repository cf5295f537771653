august_fuzzer(tag SOURCES fuzz/tag_fuzzer.cpp DEPENDS august_tag)
