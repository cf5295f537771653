// An adapter with each shape that the second profile adds, and with ways to break its rules. It counts what it has
// handed out, so that a test can see each thing released exactly once.
#include <aug_native_util.h>
#include <stdio.h>

typedef struct Cell Cell;

static int64_t live;

static void* Copy(const void* data, uint64_t size) {
  ++live;
  return memcpy(malloc(size + 1), data, size);
}

void t_free(void* memory) {
  --live;
  free(memory);
}

void t_free_ints(int64_t* items) {
  t_free(items);
}

void t_free_texts(void** texts) {
  t_free(texts);
}

void t_close(Cell* cell) {
  t_free(cell);
}

int64_t t_live(void) {
  return live;
}

/// Its result is the adapter's own, and the next call overwrites it.
int32_t t_describe(uint8_t has_count, int64_t count, uint8_t has_ratio, double ratio, uint8_t has_flag, uint8_t flag,
                   uint8_t has_name, const void* name, uint64_t name_length, uint8_t has_tags, const void* const* tags,
                   const uint64_t* tag_lengths, uint64_t tag_count, void** text, uint64_t* text_length,
                   aug_native_error_v1* error) {
  static char room[200];
  if (has_name != (name != NULL) || has_tags != (tags != NULL))
    return aug_fail(error, 1, "a flag and its pointer differ");
  if (has_name && strlen(name) != name_length) return aug_fail(error, 2, "no NUL follows the name");
  if (tag_count != 0 && strlen(tags[0]) != tag_lengths[0]) return aug_fail(error, 3, "no NUL follows the tag");

  *text = room;
  *text_length = (uint64_t)snprintf(room, sizeof room, "%d:%ld %d:%g %d:%d %d:%s %d:%s", has_count, count, has_ratio,
                                    ratio, has_flag, flag, has_name, has_name ? (const char*)name : "", has_tags,
                                    tag_count != 0 ? (const char*)tags[0] : "");
  return 0;
}

/// More floats and more integers than either processor has registers for.
double t_weigh(double a, int64_t i, double b, int64_t j, double c, int64_t k, double d, int64_t l, double e, int64_t m,
               double f, int64_t n, double g, int64_t o, double h, int64_t p, double x, int64_t q, double y,
               int32_t r) {
  const double all[] = {a, (double)i, b, (double)j, c, (double)k, d, (double)l, e, (double)m,
                        f, (double)n, g, (double)o, h, (double)p, x, (double)q, y, r};
  double sum = 0;
  for (int index = 0; index < 20; ++index) sum += all[index] * (index + 1);
  return sum;
}

int32_t t_half(int64_t value, uint8_t* is_whole, int64_t* half, aug_native_error_v1* error) {
  *is_whole = value % 2 == 0;
  *half = value / 2;
  return 0;
}

int32_t t_rest(const void* text, uint64_t length, uint8_t* found, void** rest, uint64_t* rest_length,
               aug_native_error_v1* error) {
  const char* colon = strchr(text, ':');
  if (!colon) return 0;

  *found = 1;
  *rest = (void*)(colon + 1);
  *rest_length = length - (uint64_t)(colon + 1 - (const char*)text);
  return 0;
}

int32_t t_reversed(const int64_t* items, uint64_t count, int64_t** result, uint64_t* result_count,
                   aug_native_error_v1* error) {
  *result = Copy(items, count * sizeof *items);
  *result_count = count;
  for (uint64_t i = 0; i < count; ++i) (*result)[i] = items[count - 1 - i];
  return 0;
}

void t_scale(double* reals, uint64_t real_count, uint8_t has_wholes, int64_t* wholes, uint64_t whole_count,
             int64_t by) {
  for (uint64_t i = 0; i < real_count; ++i) reals[i] *= (double)by;
  for (uint64_t i = 0; i < whole_count; ++i) wholes[i] *= by;
}

/// Each byte is a text. The arrays share one block, and the texts are in the input.
int32_t t_letters(const void* data, uint64_t count, void*** texts, uint64_t** lengths, uint64_t* text_count,
                  aug_native_error_v1* error) {
  ++live;
  *texts = malloc(count * (sizeof **texts + sizeof **lengths) + 1);
  *lengths = (uint64_t*)(*texts + count);
  *text_count = count;

  for (uint64_t i = 0; i < count; ++i) {
    (*texts)[i] = (char*)data + i;
    (*lengths)[i] = 1;
  }
  return 0;
}

enum { kSound, kAbsent, kFailed, kBadText, kOutOfRange, kBare };

/// It always leaves two buffers to release.
int32_t t_parcel(int64_t how, uint8_t* present, void** data, uint64_t* data_length, int32_t* width, double* depth,
                 uint8_t* has_label, void** label, uint64_t* label_length, uint8_t* has_weight, double* weight,
                 uint8_t* fragile, aug_native_error_v1* error) {
  *present = how != kAbsent;
  *data = Copy("\1\2", *data_length = 2);
  *width = how == kOutOfRange ? 100 : -3;
  *depth = 1.5;
  *has_label = *has_weight = how != kBare;
  *label = Copy(how == kBadText ? "\xFF" : "x", *label_length = 1);
  *weight = 0.25;
  *fragile = 1;
  return how == kFailed ? aug_fail(error, 7, "lost") : 0;
}

int32_t t_area(int32_t width, double depth, uint8_t has_other, int32_t other_width, double other_depth, double* area,
               aug_native_error_v1* error) {
  *area = width * depth + (has_other ? other_width * other_depth : 0);
  return 0;
}

/// A negative value leaves a cell in a result that is absent.
int32_t t_open(int64_t value, uint8_t* present, Cell** cell, aug_native_error_v1* error) {
  *present = value > 0;
  if (value != 0) *cell = Copy(&value, sizeof value);
  return 0;
}

int64_t t_peek(uint8_t present, const Cell* cell) {
  return present ? *(const int64_t*)cell : -1;
}

void t_finish(uint8_t present, Cell* cell) {
  if (present) t_close(cell);
}

int32_t t_unchecked(int64_t status, int64_t* result, aug_native_error_v1* error) {
  *result = 5;
  return status != 0 ? aug_fail(error, (int32_t)status, "not now") : 0;
}
