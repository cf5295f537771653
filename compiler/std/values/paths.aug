import isMadeOf and piece and require from rules

/** A relative path, with `/` between its segments, that names the same file on every common system. */
record PortableRelativePath(string text):
    initialize:
        _checkPath(text)

/** The path that is spelled so. */
parsePortableRelativePath(string text) returns PortableRelativePath unless ConversionError:
    return PortableRelativePath(text)

/** The path as it was written. */
formatPortableRelativePath(PortableRelativePath value) returns string:
    return value.text

/** `right` below `left`. The result must be within the limits too. */
joinPortablePaths(PortableRelativePath left, PortableRelativePath right) returns PortableRelativePath unless ConversionError:
    return PortableRelativePath(text=left.text + "/" + right.text)

_checkPath(string text) unless ConversionError:
    require(condition=text.length() <= 1024)
    segments = text.split(separator="/")
    require(condition=segments.length() <= 64)

    for segment in segments:
        require(condition=segment.length() >= 1 and segment.length() <= 255 and isMadeOf(text=segment, others="._-"))
        stem = piece(pieces=segment.split(separator="."), index=0)
        require(condition=not segment.endsWith(suffix=".") and not _isDevice(name=stem.toLower()))

/** Windows keeps these names for devices, whatever extension follows. */
_isDevice(string name) returns bool:
    for number in 1.until(end=10):
        if name == $"com{number}" or name == $"lpt{number}":
            return true
    return name == "con" or name == "prn" or name == "aux" or name == "nul"
