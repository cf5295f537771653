// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: a5b4f930f7bd 80ab060ddd80

/** `struct ZSTD_CCtx_s *` */
extern C resource ZSTD_CCtx
/** `struct ZSTD_DCtx_s *` */
extern C resource ZSTD_DCtx
/** `struct ZSTD_CDict_s *` */
extern C resource ZSTD_CDict
/** `struct ZSTD_DDict_s *` */
extern C resource ZSTD_DDict
/** `ZSTD_bounds` */
record ZSTD_bounds(int error, int lowerBound, int upperBound)
/** What `ZSTD_compressStream2` gives. */
record ZSTD_compressStream2_result(int result, Bytes output, int read)
/** What `ZSTD_compressStream` gives. */
record ZSTD_compressStream_result(int result, Bytes output, int read)
/** What `ZSTD_flushStream` gives. */
record ZSTD_flushStream_result(int result, Bytes output)
/** What `ZSTD_endStream` gives. */
record ZSTD_endStream_result(int result, Bytes output)
/** What `ZSTD_decompressStream` gives. */
record ZSTD_decompressStream_result(int result, Bytes output, int read)
extern C _ZSTD_versionNumber() returns int
extern C _ZSTD_versionString() returns string unless ZstdError
extern C _ZSTD_compress(Bytes src, int compressionLevel) returns Bytes unless ZstdError
extern C _ZSTD_decompress(int dstCapacity, Bytes src) returns Bytes unless ZstdError
extern C _ZSTD_getFrameContentSize(Bytes src) returns int unless ZstdError
extern C _ZSTD_getDecompressedSize(Bytes src) returns int unless ZstdError
extern C _ZSTD_findFrameCompressedSize(Bytes src) returns int unless ZstdError
extern C _ZSTD_compressBound(int srcSize) returns int unless ZstdError
extern C _ZSTD_isError(int code) returns int
extern C _ZSTD_getErrorName(int code) returns string unless ZstdError
extern C _ZSTD_minCLevel() returns int
extern C _ZSTD_maxCLevel() returns int
extern C _ZSTD_defaultCLevel() returns int
extern C _ZSTD_createCCtx() returns own ZSTD_CCtx unless ZstdError
extern C _ZSTD_freeCCtx(own ZSTD_CCtx cctx) returns void unless ZstdError
extern C _ZSTD_compressCCtx(borrow ZSTD_CCtx cctx, Bytes src, int compressionLevel) returns Bytes unless ZstdError changes cctx
extern C _ZSTD_createDCtx() returns own ZSTD_DCtx unless ZstdError
extern C _ZSTD_freeDCtx(own ZSTD_DCtx dctx) returns void unless ZstdError
extern C _ZSTD_decompressDCtx(borrow ZSTD_DCtx dctx, int dstCapacity, Bytes src) returns Bytes unless ZstdError changes dctx
extern C _ZSTD_cParam_getBounds(int cParam) returns ZSTD_bounds
extern C _ZSTD_CCtx_setParameter(borrow ZSTD_CCtx cctx, int param, int value) returns void unless ZstdError changes cctx
extern C _ZSTD_CCtx_setPledgedSrcSize(borrow ZSTD_CCtx cctx, int pledgedSrcSize) returns void unless ZstdError changes cctx
extern C _ZSTD_CCtx_reset(borrow ZSTD_CCtx cctx, int reset) returns void unless ZstdError changes cctx
extern C _ZSTD_compress2(borrow ZSTD_CCtx cctx, Bytes src) returns Bytes unless ZstdError changes cctx
extern C _ZSTD_dParam_getBounds(int dParam) returns ZSTD_bounds
extern C _ZSTD_DCtx_setParameter(borrow ZSTD_DCtx dctx, int param, int value) returns void unless ZstdError changes dctx
extern C _ZSTD_DCtx_reset(borrow ZSTD_DCtx dctx, int reset) returns void unless ZstdError changes dctx
extern C _ZSTD_createCStream() returns own ZSTD_CCtx unless ZstdError
extern C _ZSTD_freeCStream(own ZSTD_CCtx zcs) returns void unless ZstdError
extern C _ZSTD_compressStream2(borrow ZSTD_CCtx cctx, int capacity, Bytes input, int endOp) returns ZSTD_compressStream2_result unless ZstdError changes cctx
extern C _ZSTD_CStreamInSize() returns int
extern C _ZSTD_CStreamOutSize() returns int
extern C _ZSTD_initCStream(borrow ZSTD_CCtx zcs, int compressionLevel) returns void unless ZstdError changes zcs
extern C _ZSTD_compressStream(borrow ZSTD_CCtx zcs, int capacity, Bytes input) returns ZSTD_compressStream_result unless ZstdError changes zcs
extern C _ZSTD_flushStream(borrow ZSTD_CCtx zcs, int capacity) returns ZSTD_flushStream_result unless ZstdError changes zcs
extern C _ZSTD_endStream(borrow ZSTD_CCtx zcs, int capacity) returns ZSTD_endStream_result unless ZstdError changes zcs
extern C _ZSTD_createDStream() returns own ZSTD_DCtx unless ZstdError
extern C _ZSTD_freeDStream(own ZSTD_DCtx zds) returns void unless ZstdError
extern C _ZSTD_initDStream(borrow ZSTD_DCtx zds) returns void unless ZstdError changes zds
extern C _ZSTD_decompressStream(borrow ZSTD_DCtx zds, int capacity, Bytes input) returns ZSTD_decompressStream_result unless ZstdError changes zds
extern C _ZSTD_DStreamInSize() returns int
extern C _ZSTD_DStreamOutSize() returns int
extern C _ZSTD_compress_usingDict(borrow ZSTD_CCtx ctx, Bytes src, Bytes dict, int compressionLevel) returns Bytes unless ZstdError changes ctx
extern C _ZSTD_decompress_usingDict(borrow ZSTD_DCtx dctx, int dstCapacity, Bytes src, Bytes dict) returns Bytes unless ZstdError changes dctx
extern C _ZSTD_createCDict(Bytes dictBuffer, int compressionLevel) returns own ZSTD_CDict unless ZstdError
extern C _ZSTD_freeCDict(own ZSTD_CDict CDict) returns void unless ZstdError
extern C _ZSTD_compress_usingCDict(borrow ZSTD_CCtx cctx, Bytes src, ZSTD_CDict cdict) returns Bytes unless ZstdError changes cctx
extern C _ZSTD_createDDict(Bytes dictBuffer) returns own ZSTD_DDict unless ZstdError
extern C _ZSTD_freeDDict(own ZSTD_DDict ddict) returns void unless ZstdError
extern C _ZSTD_decompress_usingDDict(borrow ZSTD_DCtx dctx, int dstCapacity, Bytes src, ZSTD_DDict ddict) returns Bytes unless ZstdError changes dctx
extern C _ZSTD_getDictID_fromDict(Bytes dict) returns int unless ZstdError
extern C _ZSTD_getDictID_fromCDict(ZSTD_CDict cdict) returns int unless ZstdError
extern C _ZSTD_getDictID_fromDDict(ZSTD_DDict ddict) returns int unless ZstdError
extern C _ZSTD_getDictID_fromFrame(Bytes src) returns int unless ZstdError
extern C _ZSTD_CCtx_loadDictionary(borrow ZSTD_CCtx cctx, Bytes dict) returns void unless ZstdError changes cctx
extern C _ZSTD_CCtx_refCDict(borrow ZSTD_CCtx cctx, optional ZSTD_CDict cdict) returns void unless ZstdError changes cctx
extern C _ZSTD_CCtx_refPrefix(borrow ZSTD_CCtx cctx, Bytes prefix) returns void unless ZstdError changes cctx
extern C _ZSTD_DCtx_loadDictionary(borrow ZSTD_DCtx dctx, Bytes dict) returns void unless ZstdError changes dctx
extern C _ZSTD_DCtx_refDDict(borrow ZSTD_DCtx dctx, optional ZSTD_DDict ddict) returns void unless ZstdError changes dctx
extern C _ZSTD_DCtx_refPrefix(borrow ZSTD_DCtx dctx, Bytes prefix) returns void unless ZstdError changes dctx
extern C _ZSTD_sizeof_CCtx(ZSTD_CCtx cctx) returns int unless ZstdError
extern C _ZSTD_sizeof_DCtx(ZSTD_DCtx dctx) returns int unless ZstdError
extern C _ZSTD_sizeof_CStream(ZSTD_CCtx zcs) returns int unless ZstdError
extern C _ZSTD_sizeof_DStream(ZSTD_DCtx zds) returns int unless ZstdError
extern C _ZSTD_sizeof_CDict(ZSTD_CDict cdict) returns int unless ZstdError
extern C _ZSTD_sizeof_DDict(ZSTD_DDict ddict) returns int unless ZstdError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error ZstdError(int code, string message)

/** `unsigned int ZSTD_versionNumber(void)` */
ZSTD_versionNumber() returns int:
    unsafe:
        return _ZSTD_versionNumber()

/** `const char *ZSTD_versionString(void)` */
ZSTD_versionString() returns string unless ZstdError:
    unsafe:
        return _ZSTD_versionString()

/** `size_t ZSTD_compress(void *dst, size_t dstCapacity, const void *src, size_t srcSize, int compressionLevel)` */
ZSTD_compress(Bytes src, int compressionLevel) returns Bytes unless ZstdError:
    unsafe:
        return _ZSTD_compress(src, compressionLevel)

/** `size_t ZSTD_decompress(void *dst, size_t dstCapacity, const void *src, size_t compressedSize)` */
ZSTD_decompress(int dstCapacity, Bytes src) returns Bytes unless ZstdError:
    unsafe:
        return _ZSTD_decompress(dstCapacity, src)

/** `unsigned long long ZSTD_getFrameContentSize(const void *src, size_t srcSize)` */
ZSTD_getFrameContentSize(Bytes src) returns int unless ZstdError:
    unsafe:
        return _ZSTD_getFrameContentSize(src)

/** `unsigned long long ZSTD_getDecompressedSize(const void *src, size_t srcSize)` */
ZSTD_getDecompressedSize(Bytes src) returns int unless ZstdError:
    unsafe:
        return _ZSTD_getDecompressedSize(src)

/** `size_t ZSTD_findFrameCompressedSize(const void *src, size_t srcSize)` */
ZSTD_findFrameCompressedSize(Bytes src) returns int unless ZstdError:
    unsafe:
        return _ZSTD_findFrameCompressedSize(src)

/** `size_t ZSTD_compressBound(size_t srcSize)` */
ZSTD_compressBound(int srcSize) returns int unless ZstdError:
    unsafe:
        return _ZSTD_compressBound(srcSize)

/** `unsigned int ZSTD_isError(size_t code)` */
ZSTD_isError(int code) returns int:
    unsafe:
        return _ZSTD_isError(code)

/** `const char *ZSTD_getErrorName(size_t code)` */
ZSTD_getErrorName(int code) returns string unless ZstdError:
    unsafe:
        return _ZSTD_getErrorName(code)

/** `int ZSTD_minCLevel(void)` */
ZSTD_minCLevel() returns int:
    unsafe:
        return _ZSTD_minCLevel()

/** `int ZSTD_maxCLevel(void)` */
ZSTD_maxCLevel() returns int:
    unsafe:
        return _ZSTD_maxCLevel()

/** `int ZSTD_defaultCLevel(void)` */
ZSTD_defaultCLevel() returns int:
    unsafe:
        return _ZSTD_defaultCLevel()

/** `ZSTD_CCtx *ZSTD_createCCtx(void)` */
ZSTD_createCCtx() returns own ZSTD_CCtx unless ZstdError:
    unsafe:
        return _ZSTD_createCCtx()

/** `size_t ZSTD_freeCCtx(ZSTD_CCtx *cctx)` */
ZSTD_freeCCtx(own ZSTD_CCtx cctx) unless ZstdError:
    unsafe:
        _ZSTD_freeCCtx(cctx)

/** `size_t ZSTD_compressCCtx(ZSTD_CCtx *cctx, void *dst, size_t dstCapacity, const void *src, size_t srcSize, int compressionLevel)` */
ZSTD_compressCCtx(borrow ZSTD_CCtx cctx, Bytes src, int compressionLevel) returns Bytes unless ZstdError changes cctx:
    unsafe:
        return _ZSTD_compressCCtx(cctx, src, compressionLevel)

/** `ZSTD_DCtx *ZSTD_createDCtx(void)` */
ZSTD_createDCtx() returns own ZSTD_DCtx unless ZstdError:
    unsafe:
        return _ZSTD_createDCtx()

/** `size_t ZSTD_freeDCtx(ZSTD_DCtx *dctx)` */
ZSTD_freeDCtx(own ZSTD_DCtx dctx) unless ZstdError:
    unsafe:
        _ZSTD_freeDCtx(dctx)

/** `size_t ZSTD_decompressDCtx(ZSTD_DCtx *dctx, void *dst, size_t dstCapacity, const void *src, size_t srcSize)` */
ZSTD_decompressDCtx(borrow ZSTD_DCtx dctx, int dstCapacity, Bytes src) returns Bytes unless ZstdError changes dctx:
    unsafe:
        return _ZSTD_decompressDCtx(dctx, dstCapacity, src)

/** `ZSTD_bounds ZSTD_cParam_getBounds(ZSTD_cParameter cParam)` */
ZSTD_cParam_getBounds(int cParam) returns ZSTD_bounds:
    unsafe:
        return _ZSTD_cParam_getBounds(cParam)

/** `size_t ZSTD_CCtx_setParameter(ZSTD_CCtx *cctx, ZSTD_cParameter param, int value)` */
ZSTD_CCtx_setParameter(borrow ZSTD_CCtx cctx, int param, int value) unless ZstdError changes cctx:
    unsafe:
        _ZSTD_CCtx_setParameter(cctx, param, value)

/** `size_t ZSTD_CCtx_setPledgedSrcSize(ZSTD_CCtx *cctx, unsigned long long pledgedSrcSize)` */
ZSTD_CCtx_setPledgedSrcSize(borrow ZSTD_CCtx cctx, int pledgedSrcSize) unless ZstdError changes cctx:
    unsafe:
        _ZSTD_CCtx_setPledgedSrcSize(cctx, pledgedSrcSize)

/** `size_t ZSTD_CCtx_reset(ZSTD_CCtx *cctx, ZSTD_ResetDirective reset)` */
ZSTD_CCtx_reset(borrow ZSTD_CCtx cctx, int reset) unless ZstdError changes cctx:
    unsafe:
        _ZSTD_CCtx_reset(cctx, reset)

/** `size_t ZSTD_compress2(ZSTD_CCtx *cctx, void *dst, size_t dstCapacity, const void *src, size_t srcSize)` */
ZSTD_compress2(borrow ZSTD_CCtx cctx, Bytes src) returns Bytes unless ZstdError changes cctx:
    unsafe:
        return _ZSTD_compress2(cctx, src)

/** `ZSTD_bounds ZSTD_dParam_getBounds(ZSTD_dParameter dParam)` */
ZSTD_dParam_getBounds(int dParam) returns ZSTD_bounds:
    unsafe:
        return _ZSTD_dParam_getBounds(dParam)

/** `size_t ZSTD_DCtx_setParameter(ZSTD_DCtx *dctx, ZSTD_dParameter param, int value)` */
ZSTD_DCtx_setParameter(borrow ZSTD_DCtx dctx, int param, int value) unless ZstdError changes dctx:
    unsafe:
        _ZSTD_DCtx_setParameter(dctx, param, value)

/** `size_t ZSTD_DCtx_reset(ZSTD_DCtx *dctx, ZSTD_ResetDirective reset)` */
ZSTD_DCtx_reset(borrow ZSTD_DCtx dctx, int reset) unless ZstdError changes dctx:
    unsafe:
        _ZSTD_DCtx_reset(dctx, reset)

/** `ZSTD_CStream *ZSTD_createCStream(void)` */
ZSTD_createCStream() returns own ZSTD_CCtx unless ZstdError:
    unsafe:
        return _ZSTD_createCStream()

/** `size_t ZSTD_freeCStream(ZSTD_CStream *zcs)` */
ZSTD_freeCStream(own ZSTD_CCtx zcs) unless ZstdError:
    unsafe:
        _ZSTD_freeCStream(zcs)

/** `size_t ZSTD_compressStream2(ZSTD_CCtx *cctx, ZSTD_outBuffer *output, ZSTD_inBuffer *input, ZSTD_EndDirective endOp)` */
ZSTD_compressStream2(borrow ZSTD_CCtx cctx, int capacity, Bytes input, int endOp) returns ZSTD_compressStream2_result unless ZstdError changes cctx:
    unsafe:
        return _ZSTD_compressStream2(cctx, capacity, input, endOp)

/** `size_t ZSTD_CStreamInSize(void)` */
ZSTD_CStreamInSize() returns int:
    unsafe:
        return _ZSTD_CStreamInSize()

/** `size_t ZSTD_CStreamOutSize(void)` */
ZSTD_CStreamOutSize() returns int:
    unsafe:
        return _ZSTD_CStreamOutSize()

/** `size_t ZSTD_initCStream(ZSTD_CStream *zcs, int compressionLevel)` */
ZSTD_initCStream(borrow ZSTD_CCtx zcs, int compressionLevel) unless ZstdError changes zcs:
    unsafe:
        _ZSTD_initCStream(zcs, compressionLevel)

/** `size_t ZSTD_compressStream(ZSTD_CStream *zcs, ZSTD_outBuffer *output, ZSTD_inBuffer *input)` */
ZSTD_compressStream(borrow ZSTD_CCtx zcs, int capacity, Bytes input) returns ZSTD_compressStream_result unless ZstdError changes zcs:
    unsafe:
        return _ZSTD_compressStream(zcs, capacity, input)

/** `size_t ZSTD_flushStream(ZSTD_CStream *zcs, ZSTD_outBuffer *output)` */
ZSTD_flushStream(borrow ZSTD_CCtx zcs, int capacity) returns ZSTD_flushStream_result unless ZstdError changes zcs:
    unsafe:
        return _ZSTD_flushStream(zcs, capacity)

/** `size_t ZSTD_endStream(ZSTD_CStream *zcs, ZSTD_outBuffer *output)` */
ZSTD_endStream(borrow ZSTD_CCtx zcs, int capacity) returns ZSTD_endStream_result unless ZstdError changes zcs:
    unsafe:
        return _ZSTD_endStream(zcs, capacity)

/** `ZSTD_DStream *ZSTD_createDStream(void)` */
ZSTD_createDStream() returns own ZSTD_DCtx unless ZstdError:
    unsafe:
        return _ZSTD_createDStream()

/** `size_t ZSTD_freeDStream(ZSTD_DStream *zds)` */
ZSTD_freeDStream(own ZSTD_DCtx zds) unless ZstdError:
    unsafe:
        _ZSTD_freeDStream(zds)

/** `size_t ZSTD_initDStream(ZSTD_DStream *zds)` */
ZSTD_initDStream(borrow ZSTD_DCtx zds) unless ZstdError changes zds:
    unsafe:
        _ZSTD_initDStream(zds)

/** `size_t ZSTD_decompressStream(ZSTD_DStream *zds, ZSTD_outBuffer *output, ZSTD_inBuffer *input)` */
ZSTD_decompressStream(borrow ZSTD_DCtx zds, int capacity, Bytes input) returns ZSTD_decompressStream_result unless ZstdError changes zds:
    unsafe:
        return _ZSTD_decompressStream(zds, capacity, input)

/** `size_t ZSTD_DStreamInSize(void)` */
ZSTD_DStreamInSize() returns int:
    unsafe:
        return _ZSTD_DStreamInSize()

/** `size_t ZSTD_DStreamOutSize(void)` */
ZSTD_DStreamOutSize() returns int:
    unsafe:
        return _ZSTD_DStreamOutSize()

/** `size_t ZSTD_compress_usingDict(ZSTD_CCtx *ctx, void *dst, size_t dstCapacity, const void *src, size_t srcSize, const void *dict, size_t dictSize, int compressionLevel)` */
ZSTD_compress_usingDict(borrow ZSTD_CCtx ctx, Bytes src, Bytes dict, int compressionLevel) returns Bytes unless ZstdError changes ctx:
    unsafe:
        return _ZSTD_compress_usingDict(ctx, src, dict, compressionLevel)

/** `size_t ZSTD_decompress_usingDict(ZSTD_DCtx *dctx, void *dst, size_t dstCapacity, const void *src, size_t srcSize, const void *dict, size_t dictSize)` */
ZSTD_decompress_usingDict(borrow ZSTD_DCtx dctx, int dstCapacity, Bytes src, Bytes dict) returns Bytes unless ZstdError changes dctx:
    unsafe:
        return _ZSTD_decompress_usingDict(dctx, dstCapacity, src, dict)

/** `ZSTD_CDict *ZSTD_createCDict(const void *dictBuffer, size_t dictSize, int compressionLevel)` */
ZSTD_createCDict(Bytes dictBuffer, int compressionLevel) returns own ZSTD_CDict unless ZstdError:
    unsafe:
        return _ZSTD_createCDict(dictBuffer, compressionLevel)

/** `size_t ZSTD_freeCDict(ZSTD_CDict *CDict)` */
ZSTD_freeCDict(own ZSTD_CDict CDict) unless ZstdError:
    unsafe:
        _ZSTD_freeCDict(CDict)

/** `size_t ZSTD_compress_usingCDict(ZSTD_CCtx *cctx, void *dst, size_t dstCapacity, const void *src, size_t srcSize, const ZSTD_CDict *cdict)` */
ZSTD_compress_usingCDict(borrow ZSTD_CCtx cctx, Bytes src, ZSTD_CDict cdict) returns Bytes unless ZstdError changes cctx:
    unsafe:
        return _ZSTD_compress_usingCDict(cctx, src, cdict)

/** `ZSTD_DDict *ZSTD_createDDict(const void *dictBuffer, size_t dictSize)` */
ZSTD_createDDict(Bytes dictBuffer) returns own ZSTD_DDict unless ZstdError:
    unsafe:
        return _ZSTD_createDDict(dictBuffer)

/** `size_t ZSTD_freeDDict(ZSTD_DDict *ddict)` */
ZSTD_freeDDict(own ZSTD_DDict ddict) unless ZstdError:
    unsafe:
        _ZSTD_freeDDict(ddict)

/** `size_t ZSTD_decompress_usingDDict(ZSTD_DCtx *dctx, void *dst, size_t dstCapacity, const void *src, size_t srcSize, const ZSTD_DDict *ddict)` */
ZSTD_decompress_usingDDict(borrow ZSTD_DCtx dctx, int dstCapacity, Bytes src, ZSTD_DDict ddict) returns Bytes unless ZstdError changes dctx:
    unsafe:
        return _ZSTD_decompress_usingDDict(dctx, dstCapacity, src, ddict)

/** `unsigned int ZSTD_getDictID_fromDict(const void *dict, size_t dictSize)` */
ZSTD_getDictID_fromDict(Bytes dict) returns int unless ZstdError:
    unsafe:
        return _ZSTD_getDictID_fromDict(dict)

/** `unsigned int ZSTD_getDictID_fromCDict(const ZSTD_CDict *cdict)` */
ZSTD_getDictID_fromCDict(ZSTD_CDict cdict) returns int unless ZstdError:
    unsafe:
        return _ZSTD_getDictID_fromCDict(cdict)

/** `unsigned int ZSTD_getDictID_fromDDict(const ZSTD_DDict *ddict)` */
ZSTD_getDictID_fromDDict(ZSTD_DDict ddict) returns int unless ZstdError:
    unsafe:
        return _ZSTD_getDictID_fromDDict(ddict)

/** `unsigned int ZSTD_getDictID_fromFrame(const void *src, size_t srcSize)` */
ZSTD_getDictID_fromFrame(Bytes src) returns int unless ZstdError:
    unsafe:
        return _ZSTD_getDictID_fromFrame(src)

/** `size_t ZSTD_CCtx_loadDictionary(ZSTD_CCtx *cctx, const void *dict, size_t dictSize)` */
ZSTD_CCtx_loadDictionary(borrow ZSTD_CCtx cctx, Bytes dict) unless ZstdError changes cctx:
    unsafe:
        _ZSTD_CCtx_loadDictionary(cctx, dict)

/** `size_t ZSTD_CCtx_refCDict(ZSTD_CCtx *cctx, const ZSTD_CDict *cdict)` */
ZSTD_CCtx_refCDict(borrow ZSTD_CCtx cctx, optional ZSTD_CDict cdict) unless ZstdError changes cctx:
    unsafe:
        _ZSTD_CCtx_refCDict(cctx, cdict)

/** `size_t ZSTD_CCtx_refPrefix(ZSTD_CCtx *cctx, const void *prefix, size_t prefixSize)` */
ZSTD_CCtx_refPrefix(borrow ZSTD_CCtx cctx, Bytes prefix) unless ZstdError changes cctx:
    unsafe:
        _ZSTD_CCtx_refPrefix(cctx, prefix)

/** `size_t ZSTD_DCtx_loadDictionary(ZSTD_DCtx *dctx, const void *dict, size_t dictSize)` */
ZSTD_DCtx_loadDictionary(borrow ZSTD_DCtx dctx, Bytes dict) unless ZstdError changes dctx:
    unsafe:
        _ZSTD_DCtx_loadDictionary(dctx, dict)

/** `size_t ZSTD_DCtx_refDDict(ZSTD_DCtx *dctx, const ZSTD_DDict *ddict)` */
ZSTD_DCtx_refDDict(borrow ZSTD_DCtx dctx, optional ZSTD_DDict ddict) unless ZstdError changes dctx:
    unsafe:
        _ZSTD_DCtx_refDDict(dctx, ddict)

/** `size_t ZSTD_DCtx_refPrefix(ZSTD_DCtx *dctx, const void *prefix, size_t prefixSize)` */
ZSTD_DCtx_refPrefix(borrow ZSTD_DCtx dctx, Bytes prefix) unless ZstdError changes dctx:
    unsafe:
        _ZSTD_DCtx_refPrefix(dctx, prefix)

/** `size_t ZSTD_sizeof_CCtx(const ZSTD_CCtx *cctx)` */
ZSTD_sizeof_CCtx(ZSTD_CCtx cctx) returns int unless ZstdError:
    unsafe:
        return _ZSTD_sizeof_CCtx(cctx)

/** `size_t ZSTD_sizeof_DCtx(const ZSTD_DCtx *dctx)` */
ZSTD_sizeof_DCtx(ZSTD_DCtx dctx) returns int unless ZstdError:
    unsafe:
        return _ZSTD_sizeof_DCtx(dctx)

/** `size_t ZSTD_sizeof_CStream(const ZSTD_CStream *zcs)` */
ZSTD_sizeof_CStream(ZSTD_CCtx zcs) returns int unless ZstdError:
    unsafe:
        return _ZSTD_sizeof_CStream(zcs)

/** `size_t ZSTD_sizeof_DStream(const ZSTD_DStream *zds)` */
ZSTD_sizeof_DStream(ZSTD_DCtx zds) returns int unless ZstdError:
    unsafe:
        return _ZSTD_sizeof_DStream(zds)

/** `size_t ZSTD_sizeof_CDict(const ZSTD_CDict *cdict)` */
ZSTD_sizeof_CDict(ZSTD_CDict cdict) returns int unless ZstdError:
    unsafe:
        return _ZSTD_sizeof_CDict(cdict)

/** `size_t ZSTD_sizeof_DDict(const ZSTD_DDict *ddict)` */
ZSTD_sizeof_DDict(ZSTD_DDict ddict) returns int unless ZstdError:
    unsafe:
        return _ZSTD_sizeof_DDict(ddict)

/** `ZSTD_VERSION_MAJOR` */
ZSTD_VERSION_MAJOR() returns int:
    return 1

/** `ZSTD_VERSION_MINOR` */
ZSTD_VERSION_MINOR() returns int:
    return 5

/** `ZSTD_VERSION_RELEASE` */
ZSTD_VERSION_RELEASE() returns int:
    return 4

/** `ZSTD_VERSION_NUMBER` */
ZSTD_VERSION_NUMBER() returns int:
    return 10504

/** `ZSTD_VERSION_STRING` */
ZSTD_VERSION_STRING() returns string:
    return "1.5.4"

/** `ZSTD_CLEVEL_DEFAULT` */
ZSTD_CLEVEL_DEFAULT() returns int:
    return 3

/** `ZSTD_MAGICNUMBER` */
ZSTD_MAGICNUMBER() returns int:
    return 4247762216

/** `ZSTD_MAGIC_DICTIONARY` */
ZSTD_MAGIC_DICTIONARY() returns int:
    return 3962610743

/** `ZSTD_MAGIC_SKIPPABLE_START` */
ZSTD_MAGIC_SKIPPABLE_START() returns int:
    return 407710288

/** `ZSTD_MAGIC_SKIPPABLE_MASK` */
ZSTD_MAGIC_SKIPPABLE_MASK() returns int:
    return 4294967280

/** `ZSTD_BLOCKSIZELOG_MAX` */
ZSTD_BLOCKSIZELOG_MAX() returns int:
    return 17

/** `ZSTD_BLOCKSIZE_MAX` */
ZSTD_BLOCKSIZE_MAX() returns int:
    return 131072

/** `ZSTD_CONTENTSIZE_UNKNOWN` */
ZSTD_CONTENTSIZE_UNKNOWN() returns int:
    return -1

/** `ZSTD_CONTENTSIZE_ERROR` */
ZSTD_CONTENTSIZE_ERROR() returns int:
    return -2

/** `ZSTD_MAX_INPUT_SIZE` */
ZSTD_MAX_INPUT_SIZE() returns int:
    return -71777214294589696

/** `ZSTD_fast` */
ZSTD_fast() returns int:
    return 1

/** `ZSTD_dfast` */
ZSTD_dfast() returns int:
    return 2

/** `ZSTD_greedy` */
ZSTD_greedy() returns int:
    return 3

/** `ZSTD_lazy` */
ZSTD_lazy() returns int:
    return 4

/** `ZSTD_lazy2` */
ZSTD_lazy2() returns int:
    return 5

/** `ZSTD_btlazy2` */
ZSTD_btlazy2() returns int:
    return 6

/** `ZSTD_btopt` */
ZSTD_btopt() returns int:
    return 7

/** `ZSTD_btultra` */
ZSTD_btultra() returns int:
    return 8

/** `ZSTD_btultra2` */
ZSTD_btultra2() returns int:
    return 9

/** `ZSTD_c_compressionLevel` */
ZSTD_c_compressionLevel() returns int:
    return 100

/** `ZSTD_c_windowLog` */
ZSTD_c_windowLog() returns int:
    return 101

/** `ZSTD_c_hashLog` */
ZSTD_c_hashLog() returns int:
    return 102

/** `ZSTD_c_chainLog` */
ZSTD_c_chainLog() returns int:
    return 103

/** `ZSTD_c_searchLog` */
ZSTD_c_searchLog() returns int:
    return 104

/** `ZSTD_c_minMatch` */
ZSTD_c_minMatch() returns int:
    return 105

/** `ZSTD_c_targetLength` */
ZSTD_c_targetLength() returns int:
    return 106

/** `ZSTD_c_strategy` */
ZSTD_c_strategy() returns int:
    return 107

/** `ZSTD_c_enableLongDistanceMatching` */
ZSTD_c_enableLongDistanceMatching() returns int:
    return 160

/** `ZSTD_c_ldmHashLog` */
ZSTD_c_ldmHashLog() returns int:
    return 161

/** `ZSTD_c_ldmMinMatch` */
ZSTD_c_ldmMinMatch() returns int:
    return 162

/** `ZSTD_c_ldmBucketSizeLog` */
ZSTD_c_ldmBucketSizeLog() returns int:
    return 163

/** `ZSTD_c_ldmHashRateLog` */
ZSTD_c_ldmHashRateLog() returns int:
    return 164

/** `ZSTD_c_contentSizeFlag` */
ZSTD_c_contentSizeFlag() returns int:
    return 200

/** `ZSTD_c_checksumFlag` */
ZSTD_c_checksumFlag() returns int:
    return 201

/** `ZSTD_c_dictIDFlag` */
ZSTD_c_dictIDFlag() returns int:
    return 202

/** `ZSTD_c_nbWorkers` */
ZSTD_c_nbWorkers() returns int:
    return 400

/** `ZSTD_c_jobSize` */
ZSTD_c_jobSize() returns int:
    return 401

/** `ZSTD_c_overlapLog` */
ZSTD_c_overlapLog() returns int:
    return 402

/** `ZSTD_c_experimentalParam1` */
ZSTD_c_experimentalParam1() returns int:
    return 500

/** `ZSTD_c_experimentalParam2` */
ZSTD_c_experimentalParam2() returns int:
    return 10

/** `ZSTD_c_experimentalParam3` */
ZSTD_c_experimentalParam3() returns int:
    return 1000

/** `ZSTD_c_experimentalParam4` */
ZSTD_c_experimentalParam4() returns int:
    return 1001

/** `ZSTD_c_experimentalParam5` */
ZSTD_c_experimentalParam5() returns int:
    return 1002

/** `ZSTD_c_experimentalParam6` */
ZSTD_c_experimentalParam6() returns int:
    return 1003

/** `ZSTD_c_experimentalParam7` */
ZSTD_c_experimentalParam7() returns int:
    return 1004

/** `ZSTD_c_experimentalParam8` */
ZSTD_c_experimentalParam8() returns int:
    return 1005

/** `ZSTD_c_experimentalParam9` */
ZSTD_c_experimentalParam9() returns int:
    return 1006

/** `ZSTD_c_experimentalParam10` */
ZSTD_c_experimentalParam10() returns int:
    return 1007

/** `ZSTD_c_experimentalParam11` */
ZSTD_c_experimentalParam11() returns int:
    return 1008

/** `ZSTD_c_experimentalParam12` */
ZSTD_c_experimentalParam12() returns int:
    return 1009

/** `ZSTD_c_experimentalParam13` */
ZSTD_c_experimentalParam13() returns int:
    return 1010

/** `ZSTD_c_experimentalParam14` */
ZSTD_c_experimentalParam14() returns int:
    return 1011

/** `ZSTD_c_experimentalParam15` */
ZSTD_c_experimentalParam15() returns int:
    return 1012

/** `ZSTD_c_experimentalParam16` */
ZSTD_c_experimentalParam16() returns int:
    return 1013

/** `ZSTD_c_experimentalParam17` */
ZSTD_c_experimentalParam17() returns int:
    return 1014

/** `ZSTD_c_experimentalParam18` */
ZSTD_c_experimentalParam18() returns int:
    return 1015

/** `ZSTD_c_experimentalParam19` */
ZSTD_c_experimentalParam19() returns int:
    return 1016

/** `ZSTD_reset_session_only` */
ZSTD_reset_session_only() returns int:
    return 1

/** `ZSTD_reset_parameters` */
ZSTD_reset_parameters() returns int:
    return 2

/** `ZSTD_reset_session_and_parameters` */
ZSTD_reset_session_and_parameters() returns int:
    return 3

/** `ZSTD_d_windowLogMax` */
ZSTD_d_windowLogMax() returns int:
    return 100

/** `ZSTD_d_experimentalParam1` */
ZSTD_d_experimentalParam1() returns int:
    return 1000

/** `ZSTD_d_experimentalParam2` */
ZSTD_d_experimentalParam2() returns int:
    return 1001

/** `ZSTD_d_experimentalParam3` */
ZSTD_d_experimentalParam3() returns int:
    return 1002

/** `ZSTD_d_experimentalParam4` */
ZSTD_d_experimentalParam4() returns int:
    return 1003

/** `ZSTD_d_experimentalParam5` */
ZSTD_d_experimentalParam5() returns int:
    return 1004

/** `ZSTD_e_continue` */
ZSTD_e_continue() returns int:
    return 0

/** `ZSTD_e_flush` */
ZSTD_e_flush() returns int:
    return 1

/** `ZSTD_e_end` */
ZSTD_e_end() returns int:
    return 2

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=249587634193299)
