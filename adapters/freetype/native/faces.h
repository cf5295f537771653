// What FreeType has C callers read from the fields of a face.

#pragma once

#include <freetype/freetype.h>
#include <stdbool.h>

// Debian's FT_Error_String gives nothing, so this makes the table as `fterrors.h` describes.
static inline const char* errorText(FT_Error error) {
#undef FTERRORS_H_
#define FT_ERROR_START_LIST switch (error) {
#define FT_ERRORDEF(name, value, text) \
  case value:                          \
    return text;
#define FT_ERROR_END_LIST }
#include <freetype/fterrors.h>
  return "unknown error";
}

static inline const char* familyName(FT_Face face) {
  return face->family_name;
}

static inline FT_Long glyphCount(FT_Face face) {
  return face->num_glyphs;
}

static inline FT_UShort unitsPerEm(FT_Face face) {
  return face->units_per_EM;
}

// Of the size that was last set.
static inline FT_Size_Metrics sizeMetrics(FT_Face face) {
  return face->size->metrics;
}

// Of the glyph that was last loaded.
static inline FT_Glyph_Metrics glyphMetrics(FT_Face face) {
  return face->glyph->metrics;
}

// One byte of coverage for each pixel, in rows from the top. `left` and `top` place them against the pen.
static inline FT_Error renderGlyph(FT_Face face, FT_UInt glyph, const unsigned char** pixels, unsigned* width,
                                   unsigned* height, int* left, int* top) {
  FT_Error error = FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP);
  if (error) return error;

  // A font without outlines gives its own bitmaps, whatever their format.
  const FT_Bitmap* bitmap = &face->glyph->bitmap;
  bool is_empty = bitmap->width == 0 || bitmap->rows == 0;
  bool is_plain = bitmap->pixel_mode == FT_PIXEL_MODE_GRAY && bitmap->pitch == (int)bitmap->width;
  if (!is_empty && !is_plain) return FT_Err_Invalid_Glyph_Format;

  *pixels = bitmap->buffer;
  *width = bitmap->width;
  *height = bitmap->rows;
  *left = face->glyph->bitmap_left;
  *top = face->glyph->bitmap_top;
  return FT_Err_Ok;
}
