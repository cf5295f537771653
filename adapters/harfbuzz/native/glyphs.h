// HarfBuzz takes features and gives glyphs as arrays of structs, which rules cannot describe.

#pragma once

#include <harfbuzz/hb-ft.h>
#include <stdbool.h>
#include <string.h>

// `cluster` is the offset in bytes of the text that it stands for. Distances are in 64ths of a pixel.
typedef struct Glyph {
  hb_codepoint_t index;
  uint32_t cluster;
  hb_position_t x_advance;
  hb_position_t y_advance;
  hb_position_t x_offset;
  hb_position_t y_offset;
} Glyph;

static inline Glyph glyphAt(hb_buffer_t* buffer, unsigned position) {
  hb_glyph_info_t info = hb_buffer_get_glyph_infos(buffer, NULL)[position];
  hb_glyph_position_t place = hb_buffer_get_glyph_positions(buffer, NULL)[position];
  return (Glyph){info.codepoint, info.cluster, place.x_advance, place.y_advance, place.x_offset, place.y_offset};
}

// `features` is a list such as `-liga,+smcp`. Returns what went wrong, or NULL.
static inline const char* shapeBuffer(hb_font_t* font, hb_buffer_t* buffer, const char* features) {
  hb_feature_t parsed[64];
  unsigned count = 0;
  while (*features) {
    if (count == sizeof parsed / sizeof *parsed) return "there are more than 64 features";
    size_t length = strcspn(features, ",");
    if (!hb_feature_from_string(features, (int)length, &parsed[count++])) return "a feature cannot be read";
    features += length + (features[length] == ',');
  }

  // Shaping aborts if the buffer has no direction.
  hb_buffer_guess_segment_properties(buffer);
  bool is_shaped = hb_shape_full(font, buffer, parsed, count, NULL) && hb_buffer_allocation_successful(buffer);
  return is_shaped ? NULL : "the text cannot be shaped";
}

static inline void setLanguage(hb_buffer_t* buffer, const char* tag) {
  hb_buffer_set_language(buffer, hb_language_from_string(tag, -1));
}
