import everything from generated

/** The media type of the data, such as `image/png`. For many files, keep a `Magic` open. */
mediaType(Bytes data) returns string unless MagicError:
    own Magic magic = openMagic(flags=MIME_TYPE())
    return describe(magic, data)

test mediaType:
    when "only the database knows the format":
        it "names it" for (start, expected) in [("%PDF-1.7\n", "application/pdf"), ("GIF89a......", "image/gif")]:
            assertEqual(actual=mediaType(data=start.bytes()), expected)
