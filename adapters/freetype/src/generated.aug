// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 698e9515fbc8 15f4f6a55159

/** `FT_Face` */
extern C resource FT_Face
/** `FT_Library` */
extern C resource FT_Library
/** `FT_Vector` */
record FT_Vector(int x, int y)
/** `FT_Size_Metrics` */
record FT_Size_Metrics(int x_ppem, int y_ppem, int x_scale, int y_scale, int ascender, int descender, int height, int max_advance)
/** `FT_Glyph_Metrics` */
record FT_Glyph_Metrics(int width, int height, int horiBearingX, int horiBearingY, int horiAdvance, int vertBearingX, int vertBearingY, int vertAdvance)
/** What `renderGlyph` gives. */
record renderGlyph_result(Bytes pixels, int width, int height, int left, int top)
extern C _FT_Init_FreeType() returns own FT_Library unless FreeTypeError
extern C _FT_New_Face(borrow FT_Library library, string path, int face_index) returns own FT_Face changes library unless FreeTypeError
extern C _FT_New_Memory_Face(borrow FT_Library library, Bytes data, int face_index) returns own FT_Face changes library unless FreeTypeError
extern C _FT_Set_Char_Size(borrow FT_Face face, int char_width, int char_height, int horz_resolution, int vert_resolution) returns void changes face unless FreeTypeError
extern C _FT_Set_Pixel_Sizes(borrow FT_Face face, int pixel_width, int pixel_height) returns void changes face unless FreeTypeError
extern C _FT_Load_Glyph(borrow FT_Face face, int glyph_index, int load_flags) returns void changes face unless FreeTypeError
extern C _FT_Load_Char(borrow FT_Face face, int char_code, int load_flags) returns void changes face unless FreeTypeError
extern C _FT_Get_Kerning(FT_Face face, int left_glyph, int right_glyph, int kern_mode) returns FT_Vector unless FreeTypeError
extern C _FT_Get_Glyph_Name(FT_Face face, int glyph_index) returns string unless FreeTypeError
extern C _FT_Get_Char_Index(FT_Face face, int charcode) returns int unless FreeTypeError
extern C _familyName(FT_Face face) returns optional string unless FreeTypeError
extern C _glyphCount(FT_Face face) returns int unless FreeTypeError
extern C _unitsPerEm(FT_Face face) returns int unless FreeTypeError
extern C _sizeMetrics(FT_Face face) returns FT_Size_Metrics unless FreeTypeError
extern C _glyphMetrics(FT_Face face) returns FT_Glyph_Metrics unless FreeTypeError
extern C _renderGlyph(borrow FT_Face face, int glyph) returns renderGlyph_result changes face unless FreeTypeError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error FreeTypeError(int code, string message)

/** `FT_Error FT_Init_FreeType(FT_Library *alibrary)` */
FT_Init_FreeType() returns own FT_Library unless FreeTypeError:
    unsafe:
        return _FT_Init_FreeType()

/** `FT_Error FT_New_Face(FT_Library library, const char *filepathname, FT_Long face_index, FT_Face *aface)` */
FT_New_Face(borrow FT_Library library, string path, int face_index) returns own FT_Face changes library unless FreeTypeError:
    unsafe:
        return _FT_New_Face(library, path, face_index)

/** `FT_Error FT_New_Memory_Face(FT_Library library, const FT_Byte *file_base, FT_Long file_size, FT_Long face_index, FT_Face *aface)` */
FT_New_Memory_Face(borrow FT_Library library, Bytes data, int face_index) returns own FT_Face changes library unless FreeTypeError:
    unsafe:
        return _FT_New_Memory_Face(library, data, face_index)

/** `FT_Error FT_Set_Char_Size(FT_Face face, FT_F26Dot6 char_width, FT_F26Dot6 char_height, FT_UInt horz_resolution, FT_UInt vert_resolution)` */
FT_Set_Char_Size(borrow FT_Face face, int char_width, int char_height, int horz_resolution, int vert_resolution) changes face unless FreeTypeError:
    unsafe:
        _FT_Set_Char_Size(face, char_width, char_height, horz_resolution, vert_resolution)

/** `FT_Error FT_Set_Pixel_Sizes(FT_Face face, FT_UInt pixel_width, FT_UInt pixel_height)` */
FT_Set_Pixel_Sizes(borrow FT_Face face, int pixel_width, int pixel_height) changes face unless FreeTypeError:
    unsafe:
        _FT_Set_Pixel_Sizes(face, pixel_width, pixel_height)

/** `FT_Error FT_Load_Glyph(FT_Face face, FT_UInt glyph_index, FT_Int32 load_flags)` */
FT_Load_Glyph(borrow FT_Face face, int glyph_index, int load_flags) changes face unless FreeTypeError:
    unsafe:
        _FT_Load_Glyph(face, glyph_index, load_flags)

/** `FT_Error FT_Load_Char(FT_Face face, FT_ULong char_code, FT_Int32 load_flags)` */
FT_Load_Char(borrow FT_Face face, int char_code, int load_flags) changes face unless FreeTypeError:
    unsafe:
        _FT_Load_Char(face, char_code, load_flags)

/** `FT_Error FT_Get_Kerning(FT_Face face, FT_UInt left_glyph, FT_UInt right_glyph, FT_UInt kern_mode, FT_Vector *akerning)` */
FT_Get_Kerning(FT_Face face, int left_glyph, int right_glyph, int kern_mode) returns FT_Vector unless FreeTypeError:
    unsafe:
        return _FT_Get_Kerning(face, left_glyph, right_glyph, kern_mode)

/** `FT_Error FT_Get_Glyph_Name(FT_Face face, FT_UInt glyph_index, FT_Pointer buffer, FT_UInt buffer_max)` */
FT_Get_Glyph_Name(FT_Face face, int glyph_index) returns string unless FreeTypeError:
    unsafe:
        return _FT_Get_Glyph_Name(face, glyph_index)

/** `FT_UInt FT_Get_Char_Index(FT_Face face, FT_ULong charcode)` */
FT_Get_Char_Index(FT_Face face, int charcode) returns int unless FreeTypeError:
    unsafe:
        return _FT_Get_Char_Index(face, charcode)

/** `const char *familyName(FT_Face face)` */
familyName(FT_Face face) returns optional string unless FreeTypeError:
    unsafe:
        return _familyName(face)

/** `FT_Long glyphCount(FT_Face face)` */
glyphCount(FT_Face face) returns int unless FreeTypeError:
    unsafe:
        return _glyphCount(face)

/** `FT_UShort unitsPerEm(FT_Face face)` */
unitsPerEm(FT_Face face) returns int unless FreeTypeError:
    unsafe:
        return _unitsPerEm(face)

/** `FT_Size_Metrics sizeMetrics(FT_Face face)` */
sizeMetrics(FT_Face face) returns FT_Size_Metrics unless FreeTypeError:
    unsafe:
        return _sizeMetrics(face)

/** `FT_Glyph_Metrics glyphMetrics(FT_Face face)` */
glyphMetrics(FT_Face face) returns FT_Glyph_Metrics unless FreeTypeError:
    unsafe:
        return _glyphMetrics(face)

/** `FT_Error renderGlyph(FT_Face face, FT_UInt glyph, const unsigned char **pixels, unsigned int *width, unsigned int *height, int *left, int *top)` */
renderGlyph(borrow FT_Face face, int glyph) returns renderGlyph_result changes face unless FreeTypeError:
    unsafe:
        return _renderGlyph(face, glyph)

/** `FT_LOAD_DEFAULT` */
FT_LOAD_DEFAULT() returns int:
    return 0

/** `FT_LOAD_NO_SCALE` */
FT_LOAD_NO_SCALE() returns int:
    return 1

/** `FT_LOAD_NO_HINTING` */
FT_LOAD_NO_HINTING() returns int:
    return 2

/** `FT_LOAD_NO_BITMAP` */
FT_LOAD_NO_BITMAP() returns int:
    return 8

/** `FT_KERNING_DEFAULT` */
FT_KERNING_DEFAULT() returns int:
    return 0

/** `FT_KERNING_UNFITTED` */
FT_KERNING_UNFITTED() returns int:
    return 1

/** `FT_KERNING_UNSCALED` */
FT_KERNING_UNSCALED() returns int:
    return 2

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=129506334106591)
