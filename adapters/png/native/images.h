// Whole images in memory, as 8-bit RGBA, through libpng's simplified interface.

#pragma once

#include <png.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static inline void* decodePng(const void* data, size_t size, uint32_t* width, uint32_t* height, size_t* length,
                              char why[64]) {
  png_image image = {.version = PNG_IMAGE_VERSION};
  void* pixels = NULL;
  if (png_image_begin_read_from_memory(&image, data, size)) {
    image.format = PNG_FORMAT_RGBA;
    *width = image.width;
    *height = image.height;
    *length = (size_t)4 * image.width * image.height;
    pixels = malloc(*length);
  }
  if (pixels && png_image_finish_read(&image, NULL, pixels, 0, NULL)) return pixels;

  strcpy(why, image.message[0] ? image.message : "out of memory");
  png_image_free(&image);
  free(pixels);
  return NULL;
}

static inline void* encodePng(const void* pixels, uint32_t width, uint32_t height, size_t* length, char why[64]) {
  png_image image = {.version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};

  // The first call only measures.
  void* data = png_image_write_to_memory(&image, NULL, length, 0, pixels, 0, NULL) ? malloc(*length) : NULL;
  if (data && png_image_write_to_memory(&image, data, length, 0, pixels, 0, NULL)) return data;

  strcpy(why, image.message[0] ? image.message : "out of memory");
  free(data);
  return NULL;
}

// The version of the zlib that libpng compresses with.
static inline const char* compressorVersion(void) {
  return zlibVersion();
}
