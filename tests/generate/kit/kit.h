// A library with one of each shape that rules describe. kit_live counts its objects.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KIT_NAME "a \"kit\"\n"
#define KIT_BELL "\a"
#define KIT_LEAST INT64_MIN
#define KIT_HUGE 1e300
#define KIT_WIDE L"wide"
#define KIT_WHERE __LINE__
#define KIT_OPEN (
enum { KIT_HIDDEN = 1, KIT_PLAIN = -2 };
#define KIT_HIDDEN 5

#define status 3
#define object(x) x

#define kit_renamed kit_renamed_v2
int kit_renamed(int in);
int kit_absent(void);
static inline int kit_needs_absent(void) {
  return kit_absent();
}
int kit_old();
static inline bool _kit_not(bool, char exit) {
  return exit == 0;
}
size_t kit_same(size_t n);

typedef struct {
  int16_t x, y;
} kit_point;
typedef struct {
  kit_point corner;
  struct {
    unsigned lit : 1;
    long long ticks : 60;
  };
  char tag[3];
  float grid[2][2];
} kit_shape;
kit_shape kit_flip(kit_shape shape);
void kit_move(kit_point* point, const kit_point* by);
typedef union {
  int a;
  float b;
} kit_either;
int kit_pick(kit_either either);

int kit_dot(const int16_t* a, const int16_t* b, unsigned char n);
void kit_halve(float* values, size_t count);
int kit_volume(const char* cells, size_t a, size_t b, size_t c);
#define KIT_AREA(w, h) ((w) * (h))
static inline int kit_corner(const char* cells, int w, const int* h) {
  return cells[(long)w * *h - 1];
}
static inline int kit_bucket(const char* table, int bits) {
  return table[(1L << bits) - 1];
}
int kit_count(int32_t* out, int room, int claimed);
void kit_upper(char* text, size_t length);
size_t kit_longest(const char* const* words);
char** kit_words(void);
void kit_words_free(char** words);
const char* kit_text(int which);
int kit_find(const char* name, char** found);

typedef struct {
  const void* at;
  size_t size;
} kit_slice;
kit_slice kit_tail(kit_slice whole);

typedef struct kit_node kit_node;
kit_node* kit_new(int value);
void kit_free(kit_node* node);
int kit_value(const kit_node* node);
void kit_label(kit_node* node, const char* label);
const char* kit_get_label(const kit_node* node);
void kit_link(kit_node* node, kit_node* next);
void kit_adopt(kit_node* node, kit_node* child);
kit_node* kit_child(const kit_node* node);
int kit_try_open(int value, kit_node** node);
int kit_live(void);

typedef struct {
  _Alignas(64) const unsigned char* next;
  unsigned left;
  int sum;
} kit_stream;
void kit_feed(kit_stream* stream);
static inline bool kit_is_idle(const kit_stream* stream) {
  return !stream->next && (uintptr_t)stream % 64 == 0;
}
