august_fuzzer(lock SOURCES fuzz/lock_fuzzer.cpp DEPENDS august_lock)
