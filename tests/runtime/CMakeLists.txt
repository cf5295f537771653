# The runtime for the host with sanitizers, which test_sanitizers.py links programs against.
function(august_sanitized_runtime name sanitizers)
  august_runtime_library(august_runtime_${name} host -O1 -gline-tables-only -fsanitize=${sanitizers}
                         -fno-sanitize=function,vptr -fno-sanitize-recover=all)
  target_sources(august_runtime_${name} PRIVATE "${PROJECT_SOURCE_DIR}/runtime/start/main.cpp")
endfunction()

august_sanitized_runtime(asan address,undefined)
august_sanitized_runtime(tsan thread)
