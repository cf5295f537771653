#include "kit.h"

#include <stdlib.h>
#include <string.h>

int kit_renamed(int in) {
  return in + 2;
}
int kit_old() {
  return 0;
}
size_t kit_same(size_t n) {
  return n;
}
int kit_pick(kit_either either) {
  return either.a;
}

kit_shape kit_flip(kit_shape shape) {
  shape.corner = (kit_point){shape.corner.y, shape.corner.x};
  shape.ticks = -shape.ticks;
  shape.tag[0] = shape.tag[2];
  shape.grid[0][1] = shape.grid[1][0];
  return shape;
}

void kit_move(kit_point* point, const kit_point* by) {
  point->x += by ? by->x : 1;
}

int kit_dot(const int16_t* a, const int16_t* b, unsigned char n) {
  if (!a || !b) abort();
  int sum = 0;
  while (n--) sum += a[n] * b[n];
  return sum;
}

void kit_halve(float* values, size_t count) {
  while (count--) values[count] /= 2;
}

int kit_volume(const char* cells, size_t a, size_t b, size_t c) {
  return cells[a * b * c - 1];
}

int kit_count(int32_t* out, int room, int claimed) {
  for (int i = 0; i < room && i < claimed; ++i) out[i] = -i;
  return claimed;
}

void kit_upper(char* text, size_t length) {
  while (length--) text[length] &= ~32;
}

size_t kit_longest(const char* const* words) {
  size_t most = 0;
  for (; *words; ++words) most = strlen(*words) > most ? strlen(*words) : most;
  return most;
}

char** kit_words(void) {
  char** words = calloc(3, sizeof *words);
  words[0] = strdup("one");
  words[1] = strdup("");
  return words;
}

void kit_words_free(char** words) {
  for (char** word = words; *word; ++word) free(*word);
  free(words);
}

const char* kit_text(int which) {
  return which == 0 ? "é" : which == 1 ? "\xff" : NULL;
}

int kit_find(const char* name, char** found) {
  *found = strdup(name ? name : "nobody");
  return **found == '?' ? 1 : **found == '!' ? 7 : 0;
}

kit_slice kit_tail(kit_slice whole) {
  return (kit_slice){(const char*)whole.at + 1, whole.size - 1};
}

struct kit_node {
  int value;
  const char* label;
  kit_node *next, *child;
};
static int live;

kit_node* kit_new(int value) {
  kit_node* node = calloc(1, sizeof *node);
  node->value = value;
  ++live;
  return node;
}

void kit_free(kit_node* node) {
  if (node->child) kit_free(node->child);
  --live;
  free(node);
}

int kit_value(const kit_node* node) {
  return node->value + (node->next ? node->next->value : 0);
}
void kit_label(kit_node* node, const char* label) {
  node->label = label;
}
const char* kit_get_label(const kit_node* node) {
  return node->label;
}
void kit_link(kit_node* node, kit_node* next) {
  node->next = next;
}
kit_node* kit_child(const kit_node* node) {
  return node->child;
}
int kit_live(void) {
  return live;
}

void kit_adopt(kit_node* node, kit_node* child) {
  if (node->child) kit_free(node->child);
  node->child = child;
}

int kit_try_open(int value, kit_node** node) {
  *node = kit_new(value);
  (*node)->label = "it is negative";
  return value < 0 ? 3 : 0;
}

void kit_feed(kit_stream* stream) {
  for (; stream->left > 1; --stream->left) stream->sum += *stream->next++;
}
