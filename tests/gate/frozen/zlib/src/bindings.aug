// Written by `august-pkg package build` from native/adapter.h.

import ZlibError from errors

extern C nativeDeflate(Bytes data, int level, bool gzip) returns Bytes unless ZlibError
extern C nativeInflate(Bytes data, int limit) returns Bytes unless ZlibError
extern C nativeCrc32(Bytes data) returns int
extern C nativeAdler32(Bytes data) returns int
