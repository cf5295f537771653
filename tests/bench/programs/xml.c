// examples/xml in C: the same three handlers, counting the same things.
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { kSlots = 1024 };

typedef struct {
  char* name;
  long count;
} Element;

static Element slots[kSlots];
static Element* in_order[kSlots];
static long kinds, attributes, text, depth, deepest;

static Element* Find(const char* name) {
  unsigned hash = 0;
  for (const char* each = name; *each; ++each) hash = hash * 31 + (unsigned char)*each;

  while (slots[hash % kSlots].name && strcmp(slots[hash % kSlots].name, name) != 0) ++hash;
  Element* element = &slots[hash % kSlots];
  if (!element->name) {
    element->name = strdup(name);
    in_order[kinds++] = element;
  }
  return element;
}

static void Open(void* data, const char* name, const char** pairs) {
  ++Find(name)->count;
  for (; *pairs; pairs += 2) ++attributes;
  if (++depth > deepest) deepest = depth;
}

static void Close(void* data, const char* name) {
  --depth;
}

static void Read(void* data, const char* piece, int length) {
  text += length;
}

int main(void) {
  XML_Parser parser = XML_ParserCreate(NULL);
  XML_SetElementHandler(parser, Open, Close);
  XML_SetCharacterDataHandler(parser, Read);

  static char piece[65536];
  for (size_t size = 1; size != 0;) {
    size = fread(piece, 1, sizeof piece, stdin);
    if (XML_Parse(parser, piece, (int)size, size == 0) != XML_STATUS_OK) return 1;
  }
  XML_ParserFree(parser);

  for (long index = 0; index < kinds; ++index) printf("%ld %s\n", in_order[index]->count, in_order[index]->name);
  printf("%ld attributes, %ld bytes of text, %ld levels deep\n", attributes, text, deepest);
  return 0;
}
