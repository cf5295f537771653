// An adapter in the second profile that includes none of our headers, so that it holds their layouts still.
#include <stdint.h>
#include <stdlib.h>

typedef union {
  int64_t integer;
  double real;
  const void* pointer;
} Word;

typedef struct {
  int32_t (*run)(void* token, const char* name, Word* words);
  void (*release)(void* token);
} Host;

typedef struct {
  uint32_t tag;
  const Host* host;
  void* token;
} Tally;

int32_t sample_open(const Host* host, void* token, Tally** tally, void* error) {
  *tally = malloc(sizeof **tally);
  **tally = (Tally){0x32475541, host, token};
  return 0;
}

void sample_drop(Tally* tally) {
  tally->host->release(tally->token);
  free(tally);
}

int32_t sample_apply(int64_t* items, uint64_t count, Tally* tally, int64_t* sum, uint8_t* has_note, void** note,
                     uint64_t* note_length, void* error) {
  for (uint64_t i = 0; i < count; ++i) {
    Word words[2] = {{.integer = items[i]}};
    if (tally->host->run(tally->token, "rule", words) == 0) *sum += items[i] = words[1].integer;
  }

  *has_note = 1;
  *note = "done";
  *note_length = 4;
  return 0;
}
