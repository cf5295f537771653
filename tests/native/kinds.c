// An adapter with every kind of input and result, and with ways to break each rule of a call. It counts what it has
// handed out, so that a test can see each thing released exactly once.
#include <aug_native.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  int64_t value;
} Cell;

static int64_t live;
static int64_t calls;

static void* Copy(const void* data, uint64_t size) {
  ++live;
  return memcpy(malloc(size + 1), size == 0 ? "" : data, size);
}

void k_free(void* memory) {
  --live;
  free(memory);
}

void k_free_floats(double* floats, uint64_t count) {
  if (count == 0 || floats[count - 1] != -1) abort();
  k_free(floats);
}

void k_close(Cell* cell) {
  k_free(cell);
}

int64_t k_live(void) {
  return live;
}

int64_t k_calls(void) {
  return calls;
}

double k_mix(int64_t wide, int32_t narrow, double real, uint8_t flag) {
  return (double)(wide + narrow) + real + flag * 100;
}

int32_t k_negate(int32_t value) {
  ++calls;
  return -value;
}

uint8_t k_flag(int64_t value) {
  return (uint8_t)value;
}

int32_t k_wide(int64_t value, int64_t* result, aug_native_error_v1* error) {
  static const aug_native_error_v1 kZero;
  if (*result != 0 || memcmp(error, &kZero, sizeof kZero) != 0) abort();
  ++calls;
  memset(error, 1, sizeof *error);
  *result = value * 2;
  return 0;
}

int32_t k_narrow(int64_t value, int32_t* result, aug_native_error_v1* error) {
  *result = (int32_t)value;
  return 0;
}

int32_t k_half(double value, double* result, aug_native_error_v1* error) {
  *result = value / 2;
  return 0;
}

int32_t k_truth(int64_t value, uint8_t* result, aug_native_error_v1* error) {
  *result = (uint8_t)value;
  return 0;
}

int32_t k_echo(const void* data, uint64_t length, void** result, uint64_t* result_length, aug_native_error_v1* error) {
  if (length > 0) *result = Copy(data, length);
  *result_length = length;
  return 0;
}

int32_t k_claim(int64_t length, void** result, uint64_t* result_length, aug_native_error_v1* error) {
  if (length < 0) *result = Copy("", 0);
  *result_length = length;
  return 0;
}

int32_t k_extend(const double* floats, uint64_t count, double** result, uint64_t* result_count,
                 aug_native_error_v1* error) {
  if (floats == NULL) abort();
  ++live;
  *result = memcpy(malloc((count + 1) * sizeof *floats), floats, count * sizeof *floats);
  (*result)[count] = -1;
  *result_count = count + 1;
  return 0;
}

int64_t k_initials(const void* const* texts, const uint64_t* lengths, uint64_t count) {
  if (texts == NULL || lengths == NULL) abort();
  int64_t digits = 0;
  for (uint64_t i = 0; i < count; ++i) digits = digits * 10 + (lengths[i] == 0 ? 0 : *(const char*)texts[i] - '0');
  return digits;
}

// Fails with a buffer left in its output.
int32_t k_fail(int64_t code, const void* message, uint64_t length, void** result, uint64_t* result_length,
               aug_native_error_v1* error) {
  *result = Copy("", 0);
  error->code = (int32_t)code;
  error->message_length = (uint32_t)length;
  if (length > 0) memcpy(error->message, message, length < sizeof error->message ? length : sizeof error->message);
  return 9;
}

// Zero gives no cell, and a negative value a cell and a failure.
int32_t k_open(int64_t value, Cell** result, aug_native_error_v1* error) {
  if (value != 0) *result = Copy(&value, sizeof value);
  return value < 0;
}

int64_t k_read(const Cell* cell) {
  return cell->value;
}

void k_write(Cell* cell, int64_t value) {
  cell->value = value;
}

int32_t k_finish(Cell* cell, int64_t status, aug_native_error_v1* error) {
  k_close(cell);
  return (int32_t)status;
}
