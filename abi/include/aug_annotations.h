/* What a C declaration cannot say, for `august-pkg bind draft` to read. To any compiler these macros are nothing.
 *
 *   AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("errors.GeoError") AUG_FREED_BY(geo_free_v1));
 *
 *   typedef struct geo_grid geo_grid;
 *   AUG_EXPORT AUG_RELEASES("Grid") void geo_release_v1(geo_grid *grid) AUG_NOEXCEPT;
 *   AUG_EXPORT void geo_free_v1(void *buffer) AUG_NOEXCEPT;
 *
 *   AUG_EXPORT AUG_NAME("nativeLabel")
 *   int32_t geo_label_v1(AUG_BORROW geo_grid *grid, AUG_RANGE(0, 9) int64_t row, AUG_TEXT void **label,
 *                        uint64_t *label_length, aug_native_error_v1 *error) AUG_NOEXCEPT;
 */

#ifndef AUG_ANNOTATIONS_H
#define AUG_ANNOTATIONS_H

#include "aug_native.h"

/* AUG_DEFAULTS gives the functions that follow their AUG_MODULE, AUG_ERROR, AUG_FREED_BY and AUG_WORKER_SAFE, until
 * the next one replaces it. */
#ifdef AUG_READING_ANNOTATIONS
#define AUG_ANNOTATE(...) __attribute__((annotate(__VA_ARGS__)))
#define AUG_DEFAULTS(annotations) annotations typedef int aug_defaults
#else
#define AUG_ANNOTATE(...)
#define AUG_DEFAULTS(annotations) struct aug_native_error_v1
#endif

/* Before a function's return type. */

/* The August name. Several of these give one C function several names. */
#define AUG_NAME(name) AUG_ANNOTATE("AUG_NAME " name)
/* The module that declares it, such as "geo/types". */
#define AUG_MODULE(module) AUG_ANNOTATE("AUG_MODULE " module)
/* The error class of a function that takes the error record, as "module.Name". */
#define AUG_ERROR(identity) AUG_ANNOTATE("AUG_ERROR " identity)
/* The function that releases the buffer it returns. */
#define AUG_FREED_BY(function) AUG_ANNOTATE("AUG_FREED_BY " #function)
/* A capability operation, such as "FileWriter.write". May be repeated. */
#define AUG_USES(operation) AUG_ANNOTATE("AUG_USES " operation)
/* It may run in several workers at once. */
#define AUG_WORKER_SAFE AUG_ANNOTATE("AUG_WORKER_SAFE")
/* It is the release function of the resource with this August name, whose C type is that of its parameter. */
#define AUG_RELEASES(name) AUG_ANNOTATE("AUG_RELEASES " name)
/* It is not part of the binding. */
#define AUG_SKIP AUG_ANNOTATE("AUG_SKIP")

/* Before a parameter; for a buffer, before the first of its parameters. */

/* The input's August name, where it is not the C name. */
#define AUG_LABEL(name) AUG_ANNOTATE("AUG_LABEL " name)
/* What a `const void *` input or a `void **` result holds. */
#define AUG_TEXT AUG_ANNOTATE("AUG_TEXT")
#define AUG_BYTES AUG_ANNOTATE("AUG_BYTES")
/* Which resource a `void *` or `void **` stands for. */
#define AUG_RESOURCE(name) AUG_ANNOTATE("AUG_RESOURCE " name)
/* How a resource is taken. A pointer to const is read; a borrowed resource is listed under `changes`. */
#define AUG_READ AUG_ANNOTATE("AUG_READ")
#define AUG_BORROW AUG_ANNOTATE("AUG_BORROW")
#define AUG_CONSUME AUG_ANNOTATE("AUG_CONSUME")
/* Keeps a borrowed resource out of `changes`. */
#define AUG_UNCHANGED AUG_ANNOTATE("AUG_UNCHANGED")
/* Inclusive bounds of an integer, as constant expressions. Before the return type, they bound the result. */
#define AUG_MINIMUM(value) AUG_ANNOTATE("AUG_MINIMUM", (value))
#define AUG_MAXIMUM(value) AUG_ANNOTATE("AUG_MAXIMUM", (value))
#define AUG_RANGE(minimum, maximum) AUG_MINIMUM(minimum) AUG_MAXIMUM(maximum)

#endif
