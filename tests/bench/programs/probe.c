// An adapter that does almost nothing, so that the cost of calling it shows.
#include <aug_native.h>

int64_t probe_add_v1(int64_t a, int64_t b) {
  return a + b;
}

int32_t probe_checked_add_v1(int64_t a, int64_t b, int64_t* sum, aug_native_error_v1* error) {
  error->code = __builtin_add_overflow(a, b, sum);
  return error->code;
}

int64_t probe_measure_v1(const void* data, uint64_t length) {
  return length > 0 && *(const char*)data == 'a' ? (int64_t)length : 0;
}
