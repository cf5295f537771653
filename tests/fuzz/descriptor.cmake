# Seeds:  mkdir corpus && for name in zlib sqlite; do cp adapters/$name/native.abi.json corpus/$name; done
august_fuzzer(descriptor SOURCES fuzz/descriptor_fuzzer.cpp DEPENDS august_abi)
