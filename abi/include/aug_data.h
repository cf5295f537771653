// Where an adapter's data files are: those that its recipe lists under `[archive]`, as `data`.
//
// A program can be moved, so they are found from the adapter's own file:
//
//   PROGRAM/lib/libNAME.so.1        PROGRAM/share/august-data/NAME/

#ifndef AUG_DATA_H
#define AUG_DATA_H

#include <stdio.h>
#include <string.h>

#define AUG_DATA_TEXT_(text) #text
#define AUG_DATA_TEXT(text) AUG_DATA_TEXT_(text)

// `dladdr`, under a name of our own: glibc declares it only if `_GNU_SOURCE` preceded every include.
struct aug_data_place {
  const char* file;
  void* base;
  const char* symbol;
  void* address;
};
int aug_data_locate(const void* address,
                    struct aug_data_place* place) __asm__(AUG_DATA_TEXT(__USER_LABEL_PREFIX__) "dladdr");

/// The path of a data file, or with "" of their folder. It lasts until this thread's next call.
///
/// It is never NULL, which many libraries would take for "use the system's". If it cannot be told, it is empty.
static inline const char* aug_data_path(const char* name) {
  static const char here = 0;
  static __thread char path[4096];

  struct aug_data_place place;
  const char* slash = aug_data_locate(&here, &place) ? strrchr(place.file, '/') : NULL;
  if (!slash) return "";

  const char* library = slash + strlen("/lib");
  int length = snprintf(path, sizeof path, "%.*s/../share/august-data/%.*s/%s", (int)(slash - place.file), place.file,
                        (int)strcspn(library, "."), library, name);
  return length > 0 && (size_t)length < sizeof path ? path : "";
}

#endif
