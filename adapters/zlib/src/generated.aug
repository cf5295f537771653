// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 264ad6f35fb2 0ef9a47b8d44

/** `struct z_stream_s *` */
extern C resource Deflater
/** `struct z_stream_s *` */
extern C resource Inflater
/** `gzFile` */
extern C resource gzFile
/** What `deflate` gives. */
record deflate_result(int result, int unread, Bytes next_out)
/** What `inflate` gives. */
record inflate_result(int result, int unread, Bytes next_out)
/** What `deflateParams` gives. */
record deflateParams_result(int result, Bytes next_out)
/** What `deflatePending` gives. */
record deflatePending_result(int pending, int bits)
/** What `inflateSync` gives. */
record inflateSync_result(int result, int unread)
/** What `uncompress2` gives. */
record uncompress2_result(Bytes dest, int read)
/** What `gzerror` gives. */
record gzerror_result(string result, int errnum)
extern C _Deflater_new() returns own Deflater unless ZlibError
extern C _Inflater_new() returns own Inflater unless ZlibError
extern C _zlibVersion() returns string unless ZlibError
extern C _deflate(borrow Deflater strm, Bytes next_in, int avail_out, int flush) returns deflate_result unless ZlibError changes strm
extern C _deflateEnd(own Deflater strm) returns void unless ZlibError
extern C _inflate(borrow Inflater strm, Bytes next_in, int avail_out, int flush) returns inflate_result unless ZlibError changes strm
extern C _inflateEnd(own Inflater strm) returns void unless ZlibError
extern C _deflateSetDictionary(borrow Deflater strm, Bytes dictionary) returns void unless ZlibError changes strm
extern C _deflateGetDictionary(borrow Deflater strm) returns Bytes unless ZlibError changes strm
extern C _deflateCopy(borrow Deflater dest, borrow Deflater source) returns void unless ZlibError changes dest and source
extern C _deflateReset(borrow Deflater strm) returns void unless ZlibError changes strm
extern C _deflateParams(borrow Deflater strm, int avail_out, int level, int strategy) returns deflateParams_result unless ZlibError changes strm
extern C _deflateTune(borrow Deflater strm, int good_length, int max_lazy, int nice_length, int max_chain) returns void unless ZlibError changes strm
extern C _deflateBound(borrow Deflater strm, int sourceLen) returns int unless ZlibError changes strm
extern C _deflatePending(borrow Deflater strm) returns deflatePending_result unless ZlibError changes strm
extern C _deflatePrime(borrow Deflater strm, int bits, int value) returns void unless ZlibError changes strm
extern C _inflateSetDictionary(borrow Inflater strm, Bytes dictionary) returns void unless ZlibError changes strm
extern C _inflateGetDictionary(borrow Inflater strm) returns Bytes unless ZlibError changes strm
extern C _inflateSync(borrow Inflater strm, Bytes next_in) returns inflateSync_result unless ZlibError changes strm
extern C _inflateCopy(borrow Inflater dest, borrow Inflater source) returns void unless ZlibError changes dest and source
extern C _inflateReset(borrow Inflater strm) returns void unless ZlibError changes strm
extern C _inflateReset2(borrow Inflater strm, int windowBits) returns void unless ZlibError changes strm
extern C _inflatePrime(borrow Inflater strm, int bits, int value) returns void unless ZlibError changes strm
extern C _inflateMark(borrow Inflater strm) returns int unless ZlibError changes strm
extern C _zlibCompileFlags() returns int
extern C _compress1(Bytes source) returns Bytes unless ZlibError
extern C _compress2(Bytes source, int level) returns Bytes unless ZlibError
extern C _compressBound(int sourceLen) returns int
extern C _uncompress(int destLen, Bytes source) returns Bytes unless ZlibError
extern C _uncompress2(int destLen, Bytes source) returns uncompress2_result unless ZlibError
extern C _gzdopen(int fd, string mode) returns own gzFile unless ZlibError
extern C _gzbuffer(borrow gzFile file, int size) returns int unless ZlibError changes file
extern C _gzsetparams(borrow gzFile file, int level, int strategy) returns int unless ZlibError changes file
extern C _gzread(borrow gzFile file, int len) returns Bytes unless ZlibError changes file
extern C _gzfread(int size, int nitems, borrow gzFile file) returns Bytes unless ZlibError changes file
extern C _gzwrite(borrow gzFile file, Bytes buf) returns int unless ZlibError changes file
extern C _gzfwrite(Bytes buf, int size, int nitems, borrow gzFile file) returns int unless ZlibError changes file
extern C _gzputs(borrow gzFile file, string s) returns int unless ZlibError changes file
extern C _gzgets(borrow gzFile file, int len) returns optional string unless ZlibError changes file
extern C _gzputc(borrow gzFile file, int c) returns int unless ZlibError changes file
extern C _gzgetc(borrow gzFile file) returns int unless ZlibError changes file
extern C _gzungetc(int c, borrow gzFile file) returns int unless ZlibError changes file
extern C _gzflush(borrow gzFile file, int flush) returns int unless ZlibError changes file
extern C _gzrewind(borrow gzFile file) returns int unless ZlibError changes file
extern C _gzeof(borrow gzFile file) returns int unless ZlibError changes file
extern C _gzdirect(borrow gzFile file) returns int unless ZlibError changes file
extern C _gzclose(own gzFile file) returns void unless ZlibError
extern C _gzclose_r(own gzFile file) returns void unless ZlibError
extern C _gzclose_w(own gzFile file) returns void unless ZlibError
extern C _gzerror(borrow gzFile file) returns gzerror_result unless ZlibError changes file
extern C _gzclearerr(borrow gzFile file) returns void unless ZlibError changes file
extern C _adler32_update(int adler, Bytes buf) returns int unless ZlibError
extern C _adler32_z(int adler, Bytes buf) returns int unless ZlibError
extern C _crc32_update(int crc, Bytes buf) returns int unless ZlibError
extern C _crc32_z(int crc, Bytes buf) returns int unless ZlibError
extern C _crc32_combine_op(int crc1, int crc2, int op) returns int unless ZlibError
extern C _deflateInit(borrow Deflater strm, int level) returns void unless ZlibError changes strm
extern C _inflateInit(borrow Inflater strm) returns void unless ZlibError changes strm
extern C _deflateInit2(borrow Deflater strm, int level, int method, int windowBits, int memLevel, int strategy) returns void unless ZlibError changes strm
extern C _inflateInit2(borrow Inflater strm, int windowBits) returns void unless ZlibError changes strm
extern C _gzgetc_(borrow gzFile file) returns int unless ZlibError changes file
extern C _gzopen(string arg1, string arg2) returns own gzFile unless ZlibError
extern C _gzseek(borrow gzFile arg1, int arg2, int arg3) returns int unless ZlibError changes arg1
extern C _gztell(borrow gzFile arg1) returns int unless ZlibError changes arg1
extern C _gzoffset(borrow gzFile arg1) returns int unless ZlibError changes arg1
extern C _adler32_combine(int arg1, int arg2, int arg3) returns int
extern C _crc32_combine(int arg1, int arg2, int arg3) returns int unless ZlibError
extern C _crc32_combine_gen(int arg1) returns int unless ZlibError
extern C _zError(int arg1) returns string unless ZlibError
extern C _inflateSyncPoint(borrow Inflater arg1) returns int unless ZlibError changes arg1
extern C _get_crc_table() returns List<int> unless ZlibError
extern C _inflateUndermine(borrow Inflater arg1, int arg2) returns void unless ZlibError changes arg1
extern C _inflateValidate(borrow Inflater arg1, int arg2) returns void unless ZlibError changes arg1
extern C _inflateCodesUsed(borrow Inflater arg1) returns int unless ZlibError changes arg1
extern C _inflateResetKeep(borrow Inflater arg1) returns void unless ZlibError changes arg1
extern C _deflateResetKeep(borrow Deflater arg1) returns void unless ZlibError changes arg1
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error ZlibError(int code, string message)

/** A zeroed `z_stream`. */
Deflater_new() returns own Deflater unless ZlibError:
    unsafe:
        return _Deflater_new()

/** A zeroed `z_stream`. */
Inflater_new() returns own Inflater unless ZlibError:
    unsafe:
        return _Inflater_new()

/** `const char *zlibVersion(void)` */
zlibVersion() returns string unless ZlibError:
    unsafe:
        return _zlibVersion()

/** `int deflate(z_streamp strm, int flush)` */
deflate(borrow Deflater strm, Bytes next_in, int avail_out, int flush) returns deflate_result unless ZlibError changes strm:
    unsafe:
        return _deflate(strm, next_in, avail_out, flush)

/** `int deflateEnd(z_streamp strm)` */
deflateEnd(own Deflater strm) unless ZlibError:
    unsafe:
        _deflateEnd(strm)

/** `int inflate(z_streamp strm, int flush)` */
inflate(borrow Inflater strm, Bytes next_in, int avail_out, int flush) returns inflate_result unless ZlibError changes strm:
    unsafe:
        return _inflate(strm, next_in, avail_out, flush)

/** `int inflateEnd(z_streamp strm)` */
inflateEnd(own Inflater strm) unless ZlibError:
    unsafe:
        _inflateEnd(strm)

/** `int deflateSetDictionary(z_streamp strm, const Bytef *dictionary, uInt dictLength)` */
deflateSetDictionary(borrow Deflater strm, Bytes dictionary) unless ZlibError changes strm:
    unsafe:
        _deflateSetDictionary(strm, dictionary)

/** `int deflateGetDictionary(z_streamp strm, Bytef *dictionary, uInt *dictLength)` */
deflateGetDictionary(borrow Deflater strm) returns Bytes unless ZlibError changes strm:
    unsafe:
        return _deflateGetDictionary(strm)

/** `int deflateCopy(z_streamp dest, z_streamp source)` */
deflateCopy(borrow Deflater dest, borrow Deflater source) unless ZlibError changes dest and source:
    unsafe:
        _deflateCopy(dest, source)

/** `int deflateReset(z_streamp strm)` */
deflateReset(borrow Deflater strm) unless ZlibError changes strm:
    unsafe:
        _deflateReset(strm)

/** `int deflateParams(z_streamp strm, int level, int strategy)` */
deflateParams(borrow Deflater strm, int avail_out, int level, int strategy) returns deflateParams_result unless ZlibError changes strm:
    unsafe:
        return _deflateParams(strm, avail_out, level, strategy)

/** `int deflateTune(z_streamp strm, int good_length, int max_lazy, int nice_length, int max_chain)` */
deflateTune(borrow Deflater strm, int good_length, int max_lazy, int nice_length, int max_chain) unless ZlibError changes strm:
    unsafe:
        _deflateTune(strm, good_length, max_lazy, nice_length, max_chain)

/** `uLong deflateBound(z_streamp strm, uLong sourceLen)` */
deflateBound(borrow Deflater strm, int sourceLen) returns int unless ZlibError changes strm:
    unsafe:
        return _deflateBound(strm, sourceLen)

/** `int deflatePending(z_streamp strm, unsigned int *pending, int *bits)` */
deflatePending(borrow Deflater strm) returns deflatePending_result unless ZlibError changes strm:
    unsafe:
        return _deflatePending(strm)

/** `int deflatePrime(z_streamp strm, int bits, int value)` */
deflatePrime(borrow Deflater strm, int bits, int value) unless ZlibError changes strm:
    unsafe:
        _deflatePrime(strm, bits, value)

/** `int inflateSetDictionary(z_streamp strm, const Bytef *dictionary, uInt dictLength)` */
inflateSetDictionary(borrow Inflater strm, Bytes dictionary) unless ZlibError changes strm:
    unsafe:
        _inflateSetDictionary(strm, dictionary)

/** `int inflateGetDictionary(z_streamp strm, Bytef *dictionary, uInt *dictLength)` */
inflateGetDictionary(borrow Inflater strm) returns Bytes unless ZlibError changes strm:
    unsafe:
        return _inflateGetDictionary(strm)

/** `int inflateSync(z_streamp strm)` */
inflateSync(borrow Inflater strm, Bytes next_in) returns inflateSync_result unless ZlibError changes strm:
    unsafe:
        return _inflateSync(strm, next_in)

/** `int inflateCopy(z_streamp dest, z_streamp source)` */
inflateCopy(borrow Inflater dest, borrow Inflater source) unless ZlibError changes dest and source:
    unsafe:
        _inflateCopy(dest, source)

/** `int inflateReset(z_streamp strm)` */
inflateReset(borrow Inflater strm) unless ZlibError changes strm:
    unsafe:
        _inflateReset(strm)

/** `int inflateReset2(z_streamp strm, int windowBits)` */
inflateReset2(borrow Inflater strm, int windowBits) unless ZlibError changes strm:
    unsafe:
        _inflateReset2(strm, windowBits)

/** `int inflatePrime(z_streamp strm, int bits, int value)` */
inflatePrime(borrow Inflater strm, int bits, int value) unless ZlibError changes strm:
    unsafe:
        _inflatePrime(strm, bits, value)

/** `long inflateMark(z_streamp strm)` */
inflateMark(borrow Inflater strm) returns int unless ZlibError changes strm:
    unsafe:
        return _inflateMark(strm)

/** `uLong zlibCompileFlags(void)` */
zlibCompileFlags() returns int:
    unsafe:
        return _zlibCompileFlags()

/** `int compress(Bytef *dest, uLongf *destLen, const Bytef *source, uLong sourceLen)` */
compress1(Bytes source) returns Bytes unless ZlibError:
    unsafe:
        return _compress1(source)

/** `int compress2(Bytef *dest, uLongf *destLen, const Bytef *source, uLong sourceLen, int level)` */
compress2(Bytes source, int level) returns Bytes unless ZlibError:
    unsafe:
        return _compress2(source, level)

/** `uLong compressBound(uLong sourceLen)` */
compressBound(int sourceLen) returns int:
    unsafe:
        return _compressBound(sourceLen)

/** `int uncompress(Bytef *dest, uLongf *destLen, const Bytef *source, uLong sourceLen)` */
uncompress(int destLen, Bytes source) returns Bytes unless ZlibError:
    unsafe:
        return _uncompress(destLen, source)

/** `int uncompress2(Bytef *dest, uLongf *destLen, const Bytef *source, uLong *sourceLen)` */
uncompress2(int destLen, Bytes source) returns uncompress2_result unless ZlibError:
    unsafe:
        return _uncompress2(destLen, source)

/** `gzFile gzdopen(int fd, const char *mode)` */
gzdopen(int fd, string mode) returns own gzFile unless ZlibError:
    unsafe:
        return _gzdopen(fd, mode)

/** `int gzbuffer(gzFile file, unsigned int size)` */
gzbuffer(borrow gzFile file, int size) returns int unless ZlibError changes file:
    unsafe:
        return _gzbuffer(file, size)

/** `int gzsetparams(gzFile file, int level, int strategy)` */
gzsetparams(borrow gzFile file, int level, int strategy) returns int unless ZlibError changes file:
    unsafe:
        return _gzsetparams(file, level, strategy)

/** `int gzread(gzFile file, voidp buf, unsigned int len)` */
gzread(borrow gzFile file, int len) returns Bytes unless ZlibError changes file:
    unsafe:
        return _gzread(file, len)

/** `z_size_t gzfread(voidp buf, z_size_t size, z_size_t nitems, gzFile file)` */
gzfread(int size, int nitems, borrow gzFile file) returns Bytes unless ZlibError changes file:
    unsafe:
        return _gzfread(size, nitems, file)

/** `int gzwrite(gzFile file, voidpc buf, unsigned int len)` */
gzwrite(borrow gzFile file, Bytes buf) returns int unless ZlibError changes file:
    unsafe:
        return _gzwrite(file, buf)

/** `z_size_t gzfwrite(voidpc buf, z_size_t size, z_size_t nitems, gzFile file)` */
gzfwrite(Bytes buf, int size, int nitems, borrow gzFile file) returns int unless ZlibError changes file:
    unsafe:
        return _gzfwrite(buf, size, nitems, file)

/** `int gzputs(gzFile file, const char *s)` */
gzputs(borrow gzFile file, string s) returns int unless ZlibError changes file:
    unsafe:
        return _gzputs(file, s)

/** `char *gzgets(gzFile file, char *buf, int len)` */
gzgets(borrow gzFile file, int len) returns optional string unless ZlibError changes file:
    unsafe:
        return _gzgets(file, len)

/** `int gzputc(gzFile file, int c)` */
gzputc(borrow gzFile file, int c) returns int unless ZlibError changes file:
    unsafe:
        return _gzputc(file, c)

/** `int gzgetc(gzFile file)` */
gzgetc(borrow gzFile file) returns int unless ZlibError changes file:
    unsafe:
        return _gzgetc(file)

/** `int gzungetc(int c, gzFile file)` */
gzungetc(int c, borrow gzFile file) returns int unless ZlibError changes file:
    unsafe:
        return _gzungetc(c, file)

/** `int gzflush(gzFile file, int flush)` */
gzflush(borrow gzFile file, int flush) returns int unless ZlibError changes file:
    unsafe:
        return _gzflush(file, flush)

/** `int gzrewind(gzFile file)` */
gzrewind(borrow gzFile file) returns int unless ZlibError changes file:
    unsafe:
        return _gzrewind(file)

/** `int gzeof(gzFile file)` */
gzeof(borrow gzFile file) returns int unless ZlibError changes file:
    unsafe:
        return _gzeof(file)

/** `int gzdirect(gzFile file)` */
gzdirect(borrow gzFile file) returns int unless ZlibError changes file:
    unsafe:
        return _gzdirect(file)

/** `int gzclose(gzFile file)` */
gzclose(own gzFile file) unless ZlibError:
    unsafe:
        _gzclose(file)

/** `int gzclose_r(gzFile file)` */
gzclose_r(own gzFile file) unless ZlibError:
    unsafe:
        _gzclose_r(file)

/** `int gzclose_w(gzFile file)` */
gzclose_w(own gzFile file) unless ZlibError:
    unsafe:
        _gzclose_w(file)

/** `const char *gzerror(gzFile file, int *errnum)` */
gzerror(borrow gzFile file) returns gzerror_result unless ZlibError changes file:
    unsafe:
        return _gzerror(file)

/** `void gzclearerr(gzFile file)` */
gzclearerr(borrow gzFile file) unless ZlibError changes file:
    unsafe:
        _gzclearerr(file)

/** `uLong adler32(uLong adler, const Bytef *buf, uInt len)` */
adler32_update(int adler, Bytes buf) returns int unless ZlibError:
    unsafe:
        return _adler32_update(adler, buf)

/** `uLong adler32_z(uLong adler, const Bytef *buf, z_size_t len)` */
adler32_z(int adler, Bytes buf) returns int unless ZlibError:
    unsafe:
        return _adler32_z(adler, buf)

/** `uLong crc32(uLong crc, const Bytef *buf, uInt len)` */
crc32_update(int crc, Bytes buf) returns int unless ZlibError:
    unsafe:
        return _crc32_update(crc, buf)

/** `uLong crc32_z(uLong crc, const Bytef *buf, z_size_t len)` */
crc32_z(int crc, Bytes buf) returns int unless ZlibError:
    unsafe:
        return _crc32_z(crc, buf)

/** `uLong crc32_combine_op(uLong crc1, uLong crc2, uLong op)` */
crc32_combine_op(int crc1, int crc2, int op) returns int unless ZlibError:
    unsafe:
        return _crc32_combine_op(crc1, crc2, op)

/** `int deflateInit_(z_streamp strm, int level, const char *version, int stream_size)` */
deflateInit(borrow Deflater strm, int level) unless ZlibError changes strm:
    unsafe:
        _deflateInit(strm, level)

/** `int inflateInit_(z_streamp strm, const char *version, int stream_size)` */
inflateInit(borrow Inflater strm) unless ZlibError changes strm:
    unsafe:
        _inflateInit(strm)

/** `int deflateInit2_(z_streamp strm, int level, int method, int windowBits, int memLevel, int strategy, const char *version, int stream_size)` */
deflateInit2(borrow Deflater strm, int level, int method, int windowBits, int memLevel, int strategy) unless ZlibError changes strm:
    unsafe:
        _deflateInit2(strm, level, method, windowBits, memLevel, strategy)

/** `int inflateInit2_(z_streamp strm, int windowBits, const char *version, int stream_size)` */
inflateInit2(borrow Inflater strm, int windowBits) unless ZlibError changes strm:
    unsafe:
        _inflateInit2(strm, windowBits)

/** `int gzgetc_(gzFile file)` */
gzgetc_(borrow gzFile file) returns int unless ZlibError changes file:
    unsafe:
        return _gzgetc_(file)

/** `gzFile gzopen(const char *, const char *)` */
gzopen(string arg1, string arg2) returns own gzFile unless ZlibError:
    unsafe:
        return _gzopen(arg1, arg2)

/** `off_t gzseek(gzFile, off_t, int)` */
gzseek(borrow gzFile arg1, int arg2, int arg3) returns int unless ZlibError changes arg1:
    unsafe:
        return _gzseek(arg1, arg2, arg3)

/** `off_t gztell(gzFile)` */
gztell(borrow gzFile arg1) returns int unless ZlibError changes arg1:
    unsafe:
        return _gztell(arg1)

/** `off_t gzoffset(gzFile)` */
gzoffset(borrow gzFile arg1) returns int unless ZlibError changes arg1:
    unsafe:
        return _gzoffset(arg1)

/** `uLong adler32_combine(uLong, uLong, off_t)` */
adler32_combine(int arg1, int arg2, int arg3) returns int:
    unsafe:
        return _adler32_combine(arg1, arg2, arg3)

/** `uLong crc32_combine(uLong, uLong, off_t)` */
crc32_combine(int arg1, int arg2, int arg3) returns int unless ZlibError:
    unsafe:
        return _crc32_combine(arg1, arg2, arg3)

/** `uLong crc32_combine_gen(off_t)` */
crc32_combine_gen(int arg1) returns int unless ZlibError:
    unsafe:
        return _crc32_combine_gen(arg1)

/** `const char *zError(int)` */
zError(int arg1) returns string unless ZlibError:
    unsafe:
        return _zError(arg1)

/** `int inflateSyncPoint(z_streamp)` */
inflateSyncPoint(borrow Inflater arg1) returns int unless ZlibError changes arg1:
    unsafe:
        return _inflateSyncPoint(arg1)

/** `const z_crc_t *get_crc_table(void)` */
get_crc_table() returns List<int> unless ZlibError:
    unsafe:
        return _get_crc_table()

/** `int inflateUndermine(z_streamp, int)` */
inflateUndermine(borrow Inflater arg1, int arg2) unless ZlibError changes arg1:
    unsafe:
        _inflateUndermine(arg1, arg2)

/** `int inflateValidate(z_streamp, int)` */
inflateValidate(borrow Inflater arg1, int arg2) unless ZlibError changes arg1:
    unsafe:
        _inflateValidate(arg1, arg2)

/** `unsigned long inflateCodesUsed(z_streamp)` */
inflateCodesUsed(borrow Inflater arg1) returns int unless ZlibError changes arg1:
    unsafe:
        return _inflateCodesUsed(arg1)

/** `int inflateResetKeep(z_streamp)` */
inflateResetKeep(borrow Inflater arg1) unless ZlibError changes arg1:
    unsafe:
        _inflateResetKeep(arg1)

/** `int deflateResetKeep(z_streamp)` */
deflateResetKeep(borrow Deflater arg1) unless ZlibError changes arg1:
    unsafe:
        _deflateResetKeep(arg1)

/** `ZLIB_VERSION` */
ZLIB_VERSION() returns string:
    return "1.2.13"

/** `ZLIB_VERNUM` */
ZLIB_VERNUM() returns int:
    return 4816

/** `ZLIB_VER_MAJOR` */
ZLIB_VER_MAJOR() returns int:
    return 1

/** `ZLIB_VER_MINOR` */
ZLIB_VER_MINOR() returns int:
    return 2

/** `ZLIB_VER_REVISION` */
ZLIB_VER_REVISION() returns int:
    return 13

/** `ZLIB_VER_SUBREVISION` */
ZLIB_VER_SUBREVISION() returns int:
    return 0

/** `Z_NO_FLUSH` */
Z_NO_FLUSH() returns int:
    return 0

/** `Z_PARTIAL_FLUSH` */
Z_PARTIAL_FLUSH() returns int:
    return 1

/** `Z_SYNC_FLUSH` */
Z_SYNC_FLUSH() returns int:
    return 2

/** `Z_FULL_FLUSH` */
Z_FULL_FLUSH() returns int:
    return 3

/** `Z_FINISH` */
Z_FINISH() returns int:
    return 4

/** `Z_BLOCK` */
Z_BLOCK() returns int:
    return 5

/** `Z_TREES` */
Z_TREES() returns int:
    return 6

/** `Z_OK` */
Z_OK() returns int:
    return 0

/** `Z_STREAM_END` */
Z_STREAM_END() returns int:
    return 1

/** `Z_NEED_DICT` */
Z_NEED_DICT() returns int:
    return 2

/** `Z_ERRNO` */
Z_ERRNO() returns int:
    return -1

/** `Z_STREAM_ERROR` */
Z_STREAM_ERROR() returns int:
    return -2

/** `Z_DATA_ERROR` */
Z_DATA_ERROR() returns int:
    return -3

/** `Z_MEM_ERROR` */
Z_MEM_ERROR() returns int:
    return -4

/** `Z_BUF_ERROR` */
Z_BUF_ERROR() returns int:
    return -5

/** `Z_VERSION_ERROR` */
Z_VERSION_ERROR() returns int:
    return -6

/** `Z_NO_COMPRESSION` */
Z_NO_COMPRESSION() returns int:
    return 0

/** `Z_BEST_SPEED` */
Z_BEST_SPEED() returns int:
    return 1

/** `Z_BEST_COMPRESSION` */
Z_BEST_COMPRESSION() returns int:
    return 9

/** `Z_DEFAULT_COMPRESSION` */
Z_DEFAULT_COMPRESSION() returns int:
    return -1

/** `Z_FILTERED` */
Z_FILTERED() returns int:
    return 1

/** `Z_HUFFMAN_ONLY` */
Z_HUFFMAN_ONLY() returns int:
    return 2

/** `Z_RLE` */
Z_RLE() returns int:
    return 3

/** `Z_FIXED` */
Z_FIXED() returns int:
    return 4

/** `Z_DEFAULT_STRATEGY` */
Z_DEFAULT_STRATEGY() returns int:
    return 0

/** `Z_BINARY` */
Z_BINARY() returns int:
    return 0

/** `Z_TEXT` */
Z_TEXT() returns int:
    return 1

/** `Z_ASCII` */
Z_ASCII() returns int:
    return 1

/** `Z_UNKNOWN` */
Z_UNKNOWN() returns int:
    return 2

/** `Z_DEFLATED` */
Z_DEFLATED() returns int:
    return 8

/** `Z_NULL` */
Z_NULL() returns int:
    return 0

/** `MAX_MEM_LEVEL` */
MAX_MEM_LEVEL() returns int:
    return 9

/** `MAX_WBITS` */
MAX_WBITS() returns int:
    return 15

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=91073988648451)
