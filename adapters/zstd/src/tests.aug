import everything from generated

_text() returns Bytes:
    text = ""
    for number in 0.until(end=300):
        text = text + $"entry {number * number} of the ledger; "
    return text.bytes()

/** A context that has been given a dictionary, whose own handle is then dropped. */
_primed(Bytes dictBuffer) returns own ZSTD_CCtx unless ZstdError:
    own ZSTD_CCtx cctx = ZSTD_createCCtx()
    own ZSTD_CDict cdict = ZSTD_createCDict(dictBuffer, compressionLevel=3)
    ZSTD_CCtx_refCDict(cctx, cdict)
    return cctx

test _text:
    when "it is packed whole":
        text = _text()
        packed = ZSTD_compress(src=text, compressionLevel=3)
        it "is a frame that gives it back":
            assert(packed.hex().startsWith(prefix="28b52ffd") and packed.length() * 4 < text.length())
            assertEqual(actual=ZSTD_decompress(dstCapacity=ZSTD_getFrameContentSize(src=packed), src=packed), expected=text)
        it "does not fit a smaller buffer":
            try:
                ZSTD_decompress(dstCapacity=10, src=packed)
                assert(false)
            catch ZstdError failure:
                assertEqual(actual=failure.message, expected="Destination buffer is too small")
    when "it is streamed through small buffers":
        text = _text()
        it "comes back the same":
            own ZSTD_CCtx cctx = ZSTD_createCCtx()
            packed = "".bytes()
            input = text
            left = 1
            while left != 0:
                step = ZSTD_compressStream2(cctx, capacity=50, input, endOp=ZSTD_e_end())
                packed = packed.concat(other=step.output)
                input = input.slice(start=step.read, end=input.length())
                left = step.result

            own ZSTD_DCtx zds = ZSTD_createDStream()
            restored = "".bytes()
            left = 1
            while left != 0:
                piece = ZSTD_decompressStream(zds, capacity=100, input=packed)
                restored = restored.concat(other=piece.output)
                packed = packed.slice(start=piece.read, end=packed.length())
                left = piece.result
            assertEqual(actual=restored, expected=text)
    when "there is a dictionary":
        text = _text()
        own ZSTD_DCtx dctx = ZSTD_createDCtx()
        it "lasts as long as the context that refers to it":
            own ZSTD_CCtx cctx = _primed(dictBuffer=text)
            packed = ZSTD_compress2(cctx, src=text)
            assert(packed.length() < 40)
            assertEqual(actual=ZSTD_decompress_usingDict(dctx, dstCapacity=20000, src=packed, dict=text), expected=text)
        it "is kept when it is a prefix":
            own ZSTD_CCtx cctx = ZSTD_createCCtx()
            ZSTD_CCtx_refPrefix(cctx, prefix="replaced".bytes())
            ZSTD_CCtx_refPrefix(cctx, prefix=_text())
            ZSTD_DCtx_refPrefix(dctx, prefix=_text())
            packed = ZSTD_compress2(cctx, src=text)
            assert(packed.length() * 2 < ZSTD_compress(src=text, compressionLevel=3).length())
            assertEqual(actual=ZSTD_decompressDCtx(dctx, dstCapacity=20000, src=packed), expected=text)
