// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 6795f771ba63 70b401a9f922

/** What `decodePng` gives. */
record decodePng_result(Bytes pixels, int width, int height)
extern C _decodePng(Bytes data) returns decodePng_result unless PngError
extern C _encodePng(Bytes pixels, int width, int height) returns Bytes unless PngError
extern C _compressorVersion() returns string unless PngError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error PngError(int code, string message)

/** `void *decodePng(const void *data, size_t size, uint32_t *width, uint32_t *height, size_t *length, char why[64])` */
decodePng(Bytes data) returns decodePng_result unless PngError:
    unsafe:
        return _decodePng(data)

/** `void *encodePng(const void *pixels, uint32_t width, uint32_t height, size_t *length, char why[64])` */
encodePng(Bytes pixels, int width, int height) returns Bytes unless PngError:
    unsafe:
        return _encodePng(pixels, width, height)

/** `const char *compressorVersion(void)` */
compressorVersion() returns string unless PngError:
    unsafe:
        return _compressorVersion()

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=273482771857739)
